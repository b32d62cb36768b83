//! Connections to one database.

use std::{ops::Deref, time::Duration};

use deadpool_postgres::{Manager, ManagerConfig, Object, Pool, PoolError, Runtime};
use tokio_postgres::{Client, IsolationLevel, Transaction};

use super::{StoreError, hosts, replication::Connector, schema, url};

const READERS: usize = 16;
/// Writers have connections of their own, so that a crowd of readers cannot starve them.
const WRITERS: usize = 16;
/// So have followers, whose transactions last as long as their handlers like.
const FOLLOWERS: usize = 16;
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    url: String,
    readers: Pool,
    writers: Pool,
    followers: Pool,
    #[cfg(feature = "embedded")]
    cluster: std::sync::Mutex<Option<std::sync::Arc<super::embedded::Cluster>>>,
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
        let pool = |size| {
            Pool::builder(Manager::from_connect(
                config.clone(),
                Connector(tls.clone()),
                ManagerConfig::default(),
            ))
            .max_size(size)
            .runtime(Runtime::Tokio1)
            .wait_timeout(Some(CONNECT_PATIENCE))
            .create_timeout(Some(hosts::patience_for_all(&config)))
            .build()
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

    pub async fn follower(&self) -> Result<Connection, StoreError> {
        self.take(&self.followers).await
    }

    async fn take(&self, pool: &Pool) -> Result<Connection, StoreError> {
        let object = match pool.get().await {
            #[cfg(feature = "embedded")]
            Err(PoolError::Backend(_)) if self.restart_cluster().await? => pool.get().await,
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
        self.readers.close();
        self.writers.close();
        self.followers.close();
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

    fn cluster(&self) -> std::sync::MutexGuard<'_, Option<std::sync::Arc<super::embedded::Cluster>>> {
        self.cluster.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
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
