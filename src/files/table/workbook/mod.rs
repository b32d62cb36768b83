//! Chooses the sheet of a workbook to read, in the same way for every kind of workbook.

mod archive;
mod grid;
mod number;
mod number_format;
mod ods;
mod xls;
mod xlsx;
mod xml;

pub(super) use self::archive::Archive;
use self::grid::Extent;
use super::{Format, Limits, Row, Storage, Table, TableError, WorkbookKind};
use crate::files::header::{self, Likeness, SEARCHED_ROWS};

/// For XLS and ODS. The sheets of an XLSX are limited by its parts.
const MAX_SHEETS: usize = 10_000;

struct Sheet {
    name: String,
    /// It is a sheet of cells, not of a chart or of macros, and is not hidden.
    is_visible: bool,
}

/// Takes each table that is read, with the index of its sheet.
type Receiver<'a> = &'a mut dyn FnMut(usize, Table) -> Result<(), TableError>;

trait Workbook {
    fn sheets(&self) -> &[Sheet];

    /// Reads the sheets with these rising indexes. It is one call, since an ODS has them in one stream.
    fn read(&mut self, indexes: &[usize], extent: Extent, receive: Receiver<'_>) -> Result<(), TableError>;
}

pub(super) fn read(
    bytes: &[u8],
    kind: WorkbookKind,
    Storage { sheet, limits, .. }: Storage<'_>,
    rate: &dyn Fn(Row<'_>) -> Likeness,
) -> Result<(Table, Format), TableError> {
    let workbook: &mut dyn Workbook = match kind {
        WorkbookKind::Xlsx => &mut xlsx::Xlsx::open(bytes, limits)?,
        WorkbookKind::Xls => &mut xls::Xls::open(bytes, limits)?,
        WorkbookKind::Ods => &mut ods::Ods::open(bytes, limits)?,
    };
    let index = match sheet {
        Some(name) => named_sheet(workbook.sheets(), name)?,
        None => only_sheet_with_data(workbook, limits, rate)?,
    };
    let mut table = Table::default();
    workbook.read(&[index], Extent { limits, rows: usize::MAX }, &mut |_, whole| {
        table = whole;
        Ok(())
    })?;
    Ok((table, Format::Workbook { kind, sheet: workbook.sheets()[index].name.clone() }))
}

fn named_sheet(sheets: &[Sheet], name: &str) -> Result<usize, TableError> {
    let names = || sheets.iter().map(|sheet| &sheet.name);
    let loosely = || names().position(|sheet| sheet.trim().to_lowercase() == name.trim().to_lowercase());
    let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < sheets.len());
    let found = names().position(|sheet| sheet == name).or_else(loosely).or_else(by_number);
    found.ok_or_else(|| TableError::NoSuchSheet { name: name.to_owned(), sheets: names().cloned().collect() })
}

/// The one visible sheet with a header and rows below it. Failing that the likeliest, so that the caller
/// can say what its header lacks.
fn only_sheet_with_data(
    workbook: &mut dyn Workbook,
    limits: Limits,
    rate: &dyn Fn(Row<'_>) -> Likeness,
) -> Result<usize, TableError> {
    let sheets = workbook.sheets();
    let visible = Vec::from_iter((0..sheets.len()).filter(|&index| sheets[index].is_visible));
    if let [only] = visible[..] {
        return Ok(only);
    }
    let (mut rated, mut sampled_bytes) = (Vec::new(), 0);
    workbook.read(&visible, Extent { limits, rows: SEARCHED_ROWS + 1 }, &mut |index, sample| {
        // Every sheet can show the same long shared strings, so the samples share one limit.
        sampled_bytes += sample.bytes();
        if sampled_bytes > limits.bytes {
            return Err(TableError::UnpacksTooLarge(limits.bytes));
        }
        if let Some(header) = header::find(&sample, rate) {
            let likeness = rate(header);
            let has_data = likeness.complete && header.index() + 1 < sample.rows().len();
            rated.push((has_data, likeness, index));
        }
        Ok(())
    })?;
    let with_data = rated.iter().filter(|(has_data, ..)| *has_data);
    let names = Vec::from_iter(with_data.map(|&(.., index)| workbook.sheets()[index].name.clone()));
    if names.len() > 1 {
        return Err(TableError::SeveralSheets(names));
    }
    let best = rated.into_iter().rev().max_by_key(|&(has_data, likeness, _)| (has_data, likeness));
    best.map(|(.., index)| index).ok_or(TableError::Empty)
}
