//! Reports for auditors. Each is a fold over the log, so a server and an export give the same rows at the same
//! position.
//!
//! A report is made whole before any of it is written: `kinds` make the rows, `survey` adds them up, and
//! `formats` write them.

mod cell;
mod context;
mod excerpt;
mod formats;
mod kinds;
mod period;
mod query;
mod rows;
mod statement;
mod survey;

use std::io::{self, BufWriter, Write};
use std::path::Path;

pub use excerpt::Excerpt;
pub use formats::html::SUMMARY_STYLE;
pub use kinds::SPLIT_WINDOW;
pub use period::Period;
pub use query::{DatedBy, ReportFormat, ReportKind, ReportQuery};
pub use statement::{ReportStatement, heading};

use self::rows::{Row, Rows};
use self::survey::{Chart, Column};
use super::Finding;
use super::replay::Log;
use crate::domain::Refusal;
use crate::evidence::VerifierKey;

/// Is called for each step of an activity, with the activity and how many steps it has.
pub type Progress<'a> = &'a mut dyn FnMut(&'static str, usize);

/// A finished report. Its rows wait in a temporary file until it is dropped.
#[derive(Debug)]
pub struct Report {
    statement: ReportStatement,
    columns: Vec<Column>,
    charts: Vec<Chart>,
    rows: Rows,
}

/// Why a report could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// The question makes no sense.
    #[error(transparent)]
    Query(#[from] Refusal),
    /// The log is not the one that the key signed.
    #[error("no report was made, because the log does not verify: {0}")]
    Unsound(#[from] Finding),
    /// A temporary file could not be used.
    #[error("cannot use a temporary file: {0}; set TMPDIR to a folder with room for two copies of the log")]
    Io(#[from] io::Error),
}

impl Report {
    /// Makes a report from the export in a folder, with no server and no database. It fails unless the export is
    /// exactly what the key signed. Whether its events obey the rules is for [`verify`](crate::verify) to say.
    pub fn of_export(
        folder: impl AsRef<Path>,
        key: &VerifierKey,
        query: &ReportQuery,
    ) -> Result<Self, ReportError> {
        Self::of_log(Log::of_export(folder.as_ref(), None)?, Some(key), query, &mut |_, _| {})
    }

    /// Without a key, the checkpoint is taken on trust.
    pub(crate) fn of_log(
        log: Log,
        key: Option<&VerifierKey>,
        query: &ReportQuery,
        progress: Progress<'_>,
    ) -> Result<Self, ReportError> {
        kinds::make(context::Context::new(&log, query, key, progress)?, log)
    }

    /// What it says of itself. A CSV file does not hold this, so keep it beside one.
    pub fn statement(&self) -> &ReportStatement {
        &self.statement
    }

    /// Its totals, charts and statement, as markup with no script and no `style` attribute.
    pub(crate) fn summary(&self) -> maud::Markup {
        formats::html::summary(self)
    }

    /// Writes it out, a row at a time.
    pub fn write(&self, format: ReportFormat, out: impl Write + Send) -> io::Result<()> {
        self.write_watched(format, out, &mut |_, _| {})
    }

    pub(crate) fn write_watched(
        &self,
        format: ReportFormat,
        out: impl Write + Send,
        progress: Progress<'_>,
    ) -> io::Result<()> {
        let rows = self.rows.iter().inspect(|_| progress("writing rows", self.statement.rows));
        let mut out = BufWriter::with_capacity(1 << 16, out);
        match format {
            ReportFormat::Csv => formats::csv::write(self, rows, &mut out),
            ReportFormat::Xlsx => formats::xlsx::write(self, rows, &mut out),
            ReportFormat::Json => formats::json::write(self, rows, &mut out),
            ReportFormat::Html => formats::html::write(self, rows, &mut out),
        }?;
        out.flush()
    }
}
