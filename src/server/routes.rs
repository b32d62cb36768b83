//! The one list of routes, from which both the router and the OpenAPI document are made.

use std::sync::Arc;

use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};

use super::{
    App,
    api::{
        Problem, acts, commands,
        openapi::{Api, Operation},
        reads, receipt, replay, reports, streams,
    },
    health, metrics, observe,
};
use crate::{
    Amendment, Claim, ControlsInForce, History, Identity, Proposal, Recorded, Request, Submission,
    api::{Complete, Fail, Reconcile, Remark},
};

pub fn router(app: Arc<App>) -> Router {
    let parts = [
        of_requests,
        of_the_ledger,
        receipt::routes,
        replay::routes,
        reports::routes,
        crate::server::api::agents::routes,
        #[cfg(feature = "web")]
        crate::server::notify::routes,
        #[cfg(feature = "web")]
        crate::server::web::api_routes,
        of_the_server,
    ];
    let (router, document) = parts.into_iter().fold(Api::default(), |api, add| add(api)).finish();
    #[cfg(feature = "web")]
    let router = router.merge(crate::server::web::router());
    router
        .route("/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], document)))
        .fallback(async |headers: HeaderMap| {
            astray(&headers, StatusCode::NOT_FOUND, "not_found", "there is no such route; see /openapi.json")
        })
        .method_not_allowed_fallback(async |headers: HeaderMap| {
            let detail = "this route does not take that method";
            astray(&headers, StatusCode::METHOD_NOT_ALLOWED, "invalid_input", detail)
        })
        .route_layer(middleware::from_fn(observe::route))
        .layer(middleware::from_fn_with_state(app.clone(), observe::call))
        .with_state(app)
}

fn astray(headers: &HeaderMap, status: StatusCode, code: &str, detail: &str) -> Response {
    let accepted = headers.get(header::ACCEPT).map(|value| value.as_bytes());
    match accepted {
        #[cfg(feature = "web")]
        Some(kinds) if kinds.starts_with(b"text/html") => crate::server::web::no_such_page(status),
        _ => Problem::new(status, code, detail).into_response(),
    }
}

fn command<Body: utoipa::ToSchema>(api: Api, name: &'static str, summary: &str) -> Api {
    let operation = Operation::post(name, summary).body::<Body>().in_batches().answer::<Request>();
    let (path, operation) = match name {
        "submit" => ("/v1/requests".into(), operation.creates()),
        "propose" => ("/v1/proposals".into(), operation.creates()),
        _ => (format!("/v1/requests/{{id}}/{name}"), operation),
    };
    api.route(&path, post(move |call| commands::run(name, call)), operation)
}

fn of_requests(mut api: Api) -> Api {
    api = command::<Submission>(api, "submit", "Make a request");
    api = command::<Proposal>(api, "propose", "Make a request to change the ledger itself");
    api = command::<Remark>(api, "approve", "Vote for a request");
    api = command::<Remark>(api, "reject", "Turn a request down");
    api = command::<Remark>(api, "withdraw", "Take one's own request back");
    api = command::<Remark>(api, "expire", "End a request as if its deadline had passed");
    api = command::<Amendment>(api, "amend", "Change a request, which voids its votes");
    api = command::<Claim>(api, "claim", "Take the one licence to carry a request out");
    api = command::<Complete>(api, "complete", "Report that an attempt succeeded");
    api = command::<Fail>(api, "fail", "Report that an attempt failed, or that its outcome is unknown");
    api = command::<Reconcile>(api, "reconcile", "Settle an attempt of unknown outcome");

    let batch = Operation::post("batch", "Run up to 1,000 commands in order").batch_body();
    let list =
        Operation::get("list", "List the requests that the caller may see").query::<reads::ListQuery>();
    let show =
        Operation::get("show", "Read a request, as it stands or as it stood").query::<reads::ShowQuery>();
    let history = Operation::get("history", "Read a request's events and refusals");
    let watch = Operation::get("watch", "Follow a request: the events `request`, `error` and `completed`");
    api.route("/v1/batch", post(commands::batch), batch.answer::<commands::BatchResults>())
        .route("/v1/requests", get(reads::list), list.answer::<reads::RequestPage>())
        .route("/v1/requests/{id}", get(reads::show), show.answer::<Request>())
        .route("/v1/requests/{id}/history", get(reads::history), history.answer::<History>())
        .route("/v1/requests/{id}/watch", get(streams::watch), watch.text("text/event-stream"))
}

fn of_the_ledger(api: Api) -> Api {
    let events = Operation::get("events", "Read the log, or follow it").query::<reads::LogQuery>();
    let export =
        Operation::get("export", "Read the log as the exact text that was hashed").query::<reads::LogQuery>();
    let checkpoint = Operation::get("checkpoint", "Get a signed checkpoint of the log");
    let measure = |name, summary| Operation::post(name, summary).body::<acts::Grounds>().answer::<Recorded>();
    let rotate = Operation::post("rotate", "Exchange the caller's token or enrolment code for a new token");
    let collect = Operation::post("collect", "Take the enrolment code that an approved proposal granted");
    let tokens = Operation::get("tokens", "List the tokens in force");
    let run = Operation::post("record_run", "Put a payment run's file on record").body::<acts::RunRecord>();
    let statement =
        Operation::post("record_statement", "Put a bank statement on record").body::<acts::StatementRecord>();
    api.route("/v1/events", get(reads::events), events.answer::<reads::EventPage>().text("text/event-stream"))
        .route("/v1/export", get(reads::export), export.answer::<reads::ExportPage>())
        .route("/v1/checkpoint", get(reads::checkpoint), checkpoint.text("text/plain"))
        .route(
            "/v1/me",
            get(reads::identity),
            Operation::get("me", "Say who the caller is").answer::<Identity>(),
        )
        .route(
            "/v1/controls",
            get(reads::controls),
            Operation::get("controls", "Read the controls").answer::<ControlsInForce>(),
        )
        .route("/v1/freeze", post(acts::freeze), measure("freeze", "Refuse all claims"))
        .route(
            "/v1/principals/{name}/suspend",
            post(acts::suspend),
            measure("suspend", "Shut a principal out"),
        )
        .route("/v1/tokens", get(reads::tokens), tokens.answer::<reads::TokenList>())
        .route("/v1/tokens/{id}/revoke", post(acts::revoke), measure("revoke", "End a token"))
        .route("/v1/tokens/rotate", post(acts::rotate), rotate.answer::<acts::Issued>())
        .route("/v1/requests/{id}/collect", post(acts::collect), collect.answer::<acts::Issued>())
        .route("/v1/runs", post(acts::record_run), run.answer::<Recorded>())
        .route("/v1/statements", post(acts::record_statement), statement.answer::<Recorded>())
}

fn of_the_server(api: Api) -> Api {
    let check =
        Operation::get("health", "Say whether the database answers, and no log is forked").open_to_all();
    let metrics = Operation::get("metrics", "Read the server's counts, for Prometheus").open_to_all();
    api.route("/healthz", get(health::report), check.answer::<health::Health>()).route(
        "/metrics",
        get(metrics::report),
        metrics.text("text/plain"),
    )
}
