//! What people have said of a request, and its holds.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::View;
use crate::domain::Transition;
use crate::server::web::layout::Tone;
use crate::server::web::pages::rows;
use crate::server::web::pages::votes::{self, Seen};
use crate::server::web::{Access, Form, PageError, Posted, Visitor, layout, text};
use crate::{Command, Error, Event, Question, Refusal, Request, RequestId, Version};

const COMMENT: &str = "comment";
const GROUNDS: &str = "grounds";

pub async fn comment(path: Path<String>, posted: Posted) -> Result<Response, PageError> {
    send(path, posted, COMMENT, |seen, form| Command::comment(seen.id, form.text(COMMENT).trim())).await
}

pub async fn hold(path: Path<String>, posted: Posted) -> Result<Response, PageError> {
    send(path, posted, GROUNDS, |seen, form| Command::hold(seen.id, form.text(GROUNDS).trim())).await
}

pub async fn unhold(path: Path<String>, posted: Posted) -> Result<Response, PageError> {
    send(path, posted, GROUNDS, |seen, _| Command::unhold((seen.id, seen.version))).await
}

/// A form that is refused comes back with what was typed in `field`.
async fn send(
    Path(id): Path<String>,
    Posted { visitor, mut form }: Posted,
    field: &str,
    command: fn(Seen, &Form) -> Command,
) -> Result<Response, PageError> {
    let seen =
        Seen { id: visitor.session.request_named(&id).await?, version: Version(form.value("version")?) };
    let command = command(seen, &form).idempotency_key(form.idempotency_key()?);
    let (status, view) = match visitor.session.run(command).await {
        Ok(_) => {
            let place = if field == COMMENT { "#comments" } else { "" };
            return Ok(Redirect::to(&format!("{}{place}", rows::request_path(seen.id))).into_response());
        }
        Err(Error::Refused(Refusal::InvalidInput { problem, .. })) => {
            form.refusal = Some(Refusal::invalid(field, problem));
            (StatusCode::BAD_REQUEST, View::default())
        }
        Err(Error::Refused(Refusal::IdempotencyMismatch)) => {
            form.refusal = Some(Refusal::invalid(field, "this form was used before; send it again"));
            (StatusCode::CONFLICT, View::default())
        }
        Err(Error::Refused(refusal)) if votes::is_stale(&refusal) => {
            // It may be too late for a hold, and the words can still go in a comment.
            if let Some(grounds) = form.filled(GROUNDS).map(String::from) {
                form.keep(COMMENT, grounds);
            }
            (StatusCode::CONFLICT, View { stale: Some(seen.version), ..View::default() })
        }
        Err(error) => return Err(error.into()),
    };
    Ok(super::page(&visitor, seen.id, &view, &form).await?.status(status).into_response())
}

/// The parts of a request's page.
pub struct Parts {
    /// A notice for each hold. It goes at the top.
    pub holds: Markup,
    pub thread: Markup,
}

/// `typed` is `None` for a past version, which takes no forms.
pub async fn of(
    visitor: &Visitor,
    request: &Request,
    comments: &[Event],
    typed: Option<&Form>,
) -> Result<Parts, Error> {
    let typed = typed.filter(|_| visitor.access != Access::Auditor && !request.erased);
    let open = match typed {
        Some(_) => {
            visitor.session.open_transitions(request.id, &[Transition::Hold, Transition::Unhold]).await?
        }
        None => Vec::new(),
    };
    let form = |verb: &str, inside: Markup| {
        html! {
            form.stack.close method="post" action={ (rows::request_path(request.id)) "/" (verb) } {
                (visitor.csrf_field()) (Form::key_field())
                input type="hidden" name="version" value=(request.version);
                (inside)
            }
        }
    };
    let is_mine = request.holds().any(|hold| hold.by == *visitor.session.name());
    let holds = html! {
        @if request.hold.is_some() {
            (layout::notice(Tone::Warn, "On hold: it is not released until the hold is lifted", html! {
                @for hold in request.holds() {
                    p { strong { (hold.by) } ", " (text::time(hold.at)) }
                    @if let Some(reason) = &hold.reason { blockquote { (text::plain(reason)) } }
                }
                @if open.contains(&Transition::Unhold) {
                    (form("unhold", html! { div { button { @if is_mine { "Lift my hold" } @else { "Lift it, as an admin" } } } }))
                }
            }))
        }
    };
    let thread = html! {
        @if typed.is_some() || !comments.is_empty() {
            section #comments .card {
                h2 { "Comments" }
                @for comment in comments { (said(comment)) }
                @if let Some(typed) = typed {
                    (form("comment", html! {
                        (typed.field(COMMENT, "Ask or answer").hint("everyone who sees the request can read it").required().area())
                        button { "Comment" }
                    }))
                    @if open.contains(&Transition::Hold) && request.amount.is_some() {
                        details open[typed.filled(GROUNDS).is_some() || typed.problem(GROUNDS).is_some()] {
                            summary { "Hold the payment" }
                            (form("hold", html! {
                                (typed.field(GROUNDS, "What must be cleared up first").required().area())
                                button { "Hold it" }
                            }))
                        }
                    }
                }
            }
        }
    };
    Ok(Parts { holds, thread })
}

fn said(comment: &Event) -> Markup {
    html! {
        div {
            p.small { @if let Some(by) = &comment.actor { strong { (by) } ", " } (text::time(comment.at)) }
            @match comment.reason() {
                Some(words) => blockquote { @for line in words.lines() { (text::plain(line)) br; } },
                None => p.muted { "Its text has been erased." },
            }
        }
    }
}

/// A row of the inbox.
pub fn question(Question { request, by, at, text: words, is_a_hold }: &Question) -> Markup {
    let place =
        |id: RequestId| format!("{}{}", rows::request_path(id), if *is_a_hold { "" } else { "#comments" });
    html! {
        div.what {
            a href=(place(request.id)) { (text::plain(&rows::title(request))) }
            small { (by) @if *is_a_hold { " holds it: " } @else { ": " } (text::plain(&words.replace('\n', " "))) }
        }
        div.much { @if let Some(amount) = rows::amount(request) { (amount) } small { (text::relative(*at)) } }
    }
}
