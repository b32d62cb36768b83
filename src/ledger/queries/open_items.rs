//! Reads what a statement is compared with, besides its own days. It is for admins and auditors, as the books are.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::books::fold;
use super::reads::{ensure_few, no_cursor};
use crate::api::{BookRecord, MAX_PAGE, Page, Request};
use crate::domain::{EntryId, Position, Timestamp};
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::log::{self, LIST_BYTES};
use crate::store::{StoreError, open_items};

impl Session {
    /// The part of [the books](Self::books) that findings come from: the statements, the debits and returns that nothing
    /// explains, and whatever was disputed, doubted or cleared.
    pub async fn open_books(&self, cursor: Option<&str>) -> Result<Page<BookRecord, String>, Error> {
        self.oversight().await?;
        let after = cursor.map(str::parse).transpose().map_err(|_| no_cursor())?;
        let ids = open_items::in_the_books(self.ledger.sql(), after, MAX_PAGE).await?;
        let (items, read) = self.first_records(&ids).await?;
        let has_more = read < ids.len() || ids.len() as u64 == MAX_PAGE;
        Ok(Page { items, next: ids[..read].last().filter(|_| has_more).map(EntryId::to_string) })
    }

    /// What the books hold under up to 100 ids. A page that is cut short goes on after the id that its `next` is.
    pub async fn book_records(&self, ids: &[EntryId]) -> Result<Page<BookRecord, String>, Error> {
        self.oversight().await?;
        ensure_few(ids)?;
        let (items, read) = self.first_records(ids).await?;
        Ok(Page { items, next: ids[..read].last().filter(|_| read < ids.len()).map(EntryId::to_string) })
    }

    /// The records of as many of the first ids as make a page, and how many ids that is.
    async fn first_records(&self, ids: &[EntryId]) -> Result<(Vec<BookRecord>, usize), StoreError> {
        let (mut rest, mut by_id) = (ids, BTreeMap::<_, Vec<_>>::new());
        for entry in log::take_records(self.ledger.sql(), &mut rest).await? {
            let opened = entry.open()?;
            by_id.entry(opened.0.stream.subject()).or_default().push(opened);
        }
        Ok((by_id.values_mut().filter_map(fold).collect(), ids.len() - rest.len()))
    }

    /// The payments that are done and have no debit, unless they last moved before a day; those that were reported
    /// as returned, and have no credit; and those that were amended after a claim.
    pub async fn unbooked(
        &self,
        since: NaiveDate,
        cursor: Option<&str>,
    ) -> Result<Page<Request, String>, Error> {
        let authority = self.oversight().await?;
        let place = |cursor: &str| {
            let (at, position) = cursor.split_once('/')?;
            Some((at.parse().ok()?, Position(position.parse().ok()?)))
        };
        let after =
            cursor.map_or(Some((Timestamp::start_of(since), Position(0))), place).ok_or_else(no_cursor)?;
        let found = open_items::unbooked(self.ledger.sql(), after, MAX_PAGE).await?;
        let ids = Vec::from_iter(found.iter().map(|(_, id)| *id));
        let mut rest = ids.as_slice();
        let stored = StoredRequest::take(self.ledger.sql(), &mut rest, LIST_BYTES).await?;
        let read = &found[..ids.len() - rest.len()];
        let has_more = !rest.is_empty() || ids.len() as u64 == MAX_PAGE;
        Ok(Page {
            items: read
                .iter()
                .filter_map(|(_, id)| Some(Request::new(stored.get(id)?, &authority)))
                .collect(),
            next: read.last().filter(|_| has_more).map(|((at, position), _)| format!("{at}/{position}")),
        })
    }

    /// Each payee that any request names, once.
    pub async fn payee_names(&self, cursor: Option<&str>) -> Result<Page<String, String>, Error> {
        self.oversight().await?;
        let after = cursor.map(str::parse).transpose().map_err(|_| no_cursor())?;
        let found = open_items::payee_names(self.ledger.sql(), after, MAX_PAGE).await?;
        let next = found.get(MAX_PAGE as usize - 1).map(|(key, _)| key.to_string());
        Ok(Page { items: found.into_iter().map(|(_, name)| name).collect(), next })
    }
}
