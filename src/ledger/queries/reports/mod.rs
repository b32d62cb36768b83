//! Reports on a live ledger. One for a period or a run is made from an extract of the log, which gives the same rows.

mod books;
mod exceptions;
mod scope;

use super::replay::{TURNS, or_whole};
use crate::audit::replay::extract::Extract;
use crate::audit::report::{Report, ReportError, ReportQuery};
use crate::evidence::Checkpoint;
use crate::ledger::{Error, Keys, Session};
use crate::store::StoreError;

impl Session {
    /// Makes a report from the log, up to a checkpoint that is signed now. Writers go on meanwhile, and what
    /// they add is not in it. For admins and auditors.
    ///
    /// ```no_run
    /// # use countersign::{Keys, ReportFormat, ReportKind, ReportQuery, Session};
    /// # async fn example(auditor: Session, keys: Keys) -> Result<(), Box<dyn std::error::Error>> {
    /// let mut query = ReportQuery::new(ReportKind::Population);
    /// query.from = Some("2027-07-01".parse()?);
    /// query.tz = Some("Europe/London".into());
    /// let report = auditor.report(&keys, &query).await?;
    /// report.write(ReportFormat::Xlsx, std::fs::File::create("population.xlsx")?)?;
    /// # Ok(())
    /// # }
    /// ```
    pub async fn report(&self, keys: &Keys, query: &ReportQuery) -> Result<Report, Error> {
        self.report_then(keys, query, Ok).await
    }

    /// The same, and hands the report to more work that may block, within the same turn.
    pub(crate) async fn report_then<T: Send + 'static>(
        &self,
        keys: &Keys,
        query: &ReportQuery,
        then: impl FnOnce(Report) -> Result<T, ReportError> + Send + 'static,
    ) -> Result<T, Error> {
        let (note, checkpoint, extract) = self.extract_for(keys, query).await?;
        let (_turn, query) = (TURNS.acquire().await, query.clone());
        let work = move |log| then(Report::of_log(log, None, &query, &mut |_, _| {})?);
        let made = self.ledger.replay((checkpoint, Some(note)), extract, work);
        made.await?.map_err(|error| match error {
            ReportError::Query(refusal) => refusal.into(),
            ReportError::Unsound(finding) => StoreError::Corrupt(finding.to_string()).into(),
            ReportError::Io(_) => Error::Export(error.to_string()),
        })
    }

    /// A checkpoint that is signed now, and the events before it that a report needs.
    pub(crate) async fn extract_for(
        &self,
        keys: &Keys,
        query: &ReportQuery,
    ) -> Result<(String, Checkpoint, Extract), Error> {
        let authority = self.oversight().await?;
        query.check()?;
        let _turn = TURNS.acquire().await;
        let (checkpoint, note) = self.ledger.signed_checkpoint(keys).await?;
        let size = checkpoint.size;
        let chosen = scope::choose(self.ledger.sql(), &authority, query, query.period()?, size).await;
        Ok((note, checkpoint, or_whole(chosen, size)?))
    }
}
