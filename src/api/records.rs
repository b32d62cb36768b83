//! What is on record about files: the lists that were imported, and the profiles that files are read with.

use serde::{Deserialize, Serialize};

use crate::domain::{FileKind, Name, Position, Timestamp};
use crate::evidence::Json;

/// A payment list that is on record as imported.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ImportedFile {
    /// The run that it became, or corrected.
    pub run: String,
    /// Who put it on record.
    pub imported_by: Name,
    /// How many payments it was read to have.
    pub payments: Option<usize>,
    /// The sheet that was read, if it is a workbook and the record says.
    pub sheet: Option<String>,
}

/// The latest answers that were saved under one name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct SavedProfile {
    /// What it is for. Each kind has names of its own.
    pub kind: FileKind,
    /// Its name.
    pub name: String,
    /// Who saved it.
    pub saved_by: Name,
    /// When.
    pub saved_at: Timestamp,
    /// The position of its event.
    pub position: Position,
    /// The answers, and the columns of the file that they were given for.
    pub profile: Json,
}
