//! `/healthz`, and the probe through which callers with no token reach the database.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use serde::Serialize;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};
use utoipa::ToSchema;

use super::router::Api;
use crate::api::Problem;
use crate::server::app::App;
use crate::{Database, Error, StoreError};

const PROBE_TIMEOUT: Duration = Duration::from_secs(2);
const PROBE_INTERVAL: Duration = Duration::from_millis(250);

/// Runs one query at a time, with a pause after each, so that no crowd can load the database. Callers who
/// arrive while it runs share its result, and nobody gets a result that is older than their call.
#[derive(Clone, Default)]
pub struct SharedProbe<T>(Arc<Mutex<Option<Probed<T>>>>);

type Probed<T> = (Instant, Result<T, Error>);

impl<T: Clone + Send + 'static> SharedProbe<T> {
    pub async fn run(
        self,
        query: impl Future<Output = Result<T, Error>> + Send + 'static,
    ) -> Result<T, Error> {
        let asked = Instant::now();
        let mut last = self.0.lock_owned().await;
        let due = match &*last {
            Some((at, result)) if *at >= asked => return result.clone(),
            Some((at, _)) => *at + PROBE_INTERVAL,
            None => asked,
        };
        let timed_out = || Error::from(StoreError::Unreachable("it did not answer in time".into()));
        // In a task of its own, so that a caller who hangs up does not free the lock for another query.
        let probing = tokio::spawn(async move {
            sleep_until(due).await;
            let result = timeout(PROBE_TIMEOUT, query).await.unwrap_or_else(|_| Err(timed_out()));
            *last = Some((Instant::now(), result.clone()));
            result
        });
        probing.await.unwrap_or_else(|_| Err(timed_out()))
    }
}

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

pub fn routes(api: &mut Api) {
    let probe = SharedProbe::default();
    api.get_open("/healthz", |app| report(app, probe))
        .named("health", "Say whether the database answers, and no log is forked");
}

async fn report(app: Arc<App>, probe: SharedProbe<()>) -> Result<Json<Health>, Problem> {
    // A stranger could fill the log with a line for each call. The sweeper already logs what is failing.
    probe.run(examine(app.database.clone())).await.map_err(Problem::unlogged)?;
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
