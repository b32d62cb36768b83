//! What every check of the evidence reports.

use std::fmt;

use serde::Serialize;

use crate::domain::Position;

/// One thing that is wrong with an export.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[non_exhaustive]
pub struct Finding {
    /// The event that it is about, unless it is about the export as a whole.
    pub position: Option<Position>,
    /// What is wrong.
    pub problem: String,
}

impl Finding {
    pub(crate) fn at(position: Position, problem: impl ToString) -> Self {
        Self { position: Some(position), problem: problem.to_string() }
    }

    pub(crate) fn overall(problem: impl ToString) -> Self {
        Self { position: None, problem: problem.to_string() }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position {
            Some(position) => write!(f, "event {position}: {}", self.problem),
            None => f.write_str(&self.problem),
        }
    }
}
