//! How a statement relates to the others of its book that share a day with it.

use std::collections::HashSet;

use chrono::NaiveDate;

use crate::api::BookedEntry;
use crate::audit::books::Books;
use crate::domain::{Coverage, EntryId};

pub struct Overlap {
    /// That of the statement.
    pub id: EntryId,
    pub is_on_record: bool,
    own: Coverage,
    /// The statements that come before or after it by their balances, and so have other entries of its days.
    consecutive: Vec<Coverage>,
    consecutive_ids: HashSet<EntryId>,
    /// The whole statements that show the same entries as it does on the days that they share.
    rivals: Vec<(EntryId, Coverage)>,
}

impl Overlap {
    pub fn of(own: &Coverage, books: &Books) -> Self {
        let id = own.id();
        let mut rivals = Vec::from_iter(books.statements().map(|it| (it.id, it.coverage.clone())));
        rivals.retain(|(other, it)| {
            *other != id && it.book == own.book && it.from <= own.to && own.from <= it.to
        });
        let (mut consecutive, mut consecutive_ids) = (Vec::new(), HashSet::new());
        for is_backwards in [true, false] {
            let mut ends = vec![own.clone()];
            while let Some(end) = ends.pop() {
                let is_next = |(_, it): &mut (_, Coverage)| {
                    let (first, second) = if is_backwards { (&*it, &end) } else { (&end, &*it) };
                    precedes(first, second) && it.opening != own.opening && it.closing != own.closing
                };
                for (id, next) in rivals.extract_if(.., is_next) {
                    consecutive_ids.insert(id);
                    consecutive.push(next.clone());
                    ends.push(next);
                }
            }
        }
        rivals.retain(|(_, it)| it.is_whole);
        Self {
            id,
            is_on_record: books.statement(id).is_some(),
            own: own.clone(),
            consecutive,
            consecutive_ids,
            rivals,
        }
    }

    /// Whether a booking in the file can be this entry again. One that was struck stays so, and another statement that
    /// has the like brings a new one.
    pub fn may_repeat(&self, entry: &BookedEntry) -> bool {
        let is_its_own = entry.statement == self.id;
        is_its_own
            || (!self.consecutive_ids.contains(&entry.statement) && (self.is_on_record || !entry.is_struck()))
    }

    /// Whether the statement is not yet on record, and claims to have every entry of a day.
    pub fn should_have(&self, day: NaiveDate) -> bool {
        let covers = |it: &Coverage| (it.from..=it.to).contains(&day);
        !self.is_on_record && self.own.is_whole && covers(&self.own) && !self.consecutive.iter().any(covers)
    }

    /// An earlier statement that had all of a day, and so contradicts a new entry on it.
    ///
    /// A file may have been fetched in the middle of its last day. Only its closing balance speaks against a later
    /// entry then, and only if the later file has no balance of its own.
    pub fn closed_by(&self, day: NaiveDate) -> Option<EntryId> {
        let has_closed = |it: &Coverage| {
            let has_its_start = it.from < day || (it.from == day && it.states_its_period);
            let is_final = it.states_its_period && it.closing.is_some() && self.own.closing.is_none();
            has_its_start && (day < it.to || (day == it.to && is_final))
        };
        self.rivals.iter().find(|(_, it)| has_closed(it)).map(|(id, _)| *id).filter(|_| !self.is_on_record)
    }
}

fn precedes(first: &Coverage, second: &Coverage) -> bool {
    first.closing.is_some()
        && first.closing == second.opening
        && first.from <= second.from
        && first.to <= second.to
}
