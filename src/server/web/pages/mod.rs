//! The pages of daily work: requests, runs, payees, releases, statements and agents' calls.
//!
//! No GET changes anything. A form that is accepted redirects, unless it has an upload's result to show, and one that
//! is not comes back as it was filled in. Sending a form twice has the effect of sending it once.

mod agents;
mod amend;
mod groups;
mod inbox;
mod invoices;
mod listing;
mod live;
mod new;
mod payees;
mod query;
mod releases;
mod request;
mod rows;
mod run;
mod search;
mod statements;
mod upload;
mod votes;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::{Site, layout, zone};

pub fn router() -> Router<Arc<Site>> {
    layout::assets()
        .route("/", get(inbox::show))
        .route("/live", get(live::stream))
        .route(zone::PATH, get(zone::show).post(zone::choose))
        .route("/requests", get(search::show))
        .route("/requests/{id}", get(request::show))
        .route("/requests/{id}/comment", post(request::comments::comment))
        .route("/requests/{id}/hold", post(request::comments::hold))
        .route("/requests/{id}/unhold", post(request::comments::unhold))
        .route("/requests/{id}/attachments", post(request::attachments::change))
        .route("/requests/{id}/attachments/{sha256}", get(request::attachments::download))
        .route("/requests/{id}/print", get(request::print::show))
        .route("/requests/{id}/{verb}", post(request::act))
        .route("/runs/{run}/invoices", get(invoices::show).post(invoices::attach))
        .route("/requests/{id}/amend", get(amend::show).post(amend::send))
        .merge(run::router())
        .route("/new", get(new::show).post(new::submit))
        .route("/upload", get(upload::show).post(upload::preview))
        .route("/upload/import", post(upload::import))
        .merge(payees::router())
        .merge(releases::router())
        .merge(statements::router())
        .route("/agents", get(agents::show))
        .route("/agents/grants", get(agents::grants))
        .route("/agents/answer", post(agents::answer))
        .route("/agents/revoke", post(agents::revoke))
}

/// Finishes work of several commits even if the browser hangs up, as it does on a second click.
async fn to_the_end<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    tokio::spawn(work).await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
