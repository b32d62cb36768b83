//! Makes the record of a comparison, in an event of bounded size.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Comparison, Item, Missing};
use crate::api::MAX_BODY_BYTES;
use crate::audit::statement_record::{List, RecordedItem, RecordedRequest, StatementRecord};
use crate::audit::text;

/// The rest of a body is left for the figures and the options.
const MAX_LISTED_BYTES: usize = MAX_BODY_BYTES / 4 * 3;

/// The lists get room in the order below: what a person must answer for comes first. What is still open is left
/// out, since it changes without the result changing.
pub fn of(comparison: &Comparison, gaps: &[String]) -> StatementRecord {
    let mut room = Room::default();
    StatementRecord {
        paid_without_approval: room.fit("paid_without_approval", &comparison.paid_without_approval, item),
        paid_twice: room.fit("paid_twice", &comparison.paid_twice, item),
        paid_another_amount: room.fit("paid_another_amount", &comparison.paid_another_amount, item),
        ambiguous: room.fit("ambiguous", &comparison.ambiguous, item),
        not_on_statement: room.fit("not_on_statement", &comparison.not_on_statement, request),
        gaps: room.fit("gaps", gaps, String::clone),
        excluded: room.fit("excluded", &comparison.excluded, item),
        remarks: room.fit("remarks", &comparison.remarks, String::clone),
        returned: room.fit("returned", &comparison.returned, item),
        matched: room.fit("matched", &comparison.matched, item),
        counts: room.counts,
        lists_are_complete: !room.has_overflowed,
        lists_sha256: hex::encode(room.hash.finalize()),
    }
}

#[derive(Default)]
struct Room {
    used: usize,
    has_overflowed: bool,
    counts: BTreeMap<&'static str, usize>,
    hash: Sha256,
}

impl Room {
    /// Counts and hashes a whole list, and returns as much of it as fits.
    fn fit<T, R: Serialize>(&mut self, name: &'static str, items: &[T], recorded: fn(&T) -> R) -> List<R> {
        self.counts.insert(name, items.len());
        self.hash.update(name);
        let mut kept = Vec::new();
        for item in items.iter().map(recorded) {
            let json = json!(item).to_string();
            self.hash.update(&json);
            if self.used + json.len() < MAX_LISTED_BYTES {
                self.used += json.len() + ",".len();
                kept.push(item);
            } else {
                self.has_overflowed = true;
            }
        }
        List(Some(kept))
    }
}

fn item(Item { line, requests, by, reason }: &Item) -> RecordedItem {
    RecordedItem {
        line: Some(line.line),
        date: line.date,
        amount: line.amount,
        currency: line.currency,
        text: requests.is_empty().then(|| line.text.clone()),
        requests: requests.clone(),
        by: by.as_ref().map(text::word),
        reason: reason.clone(),
    }
}

fn request(&Missing { id, released, amount, currency, reason, .. }: &Missing) -> RecordedRequest {
    RecordedRequest { id, released: Some(released), amount, currency, reason: reason.map(Into::into) }
}
