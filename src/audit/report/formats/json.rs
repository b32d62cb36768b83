//! One document: the statement, and then each row on a line of its own.

use std::io::{self, Write};

use crate::audit::report::{Report, Row};
use crate::audit::text::visible_json;

pub fn write(report: &Report, rows: impl Iterator<Item = Row>, out: &mut impl Write) -> io::Result<()> {
    let zone = report.statement.time_zone;
    write!(out, r#"{{"statement":{},"rows":["#, visible_json(&serde_json::to_string(&report.statement)?))?;
    for (index, row) in rows.enumerate() {
        let members = report.columns.iter().zip(row?);
        let members = members.map(|(column, cell)| format!(r#""{}":{}"#, column.name, cell.json(zone)));
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{comma}\n{{{}}}", visible_json(&Vec::from_iter(members).join(",")))?;
    }
    writeln!(out, "\n]}}")
}
