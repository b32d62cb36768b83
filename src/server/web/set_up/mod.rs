//! A first start: whoever holds the link that `serve` printed makes the first ledger, and gets a way in for each person.
//!
//! Nothing is kept between the steps. Each page carries the other steps' answers along.

mod answers;
mod handover;
mod steps;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use maud::html;
use steps::Step;
use tokio::sync::Mutex;

use super::form::CSRF_FIELD;
use super::sign_in::{AnonymousForm, Destination, Stranger};
use super::{Form, PageError, Site};
use crate::{Created, Digest, Error, Setup};

/// For so long, the browser that made the ledger can have the answer again. Without the links nobody could get in.
const REPEATABLE_FOR: Duration = Duration::from_secs(15 * 60);

/// An offer to make a database's first ledger. It lasts while there is none, and while this process runs.
#[derive(Debug)]
pub struct SetUp {
    ledger: String,
    /// Of the secret in the link.
    hash: Digest,
    made: Arc<Mutex<Option<Made>>>,
}

#[derive(Debug)]
struct Made {
    created: Created,
    /// A hash of the whole form that made it, which is tied to one browser's cookie.
    form: Digest,
    at: Instant,
}

impl SetUp {
    /// Also gives the link's path, which holds 256 random bits.
    pub fn of(ledger: &str) -> (Self, String) {
        let secret = hex::encode(rand::random::<[u8; 32]>());
        let offer = Self { ledger: ledger.into(), hash: Digest::of(secret.as_bytes()), made: Arc::default() };
        (offer, format!("/set-up/{secret}"))
    }
}

pub fn router() -> Router<Arc<Site>> {
    Router::new().route("/set-up/{secret}", get(show).post(send))
}

fn offer<'a>(site: &'a Site, secret: &str) -> Option<&'a SetUp> {
    site.set_up.as_ref().filter(|offer| offer.hash == Digest::of(secret.as_bytes()))
}

async fn has_a_ledger(site: &Site) -> Result<bool, Error> {
    Ok(!site.app.database.ledger_names().await?.is_empty())
}

async fn show(stranger: Stranger, Path(secret): Path<String>) -> Result<Response, PageError> {
    if offer(&stranger.site, &secret).is_none() || has_a_ledger(&stranger.site).await? {
        return Ok(gone(&stranger));
    }
    Ok(Step::People.page(&stranger, &Form::default(), ""))
}

async fn send(
    Path(secret): Path<String>,
    AnonymousForm(stranger, mut form): AnonymousForm,
) -> Result<Response, PageError> {
    let Some(offer) = offer(&stranger.site, &secret) else { return Ok(gone(&stranger)) };
    let wanted = Step::named(form.text("go"));
    if wanted != Step::Done && has_a_ledger(&stranger.site).await? {
        return Ok(gone(&stranger));
    }
    match answers::controls_before(wanted, &form) {
        Ok(controls) if wanted == Step::Done => make(&stranger, offer, &form, controls).await,
        Ok(controls) => Ok(wanted.page(&stranger, &form, &controls)),
        Err(_) if has_a_ledger(&stranger.site).await? => Ok(gone(&stranger)),
        Err((step, refusal)) => {
            form.refusal = Some(refusal);
            Ok((StatusCode::BAD_REQUEST, step.page(&stranger, &form, "")).into_response())
        }
    }
}

async fn make(
    stranger: &Stranger,
    offer: &SetUp,
    form: &Form,
    controls: String,
) -> Result<Response, PageError> {
    let this_form = Digest::of_parts(&[form.text(CSRF_FIELD).as_bytes(), controls.as_bytes()]);
    let (site, setup) = (stranger.site.clone(), Setup::new(&offer.ledger, controls).enrolling());
    let mut made = offer.made.clone().lock_owned().await;
    // In a task of its own: a second click cuts the first one's connection, and must not cut its work.
    let making = tokio::spawn(async move {
        if !has_a_ledger(&site).await? {
            let created = site.app.database.create_ledger(setup, &site.app.keys).await?;
            *made = Some(Made { created, form: this_form, at: Instant::now() });
        }
        let ours = made.as_ref().filter(|made| made.form == this_form && made.at.elapsed() < REPEATABLE_FOR);
        Ok::<_, Error>(ours.map(|made| made.created.clone()))
    });
    match making.await.map_err(|error| Error::Export(error.to_string()))?? {
        Some(created) => Ok(handover::page(stranger, &created)),
        None => Ok(gone(stranger)),
    }
}

fn gone(stranger: &Stranger) -> Response {
    let why = html! { p { "Set-up is done, or the server was started again and has printed a new link." } };
    stranger.turn_back(StatusCode::GONE, "This link no longer works", why, &Destination::default())
}
