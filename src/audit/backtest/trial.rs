//! The history that one set of controls would have made, as far as routing can tell.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use rust_decimal::Decimal;

use crate::audit::replay::{ROOM, SpilledIndex};
use crate::domain::{
    Answer, Authority, Call, Controls, IndexEntry, IndexQuery, Principal, Request, RequestId, Routing, State,
    Verdict,
};
use crate::evidence::Content;
use crate::evidence::call::Reading;

/// A request counts towards a trial's totals unless the trial's controls deny it. So those totals are the real
/// ones, with corrections.
pub(super) struct Trial {
    /// The authority of the moment, with the trial's controls in it.
    authority: Authority,
    corrections: SpilledIndex,
    /// The requests that the real totals hold, and the corrections take out.
    left_out: HashSet<RequestId>,
}

impl Trial {
    pub fn under(controls: Arc<Controls>) -> Self {
        let authority = Authority { controls, ..Authority::default() };
        Self { authority, corrections: SpilledIndex::within(ROOM / 4), left_out: HashSet::new() }
    }

    /// A principal whom the trial's controls omit keeps the roles that rules ask of a requester. Otherwise all of a
    /// leaver's requests would differ.
    pub fn remember_leavers(&mut self, real: &Controls) {
        let controls = Arc::make_mut(&mut self.authority.controls);
        let asked_for =
            HashSet::<_>::from_iter(controls.rules.iter().filter_map(|rule| rule.requester.as_ref()));
        for (name, principal) in &real.principals {
            controls.principals.entry(name.clone()).or_insert_with(|| {
                let roles = principal.roles.iter().filter(|role| asked_for.contains(role)).cloned().collect();
                Principal { roles, ..principal.clone() }
            });
        }
    }

    /// Our accounts are taken to be as they were. Otherwise all of a closed account's payments would have been denied.
    fn remember_accounts(&mut self, real: &Controls) {
        Arc::make_mut(&mut self.authority.controls).accounts = real.accounts.clone();
    }

    /// Suspensions and blocks are as they really were.
    pub fn follow_authority(&mut self, real: &Authority) {
        if real.controls_version != self.authority.controls_version {
            self.remember_leavers(&real.controls);
            self.remember_accounts(&real.controls);
        }
        self.authority = Authority { controls: self.authority.controls.clone(), ..real.clone() };
    }

    /// A request that has left the real totals needs no correction.
    pub fn follow_request(&mut self, request: &Request) -> io::Result<()> {
        if request.ended_unpaid() && self.left_out.remove(&request.id) {
            self.correct(request, Decimal::ONE)?;
        }
        Ok(())
    }

    /// Routes new terms, which the `real` index has already taken. `before` is the request that they amend.
    /// While their text survives, a call is tried against the trial's own patterns.
    pub fn route(
        &mut self,
        before: Option<&Request>,
        request: &Request,
        text: Option<&Content>,
        real: &mut SpilledIndex,
    ) -> io::Result<Routing> {
        if let Some(before) = before.filter(|before| self.left_out.remove(&before.id)) {
            self.correct(before, Decimal::ONE)?;
        }
        // Routing expects a total to hold the request itself.
        let was_denied = request.state.is_void();
        if was_denied {
            self.correct(request, Decimal::ONE)?;
        }
        let reread = text.and_then(|text| self.reread(request, text));
        let mut answer = |query: IndexQuery| {
            let found = real.answer(&query, Some(request.id))?;
            let correction = self.corrections.answer(&query, None)?.total;
            Ok(Answer { total: found.total.saturating_add(correction), ..found })
        };
        let mut read: io::Result<()> = Ok(());
        let routing = reread.as_ref().unwrap_or(request).routing_under(&self.authority, &mut |query| {
            answer(query).map_err(|error| read = Err(error)).unwrap_or_default()
        });
        read?;
        if routing.verdict == Verdict::Deny {
            self.correct(request, Decimal::NEGATIVE_ONE)?;
            self.left_out.extend((!was_denied).then_some(request.id));
        }
        Ok(routing)
    }

    fn reread(&self, request: &Request, text: &Content) -> Option<Request> {
        let call = Reading::of(&request.terms, text)
            .filter(|_| text.erased.is_none())?
            .matched(text, &self.authority);
        let mut request = request.clone();
        request.terms.call = Some(Call { controls: call.controls.next(), ..call });
        Some(request)
    }

    /// Adds the request's amount to each of its totals, or takes it away.
    fn correct(&mut self, request: &Request, sign: Decimal) -> io::Result<()> {
        for entry in (Request { state: State::Pending, ..request.clone() }).index_entries() {
            if let Some(amount) = entry.amount {
                self.corrections.add(&IndexEntry { amount: Some(amount * sign), ..entry })?;
            }
        }
        Ok(())
    }
}
