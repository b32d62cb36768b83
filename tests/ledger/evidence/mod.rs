//! What an export holds and keeps back, and that others' verifiers accept it.

mod currencies;
mod erasures;
pub mod export;
mod forgery;
mod rotations;
mod tampering;

use std::{fs, os::unix::fs::PermissionsExt};

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use countersign::{
    Act, Amendment, Claim, Command, Cover, Failure, Money, Outcome, Proposal, Request, Submission,
};
use serde_json::{Value, value::RawValue};
use sha2::{Digest, Sha256};
use signed_note::{Note, StandardVerifier, VerifierList};

use crate::office::{Office, controls, json, payment};
use export::Export;

/// Each free text of [`busy_office`] holds one of these.
const FREE_TEXT: [&str; 15] = [
    "git push",
    "Zephyr",
    "GB33BUKB",
    "INV-77",
    "lilac",
    "roof repair",
    "Quince",
    "within budget",
    "bank is shut",
    "rang the bank",
    "BACS-5",
    "mistyped",
    "on leave",
    "march.csv",
    "ana@example.com",
];

/// A ledger with events of nearly every type, and free text wherever it can go.
async fn busy_office() -> Office {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let Office { ana, ben, cho, payer, .. } = &office;
    let invoice = Submission::new("spend_money").amount(Money::parse("900", "GBP").unwrap());
    let invoice =
        invoice.payee("Zephyr Straße").account("GB33BUKB-2020 1555").reference("INV-77").row("Zephyr,900");
    let invoice = invoice.payload(json(r#"{"colour":"lilac"}"#)).reason("roof repair").label("site", "north");
    let with_token = office.database.session(office.token("ana")).await.unwrap();
    let id = with_token.run(Command::submit(invoice).idempotency_key("one")).await.unwrap().request.id;
    let amended = ana.amend(id, Amendment::new().payee("Quince Ltd")).await.unwrap();
    ana.run(Command::approve(&amended).reason("mistyped")).await.unwrap_err();
    ben.run(Command::approve(&amended).reason("within budget")).await.unwrap();

    let claim = async || payer.claim(id, Claim::new()).await.unwrap().attempt.unwrap().id;
    payer
        .fail(id, claim().await, Outcome::Retryable, Failure::new("closed", "the bank is shut"))
        .await
        .unwrap();
    claim().await;
    clock.advance("1h".parse().unwrap());
    office.ledger.sweep().await.unwrap();
    ben.reconcile(id, false, "rang the bank").await.unwrap();
    payer.complete(id, claim().await, Some(json(r#"{"ref":"BACS-5"}"#))).await.unwrap();

    let submit = async |amount| ana.submit(payment(amount)).await.unwrap();
    ben.reject(&submit("300").await).await.unwrap();
    let withdrawn = ana.withdraw(&submit("400").await).await.unwrap();
    ben.expire(&submit("500").await).await.unwrap();
    submit("30000").await;
    office.change_controls(&controls().replace("50000", "20000")).await;
    office.ledger.sweep().await.unwrap();

    let enact =
        async |proposal| -> Request { cho.approve(&ben.propose(proposal).await.unwrap()).await.unwrap() };
    let dev = || office.dev.name().clone();
    ben.act(Act::freeze()).await.unwrap();
    enact(Proposal::unfreeze()).await;
    ben.act(Act::suspend(dev()).reason("on leave")).await.unwrap();
    enact(Proposal::reinstate(dev())).await;
    ben.collect_enrolment_code(enact(Proposal::token(dev())).await.id).await.unwrap();
    with_token.rotate_token().await.unwrap();
    let bot = office.database.session(office.token("bot")).await.unwrap().identity().await.unwrap();
    ben.act(Act::revoke_token(bot.credential.unwrap())).await.unwrap();
    ana.act(Act::record_run("run-1", amended.digest, json(r#"{"file":"march.csv"}"#))).await.unwrap();
    office.ledger.recover(&office.keys, &[dev()], "on leave").await.unwrap();

    let command = Submission::new("run_command").session("one").pattern_keys(["git push"]);
    let request = ana.approve(&office.bot.submit(command).await.unwrap()).await.unwrap().id;
    ana.act(Act::grant(Cover::Always { request })).await.unwrap();
    ana.act(Act::revoke_grant(Cover::Always { request })).await.unwrap();
    enact(Proposal::erase(withdrawn.id)).await;
    ben.act(Act::freeze().reason("on leave")).await.unwrap();
    office
}

#[tokio::test]
async fn verifiers_that_we_did_not_write_accept_an_export() {
    let export = Export::of(&busy_office().await).await;
    let key = export.verifier_key.to_string();

    let note = Note::from_bytes(export.checkpoint.as_bytes()).unwrap();
    let (verified, unknown) =
        note.verify(&VerifierList::new(vec![Box::new(StandardVerifier::new(&key).unwrap())])).unwrap();
    let checkpoint = tlog_tiles::Checkpoint::from_bytes(note.text()).unwrap();

    assert_eq!((verified.len(), unknown.len()), (1, 0));
    assert_eq!(Some(checkpoint.origin()), key.split('+').next());
    assert_eq!((checkpoint.size(), *checkpoint.hash()), (export.events.len() as u64, export.root()));
    let ours = export.verify();
    assert_eq!((ours.ok, ours.events, ours.findings), (true, checkpoint.size(), vec![]));
}

#[tokio::test]
async fn free_text_is_in_the_content_alone_and_secrets_are_nowhere() {
    let office = busy_office().await;
    let export = Export::of(&office).await;
    let (events, content) = (export.events.concat().to_lowercase(), export.content.concat().to_lowercase());

    for text in FREE_TEXT.map(str::to_lowercase) {
        assert!(content.contains(&text) && !events.contains(&text), "{text}");
    }
    let seed = export.signing_key.splitn(5, '+').last().unwrap();
    for secret in office.tokens.values().map(|token| token.as_str()).chain([seed]) {
        let (tail, hash) = (secret[secret.len() - 20..].to_lowercase(), hex::encode(Sha256::digest(secret)));
        assert!([&events, &content].iter().all(|file| !file.contains(&tail) && !file.contains(&hash)));
    }
}

#[tokio::test]
async fn a_guess_at_the_text_cannot_be_tested_against_a_leaf() {
    #[derive(serde::Deserialize)]
    struct Line {
        position: usize,
        content: Box<RawValue>,
    }

    let mut leaves = Vec::new();
    for office in [Office::open().await, Office::open().await] {
        office.ana.submit(payment("250")).await.unwrap();
        office.ana.submit(payment("250")).await.unwrap();
        let export = Export::of(&office).await;
        for line in &export.content[1..] {
            let Line { position, content } = serde_json::from_str(line).unwrap();
            let leaf: Value = serde_json::from_str(&export.events[position]).unwrap();
            assert_eq!(leaf["content"], hex::encode(Sha256::digest(content.get())));
            leaves.push(leaf);
        }
    }

    let payee = |index: usize| leaves[index]["data"]["terms"]["payee"].as_str().unwrap();
    assert_ne!(leaves[0]["content"], leaves[1]["content"], "the same text, under two salts");
    assert_eq!(payee(0), payee(1), "a pseudonym is stable within a ledger");
    assert_ne!(payee(0), payee(2), "and means nothing in another");
}

#[tokio::test]
async fn the_signing_key_is_in_the_usual_form_and_for_its_owner_alone() {
    let office = Office::open().await;
    let path = office.folder.path().join("keys/main.key");
    let (secret, public) = (fs::read_to_string(&path).unwrap(), office.verifier_key.to_string());

    let secret = Vec::from_iter(secret.trim_end().splitn(5, '+'));
    assert_eq!(secret[..2], ["PRIVATE", "KEY"]);
    assert_eq!(secret[2..4], Vec::from_iter(public.split('+').take(2)));
    let bytes = BASE64.decode(secret[4]).unwrap();
    assert_eq!((bytes[0], bytes.len()), (1, 33));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(path.as_path()), mode(path.parent().unwrap())), (0o600, 0o700));
}
