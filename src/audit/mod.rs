//! Writes the evidence out, and checks it with no server and no database.

pub mod backtest;
pub mod books;
pub mod explain;
mod export;
mod finding;
mod keys;
pub mod lint;
pub mod receipt;
mod reperform;
pub mod replay;
#[cfg(feature = "reports")]
pub mod report;
pub mod roles;
pub mod statement_record;
pub mod text;
mod verify;

pub use export::{ExportError, ExportWriter, Exported};
pub use finding::Finding;
pub use keys::{Rotation, follow_rotations, recovery_text, rotation_text};
pub use verify::{Audit, Source, Verification, Verifier, Votes, verify};

pub const EVENTS_FILE: &str = "events.jsonl";
pub const CONTENT_FILE: &str = "content.jsonl";
/// It is there only if some request has an attachment.
pub const ATTACHMENTS_FOLDER: &str = "attachments";
pub const CHECKPOINT_FILE: &str = "checkpoint";
/// It is there only if a witness has cosigned.
pub const COSIGNED_FILE: &str = "cosigned.jsonl";
pub const FILES: [&str; 3] = [EVENTS_FILE, CONTENT_FILE, CHECKPOINT_FILE];
