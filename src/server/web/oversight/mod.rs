//! The pages about the ledger as a whole: its controls, people and tokens, and the reports on it.

mod audit;
mod measures;
mod people;
mod proposal;
mod report;
mod rules;
mod tokens;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};
use maud::{Markup, html};
pub use proposal::changes;

use super::{
    Site, Visitor,
    layout::{Page, Section},
};
use crate::{
    Error, Identity,
    domain::{ADMIN, AUDITOR},
};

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

/// Which links and buttons are worth showing. The ledger decides what they may do.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Admin,
    Auditor,
    Other,
}

impl Access {
    async fn of(visitor: &Visitor) -> Result<Self, Error> {
        let Identity { roles, .. } = visitor.session.identity().await?;
        let holds = |role| roles.iter().any(|held| *held == role);
        Ok(match (holds(AUDITOR), holds(ADMIN)) {
            (true, _) => Self::Auditor,
            (_, true) => Self::Admin,
            _ => Self::Other,
        })
    }
}

/// One of the three pages under Controls.
fn tab(visitor: &Visitor, here: &str, lead: Markup, body: Markup) -> Page {
    let tabs = [(RULES, "Rules"), (PEOPLE, "People"), (TOKENS, "Tokens")];
    let body = html! {
        (super::layout::heading("Controls", lead))
        nav.chips aria-label="Controls" {
            @for (path, label) in tabs {
                a href=(path) aria-current=[(path == here).then_some("page")] { (label) }
            }
        }
        (body)
    };
    let title = tabs.iter().find(|(path, _)| *path == here).map_or("Controls", |(_, label)| label);
    visitor.page(title, body).section(Section::Controls)
}
