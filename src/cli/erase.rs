//! `erase`: asks to remove the free text of a request or of a bank's entry, and shows whoever asks or approves what that is.

use clap::Args;

use super::controls::AdminCommand;
use super::{Console, Fault, describe, findings};
use crate::client::{Client, Remote};
use crate::domain::own_action;
use crate::{BookedEntry, Proposal, Request, RequestId, State};

#[derive(Args)]
pub struct Erase {
    /// The request's id, or the start of it; or the whole id of a statement's entry
    id: String,
    #[command(flatten)]
    admin: AdminCommand,
}

impl Erase {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.admin.sending.client()?;
        if let Some(entry) = self.entry(&client).await? {
            self.admin.propose(Proposal::erase_entry(entry.id), console).await?;
            show_entry(&entry, console);
            return Ok(());
        }
        let target = client.resolve(&self.id).await?;
        self.admin.propose(Proposal::erase(target), console).await?;
        show(target, &client, console).await
    }

    async fn entry(&self, client: &Remote) -> Result<Option<BookedEntry>, Fault> {
        let Ok(id) = self.id.parse() else { return Ok(None) };
        match findings::booked(id, client).await {
            Err(fault) if matches!(fault.code(), "not_found" | "forbidden") => Ok(None),
            entry => entry.map(Some),
        }
    }
}

/// Shows what a request would erase, if it is a proposal to.
pub async fn show_proposed(proposal: &Request, client: &Remote, console: &Console) -> Result<(), Fault> {
    if let Some(target) = describe::proposed(proposal, own_action::ERASE, "request") {
        show(target, client, console).await?;
    } else if let Some(entry) = describe::proposed(proposal, own_action::ERASE, "entry") {
        show_entry(&findings::booked(entry, client).await?, console);
    }
    Ok(())
}

fn show_entry(entry: &BookedEntry, console: &Console) {
    console.notes(["", "It erases, for good, what the bank says of this entry in words:"]);
    console.notes(findings::entry_in_full(entry));
}

/// The proposal itself holds only an id, since a copy of the text would outlive the erasure.
async fn show(target: RequestId, client: &Remote, console: &Console) -> Result<(), Fault> {
    console
        .notes(["", "It erases, for good, the free text of this request, its amendments and its refusals:"]);
    let request = client.request(target).await?;
    console.notes(describe::in_full(&request));
    if request.action == own_action::PAYEE && request.state == State::Done {
        console.note(
            "Each change that was proposed to this version holds a copy of it, until that is erased too.",
        );
    }
    Ok(())
}
