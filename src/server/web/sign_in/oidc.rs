//! Single sign-on: the way to the provider, and the way back.
//!
//! The provider sends the browser back with a GET, which may change nothing. So that page holds the code in a
//! form, which a script posts at once and a button posts where scripts are off.

use std::time::Duration;

use axum::extract::Query;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use maud::html;
use serde::Deserialize;

use super::claims::Vouched;
use super::provider::{Provider, ProviderError, Seed};
use super::stranger::{AnonymousForm, Stranger};
use super::{Destination, LINK_LIFETIME, link};
use crate::Refusal;
use crate::ledger::auth::sign_in::Proof;
use crate::server::web::cookies::Cookie;
use crate::server::web::form::is_same_secret;
use crate::server::web::{PageError, text};

pub const CALLBACK: &str = "/sign-in/oidc/callback";
/// How long someone may take at the provider.
const FLOW_LIFETIME: Duration = Duration::from_secs(15 * 60);

/// What the provider adds to the callback's address.
#[derive(Deserialize)]
pub struct Outcome {
    code: Option<String>,
    state: Option<String>,
    error: Option<String>,
}

fn provider(stranger: &Stranger) -> Result<&Provider, Refusal> {
    let missing = || Refusal::forbidden("this server has no single sign-on");
    stranger.site.provider.as_ref().ok_or_else(missing)
}

pub async fn start(AnonymousForm(stranger, form): AnonymousForm) -> Result<Response, PageError> {
    let (seed, destination) = (Seed(hex::encode(rand::random::<[u8; 32]>())), Destination::of(&form));
    let url = match provider(&stranger)?.authorize_url(&seed).await {
        Ok(url) => url,
        Err(error) => return Ok(failed(&stranger, &destination, error)),
    };
    let cookie = Cookie::Oidc.set(&stranger.site, &destination.after(&format!("/{}", seed.0)), FLOW_LIFETIME);
    // Browsers hold a redirect after a form to the policy's `form-action`, through every hop that the
    // provider adds. A refresh leaves that policy as strict as on any other page.
    let refresh = [(header::REFRESH, format!("0; url={url}"))];
    let body = html! { div.actions.fill { a.button.primary href=(url) { "Continue to your provider" } } };
    Ok((cookie, refresh, stranger.page("Signing in", body)).into_response())
}

/// The sign-in that this browser began, if `state` is its own.
fn flow(stranger: &Stranger, state: &str) -> Option<(Seed, Destination)> {
    let cookie = Cookie::Oidc.read(&stranger.site, &stranger.headers)?.parse().ok()?;
    let Query(destination) = Query::try_from_uri(&cookie).ok()?;
    let seed = Seed(cookie.path().strip_prefix('/')?.into());
    is_same_secret(&seed.state(), state).then_some((seed, destination))
}

pub async fn show_return(stranger: Stranger, Query(outcome): Query<Outcome>) -> Response {
    let state = outcome.state.unwrap_or_default();
    let Some((_, destination)) = flow(&stranger, &state) else { return not_ours(&stranger) };
    let Some(code) = outcome.code else {
        let cause = format!("it answered {:?}", outcome.error.unwrap_or_default());
        return failed(&stranger, &destination, ProviderError::Refused(cause));
    };
    let body = html! {
        form #finish .actions.fill method="post" action=(CALLBACK) {
            (stranger.csrf_field())
            input type="hidden" name="code" value=(code);
            input type="hidden" name="state" value=(state);
            button.primary { "Finish signing in" }
        }
        script type="module" src="/sign-in/finish.js" {}
    };
    stranger.page("Signing in", body)
}

pub async fn finish(AnonymousForm(stranger, form): AnonymousForm) -> Result<Response, PageError> {
    let Some((seed, destination)) = flow(&stranger, form.text("state")) else {
        return Ok(not_ours(&stranger));
    };
    let response = match provider(&stranger)?.redeem(&seed, form.text("code")).await {
        Ok(vouched) => admit(&stranger, &destination, &vouched).await?,
        Err(error) => failed(&stranger, &destination, error),
    };
    Ok((Cookie::Oidc.clear(&stranger.site), response).into_response())
}

/// Someone who is known to several ledgers chooses one.
async fn admit(
    stranger: &Stranger,
    destination: &Destination,
    vouched: &Vouched,
) -> Result<Response, PageError> {
    let (Vouched { issuer, subjects, verified_address }, mut links) = (vouched, Vec::new());
    for directory in stranger.site.app.database.directories(destination.ledger.as_deref()).await? {
        if let Some(name) = directory.person_known_as(issuer, subjects, verified_address.as_deref()) {
            let label = format!("{}, as {name}", directory.ledger.name());
            links.push((directory.link(name, Proof::Oidc, LINK_LIFETIME).await?, label));
        }
    }
    match &links[..] {
        [] => Ok(unknown(stranger, destination, vouched)),
        [(link, _)] => Ok(stranger.enter(&link.secret, destination).await?),
        _ => {
            let body = html! {
                @for (link, label) in &links { (link::button(stranger, &link.secret, destination, label)) }
            };
            Ok(stranger.page("Choose a ledger", body))
        }
    }
}

/// Shows people what their own provider said of them, which is what an admin needs to let them in.
fn unknown(stranger: &Stranger, destination: &Destination, vouched: &Vouched) -> Response {
    let Vouched { issuer, subjects, verified_address } = vouched;
    let subject = subjects.last().map_or("", String::as_str);
    tracing::info!(?subject, "single sign-on named nobody who may sign in");
    let body = html! {
        p {
            "Your provider knows you, but the controls do not, or you are suspended. An admin will need these:"
        }
        dl.facts {
            dt { "Issuer" } dd { (text::plain(issuer)) }
            dt { "Subject" } dd { (text::plain(subject)) }
            dt { "Address" } dd {
                (text::plain(verified_address.as_deref().unwrap_or("none that is verified")))
            }
        }
    };
    stranger.turn_back(StatusCode::FORBIDDEN, "You have no access", body, destination)
}

fn not_ours(stranger: &Stranger) -> Response {
    let body = html! { p { "It began in another browser or tab, took too long, or is already finished." } };
    stranger.turn_back(StatusCode::FORBIDDEN, "This sign-in cannot go on", body, &Destination::default())
}

fn failed(stranger: &Stranger, destination: &Destination, error: ProviderError) -> Response {
    let (status, title, cause) = match error {
        ProviderError::Unusable(cause) => (StatusCode::BAD_GATEWAY, "The provider cannot be used", cause),
        ProviderError::Refused(cause) => (StatusCode::FORBIDDEN, "The provider did not sign you in", cause),
    };
    tracing::warn!(?cause, "single sign-on failed");
    let body = html! { p { "If it happens again, tell whoever runs this server. Its log says why." } };
    stranger.turn_back(status, title, body, destination)
}
