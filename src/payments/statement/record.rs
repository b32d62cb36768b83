//! Puts a comparison on record, once, in an event of bounded size.

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::Figures;
use crate::{
    Recorded,
    api::MAX_BODY_BYTES,
    audit::matching::{Comparison, Terms},
    cli::Fault,
    client::Remote,
};

/// The lists in the order in which they get room. What a person must answer for comes first.
const LISTS: [&str; 10] = [
    "paid_without_approval",
    "paid_twice",
    "paid_another_amount",
    "ambiguous",
    "not_on_statement",
    "gaps",
    "excluded",
    "remarks",
    "returned",
    "matched",
];

/// The rest of a body is left for the figures and the terms.
const MAX_LISTED_BYTES: usize = MAX_BODY_BYTES / 4 * 3;

/// The figures, the terms, the length of each list, and as much of the lists as fits. Neither the file's name
/// nor what is still open is in it: they change without the result changing.
pub fn details(
    figures: &Figures<'_>,
    terms: &Terms,
    action: Option<&str>,
    comparison: &Comparison,
) -> Result<Value, Fault> {
    let (mut details, mut lists) = (object(figures)?, object(comparison)?);
    lists.extend(details.remove_entry("gaps"));
    let (mut counts, mut whole, mut room) = (Map::new(), Sha256::new(), MAX_LISTED_BYTES);
    let mut is_complete = true;
    for name in LISTS {
        let Some(Value::Array(mut items)) = lists.remove(name) else { continue };
        counts.insert(name.into(), items.len().into());
        whole.update(name);
        items.iter_mut().filter_map(Value::as_object_mut).for_each(leave_out_what_a_request_says);
        items.retain(|item| {
            let json = item.to_string();
            whole.update(&json);
            let left = room.checked_sub(json.len() + ",".len());
            (room, is_complete) = (left.unwrap_or(room), is_complete && left.is_some());
            left.is_some()
        });
        details.insert(name.into(), items.into());
    }
    details.extend(object(&json!({
        "exclusions": terms.exclusions,
        "clearing_days": terms.clearing_days,
        "action": action,
        "counts": counts,
        "lists_are_complete": is_complete,
        "lists_sha256": hex::encode(whole.finalize()),
    }))?);
    Ok(details.into())
}

/// A record is never erased, so it names a request by its id alone. The bank's words for a request's debit
/// would repeat its payee and its reference.
fn leave_out_what_a_request_says(item: &mut Map<String, Value>) {
    if item.get("requests") != Some(&json!([])) {
        item.retain(|field, _| !["text", "payee", "reference"].contains(&field.as_str()));
    }
}

/// The details hold the statement's hash, so their own hash is a key for this statement with this result.
pub async fn send(client: &Remote, sha256: &str, details: &Value) -> Result<Recorded, Fault> {
    let key = format!("statement:{}", hex::encode(Sha256::digest(details.to_string())));
    Ok(client.post(&["statements"], &json!({ "sha256": sha256, "details": details }), Some(&key)).await?)
}

fn object(value: &impl serde::Serialize) -> Result<Map<String, Value>, Fault> {
    serde_json::to_value(value).and_then(serde_json::from_value).map_err(Fault::invalid)
}
