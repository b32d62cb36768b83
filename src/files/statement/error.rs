//! Why a statement was refused.

use super::Field;
use crate::files::TableError;
use crate::files::columns::ColumnError;
use crate::files::list::ListError;
use crate::files::profile::Misfit;

/// Why a statement was refused. Each message names the cause and the fix, and escapes text from the file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StatementError {
    #[error(transparent)]
    Table(#[from] TableError),

    /// A column of amounts, dates or currencies is unclear, in a way that a payment list's can be too.
    #[error(transparent)]
    Spelling(#[from] ListError),

    #[error("the file is {0}; download the account's statement as camt.053, MT940, OFX, BAI2 or CSV")]
    NotAStatement(&'static str),

    #[error("the file holds more than {0}; download a shorter period")]
    TooLarge(String),

    #[error(
        "line {line}: {doubt}; pass --debits positive if payments have no minus sign, or else \
         --debits negative"
    )]
    DoubtfulSigns { line: u32, doubt: &'static str },

    #[error("the ZIP {0}; unpack it, and pass a statement or a new ZIP of only the statements")]
    Archive(String),

    #[error("{name:?}: {error}")]
    InMember { name: String, error: Box<StatementError> },

    #[error(
        "{place}: {problem} {other:?}, so it could count twice; take one of the two files out of the ZIP"
    )]
    Overlap { place: String, problem: &'static str, other: String },

    #[error("the file is cut short: {0}; download it again")]
    CutShort(String),

    #[error("the file is not well-formed XML ({0:?}); download it again")]
    Xml(String),

    #[error("line {line}: {problem}; download the statement again, or in another format")]
    Damaged { line: u32, problem: String },

    #[error(transparent)]
    Columns(#[from] ColumnError<Field>),

    #[error(transparent)]
    Profile(#[from] Misfit),

    #[error(
        "line {line}: the row has more cells than the header, or its amount goes on in the next one; put the cell that \
         holds a separator in quotes, or download the statement in another format"
    )]
    Ragged { line: u32 },

    #[error(
        "line {line}: {why}; pass --debits positive if the positive amounts are \
         payments, --debits negative if they are receipts, or --map side=COLUMN"
    )]
    DoubtfulSign { line: u32, why: &'static str },

    #[error(
        "line {line}: the amount is negative, but marked as a credit; pass --map side= with --debits negative or \
         --debits positive to go by the signs"
    )]
    NegativeCredit { line: u32 },

    #[error(
        "line {line}: it is not known whether the status {status:?} means booked; pass --booked STATUS for each \
         status that does, or --map status= if all do"
    )]
    UnknownStatus { line: u32, status: String },

    #[error(
        "no amount is negative or marked as a debit; pass --debits positive if they are payments, --debits \
         negative if they are receipts, or --map side=COLUMN"
    )]
    Unsigned,
}

impl StatementError {
    pub(super) fn damaged(line: u32, problem: impl Into<String>) -> Self {
        Self::Damaged { line, problem: problem.into() }
    }

    pub(super) fn unreadable(line: u32, what: &str, text: &str) -> Self {
        let start: String = text.chars().take(80).collect();
        Self::damaged(line, format!("{start:?} is not {what}"))
    }
}
