//! Reads the two logs of the BPI Challenge 2020, and says what each case means without asking a ledger.

use std::{fs::File, io};

use countersign::{Decimal, Money, State, Timestamp};
use flate2::read::GzDecoder;
use roxmltree::{Document, Node};
use rust_decimal::RoundingStrategy;

pub struct Case {
    pub id: String,
    /// None where the log has zero.
    pub amount: Option<Money>,
    pub events: Vec<(Timestamp, Activity)>,
}

/// A role is the log's own, in lower case.
#[derive(Debug, Clone, PartialEq)]
pub enum Activity {
    Saved,
    Submitted,
    Forwarded(String),
    Approved {
        role: String,
        is_final: bool,
    },
    Rejected(String),
    /// The employee takes note of a rejection, or takes the request back.
    RejectedByEmployee,
    PaymentRequested,
    Paid,
}

pub fn read(path: &str, amount_key: &str) -> Vec<Case> {
    let text = io::read_to_string(GzDecoder::new(File::open(path).unwrap())).unwrap();
    let document = Document::parse(&text).unwrap();
    named(document.root_element(), "trace").map(|trace| case(trace, amount_key)).collect()
}

fn case(trace: Node<'_, '_>, amount_key: &str) -> Case {
    let exact: Decimal = value(trace, amount_key).parse().unwrap();
    let cents = exact.round_dp_with_strategy(2, RoundingStrategy::MidpointAwayFromZero);
    let events = named(trace, "event").map(|event| {
        (value(event, "time:timestamp").parse().unwrap(), Activity::named(value(event, "concept:name")))
    });
    Case {
        id: value(trace, "concept:name").into(),
        amount: (!exact.is_zero()).then(|| Money::parse(&cents.to_string(), "EUR").unwrap()),
        events: events.collect(),
    }
}

fn named<'a, 'text>(node: Node<'a, 'text>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn value<'a>(node: Node<'a, '_>, key: &str) -> &'a str {
    node.children().find(|child| child.attribute("key") == Some(key)).unwrap().attribute("value").unwrap()
}

impl Activity {
    fn named(name: &str) -> Self {
        let (what, role) = name.split_once(" by ").unwrap_or((name, ""));
        let role = role.to_lowercase().replace(' ', "_");
        match what.rsplit(' ').next().unwrap() {
            "SAVED" => Self::Saved,
            "SUBMITTED" => Self::Submitted,
            "FOR_APPROVAL" => Self::Forwarded(role),
            "APPROVED" => Self::Approved { role, is_final: false },
            "FINAL_APPROVED" => Self::Approved { role, is_final: true },
            "REJECTED" if role == "employee" => Self::RejectedByEmployee,
            "REJECTED" => Self::Rejected(role),
            "Payment" => Self::PaymentRequested,
            "Handled" => Self::Paid,
            _ => panic!("the activity {name:?} has no mapping"),
        }
    }
}

impl Case {
    pub fn activities(&self) -> impl Iterator<Item = &Activity> {
        self.events.iter().map(|(_, activity)| activity)
    }

    /// The roles that had the submission at this index before them.
    pub fn reviewers(&self, submission: usize) -> impl Iterator<Item = &str> {
        let round = self.activities().skip(submission + 1).take_while(|next| **next != Activity::Submitted);
        round.filter_map(|activity| match activity {
            Activity::Forwarded(role) | Activity::Approved { role, .. } | Activity::Rejected(role) => {
                Some(role.as_str())
            }
            _ => None,
        })
    }

    /// How the log leaves it. A draft that was never submitted has no state.
    pub fn ending(&self) -> Option<State> {
        self.activities().fold(None, |state, activity| match activity {
            _ if state == Some(State::Done) => state,
            Activity::Saved | Activity::Forwarded(_) | Activity::Approved { is_final: false, .. } => state,
            Activity::Submitted => Some(State::Pending),
            Activity::Approved { is_final: true, .. } => Some(State::Approved),
            Activity::RejectedByEmployee if state != Some(State::Rejected) => Some(State::Withdrawn),
            Activity::RejectedByEmployee | Activity::Rejected(_) => Some(State::Rejected),
            Activity::PaymentRequested => Some(State::Executing),
            Activity::Paid => Some(State::Done),
        })
    }

    pub fn is_paid_without_final_approval(&self) -> bool {
        let mut before = self.activities().take_while(|activity| **activity != Activity::Paid);
        self.ending() == Some(State::Done)
            && !before.any(|activity| matches!(activity, Activity::Approved { is_final: true, .. }))
    }
}
