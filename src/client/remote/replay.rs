//! Reads a server's log for a report that is made here.

use std::ops::Range;

use serde::Deserialize;

use super::{Remote, unreadable, with_commas};
use crate::audit::replay::Log;
use crate::audit::replay::extract::{Extract, ExtractPage};
use crate::audit::report::ReportQuery;
use crate::client::ClientError;
use crate::domain::Refusal;
use crate::evidence::Checkpoint;

#[derive(Deserialize)]
struct Chosen {
    checkpoint: String,
    ranges: Vec<(u64, u64)>,
}

impl Remote {
    /// Hands `make` the whole log, or the extract that the server chooses for a report. It may block its thread, since
    /// another task fetches the pages.
    pub(crate) async fn with_log<R>(
        &self,
        report: Option<&ReportQuery>,
        make: impl FnOnce(Log) -> R,
    ) -> Result<R, ClientError> {
        let (note, extract) = match self.extract_for(report).await? {
            Some(Chosen { checkpoint, ranges }) => {
                (checkpoint, Some(Extract(ranges.into_iter().map(|(start, end)| start..end).collect())))
            }
            None => (self.checkpoint().await?, None),
        };
        let (client, is_whole) = (self.clone(), extract.is_none());
        let checkpoint = Checkpoint::unverified(&note).map_err(unreadable)?;
        let extract = extract.unwrap_or(Extract::whole(checkpoint.size));
        let (log, feed) =
            Log::of_pages(checkpoint, Some(note), extract, move |from, ranges: Vec<Range<u64>>| {
                let client = client.clone();
                async move {
                    if is_whole {
                        return Ok(ExtractPage {
                            items: client.exported(from.checked_sub(1)).await?,
                            roots: Vec::new(),
                        });
                    }
                    let ranges =
                        with_commas(ranges.iter().map(|range| format!("{}-{}", range.start, range.end)));
                    client.get(&["extract"], &[("from", from.to_string()), ("ranges", ranges)]).await
                }
            });
        let feeding = tokio::spawn(feed);
        let made = make(log);
        // A log that is short because the server stopped answering has that as its cause.
        feeding.await.map_err(ClientError::unavailable)??;
        Ok(made)
    }

    /// `None` too if the server is of version 0.1, which has no extracts, or is too busy to choose one.
    async fn extract_for(&self, report: Option<&ReportQuery>) -> Result<Option<Chosen>, ClientError> {
        let Some(query) = report else { return Ok(None) };
        let given = [
            ("from", query.from.map(|day| day.to_string())),
            ("to", query.to.map(|day| day.to_string())),
            ("tz", query.tz.clone()),
            ("by", Some(query.by.to_string())),
            ("action", query.action.clone()),
            ("state", Some(with_commas(&query.states)).filter(|states| !states.is_empty())),
            ("run", query.run.clone()),
            ("position", query.position.map(|position| position.to_string())),
            ("at", query.at.map(|at| at.to_string())),
            ("size", query.size.map(|size| size.to_string())),
            ("seed", query.seed.clone()),
        ];
        let given = Vec::from_iter(given.into_iter().filter_map(|(name, value)| Some((name, value?))));
        match self.get(&["reports", query.kind.as_str(), "extract"], &given).await {
            Err(error) if error.refusal() == Some(Refusal::NotFound) || error.is_transient() => Ok(None),
            chosen => chosen.map(Some),
        }
    }
}
