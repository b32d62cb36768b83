//! Reads what a list says of whether a row is to be paid at all.

use std::collections::HashMap;

use super::{Field, Options, totals};
use crate::files::columns::Columns;
use crate::files::excerpt;
use crate::files::header::{has_word, is_one_of, words};
use crate::files::table::Row;

/// Words that stop a payment, wherever in a status they stand.
const STOPPING: &str = "cancel* void* reject* delet* hold held onhold block* disput* draft declin* denied stop* \
    suspend* revers* duplicate query storn* gesperrt abgelehnt annul* bloqu* rejet* anulad* rechazad* geannuleerd \
    geblokkeerd afgekeurd bloccat*";

/// Whole statuses.
const PAID: &str = "paid, already paid, fully paid, paid in full, settled, bezahlt, paye, payee, regle, reglee, \
    pagado, pagada, betaald, pagato, pagata";
const PAYABLE: &str = "approved, authorised, authorized, open, unpaid, not paid, outstanding, due, overdue, ready, \
    ready to pay, to pay, payable, posted, released, validated, ok, awaiting payment, approved for payment, \
    freigegeben, offen, approuve, valide, a payer, aprobado, goedgekeurd, approvato";

/// Cells that stop a payment in any column. They are compared without case, since every cell is tried.
const STOPPING_CELLS: [&str; 12] = [
    "cancelled",
    "canceled",
    "void",
    "voided",
    "on hold",
    "hold",
    "do not pay",
    "already paid",
    "rejected",
    "disputed",
    "storniert",
    "gesperrt",
];

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Stopped,
    Paid,
    Payable,
    Unknown,
}

impl Status {
    fn of(text: &str) -> Self {
        match text {
            _ if is_one_of(text, PAYABLE) => Self::Payable,
            _ if is_one_of(text, PAID) => Self::Paid,
            _ if has_word(text, STOPPING) || is_one_of(text, "do not pay, not approved, unapproved") => {
                Self::Stopped
            }
            _ => Self::Unknown,
        }
    }
}

pub(super) fn is_known(text: &str) -> bool {
    Status::of(text) != Status::Unknown
}

/// What is to be done with a row, and said about it.
pub(super) enum Verdict {
    LeaveOut(String),
    Doubt(String),
}

/// A list's statuses, each judged beside the others.
pub(super) struct Statuses<'a> {
    columns: &'a Columns<Field>,
    /// The user has said that no column is the status.
    are_ignored: bool,
    by_text: HashMap<&'a str, Status>,
    /// What most of the rows that are not stopped have, if they agree.
    usual: Option<&'a str>,
    /// A list of nothing but paid rows is a record of payments. Among others, they would be paid twice.
    has_unpaid: bool,
    /// The columns of yes and no, such as `On hold`, with the answer that stops a payment.
    flags: Vec<(usize, &'static str)>,
}

impl<'a> Statuses<'a> {
    pub fn of(columns: &'a Columns<Field>, options: &Options) -> Self {
        let mut counts = HashMap::<&str, usize>::new();
        let is_payment = |&row: &Row<'_>| {
            let payee = columns.text(row, Field::Payee).filter(|payee| !totals::is_a_label(payee));
            payee.and(columns.cell(row, Field::Amount)).is_some()
        };
        let header = columns.header().and_then(|header| columns.text(header, Field::Status));
        for row in columns.body().filter(is_payment).filter(|_| columns.has(Field::Status)) {
            *counts.entry(columns.text(row, Field::Status).unwrap_or_default()).or_default() += 1;
        }
        counts.retain(|text, _| Some(*text) != header);
        let by_text: HashMap<_, _> = counts.keys().map(|&text| (text, Status::of(text))).collect();
        counts.retain(|text, _| by_text[text] != Status::Stopped);
        let rows: usize = counts.values().sum();
        let flag = |header: &str| match words(header).len() {
            1..=3 if has_word(header, STOPPING) || has_word(header, "paid *sperre") => {
                Some("y, yes, true, x, 1, ja, oui, si")
            }
            1..=3 if has_word(header, "approved authorised authorized freigegeben") => {
                Some("n, no, false, 0, nein, non, nee")
            }
            _ => None,
        };
        Self {
            columns,
            are_ignored: options.map.get(&Field::Status).is_some_and(String::is_empty),
            usual: counts.iter().find(|(_, count)| **count * 2 > rows).map(|(text, _)| *text),
            has_unpaid: counts.keys().any(|text| text.is_empty() || by_text[text] == Status::Payable),
            flags: columns
                .unused()
                .filter_map(|cell| Some((cell.column, flag(cell.text)?)))
                .take(16)
                .collect(),
            by_text,
        }
    }

    pub fn judge(&self, row: Row<'a>) -> Option<Verdict> {
        if self.are_ignored {
            return None;
        }
        let says = |column, text| format!("{} says {:?}", self.columns.column(column), excerpt(text));
        if let Some((&column, text)) =
            self.columns.fields.get(&Field::Status).zip(self.columns.text(row, Field::Status))
        {
            match self.by_text.get(text).copied().unwrap_or_else(|| Status::of(text)) {
                Status::Stopped => return Some(Verdict::LeaveOut(says(column, text))),
                Status::Paid if self.has_unpaid => return Some(Verdict::LeaveOut(says(column, text))),
                Status::Paid => return Some(Verdict::Doubt(says(column, text))),
                Status::Unknown if self.usual != Some(text) => {
                    return Some(Verdict::Doubt(says(column, text)));
                }
                Status::Unknown | Status::Payable => {}
            }
        }
        let stopping =
            row.cells().find(|cell| STOPPING_CELLS.iter().any(|it| it.eq_ignore_ascii_case(cell.text)));
        let mut flags =
            self.flags.iter().filter_map(|&(column, answers)| row.cell(column).zip(Some(answers)));
        let cell = stopping
            .or_else(|| flags.find(|(cell, answers)| is_one_of(cell.text, answers)).map(|it| it.0))?;
        Some(Verdict::Doubt(says(cell.column, cell.text)))
    }
}
