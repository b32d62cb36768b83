//! Writes what the bank says of a file apart from its statements: pain.002, and NACHA returns.

use chrono::NaiveDate;

use super::orders::Transfer;
use crate::simulation::world::{Account, FIRM, decimal};

/// A status for a whole file, with the reason `AM04`, too little money, if that is a rejection.
pub fn of_file(file: &str, status: &str, today: NaiveDate) -> String {
    let reason = if status == "RJCT" { "<StsRsnInf><Rsn><Cd>AM04</Cd></Rsn></StsRsnInf>" } else { "" };
    pain(file, &format!("<GrpSts>{status}</GrpSts>{reason}"), "", today)
}

/// Lists only the transfers that are rejected, each because the payee's bank cannot be reached.
pub fn of_rejections(file: &str, rejected: &[Transfer], today: NaiveDate) -> String {
    let transfers = String::from_iter(rejected.iter().map(|Transfer { reference, amount, .. }| {
        format!(
            "<TxInfAndSts><OrgnlEndToEndId>{reference}</OrgnlEndToEndId><TxSts>RJCT</TxSts>\
             <StsRsnInf><Rsn><Cd>CNOR</Cd></Rsn></StsRsnInf>\
             <OrgnlTxRef><Amt><InstdAmt Ccy=\"EUR\">{}</InstdAmt></Amt></OrgnlTxRef></TxInfAndSts>\n",
            decimal(*amount)
        )
    }));
    let batch = format!(
        "<OrgnlPmtInfAndSts><OrgnlPmtInfId>{file}</OrgnlPmtInfId><PmtInfSts>PART</PmtInfSts>\n\
         {transfers}</OrgnlPmtInfAndSts>"
    );
    pain(file, "<GrpSts>PART</GrpSts>", &batch, today)
}

fn pain(file: &str, status: &str, batch: &str, today: NaiveDate) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.002.001.10"><CstmrPmtStsRpt>
<GrpHdr><MsgId>STS-{today}-{file}</MsgId><CreDtTm>{today}T16:00:00</CreDtTm></GrpHdr>
<OrgnlGrpInfAndSts><OrgnlMsgId>{file}</OrgnlMsgId><OrgnlMsgNmId>pain.001</OrgnlMsgNmId>{status}</OrgnlGrpInfAndSts>
{batch}
</CstmrPmtStsRpt></Document>
"#
    )
}

/// One credit that comes back as `R03`. Without its reference, only the trace number says which.
pub fn of_ach_return(account: &Account, transfer: &Transfer, today: NaiveDate) -> String {
    let Transfer { reference, name, amount, trace, .. } = transfer;
    let (ours, date) = (account.bank_and_number().0, today.format("%y%m%d"));
    let (theirs, number) = transfer.account.split_once(' ').unwrap();
    let totals = format!("{:0>10.8}{:012}{amount:012}", ours, 0);
    let mut records = vec![
        format!("101 {ours} {theirs}{date}0600A094101"),
        format!(
            "5220{FIRM:<16}{:20}{ours:<10}CCD{:<10}{:6}{date}{:3}1{theirs:.8}0000001",
            "", "PAYMENT", "", ""
        ),
        format!("621{ours}{number:<17}{amount:010}{reference:<15}{name:<22}  1{theirs:.8}0000001"),
        format!("799R03{trace}{:6}{theirs:.8}{:44}{theirs:.8}0000001", "", ""),
        format!("8220000002{totals}{ours:<35}{theirs:.8}0000001"),
        format!("900000100000100000002{totals}"),
    ];
    records.resize(10, "9".repeat(94));
    records.iter().map(|record| format!("{record:<94}\r\n")).collect()
}
