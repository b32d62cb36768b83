//! The use cases on an agent's side: a hook and a gateway that gate its tool calls, and MCP tools through which it asks.

pub mod gateway;
pub mod hook;
pub mod mcp;

use crate::api::Request;
use crate::client::ClientError;

/// What an agent is told of a request that ended with no attempt.
fn declined(Request { id, state, resolved_by, resolution_reason, .. }: &Request) -> ClientError {
    let by = resolved_by.as_ref().map(|name| format!(" by {name}")).unwrap_or_default();
    let reason = resolution_reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
    ClientError::other("declined", format!("request {id} was {state}{by}{reason}"))
}
