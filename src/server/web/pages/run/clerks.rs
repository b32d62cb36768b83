//! Who keeps the rows of a run. The rules treat all rows of one clerk alike, so they are asked about one of each.

use std::collections::{BTreeMap, BTreeSet};

use crate::client::{Client, ClientError};
use crate::domain::Transition;
use crate::{Error, Filter, Name, Request, RequestId, Session};

#[derive(Default)]
pub struct Clerks(BTreeMap<Name, Kept>);

struct Kept {
    count: usize,
    first: RequestId,
    last_unclaimed: Option<RequestId>,
}

impl Clerks {
    pub async fn read(session: &Session, run: &str) -> Result<Self, ClientError> {
        let (filter, mut clerks) = (Filter { run: Some(run.into()), ..Filter::default() }, Self::default());
        session.list_pages(&filter).for_each(|request| clerks.add(&request)).await?;
        Ok(clerks)
    }

    pub fn add(&mut self, request: &Request) {
        let new = Kept { count: 0, first: request.id, last_unclaimed: None };
        let kept = self.0.entry(request.clerk().clone()).or_insert(new);
        kept.count += 1;
        if request.state.is_unclaimed() {
            kept.last_unclaimed = Some(request.id);
        }
    }

    pub fn has(&self, clerk: &Name) -> bool {
        self.0.contains_key(clerk)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.keys()
    }

    /// Each clerk, with the number of their rows.
    pub fn counts(&self) -> impl Iterator<Item = (&Name, usize)> {
        self.0.iter().map(|(clerk, kept)| (clerk, kept.count))
    }

    /// The clerks who have rows that the visitor could withdraw.
    pub async fn withdrawable(&self, session: &Session) -> Result<BTreeSet<Name>, Error> {
        let mut clerks = BTreeSet::new();
        for (clerk, kept) in &self.0 {
            let Some(id) = kept.last_unclaimed else { continue };
            if !session.open_transitions(id, &[Transition::Withdraw]).await?.is_empty() {
                clerks.insert(clerk.clone());
            }
        }
        Ok(clerks)
    }

    /// Those to whom the visitor could hand the run.
    pub async fn successors(&self, session: &Session) -> Result<Vec<Name>, Error> {
        match self.0.get(session.name()).or(self.0.values().next()) {
            Some(kept) => session.could_take_over(kept.first).await,
            None => Ok(Vec::new()),
        }
    }
}
