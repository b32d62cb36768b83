//! Says whom a stretch of the log concerns, in one query, so that each waiter need not ask for itself.

use std::collections::HashSet;

use tokio_postgres::types::Type;

use super::{LedgerId, Sql, StoreError, sql::bigint};

#[derive(Default)]
pub struct Concern {
    /// The ledger's own stream moved. Or a request was amended, and who could see it before is not kept.
    pub is_for_all: bool,
    /// The standings that see one of the requests that moved.
    pub audience: HashSet<String>,
    /// The sessions of those requests.
    pub sessions: HashSet<String>,
}

/// Of the events at positions `from..to`.
pub async fn of_events(sql: &impl Sql, ledger: LedgerId, from: u64, to: u64) -> Result<Concern, StoreError> {
    // The lateral join makes each request a look-up by key, even on tables with no statistics.
    let statement = r#"
        SELECT DISTINCT is_for_all, audience, session FROM (
            SELECT stream, bool_or(stream = 'ledger' OR leaf LIKE '%"type":"amended"%') AS is_for_all
            FROM countersign.events
            WHERE ledger = $1 AND position >= $2 AND position < $3 AND (stream = 'ledger' OR stream LIKE 'request:%')
            GROUP BY stream
        ) AS moved LEFT JOIN LATERAL (
            SELECT audience, session
            FROM countersign.request_states JOIN countersign.request_terms USING (ledger, position)
            WHERE ledger = $1 AND position = (
                SELECT position FROM countersign.events WHERE ledger = $1 AND stream = moved.stream AND version = 1)
            LIMIT 1
        ) AS request ON true"#;
    let parameters = [ledger.parameter(), (&bigint(from), Type::INT8), (&bigint(to), Type::INT8)];
    let mut concern = Concern::default();
    for row in sql.rows(statement, &parameters).await? {
        let audience: Option<&str> = row.try_get("audience")?;
        concern.is_for_all |= row.try_get::<_, bool>("is_for_all")?;
        concern.audience.extend(audience.unwrap_or_default().lines().map(String::from));
        concern.sessions.extend(row.try_get::<_, Option<String>>("session")?);
    }
    Ok(concern)
}
