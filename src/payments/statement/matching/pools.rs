//! The sets of payments that a bank would book as one debit, filed under what such a debit would say.
//!
//! No other sets are tried. Some subset of a ledger's requests adds up to almost any amount, so finding one would prove
//! nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;

use super::{Matcher, Window};
use crate::domain::{Basis, Currency, MAX_PAYMENTS, Money, ReleaseId, likeness};
use crate::payments::statement::requests::{Invoice, Payee};

/// What a debit says of whom it pays.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Clue {
    Invoice(Invoice),
    Payee(Payee),
    /// Nobody, as a batch does.
    Nobody,
}

/// A clue, a total and perhaps the likeness of the account that all of it goes to.
pub type Key = (Clue, Money, Option<String>);

pub struct Set {
    pub payments: Vec<usize>,
    pub by: Basis,
    pub window: Window,
}

#[derive(Default)]
pub struct Pools {
    pub sets: Vec<Set>,
    /// Each holds places in `sets`.
    pub pools: Vec<Vec<usize>>,
    pub by_key: HashMap<Key, usize>,
}

/// What the payments of a set have in common. Of two ways to the same set, the earlier one names it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group<'a> {
    Payee(Payee, Option<&'a str>, Option<NaiveDate>, Option<ReleaseId>),
    Run(&'a str, Option<NaiveDate>),
    Release(ReleaseId, Option<Option<&'a str>>),
}

impl Matcher<'_> {
    fn unpaid(&self) -> impl Iterator<Item = usize> {
        (0..self.requests.all().len()).filter(|&at| self.requests[at].is_expected() && self.is_free(at))
    }

    /// Each unpaid payment that has a payee's reference, under that.
    pub(super) fn invoice_pools(&self) -> Pools {
        let mut pools = Pools::default();
        for (at, invoice) in self.unpaid().filter_map(|at| Some((at, self.requests.invoice(at)?))) {
            self.file(&mut pools, vec![at], Basis::PayeeAndReference, [Clue::Invoice(invoice)]);
        }
        pools
    }

    /// Each unpaid payment alone; and what is unpaid of a payee's, a run's and a release's, whole and in their usual parts.
    pub(super) fn total_pools(&self) -> Pools {
        let mut groups = BTreeMap::<(Group<'_>, Currency), Vec<usize>>::new();
        let mut pools = Pools::default();
        for at in self.unpaid() {
            let payment = &self.requests[at];
            let (run, day, release) = (payment.run.as_deref(), Some(payment.released_on()), payment.release);
            let mut own = BTreeSet::new();
            if let Some(payee) = self.requests.payee(at) {
                self.file(&mut pools, vec![at], Basis::PayeeTotal, [Clue::Payee(payee)]);
                let parts = [(run, None, None), (None, day, None), (None, None, release), (None, None, None)];
                own.extend(parts.map(|(run, day, release)| Group::Payee(payee, run, day, release)));
            }
            own.extend(run.into_iter().flat_map(|run| [Group::Run(run, None), Group::Run(run, day)]));
            let class = Some(payment.entry_class.as_deref());
            own.extend(
                release.into_iter().flat_map(|it| [Group::Release(it, None), Group::Release(it, class)]),
            );
            own.into_iter().for_each(|it| groups.entry((it, payment.money.currency())).or_default().push(at));
        }
        let mut seen = BTreeSet::new();
        for ((group, _), payments) in &groups {
            let (by, clue) = match *group {
                Group::Payee(..) if payments.len() == 1 => continue,
                Group::Payee(payee, ..) => (Basis::PayeeTotal, Clue::Payee(payee)),
                Group::Run(..) => (Basis::RunTotal, Clue::Nobody),
                Group::Release(..) => (Basis::ReleaseTotal, Clue::Nobody),
            };
            if seen.insert((clue == Clue::Nobody, payments)) {
                let invoices = payments
                    .iter()
                    .filter(|_| clue != Clue::Nobody)
                    .filter_map(|&at| self.requests.invoice(at));
                let clues = BTreeSet::from_iter(invoices).into_iter().map(Clue::Invoice).chain([clue]);
                self.file(&mut pools, payments.clone(), by, clues);
            }
        }
        pools
    }

    /// What has been paid: each payment alone, and those of each debit together.
    pub(super) fn paid_pools(&self) -> Pools {
        let (mut pools, mut by_debit) = (Pools::default(), BTreeMap::<_, Vec<usize>>::new());
        for (at, payment) in self.requests.all().iter().enumerate() {
            let Some(debit) = payment.debit else { continue };
            by_debit.entry((debit.entry, debit.by)).or_default().push(at);
            self.file(&mut pools, vec![at], debit.by, self.requests.payee(at).map(Clue::Payee));
        }
        for ((_, by), payments) in by_debit.into_iter().filter(|(_, payments)| payments.len() > 1) {
            let payee = self.requests.payee(payments[0]);
            let payee = payee.filter(|_| payments.iter().all(|&at| self.requests.payee(at) == payee));
            self.file(&mut pools, payments, by, payee.map(Clue::Payee).into_iter().chain([Clue::Nobody]));
        }
        let Pools { sets, pools: lists, .. } = &mut pools;
        lists.iter_mut().for_each(|list| list.sort_by_key(|&set| sets[set].window.to));
        pools
    }

    fn file(
        &self,
        pools: &mut Pools,
        payments: Vec<usize>,
        by: Basis,
        clues: impl IntoIterator<Item = Clue>,
    ) {
        let has_a_request_twice =
            payments.windows(2).any(|it| self.requests[it[0]].id == self.requests[it[1]].id);
        let total =
            self.requests.total(&payments).filter(|_| payments.len() <= MAX_PAYMENTS && !has_a_request_twice);
        let shared = |a: Window, b: Window| Window { from: a.from.max(b.from), to: a.to.min(b.to) };
        let Some((total, window)) = total.zip(payments.iter().map(|&at| self.window(at)).reduce(shared))
        else {
            return;
        };
        let account = self.requests[payments[0]].account.as_deref();
        let account =
            account.filter(|_| payments.iter().all(|&at| self.requests[at].account.as_deref() == account));
        let account = account.map(likeness::account);
        for clue in clues {
            for account in [None].into_iter().chain(account.clone().map(Some)) {
                let pool = *pools.by_key.entry((clue, total, account)).or_insert(pools.pools.len());
                if pool == pools.pools.len() {
                    pools.pools.push(Vec::new());
                }
                pools.pools[pool].push(pools.sets.len());
            }
        }
        pools.sets.push(Set { payments, by, window });
    }
}
