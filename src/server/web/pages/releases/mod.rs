//! Releases: what is due from each account, and the files that have been made.

mod answer;
mod due;
mod progress;
mod release;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::Query;
use axum::routing::{get, post};
use maud::{Markup, html};
use serde::Deserialize;

use super::rows::{self, encoded};
use crate::audit::text::{count, list, number};
use crate::client::Client;
use crate::domain::PAYMENT;
use crate::server::summary::Tally;
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::{Access, PageError, Site, Visitor, text};
use crate::{Error, Filter, Name, OwnAccount, Refusal, ReleaseContents, ReleaseId, Released, Request, State};

const PATH: &str = "/releases";
/// Each is read whole, for its progress.
const PAGE_ROWS: u64 = 10;
/// How many approved payments are looked through for those that no account can pay.
const MAX_SEARCHED: u64 = 10_000;
const EXAMPLE: &str = r#"[accounts.main]
currency = "EUR"
holder   = "Example GmbH"
account  = "DE89370400440532013000"
bic      = "COBADEFFXXX"
format   = "pain.001.001.09"  # or "pain.001.001.03", "nacha", "csv""#;

pub fn router() -> Router<Arc<Site>> {
    Router::new()
        .route(PATH, get(show))
        .route("/releases/due/{account}", get(due::show).post(due::make))
        .route("/releases/answer", get(answer::show).post(answer::preview))
        .route("/releases/answer/record", post(answer::record))
        .route("/releases/{release}", get(release::show))
        .route("/releases/{release}/download", post(release::download))
        .route("/releases/{release}/cancel", post(release::cancel))
}

pub fn path(release: ReleaseId) -> String {
    format!("{PATH}/{release}")
}

#[derive(Deserialize)]
struct Asked {
    cursor: Option<String>,
}

async fn show(visitor: Visitor, Query(Asked { cursor }): Query<Asked>) -> Result<Page, PageError> {
    let due = if cursor.is_none() {
        accounts(&visitor).await?
    } else {
        html! {}
    };
    let (listed, mut past) =
        (visitor.session.releases(cursor.as_deref(), Some(PAGE_ROWS)).await?, Vec::new());
    for release in &listed.items {
        past.push(row(&visitor.session.release_contents(release.id).await?));
    }
    let body = html! {
        div.spread {
            (layout::heading("Releases", "A release is a file of approved payments, which you take to the bank."))
            @if !past.is_empty() && visitor.access != Access::Auditor {
                a.button.small href=(answer::PATH) { "Load the bank's answer" }
            }
        }
        (due)
        @if !past.is_empty() {
            h2 { "Past releases" }
            ul.rows.links { @for row in past { li { (row) } } }
        }
        @if let Some(next) = &listed.next { div.actions { a.button href={ (PATH) "?cursor=" (encoded(next)) } { "Older releases" } } }
    };
    Ok(visitor.page("Releases", body).section(Section::Releases))
}

async fn accounts(visitor: &Visitor) -> Result<Markup, PageError> {
    let (accounts, mut cards) = (visitor.session.accounts().await?, Vec::new());
    if accounts.is_empty() {
        return Ok(no_accounts(visitor));
    }
    for (name, account) in &accounts {
        match due::dry_run(visitor, name).await {
            Ok(due) => cards.push(card(name, account, &due)),
            Err(Error::Refused(Refusal::Frozen)) => return Ok(frozen()),
            Err(error) => return Err(error.into()),
        }
    }
    let unpayable = unpayable(visitor, &accounts).await?;
    Ok(html! { div.halves { @for card in cards { (card) } } (unpayable) })
}

fn card(name: &Name, account: &OwnAccount, due: &Released) -> Markup {
    let (unfit, others): (Vec<_>, Vec<_>) = due.left_out.iter().partition(|left| left.is_unfit);
    let address = due::path(name);
    html! {
        section.card {
            div.heading { h2 { (name) } p { (text::plain(&account.account)) " · " (account.currency) } }
            @if due.payments > 0 {
                div.figure { (rows::totals(&due.totals)) }
                p { (count(due.payments, "payment")) " due" @if due.has_more { ", and more for a second file" } }
            } @else if due.left_out.is_empty() {
                p.muted { "Nothing is due." }
            }
            div.badges {
                @if !unfit.is_empty() { (layout::badge(Tone::Warn, format!("{} cannot go in a file", number(unfit.len())))) }
                @if !others.is_empty() { (layout::badge(Tone::Info, format!("{} that you cannot release", count(others.len(), "payment")))) }
                @if due.not_due > 0 { (layout::badge(Tone::Plain, format!("{} for a later day", number(due.not_due)))) }
            }
            div.actions {
                @if due.payments > 0 { a.button.primary href=(address) { "Review and release" } }
                @else if !due.left_out.is_empty() { a.button href=(address) { "See the payments" } }
            }
        }
    }
}

/// The approved payments in a currency that none of our accounts has. No account would list them.
async fn unpayable(visitor: &Visitor, accounts: &BTreeMap<Name, OwnAccount>) -> Result<Markup, PageError> {
    let filter = Filter {
        states: vec![State::Approved, State::Retryable],
        action: Some(PAYMENT.into()),
        ..Filter::default()
    };
    let mut tally = Tally::default();
    let add = |payment: Request| {
        if payment
            .currency
            .is_some_and(|currency| accounts.values().all(|account| account.currency != currency))
        {
            tally.add(&payment);
        }
    };
    visitor.session.list_pages(&filter).at_most(MAX_SEARCHED).for_each(add).await?;
    Ok(html! {
        @if tally.count > 0 {
            (layout::notice(Tone::Warn, format!("No account pays in {}", list(tally.totals.keys())), html! {
                p { "That keeps " (count(tally.count, "approved payment")) " out of every file. An admin can add an account to the controls." }
                (rows::totals(&tally.totals))
            }))
        }
    })
}

fn no_accounts(visitor: &Visitor) -> Markup {
    html! {
        section.card {
            h2 { "The controls name no bank account yet" }
            p { "A file for the bank says which of your accounts pays. An admin adds it to the controls like this, and a second admin approves that." }
            pre { (EXAMPLE) }
            @if visitor.access == Access::Admin { div.actions { a.button.primary href="/controls/propose" { "Edit the controls" } } }
        }
    }
}

fn frozen() -> Markup {
    layout::notice(
        Tone::Bad,
        "Payments are frozen",
        html! { p { "No file can be made or downloaded until two admins end the freeze." } },
    )
}

fn row(contents: &ReleaseContents) -> Markup {
    let release = &contents.release;
    html! {
        div.what {
            a href=(path(release.id)) {
                (count(release.payments, "payment")) @if let Some(account) = &release.account { " from " (account) }
            }
            small { (text::time(release.at)) " · by " (release.by) " · " (release.id) }
            (progress::badges(contents))
        }
        div.much { (rows::totals(&release.totals)) }
    }
}
