//! One request: what it will do, who must sign, what has happened to it, and the visitor's decision.

pub mod attachments;
mod bank;
pub mod comments;
mod decision;
mod flags;
pub mod payee;
pub mod print;
mod signers;
pub mod terms;
pub mod timeline;

use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use timeline::Timeline;

use super::votes::{Seen, Verb};
use super::{rows, votes};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::passkey::{self, Signing};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, oversight, text};
use crate::{Error, Past, Refusal, Request, RequestId, Version};

/// What the address asks for. A notice says only what the history bears out, so a link cannot forge one.
#[derive(Deserialize, Default)]
pub struct View {
    /// The request as it stood at this version.
    version: Option<Version>,
    /// What has happened since this version.
    since: Option<Version>,
    /// The same, after a click on this version was refused.
    stale: Option<Version>,
    /// The visitor made this version.
    done: Option<Version>,
}

pub async fn show(
    visitor: Visitor,
    Path(id): Path<String>,
    Query(view): Query<View>,
) -> Result<Page, PageError> {
    page(&visitor, visitor.session.request_named(&id).await?, &view, &Form::default()).await
}

pub async fn act(
    Path((id, verb)): Path<(String, Verb)>,
    Posted { visitor, mut form }: Posted,
) -> Result<Response, PageError> {
    let seen =
        Seen { id: visitor.session.request_named(&id).await?, version: Version(form.value("version")?) };
    let (field, reason) = (decision::reason_field(verb), form.filled(decision::reason_field(verb)));
    let mut command = seen.command(verb, reason);
    if let Some(signing) = signing(&visitor, &form, seen, verb).await? {
        match signing.of(&votes::deeds(&visitor, &[(seen, reason)]).await?) {
            Ok(mut signatures) => command = command.signed(signatures.pop()),
            Err(page) => return Ok(page.into_response()),
        }
    }
    let outcome = match (verb, reason) {
        (Verb::Reject, None) => Err(Refusal::invalid(field, "say why, so that the requester knows").into()),
        _ => decision::send(&visitor.session, seen, verb, command).await,
    };
    let status = match outcome {
        Ok(_) => return Ok(Redirect::to(&seen.done_path()).into_response()),
        // A redirect would lose the reason that was typed.
        Err(Error::Refused(refusal)) if reason.is_some() && votes::is_stale(&refusal) => StatusCode::CONFLICT,
        Err(Error::Refused(Refusal::InvalidInput { problem, .. })) => {
            form.refusal = Some(Refusal::invalid(field, problem));
            StatusCode::BAD_REQUEST
        }
        Err(Error::Refused(refusal)) if votes::is_stale(&refusal) => {
            return Ok(Redirect::to(&seen.stale_path()).into_response());
        }
        Err(error) => return Err(error.into()),
    };
    let view = View { stale: Some(seen.version), ..View::default() };
    Ok(page(&visitor, seen.id, &view, &form).await?.status(status).into_response())
}

/// Nobody is asked to sign for a version that has gone.
async fn signing<'a>(
    visitor: &'a Visitor,
    form: &'a Form,
    seen: Seen,
    verb: Verb,
) -> Result<Option<Signing<'a>>, Error> {
    if verb != Verb::Approve || !visitor.authority.controls.ask_for_signatures() {
        return Ok(None);
    }
    let (request, back) = (visitor.session.request(seen.id).await?, rows::request_path(seen.id));
    let is_needed = passkey::is_in(form) || (request.signed && request.version == seen.version);
    let (address, title) = (format!("{back}/approve"), "Sign your approval".into());
    let summary = html! { ul.rows { li { (rows::row_of_form(&request, html! {})) } } };
    Ok(is_needed.then_some(Signing { visitor, form, address, back, title, summary }))
}

async fn page(visitor: &Visitor, id: RequestId, view: &View, form: &Form) -> Result<Page, PageError> {
    let (session, path) = (&visitor.session, rows::request_path(id));
    let current = session.request(id).await?;
    let timeline = Timeline::read(session, id).await?;
    let past = match view.version.filter(|version| *version != current.version) {
        Some(version) => Some(session.request_at(id, Past::Version(version)).await?),
        None => None,
    };
    let request = past.as_ref().unwrap_or(&current);
    let decision = if past.is_none() {
        decision::of(visitor, request, &timeline, form).await?
    } else {
        html! {}
    };
    let flags = flags::of(visitor, request).await?;
    let comments = comments::of(visitor, request, &timeline.comments, past.is_none().then_some(form)).await?;
    let files = attachments::section(visitor, request, past.is_none().then_some(form)).await?;
    let matched = bank::payments_to_match(session, request).await?;
    // A file that can be shown takes the wide column, and the decision comes straight after the terms.
    let is_beside = attachments::has_one_to_show(request);
    // What has been said comes before the decision. An empty thread would only push that down.
    let is_said_first = !is_beside && !timeline.comments.is_empty();
    let body = html! {
        @if past.is_some() {
            (layout::notice(Tone::Info, format!("This is version {} of {}", request.version, current.version), html! {
                p { "It shows the request as it stood at " (text::time(request.updated_at)) ". "
                    a href=(path) { "See it as it is now" } }
            }))
        }
        (news(visitor, view, &timeline))
        (oversight::newcomers(visitor, request).await?)
        (heading(request))
        @if let Some(run) = &request.run { p.small.muted { "In the run " (super::run::link(session, run).await?) } }
        (bank::notice(request))
        (comments.holds)
        (flags)
        div.columns.request {
            div.stack { (terms::in_full(request, matched)) @if !is_beside { (files) } @if is_said_first { (comments.thread) } }
            @if is_beside { (files) }
            div.stack { (signers::of(request, &timeline, session.name())) (decision) }
            div.stack {
                @if !is_said_first { (comments.thread) }
                section.card { h2 { "Timeline" } (timeline.whole(request.version)) }
            }
        }
    };
    let page = visitor.page(rows::title(request), body).section(Section::Requests);
    if past.is_some() || current.state.has_ended() {
        return Ok(page);
    }
    let stamp = format!("{} {}", current.version, timeline.comments.len());
    Ok(page.live(format!("/live?request={id}&tick=true"), stamp, format!("{path}?since={}", current.version)))
}

fn heading(request: &Request) -> Markup {
    html! {
        div.spread {
            div.heading {
                h1 { (text::plain(&rows::title(request))) }
                p {
                    (rows::state_badge(request))
                    " Asked by " (request.requested_by) " " (text::relative(request.created_at))
                    @if let Some(clerk) = &request.handed_to { ", and handed to " (clerk) }
                }
            }
            @if let Some(amount) = rows::amount(request) { p.figure { (amount) } }
        }
    }
}

/// What came of the visitor's click, or what happened while they were reading.
fn news(visitor: &Visitor, view: &View, timeline: &Timeline) -> Markup {
    let changes = |seen: Option<Version>| timeline.since(seen?);
    html! {
        @if let Some(changes) = changes(view.stale) {
            (layout::notice(Tone::Bad, "This request changed while you were reading, so your click did nothing", changes))
        } @else if let Some(changes) = changes(view.since) {
            (layout::notice(Tone::Info, "Since you opened this request", changes))
        } @else if let Some((tone, deed)) = view.done.and_then(|made| timeline.deed_of(visitor.session.name(), made)) {
            (layout::notice(tone, deed, html! {
                p { a href="/" { "Back to the inbox" } }
            }))
        }
    }
}
