//! What a comparison found. These types are the command's JSON, and what goes on record.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

use crate::domain::{Currency, RequestId};

/// Every debit of the statement is in exactly one of the lists of items.
#[derive(Debug, Default, Serialize)]
pub struct Comparison {
    pub matched: Vec<Item>,
    pub paid_without_approval: Vec<Item>,
    pub paid_twice: Vec<Item>,
    pub paid_another_amount: Vec<Item>,
    pub ambiguous: Vec<Item>,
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
    pub fn findings(&self) -> usize {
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
            items.sort_by_key(|item| item.line.line);
        }
        self
    }
}

/// A transaction, as a person would look it up in the file.
#[derive(Debug, Clone, Serialize)]
pub struct Line {
    pub line: u32,
    pub date: NaiveDate,
    pub amount: Decimal,
    pub currency: Currency,
    pub text: String,
}

/// A transaction, and the requests that it concerns.
#[derive(Debug, Serialize)]
pub struct Item {
    #[serde(flatten)]
    pub line: Line,
    pub requests: Vec<RequestId>,
    /// What a match rests on.
    pub by: Option<Basis>,
    /// Why it is not a match.
    pub reason: Option<String>,
}

/// What a match rests on, the strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Reference,
    PayeeAndReference,
    PayeeTotal,
    RunTotal,
}

/// A released request that no debit pays.
#[derive(Debug, Serialize)]
pub struct Missing {
    pub id: RequestId,
    pub released: NaiveDate,
    pub amount: Decimal,
    pub currency: Currency,
    pub payee: Option<String>,
    pub reference: Option<String>,
    pub reason: Option<&'static str>,
}
