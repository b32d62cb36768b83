//! `history`: a request's events, refusals and comments, one to a line.

use clap::Args;
use serde::Deserialize;
use serde_json::Value;

use super::options::ServerOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::audit::explain::basis_in_words;
use crate::client::Client;
use crate::{Basis, Event};

#[derive(Args)]
pub struct History {
    /// The request's id, the start of it, or its bank reference
    id: String,
    #[command(flatten)]
    server: ServerOptions,
}

impl History {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let id = client.resolve(&self.id).await?.to_string();
        let history = client.get(&["requests", &id, "history"], &[]).await?;
        console.result(&history, || timeline(&history));
        Ok(())
    }
}

/// All together, in the order of the log. Only the request's own events have its state and version.
fn timeline(history: &crate::History) -> Vec<String> {
    let mut entries: Vec<&Event> =
        history.events.iter().chain(&history.refusals).chain(&history.comments).collect();
    entries.sort_by_key(|event| event.position);
    let mut table = Table::new(&["TIME", "VERSION", "WHO", "EVENT", "STATE", "DETAILS"]).right(1);
    for event in entries {
        table.row([
            text::time(event.at),
            if event.state.is_some() { event.version.to_string() } else { String::new() },
            event.actor.as_ref().map_or("(the ledger)".into(), ToString::to_string),
            event.kind.clone(),
            event.state.map(|state| state.to_string()).unwrap_or_default(),
            details(event).join("; "),
        ]);
    }
    table.lines()
}

fn details(event: &Event) -> Vec<String> {
    let data: Value = event.data.decode().unwrap_or_default();
    let fact = |pointer: &str| data.pointer(pointer)?.as_str();
    let named = |name: &str, pointer| fact(pointer).map(|value| format!("{name} {value}"));
    // Only the free text that fits on a line is shown. `show --version` has the rest.
    let content: Value = event.content.as_ref().and_then(|content| content.decode().ok()).unwrap_or_default();
    let amount = fact("/terms/amount").and_then(|money| money.parse::<crate::Money>().ok());
    let delivered = data["delivered"].as_bool();
    let details = [
        attempted(&data).map(|command| format!("tried to {command}")),
        amount.map(text::money_of),
        content["payee"].as_str().map(|payee| format!("to {payee}")),
        content["account"].as_str().map(|account| format!("account {account}")),
        named("rule", "/routing/rule"),
        named("as", "/seat"),
        named("attempt", "/attempt"),
        named("pay from", "/terms/pay_from"),
        named("pay on", "/terms/pay_on"),
        named("release", "/release"),
        named("entry", "/entry"),
        named("booked on", "/date"),
        Basis::deserialize(&data["by"]).ok().map(|basis| format!("matched {}", basis_in_words(basis))),
        named("outcome", "/outcome"),
        fact("/code").map(String::from),
        delivered.map(|delivered| if delivered { "delivered" } else { "not delivered" }.into()),
        content["message"].as_str().map(String::from),
        content["reason"]
            .as_str()
            .map(|it| if event.kind == "commented" { it.into() } else { format!("reason: {it}") }),
    ];
    details.into_iter().flatten().collect()
}

/// The command of a refusal. The log writes it as its name, or as an object whose one key is that name.
fn attempted(data: &Value) -> Option<&str> {
    let step = data.pointer("/command/step/step")?;
    step.as_str().or_else(|| Some(step.as_object()?.keys().next()?))
}
