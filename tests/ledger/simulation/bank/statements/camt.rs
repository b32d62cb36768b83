//! ISO 20022 camt.053.001.08.

use chrono::NaiveDate;

use super::{CHARGE, Statement, escaped};
use crate::simulation::{
    bank::{Booking, Item, Transfer},
    world::{Account, Cents, FIRM, decimal},
};

pub fn write(statement: &Statement<'_>) -> String {
    let Statement { account, from, to, opening, bookings } = statement;
    let (id, currency) = (account_id(account.number), account.currency);
    let balances =
        balance(account, "OPBD", *opening, *from) + &balance(account, "CLBD", statement.closing(), *to);
    let entries = String::from_iter(bookings.iter().map(|booking| entry(account, booking)));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt>
<GrpHdr><MsgId>053-{from}-{to}</MsgId><CreDtTm>{to}T23:59:59</CreDtTm></GrpHdr>
<Stmt><Id>{from}-{to}</Id><FrToDt><FrDtTm>{from}T00:00:00</FrDtTm><ToDtTm>{to}T23:59:59</ToDtTm></FrToDt>
<Acct>{id}<Ccy>{currency}</Ccy><Ownr><Nm>{FIRM}</Nm></Ownr></Acct>
{balances}{entries}</Stmt></BkToCstmrStmt></Document>
"#
    )
}

fn balance(account: &Account, code: &str, balance: Cents, date: NaiveDate) -> String {
    let amount = signed(account, balance);
    format!("<Bal><Tp><CdOrPrtry><Cd>{code}</Cd></CdOrPrtry></Tp>{amount}<Dt><Dt>{date}</Dt></Dt></Bal>\n")
}

fn entry(account: &Account, booking: &Booking) -> String {
    let (Booking { id, date, item }, change) = (booking, booking.change());
    let ([domain, family, kind], details, words) = match item {
        Item::Payment { transfer, charge } => (
            ["PMNT", "ICDT", "DMCT"],
            transaction(account, transfer, item, *charge),
            "Credit transfer".into(),
        ),
        Item::Batch { file, transfers } => {
            let (id, count) = (optional("PmtInfId", file), transfers.len());
            let parts = String::from_iter(transfers.iter().map(|it| transaction(account, it, item, 0)));
            let details = format!("<Btch>{id}<NbOfTxs>{count}</NbOfTxs></Btch>\n{parts}");
            (["PMNT", "ICDT", "DMCT"], details, "Bulk credit transfer".into())
        }
        Item::Return(transfer) => {
            (["PMNT", "ICDT", "RRTN"], transaction(account, transfer, item, 0), "Return".into())
        }
        Item::Receipt(transfer) => {
            (["PMNT", "RCDT", "DMCT"], transaction(account, transfer, item, 0), "Credit".into())
        }
        Item::Fee { purpose, .. } => (["ACMT", "MDOP", "CHRG"], String::new(), format!("{CHARGE} {purpose}")),
    };
    format!(
        "<Ntry>{}<Sts><Cd>BOOK</Cd></Sts><BookgDt><Dt>{date}</Dt></BookgDt><ValDt><Dt>{date}</Dt></ValDt>\
         <AcctSvcrRef>{id}</AcctSvcrRef>\
         <BkTxCd><Domn><Cd>{domain}</Cd><Fmly><Cd>{family}</Cd><SubFmlyCd>{kind}</SubFmlyCd></Fmly></Domn></BkTxCd>\n\
         {}<AddtlNtryInf>{words}</AddtlNtryInf></Ntry>\n",
        signed(account, change),
        optional("NtryDtls", &details),
    )
}

/// A return keeps the roles of the payment that it undoes.
fn transaction(account: &Account, transfer: &Transfer, item: &Item, charge: Cents) -> String {
    let (ours, theirs) = ((FIRM, account.number), (transfer.name.as_str(), transfer.account.as_str()));
    let (change, debtor, creditor, comeback) = match item {
        Item::Receipt(_) => (transfer.amount, theirs, ours, ""),
        Item::Return(_) => (transfer.amount, ours, theirs, "<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>"),
        _ => (-transfer.amount - charge, ours, theirs, ""),
    };
    let reference = if transfer.reference.is_empty() { "NOTPROVIDED" } else { &transfer.reference };
    let charges = match charge {
        0 => String::new(),
        _ => format!(
            "<AmtDtls><InstdAmt>{}</InstdAmt></AmtDtls>\
             <Chrgs><Rcrd>{}<ChrgInclInd>true</ChrgInclInd></Rcrd></Chrgs>",
            amount(account, transfer.amount),
            signed(account, -charge),
        ),
    };
    format!(
        "<TxDtls><Refs><EndToEndId>{reference}</EndToEndId></Refs>{}{charges}<RltdPties>{}{}</RltdPties>\
         <RmtInf><Ustrd>{}</Ustrd></RmtInf>{comeback}</TxDtls>\n",
        signed(account, change),
        party("Dbtr", debtor),
        party("Cdtr", creditor),
        escaped(&transfer.remittance),
    )
}

fn party(role: &str, (name, number): (&str, &str)) -> String {
    let (name, id) = (escaped(name), account_id(number));
    format!("<{role}><Pty><Nm>{name}</Nm></Pty></{role}><{role}Acct>{id}</{role}Acct>")
}

fn account_id(number: &str) -> String {
    if number.starts_with(char::is_alphabetic) {
        format!("<Id><IBAN>{number}</IBAN></Id>")
    } else {
        format!("<Id><Othr><Id>{}</Id></Othr></Id>", number.replace(['-', ' '], ""))
    }
}

fn amount(account: &Account, amount: Cents) -> String {
    format!(r#"<Amt Ccy="{}">{}</Amt>"#, account.currency, decimal(amount))
}

fn signed(account: &Account, change: Cents) -> String {
    let side = if change < 0 { "DBIT" } else { "CRDT" };
    format!("{}<CdtDbtInd>{side}</CdtDbtInd>", amount(account, change.abs()))
}

fn optional(name: &str, content: &str) -> String {
    if content.is_empty() { String::new() } else { format!("<{name}>{content}</{name}>") }
}
