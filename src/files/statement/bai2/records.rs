//! Splits BAI2 into records, joins their continuations, and reads their fields.

use std::collections::VecDeque;

use chrono::NaiveDate;

use crate::files::statement::StatementError;

const CODES: [&str; 8] = ["01,", "02,", "03,", "16,", "49,", "88,", "98,", "99,"];
/// No sum of a file's amounts can overflow.
const MAX_DIGITS: usize = 17;

/// Where one record ends and the next begins.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    Lines,
    /// Also within a line, after the slash that closes a record.
    Slashes,
    /// After this many bytes, in a file of one line.
    Fixed(usize),
}

impl Layout {
    fn split(self, line: &str) -> Vec<&str> {
        let starts: Vec<usize> = match self {
            Self::Lines => return vec![line],
            Self::Slashes => {
                let after_slashes = line.match_indices('/').map(|(at, _)| at + 1);
                after_slashes.filter(|&at| has_code(line[at..].trim_start())).collect()
            }
            Self::Fixed(width) => {
                (width..line.len()).step_by(width).filter(|&at| line.is_char_boundary(at)).collect()
            }
        };
        let ends = starts.iter().copied().chain([line.len()]);
        [0].iter().chain(&starts).zip(ends).map(|(&start, end)| &line[start..end]).collect()
    }
}

fn has_code(text: &str) -> bool {
    CODES.iter().any(|code| text.starts_with(code))
}

/// A record with its continuations. Reading a field uses it up.
pub(super) struct Record<'a> {
    pub line: u32,
    pub code: &'a str,
    /// How many records the trailers count it as.
    pub count: i128,
    pieces: VecDeque<&'a str>,
}

pub(super) fn records(text: &str, layout: Layout) -> Result<Vec<Record<'_>>, StatementError> {
    let mut records: Vec<Record<'_>> = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        for piece in layout.split(content) {
            let piece = piece.trim_matches(|c: char| c.is_whitespace() || c.is_control());
            match (piece.split_once(',').filter(|_| has_code(piece)), records.last_mut()) {
                _ if piece.is_empty() => {}
                (Some(("88", rest)), Some(record)) => {
                    record.count += 1;
                    record.pieces.push_back(rest);
                }
                (Some((code, rest)), _) => {
                    records.push(Record { line, code, count: 1, pieces: [rest].into() })
                }
                // A line break within an entry's text. If it is a damaged record, the control totals show it.
                (None, Some(record)) if record.code == "16" => record.pieces.push_back(piece),
                (None, _) => return Err(StatementError::unreadable(line, "a BAI2 record", piece)),
            }
        }
    }
    Ok(records)
}

impl<'a> Record<'a> {
    pub fn is_used_up(&self) -> bool {
        self.pieces.is_empty()
    }

    /// The next field. One that is left out is empty.
    pub fn field(&mut self) -> &'a str {
        let piece = self.pieces.pop_front().unwrap_or_default();
        match piece.split_once(',') {
            Some((field, rest)) => {
                self.pieces.push_front(rest);
                field.trim()
            }
            None => piece.trim_end_matches('/').trim(),
        }
    }

    pub fn skip(&mut self, fields: usize) {
        for _ in 0..fields {
            self.field();
        }
    }

    /// A whole number, perhaps signed. Amounts have no decimal mark.
    pub fn number(&mut self) -> Result<Option<i128>, StatementError> {
        let text = self.field();
        if text.is_empty() {
            return Ok(None);
        }
        let number = text.parse::<i128>().ok().filter(|it| it.unsigned_abs() < 10u128.pow(MAX_DIGITS as u32));
        number.map(Some).ok_or_else(|| StatementError::unreadable(self.line, "a whole number", text))
    }

    pub fn date(&mut self) -> Result<NaiveDate, StatementError> {
        let text = self.field();
        let date = NaiveDate::parse_from_str(text, "%y%m%d").ok().filter(|_| text.len() == 6);
        date.ok_or_else(|| StatementError::unreadable(self.line, "a date", text))
    }

    /// Passes over when the funds are available, which takes more fields or fewer by its type.
    pub fn skip_funds(&mut self) -> Result<(), StatementError> {
        match self.field() {
            "" | "0" | "1" | "2" | "Z" | "z" => {}
            "V" | "v" => self.skip(2),
            "S" | "s" => self.skip(3),
            "D" | "d" => {
                for _ in 0..self.number()?.unwrap_or(0) {
                    if self.is_used_up() {
                        return Err(StatementError::damaged(
                            self.line,
                            "it has fewer distributions than it says",
                        ));
                    }
                    self.skip(2);
                }
            }
            other => return Err(StatementError::unreadable(self.line, "a funds type", other)),
        }
        Ok(())
    }

    /// All that is left, as lines of text. Commas and slashes within them are their own.
    pub fn text(self) -> Vec<&'a str> {
        self.pieces.into_iter().map(|piece| piece.strip_suffix('/').unwrap_or(piece)).collect()
    }
}
