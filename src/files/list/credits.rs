//! Deals with negative amounts as the user chose, so that nobody is overpaid in silence.

use std::collections::HashMap;

use rust_decimal::Decimal;

use super::rows::Entry;
use super::{Credits, Field, ListError, Remarks, identity, sum_by_currency};
use crate::domain::normalise_account;

/// Leaves only entries above zero.
pub(super) fn apply<'a>(
    entries: Vec<Entry<'a>>,
    credits: Option<Credits>,
    remarks: &mut Remarks,
) -> Result<Vec<Entry<'a>>, ListError> {
    let mut entries = if credits == Some(Credits::Net) { net(entries)? } else { entries };
    let left_out: Vec<_> = entries.extract_if(.., |entry| entry.amount <= Decimal::ZERO).collect();
    if let (None, Some(credit)) = (credits, left_out.first()) {
        let value = credit.text(Field::Amount).unwrap_or_default().to_owned();
        return Err(ListError::Credit { line: credit.row.line(), value });
    }
    for entry in &left_out {
        let reason = match entry.others.len() {
            0 => format!("a credit of {} {}", -entry.amount, entry.currency),
            _ => format!("its payee and reference net to {} {}", entry.amount, entry.currency),
        };
        entry.rows().for_each(|row| remarks.skip(row.line(), &*reason));
    }
    let unused = left_out.iter().filter(|entry| !entry.amount.is_zero());
    for (currency, sum) in sum_by_currency(unused.map(|entry| (entry.currency, -entry.amount))) {
        remarks.notices.push(format!("credits of {sum} {currency} are not set against any payment"));
    }
    Ok(entries)
}

/// Makes one entry of each payee, reference and currency, in the place of its first row.
fn net(entries: Vec<Entry<'_>>) -> Result<Vec<Entry<'_>>, ListError> {
    let mut groups: Vec<Entry<'_>> = Vec::new();
    let mut places = HashMap::new();
    let mut accounts = HashMap::new();
    for entry in entries {
        let place = *places.entry(identity::of_invoice(&entry)).or_insert(groups.len());
        if let Some(account) = entry.text(Field::Account) {
            let (line, plain) = (entry.row.line(), normalise_account(account));
            let (other_line, other, first) =
                accounts.entry(place).or_insert_with(|| (line, account, plain.clone()));
            if *first != plain {
                let (value, other_line, other) = (account.into(), *other_line, (*other).into());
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
