//! Looks up idempotency keys, and the entries of the index, in the projection.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use chrono::{DateTime, Utc};
use tokio_postgres::Row;
use uuid::Uuid;

use super::parameter::{self, Parameter, bigint, time};
use super::sql::{asked, count};
use super::{Scoped, Sql, StoreError};
use crate::domain::keys::neighbourhood;
use crate::domain::{Answer, IndexQuery, Match, Name, Position, Pseudonym, RequestId};

pub(super) async fn rows(
    sql: Scoped<'_, impl Sql>,
    statement: &str,
    parameters: &[Parameter<'_>],
) -> Result<Vec<Row>, StoreError> {
    sql.rows(statement, parameters).await.map_err(StoreError::in_projection)
}

/// What an idempotency key was used for.
#[derive(Debug, Clone, Copy)]
pub struct KeyUse {
    pub fingerprint: Pseudonym,
    pub position: Position,
    pub request: Option<RequestId>,
}

pub async fn keys(
    sql: Scoped<'_, impl Sql>,
    keys: &[(Name, String)],
) -> Result<HashMap<(Name, String), KeyUse>, StoreError> {
    if keys.is_empty() {
        return Ok(HashMap::new());
    }
    // The lateral join makes each key one descent of the index, even on a table with no statistics.
    let statement = "
        SELECT nth, used.* FROM unnest($2, $3) WITH ORDINALITY AS wanted (actor, key, nth), LATERAL (
            SELECT fingerprint, position, request FROM countersign.idempotency_keys
            WHERE ledger = $1 AND actor = wanted.actor AND key = wanted.key LIMIT 1
        ) AS used";
    let (actors, names): (Vec<&str>, Vec<&str>) =
        keys.iter().map(|(actor, key)| (actor.as_str(), key.as_str())).unzip();
    let read = |row: &Row| {
        let used = KeyUse {
            fingerprint: Pseudonym(row.try_get::<_, Uuid>("fingerprint")?.into_bytes()),
            position: Position(count(row, "position")?),
            request: row.try_get::<_, Option<Uuid>>("request")?.map(RequestId),
        };
        Ok((asked(keys, row)?.clone(), used))
    };
    rows(sql, statement, &[&actors, &names]).await?.iter().map(read).collect()
}

pub struct Found {
    pub answers: HashMap<IndexQuery, Answer>,
    /// The queries near whose keys there are entries. They are about something that recurs, such as a payee.
    pub recurring: Vec<IndexQuery>,
}

/// Answers the rules' queries. Totals cover every request; the latest one is never among `except`.
pub async fn answers(
    sql: Scoped<'_, impl Sql>,
    queries: Vec<IndexQuery>,
    except: &[Uuid],
) -> Result<Found, StoreError> {
    let mut found = Found { answers: HashMap::with_capacity(queries.len()), recurring: Vec::new() };
    let (totals, latests) = queries.into_iter().partition(|query| matches!(query, IndexQuery::Total { .. }));
    add_totals(sql, totals, &mut found).await?;
    add_latest(sql, latests, except, &mut found).await?;
    Ok(found)
}

async fn add_totals(
    sql: Scoped<'_, impl Sql>,
    queries: Vec<IndexQuery>,
    found: &mut Found,
) -> Result<(), StoreError> {
    let wanted = queries.iter().filter_map(|query| match query {
        IndexQuery::Total { key, after } => Some((parameter::key(*key), time(*after))),
        _ => None,
    });
    let (keys, times): (Vec<_>, Vec<_>) = wanted.unzip();
    if keys.is_empty() {
        return Ok(());
    }
    // The cap is far above any limit, and keeps the sum within what a `Decimal` holds.
    let statement =
        "SELECT nth, least(running_total, 1e24) AS total FROM countersign.totals_after($1, $2, $3)";
    for row in rows(sql, statement, &[&keys, &times]).await? {
        found
            .answers
            .insert(asked(&queries, &row)?.clone(), Answer { total: row.try_get("total")?, latest: None });
    }
    Ok(())
}

async fn add_latest(
    sql: Scoped<'_, impl Sql>,
    mut queries: Vec<IndexQuery>,
    except: &[Uuid],
    found: &mut Found,
) -> Result<(), StoreError> {
    if queries.is_empty() {
        return Ok(());
    }
    let (first, last) = (|it: &IndexQuery| *it.keys().start(), |it: &IndexQuery| *it.keys().end());
    queries.sort_unstable_by_key(first);
    let (mut starts, mut ends, mut tops) = (Vec::<i32>::new(), Vec::<i32>::new(), Vec::new());
    for group in queries.chunk_by(|a, b| neighbourhood(first(a)) == neighbourhood(first(b))) {
        let before = ends.last().copied().unwrap_or(0);
        starts.push(before + 1);
        ends.push(before + group.len() as i32);
        tops.extend(group.iter().map(last).max().map(parameter::key));
    }
    let ranges = queries.iter().map(|it| (parameter::key(first(it)), parameter::key(last(it)), it.outside()));
    let (first_keys, last_keys, runs): (Vec<_>, Vec<_>, Vec<_>) = ranges.collect();
    let statement = "SELECT * FROM countersign.latest_marks($1, $2, $3, $4, $5, $6, $7, $8)";
    for row in rows(sql, statement, &[&first_keys, &last_keys, &runs, &except, &starts, &ends, &tops]).await?
    {
        let query = asked(&queries, &row)?;
        found.recurring.push(query.clone());
        if let Some(request) = row.try_get::<_, Option<Uuid>>("latest_request")?.map(RequestId) {
            let at = row.try_get::<_, DateTime<Utc>>("latest_at")?.into();
            let latest = Some(Match { position: Position(count(&row, "latest")?), at, request });
            found.answers.insert(query.clone(), Answer { latest, ..Answer::default() });
        }
    }
    queries.into_iter().for_each(|query| _ = found.answers.entry(query).or_default());
    Ok(())
}

/// The requests that have an entry under a key, in order, from beyond a position.
pub async fn under_key(
    sql: Scoped<'_>,
    key: Pseudonym,
    after: Option<Position>,
    limit: u64,
) -> Result<Vec<(Position, RequestId)>, StoreError> {
    let statement =
        "SELECT position, request FROM countersign.marks WHERE ledger = $1 AND key = $2 AND position > $3
                     ORDER BY position LIMIT $4";
    let found =
        rows(sql, statement, &[&parameter::key(key), &bigint(after.unwrap_or_default().0), &bigint(limit)])
            .await?;
    found
        .iter()
        .map(|row| Ok((Position(count(row, "position")?), RequestId(row.try_get("request")?))))
        .collect()
}

/// The requests that have an entry in each of these ranges of keys: `limit` at most.
pub async fn under_keys(
    sql: Scoped<'_>,
    ranges: &[RangeInclusive<Pseudonym>],
    limit: u64,
) -> Result<Vec<RequestId>, StoreError> {
    let statement = "
        SELECT request FROM unnest($2, $3) AS wanted (first, last), LATERAL (
            SELECT request FROM countersign.marks WHERE ledger = $1 AND key BETWEEN first AND last ORDER BY key OFFSET 0
        ) AS found LIMIT $4";
    let (firsts, lasts): (Vec<_>, Vec<_>) =
        ranges.iter().map(|it| (parameter::key(*it.start()), parameter::key(*it.end()))).unzip();
    let found = rows(sql, statement, &[&firsts, &lasts, &bigint(limit)]).await?;
    found.iter().map(|row| Ok(RequestId(row.try_get("request")?))).collect()
}

/// The requests of the latest entries under a key, the latest first.
pub async fn latest_under_key(
    sql: Scoped<'_>,
    key: Pseudonym,
    limit: u64,
) -> Result<Vec<RequestId>, StoreError> {
    let statement = "SELECT request FROM countersign.marks WHERE ledger = $1 AND key = $2 ORDER BY position DESC LIMIT $3";
    let found = rows(sql, statement, &[&parameter::key(key), &bigint(limit)]).await?;
    found.iter().map(|row| Ok(RequestId(row.try_get("request")?))).collect()
}

/// Another ledger's rebuild brings dropped tables back, with nothing in them for this one.
pub(super) async fn ensure_projected(sql: Scoped<'_, impl Sql>) -> Result<(), StoreError> {
    let found = rows(sql, "SELECT FROM countersign.projected WHERE ledger = $1", &[]).await?;
    if found.is_empty() { Err(StoreError::ProjectionStale) } else { Ok(()) }
}
