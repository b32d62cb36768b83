//! The one way in which statements are run, on our own connections and in a caller's transaction.

use std::cell::RefCell;
use std::time::Duration;

use tokio_postgres::Row;

use super::connection::LONG_STATEMENT_TIMEOUT;
use super::parameter::{Parameter, typed};
use super::{LedgerId, Store, StoreError};

pub trait Sql {
    async fn rows(&self, statement: &str, parameters: &[Parameter<'_>]) -> Result<Vec<Row>, StoreError>;

    /// For a statement that finds a row in any sound database.
    async fn row(&self, statement: &str, parameters: &[Parameter<'_>]) -> Result<Row, StoreError> {
        let row = self.rows(statement, parameters).await?.pop();
        row.ok_or_else(|| StoreError::Corrupt("the ledger's head or its first event is missing".into()))
    }
}

/// Each statement on whichever connection is free, in a transaction of its own.
impl Sql for Store {
    async fn rows(&self, statement: &str, parameters: &[Parameter<'_>]) -> Result<Vec<Row>, StoreError> {
        self.reader().await?.rows(statement, parameters).await
    }
}

/// A transaction that an application's code runs in. It may have to wait for another such transaction.
impl Sql for tokio_postgres::Client {
    async fn rows(&self, statement: &str, parameters: &[Parameter<'_>]) -> Result<Vec<Row>, StoreError> {
        Ok(within(LONG_STATEMENT_TIMEOUT, self.query_typed(statement, &typed(parameters))).await??)
    }
}

/// Blocks, so a future that awaits only this is ready at its first poll.
impl Sql for RefCell<&mut postgres::Transaction<'_>> {
    async fn rows(&self, statement: &str, parameters: &[Parameter<'_>]) -> Result<Vec<Row>, StoreError> {
        Ok(self.borrow_mut().query_typed(statement, &typed(parameters))?)
    }
}

/// Gives up on work that waits for the database.
pub async fn within<T>(timeout: Duration, work: impl Future<Output = T>) -> Result<T, StoreError> {
    let silence = |_| StoreError::Unreachable(format!("it did not answer within {} s", timeout.as_secs()));
    tokio::time::timeout(timeout, work).await.map_err(silence)
}

/// One ledger's rows, on a connection or on the pool. Each statement gets the ledger as `$1`, so its own
/// parameters start at `$2`.
pub struct Scoped<'a, S = Store> {
    pub(super) unscoped: &'a S,
    pub(super) ledger: LedgerId,
}

// A derive would ask for `S: Copy`.
impl<S> Copy for Scoped<'_, S> {}

impl<S> Clone for Scoped<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Sql> Scoped<'_, S> {
    pub(super) async fn rows(self, statement: &str, own: &[Parameter<'_>]) -> Result<Vec<Row>, StoreError> {
        self.unscoped.rows(statement, &[&[self.ledger.parameter()][..], own].concat()).await
    }

    pub(super) async fn row(self, statement: &str, own: &[Parameter<'_>]) -> Result<Row, StoreError> {
        self.unscoped.row(statement, &[&[self.ledger.parameter()][..], own].concat()).await
    }
}

impl LedgerId {
    pub fn on<S: Sql>(self, sql: &S) -> Scoped<'_, S> {
        Scoped { unscoped: sql, ledger: self }
    }

    pub(super) fn parameter(&self) -> Parameter<'_> {
        &self.0
    }
}

pub fn count(row: &Row, column: &str) -> Result<u64, StoreError> {
    u64::try_from(row.try_get::<_, i64>(column)?)
        .map_err(|_| StoreError::Corrupt(format!("a {column} is negative")))
}

/// The element of the statement's list that a row answers.
pub fn asked<'a, T>(list: &'a [T], row: &Row) -> Result<&'a T, StoreError> {
    Ok(&list[count(row, "nth")? as usize - 1])
}
