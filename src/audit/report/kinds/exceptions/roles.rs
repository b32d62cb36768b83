//! Finds principals whose roles give them two duties over the same requests.

use std::collections::{BTreeMap, BTreeSet};

use super::row_about;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::report::kinds::conflicts::{self, Conflict};
use crate::domain::{Change, Controls, Event, Name, Position, Timestamp};

/// A principal, and their conflict in words.
type Holding = (Name, String);
/// The event that brought it about.
type Since = (Position, Timestamp);

#[derive(Default)]
pub struct Roles {
    standing: BTreeMap<Holding, Since>,
    /// Those that stood into the period, and have ended.
    ended: Vec<(Holding, Since)>,
}

impl Roles {
    pub fn take(&mut self, event: &Event, context: &Context<'_>) {
        let has_controls = matches!(event.change, Change::LedgerCreated(_) | Change::ControlsChanged { .. });
        if !has_controls || context.period.has_ended(event.at) {
            return;
        }
        let mut before = std::mem::take(&mut self.standing);
        for holding in holdings(&context.replay.authority().controls) {
            let since = before.remove(&holding).unwrap_or((event.position, event.at));
            self.standing.insert(holding, since);
        }
        if context.period.start < Some(event.at) {
            self.ended.extend(before);
        }
    }

    pub fn finish(self, context: &mut Context<'_>) -> Outcome {
        if context.query.filters_requests() {
            return Ok(());
        }
        for ((name, detail), (position, at)) in self.ended.into_iter().chain(self.standing) {
            context.rows.put(position, &row_about(&name, ("incompatible_roles", detail), position, at))?;
        }
        Ok(())
    }
}

/// An admin who also approves is left to `access`, since no admin changes a rule without a second one. Where one
/// may, each such change is a finding.
fn holdings(controls: &Controls) -> BTreeSet<Holding> {
    let mut found = BTreeSet::new();
    for (name, principal) in &controls.principals {
        for role in &principal.roles {
            for (other, conflict) in conflicts::with_own_role(principal, role.as_str(), controls) {
                if role <= other && conflict != Conflict::SetsTheRulesAndApproves {
                    let roles = if role == other { role.to_string() } else { format!("{role} and {other}") };
                    found.insert((name.clone(), format!("as {roles}, {name} {conflict}")));
                }
            }
        }
    }
    found
}
