//! Connections to one database.

use std::{
    ops::Deref,
    pin::pin,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use deadpool_postgres::{Manager, ManagerConfig, Object, Pool, PoolError, Runtime, TimeoutType};
use tokio_postgres::{Client, IsolationLevel, Transaction};

use super::{
    StoreError,
    connect::{hosts, url},
    replication::Connector,
    schema,
};

const READERS: usize = 16;
/// Writers have connections of their own, so that a crowd of readers cannot starve them.
const WRITERS: usize = 16;
/// So have followers, whose transactions last as long as their handlers like.
const FOLLOWERS: usize = 16;
/// How long a queue for connections may stand still, unless connecting may take longer.
const QUEUE_PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    url: String,
    readers: Lane,
    writers: Lane,
    followers: Lane,
    #[cfg(feature = "embedded")]
    cluster: parking_lot::Mutex<Option<std::sync::Arc<super::embedded::Cluster>>>,
}

/// A pool whose callers queue for as long as the queue moves. So a crowd is slow, and only a silent database
/// is unavailable.
struct Lane {
    pool: Pool,
    served: AtomicU64,
    patience: Duration,
}

impl Lane {
    async fn get(&self) -> Result<Object, PoolError> {
        let object = while_moving(&self.served, self.patience, self.pool.get()).await;
        let object = object.ok_or(PoolError::Timeout(TimeoutType::Wait))??;
        self.served.fetch_add(1, Ordering::Relaxed);
        Ok(object)
    }
}

/// `None` once `served` has stood still for a whole `patience`.
async fn while_moving<T>(served: &AtomicU64, patience: Duration, turn: impl Future<Output = T>) -> Option<T> {
    let mut turn = pin!(turn);
    loop {
        let before = served.load(Ordering::Relaxed);
        let outcome = tokio::time::timeout(patience, turn.as_mut()).await.ok();
        if outcome.is_some() || served.load(Ordering::Relaxed) == before {
            return outcome;
        }
    }
}

/// Goes back to its pool when dropped, unless a transaction may still be open on it.
pub struct Connection {
    object: Option<Object>,
    in_transaction: bool,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub async fn connect(url: &str) -> Result<Self, StoreError> {
        let setup = |error: &dyn std::fmt::Display| StoreError::Setup(error.to_string());
        let (config, tls) = url::parse(url).map_err(|error| setup(&error))?;
        let connecting = hosts::patience_for_all(&config);
        let pool = |size| {
            Pool::builder(Manager::from_connect(
                config.clone(),
                Connector(tls.clone()),
                ManagerConfig::default(),
            ))
            .max_size(size)
            .runtime(Runtime::Tokio1)
            .create_timeout(Some(connecting))
            .build()
            .map(|pool| Lane { pool, served: AtomicU64::new(0), patience: connecting.max(QUEUE_PATIENCE) })
            .map_err(|error| setup(&error))
        };
        let store = Self {
            url: url.into(),
            readers: pool(READERS)?,
            writers: pool(WRITERS)?,
            followers: pool(FOLLOWERS)?,
            #[cfg(feature = "embedded")]
            cluster: None.into(),
        };
        schema::migrate(&mut store.writer().await?).await?;
        Ok(store)
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub async fn reader(&self) -> Result<Connection, StoreError> {
        self.take(&self.readers).await
    }

    pub async fn writer(&self) -> Result<Connection, StoreError> {
        self.take(&self.writers).await
    }

    pub fn is_short_of_readers(&self) -> bool {
        self.readers.pool.status().waiting > 0
    }

    pub fn is_short_of_writers(&self) -> bool {
        self.writers.pool.status().waiting > 0
    }

    pub async fn follower(&self) -> Result<Connection, StoreError> {
        self.take(&self.followers).await
    }

    async fn take(&self, lane: &Lane) -> Result<Connection, StoreError> {
        let object = match lane.get().await {
            #[cfg(feature = "embedded")]
            Err(PoolError::Backend(_)) if self.restart_cluster().await? => lane.get().await,
            result => result,
        };
        let object = object.map_err(|error| match error {
            PoolError::Backend(error) => error.into(),
            error => StoreError::Unreachable(error.to_string()),
        })?;
        Ok(Connection { object: Some(object), in_transaction: false })
    }

    /// Refuses further use, and leaves the embedded cluster if there is one.
    pub async fn close(&self) {
        self.readers.pool.close();
        self.writers.pool.close();
        self.followers.pool.close();
        #[cfg(feature = "embedded")]
        {
            let cluster = self.cluster().take();
            let _ = tokio::task::spawn_blocking(move || drop(cluster)).await;
        }
    }
}

#[cfg(feature = "embedded")]
impl Store {
    /// Starts or joins the cluster in a data folder.
    pub async fn embedded(data_dir: std::path::PathBuf) -> Result<Self, StoreError> {
        let cluster = off_the_runtime(move || super::embedded::Cluster::start(&data_dir)).await?;
        let store = Self::connect(cluster.url()).await?;
        *store.cluster() = Some(cluster.into());
        Ok(store)
    }

    pub fn cluster(&self) -> parking_lot::MutexGuard<'_, Option<std::sync::Arc<super::embedded::Cluster>>> {
        self.cluster.lock()
    }

    /// Nobody else will restart an embedded cluster that has died. Returns whether there is one.
    async fn restart_cluster(&self) -> Result<bool, StoreError> {
        let Some(cluster) = self.cluster().clone() else { return Ok(false) };
        off_the_runtime(move || cluster.ensure_running()).await.map(|()| true)
    }
}

#[cfg(feature = "embedded")]
async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, super::embedded::ClusterError> + Send + 'static,
) -> Result<T, StoreError> {
    let result =
        tokio::task::spawn_blocking(work).await.map_err(|error| StoreError::Setup(error.to_string()))?;
    result.map_err(|error| StoreError::Setup(error.to_string()))
}

impl Connection {
    /// Starts a transaction in which each statement sees what was committed before it, whatever the
    /// database's default is.
    pub async fn begin(&mut self) -> Result<(), StoreError> {
        self.begin_with("BEGIN ISOLATION LEVEL READ COMMITTED").await
    }

    /// As [`Self::begin`], for a transaction that will hold a ledger. If this host vanishes, the database ends it
    /// long before it would notice that by itself.
    pub async fn begin_holding(&mut self) -> Result<(), StoreError> {
        self.begin_with(
            "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'",
        )
        .await
    }

    /// Starts a transaction that sees the database as of one moment.
    pub async fn begin_snapshot(&mut self) -> Result<(), StoreError> {
        self.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ").await
    }

    async fn begin_with(&mut self, statement: &str) -> Result<(), StoreError> {
        self.in_transaction = true;
        Ok(self.batch_execute(statement).await?)
    }

    /// Call it only when every statement succeeded: after a failed one, `COMMIT` rolls back in silence.
    pub async fn commit(&mut self) -> Result<(), StoreError> {
        self.batch_execute("COMMIT").await?;
        self.in_transaction = false;
        Ok(())
    }

    /// Commits, or rolls back after a failed statement, and begins a transaction of the same kind.
    pub async fn commit_and_chain(&self) -> Result<(), StoreError> {
        Ok(self.batch_execute("COMMIT AND CHAIN").await?)
    }

    /// As [`Self::begin`], for a caller's code to run in. Call [`Self::trust`] once it has ended.
    pub async fn transaction(&mut self) -> Result<Transaction<'_>, StoreError> {
        self.in_transaction = true;
        let client: &mut Client = self.object.as_mut().expect("only `drop` takes it");
        Ok(client.build_transaction().isolation_level(IsolationLevel::ReadCommitted).start().await?)
    }

    pub fn trust(&mut self) {
        self.in_transaction = false;
    }

    /// Closes the connection when it is dropped, because a statement may still be running on it.
    pub fn distrust(&mut self) {
        self.in_transaction = true;
    }
}

impl Deref for Connection {
    type Target = Client;

    fn deref(&self) -> &Self::Target {
        self.object.as_ref().expect("only `drop` takes it")
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.in_transaction {
            drop(self.object.take().map(Object::take));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{
        future::{pending, poll_fn},
        task::Poll,
    };

    use super::*;

    #[tokio::test]
    async fn a_queue_is_waited_out_for_as_long_as_it_moves() {
        let (served, patience) = (AtomicU64::new(0), Duration::from_millis(1));
        // It wakes nobody, so it is polled again only when the patience has run out.
        let fiftieth = poll_fn(|_| match served.fetch_add(1, Ordering::Relaxed) {
            ..50 => Poll::Pending,
            _ => Poll::Ready(()),
        });

        assert_eq!(while_moving(&served, patience, fiftieth).await, Some(()));
        assert_eq!(while_moving(&served, patience, pending::<()>()).await, None);
    }
}
