//! The server behind the gateway, which is a process or an HTTP endpoint. Nothing is ever sent to it twice.

mod endpoint;
mod process;

use std::ffi::OsString;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use endpoint::Endpoint;
use futures_util::FutureExt;
use process::{Process, Program};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Options;
use super::caller::Caller;
use super::message::{INTERNAL_ERROR, Id, METHOD_NOT_FOUND, Message, Object, Reply, Request, error};
use super::protocol::{self, INITIALIZED, LISTEN, META, PROGRESS_TOKEN};
use crate::client::ClientError;
use crate::domain::Outcome;
use crate::payments::execute::{Upstream, Verdict};

/// After this a client must subscribe again.
const SUBSCRIPTION_TIMEOUT: Duration = Duration::from_secs(7 * 86_400);
/// How long a request with no effect may keep a session from ending.
const LINGER: Duration = Duration::from_secs(2);

/// Where the server is. It never gets the ledger's token.
pub struct Target(Transport<Program, Box<Upstream>>);

enum Transport<P, E> {
    Process(P),
    Endpoint(E),
}

impl Target {
    /// A command, which speaks MCP on its standard input and output.
    pub fn command(words: Vec<OsString>, ledger_token: &str) -> Result<Self, ClientError> {
        Ok(Self(Transport::Process(Program::new(words, ledger_token)?)))
    }

    /// An address, which speaks Streamable HTTP.
    pub fn endpoint(upstream: Upstream, ledger_token: &str) -> Result<Self, ClientError> {
        upstream.ensure_is_not_sent(ledger_token)?;
        Ok(Self(Transport::Endpoint(Box::new(upstream))))
    }
}

/// A request for the server. It gets its id when it is sent, since clients that share a server may have the same.
#[derive(Clone)]
pub struct Outgoing {
    pub method: String,
    pub params: Object,
    /// What an endpoint is sent beside it, before the encoding.
    pub headers: Vec<(String, String)>,
    pub wants_progress: bool,
}

impl Outgoing {
    pub fn new(method: &str, params: Object) -> Self {
        Self {
            method: method.into(),
            headers: protocol::mirrored_headers(method, &params),
            params,
            wants_progress: false,
        }
    }
}

pub struct Connection {
    transport: Transport<Process, Endpoint>,
    last_id: AtomicU64,
    timeout: Duration,
    gone: CancellationToken,
}

impl Connection {
    /// `news` gets what the server says outside any request, and `gone` is cancelled when either side has ended.
    pub fn open(
        options: &Options,
        news: mpsc::Sender<Message>,
        gone: CancellationToken,
    ) -> Result<Self, ClientError> {
        let transport = match &options.target.0 {
            Transport::Process(program) => Transport::Process(Process::start(program, news, gone.clone())?),
            Transport::Endpoint(upstream) => {
                Transport::Endpoint(Endpoint::new(upstream, news, gone.clone())?)
            }
        };
        Ok(Self { transport, last_id: AtomicU64::new(0), timeout: options.call_timeout, gone })
    }

    /// Sends a request, and relays to `caller` what the server says of it. With no reply, the error says whether the
    /// server may have got it.
    pub async fn exchange(&self, outgoing: Outgoing, caller: Option<&Caller>) -> Result<Reply, Verdict> {
        let Outgoing { method, mut params, headers, wants_progress } = outgoing;
        let id = Id::Number((self.last_id.fetch_add(1, Ordering::Relaxed) + 1).into());
        if wants_progress {
            let meta = params.object(META).with(PROGRESS_TOKEN, &id);
            params = params.with(META, meta);
        }
        let limit = if method == LISTEN { SUBSCRIPTION_TIMEOUT } else { self.timeout };
        let request = Request { id, method, params };
        let exchange = async {
            match &self.transport {
                Transport::Process(process) => process.exchange(request, caller).await,
                Transport::Endpoint(endpoint) => endpoint.exchange(request, &headers, caller).await,
            }
        };
        let late = format!("no answer within {}s", limit.as_secs());
        timeout(limit, exchange).await.unwrap_or(Err(Verdict::failed(
            Outcome::Unknown,
            "upstream_timeout",
            late,
        )))
    }

    /// The same, for a request that has no effect to be in doubt about.
    pub async fn ask(&self, outgoing: Outgoing, caller: Option<&Caller>) -> Reply {
        let unanswered =
            |verdict: Verdict| Err(error(INTERNAL_ERROR, format!("the MCP server: {}", verdict.summary())));
        tokio::select! {
            answer = self.exchange(outgoing, caller) => answer.unwrap_or_else(unanswered),
            () = self.gone.cancelled().then(|()| sleep(LINGER)) => Err(error(INTERNAL_ERROR, "the session has ended")),
        }
    }

    /// Tells the server that the client has finished initializing.
    pub async fn confirm(&self) {
        let initialized = Message::notification(INITIALIZED, Object::default());
        match &self.transport {
            Transport::Process(process) => process.tell(initialized),
            Transport::Endpoint(endpoint) => endpoint.confirm(initialized).await,
        }
    }

    pub async fn close(&self) {
        match &self.transport {
            Transport::Process(process) => process.close().await,
            Transport::Endpoint(endpoint) => endpoint.close().await,
        }
    }
}

/// The gateway answers a server's requests itself, and has offered nothing but `ping`.
fn response_to(Request { id, method, .. }: Request) -> Message {
    let refusal = error(METHOD_NOT_FOUND, "the gateway passes no request on to its client");
    Message::Response {
        id: Some(id),
        reply: if method == "ping" { Ok(Object::default()) } else { Err(refusal) },
    }
}
