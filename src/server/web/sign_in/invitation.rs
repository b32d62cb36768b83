//! Accepting an invitation. The page shows the token that it will become and asks for that back, so the token is
//! saved before the invitation is used up, and a second click or a lost answer loses nothing.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::html;

use super::Destination;
use super::stranger::{AnonymousForm, Stranger};
use super::token::enter_with;
use crate::ledger::auth::token::{self, Invitation};
use crate::server::web::form::is_same_secret;
use crate::server::web::{Form, PageError, text};
use crate::{Error, Refusal};

pub fn invitation_link(public_url: &str, code: &str) -> String {
    format!("{public_url}/join/{code}")
}

pub async fn show(stranger: Stranger, Path(code): Path<String>) -> Result<Response, PageError> {
    let nonce = hex::encode(rand::random::<[u8; 32]>());
    or_spent(page(&stranger, &code, &nonce, &Form::default()).await, &stranger)
}

pub async fn accept(
    Path(code): Path<String>,
    AnonymousForm(stranger, mut form): AnonymousForm,
) -> Result<Response, PageError> {
    let answer = match join(&stranger, &code, &form).await {
        Err(Error::Refused(refusal @ (Refusal::InvalidInput { .. } | Refusal::Forbidden(_)))) => {
            form.refusal = Some(match refusal {
                Refusal::Forbidden(problem) => Refusal::invalid("other_half", problem),
                refusal => refusal,
            });
            let again = page(&stranger, &code, form.text("nonce"), &form).await;
            again.map(|page| (StatusCode::BAD_REQUEST, page).into_response())
        }
        answer => answer,
    };
    or_spent(answer, &stranger)
}

async fn join(stranger: &Stranger, code: &str, form: &Form) -> Result<Response, Error> {
    let minted = token::successor(code, &form.value::<String>("nonce")?).ok_or(Refusal::Unauthenticated)?;
    let token = minted.token.clone();
    if !is_same_secret(form.text("token").trim(), token.as_str()) {
        return Err(Refusal::invalid("token", "copy the whole token from above, and paste it here").into());
    }
    let database = &stranger.site.app.database;
    match async { database.session(code).await?.join_as(minted, form.filled("other_half")).await }.await {
        // A second press of the button finds the invitation used up by the first, and the token in force.
        Ok(_) | Err(Error::Refused(Refusal::Unauthenticated)) => {
            enter_with(stranger, token.as_str(), &Destination::default()).await
        }
        Err(error) => Err(error),
    }
}

async fn page(stranger: &Stranger, code: &str, nonce: &str, form: &Form) -> Result<Response, Error> {
    let session = stranger.site.app.database.session(code).await?;
    let (invitation, name) = (session.invitation().await?, session.name().as_str());
    let minted = token::successor(code, nonce).ok_or(Refusal::Unauthenticated)?;
    let problem = form.problem("token");
    let body = html! {
        form.stack method="post" {
            (stranger.csrf_field())
            input type="hidden" name="nonce" value=(nonce);
            p { "This invitation is for " strong { (text::plain(name)) } ", and works once." }
            @if let Invitation::Half { from, is_enough: false } = &invitation {
                p { "This link is the half from " (text::plain(from.as_str())) ". Another admin gives you a second one." }
                (form.field("other_half", "The other admin's link").required().line())
            }
            div.field {
                p {
                    strong { "Save this token" } " in your password manager. It is how you sign in from now on, and "
                    "it is not shown again. Whoever has it acts as you."
                }
                pre.secret #token { (minted.token.as_str()) }
            }
            // A browser files the token under this name.
            input name="username" value=(name) autocomplete="username" readonly hidden;
            label.field {
                "Paste it here"
                input type="password" name="token" autocomplete="current-password" required
                    value=[form.filled("token").filter(|_| problem.is_none())] aria-invalid=[problem.map(|_| "true")];
                @if let Some(problem) = problem { span.error.sentence { (problem) } }
            }
            button.primary { "Sign in as " (name) }
        }
    };
    Ok(stranger.page("Welcome", body))
}

fn or_spent(answer: Result<Response, Error>, stranger: &Stranger) -> Result<Response, PageError> {
    let Err(Error::Refused(Refusal::Unauthenticated)) = answer else { return Ok(answer?) };
    let why = html! {
        p { "It has been used, withdrawn, or left for more than seven days." }
        p { "If it was yours and you did not use it, tell an admin at once. Two admins can invite you again." }
    };
    Ok(stranger.turn_back(StatusCode::GONE, "This invitation no longer works", why, &Destination::default()))
}
