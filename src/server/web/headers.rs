//! What every page tells the browser not to do.

use axum::response::{IntoResponse, Response};

pub const PROTECTION: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-frame-options", "DENY"),
    // With `no-referrer`, browsers would also blank the `Origin` of our own forms.
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

/// An attachment comes with a policy of its own, under which our pages may frame it.
pub async fn protect(answer: Response) -> Response {
    if answer.headers().contains_key(PROTECTION[0].0) { answer } else { (PROTECTION, answer).into_response() }
}
