//! The part of the books that a report needs: its own days, and what is still open from any other.

use chrono::NaiveDate;

use super::scope::Scope;
use crate::api::BookRecord;
use crate::audit::books::tie_out::days_to_tie_out;
use crate::audit::books::{Books, Days, days_to_add_up};
use crate::audit::report::{ReportKind, ReportQuery};
use crate::domain::{Change, Position, Stream, Timestamp};
use crate::ledger::queries::replay::extractor::{AT_A_TIME, Extractor, Stop};
use crate::store::{log, open_items};

pub fn days(query: &ReportQuery) -> Days {
    query.from.unwrap_or(NaiveDate::MIN)..=query.to.unwrap_or(NaiveDate::MAX)
}

fn days_of_each_book(statements: &Books, query: &ReportQuery) -> Vec<Days> {
    statements.books().into_iter().map(|book| days_to_tie_out(statements, book, &days(query))).collect()
}

/// Returns every statement, for [`add_statements`] to choose from.
pub async fn add(extractor: &mut Extractor<'_>, scope: &Scope<'_>) -> Result<Books, Stop> {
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
        days_of_each_book(&statements, query).iter().for_each(|days| extractor.add_days(days));
    }
    if query.kind == ReportKind::Reconciliation && scope.began_in_the_first_format {
        // The first release's comparisons are records, which name their requests only in their text.
        if query.run.is_none() && query.filters_requests() {
            return Err(Stop::TooMuch);
        }
        extractor.add_streams("record:".into());
    }
    if let Some(day) = statements.first_day() {
        add_unbooked(extractor, Timestamp::start_of(day)).await?;
    }
    Ok(statements)
}

/// Adds those that bear on the report. It comes last, since that depends on all else in the extract.
pub async fn add_statements(
    extractor: &mut Extractor<'_>,
    scope: &Scope<'_>,
    all: &Books,
) -> Result<(), Stop> {
    extractor.complete(|_| {}).await?;
    // The days whose gaps it shows. A gap is about no request, and stays an exception for as long as it is open.
    let shown = match (&scope.query.run, scope.query.kind) {
        (Some(_), _) => Vec::new(),
        (None, ReportKind::Exceptions) => vec![NaiveDate::MIN..=*days(scope.query).end()],
        (None, _) => days_of_each_book(all, scope.query),
    };
    let bearing = all.bearing_on(|days| {
        shown.iter().any(|it| it.start() <= days.end() && days.start() <= it.end())
            || extractor.days_in_question.range(days).next().is_some()
    });
    let latest = all.statements().max_by_key(|it| it.position);
    bearing.into_iter().chain(latest).for_each(|statement| extractor.add_entry(statement.id));
    Ok(())
}

/// Adds all but the statements, and returns those of the statements that were loaded before `end`.
async fn add_open_records(extractor: &mut Extractor<'_>, end: u64) -> Result<Books, Stop> {
    let (mut statements, mut after, mut count) = (Books::default(), None, 0);
    loop {
        let ids = open_items::in_the_books(extractor.sql, after, AT_A_TIME as u64).await?;
        let Some(last) = ids.last() else { return Ok(statements) };
        (after, count) = (Some(*last), count + ids.len() as u64);
        extractor.ensure_room_for(count)?;
        let mut rest = ids.as_slice();
        while !rest.is_empty() {
            for entry in log::take_records(extractor.sql, &mut rest).await? {
                let event = entry.event()?;
                match (&event.change, event.stream) {
                    (Change::StatementLoaded(_), _) if event.position.0 >= end => {}
                    (Change::StatementLoaded(_), _) => {
                        BookRecord::fold(None, &event, None).into_iter().for_each(|it| statements.insert(it))
                    }
                    (_, Stream::Bank(id, _)) => extractor.add_entry(id),
                    _ => {}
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
