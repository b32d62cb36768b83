//! Reads separated text: picks the separator and splits it into cells.
//!
//! The splitting is not left to the `csv` crate, which by design never fails: there a stray quotation mark
//! swallows the payments below it, and a space before a quoted cell cuts `"1,234.00"` in two.

use std::borrow::Cow;

use super::{CellKind, Format, Limits, Row, Storage, Table, TableError, decode, ensure_not_a_document};
use crate::files::header::{Likeness, SEARCHED_ROWS};

/// In rising order of preference: prose and decimals hold commas, but seldom tabs.
const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];

pub(super) fn read(
    bytes: &[u8],
    Storage { encoding, limits, .. }: Storage<'_>,
    rate: &dyn Fn(Row<'_>) -> Likeness,
) -> Result<(Table, Format), TableError> {
    let (text, encoding) = decode(bytes, encoding)?;
    ensure_not_a_document(&text)?;
    let (separator, text) =
        declared_separator(&text).unwrap_or_else(|| (best_separator(&text, limits, rate), &text));
    let mut table = Table { limits, ..Table::default() };
    Splitter::new(text, separator).fill(&mut table, usize::MAX)?;
    Ok((table, Format::Text { encoding, separator }))
}

/// Excel's `sep=;` line. Its line end stays in the text, so that lines keep their numbers.
fn declared_separator(text: &str) -> Option<(char, &str)> {
    let (first, rest) = text.split_at(text.find(['\r', '\n'])?);
    let (key, value) = first.trim_start_matches('"').split_once('=')?;
    let separator = value.chars().next().filter(|&c| c != '"')?;
    key.eq_ignore_ascii_case("sep").then_some((separator, rest))
}

/// The separator that gives the best header, or else the one that splits the most rows.
fn best_separator(text: &str, limits: Limits, rate: &dyn Fn(Row<'_>) -> Likeness) -> char {
    let merit = |&separator: &char| {
        let mut sample = Table { limits, ..Table::default() };
        // A wrong separator may trip over quotation marks. The rows before that still count.
        let _ = Splitter::new(text, separator).fill(&mut sample, SEARCHED_ROWS);
        let split = sample.rows().filter(|row| row.width() > 1);
        (split.clone().map(rate).max(), split.count())
    };
    let present = SEPARATORS.into_iter().filter(|&separator| text.contains(separator));
    present.max_by_key(merit).unwrap_or(',')
}

struct Splitter<'a> {
    rest: &'a str,
    separator: char,
    line: u32,
}

impl<'a> Splitter<'a> {
    fn new(text: &'a str, separator: char) -> Self {
        Self { rest: text, separator, line: 1 }
    }

    fn fill(mut self, table: &mut Table, max_rows: usize) -> Result<(), TableError> {
        while !self.rest.is_empty() && table.rows.len() < max_rows {
            let line = self.line;
            let mut width = 0u32;
            loop {
                table.push_cell(width, &self.cell()?, CellKind::Text)?;
                width = width.saturating_add(1);
                let Some(rest) = self.rest.strip_prefix(self.separator) else { break };
                self.rest = rest;
            }
            table.end_row(line, width, false);
            self.pass_line_end();
        }
        Ok(())
    }

    /// Takes the next cell, and stops before the separator or line end that follows it.
    fn cell(&mut self) -> Result<Cow<'a, str>, TableError> {
        let start = self.rest.trim_start_matches(|c| c == ' ' && c != self.separator);
        // `="0123"` is how exports keep a spreadsheet from dropping the zero.
        let Some(inside) = start.strip_prefix('"').or_else(|| start.strip_prefix("=\"")) else {
            return Ok(self.bare_cell().into());
        };
        let open_quote = TableError::OpenQuote { line: self.line };
        let Some((content, after)) = split_at_closing_quote(inside) else { return Err(open_quote) };
        let after = after.trim_start_matches(|c| c == ' ' && c != self.separator);
        if !after.is_empty() && !after.starts_with(self.cell_ends()) {
            // `"Acme" Ltd` is just a name, but marks that span cells were never meant as a pair.
            let spans_cells = content.contains(self.cell_ends());
            return if spans_cells { Err(open_quote) } else { Ok(self.bare_cell().into()) };
        }
        self.rest = after;
        Ok(self.unescape(content))
    }

    fn bare_cell(&mut self) -> &'a str {
        let (cell, rest) = self.rest.split_at(self.rest.find(self.cell_ends()).unwrap_or(self.rest.len()));
        self.rest = rest;
        cell
    }

    fn unescape(&mut self, content: &'a str) -> Cow<'a, str> {
        if !content.contains(['"', '\r', '\n']) {
            return content.into();
        }
        let content = content.replace("\"\"", "\"").replace("\r\n", "\n").replace('\r', "\n");
        self.line = self.line.saturating_add(content.matches('\n').count() as u32);
        content.into()
    }

    fn pass_line_end(&mut self) {
        let rest = self.rest.strip_prefix('\r').unwrap_or(self.rest);
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
        self.line = self.line.saturating_add(1);
    }

    fn cell_ends(&self) -> [char; 3] {
        [self.separator, '\r', '\n']
    }
}

/// The text before and after the first quotation mark that is not doubled.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut at = 0;
    loop {
        at += text[at..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some((&text[..at], &text[at + 1..]));
        }
        at += 2;
    }
}
