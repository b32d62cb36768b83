//! Part of a log that is still tied to its checkpoint: some of its events, and the roots of the subtrees between them.
//!
//! That proves each event to be in the log, at its position. That no other event matters is the word of whoever chose them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::audit::Exported;
use crate::domain::Digest;
use crate::evidence::proof::Subtree;

/// The most events, and the most ranges of them, that are asked for at a time.
pub const PAGE_EVENTS: u64 = 2000;
pub const PAGE_RANGES: usize = 100;

/// Which events: ranges of positions, in order. The last must reach the end of the log.
#[derive(Debug, Clone, PartialEq)]
pub struct Extract(pub Vec<Range<u64>>);

/// The first events of some ranges.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ExtractPage {
    pub items: Vec<Exported>,
    /// The roots of the fewest complete subtrees that fill the gap before each range, from left to right.
    pub roots: Vec<Digest>,
}

pub(super) enum Piece {
    Event(Exported),
    Gap(Subtree, Digest),
}

impl Extract {
    pub fn whole(size: u64) -> Self {
        Self(Vec::from_iter(Some(0..size)))
    }

    /// The positions are in order.
    pub fn of(positions: impl IntoIterator<Item = u64>) -> Self {
        let mut ranges = Vec::<Range<u64>>::new();
        for position in positions {
            match ranges.last_mut() {
                Some(last) if last.end == position => last.end += 1,
                _ => ranges.push(position..position + 1),
            }
        }
        Self(ranges)
    }

    pub fn events(&self) -> u64 {
        self.0.iter().map(|range| range.end.saturating_sub(range.start)).fold(0, u64::saturating_add)
    }

    /// A page of its ranges, from a position on.
    pub fn page(&self, from: u64) -> Vec<Range<u64>> {
        let (rest, mut room) = (&self.0[self.0.partition_point(|range| range.end <= from)..], PAGE_EVENTS);
        let cut = |range: &Range<u64>| {
            let start = range.start.max(from);
            let length = range.end.saturating_sub(start).min(room);
            room -= length;
            (length > 0).then(|| start..start + length)
        };
        rest.iter().take(PAGE_RANGES).map_while(cut).collect()
    }

    /// The subtrees whose roots go with a page.
    pub fn gaps(from: u64, ranges: &[Range<u64>]) -> Vec<Subtree> {
        let ends = [from].into_iter().chain(ranges.iter().map(|range| range.end));
        ends.zip(ranges).flat_map(|(end, next)| Subtree::covering(end..next.start)).collect()
    }
}

impl ExtractPage {
    /// Its roots and events in the order of the log. `next` moves past them.
    pub(super) fn into_pieces(self, ranges: Vec<Range<u64>>, next: &mut u64) -> Vec<Piece> {
        let (mut roots, mut pieces) = (self.roots.into_iter(), Vec::new());
        for (position, event) in ranges.into_iter().flatten().zip(self.items) {
            let gap = Subtree::covering(*next..position).zip(&mut roots);
            pieces.extend(gap.map(|(subtree, root)| Piece::Gap(subtree, root)));
            pieces.push(Piece::Event(event));
            *next = position + 1;
        }
        pieces
    }
}
