//! `comment`, `hold` and `questions`: asking about a request, and keeping it back meanwhile.

use clap::Args;
use serde::{Deserialize, Serialize};

use super::options::{Sending, ServerOptions};
use super::table::Table;
use super::{Console, Fault, describe, text};
use crate::client::{Client, Remote};
use crate::{Command, History, Question, RequestId};

#[derive(Args)]
pub struct Comment {
    /// The request's id, or the start of it
    id: String,
    /// What you ask, or answer
    text: String,
    #[command(flatten)]
    sending: Sending,
}

impl Comment {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        send(&self.sending, &self.id, |id| Command::comment(id, self.text), console).await
    }
}

#[derive(Args)]
pub struct Hold {
    /// The request's id, or the start of it
    id: String,
    /// What must be cleared up first
    #[arg(long)]
    reason: String,
    #[command(flatten)]
    sending: Sending,
}

impl Hold {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        send(&self.sending, &self.id, |id| Command::hold(id, self.reason), console).await
    }
}

async fn send(
    sending: &Sending,
    id: &str,
    command: impl FnOnce(RequestId) -> Command,
    console: &Console,
) -> Result<(), Fault> {
    let client = sending.client()?;
    let command = sending.keyed(command(client.resolve(id).await?));
    describe::show_outcome(&client.run(command).await?, console);
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct Questions {
    items: Vec<Question>,
}

pub async fn questions(server: ServerOptions, console: &Console) -> Result<(), Fault> {
    let questions: Questions = server.client()?.get(&["questions"], &[]).await?;
    console.result(&questions, || {
        if questions.items.is_empty() {
            return vec!["No comment or hold waits for you.".into()];
        }
        let mut table = Table::new(&["ID", "AMOUNT", "PAYEE", "TIME", "WHO", "WHAT"]).right(1);
        for Question { request, by, at, text: said, is_a_hold } in &questions.items {
            let (payee, said) =
                (request.payee.clone(), if *is_a_hold { format!("HELD: {said}") } else { said.clone() });
            let (id, amount) = (request.id.to_string(), text::amount(request));
            table.row([id, amount, payee.unwrap_or_default(), text::time(*at), by.to_string(), said]);
        }
        table.lines()
    });
    Ok(())
}

/// Tells someone who is about to vote what has been said of the request.
pub async fn show(id: RequestId, client: &Remote, console: &Console) -> Result<(), Fault> {
    let history: History = client.get(&["requests", &id.to_string(), "history"], &[]).await?;
    for comment in &history.comments {
        if let Some((by, said)) = comment.actor.as_ref().zip(comment.reason()) {
            console.note(format!("{by} commented at {}: {said}", text::time(comment.at)));
        }
    }
    Ok(())
}
