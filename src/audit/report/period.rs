//! Whole days in a time zone, as the instants that bound them.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, TimeZone, Utc};
use chrono_tz::Tz;

use crate::domain::{Refusal, Timestamp};

/// From `start`, which is included, to `end`, which is not. A bound that is missing is open.
#[derive(Debug, Clone, Copy)]
pub struct Period {
    pub zone: Tz,
    pub start: Option<Timestamp>,
    pub end: Option<Timestamp>,
}

impl Period {
    /// Both days are included.
    pub fn new(from: Option<NaiveDate>, to: Option<NaiveDate>, zone: Option<&str>) -> Result<Self, Refusal> {
        let zone = zone.map_or(Ok(Tz::UTC), str::parse).map_err(|_| {
            Refusal::invalid("tz", "is not an IANA time zone; write it as in Europe/London, or UTC")
        })?;
        if from.zip(to).is_some_and(|(from, to)| from > to) {
            return Err(Refusal::invalid("to", "is before `from`"));
        }
        let start = from.map(|day| start_of(day, zone));
        let end = to.map(|day| day.succ_opt().map_or(Timestamp::MAX, |next| start_of(next, zone)));
        Ok(Self { zone, start, end })
    }

    pub fn has_begun(&self, at: Timestamp) -> bool {
        self.start.is_none_or(|start| start <= at)
    }

    pub fn has_ended(&self, at: Timestamp) -> bool {
        self.end.is_some_and(|end| end <= at)
    }

    pub fn holds(&self, at: Timestamp) -> bool {
        self.has_begun(at) && !self.has_ended(at)
    }
}

/// Where clocks go forward at midnight, the day starts with its first minute that exists. A zone that crosses
/// the date line may have none, and then the next day's is taken.
fn start_of(day: NaiveDate, zone: Tz) -> Timestamp {
    let midnight = day.and_time(NaiveTime::MIN);
    (0..=24 * 60)
        .filter_map(|minutes| midnight.checked_add_signed(TimeDelta::minutes(minutes)))
        .find_map(|local| zone.from_local_datetime(&local).earliest())
        .map_or_else(|| midnight.and_utc(), |start| start.to_utc())
        .into()
}

pub fn local(at: Timestamp, zone: Tz) -> DateTime<Tz> {
    DateTime::<Utc>::from(at).with_timezone(&zone)
}

/// `2027-01-04 12:00:00 +00:00`, for a time inside a text.
pub fn with_offset(at: Timestamp, zone: Tz) -> String {
    local(at, zone).format("%Y-%m-%d %H:%M:%S %:z").to_string()
}
