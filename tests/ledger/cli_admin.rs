//! An admin's and an auditor's commands: the controls, suspension, freezing, tokens and evidence.

use std::fs;

use serde_json::{Value, json};

use crate::{
    office::{Office, controls},
    program::{Served, Shell},
};

fn id(request: &Value) -> &str {
    request["id"].as_str().unwrap()
}

#[tokio::test]
async fn the_controls_are_saved_edited_proposed_and_approved_as_a_diff() {
    let written = controls().replace("below     =", "below\t=");
    let office = Office::under(&written).await;
    let served = Served::office(&office);
    let [ben, cho] = ["ben", "cho"].map(|name| served.shell(office.token(name)));

    let saved = ben.run(&["controls", "show"]).exits(0).stdout;
    assert_eq!(saved, written);
    ben.write("typo.toml", saved.replace("use_within", "use_whithin"));
    assert!(
        ben.run(&["controls", "propose", "typo.toml"]).exits(1).stderr.contains("line 32: unknown field")
    );
    ben.write("new.toml", saved.replace("50000", "40000").replace('\n', "\r\n"));
    let proposal = ben.json(&["controls", "propose", "new.toml", "--reason", "audit finding"]);

    let shown = cho.run(&["approve", id(&proposal)]).exits(0).stderr;
    let changed: Vec<&str> = shown.lines().filter(|line| line.starts_with(['-', '+'])).skip(2).collect();
    assert_eq!(changed, [r#"-below    = "50000""#, r#"+below    = "40000""#]);
    assert_eq!(ben.json(&["controls", "show"])["version"], 2);
    ben.refused(&["controls", "propose", "new.toml", "--replaces", "1"]);
}

#[tokio::test]
async fn tightening_takes_one_admin_and_loosening_takes_two() {
    let office =
        Office::under(&controls().replace("bot   =", "\"zoë b\" = { kind = \"person\" }\nbot =")).await;
    let served = Served::office(&office);
    let [ben, cho, zoe, payer] =
        ["ben", "cho", "zoë b", "payer"].map(|name| served.shell(office.token(name)));
    let approved = office.approved("250.00").await.id.to_string();

    ben.run(&["suspend", "zoë b", "--reason", "lost laptop"]).exits(0);
    ben.run(&["freeze"]).exits(0);
    let loosening = [ben.json(&["reinstate", "zoë b"]), ben.json(&["unfreeze"])];
    assert_eq!(zoe.refused(&["whoami"])["code"], "unauthenticated");
    assert_eq!(payer.refused(&["claim", &approved])["code"], "frozen");

    for proposal in &loosening {
        assert_eq!(ben.refused(&["approve", id(proposal)])["code"], "self_approval");
        assert_eq!(cho.json(&["approve", id(proposal)])["state"], "done");
    }
    zoe.run(&["whoami"]).exits(0);
    payer.run(&["claim", &approved]).exits(0);
}

#[tokio::test]
async fn rotating_a_token_updates_the_login_that_held_it_and_no_other() {
    let office = Office::open().await;
    let (served, shell) = (Served::office(&office), Shell::new());
    shell.run(&["login", "--url", &served.url, "--token", office.token("ana")]).exits(0);

    assert_eq!(shell.json(&["token", "rotate"])["saved"], true);
    let bens = shell.run(&["token", "rotate", "--token", office.token("ben")]).exits(0).stdout;

    assert_eq!(shell.json(&["whoami"])["name"], "ana");
    assert_eq!(shell.json(&["whoami", "--token", bens.trim()])["name"], "ben");
    assert_eq!(shell.refused(&["whoami", "--token", office.token("ana")])["code"], "unauthenticated");
}

#[tokio::test]
async fn a_revoked_token_is_replaced_through_two_admins_and_a_one_time_code() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let [ana, ben, cho] = ["ana", "ben", "cho"].map(|name| served.shell(office.token(name)));
    ben.run(&["token", "revoke", id(&ana.json(&["token", "list"])["items"][0])]).exits(0);
    assert_eq!(ana.refused(&["whoami"])["code"], "unauthenticated");

    let proposal = ben.json(&["token", "issue", "ana"]);
    assert_eq!(ben.refused(&["token", "collect", id(&proposal)])["code"], "forbidden");
    assert!(cho.run(&["approve", id(&proposal)]).exits(0).stderr.contains(r#"principal: "ana""#));
    let code = ben.run(&["token", "collect", &id(&proposal)[..8]]).exits(0).stdout;

    let new_laptop = Shell::new();
    new_laptop.run_with_input(&["token", "enrol", "--url", &served.url], &code).exits(0);
    assert_eq!(new_laptop.json(&["whoami"])["name"], "ana");
    assert_eq!(new_laptop.refused(&["token", "enrol", code.trim()])["code"], "unauthenticated");
}

#[tokio::test]
async fn an_export_verifies_offline_and_a_shortened_one_does_not() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let ([ana, eva], key) =
        (["ana", "eva"].map(|name| served.shell(office.token(name))), office.verifier_key.to_string());
    eva.run(&["export", "january"]).exits(0);
    office.approved("250.00").await;
    eva.run(&["export", "february"]).exits(0);
    assert!(eva.run(&["export", "february"]).exits(1).stderr.contains("already holds an export"));
    assert_eq!(ana.refused(&["export", "mine"])["code"], "forbidden");
    assert!(!ana.path("mine").exists());
    drop(served);

    let verified = eva.json(&["verify", "february", "--key", &key, "--since", "january/checkpoint"]);
    let votes = json!({ "proved": 0, "signed": 0, "unsigned": 1, "claims_without_signed_votes": 0 });
    assert_eq!(verified, json!({ "ok": true, "events": 3, "findings": [], "notices": [], "votes": votes }));
    eva.run(&["verify", "january", "--key", &key, "--since", "february/checkpoint"]).exits(1);
    assert_eq!(eva.json(&["verify", "february", "--key", &key, "--since", "january"]), verified);
    let shortened = eva.run(&["verify", "january", "--key", &key, "--since", "february"]).exits(1);
    assert!(shortened.stdout.contains("does NOT verify") && shortened.stdout.contains("older of the two"));
    let extended = eva.run(&["verify", "february", "--key", &key, "--since", "january"]).exits(0);
    assert!(extended.stdout.contains("It extends the earlier checkpoint"));

    fs::copy(eva.path("january/events.jsonl"), eva.path("february/events.jsonl")).unwrap();
    assert_eq!(eva.run(&["verify", "february", "--key", &key, "--json"]).exits(1).json()["ok"], false);
}

#[tokio::test]
async fn what_is_given_in_place_of_a_key_is_named_and_never_repeated() {
    let office = Office::open().await;
    let (eva, key) = (Shell::new(), office.verifier_key.to_string());
    eva.write("key.txt", &key);

    for (given, cause) in
        [("key.txt", "names a file"), (&key[..60], "cut short"), (office.token("eva"), "starts with")]
    {
        let ran = eva.run(&["verify", ".", "--key", given]).exits(2);
        assert!(ran.stderr.contains(cause) && !ran.stderr.contains(given), "{ran:?}");
    }
}

#[tokio::test]
async fn a_mistaken_path_is_an_error_and_an_export_that_lost_a_file_is_a_finding() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let (eva, key) = (served.shell(office.token("eva")), office.verifier_key.to_string());
    eva.run(&["export", "evidence"]).exits(0);

    for (path, cure) in [
        (".", "is not an export"),
        ("evidnece", "No such file"),
        ("evidence/events.jsonl", "the folder that holds it"),
    ] {
        let ran = eva.run(&["verify", path, "--key", &key]).exits(1);
        assert!(ran.stdout.is_empty() && ran.stderr.contains(cure), "{ran:?}");
    }
    for name in ["events.jsonl", "content.jsonl", "checkpoint"] {
        let (file, aside) = (eva.path("evidence").join(name), eva.path("aside"));
        fs::rename(&file, &aside).unwrap();
        assert!(eva.run(&["verify", "evidence", "--key", &key]).exits(1).stdout.contains("does NOT verify"));
        fs::rename(&aside, &file).unwrap();
    }
}
