//! Adds up one account's period, and says whether it ties out.

mod balances;

use std::collections::HashSet;

use chrono::{Datelike, Months, NaiveDate};
use rust_decimal::Decimal;
use serde::Serialize;

use self::balances::Balances;
pub use self::balances::days_to_tie_out;
use super::{Books, Continuity, OpenFinding};
use crate::api::{BookedEntry, Disposition};
use crate::audit::text::{count, in_units, money};
use crate::domain::{Book, Currency, FindingKind, Side};

/// The amounts that lead from the opening balance to the closing one. The five after `opening` are debits, and the next two credits.
pub const LINES: [&str; 11] = [
    "opening",
    "matched",
    "excluded",
    "cleared",
    "reversed",
    "unexplained",
    "returned",
    "other_credits",
    "closing_by_entries",
    "closing_by_bank",
    "difference",
];

/// The first and the last day of a period, as far as they are given.
type Ends = (Option<NaiveDate>, Option<NaiveDate>);

/// Whether a payment from an account, or from none in particular, could be in a book.
pub fn could_hold(book: &Book, from: &Book) -> bool {
    book.currency == from.currency && book.can_pay(from.account.as_deref())
}

#[derive(Default)]
struct Sums {
    matched: Decimal,
    excluded: Decimal,
    cleared: Decimal,
    reversed: Decimal,
    unexplained: Decimal,
    returned: Decimal,
    other_credits: Decimal,
    /// What all of them did to the balance.
    change: Decimal,
}

impl Sums {
    fn add(&mut self, entry: &BookedEntry, is_in_question: bool) {
        let disposition = entry.disposition.as_ref().filter(|_| !is_in_question);
        let sum = match (entry.booking.side, disposition) {
            (_, Some(Disposition::Struck { .. })) => return,
            (Side::Credit, Some(Disposition::Matched { .. } | Disposition::Reversed { .. })) => {
                &mut self.returned
            }
            (Side::Credit, _) => &mut self.other_credits,
            (Side::Debit, Some(Disposition::Matched { .. })) => &mut self.matched,
            (Side::Debit, Some(Disposition::Excluded { .. })) => &mut self.excluded,
            (Side::Debit, Some(Disposition::Cleared { .. })) => &mut self.cleared,
            (Side::Debit, Some(Disposition::Reversed { .. })) => &mut self.reversed,
            (Side::Debit, None) => &mut self.unexplained,
        };
        *sum = sum.saturating_add(entry.booking.amount);
        self.change = self.change.saturating_add(entry.booking.change());
    }
}

/// Whether an account ties out.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Yes,
    No,
    Unknown,
}

pub struct Account {
    currency: Currency,
    /// The first and the last. An end that was not asked for is that of the statements.
    pub days: Option<(NaiveDate, NaiveDate)>,
    sums: Sums,
    opening: Option<Decimal>,
    closing: Option<Decimal>,
    pub open_findings: usize,
    /// Whether one of those says more than that something is missing.
    is_contradicted: bool,
    /// Why nobody can know that it ties out.
    doubts: Vec<String>,
}

impl Account {
    /// `open` are the findings of all the books. An end of the period that is left out is that of the statements.
    pub fn tie_out(book: &Book, books: &Books, open: &[OpenFinding], (from, to): Ends) -> Self {
        let holds = |day| from.is_none_or(|from| from <= day) && to.is_none_or(|to| day <= to);
        let is_its_own = |finding: &&OpenFinding| match finding.kind {
            FindingKind::NotOnStatement => could_hold(book, &finding.book),
            _ => finding.book == *book,
        };
        let findings = Vec::from_iter(open.iter().filter(is_its_own).filter(|it| holds(it.date)));
        let in_question = HashSet::<_>::from_iter(findings.iter().filter_map(|finding| finding.entry));
        let mut sums = Sums::default();
        for entry in books.entries().filter(|it| it.booking.book == *book && holds(it.booking.date)) {
            sums.add(entry, in_question.contains(&entry.id));
        }
        let mut account = Self {
            currency: book.currency,
            days: days(book, books, (from, to)),
            sums,
            opening: None,
            closing: None,
            open_findings: findings.len(),
            is_contradicted: findings.iter().any(|it| it.kind != FindingKind::Gap || it.amount.is_some()),
            doubts: Vec::new(),
        };
        account.find_balances(book, books);
        account
    }

    /// Each calendar month of a book, the latest first. The first and the last have only the days of its statements.
    pub fn by_month(book: &Book, books: &Books, open: &[OpenFinding]) -> impl Iterator<Item = Self> {
        let mut left = days(book, books, (None, None));
        std::iter::from_fn(move || {
            let (first, to) = left?;
            let from = to.with_day(1)?.max(first);
            left = from.pred_opt().filter(|eve| first <= *eve).map(|eve| (first, eve));
            Some(Self::tie_out(book, books, open, (Some(from), Some(to))))
        })
    }

    /// Whether its days are one calendar month, from the first to the last.
    pub fn is_a_whole_month(&self) -> bool {
        self.days.is_some_and(|(from, to)| {
            from.day() == 1 && from.checked_add_months(Months::new(1)) == to.succ_opt()
        })
    }

    /// The bank's balance at the end of the period.
    pub fn closing(&self) -> Option<Decimal> {
        Some(self.in_units(self.closing?))
    }

    fn find_balances(&mut self, book: &Book, books: &Books) {
        let Some((from, to)) = self.days else {
            return self.doubts.push("no statement covers these days".into());
        };
        let Balances { opening, closing } = Balances::of(books, book, from, to.succ_opt().unwrap_or(to));
        // A balance from outside the period holds only if no day between them is missing.
        let first = opening.map_or(from, |it| it.given_at.min(from));
        let last = closing.and_then(|it| it.given_at.pred_opt()).map_or(to, |it| it.max(to));
        let missing = Continuity::of(books, book).first_uncovered(first, last);
        self.doubts.extend(missing.map(|(first, last)| {
            let cure = "if nothing was booked then, load a statement again with its first and last day";
            format!("no whole statement covers the days from {first} to {last} ({cure})")
        }));
        let lacking = match (opening, closing) {
            (None, None) => Some("the statements give no balances"),
            (None, Some(_)) => Some("the statements give no opening balance"),
            (Some(_), None) => Some("the statements give no closing balance"),
            (Some(_), Some(_)) => None,
        };
        self.doubts.extend(lacking.map(String::from));
        (self.opening, self.closing) = (opening.map(|it| it.balance), closing.map(|it| it.balance));
    }

    fn closing_by_entries(&self) -> Option<Decimal> {
        Some(self.opening?.saturating_add(self.sums.change))
    }

    /// The bank's closing balance, less that by the entries.
    fn difference(&self) -> Option<Decimal> {
        Some(self.closing?.saturating_sub(self.closing_by_entries()?))
    }

    /// The amounts for [`LINES`].
    pub fn lines(&self) -> impl Iterator<Item = Option<Decimal>> {
        let Sums { matched, excluded, cleared, reversed, unexplained, returned, other_credits, .. } =
            self.sums;
        let sums = [matched, excluded, cleared, reversed, unexplained, returned, other_credits].map(Some);
        let end = [self.closing_by_entries(), self.closing, self.difference()];
        [self.opening].into_iter().chain(sums).chain(end).map(|amount| Some(self.in_units(amount?)))
    }

    /// With the currency's decimals, and no sign on a zero.
    pub fn in_units(&self, amount: Decimal) -> Decimal {
        in_units(amount, self.currency)
    }

    pub fn verdict(&self) -> Verdict {
        if self.is_contradicted || self.difference().is_some_and(|it| !it.is_zero()) {
            Verdict::No
        } else if self.objections().is_empty() {
            Verdict::Yes
        } else {
            Verdict::Unknown
        }
    }

    /// All that stands in the way of `yes`.
    pub fn objections(&self) -> Vec<String> {
        let off = self.difference().filter(|it| !it.is_zero()).map(|difference| {
            let side = if difference < Decimal::ZERO { "less" } else { "more" };
            format!(
                "the bank closes with {} {side} than the entries do",
                money(self.in_units(difference.abs()), self.currency)
            )
        });
        let findings =
            (self.open_findings > 0).then(|| format!("it has {}", count(self.open_findings, "open finding")));
        off.into_iter().chain(findings).chain(self.doubts.iter().cloned()).collect()
    }

    /// As it follows the account's name.
    pub fn in_words(&self) -> String {
        let days = self.days.map(|(from, to)| format!(" from {from} to {to}")).unwrap_or_default();
        match (self.verdict(), self.objections().join("; ")) {
            (Verdict::Yes, _) => format!("ties out{days}"),
            (Verdict::No, why) => format!("does not tie out{days}: {why}"),
            (Verdict::Unknown, why) => format!("cannot be tied out{days}: {why}"),
        }
    }
}

fn days(book: &Book, books: &Books, (from, to): Ends) -> Option<(NaiveDate, NaiveDate)> {
    let stated = books.coverages().filter(|it| it.book == *book);
    let booked = books.entries().filter(|it| it.booking.book == *book).map(|it| it.booking.date);
    let known = Vec::from_iter(stated.flat_map(|it| [it.from, it.to]).chain(booked));
    let (from, to) = (from.or(known.iter().min().copied())?, to.or(known.iter().max().copied())?);
    (from <= to).then_some((from, to))
}
