//! Statements: whether each month ties out, what does not, and loading the next one.

mod comparison;
mod finding;
mod findings;
mod options;
mod upload;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use chrono::NaiveDate;
use maud::{Markup, html};

use super::listing;
use super::rows::encoded;
use crate::audit::books::tie_out::{Account, Verdict};
use crate::audit::text::{count, number};
use crate::payments::findings::Findings;
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::{PageError, Site, Visitor, text};
use crate::{Book, Name};

const PATH: &str = "/statements";
/// For each account. The report has the rest.
const MONTHS: usize = 13;
const LATEST_STATEMENTS: usize = 10;

pub fn router() -> Router<Arc<Site>> {
    Router::new()
        .route(PATH, get(show))
        .route(upload::PATH, get(upload::show).post(upload::preview))
        .route("/statements/upload/record", post(upload::record))
        .route(findings::PATH, get(findings::show))
        .route("/statements/findings/{finding}", get(finding::show))
        .route("/statements/findings/{finding}/match", post(finding::match_it))
        .route("/statements/findings/{finding}/clear", post(finding::clear))
}

/// The heading and the tabs of the two lists.
fn top(visitor: &Visitor, findings: &Findings, here: &str) -> Markup {
    let open = format!("Findings ({})", number(findings.all().len()));
    html! {
        div.spread {
            (layout::heading("Statements", "What the bank booked, beside what was approved and released."))
            a.button.small href=(upload::PATH) { (upload::title(visitor)) }
        }
        (layout::tabs("Statements", &[(PATH, "Months"), (findings::PATH, &open)], here))
    }
}

/// A book as people know it: by its name in the controls, or else by its number or its currency.
fn account_name(book: &Book, name: Option<&Name>) -> String {
    let number = book.account.as_ref().map(|number| number.to_uppercase());
    name.map(Name::to_string).or(number).unwrap_or_else(|| format!("The {} account", book.currency))
}

async fn show(visitor: Visitor) -> Result<Page, PageError> {
    let mut findings = Findings::read(&visitor.session).await?;
    findings.read_months(&visitor.session, MONTHS as u32).await?;
    let (accounts, mut loaded) = (findings.accounts(), Vec::from_iter(findings.books().statements()));
    loaded.sort_by_key(|statement| std::cmp::Reverse(statement.position));
    let untouched = findings.all().iter().filter(|finding| findings.proposal_for(finding).is_none()).count();
    let body = html! {
        (top(&visitor, &findings, PATH))
        @if untouched > 0 {
            (layout::notice(Tone::Warn, format!("{} to explain", count(untouched, "finding")), html! {
                p { "A month does not tie out while it has one. " a href=(findings::PATH) { "See the findings" } }
            }))
        }
        @if loaded.is_empty() {
            (layout::empty("No statement has been loaded", html! {
                p { "A statement shows that what left the bank is what was approved, and marks those payments as paid." }
            }))
        } @else {
            @for (book, name) in &accounts { (months(book, *name, &findings)) }
            details.card {
                summary { "The latest statements" }
                ul.seats {
                    @for statement in loaded.iter().take(LATEST_STATEMENTS) {
                        @let (book, from, to) = (&statement.coverage.book, statement.coverage.from, statement.coverage.to);
                        li {
                            span { (text::plain(&account_name(book, accounts.get(book).copied().flatten()))) ", " (listing::days(from, to)) }
                            small { "by " (statement.by) " " (text::relative(statement.at)) }
                        }
                    }
                }
            }
        }
    };
    Ok(visitor.page("Statements", body).section(Section::Statements))
}

fn months(book: &Book, name: Option<&Name>, findings: &Findings) -> Markup {
    let months = Vec::from_iter(Account::by_month(book, findings.books(), findings.all()).take(MONTHS + 1));
    let account = name.map(Name::to_string).or(book.account.clone()).unwrap_or_default();
    let report = format!("/audit/tie-out?account={}", encoded(&account));
    html! {
        h2 { (text::plain(&account_name(book, name))) " " small { (book.currency) } }
        @if months.is_empty() { p.muted { "No statement of it has been loaded." } }
        ul.rows.links {
            @for month in months.iter().take(MONTHS) {
                @if let Some(days) = month.days { li { (row(book, month, days, &report)) } }
            }
        }
        @if months.len() > MONTHS { a.small href=(report) { "Earlier months are in the tie-out report" } }
    }
}

fn row(book: &Book, month: &Account, (from, to): (NaiveDate, NaiveDate), report: &str) -> Markup {
    let (tone, verdict) = match month.verdict() {
        Verdict::Yes if month.is_a_whole_month() => (Tone::Good, "Ties out"),
        Verdict::Yes => (Tone::Info, "These days tie out"),
        Verdict::No => (Tone::Bad, "Does not tie out"),
        Verdict::Unknown => (Tone::Warn, "Cannot be tied out"),
    };
    html! {
        div.what {
            a href={ (report) "&from=" (from) "&to=" (to) } { (from.format("%B %Y")) }
            @if !month.is_a_whole_month() { small { "Only " (listing::days(from, to)) } }
            @if let Some(balance) = month.closing() { small { "Closes at " (text::money(balance, book.currency)) } }
            @for objection in month.objections() { p.sentence { (objection) } }
        }
        div.much {
            (layout::badge(tone, verdict))
        }
    }
}
