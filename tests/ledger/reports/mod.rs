//! The reports: what each says, how it is written, and the ways to get one.

mod authority;
pub mod bank;
mod by_value;
mod doors;
mod extracts;
mod first_release;
mod formats;
mod kinds;
mod months;
mod old_payments;
mod payees;
mod periods;
mod statements;
mod tie_out;
pub mod views;

use countersign::{Claim, Proposal, Report, ReportFormat, ReportKind, ReportQuery, Request};
use serde_json::Value;

use crate::{
    office::{Office, json},
    story::attempt,
};

fn ask(kind: ReportKind, narrow: impl FnOnce(&mut ReportQuery)) -> ReportQuery {
    let mut query = ReportQuery::new(kind);
    if kind == ReportKind::Sample {
        (query.size, query.seed) = (Some(3), Some("2027-Q1".into()));
    }
    narrow(&mut query);
    query
}

fn all(kind: ReportKind) -> ReportQuery {
    ask(kind, |_| {})
}

fn bytes(report: &Report, format: ReportFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    report.write(format, &mut bytes).unwrap();
    bytes
}

fn document(report: &Report) -> Value {
    serde_json::from_slice(&bytes(report, ReportFormat::Json)).unwrap()
}

/// Some columns of each row, as `ben | approve | true`.
fn table(rows: &Value, columns: &str) -> Vec<String> {
    fn plain(value: &Value) -> String {
        match value {
            Value::Null => "-".into(),
            Value::String(text) => text.clone(),
            Value::Array(items) => Vec::from_iter(items.iter().map(plain)).join("; "),
            other => other.to_string(),
        }
    }

    let cell = |row: &Value, name| plain(row.get(name).unwrap_or_else(|| panic!("no {name} in {row}")));
    let line = |row| Vec::from_iter(columns.split(' ').map(|name| cell(row, name))).join(" | ");
    rows.as_array().unwrap().iter().map(line).collect()
}

impl Office {
    async fn report(&self, query: &ReportQuery) -> Report {
        self.eva.report(&self.keys, query).await.unwrap()
    }

    async fn reported(&self, query: &ReportQuery, columns: &str) -> Vec<String> {
        table(&document(&self.report(query).await)["rows"], columns)
    }

    /// Some columns of the exceptions of one kind.
    async fn exceptions(&self, query: &ReportQuery, kind: &str, columns: &str) -> Vec<String> {
        self.rows_where(query, ("kind", kind), columns).await
    }

    /// Some columns of the rows that have a value in another.
    async fn rows_where(
        &self,
        query: &ReportQuery,
        (column, value): (&str, &str),
        columns: &str,
    ) -> Vec<String> {
        let (rows, start) =
            (self.reported(query, &format!("{column} {columns}")).await, format!("{value} | "));
        Vec::from_iter(rows.iter().filter_map(|row| row.strip_prefix(&start).map(String::from)))
    }

    async fn pay_out(&self, approved: &Request) -> Request {
        let claimed = self.payer.claim(approved, Claim::new()).await.unwrap();
        self.payer.complete(&claimed, attempt(&claimed), Some(json(r#"{"bank":"ok"}"#))).await.unwrap()
    }

    async fn enact_proposal(&self, proposal: Proposal) {
        self.cho.approve(&self.ben.propose(proposal).await.unwrap()).await.unwrap();
    }
}
