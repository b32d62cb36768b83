//! What a comparison found. These types are the JSON of the command `statement`.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

use crate::domain::{Currency, RequestId};
use crate::files::statement::place;

/// Every debit of the statement is in exactly one of the lists of items.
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
    /// Done in the ledger, and not paid by the bank's account.
    pub not_on_statement: Vec<Missing>,
    /// Released, not confirmed, and not on the statement either.
    pub still_open: Vec<Missing>,
    /// Oddities of matches that stand.
    pub remarks: Vec<String>,
}

impl Comparison {
    /// How many things need a person to look at them.
    pub(crate) fn findings(&self) -> usize {
        let debits =
            [&self.paid_without_approval, &self.paid_twice, &self.paid_another_amount, &self.ambiguous];
        debits.iter().map(|items| items.len()).sum::<usize>() + self.not_on_statement.len()
    }

    pub(super) fn in_file_order(mut self) -> Self {
        for items in [
            &mut self.matched,
            &mut self.paid_without_approval,
            &mut self.paid_twice,
            &mut self.paid_another_amount,
            &mut self.ambiguous,
            &mut self.excluded,
            &mut self.returned,
        ] {
            items.sort_by(|a, b| (&a.line.file, a.line.line).cmp(&(&b.line.file, b.line.line)));
        }
        self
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
    /// Where it is, in words: its line, and in a ZIP its file.
    pub fn place(&self) -> String {
        place(self.file.as_deref(), self.line)
    }
}

/// A transaction, and the requests that it concerns.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Item {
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

/// What a match rests on, the strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The ledger's own bank reference.
    Reference,
    /// The payee's name and the payee's reference.
    PayeeAndReference,
    /// The total of a payee's requests.
    PayeeTotal,
    /// The total of a run.
    RunTotal,
}

/// A released request that no debit pays.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Missing {
    /// The request.
    pub id: RequestId,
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
    /// What the statement does show of it.
    pub reason: Option<&'static str>,
}
