//! Reads the amounts of a camt entry or transaction: booked, ordered and charged.

use roxmltree::Node;
use rust_decimal::Decimal;

use super::xml::{at, children, flag_at, text_at};
use crate::domain::{Currency, Money};
use crate::files::statement::{Side, StatementError, entry};

/// Where an amount may be, the booked one first.
const AMOUNTS: [&str; 4] = ["Amt", "AmtDtls/TxAmt/Amt", "AmtDtls/CntrValAmt/Amt", "AmtDtls/InstdAmt/Amt"];

/// The signed amount of an entry or a balance.
pub(super) fn change(node: Node<'_, '_>, line: u32) -> Result<(Decimal, Currency), StatementError> {
    let text = text_at(node, "Amt").unwrap_or_default();
    let amount = entry::decimal(text).filter(|amount| *amount >= Decimal::ZERO);
    let amount = amount.ok_or_else(|| StatementError::unreadable(line, "an unsigned amount", text))?;
    let code = at(node, "Amt").and_then(|amount| amount.attribute("Ccy"));
    let currency = entry::currency(line, code.unwrap_or_default())?;
    let side = side(node).ok_or_else(|| StatementError::damaged(line, "CdtDbtInd is not DBIT or CRDT"))?;
    Ok((side.signed(entry::in_minor_units(line, amount, currency)?), currency))
}

pub(super) fn side(node: Node<'_, '_>) -> Option<Side> {
    match text_at(node, "CdtDbtInd")? {
        "DBIT" => Some(Side::Debit),
        "CRDT" => Some(Side::Credit),
        _ => None,
    }
}

fn amount_at(node: Node<'_, '_>, path: &str) -> Option<(Decimal, Currency)> {
    let node = at(node, path)?;
    Some((entry::decimal(node.text()?)?.abs(), node.attribute("Ccy")?.parse().ok()?))
}

/// Every amount that it gives in this currency, the booked one first.
pub(super) fn amounts_in(node: Node<'_, '_>, currency: Currency) -> impl Iterator<Item = Decimal> {
    let amounts = AMOUNTS.into_iter().filter_map(move |path| amount_at(node, path));
    amounts.filter(move |amount| amount.1 == currency).map(|(amount, _)| amount)
}

/// The amount in another currency, or else the one ordered if that is not the one booked.
pub(super) fn instructed(node: Node<'_, '_>, booked: Decimal, booked_in: Currency) -> Option<Money> {
    let mut amounts = AMOUNTS.into_iter().filter_map(|path| amount_at(node, path));
    let (amount, currency) = amounts
        .rfind(|&(_, currency)| currency != booked_in)
        .or_else(|| amount_at(node, "AmtDtls/InstdAmt/Amt").filter(|&(amount, _)| amount != booked))?;
    Money::new(amount.normalize(), currency).ok()
}

/// Charges in the account's currency that the bank does not say it books apart.
#[derive(Clone, Copy)]
pub(super) struct Charges {
    pub amount: Decimal,
    /// The bank says that all are in the booked amount. Version 2 has no way to.
    pub are_marked_included: bool,
}

pub(super) fn charges(node: Node<'_, '_>, currency: Currency) -> Option<Charges> {
    let (mut sum, mut are_marked_included) = (Decimal::ZERO, true);
    for charges in children(node, "Chrgs") {
        let records = Vec::from_iter(children(charges, "Rcrd"));
        for record in if records.is_empty() { vec![charges] } else { records } {
            let is_included = flag_at(record, "ChrgInclInd");
            let amount = amount_at(record, "Amt").or_else(|| amount_at(record, "TtlChrgsAndTaxAmt"));
            if let Some((amount, _)) = amount.filter(|it| it.1 == currency && is_included != Some(false)) {
                sum += side(record).unwrap_or(Side::Debit).signed(amount);
                are_marked_included &= is_included.is_some();
            }
        }
    }
    // Charges that are credited on balance are a refund, and no part of what a payment cost.
    let amount = entry::in_minor_units(0, -sum, currency).ok().filter(|amount| *amount > Decimal::ZERO)?;
    Some(Charges { amount, are_marked_included })
}
