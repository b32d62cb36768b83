//! The form for one new request.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use chrono::{NaiveDateTime, Utc};
use chrono_tz::Tz;
use maud::{Markup, html};

use super::request::attachments;
use super::rows;
use crate::domain::PAYMENT;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text, zone};
use crate::{Command, Currency, Error, Refusal, Submission, Timestamp};

const FURTHER_FIELDS: [&str; 4] = ["subject", "expires_at", "labels", "payload"];

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    if !visitor.asks() {
        return Err(Refusal::forbidden("your roles do not let you make requests").into());
    }
    Ok(page(&visitor, &Form::default()))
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
    let currency = form.filled("currency").map(str::to_ascii_uppercase);
    let submission = Submission {
        amount: form.filled("amount").map(|amount| ungrouped(amount, currency.as_deref())),
        currency,
        payee: given("payee"),
        account: given("account"),
        reference: given("reference"),
        reason: given("reason"),
        subject: given("subject"),
        labels: Some(form.pairs("labels")?),
        payload: form.optional("payload")?,
        expires_at: form.filled("expires_at").map(|text| deadline(text, zone_of(form))).transpose()?,
        ..Submission::new(form.filled("action").unwrap_or(PAYMENT)).channel("web")
    };
    if submission.action == PAYMENT {
        form.value::<String>("amount")?;
        form.value::<String>("payee")?;
    }
    Ok(Command::submit(submission.attachments(files)).idempotency_key(form.idempotency_key()?))
}

/// Takes `12,500` and `1,250.00`. In a currency with three decimals, the comma of `12,500` could be a decimal
/// mark, so it stays and is refused later.
pub fn ungrouped(amount: &str, currency: Option<&str>) -> String {
    let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
    let has_mills = currency
        .and_then(|code| code.to_ascii_uppercase().parse::<Currency>().ok())
        .is_some_and(|it| it.minor_units() >= 3);
    let mut groups = whole.split(',');
    let is_grouped =
        groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
            && groups.all(|group| group.len() == 3)
            && !fraction.contains(',');
    let is_ambiguous = has_mills && fraction.is_empty() && whole.matches(',').count() == 1;
    if is_grouped && !is_ambiguous { amount.replace(',', "") } else { amount.into() }
}

/// The zone that the form named beside its deadline. The reader's may have changed since.
pub fn zone_of(form: &Form) -> Tz {
    form.text("zone").parse().unwrap_or_else(|_| zone::current())
}

pub fn deadline(text: &str, zone: Tz) -> Result<Timestamp, Refusal> {
    let invalid = |problem| Refusal::invalid("expires_at", problem);
    let local =
        NaiveDateTime::parse_from_str(text, "%Y-%m-%dT%H:%M").map_err(|_| invalid("give a date and time"))?;
    let time = local
        .and_local_timezone(zone)
        .earliest()
        .ok_or_else(|| invalid("the clocks skip that time"))?
        .to_utc();
    if time > Utc::now() { Ok(time.into()) } else { Err(invalid("give a date and time in the future")) }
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
            input type="hidden" name="zone" value=(zone_of(form).name());
            (form.field("payee", "Payee").line())
            div.pair {
                (form.field("amount", "Amount").hint("like 1,250.00").input("text", Some("decimal")))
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
                    (form.field("expires_at", "Deadline").hint(&format!("in {}", zone_of(form).name())).input("datetime-local", None))
                }
                (form.field("action", "Action").hint("as the controls name it").or(PAYMENT).line())
                (form.field("labels", "Labels").hint("one a line, like cost_centre=it").area())
                (form.field("payload", "Payload").hint("a JSON object for the executor").area())
            }
        }
    }
}
