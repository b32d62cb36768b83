//! The use cases on an agent's side: a hook that gates its tool calls, and MCP tools through which it asks.

pub mod hook;
pub mod mcp;
