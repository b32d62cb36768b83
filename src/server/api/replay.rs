//! Explanations and back-tests.

use axum::{
    Json,
    routing::{get, post},
};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Api, Call, Operation, Problem};
use crate::{Backtest, Explanation, Timestamp};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ExplainQuery {
    /// Where the story stops.
    at: Option<Timestamp>,
}

/// Controls to run history under.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OtherControls {
    /// The whole document, in TOML.
    controls: String,
}

pub fn routes(api: Api) -> Api {
    let story = Operation::get("explain", "Read a request's story in plain words").query::<ExplainQuery>();
    let trial = Operation::post("backtest", "Run history under other controls, and change nothing");
    api.route("/v1/requests/{id}/explanation", get(explain), story.answer::<Explanation>()).route(
        "/v1/controls/backtest",
        post(backtest),
        trial.body::<OtherControls>().answer::<Backtest>(),
    )
}

async fn explain(call: Call) -> Result<Json<Explanation>, Problem> {
    let (ExplainQuery { at }, id) = call.parse(|call| Ok((call.query()?, call.request_id()?))).await?;
    Ok(Json(call.session.explain(id, at).await?))
}

async fn backtest(call: Call) -> Result<Json<Backtest>, Problem> {
    let OtherControls { controls } = call.parse(Call::json).await?;
    Ok(Json(call.session.backtest(&controls).await?))
}
