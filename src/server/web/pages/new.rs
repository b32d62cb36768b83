//! The form for one new request.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use chrono::{NaiveDateTime, Utc};
use maud::{Markup, html};

use super::request::attachments;
use super::rows::{self, PAYMENT};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text};
use crate::{Command, Error, Refusal, Submission, Timestamp};

const FURTHER_FIELDS: [&str; 4] = ["subject", "expires_at", "labels", "payload"];

pub async fn show(visitor: Visitor) -> Page {
    page(&visitor, &Form::default())
}

pub async fn submit(Posted { visitor, mut form }: Posted) -> Result<Response, PageError> {
    let send = async {
        let files = attachments::gather(&visitor.session, &mut form).await?;
        visitor.session.run(command(&form, files)?).await
    };
    match send.await {
        Ok(made) => {
            Ok(Redirect::to(&format!("{}?done=1", rows::request_path(made.request.id))).into_response())
        }
        Err(Error::Refused(refusal @ (Refusal::InvalidInput { .. } | Refusal::IdempotencyMismatch))) => {
            form.refusal = Some(refusal);
            Ok(page(&visitor, &form).status(StatusCode::BAD_REQUEST).into_response())
        }
        Err(error) => Err(error.into()),
    }
}

fn command(form: &Form, files: Vec<crate::Attachment>) -> Result<Command, Refusal> {
    let given = |name| form.filled(name).map(String::from);
    let submission = Submission {
        amount: form.filled("amount").map(ungrouped),
        currency: given("currency").map(|code| code.to_ascii_uppercase()),
        payee: given("payee"),
        account: given("account"),
        reference: given("reference"),
        reason: given("reason"),
        subject: given("subject"),
        labels: Some(form.pairs("labels")?),
        payload: form.optional("payload")?,
        expires_at: form.filled("expires_at").map(deadline).transpose()?,
        ..Submission::new(form.filled("action").unwrap_or(PAYMENT)).channel("web")
    };
    if submission.action == PAYMENT {
        form.value::<String>("amount")?;
        form.value::<String>("payee")?;
    }
    Ok(Command::submit(submission.attachments(files)).idempotency_key(form.idempotency_key()?))
}

/// Takes `1,250.00`, as the pages print it. With no point, a comma could be a decimal mark, and is refused later.
pub fn ungrouped(amount: &str) -> String {
    let is_grouped = amount.split_once('.').is_some_and(|(whole, fraction)| {
        let mut groups = whole.split(',');
        groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
            && groups.all(|group| group.len() == 3)
            && !fraction.contains(',')
    });
    if is_grouped { amount.replace(',', "") } else { amount.into() }
}

pub fn deadline(text: &str) -> Result<Timestamp, Refusal> {
    let time = NaiveDateTime::parse_from_str(text, "%Y-%m-%dT%H:%M").map(|time| time.and_utc());
    let ahead = time.ok().filter(|time| *time > Utc::now());
    ahead.map(Into::into).ok_or_else(|| Refusal::invalid("expires_at", "give a date and time in the future"))
}

fn page(visitor: &Visitor, form: &Form) -> Page {
    let body = html! {
        (layout::heading("New request", html! {
            "The controls decide who must approve it. For many payments, " a href="/upload" { "upload a list" } "."
        }))
        @match &form.refusal {
            None => {}
            Some(Refusal::IdempotencyMismatch) => (layout::notice(Tone::Warn, "This form has already made a request", html! {
                p { "It is under " a href="/requests" { "Requests" } ". Send this one to make a second." }
            })),
            Some(refusal) => (layout::notice(Tone::Bad, "No request was made", html! {
                p { (text::plain(&refusal.to_string())) }
            })),
        }
        form.card method="post" enctype="multipart/form-data" action="/new" {
            (visitor.csrf_field())
            (Form::key_field())
            (form.field("payee", "Payee").line())
            div.pair {
                (form.field("amount", "Amount").hint("like 1250.00").input("text", Some("decimal")))
                (form.field("currency", "Currency").hint("like GBP").line())
            }
            div.fields {
                (form.field("account", "Account").hint("optional").line())
                (form.field("reference", "Reference").hint("such as the invoice number").line())
            }
            (form.field("reason", "What it is for").area())
            (attachments::fields(form, &[]))
            (further(form))
            div.actions { button.primary { "Ask for approval" } }
        }
    };
    visitor.page("New request", body).section(Section::New).narrow()
}

fn further(form: &Form) -> Markup {
    let is_used = form.filled("action").is_some_and(|action| action != PAYMENT)
        || FURTHER_FIELDS.iter().any(|name| form.filled(name).is_some());
    html! {
        details open[is_used] {
            summary { "More details" }
            div.stack {
                div.fields {
                    (form.field("subject", "On behalf of").hint("who then cannot approve").line())
                    (form.field("expires_at", "Deadline").hint("in UTC").input("datetime-local", None))
                }
                (form.field("action", "Action").hint("as the controls name it").or(PAYMENT).line())
                (form.field("labels", "Labels").hint("one a line, like cost_centre=it").area())
                (form.field("payload", "Payload").hint("a JSON object for the executor").area())
            }
        }
    }
}
