//! Which times and spans are read, and how they are written.

use std::time::Duration;

use chrono::{DateTime, SecondsFormat, Utc};

use crate::domain::{Span, Timestamp};

#[test]
fn a_time_is_moved_to_utc_and_cut_to_microseconds() {
    let time: Timestamp = "2027-07-01T00:30:00.123456789+01:00".parse().unwrap();
    assert_eq!(time.to_string(), "2027-06-30T23:30:00.123456Z");
    assert_eq!(time.to_string().parse(), Ok(time));
}

#[test]
fn a_time_is_written_as_chrono_writes_it() {
    let [first, last] =
        [Timestamp::MIN, Timestamp::MAX].map(|time| DateTime::<Utc>::from(time).timestamp_micros());
    for micros in (first..last).step_by((last - first) as usize / 9973).chain([last]) {
        let time = DateTime::from_timestamp_micros(micros).unwrap();
        assert_eq!(Timestamp::from(time).to_string(), time.to_rfc3339_opts(SecondsFormat::Micros, true));
    }
}

#[test]
fn a_time_that_could_not_be_read_back_is_refused() {
    for text in ["9999-12-31T23:59:59-01:00", "0000-01-01T00:00:00Z", "2027-01-31", "tomorrow"] {
        assert!(text.parse::<Timestamp>().is_err(), "{text}");
    }
}

#[test]
fn adding_a_span_stops_at_the_last_time_that_can_be_written() {
    let time = "9999-06-01T00:00:00Z".parse::<Timestamp>().unwrap() + "365d".parse().unwrap();
    assert_eq!(time.to_string(), "9999-12-31T23:59:59.999999Z");
}

#[test]
fn a_duration_becomes_a_span_of_whole_seconds() {
    assert_eq!(Span::try_from(Duration::from_millis(120_900)), Ok(Span::minutes(2)));
    assert!(Span::try_from(Duration::from_millis(900)).is_err());
    assert!(Span::try_from(Duration::MAX).is_err());
}

#[test]
fn a_span_is_written_in_its_largest_whole_unit() {
    assert_eq!("120m".parse::<Span>().unwrap().to_string(), "2h");
    for text in ["0s", "-1d", "1.5h", "10", "1w", "99999d", ""] {
        assert!(text.parse::<Span>().is_err(), "{text}");
    }
}
