//! Finds the days that no file of a ZIP covers, where the balances cannot show them.
//!
//! Some formats have no balances, and an account that is swept each night always has the same one.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate, Weekday};

use crate::files::statement::Statement;
use crate::files::statement::page::Page;

/// The pages must be in the order of their dates.
pub(super) fn check(pages: &[Page], statement: &mut Statement) {
    let mut latest: HashMap<_, (&Page, NaiveDate)> = HashMap::new();
    let mut periods = Vec::from_iter(pages.iter().filter_map(|page| Some((page, page.period()?))));
    periods.retain(|(page, _)| page.partial.is_none());
    periods.sort_by_key(|(_, period)| period.from);
    for (page, period) in periods {
        let (previous, end) = *latest.entry(page.key()).or_insert((page, period.to));
        latest.insert(page.key(), if period.to >= end { (page, period.to) } else { (previous, end) });

        let mut between = end.iter_days().skip(1).take_while(|&day| day < period.from);
        let Some(day) = between.find(|day| !matches!(day.weekday(), Weekday::Sat | Weekday::Sun)) else {
            continue;
        };
        let step = page.sequence.0.zip(previous.sequence.0).and_then(|(own, before)| own.checked_sub(before));
        let balances_agree = previous.closing.and_then(|closing| match page.opening {
            Some(opening) => Some(opening.amount == closing.amount),
            None => Some(page.reached(closing) == page.closing?.amount),
        });
        let states_days = !page.days.is_empty() && !previous.days.is_empty();
        let list = match (balances_agree, step) {
            // Balances that disagree are reported by their own check. Consecutive numbers leave nothing out.
            (Some(false), _) | (_, Some(1)) => continue,
            _ if page.file == previous.file => continue,
            (_, Some(2..)) => &mut statement.gaps,
            (None, _) if states_days => &mut statement.gaps,
            _ => &mut statement.notices,
        };
        let (place, file) = (page.place(page.line), previous.file.as_deref().unwrap_or_default());
        list.push(format!(
            "{place}: it starts on {}, and {file:?} ends on {end}, so no file covers {day}",
            period.from
        ));
    }
}
