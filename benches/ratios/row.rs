//! The baseline, which is what teams write today: one mutable row for each request, with prepared statements,
//! autocommit and no history. It is reached directly, or through the HTTP stack that the product uses.

use axum::{
    Json, Router,
    extract::{Path, State},
    http::StatusCode,
    routing::post,
    serve::ListenerExt,
};
use deadpool_postgres::{Manager, Object, Pool};
use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::value::RawValue;
use tokio::net::TcpListener;
use tokio_postgres::NoTls;
use uuid::Uuid;

use crate::{
    Result,
    lifecycle::{PAYEES, STEPS, payee, payload},
    load::{Client, Tally},
};

pub const TABLE: &str = "
    CREATE TABLE approvals (
        id uuid PRIMARY KEY, subject text NOT NULL, state text NOT NULL, payload text NOT NULL,
        resolved_by text, updated_at timestamptz NOT NULL DEFAULT now());
    CREATE INDEX ON approvals (subject, state)";
const INSERT: &str = "INSERT INTO approvals (id, subject, state, payload) VALUES ($1, $2, 'pending', $3)";
const SELECT: &str = "SELECT * FROM approvals WHERE id = $1";
const UPDATE: &str =
    "UPDATE approvals SET state = $3, resolved_by = 'ben', updated_at = now() WHERE id = $1 AND state = $2";

/// Each step after the submission, and the state that it leads to.
const MOVES: [(&str, &str); 3] = [("approve", "approved"), ("claim", "executing"), ("complete", "done")];

#[derive(Serialize)]
struct Approval {
    id: Uuid,
    subject: String,
    state: &'static str,
    payload: String,
}

pub struct Connection(Object);

impl Connection {
    async fn insert(&self, subject: String, payload: String) -> Result<Approval> {
        let (id, insert) = (Uuid::new_v4(), self.0.prepare_cached(INSERT).await?);
        self.0.execute(&insert, &[&id, &subject, &payload]).await?;
        Ok(Approval { id, subject, state: "pending", payload })
    }

    async fn advance(&self, id: Uuid, state: &'static str) -> Result<Approval> {
        let (select, update) = (self.0.prepare_cached(SELECT).await?, self.0.prepare_cached(UPDATE).await?);
        let row = self.0.query_one(&select, &[&id]).await?;
        let seen: &str = row.try_get("state")?;
        if self.0.execute(&update, &[&id, &seen, &state]).await? != 1 {
            return Err(format!("the row {id} is no longer {seen}").into());
        }
        Ok(Approval { id, subject: row.try_get("subject")?, state, payload: row.try_get("payload")? })
    }
}

impl Client for Connection {
    async fn work(&mut self, tally: &mut Tally) -> Result<()> {
        let id = self.insert(payee(PAYEES).0, payload()).await?.id;
        for (_, state) in MOVES {
            self.advance(id, state).await?;
        }
        tally.commands += STEPS;
        Ok(())
    }
}

fn pool(url: &str, connections: usize) -> Result<Pool> {
    Ok(Pool::builder(Manager::new(url.parse()?, NoTls)).max_size(connections).build()?)
}

pub async fn connect(url: &str, connections: usize) -> Result<Vec<Connection>> {
    let pool = pool(url, connections)?;
    Ok(try_join_all((0..connections).map(|_| pool.get())).await?.into_iter().map(Connection).collect())
}

/// Answers the product's four routes, until it is killed.
pub async fn serve(url: &str, connections: usize) -> Result<()> {
    let mut router = Router::new().route("/v1/requests", post(submit));
    for (step, state) in MOVES {
        let advance = move |State(pool): State<Pool>, Path(id): Path<Uuid>, _: Json<IgnoredAny>| async move {
            let connection = pool.get().await.map(Connection).map_err(failure)?;
            connection.advance(id, state).await.map(Json).map_err(failure)
        };
        router = router.route(&format!("/v1/requests/{{id}}/{step}"), post(advance));
    }
    let router: Router = router.with_state(pool(url, connections)?);
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("listening on http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| {
        let _ = stream.set_nodelay(true);
    });
    Ok(axum::serve(listener, router).await?)
}

#[derive(Deserialize)]
struct Payment {
    payee: String,
    payload: Box<RawValue>,
}

type Failure = (StatusCode, String);

async fn submit(
    State(pool): State<Pool>,
    Json(payment): Json<Payment>,
) -> std::result::Result<Json<Approval>, Failure> {
    let connection = pool.get().await.map(Connection).map_err(failure)?;
    connection.insert(payment.payee, payment.payload.get().into()).await.map(Json).map_err(failure)
}

fn failure(error: impl ToString) -> Failure {
    (StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
}
