//! What a caller who trusts a witness, and not the server, asks the server for.

use serde::{Deserialize, Serialize};

/// A checkpoint with the cosignatures that the server could get for it, and perhaps one event that is under it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Witnessed {
    pub(crate) checkpoint: String,
    /// The event, as the exact text that was hashed.
    pub(crate) leaf: Option<String>,
    /// A C2SP `tlog-proof` for it.
    pub(crate) proof: Option<String>,
}
