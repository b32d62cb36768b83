//! The pages about the ledger as a whole: its controls, people and tokens, and the reports on it.

mod account;
mod audit;
mod colleague;
mod cover;
mod export;
mod invitations;
mod keys;
mod lock_out;
mod measures;
mod people;
mod proposal;
mod report;
mod rows;
mod rules;
mod tokens;
mod waiting;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
pub use colleague::{USUAL_ROLES, role_choice};
pub use invitations::newcomers;
use maud::{Markup, html};
pub use proposal::changes;

use super::layout::{Page, Section, Tone};
use super::{Access, Form, Site, Visitor, layout, text};
use crate::Refusal;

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
        .route("/controls/colleague", get(colleague::show).post(colleague::propose))
        .route("/controls/invite", post(invitations::invite))
        .route("/controls/account", get(account::show).post(account::propose))
        .route("/cover", get(cover::show).post(cover::change))
        .route(keys::PATH, get(keys::show).post(keys::offer))
        .route("/keys/propose", post(keys::propose))
        .route("/audit", get(audit::show))
        .route("/audit/checkpoint", get(audit::checkpoint))
        .route("/audit/export", get(export::download))
        .route("/audit/{kind}", get(report::show))
}

/// One of the three pages under Controls.
fn tab(visitor: &Visitor, here: &str, lead: &str, body: Markup) -> Page {
    let tabs = [(RULES, "Rules"), (PEOPLE, "People"), (TOKENS, "Tokens")];
    let body = html! { (layout::heading("Controls", lead)) (layout::tabs("Controls", &tabs, here)) (body) };
    let title = tabs.iter().find(|(path, _)| *path == here).map_or("Controls", |(_, label)| label);
    visitor.page(title, body).section(Section::Controls)
}

/// Says why a form came back, if it did, without the code of the field.
pub fn turned_back(title: &str, form: &Form) -> Markup {
    let problem = form.refusal.as_ref().map(|refusal| match refusal {
        Refusal::InvalidInput { problem, .. } if problem == "it is missing" => {
            "a field is not filled in".into()
        }
        Refusal::InvalidInput { problem, .. } => problem.clone(),
        Refusal::IdempotencyMismatch => "this form was sent before, with other answers; send it again".into(),
        refusal => refusal.to_string(),
    });
    html! {
        @if let Some(problem) = problem {
            (layout::notice(Tone::Bad, title, html! { p.sentence { (text::plain(&problem)) "." } }))
        }
    }
}

fn ensure_admin(visitor: &Visitor) -> Result<(), Refusal> {
    let is_admin = visitor.access == Access::Admin;
    is_admin.then_some(()).ok_or_else(|| Refusal::forbidden("only an admin may propose a change"))
}
