//! Proves that one head extends another: from the heads that the writer went through, and else by a
//! consistency proof, whose cost grows with the logarithm of the distance between them.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::evidence::Tree;
use crate::evidence::proof::Subtree;
use crate::store::subtrees::Roots;
use crate::store::{Scoped, Sql, StoreError, log};

/// Some seconds of a busy writer's commits, in about a megabyte.
const MAX_HEADS: usize = 2048;

/// Heads of which each extends the one before. That stays true whatever becomes of the database.
#[derive(Default)]
pub struct VerifiedHeads(Mutex<VecDeque<Tree>>);

impl VerifiedHeads {
    /// The caller knows that `to` extends `from`.
    pub fn note(&self, from: &Tree, to: &Tree) {
        let mut heads = self.0.lock();
        if heads.back() != Some(from) {
            *heads = [from.clone()].into();
        }
        if to != from {
            heads.push_back(to.clone());
        }
        if heads.len() > MAX_HEADS {
            heads.pop_front();
        }
    }

    /// The first and the last head with a size from `least` to `most`.
    pub fn within(&self, least: u64, most: u64) -> Option<(Tree, Tree)> {
        let heads = self.0.lock();
        let first = heads.partition_point(|head| head.size() < least);
        let end = heads.partition_point(|head| head.size() <= most);
        (first < end).then(|| (heads[first].clone(), heads[end - 1].clone()))
    }

    pub async fn extends(
        &self,
        new: &Tree,
        old: &Tree,
        sql: Scoped<'_, impl Sql>,
    ) -> Result<bool, StoreError> {
        if let Some((first, last)) = self.within(old.size(), new.size())
            && grows_into(old, &first, sql).await?
            && grows_into(&last, new, sql).await?
        {
            return Ok(true);
        }
        // A restored log may have lost the verified heads, and still hold all of `old`.
        grows_into(old, new, sql).await
    }
}

async fn grows_into(old: &Tree, new: &Tree, sql: Scoped<'_, impl Sql>) -> Result<bool, StoreError> {
    // Any log extends the empty one, so a proof would show nothing. A first head is worked out from all the leaves.
    if old.size() == 0 {
        return Ok(hash_leaves(new.size(), sql).await? == *new);
    }
    let roots = Roots::read(sql, &Vec::from_iter(Subtree::covering(old.size()..new.size()))).await?;
    Ok(new.extends(old, |subtree| roots.of(subtree)))
}

async fn hash_leaves(size: u64, sql: Scoped<'_, impl Sql>) -> Result<Tree, StoreError> {
    let mut tree = Tree::default();
    loop {
        let page = log::leaves(sql, tree.size(), size.min(tree.size() + 4000)).await?;
        if page.is_empty() {
            return Ok(tree);
        }
        page.iter().for_each(|entry| tree.push(entry.leaf.as_bytes()));
    }
}
