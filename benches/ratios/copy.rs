//! The baseline for work in bulk: binary `COPY` of the ledger's own rows into empty tables with the same indexes.

use std::{
    pin::pin,
    time::{Duration, Instant},
};

use axum::body::Bytes;
use futures_util::{SinkExt, TryStreamExt};
use tokio_postgres::Client;

use crate::Result;

const CHUNK_BYTES: usize = 64 << 10;

/// Events a second, with their contents, for those from this position on.
pub async fn rate(sql: &Client, from: usize) -> Result<f64> {
    let (events, time) = copy(sql, "events", from).await?;
    let (_, more_time) = copy(sql, "contents", from).await?;
    Ok(events as f64 / (time + more_time).as_secs_f64())
}

/// Returns the number of rows, and the time that it took to write them.
async fn copy(sql: &Client, table: &str, from: usize) -> Result<(u64, Duration)> {
    let rows = read(sql, table, from).await?;
    sql.batch_execute(&format!("CREATE TABLE copied (LIKE countersign.{table} INCLUDING ALL)")).await?;
    let started = Instant::now();
    let mut sink = pin!(sql.copy_in::<_, Bytes>("COPY copied FROM STDIN (FORMAT binary)").await?);
    for chunk in rows.chunks(CHUNK_BYTES) {
        sink.feed(rows.slice_ref(chunk)).await?;
    }
    let written = (sink.finish().await?, started.elapsed());
    sql.batch_execute("DROP TABLE copied").await?;
    Ok(written)
}

async fn read(sql: &Client, table: &str, from: usize) -> Result<Bytes> {
    let select = format!("SELECT * FROM countersign.{table} WHERE position >= {from} ORDER BY position");
    let statement = format!("COPY ({select}) TO STDOUT (FORMAT binary)");
    let mut stream = pin!(sql.copy_out(statement.as_str()).await?);
    let mut rows = Vec::<u8>::new();
    while let Some(row) = stream.try_next().await? {
        rows.extend_from_slice(&row);
    }
    Ok(rows.into())
}
