//! How many findings are open in each ledger, for the inbox.
//!
//! Counting them reads all that is open at the bank. So a count is kept until an event could have changed it,
//! one ledger is counted once at a time, and no page waits long for that.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Mutex as AsyncMutex;

use super::Visitor;
use crate::client::ClientError;
use crate::payments::findings::Findings;
use crate::{Position, Session, Timestamp};

/// A count that takes longer goes on in the background, for a later page.
const MAX_WAIT: Duration = Duration::from_secs(2);
/// After such a count, the next one waits for this many times as long as it took.
const REST_FACTOR: u32 = 10;

/// A ledger, and its latest restore, which may have put other events at the same positions.
type Key = (String, Option<Position>);

#[derive(Default)]
pub struct FindingCounts(Mutex<HashMap<Key, Arc<AsyncMutex<Option<Kept>>>>>);

pub struct Count {
    pub open: usize,
    /// When they were counted, if that may be out of date.
    pub as_of: Option<Timestamp>,
}

struct Kept {
    open: usize,
    at: Timestamp,
    /// The count holds for a log of this size.
    size: u64,
    rests_until: Instant,
}

impl FindingCounts {
    /// `None` if there is no count yet. The visitor is an admin or an auditor, who all see the same findings.
    pub async fn of(&self, visitor: &Visitor) -> Option<Count> {
        let key = (visitor.authority.origin.clone(), visitor.authority.restored);
        let (kept, session) = (self.0.lock().entry(key).or_default().clone(), visitor.session.clone());
        let counting = async {
            let mut kept = kept.lock_owned().await;
            tokio::spawn(async move {
                let count = refresh(&mut kept, &session).await;
                count.inspect_err(|error| tracing::warn!(%error, "the findings could not be counted")).ok()
            })
            .await
        };
        tokio::time::timeout(MAX_WAIT, counting).await.ok()?.ok()?
    }
}

async fn refresh(kept: &mut Option<Kept>, session: &Session) -> Result<Count, ClientError> {
    let size = session.log_size().await?;
    if let Some(kept) = kept.as_mut() {
        if !session.may_change_findings(kept.size..size).await? {
            kept.size = size;
            return Ok(Count { open: kept.open, as_of: None });
        }
        if Instant::now() < kept.rests_until {
            return Ok(Count { open: kept.open, as_of: Some(kept.at) });
        }
    }
    let (started, at) = (Instant::now(), session.ledger().now());
    let has_books = !session.open_books(None).await?.items.is_empty();
    let open = if has_books { Findings::read(session).await?.all().len() } else { 0 };
    let took = started.elapsed();
    let rest = if took > MAX_WAIT { took * REST_FACTOR } else { Duration::ZERO };
    *kept = Some(Kept { open, at, size, rests_until: Instant::now() + rest });
    Ok(Count { open, as_of: None })
}
