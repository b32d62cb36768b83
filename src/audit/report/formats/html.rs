//! One page that needs no other file and runs no script.

use std::io::{self, Write};

use chrono_tz::Tz;
use maud::{Markup, PreEscaped, html};
use rust_decimal::Decimal;

use crate::audit::report::cell::Cell;
use crate::audit::report::statement::{Fact, Figure, heading};
use crate::audit::report::survey::{Chart, Column};
use crate::audit::report::{Report, ReportStatement, Row};
use crate::audit::text::{number, visible};

/// Styles [`summary`]. It takes its colours from the text around it, and from `--report-accent`.
pub const SUMMARY_STYLE: &str = include_str!("summary.css");
const PAGE_STYLE: &str = include_str!("page.css");

/// A column with longer cells than this wraps them.
const LONGEST_UNBROKEN: usize = 40;
/// With fewer rows, a column that is the same in all of them stays in the table.
const MANY_ROWS: usize = 10;

pub fn write(report: &Report, rows: impl Iterator<Item = Row>, out: &mut impl Write) -> io::Result<()> {
    let statement = &report.statement;
    write!(out, r#"<!DOCTYPE html><html lang="en">{}<body><main>"#, head(statement).0)?;
    write!(out, "{}{}", opening(statement).0, summary(report).0)?;
    if statement.rows > 0 {
        let layout = Layout::of(report);
        write!(out, "{}", layout.above().0)?;
        write!(out, r#"<div class="rows" role="region" aria-labelledby="rows" tabindex="0">"#)?;
        writeln!(out, "<table><thead>{}</thead><tbody>", layout.header().0)?;
        for cells in rows {
            writeln!(out, "{}", layout.row(&cells?).0)?;
        }
        write!(out, "</tbody></table></div>")?;
    }
    writeln!(out, "<footer>End of the report.</footer></main></body></html>")
}

fn head(statement: &ReportStatement) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (statement.title()) ": " (statement.period()) }
            style { (PreEscaped(PAGE_STYLE)) (PreEscaped(SUMMARY_STYLE)) }
        }
    }
}

fn opening(statement: &ReportStatement) -> Markup {
    html! {
        header {
            p .maker { "Countersign" }
            h1 { (statement.title()) }
            p { (statement.period()) " · " (statement.time_zone.name()) }
        }
    }
}

/// The totals, charts, figures and statement, with no `style` attribute.
pub fn summary(Report { statement, charts, .. }: &Report) -> Markup {
    html! {
        div .report {
            dl .report-totals {
                div { dt { "Rows" } dd { (number(statement.rows)) } }
                @for (currency, total) in &statement.totals {
                    div { dt { "Total, " (currency) } dd { (number(*total)) } }
                }
            }
            @if !statement.notes.is_empty() { p .report-notes { (statement.notes.join(" ")) } }
            div .report-charts { @for one in charts { (chart(one)) } }
            div .report-charts {
                @for one in statement.figures.iter().filter(|figure| !figure.rows.is_empty()) { (figure(one)) }
            }
            section .report-statement {
                h2 { "Statement" }
                dl {
                    @for Fact { label, value, is_verbatim } in statement.facts() {
                        dt { (label) }
                        dd { @if is_verbatim { pre { (value) } } @else { (value) } }
                    }
                }
            }
        }
    }
}

/// A table with a bar in each row, so that it reads aloud and its labels keep their size.
fn chart(Chart { title, bars, others, .. }: &Chart) -> Markup {
    let longest = bars.iter().map(|(_, size)| *size).max().unwrap_or_default();
    let percent = |size: Decimal| match size.checked_div(longest) {
        Some(share) if !share.is_zero() => (share * Decimal::ONE_HUNDRED).round_dp(1).max(Decimal::ONE),
        _ => Decimal::ZERO,
    };
    html! {
        table .report-chart {
            caption { (title) }
            @for (label, size) in bars {
                tr {
                    th scope="row" { (label) }
                    td .report-bar {
                        svg width="100%" height="14" aria-hidden="true" {
                            rect width={ (percent(*size)) "%" } height="14" rx="2" fill="currentColor" {}
                        }
                    }
                    td .number { (number(*size)) }
                }
            }
            @if let Some((count, sum)) = others {
                tr .report-others { th scope="row" colspan="2" { (number(*count)) " others" } td .number { (number(*sum)) } }
            }
        }
    }
}

fn figure(Figure { title, columns, rows, .. }: &Figure) -> Markup {
    let holds_numbers = |index: usize| rows.iter().any(|row| row[index].is_number());
    html! {
        div .report-figure role="region" aria-label=(title) tabindex="0" {
            table {
                caption { (title) }
                tr {
                    @for (index, name) in columns.iter().enumerate() {
                        th scope="col" .number[holds_numbers(index)] { (heading(name)) }
                    }
                }
                @for row in rows {
                    tr { @for cell in row { td .number[cell.is_number()] { (cell.readable(Tz::UTC)) } } }
                }
            }
        }
    }
}

/// Where each column goes, so that a wide report fits a page.
struct Layout<'a> {
    columns: Vec<(&'a Column, Place<'a>)>,
    zone: Tz,
}

#[derive(Clone, Copy, PartialEq)]
enum Place<'a> {
    Across,
    /// On a line of its own under each row.
    Beneath,
    /// Once, since every row holds this.
    Above(&'a Cell),
}

impl<'a> Layout<'a> {
    fn of(Report { statement, columns, .. }: &'a Report) -> Self {
        let place = |index, column: &'a Column| match &column.same {
            _ if column.name == "timeline" => Place::Beneath,
            Some(cell) if index > 0 && (column.width == 0 || statement.rows >= MANY_ROWS) => {
                Place::Above(cell)
            }
            _ => Place::Across,
        };
        let columns = columns.iter().enumerate().map(|(index, column)| (column, place(index, column)));
        Self { columns: columns.collect(), zone: statement.time_zone }
    }

    fn across(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|(_, place)| *place == Place::Across).map(|(column, _)| *column)
    }

    fn above(&self) -> Markup {
        html! {
            h2 #rows { "Rows" }
            p .aside { "Ids and digests are shown by their start. What is the same in every row is shown once, here." }
            dl .same {
                @for (column, place) in &self.columns {
                    @if let Place::Above(cell) = place {
                        div {
                            dt { (heading(column.name)) }
                            dd { @if column.width == 0 { "none" } @else { (cell.readable(self.zone)) } }
                        }
                    }
                }
            }
        }
    }

    fn header(&self) -> Markup {
        html! {
            tr { @for column in self.across() { th scope="col" .number[column.holds_numbers] { (heading(column.name)) } } }
        }
    }

    fn row(&self, cells: &[Cell]) -> Markup {
        let in_place =
            |wanted| self.columns.iter().zip(cells).filter(move |((_, place), _)| *place == wanted);
        html! {
            tr { @for ((column, _), cell) in in_place(Place::Across) { (self.cell(column, cell)) } }
            @for (_, cell) in in_place(Place::Beneath) {
                tr .beneath { td {} td colspan=(self.across().count() - 1) { (self.lines(cell)) } }
            }
        }
    }

    fn cell(&self, column: &Column, cell: &Cell) -> Markup {
        let text = cell.readable(self.zone);
        html! {
            @match cell {
                Cell::Id(_) => td { code { (text) } },
                Cell::Text(_) | Cell::List(_) if column.width > LONGEST_UNBROKEN => td .long { (self.lines(cell)) },
                Cell::Text(_) | Cell::List(_) | Cell::Time(_) => td .short { (text) },
                _ => td .number[cell.is_number()] { (text) },
            }
        }
    }

    fn lines(&self, cell: &Cell) -> Markup {
        match cell {
            Cell::List(texts) => html! { ul { @for text in texts { li { (visible(text)) } } } },
            cell => html! { (cell.readable(self.zone)) },
        }
    }
}
