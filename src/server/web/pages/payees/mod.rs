//! The payee register: finding a payee, reading it, and asking to change it.

mod block;
mod change;
mod entry;
mod import;

use std::sync::Arc;

use axum::Router;
use axum::extract::Query;
use axum::routing::{get, post};
use maud::{Markup, html};
use serde::Deserialize;

use super::rows::{self, encoded};
use super::{listing, search};
use crate::audit::text::count;
use crate::domain::own_action;
use crate::payments::payees::PayeeSearch;
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::{Access, PageError, Site, Visitor, text};
use crate::{Filter, Payee, State};

const PATH: &str = "/payees";
const PAGE_ROWS: usize = 100;
/// Of the changes that wait. The rest are under Requests.
const WAITING_ROWS: u64 = 5;

pub fn router() -> Router<Arc<Site>> {
    Router::new()
        .route(PATH, get(show))
        .route("/payees/show", get(entry::show))
        .route("/payees/new", get(change::show).post(change::submit))
        .route("/payees/change", get(change::show).post(change::submit))
        .route("/payees/block", get(block::show).post(block::submit))
        .route("/payees/import", get(import::show).post(import::preview))
        .route("/payees/import/propose", post(import::propose))
}

/// One of the pages about a payee. Its name may be any text, such as `..`, so that is not in the path.
fn path(page: &str, name: &str) -> String {
    format!("{PATH}/{page}?name={}", encoded(name))
}

/// What the address asks for.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Asked {
    q: String,
    after: String,
}

async fn show(visitor: Visitor, Query(Asked { q, after }): Query<Asked>) -> Result<Page, PageError> {
    let PayeeSearch { payees, found, has_more, .. } =
        PayeeSearch::of(&visitor.session, &q, &after, PAGE_ROWS).await?;
    let (is_searched, may_ask) = (!q.trim().is_empty(), visitor.access != Access::Auditor);
    let waiting = if is_searched || !after.is_empty() {
        html! {}
    } else {
        waiting(&visitor).await?
    };
    let body = html! {
        div.spread {
            (layout::heading("Payees", "Who may be paid, and at which accounts."))
            @if may_ask {
                div.actions {
                    a.button.small href="/payees/new" { "Add a payee" }
                    a.button.small href="/payees/import" { "Load a supplier list" }
                }
            }
        }
        (waiting)
        @if is_searched || found > 0 {
            div.stack.tools {
                form.search role="search" action=(PATH) {
                    input type="search" name="q" value=(q) aria-label="Search" placeholder="Name, account or address";
                    button { "Search" }
                }
                h2 { (count(found, "payee")) @if is_searched { " found" } }
            }
        }
        @if !payees.is_empty() {
            ul.rows.links { @for payee in &payees { li { (row(payee)) } } }
        } @else if is_searched || found > 0 {
            (search::no_match(PATH))
        } @else {
            (layout::empty("The register is empty", html! {
                p { "Once a payee's bank details are approved, a payment to any other account stands out." }
            }))
        }
        div.actions {
            @if let Some(last) = payees.last().filter(|_| has_more) {
                a.button href={ (PATH) "?q=" (encoded(&q)) "&after=" (encoded(&last.name)) } { "More payees" }
            }
            @if may_ask { a.small href=(path("block", q.trim())) { "Block a name" } }
        }
    };
    Ok(visitor.page("Payees", body).section(Section::Payees))
}

fn row(payee: &Payee) -> Markup {
    html! {
        div.what {
            a href=(path("show", &payee.name)) { (text::plain(&payee.name)) }
            (listing::particulars(payee.accounts.iter().chain(&payee.aliases).take(4)))
        }
        div.much {
            @if payee.blocked { (layout::badge(Tone::Bad, "Blocked")) }
            @else if payee.accounts.is_empty() { (layout::badge(Tone::Plain, "No account")) }
            @else if payee.accounts.len() > 1 { small { (count(payee.accounts.len(), "account")) } }
        }
    }
}

/// The latest changes that wait for approval, among those that the visitor may see.
async fn waiting(visitor: &Visitor) -> Result<Markup, PageError> {
    let filter = Filter {
        states: vec![State::Pending],
        action: Some(own_action::PAYEE.into()),
        newest_first: true,
        limit: Some(WAITING_ROWS),
        ..Filter::default()
    };
    let changes = visitor.session.list(&filter).await?;
    Ok(html! {
        @if !changes.items.is_empty() {
            (layout::notice(Tone::Info, "These changes wait for approval", html! {
                @for change in &changes.items {
                    p {
                        a href=(rows::request_path(change.id)) { (text::plain(change.payee.as_deref().unwrap_or("A payee"))) }
                        ", by " (change.requested_by) " " (text::relative(change.created_at))
                    }
                }
                @if changes.next.is_some() { p { a href={ "/requests?show=pending&q=" (own_action::PAYEE) } { "See all of them" } } }
            }))
        }
    })
}
