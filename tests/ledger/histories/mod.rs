//! Real approval histories, replayed on their own timestamps. `README.md` gives the mapping.

mod replay;
mod xes;

use std::{collections::BTreeMap, env, fs, thread};

use countersign::State;
use serde_json::{Value, json};

use self::{
    replay::{Replayed, replay},
    xes::{Activity, Case},
};

/// Nearly every event has a time, and so a commit, of its own. Cases do not bear on each other, so they are
/// dealt out to several ledgers, which wait for the disk side by side.
const LEDGERS: usize = 3;

/// Reads a log, and holds the reading to the figures that come with it.
fn read(file: &str) -> Vec<Case> {
    let folder = env::var("COUNTERSIGN_TEST_DATA").unwrap() + "/histories";
    let expected: Value =
        serde_json::from_slice(&fs::read(format!("{folder}/expected.json")).unwrap()).unwrap();
    let expected = &expected["files"][file];
    let cases = xes::read(&format!("{folder}/{file}"), expected["amount_attribute"].as_str().unwrap());
    let count = |fits: fn(&Case) -> bool| cases.iter().filter(|case| fits(case)).count();
    for (figure, found) in [
        ("cases", cases.len()),
        ("events", cases.iter().map(|case| case.events.len()).sum()),
        ("cases_with_zero_amount", count(|case| case.amount.is_none())),
        ("cases_paid", count(|case| case.ending() == Some(State::Done))),
        ("cases_paid_without_earlier_final_approval", count(Case::is_paid_without_final_approval)),
        (
            "cases_submitted_more_than_once",
            count(|case| case.activities().filter(|activity| **activity == Activity::Submitted).count() > 1),
        ),
    ] {
        assert_eq!(expected[figure], found, "{figure}");
    }
    cases
}

fn replay_side_by_side(cases: &[Case]) -> Vec<Replayed<'_>> {
    thread::scope(|scope| {
        let share = |first| {
            let cases = cases.iter().skip(first).step_by(LEDGERS).collect();
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            scope.spawn(move || runtime.block_on(replay(cases)))
        };
        let threads = Vec::from_iter((0..LEDGERS).map(share));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// How many cases ended in each state, all of them as their log says, and what stopped each of the others.
fn outcome(file: &str) -> Value {
    let cases = read(file);
    let (mut ended, mut stopped) = (BTreeMap::<_, u32>::new(), BTreeMap::new());
    for Replayed { case, request, stopped: refusal, .. } in replay_side_by_side(&cases) {
        let state = request.map(|request| request.state);
        let word = state.map_or("draft", State::as_str);
        if let Some((activity, code)) = refusal {
            stopped.insert(case.id.clone(), format!("{activity:?} while {word}: {code}"));
        } else {
            assert_eq!(state, case.ending(), "{}", case.id);
            assert!(!case.is_paid_without_final_approval(), "{}", case.id);
            *ended.entry(word).or_default() += 1;
        }
    }
    json!({ "ended": ended, "stopped": stopped })
}

const REJECTED_TOO_LATE: &str = r#"Rejected("missing") while executing: invalid_transition"#;

#[test]
#[ignore = "needs the public data set"]
fn each_domestic_declaration_ends_as_its_log_says_or_is_refused() {
    let expected = json!({
        "ended": { "done": 10_042, "rejected": 318, "withdrawn": 1, "draft": 134 },
        "stopped": {
            "declaration 90815": "PaymentRequested while rejected: invalid_transition",
            "declaration 95149": "PaymentRequested while draft: not_found",
            "declaration 87660": REJECTED_TOO_LATE,
            "declaration 91936": REJECTED_TOO_LATE,
            "declaration 93320": REJECTED_TOO_LATE,
        },
    });
    assert_eq!(outcome("DomesticDeclarations.xes.gz"), expected);
}

#[test]
#[ignore = "needs the public data set"]
fn each_request_for_payment_ends_as_its_log_says_or_is_refused() {
    let expected = json!({
        "ended": { "done": 6_305, "rejected": 493, "approved": 12, "pending": 1, "draft": 72 },
        "stopped": {
            "request for payment 151297": r#"Approved { role: "director", is_final: true } while pending: forbidden"#,
            "request for payment 181880": "Paid while pending: invalid_transition",
            "request for payment 152465": REJECTED_TOO_LATE,
        },
    });
    assert_eq!(outcome("RequestForPayment.xes.gz"), expected);
}
