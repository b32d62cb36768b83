//! `countersign payee`, through the real binary and a real server.

use countersign::files::suppliers::{self, Options};
use countersign::payments::payees::PayeeImport;
use countersign::{Claim, Command, Request};
use serde_json::{Value, json};

use crate::import::Desk;
use crate::office::payment;
use crate::program::Ran;

const FIRST: &str = "00-00-01 10000101";
const SECOND: &str = "00-00-02 10000202";
const THIRD: &str = "00-00-03 10000303";

const LIST: &str = "Supplier,Trading name,Sort code,Account number,Town,Status\n\
    Acme Ltd,Acme Tools,00-00-01,10000101,Exton,Active\n\
    ACME Limited,,00-00-02,10000202,,Active\n\
    Acme Tools,n/a,00-00-01,10000101,,Active\n\
    Bell plc,n/a,00-00-03,10000303,,Active\n\
    Crook & Co,,00-00-04,10000404,,Blocked\n";

/// What these tests do at a desk. With no rule for the register, a change to it takes one admin.
impl Desk {
    #[track_caller]
    fn payee(&self, who: &str, arguments: &[&str]) -> Value {
        self.shell(who).json(&[&["payee"], arguments].concat())
    }

    #[track_caller]
    fn approve(&self, request: &Value) {
        self.shell("cho").json(&["approve", request["id"].as_str().unwrap(), "--yes"]);
    }

    #[track_caller]
    fn register(&self, arguments: &[&str]) {
        self.approve(&self.payee("ana", &[&["propose"], arguments].concat()));
    }

    fn try_to_load(&self, list: &str, options: &[&str]) -> Ran {
        let ana = self.shell("ana");
        ana.write("suppliers.csv", list);
        ana.run(&[&["--json", "payee", "import", "suppliers.csv"], options].concat())
    }

    #[track_caller]
    fn load(&self, list: &str, options: &[&str]) -> Value {
        self.try_to_load(list, options).exits(0).json()
    }

    #[track_caller]
    fn approve_run(&self, summary: &Value) {
        self.shell("cho").json(&["approve", "--run", summary["run"].as_str().unwrap(), "--yes"]);
    }

    #[track_caller]
    fn entry(&self, name: &str) -> Value {
        let shown = self.payee("ana", &["show", name]);
        json!([shown["name"], shown["aliases"], shown["accounts"], shown["blocked"]])
    }

    async fn request_payment(&self, payee: &str, account: &str, run: &str) -> Request {
        self.office.ana.submit(payment("300").payee(payee).account(account).run(run)).await.unwrap()
    }

    async fn pay(&self, payee: &str, account: &str, run: &str) {
        let request = self.request_payment(payee, account, run).await;
        let approved =
            self.office.ben.run(Command::approve(&request).reason("checked")).await.unwrap().request;
        let claimed = self.office.payer.run(Command::claim(&approved, Claim::new())).await.unwrap().request;
        let attempt = claimed.attempt.as_ref().unwrap().id;
        self.office.payer.run(Command::complete(&claimed, attempt, None)).await.unwrap();
    }
}

/// How many were created, reused and unchanged.
fn counts(summary: &Value) -> [u64; 3] {
    ["created", "reused", "unchanged"].map(|count| summary[count].as_u64().unwrap())
}

#[track_caller]
fn assert_notice(summary: &Value, part: &str) {
    let notices = summary["notices"].as_array().unwrap();
    assert!(notices.iter().any(|notice| notice.as_str().unwrap().contains(part)), "{notices:#?}");
}

#[tokio::test]
async fn a_proposal_replaces_what_it_gives_and_keeps_the_rest() {
    let desk = Desk::open().await;
    let first = desk.payee(
        "ana",
        &["propose", "Acme Ltd", "--account", FIRST, "--alias", "Acme Tools", "--address", "Exton"],
    );
    let missing = desk.shell("ana").refused(&["payee", "show", "Acme Ltd"]);
    assert_eq!((&first["state"], &missing["code"]), (&json!("pending"), &json!("not_found")));
    assert!(missing["detail"].as_str().unwrap().contains(&first["id"].as_str().unwrap()[..8]), "{missing}");
    desk.approve(&first);

    let same = desk.payee("ana", &["propose", "ACME Limited", "--account", "000001-10000101"]);
    assert_eq!((&same["unchanged"], desk.requests().await.len()), (&json!(true), 1));
    desk.register(&["acme tools", "--account", SECOND, "--rename", "Apex Ltd"]);
    assert_eq!(desk.entry("Acme Ltd"), json!(["Apex Ltd", ["Acme Ltd", "Acme Tools"], [SECOND], false]));

    let clearing = desk.payee("ana", &["propose", "Apex", "--no-accounts", "--no-aliases", "--address", ""]);
    let (shown, to_another) = (desk.payee("ana", &["show", "Apex"]), desk.payee("dev", &["show", "Apex"]));
    assert_eq!([&shown["pending"][0]["id"], &shown["versions"][1]["id"]], [&clearing["id"], &first["id"]]);
    assert_eq!([&to_another["pending"], &to_another["versions"]], [&json!([]); 2]);
    assert_eq!([&to_another["unseen"], &to_another["address"]], [&shown["request_id"], &json!("Exton")]);
    desk.approve(&clearing);
    let list = desk.payee("dev", &["list"]);
    assert_eq!([&list["items"][0]["address"], &list["next"]], [&Value::Null; 2]);
    assert_eq!(desk.entry("Apex"), json!(["Apex Ltd", [], [], false]));
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn one_admin_blocks_and_anyone_else_only_asks() {
    let desk = Desk::open().await;
    let asked = desk.shell("ana").run(&["payee", "block", "Crook Ltd"]).exits(0);
    assert!(asked.stderr.contains("NOT blocked yet"), "{}", asked.stderr);
    assert_eq!(desk.request_payment("Crook Ltd", FIRST, "a").await.state.as_str(), "pending");

    assert_eq!(desk.payee("ben", &["block", "Crook Ltd", "--reason", "fraud"])["state"], "done");
    assert_eq!(desk.request_payment("CROOK LIMITED", FIRST, "a").await.state.as_str(), "rejected");
    assert_eq!(desk.payee("ben", &["block", "Crook"])["unchanged"], true);

    let lifting = desk.payee("ben", &["unblock", "Crook Ltd"]);
    assert_eq!((&lifting["state"], &desk.entry("Crook")[3]), (&json!("pending"), &json!(true)));
    desk.approve(&lifting);
    assert_eq!(desk.entry("Crook")[3], false);
    assert_eq!(desk.shell("ben").refused(&["payee", "unblock", "Nobody"])["code"], "not_found");
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_payees_text_stays_text_in_a_terminal() {
    let desk = Desk::open().await;
    let name = "Acme\u{1b}[2J\u{202e} Ltd";
    desk.approve_run(&desk.load(&format!("Name,Address\n{name},\u{1b}[31mExton\n"), &[]));

    for arguments in [&["payee", "list"][..], &["payee", "show", name], &["payee", "block", name]] {
        let Ran { stdout, stderr, .. } = desk.shell("ana").run(arguments).exits(0);
        assert!(stdout.contains("Acme") && !(stdout + &stderr).contains(['\u{1b}', '\u{202e}']));
    }
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_list_becomes_one_run_however_often_it_is_loaded() {
    let desk = Desk::open().await;
    let dry = desk.load(LIST, &["--dry-run"]);
    assert_eq!((&dry["proposals"][0]["lines"], desk.requests().await.len()), (&json!([2, 3, 4]), 0));

    let first = desk.load(LIST, &[]);
    assert_eq!((counts(&first), &first["run"]), ([3, 0, 0], &dry["run"]));
    assert_notice(&first, "an alias makes one payee of \"Acme Ltd\" and \"Acme Tools\"");
    assert_eq!(counts(&desk.load(LIST, &[])), [0, 3, 0]);
    desk.approve_run(&first);
    assert_eq!(counts(&desk.load(LIST, &[])), [0, 0, 3]);

    assert_eq!(desk.entry("Acme Tools"), json!(["Acme Ltd", ["Acme Tools"], [FIRST, SECOND], false]));
    assert_eq!((&desk.entry("Crook and Company")[3], desk.requests().await.len()), (&json!(true), 3));
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_load_that_was_cut_short_or_runs_twice_at_once_makes_each_request_once() {
    let desk = Desk::open().await;
    let (ana, list) = (&desk.office.ana, suppliers::read(LIST.as_bytes(), &Options::default()).unwrap());
    let mut start = list.clone();
    start.suppliers.truncate(3);
    PayeeImport::of_list(ana, "a.csv", &start, false).await.unwrap().execute(ana, |_| {}).await.unwrap();

    let mut plans = Vec::new();
    for file in ["a.csv", "a.csv", "copy.csv"] {
        plans.push(PayeeImport::of_list(ana, file, &list, false).await.unwrap());
    }
    for (plan, expected) in plans.iter().zip([(2, 1), (0, 3), (0, 3)]) {
        let summary = plan.execute(ana, |_| {}).await.unwrap();
        assert_eq!((summary.created, summary.reused), expected);
    }
    assert_eq!(desk.requests().await.len(), 3);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn what_was_turned_down_or_erased_comes_again_only_as_a_new_request() {
    let desk = Desk::open().await;
    let list = format!("Name,Bank account\nAcme Ltd,{FIRST}\n");
    let id = |summary: &Value| summary["proposals"][0]["request_id"].as_str().unwrap().to_owned();
    let rejected = id(&desk.load(&list, &[]));
    desk.shell("ben").json(&["reject", &rejected, "--reason", "not their account"]);

    let again = desk.load(&list, &[]);
    assert_eq!((counts(&again), &again["ended"]), ([0, 0, 0], &json!([rejected])));
    let resubmitted = desk.load(&list, &["--resubmit"]);
    assert!(desk.requests().await[1].reason.as_ref().unwrap().contains("rejected before"));
    desk.approve_run(&resubmitted);

    desk.approve(&desk.shell("ben").json(&["erase", &id(&resubmitted)]));
    assert_eq!(desk.payee("ana", &["list"])["items"], json!([]));
    assert_eq!(counts(&desk.load(&list, &["--resubmit"])), [1, 0, 0]);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_list_takes_away_only_the_accounts_that_it_replaces() {
    let desk = Desk::open().await;
    desk.register(&["Acme Ltd", "--account", FIRST, "--alias", "Road Runner"]);
    desk.register(&["Bell plc", "--account", THIRD]);
    desk.payee("ben", &["block", "Bell plc"]);

    assert_eq!(counts(&desk.load("Name,Status\nACME LTD.,Active\nBell plc,Active\n", &[])), [0, 0, 2]);
    assert_eq!(counts(&desk.load("Name,IBAN\nAcme Ltd,\n", &[])), [0, 0, 1]);
    let moved = desk.load(
        &format!("Name,Bank account,Town,Status\nRoad Runner,{SECOND},,\nBell,{FIRST},Exton,Active\n"),
        &[],
    );
    assert_notice(&moved, &format!("it loses {FIRST:?}"));
    assert_notice(&moved, "it stays blocked");
    desk.approve_run(&moved);

    assert_eq!(desk.entry("Acme"), json!(["Acme Ltd", ["Road Runner"], [SECOND], false]));
    assert_eq!(desk.entry("Bell"), json!(["Bell plc", [], [THIRD, FIRST], true]));
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn the_approver_is_told_what_the_reader_noticed() {
    let desk = Desk::open().await;

    desk.load("Vendor,Account #\nAcme,884422113\n", &[]);

    let reason = desk.requests().await.remove(0).reason.unwrap();
    assert!(
        reason.contains("\"suppliers.csv\", line 2") && reason.contains("an account of the books"),
        "{reason}"
    );
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn two_companies_with_alike_names_keep_both_their_accounts() {
    let desk = Desk::open().await;
    desk.register(&["Acme Ltd", "--account", FIRST]);
    let list = format!("Name,Bank account\nAcme GmbH,{SECOND}\n");

    let summary = desk.load(&list, &[]);

    assert_notice(&summary, "\"Acme Ltd\" and \"Acme GmbH\" share one entry");
    desk.approve_run(&summary);
    assert_eq!(desk.entry("Acme"), json!(["Acme Ltd", ["Acme GmbH"], [FIRST, SECOND], false]));
    assert_eq!(counts(&desk.load(&list, &[])), [0, 0, 1]);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn an_alias_never_joins_two_registered_payees_and_an_inactive_row_gives_way() {
    let desk = Desk::open().await;
    desk.register(&["Acme Ltd"]);
    desk.register(&["Bell plc"]);

    let summary = desk.load(
        &format!("Name,Alias,Bank account,Active\nAcme,,{FIRST},no\nAcme,Bell,{SECOND},yes\nOld Name,,{SECOND},no\n"),
        &[],
    );

    assert_notice(&summary, "the alias \"Bell\" is left out");
    assert_notice(&summary, "its block also stops payments to \"Acme Ltd\"");
    desk.approve_run(&summary);
    assert_eq!(desk.entry("Acme"), json!(["Acme Ltd", [], [SECOND], false]));
    assert_eq!(desk.entry("Old Name")[3], true);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_list_that_the_ledger_would_refuse_in_part_writes_nothing() {
    let desk = Desk::open().await;
    let with_accounts = |count: u32| {
        let rows = (0..count).map(|n| format!("Acme,{}\n", 10_000_000 + n));
        format!("Name,Bank account\nBell,20000000\n{}", String::from_iter(rows))
    };

    let problem = desk.try_to_load(&with_accounts(33), &[]).exits(1).problem();

    assert!(
        problem["detail"].as_str().unwrap().contains("line 3: \"Acme\" would have 33 accounts"),
        "{problem}"
    );
    assert_eq!(desk.requests().await.len(), 0);
    assert_eq!(counts(&desk.load(&with_accounts(32), &[])), [2, 0, 0]);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn the_register_is_proposed_from_the_accounts_that_payments_have_established() {
    let desk = Desk::open().await;
    for (payee, account, run) in [
        ("ACME LIMITED", FIRST, "may"),
        ("Acme Ltd", SECOND, "june"),
        ("Acme Ltd", SECOND, "july"),
        ("Bell plc", THIRD, "may"),
        ("Bell plc", "66-66-66 66666666", "june"),
        ("Bell plc", "66-66-66 66666666", "june"),
        ("Cole Ltd", "00-00-05 10000505", "may"),
    ] {
        desk.pay(payee, account, run).await;
    }
    desk.request_payment("Unpaid Ltd", "00-00-06 10000606", "july").await;
    desk.register(&["Cole Ltd", "--account", "00-00-07 10000707"]);
    assert_eq!(desk.payee("dev", &["import", "--from-payments"])["payees"], 0);

    let summary = desk.payee("ana", &["import", "--from-payments"]);

    assert_eq!(counts(&summary), [2, 0, 1]);
    assert_eq!(counts(&desk.payee("ana", &["import", "--from-payments"])), [0, 2, 1]);
    desk.approve_run(&summary);
    assert_eq!(desk.entry("Acme"), json!(["Acme Ltd", [], [SECOND], false]));
    assert_eq!(desk.entry("Bell"), json!(["Bell plc", [], [THIRD], false]));
    let reason = desk.payee("ana", &["show", "Bell"])["versions"][0]["reason"].to_string();
    assert!(reason.contains("From 3 payments") && reason.contains("only one occasion"), "{reason}");
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn the_approver_of_a_list_reads_one_line_for_each_payee_with_its_old_details() {
    let desk = Desk::open().await;
    desk.approve_run(&desk.load("Supplier,IBAN\nOxbarrow Steel,DE89370400440532013000\n", &[]));
    let changed = desk.load("Supplier,IBAN\nOxbarrow Steel,GB29NWBK60161331926819\n", &[]);

    let shown =
        desk.shell("cho").run(&["approve", "--run", changed["run"].as_str().unwrap(), "--yes"]).exits(0);

    let line = r#"Oxbarrow Steel  accounts: "GB29NWBK60161331926819", from "DE89370400440532013000""#;
    assert!(shown.stderr.contains(line), "{}", shown.stderr);
}
