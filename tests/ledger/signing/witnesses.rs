//! A witness on its own, and with a server that asks it for cosignatures.

use std::fs;

use countersign::{Clock, Proposal, Setup};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Firm, Witness, http};
use crate::{
    evidence::export::Export,
    execute::stage::Mock,
    office::{Office, controls, payment, until},
    program::{Ran, Served, Shell},
};

pub fn serve(office: &Office, policy: &str) -> Served {
    let operator = Shell::operator(office);
    operator.write("policy", policy);
    operator.serve(&["--witnesses", "policy"])
}

/// Exports from the server, and verifies under the policy. The export stays in the shell's folder.
fn audit(office: &Office, server: &Served, policy: &str) -> (Shell, Ran) {
    let eva = server.shell(office.token("eva"));
    eva.write("policy", policy);
    eva.json(&["export", "export"]);
    let ran = eva.run(&[
        "--json",
        "verify",
        "export",
        "--key",
        &office.verifier_key.to_string(),
        "--witnesses",
        "policy",
    ]);
    (eva, ran)
}

fn words(rows: &Value) -> String {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| format!("{}: {}\n", row["position"], row["problem"].as_str().unwrap()))
        .collect()
}

#[tokio::test]
async fn it_answers_each_status_of_the_specification_and_forgets_nothing_when_it_is_killed() {
    let office = Office::open().await;
    office.approved("250").await;
    let short = Export::of(&office).await;
    office.approved("300").await;
    let (long, stranger) = (Export::of(&office).await, Export::of(&Office::open().await).await);
    let witness = Witness::plain(&office.verifier_key).await;
    let url = witness.url.clone();
    let add = |body: &str| http(&url, "POST /add-checkpoint", "", body);
    let fork =
        |log: &Export| log.altered(|it| it.replace(2, r#""actor":"ben""#, r#""actor":"cho""#)).signed_again();
    let path =
        format!("GET /{}/checkpoint", hex::encode(Sha256::digest(short.checkpoint.lines().next().unwrap())));
    let hash = format!("{}=", "A".repeat(43));

    assert_eq!(http(&url, &path, "", "").0, 404);
    let empty = short.altered(|it| it.events.clear()).signed_again();
    for (body, status) in [
        ("nonsense".into(), 400),
        (short.add_checkpoint(0).replace("old 0", "old 00"), 400),
        (format!("old 0\n{}\n{}", format!("{hash}\n").repeat(64), short.checkpoint), 400),
        (format!("old 4\n\n{}", short.checkpoint), 400),
        (short.add_checkpoint(0).replace("\n3\n", "\n4\n"), 403),
        (stranger.add_checkpoint(0), 404),
        (short.add_checkpoint(1), 409),
        (format!("old 0\n{hash}\n\n{}", short.checkpoint), 422),
        (format!("old 0\n\n{}", short.sign(0, short.root())), 422),
        (empty.add_checkpoint(0), 200),
        (short.add_checkpoint(0), 200),
        (short.add_checkpoint(3), 200),
        (fork(&short).add_checkpoint(3), 422),
        (fork(&long).add_checkpoint(3), 422),
        (format!("old 3\n\n{}", long.checkpoint), 422),
    ] {
        assert_eq!(add(&body).0, status, "{body}");
    }

    let witness = witness.again(|_, _| {}, &[]).await;
    let (status, head, size) = add(&long.add_checkpoint(0));
    assert_eq!((status, size.as_str(), head.contains("content-type: text/x.tlog.size")), (409, "3\n", true));
    let cosigned = long.checkpoint.clone() + &add(&long.add_checkpoint(3)).2;
    assert_eq!(http(&url, &path, "", "").2, cosigned);
    let policy = witness.policy().parse().unwrap();
    let export = long.altered(|it| it.checkpoint = cosigned).write();
    assert_eq!(
        countersign::Verifier::new(&office.verifier_key).witnesses(&policy).verify(export).findings,
        []
    );
}

#[tokio::test]
async fn its_folder_serves_one_log_and_one_process_and_once_it_audits_it_always_does() {
    let firm = Firm::open().await;
    let (server, other) = (Served::office(&firm.office), Office::open().await.verifier_key.to_string());
    let witness = Witness::auditing(&firm, &server.url).await;
    let (log, listen) = (firm.office.verifier_key.to_string(), ["--listen", "127.0.0.1:0"]);
    let start = |shell: &Shell, log: &str| {
        shell.run(&[&["witness", "--data", "data", "--log", log][..], &listen].concat()).stderr
    };
    assert!(start(&witness.shell, &log).contains("is running"));

    let Witness { shell, process, .. } = witness;
    drop(process);
    assert!(start(&shell, &other).contains("is the witness of"));
    let mistyped = shell.run(&["witness", "--data", "dta", "--log", &log, "--clear-alarm"]).stderr;
    assert!(mistyped.contains("is not a witness's folder") && !shell.path("dta").exists());
    assert!(start(&shell, &log).contains("always must"));
    fs::remove_file(shell.path("data/witness.json")).unwrap();
    assert!(start(&shell, &log).contains("witness.json"));
}

#[tokio::test]
async fn an_audit_that_cannot_read_the_log_does_not_look_healthy() {
    let (firm, broken) = (Firm::open().await, Mock::answering(404));
    let witness = Witness::auditing(&firm, &broken.url).await;

    until("it has tried", async || witness.status()["stalled"] == true).await;
    assert_eq!(super::http(&witness.url, "GET /status", "", "").0, 503);
}

#[tokio::test]
async fn a_server_keeps_its_witness_up_to_date_through_a_rotation_and_what_it_missed_fails_the_policy() {
    let office = Office::open().await;
    let witness = Witness::plain(&office.verifier_key).await;
    let (server, policy) = (serve(&office, &witness.policy()), witness.policy());
    until("it has cosigned unasked", async || witness.status()["size"] == 1).await;

    office.approved("250").await;
    for _ in 0..2 {
        office.ledger.rotate_key(&office.keys, None).await.unwrap();
    }
    let (eva, ran) = audit(&office, &server, &policy);
    assert_eq!(ran.exits(0).json()["notices"], json!([]));
    assert!(fs::read_to_string(eva.path("export/cosigned.jsonl")).unwrap().contains("countersign/witness/"));
    let key = office.verifier_key.to_string();
    let verify = || eva.run(&["verify", "export", "--key", &key, "--witnesses", "policy"]).stdout;
    assert!(verify().contains("cosigned as your policy asks"));
    // Whoever spoils this file hides nothing else by it.
    eva.write("export/cosigned.jsonl", "junk\n");
    eva.write("export/content.jsonl", "");
    let said = verify();
    assert!(said.contains("line 1 is no checkpoint") && !said.contains("1 finding"), "{said}");

    drop(witness);
    office.approved("300").await;
    let report = audit(&office, &server, &policy).1.exits(1).json();
    assert_eq!(
        words(&report["findings"]),
        "5: from here on, the log lacks the cosignatures that the policy asks for\n"
    );
}

#[tokio::test]
async fn writes_go_on_while_a_witness_holds_its_answer() {
    let office = Office::open().await;
    let (witness, silent) = (Witness::plain(&office.verifier_key).await, Mock::by_hand());
    let server = serve(&office, &witness.policy().replace(&witness.url, &silent.url));
    let held = silent.next();

    let (ana, ben, payer) = ["ana", "ben", "payer"].map(|name| server.shell(office.token(name))).into();
    let id = ana.json(&["submit", "--action", "spend_money", "--amount", "900", "--currency", "GBP"])["id"]
        .clone();
    ben.json(&["approve", id.as_str().unwrap()]);
    assert_eq!(payer.json(&["claim", id.as_str().unwrap()])["state"], "executing");

    assert!(held.body.starts_with("old 0\n\ncountersign/main/"));
    assert_eq!(silent.keys().len(), 1, "the round that began before the writes is still waiting");
}

#[tokio::test]
async fn events_that_are_dated_long_before_they_were_witnessed_are_reported() {
    let clock = Clock::at("2020-03-02T09:00:00Z".parse().unwrap());
    let office = Office::set_up(Setup::new("main", controls()).clock(clock.clone())).await;
    office.approved("250").await;
    clock.set(chrono::Utc::now().into());
    office.approved("300").await;
    let witness = Witness::plain(&office.verifier_key).await;

    let report = audit(&office, &serve(&office, &witness.policy()), &witness.policy()).1.exits(0).json();

    let notices = words(&report["notices"]);
    assert!(
        notices.starts_with("0: it is dated 2020-03-02T09:00:00Z")
            && notices.ends_with("up to 2 are as far off\n"),
        "{notices}"
    );
}

#[tokio::test]
async fn after_a_restore_it_cosigns_again_only_once_its_owner_has_accepted_that() {
    let office = Office::open().await;
    let witness = Witness::plain(&office.verifier_key).await;
    let policy = witness.policy();
    office.back_up().await;
    let before = Export::of(&office).await.write();
    office.approved("250").await;
    audit(&office, &serve(&office, &policy), &policy).1.exits(0);
    office.fall_back().await;
    office.sql().await.batch_execute("DELETE FROM countersign.cosigned").await.unwrap();
    Shell::operator(&office).json(&["recover", "--restored", "--reason", "the disk failed"]);
    let server = serve(&office, &policy);
    let (eva, refused) = audit(&office, &server, &policy);
    refused.exits(1);

    let accept = |shell: &Shell, start: &[&str]| {
        let accept = |folder: &std::path::Path| {
            shell.run(&[start, &["--accept-restore", folder.to_str().unwrap()]].concat())
        };
        assert!(accept(before.path()).exits(1).stderr.contains("records no restore"));
        assert!(accept(&eva.path("export")).exits(0).stdout.contains("in place of the 3 events"));
    };
    let witness = witness.again(accept, &[]).await;

    let notices = words(&audit(&office, &server, &policy).1.exits(0).json()["notices"]);
    assert!(
        notices.contains("1: the database was restored from a backup, and a log of 3 events was abandoned"),
        "{notices}"
    );
    assert_eq!(witness.status()["restores"][0]["abandoned"], 3);
}

#[tokio::test]
async fn one_that_audits_follows_an_erasure_and_raises_an_alarm_that_nobody_asked_it_for() {
    let firm = Firm::open().await;
    let Firm { office, .. } = &firm;
    let source = Served::office(office);
    let witness = Witness::auditing(&firm, &source.url).await;
    let (server, policy) = (serve(office, &witness.policy()), witness.policy());
    let ended = office.ana.withdraw(&office.ana.submit(payment("900")).await.unwrap()).await.unwrap();
    audit(office, &server, &policy).1.exits(0);
    firm.sign(&office.cho, "cho", &office.ben.propose(Proposal::erase(ended.id)).await.unwrap()).await;
    audit(office, &server, &policy).1.exits(0);
    drop(server);

    office.ledger.recover(&office.keys, &["cho".parse().unwrap()], "locked out").await.unwrap();
    let options = ["--audit", &source.url, "--signers", "signers"];
    let witness = witness.again(|_, _| {}, &options).await;
    witness.process.until_it_says("ALARM").await;
    assert_eq!(http(&witness.url, "GET /status", "", "").0, 500);

    let witness = witness.again(|_, _| {}, &options).await;
    assert!(witness.status()["alarm"].is_object());
    let confirm = |shell: &Shell, start: &[&str]| {
        let cleared = shell.json(&[start, &["--clear-alarm"]].concat())["cleared"].clone();
        let option = cleared.as_str().unwrap().rsplit(' ').next().unwrap();
        shell.write("signers", format!("{}cho {option} {}", firm.keys.signers(), firm.keys.public("cho")));
    };
    let _witness = witness.again(confirm, &options).await;
    audit(office, &serve(office, &policy), &policy).1.exits(0);
}
