//! What a report says of itself: the question, the part of the log that it rests on, and its totals.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use rust_decimal::Decimal;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::cell::Cell;
use super::period::local;
use super::{DatedBy, ReportKind, ReportQuery};
use crate::audit::text::{list, money, number, visible};
use crate::domain::{Currency, Digest, Position, Timestamp};

/// What a report says of itself, so that it can be tied to the log and asked for again.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ReportStatement {
    /// The question.
    pub query: ReportQuery,
    /// The origin of the ledger, which is the first line of its checkpoints.
    pub ledger: String,
    /// The zone in which days are cut and times are written.
    #[serde(serialize_with = "zone_name")]
    pub(super) time_zone: Tz,
    /// The first instant of the period.
    pub starts_at: Option<Timestamp>,
    /// The first instant after the period.
    pub ends_at: Option<Timestamp>,
    /// The first event that is in the period.
    pub first_position: Option<Position>,
    /// The last event that is in the period.
    pub last_position: Option<Position>,
    /// The last event that was taken into account. The same question at this position gives the same rows.
    pub position: Position,
    /// The time that was asked for, or else that of the last event.
    pub moment: Timestamp,
    /// The signed checkpoint that the log was found to match.
    pub checkpoint: String,
    /// How many rows there are.
    pub rows: usize,
    /// The sum of the column `amount`, in each currency. By execution or booking, it leaves out what was returned.
    pub totals: BTreeMap<Currency, Decimal>,
    /// How many rows are about a request whose text was erased.
    pub erased: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sample: Option<Draw>,
    #[serde(serialize_with = "by_name")]
    pub(super) figures: Vec<Figure>,
    pub(super) notes: Vec<String>,
}

/// How a sample was drawn.
#[derive(Debug, Clone, Serialize)]
pub struct Draw {
    pub population_size: usize,
    pub population_digest: Digest,
    pub method: String,
    /// Reads the population from a file, and prints the ids that are drawn.
    pub command: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_value: Option<Measure>,
}

/// What an auditor needs to project the errors in a sample by value onto its population.
#[derive(Debug, Clone, Serialize)]
pub struct Measure {
    pub currency: Currency,
    pub total: Decimal,
    /// The total over the size, rounded up. A request of at least this much is sure to be drawn.
    pub interval: Decimal,
}

/// A small table beside the rows. It holds no times.
#[derive(Debug, Clone)]
pub struct Figure {
    pub name: &'static str,
    pub title: &'static str,
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

fn zone_name<S: Serializer>(zone: &Tz, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(zone.name())
}

fn by_name<S: Serializer>(figures: &[Figure], serializer: S) -> Result<S::Ok, S::Error> {
    let objects = |Figure { columns, rows, .. }: &Figure| {
        let object = |row: &Vec<Cell>| -> Map<String, Value> {
            columns.iter().zip(row).map(|(name, cell)| (name.to_string(), cell.json(Tz::UTC))).collect()
        };
        Vec::from_iter(rows.iter().map(object))
    };
    serializer.collect_map(figures.iter().map(|figure| (figure.name, objects(figure))))
}

/// The name of a column or a report, as a heading: `Requested by`.
pub fn heading(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// One thing that a statement says.
pub struct Fact {
    pub label: &'static str,
    /// It may have several lines, and nothing in them is hidden.
    pub value: String,
    /// It is to be copied, and not only read.
    pub is_verbatim: bool,
}

impl ReportStatement {
    /// For people: `Population report`.
    pub(crate) fn title(&self) -> String {
        format!("{} report", heading(self.query.kind.as_str()))
    }

    pub(super) fn period(&self) -> String {
        let days = match (self.query.from, self.query.to) {
            (Some(from), Some(to)) => format!("{from} to {to}, both included"),
            (Some(from), None) => format!("From {from}"),
            (None, Some(to)) => format!("Up to and including {to}"),
            (None, None) => "The whole log".into(),
        };
        match (self.query.kind, self.query.by) {
            (ReportKind::TieOut, _) | (_, DatedBy::Booked) => format!("{days}, by booking date"),
            (_, DatedBy::Executed) => format!("{days}, by time of execution"),
            (ReportKind::Population | ReportKind::Sample, _) => format!("{days}, by time of submission"),
            _ => days,
        }
    }

    fn filters(&self) -> String {
        let ReportQuery { action, states, run, account, .. } = &self.query;
        let states = Some(list(states)).filter(|states| !states.is_empty());
        let given = [("action", action), ("state", &states), ("run", run), ("account", account)].into_iter();
        let filters = given.filter_map(|(name, value)| Some(format!("{name} {}", visible(value.as_ref()?))));
        filters.reduce(|all, one| format!("{all}; {one}")).unwrap_or("None".into())
    }

    /// All of it but the totals, figures and notes, which each format lays out in its own way.
    pub(super) fn facts(&self) -> Vec<Fact> {
        let fact = |label, value| Fact { label, value, is_verbatim: false };
        let verbatim = |label, text: &str| {
            let value = Vec::from_iter(text.lines().map(visible)).join("\n");
            Fact { label, value, is_verbatim: true }
        };
        let positions = self.first_position.zip(self.last_position);
        let in_period = positions.map_or("None".into(), |(a, b)| format!("Positions {a} to {b}"));
        let moment = local(self.moment, self.time_zone).format("%Y-%m-%d %H:%M:%S %Z");
        let mut facts = vec![
            fact("Ledger", visible(&self.ledger).into()),
            fact("Period", self.period()),
            fact("Time zone", self.time_zone.name().into()),
            fact("Filters", self.filters()),
            fact("Events in the period", in_period),
            fact("As of", format!("Position {}, {moment}", self.position)),
            fact("Rows", number(self.rows)),
        ];
        if self.erased > 0 {
            facts.push(fact("Erased", format!("{} of them, of which the text is gone", number(self.erased))));
        }
        if let Some(draw) = &self.sample {
            facts.push(fact("Population size", number(draw.population_size)));
            if let Some(Measure { currency, total, interval }) = draw.by_value {
                facts.push(fact("Population value", money(total, currency)));
                facts.push(fact("Sampling interval", money(interval, currency)));
            }
            facts.extend([
                verbatim("Population digest", &draw.population_digest.to_string()),
                verbatim("Seed", self.query.seed.as_deref().unwrap_or_default()),
                fact("Method", draw.method.clone()),
                verbatim("To draw it again", &draw.command),
            ]);
        }
        facts.push(verbatim("Checkpoint", &self.checkpoint));
        facts
    }

    /// As plain text.
    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.title()];
        let mut add = |label: &str, value: &str| {
            let labels = [label].into_iter().chain(std::iter::repeat(""));
            let line = |(label, line)| format!("  {label:<22}{line}").trim_end().to_owned();
            lines.extend(labels.zip(value.lines()).map(line));
        };
        let totals = self.totals.iter().map(|(currency, total)| format!("{} {currency}\n", number(*total)));
        for Fact { label, value, .. } in self.facts() {
            add(label, &value);
            if label == "Rows" {
                add("Totals", &String::from_iter(totals.clone()));
            }
        }
        for Figure { name, columns, rows, .. } in &self.figures {
            let pair = |(name, cell): (&&str, &Cell)| format!("{name} {}", cell.readable(self.time_zone));
            let line = |row: &Vec<Cell>| {
                list(columns.iter().zip(row).filter(|(_, cell)| **cell != Cell::Empty).map(pair)) + "\n"
            };
            add(&heading(name), &String::from_iter(rows.iter().map(line)));
        }
        add("Notes", &self.notes.join("\n"));
        lines
    }
}
