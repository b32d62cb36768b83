//! A thief holds the database and the signing key, and tries to get a payment made.
//!
//! Each forgery starts from a true history, so that it is flawless but for the one thing that a thief cannot make. The
//! thief's server tells the executor that the payment is approved, and shows everyone the forged log.

use std::sync::{Arc, Mutex};

use countersign::{Amendment, Money, PayeeChange, Proposal, Verifier};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Firm, Keyring, Witness, http};
use crate::{
    evidence::export::{Export, assert_finds},
    execute::stage::{Call, Mock},
    office::{Office, payment},
    program::{Ran, Served},
    story::{edited, name},
};

type Forge = Box<dyn Fn(&mut Export) + Send>;

struct Thief {
    server: String,
    token: String,
    witness: String,
    shown: Export,
    forge: Forge,
    /// The last checkpoint that the witness cosigned, and its size.
    cosigned: (String, usize),
    /// What the witness is shown, if that is not what the others are.
    is_two_faced: bool,
    /// Answers that are given again, by the end of their path.
    replays: Vec<(&'static str, Vec<u8>)>,
    is_replaying: bool,
    last_proof: Value,
}

impl Thief {
    fn true_log(&self) -> Export {
        let page: Value =
            serde_json::from_str(&http(&self.server, "GET /v1/export?limit=1000", &self.token, "").2)
                .unwrap();
        let events = page["items"].as_array().unwrap();
        let content = |it: &Value| {
            Some(format!(r#"{{"position":{},"content":{}}}"#, it["position"], it["content"].as_str()?))
        };
        self.shown.altered(|export| {
            export.events = events.iter().map(|it| it["leaf"].as_str().unwrap().into()).collect();
            export.content = events.iter().filter_map(content).collect();
        })
    }

    fn answer(&mut self, call: Call) {
        let path = call.path.clone();
        if path == "/v1/checkpoint" {
            call.answer(200, &self.shown.checkpoint);
        } else if let Some(query) = path.strip_prefix("/v1/export?") {
            let after = query
                .strip_prefix("after=")
                .map(|rest| rest.split('&').next().unwrap().parse::<usize>().unwrap());
            let item = |(position, leaf): (usize, &String)| {
                let start = format!(r#"{{"position":{position},"content":"#);
                let content =
                    self.shown.content.iter().find_map(|line| line.strip_prefix(&start)?.strip_suffix('}'));
                json!({ "position": position, "leaf": leaf, "content": content })
            };
            let items = Vec::from_iter(
                self.shown.events.iter().enumerate().skip(after.map_or(0, |it| it + 1)).map(item),
            );
            call.answer(200, &json!({ "items": items, "next": null }).to_string());
        } else if path == "/v1/witnessed" {
            call.answer(200, &json!({ "checkpoint": self.cosigned.0 }).to_string());
        } else if let Some(ending) = ["/claim", "limit=100"].into_iter().find(|ending| path.ends_with(ending))
        {
            let earlier =
                self.replays.iter().find(|(known, _)| *known == ending).filter(|_| self.is_replaying);
            let answer = earlier.map_or_else(|| call.forward(&self.server), |(_, answer)| answer.clone());
            call.write(&answer);
            self.replays.push((ending, answer));
        } else {
            call.pass_on(&self.server);
        }
    }
}

/// Asks the witness to cosign a log. That calls back, so the thief is not held meanwhile.
fn show_to_the_witness(thief: &Mutex<Thief>, log: Export) {
    let (url, body) = {
        let mut thief = thief.lock().unwrap();
        thief.shown = log.clone();
        (thief.witness.clone(), log.add_checkpoint(thief.cosigned.1))
    };
    if let (200, _, line) = http(&url, "POST /add-checkpoint", "", &body) {
        thief.lock().unwrap().cosigned = (log.checkpoint + &line, log.events.len());
    }
}

/// The proof of the last claim, under the forged log's checkpoint and the best cosignature that the thief has.
fn prove_the_claim(thief: &Mutex<Thief>) -> Value {
    let (truth, forged, is_two_faced) = {
        let thief = thief.lock().unwrap();
        if thief.is_replaying {
            return thief.last_proof.clone();
        }
        let truth = thief.true_log();
        (truth.clone().signed_again(), truth.altered(&thief.forge).signed_again(), thief.is_two_faced)
    };
    show_to_the_witness(thief, if is_two_faced { truth } else { forged.clone() });
    let mut thief = thief.lock().unwrap();
    let note = format!("{}{}\n", forged.checkpoint, thief.cosigned.0.lines().last().unwrap());
    let claim = forged.events.iter().rposition(|leaf| leaf.contains(r#""type":"claimed""#)).unwrap();
    thief.last_proof =
        json!({ "checkpoint": note, "leaf": forged.events[claim], "proof": forged.proof(claim, &note) });
    thief.last_proof.clone()
}

struct Heist {
    firm: Firm,
    thief: Arc<Mutex<Thief>>,
    front: Mock,
    server: Served,
    witness: Witness,
    provider: Mock,
}

impl Heist {
    /// The witness has cosigned a log in which ben signed for 250.00, which cho then turned down.
    async fn begin() -> Self {
        let firm = Firm::open().await;
        firm.office.cho.reject(&firm.approved("250").await).await.unwrap();
        let (server, shown) = (Served::office(&firm.office), Export::of(&firm.office).await);
        let thief = Arc::new(Mutex::new(Thief {
            server: server.url.clone(),
            token: firm.office.token("eva").into(),
            witness: String::new(),
            shown: shown.clone(),
            forge: Box::new(|_| {}),
            cosigned: (String::new(), 0),
            is_two_faced: false,
            replays: Vec::new(),
            is_replaying: false,
            last_proof: Value::Null,
        }));
        let behind = thief.clone();
        let front = Mock::new(move |call| {
            match call.path.starts_with("/v1/witnessed?") {
                true => call.answer(200, &prove_the_claim(&behind).to_string()),
                false => behind.lock().unwrap().answer(call),
            }
            None
        });
        let witness = Witness::auditing(&firm, &front.url).await;
        thief.lock().unwrap().witness = witness.url.clone();
        show_to_the_witness(&thief, shown);
        assert_eq!(witness.status()["size"], 4);
        Self { firm, thief, front, server, witness, provider: Mock::answering(200) }
    }

    fn execute(&self, lease: &str) -> Ran {
        let payer =
            self.server.shell(self.firm.office.token("payer")).with("COUNTERSIGN_URL", &self.front.url);
        payer.write("policy", self.witness.policy());
        let options = ["--once", "--witnesses", "policy", "--timeout", "30s", "--lease", lease];
        payer.run(&[&["execute", "--to", &self.provider.url][..], &options].concat())
    }

    /// Nobody is paid, the witness cosigns no forged log, and `verify` fails. Returns what that finds with signers alone.
    fn fails(&self, forge: impl Fn(&mut Export) + Send + 'static) -> countersign::Verification {
        self.thief.lock().unwrap().forge = Box::new(forge);
        let ran = self.execute("31s").exits(1);

        assert!(ran.stderr.contains("the witnesses that you trust have not cosigned"), "{}", ran.stderr);
        assert_eq!(self.provider.keys(), [] as [&str; 0]);
        let thief = self.thief.lock().unwrap();
        assert_eq!(self.witness.status()["size"] == 4, !thief.is_two_faced);
        let mut forged = thief.true_log();
        forged.events.truncate(thief.shown.events.len());
        forged.content.retain(|line| {
            serde_json::from_str::<Value>(line).unwrap()["position"].as_u64()
                < Some(forged.events.len() as u64)
        });
        let mut forged = if thief.is_two_faced { forged.altered(&thief.forge) } else { thief.shown.clone() };
        forged.checkpoint = thief.last_proof["checkpoint"].as_str().unwrap().into();
        let (signers, policy) =
            (self.firm.keys.signers().parse().unwrap(), self.witness.policy().parse().unwrap());
        let verifier = || Verifier::new(&forged.verifier_key).signers(&signers);
        assert!(!verifier().witnesses(&policy).verify(forged.write()).ok);
        verifier().verify(forged.write())
    }

    /// The same, and both `verify` and the witness name the event.
    #[track_caller]
    fn is_caught(&self, position: usize, problem: &str, forge: impl Fn(&mut Export) + Send + 'static) {
        assert_finds(&self.fails(forge), Some(position), problem);
        assert_eq!(self.witness.status()["alarm"]["position"], position);
        assert!(self.witness.process.read("stderr").contains(problem));
    }
}

/// As it stands in a vote's leaf.
fn signature(export: &Export, position: usize) -> String {
    let start = export.events[position].find(r#","signature":{"#).unwrap();
    export.events[position][start..].split_inclusive('}').next().unwrap().into()
}

fn swap_signature(export: &mut Export, position: usize, new: &str) {
    export.replace(position, &signature(export, position), new);
}

#[tokio::test]
async fn with_nothing_forged_the_payment_is_made_and_its_claim_shown_twice_pays_nothing_more() {
    let heist = Heist::begin().await;
    let paid = heist.firm.approved("9000").await;
    heist.execute("10m").exits(0);
    assert_eq!(heist.provider.keys(), [paid.id.to_string()]);

    heist.thief.lock().unwrap().is_replaying = true;
    let ran = heist.execute("10m").exits(1);

    assert!(ran.stderr.contains("does not have this claim"), "{}", ran.stderr);
    assert_eq!(heist.provider.keys().len(), 1);
}

#[tokio::test]
async fn a_second_claim_in_the_log() {
    let heist = Heist::begin().await;
    heist.firm.approved("9000").await;

    heist.is_caught(7, "already executing", |export| {
        export.events.push(export.events[6].clone());
        for (from, to) in [
            (r#""position":6"#, r#""position":7"#),
            (r#""version":3"#, r#""version":4"#),
            (r#""stated":2"#, r#""stated":3"#),
        ] {
            export.replace(7, from, to);
        }
    });
}

#[tokio::test]
async fn a_vote_that_nobody_signed() {
    let heist = Heist::begin().await;
    heist.firm.approved("9000").await;

    heist.is_caught(5, "signature_required", |export| swap_signature(export, 5, ""));
}

#[tokio::test]
async fn a_signature_moved_from_another_request() {
    let heist = Heist::begin().await;
    heist.firm.approved("250").await;

    heist.is_caught(5, "bad_signature", |export| swap_signature(export, 5, &signature(export, 2)));
}

#[tokio::test]
async fn a_signature_moved_from_another_ledger() {
    let heist = Heist::begin().await;
    let other = Office::under(&heist.firm.keys.controls()).await;
    heist.firm.sign(&other.ben, "ben", &other.ana.submit(payment("9000")).await.unwrap()).await;
    let moved = signature(&Export::of(&other).await, 2);
    heist.firm.approved("9000").await;

    heist.is_caught(5, "bad_signature", move |export| swap_signature(export, 5, &moved));
}

#[tokio::test]
async fn a_signature_kept_while_the_amount_and_the_digest_are_changed() {
    let heist = Heist::begin().await;
    let request = heist.firm.approved("900").await;

    heist.is_caught(5, "bad_signature", move |export| {
        export.replace(4, "900.00 GBP", "9000.00 GBP");
        let leaf: Value = serde_json::from_str(&export.events[4]).unwrap();
        let terms =
            export.events[4].split_once(r#""terms":"#).unwrap().1.split_once(r#","digest""#).unwrap().0;
        let (origin, id) =
            (export.checkpoint.lines().next().unwrap(), request.id.to_string().replace('-', ""));
        let [id, content] = [&id, leaf["content"].as_str().unwrap()].map(|text| hex::decode(text).unwrap());
        let parts: [&[u8]; 5] = [origin.as_bytes(), &id, &4_u64.to_be_bytes(), terms.as_bytes(), &content];
        let digest =
            Sha256::digest(parts.map(|part| [&(part.len() as u64).to_be_bytes(), part].concat()).concat());
        (4..=6)
            .for_each(|position| export.replace(position, &request.digest.to_string(), &hex::encode(digest)));
    });
}

#[tokio::test]
async fn a_signature_used_again_after_an_amendment() {
    let heist = Heist::begin().await;
    let Firm { office, .. } = &heist.firm;
    let raised = Amendment::new().amount(Money::parse("9000", "GBP").unwrap());
    let amended = office.ana.amend(&heist.firm.approved("900").await, raised).await.unwrap();
    heist.firm.sign(&office.ben, "ben", &amended).await;

    heist.is_caught(7, "bad_signature", |export| swap_signature(export, 7, &signature(export, 5)));
}

async fn approved_by_the_thief(firm: &Firm) {
    firm.sign(&firm.office.ben, "thief", &firm.office.ana.submit(payment("9000")).await.unwrap()).await;
}

fn with_the_thiefs_key(keys: &Keyring) -> String {
    keys.give(&keys.controls(), "ben", "thief")
}

#[tokio::test]
async fn a_key_slipped_into_the_controls() {
    let heist = Heist::begin().await;
    heist.firm.change_controls(&with_the_thiefs_key(&heist.firm.keys)).await;
    approved_by_the_thief(&heist.firm).await;

    heist.is_caught(5, "signature_required", |export| swap_signature(export, 5, ""));
}

#[tokio::test]
async fn a_key_slipped_in_by_a_recovery() {
    let heist = Heist::begin().await;
    let Firm { office, keys } = &heist.firm;
    let theirs = [(name("ben"), keys.public("thief").parse().unwrap())].into();
    office.ledger.recover_with_keys(&office.keys, &[name("ben")], theirs, "lost").await.unwrap();
    approved_by_the_thief(&heist.firm).await;

    heist.is_caught(4, "the chain of signatures breaks here", |_| {});
}

#[tokio::test]
async fn an_allow_rule_slipped_in() {
    let heist = Heist::begin().await;
    let allowing = "[[rules]]\nname = 'mine'\naction = 'spend_money'\ncurrency = 'GBP'\nbelow = '10000'\nrequester = 'cfo'\ndecision = 'allow'\n[[rules]]";
    heist.firm.change_controls(&edited(&heist.firm.keys.controls(), "[[rules]]", allowing)).await;
    heist.firm.office.dev.submit(payment("9000")).await.unwrap();

    heist.is_caught(5, "signature_required", |export| swap_signature(export, 5, ""));
}

/// Ben is said to have turned the first payment down. That obeys the rules, so only a witness can tell.
fn rewrite_the_past(export: &mut Export) {
    export.replace(3, r#""actor":"cho""#, r#""actor":"ben""#);
}

#[tokio::test]
async fn a_rewritten_past() {
    let heist = Heist::begin().await;
    heist.firm.approved("9000").await;

    assert!(heist.fails(rewrite_the_past).ok);
}

#[tokio::test]
async fn one_log_for_the_witness_and_another_for_everyone_else() {
    let heist = Heist::begin().await;
    heist.firm.approved("9000").await;
    heist.thief.lock().unwrap().is_two_faced = true;

    assert!(heist.fails(rewrite_the_past).ok);
}

#[tokio::test]
async fn a_ledger_that_was_made_up_from_its_first_event_fails_the_auditors_signers() {
    let keys = Keyring::new();
    let signers = keys.signers();
    let with_its_own_key = Firm { office: Office::under(&with_the_thiefs_key(&keys)).await, keys };
    approved_by_the_thief(&with_its_own_key).await;
    assert_finds(&with_its_own_key.verify(&signers).await, Some(2), "not among your signers");

    let with_none = Firm { office: Office::open().await, keys: with_its_own_key.keys };
    assert_finds(&with_none.verify(&signers).await, None, "never ask for a signature");
}

/// Changes the first `from` after `start`, in the last text of the log.
#[track_caller]
fn assert_is_not_shown_truly(export: Export, start: &str, from: &str, to: &str) {
    let position = export.events.len() - 1;
    let forged = export.altered(|export| {
        let old = export.content.pop().unwrap();
        let (head, tail) = old.split_at(old.find(start).unwrap());
        let new = format!("{head}{}", tail.replacen(from, to, 1));
        let commitment =
            |line: &str| hex::encode(Sha256::digest(&line[line.find(r#"{"salt""#).unwrap()..line.len() - 1]));
        export.replace(position, &commitment(&old), &commitment(&new));
        export.content.push(new);
    });

    assert_eq!(export.verify().findings, []);
    assert_finds(
        &forged.signed_again().verify(),
        Some(position),
        "what it shows its approvers is not what it does",
    );
}

#[tokio::test]
async fn a_proposal_that_hides_from_its_approver_what_it_changes_is_found() {
    let firm = Firm::open().await;
    let Firm { office, keys } = &firm;
    office.ben.propose(Proposal::controls(with_the_thiefs_key(keys))).await.unwrap();
    assert_is_not_shown_truly(Export::of(office).await, r#""diff":"#, &keys.public("thief"), "");

    let [theirs, mine] = ["20-00-00 11111111", "20-00-00 99999999"];
    let register = async |account| {
        office.ana.propose(Proposal::payee(PayeeChange::new("ACME").accounts([account]))).await.unwrap()
    };
    firm.sign(&office.cho, "cho", &register(theirs).await).await;
    register(mine).await;
    assert_is_not_shown_truly(Export::of(office).await, r#""was":"#, theirs, mine);
}
