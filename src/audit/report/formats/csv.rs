//! A header, and one line for each row.

use std::io::{self, Write};

use chrono_tz::Tz;

use crate::audit::report::cell::Cell;
use crate::audit::report::{Report, Row};

/// What makes a spreadsheet take a cell for a formula. Some take the full-width signs too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn write(report: &Report, rows: impl Iterator<Item = Row>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", Vec::from_iter(report.columns.iter().map(|column| column.name)).join(","))?;
    for row in rows {
        let fields = Vec::from_iter(row?.iter().map(|cell| field(cell, report.statement.time_zone)));
        writeln!(out, "{}", fields.join(","))?;
    }
    Ok(())
}

/// Users' text is always quoted, and nothing else needs to be. A reader that splits at semicolons too then
/// finds no formula inside a cell, and one that takes quoted fields for text leaves `0012` alone.
fn field(cell: &Cell, zone: Tz) -> String {
    let text = cell.exact(zone);
    if text.is_empty() || !matches!(cell, Cell::Text(_) | Cell::List(_)) {
        return text.into();
    }
    let guard = if text.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
