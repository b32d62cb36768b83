//! Answers the rules' queries about other requests, as the projection does for the writer.
//!
//! Changes to entries go to the disk, and a key with few of them is read back from there for each query.
//! Only a busy key that is asked about moves into memory. Keys that share their first half go together, since a
//! query may range over them.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io;

use chrono::DateTime;
use rust_decimal::Decimal;
use uuid::Uuid;

use super::Spill;
use crate::domain::{
    Answer, IndexChanges, IndexEntry, IndexQuery, Match, Position, Pseudonym, Request, RequestId, Timestamp,
};

/// A key is busy once it has had this many changes.
const BUSY: usize = 4;

pub struct SpilledIndex {
    changes: Spill,
    busy: HashMap<[u8; 16], Family>,
    /// A run is only ever compared with another, so a hash will do for its name.
    runs: RandomState,
}

impl SpilledIndex {
    pub fn within(room: usize) -> Self {
        Self { changes: Spill::within(room), busy: HashMap::new(), runs: RandomState::new() }
    }

    /// Follows a request through one event.
    pub fn follow(&mut self, before: Option<&Request>, after: &Request) -> io::Result<()> {
        let IndexChanges { removed, added } = after.index_changes_since(before);
        removed.iter().try_for_each(|entry| self.change(entry, false))?;
        added.iter().try_for_each(|entry| self.add(entry))
    }

    pub fn add(&mut self, entry: &IndexEntry) -> io::Result<()> {
        self.change(entry, true)
    }

    fn change(&mut self, entry: &IndexEntry, stands: bool) -> io::Result<()> {
        let change = match entry.amount {
            Some(amount) => Change::Amount(micros(entry.at), if stands { amount } else { -amount }),
            None => Change::Holder(Holder {
                matched: entry.matched(),
                run: self.runs.hash_one(entry.run.as_deref()),
                stands,
            }),
        };
        let (family, member) = halves(entry.key);
        let Some(family) = self.busy.get_mut(&family) else {
            return self.changes.add(family, &[&member, &change.to_bytes()]);
        };
        family.apply(member, change);
        Ok(())
    }

    /// The answer over all requests but `except`. A total includes it.
    pub fn answer(&mut self, query: &IndexQuery, except: Option<RequestId>) -> io::Result<Answer> {
        let ((key, first), (_, last)) = (halves(*query.keys().start()), halves(*query.keys().end()));
        let answer = |family: &Family| {
            let mut members = family.between(first, last);
            if let IndexQuery::Total { after, .. } = query {
                let total = members.next().map(|under| under.sums.after(micros(*after)));
                return Answer { total: total.unwrap_or_default(), latest: None };
            }
            let outside = query.outside().map(|run| self.runs.hash_one(Some(run)));
            Answer { total: Decimal::ZERO, latest: members.find_map(|under| under.latest(outside, except)) }
        };
        if let Some(family) = self.busy.get(&key) {
            return Ok(answer(family));
        }
        let (records, mut family) = (self.changes.records(key)?, Family::default());
        for record in &records {
            let (member, change) = record.split_first_chunk().ok_or(io::ErrorKind::InvalidData)?;
            family.apply(*member, Change::from_bytes(change).ok_or(io::ErrorKind::InvalidData)?);
        }
        let answer = answer(&family);
        if records.len() >= BUSY {
            self.busy.insert(key, family);
        }
        Ok(answer)
    }
}

/// The second half of a key.
type Member = [u8; 8];

/// The key with zeros for its second half, and that half.
fn halves(Pseudonym(mut key): Pseudonym) -> ([u8; 16], Member) {
    let member = std::array::from_fn(|index| std::mem::take(&mut key[8 + index]));
    (key, member)
}

/// The keys that share a first half, in order. Nearly always there is one.
#[derive(Default)]
struct Family(Vec<(Member, Under)>);

impl Family {
    fn apply(&mut self, member: Member, change: Change) {
        let index = self.0.partition_point(|(known, _)| *known < member);
        if self.0.get(index).is_none_or(|(known, _)| *known != member) {
            self.0.reserve_exact(self.0.is_empty().into());
            self.0.insert(index, (member, Under::default()));
        }
        self.0[index].1.apply(change);
    }

    fn between(&self, first: Member, last: Member) -> impl Iterator<Item = &Under> {
        let from_first = &self.0[self.0.partition_point(|(known, _)| *known < first)..];
        from_first.iter().take_while(move |(known, _)| *known <= last).map(|(_, under)| under)
    }
}

fn micros(time: Timestamp) -> i64 {
    DateTime::from(time).timestamp_micros()
}

enum Change {
    /// At a time in microseconds, an amount joins a total or leaves it.
    Amount(i64, Decimal),
    Holder(Holder),
}

/// A request that has a feature, or no longer has it.
struct Holder {
    matched: Match,
    run: u64,
    stands: bool,
}

impl Change {
    fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Amount(at, amount) => [&at.to_le_bytes()[..], &amount.serialize()].concat(),
            Self::Holder(Holder { matched: Match { position, at, request }, run, stands }) => [
                &position.0.to_le_bytes()[..],
                request.0.as_bytes(),
                &run.to_le_bytes(),
                &micros(*at).to_le_bytes(),
                &[u8::from(*stands)],
            ]
            .concat(),
        }
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (number, rest) = bytes.split_first_chunk()?;
        let (wide, rest) = rest.split_first_chunk()?;
        let Some((run, rest)) = rest.split_first_chunk() else {
            return Some(Self::Amount(i64::from_le_bytes(*number), Decimal::deserialize(*wide)));
        };
        let (position, request) = (Position(u64::from_le_bytes(*number)), RequestId(Uuid::from_bytes(*wide)));
        let (at, stands) = rest.split_first_chunk()?;
        let at = DateTime::from_timestamp_micros(i64::from_le_bytes(*at))?.into();
        let matched = Match { position, at, request };
        Some(Self::Holder(Holder { matched, run: u64::from_le_bytes(*run), stands: stands == [1] }))
    }
}

/// The entries under one key.
#[derive(Default)]
struct Under {
    /// By position. One that no longer stands keeps its place, since closing the gap would move all the rest.
    holders: Vec<Holder>,
    sums: Sums,
}

impl Under {
    fn apply(&mut self, change: Change) {
        match change {
            Change::Amount(at, amount) => self.sums.add(at, amount),
            Change::Holder(holder) => {
                match self.holders.binary_search_by_key(&holder.matched, |known| known.matched) {
                    Ok(index) => self.holders[index] = holder,
                    Err(index) => self.holders.insert(index, holder),
                }
                while self.holders.pop_if(|last| !last.stands).is_some() {}
            }
        }
    }

    fn latest(&self, outside: Option<u64>, except: Option<RequestId>) -> Option<Match> {
        let counts = |holder: &&Holder| {
            holder.stands && Some(holder.run) != outside && Some(holder.matched.request) != except
        };
        self.holders.iter().rfind(counts).map(|holder| holder.matched)
    }
}

/// Amounts by time, as a Fenwick tree: counted from 1, node `n` holds the sum of as many amounts up to its
/// own as the lowest bit of `n` says. A total and a change each take logarithmic time.
#[derive(Default)]
struct Sums(Vec<(i64, Decimal)>);

impl Sums {
    /// A time is later than all so far, or one of them: a ledger's time never goes back.
    fn add(&mut self, at: i64, amount: Decimal) {
        let mut node = self.0.partition_point(|(time, _)| *time < at) + 1;
        if node > self.0.len() {
            self.0.push((at, self.first(node - 1).saturating_sub(self.first(node & (node - 1)))));
        }
        while let Some((_, sum)) = self.0.get_mut(node - 1) {
            *sum = sum.saturating_add(amount);
            node += 1 << node.trailing_zeros();
        }
    }

    /// The sum of the first `count` amounts.
    fn first(&self, mut count: usize) -> Decimal {
        let mut sum = Decimal::ZERO;
        while count > 0 {
            sum = sum.saturating_add(self.0[count - 1].1);
            count &= count - 1;
        }
        sum
    }

    fn after(&self, at: i64) -> Decimal {
        self.first(self.0.len()).saturating_sub(self.first(self.0.partition_point(|(time, _)| *time <= at)))
    }
}
