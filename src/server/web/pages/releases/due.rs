//! What is due from one account, and the release of exactly that.

use std::collections::HashMap;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use crate::audit::text::count;
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::listing::{self, MAX_LISTED};
use crate::server::web::pages::{rows, to_the_end};
use crate::server::web::{Form, PageError, Posted, Visitor, text};
use crate::{Error, LeftOut, Name, Refusal, ReleaseOrder, Released, Request, State};

pub fn path(account: &Name) -> String {
    format!("{}/due/{}", super::PATH, rows::encoded(account.as_str()))
}

pub async fn dry_run(visitor: &Visitor, account: &Name) -> Result<Released, Error> {
    visitor
        .session
        .release(ReleaseOrder { account: Some(account.clone()), dry_run: true, ..ReleaseOrder::default() })
        .await
}

pub async fn show(visitor: Visitor, Path(account): Path<String>) -> Result<Page, PageError> {
    page(&visitor, &account.parse().map_err(|_| Refusal::NotFound)?, html! {}).await
}

/// The digest keeps it to what the page showed. Under the form's key, a second click finds the first one's release.
pub async fn make(
    Path(account): Path<String>,
    Posted { visitor, form }: Posted,
) -> Result<Response, PageError> {
    let account: Name = account.parse().map_err(|_| Refusal::NotFound)?;
    let order = ReleaseOrder {
        account: Some(account.clone()),
        digest: Some(form.value("digest")?),
        without_file: true,
        idempotency_key: Some(form.idempotency_key()?),
        ..ReleaseOrder::default()
    };
    let session = visitor.session.clone();
    let why = match to_the_end(async move { session.release(order).await }).await {
        Ok(Released { made: Some(made), .. }) => {
            return Ok(Redirect::to(&super::path(made.release.id)).into_response());
        }
        Ok(_) => html! { "Nothing is due." },
        Err(Error::Refused(Refusal::InvalidInput { field, .. })) if field == "digest" => html! {
            "What is due changed while you were reading. This is how it stands now. If somebody has made the file meanwhile, it is under "
            a href=(super::PATH) { "past releases" } "."
        },
        Err(Error::Refused(refusal)) => text::plain(&refusal.to_string()),
        Err(error) => return Err(error.into()),
    };
    let notice = layout::notice(Tone::Bad, "Your click made no file", html! { p.sentence { (why) } });
    Ok(page(&visitor, &account, notice).await?.status(StatusCode::CONFLICT).into_response())
}

async fn page(visitor: &Visitor, name: &Name, notice: Markup) -> Result<Page, PageError> {
    let account = visitor.session.accounts().await?.remove(name).ok_or(Refusal::NotFound)?;
    let title = format!("Due from {name}");
    let lead = html! { (text::plain(&account.account)) " · " (text::plain(&account.holder)) " · " (account.format) " file" };
    let (totals, content) = match dry_run(visitor, name).await {
        Ok(due) => (rows::totals(&due.totals), content(visitor, name, &due).await?),
        Err(Error::Refused(Refusal::Frozen)) => (html! {}, super::frozen()),
        Err(error) => return Err(error.into()),
    };
    let body =
        html! { (notice) div.spread { (layout::heading(&title, lead)) div.figure { (totals) } } (content) };
    Ok(visitor.page(title, body).section(Section::Releases))
}

async fn content(visitor: &Visitor, name: &Name, due: &Released) -> Result<Markup, Error> {
    let (payments, left_out) =
        (visitor.session.several(&due.requests).await?, left_out(visitor, &due.left_out).await?);
    Ok(html! {
        @if due.without_account > 0 {
            (layout::notice(Tone::Warn, format!("The file would have no account for {}", count(due.without_account, "payment")), html! {
                p { "The bank may need them, so check before you make it." }
            }))
        }
        @if due.has_more { (layout::notice(Tone::Info, "More is due than one file holds", html! { p { "Make another after this one." } })) }
        (left_out)
        @if due.not_due > 0 { p.muted { "Approved for a later day, and so not due yet: " (count(due.not_due, "payment")) "." } }
        @if due.payments > 0 {
            form.stack method="post" action=(path(name)) {
                (visitor.csrf_field())
                (Form::key_field())
                input type="hidden" name="digest" value=[due.digest];
                h2 { "In the file" }
                ul.rows { @for payment in &payments { li { (row(payment, None)) } } }
                div.bar {
                    div { (count(due.payments, "payment")) strong { (rows::totals(&due.totals)) } }
                    button.primary { "Make the file" }
                }
            }
        } @else if due.left_out.is_empty() {
            (layout::empty("Nothing is due", html! { p { "Payments are listed here once they are approved." } }))
        }
    })
}

async fn left_out(visitor: &Visitor, all: &[LeftOut]) -> Result<Markup, Error> {
    // Those that somebody must mend come first.
    let mut listed = Vec::from_iter(all);
    listed.sort_by_key(|left| !left.is_unfit);
    listed.truncate(MAX_LISTED);
    let payments = visitor.session.several(&Vec::from_iter(listed.iter().map(|left| left.id))).await?;
    let reasons = HashMap::<_, _>::from_iter(listed.iter().map(|left| (left.id, left.reason.as_str())));
    Ok(html! {
        @if !all.is_empty() {
            div.heading {
                h2 { "Left out: " (count(all.len(), "payment")) }
                p { "They stay approved. " @if listed.iter().any(|left| left.is_unfit) { "Whoever asked for one that a file cannot carry can amend it." } }
            }
            ul.rows { @for payment in &payments { li { (row(payment, reasons.get(&payment.id).copied())) } } }
            (listing::more(all.len()))
        }
    })
}

fn row(payment: &Request, why_not: Option<&str>) -> Markup {
    let details = html! {
        (listing::particulars(payment.reference.iter().chain(&payment.account)))
        @if let Some(why) = why_not { p.sentence.why { (text::plain(why)) } }
    };
    let much = html! {
        @if let Some(amount) = rows::amount(payment) { (amount) }
        @if payment.state == State::Retryable || payment.attempt.is_some() { (layout::badge(Tone::Warn, "Released before")) }
    };
    listing::payment(payment.id, payment.payee.as_deref(), details, much)
}
