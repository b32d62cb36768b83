//! One pass over the log, which routes each request under the controls in force and under the proposed ones.

use std::collections::BTreeMap;
use std::io;

use super::shifts::Shifts;
use super::trial::Trial;
use super::{Backtest, Effect, Question, Voided};
use crate::audit::replay::{AppliedEvent, Entry, ROOM, Replay, SpilledIndex};
use crate::domain::{Authority, Position, Request, RequestId, Rule, Rules, Stream, Verdict, own_action};
use crate::evidence::Content;

pub(super) struct Comparison<'a> {
    question: &'a Question,
    replay: Replay,
    /// The index as it really was.
    index: SpilledIndex,
    in_force: Trial,
    proposed: Trial,
    shifts: Shifts,
    tested: u64,
    unscreened: u64,
    /// The last event that was decided under the first rules.
    first_rules_end: Option<Position>,
    /// The requests that new controls would review, in the order in which they were made.
    open: BTreeMap<Position, RequestId>,
}

impl<'a> Comparison<'a> {
    pub fn new(question: &'a Question) -> Self {
        let mut proposed = Trial::under(question.proposed.controls.clone());
        proposed.remember_leavers(&question.in_force.controls);
        Self {
            question,
            replay: Replay::default(),
            index: SpilledIndex::within(ROOM),
            in_force: Trial::under(question.in_force.controls.clone()),
            proposed,
            shifts: Shifts::default(),
            tested: 0,
            unscreened: 0,
            first_rules_end: None,
            open: BTreeMap::new(),
        }
    }

    pub fn take(&mut self, entry: Entry) -> io::Result<()> {
        let AppliedEvent { event, before, after, content, .. } = self.replay.take(entry)?;
        if event.rules == Rules::FIRST.version {
            self.first_rules_end = Some(event.position);
        }
        event.index_entries().iter().try_for_each(|indexed| self.index.add(indexed))?;
        match (event.stream, after) {
            (Stream::Ledger, _) => {
                self.in_force.follow_authority(self.replay.authority());
                self.proposed.follow_authority(self.replay.authority());
                Ok(())
            }
            (Stream::Request(_), Some(after)) => {
                self.follow(before.as_deref(), &after, event.position, content.as_ref())
            }
            _ => Ok(()),
        }
    }

    fn follow(
        &mut self,
        before: Option<&Request>,
        after: &Request,
        position: Position,
        text: Option<&Content>,
    ) -> io::Result<()> {
        self.index.follow(before, after)?;
        // Any change of the controls ends the other proposals of controls, which is no news.
        if after.state.is_unclaimed() && after.terms.action != own_action::CONTROLS {
            self.open.insert(after.position, after.id);
        } else {
            self.open.remove(&after.position);
        }
        let is_in_reach = self.question.horizon.is_none_or(|horizon| horizon.position <= after.position);
        if after.terms_position == position && is_in_reach && is_routed_by_rules(after) {
            self.compare(before, after, text)
        } else {
            self.in_force.follow_request(after).and(self.proposed.follow_request(after))
        }
    }

    /// A request counts once, with its latest terms.
    fn compare(
        &mut self,
        before: Option<&Request>,
        request: &Request,
        text: Option<&Content>,
    ) -> io::Result<()> {
        match before {
            Some(before) => {
                self.shifts.forget(before);
                self.unscreened -= u64::from(self.is_unscreened(before));
            }
            None => self.tested += 1,
        }
        self.unscreened += u64::from(self.is_unscreened(request));
        let was = self.in_force.route(before, request, text, &mut self.index)?;
        let would_be = self.proposed.route(before, request, text, &mut self.index)?;
        self.shifts.compare(request, &was, &would_be);
        Ok(())
    }

    /// Whether a rule asks for flags that nobody looked for when the request got its terms.
    fn is_unscreened(&self, request: &Request) -> bool {
        let asks_for_flags =
            |rule: &Rule| !rule.flagged.is_empty() && rule.names_action(&request.terms.action);
        let Question { in_force, proposed, .. } = self.question;
        Some(request.terms_position) <= self.first_rules_end
            && request.terms.payee.or(request.terms.account).is_some()
            && in_force.controls.rules.iter().chain(&proposed.controls.rules).any(asks_for_flags)
    }

    /// The parts of a back-test that come from the log.
    pub fn finish(mut self) -> io::Result<Backtest> {
        let today = self.replay.authority().clone();
        let changed = Authority {
            controls: self.question.proposed.controls.clone(),
            controls_version: today.controls_version.next(),
            ..Authority::clone(&today)
        };
        let mut voided = Voided::default();
        for id in self.open.into_values() {
            if let Some(request) = self.replay.request(id)? {
                voided.review(&request, [&today, &changed], self.question.now, &mut self.index)?;
            }
        }
        let [more, fewer, other] =
            [Effect::More, Effect::Fewer, Effect::Other].map(|it| self.shifts.count(it));
        let (shifts, requests) = self.shifts.into_lists();
        let (tested, unscreened) = (self.tested, self.unscreened);
        Ok(Backtest {
            tested,
            more,
            fewer,
            other,
            shifts,
            requests,
            unscreened,
            voided,
            ..Backtest::default()
        })
    }
}

/// No rule has a say in the ledger's own actions, but for a change to the register that is not an admin's block.
fn is_routed_by_rules(request: &Request) -> bool {
    let is_a_block = request.routing.rule.is_none() && request.routing.verdict == Verdict::Allow;
    request.terms.proposal.is_none() || (request.terms.registration().is_some() && !is_a_block)
}
