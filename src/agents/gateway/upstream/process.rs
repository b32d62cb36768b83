//! A server that is a child process, with one pair of pipes for all requests.

use std::collections::HashMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::response_to;
use crate::agents::gateway::caller::Caller;
use crate::agents::gateway::lines::{self, BACKLOG};
use crate::agents::gateway::message::{Id, Message, Object, Reply, Request};
use crate::agents::gateway::protocol::{CANCELLED, META, PROGRESS, PROGRESS_TOKEN, SUBSCRIPTION};
use crate::client::ClientError;
use crate::domain::Outcome;
use crate::payments::execute::Verdict;

/// How long a server has to exit once its input is closed, and again after each signal.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);
const EXIT_POLL: Duration = Duration::from_millis(10);

pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    /// The gateway's own, without Countersign's variables and without any other that holds the ledger's token.
    environment: Vec<(OsString, OsString)>,
}

impl Program {
    pub fn new(words: Vec<OsString>, ledger_token: &str) -> Result<Self, ClientError> {
        let holds_token = |text: &OsStr| text.to_string_lossy().contains(ledger_token);
        if words.iter().any(|word| holds_token(word)) {
            return Err(ClientError::usage("the ledger's token must not go to the MCP server"));
        }
        let (name, arguments) =
            words.split_first().ok_or_else(|| ClientError::usage("the command is empty"))?;
        let is_ours = |name: &OsStr| name.as_encoded_bytes().starts_with(b"COUNTERSIGN_");
        let environment =
            env::vars_os().filter(|(name, value)| !is_ours(name) && !holds_token(value)).collect();
        Ok(Self { name: name.clone(), arguments: arguments.into(), environment })
    }
}

pub struct Process {
    child: Mutex<Child>,
    /// `None` once the server has ended, or is being ended.
    pipes: Arc<Mutex<Option<Pipes>>>,
}

struct Pipes {
    input: mpsc::Sender<Message>,
    /// Where the server's messages about each request go.
    routes: HashMap<Id, mpsc::Sender<Message>>,
}

impl Process {
    pub fn start(
        program: &Program,
        news: mpsc::Sender<Message>,
        gone: CancellationToken,
    ) -> Result<Self, ClientError> {
        let failed = |error| ClientError::unavailable(format!("cannot start {:?}: {error}", program.name));
        let ((its_input, input), (output, its_output)) =
            (io::pipe().map_err(failed)?, io::pipe().map_err(failed)?);
        let child = Command::new(&program.name)
            .args(&program.arguments)
            .env_clear()
            .envs(program.environment.iter().cloned())
            .stdin(its_input)
            .stdout(its_output)
            .stderr(Stdio::inherit())
            // So Ctrl-C leaves it to finish the calls in hand, and whatever it starts can be ended with it.
            .process_group(0)
            .spawn()
            .map_err(failed)?;
        let pipes =
            Arc::new(Mutex::new(Some(Pipes { input: lines::write(input).0, routes: HashMap::new() })));
        tokio::spawn(route(lines::read(output), pipes.clone(), news, gone));
        Ok(Self { child: Mutex::new(child), pipes })
    }

    pub async fn exchange(&self, request: Request, caller: Option<&Caller>) -> Result<Reply, Verdict> {
        let (route, mut messages) = mpsc::channel(BACKLOG);
        let _unanswered = Unanswered { process: self, id: request.id.clone() };
        let is_sent = self.pipes.lock().as_mut().is_some_and(|Pipes { input, routes }| {
            let Ok(place) = input.try_reserve() else { return false };
            routes.insert(request.id.clone(), route);
            place.send(Message::Request(request));
            true
        });
        if !is_sent {
            return Err(Verdict::failed(
                Outcome::Terminal,
                "not_sent",
                "the server has ended, or is not reading",
            ));
        }
        while let Some(message) = messages.recv().await {
            match (message, caller) {
                (Message::Response { reply, .. }, _) => return Ok(reply),
                (Message::Notification { method, params }, Some(caller)) => caller.relay(&method, params),
                _ => {}
            }
        }
        Err(Verdict::failed(Outcome::Unknown, "upstream_cut", "the server ended before it answered"))
    }

    pub fn tell(&self, message: Message) {
        if let Some(pipes) = &*self.pipes.lock() {
            let _ = pipes.input.try_send(message);
        }
    }

    /// Closes the server's input, and sends signals only if that does not end it.
    pub async fn close(&self) {
        self.pipes.lock().take();
        let group = Pid::from_raw(self.child.lock().id().cast_signed());
        for signal in [None, Some(Signal::SIGTERM), Some(Signal::SIGKILL)] {
            let _ = killpg(group, signal);
            let exit = async {
                while matches!(self.child.lock().try_wait(), Ok(None)) {
                    sleep(EXIT_POLL).await;
                }
            };
            if timeout(EXIT_TIMEOUT, exit).await.is_ok() {
                return;
            }
        }
    }
}

/// Cancels a request that is given up before the server has answered it.
struct Unanswered<'a> {
    process: &'a Process,
    id: Id,
}

impl Drop for Unanswered<'_> {
    fn drop(&mut self) {
        let route = self.process.pipes.lock().as_mut().and_then(|pipes| pipes.routes.remove(&self.id));
        if route.is_some() {
            self.process
                .tell(Message::notification(CANCELLED, Object::default().with("requestId", &self.id)));
        }
    }
}

/// Hands each of the server's messages to the request that it is about, until the server ends.
async fn route(
    mut lines: mpsc::Receiver<io::Result<String>>,
    pipes: Arc<Mutex<Option<Pipes>>>,
    news: mpsc::Sender<Message>,
    gone: CancellationToken,
) {
    while let Some(line) = lines.recv().await {
        // It may have been an answer, and nobody can tell to what.
        let Ok(line) = line.inspect_err(|error| tracing::error!(%error, "the MCP server cannot be read"))
        else {
            break;
        };
        let Some(message) = Message::parse(&line) else {
            tracing::warn!("the MCP server wrote a line that is no message");
            continue;
        };
        let route = {
            let mut pipes = pipes.lock();
            let Some(Pipes { input, routes }) = pipes.as_mut() else { continue };
            match message {
                Message::Request(request) => {
                    let _ = input.try_send(response_to(request));
                    continue;
                }
                Message::Response { ref id, .. } => id.as_ref().and_then(|id| routes.remove(id)),
                Message::Notification { ref method, ref params } => match subject(method, params) {
                    Some(id) => routes.get(&id).cloned(),
                    // It names a request by an id that the client does not know.
                    None if method == CANCELLED => continue,
                    None => {
                        let _ = news.try_send(message);
                        continue;
                    }
                },
            }
        };
        if let Some(route) = route {
            let _ = route.send(message).await;
        }
    }
    gone.cancel();
    pipes.lock().take();
}

/// The request that a notification is about. Its progress token is its id.
fn subject(method: &str, params: &Object) -> Option<Id> {
    if method == PROGRESS { params.get(PROGRESS_TOKEN) } else { params.object(META).get(SUBSCRIPTION) }
}
