//! `grants`: list and revoke what you have let your agents run unasked.

use clap::{Args, Subcommand};
use serde_json::json;

use super::controls::AdminCommand;
use super::options::ServerOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::{Cover, Grant, Page};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Grants {
    #[command(subcommand)]
    verb: Option<Verb>,
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(Subcommand)]
enum Verb {
    /// List your grants that still stand (the default)
    List(ServerOptions),
    /// End a grant. What passed under it and is not yet claimed needs your vote after all
    Revoke {
        /// The grant's position, from `grants list`
        position: u64,
        #[command(flatten)]
        admin: AdminCommand,
    },
}

impl Grants {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match self.verb.unwrap_or(Verb::List(self.server)) {
            Verb::List(server) => {
                let Page::<Grant, String> { items, .. } = server.client()?.get(&["grants"], &[]).await?;
                console.result(&json!({ "items": items }), || table(&items));
                console.say(text::count(items.len(), "grant"));
                Ok(())
            }
            Verb::Revoke { position, admin } => {
                let done = format!("The grant {position} is revoked");
                admin.take(&["grants", &position.to_string(), "revoke"], &done, console).await
            }
        }
    }
}

fn table(grants: &[Grant]) -> Vec<String> {
    let mut table =
        Table::new(&["POSITION", "KIND", "AGENT", "SESSION", "GIVEN", "LAPSES", "COVERS"]).right(0);
    for grant in grants {
        let kind = match grant.cover {
            Cover::Session { .. } => "session",
            Cover::Always { .. } => "always",
            Cover::Similar { .. } => "similar",
            Cover::SkipAll { .. } => "skip-all",
        };
        table.row([
            grant.position.to_string(),
            kind.into(),
            text::list(&grant.agent),
            text::list(&grant.session),
            text::time(grant.given_at),
            grant.lapses_at.map_or("never".into(), text::time),
            text::list(grant.pattern_keys.iter().chain(&grant.similar).map(|key| format!("{key:?}"))),
        ]);
    }
    table.lines()
}
