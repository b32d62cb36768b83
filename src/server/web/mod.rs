//! The web door: pages rendered on the server, for people who have signed in.
//!
//! A page's handler takes a [`Visitor`], a form's handler takes a [`Posted`], and both fail with a
//! [`PageError`]. Cookies count only here: the API knows nothing but tokens.

mod account_form;
mod cookies;
mod duties;
mod error;
mod field;
mod finding_counts;
mod form;
mod headers;
mod layout;
mod navigation;
mod oversight;
mod pages;
mod passkey;
mod queue;
mod set_up;
mod sign_in;
mod text;
mod unsent;
mod visitor;
mod zone;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Router, middleware};
use error::PageError;
use finding_counts::FindingCounts;
use form::Form;
use queue::Queue;
pub use set_up::SetUp;
use sign_in::{CALLBACK, MailQueue, Provider};
pub use sign_in::{LINK_LIFETIME, SignInLink, invitation_link};
use visitor::{Access, MAX_FILES_MIB, Posted, Visitor};

use super::api::Api;
use super::app::App;
use super::settings::SettingsFile;
use crate::api::Problem;
use crate::domain::Span;

const DEFAULT_SESSION_LIFETIME: Span = Span::minutes(12 * 60);

/// The state that the pages share.
pub struct Site {
    app: Arc<App>,
    /// With no slash at its end.
    public_url: String,
    session_lifetime: Duration,
    provider: Option<Provider>,
    mail_queue: Option<Arc<MailQueue>>,
    finding_counts: FindingCounts,
    /// A large form takes up to 32 MiB, and some copies of that.
    large_forms: Queue,
    /// The same for those who are signed out, so that a stranger holds up nobody's upload.
    strangers_forms: Queue,
    /// A payment list takes up to some hundred MiB while it is previewed or imported, however small its file.
    lists: Queue,
    /// Offered if there was no ledger when the server started.
    set_up: Option<SetUp>,
}

impl Site {
    pub(super) fn new(app: Arc<App>, settings: &SettingsFile, public_url: String) -> io::Result<Self> {
        let provider =
            settings.oidc.clone().map(|oidc| Provider::new(oidc, format!("{public_url}{CALLBACK}")));
        let provider = provider.transpose().map_err(io::Error::other)?;
        // A link by mail bypasses the provider's own checks, so beside a provider it is off by default.
        let mail = settings.mail.clone().filter(|_| settings.sign_in_by_mail.unwrap_or(provider.is_none()));
        Ok(Self {
            session_lifetime: settings.session_lifetime.unwrap_or(DEFAULT_SESSION_LIFETIME).into(),
            mail_queue: mail.map(|mailer| MailQueue::new(mailer, public_url.clone())),
            // A sender is stalled while its form waits unread, and must get the 429 before it times out itself.
            large_forms: Queue::new(4, Duration::from(app.limits.timeout) / 2),
            strangers_forms: Queue::new(1, Duration::from(app.limits.timeout) / 2),
            finding_counts: FindingCounts::default(),
            lists: Queue::new(1, app.limits.timeout.into()),
            app,
            public_url,
            provider,
            set_up: None,
        })
    }

    pub(super) fn with_set_up(self, set_up: Option<SetUp>) -> Self {
        Self { set_up, ..self }
    }

    /// Adds the route that issues sign-in links to the API, and returns the pages.
    pub fn routes(self, api: &mut Api) -> Router {
        sign_in::link::routes(api, &self.public_url);
        let pages =
            pages::router().merge(oversight::router()).merge(sign_in::router()).merge(set_up::router());
        let protect = middleware::map_response(headers::protect);
        let site = Arc::new(self);
        let zone = middleware::from_fn_with_state(site.clone(), zone::adopt);
        pages
            .route_layer(middleware::from_fn(unsent::show_with_error))
            .route_layer(zone)
            .route_layer(protect)
            .with_state(site)
    }
}

/// For a browser that asks for what no route serves.
pub fn no_such_page(status: StatusCode) -> Response {
    let problem = Problem::new(status, "not_found", "there is no page at this address");
    (headers::PROTECTION, PageError::from(problem)).into_response()
}
