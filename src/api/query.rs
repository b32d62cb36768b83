//! What a reader asks for, and the pages that come back.

use serde::{Deserialize, Serialize};

use crate::domain::{RequestId, State, Timestamp, Version};

/// Which requests to list. Start from `Filter::default()`, which is the first hundred of all.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// In any of these states.
    pub states: Vec<State>,
    /// With this action.
    pub action: Option<String>,
    /// Made on behalf of this person.
    pub subject: Option<String>,
    /// With this payee, whatever its case and spacing, or with one whose name starts with these words.
    pub payee: Option<String>,
    /// With this reference, whatever its case and spacing.
    pub reference: Option<String>,
    /// In this run.
    pub run: Option<String>,
    /// In this session of an agent.
    pub session: Option<String>,
    /// With one of these ids, of which there may be 100.
    pub ids: Vec<RequestId>,
    /// With an id that starts like this, or with this bank reference.
    pub id_prefix: Option<String>,
    /// As they stood at this time, and by what held then. Who may see them goes by today.
    pub at: Option<Timestamp>,
    /// The latest first, and not the earliest.
    pub newest_first: bool,
    /// How many at most: from 1 to 1,000. A page of very large requests ends sooner.
    pub limit: Option<u64>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

/// Part of a longer list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Page<T, Cursor> {
    /// This part.
    pub items: Vec<T>,
    /// What to pass for the next part, or `None` after the last.
    pub next: Option<Cursor>,
}

/// A point in a request's past.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Past {
    /// After all events up to and including this time.
    Time(Timestamp),
    /// At this version.
    Version(Version),
}
