//! What came of an import, in the form that programs read.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::Serialize;

use super::importer::Row;
use super::{Difference, Import};
use crate::api::{ImportedFile, Request};
use crate::domain::{Currency, Flag, RequestId, State, WarningKind};
use crate::files::list::Skipped;

/// What came of an import. Unless it is a dry run, `created`, `reused` and `amended` add up to `payments`.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The run that holds the list.
    pub run: String,
    /// How many payments the list has.
    pub payments: usize,
    /// Their sum in each currency.
    pub totals: BTreeMap<Currency, Decimal>,
    /// How many requests were made.
    pub created: usize,
    /// How many rows had a request already.
    pub reused: usize,
    /// How many requests a replacement amended.
    pub amended: usize,
    /// How many it withdrew.
    pub withdrawn: usize,
    /// The rows that make no payment.
    pub skipped: Vec<Skipped>,
    /// What a person should look at in the list.
    pub notices: Vec<String>,
    /// Whether the list was only read.
    pub dry_run: bool,
    /// Where the controls put the requests that were created or amended.
    pub states: BTreeMap<State, usize>,
    /// The warnings on those requests.
    pub warnings: Vec<Warned>,
    /// How many of those requests have each flag.
    pub flags: BTreeMap<Flag, usize>,
    /// Those of them that the controls rejected, or that nobody can approve.
    pub stopped: Vec<Stopped>,
    /// Reused rows whose request pays another amount, payee or account.
    pub differing: Vec<Differing>,
    /// Reused rows whose request ended unpaid.
    pub unpaid: Vec<Unpaid>,
    /// How many reused rows have a request that the caller may not see.
    pub unseen: usize,
    /// How many reused rows are in each other run.
    pub earlier_runs: BTreeMap<String, usize>,
    /// The rows that were not sent, because the file is on record for `run`, and that run does not have them as they
    /// now read. They count as reused.
    pub not_sent: Vec<u32>,
    /// How many of that run's requests have not ended unpaid, though the file no longer reads as them.
    pub left_standing: usize,
    #[serde(skip)]
    pub(crate) is_correction: bool,
}

/// A warning on the request that a row became.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Warned {
    /// The row's line.
    pub line: u32,
    /// Its request.
    pub request_id: RequestId,
    /// How that is like an earlier request.
    pub kind: WarningKind,
    /// The earlier request.
    pub earlier_request_id: RequestId,
}

/// A row that will not be paid as it stands.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Stopped {
    /// The row's line.
    pub line: u32,
    /// Its request.
    pub request_id: RequestId,
    /// Why not, in words.
    pub why: String,
}

/// A row that differs from the request that already holds it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Differing {
    /// The row's line.
    pub line: u32,
    /// Its request, whose terms were not changed. If the account differs, its approvers are warned.
    pub request_id: RequestId,
    /// Where that stands.
    pub state: State,
    /// The run that it is in.
    pub run: Option<String>,
    /// How they differ.
    pub differences: Vec<Difference>,
}

/// A row whose request ended unpaid.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Unpaid {
    /// The row's line.
    pub line: u32,
    /// Its request.
    pub request_id: RequestId,
    /// How that ended.
    pub state: State,
}

impl Summary {
    pub(crate) fn of(import: &Import) -> Self {
        Self {
            run: import.run.clone(),
            payments: import.list.payments.len(),
            totals: import.list.totals.clone(),
            skipped: import.list.skipped.clone(),
            notices: import.list.notices.clone(),
            ..Self::default()
        }
    }

    pub(crate) fn of_dry_run(import: &Import) -> Self {
        Self { dry_run: true, ..Self::of(import) }
    }

    /// Counts a row that made or amended a request.
    pub(super) fn routed(&mut self, row: &Row<'_>, request: &Request) {
        self.created += usize::from(row.amends.is_none());
        self.amended += usize::from(row.amends.is_some());
        *self.states.entry(request.state).or_default() += 1;
        request.flags.iter().for_each(|flag| *self.flags.entry(*flag).or_default() += 1);
        let why = request.stuck.clone().or(request.resolution_reason.clone());
        self.stopped.extend(why.map(|why| Stopped { line: row.payment.line(), request_id: request.id, why }));
        self.warnings.extend(request.warnings.iter().map(|warning| Warned {
            line: row.payment.line(),
            request_id: request.id,
            kind: warning.kind,
            earlier_request_id: warning.request_id,
        }));
    }

    pub(crate) fn unseen(&mut self, rows: usize) {
        self.reused += rows;
        self.unseen += rows;
    }

    pub(super) fn on_record(&mut self, earlier: &ImportedFile, lines: Vec<u32>, is_unseen: bool) {
        self.run = earlier.run.clone();
        self.reused += lines.len();
        if is_unseen { self.unseen += lines.len() } else { self.not_sent = lines }
    }

    pub(crate) fn has_written(&self) -> bool {
        self.created + self.amended + self.withdrawn > 0
    }

    pub(crate) fn finished(mut self) -> Self {
        self.warnings.sort_by_key(|row| row.line);
        self.stopped.sort_by_key(|row| row.line);
        self.differing.sort_by_key(|row| row.line);
        self.unpaid.sort_by_key(|row| row.line);
        if !self.not_sent.is_empty() || self.left_standing > 0 {
            self.earlier_runs.remove(&self.run);
        }
        // A list that lies wholly in one earlier run, as a corrected one does, has no run of its own.
        let is_all = |(_, rows): &(&String, &usize)| **rows == self.payments && !self.is_correction;
        if let Some((run, _)) = self.earlier_runs.iter().find(is_all) {
            self.run = run.clone();
            self.earlier_runs.clear();
        }
        self
    }
}
