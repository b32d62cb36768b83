//! Says whom some requests concern, in one query, so that each waiter need not ask for itself.

use std::collections::HashSet;

use super::{Scoped, StoreError};
use crate::domain::{RequestId, Stream};

#[derive(Default)]
pub struct Concern {
    /// The standings that see one of the requests.
    pub audience: HashSet<String>,
    pub sessions: HashSet<String>,
}

pub async fn of_requests(sql: Scoped<'_>, ids: &HashSet<RequestId>) -> Result<Concern, StoreError> {
    // The lateral join makes each request a look-up by key, even on tables with no statistics.
    let statement = "
        SELECT DISTINCT audience, session FROM unnest($2) AS wanted (name), LATERAL (
            SELECT audience, session
            FROM countersign.request_states JOIN countersign.request_terms USING (ledger, position)
            WHERE ledger = $1 AND position = (
                SELECT position FROM countersign.events WHERE ledger = $1 AND stream = wanted.name AND version = 1)
            LIMIT 1
        ) AS request";
    let names = Vec::from_iter(ids.iter().map(|id| Stream::Request(*id).to_string()));
    let mut concern = Concern::default();
    for row in sql.rows(statement, &[&names]).await? {
        concern.audience.extend(row.try_get::<_, &str>("audience")?.lines().map(String::from));
        concern.sessions.extend(row.try_get::<_, Option<String>>("session")?);
    }
    Ok(concern)
}
