//! What the commands that run on an agent's side share: finding its token, and waiting for a decision.

use std::{path::PathBuf, time::Duration};

use clap::Args;

use super::{Fault, login::Saved, options::ServerOptions};
use crate::{
    Kind, Request, RequestId, State,
    client::{Client, ClientError, Remote},
};

const TOKEN_FILE: &str = "agent.json";
/// Short enough for a proxy to leave the connection open.
const POLL_SECONDS: u32 = 30;
const PAUSE: Duration = Duration::from_millis(50);

#[derive(Args)]
pub struct AgentOptions {
    /// The agent's server and token, as `hook install` stores them [default: ~/.config/countersign/agent.json]
    #[arg(long, value_name = "FILE", global = true)]
    token_file: Option<PathBuf>,
    #[command(flatten)]
    pub server: ServerOptions,
}

impl AgentOptions {
    pub fn token_file(&self) -> Result<PathBuf, Fault> {
        self.token_file.clone().map_or_else(|| Saved::path(TOKEN_FILE), Ok)
    }

    /// An agent inherits its owner's environment and home folder. So a named file comes before the
    /// variables, the stored token before a person's in them, and what `login` saved is never used if it is
    /// a person's.
    pub async fn client(&self) -> Result<Remote, Fault> {
        let missing = || {
            Fault::usage(
                "there is no agent's token; run `countersign hook install`, or set COUNTERSIGN_TOKEN",
            )
        };
        if let Some(path) = &self.token_file {
            return Saved::load_from(path)?.ok_or_else(missing)?.client();
        }
        let stored = self.token_file().ok().map(|path| Saved::load_from(&path)).transpose()?.flatten();
        if self.server.token().is_some() {
            let client = self.server.client()?;
            // Whose token it is matters only if there is another to take in its place.
            let is_the_only_one = stored.as_ref().is_none_or(|stored| *stored == Saved::of(&client));
            if is_the_only_one || client.identity().await?.kind != Kind::Person {
                return Ok(client);
            }
        }
        if let Some(stored) = stored {
            return self.server.client_of(&stored);
        }
        let client = self.server.client_of(&Saved::load()?.ok_or_else(missing)?)?;
        let me = client.identity().await?;
        if me.kind == Kind::Agent { Ok(client) } else { Err(missing()) }
    }
}

/// The request, once it is no longer pending. The caller sets the time limit.
pub async fn decision(client: &Remote, id: RequestId) -> Result<Request, Fault> {
    let (id, query) = (id.to_string(), [("wait", POLL_SECONDS.to_string())]);
    let path = ["requests", &id];
    loop {
        let request: Request = retry_while_away(|| client.get(&path, &query)).await?;
        if request.state != State::Pending {
            return Ok(request);
        }
        // A server that is stopping answers at once.
        tokio::time::sleep(PAUSE).await;
    }
}

/// Repeats a call that is safe to repeat, for as long as the server is away.
pub async fn retry_while_away<T, F: Future<Output = Result<T, ClientError>>>(
    call: impl Fn() -> F,
) -> Result<T, ClientError> {
    loop {
        match call().await {
            Err(fault) if fault.is_transient() => tokio::time::sleep(PAUSE).await,
            outcome => return outcome,
        }
    }
}
