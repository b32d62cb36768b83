//! When a request may be tried again. It is read from the request alone, so every executor agrees on it,
//! before and after a restart.

use std::time::Duration;

use chrono::{DateTime, Utc};

use crate::api::Request;
use crate::domain::State;

/// The code of an attempt that could not connect.
pub const UNREACHABLE: &str = "upstream_unreachable";
/// The code of an attempt that the upstream turned away for now.
pub const BUSY: &str = "upstream_busy";

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const MAX_PAUSE: Duration = Duration::from_secs(600);
const MAX_RETRY_AFTER_SECONDS: u32 = 86_400;

/// Only an upstream's refusal causes a wait. What a person has found to be undelivered goes at once.
pub fn is_due(request: &Request, now: DateTime<Utc>) -> bool {
    match (request.state, &request.attempt, &request.error) {
        (State::Retryable, Some(attempt), Some(error)) if [UNREACHABLE, BUSY].contains(&&*error.code) => {
            let waited = (now - DateTime::from(request.updated_at)).to_std().unwrap_or_default();
            waited >= pause(attempt.number, error.retry_after)
        }
        _ => true,
    }
}

fn pause(attempt: usize, retry_after: Option<u32>) -> Duration {
    let doubled = FIRST_PAUSE * (1 << attempt.saturating_sub(1).min(16));
    let asked = retry_after.unwrap_or(0).min(MAX_RETRY_AFTER_SECONDS);
    doubled.min(MAX_PAUSE).max(Duration::from_secs(asked.into()))
}

/// The seconds that a `Retry-After` header asks for, in either of its forms.
pub fn retry_after(header: &str, now: DateTime<Utc>) -> Option<u32> {
    let until_date = || {
        let wait = (DateTime::parse_from_rfc2822(header).ok()?.to_utc() - now).to_std().ok()?;
        Some(wait.as_secs() + u64::from(wait.subsec_nanos() > 0))
    };
    header.parse().ok().or_else(until_date).map(|seconds: u64| seconds.try_into().unwrap_or(u32::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_doubles_up_to_ten_minutes() {
        let seconds = [1, 2, 3, 10, 11, usize::MAX].map(|attempt| pause(attempt, None).as_secs());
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
            assert_eq!(pause(3, retry_after(header, now)).as_secs(), seconds, "{header}");
        }
    }
}
