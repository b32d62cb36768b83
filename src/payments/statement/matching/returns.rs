//! Finds what each return undoes: a payment, whose request is then marked, or a debit that paid none.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;

use super::{Matcher, Movement};
use crate::api::{Disposition, EntryText};
use crate::domain::{Basis, EntryId, FindingKind, MAX_CANDIDATES, MAX_PAYMENTS, Money, RequestId};
use crate::payments::statement::account_numbers::is_same;
use crate::payments::statement::names::Name;
use crate::payments::statement::requests::Payee;
use crate::payments::statement::words::{Words, fold};

/// A return that says nothing of whom it is from is taken only for a debit of this many days before.
const RECENT_DAYS: i64 = 14;

/// What a return could undo.
struct Original<'m> {
    date: NaiveDate,
    /// Its debit, if that pays no request.
    unmatched: Option<&'m Movement>,
    /// The payments that it is the debit of, or that its finding names.
    payments: Vec<usize>,
    /// The bank's words on its debit.
    text: EntryText,
}

/// What ties a return to an original, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    /// Only the amount.
    None,
    /// It says nothing that the debit did not.
    Echo,
    Party,
    PayeesReference,
    OurReference,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shelf {
    Any,
    Payee(Payee),
    Request(RequestId),
}

#[derive(Default)]
struct Originals<'m> {
    all: Vec<(Original<'m>, Vec<(Shelf, Money)>)>,
    shelves: HashMap<(Shelf, Money), BTreeSet<(NaiveDate, usize)>>,
}

impl<'m> Originals<'m> {
    fn add(&mut self, original: Original<'m>, shelves: &[Shelf], amounts: impl Iterator<Item = Money>) {
        let keys =
            Vec::from_iter(amounts.flat_map(|amount| shelves.iter().map(move |&shelf| (shelf, amount))));
        for &key in &keys {
            self.shelves.entry(key).or_default().insert((original.date, self.all.len()));
        }
        self.all.push((original, keys));
    }

    fn remove(&mut self, at: usize) {
        let (original, keys) = &self.all[at];
        for key in keys {
            self.shelves.entry(*key).or_default().remove(&(original.date, at));
        }
    }

    /// The latest of a credit's amount, on each shelf that it points to.
    fn near(&self, credit: &Movement) -> BTreeSet<usize> {
        let shelves = match credit.referenced.first() {
            Some(&request) => vec![Shelf::Request(request)],
            None => credit.payees.iter().copied().map(Shelf::Payee).chain([Shelf::Any]).collect(),
        };
        // With our reference, a debit that the bank booked again after its reversal counts too.
        let last = if credit.referenced.is_empty() { credit.date() } else { NaiveDate::MAX };
        let keys =
            credit.booking.amounts().flat_map(|amount| shelves.iter().map(move |&shelf| (shelf, amount)));
        let latest =
            keys.filter_map(|key| self.shelves.get(&key)).map(|it| it.range(..=(last, usize::MAX)).rev());
        latest.flat_map(|shelf| shelf.take(MAX_CANDIDATES)).map(|&(_, at)| at).collect()
    }
}

impl Matcher<'_> {
    pub(super) fn match_returns<'m>(
        &mut self,
        credits: &[Movement],
        debits: impl Iterator<Item = &'m Movement>,
    ) {
        if credits.is_empty() {
            return;
        }
        let amounts = credits.iter().flat_map(|credit| credit.booking.amounts()).collect();
        let mut originals = self.originals(debits, &amounts);
        for credit in credits {
            let near = originals.near(credit).into_iter().map(|at| (at, &originals.all[at].0));
            let near = Vec::from_iter(near.filter(|(_, original)| self.can_undo(credit, original)));
            match self.choose(credit, &near) {
                Ok((at, tie)) => {
                    self.undo(credit, &originals.all[at].0, tie);
                    originals.remove(at);
                }
                Err(_) if !credit.referenced.is_empty() => self.match_by_reference(credit),
                Err(payments) if payments.is_empty() => {}
                Err(payments) => {
                    let reason = "it is a return, and nothing shows that it is of one request and no other";
                    self.note(credit, FindingKind::UnexplainedReturn, &payments, reason);
                }
            }
        }
    }

    fn originals<'m>(
        &self,
        debits: impl Iterator<Item = &'m Movement>,
        amounts: &HashSet<Money>,
    ) -> Originals<'m> {
        let mut originals = Originals::default();
        let text =
            |entry: EntryId| self.draft.books.entry(entry).and_then(|it| it.text.clone()).unwrap_or_default();
        for debit in debits.filter(|debit| debit.booking.amounts().any(|it| amounts.contains(&it))) {
            let requests = self.doubts.get(&debit.id).map_or(&[][..], |doubt| &doubt.requests);
            let payments = Vec::from_iter(requests.iter().filter_map(|&id| self.attempt_for(debit, id)));
            let mut shelves = self.shelves(&payments);
            shelves.extend(debit.payees.iter().copied().map(Shelf::Payee));
            let original =
                Original { date: debit.date(), unmatched: Some(debit), payments, text: text(debit.id) };
            originals.add(original, &shelves, debit.booking.amounts());
        }
        let mut add = |payments: Vec<usize>| {
            let Some(total) = self.requests.total(&payments).filter(|it| amounts.contains(it)) else {
                return;
            };
            let (first, shelves) = (&self.requests[payments[0]], self.shelves(&payments));
            let date = first.debit.map_or(self.window(payments[0]).from, |debit| debit.date);
            let text = first.debit.map(|debit| text(debit.entry)).unwrap_or_default();
            originals.add(Original { date, unmatched: None, payments, text }, &shelves, [total].into_iter());
        };
        let mut by_debit = BTreeMap::<_, Vec<usize>>::new();
        for (at, payment) in self.requests.all().iter().enumerate() {
            let is_in_this_book =
                |entry| self.draft.books.entry(entry).is_some_and(|it| it.booking.book == *self.task.book);
            match payment.debit {
                _ if payment.credit().is_some() => {}
                Some(debit) if is_in_this_book(debit.entry) => {
                    by_debit.entry(debit.entry).or_default().push(at);
                    add(vec![at]);
                }
                None if payment.returned.is_some() => add(vec![at]),
                _ => {}
            }
        }
        by_debit.into_values().filter(|payments| payments.len() > 1).for_each(add);
        originals
    }

    fn shelves(&self, payments: &[usize]) -> Vec<Shelf> {
        let first = payments.first().and_then(|&at| self.requests.payee(at)).map(Shelf::Payee);
        let lowest = payments.iter().map(|&at| self.requests[at].id).min().map(Shelf::Request);
        [Some(Shelf::Any), first, lowest].into_iter().flatten().collect()
    }

    fn can_undo(&self, credit: &Movement, original: &Original<'_>) -> bool {
        let is_in_order = original.date <= credit.date();
        let Some(debit) = original.unmatched else {
            let can_come_back = |&at: &usize| self.requests[at].credit().is_none() && self.is_from_here(at);
            return is_in_order && original.payments.iter().all(can_come_back);
        };
        let disposition = self.draft.books.entry(debit.id).and_then(|entry| entry.disposition.as_ref());
        let is_a_repeat =
            self.doubts.get(&debit.id).is_some_and(|doubt| doubt.kind == FindingKind::PaidTwice);
        // Such a debit is no repeat once the first has come back: it is that of the next attempt.
        let has_a_next_attempt = |&at: &usize| {
            let mut attempts = self.requests.attempts(self.requests[at].id);
            attempts.any(|at| self.requests[at].is_expected() && self.requests[at].debit.is_none())
        };
        matches!(disposition, None | Some(Disposition::Excluded { .. }))
            && if is_a_repeat { !original.payments.iter().any(has_a_next_attempt) } else { is_in_order }
    }

    /// The one original that a credit undoes, or else the payments that it could be the return of.
    fn choose(&self, credit: &Movement, near: &[(usize, &Original<'_>)]) -> Result<(usize, Tie), Vec<usize>> {
        let is_recent = |original: &Original<'_>| (credit.date() - original.date).num_days() <= RECENT_DAYS;
        let is_reported = |original: &Original<'_>| {
            original.unmatched.is_none()
                && original.payments.iter().all(|&at| self.requests[at].returned.is_some())
        };
        let rank = |&(at, original): &(usize, &'_ Original<'_>)| {
            let tie = self.tie(credit, original)?;
            let is_of_any_age = tie > Tie::Echo || is_reported(original);
            (is_of_any_age || is_recent(original))
                .then(|| ((tie, is_reported(original), is_recent(original)), at))
        };
        let ranked = Vec::from_iter(near.iter().filter_map(|it| Some((rank(it)?, it.1))));
        let Some(best) = ranked.iter().map(|((rank, _), _)| *rank).max() else { return Err(Vec::new()) };
        let equals = Vec::from_iter(
            ranked.iter().filter(|((rank, _), _)| *rank == best).map(|((_, at), it)| (*at, *it)),
        );

        let requests = |it: &Original<'_>| Vec::from_iter(it.payments.iter().map(|&at| self.requests[at].id));
        let (tie, are_reported, _) = best;
        let is_no_choice = are_reported || equals.windows(2).all(|it| requests(it[0].1) == requests(it[1].1));
        // If a request was paid twice, it is the repeat that came back.
        let chosen = equals.iter().max_by_key(|(_, it)| (it.unmatched.is_some(), it.date));
        match chosen.filter(|_| tie > Tie::None && is_no_choice) {
            Some(&(at, _)) => Ok((at, tie)),
            None => Err(Vec::from_iter(BTreeSet::from_iter(
                equals.iter().flat_map(|(_, it)| it.payments.iter().copied()),
            ))),
        }
    }

    /// `None` if the credit is from somebody else.
    fn tie(&self, credit: &Movement, original: &Original<'_>) -> Option<Tie> {
        let only = if let [only] = original.payments[..] { Some(only) } else { None };
        // A debit that pays no request may have gone to anybody, whichever request it names.
        let paid = only.filter(|_| original.unmatched.is_none());
        let account =
            original.text.account.as_deref().or(paid.and_then(|at| self.requests[at].account.as_deref()));
        let is_same_account = credit.account.as_deref().zip(account).and_then(|(a, b)| is_same(a, b));
        if !credit.referenced.is_empty() {
            let requests = BTreeSet::from_iter(original.payments.iter().map(|&at| self.requests[at].id));
            let is_another_debit = original.unmatched.is_some() && is_same_account == Some(false);
            return (requests.iter().eq(&credit.referenced) && !is_another_debit)
                .then_some(Tie::OurReference);
        }
        let is_same_party = credit.party.as_ref().and_then(|party| match (&original.text.party, paid) {
            (Some(name), _) if Name::of(name).is_meant_by(party, "") => Some(true),
            (_, Some(at)) => Some(!self.requests.is_a_stranger_to(at, party)),
            (name, None) => name.as_ref().map(|_| false),
        });
        if is_same_account == Some(false) || (is_same_party == Some(false) && is_same_account.is_none()) {
            return None;
        }
        let payee = original.payments.first().and_then(|&at| self.requests.payee(at));
        let is_named = payee.is_some_and(|payee| credit.payees.contains(&payee));
        let debits_words = Words::of(&original.text.in_full());
        let is_an_echo =
            Name::of(&credit.text).telling_words().all(|word| debits_words.letters().contains(word));
        let is_from_them = is_named || is_same_account.or(is_same_party) == Some(true);
        let reference =
            only.and_then(|at| self.requests[at].reference.as_deref()).map(fold).filter(|it| it.len() > 2);
        let is_cited = reference
            .is_some_and(|reference| credit.words.phrases().any(|phrase| phrase == reference))
            || (credit.end_to_end_id.is_some() && credit.end_to_end_id == original.text.end_to_end_id);
        Some(if is_cited && (is_from_them || credit.payees.is_empty()) {
            Tie::PayeesReference
        } else if is_from_them {
            Tie::Party
        } else if is_an_echo {
            Tie::Echo
        } else {
            Tie::None
        })
    }

    fn undo(&mut self, credit: &Movement, original: &Original<'_>, tie: Tie) {
        match (original.unmatched, tie) {
            (Some(debit), _) => self.draft.reverse(debit.id, credit.id),
            (None, Tie::OurReference) => self.bring_back(credit, &original.payments, Basis::Reference),
            (None, Tie::PayeesReference) => {
                self.bring_back(credit, &original.payments, Basis::PayeeAndReference)
            }
            (None, _) => self.bring_back(credit, &original.payments, Basis::PayeeTotal),
        }
    }

    fn bring_back(&mut self, credit: &Movement, payments: &[usize], by: Basis) {
        payments.iter().for_each(|&at| self.requests.set_credit(at, credit.id, credit.date()));
        self.post_match(credit, payments, by);
    }

    /// Our reference is enough where the debit is older than the books, or paid other requests too.
    fn match_by_reference(&mut self, credit: &Movement) {
        let can_come_back = |at: usize| {
            let payment = &self.requests[at];
            let has_left = match payment.debit {
                Some(debit) => debit.date <= credit.date(),
                None => payment.is_expected() && self.window(at).from <= credit.date(),
            };
            has_left && payment.credit().is_none() && self.is_from_here(at)
        };
        let likeliest = |&id: &RequestId| {
            self.requests
                .attempts(id)
                .max_by_key(|&at| (can_come_back(at), self.requests[at].debit.is_some()))
        };
        let payments = Vec::from_iter(credit.referenced.iter().filter_map(likeliest));
        let reason = if !payments.iter().all(|&at| can_come_back(at)) {
            "it has the reference of a request whose money was not out"
        } else if !self.is_for(credit, &payments) || payments.len() > MAX_PAYMENTS {
            "it has a request's reference, and another amount"
        } else {
            return self.bring_back(credit, &payments, Basis::Reference);
        };
        self.note(credit, FindingKind::UnexplainedReturn, &payments, reason);
    }
}
