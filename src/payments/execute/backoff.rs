//! When a request may be tried again. It is read from the request alone, so every executor agrees on it,
//! before and after a restart.

use std::time::Duration;

use chrono::{DateTime, Utc};

use crate::{Request, State};

/// The code of an attempt that could not connect.
pub const UNREACHABLE: &str = "upstream_unreachable";
/// The code of an attempt that the upstream turned away for now.
pub const BUSY: &str = "upstream_busy";

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const MAX_PAUSE: Duration = Duration::from_secs(600);
const MAX_RETRY_AFTER_SECONDS: u64 = 86_400;
/// The error's message is the one place in the ledger where an attempt can leave word for the next.
const RETRY_AFTER_MARK: &str = "; Retry-After: ";

/// Only an upstream's refusal causes a wait. What a person has found to be undelivered goes at once.
pub fn is_due(request: &Request, now: DateTime<Utc>) -> bool {
    match (request.state, &request.attempt, &request.error) {
        (State::Retryable, Some(attempt), Some(error)) if [UNREACHABLE, BUSY].contains(&&*error.code) => {
            let waited = (now - DateTime::from(request.updated_at)).to_std().unwrap_or_default();
            waited >= pause(attempt.number, &error.message)
        }
        _ => true,
    }
}

fn pause(attempt: usize, message: &str) -> Duration {
    let doubled = FIRST_PAUSE * (1 << attempt.saturating_sub(1).min(16));
    let asked = message.rsplit_once(RETRY_AFTER_MARK).and_then(|(_, seconds)| seconds.parse().ok());
    doubled.min(MAX_PAUSE).max(Duration::from_secs(asked.unwrap_or(0).min(MAX_RETRY_AFTER_SECONDS)))
}

/// What to end an error's message with, for a `Retry-After` header in either of its forms.
pub fn retry_after_note(header: &str, now: DateTime<Utc>) -> Option<String> {
    let until_date = || {
        let wait = (DateTime::parse_from_rfc2822(header).ok()?.to_utc() - now).to_std().ok()?;
        Some(wait.as_secs() + u64::from(wait.subsec_nanos() > 0))
    };
    header.parse().ok().or_else(until_date).map(|seconds| format!("{RETRY_AFTER_MARK}{seconds}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_doubles_up_to_ten_minutes() {
        let seconds = [1, 2, 3, 10, 11, usize::MAX].map(|attempt| pause(attempt, "refused").as_secs());
        assert_eq!(seconds, [1, 2, 4, 512, 600, 600]);
    }

    #[test]
    fn retry_after_lengthens_the_pause_up_to_a_day() {
        let now = "2027-01-04T12:00:00.5Z".parse().unwrap();
        for (header, seconds) in [
            ("90", 90),
            ("0", 4),
            ("18446744073709551615", 86_400),
            ("Mon, 04 Jan 2027 13:00:00 GMT", 3600),
            ("Mon, 04 Jan 2027 11:00:00 GMT", 4),
            ("soon", 4),
        ] {
            let message = format!("busy{}", retry_after_note(header, now).unwrap_or_default());
            assert_eq!(pause(3, &message).as_secs(), seconds, "{header}");
        }
    }
}
