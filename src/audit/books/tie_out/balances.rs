//! Carries the balances that statements give to the ends of a period.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::audit::books::{Books, Days};
use crate::domain::{Book, Coverage};

/// What the bank says that a book held as a period began and ended.
pub struct Balances {
    pub opening: Option<Carried>,
    pub closing: Option<Carried>,
}

#[derive(Clone, Copy)]
pub struct Carried {
    pub balance: Decimal,
    /// The day at whose start the bank gave it. The entries between that and the period's edge were added or taken off.
    pub given_at: NaiveDate,
}

/// Every balance that the bank gave for the start of a day, in the order in which they were loaded.
type Given = BTreeMap<NaiveDate, Vec<Decimal>>;

impl Balances {
    /// `end` is the first day after the period. Where the bank gives no balance at or beyond one edge, the nearest one
    /// inside stands in, if nothing was booked in between.
    pub fn of(books: &Books, book: &Book, start: NaiveDate, end: NaiveDate) -> Self {
        let given = given(books, book);
        let entries =
            || books.entries().filter(|it| it.booking.book == *book && !it.is_struck()).map(|it| &it.booking);
        let between = |from, until| entries().filter(move |it| from <= it.date && it.date < until);
        let change =
            |from, until| between(from, until).fold(Decimal::ZERO, |sum, it| sum.saturating_add(it.change()));
        let is_quiet = |from, until| between(from, until).next().is_none();

        let first_inside = || given.range(start..end).next().filter(|(day, _)| is_quiet(start, **day));
        let first = given.range(..=start).next_back().or_else(first_inside);
        let last_inside = || given.range(start..end).next_back().filter(|(day, _)| is_quiet(**day, end));
        let last = given.range(end..).next().or_else(last_inside).filter(|last| Some(*last) != first);

        let carry = |given: Option<(&NaiveDate, &Vec<Decimal>)>, edge| {
            let Some((&given_at, balances)) = given else { return Vec::new() };
            let shift = change(given_at, edge).saturating_sub(change(edge, given_at));
            Vec::from_iter(
                balances.iter().rev().map(|it| Carried { balance: it.saturating_add(shift), given_at }),
            )
        };
        let (openings, closings) = (carry(first, start), carry(last, end));
        // Statements that contradict each other are a finding. Once that has ended, the entries say which was right.
        let within = change(start, end);
        let closing_after = |opening: &Carried| {
            closings.iter().find(|closing| closing.balance == opening.balance.saturating_add(within))
        };
        let opening = openings.iter().find(|opening| closing_after(opening).is_some()).or(openings.first());
        Self {
            opening: opening.copied(),
            closing: opening.and_then(closing_after).or(closings.first()).copied(),
        }
    }
}

/// The days whose entries it takes to tie a period out: from the last balance before it to the first after it.
pub fn days_to_tie_out(books: &Books, book: &Book, period: &Days) -> Days {
    let (given, (start, last)) = (given(books, book), (*period.start(), *period.end()));
    let before = given.range(..=start).next_back().map_or(start, |(day, _)| *day);
    before..=given.keys().find(|day| last < **day).copied().unwrap_or(last)
}

/// Where one statement takes over from another in the middle of a day, that balance is of no day's start.
fn given(books: &Books, book: &Book) -> Given {
    let mut statements = Vec::from_iter(books.statements().filter(|it| it.coverage.book == *book));
    statements.sort_by_key(|statement| statement.position);
    let coverages = || statements.iter().map(|statement| &statement.coverage);
    let moving = || coverages().filter(|it| it.opening != it.closing);
    let opened = HashSet::<_>::from_iter(moving().map(|it| (it.from, it.opening)));
    let closed = HashSet::<_>::from_iter(moving().map(|it| (it.to, it.closing)));
    let mut given = Given::new();
    for &Coverage { from, to, opening, closing, .. } in coverages() {
        let opening = opening.filter(|_| !closed.contains(&(from, opening))).map(|balance| (from, balance));
        let closing = to.succ_opt().zip(closing.filter(|_| !opened.contains(&(to, closing))));
        for (day, balance) in opening.into_iter().chain(closing) {
            given.entry(day).or_default().push(balance);
        }
    }
    given
}
