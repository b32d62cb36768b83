//! What a comparison found. These types are the JSON of the command `statement`.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

use crate::api::{BookedEntry, EntryText};
use crate::domain::{Basis, Currency, EntryId, RequestId};
use crate::files::statement::place;

/// Every debit of the statement is in exactly one of the lists from `matched` to `cleared`.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// Debits that pay released requests.
    pub matched: Vec<Item>,
    /// Debits that pay no released request, or went to another account.
    pub paid_without_approval: Vec<Item>,
    /// Debits for a request that an earlier debit had paid.
    pub paid_twice: Vec<Item>,
    /// Debits that name a request, and differ from its amount.
    pub paid_another_amount: Vec<Item>,
    /// Debits that could pay any of several requests.
    pub ambiguous: Vec<Item>,
    /// Debits that an exclusion covers.
    pub excluded: Vec<Item>,
    /// Debits that the bank undid, and credits that bring back a request's money.
    pub returned: Vec<Item>,
    /// Entries that two people have cleared or struck.
    pub cleared: Vec<Item>,
    /// Returns that pair with no payment.
    pub unexplained_returns: Vec<Item>,
    /// Entries on which this statement and another disagree.
    pub disputed: Vec<Item>,
    /// Entries of earlier files that are matched only now.
    pub matched_earlier: Vec<Item>,
    /// Debits of earlier files that an exclusion covers only now.
    pub excluded_earlier: Vec<Item>,
    /// Signs that the file is not whole, or does not follow on from the statements before it.
    pub gaps: Vec<String>,
    /// Done or returned in the ledger, and not in the bank's account.
    pub not_on_statement: Vec<Missing>,
    /// Released, not confirmed, and on no statement yet.
    pub still_open: Vec<Missing>,
    /// Oddities of matches that stand.
    pub remarks: Vec<String>,
    /// In how many of `matched` the bank names the approved account.
    pub accounts_checked: usize,
    /// How many of the file's entries the books did not have.
    pub new_entries: usize,
    /// How many findings are open that are not this file's.
    pub other_findings: usize,
}

impl Comparison {
    /// How many things in the file need a person to look at them.
    pub fn findings(&self) -> usize {
        let entries = [
            &self.paid_without_approval,
            &self.paid_twice,
            &self.paid_another_amount,
            &self.ambiguous,
            &self.unexplained_returns,
            &self.disputed,
        ];
        entries.iter().map(|items| items.len()).sum::<usize>() + self.not_on_statement.len() + self.gaps.len()
    }
}

/// A transaction, as a person would look it up in the file.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// The member of a ZIP that it is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Where it is in the file.
    pub line: u32,
    /// The day of its booking.
    pub date: NaiveDate,
    /// Unsigned.
    pub amount: Decimal,
    /// That of the bank's account.
    pub currency: Currency,
    /// The other party, and the bank's words.
    pub text: String,
}

impl Line {
    /// As the file that brought it had it.
    pub(super) fn of(BookedEntry { booking, text, .. }: &BookedEntry) -> Self {
        Self {
            file: None,
            line: text.as_ref().map_or(0, |text| text.line),
            date: booking.date,
            amount: booking.amount,
            currency: booking.book.currency,
            text: text.as_ref().map(EntryText::in_full).unwrap_or_default(),
        }
    }

    /// Where it is, in words: its line, and in a ZIP its file.
    pub fn place(&self) -> String {
        place(self.file.as_deref(), self.line)
    }
}

/// A transaction, and the requests that it concerns.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// Its id in the books.
    pub entry: EntryId,
    /// The finding that it is, if it is one.
    pub finding: Option<EntryId>,
    /// The transaction.
    #[serde(flatten)]
    pub line: Line,
    /// The requests that it pays, returns or may be meant for.
    pub requests: Vec<RequestId>,
    /// What a match rests on.
    pub by: Option<Basis>,
    /// Why it is not a match.
    pub reason: Option<String>,
}

/// A released request that no debit pays.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Missing {
    /// The request.
    pub id: RequestId,
    /// The finding that it is, if it is one.
    pub finding: Option<EntryId>,
    /// The day of its last claim, in UTC.
    pub released: NaiveDate,
    /// Its amount.
    pub amount: Decimal,
    /// Its currency.
    pub currency: Currency,
    /// Its payee.
    pub payee: Option<String>,
    /// The payee's reference.
    pub reference: Option<String>,
    /// What else there is to say of it.
    pub reason: Option<String>,
}
