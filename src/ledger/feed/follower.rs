//! Projections of your own: a named reader of the log, whose position commits with what it writes.

use std::convert::Infallible;
use std::num::NonZeroU16;
use std::time::Duration;

use tokio_postgres::Transaction;

use super::watch::Topic;
use crate::api::Event;
use crate::domain::{Name, Position, Refusal};
use crate::ledger::{Error, Ledger};
use crate::store::{StoreError, followers};

/// How soon a follower notices a reset, or that the database is back.
const PAUSE: Duration = Duration::from_secs(1);

/// Hands each event of a ledger to your code, in order, inside a transaction that also stores the
/// follower's position. What the handler writes there is committed exactly once for each event, however
/// many processes run the follower and wherever they stop.
///
/// | what happens | result |
/// |---|---|
/// | Two processes run one follower | They take turns. Each event goes to one of them. |
/// | The handler returns an error | Its transaction is rolled back, and the call returns that error. The next call starts with the same event. |
/// | The call is cancelled, or the process dies | The open transaction is rolled back. |
/// | The handler ignores a statement that failed | The call returns an error, and the position does not move. To go on after a failure, use `SAVEPOINT`. |
/// | The handler runs `COMMIT` or `ROLLBACK` itself | The call returns an error. Never do this: in a batch, `COMMIT` skips the batch's later events. |
/// | The connection is lost, even during the commit | Your rows and the position were committed together or not at all. `catch_up` returns the error; `follow` connects again and goes on. |
///
/// ```no_run
/// # async fn example(ledger: countersign::Ledger) -> Result<(), countersign::Error> {
/// let votes = ledger.follower("votes")?;
/// votes
///     .catch_up(async |transaction, event| {
///         if let ("voted", Some(voter)) = (event.kind.as_str(), &event.actor) {
///             transaction.execute("INSERT INTO votes (voter) VALUES ($1)", &[&voter.as_str()]).await?;
///         }
///         Ok::<_, countersign::Error>(())
///     })
///     .await?;
/// # Ok(())
/// # }
/// ```
#[derive(Debug, Clone)]
pub struct Follower {
    ledger: Ledger,
    name: Name,
    batch: NonZeroU16,
}

/// The outer error is the database's, and the inner one the handler's.
type Handled<T, E> = Result<Result<T, E>, StoreError>;

impl Ledger {
    /// The follower of this name. One that has never run starts at the first event.
    pub fn follower(&self, name: &str) -> Result<Follower, Error> {
        if name.contains(':') {
            return Err(Refusal::invalid("follower", "a name with a colon is for the ledger's own").into());
        }
        let name = name.parse().map_err(|error| Refusal::invalid("follower", error))?;
        Ok(Follower { ledger: self.clone(), name, batch: NonZeroU16::MIN })
    }
}

impl Follower {
    /// Lets up to this many events share a transaction, which saves a commit for each. They are then
    /// handled, or rolled back, together.
    #[must_use]
    pub fn batch(self, events: NonZeroU16) -> Self {
        Self { batch: events, ..self }
    }

    /// The position of the last event that it has handled.
    pub async fn position(&self) -> Result<Option<Position>, Error> {
        let (next, _) = self.progress().await?;
        Ok(next.0.checked_sub(1).map(Position))
    }

    /// Returns once every event that the log holds now has been handled, here or in another process.
    ///
    /// After an error, or if the call is cancelled, the next call goes on from the last commit.
    pub async fn catch_up<E: From<Error>>(
        &self,
        mut handler: impl AsyncFnMut(&Transaction<'_>, &Event) -> Result<(), E>,
    ) -> Result<(), E> {
        self.reach_the_end(&mut handler).await.map_err(Error::from)?
    }

    /// Catches up, and then handles events as they come. It holds no connection while it waits, and waits
    /// out a database that cannot be reached. Any other error ends it.
    pub async fn follow<E: From<Error>>(
        &self,
        mut handler: impl AsyncFnMut(&Transaction<'_>, &Event) -> Result<(), E>,
    ) -> Result<Infallible, E> {
        let mut signals = self.ledger.context().watchers.subscribe(Topic::Log);
        loop {
            match self.reach_the_end(&mut handler).await {
                Err(error @ StoreError::Unreachable(_)) => {
                    tracing::warn!(follower = %self.name, %error, "waiting for the database");
                }
                outcome => outcome.map_err(Error::from)??,
            }
            let _ = tokio::time::timeout(PAUSE, signals.changed()).await;
        }
    }

    /// Sends it back to the first event. `clear` empties your tables in the same transaction, so this is
    /// safe while the follower runs.
    pub async fn reset<E: From<Error>>(
        &self,
        clear: impl AsyncFnOnce(&Transaction<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let reset = async {
            let mut connection = self.ledger.store().follower().await?;
            let transaction = connection.transaction().await?;
            let sql = self.ledger.context().id.on(transaction.client());
            followers::move_to(sql, self.name.as_str(), Position(0)).await?;
            let id = followers::transaction_id(transaction.client()).await?;
            let outcome = clear(&transaction).await;
            let outcome = conclude(transaction, id, outcome).await?;
            connection.set_clean(true);
            Ok::<_, StoreError>(outcome)
        };
        reset.await.map_err(Error::from)?
    }

    async fn progress(&self) -> Result<(Position, Position), StoreError> {
        followers::progress(self.ledger.sql(), self.name.as_str()).await
    }

    async fn reach_the_end<E>(
        &self,
        handler: &mut impl AsyncFnMut(&Transaction<'_>, &Event) -> Result<(), E>,
    ) -> Handled<(), E> {
        let (mut next, end) = self.progress().await?;
        while next < end {
            match self.step(handler).await? {
                Ok(last) => next = last.map_or(end, Position::next),
                Err(error) => return Ok(Err(error)),
            }
        }
        Ok(Ok(()))
    }

    /// One transaction. Returns the position of its last event, if there was one left for it.
    async fn step<E>(
        &self,
        handler: &mut impl AsyncFnMut(&Transaction<'_>, &Event) -> Result<(), E>,
    ) -> Handled<Option<Position>, E> {
        let (ledger, limit) = (self.ledger.context().id, self.batch.get().into());
        let mut connection = self.ledger.store().follower().await?;
        let transaction = connection.transaction().await?;
        let entries = followers::take(ledger.on(transaction.client()), self.name.as_str(), limit).await?;
        let id = followers::transaction_id(transaction.client()).await?;
        let mut outcome = Ok(());
        for entry in &entries {
            outcome = handler(&transaction, &Event::new(entry)?).await;
            if outcome.is_err() {
                break;
            }
        }
        let outcome = conclude(transaction, id, outcome).await?;
        connection.set_clean(true);
        Ok(outcome.map(|()| entries.last().map(|entry| entry.position)))
    }
}

/// Commits what the handler did, or rolls it back. `id` is that of the transaction which it was given.
async fn conclude<E>(
    transaction: Transaction<'_>,
    id: Option<String>,
    outcome: Result<(), E>,
) -> Handled<(), E> {
    if outcome.is_err() {
        // If this fails too, the handler's error was only the first news of a lost connection.
        transaction.rollback().await?;
        return Ok(outcome);
    }
    // After a failed statement that the handler overlooked, `COMMIT` would roll back in silence. This fails.
    if followers::transaction_id(transaction.client()).await? != id {
        return Err(StoreError::Setup("a follower's handler must not end its transaction".into()));
    }
    transaction.commit().await?;
    Ok(outcome)
}
