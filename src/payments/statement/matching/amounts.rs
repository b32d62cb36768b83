//! Matches debits by their amount, where a payee, a payee's reference, a run or a release says what to add up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::pools::{Clue, Pools, Set};
use super::{Matcher, Movement};
use crate::domain::{Basis, FindingKind, MAX_CANDIDATES, likeness};
use crate::payments::statement::account_numbers::SEPARATOR;
use crate::payments::statement::names::Name;
use crate::payments::statement::vocabulary::speaks_of_a_batch;
use crate::payments::statement::words::fold;

/// With more ambiguous debits than this, each lists only two of the sets that it fits.
const MAX_LISTING_DEBITS: usize = 100;

/// What a debit fits, among debits and sets that nothing tells apart but their days.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Nothing,
    Only(usize),
    /// This set, and others as well.
    Several(usize),
}

impl Matcher<'_> {
    /// Returns the debits that fit nothing.
    pub(super) fn match_amounts<'m>(&mut self, mut debits: Vec<&'m Movement>) -> Vec<&'m Movement> {
        if debits.iter().any(|debit| !debit.invoices.is_empty()) {
            self.match_pools(&mut debits, &self.invoice_pools());
            debits.retain(|debit| !self.match_all_cited(debit));
        }
        if !debits.is_empty() {
            self.match_pools(&mut debits, &self.total_pools());
        }
        if !debits.is_empty() {
            let paid = self.paid_pools();
            debits.retain(|debit| !self.doubt_a_repeat(debit, &paid));
        }
        debits
    }

    /// Debits that name the approved account go first, so that one to another account cannot take their payments.
    fn match_pools(&mut self, debits: &mut Vec<&Movement>, pools: &Pools) {
        for is_by_account in [true, false] {
            let mut rivals = BTreeMap::<_, Vec<_>>::new();
            for &debit in debits.iter().filter(|debit| !is_by_account || debit.account.is_some()) {
                let account = debit.account.as_deref().filter(|_| is_by_account).map(likeness::account);
                rivals.entry(self.sources(debit, account, pools)).or_default().push(debit);
            }
            let mut in_question = BTreeSet::new();
            for (sources, mut debits) in rivals {
                let sets = sources.iter().flat_map(|source| match source {
                    Source::Pool(pool) => pools.pools[*pool].as_slice(),
                    Source::Set(set) => std::slice::from_ref(set),
                });
                let mut sets =
                    Vec::from_iter(sets.map(|&set| &pools.sets[set]).filter(|set| self.is_all_free(set)));
                sets.sort_by_key(|set| (&set.payments, set.by));
                sets.dedup_by_key(|set| &set.payments);
                // One that is too early for them all must not take a set from its own debit.
                let firsts = sets.iter().map(|set| &self.requests[set.payments[0]]);
                if let Some(earliest) = firsts.min_by_key(|payment| payment.released_at) {
                    debits.retain(|debit| !debit.precedes(earliest));
                }
                in_question.extend(self.pair_off(&debits, &sets));
            }
            // Only now, since another group of debits may have had no choice.
            self.held.extend(in_question);
            debits.retain(|debit| self.is_open(debit.id) && !self.doubts.contains_key(&debit.id));
        }
    }

    fn is_all_free(&self, set: &Set) -> bool {
        set.payments.iter().all(|&at| self.is_free(at))
    }

    /// Where the sets are that a debit could pay. One that cites an invoice pays no set of its payee's without it.
    fn sources(&self, debit: &Movement, account: Option<String>, pools: &Pools) -> BTreeSet<Source> {
        let clues = match debit.invoices.is_empty() {
            true => Vec::from_iter(debit.payees.iter().copied().map(Clue::Payee)),
            false => Vec::from_iter(debit.invoices.iter().copied().map(Clue::Invoice)),
        };
        let mut sources = BTreeSet::new();
        for amount in debit.booking.amounts() {
            let pool = |clue| pools.by_key.get(&(clue, amount, account.clone())).copied();
            sources.extend(clues.iter().filter_map(|&clue| pool(clue)).map(Source::Pool));
            let batches = pool(Clue::Nobody).into_iter().flat_map(|pool| pools.pools[pool].iter().rev());
            let batches = batches
                .take(MAX_CANDIDATES)
                .filter(|&&set| self.may_be_the_batch(debit, &pools.sets[set].payments));
            sources.extend(batches.copied().map(Source::Set));
        }
        sources
    }

    /// That an amount is a run's total proves nothing of a debit that names somebody else.
    pub(super) fn may_be_the_batch(&self, debit: &Movement, payments: &[usize]) -> bool {
        let first = payments[0];
        let run = self.requests[first].run.as_deref().map(fold);
        let names_the_run = run.is_some_and(|run| debit.words.phrases().any(|phrase| phrase == run));
        let names_nobody = match &debit.party {
            Some(party) => self.names_only_us(party, first),
            None => {
                names_the_run
                    || speaks_of_a_batch(&debit.words)
                    || self.names_only_us(&Name::of(&debit.text), first)
            }
        };
        // Money that went to one account is not a whole run's, and an amount alone says too little of one request.
        let is_to_one_account = debit.account.as_ref().is_some_and(|it| !it.contains(SEPARATOR));
        names_nobody && !is_to_one_account && (payments.len() > 1 || names_the_run)
    }

    /// Matches wherever there is no choice. Returns the payments that an ambiguous debit could pay.
    fn pair_off(&mut self, debits: &[&Movement], sets: &[&Set]) -> Vec<usize> {
        let (fits, mut unpaid) = fit(debits, sets);
        let ambiguous = fits.iter().filter(|fit| matches!(fit, Fit::Several(_))).count();
        let listed = if ambiguous > MAX_LISTING_DEBITS { 1 } else { MAX_CANDIDATES / 2 };
        unpaid.retain(|&set| {
            let first = debits.partition_point(|debit| debit.date() < sets[set].window.from);
            debits.get(first).is_some_and(|debit| sets[set].window.contains(debit.date()))
        });
        for (debit, fit) in debits.iter().zip(fits) {
            match fit {
                Fit::Only(set) if self.is_all_free(sets[set]) => {
                    self.accept(debit, &sets[set].payments, sets[set].by)
                }
                Fit::Several(set) => {
                    let others = unpaid
                        .iter()
                        .take(MAX_CANDIDATES)
                        .filter(|&&it| sets[it].window.contains(debit.date()));
                    let payments = others
                        .take(listed)
                        .chain([&set])
                        .flat_map(|&it| sets[it].payments.iter().take(MAX_CANDIDATES));
                    let payments = Vec::from_iter(BTreeSet::from_iter(payments.copied()));
                    self.note(
                        debit,
                        FindingKind::Ambiguous,
                        &payments,
                        "it fits several requests or sets of requests equally well",
                    );
                }
                _ => {}
            }
        }
        unpaid.iter().flat_map(|&set| sets[set].payments.iter().copied()).collect()
    }

    /// Matches a debit that pays all the invoices that it cites, together.
    fn match_all_cited(&mut self, debit: &Movement) -> bool {
        let is_due = |&at: &usize| {
            self.requests[at].is_expected() && self.is_free(at) && self.window(at).contains(debit.date())
        };
        let mut payments = Vec::from_iter(self.cited_by(debit).filter(is_due));
        payments.sort_unstable();
        payments.dedup_by_key(|at| self.requests[*at].id);
        let is_a_match = payments.len() > 1 && self.is_for(debit, &payments);
        if is_a_match {
            self.judge(debit, &payments, Basis::PayeeAndReference);
        }
        is_a_match
    }

    /// The payments whose reference a debit carries. Of very many that share one, only the latest.
    pub(super) fn cited_by(&self, debit: &Movement) -> impl Iterator<Item = usize> {
        let latest = |&invoice| self.requests.of_invoice(invoice).iter().rev().take(MAX_CANDIDATES).copied();
        debit.invoices.iter().flat_map(latest)
    }

    /// Finds a debit that fits what another has just paid.
    fn doubt_a_repeat(&mut self, debit: &Movement, paid: &Pools) -> bool {
        let clues = debit.payees.iter().copied().map(Clue::Payee).chain([Clue::Nobody]);
        let keys = clues.flat_map(|clue| debit.booking.amounts().map(move |amount| (clue, amount, None)));
        let repeated = keys.filter_map(|key| Some((key.0, &paid.pools[*paid.by_key.get(&key)?]))).find_map(
            |(clue, pool)| {
                let recent = &pool[pool.partition_point(|&set| paid.sets[set].window.to < debit.date())..];
                recent.iter().take(MAX_CANDIDATES).map(|&set| &paid.sets[set]).find(|set| {
                    let is_cited = |&at: &usize| {
                        self.requests.invoice(at).is_some_and(|it| debit.invoices.contains(&it))
                    };
                    set.window.contains(debit.date())
                        && (debit.invoices.is_empty() || set.payments.iter().any(is_cited))
                        && (clue != Clue::Nobody || self.may_be_the_batch(debit, &set.payments))
                })
            },
        );
        let Some(set) = repeated else { return false };
        match self.objection(debit, &set.payments, set.by) {
            Some(reason) => self.note(debit, FindingKind::PaidWithoutApproval, &set.payments, reason),
            None => self.note(
                debit,
                FindingKind::PaidTwice,
                &set.payments,
                "another debit already pays what this one fits",
            ),
        }
        true
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Pool(usize),
    Set(usize),
}

/// What each debit fits, and the sets that are not surely paid. The debits are in the order of their days.
///
/// Each debit takes the set whose days end first. If that leaves no set over that it could have paid, every set is
/// paid, whichever debit paid which.
fn fit(debits: &[&Movement], sets: &[&Set]) -> (Vec<Fit>, Vec<usize>) {
    let mut upcoming = Vec::from_iter(0..sets.len());
    upcoming.sort_by_key(|&set| Reverse(sets[set].window.from));
    let (mut due, mut unpaid, mut fits) = (BTreeSet::new(), Vec::new(), Vec::new());
    for debit in debits {
        while let Some(set) = upcoming.pop_if(|set| sets[*set].window.from <= debit.date()) {
            due.insert((sets[set].window.to, sets[set].window.from, set));
        }
        let mut fit = Fit::Nothing;
        while let Some((to, _, set)) = due.pop_first() {
            if debit.date() <= to {
                fit = Fit::Only(set);
                break;
            }
            unpaid.push(set);
        }
        fits.push(fit);
    }
    unpaid.extend(due.into_iter().map(|(.., set)| set));

    // From the last debit back: one that could have paid a set that is left over leaves its own set in doubt too.
    let mut left_over = unpaid.clone();
    left_over.sort_by_key(|&set| sets[set].window.to);
    let mut earliest = NaiveDate::MAX;
    for (debit, fit) in debits.iter().zip(&mut fits).rev() {
        while let Some(set) = left_over.pop_if(|set| debit.date() <= sets[*set].window.to) {
            earliest = earliest.min(sets[set].window.from);
        }
        if let (Fit::Only(set), true) = (*fit, earliest <= debit.date()) {
            (*fit, earliest) = (Fit::Several(set), earliest.min(sets[set].window.from));
            unpaid.push(set);
        }
    }
    (fits, unpaid)
}
