//! The part of the books that a report needs: its own days, and what is still open from any other.

use chrono::NaiveDate;

use super::scope::Scope;
use crate::api::BookRecord;
use crate::audit::books::tie_out::days_to_tie_out;
use crate::audit::books::{Books, Days, days_to_add_up};
use crate::audit::report::{ReportKind, ReportQuery};
use crate::domain::{Change, Position, Timestamp};
use crate::ledger::queries::replay::extractor::{AT_A_TIME, Extractor, Stop};
use crate::store::{log, open_items};

pub fn days(query: &ReportQuery) -> Days {
    query.from.unwrap_or(NaiveDate::MIN)..=query.to.unwrap_or(NaiveDate::MAX)
}

pub async fn add(extractor: &mut Extractor<'_>, scope: &Scope<'_>) -> Result<(), Stop> {
    let (query, statements) = (scope.query, add_open_records(extractor, scope.end).await?);
    days_to_add_up(statements.coverages()).iter().for_each(|days| extractor.add_days(days));
    // A run's entries are found by way of its requests.
    if query.run.is_none() {
        extractor.add_days(&days(query));
    }
    if query.kind == ReportKind::TieOut {
        // A statement can run ahead of the day on which it was loaded.
        let loaded_by_then = statements.statements().filter(|it| it.position.0 < scope.positions.end);
        let last = loaded_by_then.map(|it| it.coverage.to).chain([*days(query).end()]).max();
        let period = *days(query).start()..=last.unwrap_or(NaiveDate::MAX);
        extractor.add_days(&period);
        for book in statements.books() {
            extractor.add_days(&days_to_tie_out(&statements, book, &days(query)));
        }
    }
    if query.kind == ReportKind::Reconciliation && scope.began_in_the_first_format {
        // The first release's comparisons are records, which name their requests only in their text.
        if query.run.is_none() && query.filters_requests() {
            return Err(Stop::TooMuch);
        }
        extractor.add_streams("record:".into());
    }
    match statements.first_day() {
        Some(day) => add_unbooked(extractor, Timestamp::start_of(day)).await,
        None => Ok(()),
    }
}

/// Returns the statements among them that were loaded before `end`.
async fn add_open_records(extractor: &mut Extractor<'_>, end: u64) -> Result<Books, Stop> {
    let (mut statements, mut after, mut count) = (Books::default(), None, 0);
    loop {
        let ids = open_items::in_the_books(extractor.sql, after, AT_A_TIME as u64).await?;
        let Some(last) = ids.last() else { return Ok(statements) };
        (after, count) = (Some(*last), count + ids.len() as u64);
        extractor.ensure_room_for(count)?;
        ids.iter().for_each(|id| extractor.add_entry(*id));
        let mut rest = ids.as_slice();
        while !rest.is_empty() {
            for entry in log::take_records(extractor.sql, &mut rest).await? {
                let event = entry.event()?;
                if matches!(event.change, Change::StatementLoaded(_)) && event.position.0 < end {
                    BookRecord::fold(None, &event, None).into_iter().for_each(|it| statements.insert(it));
                }
            }
        }
    }
}

async fn add_unbooked(extractor: &mut Extractor<'_>, since: Timestamp) -> Result<(), Stop> {
    let (mut after, mut count) = ((since, Position(0)), 0);
    loop {
        let found = open_items::unbooked(extractor.sql, after, AT_A_TIME as u64).await?;
        let Some((last, _)) = found.last() else { return Ok(()) };
        (after, count) = (*last, count + found.len() as u64);
        extractor.ensure_room_for(count)?;
        found.into_iter().for_each(|(_, id)| extractor.add_request(id));
    }
}
