//! The route that gives a request's receipt.

use axum::{Json, routing::get};

use super::{Api, Call, Operation, Problem};
use crate::Receipt;

pub fn routes(api: Api) -> Api {
    let operation = Operation::get("receipt", "Get the proof that a request's events are in the signed log");
    api.route("/v1/requests/{id}/receipt", get(receipt), operation.answer::<Receipt>())
}

async fn receipt(call: Call) -> Result<Json<Receipt>, Problem> {
    Ok(Json(call.session.receipt(&call.app.keys, call.parse(Call::request_id).await?).await?))
}
