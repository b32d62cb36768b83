//! Reports on a live ledger.

use crate::audit::report::{Report, ReportError, ReportQuery};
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
        let query = query.clone();
        let made = self.replay(keys, move |log| then(Report::of_log(log, None, &query, &mut |_, _| {})?));
        made.await?.map_err(|error| match error {
            ReportError::Query(refusal) => refusal.into(),
            ReportError::Unsound(finding) => StoreError::Corrupt(finding.to_string()).into(),
            ReportError::Io(_) => Error::Export(error.to_string()),
        })
    }
}
