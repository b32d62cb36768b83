//! Reads the sheets of an XLSX workbook. calamine streams the values, and [`marks`] what it leaves out.

mod census;
mod marks;

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible};

use self::marks::{Contents, Marks};
use super::grid::{Extent, Grid, Place, Value};
use super::number_format::{FIRST_CUSTOM_ID, NumberFormat};
use super::{Archive, Receiver, Sheet, Workbook, number};
use crate::files::table::{Limits, Table, TableError};

pub(super) struct Xlsx<'a> {
    values: calamine::Xlsx<Cursor<&'a [u8]>>,
    archive: Archive<'a>,
    contents: Contents,
    sheets: Vec<Sheet>,
}

impl<'a> Xlsx<'a> {
    pub fn open(bytes: &'a [u8], limits: Limits) -> Result<Self, TableError> {
        let mut archive = Archive::open(bytes)?;
        census::ensure_within(&mut archive, limits.bytes)?;
        let values = calamine::Xlsx::new(Cursor::new(bytes)).map_err(TableError::damaged)?;
        let sheets = Vec::from_iter(values.sheets_metadata().iter().map(|sheet| Sheet {
            name: sheet.name.clone(),
            is_visible: sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible,
        }));
        let contents = Contents::read(&mut archive, limits)?;
        Ok(Self { values, archive, contents, sheets })
    }

    fn read_sheet(&mut self, index: usize, extent: Extent) -> Result<Table, TableError> {
        let name = &self.sheets[index].name;
        let mut cells = self.values.worksheet_cells_reader(name).map_err(TableError::damaged)?;
        let path = self.contents.path_of(index)?;
        // Libraries that cannot calculate store 0 for every formula, and ask Excel to calculate on opening.
        let zero_is_uncomputed = self.contents.asks_for_calculation
            && !Marks::open(self.archive.part(path)?, extent.limits)?.has_computed_formula()?;
        let mut marks = Marks::open(self.archive.part(path)?, extent.limits)?;
        let (mut grid, mut formats) = (Grid::new(extent), HashMap::new());
        while !grid.is_full()
            && let Some((cell, style)) = cells.next_cell_with_style_id().map_err(TableError::damaged)?
        {
            let mark =
                marks.next_cell()?.ok_or_else(|| TableError::damaged("its cells are not well formed"))?;
            let (row, column) = cell.get_position();
            let place = Place { row, column, is_row_hidden: mark.is_row_hidden };
            let value = cell.get_value();
            let is_unstored = matches!(value, DataRef::Empty) || (zero_is_uncomputed && mark.stores_nothing);
            match (mark.formula, value) {
                (Some(formula), _) if is_unstored => grid.push(place, Value::Uncomputed(formula.trim()))?,
                (_, &DataRef::Float(number)) => {
                    let stored = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                    let id = stored.and_then(|format| format.format_id);
                    let format = formats.entry(id).or_insert_with(|| {
                        let code = stored.map_or("", |format| &format.format_code);
                        NumberFormat::parse(code, id < Some(FIRST_CUSTOM_ID))
                    });
                    grid.push(place, Value::Number(number, format))?;
                }
                _ => grid.push(place, Value::Text(&text_of(value)))?,
            }
        }
        Ok(grid.finish())
    }
}

impl Workbook for Xlsx<'_> {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn read(&mut self, indexes: &[usize], extent: Extent, receive: Receiver<'_>) -> Result<(), TableError> {
        indexes.iter().try_for_each(|&index| receive(index, self.read_sheet(index, extent)?))
    }
}

fn text_of<'a>(value: &'a DataRef<'_>) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number::digits(*number).into(),
        DataRef::Bool(true) => "TRUE".into(),
        DataRef::Bool(false) => "FALSE".into(),
        DataRef::DateTime(time) => number::date(time).into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::Empty => "".into(),
    }
}
