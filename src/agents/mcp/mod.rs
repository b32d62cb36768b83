//! A Model Context Protocol server, through which a model asks for approval.

mod claims;
mod tools;

use claims::Claims;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde::Serialize;
use serde_json::json;
use tokio::io::{Stdin, Stdout};

use crate::api::Request;
use crate::client::{ClientError, Remote};
use crate::domain::State;

const INSTRUCTIONS: &str = "Countersign asks people to approve an action before you take it. Call \
    request_approval, then wait_for_decision. Once it is approved, call claim_request, take the action exactly \
    as the request describes it, and call report_outcome. Never act without a claim of your own that succeeded. \
    You cannot approve anything yourself.";

/// Serves one MCP client, until it hangs up.
pub async fn serve(client: Remote, transport: (Stdin, Stdout)) -> Result<(), ClientError> {
    let server = Server { client, claims: Claims::default() }.serve(transport).await;
    let server = server.map_err(|error| ClientError::invalid(format!("no MCP client connected: {error}")))?;
    server.waiting().await.map(drop).map_err(ClientError::unavailable)
}

struct Server {
    client: Remote,
    claims: Claims,
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("countersign", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(tools::all().map(|(tool, _)| tool).into()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let unknown = || ErrorData::invalid_params(format!("there is no tool {:?}", call.name), None);
        let (_, run) =
            tools::all().into_iter().find(|(tool, _)| tool.name == call.name).ok_or_else(unknown)?;
        let outcome = context.ct.run_until_cancelled(run(self, call.arguments.unwrap_or_default())).await;
        let outcome = outcome.unwrap_or_else(|| Err(ClientError::unavailable("the call was cancelled")));
        Ok(outcome.and_then(success).unwrap_or_else(failure).into())
    }
}

/// The text has the payload exactly as it is stored, which the structured copy may round.
fn success(request: Request) -> Result<CallToolResult, ClientError> {
    #[derive(Serialize)]
    struct Answer {
        next_step: &'static str,
        #[serde(flatten)]
        request: Request,
    }

    let text = serde_json::to_string(&Answer { next_step: next_step(request.state), request });
    let text = text.map_err(ClientError::invalid)?;
    let mut result = CallToolResult::success(vec![ContentBlock::text(&text)]);
    result.structured_content = serde_json::from_str(&text).ok();
    Ok(result)
}

fn next_step(state: State) -> &'static str {
    match state {
        State::Pending => "Nobody has decided yet, so do not act. Call wait_for_decision.",
        State::Approved | State::Retryable => "Call claim_request before you act.",
        State::Executing => {
            "If your own claim_request has succeeded and you have not acted yet, act once. Then call \
             report_outcome with attempt.id."
        }
        State::Done => "It has been done. Do not do it again.",
        State::ReconciliationRequired => {
            "Its outcome is unknown, and a person must settle it. Do not try again."
        }
        _ => "It has ended, so do not act, by this way or another. Tell the user its state and the reason.",
    }
}

/// A refusal is a result and not an error of the protocol, so that the model gets to read it.
fn failure(error: ClientError) -> CallToolResult {
    let next_step = match error.code() {
        "invalid_input" | "usage" | "too_large" | "idempotency_mismatch" => {
            "Correct the arguments, and call again."
        }
        "not_found" => "Use the id that request_approval gave you.",
        _ if error.is_transient() => {
            "Do not act. This call may have taken effect: repeat claim_request as it was, repeat request_approval \
             under the same idempotency_key, or look with get_request."
        }
        "unauthenticated" | "forbidden" | "frozen" => {
            "Do not act. Tell the user: only a person can change this."
        }
        _ => "Do not act. Call get_request to see where the request stands.",
    };
    CallToolResult::structured_error(
        json!({ "code": error.code(), "detail": error.to_string(), "next_step": next_step }),
    )
}
