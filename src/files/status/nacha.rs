//! NACHA returns and notifications of change: each is an entry, and an addenda record that says why.

use std::ops::RangeInclusive;

use rust_decimal::Decimal;

use super::{Answer, Batch, Payment, Status, given};
use crate::files::FileError;

const RECORD_WIDTH: usize = 94;

/// The reasons for which a credit is commonly returned or corrected.
const REASONS: [(&str, &str); 15] = [
    ("R02", "account closed"),
    ("R03", "no such account"),
    ("R04", "invalid account number"),
    ("R06", "returned at our bank's request"),
    ("R15", "account holder deceased"),
    ("R16", "account frozen"),
    ("R20", "account takes no such payments"),
    ("R23", "refused by the payee"),
    ("R24", "duplicate entry"),
    ("C01", "the account number is"),
    ("C02", "the routing number is"),
    ("C03", "the routing and account numbers are"),
    ("C05", "the transaction code is"),
    ("C06", "the account number and transaction code are"),
    ("C07", "the routing number, account number and transaction code are"),
];

#[derive(Clone, Copy)]
struct Record<'a> {
    /// Counted from 1. In a file with no line ends, it is the record's number.
    line: usize,
    text: &'a str,
}

/// Whether a text starts with the header of a file or of a batch.
pub fn starts(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1' | b'5', one, two, ..] if one.is_ascii_digit() && two.is_ascii_digit())
}

pub fn read(text: &str) -> Result<Vec<Batch>, FileError> {
    let (mut batches, mut open, mut entry) = (Vec::new(), None::<Batch>, None::<Record<'_>>);
    let (mut count, mut lacks_its_end) = (0, false);
    for record in records(text) {
        if record.text.chars().count() > RECORD_WIDTH {
            return Err(record.flaw("it is longer than a record's 94 characters"));
        }
        match (record.field(1..=1), &mut open) {
            ("1", None) => lacks_its_end = true,
            ("9", None) => lacks_its_end = false,
            ("5", None) => {
                open = Some(Batch { ids: Vec::from_iter(given(record.field(21..=40))), ..Batch::default() });
                (entry, count) = (None, 0);
            }
            ("6", Some(_)) => (entry, count) = (Some(record), count + 1),
            ("7", Some(batch)) => {
                count += 1;
                if matches!(record.field(2..=3), "98" | "99") {
                    let entry =
                        entry.take().ok_or_else(|| record.flaw("this addenda record has no entry"))?;
                    batch.payments.push(payment(entry, record)?);
                }
            }
            ("8", Some(_)) if record.number(5..=10, "count")? != count => {
                return Err(record.flaw("the batch does not have as many records as this one says"));
            }
            ("8", Some(_)) => batches.extend(open.take().filter(|batch| !batch.payments.is_empty())),
            _ => return Err(record.flaw("no NACHA file has such a record here")),
        }
    }
    if open.is_some() || lacks_its_end {
        return Err(FileError(
            "the file is cut short: a control record is missing; download it again".into(),
        ));
    }
    if batches.is_empty() {
        return Err(FileError("the NACHA file has no return and no notification of change".into()));
    }
    Ok(batches)
}

/// Some banks end no lines, and editors drop the spaces at a line's end.
fn records(text: &str) -> impl Iterator<Item = Record<'_>> {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let mut rest = Some(text);
    let has_lines = text.contains(end);
    let pieces = std::iter::from_fn(move || {
        let text = rest?;
        let split = match has_lines {
            true => text.split_once(end),
            false => text.char_indices().nth(RECORD_WIDTH).map(|(at, _)| text.split_at(at)),
        };
        rest = split.map(|(_, rest)| rest);
        Some(split.map_or(text, |(piece, _)| piece).trim_end())
    });
    (1..).zip(pieces).filter(|(_, text)| !text.is_empty()).map(|(line, text)| Record { line, text })
}

fn payment(entry: Record<'_>, addenda: Record<'_>) -> Result<Payment, FileError> {
    let code = addenda.field(4..=6);
    let is_a_return = addenda.field(2..=3) == "99";
    let status = match code.as_bytes() {
        b"R24" if is_a_return => Status::Duplicate,
        // From R61 on, it is a return itself that one bank refuses or another contests.
        [b'R', b'6' | b'7', b'0'..=b'9'] if is_a_return => Status::Unknown,
        // The transaction codes that end in 5 to 9 are of debits, which no release holds.
        [b'R', b'0'..=b'9', b'0'..=b'9'] if is_a_return && entry.field(3..=3) >= "5" => Status::Unknown,
        [b'R', b'0'..=b'9', b'0'..=b'9'] if is_a_return => Status::Returned,
        [b'C', b'0'..=b'9', b'0'..=b'9'] if !is_a_return => Status::Corrected,
        _ => return Err(addenda.flaw(&format!("{code:?} is not a reason such as R03 or C01"))),
    };
    let meaning = REASONS.iter().find(|(known, _)| *known == code).map_or("", |(_, meaning)| meaning);
    let details = addenda.field(if is_a_return { 36..=79 } else { 36..=64 });
    let cents = entry.number(30..=39, "amount")?;
    Ok(Payment {
        reference: given(entry.field(40..=54)),
        trace: given(addenda.field(7..=21)),
        amount: is_a_return.then(|| Decimal::new(cents, 2)),
        answer: Answer { status, code: code.into(), reason: format!("{meaning} {details}").trim().into() },
    })
}

impl<'a> Record<'a> {
    /// Positions are counted from 1, as in NACHA's layouts.
    fn field(self, positions: RangeInclusive<usize>) -> &'a str {
        let offset = |index| self.text.char_indices().nth(index).map_or(self.text.len(), |(at, _)| at);
        self.text[offset(positions.start() - 1)..offset(*positions.end())].trim()
    }

    fn number(self, positions: RangeInclusive<usize>, name: &str) -> Result<i64, FileError> {
        let digits = self.field(positions);
        let number = digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()));
        number.ok_or_else(|| self.flaw(&format!("the {name} {digits:?} is not a number")))
    }

    fn flaw(self, problem: &str) -> FileError {
        FileError(format!("line {}: {problem}; download the file again, and do not edit it", self.line))
    }
}
