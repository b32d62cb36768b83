//! The web door: pages rendered on the server, for people who have signed in.
//!
//! A page's handler takes a [`Visitor`], a form's handler takes a [`Posted`], and both fail with a
//! [`PageError`]. Cookies count only here: the API knows nothing but tokens.

mod cookies;
mod error;
mod form;
mod headers;
mod layout;
mod pages;
mod settings;
mod sign_in;
mod text;
mod visitor;

use std::{net::SocketAddr, sync::Arc};

use axum::{Router, middleware};

use crate::{http::App, notify};
use error::PageError;
use form::Form;
pub use settings::{Settings, SettingsError};
pub use sign_in::{LINK_LIFETIME, SignInLink, api_routes};
use visitor::{Posted, Visitor};

/// The settings, as a running server uses them.
pub struct Site {
    /// With no slash at its end.
    pub public_url: String,
    settings: Settings,
}

impl Site {
    pub fn new(settings: Settings, listening: SocketAddr) -> Self {
        Self { public_url: settings.public_url(listening), settings }
    }
}

pub fn router() -> Router<Arc<App>> {
    pages::router().merge(sign_in::router()).route_layer(middleware::map_response(headers::protect))
}

/// Sends mail and webhooks. Never ends.
pub async fn run(app: &App) {
    let Site { public_url, settings, .. } = &app.site;
    notify::run(&app.database, public_url, settings.mail.as_ref(), &settings.webhooks).await
}
