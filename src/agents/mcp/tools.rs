//! The tools of the MCP server. None of them votes. The comments on their arguments are what a model reads.

use std::collections::BTreeMap;
use std::time::Duration;

use rmcp::model::{JsonObject, Tool, ToolAnnotations};
use rmcp::schemars::{self, JsonSchema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use super::Server;
use crate::api::{Claim, Command, Failure, Request, parse_body};
use crate::client::{Call, Client, ClientError, Remote};
use crate::domain::Outcome;
use crate::evidence::Json;

/// MCP clients commonly give up on a call after a minute.
const DEFAULT_WAIT_SECONDS: u16 = 45;

/// A tool, as its arguments.
trait Arguments: DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &str;
    const DESCRIPTION: &str;
    const ONLY_READS: bool = false;

    fn run(self, server: &Server) -> impl Future<Output = Result<Request, ClientError>> + Send;
}

type Handler = fn(&Server, JsonObject) -> Call<'_, Request>;

pub(super) fn all() -> [(Tool, Handler); 6] {
    [tool::<Ask>(), tool::<Wait>(), tool::<Get>(), tool::<Withdraw>(), tool::<Take>(), tool::<Report>()]
}

fn tool<T: Arguments>() -> (Tool, Handler) {
    let hints = ToolAnnotations::new().read_only(T::ONLY_READS).destructive(false).open_world(false);
    let tool = Tool::new(T::NAME, T::DESCRIPTION, JsonObject::new()).with_input_schema::<T>();
    (tool.with_annotations(hints), |server, arguments| {
        // An error names the argument.
        let arguments = serde_path_to_error::deserialize::<_, T>(Value::from(arguments));
        Box::pin(async move { arguments.map_err(ClientError::invalid)?.run(server).await })
    })
}

fn parse<T: std::str::FromStr<Err: std::fmt::Display>>(name: &str, text: &str) -> Result<T, ClientError> {
    text.parse().map_err(|error| ClientError::invalid(format!("{name}: {error}")))
}

/// A fresh idempotency key makes it safe to retry this call, and is shared with no other.
async fn send(client: &Remote, command: Command) -> Result<Request, ClientError> {
    Ok(client.run(command.idempotency_key(Uuid::new_v4())).await?.request)
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Ask {
    /// What kind of thing you want to do, as the ledger's rules name it: such as `spend_money` or `run_command`.
    action: String,
    /// Why, in a sentence for the person who decides.
    reason: Option<String>,
    /// Exactly what you will do, such as {"command": "..."}. Only what is written here is approved.
    payload: Option<JsonObject>,
    /// For a payment: a decimal in a string, such as "49.90". It needs `currency`.
    amount: Option<String>,
    /// An ISO 4217 code, such as "EUR".
    currency: Option<String>,
    /// Who is paid.
    payee: Option<String>,
    /// Where the money goes, such as an IBAN.
    account: Option<String>,
    /// The payee's name for what is paid, such as an invoice number.
    reference: Option<String>,
    /// Strings by name that the rules match on, such as a cost centre. They are kept for good: no personal data.
    labels: Option<BTreeMap<String, String>>,
    /// The name of the person on whose behalf you ask.
    subject: Option<String>,
    /// An RFC 3339 time after which it can be neither approved nor claimed.
    expires_at: Option<String>,
    /// The id of an ended request that this one takes over from.
    follows: Option<String>,
    /// Any text of your own for this one action. Asking again with it gives the same request, and not a second.
    #[serde(skip_serializing)]
    idempotency_key: Option<String>,
}

impl Arguments for Ask {
    const NAME: &str = "request_approval";
    const DESCRIPTION: &str = "Ask for approval of an action, before you take it. Returns at once with the \
        request: `pending` if a person must decide, or `approved` or `rejected` if a rule did.";

    async fn run(self, Server { client, .. }: &Server) -> Result<Request, ClientError> {
        let fields = Json::new(&self).map_err(ClientError::invalid)?;
        let command = Command::submit(parse_body(fields.as_str())?);
        let key = self.idempotency_key.unwrap_or_else(|| Uuid::new_v4().to_string());
        Ok(client.run(command.idempotency_key(key)).await?.request)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Wait {
    /// The request's id.
    id: String,
    /// How long to wait: 45 unless it is given.
    seconds: Option<u16>,
}

impl Arguments for Wait {
    const NAME: &str = "wait_for_decision";
    const DESCRIPTION: &str = "Wait until a request is no longer pending, and return it. If the time runs out it \
        is still `pending`, which is neither a yes nor a no: call again, or withdraw it.";
    const ONLY_READS: bool = true;

    async fn run(self, Server { client, .. }: &Server) -> Result<Request, ClientError> {
        let id = client.resolve(&self.id).await?;
        let limit = Duration::from_secs(self.seconds.unwrap_or(DEFAULT_WAIT_SECONDS).into());
        match tokio::time::timeout(limit, client.decision(id)).await {
            Ok(decided) => decided,
            Err(_) => client.request(id).await,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Get {
    /// The request's id.
    id: String,
}

impl Arguments for Get {
    const NAME: &str = "get_request";
    const DESCRIPTION: &str = "Look a request up: its state, whom it waits for, and who decided it and why.";
    const ONLY_READS: bool = true;

    async fn run(self, Server { client, .. }: &Server) -> Result<Request, ClientError> {
        client.request(client.resolve(&self.id).await?).await
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Withdraw {
    /// The request's id.
    id: String,
    /// Why it is no longer needed.
    reason: Option<String>,
}

impl Arguments for Withdraw {
    const NAME: &str = "withdraw_request";
    const DESCRIPTION: &str = "Take back a request of yours that you no longer need and have not claimed, so that nobody is asked in vain.";

    async fn run(self, Server { client, .. }: &Server) -> Result<Request, ClientError> {
        let command = Command::withdraw(client.resolve(&self.id).await?);
        send(client, command.optional_reason(self.reason.as_deref())).await
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Take {
    /// The request's id.
    id: String,
    /// The `digest` that request_approval returned. With it, the claim fails if anyone has changed the request.
    digest: Option<String>,
    /// How long you need before you report, such as "90s" or "2h": "10m" unless it is given.
    lease: Option<String>,
    /// Any text of your own for this one claim. If you get no answer, call again with the same arguments to get it.
    idempotency_key: Option<String>,
}

impl Arguments for Take {
    const NAME: &str = "claim_request";
    const DESCRIPTION: &str = "Take the one licence to carry out an approved request, just before you act. Act \
        only if this succeeds, only once, and exactly as the returned request says. It fails if the rules leave \
        the action to someone else, as they usually do a payment.";

    async fn run(self, Server { client, claims }: &Server) -> Result<Request, ClientError> {
        let digest = self.digest.map(|digest| parse("digest", &digest)).transpose()?;
        let claim = Claim { digest, lease: self.lease, ..Claim::new() };
        claims.take(client, client.resolve(&self.id).await?, claim, self.idempotency_key).await
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Report {
    /// The request's id.
    id: String,
    /// The `attempt.id` that claim_request returned.
    attempt_id: String,
    /// `done`: it took effect. `retryable`: it certainly did not, and may be claimed again. `failed`: it did
    /// not, and will not. `unknown`: you cannot tell, as after a time-out; a person will find out.
    outcome: Ending,
    /// With `done`: any evidence, such as a confirmation number.
    receipt: Option<JsonObject>,
    /// With any other outcome: what went wrong.
    message: Option<String>,
    /// With any other outcome: the error's short code, if it had one.
    code: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum Ending {
    Done,
    Retryable,
    Failed,
    Unknown,
}

impl Arguments for Report {
    const NAME: &str = "report_outcome";
    const DESCRIPTION: &str = "Say what came of an action that you claimed. Always call this, whatever \
        happened: a claim with no report leaves a person to find out.";

    async fn run(self, Server { client, .. }: &Server) -> Result<Request, ClientError> {
        let (id, attempt) = (client.resolve(&self.id).await?, parse("attempt_id", &self.attempt_id)?);
        let failure =
            Failure::new(self.code.as_deref().unwrap_or("agent_error"), self.message.unwrap_or_default());
        let command = match self.outcome {
            Ending::Done => Command::complete(id, attempt, self.receipt.as_ref().map(Json::holding)),
            Ending::Retryable => Command::fail(id, attempt, Outcome::Retryable, failure),
            Ending::Failed => Command::fail(id, attempt, Outcome::Terminal, failure),
            Ending::Unknown => Command::fail(id, attempt, Outcome::Unknown, failure),
        };
        send(client, command).await
    }
}
