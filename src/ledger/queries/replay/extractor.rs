//! Chooses an extract of the log. It is told where to start, and adds all that those events lead to.
//!
//! An extract has the ledger's own stream, and of any request it has all the events or none. So a replay of it goes
//! through true states, and more events than a reader needs do no harm.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use chrono::NaiveDate;

use crate::audit::books::{CLEARING_DAYS, Days};
use crate::audit::replay::extract::Extract;
use crate::domain::{Change, EntryId, Event, Position, RequestId, Stream, Timestamp};
use crate::store::list::{self, Selection};
use crate::store::log::{self, Streams};
use crate::store::{Scoped, StoreError, head};

/// How many ids are looked up at a time.
pub const AT_A_TIME: usize = 2000;

/// Why no extract was chosen.
pub enum Stop {
    /// The whole log is the cheaper thing to read.
    TooMuch,
    Store(StoreError),
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub struct Extractor<'a> {
    pub sql: Scoped<'a>,
    /// Of the log, at its checkpoint.
    pub size: u64,
    /// The most events that the extract may have.
    pub room: u64,
    /// Whether it goes from a request to its entries in the books, and back.
    pub follows_the_books: bool,
    /// If so, the days on which it matters to the events so far whether a statement covers them.
    pub days_in_question: BTreeSet<NaiveDate>,
    chosen: BTreeSet<u64>,
    /// The chosen events that have not been read yet, and the streams that have not been looked up.
    unread: BTreeSet<u64>,
    streams: Vec<Streams>,
    requests: HashSet<RequestId>,
    entries: HashSet<EntryId>,
}

impl<'a> Extractor<'a> {
    pub fn new(sql: Scoped<'a>, size: u64, room: u64) -> Self {
        let last = BTreeSet::from_iter(size.checked_sub(1));
        let (days_in_question, streams, requests, entries) = Default::default();
        let (chosen, unread) = (last.clone(), last);
        let mut this = Self {
            sql,
            size,
            room,
            follows_the_books: false,
            days_in_question,
            chosen,
            unread,
            streams,
            requests,
            entries,
        };
        this.add_streams(Stream::Ledger.to_string());
        this
    }

    pub fn add_positions(&mut self, positions: Range<u64>) -> Result<(), Stop> {
        self.ensure_room_for(positions.end.saturating_sub(positions.start))?;
        for position in positions.start..positions.end.min(self.size) {
            if self.chosen.insert(position) {
                self.unread.insert(position);
            }
        }
        self.ensure_room_for(self.chosen.len() as u64)
    }

    pub fn ensure_room_for(&self, events: u64) -> Result<(), Stop> {
        if events > self.room { Err(Stop::TooMuch) } else { Ok(()) }
    }

    /// Those whose names start with this.
    pub fn add_streams(&mut self, prefix: String) {
        self.streams.push(prefix.clone()..=prefix);
    }

    pub fn add_request(&mut self, id: RequestId) {
        if self.requests.insert(id) {
            self.add_streams(Stream::Request(id).to_string());
            self.add_streams(Stream::refusals_of(id));
        }
    }

    /// Statements and findings have such ids too.
    pub fn add_entry(&mut self, id: EntryId) {
        if self.entries.insert(id) {
            self.add_streams(Stream::in_the_books(id));
        }
    }

    /// All that the books have of these days.
    pub fn add_days(&mut self, days: &Days) {
        let [first, last] =
            [days.start(), days.end()].map(|day| format!("bank:{}", EntryId::start_for(*day)));
        self.streams.push(first..=last);
    }

    /// The requests that the projection now lists.
    pub async fn add_listed(&mut self, selection: Selection<'_>) -> Result<(), Stop> {
        let mut selection = Selection { limit: AT_A_TIME as u64, ..selection };
        loop {
            let listed = list::requests(self.sql, &selection).await?;
            listed.iter().for_each(|row| self.add_request(row.request));
            self.ensure_room_for(self.requests.len() as u64)?;
            match listed.get(AT_A_TIME - 1) {
                Some(last) => selection.cursor = Some(last.position),
                None => return Ok(()),
            }
        }
    }

    /// Adds the requests and entries that have changed since a position, and returns the size of the log. The projection
    /// knows only the present: whatever it would have listed at that position, it lists now or is among these.
    pub async fn add_what_has_moved(&mut self, mut from: u64) -> Result<u64, Stop> {
        let head = head::read(self.sql).await?.tree.size();
        self.ensure_room_for(head.saturating_sub(from))?;
        while from < head {
            let page = log::leaves(self.sql, from, head.min(from + AT_A_TIME as u64)).await?;
            from = page.last().ok_or_else(|| missing(from))?.position.next().0;
            for entry in page {
                self.follow(&entry.event()?);
            }
        }
        Ok(head)
    }

    fn follow(&mut self, event: &Event) {
        event.linked_requests().for_each(|id| self.add_request(id));
        if self.follows_the_books {
            let (entries, requests) = event.links_in_the_books();
            entries.into_iter().for_each(|id| self.add_entry(id));
            requests.into_iter().for_each(|id| self.add_request(id));
            self.follow_to_statements(event);
        }
    }

    fn follow_to_statements(&mut self, event: &Event) {
        let to_clear = |reported: NaiveDate| reported.iter_days().take(usize::from(CLEARING_DAYS) + 1);
        match (&event.change, event.stream) {
            (Change::EntryBooked { statement, .. } | Change::EntryDisputed { statement }, _) => {
                self.add_entry(*statement)
            }
            (Change::Claimed { .. }, _) => _ = self.days_in_question.insert(event.at.date()),
            (Change::Returned { .. }, _) => self.days_in_question.extend(to_clear(event.at.date())),
            (Change::ReturnBooked { date, .. }, _) => self.days_in_question.extend(to_clear(*date)),
            (Change::FindingCleared { .. }, Stream::Bank(id, _)) => self.days_in_question.extend(id.day()),
            _ => {}
        }
    }

    /// Adds all that the events so far lead to. `see` is shown each event once, in no order. Returns whether there
    /// was any.
    pub async fn complete(&mut self, mut see: impl FnMut(&Event)) -> Result<bool, Stop> {
        let mut has_read = false;
        loop {
            while !self.streams.is_empty() {
                let streams = self.streams.split_off(self.streams.len().saturating_sub(AT_A_TIME));
                let found =
                    log::positions(self.sql, &streams, self.size, self.room.saturating_add(1)).await?;
                self.ensure_room_for(found.len() as u64)?;
                found.into_iter().try_for_each(|position| self.add_positions(position..position + 1))?;
            }
            let Some(&first) = self.unread.first() else { return Ok(has_read) };
            let ranges = Extract::of(self.unread.iter().copied().take(AT_A_TIME));
            for entry in log::leaves_within(self.sql, &ranges.0).await? {
                let event = entry.event()?;
                self.unread.remove(&entry.position.0);
                self.follow(&event);
                see(&event);
            }
            if self.unread.contains(&first) {
                return Err(missing(first).into());
            }
            has_read = true;
        }
    }

    pub async fn finish(mut self) -> Result<Extract, Stop> {
        self.complete(|_| {}).await?;
        Ok(Extract::of(self.chosen))
    }

    /// The position of the first event that is not before a time. A ledger's time never goes back.
    pub async fn position_at(&self, time: Timestamp) -> Result<u64, StoreError> {
        self.first_position(|event| time <= event.at).await
    }

    /// The position of the first event that meets a test which all later ones meet too, or else the log's size.
    pub async fn first_position(&self, test: impl Fn(&Event) -> bool) -> Result<u64, StoreError> {
        let (mut low, mut high) = (0, self.size);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) =
                if test(&self.event_at(middle).await?) { (low, middle) } else { (middle + 1, high) };
        }
        Ok(low)
    }

    pub async fn event_at(&self, position: u64) -> Result<Event, StoreError> {
        log::leaves(self.sql, position, position + 1).await?.pop().ok_or_else(|| missing(position))?.event()
    }
}

fn missing(position: u64) -> StoreError {
    StoreError::Corrupt(format!("event {} is missing", Position(position)))
}
