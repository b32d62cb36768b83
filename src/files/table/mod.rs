//! Turns the bytes of separated text or of a workbook into rows of cells that know their line.

mod delimited;
mod encoding;
mod signature;
#[cfg(test)]
mod tests;
mod workbook;

use std::fmt;

#[cfg(feature = "cli")]
pub(crate) use encoding::detect as detect_encoding;

pub(crate) use self::encoding::decode;
use self::signature::ensure_not_a_document;
pub(crate) use self::signature::is_workbook;
use super::header::Likeness;
use super::quoted;

/// As many as a spreadsheet has.
const MAX_COLUMNS: u32 = 16_384;

/// How much a file may grow to when it is read. Its own size says little: a workbook is compressed, and a row
/// of four bytes becomes a payment of several hundred.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    /// For the table's cells, and separately for an unpacked workbook. Under 4 GiB.
    pub bytes: usize,
    pub rows: usize,
    /// For the text of one row.
    pub row_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { bytes: 512 << 20, rows: 2_000_000, row_bytes: 16 << 20 }
    }
}

impl Limits {
    fn row_too_large(self) -> TableError {
        TableError::TooLarge(format!("{} KiB in one row", self.row_bytes >> 10))
    }
}

/// How a file was stored.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Separated text: CSV, TSV and their relatives.
    #[non_exhaustive]
    Text {
        /// The encoding's standard name, such as `UTF-8` or `windows-1252`.
        encoding: &'static str,
        /// The character between cells.
        separator: char,
    },
    /// A spreadsheet's workbook.
    #[non_exhaustive]
    Workbook {
        /// Which kind of workbook it is.
        kind: WorkbookKind,
        /// The name of the sheet that was read.
        sheet: String,
    },
}

/// The kinds of workbook that are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorkbookKind {
    /// Excel's, since 2007.
    Xlsx,
    /// Excel's, before 2007.
    Xls,
    /// OpenDocument's, as LibreOffice saves it.
    Ods,
}

impl Format {
    /// `CSV` for any separated text, or else `XLSX`, `XLS` or `ODS`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Text { .. } => "CSV",
            Self::Workbook { kind: WorkbookKind::Xlsx, .. } => "XLSX",
            Self::Workbook { kind: WorkbookKind::Xls, .. } => "XLS",
            Self::Workbook { kind: WorkbookKind::Ods, .. } => "ODS",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { encoding, separator } => write!(f, "text, {encoding}, separated by {separator:?}"),
            Self::Workbook { sheet, .. } => write!(f, "{}, sheet {sheet:?}", self.name()),
        }
    }
}

/// Why a file could not be read as a table. Each message says what to do.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("the file is empty; export it again")]
    Empty,
    #[error("the file is {0}; save it as XLSX or CSV")]
    OtherFormat(&'static str),
    #[error("the file is {0}; unpack it, and use the file inside")]
    Packed(&'static str),
    #[error("the workbook is protected by a password; save a copy without one")]
    Password,
    #[error("the workbook repeats its rows or cells far beyond its own size; save the sheet as CSV")]
    TooRepetitive,
    #[error("the file holds more than {0}; split it")]
    TooLarge(String),
    #[error("the workbook unpacks to more than {} MiB; split it, or save the sheet as CSV", .0 >> 20)]
    UnpacksTooLarge(usize),
    #[error("{0:?} is not a known encoding; pass --encoding with a name such as utf-8 or windows-1252")]
    UnknownEncoding(String),
    #[error("the file is not valid {0}; pass --encoding with the one it was saved in, or save it as UTF-8")]
    WrongEncoding(&'static str),
    #[error("line {line}: a quotation mark opens a cell and none closes it; mend that cell")]
    OpenQuote { line: u32 },
    #[error("the file cannot be read as a workbook ({0:?}); save it again as XLSX or CSV")]
    DamagedWorkbook(String),
    #[error("there is no sheet {name:?}; pass --sheet with one of {}", quoted(.sheets))]
    NoSuchSheet { name: String, sheets: Vec<String> },
    #[error("several sheets hold data: {}; pass --sheet NAME", quoted(.0))]
    SeveralSheets(Vec<String>),
}

impl TableError {
    fn damaged(error: impl ToString) -> Self {
        Self::DamagedWorkbook(error.to_string())
    }
}

/// What the user has settled about how a file is stored, and how large it may be.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Storage<'a> {
    pub encoding: Option<&'a str>,
    pub sheet: Option<&'a str>,
    pub limits: Limits,
}

/// Reads a file, whatever its name. `rate` says how much a row looks like the header that the caller
/// expects, which picks the separator of a text and the sheet of a workbook.
pub(crate) fn read(
    bytes: &[u8],
    storage: Storage<'_>,
    rate: &dyn Fn(Row<'_>) -> Likeness,
) -> Result<(Table, Format), TableError> {
    let (table, format) = match signature::workbook_kind(bytes)? {
        Some(kind) => workbook::read(bytes, kind, storage, rate)?,
        None => delimited::read(bytes, storage, rate)?,
    };
    if table.rows.is_empty() { Err(TableError::Empty) } else { Ok((table, format)) }
}

/// The rows of a file that are not blank. All text is in one buffer, and an empty cell takes no room.
#[derive(Debug, Default)]
pub(crate) struct Table {
    limits: Limits,
    text: String,
    cells: Vec<StoredCell>,
    rows: Vec<StoredRow>,
}

#[derive(Debug)]
struct StoredCell {
    start: u32,
    end: u32,
    column: u32,
    /// The length of the text that a digit mask shows, which follows `end`. Zero without a mask.
    masked_len: u8,
    kind: CellKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum CellKind {
    Text,
    Number,
    Uncomputed,
}

#[derive(Debug)]
struct StoredRow {
    line: u32,
    width: u32,
    /// Where the row's cells end, and the next row's begin.
    end: u32,
    is_hidden: bool,
}

impl Table {
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator + Clone {
        (0..self.rows.len()).map(|index| self.row(index))
    }

    /// The row whose [`Row::index`] this is.
    pub fn row(&self, index: usize) -> Row<'_> {
        Row { table: self, index }
    }

    /// The memory that its cells take.
    fn bytes(&self) -> usize {
        self.text.len() + self.cells.len() * size_of::<StoredCell>()
    }

    fn push_cell(&mut self, column: u32, text: &str, kind: CellKind) -> Result<(), TableError> {
        // Fixed-width exports pad with NULs, and DOS ends a file with Ctrl-Z.
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\x1A' | '\u{FEFF}'));
        if text.is_empty() {
            return Ok(());
        }
        let (start, end) = (self.text.len(), self.text.len() + text.len());
        let Limits { bytes, rows, row_bytes } = self.limits;
        let first_of_row = self.cells.get(self.rows.last().map_or(0, |row| row.end as usize));
        if self.bytes() + text.len() > bytes {
            return Err(TableError::TooLarge(format!("{} MiB of cells", bytes >> 20)));
        } else if self.rows.len() >= rows {
            return Err(TableError::TooLarge(format!("{rows} rows")));
        } else if end - first_of_row.map_or(start, |cell| cell.start as usize) > row_bytes {
            return Err(self.limits.row_too_large());
        } else if column >= MAX_COLUMNS {
            return Err(TableError::TooLarge(format!("{MAX_COLUMNS} columns")));
        }
        self.text.push_str(text);
        self.cells.push(StoredCell { start: start as u32, end: end as u32, column, masked_len: 0, kind });
        Ok(())
    }

    /// Records how a digit mask shows the number that was just pushed.
    fn mask_last_cell(&mut self, masked: &str) {
        let masked = masked.trim();
        if let Some(cell) = self.cells.last_mut()
            && let Ok(len) = u8::try_from(masked.len())
            && self.text[cell.start as usize..] != *masked
        {
            self.text.push_str(masked);
            cell.masked_len = len;
        }
    }

    fn end_row(&mut self, line: u32, width: u32, is_hidden: bool) {
        let end = self.cells.len() as u32;
        if end > self.rows.last().map_or(0, |row| row.end) {
            self.rows.push(StoredRow { line, width, end, is_hidden });
        }
    }
}

/// A row with at least one cell that is not empty.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    table: &'a Table,
    index: usize,
}

/// A cell's text, trimmed and never empty.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cell<'a> {
    /// Counted from 0.
    pub column: usize,
    pub text: &'a str,
    /// A workbook stored it as a number, so its decimal mark is a point whatever the sheet shows.
    pub is_number: bool,
    /// It is a formula with no stored value. Its text is `=` and the formula, or `=…`.
    pub is_uncomputed: bool,
}

impl<'a> Row<'a> {
    /// Its place among the table's rows.
    pub fn index(self) -> usize {
        self.index
    }

    /// The line of a text on which it starts, or its row in a sheet, from 1.
    pub fn line(self) -> u32 {
        self.table.rows[self.index].line
    }

    /// How many cells the file gives it, the empty ones included.
    pub fn width(self) -> usize {
        self.table.rows[self.index].width as usize
    }

    /// Whether the sheet hides it, by hand or by a filter.
    pub fn is_hidden(self) -> bool {
        self.table.rows[self.index].is_hidden
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell<'a>> + ExactSizeIterator {
        self.stored().iter().map(move |stored| self.view(stored))
    }

    pub fn cell(self, column: usize) -> Option<Cell<'a>> {
        self.stored_at(column).map(|stored| self.view(stored))
    }

    pub fn text(self, column: usize) -> Option<&'a str> {
        self.cell(column).map(|cell| cell.text)
    }

    /// As [`Self::text`], but a whole number under a digit mask such as `00-00-00` is as the sheet shows it.
    pub fn shown(self, column: usize) -> Option<&'a str> {
        let stored = self.stored_at(column)?;
        let masked = &self.table.text[stored.end as usize..][..stored.masked_len.into()];
        Some(if masked.is_empty() { self.view(stored).text } else { masked })
    }

    fn stored_at(self, column: usize) -> Option<&'a StoredCell> {
        let stored = self.stored();
        stored.get(stored.binary_search_by_key(&column, |cell| cell.column as usize).ok()?)
    }

    fn stored(self) -> &'a [StoredCell] {
        let rows = &self.table.rows;
        let start = self.index.checked_sub(1).map_or(0, |previous| rows[previous].end);
        &self.table.cells[start as usize..rows[self.index].end as usize]
    }

    fn view(self, stored: &StoredCell) -> Cell<'a> {
        let text = &self.table.text[stored.start as usize..stored.end as usize];
        Cell {
            column: stored.column as usize,
            text,
            is_number: stored.kind == CellKind::Number,
            is_uncomputed: stored.kind == CellKind::Uncomputed,
        }
    }
}
