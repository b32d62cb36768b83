//! Follows a request beyond its own stream: to its list, its releases and the bank's entries. Only admins and
//! auditors are told these, which speak of other people's payments too.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::bank::{banks_words, booking_in_words};
use super::{Episode, events};
use crate::api::EntryText;
use crate::audit::text::tally;
use crate::domain::{
    Change, EntryId, Event, Position, Proposal, Record, Release, ReleaseId, Request, Stream,
};
use crate::evidence::Content;

/// A proposal can name many more. Its payload has the figures of all.
pub const MAX_ENTRIES: usize = 100;

#[derive(Default)]
pub struct Trail {
    /// The run that it was imported into, and the event that made it. The next list on record is its own.
    list: Option<(String, Position)>,
    releases: BTreeSet<ReleaseId>,
    entries: BTreeSet<EntryId>,
    pub(super) episodes: Vec<Episode>,
}

impl Trail {
    /// `moves` are the events of the request's stream.
    pub(super) fn of(request: &Request, moves: &[Event]) -> Self {
        let matched = moves.iter().filter_map(|event| match event.change {
            Change::Booked { entry, .. } | Change::ReturnBooked { entry, .. } => Some(entry),
            _ => None,
        });
        let proposed = match &request.terms.proposal {
            Some(Proposal::EraseEntry { entry }) => vec![*entry],
            Some(Proposal::Match(matching)) => vec![matching.booking.id()],
            Some(Proposal::Clear(clearance)) => [&clearance.struck[..], &clearance.cleared].concat(),
            _ => Vec::new(),
        };
        let run = request.terms.run.clone().filter(|_| !request.rows.is_empty());
        Self {
            list: run.map(|run| (run, request.position)),
            releases: request.attempts.iter().filter_map(|attempt| attempt.release).collect(),
            entries: matched.chain(proposed).take(MAX_ENTRIES).collect(),
            episodes: Vec::new(),
        }
    }

    /// Also follows an entry whose finding names the request.
    pub fn lead_to(&mut self, entry: EntryId) {
        if self.entries.len() < MAX_ENTRIES {
            self.entries.insert(entry);
        }
    }

    pub fn run(&self) -> Option<&str> {
        self.list.as_ref().map(|(run, _)| run.as_str())
    }

    pub fn releases(&self) -> impl Iterator<Item = ReleaseId> {
        self.releases.iter().copied()
    }

    pub fn entries(&self) -> impl Iterator<Item = EntryId> {
        self.entries.iter().copied()
    }

    pub(super) fn leads_nowhere(&self) -> bool {
        self.list.is_none() && self.releases.is_empty() && self.entries.is_empty()
    }

    /// Takes any events, in the order of the log, and keeps those that are on the trail.
    pub fn take(&mut self, event: &Event, text: Option<&Content>) {
        let who = events::actor(event);
        let sentence = match (&event.change, event.stream) {
            (Change::Recorded(Record::Run { run, sha256 }), _) => {
                self.list.take_if(|(own, made)| own == run && *made < event.position).map(|_| {
                    let name = file_name(text).map(|name| format!(" {name:?}")).unwrap_or_default();
                    format!("{who} imported it from the list{name}, whose SHA-256 is {sha256}, as the run {run:?}.")
                })
            }
            (Change::Released(release), _) if self.releases.contains(&release.id) => {
                Some(format!("{who} made {}.", release_in_words(release)))
            }
            (Change::Downloaded { release }, _) if self.releases.contains(release) => {
                Some(format!("{who} downloaded the file of release {release} again."))
            }
            (_, Stream::Bank(entry, _)) if self.entries.contains(&entry) => entry_sentence(entry, event, text),
            _ => None,
        };
        self.episodes.extend(sentence.map(|sentence| Episode::of(event, sentence)));
    }
}

fn file_name(text: Option<&Content>) -> Option<String> {
    #[derive(Deserialize)]
    struct Details {
        file: String,
    }
    Some(text?.payload.as_ref()?.decode::<Details>().ok()?.file)
}

fn release_in_words(release: &Release) -> String {
    let account =
        release.from.as_ref().map(|(name, _)| format!(" for the account {name}")).unwrap_or_default();
    let payments = tally(release.payments.len(), "payment", &release.totals);
    let Release { id, sha256, .. } = release;
    format!("release {id}{account}: a {} file of {payments}, whose SHA-256 is {sha256}", release.format())
}

/// A match and its undoing are told by the request's own events.
fn entry_sentence(entry: EntryId, event: &Event, text: Option<&Content>) -> Option<String> {
    let who = events::actor(event);
    let reason = text.and_then(|text| text.reason.as_ref()).map(|it| format!(": {it:?}")).unwrap_or_default();
    Some(match &event.change {
        Change::EntryBooked { booking, .. } => {
            let words = text.and_then(|text| text.payload.as_ref()?.decode::<EntryText>().ok());
            let words = match words.as_ref().map(banks_words) {
                _ if text.is_some_and(|text| text.erased.is_some()) => {
                    " The bank's words have been erased.".into()
                }
                Some(words) if !words.is_empty() => format!(" The bank says: {words}."),
                _ => String::new(),
            };
            format!("{who} loaded a statement with entry {entry}: a {}.{words}", booking_in_words(booking))
        }
        Change::FindingRaised { kind, .. } => format!("Entry {entry} became the finding {kind}{reason}."),
        Change::EntryExcluded {} => format!("{who} excluded entry {entry}, as needing no request{reason}."),
        Change::EntryDisputed { .. } => {
            format!("{who} loaded another statement of that day, which disputes entry {entry}{reason}.")
        }
        Change::EntryReversed { by } => format!("The bank undid entry {entry}, by entry {by}."),
        Change::EntryMatchedByHand { request, .. } => {
            format!("Entry {entry} was matched by hand, as proposal {request} asked.")
        }
        Change::FindingCleared { request } => {
            format!("Entry {entry} was cleared, as proposal {request} asked.")
        }
        Change::EntryStruck { request } => format!("Entry {entry} was struck, as proposal {request} asked."),
        _ => return None,
    })
}
