//! ISO 20022 pain.001, versions 09 and 03: one batch of credit transfers.

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;

use super::{label, text};
use crate::api::Particulars;
use crate::domain::{FileFormat, MAX_PAYMENTS, OwnAccount, Release, likeness};

const NAME_WIDTH: usize = 70;
const TOWN_WIDTH: usize = 35;
const REMITTANCE_WIDTH: usize = 140;

/// SEPA's limit on one payment.
const MAX_EURO_CENTS: i128 = 99_999_999_999;
/// In any other currency. A control sum has 18 digits, which a full release of these cannot overflow.
const MAX_MINOR_UNITS: i128 = 10_i128.pow(18) / MAX_PAYMENTS as i128 - 1;

/// Who pays or is paid, as the file states it.
struct Party {
    name: String,
    /// The town and the country.
    address: Option<(String, String)>,
    iban: String,
    bic: Option<String>,
}

struct Transfer {
    end_to_end_id: String,
    amount: Decimal,
    creditor: Party,
    remittance: String,
}

pub fn check(from: &OwnAccount, payment: &Particulars) -> Result<(), String> {
    debtor(from).and_then(|_| transfer(from, payment)).map(drop)
}

pub fn write(release: &Release, from: &OwnAccount, payments: &[Particulars]) -> Result<String, String> {
    let debtor = debtor(from)?;
    let transfers = payments.iter().map(|payment| transfer(from, payment)).collect::<Result<Vec<_>, _>>()?;
    let sum: Decimal = transfers.iter().map(|transfer| transfer.amount).sum();
    let (id, count, sum) = (release.id.to_string(), transfers.len().to_string(), sum.to_string());
    let (date_path, bic_path) = match from.format {
        FileFormat::Pain03 => ("ReqdExctnDt", "FinInstnId/BIC"),
        _ => ("ReqdExctnDt/Dt", "FinInstnId/BICFI"),
    };

    let mut xml = Xml::default();
    xml.line(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
    xml.open(&format!(r#"Document xmlns="urn:iso:std:iso:20022:tech:xsd:{}""#, from.format));
    xml.open("CstmrCdtTrfInitn");

    xml.open("GrpHdr");
    xml.leaf("MsgId", &id);
    xml.leaf("CreDtTm", &format!("{}T{}Z", release.dated.date(), time_of_day(release)));
    xml.leaf("NbOfTxs", &count);
    xml.leaf("CtrlSum", &sum);
    xml.leaf("InitgPty/Nm", &debtor.name);
    xml.close("GrpHdr");

    xml.open("PmtInf");
    xml.leaf("PmtInfId", &id);
    xml.leaf("PmtMtd", "TRF");
    xml.leaf("NbOfTxs", &count);
    xml.leaf("CtrlSum", &sum);
    if is_sepa(from) {
        xml.leaf("PmtTpInf/SvcLvl/Cd", "SEPA");
    }
    xml.leaf(date_path, &release.dated.date().to_string());
    xml.party("Dbtr", &debtor);
    match &debtor.bic {
        Some(bic) => xml.leaf(&format!("DbtrAgt/{bic_path}"), bic),
        None => xml.leaf("DbtrAgt/FinInstnId/Othr/Id", "NOTPROVIDED"),
    }
    if is_sepa(from) {
        xml.leaf("ChrgBr", "SLEV");
    }
    for Transfer { end_to_end_id, amount, creditor, remittance } in &transfers {
        xml.open("CdtTrfTxInf");
        xml.leaf("PmtId/EndToEndId", end_to_end_id);
        xml.line(&format!(r#"<Amt><InstdAmt Ccy="{}">{amount}</InstdAmt></Amt>"#, from.currency));
        if let Some(bic) = &creditor.bic {
            xml.leaf(&format!("CdtrAgt/{bic_path}"), bic);
        }
        xml.party("Cdtr", creditor);
        xml.leaf("RmtInf/Ustrd", remittance);
        xml.close("CdtTrfTxInf");
    }
    xml.close("PmtInf");

    xml.close("CstmrCdtTrfInitn");
    xml.close("Document");
    Ok(xml.text)
}

fn time_of_day(release: &Release) -> String {
    let mut time = DateTime::<Utc>::from(release.dated).time().to_string();
    time.truncate("HH:MM:SS".len());
    time
}

fn is_sepa(from: &OwnAccount) -> bool {
    from.currency.code() == "EUR"
}

fn debtor(from: &OwnAccount) -> Result<Party, String> {
    let flaw = |key: &str| format!("is to be paid from an account whose `{key}` pain.001 cannot carry");
    let town = from.town.as_deref().map(|town| text::spell(town, TOWN_WIDTH).ok_or_else(|| flaw("town")));
    Ok(Party {
        name: text::spell(&from.holder, NAME_WIDTH).ok_or_else(|| flaw("holder"))?,
        address: town.transpose()?.zip(from.country.clone()),
        iban: likeness::iban(&from.account).ok_or_else(|| flaw("account"))?,
        bic: from.bic.as_deref().map(|code| bic(code).ok_or_else(|| flaw("bic"))).transpose()?,
    })
}

fn transfer(from: &OwnAccount, payment: &Particulars) -> Result<Transfer, String> {
    let limit = if is_sepa(from) { MAX_EURO_CENTS } else { MAX_MINOR_UNITS };
    let amount = super::amount(payment, limit, from.format)?;
    let account = payment.account.as_deref().ok_or("has no account, and pain.001 needs an IBAN")?;
    let creditor = Party {
        name: text::name("payee", payment.payee.as_deref(), NAME_WIDTH)?,
        address: address(payment)?,
        iban: likeness::iban(account).ok_or("has an account that is not a valid IBAN")?,
        bic: label(payment, "bic", "a BIC", bic)?,
    };
    let end_to_end_id = payment.id.bank_reference();
    let invoice = payment.reference.as_deref().and_then(|it| text::spell(it, REMITTANCE_WIDTH));
    Ok(Transfer {
        remittance: invoice.unwrap_or_else(|| end_to_end_id.clone()),
        end_to_end_id,
        amount,
        creditor,
    })
}

/// The label `country` is no address by itself, and may be there for the rules.
fn address(payment: &Particulars) -> Result<Option<(String, String)>, String> {
    let Some(town) = label(payment, "town", "in Latin letters", |town| text::spell(town, TOWN_WIDTH))? else {
        return Ok(None);
    };
    let is_a_code = |code: &String| code.len() == 2 && code.bytes().all(|it| it.is_ascii_uppercase());
    let code = |code: &str| Some(code.to_ascii_uppercase()).filter(is_a_code);
    let country = label(payment, "country", "two letters, such as DE", code)?;
    Ok(Some((town, country.ok_or("has the label `town` without `country`")?)))
}

/// In capitals, if it fits the pattern of version 03, which is the stricter.
fn bic(text: &str) -> Option<String> {
    let code = text.replace(' ', "").to_ascii_uppercase();
    let (bank_and_country, rest) = code.as_bytes().split_first_chunk::<6>()?;
    let fits = bank_and_country.iter().all(u8::is_ascii_uppercase)
        && rest.iter().all(u8::is_ascii_alphanumeric)
        && matches!(rest, [first, second] | [first, second, _, _, _] if !b"01".contains(first) && *second != b'O');
    fits.then_some(code)
}

/// Indented XML. It escapes nothing, since neither a code nor [spelt](text::spell) text holds `<` or `&`.
#[derive(Default)]
struct Xml {
    text: String,
    depth: usize,
}

impl Xml {
    fn line(&mut self, line: &str) {
        self.text.extend([&"  ".repeat(self.depth), line, "\n"]);
    }

    fn open(&mut self, tag: &str) {
        self.line(&format!("<{tag}>"));
        self.depth += 1;
    }

    fn close(&mut self, name: &str) {
        self.depth -= 1;
        self.line(&format!("</{name}>"));
    }

    /// A value inside the elements of a path such as `RmtInf/Ustrd`.
    fn leaf(&mut self, path: &str, value: &str) {
        self.line(
            &path.rsplit('/').fold(value.to_owned(), |inner, name| format!("<{name}>{inner}</{name}>")),
        );
    }

    /// `Dbtr` or `Cdtr`, and then its account.
    fn party(&mut self, role: &str, party: &Party) {
        self.open(role);
        self.leaf("Nm", &party.name);
        if let Some((town, country)) = &party.address {
            self.open("PstlAdr");
            self.leaf("TwnNm", town);
            self.leaf("Ctry", country);
            self.close("PstlAdr");
        }
        self.close(role);
        self.leaf(&format!("{role}Acct/Id/IBAN"), &party.iban);
    }
}
