//! Checks that what an admin read of a signed proposal is what it does. Both are under the digest, and the server
//! wrote both.

use std::io;

use serde_json::{Value, json};

use super::texts::controls_text;
use crate::audit::replay::Spill;
use crate::domain::{Change, Event, Proposal, RequestId};
use crate::evidence::{Content, Json, PayeeText};

/// The texts against which a change is shown. One that was erased is not known, and then nothing is checked against it.
pub struct Proposals {
    /// By the request: the controls or the payee that it proposed.
    texts: Spill,
    /// That of the controls in force.
    controls: Option<String>,
}

impl Proposals {
    pub fn within(room: usize) -> Self {
        Self { texts: Spill::within(room), controls: None }
    }

    /// `false` if the event is a signed proposal that shows its approvers something other than what it does.
    pub fn take(&mut self, event: &Event, content: Option<&Content>) -> io::Result<bool> {
        match (&event.change, content.filter(|content| content.erased.is_none()), event.stream.request()) {
            (Change::LedgerCreated(_), content, _) => self.controls = content.and_then(controls_text),
            (Change::ControlsChanged { request, .. }, ..) => self.controls = self.text_of(*request)?,
            (Change::Submitted { terms, routing, .. }, Some(content), Some(id))
                if let Some(proposal) = &terms.proposal =>
            {
                let text = match proposal {
                    Proposal::Controls { .. } => controls_text(content),
                    Proposal::Payee(_) => content.payee_text().map(|payee| version(&payee)),
                    _ => None,
                };
                text.iter().try_for_each(|text| self.texts.add(id.0.into_bytes(), &[text.as_bytes()]))?;
                return Ok(!routing.signed || self.is_shown_truly(proposal, content)?);
            }
            _ => {}
        }
        Ok(true)
    }

    fn text_of(&self, id: RequestId) -> io::Result<Option<String>> {
        Ok(self.texts.records(id.0.into_bytes())?.pop().and_then(|bytes| String::from_utf8(bytes).ok()))
    }

    fn is_shown_truly(&self, proposal: &Proposal, content: &Content) -> io::Result<bool> {
        let shown =
            content.payload.as_ref().and_then(|payload| payload.decode::<Value>().ok()).unwrap_or_default();
        Ok(match proposal {
            Proposal::Reinstate { principal, .. } | Proposal::Token { principal } => {
                shown == json!({ "principal": principal })
            }
            Proposal::Erase { request } => shown == json!({ "request": request }),
            Proposal::EraseEntry { entry } => shown == json!({ "entry": entry }),
            Proposal::Controls { .. } => self.controls.as_deref().is_none_or(|old| {
                let texts = shown["diff"].as_str().zip(shown["controls"].as_str());
                texts.is_some_and(|(diff, new)| {
                    patched(old, diff).is_some_and(|made| made.into_iter().eq(lines(new)))
                })
            }),
            Proposal::Payee(registration) => {
                let PayeeText { name, was, .. } = content.payee_text().unwrap_or_default();
                let old = registration.replaces.map(|id| self.text_of(id)).transpose()?;
                content.payee == Some(name)
                    && (old == Some(None) || old.flatten() == was.as_deref().map(version))
            }
            // These release nothing that lacks its own signed votes.
            Proposal::Unfreeze { .. } | Proposal::Match(_) | Proposal::Clear(_) => true,
        })
    }
}

/// A payee as a later change quotes it.
fn version(payee: &PayeeText) -> String {
    Json::holding(&PayeeText { replaces: None, was: None, ..payee.clone() }).as_str().into()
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
