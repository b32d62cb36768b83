//! Adding one of our bank accounts, or changing one: a form that makes the proposal.

use axum::extract::RawQuery;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::html;
use openidconnect::url::form_urlencoded::Serializer;

use super::waiting::Waiting;
use super::{ensure_admin, measures, turned_back};
use crate::server::web::layout::{Page, Section};
use crate::server::web::{Form, PageError, Posted, Visitor, account_form, layout, text};
use crate::{Error, Name, Refusal};

pub fn path(name: &Name) -> String {
    format!(
        "/controls/account?{}",
        Serializer::new(String::new()).append_pair("name", name.as_str()).finish()
    )
}

pub async fn show(visitor: Visitor, RawQuery(asked): RawQuery) -> Result<Page, PageError> {
    let name: Option<Name> = Form::of_query(&asked.unwrap_or_default()).optional("name")?;
    let form = name.and_then(|name| as_it_stands(&visitor, &name)).unwrap_or_default();
    page(&visitor, &form).await
}

fn as_it_stands(visitor: &Visitor, name: &Name) -> Option<Form> {
    let account = visitor.authority.controls.accounts.get(name)?;
    Some(Form::of_fields([
        ("name", name.as_str().to_owned()),
        ("read_at", visitor.authority.controls_version.to_string()),
        ("currency", account.currency.code().to_owned()),
        ("holder", account.holder.clone()),
        ("account", account.account.clone()),
        ("format", account.format.to_string()),
        ("bic", account.bic.clone().unwrap_or_default()),
        ("company_id", account.company_id.clone().unwrap_or_default()),
    ]))
}

pub async fn propose(Posted { visitor, mut form }: Posted) -> Result<Response, PageError> {
    ensure_admin(&visitor)?;
    match send(&visitor, &form).await {
        Err(Error::Refused(refusal)) => {
            form.refusal = Some(refusal);
            Ok(page(&visitor, &form).await?.status(StatusCode::BAD_REQUEST).into_response())
        }
        sent => Ok(sent?.into_response()),
    }
}

async fn send(visitor: &Visitor, form: &Form) -> Result<Redirect, Error> {
    let (name, in_force): (Name, _) = (form.value("name")?, visitor.session.controls().await?);
    let problem = match form.optional::<u64>("read_at")? {
        None if visitor.authority.controls.accounts.contains_key(&name) => {
            Some("another account has this name")
        }
        Some(version) if version != in_force.version.0 => {
            Some("the controls changed while you were editing; open this account again from Controls")
        }
        _ => None,
    };
    if let Some(problem) = problem {
        return Err(Refusal::invalid("name", problem).into());
    }
    let account = account_form::read(form, account_form::currency(form)?)?;
    measures::propose(visitor, form, in_force.with_account(&name, &account)?).await
}

async fn page(visitor: &Visitor, form: &Form) -> Result<Page, PageError> {
    ensure_admin(visitor)?;
    let read_at = form.filled("read_at");
    let title =
        read_at.map_or("Add an account".into(), |_| format!("Change the account {}", form.text("name")));
    let body = html! {
        (layout::heading(text::plain(&title), "This proposes a change, and a second admin approves it."))
        (turned_back("Nothing was proposed", form))
        (Waiting::read(visitor).await?.rivals())
        form.card method="post" action="/controls/account" {
            (visitor.csrf_field())
            (Form::key_field())
            @if let Some(version) = read_at {
                input type="hidden" name="read_at" value=(version);
                input type="hidden" name="name" value=(form.text("name"));
            } @else {
                (form.field("name", "What we call it").hint("such as euro").required().line())
            }
            (form.field("currency", "Currency").required().line())
            (account_form::fields(form))
            p.small.muted {
                "To remove an account, or to set a CSV file's columns, "
                a href="/controls/propose" { "edit the controls" } "."
            }
            div.actions { button.primary { "Propose" } }
        }
    };
    Ok(visitor.page(title, body).section(Section::Controls).narrow())
}
