//! The list of runs, and how a run is named on any page: by its file and its date.

use axum::extract::Query;
use maud::{Markup, html};
use serde::Deserialize;

use super::Outcome;
use super::by_state::{self, Standing};
use crate::api::PAYEE_RUNS;
use crate::audit::text::{count, list, number};
use crate::server::web::layout::{Page, Section};
use crate::server::web::pages::rows;
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{Error, Run, Session, Timestamp};

const PAGE_RUNS: u64 = 20;

pub fn is_of_payees(run: &str) -> bool {
    run.starts_with(PAYEE_RUNS)
}

/// What each of a run's rows is.
pub fn noun(run: &str) -> &'static str {
    if is_of_payees(run) { "payee" } else { "payment" }
}

/// The same, as a heading.
pub fn nouns(run: &str) -> &'static str {
    if is_of_payees(run) { "Payees" } else { "Payments" }
}

pub fn kind(run: &str) -> &'static str {
    if is_of_payees(run) { "Changes to payees" } else { "Payment run" }
}

/// A run that came from no file goes by the name that it was given.
pub fn name<'a>(run: &'a str, file: Option<&'a str>) -> &'a str {
    file.unwrap_or(if is_of_payees(run) { "Supplier list" } else { run })
}

fn dated(run: &str, file: Option<&str>, created_at: Timestamp) -> Markup {
    html! { (text::plain(name(run, file))) ", " (text::time(created_at)) }
}

/// `may.csv, 4 Jan 2027, 12:00 UTC`.
pub async fn title(session: &Session, run: &str) -> Result<Markup, Error> {
    Ok(match session.origin_of_run(run).await? {
        Some((file, created_at)) => dated(run, file.as_deref(), created_at),
        None => html! { "a run that you may not see" },
    })
}

/// The same, as a link.
pub async fn link(session: &Session, run: &str) -> Result<Markup, Error> {
    let title = title(session, run).await?;
    Ok(html! { a.run-name href=(rows::run_path(run)) { (title) } })
}

pub fn link_to(run: &Run) -> Markup {
    html! { a.run-name href=(rows::run_path(&run.name)) { (dated(&run.name, run.file.as_deref(), run.created_at)) } }
}

#[derive(Deserialize)]
pub struct Place {
    cursor: Option<String>,
}

pub async fn show(
    visitor: Visitor,
    Query(Place { cursor }): Query<Place>,
    Query(outcome): Query<Outcome>,
) -> Result<Page, PageError> {
    let page = visitor.session.runs(cursor.as_deref(), Some(PAGE_RUNS)).await?;
    let notices = outcome.notices(&visitor, "/runs").await?;
    let upload = html! { @if visitor.prepares_lists() { a.button href="/upload" { "Upload a list" } } };
    let body = html! {
        (notices)
        div.spread {
            (layout::heading("Payment runs", "The latest first. A total leaves out what ended unpaid."))
            @if !page.items.is_empty() { (upload) }
        }
        @if !page.items.is_empty() {
            ul.rows.links { @for run in &page.items { (row(run)) } }
        } @else if page.next.is_some() {
            (layout::empty("None of the latest runs is yours to see", html! {}))
        } @else {
            (layout::empty(if cursor.is_some() { "No older runs" } else { "No runs yet" }, html! {
                p { "Each list that is uploaded becomes a run. Those that you have a part in are listed here." }
                div.actions { (upload) }
            }))
        }
        @if let Some(next) = &page.next {
            div.actions { a.button href={ "/runs?cursor=" (rows::encoded(next)) } { "Older runs" } }
        }
    };
    Ok(visitor.page("Payment runs", body).section(Section::Runs))
}

fn row(run: &Run) -> Markup {
    html! {
        li {
            div.what {
                a href=(rows::run_path(&run.name)) { (text::plain(name(&run.name, run.file.as_deref()))) }
                small { (text::time(run.created_at)) " · by " (list(&run.requested_by)) }
            }
            div.much {
                (rows::totals(&run.totals))
                small { (count(run.requests, noun(&run.name))) }
            }
            div.more.progress {
                @for (standing, rows) in Standing::all_in(run) {
                    a href=(by_state::path(&run.name, Some(standing))) { (standing.badge(&run.name)) " " (number(rows)) }
                }
                @if run.unseen > 0 { small { "and " (number(run.unseen)) " more that you may not see" } }
            }
        }
    }
}
