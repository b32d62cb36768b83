//! Matches debits by their amount, where a payee, a payee's reference or a run says which requests to add up.
//!
//! Only sets that a bank would book as one debit are tried. Some subset of a ledger's requests adds up to
//! almost any amount, so finding one would prove nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;

use super::book::{Payee, Timing};
use super::words::fold;
use super::{Basis, Found, Matcher, Movement};
use crate::domain::Money;

/// How many of the requests that an ambiguous debit could pay are listed with it.
const LISTED_CANDIDATES: usize = 50;

/// The sets of requests that one debit could pay, each with what that would rest on.
type Readings = BTreeMap<Vec<usize>, Basis>;

/// Sets of requests by their total, and by their payee unless they are a run.
type Totals = HashMap<(Money, Option<Payee>), BTreeSet<Vec<usize>>>;

/// Indistinguishable debits, and the payees and requests that their text names.
pub(super) struct Lot<'m> {
    /// Never empty.
    pub debits: Vec<Movement<'m>>,
    pub payees: Vec<Payee>,
    pub cited: Vec<usize>,
}

impl Matcher<'_> {
    /// Returns the debits that fit nothing.
    pub(super) fn match_amounts<'m>(&mut self, debits: Vec<Movement<'m>>) -> Vec<Lot<'m>> {
        let lots = self.lots(debits);
        let lots = self.pair_off(lots, &Self::invoice_readings);
        let totals = self.totals();
        let mut lots = self.pair_off(lots, &|this, lot| this.total_readings(lot, &totals, Found::Nothing));
        lots.retain(|lot| {
            let Some((payments, _)) = self.total_readings(lot, &totals, Found::Paid).pop_first() else {
                return true;
            };
            for debit in &lot.debits {
                let item = self.book.item(debit, &payments, "another debit already pays what this one fits");
                self.result.paid_twice.push(item);
            }
            false
        });
        lots
    }

    fn lots<'m>(&self, debits: Vec<Movement<'m>>) -> Vec<Lot<'m>> {
        let (mut lots, mut places) = (Vec::new(), HashMap::new());
        for debit in debits {
            let payees = self.book.named(debit.name());
            let cited = self.book.cited(&payees, &debit.words);
            let amounts = (debit.booked, debit.before_charges, debit.instructed, debit.exchange_rate);
            let booking = (debit.date(), amounts, debit.account, debit.party.is_some());
            let place = *places.entry((booking, payees.clone(), cited.clone())).or_insert(lots.len());
            if place == lots.len() {
                lots.push(Lot { debits: Vec::new(), payees, cited });
            }
            lots[place].debits.push(debit);
        }
        lots
    }

    /// Matches wherever there is no choice, until that settles nothing more. What has a choice left is
    /// ambiguous, and what has no reading is returned.
    fn pair_off<'m>(
        &mut self,
        mut lots: Vec<Lot<'m>>,
        read: &dyn Fn(&Self, &Lot<'m>) -> Readings,
    ) -> Vec<Lot<'m>> {
        loop {
            let mut rivals: BTreeMap<Readings, Vec<usize>> = BTreeMap::new();
            for (at, lot) in lots.iter().enumerate() {
                rivals.entry(read(self, lot)).or_default().push(at);
            }
            let mut rivals = Vec::from_iter(rivals.into_iter().filter(|(readings, _)| !readings.is_empty()));
            rivals.sort_by_key(|(_, places)| places[0]);

            let paired =
                rivals.iter().filter(|(readings, places)| self.pair(readings, places, &mut lots)).count();
            if paired == 0 {
                for (readings, places) in &rivals {
                    self.leave_open(readings, places, &mut lots);
                }
            }
            lots.retain(|lot| !lot.debits.is_empty());
            if paired == 0 {
                return lots;
            }
        }
    }

    /// With at least as many debits as readings, every reading is paid, whichever debit paid which.
    fn pair(&mut self, readings: &Readings, places: &[usize], lots: &mut [Lot<'_>]) -> bool {
        let mut seen = BTreeSet::new();
        let are_apart =
            readings.keys().flatten().all(|&payment| self.is_free(payment) && seen.insert(payment));
        if !are_apart || places.iter().map(|&at| lots[at].debits.len()).sum::<usize>() < readings.len() {
            return false;
        }
        let mut readings = readings.iter();
        for &at in places {
            let count = readings.len().min(lots[at].debits.len());
            for (debit, (payments, &by)) in lots[at].debits.drain(..count).zip(&mut readings) {
                self.accept(&debit, payments, by);
            }
        }
        true
    }

    fn leave_open(&mut self, readings: &Readings, places: &[usize], lots: &mut [Lot<'_>]) {
        let candidates = Vec::from_iter(readings.keys().flatten().copied().collect::<BTreeSet<_>>());
        self.hold(&candidates);
        let listed = &candidates[..candidates.len().min(LISTED_CANDIDATES)];
        for &at in places {
            for debit in lots[at].debits.drain(..) {
                let reason = format!("it fits {} requests or sets of requests equally well", readings.len());
                self.result.ambiguous.push(self.book.item(&debit, listed, reason));
            }
        }
    }

    fn could_be_paid(&self, payment: usize, on: NaiveDate, found: Found) -> bool {
        self.found[payment] == found
            && self.book[payment].is_released()
            && self.book.timing(payment, on) == Timing::InTime
    }

    /// Each request that the debit cites, and all of them together.
    fn invoice_readings(&self, lot: &Lot<'_>) -> Readings {
        let debit = &lot.debits[0];
        let is_open = |&at: &usize| self.could_be_paid(at, debit.date(), Found::Nothing);
        let open = Vec::from_iter(lot.cited.iter().copied().filter(is_open));
        let sets = open.chunks(1).chain([open.as_slice()]).filter(|set| self.book.pays_exactly(debit, set));
        sets.map(|set| (set.to_vec(), Basis::PayeeAndReference)).collect()
    }

    /// The sets of requests that add up to the debit, and that the statement has so far left as `found`.
    fn total_readings(&self, lot: &Lot<'_>, totals: &Totals, found: Found) -> Readings {
        let debit = &lot.debits[0];
        // Money that went to one account, or to a payee of the ledger's, is not a whole run's.
        let may_be_a_run = debit.account.is_none() && (debit.party.is_none() || lot.payees.is_empty());
        let owners = may_be_a_run.then_some(None).into_iter().chain(lot.payees.iter().copied().map(Some));
        let mut readings = Readings::new();
        for (amount, payee) in owners.flat_map(|payee| debit.amounts().map(move |amount| (amount, payee))) {
            for set in totals.get(&(amount, payee)).into_iter().flatten() {
                let agrees = lot.cited.is_empty() || lot.cited.iter().any(|at| set.binary_search(at).is_ok());
                let fits = agrees && set.iter().all(|&at| self.could_be_paid(at, debit.date(), found));
                // An amount alone says too little of a single request, so a run of one must be named.
                if fits && (payee.is_some() || set.len() > 1 || self.names_run(lot, set[0])) {
                    readings.insert(set.clone(), payee.map_or(Basis::RunTotal, |_| Basis::PayeeTotal));
                }
            }
        }
        readings
    }

    fn names_run(&self, lot: &Lot<'_>, payment: usize) -> bool {
        let run = self.book[payment].run.as_deref().map(fold);
        run.is_some_and(|run| {
            lot.debits.iter().all(|debit| debit.words.phrases().any(|phrase| phrase == run))
        })
    }

    /// Each request alone; a run, and a payee's requests, whole and by day of release; a payee's share of a
    /// run; and what the stronger matches have left of each of these.
    fn totals(&self) -> Totals {
        let mut totals = Totals::new();
        let mut add = |payee, set: Vec<usize>| {
            if let Some(total) = self.book.total(&set) {
                totals.entry((total, payee)).or_default().insert(set);
            }
        };
        let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
        for (at, payment) in self.book.released() {
            let (payee, run, day) = (self.book.payee(at), payment.run.as_deref(), Some(payment.released_on));
            if payee.is_some() {
                add(payee, vec![at]);
            }
            let keys = [
                (None, run, None),
                (None, run, day),
                (payee, run, None),
                (payee, None, day),
                (payee, None, None),
            ];
            for key in
                BTreeSet::from(keys).into_iter().filter(|(payee, run, _)| payee.is_some() || run.is_some())
            {
                groups.entry((key, payment.money.currency())).or_default().push(at);
            }
        }
        for (((payee, ..), _), set) in groups {
            add(payee, set.iter().copied().filter(|&at| self.is_free(at)).collect());
            add(payee, set);
        }
        totals
    }
}
