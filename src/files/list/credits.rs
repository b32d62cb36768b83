//! Finds a list's credits and deals with them as the user chose, so that nobody is overpaid in silence.

use std::collections::HashMap;

use rust_decimal::Decimal;

use super::rows::Entry;
use super::{Credits, Field, ListError, Remarks, account, identity, sum_by_currency};
use crate::domain::{Currency, normalise, normalise_account};
use crate::files::columns::Columns;
use crate::files::header::{has_word, is_one_of};

/// How a cell in any column marks a credit. They are compared without case, since every cell is tried.
const MARKS: [&str; 7] =
    ["cr", "credit note", "credit memo", "avoir", "gutschrift", "creditnota", "nota di credito"];
/// How a column of document types does, in words and in the codes of accounts systems.
const TYPES: &str = "credit, credit note, credit memo, supplier credit, vendor credit, bill credit, purchase credit, \
    purchase credit note, avoir, gutschrift, creditnota, nota de credito, nota di credito, abono";
const TYPE_CODES: &str = "pc, cn, cm, cr, crn, crd, pcr, kg, gs, nc";

/// How surely something beside the amount calls a row a credit.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mark {
    None,
    Likely,
    Plain,
}

fn mark_of(entry: &Entry<'_>, type_columns: &[usize]) -> Mark {
    let types = || type_columns.iter().filter_map(|&column| entry.row.text(column));
    let is_numbered_as_one = entry.text(Field::Reference).is_some_and(|reference| {
        let letters = reference.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        letters.len() < reference.len()
            && ["cn", "crn", "cm"].iter().any(|it| it.eq_ignore_ascii_case(letters))
    });
    let has_its_code = types().any(|text| is_one_of(text, TYPE_CODES));
    let is_marked =
        || entry.row.cells().any(|cell| MARKS.iter().any(|it| it.eq_ignore_ascii_case(cell.text)));
    match () {
        () if (has_its_code && is_numbered_as_one) || types().any(|text| is_one_of(text, TYPES)) => {
            Mark::Plain
        }
        () if has_its_code || is_numbered_as_one || is_marked() => Mark::Likely,
        () => Mark::None,
    }
}

/// Turns the positive rows that are plainly credits into such, if the user has said what to do with credits. Any
/// other positive row that may be one gets a notice.
pub(super) fn find_unsigned(
    entries: &mut [Entry<'_>],
    columns: &Columns<Field>,
    credits: Option<Credits>,
    remarks: &mut Remarks,
) {
    let is_type = |header: &str| {
        has_word(header, "type typ kind *art *typ tipo soort")
            && !has_word(header, "payment pay card account supplier vendor expense")
    };
    let type_columns =
        Vec::from_iter(columns.unused().filter(|it| is_type(it.text)).map(|it| it.column).take(8));
    let marks = Vec::from_iter(entries.iter().map(|entry| mark_of(entry, &type_columns)));
    // Where credits have a sign, a positive one undoes another.
    let are_signed =
        entries.iter().zip(&marks).any(|(it, mark)| it.amount.is_sign_negative() && *mark > Mark::None);
    let are_all_marked = marks.len() > 1 && !marks.contains(&Mark::None);
    for (entry, mark) in entries.iter_mut().zip(marks).filter(|(entry, _)| entry.amount.is_sign_positive()) {
        let what = match mark {
            Mark::None => continue,
            Mark::Plain if credits.is_some() && !are_signed && !are_all_marked => {
                entry.amount = -entry.amount;
                "read as a credit, as its type says, though the amount is positive"
            }
            Mark::Plain | Mark::Likely => {
                "read as a payment, since the amount is positive, though a cell calls it a credit"
            }
        };
        remarks.doubt(entry.row.line(), what);
    }
}

/// Leaves only entries above zero.
pub(super) fn apply<'a>(
    mut entries: Vec<Entry<'a>>,
    credits: Option<Credits>,
    remarks: &mut Remarks,
) -> Result<Vec<Entry<'a>>, ListError> {
    if matches!(credits, Some(Credits::Net | Credits::NetByPayee)) {
        entries = net(entries)?;
    }
    if credits == Some(Credits::NetByPayee) {
        entries = net_by_payee(entries, remarks);
    }
    let left_out: Vec<_> = entries.extract_if(.., |entry| entry.amount <= Decimal::ZERO).collect();
    if let (None, Some(credit)) = (credits, left_out.first()) {
        let value = credit.text(Field::Amount).unwrap_or_default().to_owned();
        return Err(ListError::Credit { line: credit.row.line(), value });
    }
    for entry in &left_out {
        let reason = match (entry.others.len(), credits) {
            (0, _) => format!("a credit of {} {}", -entry.amount, entry.currency),
            (_, Some(Credits::NetByPayee)) => {
                format!("with its payee's credits it nets to {} {}", entry.amount, entry.currency)
            }
            _ => format!("its payee and reference net to {} {}", entry.amount, entry.currency),
        };
        entry.rows().for_each(|row| remarks.skip(row.line(), &*reason));
    }
    notice_unused(&left_out, &entries, remarks);
    Ok(entries)
}

/// Each payee's first payment carries the credit that the payee keeps.
fn notice_unused(left_out: &[Entry<'_>], payments: &[Entry<'_>], remarks: &mut Remarks) {
    let unused = left_out.iter().filter(|entry| !entry.amount.is_zero());
    for (currency, sum) in sum_by_currency(unused.clone().map(|entry| (entry.currency, -entry.amount))) {
        remarks.notices.push(format!("credits of {sum} {currency} are not set against any payment"));
    }
    let mut by_payee = HashMap::<_, Decimal>::new();
    unused.for_each(|entry| *by_payee.entry(payee_of(entry)).or_default() -= entry.amount);
    for entry in payments {
        if let Some(sum) = (!by_payee.is_empty()).then(|| by_payee.remove(&payee_of(entry))).flatten() {
            let what = format!(
                "this payee has credits of {sum} {} that are not set against any payment",
                entry.currency
            );
            remarks.carry(&[entry.row.line()], &what);
        }
    }
}

fn payee_of(entry: &Entry<'_>) -> (String, Currency) {
    (normalise(entry.text(Field::Payee).unwrap_or_default()), entry.currency)
}

/// Makes one entry of each payee, reference and currency, in the place of its first row.
fn net(entries: Vec<Entry<'_>>) -> Result<Vec<Entry<'_>>, ListError> {
    let mut groups: Vec<Entry<'_>> = Vec::new();
    let mut places = HashMap::new();
    let mut accounts = HashMap::new();
    for entry in entries {
        let place = *places.entry(identity::of_invoice(&entry)).or_insert(groups.len());
        if let Some(value) = account::of(entry.row, entry.columns) {
            let line = entry.row.line();
            let (other_line, other) = accounts.entry(place).or_insert_with(|| (line, value.clone()));
            if normalise_account(other) != normalise_account(&value) {
                let (other_line, other) = (*other_line, other.clone());
                return Err(ListError::ConflictingAccounts { line, value, other_line, other });
            }
        }
        match groups.get_mut(place) {
            Some(group) => {
                group.amount += entry.amount;
                group.date = group.date.into_iter().chain(entry.date).min();
                group.others.push(entry.row);
            }
            None => groups.push(entry),
        }
    }
    Ok(groups)
}

/// Sets each payee's credits against that payee's invoices, the largest first, so that the order of the rows makes
/// no difference. An invoice that is used up passes the rest of the credit on, and is left out.
fn net_by_payee<'a>(mut entries: Vec<Entry<'a>>, remarks: &mut Remarks) -> Vec<Entry<'a>> {
    let mut credits = HashMap::<_, Vec<Entry<'a>>>::new();
    for credit in entries.extract_if(.., |entry| entry.amount < Decimal::ZERO) {
        credits.entry(payee_of(&credit)).or_default().push(credit);
    }
    entries.sort_by_cached_key(|entry| (-entry.amount, identity::of_invoice(entry)));
    let mut netted = Vec::with_capacity(entries.len());
    for mut entry in entries {
        let own = credits.remove(&payee_of(&entry)).unwrap_or_default();
        let credit = -own.iter().map(|credit| credit.amount).sum::<Decimal>();
        if !own.is_empty() && credit < entry.amount {
            let what = format!("{credit} {} of this payee's credits are set against it", entry.currency);
            remarks.notice(&[entry.row.line()], &what);
        }
        for mut credit in own {
            entry.amount += credit.amount;
            // The longer list takes in the shorter, or a credit that uses up many invoices would be copied for each.
            if credit.others.len() > entry.others.len() {
                std::mem::swap(&mut credit.others, &mut entry.others);
            }
            entry.others.extend(credit.others.into_iter().chain([credit.row]));
        }
        match entry.amount < Decimal::ZERO {
            true => drop(credits.insert(payee_of(&entry), vec![entry])),
            false => netted.push(entry),
        }
    }
    netted.extend(credits.into_values().flatten());
    netted.sort_by_key(|entry| entry.row.line());
    netted
}
