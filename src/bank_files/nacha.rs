//! NACHA: credits of the classes CCD and PPD, in records of 94 characters.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, Timelike, Utc};

use super::{label, text};
use crate::api::Particulars;
use crate::domain::{EntryClass, MAX_PAYMENTS, OwnAccount, Release, likeness};

const RECORD_WIDTH: usize = 94;
const RECORDS_PER_BLOCK: usize = 10;
const CREDITS_ONLY: &str = "220";
const CHECKING_CREDIT: &str = "22";
const SAVINGS_CREDIT: &str = "32";
const FILE_ID_MODIFIERS: &[u8; 36] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// An entry's amount has ten digits, and a control total twelve.
const MAX_CENTS: i128 = 9_999_999_999;
const MAX_TOTAL_CENTS: i128 = 999_999_999_999;
/// A sequence number has seven digits. A file starts below this, so that its numbers never wrap.
const FIRST_SEQUENCE_LIMIT: u64 = 10_000_000 - MAX_PAYMENTS as u64;

/// Who pays.
struct Originator {
    name: String,
    company_id: String,
    routing: String,
}

/// What the entries of one batch share.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Batch {
    class: EntryClass,
    description: String,
}

struct Entry {
    transaction_code: &'static str,
    routing: String,
    account: String,
    cents: i128,
    name: String,
    bank_reference: String,
    addenda: String,
}

/// What a batch's control record, or the file's, says of its entries.
#[derive(Default)]
struct Control {
    records: usize,
    routing_sum: u64,
    cents: i128,
}

pub fn check(from: &OwnAccount, payment: &Particulars) -> Result<(), String> {
    originator(from).and_then(|_| entry(from, payment)).map(drop)
}

/// Whether the file's control total has room for one more payment.
pub fn has_room(release: &Release, payment: &Particulars) -> bool {
    release.totals.values().chain(&payment.amount).map(|sum| sum.mantissa()).sum::<i128>() <= MAX_TOTAL_CENTS
}

pub fn trace(release: &Release, from: &OwnAccount, index: usize) -> Option<String> {
    let (routing, _) = likeness::routing_and_number(&from.account)?;
    Some(format!("{routing:.8}{:07}", sequence(release, index)))
}

fn sequence(release: &Release, index: usize) -> u64 {
    release.serial % FIRST_SEQUENCE_LIMIT + index as u64 + 1
}

pub fn write(release: &Release, from: &OwnAccount, payments: &[Particulars]) -> Result<String, String> {
    let originator = originator(from)?;
    let Originator { company_id, routing: our_bank, .. } = &originator;
    let mut batches = BTreeMap::<Batch, Vec<_>>::new();
    for (index, payment) in payments.iter().enumerate() {
        let (batch, entry) = entry(from, payment)?;
        batches.entry(batch).or_default().push((sequence(release, index), entry));
    }

    let (mut records, mut file) = (vec![file_header(release, &originator)], Control::default());
    for (number, (batch, entries)) in (1..).zip(&batches) {
        records.push(batch_header(release, &originator, batch, number));
        let mut control = Control::default();
        for (sequence, entry) in entries {
            records.extend(entry.records(our_bank, *sequence));
            control.add(entry);
            file.add(entry);
        }
        let (count, totals) = (control.records, control.totals());
        records.push(format!("8{CREDITS_ONLY}{count:06}{totals}{company_id:<35}{our_bank:.8}{number:07}"));
    }
    if file.cents > MAX_TOTAL_CENTS {
        return Err("the payments add up to more than a NACHA file can state".into());
    }
    let blocks = (records.len() + 1).div_ceil(RECORDS_PER_BLOCK);
    records.push(format!("9{:06}{blocks:06}{:08}{}", batches.len(), file.records, file.totals()));
    records.resize(blocks * RECORDS_PER_BLOCK, "9".repeat(RECORD_WIDTH));
    Ok(records.iter().map(|record| format!("{:<RECORD_WIDTH$}\n", record.to_ascii_uppercase())).collect())
}

fn file_header(release: &Release, Originator { name, company_id, routing }: &Originator) -> String {
    let (date, time) = (date(release), DateTime::<Utc>::from(release.dated));
    let (hour, minute) = (time.hour(), time.minute());
    // A bank tells the files of one day apart by this.
    let modifier = char::from(FILE_ID_MODIFIERS[(release.serial % FILE_ID_MODIFIERS.len() as u64) as usize]);
    format!("101 {routing}{company_id:>10}{date}{hour:02}{minute:02}{modifier}094101{:23}{name:<23.23}", "")
}

/// The release's id is the company's discretionary data, which a return repeats.
fn batch_header(release: &Release, originator: &Originator, batch: &Batch, number: usize) -> String {
    let (Originator { name, company_id, routing }, description) = (originator, &batch.description);
    let class = match batch.class {
        EntryClass::Ccd => "CCD",
        EntryClass::Ppd => "PPD",
    };
    let company = format!("{name:<16.16}{:<20}{company_id:<10}", release.id.to_string());
    let dates = format!("{:6}{}{:3}", "", date(release), "");
    format!("5{CREDITS_ONLY}{company}{class}{description:<10}{dates}1{routing:.8}{number:07}")
}

fn date(release: &Release) -> String {
    let date = release.dated.date();
    format!("{:02}{:02}{:02}", date.year() % 100, date.month(), date.day())
}

fn originator(from: &OwnAccount) -> Result<Originator, String> {
    let flaw = |key: &str| format!("is to be paid from an account whose `{key}` NACHA cannot carry");
    let (routing, _) = likeness::routing_and_number(&from.account).ok_or_else(|| flaw("account"))?;
    Ok(Originator {
        name: text::spell(&from.holder, 23).ok_or_else(|| flaw("holder"))?,
        company_id: from.company_id.as_deref().unwrap_or(routing).into(),
        routing: routing.into(),
    })
}

fn entry(from: &OwnAccount, payment: &Particulars) -> Result<(Batch, Entry), String> {
    let cents = super::amount(payment, MAX_CENTS, from.format)?.mantissa();
    let account = payment.account.as_deref().ok_or("has no account, and NACHA needs one")?;
    let (routing, account) = likeness::routing_and_number(account)
        .ok_or("has an account that is not a valid routing number, a space and up to 17 digits")?;
    let types = [("checking", CHECKING_CREDIT), ("savings", SAVINGS_CREDIT)];
    let transaction_code = label(payment, "account_type", "checking or savings", |it| one_of(it, types))?;
    let classes = [("CCD", EntryClass::Ccd), ("PPD", EntryClass::Ppd)];
    let class = label(payment, "entry_class", "CCD or PPD", |it| one_of(it, classes))?;
    let description =
        label(payment, "entry_description", "a word such as PAYROLL", |it| text::spell(it, 10))?;
    let batch = Batch {
        class: class.or(from.entry_class).unwrap_or_default(),
        description: description.as_deref().unwrap_or("PAYMENT").to_ascii_uppercase(),
    };
    let bank_reference = payment.id.bank_reference();
    let invoice = payment.reference.as_deref().and_then(|it| text::spell(it, 79 - bank_reference.len()));
    let entry = Entry {
        transaction_code: transaction_code.unwrap_or(CHECKING_CREDIT),
        routing: routing.into(),
        account,
        cents,
        name: text::name("payee", payment.payee.as_deref(), 22)?,
        addenda: invoice
            .map_or_else(|| bank_reference.clone(), |invoice| format!("{invoice} {bank_reference}")),
        bank_reference,
    };
    Ok((batch, entry))
}

fn one_of<T>(given: &str, choices: [(&str, T); 2]) -> Option<T> {
    choices.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(given)).map(|(_, choice)| choice)
}

impl Entry {
    /// The entry's detail, and its addenda.
    fn records(&self, our_bank: &str, sequence: u64) -> [String; 2] {
        let Self { transaction_code, routing, account, cents, name, bank_reference, addenda } = self;
        let receiver = format!("{routing}{account:<17}{cents:010}{bank_reference:.15}{name:<22}");
        [
            format!("6{transaction_code}{receiver}  1{our_bank:.8}{sequence:07}"),
            format!("705{addenda:<80}0001{sequence:07}"),
        ]
    }
}

impl Control {
    fn add(&mut self, entry: &Entry) {
        self.records += 2;
        // Without the routing number's check digit.
        self.routing_sum += entry.routing.parse::<u64>().unwrap_or_default() / 10;
        self.cents += entry.cents;
    }

    /// The entry hash, the debits and the credits.
    fn totals(&self) -> String {
        format!("{:010}{:012}{:012}", self.routing_sum % 10_u64.pow(10), 0, self.cents)
    }
}
