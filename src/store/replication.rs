//! Keeps us from relying on a commit that a failover could still lose.
//!
//! PostgreSQL commits on the primary first, and then waits for its synchronous standbys. If that wait is
//! cancelled, the commit is visible to everyone and `COMMIT` succeeds, with only a warning.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

use deadpool_postgres::Connect;
use tokio::task::JoinHandle;
use tokio_postgres::{AsyncMessage, Client, Config, Error};

use super::connect::hosts;
use super::connect::url::Target;
use super::head::Head;
use super::{Scoped, Sql, StoreError, head};

const STANDBY_TIMEOUT: Duration = Duration::from_secs(10);

/// Makes connections that break at that warning, before the success behind it is read. The commit's outcome
/// is then unknown to its caller, which is the truth.
pub struct Connector(pub Target);

type Connecting<'a> = Pin<Box<dyn Future<Output = Result<(Client, JoinHandle<()>), Error>> + Send + 'a>>;

impl Connect for Connector {
    fn connect(&self, _: &Config) -> Connecting<'_> {
        Box::pin(async move {
            let (client, mut connection) = hosts::connect(&self.0).await?;
            let task = tokio::spawn(async move {
                while let Some(message) = poll_fn(|waker| connection.poll_message(waker)).await {
                    match message {
                        Ok(message) if is_a_cancelled_wait(&message) => {
                            return tracing::warn!("the database stopped waiting for its standby");
                        }
                        Ok(_) => {}
                        Err(error) => return tracing::warn!(%error, "a connection to the database broke"),
                    }
                }
            });
            Ok((client, task))
        })
    }
}

/// The warning has no code of its own and its text is translated, so it is known by where it was raised.
fn is_a_cancelled_wait(message: &AsyncMessage) -> bool {
    matches!(message, AsyncMessage::Notice(notice) if notice.routine() == Some("SyncRepWaitForLSN"))
}

/// The log's head, once the synchronous standbys have it too, if there are any.
pub async fn head(sql: Scoped<'_>) -> Result<Head, StoreError> {
    // A commit that wrote to the WAL waits for all of the WAL before it. This writes there and nowhere else.
    let mark = "SELECT pg_logical_emit_message(true, 'countersign', ''::text)::text,
                       set_config('synchronous_commit', 'on', true)
                WHERE current_setting('synchronous_standby_names') <> ''";
    let mut connection = sql.unscoped.reader().await?;
    connection.begin().await?;
    let head = head::read(sql.ledger.on(&connection)).await?;
    connection.rows(mark, &[]).await?;
    let silence = |_| StoreError::Unreachable("its standby did not answer in time".into());
    tokio::time::timeout(STANDBY_TIMEOUT, connection.commit()).await.map_err(silence)??;
    Ok(head)
}
