//! Signing in and out. A GET only ever shows a page: whatever starts or ends a session is a posted form.
//!
//! | against | guard |
//! |---|---|
//! | A stolen or planted cookie | `HttpOnly` and `SameSite=Lax`; `Secure` and the `__Host-` prefix when `public_url` is https |
//! | A form on another site | Every form, those for signing in included, carries a token that is tied to a cookie. `Sec-Fetch-Site`, or else `Origin`, must be ours. |
//! | A link that acts | No GET or HEAD adds an event or starts a session. The provider's callback shows a form, which a script posts, or with scripts off a button. |
//! | Injected content, framing | A content security policy that allows only the server's own scripts, styles and images, and no framing |
//! | Leaks | `Cache-Control: no-store` on all but `/assets`, and no referrer to other sites |
//! | A redirect to another site | After a sign-in, only a local path is followed |
//! | Floods | A person's pages count towards their `--rate-limit`. All who have not signed in share one more such allowance. A form holds at most 32 MiB. |

mod claims;
mod invitation;
pub mod link;
mod mail;
mod oidc;
mod provider;
mod stranger;
mod token;

use std::sync::Arc;

use axum::Router;
use axum::extract::Query;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
pub use invitation::invitation_link;
pub use link::{LINK_LIFETIME, SignInLink};
pub use mail::MailQueue;
use maud::{Markup, html};
pub use oidc::CALLBACK;
use openidconnect::url::form_urlencoded::Serializer;
pub use provider::Provider;
use serde::Deserialize;
pub use stranger::{AnonymousForm, Stranger};

use super::cookies::Cookie;
use super::{Form, PageError, Posted, Site};

/// A cookie has room for this, and for what else a sign-in must remember.
const MAX_PATH_BYTES: usize = 1000;

pub fn router() -> Router<Arc<Site>> {
    let script = ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], include_str!("finish.js"));
    Router::new()
        .route("/sign-in", get(show))
        .route("/sign-in/link/{secret}", get(link::show).post(link::enter))
        .route("/sign-in/token", post(token::enter))
        .route("/join/{code}", get(invitation::show).post(invitation::accept))
        .route("/sign-in/mail", post(mail::ask))
        .route("/sign-in/oidc", post(oidc::start))
        .route(CALLBACK, get(oidc::show_return).post(oidc::finish))
        .route("/sign-in/finish.js", get(script))
        .route("/sign-out", post(sign_out))
}

/// Where somebody was going when they had to sign in.
#[derive(Default, Deserialize)]
pub struct Destination {
    pub next: Option<String>,
    pub ledger: Option<String>,
}

impl Destination {
    fn of(form: &Form) -> Self {
        Self { next: form.filled("next").map(Into::into), ledger: form.filled("ledger").map(Into::into) }
    }

    /// Always on this server. To a browser, `//host` and `/\host` are elsewhere, even with a tab between.
    fn path(&self) -> &str {
        let is_local = |path: &&str| {
            let is_plain = path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
            is_plain && path.len() <= MAX_PATH_BYTES && path.starts_with('/') && !path.starts_with("//")
        };
        self.next.as_deref().filter(is_local).unwrap_or("/")
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let next = Some(("next", self.path())).filter(|(_, path)| *path != "/");
        next.into_iter().chain(self.ledger.as_deref().map(|ledger| ("ledger", ledger)))
    }

    fn fields(&self) -> Markup {
        html! { @for (name, value) in self.pairs() { input type="hidden" name=(name) value=(value); } }
    }

    fn after(&self, path: &str) -> String {
        let query = Serializer::new(String::new()).extend_pairs(self.pairs()).finish();
        if query.is_empty() { path.into() } else { format!("{path}?{query}") }
    }

    pub fn sign_in_first(&self) -> Redirect {
        Redirect::to(&self.after("/sign-in"))
    }
}

async fn show(stranger: Stranger, Query(destination): Query<Destination>) -> Response {
    let Site { provider, mail_queue, .. } = &*stranger.site;
    let hidden = html! { (stranger.csrf_field()) (destination.fields()) };
    let body = html! {
        @if let Some(provider) = provider {
            form.actions.fill method="post" action="/sign-in/oidc" {
                (hidden)
                button.primary {
                    "Sign in with " (provider.settings.name.as_deref().unwrap_or("single sign-on"))
                }
            }
        }
        @if mail_queue.is_some() {
            form.stack method="post" action="/sign-in/mail" {
                (hidden)
                label.field {
                    "Your mail address"
                    input type="email" name="email" autocomplete="email" maxlength="254" required;
                }
                button.primary[provider.is_none()] { "Mail me a link" }
            }
        }
        (token::offer(&stranger, &destination))
    };
    stranger.page("Sign in", body)
}

async fn sign_out(Posted { visitor, .. }: Posted) -> Result<Response, PageError> {
    visitor.sign_out().await?;
    Ok((Cookie::Session.clear(&visitor.site), Redirect::to("/sign-in")).into_response())
}
