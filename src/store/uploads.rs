//! The bytes of attachments. Each function is one statement, so a slow sender or reader holds no connection.
//!
//! The commit gives uploads to requests, and erases them.

use std::collections::HashMap;
use std::time::Duration;

use uuid::Uuid;

use super::parameter::{Parameter, bigint};
use super::sql::count;
use super::{Scoped, Sql, StoreError};
use crate::domain::{Digest, Name, RequestId};
use crate::evidence::Attachment;

/// What a principal has uploaded and no request has.
pub struct Unattached {
    pub files: u64,
    pub bytes: u64,
}

/// Makes room for `size` bytes.
pub async fn begin(
    sql: Scoped<'_>,
    upload: Uuid,
    principal: &Name,
    size: u64,
    lifetime: Duration,
) -> Result<(), StoreError> {
    let statement = "
        INSERT INTO countersign.uploads (ledger, id, principal, size, expires_at)
        VALUES ($1, $2, $3, $4, now() + $5 * interval '1 second')";
    sql.rows(statement, &[&upload, &principal.as_str(), &bigint(size), &lifetime.as_secs_f64()])
        .await
        .map(drop)
}

pub async fn unattached(sql: Scoped<'_>, principal: &Name) -> Result<Unattached, StoreError> {
    let statement = "
        SELECT count(*) AS files, coalesce(sum(size), 0)::bigint AS bytes FROM countersign.uploads
        WHERE ledger = $1 AND principal = $2 AND expires_at IS NOT NULL";
    let row = sql.row(statement, &[&principal.as_str()]).await?;
    Ok(Unattached { files: count(&row, "files")?, bytes: count(&row, "bytes")? })
}

/// Does nothing once the upload has expired.
pub async fn add_chunk(sql: Scoped<'_>, upload: Uuid, number: i32, bytes: &[u8]) -> Result<(), StoreError> {
    let statement = "
        INSERT INTO countersign.upload_chunks (ledger, upload, number, bytes)
        SELECT ledger, id, $3, $4 FROM countersign.uploads WHERE ledger = $1 AND id = $2 AND expires_at > now()";
    sql.rows(statement, &[&upload, &number, &bytes]).await.map(drop)
}

/// Returns false if the upload has expired.
pub async fn finish(sql: Scoped<'_>, upload: Uuid, file: &Attachment) -> Result<bool, StoreError> {
    let statement = "
        UPDATE countersign.uploads SET sha256 = $3, size = $4, media_type = $5
        WHERE ledger = $1 AND id = $2 AND expires_at > now() RETURNING true";
    let parameters: &[Parameter<'_>] =
        &[&upload, &file.sha256.to_string(), &bigint(file.size), &file.media_type.as_str()];
    Ok(!sql.rows(statement, parameters).await?.is_empty())
}

pub async fn discard(sql: Scoped<'_>, upload: Uuid) -> Result<(), StoreError> {
    sql.rows(&deletion("id = $2"), &[&upload]).await.map(drop)
}

/// The minute is for a chunk that was on its way in as its upload expired.
pub async fn sweep(sql: Scoped<'_>) -> Result<(), StoreError> {
    sql.rows(&deletion("expires_at < now() - interval '1 minute'"), &[]).await.map(drop)
}

fn deletion(condition: &str) -> String {
    format!(
        "WITH gone AS (DELETE FROM countersign.uploads WHERE ledger = $1 AND {condition} RETURNING id)
         DELETE FROM countersign.upload_chunks WHERE ledger = $1 AND upload IN (SELECT id FROM gone)"
    )
}

/// For each file, the principal's own upload of it, if there is one. One that no request has comes first.
pub async fn own(
    sql: Scoped<'_, impl Sql>,
    principal: &Name,
    files: &[&Attachment],
) -> Result<Vec<Option<Uuid>>, StoreError> {
    let statement = "
        SELECT DISTINCT ON (sha256) id, sha256, size, media_type FROM countersign.uploads
        WHERE ledger = $1 AND principal = $2 AND sha256 = ANY ($3) AND (expires_at IS NULL OR expires_at > now())
        ORDER BY sha256, expires_at DESC NULLS LAST";
    let hashes = Vec::from_iter(files.iter().map(|file| file.sha256.to_string()));
    let mut found = HashMap::new();
    for row in sql.rows(statement, &[&principal.as_str(), &hashes]).await? {
        let file: (String, u64, String) =
            (row.try_get("sha256")?, count(&row, "size")?, row.try_get("media_type")?);
        found.insert(file, row.try_get::<_, Uuid>("id")?);
    }
    let upload_of = |(file, hash): (&&Attachment, String)| {
        found.get(&(hash, file.size, file.media_type.as_str().to_owned())).copied()
    };
    Ok(files.iter().zip(hashes).map(upload_of).collect())
}

/// A part of a request's file, or `None` past its end.
pub async fn chunk(
    sql: Scoped<'_>,
    request: RequestId,
    sha256: Digest,
    number: i32,
) -> Result<Option<Vec<u8>>, StoreError> {
    let statement = "
        SELECT bytes FROM countersign.upload_chunks WHERE ledger = $1 AND number = $4 AND upload = (
            SELECT upload FROM countersign.attachments WHERE ledger = $1 AND request = $2 AND sha256 = $3)";
    let row = sql.rows(statement, &[&request.0, &sha256.to_string(), &number]).await?.pop();
    Ok(row.map(|row| row.try_get("bytes")).transpose()?)
}
