//! An error, as a page.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::layout::Page;
use super::text;
use crate::api::Problem;
use crate::client::ClientError;

/// Says what the API would have said, with the same status.
#[derive(Debug, Clone)]
pub struct PageError(Box<Problem>);

impl<E: Into<Problem>> From<E> for PageError {
    fn from(error: E) -> Self {
        Self(Box::new(error.into()))
    }
}

impl From<ClientError> for PageError {
    fn from(error: ClientError) -> Self {
        match error {
            ClientError::Ledger(error) => error.into(),
            ClientError::Part { refusal, detail } => Problem { detail, ..refusal.into() }.into(),
            error => Problem::new(StatusCode::BAD_REQUEST, error.code(), &error).into(),
        }
    }
}

impl PageError {
    pub(super) fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    pub(super) fn code(&self) -> &str {
        &self.0.code
    }

    /// Whether the very same call may work in a moment.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self.status(), StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE)
    }

    pub(super) fn title(&self) -> &'static str {
        match self.status() {
            StatusCode::NOT_FOUND => "Not found",
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => "Not allowed",
            StatusCode::TOO_MANY_REQUESTS => "Too fast",
            StatusCode::SERVICE_UNAVAILABLE => "Not available just now",
            _ => "That did not work",
        }
    }

    pub(super) fn sentence(&self) -> Markup {
        html! { p.sentence { (text::plain(&self.0.detail)) "." } }
    }

    pub(super) fn way_out(&self) -> Markup {
        html! { div.actions { a.button href="/" { "Go to the inbox" } } }
    }

    pub(super) fn page(&self, title: &str, body: Markup) -> Response {
        let retry = self.may_pass().then_some([(header::RETRY_AFTER, "1")]);
        (self.status(), retry, message(title, body)).into_response()
    }
}

impl IntoResponse for PageError {
    /// The response carries the error, so that a form that ended in it can be added to the page.
    fn into_response(self) -> Response {
        let mut response = self.page(self.title(), html! { (self.sentence()) (self.way_out()) });
        response.extensions_mut().insert(self);
        response
    }
}

/// A page with one thing to say, and no navigation.
pub fn message(title: &str, body: Markup) -> Page {
    Page::new(title, html! { div.card.message { h1 { (title) } (body) } }).narrow()
}
