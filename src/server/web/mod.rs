//! The web door: pages rendered on the server, for people who have signed in.
//!
//! A page's handler takes a [`Visitor`], a form's handler takes a [`Posted`], and both fail with a
//! [`PageError`]. Cookies count only here: the API knows nothing but tokens.

mod cookies;
mod error;
mod form;
mod headers;
mod layout;
mod oversight;
mod pages;
mod settings;
mod sign_in;
mod text;
mod visitor;

use std::{io, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    http::StatusCode,
    middleware,
    response::{IntoResponse, Response},
};
use error::PageError;
use form::Form;
pub use settings::{Settings, SettingsError};
use sign_in::{CALLBACK, Postroom, Provider};
pub use sign_in::{LINK_LIFETIME, SignInLink, api_routes};
use visitor::{Posted, Visitor};

use super::{
    App,
    api::Problem,
    notify::{Mailer, Notifier},
};

/// The settings, as a running server uses them.
pub struct Site {
    /// With no slash at its end.
    pub public_url: String,
    settings: Settings,
    provider: Option<Provider>,
    postroom: Option<Arc<Postroom>>,
}

impl Site {
    pub fn new(settings: Settings, listening: SocketAddr, has_tls: bool) -> io::Result<Self> {
        let public_url = settings.public_url(listening, has_tls);
        let provider =
            settings.oidc.clone().map(|oidc| Provider::new(oidc, format!("{public_url}{CALLBACK}")));
        let provider = provider.transpose().map_err(io::Error::other)?;
        // A link by mail would be a way round the provider's own checks, so beside one it must be asked for.
        let mail = settings.mail.as_ref().filter(|_| settings.sign_in_by_mail.unwrap_or(provider.is_none()));
        let postroom = mail.map(|mail| Postroom::new(Mailer::new(mail)));
        Ok(Self { public_url, settings, provider, postroom })
    }
}

pub fn router() -> Router<Arc<App>> {
    let protect = middleware::map_response(async |response| headers::protect(response));
    pages::router().merge(oversight::router()).merge(sign_in::router()).route_layer(protect)
}

/// For a browser that asks for what no route serves.
pub fn no_such_page(status: StatusCode) -> Response {
    let problem = Problem::new(status, "not_found", "there is no page at this address");
    headers::protect(PageError::from(problem).into_response())
}

pub async fn notifier(app: &App) -> Notifier {
    let Site { public_url, settings, .. } = &app.site;
    Notifier::start(&app.database, public_url, settings.mail.as_ref(), &settings.webhooks).await
}
