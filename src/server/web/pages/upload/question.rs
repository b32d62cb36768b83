//! Why a file got no preview, and the field of its form that would settle that.

use std::fmt::Display;

use axum::http::StatusCode;
use maud::{Markup, html};

use super::options::{Setting, column_name};
use crate::Refusal;
use crate::api::Problem;
use crate::client::ClientError;
use crate::files::TableError;
use crate::files::columns::ColumnError;
use crate::files::list::{Column, ListError};
use crate::server::web::layout::{self, Tone};
use crate::server::web::text;

/// A field's name, and the field.
pub type Control = (String, Markup);

pub struct Question {
    cause: String,
    /// The name of the field that answers it.
    field: Option<String>,
    /// Those to choose from, if the answer is a column.
    pub columns: Vec<Column>,
    pub status: StatusCode,
}

impl Question {
    pub fn new(cause: &impl Display, field: Option<String>) -> Self {
        let cause = without_options(&cause.to_string());
        Self { cause, field, columns: Vec::new(), status: StatusCode::BAD_REQUEST }
    }

    pub fn of_table(cause: &impl Display, error: &TableError) -> Self {
        Self::new(cause, Setting::asked_by(&ListError::Table(error.clone())).map(Setting::name))
    }

    pub fn of_columns<F: Display>(cause: &impl Display, error: &ColumnError<F>) -> Self {
        match error {
            ColumnError::Missing { field, columns, .. } | ColumnError::Several { field, columns, .. } => {
                Self { columns: columns.clone(), ..Self::new(cause, Some(column_name(field))) }
            }
            ColumnError::Unknown { .. } => Self::new(cause, None),
        }
    }

    /// The cause, the field that answers it, and the others folded away. `start` is where another file is chosen.
    pub fn ask(&self, controls: Vec<Control>, start: &str) -> Markup {
        let (asked, others): (Vec<_>, Vec<_>) =
            controls.into_iter().partition(|(name, _)| Some(name) == self.field.as_ref());
        let (tone, title) = match (asked.is_empty(), self.status) {
            (false, _) => (Tone::Warn, "One thing must be settled first"),
            (true, StatusCode::BAD_REQUEST) => (Tone::Bad, "This file cannot be taken"),
            (true, _) => (Tone::Bad, "That did not finish. Try it again"),
        };
        html! {
            (layout::notice(tone, title, html! { p.sentence { (text::plain(&self.cause)) } }))
            div.card {
                @for (_, control) in asked { (control) }
                @if !others.is_empty() { details { summary { "Other options" } (fields(others)) } }
                div.actions { button.primary { "Try again" } a.small href=(start) { "Choose another file" } }
            }
        }
    }
}

impl From<ClientError> for Question {
    fn from(error: ClientError) -> Self {
        let (question, status) = match error {
            ClientError::Ledger(crate::Error::Refused(Refusal::InvalidInput { field, problem })) => {
                return Self::new(&format!("{}: {problem}", field.replace('_', " ")), Some(field));
            }
            ClientError::Server(problem) => (Self::new(&problem.detail, None), problem.status),
            ClientError::Ledger(error) => {
                let problem = Problem::from(error);
                (Self::new(&problem.detail, None), problem.status)
            }
            error if error.is_transient() => {
                (Self::new(&error, None), StatusCode::SERVICE_UNAVAILABLE.as_u16())
            }
            error => return Self::new(&error, None),
        };
        Self { status: StatusCode::from_u16(status).unwrap_or(StatusCode::SERVICE_UNAVAILABLE), ..question }
    }
}

pub fn fields(controls: Vec<Control>) -> Markup {
    html! { div.fields { @for (_, control) in controls { (control) } } }
}

/// A reader's message without the clauses that name an option of the command line, which a field stands in for.
pub fn without_options(message: &str) -> String {
    let is_advice = |clause: &str| {
        clause.starts_with("--") || clause.contains("pass --") || clause.ends_with("or --currency")
    };
    let clauses = message.split("; ").enumerate().filter(|(index, clause)| *index == 0 || !is_advice(clause));
    Vec::from_iter(clauses.map(|(_, clause)| clause)).join("; ")
}

/// Tells the reader of a preview why their click did nothing.
pub fn changed_since() -> Markup {
    layout::notice(
        Tone::Warn,
        "This is not what your preview showed, so your click did nothing",
        html! {
            p { "You changed an option, or the ledger has moved on. Check it again." }
        },
    )
}
