//! Sums up the refusals of many commands, a line for each reason.

use std::collections::BTreeMap;

use super::text;
use crate::domain::RequestId;

/// How many requests are named for one reason.
const NAMED: usize = 3;

/// A line for each reason, such as `Refused 508 requests: REASON (ID, ID, ID and 505 more)`.
pub fn by_reason(verb: &str, refusals: impl IntoIterator<Item = (RequestId, String)>) -> Vec<String> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (id, reason) in refusals {
        groups.entry(reason).or_default().push(id);
    }
    let line = |(reason, ids): (String, Vec<RequestId>)| {
        let (named, rest) = ids.split_at(ids.len().min(NAMED));
        let more =
            if rest.is_empty() { String::new() } else { format!(" and {} more", text::number(rest.len())) };
        format!("{verb} {}: {reason} ({}{more})", text::count(ids.len(), "request"), text::list(named))
    };
    groups.into_iter().map(line).collect()
}
