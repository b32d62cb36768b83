//! The form that asks for a new payee, or for a change to one.

use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::html;

use super::entry::{self, Asked};
use super::path;
use crate::payments::payees::PayeeHistory;
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::rows;
use crate::server::web::{Form, PageError, Posted, Visitor, text};
use crate::{Command, Error, Payee, PayeeChange, Proposal, Refusal, RequestId, State};

pub async fn show(visitor: Visitor, Query(Asked { name, .. }): Query<Asked>) -> Result<Page, PageError> {
    visitor.ensure_changes_things()?;
    let history = history(&visitor, &name).await?;
    let form = history.as_ref().map(|history| filled_in(&history.payee)).unwrap_or_default();
    Ok(page(&visitor, history.as_ref(), &form))
}

pub async fn submit(Posted { visitor, mut form }: Posted) -> Result<Response, PageError> {
    let history = history(&visitor, form.text("payee")).await?;
    match ask(&visitor, history.as_ref().map(|history| &history.payee), &form).await {
        Ok(next) => Ok(next.into_response()),
        Err(Error::Refused(refusal)) => {
            form.refusal = Some(refusal);
            Ok(page(&visitor, history.as_ref(), &form).status(StatusCode::BAD_REQUEST).into_response())
        }
        Err(error) => Err(error.into()),
    }
}

/// `None` for a new payee.
async fn history(visitor: &Visitor, name: &str) -> Result<Option<PayeeHistory>, PageError> {
    if name.is_empty() { Ok(None) } else { Ok(Some(PayeeHistory::of(&visitor.session, name).await?)) }
}

async fn ask(visitor: &Visitor, registered: Option<&Payee>, form: &Form) -> Result<Redirect, Error> {
    let name = form.value::<String>("name")?;
    let change = match registered {
        // The form has every field, so sending an old one would undo what came since.
        Some(payee) if form.optional::<RequestId>("version")? != Some(payee.request_id) => {
            let problem = "the payee changed while you were typing. Compare your form with its details now, and send it again";
            return Err(Refusal::invalid("version", problem).into());
        }
        Some(payee) if payee.name == name => PayeeChange::new(name),
        Some(payee) => PayeeChange::new(&payee.name).rename(name),
        None => match visitor.session.payee(&name).await? {
            Some(payee) => {
                let problem =
                    format!("the register has {:?} already; open that payee, and change it", payee.name);
                return Err(Refusal::invalid("name", problem).into());
            }
            None => PayeeChange::new(name),
        },
    };
    let change = change
        .aliases(form.lines("aliases"))
        .accounts(form.lines("accounts"))
        .address(form.text("address").trim());
    if registered.is_some_and(|payee| payee.is_unchanged_by(&change)) {
        return Err(Refusal::invalid("form", "nothing would change").into());
    }
    propose(visitor, form, change).await
}

/// Leads to the payee if the change took effect at once, and otherwise to its request.
pub async fn propose(visitor: &Visitor, form: &Form, change: PayeeChange) -> Result<Redirect, Error> {
    let payee = path("show", &change.name);
    let command = Command::propose(Proposal::payee(change)).optional_reason(form.filled("reason"));
    match visitor.session.run(command.idempotency_key(form.idempotency_key()?)).await {
        Ok(made) if made.request.state == State::Done => Ok(Redirect::to(&payee)),
        Ok(made) => Ok(Redirect::to(&format!("{}?done=1", rows::request_path(made.request.id)))),
        Err(Error::Refused(Refusal::InvalidInput { field, problem })) => {
            Err(Refusal::invalid(field.trim_start_matches("payee."), problem).into())
        }
        Err(error) => Err(error),
    }
}

fn filled_in(payee: &Payee) -> Form {
    Form::of_fields([
        ("name", payee.name.clone()),
        ("accounts", payee.accounts.join("\n")),
        ("aliases", payee.aliases.join("\n")),
        ("address", payee.address.clone().unwrap_or_default()),
    ])
}

fn page(visitor: &Visitor, history: Option<&PayeeHistory>, form: &Form) -> Page {
    let (title, action) =
        if history.is_some() { ("Change a payee", "/payees/change") } else { ("Add a payee", "/payees/new") };
    let body = html! {
        (layout::heading(title, "The register changes once somebody else has approved this."))
        @match &form.refusal {
            None => {}
            Some(Refusal::InvalidInput { problem, .. }) => (layout::notice(Tone::Bad, "Nothing was asked for", html! {
                p.sentence { (text::plain(problem)) "." }
            })),
            Some(refusal) => (layout::refused("Nothing was asked for", refusal)),
        }
        @if let Some(PayeeHistory { payee, pending, .. }) = history {
            (entry::waiting(pending))
            @if form.problem("version").is_some() { section.card { h2 { (text::plain(&payee.name)) ", as it is now" } (entry::details(payee)) } }
        }
        form.card method="post" action=(action) {
            (visitor.csrf_field())
            (Form::key_field())
            @if let Some(PayeeHistory { payee, .. }) = history {
                input type="hidden" name="payee" value=(payee.name);
                input type="hidden" name="version" value=(payee.request_id);
            }
            (form.field("name", "Name").required().line())
            (form.field("accounts", "Accounts").hint("one a line: an IBAN, or a bank's code and a number").area())
            (form.field("aliases", "Other names").hint("one a line, such as a trading name").area())
            (form.field("address", "Address").hint("optional").area())
            (form.field("reason", "For the approver").hint("such as how you confirmed the bank details").area())
            div.actions { button.primary { "Ask for approval" } }
        }
    };
    visitor.page(title, body).section(Section::Payees).narrow()
}
