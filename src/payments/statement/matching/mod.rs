//! Matches the open entries of a book with the ledger's payments. It is pure: no I/O and no clock.
//!
//! The evidence is tried from the strongest to the weakest, and each step sees only the debits and payments that the
//! steps before it left:
//!
//! 1. `references`: the ledger's own reference, or the name of a release.
//! 2. `amounts`: the payee and the payee's reference; then the total of a payee, a run or a release.
//! 3. `remainder`: what to say of each debit that is still unexplained.
//! 4. `returns`: which payment or debit each return undoes.
//!
//! A match or a return can decide another debit, so the steps are repeated until they find nothing new. A second run
//! over the result then changes nothing.

mod amounts;
mod habit;
mod movement;
mod pools;
mod references;
mod remainder;
mod returns;

use std::collections::{BTreeMap, HashSet};

use chrono::{Days, NaiveDate};

pub use self::habit::SAMPLE as HABIT_SAMPLE;
use self::movement::Movement;
use super::StatementOptions;
use super::account_numbers::{ibans_in, is_same, stray};
use super::draft::Draft;
use super::intake::Intake;
use super::names::Name;
use super::requests::Requests;
use super::vocabulary::speaks_of_a_company;
use crate::api::{Disposition, Doubt};
use crate::domain::{Basis, Book, Debit, EntryId, FindingKind, MAX_CANDIDATES, Side, State};

/// Each round needs a match or a return in the one before. Real books need three at most.
const MAX_ROUNDS: usize = 8;

/// What is matched, and by which options.
pub struct Task<'a> {
    pub book: &'a Book,
    /// The names of our own accounts' holders.
    pub holders: &'a [Name],
    /// What the file at hand says of entries that an earlier one brought.
    pub intake: &'a Intake,
    pub options: &'a StatementOptions,
}

pub fn run(task: &Task<'_>, requests: &mut Requests, draft: &mut Draft) {
    let (mut debits, mut excluded, mut credits) = (Vec::new(), Vec::new(), Vec::new());
    for entry in draft.books.entries().filter(|entry| entry.booking.book == *task.book) {
        let list = match (&entry.disposition, entry.booking.side) {
            (None, Side::Debit) => &mut debits,
            (Some(Disposition::Excluded { .. }), Side::Debit) => &mut excluded,
            (None, Side::Credit) => &mut credits,
            _ => continue,
        };
        list.push(Movement::of(entry, task.intake.retold.get(&entry.id), requests, &draft.books));
    }
    credits.retain(|it| {
        it.booking.is_return || task.intake.returns.contains(&it.id) || !it.referenced.is_empty()
    });
    // Within a day, the order of the ids means nothing.
    debits.sort_by_key(Movement::order);
    credits.sort_by_key(Movement::order);

    let names_payees = habit::names_payees(task.book, requests, draft);
    let (own_numbers, held, doubts) = (habit::own_numbers(task.book, draft), HashSet::new(), BTreeMap::new());
    let mut matcher = Matcher { task, requests, draft, names_payees, own_numbers, held, doubts };
    for _ in 0..MAX_ROUNDS {
        let steps = matcher.draft.stages[1].len();
        matcher.held.clear();
        matcher.doubts.clear();
        let (charges, others) = debits.iter().partition(|debit| matcher.may_be_a_charge(debit));
        let left = matcher.match_references(others);
        let left = matcher.match_amounts(left);
        matcher.doubt_the_rest(left);
        matcher.match_returns(&credits, debits.iter().chain(&excluded));
        matcher.judge_charges(charges);
        for movements in [&mut debits, &mut credits] {
            movements.retain(|it| matcher.is_open(it.id));
        }
        if matcher.draft.stages[1].len() == steps {
            break;
        }
    }
    matcher.conclude(debits.iter().chain(&credits));
}

struct Matcher<'a> {
    task: &'a Task<'a>,
    requests: &'a mut Requests,
    draft: &'a mut Draft,
    /// Whether the bank's descriptions usually have the payee's name.
    names_payees: bool,
    /// Those of the book's account, which a description may quote.
    own_numbers: Vec<String>,
    /// The payments that a finding of this round names. No weaker evidence may match them.
    held: HashSet<usize>,
    doubts: BTreeMap<EntryId, Doubt>,
}

/// The first and the last day on which a debit is expected.
#[derive(Clone, Copy)]
struct Window {
    from: NaiveDate,
    to: NaiveDate,
}

impl Window {
    fn contains(self, day: NaiveDate) -> bool {
        (self.from..=self.to).contains(&day)
    }
}

impl Matcher<'_> {
    fn is_open(&self, entry: EntryId) -> bool {
        self.draft.books.entry(entry).is_some_and(|entry| entry.disposition.is_none())
    }

    /// Whether it was released from this book's account, or from none in particular.
    fn is_from_here(&self, payment: usize) -> bool {
        self.task.book.can_pay(self.requests[payment].from.as_deref())
    }

    fn is_free(&self, payment: usize) -> bool {
        self.requests.can_take_a_debit(payment) && self.is_from_here(payment) && !self.held.contains(&payment)
    }

    fn window(&self, payment: usize) -> Window {
        let payment = &self.requests[payment];
        let ended = (payment.debit.map(|debit| debit.date))
            .or(payment.returned.as_ref().map(|returned| returned.date))
            .or((payment.state == State::Done).then_some(payment.updated_on));
        let clearing = Days::new(self.task.options.clearing_days.into());
        Window {
            // The bank's day may be the one before the ledger's, which is in UTC.
            from: payment.released_on().pred_opt().unwrap_or(payment.released_on()),
            to: ended.and_then(|day| day.checked_add_days(clearing)).unwrap_or(NaiveDate::MAX),
        }
    }

    fn is_for(&self, movement: &Movement, payments: &[usize]) -> bool {
        self.requests.total(payments).is_some_and(|total| movement.booking.is_for(total))
    }

    /// What the bank says that speaks against these being the payments of a debit. It quotes nothing of a request,
    /// which could be erased while the finding stays.
    fn objection(&self, debit: &Movement, payments: &[usize], by: Basis) -> Option<String> {
        let approved = self.requests.accounts(payments);
        let named = debit.account.clone().or_else(|| self.other_iban_in(debit, &approved));
        if let Some(account) = named.as_deref().and_then(|named| stray(named, &approved)) {
            return Some(format!("it went to {account}, not the approved account"));
        }
        if payments.iter().any(|&at| debit.precedes(&self.requests[at])) {
            return Some("it was in the books before the request was released".into());
        }
        let Some(party) = &debit.party else {
            let [only] = *payments else { return None };
            return self.objection_to_description(debit, only, by).map(Into::into);
        };
        let is_a_batch = matches!(by, Basis::RunTotal | Basis::ReleaseTotal) || payments.len() > 1;
        let is_ours = is_a_batch && payments.first().is_some_and(|&at| self.names_only_us(party, at));
        let is_a_stranger = !is_ours && payments.iter().any(|&at| self.requests.is_a_stranger_to(at, party));
        is_a_stranger.then(|| "the bank names another payee than its request does".into())
    }

    /// An IBAN in a debit's description, if that has none of the approved ones. A payer can write anything there, so
    /// it may contradict a match, and never confirms one.
    fn other_iban_in(&self, debit: &Movement, approved: &[Option<&str>]) -> Option<String> {
        let is = |iban: &str, number: &str| is_same(iban, number) == Some(true);
        let mut others = ibans_in(&debit.words)
            .filter(|iban| !self.own_numbers.iter().any(|own| is(iban, own)))
            .peekable();
        let first = others.peek()?.clone();
        others.all(|iban| !approved.iter().flatten().any(|number| is(&iban, number))).then_some(first)
    }

    /// A description is free text, so only some of what it says of a name counts against a payment.
    fn objection_to_description(&self, debit: &Movement, payment: usize, by: Basis) -> Option<&'static str> {
        if !self.requests.is_absent_from(payment, &debit.words) {
            let is_named = self.requests.payee(payment).is_some_and(|it| debit.payees.contains(&it));
            return (!is_named && self.requests.starts_another_name_in(payment, &debit.words))
                .then_some("its description has another name, which only starts like the payee's");
        }
        if self.names_payees && by == Basis::Reference {
            return Some("its description lacks the payee's name, which this bank usually gives");
        }
        let is_to_another = speaks_of_a_company(&debit.words)
            && !self.task.holders.iter().any(|holder| holder.shows_in(&debit.words));
        is_to_another.then_some("its description names another company, and not the payee")
    }

    /// Whether a name has nothing but our own and that of a payment's run, as that of a batch may.
    fn names_only_us(&self, name: &Name, payment: usize) -> bool {
        let run = self.requests[payment].run.as_deref().map(Name::of);
        let ours = || self.task.holders.iter().chain(&run).flat_map(Name::telling_words);
        name.telling_words().all(|word| ours().any(|own| own.starts_with(word)))
    }

    /// Takes the debit as that of these payments, unless the bank says that it went to somebody else.
    fn accept(&mut self, debit: &Movement, payments: &[usize], by: Basis) {
        if let Some(reason) = self.objection(debit, payments, by) {
            return self.doubt(debit, FindingKind::PaidWithoutApproval, payments, reason);
        }
        for &payment in payments {
            self.requests.set_debit(payment, Debit { entry: debit.id, date: debit.date(), by });
        }
        self.post_match(debit, payments, by);
    }

    fn post_match(&mut self, movement: &Movement, payments: &[usize], by: Basis) {
        let attempts =
            payments.iter().filter_map(|&at| Some((self.requests[at].id, self.requests[at].attempt?)));
        self.draft.match_entry(movement.id, attempts.collect(), by);
    }

    /// Notes a finding, and keeps its payments from any weaker match.
    fn doubt(
        &mut self,
        movement: &Movement,
        kind: FindingKind,
        payments: &[usize],
        reason: impl Into<String>,
    ) {
        self.note(movement, kind, payments, reason);
        self.held.extend(payments);
    }

    fn note(
        &mut self,
        movement: &Movement,
        kind: FindingKind,
        payments: &[usize],
        reason: impl Into<String>,
    ) {
        let mut requests =
            Vec::from_iter(payments.iter().take(MAX_CANDIDATES).map(|&at| self.requests[at].id));
        requests.dedup();
        self.doubts.insert(movement.id, Doubt { kind, requests, reason: Some(reason.into()) });
    }
}
