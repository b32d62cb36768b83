//! The use cases on an agent's side: a hook and a gateway that gate its tool calls, and MCP tools through which it asks.

pub mod gateway;
pub mod hook;
pub mod mcp;
