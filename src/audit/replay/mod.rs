//! Folds a log in order, with no database and in bounded memory.
//!
//! A [`Log`] reads the events, from an export or from a live ledger, and a [`Replay`] takes them:
//!
//! ```text
//! let mut replay = Replay::default();
//! for entry in log {
//!     let applied = replay.take(entry?)?;
//! }
//! ```
//!
//! One thread reads, hashes and parses the log while another folds it, and in `verify` a third checks the free text.
//! Recent requests stay in memory. All else goes to unnamed files in `TMPDIR`, behind indexes of a fixed size. On top
//! of those come 56 bytes for each request of a payee, account or agent's session that keeps coming back, and up to 24
//! for each request in a running total that a rule reads.

pub mod extract;
mod folder;
mod index;
mod log;
mod spill;

use std::io;
use std::sync::Arc;

pub use index::SpilledIndex;
pub use log::{Entry, Log};
pub use spill::Spill;

use super::Finding;
use crate::cache::Cache;
use crate::domain::{Authority, Event, Position, Request, RequestId, Stream};
use crate::evidence::Content;

/// How many bytes of memory each table of a replay may take.
pub const ROOM: usize = 32 << 20;
/// What a request takes in memory, besides its text.
const REQUEST_BYTES: usize = 2048;

/// Why a replay could not go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("the log cannot be replayed: {0}")]
    Unsound(#[from] Finding),
    #[error("cannot use a temporary file: {0}; set TMPDIR to a folder with room for a copy of the log")]
    Spill(#[from] io::Error),
}

/// One event, and what it did.
pub struct AppliedEvent {
    pub event: Event,
    pub content: Option<Content>,
    /// The request that the event is about. A refusal leaves it as it was.
    pub before: Option<Arc<Request>>,
    pub after: Option<Arc<Request>>,
}

/// A request with all that is on record about it.
pub struct RequestHistory {
    pub request: Arc<Request>,
    /// Its stream, in order.
    pub events: Vec<(Event, Option<Content>)>,
}

impl RequestHistory {
    /// The free text of one of its events, such as the one at `request.terms_position`.
    pub fn text(&self, position: Position) -> Option<&Content> {
        self.events.iter().find(|(event, _)| event.position == position)?.1.as_ref()
    }
}

/// The ledger as it stands after the events that it has taken.
pub struct Replay {
    authority: Arc<Authority>,
    /// The events of each request, from which one that has left memory is folded again.
    streams: Spill,
    /// The requests that moved last, each with the length of its leaves.
    recent: Cache<RequestId, (Arc<Request>, usize)>,
}

impl Default for Replay {
    fn default() -> Self {
        Self::within(ROOM)
    }
}

impl Replay {
    pub fn within(room: usize) -> Self {
        let recent = Cache::within(room, |(_, leaf_bytes)| REQUEST_BYTES + leaf_bytes);
        Self { authority: Arc::default(), streams: Spill::within(room), recent }
    }

    /// The controls and people after the latest event. Only the ledger's own stream changes them.
    pub fn authority(&self) -> &Arc<Authority> {
        &self.authority
    }

    /// Applies the next event.
    pub fn take(&mut self, entry: Entry) -> io::Result<AppliedEvent> {
        let [before, after] = self.apply(&entry, entry.text.as_deref().unwrap_or_default())?;
        Ok(AppliedEvent { event: entry.event, content: entry.content, before, after })
    }

    /// The same, but no [`RequestHistory`] will have its free text. Returns its request, before and after.
    pub fn take_without_text(&mut self, entry: &Entry) -> io::Result<[Option<Arc<Request>>; 2]> {
        self.apply(entry, "")
    }

    fn apply(&mut self, entry: &Entry, text: &str) -> io::Result<[Option<Arc<Request>>; 2]> {
        let Entry { event, leaf, .. } = entry;
        Ok(match event.stream {
            Stream::Request(id) => {
                let (before, leaf_bytes) = self.recall(id)?.unzip();
                let after = Request::fold(before.as_deref().cloned(), event).map(Arc::new);
                self.streams.add(id.0.into_bytes(), &[leaf.as_bytes(), b"\n", text.as_bytes()])?;
                if let Some(after) = &after {
                    self.recent.insert(id, (after.clone(), leaf_bytes.unwrap_or(0) + leaf.len()));
                }
                [before, after]
            }
            Stream::Refusal(Some(id), _) => {
                let request = self.request(id)?;
                [request.clone(), request]
            }
            Stream::Ledger => {
                Arc::make_mut(&mut self.authority).evolve(event);
                [None, None]
            }
            Stream::Refusal(None, _)
            | Stream::Comment(..)
            | Stream::Record(_)
            | Stream::Grant(..)
            | Stream::Release(_)
            | Stream::Bank(..) => [None, None],
        })
    }

    /// Any request so far, as it now stands.
    pub fn request(&mut self, id: RequestId) -> io::Result<Option<Arc<Request>>> {
        Ok(self.recall(id)?.map(|(request, _)| request))
    }

    fn recall(&mut self, id: RequestId) -> io::Result<Option<(Arc<Request>, usize)>> {
        if let Some(known) = self.recent.get(&id) {
            return Ok(Some(known.clone()));
        }
        let (mut request, mut bytes) = (None, 0);
        for record in self.streams.records(id.0.into_bytes())? {
            let (leaf, _) = parts(&record)?;
            (request, bytes) = (Request::fold(request, &spilt(leaf)?), bytes + leaf.len());
        }
        let Some(request) = request.map(Arc::new) else { return Ok(None) };
        self.recent.insert(id, (request.clone(), bytes));
        Ok(Some((request, bytes)))
    }

    /// A request with its events and their free text. These are read from the disk each time.
    pub fn history(&self, id: RequestId) -> io::Result<Option<RequestHistory>> {
        let (mut request, mut events) = (None, Vec::new());
        for record in self.streams.records(id.0.into_bytes())? {
            let (leaf, text) = parts(&record)?;
            let event = spilt(leaf)?;
            request = Request::fold(request, &event);
            // The log has already named content that does not open.
            let content = Content::open(event.content, text).ok().flatten();
            events.push((event, content));
        }
        Ok(request.map(|request| RequestHistory { request: request.into(), events }))
    }
}

/// The leaf and the content of a spilt event.
fn parts(record: &[u8]) -> io::Result<(&str, Option<&str>)> {
    let record = str::from_utf8(record).map_err(io::Error::other)?;
    let (leaf, text) = record.split_once('\n').ok_or(io::ErrorKind::InvalidData)?;
    Ok((leaf, Some(text).filter(|text| !text.is_empty())))
}

fn spilt(leaf: &str) -> io::Result<Event> {
    Event::from_leaf(leaf).map_err(io::Error::other)
}
