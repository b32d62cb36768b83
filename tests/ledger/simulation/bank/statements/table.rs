//! CSV as online banking gives it: the latest row first, and no word of the account or the period.

use super::{CHARGE, Statement};
use crate::simulation::{
    bank::{Item, Transfer},
    world::decimal,
};

const HEADERS: [&str; 8] = [
    "Booking date",
    "Description",
    "Counterparty",
    "Counterparty account",
    "Reference",
    "Message",
    "Amount",
    "Balance",
];

pub fn write(statement: &Statement<'_>) -> String {
    let (mut file, mut balance) = (csv::Writer::from_writer(Vec::new()), statement.closing());
    file.write_record(HEADERS).unwrap();
    let nobody = Transfer::default();
    for booking in statement.bookings.iter().rev() {
        let (words, transfer) = match &booking.item {
            Item::Payment { transfer, .. } => ("Transfer out".into(), transfer),
            Item::Batch { transfers, .. } => (format!("Bulk payment, {} items", transfers.len()), &nobody),
            Item::Return(transfer) => ("Returned payment: account closed".into(), transfer),
            Item::Receipt(transfer) => ("Transfer in".into(), transfer),
            Item::Fee { purpose, .. } => (format!("{CHARGE} {purpose}"), &nobody),
        };
        let Transfer { name, account, reference, remittance, .. } = transfer;
        let (date, amount, after) = (booking.date.to_string(), decimal(booking.change()), decimal(balance));
        file.write_record([&date, &words, name, account, reference, remittance, &amount, &after]).unwrap();
        balance -= booking.change();
    }
    String::from_utf8(file.into_inner().unwrap()).unwrap()
}
