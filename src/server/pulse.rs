//! Looks at all ledgers in one statement, and wakes the chores of those that have work. So an idle ledger costs a row
//! of that statement, and no statement of its own.

use std::collections::HashMap;
use std::pin::pin;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::Database;
use crate::ledger::Activity;

const INTERVAL: Duration = Duration::from_millis(250);
/// After this, no chore waits for a look that has not come back.
const LOOK_TIMEOUT: Duration = Duration::from_secs(1);
/// A chore runs this often even if nothing seems to call for it.
const LONGEST_REST: Duration = Duration::from_secs(120);

/// By the ledger's name. While its activity is not known, each of its chores runs on its own timer.
#[derive(Default)]
pub struct Pulse(Mutex<HashMap<String, watch::Sender<Option<Activity>>>>);

impl Pulse {
    /// Never ends.
    pub async fn run(&self, database: &Database) {
        loop {
            let mut look = pin!(database.activity());
            let found = match timeout(LOOK_TIMEOUT, &mut look).await {
                Ok(found) => found,
                Err(_) => {
                    self.tell(HashMap::new());
                    look.await
                }
            };
            // The chores log a database that is down.
            self.tell(found.unwrap_or_default());
            sleep(INTERVAL).await;
        }
    }

    fn tell(&self, mut found: HashMap<String, Activity>) {
        for (name, sender) in self.0.lock().iter() {
            let activity = found.remove(name);
            sender.send_if_modified(|known| std::mem::replace(known, activity) != *known);
        }
    }

    pub fn listen_to(&self, ledger: &str) -> Listener {
        Listener { activity: self.0.lock().entry(ledger.into()).or_default().subscribe(), head: None }
    }
}

/// What one chore hears of one ledger.
pub struct Listener {
    activity: watch::Receiver<Option<Activity>>,
    /// The head of the log, as it was when the last wait ended.
    head: Option<(u64, Vec<u8>)>,
}

impl Listener {
    /// Waits until the log has moved since the last wait, or `has_work`. Cancelling it loses nothing.
    pub async fn wait(&mut self, has_work: impl Fn(&Activity) -> bool) {
        let is_called_for = |activity: &Option<Activity>| {
            activity.as_ref().is_none_or(|it| Some(&it.head) != self.head.as_ref() || has_work(it))
        };
        if let Ok(Ok(activity)) = timeout(LONGEST_REST, self.activity.wait_for(is_called_for)).await {
            self.head = activity.as_ref().map(|activity| activity.head.clone());
        }
    }
}
