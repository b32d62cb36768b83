//! Checks that the statements of one book follow on from each other, and says which days they cover.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::{Books, Days};
use crate::api::LoadedStatement;
use crate::audit::text;
use crate::domain::{Book, Coverage, EntryId};

/// What the statements of a book show, and where they fail to.
#[derive(Default)]
pub struct Continuity<'a> {
    pub gaps: Vec<Gap<'a>>,
    /// The first and the last day of each run of days for which no entry is missing. No two touch.
    covered: BTreeMap<NaiveDate, NaiveDate>,
}

pub struct Gap<'a> {
    pub id: EntryId,
    /// The statement that it is in, or before.
    pub statement: &'a LoadedStatement,
    /// By how much the balance is off.
    pub amount: Option<Decimal>,
    pub reason: String,
}

impl<'a> Continuity<'a> {
    pub fn of(books: &'a Books, book: &Book) -> Self {
        let mut statements = Vec::from_iter(books.statements().filter(|it| it.coverage.book == *book));
        statements.sort_by_key(|it| (it.coverage.from, it.position));
        let mut this = Self::default();
        let mut chain = Chain { changes: Changes::of(books, book), ..Chain::default() };
        for same_start in statements.chunk_by(|a, b| a.coverage.from == b.coverage.from) {
            this.follow(&chain, same_start);
            same_start.iter().for_each(|statement| chain.add(&statement.coverage));
        }
        for statement in statements {
            let Coverage { from, to, is_whole, .. } = statement.coverage;
            if !is_whole && !this.covers(from, to) {
                let why = statement.gaps.as_deref().unwrap_or("it may lack entries");
                let reason = format!("the statement from {from} to {to} is not whole: {why}");
                this.gaps.push(Gap { id: statement.gap(), statement, amount: None, reason });
            }
        }
        this
    }

    pub fn covers(&self, from: NaiveDate, to: NaiveDate) -> bool {
        self.covered.range(..=from).next_back().is_some_and(|(_, last)| to <= *last)
    }

    /// The first run of these days that is not covered.
    pub fn first_uncovered(&self, from: NaiveDate, to: NaiveDate) -> Option<(NaiveDate, NaiveDate)> {
        let first = match self.covered.range(..=from).next_back() {
            Some((_, last)) if from <= *last => last.succ_opt()?,
            _ => from,
        };
        let eve_of_next = self.covered.range(first..).next().and_then(|(next, _)| next.pred_opt());
        (first <= to).then(|| (first, eve_of_next.map_or(to, |eve| eve.min(to))))
    }

    /// Takes statements that start on one day. They may overlap, or each be a part of that day.
    fn follow(&mut self, chain: &Chain<'_>, statements: &[&'a LoadedStatement]) {
        let coverages = || statements.iter().map(|statement| &statement.coverage);
        let closings = HashSet::<Decimal>::from_iter(
            coverages().filter(|it| it.opening != it.closing).filter_map(|it| it.closing),
        );
        // A book has to start from some balance.
        let mut openings = coverages().filter_map(|it| it.opening);
        let start = openings.find(|it| !closings.contains(it)).filter(|_| chain.last_balanced.is_none());
        let mut reported = HashSet::new();
        for &statement in statements {
            let coverage = &statement.coverage;
            let is_chained = chain.leads_to(coverage);
            let gap = match coverage.opening {
                Some(_) if is_chained => None,
                Some(opening) if closings.contains(&opening) => None,
                Some(opening) if Some(opening) != start => {
                    let expected = chain.last_balanced.and_then(|last| last.closing).or(start);
                    Some(Gap::of_balance(statement, opening, expected))
                }
                _ => chain.last.and_then(|last| Gap::of_days(last, statement)),
            };
            self.gaps.extend(gap.filter(|gap| reported.insert(gap.id)));
            if coverage.is_whole {
                // If the balances agree, nothing was booked on the days between.
                let bridge = chain.last.filter(|_| is_chained).map(|last| last.to.min(coverage.from));
                self.cover(bridge.unwrap_or(coverage.from), coverage.to);
            }
        }
    }

    /// No run may start later than `to`, which holds while statements come in the order of their first days.
    fn cover(&mut self, mut from: NaiveDate, mut to: NaiveDate) {
        while let Some(run) = self.covered.last_entry().filter(|run| (from - *run.get()).num_days() <= 1) {
            let (first, last) = run.remove_entry();
            (from, to) = (from.min(first), to.max(last));
        }
        self.covered.insert(from, to);
    }
}

/// The days whose entries [`Continuity`] adds up: those before a statement whose opening balance is no closing one.
pub fn days_to_add_up<'a>(coverages: impl IntoIterator<Item = &'a Coverage>) -> Vec<Days> {
    let (mut coverages, mut days) = (Vec::from_iter(coverages), Vec::new());
    coverages.sort_by_key(|it| (&it.book, it.from));
    for of_a_book in coverages.chunk_by(|a, b| a.book == b.book) {
        let mut chain = Chain::default();
        for same_start in of_a_book.chunk_by(|a, b| a.from == b.from) {
            for next in same_start.iter().filter(|it| it.opening.is_some() && !chain.closes_before(it)) {
                days.extend(
                    chain.neighbours(next).map(|earlier| earlier.from).min().map(|first| first..=next.from),
                );
            }
            same_start.iter().for_each(|coverage| chain.add(coverage));
        }
    }
    days
}

impl LoadedStatement {
    /// The id of the finding that it is not whole.
    pub(crate) fn gap(&self) -> EntryId {
        EntryId::of(self.coverage.from, &("not whole", self.id))
    }
}

impl<'a> Gap<'a> {
    fn of_balance(statement: &'a LoadedStatement, opening: Decimal, expected: Option<Decimal>) -> Self {
        let Coverage { book, from, .. } = &statement.coverage;
        let money = |amount| text::money(amount, book.currency);
        let before = expected.map(|it| format!(", but the statements before it lead to {}", money(it)));
        Self {
            id: EntryId::of(*from, &("balance", book, opening.normalize())),
            statement,
            amount: expected.and_then(|it| it.checked_sub(opening)).map(|it| it.abs()),
            reason: format!(
                "the statement from {from} opens at {}{}",
                money(opening),
                before.unwrap_or_default()
            ),
        }
    }

    /// Without balances, only stated periods show that days are missing.
    fn of_days(before: &Coverage, statement: &'a LoadedStatement) -> Option<Self> {
        let after = &statement.coverage;
        let (first, last) = (before.to.succ_opt()?, after.from.pred_opt()?);
        (first <= last && before.states_its_period && after.states_its_period).then(|| Self {
            id: EntryId::of(after.from, &("days", &after.book, first)),
            statement,
            amount: None,
            reason: format!("no statement covers the days from {first} to {last}"),
        })
    }
}

/// What the statements so far lead to.
#[derive(Default)]
struct Chain<'a> {
    changes: Changes,
    /// The statement that reaches furthest, and the same among those with both balances.
    last: Option<&'a Coverage>,
    last_balanced: Option<&'a Coverage>,
    /// By their last days.
    all: BTreeMap<NaiveDate, Vec<&'a Coverage>>,
}

impl<'a> Chain<'a> {
    fn add(&mut self, coverage: &'a Coverage) {
        let reaches_further = |last: Option<&Coverage>| last.is_none_or(|last| last.to <= coverage.to);
        if reaches_further(self.last) {
            self.last = Some(coverage);
        }
        if coverage.opening.and(coverage.closing).is_some() && reaches_further(self.last_balanced) {
            self.last_balanced = Some(coverage);
        }
        self.all.entry(coverage.to).or_default().push(coverage);
    }

    fn leads_to(&self, next: &Coverage) -> bool {
        let has_its_origin =
            |origin| self.neighbours(next).any(|earlier| self.origin(earlier) == Some(origin));
        self.closes_before(next) || self.origin(next).is_some_and(has_its_origin)
    }

    fn closes_before(&self, next: &Coverage) -> bool {
        next.opening.is_some()
            && self.reaching(next, self.last).any(|earlier| earlier.closing == next.opening)
    }

    /// The statements from whose opening balances the entries may lead to that of the next.
    fn neighbours(&self, next: &Coverage) -> impl Iterator<Item = &'a Coverage> {
        self.reaching(next, self.last_balanced).filter(|earlier| earlier.opening.is_some())
    }

    /// Those that reach the eve of the next statement, or as far as `last` does.
    fn reaching(&self, next: &Coverage, last: Option<&Coverage>) -> impl Iterator<Item = &'a Coverage> {
        let eve = next.from.pred_opt().unwrap_or(next.from);
        self.all.range(last.map_or(eve, |last| last.to.min(eve))..).flat_map(|(_, ending)| ending).copied()
    }

    /// Its opening balance, less all the entries before it. Two are equal if the entries between them add up.
    fn origin(&self, coverage: &Coverage) -> Option<Decimal> {
        coverage.opening?.checked_sub(self.changes.before(coverage.from))
    }
}

/// What a book's entries have done to its balance by the end of each day.
#[derive(Default)]
struct Changes(BTreeMap<NaiveDate, Decimal>);

impl Changes {
    fn of(books: &Books, book: &Book) -> Self {
        let mut sum = Decimal::ZERO;
        let standing = books.entries().filter(|entry| entry.booking.book == *book && !entry.is_struck());
        let mut days = BTreeMap::new();
        for entry in standing {
            sum = sum.saturating_add(entry.booking.change());
            days.insert(entry.booking.date, sum);
        }
        Self(days)
    }

    fn before(&self, day: NaiveDate) -> Decimal {
        self.0.range(..day).next_back().map_or(Decimal::ZERO, |(_, sum)| *sum)
    }
}
