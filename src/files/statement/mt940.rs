//! Reads SWIFT MT940, with whatever envelope or header lines a bank puts around each message.

use chrono::{Datelike, NaiveDate};
use rust_decimal::Decimal;

use super::balances::{Balance, Page};
use super::entry::{self, joined};
use super::{Entry, Side, Statement, StatementError};
use crate::domain::Currency;

/// The fields of MT940 and MT942, and the one that some banks add. Other lines that start like a field,
/// such as the `:12:` of a time that was wrapped, go on with the field before.
const TAGS: &str = "13 13D 20 21 25 25P 28 28C 34F 60 60F 60M 61 62 62F 62M 64 65 86 90C 90D NS";

/// The standard allows 35. Each page keeps a copy.
const MAX_ACCOUNT_BYTES: usize = 200;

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

pub(super) fn read(text: &str) -> Result<Statement, StatementError> {
    // Some German programs end lines with `@@`.
    let text = &if text.contains("@@:") { text.replace("@@", "\n") } else { text.to_owned() };
    let fields = fields(text);
    if fields.iter().any(|field| field.tag == "34F") {
        return Err(StatementError::NotAStatement("an interim report (MT942)"));
    }
    let pages = pages(&fields)?;
    ensure_whole(text, &pages)?;
    let mut statement = Statement { format: "MT940", ..Statement::default() };
    statement.add_pages(pages);
    if let Some(last) = fields.iter().rfind(|field| field.tag.starts_with("62")).filter(|f| f.tag == "62M") {
        statement.gaps.push(format!("line {}: the last balance is an intermediate one", last.line));
    }
    Ok(statement)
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

fn pages(fields: &[Field<'_>]) -> Result<Vec<Page>, StatementError> {
    let (mut pages, mut account) = (Vec::new(), "");
    // The page that has begun and not closed, and its first line.
    let mut open: Option<(u32, Page)> = None;
    for (index, field) in fields.iter().enumerate() {
        let opening = open.as_ref().and_then(|(_, page)| page.opening);
        match (field.tag, &mut open, opening) {
            ("20" | "60" | "60F" | "60M", Some((line, _)), Some(_)) => return Err(unclosed(*line)),
            ("20", ..) => open = Some((field.line, Page::default())),
            ("25" | "25P", ..) if field.lines[0].trim().len() > MAX_ACCOUNT_BYTES => {
                return Err(StatementError::unreadable(field.line, "an account", field.lines[0]));
            }
            ("25" | "25P", ..) => account = field.lines[0].trim(),
            ("60" | "60F" | "60M", ..) => {
                let opening = Some(balance(field, None)?);
                open = Some((field.line, Page { account: account.into(), opening, ..Page::default() }));
            }
            ("61", Some((_, page)), Some(opening)) => {
                let notes = fields[index + 1..].iter().take_while(|next| matches!(next.tag, "86" | "NS"));
                let notes: Vec<_> = notes.flat_map(|note| note.lines.iter().copied()).collect();
                page.entries.push(entry(field, &notes, opening.currency)?);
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
    Ok(Balance { line, date, amount: side.signed(entry::in_minor_units(line, amount, currency)?), currency })
}

fn entry(field: &Field<'_>, notes: &[&str], currency: Currency) -> Result<Entry, StatementError> {
    let first = field.lines[0].trim();
    let booking = booking(first).ok_or_else(|| StatementError::unreadable(field.line, "an entry", first))?;
    let narrative = Narrative::of(notes);
    let references = booking.references.replace("NONREF", "").replace("//", " ");
    let text = joined(
        [&narrative.text, &references].map(String::as_str).into_iter().chain(field.lines[1..].to_vec()),
    );
    let entry = Entry::new(field.line, booking.date, booking.change, currency, text)?;
    Ok(Entry { is_reversal: booking.is_reversal, ..entry }.with_party(narrative.name, narrative.account))
}

struct Booking<'a> {
    date: NaiveDate,
    change: Decimal,
    is_reversal: bool,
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
    Some(Booking { date, change, is_reversal, references: rest.get(4..).unwrap_or_default() })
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

/// What field 86 says.
#[derive(Default)]
struct Narrative {
    text: String,
    name: Option<String>,
    account: Option<String>,
}

impl Narrative {
    /// The structured form is a code of three digits, then subfields that each start with a mark and two
    /// digits. Lines break anywhere in it, even inside a mark.
    fn of(lines: &[&str]) -> Self {
        let whole = lines.concat();
        let mark = match whole.as_bytes() {
            [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', mark, b'0'..=b'9', b'0'..=b'9', ..]
                if b"?>^~<".contains(mark) =>
            {
                char::from(*mark)
            }
            _ => return Self { text: joined(lines.iter().copied()), ..Self::default() },
        };
        let (mut texts, mut name, mut account) = (Vec::new(), String::new(), None);
        for subfield in whole.split(mark).skip(1) {
            let numbered = subfield.split_at_checked(2).filter(|(number, _)| number.parse::<u8>().is_ok());
            // Only the German form, with its question marks, agrees between banks on what each number holds.
            match (mark, numbered) {
                ('?', Some(("32" | "33", part))) => name.push_str(part),
                ('?', Some(("31", number))) => account = Some(number.trim().to_owned()),
                (_, Some((_, text))) => texts.push(text),
                (_, None) => texts.push(subfield),
            }
        }
        Self { text: joined(texts), name: Some(joined([name.as_str()])), account }
    }
}
