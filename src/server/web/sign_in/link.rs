//! One-time links. Opening one shows a button, because mail scanners open links too.

use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::Destination;
use super::stranger::{AnonymousForm, Stranger};
use crate::api::Problem;
use crate::ledger::auth::sign_in::Link;
use crate::server::api::{Api, Call, NoBody};
use crate::server::web::PageError;
use crate::{Error, Refusal, Timestamp};

pub const LINK_LIFETIME: Duration = Duration::from_secs(15 * 60);

/// An address that signs its holder in to the web pages, once.
#[derive(Serialize, Deserialize, utoipa::ToSchema)]
pub struct SignInLink {
    pub url: String,
    pub expires_at: Timestamp,
}

pub fn path(link: &Link) -> String {
    format!("/sign-in/link/{}", link.secret)
}

pub fn routes(api: &mut Api, public_url: &str) {
    let public_url = public_url.to_owned();
    api.post("/v1/links", |call: Call, _: NoBody| issue(call, public_url))
        .named("link", "Get a one-time link that signs the caller in to the web pages");
}

async fn issue(call: Call, public_url: String) -> Result<Json<SignInLink>, Problem> {
    let link = call.session.link(LINK_LIFETIME).await?;
    let url = format!("{public_url}{}", path(&link));
    Ok(Json(SignInLink { url, expires_at: link.expires_at }))
}

pub async fn show(
    stranger: Stranger,
    Path(secret): Path<String>,
    Query(destination): Query<Destination>,
) -> Result<Response, PageError> {
    let session = match stranger.site.app.database.behind_link(&secret).await {
        Ok(session) => session,
        Err(error) => return spent(error, &stranger, &destination),
    };
    let body = html! {
        p { "This link is for the ledger " strong { (session.ledger().name()) } ". It works once." }
        (button(&stranger, &secret, &destination, &format!("Sign in as {}", session.name())))
    };
    Ok(stranger.page("Sign in", body))
}

pub fn button(stranger: &Stranger, secret: &str, destination: &Destination, label: &str) -> Markup {
    html! {
        form.actions.fill method="post" action={ "/sign-in/link/" (secret) } {
            (stranger.csrf_field())
            (destination.fields())
            button.primary { (label) }
        }
    }
}

pub async fn enter(
    Path(secret): Path<String>,
    AnonymousForm(stranger, form): AnonymousForm,
) -> Result<Response, PageError> {
    let destination = Destination::of(&form);
    let entered = stranger.enter(&secret, &destination).await;
    let is_spent = matches!(entered, Err(Error::Refused(Refusal::Unauthenticated)));
    // A second press of the button finds the link used up by the first.
    if is_spent && stranger.is_signed_in().await {
        return Ok(Redirect::to(destination.path()).into_response());
    }
    entered.or_else(|error| spent(error, &stranger, &destination))
}

fn spent(error: Error, stranger: &Stranger, destination: &Destination) -> Result<Response, PageError> {
    let Error::Refused(Refusal::Unauthenticated) = error else { return Err(error.into()) };
    let body = html! { p { "It has been used, it has expired, or its person can no longer sign in." } };
    Ok(stranger.turn_back(StatusCode::GONE, "This link no longer works", body, destination))
}
