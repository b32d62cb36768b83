//! Somebody who has yet to sign in. Their forms are guarded too, or another site could sign them in as
//! someone else.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::Destination;
use crate::Error;
use crate::server::web::cookies::Cookie;
use crate::server::web::error::message;
use crate::server::web::form::Csrf;
use crate::server::web::{Form, PageError, Site};

const MAX_FORM_BYTES: usize = 32 << 10;
const BROWSER_LIFETIME: Duration = Duration::from_secs(24 * 3600);

pub struct Stranger {
    pub site: Arc<Site>,
    pub headers: HeaderMap,
    /// Their browser's cookie, or the one that it is about to get.
    browser: String,
}

/// A form that a stranger sent from one of our pages.
pub struct AnonymousForm(pub Stranger, pub Form);

impl Stranger {
    pub fn csrf_field(&self) -> Markup {
        Csrf::of(&self.browser).field()
    }

    pub fn page(&self, title: &str, body: Markup) -> Response {
        let cookie = Cookie::Browser.set(&self.site, &self.browser, BROWSER_LIFETIME);
        (cookie, message(title, body)).into_response()
    }

    /// Says why they did not get in, and offers another try.
    pub fn turn_back(&self, status: StatusCode, title: &str, why: Markup, going: &Destination) -> Response {
        let body =
            html! { (why) div.actions { a.button href=(going.after("/sign-in")) { "Sign in again" } } };
        (status, self.page(title, body)).into_response()
    }

    pub async fn is_signed_in(&self) -> bool {
        let secret = Cookie::Session.read(&self.site, &self.headers).unwrap_or_default();
        self.site.app.database.signed_in(secret).await.is_ok()
    }

    /// Uses a link up, and ends the session that the new one replaces in this browser.
    pub async fn enter(&self, link: &str, destination: &Destination) -> Result<Response, Error> {
        let (site, database, lifetime) = (&*self.site, &self.site.app.database, self.site.session_lifetime);
        let secret = database.use_link(link, lifetime).await?;
        if let Some(earlier) = Cookie::Session.read(site, &self.headers) {
            // The old cookie may name no session. If this fails, that session expires by itself.
            let _ = database.sign_out(earlier).await;
        }
        Ok((Cookie::Session.set(site, &secret, lifetime), Redirect::to(destination.path())).into_response())
    }
}

impl FromRequestParts<Arc<Site>> for Stranger {
    type Rejection = PageError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, PageError> {
        site.app.limiter.admit_stranger()?;
        let known = Cookie::Browser.read(site, &parts.headers).map(str::to_owned);
        let browser = known.unwrap_or_else(|| hex::encode(rand::random::<[u8; 32]>()));
        Ok(Self { site: site.clone(), headers: parts.headers.clone(), browser })
    }
}

impl FromRequest<Arc<Site>> for AnonymousForm {
    type Rejection = PageError;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self, PageError> {
        let (mut parts, body) = request.into_parts();
        let stranger = Stranger::from_request_parts(&mut parts, site).await?;
        let (request, csrf) = (Request::from_parts(parts, body), Csrf::of(&stranger.browser));
        Ok(Self(stranger, Form::read(request, site, &csrf, MAX_FORM_BYTES).await?))
    }
}
