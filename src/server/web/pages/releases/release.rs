//! One release: its file, and where each of its payments stands.

use std::collections::HashMap;

use axum::extract::{Path, Query};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;

use super::progress::{self, Standing};
use super::{answer, path};
use crate::audit::text::{count, number};
use crate::payments::releases::Cancellation;
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::{listing, rows, to_the_end};
use crate::server::web::{Form, PageError, Posted, Visitor, text};
use crate::{Error, FileFormat, Refusal, ReleaseContents, ReleaseFile, ReleaseId, ReleasedPayment, Request};

const PAGE_ROWS: usize = 200;

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Asked {
    /// How many payments come before this page's.
    skip: usize,
}

pub async fn show(
    visitor: Visitor,
    Path(id): Path<String>,
    Query(asked): Query<Asked>,
) -> Result<Page, PageError> {
    page(&visitor, named(&id)?, asked.skip, &Form::default()).await
}

/// A download goes on record, and so is posted.
pub async fn download(
    Path(id): Path<String>,
    Posted { visitor, form }: Posted,
) -> Result<Response, PageError> {
    let id = named(&id)?;
    if let Some(refusal) = has_moved_on(&visitor, id, &form).await? {
        return refuse(&visitor, id, form, refusal).await;
    }
    let ReleaseFile { release, file, .. } = match visitor.session.download(id).await {
        Err(Error::Refused(refusal)) => return refuse(&visitor, id, form, refusal).await,
        made => made?,
    };
    let (kind, ending) = match release.format {
        FileFormat::Pain09 | FileFormat::Pain03 => ("application/xml", "xml"),
        FileFormat::Nacha => ("text/plain; charset=utf-8", "ach"),
        FileFormat::Csv => ("text/csv; charset=utf-8", "csv"),
    };
    let name = format!("attachment; filename=\"{id}.{ending}\"");
    Ok(([(header::CONTENT_TYPE, kind.to_owned()), (header::CONTENT_DISPOSITION, name)], file).into_response())
}

pub async fn cancel(Path(id): Path<String>, Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let (id, session, reason) = (named(&id)?, visitor.session.clone(), form.text("reason").trim().to_owned());
    if let Some(refusal) = has_moved_on(&visitor, id, &form).await? {
        return refuse(&visitor, id, form, refusal).await;
    }
    let work = async move { Cancellation::plan(&session, id, &reason).await?.execute(&session).await };
    match to_the_end(work).await {
        Ok(_) => Ok(Redirect::to(&path(id)).into_response()),
        Err(error) => match error.refusal() {
            Some(refusal) => refuse(&visitor, id, form, refusal).await,
            None => Err(error.into()),
        },
    }
}

fn named(id: &str) -> Result<ReleaseId, Refusal> {
    id.parse().map_err(|_| Refusal::NotFound)
}

fn open(contents: &ReleaseContents) -> usize {
    contents.items.iter().filter(|payment| payment.is_open()).count()
}

/// A page that was loaded before a payment was paid or given up has no warning of that.
async fn has_moved_on(visitor: &Visitor, id: ReleaseId, form: &Form) -> Result<Option<Refusal>, Error> {
    let is_as_shown = form.value::<usize>("open")? == open(&visitor.session.release_contents(id).await?);
    Ok((!is_as_shown).then(|| {
        Refusal::forbidden("some of its payments have been paid or given up since you opened this page")
    }))
}

async fn refuse(
    visitor: &Visitor,
    id: ReleaseId,
    mut form: Form,
    refusal: Refusal,
) -> Result<Response, PageError> {
    form.refusal = Some(refusal);
    Ok(page(visitor, id, 0, &form).await?.status(StatusCode::CONFLICT).into_response())
}

async fn page(visitor: &Visitor, id: ReleaseId, skip: usize, form: &Form) -> Result<Page, PageError> {
    let mut contents = visitor.session.release_contents(id).await?;
    contents.items.sort_by_key(Standing::of);
    let shown = Vec::from_iter(contents.items.iter().skip(skip).take(PAGE_ROWS));
    let requests = visitor.session.several(&Vec::from_iter(shown.iter().map(|payment| payment.id))).await?;
    let requests = HashMap::<_, _>::from_iter(requests.iter().map(|request| (request.id, request)));
    let objection = visitor.session.objection_to_download(id).await?;
    let may_report = match contents.items.first() {
        Some(payment) => visitor.session.may_report(id, payment.id).await?,
        None => false,
    };
    let release = &contents.release;
    let title = format!("Release {id}");
    let lead = html! {
        (count(release.payments, "payment")) @if let Some(account) = &release.account { " from " (account) }
        ", by " (release.by) " on " (text::time(release.at))
    };
    let body = html! {
        @if let Some(refusal) = &form.refusal { (layout::refused("Your click did not go through", refusal)) }
        div.spread { (layout::heading(&title, lead)) div.figure { (rows::totals(&release.totals)) } }
        (progress::badges(&contents))
        div.halves {
            (file(visitor, &contents, objection))
            @if may_report { (word_from_the_bank(visitor, &contents, form)) }
        }
        h2 { "Payments" }
        ul.rows { @for payment in &shown { @if let Some(request) = requests.get(&payment.id) { li { (row(payment, request)) } } } }
        @if contents.items.len() > PAGE_ROWS && !shown.is_empty() {
            div.actions {
                @let end = skip + shown.len();
                span.small.muted { (number(skip + 1)) " to " (number(end)) " of " (number(contents.items.len())) }
                @if end < contents.items.len() { a.button href={ (path(id)) "?skip=" (end) } { "More payments" } }
            }
        }
    };
    Ok(visitor.page(title, body).section(Section::Releases))
}

fn file(visitor: &Visitor, contents: &ReleaseContents, objection: Option<Refusal>) -> Markup {
    let (release, open) = (&contents.release, open(contents));
    let is_all_open = open == release.payments;
    html! {
        section.card {
            h2 { "The file" }
            @if let Some(why) = objection {
                p.sentence.muted { (text::plain(&why.to_string())) "." }
            } @else if contents.items.len() < release.payments {
                p.muted { "It holds payments that you may not see." }
            } @else {
                form.stack.close method="post" action={ (path(release.id)) "/download" } {
                    (visitor.csrf_field())
                    input type="hidden" name="open" value=(open);
                    @if is_all_open {
                        p { "Upload it to your bank, once. If the bank has had it, it must not get it again." }
                    } @else {
                        (layout::notice(Tone::Warn, "Do not send it to the bank", html! {
                            p { "It holds " (count(release.payments - open, "payment")) " that the bank has dealt with, or that you gave up." }
                        }))
                    }
                    div.actions { button.primary[is_all_open] { @if is_all_open { "Download the file" } @else { "Download a copy" } } }
                }
            }
            details { summary { "Format and checksum" } dl.facts { dt { "Format" } dd { (release.format) } dt { "SHA-256" } dd { code { (release.sha256) } } } }
        }
    }
}

fn word_from_the_bank(visitor: &Visitor, contents: &ReleaseContents, form: &Form) -> Markup {
    let has_arrived = contents.items.iter().any(ReleasedPayment::has_reached_the_bank);
    html! {
        section.card {
            h2 { "The bank's answer" }
            p { "A status report or a file of returns says what became of each payment. So does a statement." }
            div.actions { a.button href=(answer::PATH) { "Load the bank's answer" } }
            @if !has_arrived && open(contents) > 0 {
                details open[form.filled("reason").is_some()] {
                    summary { "The bank never got the file" }
                    form.stack.close method="post" action={ (path(contents.release.id)) "/cancel" } {
                        (visitor.csrf_field())
                        input type="hidden" name="open" value=(open(contents));
                        p.small {
                            "Giving it up lets " (count(open(contents), "payment")) " go into another file. "
                            "Delete every copy of this one, or they could be paid twice."
                        }
                        (form.field("reason", "How you know").required().area())
                        div.actions { button.danger { "Give up this release" } }
                    }
                }
            }
        }
    }
}

/// With the terms that were in the file, though its request may have been amended since.
fn row(payment: &ReleasedPayment, request: &Request) -> Markup {
    let claimed =
        request.attempts().into_iter().find(|it| it.id == payment.attempt).and_then(|it| it.terms.as_ref());
    let (payee, reference, account, currency) = match claimed {
        Some(terms) => {
            (&terms.payee, &terms.reference, &terms.account, terms.amount.map(|money| money.currency()))
        }
        None => (&request.payee, &request.reference, &request.account, request.currency),
    };
    let much = html! {
        @if let Some(currency) = currency { (text::money(payment.amount, currency)) }
        (Standing::of(payment).badge())
    };
    listing::payment(
        payment.id,
        payee.as_deref(),
        listing::particulars(reference.iter().chain(account)),
        much,
    )
}
