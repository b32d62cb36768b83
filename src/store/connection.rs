//! One of the pool's connections: its transactions, and the time-out on each of its statements.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use deadpool_postgres::Object;
use tokio::sync::OwnedSemaphorePermit;
use tokio_postgres::{Client, IsolationLevel, Row, Transaction};

use super::parameter::{Parameter, typed};
use super::{Sql, StoreError, within};

/// This process enforces it, because a paused database cannot enforce its own `statement_timeout`.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(20);
/// For work that grows with the log, such as a rebuild or a migration.
pub(super) const LONG_STATEMENT_TIMEOUT: Duration = Duration::from_secs(6 * 3600);

/// Goes back to the pool when it is dropped, unless it is not clean.
pub struct Connection {
    object: Option<Object>,
    /// No transaction is open on it, and no statement was left running.
    is_clean: AtomicBool,
    timeout: Duration,
    _permits: [OwnedSemaphorePermit; 2],
}

impl Connection {
    pub(super) fn new(object: Object, permits: [OwnedSemaphorePermit; 2]) -> Self {
        Self { object: Some(object), is_clean: true.into(), timeout: STATEMENT_TIMEOUT, _permits: permits }
    }

    pub fn allow_long_statements(&mut self) {
        self.timeout = LONG_STATEMENT_TIMEOUT;
    }

    /// Runs statements that have no parameters.
    pub(super) async fn execute(&self, statements: &str) -> Result<(), StoreError> {
        self.answer(self.client().batch_execute(statements)).await
    }

    /// Starts a transaction in which each statement sees what was committed before it, whatever the
    /// database's default is.
    pub async fn begin(&mut self) -> Result<(), StoreError> {
        self.set_clean(false);
        self.execute("BEGIN ISOLATION LEVEL READ COMMITTED").await
    }

    /// Starts a transaction that sees the database as of one moment.
    pub async fn begin_snapshot(&mut self) -> Result<(), StoreError> {
        self.set_clean(false);
        self.execute("BEGIN ISOLATION LEVEL REPEATABLE READ").await
    }

    /// Call it only when every statement succeeded: after a failed one, `COMMIT` rolls back in silence.
    pub async fn commit(&mut self) -> Result<(), StoreError> {
        self.execute("COMMIT").await?;
        self.set_clean(true);
        Ok(())
    }

    /// Commits, or rolls back after a failed statement, and begins a transaction of the same kind.
    pub async fn commit_and_chain(&self) -> Result<(), StoreError> {
        self.execute("COMMIT AND CHAIN").await
    }

    /// As [`Self::begin`], for an application's code to run in. Call [`Self::set_clean`] once it has ended.
    pub async fn transaction(&mut self) -> Result<Transaction<'_>, StoreError> {
        self.set_clean(false);
        let client: &mut Client = self.object.as_mut().expect("only `drop` takes it");
        let begin = client.build_transaction().isolation_level(IsolationLevel::ReadCommitted).start();
        Ok(within(self.timeout, begin).await??)
    }

    pub fn set_clean(&self, is_clean: bool) {
        self.is_clean.store(is_clean, Relaxed);
    }

    fn client(&self) -> &Client {
        self.object.as_ref().expect("only `drop` takes it")
    }

    async fn answer<T>(
        &self,
        statement: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, StoreError> {
        Ok(within(self.timeout, statement).await.inspect_err(|_| self.set_clean(false))??)
    }
}

impl Sql for Connection {
    async fn rows(&self, statement: &str, parameters: &[Parameter<'_>]) -> Result<Vec<Row>, StoreError> {
        self.answer(self.client().query_typed(statement, &typed(parameters))).await
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if !self.is_clean.load(Relaxed) {
            drop(self.object.take().map(Object::take));
        }
    }
}
