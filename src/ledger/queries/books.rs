//! Reads the books. They are for admins and auditors: to anyone else, a payment that they cannot see would pass for
//! one that nobody approved.

use std::ops::Range;

use super::reads::no_cursor;
use crate::api::{BookRecord, Page};
use crate::domain::{Change, EntryId, Event, Refusal, State, Stream};
use crate::evidence::Content;
use crate::ledger::{Error, Session};
use crate::store::log::{self, StreamCursor};
use crate::store::{Scoped, Sql, StoreError, head};

/// More events than this are not looked through.
const MAX_EVENTS_READ: u64 = 10_000;

impl Session {
    /// The entries, statements and cleared findings, in the order of their days. A `cursor` may also be a date such as
    /// `20270131`, to start after that day.
    pub async fn books(&self, cursor: Option<&str>) -> Result<Page<BookRecord, String>, Error> {
        self.oversight().await?;
        if cursor.is_some_and(|it| it.len() > 36 || it.contains(|c: char| !c.is_ascii_hexdigit() && c != '-'))
        {
            return Err(no_cursor().into());
        }
        let (mut reader, mut events, mut items) =
            (StreamCursor::in_the_books(cursor), Vec::new(), Vec::new());
        // Only an empty read shows the end, so a short list takes two.
        let mut reads = 0;
        while reads < 2 || items.is_empty() {
            reads += 1;
            let page = reader.next_in_the_books(self.ledger.sql()).await?;
            if page.is_empty() {
                items.extend(fold(&mut events));
                return Ok(Page { items, next: None });
            }
            for entry in page {
                let opened = entry.open()?;
                // A record is whole once the next one begins.
                if events
                    .last()
                    .is_some_and(|(last, _): &(Event, _)| last.stream.subject() != opened.0.stream.subject())
                {
                    items.extend(fold(&mut events));
                }
                events.push(opened);
            }
        }
        Ok(Page { next: items.last().map(|record| record.id().to_string()), items })
    }

    pub(crate) async fn log_size(&self) -> Result<u64, Error> {
        self.oversight().await?;
        Ok(head::read(self.ledger.sql()).await?.tree.size())
    }

    /// Whether the events at these positions could have opened or ended a finding. In doubt, they could.
    pub(crate) async fn may_change_findings(&self, positions: Range<u64>) -> Result<bool, Error> {
        self.oversight().await?;
        let length = positions.end.checked_sub(positions.start).filter(|length| *length <= MAX_EVENTS_READ);
        let Some(length) = length else { return Ok(true) };
        let entries = log::leaves(self.ledger.sql(), positions.start, positions.end).await?;
        let is_harmless = |event: Event| {
            !matches!(event.stream, Stream::Bank(..) | Stream::Ledger)
                && !matches!(event.change, Change::Returned { .. })
                && event.state != Some(State::Done)
        };
        Ok(entries.len() as u64 != length
            || !entries.iter().all(|entry| entry.event().is_ok_and(is_harmless)))
    }

    /// What the books hold under one id.
    pub(crate) async fn book_record(&self, id: EntryId) -> Result<BookRecord, Error> {
        self.oversight().await?;
        Ok(record(self.ledger.sql(), id).await?.ok_or(Refusal::NotFound)?)
    }
}

pub async fn record(sql: Scoped<'_, impl Sql>, id: EntryId) -> Result<Option<BookRecord>, StoreError> {
    let entries = log::in_the_books(sql, id).await?;
    Ok(fold(&mut entries.iter().map(log::Entry::open).collect::<Result<_, _>>()?))
}

/// Takes the events of one id, whose streams' names are not in the order of the log.
pub(super) fn fold(events: &mut Vec<(Event, Option<Content>)>) -> Option<BookRecord> {
    events.sort_by_key(|(event, _)| event.position);
    events.drain(..).fold(None, |record, (event, content)| BookRecord::fold(record, &event, content.as_ref()))
}
