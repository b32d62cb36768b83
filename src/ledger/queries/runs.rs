//! Lists payment runs, each as far as the caller may see it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::reads::{page_size, parse_cursor};
use crate::api::{Page, Run};
use crate::domain::{Position, Refusal, Timestamp, add_to_totals};
use crate::ledger::commands::split::ensure_storable;
use crate::ledger::{Error, Session};
use crate::store::list::{self, Selection};
use crate::store::{log, runs};

/// A page ends early once it has passed over this many runs that the caller may not see.
const MAX_PASSED_OVER: usize = 200;

impl Session {
    /// The runs in which the caller may see a request, the latest first. A page may be short, and still not the last.
    pub async fn runs(&self, cursor: Option<&str>, limit: Option<u64>) -> Result<Page<Run, String>, Error> {
        let standings = self.authority().await?.standings(self.name(), self.ledger.now());
        let (limit, mut before) = (page_size(limit)?, parse_cursor(cursor)?.unwrap_or(Position(u64::MAX)));
        let (mut items, mut passed_over) = (Vec::new(), 0);
        loop {
            let found = runs::before(self.ledger.sql(), before, limit + 1).await?;
            let is_the_end = found.len() as u64 <= limit;
            for (name, began) in found {
                if items.len() as u64 == limit || passed_over == MAX_PASSED_OVER {
                    return Ok(Page { items, next: Some(before.to_string()) });
                }
                match self.visible_part(name, &standings).await? {
                    Some(run) => items.push(run),
                    None => passed_over += 1,
                }
                before = began;
            }
            if is_the_end {
                return Ok(Page { items, next: None });
            }
        }
    }

    /// The run of this name, if the caller may see any of it.
    pub async fn run_named(&self, name: &str) -> Result<Option<Run>, Error> {
        let standings = self.authority().await?.standings(self.name(), self.ledger.now());
        ensure_storable("name", name, usize::MAX)?;
        self.visible_part(name.into(), &standings).await
    }

    /// A run's `file` and `created_at`, without adding up its requests.
    pub(crate) async fn origin_of_run(
        &self,
        name: &str,
    ) -> Result<Option<(Option<String>, Timestamp)>, Error> {
        let standings = self.authority().await?.standings(self.name(), self.ledger.now());
        ensure_storable("run", name, usize::MAX)?;
        let selection = Selection { run: Some(name), standings, limit: 1, ..Selection::default() };
        match list::requests(self.ledger.sql(), &selection).await?.pop() {
            Some(first) => self.origin_at(first.position).await.map(Some),
            None => Ok(None),
        }
    }

    async fn visible_part(
        &self,
        name: String,
        standings: &Option<Vec<String>>,
    ) -> Result<Option<Run>, Error> {
        let (visible, hidden): (Vec<_>, Vec<_>) = runs::groups(self.ledger.sql(), &name, standings)
            .await?
            .into_iter()
            .partition(|group| group.is_visible);
        let Some(first) = visible.iter().map(|group| group.first).min() else { return Ok(None) };
        let (file, created_at) = self.origin_at(first).await?;
        let mut run = Run {
            name,
            file,
            created_at,
            requested_by: BTreeSet::new(),
            requests: 0,
            totals: BTreeMap::new(),
            states: BTreeMap::new(),
            returned: 0,
            unseen: hidden.iter().map(|group| group.requests).sum(),
        };
        for group in visible {
            run.requests += group.requests;
            *(if group.is_returned {
                &mut run.returned
            } else {
                run.states.entry(group.state).or_default()
            }) += group.requests;
            if let Some((currency, total)) =
                group.total.filter(|_| !group.is_returned && !group.state.is_void())
            {
                add_to_totals(&mut run.totals, currency, total);
            }
            run.requested_by.insert(group.requested_by);
        }
        Ok(Some(run))
    }

    /// The file and the time of a submission. The record of an import will not do, since anyone can make one for
    /// any run.
    async fn origin_at(&self, position: Position) -> Result<(Option<String>, Timestamp), Error> {
        #[derive(Deserialize)]
        struct Payload {
            source: Source,
        }

        #[derive(Deserialize)]
        struct Source {
            file: String,
        }

        /// No file system takes a longer name.
        const MAX_NAME_BYTES: usize = 1024;

        let entry = log::page(self.ledger.sql(), position, 1).await?.pop().ok_or(Refusal::NotFound)?;
        let (event, content) = entry.open()?;
        let payload = content.and_then(|content| content.payload?.decode::<Payload>().ok());
        let file = payload.map(|payload| payload.source.file);
        Ok((file.filter(|file| !file.trim().is_empty() && file.len() <= MAX_NAME_BYTES), event.at))
    }
}
