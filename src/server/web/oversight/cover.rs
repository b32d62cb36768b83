//! A person's own cover: the days on which their deputy votes for them.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use chrono::NaiveDate;
use maud::{Markup, html};

use super::turned_back;
use crate::audit::report::Period;
use crate::domain::Deed;
use crate::server::web::layout::{Page, Section};
use crate::server::web::passkey::Signing;
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text, zone};
use crate::{Act, Delegation, Error, Refusal, Span, Timestamp};

impl Visitor {
    /// Whether the controls give them a deputy, or make them one.
    pub fn has_or_is_a_deputy(&self) -> bool {
        let (controls, me) = (&self.authority.controls, self.session.name());
        controls.deputy_of(me).is_some()
            || controls.principals.values().any(|it| it.deputy.as_ref() == Some(me))
    }
}

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    page(&visitor, &Form::default()).await
}

pub async fn change(Posted { visitor, mut form }: Posted) -> Result<Response, PageError> {
    match send(&visitor, &form).await {
        Ok(response) => Ok(response),
        Err(Error::Refused(refusal)) => {
            form.refusal = Some(refusal);
            Ok(page(&visitor, &form).await?.status(StatusCode::BAD_REQUEST).into_response())
        }
        Err(error) => Err(error.into()),
    }
}

async fn send(visitor: &Visitor, form: &Form) -> Result<Response, Error> {
    let act = match form.optional("end")? {
        Some(absent) => Act::end_delegation(absent),
        None => {
            let (me, (from, until)) = (visitor.session.name(), days(visitor, form)?);
            let act = Act::delegate(me.clone(), from, until);
            let (address, back, title) = ("/cover".into(), "/cover".into(), "Sign for your cover".into());
            let summary = html! { p { "Your deputy votes for you from " (text::time(from)) " to " (text::time(until - Span::seconds(1))) "." } };
            let signing = Signing { visitor, form, address, back, title, summary };
            match visitor
                .authority
                .controls
                .ask_for_signatures()
                .then(|| signing.of(&[Deed::delegation(me, from, until)]))
            {
                None => act,
                Some(Ok(mut signatures)) => act.signed(signatures.pop()),
                Some(Err(page)) => return Ok(page.into_response()),
            }
        }
    };
    visitor.session.act(act.idempotency_key(form.idempotency_key()?)).await?;
    Ok(Redirect::to("/cover").into_response())
}

/// Days are whole ones, in the zone that the form named.
fn days(visitor: &Visitor, form: &Form) -> Result<(Timestamp, Timestamp), Refusal> {
    let (first, last): (NaiveDate, NaiveDate) = (form.value("from")?, form.value("until")?);
    if last < first {
        return Err(Refusal::invalid("until", "the last day is before the first"));
    }
    let days = Period::new(Some(first), Some(last), form.filled("zone"))?;
    let (from, until) = (days.start.unwrap_or(Timestamp::MIN), days.end.unwrap_or(Timestamp::MAX));
    if until <= visitor.session.ledger().now() {
        return Err(Refusal::invalid("until", "the last day has passed"));
    }
    Ok((from, until))
}

async fn page(visitor: &Visitor, form: &Form) -> Result<Page, PageError> {
    let me = visitor.session.name();
    let mut covers = visitor.session.delegations().await?;
    covers.retain(|cover| [&cover.principal, &cover.deputy].contains(&me));
    let is_covered = covers.iter().any(|cover| cover.principal == *me);
    let body = html! {
        (layout::heading("Cover", "While you are away, your deputy votes in your place. You can still vote too."))
        (turned_back("Nothing was changed", form))
        ul.rows { @for cover in &covers { (row(visitor, cover)) } }
        @match visitor.authority.controls.deputy_of(me) {
            None => (layout::empty("You have no deputy", html! { p { "Two admins can name one for you, in the controls." } })),
            Some(deputy) => form.card method="post" action="/cover" {
                (visitor.csrf_field())
                (Form::key_field())
                input type="hidden" name="zone" value=(zone::current().name());
                h2 { @if is_covered { "Change the days" } @else { "Let " (text::plain(deputy.as_str())) " stand in for you" } }
                div.fields {
                    (form.field("from", "First day").required().input("date", None))
                    (form.field("until", "Last day").required().input("date", None))
                }
                p.small.muted { "These are whole days, in the time zone " (zone::current().name()) "." }
                div.actions { button.primary { "Set cover" } }
            },
        }
    };
    Ok(visitor.page("Cover", body).section(Section::Cover).narrow())
}

fn row(visitor: &Visitor, Delegation { principal, deputy, from, until }: &Delegation) -> Markup {
    html! {
        li {
            div.what {
                span {
                    @if principal == visitor.session.name() { (text::plain(deputy.as_str())) " stands in for you" }
                    @else { "You stand in for " (text::plain(principal.as_str())) }
                }
                p { "From " (text::time(*from)) " to " (text::time(*until - Span::seconds(1))) }
            }
            details.measure {
                summary { "End it" }
                form.stack.close method="post" action="/cover" {
                    (visitor.csrf_field())
                    (Form::key_field())
                    p.small { "It ends at once. The votes that were cast stand." }
                    div.actions { button.danger name="end" value=(principal) { "End this cover" } }
                }
            }
        }
    }
}
