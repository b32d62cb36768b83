//! Reads files as people save them: payment lists, supplier lists, bank statements and status reports.

mod account;
pub(crate) mod amount;
pub(crate) mod archive;
pub(crate) mod columns;
pub(crate) mod date;
pub(crate) mod header;
pub(crate) mod profile;
mod remarks;
pub(crate) mod table;

pub mod list;

pub mod statement;

pub mod status;

pub mod suppliers;

pub use amount::DecimalMark;
pub use date::DateOrder;
pub use profile::Profile;
pub(crate) use table::TableError;
pub use table::{Format, WorkbookKind};

/// Why a file was refused. The message names the line, the cause and the fix, and escapes text from the
/// file. It spells an option as the command line does: `--skip-invalid` for `skip_invalid`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(pub(crate) String);

/// A word that an option does not take.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not one of: {choices}")]
pub struct UnknownChoice {
    given: String,
    choices: String,
}

/// Finds the choice that goes by the name `given`.
fn choose<T: Copy>(given: &str, choices: &[(&str, T)]) -> Result<T, UnknownChoice> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(given.trim()));
    found.map(|&(_, choice)| choice).ok_or_else(|| UnknownChoice {
        given: given.to_owned(),
        choices: choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", "),
    })
}

/// Quotes each name, with anything invisible escaped, for a message.
fn quoted(names: &[String]) -> String {
    names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ")
}

/// The start of a cell, for a message that is kept for each of many rows.
fn excerpt(text: &str) -> &str {
    text.char_indices().nth(200).map_or(text, |(end, _)| &text[..end])
}
