//! Keeps a form that ends in an error page, so that no form loses what was typed in it.
//!
//! [`Posted`](super::Posted) leaves a copy with the request's [`Keeper`], and [`show_with_error`] puts that on the
//! error's page. So the copy is in the browser, and the server stores nothing.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use maud::{Markup, html};
use parking_lot::Mutex;

use super::form::{CSRF_FIELD, Csrf};
use super::{Form, PageError, text};
use crate::api::Problem;

/// Enough for the ticks of the longest run, and for any text that the ledger takes.
const MAX_BYTES: usize = 2 << 20;
/// What a hidden field costs on the page, besides its name and value.
const FIELD_BYTES: usize = 40;
/// Fields that the pages fill in themselves.
const NOT_TYPED: [&str; 8] =
    [CSRF_FIELD, "key", "signed_at", "version", "entry", "choice", "position", "zone"];
/// The token is written afresh, and what was pasted as a public key may be a private one.
const NOT_KEPT: [&str; 2] = [CSRF_FIELD, "ssh_key"];
/// An id, a hash or a seal has at least this many characters, and an IBAN has fewer.
const ID_CHARS: usize = 36;
/// No form has this many fields to type in.
const MAX_SHOWN: usize = 50;
const SIGNED_IN_AGAIN: &str = "signed_in_again";

#[derive(Clone)]
pub struct Keeper {
    address: String,
    copy: Arc<Mutex<Option<Unsent>>>,
}

struct Unsent {
    fields: Vec<(String, String)>,
    /// The field and the name of each file. No page can fill those in.
    files: Vec<(String, String)>,
}

pub async fn show_with_error(mut request: Request, next: Next) -> Response {
    let address = request.uri().path_and_query().map(ToString::to_string).unwrap_or_default();
    let keeper = Keeper { address, copy: Arc::default() };
    request.extensions_mut().insert(keeper.clone());
    let mut response = next.run(request).await;
    let copy = keeper.copy.lock().take();
    match copy.zip(response.extensions_mut().remove::<PageError>()) {
        Some((unsent, error)) => unsent.page(&keeper.address, &error),
        None => response,
    }
}

/// For a form from its sender's earlier session. They are shown it, with this session's token, to send it again.
pub fn signed_in_again() -> Problem {
    let detail = "this form is from before you signed in, so it has not been sent yet";
    Problem::new(StatusCode::FORBIDDEN, SIGNED_IN_AGAIN, detail)
}

impl Keeper {
    /// Says whether the form had anything to lose, and was kept. With no `csrf` it keeps the token that it came with.
    pub fn keep(&self, form: &Form, csrf: Option<&Csrf>) -> bool {
        let bytes: usize = form.fields().map(|(name, value)| name.len() + value.len() + FIELD_BYTES).sum();
        let is_filled = form.fields().any(|(name, value)| !NOT_TYPED.contains(&name) && !value.is_empty());
        if !is_filled || bytes > MAX_BYTES {
            return false;
        }
        let token = csrf.map_or(form.text(CSRF_FIELD), Csrf::token);
        let fields = form.fields().filter(|(name, _)| !NOT_KEPT.contains(name)).chain([(CSRF_FIELD, token)]);
        *self.copy.lock() = Some(Unsent {
            fields: fields.map(|(name, value)| (name.into(), value.into())).collect(),
            files: form.file_names().map(|(field, name)| (field.into(), name.into())).collect(),
        });
        true
    }
}

impl Unsent {
    fn page(&self, address: &str, error: &PageError) -> Response {
        let again = |label| self.form(address, label);
        let (title, advice) = match error.status() {
            StatusCode::UNAUTHORIZED => {
                let steps = html! {
                    p { "Nothing was sent, and nothing is lost. Sign in, come back to this tab, and continue." }
                    div.actions { a.button href="/sign-in" target="_blank" { "Sign in, in a new tab" } }
                    (again("Continue"))
                };
                ("You are signed out", steps)
            }
            _ if error.code() == SIGNED_IN_AGAIN => {
                ("You are signed in again", html! { (error.sentence()) (again("Send it now")) })
            }
            StatusCode::PAYLOAD_TOO_LARGE if !self.files.is_empty() => {
                (error.title(), html! { (error.sentence()) (again("Send it with smaller files")) })
            }
            _ if error.may_pass() => (error.title(), html! { (error.sentence()) (again("Send it again")) }),
            _ => (error.title(), html! { (error.sentence()) (error.way_out()) }),
        };
        error.page(title, html! { (advice) (self.typed()) })
    }

    fn form(&self, address: &str, label: &str) -> Markup {
        let encoding = (!self.files.is_empty()).then_some("multipart/form-data");
        html! {
            form.stack.close method="post" action=(address) enctype=[encoding] {
                @for (name, value) in &self.fields { input type="hidden" name=(name) value=(value); }
                @for (field, name) in &self.files {
                    label.field { span { "Choose " (text::plain(name)) " again" } input type="file" name=(field) required; }
                }
                div.actions { button.primary { (label) } }
            }
        }
    }

    /// What a person may have typed, in boxes that it can be copied from exactly.
    fn typed(&self) -> Markup {
        let is_an_id = |value: &str| {
            value.len() >= ID_CHARS
                && value.chars().all(|c| c.is_ascii_alphanumeric() || "-_.+/=".contains(c))
        };
        let typed = Vec::from_iter(self.fields.iter().filter(|(name, value)| {
            !NOT_TYPED.contains(&name.as_str()) && !value.trim().is_empty() && !is_an_id(value)
        }));
        html! {
            @if !typed.is_empty() { h2 { "What the form held" } }
            @for (name, value) in typed.into_iter().take(MAX_SHOWN) {
                label.field {
                    span.sentence { (text::plain(&name.replace('_', " "))) }
                    textarea readonly rows=(value.lines().count().max(value.len() / 40 + 1).min(12)) { (value) }
                }
            }
        }
    }
}
