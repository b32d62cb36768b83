//! The JSON API under `/v1`, with the routes for agents and for monitoring.

mod acts;
mod agents;
pub mod attachments;
mod bank;
mod call;
mod commands;
mod files;
#[cfg(feature = "files")]
mod findings;
mod health;
mod metrics;
#[cfg(feature = "web")]
pub mod notifications;
mod openapi;
#[cfg(feature = "files")]
mod outcomes;
mod payees;
mod problem;
mod reads;
pub mod reports;
mod router;
mod runs;
mod streams;
mod typed;
mod witnessed;

pub use call::{Call, discard};
pub use router::Api;
pub use typed::NoBody;

pub fn routes(api: &mut Api) {
    commands::routes(api);
    reads::routes(api);
    witnessed::routes(api);
    attachments::routes(api);
    acts::routes(api);
    payees::routes(api);
    bank::routes(api);
    #[cfg(feature = "files")]
    outcomes::routes(api);
    #[cfg(feature = "files")]
    findings::routes(api);
    files::routes(api);
    runs::routes(api);
    reports::routes(api);
    agents::routes(api);
    #[cfg(feature = "web")]
    notifications::routes(api);
    health::routes(api);
    metrics::routes(api);
}
