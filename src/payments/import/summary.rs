//! What came of an import, in the form that programs read.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Routed, Run, difference::Difference};
use crate::{
    Currency, Decimal, Request, RequestId, State, WarningKind,
    files::list::{Payment, Skipped},
};

/// Unless it is a dry run, `created`, `reused` and `amended` add up to `payments`.
#[derive(Default, Serialize)]
pub struct Summary {
    pub run: String,
    pub payments: usize,
    pub totals: BTreeMap<Currency, Decimal>,
    pub created: usize,
    pub reused: usize,
    pub amended: usize,
    pub withdrawn: usize,
    pub skipped: Vec<Skipped>,
    pub notices: Vec<String>,
    pub dry_run: bool,
    /// Where the controls put the requests that were created or amended.
    pub states: BTreeMap<State, usize>,
    pub warnings: Vec<Warned>,
    /// Reused rows whose request pays another amount, payee or account.
    pub differing: Vec<Differing>,
    /// Reused rows whose request ended unpaid.
    pub unpaid: Vec<Unpaid>,
    /// How many reused rows have a request that the caller may not see.
    pub unseen: usize,
    /// How many reused rows are in each other run.
    pub earlier_runs: BTreeMap<String, usize>,
    #[serde(skip)]
    pub is_correction: bool,
}

#[derive(Serialize)]
pub struct Warned {
    pub line: u32,
    pub request_id: RequestId,
    pub kind: WarningKind,
    pub earlier_request_id: RequestId,
}

#[derive(Serialize)]
pub struct Differing {
    pub line: u32,
    pub request_id: RequestId,
    pub state: State,
    pub run: Option<String>,
    pub differences: Vec<Difference>,
}

impl Differing {
    pub fn new(payment: &Payment, holder: &Request, differences: Vec<Difference>) -> Option<Self> {
        let (line, request_id, state) = (payment.line(), holder.id, holder.state);
        (!differences.is_empty()).then(|| Self {
            line,
            request_id,
            state,
            run: holder.run.clone(),
            differences,
        })
    }
}

#[derive(Serialize)]
pub struct Unpaid {
    pub line: u32,
    pub request_id: RequestId,
    pub state: State,
}

impl Unpaid {
    pub fn new(payment: &Payment, holder: &Request) -> Self {
        Self { line: payment.line(), request_id: holder.id, state: holder.state }
    }
}

impl Summary {
    pub fn of(run: &Run) -> Self {
        Self {
            run: run.name.clone(),
            payments: run.list.payments.len(),
            totals: run.list.totals.clone(),
            skipped: run.list.skipped.clone(),
            notices: run.list.notices.clone(),
            ..Self::default()
        }
    }

    pub fn of_dry_run(run: &Run) -> Self {
        Self { dry_run: true, ..Self::of(run) }
    }

    pub fn routed(&mut self, payment: &Payment, request: &Routed) {
        *self.states.entry(request.state).or_default() += 1;
        self.warnings.extend(request.warnings.iter().map(|warning| Warned {
            line: payment.line(),
            request_id: request.id,
            kind: warning.kind,
            earlier_request_id: warning.request_id,
        }));
    }

    pub fn unseen(&mut self, rows: usize) {
        self.reused += rows;
        self.unseen += rows;
    }

    pub fn has_written(&self) -> bool {
        self.created + self.amended + self.withdrawn > 0
    }

    pub fn finished(mut self) -> Self {
        self.warnings.sort_by_key(|row| row.line);
        self.differing.sort_by_key(|row| row.line);
        self.unpaid.sort_by_key(|row| row.line);
        // A list that lies wholly in one earlier run, as a corrected one does, has no run of its own.
        let is_all = |(_, rows): &(&String, &usize)| **rows == self.payments && !self.is_correction;
        if let Some((run, _)) = self.earlier_runs.iter().find(is_all) {
            self.run = run.clone();
            self.earlier_runs.clear();
        }
        self
    }
}
