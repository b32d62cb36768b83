//! SWIFT MT940. Field 86 has numbered subfields at a German bank, and codes between slashes at a Dutch one.

use chrono::{Datelike, NaiveDate};

use super::{CHARGE, Statement, pieces};
use crate::simulation::{
    bank::{Booking, Item, Transfer},
    world::{Cents, decimal, eve},
};

const LINE_WIDTH: usize = 65;
const SUBFIELD_WIDTH: usize = 27;

pub fn write(statement: &Statement<'_>) -> String {
    let Statement { account, from, to, opening, bookings } = statement;
    let currency = account.currency;
    let balance = |tag: &str, balance: Cents, date: NaiveDate| {
        format!(":{tag}:{}{}{currency}{}", mark(balance), date.format("%y%m%d"), amount(balance))
    };
    let mut lines = vec![
        format!(":20:STMT{}", to.format("%y%m%d")),
        format!(":25:{}", account.number),
        format!(":28C:{}/1", to.ordinal()),
        // It repeats the closing balance before it, with that one's date.
        balance("60F", *opening, eve(*from)),
    ];
    for booking in bookings {
        lines.push(statement_line(booking));
        if let Item::Payment { transfer, charge: charge @ 1.. } = &booking.item {
            lines.push(format!(
                "/OCMT/{currency}{}//CHGS/{currency}{}/",
                amount(transfer.amount),
                amount(*charge)
            ));
        }
        let narrative = if account.number.starts_with("DE") { german } else { dutch };
        lines.extend(pieces(&format!(":86:{}", narrative(&booking.item)), LINE_WIDTH));
    }
    lines.extend([balance("62F", statement.closing(), *to), "-".into()]);
    lines.join("\r\n") + "\r\n"
}

/// The customer's reference has 16 characters, which is too few for an end-to-end id.
fn statement_line(booking: &Booking) -> String {
    let (kind, reference) = match &booking.item {
        Item::Payment { .. } | Item::Receipt(_) => ("NTRF", "NONREF"),
        Item::Batch { file, .. } => ("NTRF", file.as_str()),
        Item::Return(_) => ("NRTI", "NONREF"),
        Item::Fee { .. } => ("NCHG", "NONREF"),
    };
    let (dates, change) = (booking.date.format("%y%m%d%m%d"), booking.change());
    format!(":61:{dates}{}{}{kind}{reference:.16}//{}", mark(change), amount(change), booking.id)
}

fn german(item: &Item) -> String {
    fn subfields(first: usize, texts: &[String]) -> String {
        let parts = texts.iter().flat_map(|text| pieces(text, SUBFIELD_WIDTH));
        (first..).zip(parts).map(|(number, part)| format!("?{number}{part}")).collect()
    }

    let of_transfer = |transfer: &Transfer| {
        let purpose = [format!("EREF+{}", end_to_end_id(transfer)), format!("SVWZ+{}", transfer.remittance)];
        let name = subfields(32, &[format!("{:.54}", transfer.name)]);
        format!("{}?30INGDDEFFXXX?31{}{name}", subfields(20, &purpose), transfer.account)
    };
    match item {
        Item::Payment { transfer, .. } => format!("116?00SEPA-UEBERWEISUNG{}", of_transfer(transfer)),
        Item::Batch { file, transfers } => {
            format!("191?00SEPA-SAMMELUEBERWEISUNG?20KREF+{file}?21ANZAHL {}", transfers.len())
        }
        Item::Return(transfer) => format!("159?00RUECKUEBERWEISUNG{}?34902", of_transfer(transfer)),
        Item::Receipt(transfer) => format!("166?00SEPA-GUTSCHRIFT{}", of_transfer(transfer)),
        Item::Fee { purpose, .. } => {
            format!("808?00ENTGELT{}", subfields(20, &[CHARGE.into(), purpose.clone()]))
        }
    }
}

fn dutch(item: &Item) -> String {
    let of_transfer = |transfer @ Transfer { account, name, remittance, .. }: &Transfer| {
        format!(
            "/EREF/{}//CNTP/{account}/INGDDEFFXXX/{name}///REMI/USTD//{remittance}/",
            end_to_end_id(transfer)
        )
    };
    match item {
        Item::Payment { transfer, .. } | Item::Receipt(transfer) => of_transfer(transfer),
        Item::Batch { file, transfers } => format!("/PREF/{file}//REMI/USTD//TOTAAL {} VZ/", transfers.len()),
        Item::Return(transfer) => format!("/RTRN/AC04/{}", of_transfer(transfer)),
        Item::Fee { purpose, .. } => format!("/REMI/USTD//{CHARGE} {purpose}/"),
    }
}

fn end_to_end_id(transfer: &Transfer) -> &str {
    if transfer.reference.is_empty() { "NOTPROVIDED" } else { &transfer.reference }
}

fn mark(change: Cents) -> char {
    if change < 0 { 'D' } else { 'C' }
}

fn amount(change: Cents) -> String {
    decimal(change.abs()).replace('.', ",")
}
