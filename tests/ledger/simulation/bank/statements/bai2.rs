//! BAI2, with a group for each working day. The routing number is the group's, and not part of the account's number.

use super::{CHARGE, Statement};
use crate::simulation::{
    bank::{Booking, Item, Transfer},
    world::{Cents, days, is_working_day},
};

pub fn write(statement: &Statement<'_>) -> String {
    let ((bank, number), currency) = (statement.account.bank_and_number(), statement.account.currency);
    let mut records = vec![format!("01,{bank},EXAMPLE,{},2359,1,,,2/", statement.to.format("%y%m%d"))];
    let (mut opening, mut file_total, mut groups) = (statement.opening, 0, 0);
    for day in days(statement.from, statement.to).filter(is_working_day) {
        let bookings = || statement.bookings.iter().filter(|booking| booking.date == day);
        let closing = opening + bookings().map(|booking| booking.change()).sum::<Cents>();
        let total = opening + closing + bookings().map(|booking| booking.change().abs()).sum::<Cents>();
        let mut account = vec![format!("03,{number},{currency},010,{opening},,,015,{closing},,/")];
        account.extend(bookings().flat_map(|booking| detail(booking)));
        let count = account.len() + 1;
        records.push(format!("02,EXAMPLE,{bank},1,{},2400,{currency},2/", day.format("%y%m%d")));
        records.extend(account);
        records.extend([format!("49,{total},{count}/"), format!("98,{total},1,{}/", count + 2)]);
        (opening, file_total, groups) = (closing, file_total + total, groups + 1);
    }
    records.push(format!("99,{file_total},{groups},{}/", records.len() + 1));
    records.join("\n") + "\n"
}

/// A record 16, and the continuations of its text.
fn detail(booking: &Booking) -> Vec<String> {
    let of_transfer = |words: &str, Transfer { name, reference, remittance, trace, .. }: &Transfer| {
        let fields = [("IND NAME", name), ("IND ID", reference), ("TRACE", trace), ("ADDENDA", remittance)];
        let given = fields.into_iter().filter(|(_, value)| !value.is_empty());
        [words.into()].into_iter().chain(given.map(|(label, value)| format!("{label}: {value}"))).collect()
    };
    let (code, texts): (u16, Vec<String>) = match &booking.item {
        Item::Payment { transfer, .. } => (455, of_transfer("ACH PAYMENT CCD", transfer)),
        Item::Batch { file, transfers } => {
            (466, vec!["ACH SETTLEMENT".into(), format!("DISC DATA: {file} ITEMS: {}", transfers.len())])
        }
        Item::Return(transfer) => (257, of_transfer("ACH RETURN R03 NO ACCOUNT", transfer)),
        Item::Receipt(transfer) => (165, of_transfer("ACH CREDIT RECEIVED", transfer)),
        Item::Fee { purpose, .. } => (698, vec![format!("{CHARGE} {purpose}")]),
    };
    let first = format!("16,{code},{},Z,{},,{}", booking.change().abs(), booking.id, texts[0]);
    [first].into_iter().chain(texts[1..].iter().map(|text| format!("88,{text}"))).collect()
}
