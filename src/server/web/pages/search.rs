//! Every request that the visitor may see, the latest first, and the search that the inbox shares.

use std::sync::OnceLock;

use axum::extract::Query;
use maud::{Markup, html};
use serde::Deserialize;

use super::query;
use super::rows::{self, encoded};
use crate::client::Client;
use crate::server::web::layout::{Page, Section};
use crate::server::web::{PageError, Visitor, layout};
use crate::{Filter, Request, RequestId, State};

const PAGE_ROWS: u64 = 50;
/// Free text has no index, so a search reads requests, this many at a time.
const SEARCH_STEP: u64 = 250;
/// After this many, the page offers to search older ones.
const MAX_SEARCHED: u64 = 10_000;

const PAID: &str = "paid";
/// A view's value in the address, its label, and its states. The first is the default.
const VIEWS: [(&str, &str, &[State]); 6] = [
    ("", "All", &[]),
    ("pending", "Pending", &[State::Pending]),
    ("approved", "Approved", &[State::Approved, State::Executing, State::Retryable, State::Done]),
    (PAID, "Paid", &[State::Done]),
    ("unknown", "Outcome unknown", &[State::ReconciliationRequired]),
    ("stopped", "Stopped", &[State::Rejected, State::Withdrawn, State::Expired, State::Failed]),
];

/// What the address asks of a list.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Search {
    pub q: String,
    pub show: String,
    run: String,
    pub cursor: Option<String>,
    #[serde(skip)]
    query: OnceLock<query::Query>,
}

impl Search {
    pub fn has_words(&self) -> bool {
        !self.q.trim().is_empty()
    }

    pub fn finds(&self, request: &Request) -> bool {
        self.query.get_or_init(|| query::Query::parse(&self.q)).finds(request)
    }

    /// The same search at `path`, in one of its views.
    pub fn link(&self, path: &str, show: &str) -> String {
        let pairs = [("show", show), ("q", &self.q), ("run", &self.run)];
        let given = pairs.into_iter().filter(|(_, value)| !value.is_empty());
        let query = Vec::from_iter(given.map(|(name, value)| format!("{name}={}", encoded(value))));
        if query.is_empty() { path.into() } else { format!("{path}?{}", query.join("&")) }
    }

    /// The same search in the same view, from a cursor on.
    pub fn link_from(&self, path: &str, cursor: Option<&str>) -> String {
        let link = self.link(path, &self.show);
        let Some(cursor) = cursor else { return link };
        format!("{link}{}cursor={}", if link.contains('?') { '&' } else { '?' }, encoded(cursor))
    }

    /// The search box, and a link to each view.
    pub fn tools(&self, path: &str, views: &[(&str, &str)]) -> Markup {
        html! {
            div.stack.tools {
                form.search role="search" action=(path) {
                    input type="search" name="q" value=(self.q) aria-label="Search"
                        placeholder="Name, amount or date";
                    @for (name, value) in [("show", &self.show), ("run", &self.run)] {
                        @if !value.is_empty() { input type="hidden" name=(name) value=(value); }
                    }
                    button { "Search" }
                }
                nav.chips aria-label="Filters" {
                    @for (show, label) in views {
                        a href=(self.link(path, show)) aria-current=[(self.show == *show).then_some("true")] {
                            (label)
                        }
                    }
                }
            }
        }
    }
}

pub async fn show(visitor: Visitor, Query(search): Query<Search>) -> Result<Page, PageError> {
    let (found, next) = find(&visitor, &search).await?;
    let is_narrowed = search.has_words() || !search.show.is_empty() || !search.run.is_empty();
    let lead = match search.run.as_str() {
        "" => html! { "Everything that you may see, the latest first." },
        run => html! { "In the payment run " (super::run::link(&visitor.session, run).await?) "." },
    };
    let older = next.map(|cursor| search.link_from("/requests", Some(&cursor)));
    let body = html! {
        (layout::heading("Requests", lead))
        @if is_narrowed || !found.is_empty() {
            (search.tools("/requests", &VIEWS.map(|(show, label, _)| (show, label))))
        }
        @if !found.is_empty() {
            ul.rows.links {
                @for request in &found {
                    li { (rows::row(request, html! { (rows::state_badge(request)) (rows::age(request)) })) }
                }
            }
        } @else if older.is_some() {
            (layout::empty("No match so far", html! { p { "Older requests have not been searched yet." } }))
        } @else if is_narrowed {
            (no_match("/requests"))
        } @else {
            (layout::empty("No requests yet", html! {
                p { "The requests that you make, and those that you may vote on, will be listed here." }
                (ways_to_start(&visitor))
            }))
        }
        @if let Some(older) = older { div.actions { a.button href=(older) { "Older requests" } } }
    };
    Ok(visitor.page("Requests", body).section(Section::Requests))
}

/// About a page of requests, and the cursor for older ones.
async fn find(visitor: &Visitor, search: &Search) -> Result<(Vec<Request>, Option<String>), PageError> {
    let (.., states) = VIEWS.into_iter().find(|(show, ..)| *show == search.show).unwrap_or(VIEWS[0]);
    let filter = Filter {
        states: states.into(),
        run: Some(search.run.clone()).filter(|run| !run.is_empty()),
        // A bank reference is found at once, however old it is.
        id_prefix: Some(search.q.trim()).filter(|q| RequestId::start_for(q).is_some()).map(String::from),
        newest_first: true,
        limit: Some(if search.has_words() { SEARCH_STEP } else { PAGE_ROWS }),
        cursor: search.cursor.clone(),
        ..Filter::default()
    };
    let (mut pages, mut found) = (visitor.session.list_pages(&filter), Vec::new());
    let is_paid = |request: &Request| request.amount.is_some() && !request.is_returned();
    let is_wanted = |request: &Request| (search.show != PAID || is_paid(request)) && search.finds(request);
    for _ in 0..MAX_SEARCHED / SEARCH_STEP {
        let Some(requests) = pages.next().await? else { break };
        found.extend(requests.into_iter().filter(is_wanted).map(rows::abridged));
        if found.len() as u64 >= PAGE_ROWS {
            break;
        }
    }
    Ok((found, pages.cursor().map(String::from)))
}

pub fn no_match(path: &str) -> Markup {
    let advice = html! { p { "Try fewer words, or " a href=(path) { "show everything" } "." } };
    layout::empty("Nothing matches", advice)
}

pub fn ways_to_start(visitor: &Visitor) -> Markup {
    html! {
        @if visitor.asks() {
            div.actions {
                a.button href="/new" { "New request" }
                @if visitor.prepares_lists() { a.button href="/upload" { "Upload a list" } }
            }
        }
    }
}
