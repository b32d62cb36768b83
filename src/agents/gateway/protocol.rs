//! The parts of MCP that the gateway lets through.
//!
//! Up to its revision 2025-11-25, MCP opens a session with `initialize`. From 2026-07-28 it is *stateless*: each request
//! states its revision and its client's capabilities in `_meta`. The client and the server agree on which they speak.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::json;

use super::message::Object;

pub const INITIALIZE: &str = "initialize";
pub const INITIALIZED: &str = "notifications/initialized";
pub const CANCELLED: &str = "notifications/cancelled";
pub const PROGRESS: &str = "notifications/progress";
pub const DISCOVER: &str = "server/discover";
pub const LISTEN: &str = "subscriptions/listen";
pub const LIST_TOOLS: &str = "tools/list";
pub const CALL_TOOL: &str = "tools/call";

pub const META: &str = "_meta";
pub const PROGRESS_TOKEN: &str = "progressToken";
pub const SUBSCRIPTION: &str = "io.modelcontextprotocol/subscriptionId";
pub const CAPABILITIES: &str = "io.modelcontextprotocol/clientCapabilities";
const REVISION: &str = "io.modelcontextprotocol/protocolVersion";
const LOG_LEVEL: &str = "io.modelcontextprotocol/logLevel";
const SERVER_INFO: &str = "io.modelcontextprotocol/serverInfo";

pub const SESSION_HEADER: &str = "mcp-session-id";
pub const REVISION_HEADER: &str = "mcp-protocol-version";

pub const HEADER_MISMATCH: i64 = -32020;
pub const UNSUPPORTED_REVISION: i64 = -32022;

pub enum Treatment {
    /// It acts, or reads with the server's credentials, so it needs approval.
    Gated,
    /// It asks only what there is, or to be told of changes.
    Passed,
}

/// How a method is treated, and which of its parameters the server gets. Any other method is refused.
pub fn treatment(method: &str) -> Option<(Treatment, &'static [&'static str])> {
    Some(match method {
        CALL_TOOL | "prompts/get" => (Treatment::Gated, &["name", "arguments"]),
        "resources/read" => (Treatment::Gated, &["uri"]),
        INITIALIZE => (Treatment::Passed, &["protocolVersion"]),
        DISCOVER | "ping" => (Treatment::Passed, &[]),
        LIST_TOOLS | "prompts/list" | "resources/list" | "resources/templates/list" => {
            (Treatment::Passed, &["cursor"])
        }
        "resources/subscribe" | "resources/unsubscribe" => (Treatment::Passed, &["uri"]),
        LISTEN => (Treatment::Passed, &["notifications"]),
        "logging/setLevel" => (Treatment::Passed, &["level"]),
        _ => return None,
    })
}

/// The revision of a stateless request.
pub fn revision(params: &Object) -> Option<String> {
    params.object(META).get(REVISION)
}

/// The server is told of a client with no capabilities. An answer to its sampling, elicitation or request for roots
/// would come from the agent's side, and steer a call that has been approved without it.
pub fn for_the_server(params: &Object, kept: &[&str]) -> Object {
    if revision(params).is_none() {
        return params.only(kept);
    }
    let meta = params.object(META).only(&[REVISION, LOG_LEVEL]).with(CAPABILITIES, Object::default());
    params.only(kept).with(META, meta)
}

/// Completes the parameters of `initialize`.
pub fn introduce_the_gateway(params: Object) -> Object {
    let gateway = json!({ "name": "countersign", "version": env!("CARGO_PKG_VERSION") });
    params.with("capabilities", Object::default()).with("clientInfo", gateway)
}

/// The result of `initialize` or `server/discover`, without the capabilities whose methods are refused.
pub fn offered(result: Object) -> Object {
    let kept = result.object("capabilities").only(&["tools", "prompts", "resources", "logging"]);
    result.with("capabilities", kept)
}

pub fn server_name(result: &Object) -> Option<String> {
    result.object("serverInfo").get("name").or_else(|| result.object(META).object(SERVER_INFO).get("name"))
}

/// The HTTP headers that repeat parts of a stateless request, before their encoding.
pub fn mirrored_headers(method: &str, params: &Object) -> Vec<(String, String)> {
    let Some(revision) = revision(params) else { return Vec::new() };
    let is_named = matches!(treatment(method), Some((Treatment::Gated, _)));
    let name = params.get("name").or_else(|| params.get("uri")).filter(|_| is_named);
    let headers =
        [(REVISION_HEADER, Some(revision)), ("mcp-method", Some(method.into())), ("mcp-name", name)];
    headers.into_iter().filter_map(|(header, value)| Some((header.into(), value?))).collect()
}

pub fn encode_header(value: &str) -> String {
    let is_plain = value.bytes().all(|byte| (b' '..=b'~').contains(&byte)) && value.trim() == value;
    if is_plain && encoded_part(value).is_none() {
        value.into()
    } else {
        format!("=?base64?{}?=", BASE64.encode(value))
    }
}

pub fn decode_header(value: &str) -> Option<String> {
    match encoded_part(value) {
        Some(encoded) => String::from_utf8(BASE64.decode(encoded).ok()?).ok(),
        None => Some(value.into()),
    }
}

fn encoded_part(value: &str) -> Option<&str> {
    value.strip_prefix("=?base64?")?.strip_suffix("?=")
}
