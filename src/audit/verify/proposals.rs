//! Checks that what an admin read of a signed proposal is what it does. Both are under the digest, and the server
//! wrote both.

use serde_json::{Value, json};

use crate::domain::Proposal;
use crate::evidence::Content;

/// `in_force` is the text of the controls, unless that has been erased.
pub fn is_shown_truly(proposal: &Proposal, content: &Content, in_force: Option<&str>) -> bool {
    let shown =
        content.payload.as_ref().and_then(|payload| payload.decode::<Value>().ok()).unwrap_or_default();
    match proposal {
        Proposal::Reinstate { principal, .. } | Proposal::Token { principal } => {
            shown == json!({ "principal": principal })
        }
        Proposal::Erase { request } => shown == json!({ "request": request }),
        Proposal::EraseEntry { entry } => shown == json!({ "entry": entry }),
        Proposal::Controls { .. } => in_force.is_none_or(|old| {
            let texts = shown["diff"].as_str().zip(shown["controls"].as_str());
            texts.is_some_and(|(diff, new)| {
                patched(old, diff).is_some_and(|made| made.into_iter().eq(lines(new)))
            })
        }),
        // The first is derived from its text again. The others release nothing.
        Proposal::Payee(_) | Proposal::Unfreeze { .. } | Proposal::Match(_) | Proposal::Clear(_) => true,
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines()
}

/// The lines that a unified diff makes of a text. `None` if it is not a diff of that text.
fn patched<'a>(old: &'a str, diff: &'a str) -> Option<Vec<&'a str>> {
    let (mut old, mut taken, mut new) = (lines(old), 0, Vec::new());
    for line in diff.lines().skip_while(|line| !line.starts_with("@@")) {
        match line.split_at_checked(1)? {
            ("@", header) => {
                let first: usize = header.strip_prefix("@ -")?.split([',', ' ']).next()?.parse().ok()?;
                let unchanged = first.saturating_sub(1).checked_sub(taken)?;
                new.extend(old.by_ref().take(unchanged));
                taken += unchanged;
            }
            ("+", added) => new.push(added),
            (sign @ (" " | "-"), text) if old.next() == Some(text) => {
                new.extend((sign == " ").then_some(text));
                taken += 1;
            }
            _ => return None,
        }
    }
    new.extend(old);
    Some(new)
}
