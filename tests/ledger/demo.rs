//! `countersign demo`, through the real binary. Each run starts a PostgreSQL cluster of its own.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::Stdio,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::{Value, json};

use crate::{office::until, program::Shell};

/// A shell whose temporary files go to `tmp` in its home.
fn shell() -> Shell {
    let shell = Shell::new();
    let folder = shell.path("tmp");
    fs::create_dir(&folder).unwrap();
    shell.with("TMPDIR", folder.to_str().unwrap())
}

fn left_behind(shell: &Shell) -> Vec<PathBuf> {
    fs::read_dir(shell.path("tmp")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[track_caller]
fn assert_told(told: &Value, payments: u64, totals: &Value) {
    assert_eq!((&told["payments"], &told["totals"]), (&json!(payments), totals));
    assert_eq!(told["released"], json!({ "payments": payments, "totals": totals }));
    assert_eq!(told["done"]["payments"], payments - 1);
    assert_eq!(told["findings"].as_array().unwrap().len(), 1);
    assert_eq!(told["findings"][0]["requests"], json!([told["race"]["request_id"]]));
    assert_eq!(told["race"]["refusal"]["code"], "version_conflict");
    assert_eq!([&told["late_approval"]["from"], &told["second_claim"]["from"]], ["expired", "executing"]);
    assert_eq!([&told["export"]["original"]["ok"], &told["export"]["tampered"]["ok"]], [true, false]);
    assert_eq!([&told["forgery"]["genuine"]["ok"], &told["forgery"]["forged"]["ok"]], [true, false]);
}

#[test]
fn the_sample_tells_its_story_in_a_screen_or_two_and_leaves_nothing_behind() {
    let shell = shell();

    let screen = shell.run(&["demo"]).exits(0).stdout;

    let mut rest = screen.as_str();
    for phrase in [
        "20 payments, 166,689.86 GBP",
        "small payment",
        "routine payment",
        "large payment",
        "version_conflict",
        "the request is expired",
        "submitted",
        "VERIFIED",
        "FAILED",
        "bank file",
        "20 payments, 166,689.86 GBP",
        "already executing",
        "19 payments, 165,439.86 GBP",
        "FINDING   1,250.00 GBP to Quillon Freight Ltd",
        "not the approved account",
        "with his own key",
        "VERIFIED",
        "FAILED    event 4",
    ] {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("{phrase:?} is missing from:\n{screen}")).1;
    }
    assert!(
        screen.lines().count() <= 53 && screen.lines().all(|line| line.chars().count() <= 100),
        "{screen}"
    );
    assert_eq!(left_behind(&shell), [] as [PathBuf; 0]);
}

#[test]
fn one_tiny_payment_is_enough_for_the_story() {
    let shell = shell();
    shell.write("list.csv", "Payee,Amount\nKiosk,5\n");

    let told = shell.json(&["demo", "list.csv", "--currency", "JPY", "--action", "refund"]);

    assert_told(&told, 1, &json!({ "JPY": "5" }));
}

#[test]
fn the_controls_are_fitted_to_every_currency_of_the_list() {
    let shell = shell();
    let rows = "Payee;Amount;Currency\nA;0,50;EUR\nB;999999999999999,99;EUR\nC;24999;JPY\nD;25000,125;KWD\n";
    shell.write("list.csv", rows);

    let told = shell.json(&["demo", "list.csv"]);

    assert_told(&told, 4, &json!({ "EUR": "1000000000000000.49", "JPY": "24999", "KWD": "25000.125" }));
    let rules: Vec<_> = told["rules"].as_object().unwrap().keys().collect();
    assert_eq!(rules, ["large payment", "small payment EUR", "small payment JPY"]);
}

#[test]
fn what_no_file_can_carry_stays_approved() {
    let shell = shell();
    shell.write("list.csv", "Payee,Account,Amount\nKiosk,=12345678,900\nBakery,DE89370400440532013000,800\n");

    let told = shell.json(&["demo", "list.csv", "--currency", "EUR", "--pay-from", "main"]);

    assert_eq!(told["released"], json!({ "payments": 1, "totals": { "EUR": "800.00" } }));
    assert_eq!([&told["findings"][0]["amount"], &told["releases"][0]["account"]], ["800.00", "main"]);
}

#[test]
fn with_nothing_due_the_story_ends_before_the_bank() {
    let screen = shell().run(&["demo", "--pay-on", "2099-01-01"]).exits(0).stdout;

    assert!(screen.contains("20 payments not yet due") && !screen.contains("FINDING"), "{screen}");
}

#[test]
fn a_list_with_no_payment_is_refused() {
    let shell = shell();
    shell.write("list.csv", "Payee,Amount\nKiosk,0.00\n");

    assert_eq!(shell.refused(&["demo", "list.csv", "--currency", "EUR"])["code"], "invalid_input");
}

#[tokio::test]
async fn an_interrupted_demo_leaves_nothing_behind() {
    for is_under_way in [false, true] {
        let shell = shell();
        let mut demo = shell.command(&["demo"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        until("the demo has a folder", async || !left_behind(&shell).is_empty()).await;
        if is_under_way {
            BufReader::new(demo.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        }

        kill(Pid::from_raw(demo.id().try_into().unwrap()), Signal::SIGINT).unwrap();

        assert_eq!(demo.wait().unwrap().code(), Some(1));
        assert_eq!(left_behind(&shell), [] as [PathBuf; 0]);
    }
}

#[test]
#[ignore = "needs the public data set"]
fn a_published_list_gives_its_known_count_and_total() {
    let folder = PathBuf::from(env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA is set"));
    let file = folder.join("payments/uk-decc-2011-04.csv");

    let told = shell().json(&["demo", file.to_str().unwrap(), "--currency", "GBP"]);

    assert_told(&told, 508, &json!({ "GBP": "71831123.13" }));
}
