//! Finds claims and downloads that could make one approval take effect twice.

use std::collections::{HashMap, HashSet};

use super::Found;
use crate::audit::replay::AppliedEvent;
use crate::domain::{Change, Money, Pseudonym, ReleaseId, Request, RequestId, State};

#[derive(Default)]
pub struct SecondReleases {
    /// The requests that have not ended, and have had an attempt whose outcome was unknown.
    were_unknown: HashSet<RequestId>,
    /// The payments that went into a file and failed on somebody's word, with no credit to show for it.
    failed: HashMap<Likeness, (RequestId, ReleaseId)>,
    /// The releases whose files have not been given out yet.
    not_given_out: HashSet<ReleaseId>,
}

/// A payee or else an account, a reference and an amount.
type Likeness = (Option<Pseudonym>, Option<Pseudonym>, Option<Money>);

fn likeness(Request { terms, .. }: &Request) -> Likeness {
    (terms.payee_key().or(terms.account_key()), terms.reference_key(), terms.amount)
}

impl SecondReleases {
    pub fn take(&mut self, AppliedEvent { event, after, .. }: &AppliedEvent) -> Option<Found> {
        match &event.change {
            Change::Released(release) if release.without_file => _ = self.not_given_out.insert(release.id),
            Change::Downloaded { release } if !self.not_given_out.remove(release) => {
                return Some((
                    "downloaded_again",
                    format!("the file of release {release} was given out again"),
                ));
            }
            _ => {}
        }
        let request = after.as_deref()?;
        let (latest, earlier) = request.attempts.split_last()?;
        if request.state == State::ReconciliationRequired {
            self.were_unknown.insert(request.id);
        } else if request.state.has_ended() {
            self.were_unknown.remove(&request.id);
        }
        if let Some(release) = latest.release.filter(|_| request.state == State::Failed) {
            match latest.returned.as_ref().and_then(|returned| returned.entry) {
                Some(_) => self.failed.remove(&likeness(request)),
                None => self.failed.insert(likeness(request), (request.id, release)),
            };
        }
        if !matches!(event.change, Change::Claimed { .. }) {
            return None;
        }
        if let Some((other, release)) = self.failed.remove(&likeness(request)) {
            let detail = format!(
                "it repeats request {other}, which went into release {release} and was said to have failed"
            );
            return Some(("released_again", detail));
        }
        let before = match earlier.iter().rev().find_map(|attempt| attempt.release) {
            Some(release) => format!("went into release {release}"),
            None if earlier.iter().any(|attempt| attempt.lease_ends_at.is_none()) => "had no lease".into(),
            None if earlier.iter().any(|attempt| attempt.returned.is_some()) => "was returned".into(),
            None if self.were_unknown.contains(&request.id) => "had an unknown outcome".into(),
            None => return None,
        };
        let file = latest.release.map(|release| format!(", in release {release},")).unwrap_or_default();
        let number = request.attempts.len();
        Some(("released_again", format!("attempt {number}{file} follows one that {before}")))
    }
}
