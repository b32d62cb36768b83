//! OFX 1.0.2, whose values have no end tags. It gives only a closing balance, and has no mark for a return.

use super::{CHARGE, Statement, escaped};
use crate::simulation::{
    bank::{Booking, Item, Transfer},
    world::decimal,
};

pub fn write(statement: &Statement<'_>) -> String {
    let ((bank, number), currency) = (statement.account.bank_and_number(), statement.account.currency);
    let [from, to] = [statement.from, statement.to].map(|date| date.format("%Y%m%d"));
    let transactions = String::from_iter(statement.bookings.iter().map(|booking| transaction(booking)));
    let closing = decimal(statement.closing());
    format!(
        "OFXHEADER:100\nDATA:OFXSGML\nVERSION:102\nSECURITY:NONE\nENCODING:USASCII\nCHARSET:1252\n\
         COMPRESSION:NONE\nOLDFILEUID:NONE\nNEWFILEUID:NONE\n\n\
         <OFX>\n<SIGNONMSGSRSV1><SONRS><STATUS><CODE>0<SEVERITY>INFO</STATUS>\
         <DTSERVER>{to}235959<LANGUAGE>ENG</SONRS></SIGNONMSGSRSV1>\n\
         <BANKMSGSRSV1><STMTTRNRS><TRNUID>0<STATUS><CODE>0<SEVERITY>INFO</STATUS>\n\
         <STMTRS><CURDEF>{currency}<BANKACCTFROM><BANKID>{bank}<ACCTID>{number}<ACCTTYPE>CHECKING</BANKACCTFROM>\n\
         <BANKTRANLIST><DTSTART>{from}000000<DTEND>{to}235959\n{transactions}</BANKTRANLIST>\n\
         <LEDGERBAL><BALAMT>{closing}<DTASOF>{to}235959</LEDGERBAL>\n\
         </STMTRS></STMTTRNRS></BANKMSGSRSV1>\n</OFX>\n"
    )
}

fn transaction(booking: &Booking) -> String {
    let of_transfer = |words: &str, Transfer { name, reference, remittance, .. }: &Transfer| {
        (name.clone(), format!("{words} {reference} {remittance}"))
    };
    let (kind, (name, memo)) = match &booking.item {
        Item::Payment { transfer, .. } => ("DEBIT", of_transfer("ACH PAYMENT", transfer)),
        Item::Batch { transfers, .. } => {
            ("DEBIT", ("ACH SETTLEMENT".into(), format!("{} ITEMS", transfers.len())))
        }
        Item::Return(transfer) => ("CREDIT", of_transfer("ACH RETURN R03", transfer)),
        Item::Receipt(transfer) => ("DIRECTDEP", of_transfer("ACH CREDIT", transfer)),
        Item::Fee { purpose, .. } => ("SRVCHG", (CHARGE.into(), purpose.clone())),
    };
    format!(
        "<STMTTRN><TRNTYPE>{kind}<DTPOSTED>{}120000<TRNAMT>{}<FITID>{}<NAME>{}<MEMO>{}</STMTTRN>\n",
        booking.date.format("%Y%m%d"),
        decimal(booking.change()),
        booking.id,
        escaped(&format!("{name:.32}")),
        escaped(memo.trim_end()),
    )
}
