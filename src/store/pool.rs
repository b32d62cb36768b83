//! The connections to one database, and the queues for them.

use std::pin::pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Weak};
use std::time::Duration;

use deadpool_postgres::{Manager, ManagerConfig, PoolError, QueueMode, Runtime, TimeoutType};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_postgres::error::SqlState;

use super::connect::{hosts, url};
use super::replication::Connector;
use super::{Connection, StoreError, schema};

/// How long a queue for connections may stand still, unless connecting may take longer.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that nobody has taken for this long is closed.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
const UPKEEP_INTERVAL: Duration = Duration::from_secs(1);

/// Readers, writers and followers may each use a third of the connections, so that none can starve the others.
pub struct Store {
    url: String,
    pool: Arc<Pool>,
    readers: Lane,
    writers: Lane,
    followers: Lane,
    queue_timeout: Duration,
    #[cfg(feature = "embedded")]
    cluster: Mutex<Option<Arc<super::embedded::Cluster>>>,
}

struct Pool {
    connections: deadpool_postgres::Pool,
    /// One for each connection that may be in use.
    permits: Arc<Semaphore>,
    /// One is set aside each time that the database says that it has too many connections. Callers then queue for
    /// those that are open.
    withheld: Mutex<Vec<OwnedSemaphorePermit>>,
}

struct Lane {
    places: Arc<Semaphore>,
    served: AtomicU64,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub async fn connect(url: &str) -> Result<Self, StoreError> {
        let setup = |error: &dyn std::fmt::Display| StoreError::Setup(error.to_string());
        let target = url::parse(url).map_err(|error| setup(&error))?;
        let (max_connections, connect_timeout) = (target.max_connections, hosts::timeout_for_all(&target));
        // The connector has the settings, so the manager needs none.
        let manager = Manager::from_connect(Default::default(), Connector(target), ManagerConfig::default());
        let connections = deadpool_postgres::Pool::builder(manager)
            .max_size(max_connections)
            // The last one back goes out first, so that those which are not needed fall idle.
            .queue_mode(QueueMode::Lifo)
            .runtime(Runtime::Tokio1)
            .create_timeout(Some(connect_timeout))
            .build()
            .map_err(|error| setup(&error))?;
        let permits = Semaphore::new(max_connections).into();
        let pool = Arc::new(Pool { connections, permits, withheld: Mutex::default() });
        tokio::spawn(keep_up(Arc::downgrade(&pool)));
        let lane = || Lane { places: Semaphore::new(max_connections / 3).into(), served: AtomicU64::new(0) };
        let store = Self {
            url: url.into(),
            pool,
            readers: lane(),
            writers: lane(),
            followers: lane(),
            queue_timeout: QUEUE_TIMEOUT.max(connect_timeout + UPKEEP_INTERVAL),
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

    pub fn is_short_of_readers(&self) -> bool {
        self.is_full(&self.readers)
    }

    pub fn is_short_of_writers(&self) -> bool {
        self.is_full(&self.writers)
    }

    fn is_full(&self, lane: &Lane) -> bool {
        lane.places.available_permits() == 0 || self.pool.permits.available_permits() == 0
    }

    async fn take(&self, lane: &Lane) -> Result<Connection, StoreError> {
        let connection = match self.queue(lane).await {
            #[cfg(feature = "embedded")]
            Err(PoolError::Backend(_)) if self.restart_cluster().await? => self.queue(lane).await,
            result => result,
        };
        connection.map_err(|error| match error {
            PoolError::Backend(error) => error.into(),
            error => StoreError::Unreachable(error.to_string()),
        })
    }

    /// Waits for as long as the queue moves. So a crowd is slow, and only a silent database is unavailable.
    async fn queue(&self, lane: &Lane) -> Result<Connection, PoolError> {
        let mut reason = PoolError::Timeout(TimeoutType::Wait);
        let turn = async {
            let place = acquire(&lane.places).await;
            loop {
                let permit = acquire(&self.pool.permits).await;
                match self.pool.connections.get().await {
                    Err(PoolError::Backend(error))
                        if error.code() == Some(&SqlState::TOO_MANY_CONNECTIONS) =>
                    {
                        reason = PoolError::Backend(error);
                        self.pool.withheld.lock().push(permit);
                    }
                    object => return object.map(|object| Connection::new(object, [place, permit])),
                }
            }
        };
        let connection = while_moving(&lane.served, self.queue_timeout, turn).await.ok_or(reason)??;
        lane.served.fetch_add(1, Relaxed);
        Ok(connection)
    }

    /// Refuses further use, and leaves the embedded cluster if there is one.
    pub async fn close(&self) {
        self.pool.connections.close();
        #[cfg(feature = "embedded")]
        {
            let cluster = self.cluster().take();
            let _ = tokio::task::spawn_blocking(move || drop(cluster)).await;
        }
    }
}

async fn acquire(semaphore: &Arc<Semaphore>) -> OwnedSemaphorePermit {
    semaphore.clone().acquire_owned().await.expect("it is never closed")
}

/// Closes idle connections, and lets callers ask the database for one more than it last allowed.
async fn keep_up(pool: Weak<Pool>) {
    loop {
        tokio::time::sleep(UPKEEP_INTERVAL).await;
        let Some(pool) = pool.upgrade() else { return };
        pool.connections.retain(|_, metrics| metrics.last_used() < IDLE_TIMEOUT);
        pool.withheld.lock().pop();
    }
}

/// `None` once `served` has stood still for a whole `timeout`.
async fn while_moving<T>(served: &AtomicU64, timeout: Duration, turn: impl Future<Output = T>) -> Option<T> {
    let mut turn = pin!(turn);
    loop {
        let before = served.load(Relaxed);
        let outcome = tokio::time::timeout(timeout, turn.as_mut()).await.ok();
        if outcome.is_some() || served.load(Relaxed) == before {
            return outcome;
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

    pub fn cluster(&self) -> parking_lot::MutexGuard<'_, Option<Arc<super::embedded::Cluster>>> {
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

#[cfg(test)]
mod tests {
    use std::future::{pending, poll_fn};
    use std::task::Poll;

    use super::*;

    #[tokio::test]
    async fn a_queue_is_waited_out_for_as_long_as_it_moves() {
        let (served, timeout) = (AtomicU64::new(0), Duration::from_millis(1));
        // It wakes nobody, so it is polled again only when the time-out has run out.
        let fiftieth = poll_fn(|_| match served.fetch_add(1, Relaxed) {
            ..50 => Poll::Pending,
            _ => Poll::Ready(()),
        });

        assert_eq!(while_moving(&served, timeout, fiftieth).await, Some(()));
        assert_eq!(while_moving(&served, timeout, pending::<()>()).await, None);
    }
}
