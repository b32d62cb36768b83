//! Looks at the database for callers who have no token: quickly, and at a pace that they cannot raise.

use std::{sync::Arc, time::Duration};

use axum::{Json, extract::State};
use serde::Serialize;
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};
use utoipa::ToSchema;

use super::{App, api::Problem};
use crate::{Database, Error, StoreError};

const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(250);

/// One look at a time, with a pause after each. Those who ask meanwhile share it, and nobody gets an older one.
pub struct Lookout<T>(Arc<Mutex<Option<Sight<T>>>>);

struct Sight<T> {
    at: Instant,
    found: Result<T, Error>,
}

impl<T> Default for Lookout<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone + Send + 'static> Lookout<T> {
    pub async fn share(
        &self,
        look: impl Future<Output = Result<T, Error>> + Send + 'static,
    ) -> Result<T, Error> {
        let asked = Instant::now();
        let mut last = self.0.clone().lock_owned().await;
        let due = match &*last {
            Some(sight) if sight.at >= asked => return sight.found.clone(),
            Some(sight) => sight.at + PAUSE,
            None => asked,
        };
        let silence = || Error::from(StoreError::Unreachable("it did not answer in time".into()));
        // In a task of its own, so that hanging up does not make room for another look.
        let looking = tokio::spawn(async move {
            sleep_until(due).await;
            let found = timeout(PATIENCE, look).await.unwrap_or_else(|_| Err(silence()));
            *last = Some(Sight { at: Instant::now(), found: found.clone() });
            found
        });
        looking.await.unwrap_or_else(|_| Err(silence()))
    }
}

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    status: &'static str,
}

pub async fn report(State(app): State<Arc<App>>) -> Result<Json<Health>, Problem> {
    // A stranger could fill the log with a line for each call. The chores already say what is failing.
    app.health.share(examine(app.database.clone())).await.map_err(Problem::unlogged)?;
    Ok(Json(Health { status: "ok" }))
}

async fn examine(database: Database) -> Result<(), Error> {
    for name in database.ledger_names().await? {
        let ledger = database.ledger(&name).await?;
        ledger.ensure_folder_is_there()?;
        ledger.ensure_unforked().await?;
    }
    Ok(())
}
