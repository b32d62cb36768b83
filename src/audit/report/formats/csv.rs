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

/// Users' text is always quoted. A reader that splits at semicolons too then finds no formula inside a cell, and one
/// that takes quoted fields for text leaves `0012` alone. A name is quoted if its label needs it: `budget:Sales, EMEA`.
fn field(cell: &Cell, zone: Tz) -> String {
    let text = cell.exact(zone);
    let needs_quotes = matches!(cell, Cell::Text(_) | Cell::List(_)) || text.contains([',', ';', '"']);
    if text.is_empty() || !needs_quotes {
        return text.into();
    }
    let guard = if text.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Name;

    #[test]
    fn a_role_stays_in_its_column_whatever_its_label_holds() {
        for (role, written) in [
            ("budget:it", "budget:it"),
            ("budget:Sales, EMEA", r#""budget:Sales, EMEA""#),
            ("budget:a;=1", r#""budget:a;=1""#),
            (r#"budget:19" racks"#, r#""budget:19"" racks""#),
        ] {
            assert_eq!(field(&Cell::from(&role.parse::<Name>().unwrap()), Tz::UTC), written);
        }
    }
}
