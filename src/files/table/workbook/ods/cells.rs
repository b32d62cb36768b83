//! Reads the cells of one sheet of an ODS workbook, which stores a run of equal rows or cells once.

use std::io::Read;
use std::iter::repeat_n;
use std::ops::Range;
use std::rc::Rc;

use super::styles::Styles;
use crate::files::table::workbook::grid::{Extent, Grid, Place, Value};
use crate::files::table::workbook::number_format::NumberFormat;
use crate::files::table::workbook::xml::{Element, Node, Xml};
use crate::files::table::{MAX_COLUMNS, Table, TableError};

/// What a copy of a cell takes besides its text. It is also what a copy of a number counts as.
const CELL_BYTES: usize = 32;

pub(super) struct SheetReader<'a, R> {
    xml: &'a mut Xml<R>,
    styles: &'a mut Styles,
    /// How many bytes repeats may still add.
    allowance: &'a mut usize,
    extent: Extent,
    /// Where each run of columns ends, with the format of its cells that have no style.
    columns: Vec<(u32, Option<Rc<NumberFormat>>)>,
}

enum Content {
    Text(String),
    Number(f64, Rc<NumberFormat>),
    Uncomputed(String),
}

impl Content {
    fn value(&self) -> Value<'_> {
        match self {
            Self::Text(text) => Value::Text(text),
            Self::Number(number, format) => Value::Number(*number, format),
            Self::Uncomputed(formula) => Value::Uncomputed(formula),
        }
    }

    fn text_bytes(&self) -> usize {
        match self {
            Self::Text(text) | Self::Uncomputed(text) => text.len(),
            Self::Number(..) => 0,
        }
    }
}

impl<'a, R: Read> SheetReader<'a, R> {
    pub fn new(
        xml: &'a mut Xml<R>,
        styles: &'a mut Styles,
        allowance: &'a mut usize,
        extent: Extent,
    ) -> Self {
        Self { xml, styles, allowance, extent, columns: Vec::new() }
    }

    pub fn read(mut self, sheet: &Element) -> Result<Table, TableError> {
        let (mut grid, mut next_row) = (Grid::new(self.extent), 0);
        while !grid.is_full()
            && let Some(element) = self.xml.element_in(sheet)?
        {
            match element.name() {
                "table-column" => self.add_columns(&element),
                "table-row" => {
                    let rows = run(next_row, &element, "number-rows-repeated");
                    next_row = rows.end;
                    self.add_rows(&mut grid, &element, rows)?;
                }
                "shapes" => self.xml.skip(&element)?,
                _ => {}
            }
        }
        Ok(grid.finish())
    }

    fn add_columns(&mut self, column: &Element) {
        let start = self.columns.last().map_or(0, |&(end, _)| end);
        if start < MAX_COLUMNS {
            let format =
                column.get("default-cell-style-name").and_then(|style| self.styles.format_of(&style));
            self.columns.push((run(start, column, "number-columns-repeated").end, format));
        }
    }

    fn add_rows(&mut self, grid: &mut Grid, row: &Element, rows: Range<u32>) -> Result<(), TableError> {
        let is_row_hidden = matches!(row.get("visibility").as_deref(), Some("collapse" | "filter"));
        let cells = self.read_row(row)?;
        if cells.is_empty() {
            return Ok(());
        } else if rows.end == u32::MAX {
            return Err(TableError::TooLarge(format!("{} rows", self.extent.limits.rows)));
        }
        for (columns, content) in &cells {
            let copies = rows.len().saturating_mul(columns.len()) - 1;
            self.spend(copies.saturating_mul(CELL_BYTES + content.text_bytes()))?;
        }
        for row in rows {
            if grid.is_full() {
                break;
            }
            for (columns, content) in &cells {
                for column in columns.clone() {
                    grid.push(Place { row, column, is_row_hidden }, content.value())?;
                }
            }
        }
        Ok(())
    }

    /// The runs of cells that are not empty.
    fn read_row(&mut self, row: &Element) -> Result<Vec<(Range<u32>, Content)>, TableError> {
        let row_format = row.get("default-cell-style-name").map(|style| self.styles.format_of(&style));
        let (mut cells, mut next_column, mut room) = (Vec::new(), 0, self.extent.limits.row_bytes);
        while let Some(cell) = self.xml.element_in(row)? {
            if !matches!(cell.name(), "table-cell" | "covered-table-cell") {
                continue;
            }
            let columns = run(next_column, &cell, "number-columns-repeated");
            next_column = columns.end;
            let shown = self.read_paragraphs(&cell, room)?;
            let content = content_of(&cell, shown, || match (cell.get("style-name"), &row_format) {
                (Some(style), _) => self.styles.format_of(&style),
                (None, Some(format)) => format.clone(),
                (None, None) => {
                    let run = self.columns.partition_point(|&(end, _)| end <= columns.start);
                    self.columns.get(run)?.1.clone()
                }
            });
            if matches!(&content, Content::Text(text) if text.trim().is_empty()) {
                continue;
            } else if columns.end > MAX_COLUMNS {
                return Err(TableError::TooLarge(format!("{MAX_COLUMNS} columns")));
            }
            room =
                room.checked_sub(content.text_bytes()).ok_or_else(|| self.extent.limits.row_too_large())?;
            cells.push((columns, content));
        }
        Ok(cells)
    }

    /// The text that a cell shows, without its comment and its drawings. `None` if it has no paragraph.
    fn read_paragraphs(&mut self, cell: &Element, room: usize) -> Result<Option<String>, TableError> {
        let mut shown: Option<String> = None;
        while let Some(child) = self.xml.element_in(cell)? {
            if matches!(child.name(), "p" | "h") {
                let mut text = shown.map_or_else(String::new, |text| text + "\n");
                self.read_paragraph(&child, &mut text, room)?;
                shown = Some(text);
            }
            self.xml.skip(&child)?;
        }
        Ok(shown)
    }

    fn read_paragraph(
        &mut self,
        paragraph: &Element,
        text: &mut String,
        room: usize,
    ) -> Result<(), TableError> {
        while text.len() <= room {
            match self.xml.node_in(paragraph)? {
                None => return Ok(()),
                Some(Node::Text(more)) => text.push_str(&more),
                Some(Node::Element(element)) => match element.name() {
                    "s" => {
                        let spaces = run(0, &element, "c").len();
                        self.spend(spaces)?;
                        text.extend(repeat_n(' ', spaces.min(room + 1)));
                    }
                    "tab" => text.push('\t'),
                    "line-break" => text.push('\n'),
                    "annotation" | "ruby-text" => self.xml.skip(&element)?,
                    _ => {}
                },
            }
        }
        Err(self.extent.limits.row_too_large())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), TableError> {
        *self.allowance = self.allowance.checked_sub(bytes).ok_or(TableError::TooRepetitive)?;
        Ok(())
    }
}

/// The rows, columns or spaces from `start` that an element stands for. It ends at `u32::MAX` at the latest.
fn run(start: u32, element: &Element, attribute: &str) -> Range<u32> {
    let count = element.get(attribute).map_or(1, |count| count.trim().parse().unwrap_or(u32::MAX));
    start..start.saturating_add(count.max(1))
}

fn content_of(
    cell: &Element,
    shown: Option<String>,
    format: impl FnOnce() -> Option<Rc<NumberFormat>>,
) -> Content {
    let kind = cell.get("value-type").unwrap_or_default();
    let stored = match &*kind {
        // LibreOffice may store an error as the number 0, and show it as `#REF!` or `Err:502`.
        _ if shown.as_ref().is_some_and(|text| is_error(text)) => None,
        "float" | "currency" | "percentage" => {
            cell.get("value").and_then(|v| v.trim().parse().ok()).map(|number| {
                let code = || match cell.get("currency") {
                    Some(currency) => format!("[${currency}]"),
                    None if kind == "percentage" => "0%".to_owned(),
                    None => String::new(),
                };
                Content::Number(
                    number,
                    format().unwrap_or_else(|| Rc::new(NumberFormat::parse(&code(), false))),
                )
            })
        }
        "date" => cell.get("date-value").map(|date| Content::Text(date_text(&date))),
        "boolean" => cell.get("boolean-value").map(|truth| Content::Text(truth.to_ascii_uppercase())),
        _ => cell
            .get("string-value")
            .filter(|text| !text.is_empty())
            .map(|text| Content::Text(text.into_owned())),
    };
    stored.unwrap_or_else(|| match (shown, cell.get("formula")) {
        (None, Some(formula)) if cell.get("string-value").is_none() => {
            Content::Uncomputed(formula.split_once('=').map_or(&*formula, |(_, rest)| rest).to_owned())
        }
        (shown, _) => Content::Text(shown.unwrap_or_default()),
    })
}

fn is_error(shown: &str) -> bool {
    shown.starts_with("Err:") || shown == "#N/A" || (shown.starts_with('#') && shown.ends_with(['!', '?']))
}

/// `2026-01-31T09:30:00.5` as the other kinds of workbook give it.
fn date_text(stored: &str) -> String {
    let (day, time) = stored.split_once('T').unwrap_or((stored, ""));
    match time.get(..8) {
        None | Some("00:00:00") => day.to_owned(),
        Some(time) => format!("{day} {time}"),
    }
}
