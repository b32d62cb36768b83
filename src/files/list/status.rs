//! Reads what a list says of whether a row is to be paid at all.

use std::collections::HashMap;

use super::{Field, totals};
use crate::files::columns::Columns;
use crate::files::excerpt;
use crate::files::header::{NEGATING, has_word, is_a_no, is_a_yes, is_in, is_one_of, words};
use crate::files::table::{Cell, Row};

/// Words that stop a payment, wherever in a status or a header they stand.
const STOPPING: &str = "cancel* void* reject* delet* hold held onhold block* disput* draft declin* denied stop* \
    suspend* revers* duplicate query storn* gesperrt *sperre abgelehnt annul* bloqu* rejet* anulad* rechazad* \
    geannuleerd geblokkeerd afgekeurd bloccat*";
/// Words that may take those back, as in `Hold released`.
const LIFTING: &str = "released resolved removed lifted cleared";
const WAITING: &str = "awaiting pending submitted";

/// Whole statuses.
const PAID: &str = "paid, already paid, fully paid, paid in full, settled, bezahlt, paye, payee, regle, reglee, \
    pagado, pagada, betaald, pagato, pagata";
const PAYABLE: &str = "approved, authorised, authorized, open, unpaid, not paid, outstanding, due, overdue, ready, \
    ready to pay, to pay, to be paid, payable, posted, released, validated, awaiting payment, pending payment, \
    approved for payment, freigegeben, offen, approuve, valide, a payer, aprobado, goedgekeurd, approvato";

/// Cells that stop a payment in any column, whole or by their start. They are compared without case, since every
/// cell is tried.
const STOPPING_CELLS: [&str; 9] =
    ["cancelled", "canceled", "void", "voided", "hold", "rejected", "disputed", "storniert", "gesperrt"];
const STOPPING_STARTS: [&str; 3] = ["do not pay", "on hold", "already paid"];

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Stopped,
    Paid,
    Payable,
    /// It may be on its way to being payable.
    Waiting,
    Unknown,
}

impl Status {
    fn of(text: &str) -> Self {
        match text {
            _ if is_one_of(text, PAYABLE) => Self::Payable,
            _ if is_one_of(text, PAID) => Self::Paid,
            _ if is_one_of(text, "do not pay, not approved, unapproved") => Self::Stopped,
            _ if stops(text) => Self::Stopped,
            _ if has_word(text, STOPPING) || has_word(text, WAITING) => Self::Waiting,
            _ => Self::Unknown,
        }
    }
}

/// A negation takes a stop back only from before it or from the very end: not in `On hold - do not pay`.
fn stops(text: &str) -> bool {
    let words = words(text);
    let Some(stop) = words.iter().position(|word| is_in(STOPPING, word)) else { return false };
    !words[..stop].iter().chain(words.last()).any(|word| is_in(NEGATING, word)) && !has_word(text, LIFTING)
}

pub(super) fn is_known(text: &str) -> bool {
    Status::of(text) != Status::Unknown
}

/// What is to be done with a row, and said about it.
pub(super) enum Verdict {
    LeaveOut(String),
    Doubt(String),
}

/// A column that can speak against a payment.
#[derive(Clone, Copy)]
enum Flag {
    /// With a yes, as `On hold` does.
    Yes,
    /// With anything but a no, as `Hold reason` or `Date paid` do where most rows leave them empty.
    Anything,
    /// With a no, as `Approved` does.
    No,
}

/// A list's statuses, each judged beside the others.
pub(super) struct Statuses<'a> {
    columns: &'a Columns<Field>,
    by_text: HashMap<&'a str, Status>,
    /// What most of the rows that are not stopped have, unless some are known to be payable.
    usual: Option<&'a str>,
    /// A list of nothing but paid rows is a record of payments. Among others, they would be paid twice.
    has_unpaid: bool,
    flags: Vec<(usize, Flag)>,
}

impl<'a> Statuses<'a> {
    pub fn of(columns: &'a Columns<Field>) -> Self {
        let mut counts = HashMap::<&str, usize>::new();
        let is_payment = |&row: &Row<'_>| {
            let payee = columns.text(row, Field::Payee).filter(|payee| !totals::is_a_label(payee));
            payee.and(columns.cell(row, Field::Amount)).is_some()
        };
        let header = columns.header().and_then(|header| columns.text(header, Field::Status));
        if columns.has(Field::Status) {
            for row in columns.body().filter(is_payment) {
                *counts.entry(columns.text(row, Field::Status).unwrap_or_default()).or_default() += 1;
            }
        }
        counts.retain(|text, _| Some(*text) != header);
        let by_text: HashMap<_, _> = counts.keys().map(|&text| (text, Status::of(text))).collect();
        counts.retain(|text, _| by_text[text] != Status::Stopped);
        let rows: usize = counts.values().sum();
        let has_payable = by_text.values().any(|status| *status == Status::Payable);
        let usual =
            counts.iter().find(|(_, count)| **count * 2 > rows && !has_payable).map(|(text, _)| *text);
        Self {
            columns,
            by_text,
            usual,
            has_unpaid: has_payable || counts.contains_key(""),
            flags: flags(columns),
        }
    }

    pub fn judge(&self, row: Row<'a>) -> Option<Verdict> {
        let says =
            |cell: Cell<'_>| format!("{} says {:?}", self.columns.column(cell.column), excerpt(cell.text));
        if let Some(cell) = self.columns.cell(row, Field::Status) {
            match self.by_text.get(cell.text).copied().unwrap_or_else(|| Status::of(cell.text)) {
                Status::Stopped => return Some(Verdict::LeaveOut(says(cell))),
                Status::Paid if self.has_unpaid => return Some(Verdict::LeaveOut(says(cell))),
                Status::Payable => {}
                Status::Unknown if self.usual == Some(cell.text) => {}
                Status::Paid | Status::Waiting | Status::Unknown => return Some(Verdict::Doubt(says(cell))),
            }
        }
        let is_stopping = |cell: &Cell<'_>| {
            let starts_with =
                |start: &&str| cell.text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
            STOPPING_CELLS.iter().any(|it| it.eq_ignore_ascii_case(cell.text))
                || STOPPING_STARTS.iter().any(starts_with)
        };
        let raised = |&(column, flag): &(usize, Flag)| {
            row.cell(column).filter(|cell| match flag {
                Flag::Yes => is_a_yes(cell.text),
                Flag::Anything => !is_a_no(cell.text) && !is_one_of(cell.text, "0 00"),
                Flag::No => is_a_no(cell.text),
            })
        };
        let cell = row.cells().find(is_stopping).or_else(|| self.flags.iter().find_map(raised))?;
        Some(Verdict::Doubt(says(cell)))
    }
}

fn flags(columns: &Columns<Field>) -> Vec<(usize, Flag)> {
    let is_free = |cell: &Cell<'_>| {
        [Field::Amount, Field::Payee, Field::Status]
            .iter()
            .all(|it| columns.fields.get(it) != Some(&cell.column))
    };
    let flag = |Cell { column, text, .. }: Cell<'_>| {
        let is_rare =
            || columns.body().filter(|row| row.cell(column).is_some()).count() * 2 <= columns.body().len();
        match words(text).len() {
            1..=3 if has_word(text, STOPPING) || has_word(text, "paid clearing") => {
                Some((column, if is_rare() { Flag::Anything } else { Flag::Yes }))
            }
            1..=2 if has_word(text, "approved authorised authorized freigegeben pay selected include") => {
                Some((column, Flag::No))
            }
            _ => None,
        }
    };
    columns.header().into_iter().flat_map(Row::cells).filter(is_free).filter_map(flag).take(16).collect()
}
