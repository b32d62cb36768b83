//! Looks up the tokens that this process has not seen, at a pace that wrong ones cannot raise.
//!
//! All that are waiting share one look-up, so a flood of wrong tokens delays a right one by a pause at most, and
//! turns none away. A token that was seen before does not come here.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::domain::Digest;
use crate::store::{Store, StoreError, ledgers};

/// After a look-up that held a wrong token.
const PAUSE: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct TokenLookups {
    waiting: Mutex<Vec<Lookup>>,
    turn: tokio::sync::Mutex<()>,
}

struct Lookup {
    ledger: String,
    hash: Digest,
    reply: oneshot::Sender<Result<bool, StoreError>>,
}

impl TokenLookups {
    /// Whether there is such a ledger, and it ever issued a token with this hash.
    pub async fn is_issued(
        self: &Arc<Self>,
        store: &Arc<Store>,
        ledger: &str,
        hash: Digest,
    ) -> Result<bool, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.enter(Lookup { ledger: ledger.into(), hash, reply }, store);
        answer.await.map_err(|_| StoreError::Unreachable("the look-up of tokens has stopped".into()))?
    }

    fn enter(self: &Arc<Self>, lookup: Lookup, store: &Arc<Store>) {
        let mut waiting = self.waiting.lock();
        if waiting.is_empty() {
            // In a task of its own, so that hanging up does not make room for another look-up.
            tokio::spawn(self.clone().look_up(store.clone()));
        }
        waiting.push(lookup);
    }

    async fn look_up(self: Arc<Self>, store: Arc<Store>) {
        let _turn = self.turn.lock().await;
        let lookups = std::mem::take(&mut *self.waiting.lock());
        let (names, hashes): (Vec<_>, Vec<_>) =
            lookups.iter().map(|lookup| (lookup.ledger.clone(), lookup.hash.to_string())).unzip();
        let issued = ledgers::issued(&*store, &names, &hashes).await;
        let mut were_all_right = true;
        for (lookup, hash) in lookups.into_iter().zip(&hashes) {
            let answer = issued.as_ref().map(|issued| issued.contains(hash)).map_err(StoreError::clone);
            were_all_right &= matches!(answer, Ok(true));
            let _ = lookup.reply.send(answer);
        }
        if !were_all_right {
            tokio::time::sleep(PAUSE).await;
        }
    }
}
