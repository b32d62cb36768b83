//! Reads one sheet of an XLSX workbook, with each cell as the spreadsheet would show it.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use rust_decimal::Decimal;

use super::{CellKind, Format, Limits, Row, Storage, Table, TableError, WorkbookKind, archive};
use crate::files::header::{self, Likeness, SEARCHED_ROWS};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(
    bytes: &[u8],
    Storage { sheet, limits, .. }: Storage<'_>,
    rate: &dyn Fn(Row<'_>) -> Likeness,
) -> Result<(Table, Format), TableError> {
    archive::ensure_within(bytes, limits.bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(TableError::damaged)?;
    let sheet = match sheet {
        Some(name) => named_sheet(&workbook, name)?,
        None => only_sheet_with_data(&mut workbook, limits, rate)?,
    };
    Ok((
        read_sheet(&mut workbook, &sheet, limits, usize::MAX)?,
        Format::Workbook { kind: WorkbookKind::Xlsx, sheet },
    ))
}

fn named_sheet(workbook: &Workbook<'_>, name: &str) -> Result<String, TableError> {
    let sheets = workbook.sheet_names();
    let loosely = |sheet: &&String| sheet.trim().to_lowercase() == name.trim().to_lowercase();
    let by_number = || sheets.get(name.parse::<usize>().ok()?.checked_sub(1)?);
    let found = sheets.iter().find(|sheet| *sheet == name).or_else(|| sheets.iter().find(loosely));
    let found = found.or_else(by_number).cloned();
    found.ok_or_else(|| TableError::NoSuchSheet { name: name.to_owned(), sheets })
}

/// The one visible sheet with a header and rows below it. Failing that the likeliest, so that the caller
/// can say what its header lacks.
fn only_sheet_with_data(
    workbook: &mut Workbook<'_>,
    limits: Limits,
    rate: &dyn Fn(Row<'_>) -> Likeness,
) -> Result<String, TableError> {
    let mut rated = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            let sample = read_sheet(workbook, &sheet.name, limits, SEARCHED_ROWS + 1)?;
            if let Some(header) = header::find(&sample, rate) {
                let likeness = rate(header);
                let has_data = likeness.complete && header.index() + 1 < sample.rows().len();
                rated.push((has_data, likeness, sheet.name));
            }
        }
    }
    let with_data: Vec<_> = rated.iter().filter(|(has_data, ..)| *has_data).map(|(.., name)| name).collect();
    if with_data.len() > 1 {
        return Err(TableError::SeveralSheets(with_data.into_iter().cloned().collect()));
    }
    let best = rated.into_iter().rev().max_by_key(|&(has_data, likeness, _)| (has_data, likeness));
    best.map(|(.., name)| name).ok_or(TableError::Empty)
}

/// Streams the cells: a grid would take memory for every empty cell up to the furthest stray one.
fn read_sheet(
    workbook: &mut Workbook<'_>,
    name: &str,
    limits: Limits,
    stop_at: usize,
) -> Result<Table, TableError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(TableError::damaged)?;
    let formats = cells.styles().iter().map(|style| style.number_format.as_ref());
    let looks: Vec<_> = formats.map(|format| Look::of(format.map_or("", |f| &f.format_code))).collect();
    let mut table = Table { limits, ..Table::default() };
    let mut last: Option<(u32, u32)> = None;
    while table.rows.len() < stop_at
        && let Some((cell, style)) = cells.next_cell_with_style_id().map_err(TableError::damaged)?
    {
        let (row, column) = cell.get_position();
        if last >= Some((row, column)) {
            return Err(TableError::damaged("its cells are out of order"));
        }
        if let Some(last) = last.filter(|&(last_row, _)| last_row < row) {
            end_row(&mut table, last);
        }
        last = Some((row, column));
        let is_number = matches!(cell.get_value(), DataRef::Int(_) | DataRef::Float(_));
        let text = text_of(cell.get_value());
        match looks.get(style).filter(|_| is_number) {
            Some(look) => table.push_cell(column, &look.apply(&text), CellKind::Number)?,
            None => {
                table.push_cell(column, &text, if is_number { CellKind::Number } else { CellKind::Text })?
            }
        }
    }
    if let Some(last) = last {
        end_row(&mut table, last);
    }
    Ok(table)
}

fn end_row(table: &mut Table, (row, column): (u32, u32)) {
    table.end_row(row.saturating_add(1), column.saturating_add(1), false);
}

fn text_of<'a>(value: &'a DataRef<'_>) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => fifteen_digits(*number).into(),
        DataRef::Bool(true) => "TRUE".into(),
        DataRef::Bool(false) => "FALSE".into(),
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            match (hour, minute, second) {
                (0, 0, 0) => format!("{year:04}-{month:02}-{day:02}").into(),
                _ => format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}").into(),
            }
        }
        DataRef::Error(error) => error.to_string().into(),
        DataRef::Empty => "".into(),
    }
}

/// A spreadsheet keeps 15 significant digits; any further ones are the noise of binary fractions. A longer
/// whole number has lost its end, and keeps its exponent to show it.
fn fifteen_digits(number: f64) -> String {
    let scientific = format!("{number:.14e}");
    match Decimal::from_scientific(&scientific) {
        Ok(decimal) if number.abs() < 1e15 => decimal.normalize().to_string(),
        _ => scientific,
    }
}

/// What a cell's number format adds to the meaning of its number.
enum Look {
    Plain,
    /// Leading zeros, as account numbers have.
    Padded(usize),
    Currency(String),
    Percent,
}

impl Look {
    fn of(format: &str) -> Self {
        let declared = format.split_once("[$").and_then(|(_, rest)| rest.split(['-', ']']).next());
        // A bare `$` is left out: in the built-in formats it stands for the reader's own currency.
        let sign = declared.filter(|sign| !sign.is_empty()).or_else(|| format.matches(['£', '€']).next());
        match sign {
            Some(sign) => Self::Currency(sign.to_owned()),
            None if format.ends_with('%') => Self::Percent,
            None if (2..=34).contains(&format.len()) && format.bytes().all(|byte| byte == b'0') => {
                Self::Padded(format.len())
            }
            None => Self::Plain,
        }
    }

    fn apply<'a>(&self, number: &'a str) -> Cow<'a, str> {
        match self {
            Self::Padded(width) if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                format!("{number:0>width$}").into()
            }
            Self::Currency(sign) => format!("{sign} {number}").into(),
            Self::Percent => {
                let percent = number.parse().ok().and_then(|n: Decimal| n.checked_mul(Decimal::ONE_HUNDRED));
                percent.map_or(number.into(), |percent| format!("{}%", percent.normalize()).into())
            }
            Self::Plain | Self::Padded(_) => number.into(),
        }
    }
}
