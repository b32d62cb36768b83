//! Streams that are far behind the log read it a page at a time, in turn, and give way to writers.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// The server counts as busy for this long after a command. No pause is longer.
const BUSY_FOR: Duration = Duration::from_secs(1);
/// On a busy server, a page is followed by a pause this many times as long as it took to read.
const PAUSE_PER_READ: u32 = 4;

#[derive(Default)]
pub struct Turns {
    last_command: parking_lot::Mutex<Option<Instant>>,
    /// Whoever holds this lock has the turn.
    paused_until: tokio::sync::Mutex<Option<Instant>>,
}

impl Turns {
    pub fn note_command(&self) {
        *self.last_command.lock() = Some(Instant::now());
    }

    pub async fn take<T>(&self, read: impl Future<Output = T>) -> T {
        let mut paused_until = self.paused_until.lock().await;
        if let Some(end) = *paused_until {
            sleep_until(end).await;
        }
        let began = Instant::now();
        let page = read.await;
        *paused_until = end_of_pause(began, Instant::now(), *self.last_command.lock());
        page
    }
}

fn end_of_pause(began: Instant, ended: Instant, last_command: Option<Instant>) -> Option<Instant> {
    let is_busy = last_command.is_some_and(|at| ended - at < BUSY_FOR);
    is_busy.then(|| ended + BUSY_FOR.min((ended - began) * PAUSE_PER_READ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readers_pause_only_on_a_busy_server_and_never_for_long() {
        let start = Instant::now();
        let ms = |ms| start + Duration::from_millis(ms);

        assert_eq!(end_of_pause(ms(10), ms(12), None), None);
        assert_eq!(end_of_pause(ms(10), ms(12), Some(ms(0))), Some(ms(20)));
        assert_eq!(end_of_pause(ms(1010), ms(1012), Some(ms(0))), None);
        assert_eq!(end_of_pause(ms(0), ms(30_000), Some(ms(29_999))), Some(ms(31_000)));
    }
}
