//! Reads OFX: version 1, which is SGML and leaves most tags unclosed, and version 2, which is XML.
//!
//! Banks mix the two, so both are read as a stream of tags, each with the text that follows it.

use std::collections::HashMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::entry::{self, joined};
use super::{Entry, Lines, Options, Statement, StatementError};
use crate::domain::Currency;
use crate::files::amount::Amount;
use crate::files::list::ListError;

/// The types of transaction that can only take money out.
const DEBIT_TYPES: [&str; 8] = ["DEBIT", "CHECK", "FEE", "SRVCHG", "DIRECTDEBIT", "REPEATPMT", "CASH", "OUT"];

/// The text of each element of a transaction, by its name.
struct Record {
    line: u32,
    currency: Option<Currency>,
    values: HashMap<String, String>,
}

struct Tag {
    line: u32,
    /// In upper case, with the slash of a closing tag.
    name: String,
    text: String,
}

pub(super) fn is_start(text: &str) -> bool {
    let start = text.chars().take(1_000).collect::<String>().to_ascii_uppercase();
    start.starts_with("OFXHEADER") || start.contains("<OFX") || start.contains("<?OFX")
}

pub(super) fn read(text: &str, options: &Options) -> Result<Statement, StatementError> {
    let tags = tags(text);
    if tags.last().is_none_or(|tag| tag.name != "/OFX") {
        return Err(StatementError::CutShort("it does not end with </OFX>".into()));
    }
    if !tags.iter().any(|tag| tag.name.ends_with("STMTRS")) {
        return Err(StatementError::NotAStatement("OFX with no statement in it"));
    }
    let mut statement = Statement { format: "OFX", ..Statement::default() };
    let records = records(tags, options.currency, &mut statement)?;
    // The standard lets the sign alone decide, but some banks write none and leave it to the type.
    let is_signed = records.iter().any(|record| record.get("TRNAMT").starts_with('-'));
    let mut unsigned = Vec::new();
    for record in records {
        let is_unsigned_debit =
            !is_signed && DEBIT_TYPES.iter().any(|kind| kind.eq_ignore_ascii_case(record.get("TRNTYPE")));
        unsigned.extend(is_unsigned_debit.then_some(record.line));
        statement.push(record.entry(is_unsigned_debit)?);
    }
    statement.notice(&unsigned, "read as a debit by its type, because no amount has a sign");
    Ok(statement)
}

/// Gathers the transactions, and notes the days that each list of them covers.
fn records(
    tags: Vec<Tag>,
    given: Option<Currency>,
    statement: &mut Statement,
) -> Result<Vec<Record>, StatementError> {
    let (mut records, mut open, mut currency) = (Vec::new(), None, given);
    for Tag { line, name, text } in tags {
        match (name.as_str(), &mut open) {
            ("STMTTRN", _) => records.extend(open.replace(Record { line, currency, values: HashMap::new() })),
            ("/STMTTRN" | "/BANKTRANLIST" | "/OFX", _) => records.extend(open.take()),
            ("TRNAMT", Some(record)) if record.values.contains_key("TRNAMT") => {
                return Err(StatementError::damaged(line, "the transaction has a second amount"));
            }
            (_, Some(record)) => {
                record.values.entry(name).or_insert(text);
            }
            ("STMTRS" | "CCSTMTRS", None) => currency = given,
            ("CURDEF", None) if !text.is_empty() => currency = Some(entry::currency(line, &text)?),
            ("DTSTART" | "DTEND", None) => {
                if let Some((currency, day)) = currency.zip(day(&text)) {
                    statement.cover(currency, day);
                }
            }
            _ => {}
        }
    }
    Ok(records)
}

impl Record {
    fn get(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    fn entry(&self, is_unsigned_debit: bool) -> Result<Entry, StatementError> {
        let (line, posted) = (self.line, self.get("DTPOSTED"));
        let date = day(posted).or_else(|| day(self.get("DTUSER")));
        let date = date.ok_or_else(|| StatementError::unreadable(line, "a date", posted))?;
        let currency = self.currency()?;
        let amount = self.amount(currency)?;
        let cheque = Some(self.get("CHECKNUM")).filter(|number| *number != "0");
        let texts = ["NAME", "EXTDNAME", "MEMO", "REFNUM"].map(|name| self.get(name));
        let text = joined(texts.into_iter().chain(cheque));
        Entry::new(line, date, if is_unsigned_debit { -amount } else { amount }, currency, text)
    }

    /// `CURRENCY` gives the amount's own currency, and `ORIGCURRENCY` one that it was converted from.
    fn currency(&self) -> Result<Currency, StatementError> {
        match self.get("CURSYM") {
            code if !code.is_empty() && self.values.contains_key("CURRENCY") => {
                entry::currency(self.line, code)
            }
            _ => self.currency.ok_or_else(|| {
                ListError::NoCurrency { line: self.line, value: self.get("TRNAMT").into() }.into()
            }),
        }
    }

    /// The decimal mark is a point or a comma. Thousands marks are not allowed, but `1,650` may well have one.
    fn amount(&self, currency: Currency) -> Result<Decimal, StatementError> {
        let text = self.get("TRNAMT");
        let is_ambiguous = Amount::parse(text).is_some_and(Amount::is_ambiguous);
        let is_doubtful = is_ambiguous && text.contains(',') && currency.minor_units() < 3;
        (entry::decimal(text).filter(|_| !is_doubtful))
            .ok_or_else(|| StatementError::unreadable(self.line, "an amount with one meaning", text))
    }
}

fn day(text: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(text.replace('-', "").get(..8)?, "%Y%m%d").ok()
}

fn tags(text: &str) -> Vec<Tag> {
    let (mut tags, mut lines, mut rest) = (Vec::<Tag>::new(), Lines::of(text), text);
    while let Some((before, after)) = rest.split_once('<') {
        let mut content = unescape(before);
        let mut next = None;
        if let Some(inside) = after.strip_prefix("![CDATA[") {
            let (data, after) = inside.split_once("]]>").unwrap_or((inside, ""));
            content.push_str(data);
            rest = after;
        } else if let Some(inside) = after.strip_prefix("!--") {
            rest = inside.split_once("-->").map_or("", |(_, after)| after);
        } else if let Some((name, after)) = tag_name(after) {
            let line = lines.at(text.len() - after.len());
            next = Some(Tag { line, name: name.to_ascii_uppercase(), text: String::new() });
            rest = after;
        } else {
            // SGML files often leave a `<` in a memo unescaped.
            content.push('<');
            rest = after;
        }
        if let Some(last) = tags.last_mut() {
            last.text.push_str(&content);
        }
        tags.extend(next);
    }
    tags.iter_mut().for_each(|tag| tag.text = tag.text.trim().to_owned());
    tags
}

/// The name of the tag that the text is the inside of, and what follows the tag.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.split_at(text.find(['<', '>'])?);
    let name = inside.split_whitespace().next().filter(|name| inside.starts_with(name))?;
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "/._-:".contains(c));
    Some((name.trim_end_matches('/'), after.strip_prefix('>')?)).filter(|_| is_name)
}

/// Resolves entities. An ampersand that starts none is itself.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let resolved = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (first, rest) = resolved.unwrap_or(('&', piece));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some(' '),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    }
}
