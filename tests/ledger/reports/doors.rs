//! Reports on the command line and over HTTP, from a server and from an export.

use std::fs;

use countersign::{Command, ReportKind};
use futures_util::{StreamExt, stream::FuturesUnordered};
use serde_json::{Value, json};

use super::{all, document};
use crate::{
    api::Online,
    office::{Office, payment},
    program::Shell,
};

async fn with_a_day_of_work() -> (Online, Shell) {
    let online = Online::open().await;
    let office = &online.office;
    office.pay_out(&office.approved("250").await).await;
    office.ana.approve(&office.ana.submit(payment("80")).await.unwrap()).await.unwrap_err();
    let shell = online.server.shell(office.token("eva"));
    (online, shell)
}

fn files(shell: &Shell) -> Vec<String> {
    let names =
        fs::read_dir(shell.path("")).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    Vec::from_iter(std::collections::BTreeSet::from_iter(names))
}

#[tokio::test]
async fn a_server_and_an_export_give_the_same_report_under_the_first_key() {
    let (online, shell) = with_a_day_of_work().await;
    let (office, key) = (&online.office, online.office.verifier_key.to_string());
    office.ledger.rotate_key(&office.keys, None).await.unwrap();
    shell.run(&["export", "evidence"]).exits(0);
    let folder = shell.path("evidence");

    for kind in ReportKind::ALL {
        let is_sample = *kind == ReportKind::Sample;
        let (options, query) = match is_sample {
            true => (&["--size", "3", "--seed", "2027-Q1"][..], "?size=3&seed=2027-Q1"),
            false => (&[][..], ""),
        };
        let command = [&["report", kind.as_str()], options].concat();
        let offline = [&command[..], &["--export", folder.to_str().unwrap(), "--key", &key]].concat();
        let expected = document(&office.report(&all(*kind)).await);

        assert_eq!(online.eva.get(&format!("/v1/reports/{kind}{query}")).await.ok(), expected);
        assert_eq!(shell.json(&command), expected);
        assert_eq!(Shell::new().json(&offline), expected);
    }
}

#[tokio::test]
async fn csv_goes_to_standard_output_with_its_statement_aside_or_beside_the_file() {
    let (online, shell) = with_a_day_of_work().await;
    let many = (0..1000).map(|_| Command::submit(payment("1"))).collect();
    online.office.ana.run_all(many).await.unwrap();
    let days = ["--from", "2020-01-01", "--to", "2999-12-31", "--tz", "Europe/London"];

    let printed = shell.run(&[&["report", "population", "--format", "csv"], &days[..]].concat()).exits(0);
    let saved = shell.json(&[&["report", "population", "--out", "all.csv"], &days[..]].concat());

    assert!(printed.stdout.starts_with("id,state,action,amount,currency,payee,"));
    assert_eq!(printed.stdout.lines().count(), 1003);
    for fact in
        ["2020-01-01 to 2999-12-31", "Europe/London", "Positions 0 to 1006", "1,002", "1,330.00 GBP", "— "]
    {
        assert!(printed.stderr.contains(fact), "{fact} is not in {}", printed.stderr);
    }
    assert_eq!(files(&shell), ["all.csv", "all.csv.statement.json"]);
    assert_eq!(fs::read_to_string(shell.path("all.csv")).unwrap(), printed.stdout);
    let beside: Value =
        serde_json::from_slice(&fs::read(shell.path("all.csv.statement.json")).unwrap()).unwrap();
    assert_eq!((&beside, &saved["totals"]), (&saved, &json!({ "GBP": "1330.00" })));
    let asking = shell.until_asked(&["report", "population", "--out", "all.xlsx"], "Wrote all.xlsx.");
    for progress in ["reading events: 1,000 of 1,007", "writing rows: 1,000 of 1,002"] {
        assert!(asking.screen.contains(progress), "{}", asking.screen);
    }
    asking.answer("").exits(0);
}

#[tokio::test]
async fn an_export_that_is_not_what_the_key_signed_gives_no_report_and_spares_the_old_file() {
    let (online, shell) = with_a_day_of_work().await;
    let (key, other) =
        (online.office.verifier_key.to_string(), Office::open().await.verifier_key.to_string());
    shell.run(&["export", "evidence"]).exits(0);
    shell.write("old.csv", "as it was");
    let refused = |key: &str| {
        // The position comes before every change, which must be found all the same.
        let offline = ["report", "population", "--position", "0", "--export", "evidence", "--key", key];
        assert_eq!(shell.refused(&offline)["code"], "check_failed");
        shell.run(&[&offline[..], &["--out", "old.csv"]].concat()).exits(1);
    };

    refused(&other);
    let changes = [
        ("events.jsonl", (|text| text.replace("80.00 GBP", "8.00 GBP")) as fn(&str) -> String),
        ("events.jsonl", |text| text.lines().take(5).map(|line| format!("{line}\n")).collect()),
        ("content.jsonl", |text| text.replace("ACME", "EMCA")),
        ("checkpoint", |text| text.replace("\n7\n", "\n6\n")),
    ];
    for (file, change) in changes {
        let file = format!("evidence/{file}");
        let sound = fs::read_to_string(shell.path(&file)).unwrap();
        shell.write(&file, change(&sound));
        refused(&key);
        shell.write(&file, sound);
    }
    assert_eq!(files(&shell), ["evidence", "old.csv"]);
    assert_eq!(fs::read_to_string(shell.path("old.csv")).unwrap(), "as it was");
}

#[tokio::test]
async fn a_question_that_makes_no_sense_is_refused_by_its_field() {
    let (online, shell) = with_a_day_of_work().await;

    for (path, field) in [
        ("ledger", "kind"),
        ("population?format=pdf", "format"),
        ("population?tz=Mars/Olympus", "tz"),
        ("population?from=2027-02-30", "from"),
        ("population?from=2027-02-02&to=2027-02-01", "to"),
        ("population?state=paid", "state"),
        ("population?position=7", "position"),
        ("population?at=2001-01-01T00:00:00Z", "at"),
        ("population?seed=1", "seed"),
        ("population?by_value=true", "by_value"),
        ("sample?size=5&seed=1&currency=GBP", "currency"),
        ("sample?size=5&seed=1&by_value=true&currency=pounds", "currency"),
        ("aging?by=executed", "by"),
        ("access?run=jan", "run"),
        ("sample?seed=1", "size"),
        ("sample?size=5&seed=a%20b", "seed"),
    ] {
        let answer = online.eva.get(&format!("/v1/reports/{path}")).await;
        assert_eq!(
            (answer.problem(), &answer.body["field"]),
            ((400, "invalid_input"), &json!(field)),
            "{path}"
        );
    }
    assert_eq!(online.ana.get("/v1/reports/population").await.problem(), (403, "forbidden"));
    assert_eq!(
        online.server.shell(online.office.token("ana")).refused(&["report", "aging"])["code"],
        "forbidden"
    );
    assert!(shell.run(&["report", "aging", "--tz", "London"]).exits(2).stderr.contains("--tz"));
    assert!(shell.run(&["report", "aging", "--by-value"]).exits(2).stderr.contains("--by-value"));
    shell.run(&["report", "aging", "--export", "evidence"]).exits(2);
    shell.run(&["report", "aging", "--out", "no/such/folder.csv"]).exits(1);
    shell.run(&["report", "aging", "--out", "."]).exits(1);
}

#[tokio::test]
async fn a_download_states_its_length_and_position_and_its_statement_can_be_had_alone() {
    let (online, _) = with_a_day_of_work().await;

    let csv = online.ben.get("/v1/reports/population?format=csv&state=done,failed").await;
    let statement =
        online.ben.get("/v1/reports/population/statement?state=done,failed&position=6").await.ok();

    assert_eq!(csv.headers["content-length"], csv.text.len().to_string());
    assert_eq!(csv.headers["content-disposition"], "attachment; filename=\"population-at-6.csv\"");
    assert_eq!(csv.headers["countersign-position"], "6");
    assert_eq!((csv.text.lines().count(), &statement["totals"]), (2, &json!({ "GBP": "250.00" })));
}

#[tokio::test]
async fn a_server_takes_on_only_so_many_reports_at_once() {
    let (online, _) = with_a_day_of_work().await;
    online.eva.get("/v1/reports/aging").await.ok();
    let mut sql = online.office.sql().await;
    let hold = sql.transaction().await.unwrap();
    hold.batch_execute("LOCK TABLE countersign.contents").await.unwrap();

    let mut calls = FuturesUnordered::from_iter((0..9).map(|_| online.eva.get("/v1/reports/aging")));

    assert_eq!(calls.next().await.unwrap().problem(), (429, "rate_limited"));
    hold.rollback().await.unwrap();
    assert_eq!(calls.map(|answer| answer.status).collect::<Vec<_>>().await, [200; 8]);
    online.eva.get("/v1/reports/aging").await.ok();
}
