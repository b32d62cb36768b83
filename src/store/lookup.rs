//! Reads the projection.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use tokio_postgres::Row;
use uuid::Uuid;

use super::parameter::{self, Parameter, bigint, time};
use super::sql::{asked, count};
use super::{Scoped, Sql, StoreError};
use crate::domain::{
    Answer, IndexQuery, Match, Name, Position, Pseudonym, RequestId, State, Timestamp, Version,
};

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
    /// The queries for which the entries of their own run had to be skipped, one by one.
    pub costly: Vec<IndexQuery>,
}

/// Answers the rules' queries. Totals cover every request; the latest one is never among `except`.
pub async fn answers(
    sql: Scoped<'_, impl Sql>,
    queries: Vec<IndexQuery>,
    except: &[Uuid],
) -> Result<Found, StoreError> {
    let mut totals = (Vec::new(), Vec::new(), Vec::new());
    let mut latests = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (index, query) in queries.iter().enumerate() {
        match query {
            IndexQuery::Total { key, after } => totals.extend([(index, parameter::key(*key), time(*after))]),
            _ => {
                let (first, last) = query.keys().into_inner();
                latests.extend([(index, parameter::key(first), parameter::key(last), query.outside())])
            }
        }
    }
    let ((total_indexes, total_keys, times), (latest_indexes, first_keys, last_keys, runs)) =
        (totals, latests);
    // The cap is far above any limit, and keeps the sum within what a `Decimal` holds.
    let total = "SELECT nth, least(total, 1e24) AS total FROM countersign.total_marks($1, $2, $3)";
    let latest = "SELECT * FROM countersign.latest_marks($1, $2, $3, $4, $5)";
    let (mut answers, mut costly) = (vec![Answer::default(); queries.len()], Vec::new());
    if !total_keys.is_empty() {
        for row in rows(sql, total, &[&total_keys, &times]).await? {
            answers[*asked(&total_indexes, &row)?].total = row.try_get("total")?;
        }
    }
    if !runs.is_empty() {
        for row in rows(sql, latest, &[&first_keys, &last_keys, &runs, &except]).await? {
            let index = *asked(&latest_indexes, &row)?;
            if row.try_get("has_skipped")? {
                costly.push(queries[index].clone());
            }
            if let Some(request) = row.try_get::<_, Option<Uuid>>("latest_request")?.map(RequestId) {
                let at = row.try_get::<_, DateTime<Utc>>("latest_at")?.into();
                answers[index].latest =
                    Some(Match { position: Position(count(&row, "latest")?), at, request });
            }
        }
    }
    Ok(Found { answers: queries.into_iter().zip(answers).collect(), costly })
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
                     ORDER BY at, position LIMIT $4";
    let found =
        rows(sql, statement, &[&parameter::key(key), &bigint(after.unwrap_or_default().0), &bigint(limit)])
            .await?;
    found
        .iter()
        .map(|row| Ok((Position(count(row, "position")?), RequestId(row.try_get("request")?))))
        .collect()
}

/// The requests of the latest entries under a key, the latest first.
pub async fn latest_under_key(
    sql: Scoped<'_>,
    key: Pseudonym,
    limit: u64,
) -> Result<Vec<RequestId>, StoreError> {
    let statement = "SELECT request FROM countersign.marks WHERE ledger = $1 AND key = $2 ORDER BY at DESC, position DESC LIMIT $3";
    let found = rows(sql, statement, &[&parameter::key(key), &bigint(limit)]).await?;
    found.iter().map(|row| Ok(RequestId(row.try_get("request")?))).collect()
}

/// Which requests to list. What is `None` or empty does not narrow the list.
#[derive(Clone, Default)]
pub struct Selection<'a> {
    pub states: &'a [State],
    pub action: Option<&'a str>,
    pub subject: Option<&'a str>,
    pub run: Option<&'a str>,
    pub session: Option<&'a str>,
    pub payee: Option<Pseudonym>,
    /// The [leading words](leading_words) of other payees that `payee` stands for.
    pub payee_words: Option<&'a str>,
    pub reference: Option<Pseudonym>,
    /// Or a bank reference.
    pub id_prefix: Option<&'a str>,
    pub standings: Option<Vec<String>>,
    pub due_by: Option<Timestamp>,
    pub made_before: Option<Position>,
    /// Only those made by this time. One that has moved since is listed whatever its state and terms are now.
    pub as_of: Option<Timestamp>,
    pub newest_first: bool,
    /// Go on from beyond this position.
    pub cursor: Option<Position>,
    pub limit: u64,
}

#[derive(Debug, Clone, Copy)]
pub struct Listed {
    pub request: RequestId,
    pub position: Position,
    pub version: Version,
}

/// What the index `request_terms_by_words` holds.
const PAYEE_WORDS: &str = r#"left(lower(btrim(regexp_replace(payee, '[\s,]+', ' ', 'g'))), 200) COLLATE "C""#;

/// A name's words, each followed by one space. A payee is found by any that its own start with.
pub fn leading_words(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.flat_map(|word| [word, " "]).collect()
}

pub async fn list(sql: Scoped<'_, impl Sql>, selection: &Selection<'_>) -> Result<Vec<Listed>, StoreError> {
    // The statement is planned with its values, so the conditions on null parameters fold away.
    let (beyond, order) = if selection.newest_first { ("<", "DESC") } else { (">", "ASC") };
    // An index keeps its order for one state, and not for a list of them.
    let in_states =
        if selection.states.len() == 1 { "state = $2[1]" } else { "$2 = '{}' OR state = ANY ($2)" };
    let with_prefix = match selection.id_prefix {
        Some(_) => {
            "position IN (SELECT position FROM countersign.events WHERE ledger = $1 AND version = 1
                                 AND stream >= 'request:' || $8 AND stream < 'request:' || $8 || '~')"
        }
        None => "true",
    };
    let with_payee = |condition: &str| {
        format!(
        "SELECT states.request, position, version
         FROM countersign.request_states AS states LEFT JOIN countersign.request_terms USING (ledger, position)
         WHERE ledger = $1 AND {with_prefix} AND ($15 IS NULL OR created_at <= $15)
           AND (($15 IS NOT NULL AND updated_at > $15) OR (({in_states})
             AND ($3 IS NULL OR action = $3) AND ($4 IS NULL OR subject = $4) AND ($5 IS NULL OR run = $5)
             AND {condition} AND ($7 IS NULL OR reference_key = $7)))
           AND ($9 IS NULL OR string_to_array(audience, E'\\n') && $9) AND ($10 IS NULL OR due_at <= $10)
           AND ($11 IS NULL OR position < $11) AND ($12 IS NULL OR position {beyond} $12)
           AND ($14 IS NULL OR session = $14)
         ORDER BY {} {order} LIMIT $13",
        if selection.due_by.is_some() { "due_at" } else { "position" }
    )
    };
    let by_key = with_payee("($6 IS NULL OR payee_key = $6)");
    // Each half has an index of its own. `!` is the character after the space.
    let words = selection.payee_words.map(leading_words).filter(|words| !words.is_empty());
    let statement = match words {
        Some(_) => {
            let range = format!("{PAYEE_WORDS} >= lower($16) AND {PAYEE_WORDS} < lower(rtrim($16)) || '!'");
            format!("({by_key}) UNION ({}) ORDER BY position {order} LIMIT $13", with_payee(&range))
        }
        None => by_key,
    };
    let id_start = selection.id_prefix.map(|id| RequestId::start_for(id).unwrap_or_else(|| id.into()));
    let states: Vec<&str> = selection.states.iter().map(|state| state.as_str()).collect();
    let parameters: &[Parameter<'_>] = &[
        &states,
        &selection.action,
        &selection.subject,
        &selection.run,
        &selection.payee.map(parameter::key),
        &selection.reference.map(parameter::key),
        &id_start,
        &selection.standings,
        &selection.due_by.map(time),
        &selection.made_before.map(|position| bigint(position.0)),
        &selection.cursor.map(|position| bigint(position.0)),
        &bigint(selection.limit),
        &selection.session,
        &selection.as_of.map(time),
        &words,
    ];
    let parameters = &parameters[..parameters.len() - usize::from(words.is_none())];
    let read = |row: &Row| {
        let (position, version) = (Position(count(row, "position")?), Version(count(row, "version")?));
        Ok(Listed { request: RequestId(row.try_get("request")?), position, version })
    };
    let found = rows(sql, &statement, parameters).await?;
    if found.is_empty() {
        ensure_projected(sql).await?;
    }
    let mut listed = found.iter().map(read).collect::<Result<Vec<_>, StoreError>>()?;
    listed.retain(|row| selection.id_prefix.is_none_or(|id| row.request.answers_to(id)));
    Ok(listed)
}

/// Another ledger's rebuild brings dropped tables back, with nothing in them for this one.
pub(super) async fn ensure_projected(sql: Scoped<'_, impl Sql>) -> Result<(), StoreError> {
    let found = rows(sql, "SELECT FROM countersign.projected WHERE ledger = $1", &[]).await?;
    if found.is_empty() { Err(StoreError::ProjectionStale) } else { Ok(()) }
}
