//! What lets an outsider check the log: the Merkle tree, signed checkpoints, and commitments to free text.
//!
//! Like the domain, this is pure. Salts and keys are passed in.

mod attachment;
pub mod call;
mod content;
mod cosignature;
mod json;
mod note;
mod policy;
pub mod proof;
mod signers;
mod tree;

pub use attachment::{Attachment, MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS, MediaType};
pub use content::{Content, PayeeText, Pepper, Sealed, pseudonym};
pub use cosignature::{AddCheckpoint, Cosigner, WitnessKey};
pub use json::{Json, JsonError, check_json, check_structure};
pub use note::{Checkpoint, NoteError, SigningKey, VerifierKey};
pub use policy::{Witness, WitnessPolicy};
pub use signers::AllowedSigners;
pub use tree::Tree;
