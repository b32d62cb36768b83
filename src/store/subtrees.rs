//! The roots of the log's complete subtrees, from which a proof is made without reading the log.
//!
//! The event that completes a tall subtree keeps its root. A lower one is hashed again from its leaves.

use std::collections::{BTreeSet, HashMap};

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

/// What some subtrees' roots come from, by position.
#[derive(Default)]
pub struct Roots {
    /// Of the events that complete the tall ones.
    kept: HashMap<u64, Vec<u8>>,
    /// Of the events under the low ones.
    leaf_hashes: HashMap<u64, Hash>,
}

impl Roots {
    pub async fn read(sql: Scoped<'_, impl Sql>, subtrees: &[Subtree]) -> Result<Self, StoreError> {
        let source = |subtree: &Subtree| {
            let (leaves, is_low) = (subtree.leaves(), subtree.height < LOWEST_KEPT);
            (bigint(if is_low { leaves.start } else { leaves.end - 1 }), bigint(leaves.end), is_low)
        };
        let (starts, ends, are_low): (Vec<_>, Vec<_>, Vec<_>) =
            BTreeSet::from_iter(subtrees.iter().map(source)).into_iter().collect();
        let mut roots = Self::default();
        if starts.is_empty() {
            return Ok(roots);
        }
        // The lateral join makes each a look-up by key, even on a table with no statistics. A leaf is hashed there, as
        // RFC 6962 has it, so that none has to travel.
        let statement = "
            SELECT is_low, found.* FROM unnest($2, $3, $4) AS wanted (first, beyond, is_low), LATERAL (
                SELECT position,
                       CASE WHEN is_low THEN sha256(decode('00', 'hex') || convert_to(leaf, 'UTF8')) ELSE subtrees END AS hashes
                FROM countersign.events WHERE ledger = $1 AND position >= first AND position < beyond
                ORDER BY position OFFSET 0
            ) AS found";
        for row in sql.rows(statement, &[&starts, &ends, &are_low]).await? {
            let position = count(&row, "position")?;
            let hashes = row.try_get::<_, Option<&[u8]>>("hashes")?.unwrap_or_default();
            match row.try_get("is_low")? {
                true => roots.leaf_hashes.extend(hashes.first_chunk().map(|hash| (position, *hash))),
                false => _ = roots.kept.insert(position, hashes.into()),
            }
        }
        Ok(roots)
    }

    pub fn of(&self, subtree: Subtree) -> Option<Hash> {
        if let Some(nth) = subtree.height.checked_sub(LOWEST_KEPT) {
            return self.kept.get(&subtree.leaves().next_back()?)?.as_chunks().0.get(nth as usize).copied();
        }
        let mut tree = Tree::default();
        for position in subtree.leaves() {
            tree.push_subtree(0, *self.leaf_hashes.get(&position)?, |_, _| {});
        }
        Some(tree.root().0)
    }
}
