//! Signing in with one's own token, which needs no relay and no provider. It is `countersign link` in one step.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::stranger::{AnonymousForm, Stranger};
use super::{Destination, LINK_LIFETIME};
use crate::server::web::PageError;
use crate::server::web::layout::{self, Tone};
use crate::{Error, Refusal};

/// It is folded away where there is an easier way in.
pub fn offer(stranger: &Stranger, destination: &Destination) -> Markup {
    let form = form(stranger, destination);
    match (&stranger.site.provider, &stranger.site.mail_queue) {
        (None, None) => form,
        _ => html! { details { summary { "Use a token" } (form) } },
    }
}

fn form(stranger: &Stranger, destination: &Destination) -> Markup {
    html! {
        form.stack method="post" action="/sign-in/token" {
            (stranger.csrf_field())
            (destination.fields())
            label.field {
                "Your token"
                input type="password" name="token" autocomplete="current-password" required;
            }
            button.primary { "Sign in" }
            p.small.muted { "You saved it when you were invited. If it is lost, two admins can invite you again." }
        }
    }
}

pub async fn enter(AnonymousForm(stranger, posted): AnonymousForm) -> Result<Response, PageError> {
    let destination = Destination::of(&posted);
    match enter_with(&stranger, posted.text("token").trim(), &destination).await {
        Err(Error::Refused(Refusal::Unauthenticated)) => {
            let why = html! { p { "It is mistyped, revoked or replaced, or you are suspended." } };
            let body = html! {
                (layout::notice(Tone::Bad, "That token does not work", why))
                (form(&stranger, &destination))
            };
            Ok((StatusCode::FORBIDDEN, stranger.page("Sign in", body)).into_response())
        }
        entered => Ok(entered?),
    }
}

/// The session ends with the token.
pub async fn enter_with(
    stranger: &Stranger,
    token: &str,
    destination: &Destination,
) -> Result<Response, Error> {
    let link = stranger.site.app.database.session(token).await?.link(LINK_LIFETIME).await?;
    stranger.enter(&link.secret, destination).await
}
