//! A report as a page shows it: in words and not in codes, and with only its first rows.

use std::io;

use chrono_tz::Tz;

use super::Report;
use super::cell::Cell;
use super::statement::heading;
use crate::domain::RequestId;

const MAX_ROWS: usize = 200;
const MAX_CELL_CHARS: usize = 300;
/// People know an id or a digest by this much of it.
const ID_CHARS: usize = 8;
/// The columns that hold a request's id.
const REQUEST_COLUMNS: [&str; 2] = ["id", "request"];

/// The words for a code in a column, if that column holds codes.
pub type Wording = fn(column: &str, code: &str) -> Option<String>;

pub struct Excerpt {
    /// Each with whether it holds numbers. Columns that are empty in the whole report are left out.
    pub headings: Vec<(String, bool)>,
    pub rows: Vec<Vec<Shown>>,
}

pub struct Shown {
    pub text: String,
    /// The request that it names.
    pub request: Option<RequestId>,
}

impl Report {
    /// Also puts the charts and figures into words, so no file is to be written from it afterwards.
    pub(crate) fn excerpt(&mut self, words: Wording) -> io::Result<Excerpt> {
        for chart in &mut self.charts {
            chart.bars.iter_mut().for_each(|(label, _)| reword(label, chart.column, words));
        }
        for figure in &mut self.statement.figures {
            for (cell, column) in figure.rows.iter_mut().flat_map(|row| row.iter_mut().zip(figure.columns)) {
                reword_cell(cell, column, words);
            }
        }
        let filled = self.columns.iter().filter(|column| column.width > 0);
        let headings = filled.map(|column| (heading(column.name), column.holds_numbers)).collect();
        let mut rows = Vec::new();
        for row in self.rows.iter().take(MAX_ROWS) {
            let filled = row?.into_iter().zip(&self.columns).filter(|(_, column)| column.width > 0);
            let show = |(mut cell, column): (Cell, &super::Column)| {
                reword_cell(&mut cell, column.name, words);
                Shown::of(&cell, column.name, self.statement.time_zone)
            };
            rows.push(filled.map(show).collect());
        }
        Ok(Excerpt { headings, rows })
    }
}

impl Shown {
    fn of(cell: &Cell, column: &str, zone: Tz) -> Self {
        let whole = cell.readable(zone);
        if let Cell::Id(id) = cell {
            let request = id.parse().ok().filter(|_| REQUEST_COLUMNS.contains(&column));
            return Self { text: whole.chars().take(ID_CHARS).collect(), request };
        }
        let text = match whole.char_indices().nth(MAX_CELL_CHARS) {
            Some((end, _)) => format!("{}…", &whole[..end]),
            None => whole.into_owned(),
        };
        Self { text, request: None }
    }
}

fn reword_cell(cell: &mut Cell, column: &str, words: Wording) {
    match cell {
        Cell::Word(code) | Cell::Text(code) => reword(code, column, words),
        Cell::List(codes) => codes.iter_mut().for_each(|code| reword(code, column, words)),
        _ => {}
    }
}

fn reword(code: &mut String, column: &str, words: Wording) {
    if let Some(said) = words(column, code) {
        *code = said;
    }
}
