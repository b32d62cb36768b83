//! What lets an outsider check the log: the Merkle tree, signed checkpoints, and commitments to free text.
//!
//! Like the domain, this is pure. Salts and keys are passed in.

mod attachment;
pub mod call;
mod content;
mod json;
mod note;
pub mod proof;
mod tree;

pub use attachment::{Attachment, MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS, MediaType};
pub use content::{Content, PayeeText, Pepper, Sealed, pseudonym};
pub use json::{Json, JsonError, check_json, check_structure};
pub use note::{Checkpoint, NoteError, SigningKey, VerifierKey};
pub use tree::Tree;
