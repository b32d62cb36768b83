//! A workbook: the rows, on as many sheets as they take, and then the statement.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use chrono::Datelike;
use chrono_tz::Tz;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::period::local;
use crate::audit::report::statement::{Fact, heading};
use crate::audit::report::{Report, ReportStatement, Row};

/// A sheet has 1,048,576 rows, and the first is the header.
const ROWS_OF_A_SHEET: u32 = 1_048_575;
/// A cell holds 32,767 UTF-16 units. This leaves room to say where the text goes on.
const UNITS_OF_A_CELL: usize = 32_000;
/// A spreadsheet keeps no more of a number.
const SIGNIFICANT_DIGITS: u32 = 15;
const WIDEST_COLUMN: usize = 44;

pub fn write(
    report: &Report,
    rows: impl Iterator<Item = Row>,
    out: &mut (impl Write + Send),
) -> io::Result<()> {
    // `rust_xlsxwriter` keeps each sheet in a temporary file, and panics if it cannot write to that.
    let write = || workbook(report, rows).and_then(|mut book| book.save_to_writer(out));
    match panic::catch_unwind(AssertUnwindSafe(write)) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(XlsxError::IoError(error))) => Err(error),
        Ok(Err(error)) => Err(io::Error::other(error)),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map_or("", String::as_str);
            let advice = "set TMPDIR to a folder with more room, or raise `ulimit -f`";
            Err(io::Error::other(format!(
                "a sheet's temporary file could not be written; {advice} ({cause})"
            )))
        }
    }
}

fn workbook(report: &Report, rows: impl Iterator<Item = Row>) -> Result<Workbook, XlsxError> {
    let mut book = Workbook::new();
    book.use_zip_large_file(report.statement.rows > ROWS_OF_A_SHEET as usize / 2);
    let mut writer = CellWriter::new(report.statement.time_zone, book.new_worksheet_with_constant_memory()?);
    let mut rows = rows.peekable();
    for number in 1.. {
        let sheet = book.add_worksheet_with_constant_memory()?;
        let kind = heading(report.statement.query.kind.as_str());
        sheet.set_name(if number == 1 { kind } else { format!("{kind} {number}") })?;
        for (index, column) in (0..).zip(&report.columns) {
            let width = column.width.max(column.name.len() + 2).min(WIDEST_COLUMN) + 2;
            sheet.set_column_width(index, width as f64)?;
            sheet.write_string_with_format(0, index, column.name, &writer.header)?;
        }
        let mut last = 0;
        for (index, row) in (1..=ROWS_OF_A_SHEET).zip(&mut rows) {
            writer.row(sheet, index, &row?)?;
            last = index;
        }
        sheet.autofilter(0, 0, last, report.columns.len() as u16 - 1)?.set_freeze_panes(1, 1)?;
        sheet.set_landscape().set_repeat_rows(0, 0)?;
        if rows.peek().is_none() {
            break;
        }
    }
    writer.statement(book.add_worksheet().set_name("Statement")?, &report.statement)?;
    if writer.long_text_rows > 0 {
        writer.long_text.set_name("Long text")?.set_column_width(0, 120)?;
        book.push_worksheet(writer.long_text);
    }
    Ok(book)
}

/// Writes cells, and keeps the text that does not fit in them.
struct CellWriter {
    zone: Tz,
    header: Format,
    /// A cell in this format stays text even when somebody edits it.
    text: Format,
    time: Format,
    long_text: Worksheet,
    long_text_rows: u32,
}

impl CellWriter {
    fn new(zone: Tz, long_text: Worksheet) -> Self {
        Self {
            zone,
            header: Format::new().set_bold().set_border_bottom(FormatBorder::Thin),
            text: Format::new().set_num_format("@"),
            time: Format::new().set_num_format("yyyy-mm-dd hh:mm:ss"),
            long_text,
            long_text_rows: 0,
        }
    }

    fn row(&mut self, sheet: &mut Worksheet, row: u32, cells: &[Cell]) -> Result<(), XlsxError> {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Empty => continue,
                Cell::Count(count) => sheet.write_number(row, column, *count as f64)?,
                Cell::Decimal(decimal)
                    if decimal.normalize().mantissa().abs() < 10_i128.pow(SIGNIFICANT_DIGITS) =>
                {
                    let pattern = format!("#,##0.{}", "0".repeat(decimal.scale() as usize));
                    let format = Format::new().set_num_format(pattern.trim_end_matches('.'));
                    let number = decimal.to_f64().unwrap_or(f64::NAN);
                    sheet.write_number_with_format(row, column, number, &format)?
                }
                // Spreadsheets disagree on the days of 1900, and have none outside these years.
                Cell::Time(at) if (1901..=9999).contains(&local(*at, self.zone).year()) => {
                    let seconds = local(*at, self.zone).naive_local().and_utc().timestamp();
                    let time = ExcelDateTime::from_timestamp(seconds)?;
                    sheet.write_datetime_with_format(row, column, time, &self.time)?
                }
                _ => {
                    let text = self.fit(&cell.exact(self.zone))?;
                    sheet.write_string_with_format(row, column, text, &self.text)?
                }
            };
        }
        Ok(())
    }

    /// What a cell can hold of a text. The rest goes on a sheet of its own.
    fn fit(&mut self, text: &str) -> Result<String, XlsxError> {
        let (start, mut rest) = split(text);
        let first = self.long_text_rows + 1;
        while !rest.is_empty() {
            let part;
            (part, rest) = split(rest);
            self.long_text.write_string_with_format(self.long_text_rows, 0, part, &self.text)?;
            self.long_text_rows += 1;
        }
        Ok(match self.long_text_rows {
            last if last < first => start.into(),
            last => format!("{start} [goes on in rows {first} to {last} of the sheet Long text]"),
        })
    }

    fn statement(&mut self, sheet: &mut Worksheet, statement: &ReportStatement) -> Result<(), XlsxError> {
        let label = Format::new().set_bold().set_align(FormatAlign::Top);
        let wrapped = self.text.clone().set_text_wrap().set_align(FormatAlign::Top);
        sheet.set_column_range_width(0, 9, 22)?.set_landscape().set_print_fit_to_pages(1, 0);
        sheet.write_string_with_format(0, 0, statement.title(), &label.clone().set_font_size(14))?;
        let facts = statement.facts().into_iter().map(|Fact { label, value, .. }| (label, value));
        let mut row = 2;
        for (name, value) in facts.chain(statement.notes.iter().map(|note| ("Note", note.clone()))) {
            // A merged cell does not grow with its text.
            let lines: usize = value.lines().map(|line| line.len() / 110 + 1).sum();
            sheet.write_string_with_format(row, 0, name, &label)?.set_row_height(row, 15.0 * lines as f64)?;
            sheet.merge_range(row, 1, row, 5, split(&value).0, &wrapped)?;
            row += 1;
        }
        let totals = Vec::from_iter(statement.totals.iter().map(|(currency, sum)| cells![*currency, *sum]));
        let figures = statement.figures.iter().map(|figure| (figure.title, figure.columns, &figure.rows));
        let tables = [("Totals", &["currency", "amount"][..], &totals)].into_iter().chain(figures);
        for (title, columns, rows) in tables.filter(|(.., rows)| !rows.is_empty()) {
            sheet.write_string_with_format(row + 1, 0, title, &label)?;
            for ((index, name), cell) in (0..).zip(columns).zip(&rows[0]) {
                let side = if cell.is_number() { FormatAlign::Right } else { FormatAlign::Left };
                let header = self.header.clone().set_align(side);
                sheet.write_string_with_format(row + 2, index, *name, &header)?;
            }
            row += 3;
            for cells in rows {
                self.row(sheet, row, cells)?;
                row += 1;
            }
        }
        Ok(())
    }
}

/// As much as fits in a cell, and the rest.
fn split(text: &str) -> (&str, &str) {
    let mut units = 0;
    let overflows = |c: char| {
        units += c.len_utf16();
        units > UNITS_OF_A_CELL
    };
    text.split_at(text.find(overflows).unwrap_or(text.len()))
}
