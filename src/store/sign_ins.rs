//! Links and sessions for the web pages, by the hash of their secret. They expire by the database's clock,
//! so all servers agree.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::parameter::{Parameter, bigint};
use super::sql::count;
use super::{Scoped, StoreError};
use crate::domain::{CredentialId, Digest, Name, Timestamp, Version};

/// Whom a link or a session stands for, and on what grounds.
pub struct Admission {
    pub principal: Name,
    pub by_oidc: bool,
    pub credential: Option<CredentialId>,
    pub version: Version,
    pub contact: Digest,
}

/// Returns when the link expires, or `None` if its principal has `max_unused` like it already. Clears away
/// that principal's expired rows.
pub async fn add_link(
    sql: Scoped<'_>,
    hash: Digest,
    admission: &Admission,
    lifetime: Duration,
    max_unused: u64,
) -> Result<Option<Timestamp>, StoreError> {
    let clear =
        "DELETE FROM countersign.sign_ins WHERE ledger = $1 AND principal = $2 AND expires_at <= now()";
    sql.rows(clear, &[&admission.principal.as_str()]).await?;
    let statement = "
        INSERT INTO countersign.sign_ins
        SELECT $1, $2, true, $3, $4, $5, $6, $7, now() + $8 * interval '1 second'
        WHERE $9 > (
            SELECT count(*) FROM countersign.sign_ins
            WHERE ledger = $1 AND principal = $3 AND is_link AND expires_at > now()
              AND by_oidc = $4 AND credential IS NOT DISTINCT FROM $5)
        RETURNING expires_at";
    let parameters: &[Parameter<'_>] = &[
        &hash.to_string(),
        &admission.principal.as_str(),
        &admission.by_oidc,
        &admission.credential.map(|id| id.to_string()),
        &bigint(admission.version.0),
        &admission.contact.to_string(),
        &lifetime.as_secs_f64(),
        &bigint(max_unused),
    ];
    let rows = sql.rows(statement, parameters).await?;
    rows.first().map(|row| Ok(row.try_get::<_, DateTime<Utc>>(0)?.into())).transpose()
}

pub async fn find(sql: Scoped<'_>, hash: Digest, is_link: bool) -> Result<Option<Admission>, StoreError> {
    let statement = "
        SELECT principal, by_oidc, credential, version, contact FROM countersign.sign_ins
        WHERE ledger = $1 AND sha256 = $2 AND is_link = $3 AND expires_at > now()";
    let Some(row) = sql.rows(statement, &[&hash.to_string(), &is_link]).await?.pop() else { return Ok(None) };
    let damaged = |error| StoreError::Corrupt(format!("a sign-in is malformed: {error}"));
    let credential: Option<&str> = row.try_get("credential")?;
    Ok(Some(Admission {
        principal: row.try_get::<_, &str>("principal")?.parse().map_err(damaged)?,
        by_oidc: row.try_get("by_oidc")?,
        credential: credential.map(str::parse).transpose().map_err(damaged)?,
        version: Version(count(&row, "version")?),
        contact: row.try_get::<_, &str>("contact")?.parse().map_err(damaged)?,
    }))
}

/// Turns a link into a session. Of any number of callers at once, one gets `true`.
pub async fn use_link(
    sql: Scoped<'_>,
    link: Digest,
    session: Digest,
    lifetime: Duration,
) -> Result<bool, StoreError> {
    let statement = "
        UPDATE countersign.sign_ins
        SET sha256 = $3, is_link = false, expires_at = now() + $4 * interval '1 second'
        WHERE ledger = $1 AND sha256 = $2 AND is_link AND expires_at > now()
        RETURNING true";
    Ok(!sql
        .rows(statement, &[&link.to_string(), &session.to_string(), &lifetime.as_secs_f64()])
        .await?
        .is_empty())
}

pub async fn remove(sql: Scoped<'_>, hash: Digest) -> Result<(), StoreError> {
    let statement = "DELETE FROM countersign.sign_ins WHERE ledger = $1 AND sha256 = $2";
    sql.rows(statement, &[&hash.to_string()]).await.map(drop)
}
