//! Reads OFX: version 1, which is SGML and leaves most tags unclosed, and version 2, which is XML.
//!
//! Banks mix the two, so both are read as a stream of tags.

mod balance_rows;
mod corrections;
mod record;
mod signs;
mod tags;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use self::record::{Record, Row};
use self::tags::Tag;
use super::page::{self, Page, Reading};
use super::{Options, Statement, StatementError, ensure_few_tags, entry};
use crate::domain::Currency;

/// One account's part of the file.
#[derive(Default)]
struct Section {
    line: u32,
    is_card: bool,
    /// The codes of the bank and the branch, and the account's number.
    account: [String; 3],
    days: Vec<(Currency, NaiveDate)>,
    rows: Vec<Row>,
    ledger_balance: Option<Decimal>,
    ledger_day: Option<NaiveDate>,
}

impl Section {
    fn account(&self) -> String {
        record::whole_account(self.account.each_ref().map(String::as_str))
    }

    /// Many banks give the balance at the time of the download, and cards do not agree on its sign.
    fn closing_balance(&self) -> Option<Decimal> {
        let last_day = self.days.iter().map(|(_, day)| *day).max()?;
        let is_closing =
            self.ledger_day == Some(last_day) && self.rows.iter().all(|row| row.date <= last_day);
        self.ledger_balance.filter(|_| is_closing && !self.is_card)
    }
}

pub(super) fn is_start(text: &str) -> bool {
    let start = text.chars().take(1_000).collect::<String>().to_ascii_uppercase();
    start.starts_with("OFXHEADER") || start.contains("<OFX") || start.contains("<?OFX")
}

pub(super) fn read(text: &str, options: &Options) -> Result<Reading, StatementError> {
    ensure_few_tags(text)?;
    let tags = tags::tags(text);
    if tags.last().is_none_or(|tag| tag.name != "/OFX") {
        return Err(StatementError::CutShort("it does not end with </OFX>".into()));
    }
    if !tags.iter().any(|tag| tag.name.ends_with("STMTRS")) {
        return Err(StatementError::NotAStatement("OFX with no statement in it"));
    }
    let mut reading = Reading::of("OFX");
    report_unread(&tags, &mut reading.statement);
    let mut sections = sections(tags, options.currency)?;
    for section in &mut sections {
        let holds = section.rows.extract_if(.., |row| row.get("TRNTYPE").eq_ignore_ascii_case("HOLD"));
        reading
            .statement
            .notice(&Vec::from_iter(holds.map(|row| row.line)), "left out, because it is not booked");
        balance_rows::remove(section, &mut reading.statement);
    }
    reading.corrections = corrections::apply(&mut sections, &mut reading.statement)?;
    signs::settle(&mut sections, options.debits, &mut reading.statement)?;
    for section in sections {
        let account = section.account();
        let entries = section.rows.iter().map(|row| row.entry(&account)).collect::<Result<_, _>>()?;
        reading.pages.push(Page {
            line: section.line,
            account,
            sole_balance: section.closing_balance(),
            days: section.days,
            entries,
            ..Page::default()
        });
    }
    Ok(reading)
}

fn report_unread(tags: &[Tag], statement: &mut Statement) {
    for (name, what) in [
        ("STMTTRNP", "left out, because it is not booked"),
        ("INVTRAN", "left out, because it is a trade in securities or their income"),
        ("LOANSTMTTRN", "left out, because it is on a loan"),
    ] {
        statement
            .notice(&Vec::from_iter(tags.iter().filter(|tag| tag.name == name).map(|tag| tag.line)), what);
    }
}

fn sections(tags: Vec<Tag>, given: Option<Currency>) -> Result<Vec<Section>, StatementError> {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    let (mut open, mut currency, mut is_ledger) = (None::<Record>, given, false);
    for Tag { line, name, text } in tags {
        let starts_section = name.ends_with("STMTRS") && !name.starts_with('/');
        if starts_section || matches!(name.as_str(), "STMTTRN" | "/STMTTRN" | "/BANKTRANLIST" | "/OFX") {
            section.rows.extend(open.take().map(Record::into_row).transpose()?);
        }
        let part_of_account = ["BANKID", "BRANCHID", "ACCTID"].iter().position(|part| *part == name);
        match (name.as_str(), &mut open, part_of_account) {
            ("STMTTRN", ..) => open = Some(Record::new(line, currency)),
            (_, Some(record), _) => record.add(line, name, text)?,
            _ if starts_section => {
                let next = Section { line, is_card: name == "CCSTMTRS", ..Section::default() };
                sections.push(std::mem::replace(&mut section, next));
                currency = given;
            }
            (.., Some(part)) if section.account[part].is_empty() => {
                section.account[part] = page::account(line, &text)?;
            }
            ("CURDEF", ..) if !text.is_empty() => currency = Some(entry::currency(line, &text)?),
            ("DTSTART" | "DTEND", ..) => section.days.extend(currency.zip(record::day(&text))),
            ("LEDGERBAL" | "AVAILBAL", ..) => is_ledger = name == "LEDGERBAL",
            ("DTASOF", ..) if is_ledger => section.ledger_day = record::day(&text),
            ("BALAMT", ..) if is_ledger => section.ledger_balance = entry::decimal(&text),
            _ => {}
        }
    }
    sections.push(section);
    sections.retain(|section| !section.rows.is_empty() || !section.days.is_empty());
    Ok(sections)
}
