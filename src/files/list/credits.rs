//! Deals with a list's credits as the user chose, so that nobody is overpaid in silence.

use std::collections::HashMap;

use rust_decimal::Decimal;

use super::rows::Entry;
use super::{Credits, Field, ListError, Remarks, account, identity, sum_by_currency};
use crate::domain::{Currency, normalise, normalise_account};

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
