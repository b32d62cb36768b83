//! An erasure takes a request's free text out of everything, and leaves the evidence whole.

use std::{fs, process};

use countersign::{
    Amendment, Claim, Command, Error, Failure, Outcome, Past, Proposal, Request, RequestId, State,
    StoreError, Submission, Version,
};
use serde_json::json;
use tempfile::TempDir;

use super::audit;
use crate::{
    office::{Office, json, payment},
    program::Served,
    story::{attempt, code, filter, listed, run_json},
};

/// In every free text of the requests that are erased, and nowhere else.
const MARKER: &str = "Xanthippe";

fn marked(field: &str) -> String {
    format!("{field} of {MARKER}")
}

fn invoice() -> Submission {
    let invoice =
        payment("250").payee(marked("payee")).account(marked("account")).reference(marked("invoice"));
    invoice.reason(marked("reason")).payload(json(&json!({ MARKER: marked("payload") }).to_string()))
}

/// Amended, refused, failed, reconciled and paid.
async fn eventful(office: &Office) -> Request {
    let Office { ana, ben, payer, .. } = office;
    let id = ana.run(Command::submit(invoice()).idempotency_key("first")).await.unwrap().request.id;
    let amended = ana.amend(id, Amendment::new().payee(marked("other payee"))).await.unwrap();
    ana.run(Command::approve(&amended).reason(marked("self-approval"))).await.unwrap_err();
    ben.run(Command::approve(&amended).reason(marked("vote"))).await.unwrap();
    let claim = async || attempt(&payer.claim(id, Claim::new()).await.unwrap());
    let error =
        json!({ "code": "down", "message": marked("message"), "misalignment": { "error_type": MARKER } });
    let fail = json!({ "command": "fail", "id": id, "attempt_id": claim().await, "outcome": "unknown", "error": error });
    run_json(payer, &fail.to_string()).await.unwrap();
    ben.reconcile(id, false, marked("call")).await.unwrap();
    let second = claim().await;
    let done = payer.complete(id, second, Some(json(&json!({ "to": MARKER }).to_string()))).await.unwrap();
    payer.fail(id, second, Outcome::Terminal, Failure::new("late", marked("refusal"))).await.unwrap_err();
    done
}

async fn erase(office: &Office, id: RequestId) {
    let proposal = office.ben.propose(Proposal::erase(id)).await.unwrap();
    assert_eq!(office.cho.approve(&proposal).await.unwrap().state, State::Done);
}

/// The lines of a `pg_dump` and of a new export that hold the marker, in any case.
async fn traces(office: &Office) -> Vec<String> {
    let dump = process::Command::new("pg_dump")
        .arg(crate::databases::direct(&office.url))
        .output()
        .expect("pg_dump is on the PATH");
    assert!(dump.status.success(), "{}", String::from_utf8_lossy(&dump.stderr));
    let export = TempDir::new().unwrap();
    office.ledger.export(&office.keys, &export).await.unwrap();
    let files = fs::read_dir(&export).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let text = String::from_utf8(files.chain([dump.stdout]).flatten().collect()).unwrap().to_lowercase();
    let forms = [MARKER.to_lowercase(), hex::encode(MARKER)];
    text.lines().filter(|line| forms.iter().any(|form| line.contains(form))).map(String::from).collect()
}

#[tokio::test]
async fn afterwards_its_text_is_in_no_dump_and_no_export_and_the_evidence_still_verifies() {
    let office = Office::open().await;
    let (request, bystander) = (eventful(&office).await, office.approved("70").await);
    let checkpoint = office.ledger.checkpoint(&office.keys).await.unwrap();
    let receipt = office.ana.receipt(&office.keys, request.id).await.unwrap();
    // Eight events have text, in the dump and in the export, and the projection has a row.
    assert_eq!(traces(&office).await.len(), 17);

    erase(&office, request.id).await;

    assert_eq!(traces(&office).await, [""; 0]);
    assert_eq!(office.request(bystander.id).await, bystander);
    assert_eq!(audit(&office, &office.verifier_key, Some(&checkpoint)).await.findings, []);
    assert_eq!(receipt.check(&office.verifier_key).unwrap().payee, request.payee);
    let proven =
        office.ana.receipt(&office.keys, request.id).await.unwrap().check(&office.verifier_key).unwrap();
    assert_eq!((proven.erased, proven.payee, proven.digest), (true, None, request.digest));
    office.assert_sound().await;
    office.ledger.rebuild_projection().await.unwrap();
    assert_eq!(traces(&office).await, [""; 0]);
    office.assert_sound().await;
}

#[tokio::test]
async fn afterwards_no_filter_confirms_its_payee_or_its_reference() {
    let office = Office::open().await;
    let request = office.ana.withdraw(&office.ana.submit(invoice()).await.unwrap()).await.unwrap();
    let guesses =
        [filter(|it| it.payee = Some(marked("payee"))), filter(|it| it.reference = Some(marked("invoice")))];
    for guess in &guesses {
        assert_eq!(listed(&office.eva, guess).await, [request.id]);
    }

    erase(&office, request.id).await;

    for guess in &guesses {
        assert!(listed(&office.eva, guess).await.is_empty());
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn it_takes_an_ended_request_and_two_admins() {
    let office = Office::open().await;
    let open = office.ana.submit(invoice()).await.unwrap();
    assert_eq!(code(office.ben.propose(Proposal::erase(open.id)).await), "invalid_input");
    assert_eq!(code(office.ben.propose(Proposal::erase(uuid::Uuid::nil().into())).await), "invalid_input");
    let ended = office.ana.withdraw(&open).await.unwrap();
    for outsider in [&office.ana, &office.eva] {
        assert_eq!(code(outsider.propose(Proposal::erase(ended.id)).await), "forbidden");
    }

    let proposal = office.ben.propose(Proposal::erase(ended.id)).await.unwrap();
    assert_eq!(code(office.ben.approve(&proposal).await), "self_approval");
    office.cho.reject(&proposal).await.unwrap();

    assert_eq!(proposal.action, "countersign.erase");
    assert_eq!(office.request(ended.id).await, ended);
}

#[tokio::test]
async fn its_history_and_its_past_say_erased_and_keep_who_did_what() {
    let office = Office::open().await;
    let request = eventful(&office).await;
    let (events, refusals) = (office.events_of(&request).await, office.refusals_of(&request).await);

    erase(&office, request.id).await;

    let now = office.request(request.id).await;
    let first = office.ana.request_at(request.id, Past::Version(Version(1))).await.unwrap();
    let history = office.ana.history(request.id).await.unwrap();
    assert_eq!((now.erased, now.state, now.amount), (true, State::Done, request.amount));
    assert_eq!((first.erased, first.state), (true, State::Pending));
    assert_eq!(office.events_of(&request).await, [events, vec!["erased".into()]].concat());
    assert_eq!(office.refusals_of(&request).await, refusals);
    let tombstone = Some(json(&json!({ "erased": history.events.last().unwrap().position }).to_string()));
    assert_eq!([&history.events[0].content, &history.refusals[0].content], [&tombstone; 2]);
    assert!(!json!([now, first, history]).to_string().contains(MARKER));
}

#[tokio::test]
async fn an_idempotent_replay_gives_nothing_back_even_from_another_process_that_had_it_in_memory() {
    let office = Office::open().await;
    let request = eventful(&office).await;
    let elsewhere = office.second_handle().await.acting_as("ana").unwrap();
    let again = || Command::submit(invoice()).idempotency_key("first");
    assert_eq!(elsewhere.run(again()).await.unwrap().request, request);

    erase(&office, request.id).await;

    for session in [&elsewhere, &office.ana] {
        let replay = session.run(again()).await.unwrap();
        assert!(replay.replayed && replay.request.erased);
        assert!(!json!(replay.request).to_string().contains(MARKER));
    }
    assert_eq!(traces(&office).await, [""; 0]);
}

#[tokio::test]
async fn text_that_comes_after_an_erasure_goes_with_the_next() {
    let office = Office::open().await;
    let request = eventful(&office).await;
    erase(&office, request.id).await;
    office.ben.run(Command::reject(request.id).reason(marked("afterthought"))).await.unwrap_err();

    erase(&office, request.id).await;

    assert_eq!(traces(&office).await, [""; 0]);
    office.ana.receipt(&office.keys, request.id).await.unwrap().check(&office.verifier_key).unwrap();
    office.assert_sound().await;
}

#[tokio::test]
async fn a_tombstone_that_no_erasure_made_stops_the_claim_and_is_a_finding() {
    let office = Office::open().await;
    let approved = office.approved("250").await;
    let forge = r#"UPDATE countersign.contents SET content = '{"erased":2}' WHERE position = 1"#;
    office.sql().await.batch_execute(forge).await.unwrap();

    let payer = office.second_handle().await.acting_as("payer").unwrap();
    let claim = payer.claim(&approved, Claim::new()).await;

    assert!(matches!(claim, Err(Error::Store(StoreError::Corrupt(_)))), "{claim:?}");
    assert_eq!(office.log_size().await, 3);
    let findings = audit(&office, &office.verifier_key, None).await.findings;
    assert_eq!(Vec::from_iter(findings.iter().map(|finding| finding.position.unwrap().0)), [1]);
}

#[tokio::test]
async fn a_payment_that_was_imported_paid_and_compared_with_statements_leaves_nothing_behind() {
    let office = Office::open().await;
    let server = Served::office(&office);
    let [ana, ben, cho, payer] = ["ana", "ben", "cho", "payer"].map(|name| server.shell(office.token(name)));
    let row = ["payee", "account", "invoice", "memo"].map(marked).join(",");
    ana.write("list.csv", format!("Payee,Account,Reference,Description,Amount\n{row},250.00\n"));
    let import = ["import", "list.csv", "--currency", "GBP"];
    let imported = ana.json(&import);
    assert_eq!([&imported["created"], &ana.json(&import)["reused"]], [1, 1]);
    let run = imported["run"].as_str().unwrap();
    ben.json(&["approve", "--run", run, "--yes"]);
    payer.json(&["execute", "--run", run, "--to-file", "bank.csv"]);
    let id = ana.json(&["list"])["items"][0]["id"].as_str().unwrap().to_owned();
    let compare = |debit: &str, findings| {
        let today = chrono::Utc::now().date_naive();
        cho.write("bank.csv", format!("Date,Description,Amount (GBP)\n{today},{debit}\n"));
        cho.run(&["statement", "bank.csv", "--settle", "--json"]).exits(findings).json()
    };
    assert_eq!(compare(&format!("{},-250.00", marked("payee")), 0)["settled"], json!([id]));
    assert_eq!(compare("bank fee,-1.00", 1)["disputed"][0]["text"], marked("payee"));

    let asked = ben.run(&["erase", &id[..8], "--reason", "asked for", "--json"]).exits(0);
    let approved = cho.run(&["approve", asked.json()["id"].as_str().unwrap()]).exits(0);

    assert_eq!([&asked.json()["action"], &asked.json()["state"]], ["countersign.erase", "pending"]);
    assert!(asked.stderr.contains(&marked("payee")) && approved.stderr.contains(&marked("payee")));
    assert!(ana.run(&["show", &id]).exits(0).stdout.contains("erased"));
    // The ledger still knows the row, so the list is not paid again.
    assert_eq!(ana.json(&import)["created"], 0);
    assert_eq!(traces(&office).await, [""; 0]);
    office.assert_sound().await;
}
