//! Explanations, past lists and back-tests, over HTTP and at a shell.

use countersign::{Command, MAX_BATCH};
use serde_json::json;

use crate::{
    api::Online,
    office::{Office, controls, payment},
    program::Shell,
    story::{edited, with_person},
};

#[tokio::test]
async fn explain_tells_the_same_story_from_a_server_and_from_an_export() {
    let Online { office, server, .. } = Online::open().await;
    let request = office.ana.submit(payment("250").payee("AC\u{1b}[2KME")).await.unwrap();
    office.ben.approve(&request).await.unwrap();
    office.cho.reject(&request).await.unwrap_err();
    let (eva, id) = (server.shell(office.token("eva")), request.id.to_string());
    eva.run(&["export", "evidence"]).exits(0);
    let (offline, folder) = (Shell::new(), eva.path("evidence"));
    let from_export = ["explain", &id[..8], "--export", folder.to_str().unwrap()];

    let told = eva.run(&["explain", &id[..8]]).exits(0).stdout;

    assert_eq!(offline.run(&from_export).exits(0).stdout, told);
    for line in [
        r#"ana asked for spend_money: 250.00 GBP to "AC\u{1b}[2KME"."#,
        "The rule \"routine payment\" matched: the amount, 250.00 GBP, is below 50,000.00 GBP.",
        "Could approve: ben, cho.",
        "lost the race: ben approved it first.",
        "is approved, at version 2.\nStill missing: a claim by executor.",
    ] {
        assert!(told.contains(line), "no {line:?} in:\n{told}");
    }
    assert!(
        told.starts_with("ana asked for spend_money") && told.contains("1 rule did not match; --all-rules")
    );
    let unfolded = eva.run(&["explain", &id, "--all-rules"]).exits(0).stdout;
    assert!(unfolded.contains("\"office supplies\" did not match") && !told.contains("office supplies"));
    let (made, too_early) = (request.created_at.to_string(), ["--at", "2000-01-01T00:00:00Z"]);
    assert_eq!(eva.json(&["explain", &id, "--at", &made])["state"], "pending");
    assert_eq!(eva.refused(&[&["explain", &id][..], &too_early].concat())["code"], "not_found");
    assert_eq!(offline.refused(&[&from_export[..], &too_early].concat())["code"], "not_found");

    let (ours, theirs) = (office.verifier_key.to_string(), Office::open().await.verifier_key.to_string());
    assert_eq!(
        offline.run(&[&from_export[..], &["--key", ours.as_str()][..]].concat()).exits(0).stdout,
        told
    );
    let refused = offline.refused(&[&from_export[..], &["--key", theirs.as_str()][..]].concat());
    assert!(refused["detail"].as_str().unwrap().contains("another key"), "{refused}");

    std::fs::write(folder.join("content.jsonl"), "").unwrap();
    assert!(offline.refused(&from_export)["detail"].as_str().unwrap().contains("its content is missing"));
}

#[tokio::test]
async fn the_routes_refuse_bad_input_and_those_who_may_not_look() {
    let online = Online::open().await;
    let path = online.ben.post("/v1/requests", json!({ "action": "launch" })).await.path() + "/explanation";
    let body = json!({ "controls": controls() });

    assert_eq!(online.ben.get(&path).await.ok()["episodes"][0]["state"], "rejected");
    assert_eq!(online.ana.get(&path).await.problem(), (404, "not_found"));
    assert_eq!(online.ben.get(&format!("{path}?at=noon")).await.problem(), (400, "invalid_input"));
    assert_eq!(online.ben.get("/v1/requests?at=noon").await.problem(), (400, "invalid_input"));
    assert_eq!(online.eva.post("/v1/controls/backtest", &body).await.ok()["tested"], 1);
    assert_eq!(online.ana.post("/v1/controls/backtest", &body).await.problem(), (403, "forbidden"));
    assert_eq!(online.eva.post("/v1/controls/backtest", "{}").await.problem(), (400, "invalid_input"));
}

#[tokio::test]
async fn list_at_shows_the_ledger_as_it_stood() {
    let Online { office, server, .. } = Online::open().await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    office.ben.approve(&request).await.unwrap();
    office.approved("300").await;

    let at = request.created_at.to_string();
    let listed = server.shell(office.token("eva")).json(&["list", "--at", &at, "--state", "pending"]);

    assert_eq!(listed["items"], json!([request]));
}

#[tokio::test]
async fn a_backtest_is_printed_by_itself_and_for_the_approver_of_a_proposal() {
    let Online { office, server, .. } = Online::open().await;
    let large = office.approved("30000").await.id.to_string();
    let [ben, cho] = ["ben", "cho"].map(|name| server.shell(office.token(name)));
    ben.write("new.toml", edited(&controls(), "50000", "20000"));

    let tried = ben.run(&["controls", "backtest", "new.toml"]).exits(0).stdout;
    let proposal = ben.json(&["controls", "propose", "new.toml"]);
    let id = proposal["id"].as_str().unwrap();
    let (shown, approving) =
        (cho.run(&["show", id]).exits(0).stdout, cho.run(&["approve", id]).exits(0).stderr);

    for text in [tried, shown, approving] {
        assert!(text.contains("Of 1 request so far, 1 would have needed more approvals"), "{text}");
        assert!(text.contains(&large) && text.contains("large payment: approval by manager (2), then cfo"));
    }
}

#[tokio::test]
async fn what_a_proposal_voids_whom_it_empowers_and_its_warnings_are_printed_wherever_it_is() {
    let Online { office, server, .. } = Online::open().await;
    let approved = office.approved("250").await.id.to_string();
    let [ben, cho] = ["ben", "cho"].map(|name| server.shell(office.token(name)));
    let demoted = edited(&controls(), r#"["manager", "admin"]"#, r#"["admin", "treasurer"]"#);
    ben.write("new.toml", with_person(&demoted, "fay", r#"["manager"]"#));

    let tried = ben.run(&["controls", "backtest", "new.toml"]).exits(0).stdout;
    let proposed = ben.run(&["controls", "propose", "new.toml"]).exits(0).stdout;
    let id = proposed.split_whitespace().nth(1).unwrap();
    let (json, shown) = (cho.json(&["show", id]), cho.run(&["show", id]).exits(0).stdout);
    let approving = cho.run(&["approve", id]).exits(0).stderr;

    for text in [tried, proposed.clone(), shown, approving] {
        for part in [
            "It would set back 1 open request, 250.00 GBP.",
            "WARNING: No rule uses the role \"treasurer\"",
            "Gains of power:\n  fay: the role manager, which approves under",
            "Losses of power:\n  ben: the role manager",
            "approved, would be pending, without the vote of ben",
            &approved,
        ] {
            assert!(text.contains(part), "no {part:?} in:\n{text}");
        }
    }
    let backtest = &json["payload"]["backtest"];
    assert_eq!(backtest["voided"]["totals"], json!({ "GBP": "250.00" }));
    assert_eq!(backtest["gains"]["items"][0]["principals"], json!(["fay"]));
}

#[tokio::test]
async fn export_and_verify_show_their_progress_on_a_terminal_alone() {
    let Online { office, server, .. } = Online::open().await;
    office.ana.run_all(vec![Command::submit(payment("250")); MAX_BATCH]).await.unwrap();
    let (eva, key) = (server.shell(office.token("eva")), office.verifier_key.to_string());
    let verify = ["verify", "evidence", "--key", &key];

    eva.until_asked(&["export", "evidence"], "exporting: 1,000 of 1,001").answer("").exits(0);
    eva.until_asked(&verify, "verifying: 1,001 of 1,001").answer("").exits(0);

    assert_eq!(eva.run(&verify).exits(0).stderr, "");
}

#[tokio::test]
async fn verify_fails_and_says_why_when_it_cannot_write_its_temporary_files() {
    let Online { office, server, .. } = Online::open().await;
    for _ in 0..2 {
        office.ana.run_all(vec![countersign::Command::submit(payment("250")); 1000]).await.unwrap();
    }
    let eva = server.shell(office.token("eva"));
    eva.run(&["export", "evidence"]).exits(0);

    let nowhere = eva.path("nowhere");
    let verify = ["verify", "evidence", "--key", &office.verifier_key.to_string()];
    let told = eva.with("TMPDIR", nowhere.to_str().unwrap()).run(&verify).exits(1).stdout;

    assert!(told.contains("the check was not finished") && told.contains("set TMPDIR"), "{told}");
}

#[tokio::test]
async fn a_history_has_running_totals_for_admins_and_auditors_alone() {
    let windowed = edited(&controls(), r#""50000""#, "\"50000\"\nwindow = \"30d\"\nper = \"payee\"");
    let office = Office::under(&windowed).await;
    office.dev.submit(payment("7000")).await.unwrap();
    let request = office.ana.submit(payment("250")).await.unwrap();
    // The vote then carries a review, which has the totals again.
    office.change_controls(&edited(&windowed, "50000", "40000")).await;
    office.ben.approve(&request).await.unwrap();

    for (reader, expected) in [(&office.ana, 0), (&office.ben, 2), (&office.eva, 2)] {
        let events = reader.history(request.id).await.unwrap().events;
        let holding = |text: &str| events.iter().filter(|event| event.data.as_str().contains(text)).count();
        assert_eq!((holding("routine payment"), holding(r#""total":"7250"#)), (2, expected));
    }
}
