//! Reads SWIFT MT940, with whatever envelope or header lines a bank puts around each message.

mod narrative;

use chrono::{Datelike, NaiveDate};
use rust_decimal::Decimal;

use self::narrative::Narrative;
use super::entry::{self, given, joined};
use super::page::{self, Balance, Page, Reading};
use super::{Entry, Side, StatementError, Transaction};
use crate::domain::{Currency, Money};

/// The fields of MT940 and MT942, and the one that some banks add. Other lines that start like a field,
/// such as the `:12:` of a time that was wrapped, go on with the field before.
const TAGS: &str = "13 13D 20 21 25 25P 28 28C 34F 60 60F 60M 61 62 62F 62M 64 65 86 90C 90D NS";

struct Field<'a> {
    line: u32,
    tag: &'a str,
    lines: Vec<&'a str>,
}

pub(super) fn is_in(text: &str) -> bool {
    text.lines()
        .flat_map(|line| line.split("@@"))
        .filter_map(tagged)
        .any(|(tag, _)| matches!(tag, "20" | "25" | "60F" | "61"))
}

pub(super) fn read(text: &str) -> Result<Reading, StatementError> {
    // Some German programs end lines with `@@`.
    let text = &if text.contains("@@:") { text.replace("@@", "\n") } else { text.to_owned() };
    let fields = fields(text);
    if let Some(kind) = other_message(text, &fields) {
        return Err(StatementError::NotAStatement(kind));
    }
    let mut narrated = Vec::new();
    let pages = pages(&fields, &mut narrated)?;
    ensure_whole(text, &pages)?;
    let mut reading = Reading { pages, ..Reading::of("MT940") };
    let what = "the amount ordered or the charges are read from the narrative, where a payer can write too";
    reading.statement.notice(&narrated, what);
    Ok(reading)
}

fn other_message(text: &str, fields: &[Field<'_>]) -> Option<&'static str> {
    let has = |tags: &[&str]| fields.iter().any(|field| tags.contains(&field.tag));
    let has_line = |start| text.lines().any(|line| line.starts_with(start));
    if has(&["34F"]) || (has(&["13D", "90C", "90D"]) && !has(&["60", "60F", "60M", "62F"])) {
        Some("an interim report (MT942)")
    } else if has(&["60", "60F", "60M", "61"]) {
        None
    } else if has_line(":23B:") {
        Some("a payment (MT103)")
    } else if has_line(":32B:") {
        Some("a payment order (MT101)")
    } else {
        has_line(":32A:").then_some("a confirmation (MT900 or MT910)")
    }
}

/// The tag that a line starts with, after any envelope, and the rest of the line.
fn tagged(line: &str) -> Option<(&str, &str)> {
    let line = line.split_once("{4:").map_or(line, |(_, body)| body);
    let line = line.trim_start_matches(|c: char| c.is_control() || matches!(c, ' ' | '\u{FEFF}'));
    let (tag, rest) = line.strip_prefix(':')?.split_once(':')?;
    TAGS.split(' ').any(|known| known == tag).then_some((tag, rest))
}

fn fields(text: &str) -> Vec<Field<'_>> {
    let mut fields: Vec<Field<'_>> = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        match (tagged(content), fields.last_mut()) {
            (Some((tag, rest)), _) => fields.push(Field { line, tag, lines: vec![rest] }),
            (None, Some(field)) => field.lines.push(content),
            (None, None) => {}
        }
    }
    fields
}

/// `narrated` gains the lines of the entries whose narrative gave an amount.
fn pages(fields: &[Field<'_>], narrated: &mut Vec<u32>) -> Result<Vec<Page>, StatementError> {
    let (mut pages, mut account, mut sequence) = (Vec::new(), String::new(), (None, None));
    // The page that has begun and not closed, and its first line.
    let mut open: Option<(u32, Page)> = None;
    for (index, field) in fields.iter().enumerate() {
        let opening = open.as_ref().and_then(|(_, page)| page.opening);
        match (field.tag, &mut open, opening) {
            ("20" | "60" | "60F" | "60M", Some((line, _)), Some(_)) => return Err(unclosed(*line)),
            ("20", ..) => open = Some((field.line, Page::default())),
            ("25" | "25P", ..) => account = page::account(field.line, field.lines[0])?,
            ("28" | "28C", ..) => {
                let text = field.lines[0].trim();
                let (statement, page) = text.split_once('/').unwrap_or((text, ""));
                sequence = (statement.parse().ok(), page.parse().ok());
            }
            ("60" | "60F" | "60M", ..) => {
                let (line, opening) = (field.line, Some(balance(field, None)?));
                let (account, sequence) = (account.clone(), std::mem::take(&mut sequence));
                open = Some((line, Page { line, account, sequence, opening, ..Page::default() }));
            }
            ("61", Some((_, page)), Some(opening)) => {
                let notes = fields[index + 1..].iter().take_while(|next| matches!(next.tag, "86" | "NS"));
                let notes: Vec<_> = notes.flat_map(|note| note.lines.iter().copied()).collect();
                page.entries.push(entry(field, &notes, opening.currency, narrated)?);
            }
            ("62" | "62F" | "62M", Some((_, page)), Some(opening)) => {
                page.closing = Some(balance(field, Some(opening.currency))?);
                pages.extend(open.take().map(|(_, page)| page));
            }
            ("61" | "62" | "62F" | "62M", ..) => {
                return Err(StatementError::damaged(
                    field.line,
                    "no opening balance (:60F:) comes before this",
                ));
            }
            _ => {}
        }
    }
    open.map_or(Ok(pages), |(line, _)| Err(unclosed(line)))
}

fn unclosed(line: u32) -> StatementError {
    StatementError::CutShort(format!("the statement at line {line} has no closing balance (:62F:)"))
}

/// Catches a cut that leaves every statement closed: in the last balance's digits, or in the next tag.
fn ensure_whole(text: &str, pages: &[Page]) -> Result<(), StatementError> {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    let is_cut = match (pages.last(), tagged(last_line)) {
        (None, _) => true,
        (Some(page), Some((tag, _))) => tag.starts_with("62") && page.adds_up() == Some(false),
        (Some(_), None) => last_line.starts_with(':') || last_line.starts_with("{1:"),
    };
    if is_cut { Err(StatementError::CutShort("it ends in the middle of a statement".into())) } else { Ok(()) }
}

/// `C270104GBP650,`: the side, the date, the currency and the amount.
fn balance(field: &Field<'_>, known: Option<Currency>) -> Result<Balance, StatementError> {
    let (line, text) = (field.line, field.lines[0].trim());
    let unreadable = || StatementError::unreadable(line, "a balance", text);
    let (side, rest) = side(text).ok_or_else(unreadable)?;
    let (date, rest) = rest.split_at_checked(6).ok_or_else(unreadable)?;
    let (code, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len()));
    let currency = match known {
        Some(currency) if code.is_empty() => currency,
        _ => entry::currency(line, code)?,
    };
    let (date, (amount, _)) = day(date).zip(amount(rest)).ok_or_else(unreadable)?;
    let amount = side.signed(entry::in_minor_units(line, amount, currency)?);
    Ok(Balance { line, date, amount, currency, is_intermediate: field.tag.ends_with('M') })
}

fn entry(
    field: &Field<'_>,
    notes: &[&str],
    currency: Currency,
    narrated: &mut Vec<u32>,
) -> Result<Entry, StatementError> {
    let first = field.lines[0].trim();
    let booking = booking(first).ok_or_else(|| StatementError::unreadable(field.line, "an entry", first))?;
    let narrative = Narrative::of(notes, Side::of(booking.change));
    let references = booking.references.replace("NONREF", "").replace("//", " ");
    let text = joined(
        [&narrative.text, &references].map(String::as_str).into_iter().chain(field.lines[1..].to_vec()),
    );
    let mut entry = Entry::new(field.line, booking.date, booking.change, currency, text)?;
    entry.is_reversal = booking.is_reversal;
    entry.bank_id = booking.references.split_once("//").and_then(|(_, id)| given(id));

    let supplement = field.lines[1..].concat();
    let part = &mut entry.transactions[0];
    if !price(part, &field.lines.concat(), currency) && price(part, &narrative.unbroken, currency) {
        narrated.push(field.line);
    }
    part.party = narrative.name;
    // Some banks give the other party's account as the entry's second line, and some as its reference, which
    // the narrative then starts with.
    let repeated = Some(booking.references).filter(|reference| narrative.text.starts_with(reference));
    let iban = [supplement.trim()].into_iter().chain(repeated).find(|text| page::is_iban(text));
    part.account = narrative.account.or(iban.map(str::to_owned));
    part.end_to_end_id = narrative.end_to_end_id;
    part.is_return = narrative.is_return || booking.is_reversal || booking.kind == "RTI";
    part.return_reason = narrative.return_reason;
    Ok(entry)
}

/// Adds what `/OCMT/USD100,/` and `/CHGS/EUR5,/` in the text say, and returns whether that was anything.
fn price(part: &mut Transaction, text: &str, currency: Currency) -> bool {
    let coded = |code| {
        let (code, rest) = text.split_once(code)?.1.trim_start().split_at_checked(3)?;
        Money::new(amount(rest)?.0.normalize(), code.parse().ok()?).ok()
    };
    let ordered = coded("/OCMT/");
    let at_home = |money: Option<Money>| Some(money.filter(|it| it.currency() == currency)?.amount());
    part.instructed = ordered.filter(|_| at_home(ordered) != Some(part.amount));
    // The code does not say whether charges were booked apart. An order in the same currency does.
    part.charges = at_home(coded("/CHGS/")).filter(|&charges| {
        let before = part.amount + part.side.signed(charges);
        at_home(ordered).map_or(before >= Decimal::ZERO, |ordered| ordered == before)
    });
    part.instructed.is_some() || part.charges.is_some()
}

struct Booking<'a> {
    date: NaiveDate,
    change: Decimal,
    is_reversal: bool,
    /// SWIFT's three letters, such as `TRF`.
    kind: &'a str,
    references: &'a str,
}

/// `2701040105RDR250,NTRFREF`: the value date, perhaps the day of booking, the side, perhaps a funds code, the
/// amount, four characters of type, and the references.
fn booking(text: &str) -> Option<Booking<'_>> {
    let (value_date, rest) = text.split_at_checked(6)?;
    let value_date = day(value_date)?;
    let (booked, rest) = rest.split_at(rest.find(|c: char| c.is_ascii_alphabetic())?);
    let date = if booked.trim().is_empty() { value_date } else { nearest(value_date, booked)? };
    let (side, rest) = side(rest.strip_prefix('R').unwrap_or(rest))?;
    let is_reversal = text[6 + booked.len()..].starts_with('R');
    let (amount, rest) = amount(rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest))?;
    // `RD` undoes a debit, so money comes in.
    let change = if is_reversal { -side.signed(amount) } else { side.signed(amount) };
    let (kind, references) = (rest.get(1..4).unwrap_or_default(), rest.get(4..).unwrap_or_default());
    Some(Booking { date, change, is_reversal, kind, references })
}

fn side(text: &str) -> Option<(Side, &str)> {
    match text.split_at_checked(1)? {
        ("D", rest) => Some((Side::Debit, rest)),
        ("C", rest) => Some((Side::Credit, rest)),
        _ => None,
    }
}

fn amount(text: &str) -> Option<(Decimal, &str)> {
    let text = text.trim_start();
    let (digits, rest) =
        text.split_at(text.find(|c| !matches!(c, '0'..='9' | ',' | '.')).unwrap_or(text.len()));
    Some((entry::decimal(digits)?, rest))
}

fn day(yymmdd: &str) -> Option<NaiveDate> {
    let year: i32 = yymmdd.get(..2)?.parse().ok()?;
    in_year(year + if year < 70 { 2000 } else { 1900 }, yymmdd.get(2..)?)
}

/// The day of booking has no year, and around New Year it is not the value date's.
fn nearest(value_date: NaiveDate, mmdd: &str) -> Option<NaiveDate> {
    let days = (-1..=1).filter_map(|years| in_year(value_date.year() + years, mmdd));
    days.min_by_key(|&day| (day - value_date).num_days().abs())
}

fn in_year(year: i32, mmdd: &str) -> Option<NaiveDate> {
    let (month, day) = mmdd.split_at_checked(2)?;
    match (month.parse().ok()?, day.parse().ok()?) {
        // Interest is reckoned in months of thirty days, so banks write 30 February.
        (2, 29 | 30) => NaiveDate::from_ymd_opt(year, 3, 1)?.pred_opt(),
        (month, day) => NaiveDate::from_ymd_opt(year, month, day),
    }
}
