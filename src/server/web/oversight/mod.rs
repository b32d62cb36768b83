//! The pages about the ledger as a whole: its controls, people and tokens, and the reports on it.

mod audit;
mod measures;
mod people;
mod proposal;
mod report;
mod rules;
mod tokens;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use maud::{Markup, html};
pub use proposal::changes;

use super::layout::{Page, Section};
use super::{Access, Site, Visitor, layout};

const RULES: &str = "/controls";
const PEOPLE: &str = "/controls/people";
const TOKENS: &str = "/controls/tokens";

pub fn router() -> Router<Arc<Site>> {
    Router::new()
        .route(RULES, get(rules::show))
        .route(PEOPLE, get(people::show))
        .route(TOKENS, get(tokens::show))
        .route("/controls/propose", get(proposal::show).post(proposal::send))
        .route("/controls/measure", post(measures::take))
        .route("/audit", get(audit::show))
        .route("/audit/checkpoint", get(audit::checkpoint))
        .route("/audit/{kind}", get(report::show))
}

/// One of the three pages under Controls.
fn tab(visitor: &Visitor, here: &str, lead: &str, body: Markup) -> Page {
    let tabs = [(RULES, "Rules"), (PEOPLE, "People"), (TOKENS, "Tokens")];
    let body = html! { (layout::heading("Controls", lead)) (layout::tabs("Controls", &tabs, here)) (body) };
    let title = tabs.iter().find(|(path, _)| *path == here).map_or("Controls", |(_, label)| label);
    visitor.page(title, body).section(Section::Controls)
}
