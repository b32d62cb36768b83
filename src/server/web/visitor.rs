//! Who is at the browser. A handler that takes one of these two never runs for a stranger.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Query, Request};
use axum::http::request::Parts;
use axum::http::{Method, Uri, header};
use axum::response::{IntoResponse, Response};
use maud::Markup;

use super::cookies::Cookie;
use super::form::{Csrf, states_its_origin};
use super::sign_in::Destination;
use super::unsent::{self, Keeper};
use super::{Form, PageError, Site};
use crate::domain::{ADMIN, AUDITOR, Authority};
use crate::{Digest, Error, Refusal, Session};

/// Enough for a payment list of some hundred thousand rows.
const MAX_FORM_BYTES: usize = 32 << 20;
/// What a page says that its files may come to. The rest is room for its fields.
pub const MAX_FILES_MIB: usize = (MAX_FORM_BYTES >> 20) - 2;
/// The most that is read from someone who is signed out, to give it back to them.
const MAX_STRANGERS_BYTES: usize = 8 << 20;

/// A person who has signed in. A stranger is sent to sign in, and comes back afterwards. So is someone
/// who is signed in to another ledger than the address names with `?ledger=NAME`.
#[derive(Clone)]
pub struct Visitor {
    pub site: Arc<Site>,
    pub session: Session,
    pub access: Access,
    /// The controls and people as they stood when the page was asked for.
    pub authority: Arc<Authority>,
    csrf: Csrf,
    secret: String,
}

/// Which links and buttons are worth showing. The ledger decides what they may do.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Admin,
    Auditor,
    Other,
}

/// A form that a visitor sent from one of our pages, URL-encoded or multipart.
pub struct Posted {
    pub visitor: Visitor,
    pub form: Form,
}

impl Visitor {
    async fn admit(
        site: &Arc<Site>,
        session: Session,
        secret: &str,
        method: &Method,
    ) -> Result<Self, PageError> {
        site.app.admit(&session, method)?;
        let authority = session.authority().await?;
        let holds =
            |role: &str| authority.active(session.name()).is_some_and(|them| them.roles.contains(role));
        let access = match (holds(AUDITOR), holds(ADMIN)) {
            (true, _) => Access::Auditor,
            (_, true) => Access::Admin,
            _ => Access::Other,
        };
        let csrf = Csrf::of_session(secret, &session);
        Ok(Self { site: site.clone(), session, access, authority, csrf, secret: secret.into() })
    }

    /// For a form that an auditor could fill in, and the ledger would then refuse.
    pub fn ensure_changes_things(&self) -> Result<(), Refusal> {
        if self.access == Access::Auditor {
            Err(Refusal::forbidden("an auditor changes nothing"))
        } else {
            Ok(())
        }
    }

    /// Goes in every form that is posted.
    pub fn csrf_field(&self) -> Markup {
        self.csrf.field()
    }

    /// Shows that this text was written for this visitor's session. Nobody without its cookie can make it.
    pub fn seal(&self, text: &str) -> String {
        Digest::of_parts(&[b"seal", text.as_bytes(), self.secret.as_bytes()]).to_string()
    }

    /// For an answer that goes on for long, such as a stream.
    pub async fn is_still_signed_in(&self) -> bool {
        self.site.app.database.signed_in(&self.secret).await.is_ok()
    }

    pub(super) async fn sign_out(&self) -> Result<(), Error> {
        self.site.app.database.sign_out(&self.secret).await
    }
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Response> {
        let Query(Destination { ledger, .. }) = Query::try_from_uri(&parts.uri).unwrap_or_default();
        let secret = Cookie::Session.read(site, &parts.headers).unwrap_or_default();
        let session = match site.app.database.signed_in(secret).await {
            Ok(session) if ledger.as_ref().is_none_or(|name| name == session.ledger().name()) => session,
            Ok(_) | Err(Error::Refused(Refusal::Unauthenticated)) => {
                return Err(Destination { next: page_of(parts), ledger }.sign_in_first().into_response());
            }
            Err(error) => return Err(PageError::from(error).into_response()),
        };
        Self::admit(site, session, secret, &parts.method).await.map_err(IntoResponse::into_response)
    }
}

/// The page that was asked for, or the one that a form was on.
fn page_of(parts: &Parts) -> Option<String> {
    let page = match parts.method {
        Method::GET | Method::HEAD => parts.uri.clone(),
        _ => Uri::try_from(parts.headers.get(header::REFERER)?.as_bytes()).ok()?,
    };
    Some(page.path_and_query()?.to_string())
}

impl FromRequest<Arc<Site>> for Posted {
    type Rejection = Response;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self, Response> {
        let (mut parts, body) = request.into_parts();
        let visitor = Visitor::from_request_parts(&mut parts, site).await;
        let request = Request::from_parts(parts, body);
        match visitor {
            Ok(visitor) => Self::read(request, visitor).await.map_err(IntoResponse::into_response),
            Err(answer) => Err(turn_away(request, site, answer).await),
        }
    }
}

impl Posted {
    async fn read(request: Request, visitor: Visitor) -> Result<Self, PageError> {
        let (site, csrf) = (&*visitor.site, &visitor.csrf);
        let keeper = request.extensions().get::<Keeper>().cloned();
        let keep = |form: &Form| keeper.as_ref().is_some_and(|keeper| keeper.keep(form, Some(csrf)));
        let is_from_our_page = states_its_origin(request.headers());
        let mut form = Form::receive(request, site, &site.large_forms, MAX_FORM_BYTES).await?;
        if let Err(refusal) = csrf.ensure_is_in(&form) {
            let is_kept = is_from_our_page && csrf.shares_its_holder_with(&form) && keep(&form);
            return Err(if is_kept { unsent::signed_in_again().into() } else { refusal.into() });
        }
        keep(&form);
        form.ensure_is_whole()?;
        Ok(Self { visitor, form })
    }
}

/// Answers a form that has no visitor: their sign-in has lapsed, or could not be checked.
async fn turn_away(request: Request, site: &Site, answer: Response) -> Response {
    let keeper = request.extensions().get::<Keeper>().cloned();
    let may_read = states_its_origin(request.headers()) && site.app.limiter.admit_stranger().is_ok();
    let Some(keeper) = keeper.filter(|_| may_read) else { return answer };
    let form = Form::receive(request, site, &site.strangers_forms, MAX_STRANGERS_BYTES).await;
    if form.is_ok_and(|form| keeper.keep(&form, None)) && answer.status().is_redirection() {
        return PageError::from(Refusal::Unauthenticated).into_response();
    }
    answer
}
