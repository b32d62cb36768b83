//! An error, as a page.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use maud::{Markup, html};

use super::{layout::Page, text};
use crate::{Error, Refusal, api::Problem, client::ClientError};

/// Says what the API would have said, with the same status.
#[derive(Debug)]
pub struct PageError(pub Box<Problem>);

impl From<Problem> for PageError {
    fn from(problem: Problem) -> Self {
        Self(problem.into())
    }
}

impl From<Error> for PageError {
    fn from(error: Error) -> Self {
        Problem::from(error).into()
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

impl From<Refusal> for PageError {
    fn from(refusal: Refusal) -> Self {
        Problem::from(refusal).into()
    }
}

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let (title, can_retry) = match status {
            StatusCode::NOT_FOUND => ("Not found", false),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => ("Not allowed", false),
            StatusCode::TOO_MANY_REQUESTS => ("Too fast", true),
            StatusCode::SERVICE_UNAVAILABLE => ("Not available just now", true),
            _ => ("That did not work", false),
        };
        let body = html! {
            p.sentence { (text::plain(&self.0.detail)) "." }
            div.actions { a.button href="/" { "Go to the inbox" } }
        };
        let mut response = (status, message(title, body)).into_response();
        if can_retry {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

/// A page with one thing to say, and no navigation.
pub fn message(title: &str, body: Markup) -> Page {
    Page::new(title, html! { div.card.message { h1 { (title) } (body) } }).narrow()
}
