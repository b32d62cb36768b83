//! A call that needs approval, as the ledger is told of it and as the server will be.

use super::catalogue::Tools;
use super::message::{INTERNAL_ERROR, INVALID_PARAMS, Object, error};
use super::payment::Payments;
use super::protocol::{self, CALL_TOOL, META};
use super::session::Session;
use super::upstream::Outgoing;
use crate::api::Submission;
use crate::client::ClientError;
use crate::evidence::Json;

pub const CHANNEL: &str = "gateway";
/// A schema is not searched deeper than this for arguments that go into headers.
const MAX_SCHEMA_DEPTH: usize = 16;

pub struct Call {
    /// `mcp__SERVER__TOOL`, as the hook has it. For a resource or a prompt, the method stands in the tool's place.
    pub action: String,
    pub tool: Option<String>,
    /// The tool's arguments, or the method's parameters. The approver and the server get the same text.
    input: Json,
    pub outgoing: Outgoing,
}

impl Call {
    /// The error is the one to respond with.
    pub async fn read(session: &Session, mut outgoing: Outgoing) -> Result<Self, Object> {
        let Session { gateway, server, catalogue, .. } = session;
        let meta = outgoing.params.only(&[META]);
        let server_name = match &gateway.options.name {
            Some(name) => plain(name),
            None => plain(catalogue.name(server, &meta).await?),
        };
        let invalid = |flaw| error(INVALID_PARAMS, format!("arguments: {flaw}"));
        if outgoing.method != CALL_TOOL {
            let input = Json::new(&outgoing.params.only(&["name", "arguments", "uri"])).map_err(invalid)?;
            return Ok(Self {
                action: format!("mcp__{server_name}__{}", outgoing.method),
                tool: None,
                input,
                outgoing,
            });
        }

        let tool: String =
            outgoing.params.get("name").ok_or_else(|| error(INVALID_PARAMS, "no tool is named"))?;
        let arguments = outgoing.params.raw("arguments").filter(|arguments| *arguments != "null");
        let input: Json = arguments.unwrap_or("{}").parse().map_err(invalid)?;
        let payments = &gateway.options.payments;
        let tools = catalogue.tools(server, &meta, |tools| schema_of(&tool, tools, payments).is_ok()).await?;
        let schema = schema_of(&tool, &tools, payments)?;
        outgoing.params = outgoing.params.with("arguments", &input);
        if protocol::revision(&meta).is_some() {
            mirror(schema, &outgoing.params.object("arguments"), MAX_SCHEMA_DEPTH, &mut outgoing.headers);
        }
        Ok(Self {
            action: format!("mcp__{server_name}__{}", plain(&tool)),
            tool: Some(tool),
            input,
            outgoing,
        })
    }

    /// In the hook's form, so that an approver is shown the same.
    pub fn payload(&self) -> Json {
        Json::holding(&Object::default().with("tool", &self.action).with("input", &self.input))
    }

    pub fn submission(&self, payments: &Payments) -> Result<Submission, ClientError> {
        let submission = Submission::new(&self.action).channel(CHANNEL).payload(self.payload());
        match &self.tool {
            Some(tool) => payments.describe(tool, &self.outgoing.params.object("arguments"), submission),
            None => Ok(submission),
        }
    }
}

/// A server's or a tool's name, as Claude Code and Codex spell it in `mcp__SERVER__TOOL`.
fn plain(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_")
}

fn schema_of<'a>(tool: &str, tools: &'a Tools, payments: &Payments) -> Result<&'a Object, Object> {
    // A slip in an option must not let the tool that was meant escape its budget.
    if let Some(missing) = payments.tools().find(|named| !tools.contains_key(*named)) {
        let why = format!("the gateway's options name the tool {missing:?}, which the server does not list");
        return Err(error(INTERNAL_ERROR, why));
    }
    let action = plain(tool);
    match (tools.get(tool), tools.keys().find(|other| *other != tool && plain(other) == action)) {
        (None, _) => Err(error(INVALID_PARAMS, format!("there is no tool {tool:?}"))),
        (_, Some(other)) => Err(error(INTERNAL_ERROR, format!("no rule could tell {tool:?} from {other:?}"))),
        (Some(schema), None) => Ok(schema),
    }
}

/// Adds a header for each argument that the schema marks with `x-mcp-header`.
fn mirror(schema: &Object, arguments: &Object, depth: usize, headers: &mut Vec<(String, String)>) {
    let properties = schema.object("properties");
    for name in properties.names() {
        let Some(value) = arguments.raw(name).filter(|value| *value != "null") else { continue };
        let property = properties.object(name);
        if let Some(header) = property.get::<String>("x-mcp-header") {
            headers
                .push((format!("mcp-param-{header}"), arguments.get(name).unwrap_or_else(|| value.into())));
        } else if depth > 0 {
            mirror(&property, &arguments.object(name), depth - 1, headers);
        }
    }
}
