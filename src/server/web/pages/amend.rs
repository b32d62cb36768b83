//! The form that amends a request: first what would change and which votes would go, and then the amendment.

use std::collections::BTreeSet;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use maud::{Markup, html};

use super::new;
use super::request::timeline::Timeline;
use super::rows;
use super::votes::{Seen, is_stale};
use crate::audit::text::{amount, list};
use crate::domain::PAYMENT;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text, zone};
use crate::{Amendment, Command, Digest, Error, Past, Refusal, Request, State, Version};

/// The fields that keep their line breaks.
const AREAS: [&str; 2] = ["reason", "labels"];
const FURTHER_FIELDS: [&str; 5] = ["pay_from", "pay_on", "subject", "expires_at", "labels"];

/// A link to the form, for whoever may amend the request.
pub async fn offer(visitor: &Visitor, request: &Request) -> Result<Markup, Error> {
    let may_amend = visitor.session.bar_to_amending(request.id).await?.is_none();
    Ok(html! { @if may_amend { a.button href=(path(request)) { "Amend it" } } })
}

fn path(request: &Request) -> String {
    format!("{}/amend", rows::request_path(request.id))
}

pub async fn show(visitor: Visitor, Path(id): Path<String>) -> Result<Page, PageError> {
    let session = &visitor.session;
    let request = session.request(session.request_named(&id).await?).await?;
    if let Some(refusal) = session.bar_to_amending(request.id).await? {
        return Err(refusal.into());
    }
    page(&visitor, &request, html! {}, &filled_in(&request, &[], zone::current()), None).await
}

/// Only the button `amend` changes anything, and only what was previewed.
pub async fn send(Path(id): Path<String>, Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let session = &visitor.session;
    let seen = Seen { id: session.request_named(&id).await?, version: Version(form.value("version")?) };
    let read = session.request_at(seen.id, Past::Version(seen.version)).await?;
    let (edits, is_confirmed, mut refused) = (edits(&read, &form), form.filled("amend").is_some(), None);
    if is_confirmed && form.text("previewed") == digest(seen.version, &edits) {
        let command = Command::amend(&read, amendment(&read, &form)?).idempotency_key(format!("web:{seen}"));
        match session.run(command).await {
            Ok(_) => return Ok(Redirect::to(&seen.done_path()).into_response()),
            Err(Error::Refused(refusal)) => refused = Some(refusal).filter(|refusal| !is_stale(refusal)),
            Err(error) => return Err(error.into()),
        }
    }
    // What was typed is laid over the request as it stands, so that it undoes nobody else's change.
    let request = session.request(seen.id).await?;
    let mut form = filled_in(&request, &edits, new::zone_of(&form));
    let amended = match refused.map_or_else(|| amendment(&request, &form), Err) {
        Ok(changes) => session.as_amended(&request, changes).await,
        Err(refusal) => Err(refusal.into()),
    };
    let amended = match amended {
        Ok(amended) => Some(amended),
        Err(Error::Refused(refusal)) => {
            form.refusal = Some(refusal);
            None
        }
        Err(error) => return Err(error.into()),
    };
    let news = Timeline::read(session, seen.id).await?.since(seen.version);
    let status = match (&news, &amended) {
        (Some(_), _) => StatusCode::CONFLICT,
        (None, None) => StatusCode::BAD_REQUEST,
        (None, Some(_)) => StatusCode::OK,
    };
    let notices = html! {
        @if let Some(news) = news {
            (layout::notice(Tone::Warn, "This request changed while you were editing, so nothing is amended yet", news))
        } @else if is_confirmed && amended.is_some() {
            (layout::notice(Tone::Warn, "You changed a field after the check, so nothing is amended yet", html! {}))
        }
        @if let Some(refusal) = &form.refusal { (layout::refused("Nothing was amended", refusal)) }
    };
    Ok(page(&visitor, &request, notices, &form, amended.as_ref()).await?.status(status).into_response())
}

type Field = (&'static str, String);

/// The text of each field for a request as it is.
fn fields(request: &Request, zone: Tz) -> [Field; 11] {
    let deadline = request.expires_at.map(|at| DateTime::<Utc>::from(at).with_timezone(&zone));
    let labels = Vec::from_iter(request.labels.iter().map(|(name, value)| format!("{name}={value}")));
    [
        ("payee", list(&request.payee)),
        ("amount", list(request.amount)),
        ("currency", list(request.currency)),
        ("account", list(request.account.as_ref().filter(|_| !request.account_from_register))),
        ("reference", list(&request.reference)),
        ("reason", list(&request.reason)),
        ("pay_from", list(&request.pay_from)),
        ("pay_on", list(request.pay_on)),
        ("subject", list(&request.subject)),
        ("expires_at", list(deadline.map(|at| at.format("%Y-%m-%dT%H:%M")))),
        ("labels", labels.join("\n")),
    ]
}

/// The fields that were typed over. The others are not sent, so what a field cannot hold stays as it is.
fn edits(request: &Request, form: &Form) -> Vec<Field> {
    let edit = |(name, before): Field| {
        let typed = form.all(name).next()?;
        let held = match AREAS.contains(&name) {
            true => before.replace("\r\n", "\n").replace('\r', "\n"),
            false => before.replace(['\r', '\n'], ""),
        };
        (typed.trim() != held.trim() && typed != before).then(|| (name, typed.to_owned()))
    };
    fields(request, new::zone_of(form)).into_iter().filter_map(edit).collect()
}

fn filled_in(request: &Request, edits: &[Field], zone: Tz) -> Form {
    let pair = |(name, before): Field| {
        let edit = edits.iter().find(|(edited, _)| *edited == name);
        (name, edit.map_or(before, |(_, typed)| typed.clone()))
    };
    Form::of_fields(fields(request, zone).map(pair).into_iter().chain([("zone", zone.name().into())]))
}

fn digest(version: Version, edits: &[Field]) -> String {
    Digest::of(format!("{version} {edits:?}").as_bytes()).to_string()
}

fn amendment(request: &Request, form: &Form) -> Result<Amendment, Refusal> {
    let edits = edits(request, form);
    let is_edited = |name: &str| edits.iter().any(|(edited, _)| *edited == name);
    let given = |name: &str| is_edited(name).then(|| form.filled(name));
    let owned = |name: &str| given(name).map(|typed| typed.map(String::from));
    if edits.is_empty() {
        return Err(Refusal::invalid("form", "change at least one field"));
    }
    if let Some(name) =
        ["payee", "amount"].into_iter().find(|name| request.action == PAYMENT && given(name) == Some(None))
    {
        return Err(Refusal::invalid(name, "a payment needs one"));
    }
    Ok(Amendment {
        payee: owned("payee"),
        amount: given("amount").map(|typed| typed.map(|it| new::ungrouped(it, form.filled("currency")))),
        currency: given("currency").map(|typed| typed.map(str::to_ascii_uppercase)),
        account: owned("account"),
        reference: owned("reference"),
        reason: owned("reason"),
        pay_from: is_edited("pay_from").then(|| form.optional("pay_from")).transpose()?,
        pay_on: is_edited("pay_on").then(|| form.optional("pay_on")).transpose()?,
        subject: owned("subject"),
        expires_at: given("expires_at")
            .map(|typed| typed.map(|it| new::deadline(it, new::zone_of(form))).transpose())
            .transpose()?,
        labels: is_edited("labels").then(|| form.pairs("labels").map(Some)).transpose()?,
        ..Amendment::default()
    })
}

/// Each term that differs: its name, what it was and what it becomes.
fn differences(before: &Request, after: &Request) -> Vec<(&'static str, String, String)> {
    let terms = |request: &Request| {
        [
            ("Payee", list(&request.payee)),
            ("Amount", amount(request)),
            ("Account", list(&request.account)),
            ("Reference", list(&request.reference)),
            ("Reason", list(&request.reason)),
            ("Pay from", list(&request.pay_from)),
            ("Pay on", list(request.pay_on)),
            ("On behalf of", list(&request.subject)),
            ("Deadline", list(request.expires_at.map(|at| zone::local(at).format("%-d %b %Y, %H:%M %Z")))),
            ("Labels", list(request.labels.iter().map(|(name, value)| format!("{name}: {value}")))),
        ]
    };
    let pairs = terms(before).into_iter().zip(terms(after));
    pairs.filter(|(old, new)| old != new).map(|((name, old), (_, new))| (name, old, new)).collect()
}

fn preview(before: &Request, after: &Request) -> Markup {
    html! {
        section.card {
            h2 { "What changes" }
            dl.facts { @for (name, old, new) in differences(before, after) { (rows::change(name, &old, &new)) } }
            p {
                @match after.state {
                    State::Pending => { "It will then wait for: " (list(&after.waiting_for)) "." },
                    State::Rejected => strong { "The controls will then reject it, for good." },
                    _ => "The controls will then let it through with no vote.",
                }
            }
            @for why in after.stuck.iter().chain(&after.resolution_reason) { p.sentence { (text::plain(why)) } }
            div.badges {
                @for flag in after.flags.iter().filter(|flag| flag.stands_out()) {
                    (layout::badge(Tone::Warn, rows::flag_name(*flag)))
                }
            }
            div.actions { button.primary name="amend" value="yes" { "Amend it" } }
        }
    }
}

async fn page(
    visitor: &Visitor,
    request: &Request,
    notices: Markup,
    form: &Form,
    amended: Option<&Request>,
) -> Result<Page, PageError> {
    let accounts =
        Vec::from_iter(visitor.session.accounts().await?.into_keys().chain(request.pay_from.clone()));
    let accounts = BTreeSet::from_iter(accounts.iter().map(|name| (name.as_str(), name.as_str())));
    let accounts = Vec::from_iter([("", "Any account of its currency")].into_iter().chain(accounts));
    let (edits, voters) = (edits(request, form), list(request.approvals.iter().map(|vote| &vote.by)));
    let changed = amended.filter(|amended| !differences(request, amended).is_empty());
    let is_further = edits.iter().any(|(name, _)| FURTHER_FIELDS.contains(name));
    let account_hint = if request.account_from_register { "if blank, the register's" } else { "optional" };
    let body = html! {
        (notices)
        (layout::heading("Amend a request", html! {
            a href=(rows::request_path(request.id)) { (text::plain(&rows::title(request))) }
            @if let Some(amount) = rows::amount(request) { " · " (amount) }
        }))
        @if voters.is_empty() {
            p.muted { "An amendment voids any votes, and the controls decide again who must approve. It has no vote yet." }
        } @else {
            (layout::notice(Tone::Warn, "Amending voids its votes", html! {
                p { "It has the approval of " (voters) ". The controls decide again who must approve it." }
            }))
        }
        form.stack method="post" action=(path(request)) {
            (visitor.csrf_field())
            // A form's first button is what Enter presses, and Enter must only check.
            button hidden {}
            input type="hidden" name="version" value=(request.version);
            input type="hidden" name="zone" value=(new::zone_of(form).name());
            @if let Some(changed) = changed {
                input type="hidden" name="previewed" value=(digest(request.version, &edits));
                (preview(request, changed))
            } @else if amended.is_some() {
                (layout::notice(Tone::Plain, "That would change nothing", html! {}))
            }
            div.card {
                (form.field("payee", "Payee").line())
                div.pair {
                    (form.field("amount", "Amount").input("text", Some("decimal")))
                    (form.field("currency", "Currency").line())
                }
                div.fields {
                    (form.field("account", "Account").hint(account_hint).line())
                    (form.field("reference", "Reference").line())
                }
                (form.field("reason", "What it is for").area())
                details open[is_further] {
                    summary { "More details" }
                    div.stack {
                        div.fields {
                            @if accounts.len() > 1 { (form.field("pay_from", "Pay from").select(&accounts)) }
                            (form.field("pay_on", "Pay on").hint("at the earliest").input("date", None))
                            (form.field("subject", "On behalf of").line())
                            (form.field("expires_at", "Deadline").hint(new::zone_of(form).name()).input("datetime-local", None))
                        }
                        (form.field("labels", "Labels").hint("one a line, like cost_centre=it").area())
                    }
                }
                div.actions {
                    button.primary[changed.is_none()] { @if changed.is_some() { "Check again" } @else { "Check the change" } }
                    a.small href=(rows::request_path(request.id)) { "Leave it as it is" }
                }
            }
        }
    };
    Ok(visitor.page("Amend a request", body).section(Section::Requests).narrow())
}
