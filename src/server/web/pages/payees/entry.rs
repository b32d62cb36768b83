//! One payee: its details, how it came by them, and the payments to it.

use axum::extract::Query;
use maud::{Markup, html};
use serde::Deserialize;

use super::path;
use crate::audit::text::list;
use crate::domain::likeness;
use crate::payments::payees::{PayeeHistory, payments_to};
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::request::terms::fact;
use crate::server::web::pages::rows::{self, encoded};
use crate::server::web::{Access, PageError, Visitor, text};
use crate::{Payee, Request};

const PAGE_ROWS: usize = 50;
/// Of its versions, and of the changes that wait.
const MAX_CHANGES: usize = 20;

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Asked {
    pub name: String,
    cursor: Option<String>,
}

pub async fn show(visitor: Visitor, Query(Asked { name, cursor }): Query<Asked>) -> Result<Page, PageError> {
    let PayeeHistory { payee, versions, unseen, pending, .. } =
        PayeeHistory::of(&visitor.session, &name).await?;
    let payments = payments_to(&visitor.session, &payee, cursor.as_deref(), PAGE_ROWS).await?;
    let body = html! {
        div.spread {
            (layout::heading(text::plain(&payee.name), html! { "In the " a href=(super::PATH) { "payee register" } "." }))
            @if visitor.access != Access::Auditor {
                div.actions {
                    a.button.small href=(path("change", &payee.name)) { "Change" }
                    a.button.small href=(path("block", &payee.name)) { @if payee.blocked { "Lift the block" } @else { "Block" } }
                }
            }
        }
        @if payee.blocked {
            (layout::notice(Tone::Bad, "This payee is blocked", html! { p { "Payments to its names and accounts are rejected." } }))
        }
        (waiting(&pending))
        div.halves {
            section.card { h2 { "Details" } (details(&payee)) }
            @if !versions.is_empty() {
                section.card {
                    h2 { "History" }
                    ol.timeline { @for made in versions.iter().take(MAX_CHANGES) { li { (version(made)) } } }
                    @if unseen.is_some() || versions.len() > MAX_CHANGES { p.small.muted { "Earlier versions are not shown." } }
                }
            }
        }
        h2 { "Payments" @if !visitor.oversees() { " that you may see" } }
        @if !payments.items.is_empty() {
            ul.rows.links {
                @for payment in payments.items.into_iter().map(rows::abridged) {
                    li { (rows::row(&payment, html! { (rows::state_badge(&payment)) (rows::age(&payment)) })) }
                }
            }
        } @else if payments.next.is_some() {
            p.muted { "None so far. Older payments have not been searched yet." }
        } @else {
            p.muted { @if cursor.is_some() { "There are no older ones." } @else { "There are none." } }
        }
        @if let Some(next) = &payments.next {
            div.actions { a.button href={ (path("show", &payee.name)) "&cursor=" (encoded(next)) } { "Older payments" } }
        }
    };
    Ok(visitor.page(payee.name, body).section(Section::Payees))
}

pub fn details(payee: &Payee) -> Markup {
    let account = |account: &String| {
        html! { (text::plain(account)) @if likeness::is_invalid_account(account) { " " (layout::badge(Tone::Bad, "Invalid")) } }
    };
    let approvers = (!payee.approved_by.is_empty()).then(|| html! { (list(&payee.approved_by)) });
    html! {
        dl.facts {
            (fact("Accounts", payee.accounts.iter().map(account).chain(payee.accounts.is_empty().then(|| html! { "None" }))))
            (fact("Other names", payee.aliases.iter().map(|alias| text::plain(alias))))
            (fact("Address", payee.address.as_deref().map(text::plain)))
            (fact("Since", [text::time(payee.since)]))
            (fact("Asked by", [html! { (payee.requested_by) }]))
            (fact("Approved by", approvers))
        }
    }
}

/// So that nobody asks for the same again.
pub fn waiting(pending: &[Request]) -> Markup {
    html! {
        @if !pending.is_empty() {
            (layout::notice(Tone::Info, "Waiting for approval", html! {
                @for change in pending.iter().take(MAX_CHANGES) {
                    p { (what_changes(change)) ", by " (change.requested_by) " " (text::relative(change.created_at)) }
                }
            }))
        }
    }
}

fn version(made: &Request) -> Markup {
    html! {
        span { (what_changes(made)) }
        small {
            (text::time(made.created_at)) " · by " (made.requested_by)
            @if !made.approvals.is_empty() { ", approved by " (list(made.approvals.iter().map(|vote| &vote.by))) }
        }
    }
}

/// A link to a request about the payee.
fn what_changes(request: &Request) -> Markup {
    let words = match request.proposed_payee() {
        None => "An erased version".into(),
        Some(payee) => match (payee.was.as_ref().map(|was| was.blocked), payee.blocked) {
            (None | Some(false), true) => "A block".into(),
            (Some(true), false) => "An end to the block".into(),
            (None, false) => "Its first details".into(),
            _ => {
                let changed = payee.fields().into_iter().filter(|field| field.was.is_some());
                let changed = list(changed.map(|field| field.name));
                if changed.is_empty() { "A new version".into() } else { format!("A change of {changed}") }
            }
        },
    };
    html! { a href=(rows::request_path(request.id)) { (words) } }
}
