//! A receipt proves one request's events offline, and nothing that was done to it passes.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use countersign::{Amendment, Claim, Command, Error, Receipt, Request, State, StoreError};
use serde_json::{Value, json};
use signed_note::{Note, StandardVerifier, VerifierList};

use crate::{
    api::Online,
    office::{Office, json, payment},
    program::Shell,
    story::{attempt, code, pounds},
};

async fn paid(office: &Office) -> Request {
    let submitted = office.ana.submit(payment("250").reference("INV-7")).await.unwrap();
    let amended = office.ana.amend(&submitted, Amendment::new().payee("Zoë \u{202e}Ltd")).await.unwrap();
    office.ben.run(Command::approve(&amended).reason("in budget")).await.unwrap();
    let claimed = office.payer.claim(amended.id, Claim::new()).await.unwrap();
    office.payer.complete(&claimed, attempt(&claimed), Some(json(r#"{"ref":"BACS-5"}"#))).await.unwrap()
}

async fn submit_many(office: &Office, count: usize) -> Vec<Request> {
    let accepted = office.ana.run_all(vec![Command::submit(payment("1")); count]).await.unwrap();
    accepted.into_iter().map(|accepted| accepted.unwrap().request).collect()
}

#[tokio::test]
async fn a_receipt_says_what_was_asked_and_who_did_what() {
    let office = Office::open().await;
    let request = paid(&office).await;

    let receipt = office.ana.receipt(&office.keys, request.id).await.unwrap();

    let proven = receipt.check(&office.verifier_key).unwrap();
    assert_eq!(
        (proven.request, proven.digest, proven.amount),
        (request.id, request.digest, Some(pounds("250")))
    );
    assert_eq!((proven.payee, proven.log_size, proven.erased), (request.payee, 6, false));
    let told = proven.history.iter().map(|event| format!("{} {}", event.actor.as_ref().unwrap(), event.kind));
    assert_eq!(
        Vec::from_iter(told),
        ["ana submitted", "ana amended", "ben voted", "payer claimed", "payer completed"]
    );
    assert_eq!(proven.history[2].reason.as_deref(), Some("in budget"));
    assert_eq!(proven.history[4].state, Some(State::Done));
    assert_eq!(code(office.dev.receipt(&office.keys, request.id).await), "not_found");
}

#[tokio::test]
async fn verifiers_that_we_did_not_write_accept_its_proofs_wherever_the_event_lies() {
    let office = Office::open().await;
    let verifier = StandardVerifier::new(&office.verifier_key.to_string()).unwrap();
    let verifiers = VerifierList::new(vec![Box::new(verifier)]);
    let mut requests = Vec::new();
    // The log grows to 2, 32, 33, 128 and 255 events: on, past and just short of the subtrees that are stored.
    for count in [1, 30, 1, 95, 127] {
        requests.extend(submit_many(&office, count).await);
        for request in requests.iter().rev().step_by(9) {
            let receipt = json!(office.eva.receipt(&office.keys, request.id).await.unwrap());
            let [leaf, proof] = ["leaf", "proof"].map(|field| receipt["events"][0][field].as_str().unwrap());

            let (head, note) = proof.split_once("\n\n").unwrap();
            let mut lines = head.strip_prefix("c2sp.org/tlog-proof@v1\nindex ").unwrap().lines();
            let index = lines.next().unwrap().parse().unwrap();
            let path = lines.map(|line| tlog_tiles::Hash(BASE64.decode(line).unwrap().try_into().unwrap()));
            let note = Note::from_bytes(note.as_bytes()).unwrap();
            note.verify(&verifiers).unwrap();
            let signed = tlog_tiles::Checkpoint::from_bytes(note.text()).unwrap();
            let leaf = tlog_tiles::record_hash(leaf.as_bytes());
            tlog_tiles::check_record(&path.collect(), signed.size(), *signed.hash(), index, leaf).unwrap();
            assert_eq!(signed.size(), requests.len() as u64 + 1);
        }
    }
}

#[tokio::test]
async fn making_one_does_not_read_the_rest_of_the_log() {
    let office = Office::open().await;
    let request = paid(&office).await;
    submit_many(&office, 1000).await;
    let receipt = office.ana.receipt(&office.keys, request.id).await.unwrap();

    office.alter_events("leaf = '' WHERE position BETWEEN 32 AND 991").await;

    assert_eq!(office.ana.receipt(&office.keys, request.id).await.unwrap(), receipt);
    assert!(json!(receipt).to_string().len() < 10_000);
}

#[tokio::test]
async fn none_is_made_from_an_altered_event_or_an_altered_hash() {
    for alteration in ["leaf = replace(leaf, '250.00', '950.00')", "subtrees = sha256(subtrees)"] {
        let office = Office::open().await;
        let request = paid(&office).await;
        submit_many(&office, 100).await;
        office.ledger.checkpoint(&office.keys).await.unwrap();

        office.alter_events(alteration).await;

        let answer = office.ana.receipt(&office.keys, request.id).await;
        assert!(matches!(answer, Err(Error::Store(StoreError::Corrupt(_)))), "{answer:?}");
    }
}

fn edit(text: &mut Value, from: &str, to: &str) {
    assert!(text.as_str().unwrap().contains(from), "no {from} in {text}");
    *text = text.as_str().unwrap().replacen(from, to, 1).into();
}

#[tokio::test]
async fn a_receipt_that_was_changed_does_not_verify() {
    let office = Office::open().await;
    let (request, other) = (paid(&office).await, office.approved("5").await);
    let receipt = async |id| json!(office.eva.receipt(&office.keys, id).await.unwrap());
    let (good, others) = (receipt(request.id).await, receipt(other.id).await);
    let finds = |problem: &str, alter: &dyn Fn(&mut Value)| {
        let mut altered = good.clone();
        alter(&mut altered);
        let found =
            serde_json::from_value::<Receipt>(altered).unwrap().check(&office.verifier_key).unwrap_err();
        assert!(found.problem.contains(problem), "expected {problem:?}, and got {found:?}");
    };

    finds("not in the log", &|it| edit(&mut it["events"][2]["leaf"], "ben", "cho"));
    finds("not in the log", &|it| edit(&mut it["events"][2]["proof"], "index 3", "index 2"));
    finds("not in the log", &|it| edit(&mut it["events"][2]["proof"], "\n8\n", "\n9\n"));
    finds("not a tlog-proof", &|it| edit(&mut it["events"][2]["proof"], "index 3", "index 03"));
    finds("signature does not match", &|it| edit(&mut it["events"][0]["proof"], "\n8\n", "\n9\n"));
    finds("content was changed", &|it| edit(&mut it["events"][0]["content"], "INV-7", "INV-8"));
    finds("content is missing", &|it| it["events"][1]["content"] = Value::Null);
    finds("no event erased it", &|it| it["events"][1]["content"] = r#"{"erased":5}"#.into());
    finds("not event 2 of this request", &|it| drop(it["events"].as_array_mut().unwrap().remove(1)));
    finds("not event 2 of this request", &|it| it["events"][1] = others["events"][1].clone());
    finds("not event 1 of this request", &|it| it["request"] = json!(other.id));
    finds("does not start with an event", &|it| it["events"] = json!([]));
    let (good, stranger) = (serde_json::from_value::<Receipt>(good).unwrap(), Office::open().await);
    assert!(good.check(&stranger.verifier_key).unwrap_err().problem.contains("not signed by this key"));
}

#[tokio::test]
async fn the_command_line_saves_one_and_checks_it_with_no_server() {
    let Online { office, server, ana, .. } = Online::open().await;
    let (id, key) = (paid(&office).await.id.to_string(), office.verifier_key.to_string());
    let saved = server.shell(office.token("ana")).run(&["receipt", &id[..8]]).exits(0);
    assert_eq!(saved.json(), ana.get(&format!("/v1/requests/{id}/receipt")).await.ok());
    assert!(!saved.stdout.contains('\u{202e}'));
    assert_eq!(server.shell(office.token("dev")).refused(&["receipt", &id])["code"], "not_found");
    drop(server);
    let auditor = Shell::new();
    auditor.write("good.json", &saved.stdout);
    auditor.write("edited.json", saved.stdout.replace("INV-7", "INV-8"));
    auditor.write("cut.json", &saved.stdout[..200]);
    auditor.write("later.json", r#"{ "format": 2, "witnesses": [] }"#);

    let shown = auditor.run(&["receipt", "--check", "good.json", "--key", &key]).exits(0).stdout;

    for words in ["The receipt verifies.", "250.00 GBP", r"Zoë \u{202e}Ltd", "in budget", "does not prove"] {
        assert!(shown.contains(words), "no {words:?} in {shown}");
    }
    let result = auditor.json(&["verify", "good.json", "--key", &key]);
    assert_eq!(
        [&result["ok"], &result["events"], &result["proven"]["request"]],
        [&json!(true), &json!(5), &json!(id)]
    );
    let finding =
        |file| auditor.run(&["verify", file, "--key", &key, "--json"]).exits(1).json()["findings"][0].take();
    assert_eq!(finding("edited.json"), json!({ "position": 1, "problem": "its content was changed" }));
    assert!(finding("cut.json")["problem"].as_str().unwrap().contains("is not a receipt"));
    assert!(finding("later.json")["problem"].as_str().unwrap().contains("upgrade"));
    auditor.run(&["verify", "good.json", "--key", &key, "--since", "good.json"]).exits(2);
    auditor.run(&["receipt", "--check", "good.json"]).exits(2);
}
