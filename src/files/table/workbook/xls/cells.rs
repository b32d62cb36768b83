//! Reads the cells of one sheet of an XLS workbook.

use std::collections::HashSet;

use calamine::{ExcelDateTime, ExcelDateTimeType};

use super::globals::Globals;
use super::records::Record;
use super::{BOF, EOF};
use crate::files::table::workbook::grid::{Extent, Grid, Place, Value};
use crate::files::table::workbook::number;
use crate::files::table::{Limits, Table, TableError};

const FORMULA: u16 = 0x0006;
const MUL_RK: u16 = 0x00BD;
const MUL_BLANK: u16 = 0x00BE;
const RICH_LABEL: u16 = 0x00D6;
const LABEL_SST: u16 = 0x00FD;
const BLANK: u16 = 0x0201;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const BOOL_ERR: u16 = 0x0205;
const STRING: u16 = 0x0207;
const ROW: u16 = 0x0208;
const RK: u16 = 0x027E;

struct Cell {
    row: u16,
    column: u16,
    content: Content,
}

enum Content {
    Number { value: f64, style: u16 },
    Shared(u32),
    Text(Box<str>),
    Uncomputed,
}

/// A sheet's cells in the order of its records, which need not be that of its rows.
#[derive(Default)]
struct Cells {
    cells: Vec<Cell>,
    hidden_rows: HashSet<u16>,
}

pub(super) fn read(stream: &[u8], globals: &Globals, extent: Extent) -> Result<Table, TableError> {
    let Cells { mut cells, hidden_rows } = Cells::read(stream, globals, extent.limits)?;
    // Of two records for one cell, Excel shows the later.
    cells.reverse();
    cells.sort_by_key(|cell| (cell.row, cell.column));
    cells.dedup_by_key(|cell| (cell.row, cell.column));
    let mut grid = Grid::new(extent);
    for Cell { row, column, content } in cells {
        if grid.is_full() {
            break;
        }
        let place =
            Place { row: row.into(), column: column.into(), is_row_hidden: hidden_rows.contains(&row) };
        match content {
            Content::Number { value, style } if globals.format_of(style).is_date() => {
                let time = ExcelDateTime::new(value, ExcelDateTimeType::DateTime, globals.is_1904);
                grid.push(place, Value::Text(&number::date(&time)))?;
            }
            Content::Number { value, style } => {
                grid.push(place, Value::Number(value, globals.format_of(style)))?
            }
            Content::Shared(index) => {
                let text = globals.shared_strings.get(index as usize);
                grid.push(
                    place,
                    Value::Text(text.ok_or_else(|| TableError::damaged("a string is missing"))?),
                )?;
            }
            Content::Text(text) => grid.push(place, Value::Text(&text))?,
            Content::Uncomputed => grid.push(place, Value::Uncomputed(""))?,
        }
    }
    Ok(grid.finish())
}

impl Cells {
    fn read(stream: &[u8], globals: &Globals, limits: Limits) -> Result<Self, TableError> {
        let mut record = Record::first_of(stream)?;
        if record.kind != BOF {
            return Err(TableError::damaged("a sheet is missing"));
        }
        // A chart on the sheet has its own start and end, and between them records that look like cells.
        let (mut cells, mut depth) = (Self::default(), 1usize);
        while depth > 0 {
            record = record.following()?;
            match record.kind {
                BOF => depth += 1,
                EOF => depth -= 1,
                _ if depth == 1 => cells.add(&mut record, globals)?,
                _ => {}
            }
            if cells.cells.len() * size_of::<Cell>() > limits.bytes {
                return Err(TableError::UnpacksTooLarge(limits.bytes));
            }
        }
        Ok(cells)
    }

    fn add(&mut self, record: &mut Record<'_>, globals: &Globals) -> Result<(), TableError> {
        match record.kind {
            ROW => {
                const HIDDEN: u16 = 0x20;
                let row = record.u16()?;
                record.skip(10)?;
                if record.u16()? & HIDDEN != 0 {
                    self.hidden_rows.insert(row);
                }
            }
            // The result of the formula before it.
            STRING => {
                if let Some(Cell { content: content @ Content::Uncomputed, .. }) = self.cells.last_mut() {
                    *content = Content::Text(record.string(globals.strings)?.into());
                }
            }
            MUL_RK => {
                let (row, first) = (record.u16()?, record.u16()?);
                for column in (first..=u16::MAX).take(record.remaining() / 6) {
                    let (style, value) = (record.u16()?, unpacked(record.u32()?));
                    self.cells.push(Cell { row, column, content: Content::Number { value, style } });
                }
            }
            // Empty cells count only towards the width of their row, so the last is enough.
            MUL_BLANK => {
                let row = record.u16()?;
                record.skip(record.remaining().saturating_sub(2))?;
                self.cells.push(Cell { row, column: record.u16()?, content: Content::Text("".into()) });
            }
            NUMBER | RK | LABEL_SST | LABEL | RICH_LABEL | BOOL_ERR | FORMULA | BLANK => {
                let (row, column, style) = (record.u16()?, record.u16()?, record.u16()?);
                let content = match record.kind {
                    NUMBER => Content::Number { value: f64::from_le_bytes(record.bytes()?), style },
                    RK => Content::Number { value: unpacked(record.u32()?), style },
                    LABEL_SST => Content::Shared(record.u32()?),
                    LABEL | RICH_LABEL => Content::Text(record.string(globals.strings)?.into()),
                    BOOL_ERR => truth_or_error(record.u8()?, record.u8()? != 0),
                    FORMULA => result(record.bytes()?, style),
                    _ => Content::Text("".into()),
                };
                self.cells.push(Cell { row, column, content });
            }
            _ => {}
        }
        Ok(())
    }
}

/// A number packed into 30 bits: a whole number or the start of a float, and perhaps in hundredths.
fn unpacked(rk: u32) -> f64 {
    let value =
        if rk & 2 == 0 { f64::from_bits(u64::from(rk & !3) << 32) } else { (rk.cast_signed() >> 2).into() };
    if rk & 1 == 0 { value } else { value / 100.0 }
}

/// The stored result of a formula. If it is a string, that follows in a record of its own.
fn result(bytes: [u8; 8], style: u16) -> Content {
    match bytes {
        [kind @ (1 | 2), _, code, .., 0xFF, 0xFF] => truth_or_error(code, kind == 2),
        [3, .., 0xFF, 0xFF] => Content::Text("".into()),
        [.., 0xFF, 0xFF] => Content::Uncomputed,
        _ => Content::Number { value: f64::from_le_bytes(bytes), style },
    }
}

fn truth_or_error(code: u8, is_error: bool) -> Content {
    let text = match (is_error, code) {
        (false, 0) => "FALSE",
        (false, _) => "TRUE",
        (true, 0x00) => "#NULL!",
        (true, 0x07) => "#DIV/0!",
        (true, 0x0F) => "#VALUE!",
        (true, 0x17) => "#REF!",
        (true, 0x1D) => "#NAME?",
        (true, 0x24) => "#NUM!",
        (true, _) => "#N/A",
    };
    Content::Text(text.into())
}
