//! A payment, and the rows that it came from.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use chrono::NaiveDate;
use serde_json::{Map, Value};

use super::columns::Source;
use super::identity::Occurrences;
use super::rows::Entry;
use super::{Field, Identity, ListError, Remarks, account};
use crate::domain::Money;
use crate::files::table::Row;

/// One payment of a list. Its texts are as the file has them, trimmed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Payment {
    /// The same in every copy of the file, however it was saved, and unique within it. Give it to
    /// [`Submission::row`](crate::Submission::row), and a ledger takes the payment only once.
    pub identity: Identity,
    /// The row's amount, or the net sum of several rows.
    pub amount: Money,
    /// Who is paid.
    pub payee: String,
    /// The payee's bank account, with its bank code, as the cells show them.
    pub account: Option<String>,
    /// The invoice's or the transaction's number.
    pub reference: Option<String>,
    /// The row's date, or the earliest of several rows.
    pub date: Option<NaiveDate>,
    /// What it is for.
    pub reason: Option<String>,
    /// Whom or what it is about.
    pub subject: Option<String>,
    /// The day by which it is to be paid.
    pub due: Option<NaiveDate>,
    notices: Box<[Arc<str>]>,
    origin: Origin,
}

impl Payment {
    /// What the list's notices say about its rows, for whoever is to approve it.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|notice| &**notice)
    }

    /// The line on which its first row starts, or that row's number in the sheet.
    pub fn line(&self) -> u32 {
        self.lines().next().unwrap_or_default()
    }

    /// The lines of all its rows. There are several only where credits were netted.
    pub fn lines(&self) -> impl Iterator<Item = u32> {
        self.origin.rows().map(Row::line)
    }

    /// The labels that were asked for, less the empty ones. Netted rows that differ give all their values,
    /// joined by commas, so that no rule for just one of them matches.
    pub fn labels(&self) -> BTreeMap<String, String> {
        let label = |(name, &column): (&String, &usize)| {
            let values: BTreeSet<_> = self.origin.rows().filter_map(|row| row.text(column)).collect();
            (!values.is_empty()).then(|| (name.clone(), Vec::from_iter(values).join(", ")))
        };
        self.origin.source.labels.iter().filter_map(label).collect()
    }

    /// Each of its rows as a JSON object of texts by header, less the empty cells. Built on each call.
    pub fn source(&self) -> Vec<Map<String, Value>> {
        let source = &self.origin.source;
        let object = |row: Row<'_>| row.cells().map(|c| (source.name(c.column), c.text.into())).collect();
        self.origin.rows().map(object).collect()
    }
}

#[derive(Clone)]
struct Origin {
    source: Arc<Source>,
    rows: Box<[usize]>,
}

impl Origin {
    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().map(|&index| self.source.columns.table.row(index))
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows().map(Row::line)).finish()
    }
}

pub(super) fn from_entries(
    entries: Vec<Entry<'_>>,
    source: &Arc<Source>,
    remarks: &mut Remarks,
) -> Result<Vec<Payment>, ListError> {
    let mut occurrences = Occurrences::default();
    let mut payments = Vec::with_capacity(entries.len());
    for entry in entries {
        let amount = Money::new(entry.amount, entry.currency)
            .map_err(|error| ListError::NotPayable { line: entry.row.line(), problem: error.to_string() })?;
        let text = |field| entry.text(field).map(str::to_owned);
        payments.push(Payment {
            identity: occurrences.identify(&entry),
            amount,
            payee: text(Field::Payee).unwrap_or_default(),
            account: entry.rows().find_map(|row| account::of(row, entry.columns)),
            reference: text(Field::Reference),
            date: entry.date,
            reason: text(Field::Reason),
            subject: text(Field::Subject),
            due: entry.due,
            notices: remarks.take(entry.rows().map(Row::line)),
            origin: Origin { source: Arc::clone(source), rows: entry.rows().map(Row::index).collect() },
        });
    }
    Ok(payments)
}
