//! An error, as a page.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::layout::Page;
use super::text;
use crate::api::Problem;
use crate::client::ClientError;

/// Says what the API would have said, with the same status.
#[derive(Debug)]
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

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let title = match status {
            StatusCode::NOT_FOUND => "Not found",
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => "Not allowed",
            StatusCode::TOO_MANY_REQUESTS => "Too fast",
            StatusCode::SERVICE_UNAVAILABLE => "Not available just now",
            _ => "That did not work",
        };
        let body = html! {
            p.sentence { (text::plain(&self.0.detail)) "." }
            div.actions { a.button href="/" { "Go to the inbox" } }
        };
        let can_retry = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        (status, can_retry.then_some([(header::RETRY_AFTER, "1")]), message(title, body)).into_response()
    }
}

/// A page with one thing to say, and no navigation.
pub fn message(title: &str, body: Markup) -> Page {
    Page::new(title, html! { div.card.message { h1 { (title) } (body) } }).narrow()
}
