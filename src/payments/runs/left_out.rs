//! Tells who left a row out. Nothing records that, so it is read from their votes on the rest of the run.

use std::collections::BTreeMap;

use super::Row;
use crate::api::Request;
use crate::domain::{Name, Timestamp};

/// When each person last voted in a run, by the rule and the seat that they voted under.
#[derive(Default)]
pub struct Voters(BTreeMap<Option<String>, BTreeMap<(Name, Name), Timestamp>>);

impl Voters {
    pub fn add(&mut self, request: &Request) {
        for vote in &request.approvals {
            let voters = self.0.entry(request.rule.clone()).or_default();
            let last = voters.entry((vote.by.clone(), vote.seat.clone())).or_insert(vote.at);
            *last = vote.at.max(*last);
        }
    }

    /// Those who approved other rows while this one was there for them to approve.
    pub fn who_left_out(&self, row: &Row) -> Vec<Name> {
        let request = &row.request;
        // An amendment, or whatever made a row stand out, may have voided their vote on it.
        let there_since =
            if row.is_ordinary() && !request.amended { request.created_at } else { request.updated_at };
        let is_open =
            |seat: &Name| request.waiting_for.iter().any(|open| open.split(" or ").any(|role| *seat == role));
        let has_no_say = |name: &Name| {
            [&request.requested_by, request.clerk()].contains(&name)
                || request.subject.as_deref() == Some(name.as_str())
                || request.approvals.iter().any(|vote| vote.involves(name))
        };
        let mut names = Vec::new();
        for ((name, seat), last) in self.0.get(&request.rule).into_iter().flatten() {
            if *last >= there_since && is_open(seat) && !has_no_say(name) && !names.contains(name) {
                names.push(name.clone());
            }
        }
        names
    }
}
