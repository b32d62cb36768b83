//! Blocking a payee or a bare name, and asking to lift a block.

use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::html;

use super::entry::{self, Asked};
use super::{change, path};
use crate::payments::payees::PayeeHistory;
use crate::server::web::layout::{self, Page, Section};
use crate::server::web::{Access, Form, PageError, Posted, Visitor, text};
use crate::{Error, PayeeChange, Refusal};

pub async fn show(visitor: Visitor, Query(Asked { name, .. }): Query<Asked>) -> Result<Page, PageError> {
    visitor.ensure_changes_things()?;
    page(&visitor, &Form::of_fields([("name", name)])).await
}

pub async fn submit(Posted { visitor, mut form }: Posted) -> Result<Response, PageError> {
    match ask(&visitor, &form).await {
        Ok(next) => Ok(next.into_response()),
        Err(Error::Refused(refusal)) => {
            form.refusal = Some(refusal);
            Ok(page(&visitor, &form).await?.status(StatusCode::BAD_REQUEST).into_response())
        }
        Err(error) => Err(error.into()),
    }
}

async fn ask(visitor: &Visitor, form: &Form) -> Result<Redirect, Error> {
    let (name, blocked) = (form.value::<String>("name")?, form.value::<bool>("blocked")?);
    match visitor.session.payee(&name).await? {
        Some(payee) if payee.blocked == blocked => Ok(Redirect::to(&path("show", &payee.name))),
        // A name that was typed can turn out to be a payee's, whose other names and accounts the page did not show.
        Some(payee) if form.filled("is_registered").is_none() => Err(Refusal::invalid(
            "name",
            format!("it is a name of {:?}; check that this is the one", payee.name),
        )
        .into()),
        None if !blocked => Err(Refusal::NotFound.into()),
        _ => change::propose(visitor, form, PayeeChange::new(name).blocked(blocked)).await,
    }
}

async fn page(visitor: &Visitor, form: &Form) -> Result<Page, PageError> {
    let history = match visitor.session.payee(form.text("name")).await? {
        Some(payee) => Some(PayeeHistory::of(&visitor.session, &payee.name).await?),
        None => None,
    };
    let is_blocked = history.as_ref().is_some_and(|history| history.payee.blocked);
    let (title, lead, button) = match (is_blocked, visitor.access) {
        (true, _) => (
            "Lift a block",
            "It stays blocked until somebody else has approved this.",
            "Ask to lift the block",
        ),
        (false, Access::Admin) => (
            "Block a payee",
            "Payments to its names and accounts are rejected from now on, also those that are approved. Lifting a block takes two people.",
            "Block it now",
        ),
        (false, _) => (
            "Block a payee",
            "It can still be paid until this is approved. If it is urgent, an admin can block it at once.",
            "Ask to block it",
        ),
    };
    let body = html! {
        (layout::heading(title, lead))
        @if let Some(refusal) = &form.refusal { (layout::refused("Nothing was done", refusal)) }
        @if let Some(history) = &history { (entry::waiting(&history.pending)) }
        form.card method="post" action="/payees/block" {
            (visitor.csrf_field())
            (Form::key_field())
            input type="hidden" name="blocked" value=(!is_blocked);
            @if let Some(PayeeHistory { payee, .. }) = &history {
                h2 { (text::plain(&payee.name)) }
                (entry::details(payee))
                input type="hidden" name="name" value=(payee.name);
                input type="hidden" name="is_registered" value="yes";
            } @else {
                (form.field("name", "Name").hint("it need not be in the register, so check the spelling").required().line())
            }
            (form.field("reason", "Why").required().area())
            div.actions { button.danger[!is_blocked].primary[is_blocked] { (button) } }
        }
    };
    Ok(visitor.page(title, body).section(Section::Payees).narrow())
}
