//! `notifications`: the mail and webhooks that could not be delivered.

use clap::Args;
use serde_json::json;

use super::options::ServerOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::client::Remote;
use crate::ledger::feed::outbox::Undelivered;
use crate::server::api::notifications::Remedied;

#[derive(Args)]
pub struct Notifications {
    /// Only those for this target: `mail`, or `webhook:NAME`
    #[arg(long, value_name = "TARGET")]
    target: Option<String>,
    /// Try them again now
    #[arg(long)]
    retry: bool,
    /// Drop them for good, with the events that wait behind them
    #[arg(long, conflicts_with = "retry", requires = "target")]
    discard: bool,
    #[command(flatten)]
    server: ServerOptions,
}

impl Notifications {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let (remedy, done) = match (self.retry, self.discard) {
            (true, _) => ("retry", "Trying again"),
            (_, true) => ("discard", "Discarded"),
            _ => return list(&client, self.target, console).await,
        };
        let body = json!({ "target": self.target });
        let remedied: Remedied = client.post(&["notifications", remedy], &body, None).await?;
        console.result(&remedied, || [format!("{done}: {}.", text::count(remedied.count, "notification"))]);
        Ok(())
    }
}

async fn list(client: &Remote, target: Option<String>, console: &Console) -> Result<(), Fault> {
    let query = Vec::from_iter(target.map(|target| ("target", target)));
    let undelivered: Undelivered = client.get(&["notifications"], &query).await?;
    let mut table =
        Table::new(&["TARGET", "TO", "ABOUT", "EVENTS", "FAILURES", "NEXT TRY", "ERROR"]).right(3).right(4);
    for item in &undelivered.items {
        table.row([
            item.target.clone(),
            item.recipient.clone().unwrap_or_default(),
            item.about.clone(),
            text::number(item.events),
            text::number(item.failures),
            item.next_try_at.map_or("given up".into(), text::time),
            item.error.clone(),
        ]);
    }
    console.result(&undelivered, || table.lines());
    console.hint(match undelivered.total {
        0 => "Nothing has failed.".into(),
        total => format!("{} failed. An admin can pass --retry.", text::count(total, "notification")),
    });
    Ok(())
}
