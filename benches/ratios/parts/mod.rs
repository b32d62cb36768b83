//! The parts of the benchmark, each of which can be run alone.

mod audit;
mod bulk;
mod bystanders;
mod contention;
mod controls;
mod growth;
mod http;
mod library;
mod questions;
mod stalls;
mod waiting;
mod window;

use clap::ValueEnum;
use countersign::Database;

use crate::{Options, Result, figures::Sheet};

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Part {
    /// The lifecycle through the library, against a mutable row
    Library,
    /// The same over HTTP, on one server and on two
    Http,
    /// `/v1/batch` and `import`, against `COPY`
    Bulk,
    /// `rebuild` against `COPY`, and `verify` against reading, hashing and parsing
    Audit,
    /// Races on one request, and a window on one payee
    Contention,
    /// Writes, reads, disk and memory on a ledger ten times as large
    Growth,
    /// Pages, reports and the steps of a payment run on a ledger ten times as large
    Questions,
    /// A submission under a window, as its payee's history grows
    Window,
    /// How soon a waiter hears of a decision
    Waiting,
    /// Checking a controls document, as its principals grow
    Controls,
    /// Commits under an open snapshot, and a server that has missed many events
    Stalls,
    /// Idle ledgers, and readers of the log who are far behind
    Bystanders,
}

impl Part {
    pub async fn run(self, options: &Options, cluster: &Database) -> Result<Sheet> {
        match self {
            Self::Library => library::run(options, cluster).await,
            Self::Http => http::run(options, cluster).await,
            Self::Bulk => bulk::run(options, cluster).await,
            Self::Audit => audit::run(options, cluster).await,
            Self::Contention => contention::run(options, cluster).await,
            Self::Growth => growth::run(options, cluster).await,
            Self::Questions => questions::run(options, cluster).await,
            Self::Window => window::run(options, cluster).await,
            Self::Stalls => stalls::run(options, cluster).await,
            Self::Bystanders => bystanders::run(options, cluster).await,
            Self::Waiting => waiting::run(options, cluster).await,
            Self::Controls => controls::run(options),
        }
    }
}
