//! The index's answers that a writer remembers. Most payments go to a payee that it has asked about before.

use crate::cache::Cache;
use crate::domain::keys::neighbourhood;
use crate::domain::{IndexChanges, IndexEntry, IndexQuery, Match};

const BYTES: usize = 8 << 20;
/// Each new entry is tried against the answers of its neighbourhood, so those must stay few.
const MAX_NEAR: usize = 32;

/// A query for a latest entry, and its answer over all requests.
pub type Answered = (IndexQuery, Option<Match>);

/// By the neighbourhood of their keys.
type Shelf = Cache<[u8; 4], Vec<Answered>>;

pub struct Answers {
    /// To the queries that pass over a run. The store finds these by skipping the run's entries one by one, so an
    /// import that asked for them again in each batch would take quadratic time.
    outside_a_run: Shelf,
    others: Shelf,
}

impl Default for Answers {
    fn default() -> Self {
        let weigh = |answered: &Vec<Answered>| {
            answered
                .iter()
                .map(|(query, _)| 2 * size_of::<Answered>() + query.outside().map_or(0, str::len))
                .sum()
        };
        Self { outside_a_run: Cache::within(2 * BYTES, weigh), others: Cache::within(BYTES, weigh) }
    }
}

impl Answers {
    pub fn get(&self, query: &IndexQuery) -> Option<Option<Match>> {
        let shelf = if query.outside().is_some() { &self.outside_a_run } else { &self.others };
        let near = shelf.get(&neighbourhood(*query.keys().start()))?;
        near.iter().find(|(known, _)| known == query).map(|(_, latest)| *latest)
    }

    /// One answer is kept for a range of keys, whichever run its query passes over.
    pub fn remember(&mut self, (query, latest): Answered) {
        let shelf = if query.outside().is_some() { &mut self.outside_a_run } else { &mut self.others };
        let place = neighbourhood(*query.keys().start());
        let mut near = shelf.remove(&place).unwrap_or_default();
        near.retain(|(known, _)| known.keys() != query.keys());
        near.drain(..near.len().saturating_sub(MAX_NEAR - 1));
        near.push((query, latest));
        shelf.insert(place, near);
    }

    /// Keeps the answers true as entries go and come.
    pub fn follow(&mut self, IndexChanges { removed, added }: &IndexChanges) {
        for entry in removed {
            self.change_near(entry, |near| near.retain(|(_, latest)| *latest != Some(entry.matched())));
        }
        for entry in added {
            self.change_near(entry, |near| {
                for (_, latest) in
                    near.iter_mut().filter(|(it, _)| it.admits(entry.key, entry.run.as_deref()))
                {
                    *latest = Some(entry.matched()).max(*latest);
                }
            });
        }
    }

    fn change_near(&mut self, entry: &IndexEntry, change: impl Fn(&mut Vec<Answered>)) {
        for shelf in [&mut self.outside_a_run, &mut self.others] {
            shelf.change(&neighbourhood(entry.key), &change);
        }
    }

    /// For a vote, a hold or a claim. It leaves the entries of the request's terms as they are, and the queries that pass
    /// over a run read no others.
    pub fn forget_standings(&mut self) {
        self.others.clear();
    }
}
