//! Reads dates as people write them, and tells whether a column puts the day or the month first.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::header::words;
use super::{UnknownChoice, choose};

/// English, French, German, Spanish, Dutch and Italian. Three letters or more of a name stand for it.
const MONTHS: [&str; 12] = [
    "january janvier januar janner enero januari gennaio",
    "february fevrier februar febrero februari febbraio",
    "march mars marz maerz mrz marzo maart mrt",
    "april avril abril aprile",
    "may mai mayo mei maggio",
    "june juin juni junio giugno",
    "july juillet juli julio luglio",
    "august aout agosto augustus",
    "september septembre septiembre settembre",
    "october octobre oktober octubre ottobre",
    "november novembre noviembre",
    "december decembre dezember diciembre dicembre",
];

/// The day numbers of a spreadsheet that are taken for dates: 1954 to 2118.
const SERIAL_DAYS: Range<u64> = 20_000..80_000;

/// Which comes first in a date such as `03/04/2024`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DateOrder {
    /// 3 April: `dmy`.
    #[serde(rename = "dmy")]
    DayFirst,
    /// 4 March: `mdy`.
    #[serde(rename = "mdy")]
    MonthFirst,
}

impl FromStr for DateOrder {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &[("dmy", Self::DayFirst), ("mdy", Self::MonthFirst)])
    }
}

impl fmt::Display for DateOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DayFirst => "day first",
            Self::MonthFirst => "month first",
        })
    }
}

/// A date as it is written: the day that it means in each order that can read it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Date {
    day_first: Option<NaiveDate>,
    month_first: Option<NaiveDate>,
    /// Written `03.04.2024`, which is the custom only where the day comes first.
    dotted: bool,
}

impl Date {
    /// Reads the day as written: a time and its zone are ignored.
    pub fn parse(text: &str) -> Option<Self> {
        let text = without_time(text.trim());
        let numbers: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).collect();
        let unlettered = !text.contains(char::is_alphabetic);
        let only = match *numbers.as_slice() {
            [year, month, day] if year.len() == 4 => day_of(year, month, day),
            [first, second, year] if unlettered => {
                let (day_first, month_first) = (day_of(year, second, first), day_of(year, first, second));
                let date = Self { day_first, month_first, dotted: text.contains('.') };
                return day_first.or(month_first).map(|_| date);
            }
            [serial] | [serial, _] if unlettered && serial.len() == 5 => from_serial(serial),
            [all] if unlettered && all.len() == 8 => day_of(&all[..4], &all[4..6], &all[6..]),
            [year, day] if year.len() == 4 => day_of(year, &named_month(text)?.to_string(), day),
            [day, year] => day_of(year, &named_month(text)?.to_string(), day),
            _ => None,
        }?;
        Some(Self { day_first: Some(only), month_first: Some(only), dotted: false })
    }

    /// The day that it means. A column with no order holds only dates that need none.
    pub fn value(self, order: Option<DateOrder>) -> Option<NaiveDate> {
        if order == Some(DateOrder::MonthFirst) { self.month_first } else { self.day_first }
    }
}

/// Why a column's order cannot be told.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum UnclearOrder {
    #[error(
        "line {line}: date {value:?} could have the day or the month first; pass --dates dmy or --dates mdy"
    )]
    Ambiguous { line: u32, value: String },
    #[error(
        "line {line}: date {value:?} has the month first, but {other:?} on line {other_line} has the day first; \
         mend one, or pass --dates dmy or --dates mdy"
    )]
    Mixed { line: u32, value: String, other_line: u32, other: String },
    #[error("line {line}: date {value:?} does not have the {given}, and nor does any other; mend --dates")]
    Contradicted { line: u32, value: String, given: DateOrder },
}

/// The order that is given, or else the one that a column's dates prove. `None` where it makes no difference.
pub(crate) fn order<'a>(
    given: Option<DateOrder>,
    cells: impl Iterator<Item = (u32, &'a str)>,
) -> Result<Option<DateOrder>, UnclearOrder> {
    let (mut day_first, mut month_first, mut ambiguous, mut dotted) = (None, None, None, None);
    for (line, text) in cells {
        let first = match Date::parse(text) {
            Some(Date { month_first: None, .. }) => &mut day_first,
            Some(Date { day_first: None, .. }) => &mut month_first,
            Some(Date { dotted: true, .. }) => &mut dotted,
            Some(date) if date.day_first != date.month_first => &mut ambiguous,
            _ => continue,
        };
        first.get_or_insert((line, text));
    }
    if let Some(given) = given {
        return match if given == DateOrder::DayFirst {
            (day_first, month_first)
        } else {
            (month_first, day_first)
        } {
            (None, Some((line, value))) => {
                Err(UnclearOrder::Contradicted { line, value: value.into(), given })
            }
            _ => Ok(Some(given)),
        };
    }
    match (day_first, month_first, ambiguous) {
        (Some((other_line, other)), Some((line, value)), _) => {
            Err(UnclearOrder::Mixed { line, value: value.into(), other_line, other: other.into() })
        }
        (Some(_), None, _) => Ok(Some(DateOrder::DayFirst)),
        (None, Some(_), _) => Ok(Some(DateOrder::MonthFirst)),
        (None, None, Some((line, value))) => Err(UnclearOrder::Ambiguous { line, value: value.into() }),
        (None, None, None) => Ok(dotted.map(|_| DateOrder::DayFirst)),
    }
}

fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    before.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', ' '])
}

fn day_of(year: &str, month: &str, day: &str) -> Option<NaiveDate> {
    let year = match (year.len(), year.parse().ok()?) {
        (2, year @ ..70) => year + 2000,
        (2, year) => year + 1900,
        (4, year @ 1900..2200) => year,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
}

fn from_serial(text: &str) -> Option<NaiveDate> {
    let days = text.parse().ok().filter(|days| SERIAL_DAYS.contains(days))?;
    NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days))
}

/// The month that the text names. It is the last such word, because Tuesday is `mar.` in three languages.
fn named_month(text: &str) -> Option<usize> {
    let words = words(&text.replace(|c: char| c.is_ascii_digit(), " "));
    words.iter().rev().filter(|word| word.len() >= 3).find_map(|word| {
        let fits = |names: &&str| names.split(' ').any(|name| name.starts_with(word.as_str()));
        let mut months = (1..).zip(MONTHS).filter(|(_, names)| fits(names));
        months.next().filter(|_| months.next().is_none()).map(|(month, _)| month)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_spellings_give_the_same_day() {
        let texts = "2024-01-31|2024/1/31|20240131|2024-01-31T23:30:00-05:00|31/01/2024 9:05|31.01.24|1/31/2024|\
                     31-Jan-24|31JAN2024|Wednesday, January 31st, 2024|31 janv. 2024|31 de enero de 2024|\
                     2024-Jan-31|2024年1月31日|45322|45322.75";
        for text in texts.split('|') {
            let date = Date::parse(text).and_then(|date| date.day_first.or(date.month_first));
            assert_eq!(date, NaiveDate::from_ymd_opt(2024, 1, 31), "{text}");
        }
    }

    #[test]
    fn what_names_no_day_is_not_a_date() {
        for text in ["2018", "Jun-20", "June 2020", "30/02/2024", "13/13/2024", "1 jui 2024", "soon", ""] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
