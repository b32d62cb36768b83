//! A row for each role that someone held, or stood in for, and each period in which its powers stayed the same.

mod powers;

use std::collections::BTreeMap;

use self::powers::{Holder, Powers};
use super::approvers;
use crate::audit::replay::AppliedEvent;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::rows::{RowIndex, Slot};
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::text::word;
use crate::domain::{Change, Event, Timestamp};

#[derive(Default)]
pub struct Access {
    /// The tenures that no event has ended yet: in people's own right, and as deputies.
    own: Tenures,
    delegated: Tenures,
    ended: Ended,
}

type Tenures = BTreeMap<Holder, Tenure>;

struct Tenure {
    powers: Powers,
    from: Timestamp,
    /// The cells from `since` to `approved_by`.
    grounds: Vec<Cell>,
}

/// The rows, in the order of their holders.
#[derive(Default)]
struct Ended(BTreeMap<Holder, Vec<Slot>>);

impl Fold for Access {
    const PLOTS: &[Plot] = &[
        Plot("Holders by role", "role", Bars::Holders),
        Plot("Holders by what they may approve", "may_approve", Bars::Holders),
    ];

    fn columns() -> Vec<&'static str> {
        let powers = ["name", "role", "kind", "may_approve", "may_claim", "conflicts"];
        let tenure = ["from", "to", "since", "position", "proposed_by", "approved_by"];
        [&powers[..], &tenure, &["on_behalf_of"]].concat()
    }

    fn take(&mut self, AppliedEvent { event, .. }: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let action = context.query.action.as_deref();
        match event.change {
            Change::LedgerCreated(_)
            | Change::ControlsChanged { .. }
            | Change::Suspended { .. }
            | Change::Reinstated { .. }
            | Change::Recovered { .. } => {
                let powers = powers::of_principals(context.replay.authority(), action);
                self.ended.renew(&mut self.own, powers, event, context)?;
            }
            Change::Delegated { .. } | Change::DelegationEnded { .. } => {}
            _ => return Ok(()),
        }
        let powers = powers::of_deputies(context.replay.authority(), action, event.at);
        self.ended.renew(&mut self.delegated, powers, event, context)
    }

    fn finish(mut self, context: &mut Context<'_>) -> Outcome {
        for (holder, tenure) in self.own.into_iter().chain(self.delegated) {
            self.ended.keep(holder, tenure, None, context)?;
        }
        let row = |slot| RowIndex { position: Default::default(), about: None, slot };
        context.rows.entries.extend(self.ended.0.into_values().flatten().map(row));
        if context.query.at.is_some() {
            context.note("These are the rows in force at that moment.");
        }
        context.note(
            "A principal has no row while suspended. The first rule that matches a request decides it.",
        );
        Ok(())
    }
}

impl Ended {
    /// Ends the tenures whose powers an event has changed, and begins those that it has given.
    fn renew(
        &mut self,
        open: &mut Tenures,
        mut powers: BTreeMap<Holder, Powers>,
        event: &Event,
        context: &mut Context<'_>,
    ) -> Outcome {
        for (holder, tenure) in std::mem::take(open) {
            if powers.get(&holder) == Some(&tenure.powers) {
                powers.remove(&holder);
                open.insert(holder, tenure);
            } else {
                self.keep(holder, tenure, Some(event.at), context)?;
            }
        }
        let request = event.change.proposal().map(|id| context.request(id)).transpose()?;
        let delegator = event.actor.as_ref().filter(|_| matches!(event.change, Change::Delegated { .. }));
        let grounds = cells![
            Cell::Word(word(&event.change)),
            event.position,
            request.as_ref().map(|request| &request.requested_by).or(delegator),
            request.as_deref().map(approvers).unwrap_or_default(),
        ];
        for (holder, powers) in powers {
            let from = powers.dates.as_ref().map_or(event.at, |dates| dates.start.max(event.at));
            open.insert(holder, Tenure { powers, from, grounds: grounds.clone() });
        }
        Ok(())
    }

    /// Makes a row of a tenure, if it was in force at the time that the report is about.
    fn keep(
        &mut self,
        holder: Holder,
        Tenure { powers, from, grounds }: Tenure,
        ended_at: Option<Timestamp>,
        context: &mut Context<'_>,
    ) -> Outcome {
        let to = ended_at.into_iter().chain(powers.dates.map(|dates| dates.end)).min();
        let was_called_off = to.is_some_and(|to| to < from);
        let overlaps = !context.period.has_ended(from) && to.is_none_or(|to| context.period.start < Some(to));
        let holds_the_moment = context.query.at.is_none_or(|at| from <= at && to.is_none_or(|to| at < to));
        if overlaps && holds_the_moment && !was_called_off {
            let (who, absent) =
                (cells![&holder.name, holder.role.clone()], cells![holder.on_behalf_of.as_ref()]);
            let row = [who, powers.cells, cells![from, to], grounds, absent].concat();
            self.0.entry(holder).or_default().push(context.rows.store(&row)?);
        }
        Ok(())
    }
}
