//! Says where the extract for each kind of report starts.

use std::ops::Range;

use super::{books, exceptions};
use crate::audit::replay::extract::Extract;
use crate::audit::report::{DatedBy, Period, ReportKind, ReportQuery};
use crate::domain::{Authority, Position, State};
use crate::ledger::queries::replay::extractor::{Extractor, Stop};
use crate::store::Scoped;
use crate::store::list::{self, Selection};

/// An extract may have a third of the log, within these bounds. Its events cost more than the whole log's do.
const ROOM: (u64, u64) = (20_000, 2_000_000);
/// An event takes about as long to read as this many requests take to pass over in the projection.
const REQUESTS_FOR_AN_EVENT: u64 = 100;

/// What a report is about, as positions in the log.
pub struct Scope<'a> {
    pub query: &'a ReportQuery,
    period: Period,
    /// Those of the period.
    pub positions: Range<u64>,
    /// The first that the report takes no account of.
    pub end: u64,
    pub began_in_the_first_format: bool,
}

pub async fn choose(
    sql: Scoped<'_>,
    authority: &Authority,
    query: &ReportQuery,
    period: Period,
    size: u64,
) -> Result<Extract, Stop> {
    use ReportKind::{Access, Aging, Exceptions, Reconciliation, TieOut};

    if query.kind != Access && query.from.or(query.to).is_none() && query.run.is_none() {
        return Err(Stop::TooMuch);
    }
    let mut extractor = Extractor::new(sql, size, (size / 3).clamp(ROOM.0, ROOM.1));
    let scope = Scope::find(&mut extractor, query, period, authority).await?;
    let has_books = matches!(query.kind, Exceptions | Reconciliation | TieOut);
    extractor.follows_the_books = has_books || query.by == DatedBy::Booked;
    match (query.run.as_deref(), query.kind, query.by) {
        (_, Access, _) => {}
        (run @ Some(_), kind, _) => {
            extractor.add_listed(Selection { run, ..Selection::default() }).await?;
            if kind == Aging {
                // An amendment may since have moved a request to another run.
                scope.add_moved_since_its_end(&mut extractor).await?;
            }
        }
        (_, _, DatedBy::Booked) => extractor.add_days(&books::days(query)),
        (_, Aging, _) => {
            extractor.add_positions(scope.positions.clone())?;
            scope.add_open_at_its_end(&mut extractor, &OPEN).await?;
        }
        (_, TieOut, _) => scope.add_open_at_its_end(&mut extractor, &AT_THE_BANK).await?,
        _ => extractor.add_positions(scope.positions.clone())?,
    }
    let statements = if has_books { Some(books::add(&mut extractor, &scope).await?) } else { None };
    if query.kind == Exceptions {
        exceptions::add(&mut extractor, &scope).await?;
    } else if has_books || query.kind == Aging || query.run.is_some() {
        extractor.add_what_has_moved(scope.end).await?;
    }
    if let Some(statements) = statements {
        books::add_statements(&mut extractor, &scope, &statements).await?;
    }
    extractor.finish().await
}

const OPEN: [State; 5] =
    [State::Pending, State::Approved, State::Retryable, State::Executing, State::ReconciliationRequired];
const AT_THE_BANK: [State; 2] = [State::Executing, State::ReconciliationRequired];

impl<'a> Scope<'a> {
    /// Also adds the events on both sides of each edge, which show that it is where the report says.
    async fn find(
        extractor: &mut Extractor<'_>,
        query: &'a ReportQuery,
        period: Period,
        authority: &Authority,
    ) -> Result<Self, Stop> {
        let mut end =
            query.position.map_or(extractor.size, |last| last.0.saturating_add(1).min(extractor.size));
        if let Some(moment) = query.at {
            end = end.min(extractor.first_position(|event| moment < event.at).await?);
        }
        let mut positions = 0..end;
        for (edge, time) in [(&mut positions.start, period.start), (&mut positions.end, period.end)] {
            if let Some(time) = time {
                *edge = end.min(extractor.position_at(time).await?);
            }
        }
        for edge in [positions.start, positions.end, end] {
            extractor.add_positions(edge.saturating_sub(1)..edge + 1)?;
        }
        Ok(Self {
            query,
            period,
            positions,
            end,
            began_in_the_first_format: authority.began_in_the_first_format,
        })
    }

    /// A request that was in one of these states when the period ended is so now, or has moved since.
    async fn add_open_at_its_end(&self, extractor: &mut Extractor<'_>, states: &[State]) -> Result<(), Stop> {
        let made_before = Some(Position(self.positions.end));
        extractor.add_listed(Selection { states, made_before, ..Selection::default() }).await?;
        self.add_moved_since_its_end(extractor).await
    }

    async fn add_moved_since_its_end(&self, extractor: &mut Extractor<'_>) -> Result<(), Stop> {
        let stop = self.positions.end;
        match self.period.end {
            Some(since) if extractor.size - stop > stop / REQUESTS_FOR_AN_EVENT => {
                let moved =
                    list::moved_since(extractor.sql, Position(stop), since, extractor.room + 1).await?;
                extractor.ensure_room_for(moved.len() as u64)?;
                moved.into_iter().for_each(|id| extractor.add_request(id));
            }
            _ => _ = extractor.add_what_has_moved(stop).await?,
        }
        Ok(())
    }
}
