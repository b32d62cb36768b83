//! `mcp`, and the options by which it, `hook` and `gateway` find the agent's token.

use std::path::PathBuf;

use clap::Args;

use super::Fault;
use super::options::ServerOptions;
use crate::Kind;
use crate::agents::mcp;
use crate::client::remote::login::Login;
use crate::client::{Client, Remote};

const TOKEN_FILE: &str = "agent.json";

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
        self.token_file.clone().map_or_else(|| Login::path(TOKEN_FILE), Ok)
    }

    /// An agent inherits its owner's environment and home folder. So a named file comes before the
    /// variables, the stored token before a person's in them, and what `login` saved is never used if it is
    /// a person's.
    pub async fn client(&self) -> Result<Remote, Fault> {
        let how = "run `countersign hook install`, or set COUNTERSIGN_TOKEN";
        let missing = || Fault::usage(format!("there is no agent's token; {how}"));
        if let Some(path) = &self.token_file {
            return Login::load_from(path)?.ok_or_else(missing)?.client();
        }
        let stored = self.token_file().ok().map(|path| Login::load_from(&path)).transpose()?.flatten();
        if self.server.token().is_some() {
            let client = self.server.client()?;
            // Whose token it is matters only if there is another to take in its place.
            let is_the_only_one = stored.as_ref().is_none_or(|stored| *stored == Login::of(&client));
            if is_the_only_one || client.identity().await?.kind != Kind::Person {
                return Ok(client);
            }
        }
        if let Some(stored) = stored {
            return self.server.client_of(&stored);
        }
        let client = self.server.client_of(&Login::load()?.ok_or_else(missing)?)?;
        let me = client.identity().await?;
        if me.kind == Kind::Agent { Ok(client) } else { Err(missing()) }
    }
}

pub async fn mcp(agent: AgentOptions) -> Result<(), Fault> {
    mcp::serve(agent.client().await?, rmcp::transport::stdio()).await
}
