//! A row for each role of each principal, and each period in which that role's powers stayed the same.

use std::collections::BTreeMap;

use super::{approvers, proposal};
use crate::audit::explain::scope;
use crate::audit::replay::AppliedEvent;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::rows::{RowIndex, Slot};
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::text::word;
use crate::domain::{
    ADMIN, Authority, Change, Controls, Name, OWN_ACTIONS, OWNER, Principal, Rule, SUBJECT, Timestamp,
};

/// A principal and a role, which is empty for one who holds none.
type Holder = (Name, String);

#[derive(Default)]
pub struct Access {
    open: BTreeMap<Holder, Tenure>,
    ended: BTreeMap<Holder, Vec<Slot>>,
}

struct Tenure {
    /// The cells from `kind` to `conflicts`.
    powers: Vec<Cell>,
    from: Timestamp,
    /// The cells from `since` on.
    grounds: Vec<Cell>,
}

impl Fold for Access {
    const PLOTS: &[Plot] = &[
        Plot("Holders by role", "role", Bars::Counts),
        Plot("Holders by what they may approve", "may_approve", Bars::Counts),
    ];

    fn columns() -> Vec<&'static str> {
        let powers = ["name", "role", "kind", "may_approve", "may_claim", "conflicts"];
        [powers, ["from", "to", "since", "position", "proposed_by", "approved_by"]].concat()
    }

    fn take(&mut self, AppliedEvent { event, .. }: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let (Change::LedgerCreated(_)
        | Change::ControlsChanged { .. }
        | Change::Suspended { .. }
        | Change::Reinstated { .. }
        | Change::Recovered { .. }) = event.change
        else {
            return Ok(());
        };
        let mut powers = everyones_powers(context.replay.authority(), context.query.action.as_deref());
        for (holder, tenure) in std::mem::take(&mut self.open) {
            if powers.get(&holder) == Some(&tenure.powers) {
                powers.remove(&holder);
                self.open.insert(holder, tenure);
            } else if context.query.at.is_none() && context.period.start < Some(event.at) {
                self.keep(holder, tenure, Some(event.at), context)?;
            }
        }
        let request = proposal(&event.change).map(|id| context.request(id)).transpose()?;
        let grounds = cells![
            Cell::Word(word(&event.change)),
            event.position,
            request.as_ref().map(|request| &request.requested_by),
            request.as_deref().map(approvers).unwrap_or_default(),
        ];
        let begin = |(holder, powers)| (holder, Tenure { powers, from: event.at, grounds: grounds.clone() });
        self.open.extend(powers.into_iter().map(begin));
        Ok(())
    }

    fn finish(mut self, context: &mut Context<'_>) -> Outcome {
        for (holder, tenure) in std::mem::take(&mut self.open) {
            self.keep(holder, tenure, None, context)?;
        }
        let row = |slot| RowIndex { position: Default::default(), about: None, slot };
        context.rows.entries.extend(self.ended.into_values().flatten().map(row));
        if context.query.at.is_some() {
            context.note("These are the rows in force at that moment.");
        }
        context.note(
            "A principal has no row while suspended. The first rule that matches a request decides it.",
        );
        Ok(())
    }
}

impl Access {
    fn keep(
        &mut self,
        holder: Holder,
        tenure: Tenure,
        to: Option<Timestamp>,
        context: &mut Context<'_>,
    ) -> Outcome {
        if !context.period.has_ended(tenure.from) {
            let who = cells![&holder.0, holder.1.clone()];
            let row = [who, tenure.powers, cells![tenure.from, to], tenure.grounds].concat();
            self.ended.entry(holder).or_default().push(context.rows.store(&row)?);
        }
        Ok(())
    }
}

/// With a filter on the action, only the principals who may approve or claim it.
fn everyones_powers(authority: &Authority, action: Option<&str>) -> BTreeMap<Holder, Vec<Cell>> {
    let controls = authority.controls.as_ref();
    let rules = || controls.rules.iter().filter(|rule| action.is_none_or(|action| rule.names_action(action)));
    let named = |rule: &Rule| format!("{}: {}", rule.name, scope(rule));
    let mut powers = BTreeMap::new();
    for (name, principal) in controls.principals.iter().filter(|(name, _)| authority.active(name).is_some()) {
        // These two seats are filled by someone's relation to the request, and not by a role.
        let ties = [controls.agents_of(name).next().map(|_| OWNER), Some(SUBJECT)].into_iter().flatten();
        let ties = ties.filter(|tie| principal.can_vote() && rules().any(|rule| has_seat(rule, tie)));
        let roles = Vec::from_iter(principal.roles.iter().map(Name::as_str).chain(ties));
        for role in if roles.is_empty() { vec![""] } else { roles } {
            let approves = rules().filter(|rule| principal.can_vote() && has_seat(rule, role));
            let mut approves = Vec::from_iter(approves.map(named));
            if role == ADMIN && principal.can_vote() && action.is_none_or(|it| it.starts_with(OWN_ACTIONS)) {
                approves.push("changes to the ledger itself".into());
            }
            let claims = rules().filter(|rule| rule.claimed_by == role && principal.acts_as(role));
            let claims = Vec::from_iter(claims.map(|rule| rule.name.clone()));
            if action.is_none() || !approves.is_empty() || !claims.is_empty() {
                let kind = Cell::Word(word(&principal.kind));
                let cells = cells![kind, approves, claims, conflicts(principal, role, controls)];
                powers.insert((name.clone(), role.into()), cells);
            }
        }
    }
    powers
}

fn has_seat(rule: &Rule, role: &str) -> bool {
    rule.verdict.seats().iter().any(|seat| seat.takes(role))
}

/// The principal's roles that, together with this one, give them two duties over the same requests.
fn conflicts(principal: &Principal, role: &str, controls: &Controls) -> Vec<String> {
    let clash = |approver: &str, other: &str| {
        let mut rules = controls.rules.iter().filter(|rule| principal.can_vote() && has_seat(rule, approver));
        rules.find_map(|rule| match other {
            _ if rule.claimed_by == other => Some("approves and carries out"),
            _ if rule.requester.as_ref().is_some_and(|requester| *requester == other) => {
                Some("requests and approves")
            }
            ADMIN if approver != ADMIN => Some("sets the rules and approves"),
            _ => None,
        })
    };
    let found = principal.roles.iter().filter_map(|other| {
        let why = clash(role, other.as_str()).or_else(|| clash(other.as_str(), role))?;
        Some(format!("{other}: {why}"))
    });
    found.collect()
}
