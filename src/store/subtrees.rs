//! The roots of the log's complete subtrees, from which a proof is made without reading the log.
//!
//! The event that completes a tall subtree keeps its root. A lower one is hashed again from its leaves.

use std::collections::{BTreeSet, HashMap};

use tokio_postgres::Row;

use super::parameter::bigint;
use super::sql::count;
use super::{Scoped, Sql, StoreError};
use crate::evidence::Tree;
use crate::evidence::proof::{Hash, Subtree};

/// 32 leaves, which comes to two stored bytes for each event.
const LOWEST_KEPT: u32 = 5;

/// Adds a leaf to the tree, and returns what its event keeps.
pub(super) fn push(tree: &mut Tree, leaf: &str) -> Option<Vec<u8>> {
    let mut kept = None::<Vec<u8>>;
    tree.push_noting(leaf.as_bytes(), |height, root| {
        if height >= LOWEST_KEPT {
            kept.get_or_insert_default().extend(root);
        }
    });
    kept
}

/// The events that some subtrees' roots come from, by position.
pub struct Roots(HashMap<u64, Row>);

impl Roots {
    pub async fn read(sql: Scoped<'_, impl Sql>, subtrees: &[Subtree]) -> Result<Self, StoreError> {
        let sources = |subtree: &Subtree| {
            subtree.leaves().rev().take(if subtree.height < LOWEST_KEPT { usize::MAX } else { 1 })
        };
        let positions = Vec::from_iter(BTreeSet::from_iter(subtrees.iter().flat_map(sources).map(bigint)));
        if positions.is_empty() {
            return Ok(Self(HashMap::new()));
        }
        // The lateral join makes each a look-up by key, even on a table with no statistics.
        let statement = "
            SELECT found.* FROM unnest($2) AS wanted (position), LATERAL (
                SELECT position, leaf, subtrees FROM countersign.events
                WHERE ledger = $1 AND position = wanted.position OFFSET 0
            ) AS found";
        let rows = sql.rows(statement, &[&positions]).await?;
        rows.into_iter().map(|row| Ok((count(&row, "position")?, row))).collect::<Result<_, _>>().map(Self)
    }

    pub fn of(&self, subtree: Subtree) -> Option<Hash> {
        if let Some(nth) = subtree.height.checked_sub(LOWEST_KEPT) {
            let kept: &[u8] = self.0.get(&subtree.leaves().next_back()?)?.try_get("subtrees").ok()?;
            return kept.as_chunks().0.get(nth as usize).copied();
        }
        let mut tree = Tree::default();
        for position in subtree.leaves() {
            tree.push(self.0.get(&position)?.try_get::<_, &str>("leaf").ok()?.as_bytes());
        }
        Some(tree.root().0)
    }
}
