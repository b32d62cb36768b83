//! A holder of the signing key rewrites the log and signs it again. The rules still give them away.

use countersign::{Act, Claim, Money, PayeeChange, Position, Submission};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::export::{Export, assert_finds};
use crate::{
    office::{Office, controls, payment},
    replay::history::History,
    seeds::seeds,
    story::{edited, name, span},
};

/// The forgery is otherwise flawless, so this is its one finding.
#[track_caller]
fn assert_caught(export: &Export, position: usize, problem: &str, forge: impl FnOnce(&mut Export)) {
    assert_eq!(export.clone().signed_again(), *export);
    let report = export.altered(forge).signed_again().verify();
    assert_finds(&report, Some(position), problem);
    assert_eq!(
        Vec::from_iter(report.findings.iter().map(|found| found.position)),
        [Some(Position(position as u64))]
    );
}

/// Makes the event at `position` follow on from the one before it, in the log and in their stream.
fn renumber(export: &mut Export, position: usize) {
    let read = |position: usize| serde_json::from_str::<Value>(&export.events[position]).unwrap();
    let (seen, old) = (read(position - 1)["version"].as_u64().unwrap(), read(position));
    for (field, from, to) in [
        ("position", &old["position"], position as u64),
        ("version", &old["version"], seen + 1),
        ("stated", &old["expected"]["stated"], seen),
    ] {
        export.replace(position, &format!(r#""{field}":{from}"#), &format!(r#""{field}":{to}"#));
    }
}

#[tokio::test]
async fn a_self_approval_is_found() {
    let office = Office::open().await;
    office.cho.approve(&office.ben.submit(payment("250")).await.unwrap()).await.unwrap();

    assert_caught(&Export::of(&office).await, 2, "self_approval", |export| {
        export.replace(2, r#""actor":"cho""#, r#""actor":"ben""#);
    });
}

#[tokio::test]
async fn a_missing_vote_is_found() {
    let office = Office::under(&controls().replace("ordered    = true", "")).await;
    let mut request = office.ana.submit(payment("90000")).await.unwrap();
    for voter in [&office.ben, &office.cho, &office.dev] {
        request = voter.approve(&request).await.unwrap();
    }

    let problem = r#"leaves the request pending (rule "large payment": approval by manager (2) and cfo)"#;
    assert_caught(&Export::of(&office).await, 3, problem, |export| {
        export.events.remove(3);
        renumber(export, 3);
    });
}

#[tokio::test]
async fn a_second_claim_is_found() {
    let office = Office::open().await;
    let claimed = office.payer.claim(&office.approved("250").await, Claim::new()).await.unwrap();

    assert_caught(&Export::of(&office).await, 4, "already executing", |export| {
        export.events.push(export.events[3].clone());
        export.replace(4, &claimed.attempt.unwrap().id.to_string(), &uuid::Uuid::max().to_string());
        renumber(export, 4);
    });
}

#[tokio::test]
async fn an_approval_after_the_deadline_is_found() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let deadline = clock.now() + "1h".parse().unwrap();
    office.ben.approve(&office.ana.submit(payment("250").expires_at(deadline)).await.unwrap()).await.unwrap();

    assert_caught(&Export::of(&office).await, 2, "the request is expired", |export| {
        export.replace(2, &clock.now().to_string(), &deadline.to_string());
    });
}

#[tokio::test]
async fn an_amount_that_was_raised_after_its_approval_is_found() {
    let office = Office::open().await;
    office.approved("250").await;

    assert_caught(&Export::of(&office).await, 1, "other events", |export| {
        export.replace(1, "250.00 GBP", "950.00 GBP");
    });
}

#[tokio::test]
async fn a_leaf_that_lies_about_the_patterns_that_its_call_matched_is_found() {
    let rules = "[[rules]]\nname = 'no rm'\naction = 'run_command'\ncommands = ['rm']\ndecision = 'deny'\n\
                 [[rules]]\nname = 'looks'\naction = 'run_command'\ncommands = ['ls']\ndecision = 'allow'\n[[rules]]";
    let office = Office::under(&edited(&controls(), "[[rules]]", rules)).await;
    let payload = crate::office::json(r#"{"command":"ls; rm x"}"#);
    office.bot.submit(Submission::new("run_command").payload(payload)).await.unwrap();
    let export = Export::of(&office).await;

    for (truth, lie) in [
        (r#""touched_by":["rm"]"#, r#""covered_by":["ls"],"touched_by":["zz"]"#),
        (r#","touched_by":["rm"]"#, ""),
        (r#""call":{"controls":1"#, r#""call":{"controls":0"#),
    ] {
        let report = export.altered(|export| export.replace(1, truth, lie)).signed_again().verify();
        assert_finds(&report, Some(1), "the patterns that it says its call matched");
    }
}

#[tokio::test]
async fn a_command_that_was_swapped_under_a_consistent_leaf_is_found() {
    let rules =
        "[[rules]]\nname = 'looks'\naction = 'run_command'\ncommands = ['ls']\ndecision = 'allow'\n[[rules]]";
    let office = Office::under(&edited(&controls(), "[[rules]]", rules)).await;
    let payload = crate::office::json(r#"{"command":"ls src"}"#);
    office.bot.submit(Submission::new("run_command").payload(payload)).await.unwrap();

    let forged = Export::of(&office).await.altered(|export| {
        let [old, new] = ["ls src", "rm src"].map(|command| export.content[1].replace("ls src", command));
        let commitment = |line: &str| {
            hex::encode(Sha256::digest(&line[r#"{"position":1,"content":"#.len()..line.len() - 1]))
        };
        export.replace(1, &commitment(&old), &commitment(&new));
        export.content[1] = new;
    });

    assert_finds(&forged.signed_again().verify(), Some(1), "the patterns that it says its call matched");
}

#[tokio::test]
async fn a_rewrite_that_obeys_the_rules_is_found_only_by_an_earlier_checkpoint() {
    let office = Office::open().await;
    office.approved("250").await;
    let export = Export::of(&office).await;

    let forged =
        export.altered(|export| export.replace(2, r#""actor":"ben""#, r#""actor":"cho""#)).signed_again();

    assert!(forged.verify().ok);
    let report = countersign::verify(forged.write(), &export.verifier_key, Some(&export.checkpoint));
    assert_finds(&report, None, "does not start with the 3 events of the earlier checkpoint");
}

#[tokio::test]
async fn an_earlier_checkpoint_with_other_line_endings_is_no_rewrite() {
    let export = Export::of(&Office::open().await).await;
    let crlf = export.checkpoint.replace('\n', "\r\n");

    for kept in [crlf.as_str(), crlf.trim_end_matches('\n'), export.checkpoint.trim_end()] {
        assert_eq!(countersign::verify(export.write(), &export.verifier_key, Some(kept)).findings, []);
    }
}

#[tokio::test]
async fn a_text_that_is_not_what_its_pseudonym_stands_for_is_found() {
    let office = Office::open().await;
    office.bot.submit(Submission::new("run_command").session("one").pattern_keys(["ls"])).await.unwrap();
    office.ana.submit(payment("250")).await.unwrap();
    let export = Export::of(&office).await;
    let commitment =
        |line: &str| hex::encode(Sha256::digest(&line[line.rfind("{\"salt").unwrap()..line.len() - 1]));

    for (position, from, to, problem) in [
        (1, r#"["ls"]"#, r#"["rm"]"#, "its pattern is not the one"),
        (1, r#"["ls"]"#, r#"["ls","rm"]"#, "how many pattern keys"),
        (2, "ACME", "Quince", "its payee is not the one"),
    ] {
        let forged = export.altered(|export| {
            let (old, new) = (export.content[position].clone(), export.content[position].replace(from, to));
            export.replace(position, &commitment(&old), &commitment(&new));
            export.content[position] = new;
        });
        assert_finds(&forged.signed_again().verify(), Some(position), problem);
    }
}

#[tokio::test]
async fn controls_that_are_not_what_their_text_says_are_found() {
    let office = Office::open().await;
    office.change_controls(&controls().replace("50000", "20000")).await;
    let export = Export::of(&office).await;
    assert_eq!(export.verify().findings, []);

    for position in [0, 1] {
        let forged = export.altered(|export| export.replace(position, r#""solo":false"#, r#""solo":true"#));
        assert_finds(&forged.signed_again().verify(), Some(position), "not those that their text says");
    }
}

#[tokio::test]
async fn a_commitment_to_null_is_found() {
    let office = Office::open().await;
    office.ana.submit(payment("250")).await.unwrap();
    let export = Export::of(&office).await;
    let leaf: Value = serde_json::from_str(&export.events[1]).unwrap();

    let forged = export.altered(|export| {
        export.replace(1, leaf["content"].as_str().unwrap(), &hex::encode(Sha256::digest("null")));
        export.content[1] = r#"{"position":1,"content":null}"#.into();
    });

    assert_finds(&forged.signed_again().verify(), Some(1), "its content is malformed");
}

#[tokio::test]
async fn a_payee_under_a_second_pseudonym_is_found() {
    let mut exports = Vec::new();
    for office in [Office::open().await, Office::open().await] {
        office.ana.submit(payment("250")).await.unwrap();
        office.ana.submit(payment("250")).await.unwrap();
        exports.push(Export::of(&office).await);
    }

    // In another ledger the same payee has another salt, which agrees with its pseudonym there.
    let spliced = exports[0].altered(|ours| {
        (ours.events[2], ours.content[2]) = (exports[1].events[2].clone(), exports[1].content[2].clone());
    });

    assert_finds(&spliced.signed_again().verify(), Some(2), "its payee had another pseudonym before");
}

/// Ana may stand in for ben, the CFO is the fallback after a day, and euros count towards a window.
fn matrix() -> String {
    let controls = edited(&controls(), r#"["manager", "admin"]"#, r#"["manager", "admin"], deputy = "ana""#);
    let rule = r#"window = "30d"
        approvals = [{ role = ["manager", "budget:{centre}"] }]
        fallback = { role = "cfo", after = "1d" }"#;
    edited(&controls, r#"approvals = [{ role = "manager" }]"#, rule) + "[rates.GBP]\nEUR = '0.87'"
}

#[tokio::test]
async fn a_vote_by_a_deputy_out_of_date_or_by_an_early_fallback_is_found() {
    let (office, clock) = Office::on_a_clock(&matrix()).await;
    let (start, until) = (clock.now(), clock.now() + span("1h"));
    office.ben.act(Act::delegate(name("ben"), start, until)).await.unwrap();
    let ask = async || office.payer.submit(payment("250").label("centre", "it")).await.unwrap();
    let (late, covered) = (ask().await, ask().await);
    office.ana.approve(&covered).await.unwrap();
    let by_the_deputy = Export::of(&office).await;
    clock.advance(span("1d"));
    office.dev.approve(&late).await.unwrap();

    assert_caught(&by_the_deputy, 4, "not_found", |export| {
        export.replace(4, &start.to_string(), &until.to_string())
    });
    assert_caught(&by_the_deputy, 4, "other events", |export| export.replace(4, r#","for":"ben""#, ""));
    assert_caught(&Export::of(&office).await, 5, "you are its fallback", |export| {
        export.replace(5, &clock.now().to_string(), &(clock.now() - span("1s")).to_string());
    });
}

#[tokio::test]
async fn a_dropped_flag_another_seat_or_a_total_without_its_rate_is_found() {
    let office = Office::under(&matrix()).await;
    let invoice = |amount| payment("1").amount(amount).label("centre", "it").reference("INV-7");
    office.ana.submit(invoice(Money::parse("100", "EUR").unwrap())).await.unwrap();
    office.ana.submit(invoice(Money::parse("250", "GBP").unwrap()).payee("Acme Limited")).await.unwrap();
    let export = Export::of(&office).await;
    let warnings =
        export.events[2].split_inclusive(']').find(|part| part.starts_with(r#","warnings""#)).unwrap();

    for (from, to) in [
        (r#""new_payee","#, ""),
        (warnings, ""),
        ("budget:it", "budget:hr"),
        (r#""total":"337""#, r#""total":"250""#),
    ] {
        assert_caught(&export, 2, "other events", |export| export.replace(2, from, to));
    }
}

#[tokio::test]
async fn a_payment_to_a_blocked_payee_is_found() {
    let office = Office::open().await;
    let approved = office.approved("250").await;
    office.block("Acme Limited").await;
    let blocked = Export::of(&office).await;
    office.ana.submit(payment("250")).await.unwrap();

    assert_caught(&Export::of(&office).await, 5, "leaves the request rejected", |export| {
        export.replace(5, r#""state":"rejected""#, r#""state":"approved""#);
    });
    let block: Value = serde_json::from_str(&blocked.events[4]).unwrap();
    let claim = format!(
        r#"{{"format":2,"rules":2,"position":5,"stream":"request:{id}","version":3,"at":{at},"actor":"payer",{}}}"#,
        format_args!(
            r#""expected":{{"stated":2}},"type":"claimed","data":{{"attempt":"{}","digest":null,"lease":null}},"state":"executing""#,
            approved.id
        ),
        id = approved.id,
        at = block["at"],
    );
    assert_caught(&blocked, 5, "the request is rejected", |export| export.events.push(claim));
}

#[tokio::test]
async fn an_event_that_claims_the_first_rules_to_escape_the_second_is_found() {
    let office = Office::under(&matrix()).await;
    office.ana.submit(Submission::new("anything")).await.unwrap();
    let export = Export::of(&office).await;

    for position in [0, 1] {
        let forged =
            export.altered(|it| it.replace(position, r#""format":2,"rules":2"#, r#""format":1,"rules":1"#));
        assert_finds(&forged.signed_again().verify(), Some(position), "claims earlier rules");
    }
}

#[tokio::test]
async fn what_the_rules_were_told_of_a_text_is_checked_against_that_text() {
    let office = Office::open().await;
    office.ana.submit(payment("250").account("DE89370400440532013001")).await.unwrap();
    office.register(PayeeChange::new("Bolt").accounts(["1111"])).await;
    let export = Export::of(&office).await;
    let leaf = |position: usize| {
        serde_json::from_str::<Value>(&export.events[position]).unwrap()["data"]["terms"].take()
    };
    let (alike, account) =
        (leaf(1)["alike"].take(), leaf(2)["proposal"]["payee"]["accounts"][0]["exact"].take());

    for (position, from, to) in [
        (1, format!(r#","alike":{alike}"#), String::new()),
        (1, r#","invalid_account":true"#.into(), String::new()),
        (2, account.to_string(), leaf(1)["account"].to_string()),
    ] {
        let forged = export.altered(|export| export.replace(position, &from, &to));
        assert_finds(&forged.signed_again().verify(), Some(position), "is not what that text says");
    }
}

/// Edits that break the controls wherever they apply: in an event of this type, this text becomes that.
const BREACHES: [(&str, &str, &str); 16] = [
    ("voted", r#""actor":"ana""#, r#""actor":"bot""#),
    ("voted", r#""actor":"cho""#, r#""actor":"eva""#),
    ("voted", r#""actor":"ben""#, r#""actor":"ana""#),
    ("voted", r#""state":"pending""#, r#""state":"approved""#),
    ("submitted", r#""state":"pending""#, r#""state":"approved""#),
    ("submitted", r#""seats":["manager","manager","cfo"]"#, r#""seats":["manager"]"#),
    ("submitted", r#""amount":""#, r#""amount":"1"#),
    ("submitted", r#""total":""#, r#""total":"1"#),
    ("submitted", r#""grants":["#, r#""grants":[1"#),
    ("submitted", r#""kind":"duplicate""#, r#""kind":"amount_changed""#),
    ("amended", r#""state":"pending""#, r#""state":"approved""#),
    ("claimed", r#""actor":"payer""#, r#""actor":"ben""#),
    ("completed", r#""actor":"payer""#, r#""actor":"bot""#),
    ("failed", r#""state":"reconciliation_required""#, r#""state":"retryable""#),
    ("granted", r#""actor":"ana""#, r#""actor":"bot""#),
    ("suspended", r#""actor":"ben""#, r#""actor":"dev""#),
];

#[tokio::test]
async fn a_random_breach_of_the_controls_is_found_at_its_position_whether_signed_again_or_not() {
    for seed in seeds(0..1) {
        let (export, rng) =
            (Export::of(&History::random(seed, true).await.office).await, &mut StdRng::seed_from_u64(seed));
        let mut tried = 0;
        for (kind, from, to) in BREACHES {
            let applies =
                |line: &String| line.contains(&format!(r#""type":"{kind}""#)) && line.contains(from);
            let places =
                Vec::from_iter((0..export.events.len()).filter(|place| applies(&export.events[*place])));
            for &position in places.sample(rng, 2) {
                let forged = export.altered(|export| export.replace(position, from, to));

                assert_finds(&forged.verify(), None, "not those that the checkpoint signs");
                let report = forged.signed_again().verify();
                assert_finds(&report, Some(position), "run again");
                assert_eq!(report.findings[0].position, Some(Position(position as u64)), "{from} to {to}");
                tried += 1;
            }
        }
        assert!(tried >= BREACHES.len());
    }
}
