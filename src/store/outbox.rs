//! The lanes of the outbox, and the leases on them. All its times are the database's.

use std::collections::BTreeMap;
use std::time::Duration;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use uuid::Uuid;

use super::parameter::{Parameter, bigint, bind};
use super::sql::count;
use super::{LedgerId, Scoped, Sql, StoreError};
use crate::domain::{Position, RequestId, Stream, Timestamp};

/// The most that a run which is never still can put off its mail.
const MAX_GATHERING: &str = "interval '1 hour'";
const SECOND: &str = "interval '1 second'";

/// What goes to one receiver about one thing.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lane {
    pub about: String,
    pub recipient: String,
    pub news: String,
}

impl Lane {
    fn from_row(row: &Row) -> Result<Self, StoreError> {
        let text = |column: &str| row.try_get(column);
        Ok(Self { about: text("about")?, recipient: text("recipient")?, news: text("news")? })
    }
}

/// When a lane is to be sent.
#[derive(Debug, Clone, Copy)]
pub enum Timing {
    /// This long after its first event.
    After(Duration),
    /// Once it has had no new event for this long.
    WhenStill(Duration),
}

/// Events on their way into the outbox.
#[derive(Default)]
pub struct Additions(BTreeMap<Lane, (Timing, Vec<String>)>);

impl Additions {
    pub fn push(&mut self, lane: Lane, timing: Timing, position: Position) {
        self.0.entry(lane).or_insert((timing, Vec::new())).1.push(position.to_string());
    }

    pub async fn write(self, sql: Scoped<'_, impl Sql>, target: &str) -> Result<(), StoreError> {
        if self.0.is_empty() {
            return Ok(());
        }
        // A new event gives a lane that was given up one more try, unless its receiver wants no calls.
        // Citus wants sums of times in `DO UPDATE` to be independent of the session's time zone.
        let statement = format!(
            "INSERT INTO countersign.outbox
                 (ledger, target, about, recipient, news, positions, due_at, gathering_since)
             SELECT $1, $2, about, recipient, news, string_to_array(positions, ',')::bigint[],
                    statement_timestamp() + wait * {SECOND}, CASE WHEN gathers THEN statement_timestamp() END
             FROM unnest($3, $4, $5, $6, $7, $8) AS added (about, recipient, news, positions, wait, gathers)
             ON CONFLICT (ledger, target, about, recipient, news) DO UPDATE
             SET positions = outbox.positions || excluded.positions, due_at = CASE
                 WHEN outbox.stops_target THEN outbox.due_at
                 WHEN excluded.gathering_since IS NULL THEN coalesce(outbox.due_at, excluded.due_at)
                 ELSE greatest(outbox.due_at, least(
                     excluded.due_at, timezone('UTC', timezone('UTC', outbox.gathering_since) + {MAX_GATHERING})))
             END"
        );
        let (mut names, mut rest) =
            (<(Vec<_>, Vec<_>, Vec<_>)>::default(), <(Vec<_>, Vec<_>, Vec<_>)>::default());
        for (Lane { about, recipient, news }, (timing, positions)) in self.0 {
            let (Timing::After(wait) | Timing::WhenStill(wait)) = timing;
            names.extend([(about, recipient, news)]);
            rest.extend([(positions.join(","), wait.as_secs_f64(), matches!(timing, Timing::WhenStill(_)))]);
        }
        sql.rows(&statement, &[&target, &names.0, &names.1, &names.2, &rest.0, &rest.1, &rest.2])
            .await
            .map(drop)
    }
}

/// Ends the transaction if its process falls silent, so that a host that vanished does not keep its locks.
pub async fn limit_silence(sql: &impl Sql) -> Result<(), StoreError> {
    sql.rows("SELECT set_config('idle_in_transaction_session_timeout', '60s', true)", &[]).await.map(drop)
}

/// Makes due now the lanes with this news about one thing.
pub async fn hasten(
    sql: Scoped<'_, impl Sql>,
    target: &str,
    about: &str,
    news: &str,
) -> Result<(), StoreError> {
    let statement = "UPDATE countersign.outbox SET due_at = now()
                     WHERE ledger = $1 AND target = $2 AND about = $3 AND news = $4 AND positions <> '{}'";
    sql.rows(statement, &[&target, &about, &news]).await.map(drop)
}

/// A lane that one sender holds, as it was when they took it.
#[derive(Debug)]
pub struct Lease {
    ledger: LedgerId,
    target: String,
    id: Uuid,
    pub lane: Lane,
    pub positions: Vec<Position>,
    /// How often in a row it has failed.
    pub failures: usize,
}

/// Takes up to `limit` of the lanes that are due and that nobody holds. While any stop their target, only they go.
pub async fn lease(
    sql: Scoped<'_, impl Sql>,
    target: &str,
    limit: u64,
    term: Duration,
) -> Result<Vec<Lease>, StoreError> {
    let statement = format!(
        "WITH due AS MATERIALIZED (
             SELECT target, about, recipient, news FROM countersign.outbox
             WHERE ledger = $1 AND target = $2 AND due_at <= now() AND leased_until <= now()
               AND (stops_target OR NOT EXISTS (
                   SELECT FROM countersign.outbox WHERE ledger = $1 AND target = $2 AND stops_target))
             ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED)
         UPDATE countersign.outbox SET lease = $4, leased_until = now() + $5 * {SECOND} FROM due
         WHERE (outbox.ledger, outbox.target, outbox.about, outbox.recipient, outbox.news)
             = ($1, due.target, due.about, due.recipient, due.news)
         RETURNING due.*, positions, failures::bigint"
    );
    let id = Uuid::new_v4();
    let read = |row: &Row| {
        let positions = row.try_get::<_, Vec<i64>>("positions")?.into_iter();
        Ok(Lease {
            ledger: sql.ledger,
            target: target.into(),
            id,
            lane: Lane::from_row(row)?,
            positions: positions.map(|position| Position(position.unsigned_abs())).collect(),
            failures: count(row, "failures")? as usize,
        })
    };
    sql.rows(&statement, &[&target, &bigint(limit), &id, &term.as_secs_f64()])
        .await?
        .iter()
        .map(read)
        .collect()
}

impl Lease {
    /// Runs a statement on the lane, if it is still this lease's, and says whether it found it. The statement
    /// must end in `WHERE` or `AND`, since the condition on the lane is appended.
    async fn change(
        &self,
        sql: &impl Sql,
        statement: &str,
        mut parameters: Vec<Parameter<'_>>,
    ) -> Result<bool, StoreError> {
        let Self { ledger, target, id, lane: Lane { about, recipient, news }, .. } = self;
        let key = bind(&mut parameters, vec![ledger.parameter(), target, about, recipient, news, id]);
        let statement =
            format!("{statement} (ledger, target, about, recipient, news, lease) = ({key}) RETURNING 1");
        Ok(!sql.rows(&statement, &parameters).await?.is_empty())
    }

    /// Says whether it is still held.
    pub async fn renew(&self, sql: &impl Sql, term: Duration) -> Result<bool, StoreError> {
        let statement = format!("UPDATE countersign.outbox SET leased_until = now() + $1 * {SECOND} WHERE");
        self.change(sql, &statement, vec![&term.as_secs_f64()]).await
    }

    /// Takes the first `sent` events off the lane. What is left, or comes later, waits for `rest` at least.
    pub async fn finish(&self, sql: &impl Sql, sent: usize, rest: Duration) -> Result<(), StoreError> {
        let sent = i32::try_from(sent).unwrap_or(i32::MAX);
        let delete = "DELETE FROM countersign.outbox WHERE cardinality(positions) = $1 AND";
        if rest.is_zero() && self.change(sql, delete, vec![&sent]).await? {
            return Ok(());
        }
        // Not a slice, which crashes Citus 13.2 in a statement that also reads the clock.
        let shorten = format!(
            "UPDATE countersign.outbox
             SET positions = ARRAY(SELECT unnest(positions) OFFSET $1),
                 due_at = greatest(due_at, now() + $2 * {SECOND}),
                 gathering_since = now(), lease = NULL, leased_until = DEFAULT, failures = 0, error = NULL,
                 stops_target = false WHERE"
        );
        self.change(sql, &shorten, vec![&sent, &rest.as_secs_f64()]).await.map(drop)
    }

    /// Leaves the lane as it is, to be tried again after a pause, or else given up.
    pub async fn fail(
        &self,
        sql: &impl Sql,
        error: &str,
        pause: Option<Duration>,
        stops_target: bool,
    ) -> Result<(), StoreError> {
        let statement = format!(
            "UPDATE countersign.outbox SET error = $1, due_at = now() + $2 * {SECOND}, failures = failures + 1,
                 stops_target = $3, lease = NULL, leased_until = DEFAULT WHERE"
        );
        let pause = pause.map(|pause| pause.as_secs_f64());
        self.change(sql, &statement, vec![&error, &pause, &stops_target]).await.map(drop)
    }

    /// The requests that its events belong to, each once, in the order of the log.
    pub async fn requests(&self, sql: Scoped<'_>) -> Result<Vec<RequestId>, StoreError> {
        let statement = "
            SELECT stream FROM unnest($2) AS wanted (position), LATERAL (
                SELECT stream FROM countersign.events WHERE ledger = $1 AND position = wanted.position LIMIT 1
            ) AS found GROUP BY stream ORDER BY min(position)";
        let positions = Vec::from_iter(self.positions.iter().map(|position| bigint(position.0)));
        let rows = sql.rows(statement, &[&positions]).await?;
        let request = |row: &Row| row.try_get::<_, &str>(0).ok()?.parse::<Stream>().ok()?.about();
        let mut requests = Vec::from_iter(rows.iter().filter_map(request));
        // Each comment has a stream, and those of one lane are on one request.
        requests.dedup();
        Ok(requests)
    }
}

/// The mail and webhooks whose last try failed.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Undelivered {
    /// The oldest thousand.
    pub items: Vec<FailedDelivery>,
    /// How many there are in all.
    pub total: u64,
}

/// A message, or a webhook's event with those that wait behind it.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct FailedDelivery {
    /// `mail`, or `webhook:NAME`.
    pub target: String,
    /// A stream; or, for mail, `run:NAME` or `agent:NAME`.
    pub about: String,
    /// The principal that a message is for.
    pub recipient: Option<String>,
    /// The position of its first event.
    pub position: Position,
    /// How many events it holds.
    pub events: u64,
    /// How often it has failed since it was queued, or since an admin asked for a retry.
    pub failures: u64,
    /// Why it failed the last time.
    pub error: String,
    /// When it is tried again. Never, once it is given up.
    pub next_try_at: Option<Timestamp>,
}

const FAILING: &str = "ledger = $1 AND error IS NOT NULL AND ($2 IS NULL OR target = $2)";

pub async fn failing(sql: Scoped<'_>, target: Option<&str>) -> Result<Undelivered, StoreError> {
    let statement = format!(
        "SELECT target, about, recipient, news, error, due_at, failures::bigint, count(*) OVER () AS total,
                coalesce(positions[1], 0) AS first, cardinality(positions)::bigint AS waiting
         FROM countersign.outbox WHERE {FAILING} ORDER BY first, target, recipient LIMIT 1000"
    );
    let rows = sql.rows(&statement, &[&target]).await?;
    let read = |row: &Row| {
        let Lane { about, recipient, .. } = Lane::from_row(row)?;
        Ok(FailedDelivery {
            target: row.try_get("target")?,
            about,
            recipient: Some(recipient).filter(|name| !name.is_empty()),
            position: Position(count(row, "first")?),
            events: count(row, "waiting")?,
            failures: count(row, "failures")?,
            error: row.try_get("error")?,
            next_try_at: row.try_get::<_, Option<DateTime<Utc>>>("due_at")?.map(Timestamp::from),
        })
    };
    let total = rows.first().map_or(Ok(0), |row| count(row, "total"))?;
    Ok(Undelivered { items: rows.iter().map(read).collect::<Result<_, StoreError>>()?, total })
}

/// What an admin can do about the lanes that fail.
#[derive(Debug, Clone, Copy)]
pub enum Remedy {
    /// Try them now, and start their back-off afresh.
    Retry,
    /// Never send what they hold.
    Discard,
}

/// Returns how many lanes there were.
pub async fn remedy(sql: Scoped<'_>, target: Option<&str>, remedy: Remedy) -> Result<u64, StoreError> {
    let change = match remedy {
        Remedy::Retry => "UPDATE countersign.outbox SET due_at = now(), failures = 0",
        Remedy::Discard => "DELETE FROM countersign.outbox",
    };
    let statement = format!("{change} WHERE {FAILING} RETURNING 1");
    Ok(sql.rows(&statement, &[&target]).await?.len() as u64)
}
