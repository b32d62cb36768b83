//! A gateway in front of an MCP server. Each call is submitted, waited for, claimed, forwarded once and reported.
//!
//! ```text
//! stdio, listener  ->  session  ->  call, gate  ->  upstream/{process, endpoint}
//! ```
//!
//! Nothing that a client sends is passed on as it came: the server gets a new message, made of the parts that
//! the gateway understands. Those parts stay raw JSON, which is why `rmcp` is not used here: it would round a number
//! and drop a repeated key between the approver and the server.
//!
//! The client and the server agree on a revision: with sessions, or the stateless one of 2026-07-28.
//!
//! | | |
//! |---|---|
//! | Gated | `tools/call`, of a tool that the server lists. `resources/read` and `prompts/get`, as `mcp__NAME__resources/read` and so on. |
//! | Passed | The handshake, `ping`, lists, subscriptions, the log level, and the server's notifications. |
//! | Refused | Any other method, such as tasks and completions. Batches, calls with no id, and repeated keys. |
//! | Left out | Parameters and `_meta` beyond the call itself. The client's capabilities: the server cannot sample, elicit or ask for roots, since the answer would steer a call after its approval. |

mod call;
mod caller;
mod catalogue;
mod gate;
mod lines;
pub mod listener;
mod message;
mod outcome;
mod payment;
mod protocol;
mod retries;
mod session;
pub mod stdio;
mod upstream;

use std::time::Duration;

pub use payment::{Field, Payments};
use retries::Awaited;
use tokio::sync::OnceCell;
pub use upstream::Target;

use crate::client::Remote;

pub struct Options {
    pub target: Target,
    /// The server's part of an action's name. Without it, that is the name which the server gives itself.
    pub name: Option<String>,
    pub payments: Payments,
    /// How long a call waits for its decision.
    pub decision_timeout: Duration,
    /// How long the server may take to answer.
    pub call_timeout: Duration,
}

/// What all of a gateway's clients share.
pub struct Gateway {
    ledger: Remote,
    options: Options,
    /// The session in the ledger that its requests belong to. Only an agent has one.
    agent_session: OnceCell<Option<String>>,
    awaited: Awaited,
}

impl Gateway {
    /// Nothing is started or sent yet.
    pub fn new(ledger: Remote, options: Options) -> Self {
        Self { ledger, options, agent_session: OnceCell::new(), awaited: Awaited::default() }
    }
}
