//! Finds the positive rows that something beside the amount calls a credit, or anything but an invoice.

use super::rows::Entry;
use super::{Credits, Field, Remarks};
use crate::files::columns::Columns;
use crate::files::excerpt;
use crate::files::header::{has_word, is_one_of};

/// How a cell in any column marks a credit. They are compared without case, since every cell is tried.
const MARKS: [&str; 7] =
    ["cr", "credit note", "credit memo", "avoir", "gutschrift", "creditnota", "nota di credito"];

/// What a column of document types holds, in words and in the codes of accounts systems.
const CREDIT_NOTES: &str = "credit note, credit memo, supplier credit, vendor credit, bill credit, purchase credit, \
    purchase credit note, accpaycredit, avoir, gutschrift, creditnota, kreditnota, nota de credito, nota di credito";
const CREDIT_CODES: &str = "credit, pc, cn, cm, cr, crn, crd, pcr, kg, gs, nc, avo, abono, 381";
const INVOICES: &str = "invoice, purchase invoice, supplier invoice, vendor bill, bill, standard, inv, pi, accpay, 380, \
    rechnung, re, kr, h, facture, fac, factura, faktura, factuur, fattura";

/// How surely something beside the amount calls a row a credit.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mark {
    None,
    Likely,
    Plain,
}

/// Turns the positive rows that are plainly credits into such, if the user has said what to do with credits. Any
/// other positive row that may be one, or whose type is not that of the invoices around it, gets a notice.
pub(super) fn check(
    entries: &mut [Entry<'_>],
    columns: &Columns<Field>,
    credits: Option<Credits>,
    remarks: &mut Remarks,
) {
    let headed = |is_meant: fn(&str) -> bool| {
        Vec::from_iter(columns.unused().filter(|it| is_meant(it.text)).map(|it| it.column).take(8))
    };
    let types = headed(|header| {
        has_word(header, "type typ kind *art *typ tipo soort soll")
            && !has_word(header, "payment pay card account supplier vendor expense expenditure")
    });
    let initials =
        headed(|header| has_word(header, "country land pays state by approver initials user buyer"));
    let marks = Vec::from_iter(entries.iter().map(|entry| mark_of(entry, &types, &initials)));
    // Where credits have a sign, a positive one undoes another.
    let are_signed =
        entries.iter().zip(&marks).any(|(it, mark)| it.amount.is_sign_negative() && *mark > Mark::None);
    let are_all_marked = marks.len() > 1 && !marks.contains(&Mark::None);
    let is_invoice = |entry: &Entry<'_>, column| entry.row.text(column).map(|text| is_one_of(text, INVOICES));
    let of_invoices = types
        .iter()
        .copied()
        .find(|&column| entries.iter().take(1000).any(|it| is_invoice(it, column) == Some(true)));
    for (entry, mark) in entries.iter_mut().zip(marks).filter(|(entry, _)| entry.amount.is_sign_positive()) {
        let what = match (mark, of_invoices) {
            (Mark::Plain, _) if credits.is_some() && !are_signed && !are_all_marked => {
                entry.amount = -entry.amount;
                "read as a credit, as its type says, though the amount is positive".into()
            }
            (Mark::Plain | Mark::Likely, _) => {
                "read as a payment, since the amount is positive, though a cell calls it a credit".into()
            }
            (Mark::None, Some(column)) if is_invoice(entry, column) == Some(false) => {
                let kind = excerpt(entry.row.text(column).unwrap_or_default());
                format!("read as a payment, though its type {kind:?} is no invoice's, and may be a credit's")
            }
            (Mark::None, _) => continue,
        };
        remarks.doubt(entry.row.line(), what);
    }
}

/// In the columns of `initials`, `CR` is a country or a person.
fn mark_of(entry: &Entry<'_>, types: &[usize], initials: &[usize]) -> Mark {
    let is_typed_as =
        |list| types.iter().filter_map(|&column| entry.row.text(column)).any(|text| is_one_of(text, list));
    let is_numbered_as_one = entry.text(Field::Reference).is_some_and(|reference| {
        let letters = reference.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        letters.len() < reference.len()
            && ["cn", "crn", "cm"].iter().any(|it| it.eq_ignore_ascii_case(letters))
    });
    let mut cells = entry.row.cells().filter(|cell| !initials.contains(&cell.column));
    let is_marked = cells.any(|cell| MARKS.iter().any(|it| it.eq_ignore_ascii_case(cell.text)));
    match (is_typed_as(CREDIT_CODES), is_numbered_as_one) {
        (true, true) => Mark::Plain,
        _ if is_typed_as(CREDIT_NOTES) => Mark::Plain,
        (false, false) if !is_marked => Mark::None,
        _ => Mark::Likely,
    }
}
