//! One page that needs no other file and runs no script.

use std::io::{self, Write};

use chrono_tz::Tz;
use maud::{Markup, PreEscaped, html};
use rust_decimal::Decimal;

use crate::audit::{
    report::{
        Report, ReportStatement, Row,
        cell::Cell,
        statement::{Fact, Figure, heading},
        survey::{Chart, Column},
    },
    text::{list, number, visible},
};

/// Styles [`summary`]. It takes its colours from the text around it, and from `--report-accent`.
pub const SUMMARY_STYLE: &str = include_str!("summary.css");
const PAGE_STYLE: &str = include_str!("page.css");

/// A column with longer cells than this wraps them.
const LONGEST_UNBROKEN: usize = 40;

pub fn write(report: &Report, rows: impl Iterator<Item = Row>, out: &mut impl Write) -> io::Result<()> {
    let Report { statement, columns, .. } = report;
    write!(out, r#"<!DOCTYPE html><html lang="en">{}<body><main>"#, head(statement).0)?;
    write!(out, "{}{}", opening(statement).0, summary(report).0)?;
    if statement.rows > 0 {
        let shown = columns.iter().filter(|column| column.width > 0);
        let header = html! {
            tr { @for column in shown { th scope="col" .number[column.holds_numbers] { (heading(column.name)) } } }
        };
        write!(out, "{}", above_the_rows(columns).0)?;
        write!(out, r#"<div class="rows" role="region" aria-labelledby="rows" tabindex="0">"#)?;
        writeln!(out, "<table><thead>{}</thead><tbody>", header.0)?;
        for cells in rows {
            writeln!(out, "{}", row(columns, &cells?, statement.time_zone).0)?;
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
            @if !charts.is_empty() { div .report-charts { @for one in charts { (chart(one)) } } }
            @for one in statement.figures.iter().filter(|figure| !figure.rows.is_empty()) { (figure(one)) }
            section .report-statement {
                h2 { "Statement" }
                dl {
                    @for Fact { label, value, is_verbatim } in statement.facts() {
                        dt { (label) }
                        dd { @if is_verbatim { pre { (value) } } @else { (value) } }
                    }
                    @if !statement.notes.is_empty() { dt { "Notes" } }
                    @for note in &statement.notes { dd { (note) } }
                }
            }
        }
    }
}

/// A table with a bar in each row, so that it reads aloud and its labels keep their size.
fn chart(Chart { title, bars, others }: &Chart) -> Markup {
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

fn above_the_rows(columns: &[Column]) -> Markup {
    let empty =
        list(columns.iter().filter(|column| column.width == 0).map(|column| column.name.replace('_', " ")));
    html! {
        h2 #rows { "Rows" }
        p .aside {
            "Ids and digests are shown by their start, and are copied whole."
            @if !empty.is_empty() { " Empty in every row, and left out: " (empty) "." }
        }
    }
}

fn row(columns: &[Column], cells: &[Cell], zone: Tz) -> Markup {
    html! {
        tr {
            @for (column, cell) in columns.iter().zip(cells).filter(|(column, _)| column.width > 0) {
                @let text = cell.readable(zone);
                @match cell {
                    Cell::Id(_) => td { code { (text) } },
                    Cell::List(texts) if column.width > LONGEST_UNBROKEN => td .long {
                        ul { @for text in texts { li { (visible(text)) } } }
                    },
                    Cell::Text(_) if column.width > LONGEST_UNBROKEN => td .long { (text) },
                    Cell::Text(_) | Cell::List(_) => td .text { (text) },
                    Cell::Time(_) => td .time { (text) },
                    _ if cell.is_number() => td .number { (text) },
                    _ => td { (text) },
                }
            }
        }
    }
}
