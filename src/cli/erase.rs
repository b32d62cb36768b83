//! `erase`: asks to remove a request's free text, and shows whoever asks or approves what that is.

use clap::Args;

use super::controls::AdminCommand;
use super::{Console, Fault, describe};
use crate::client::{Client, Remote};
use crate::domain::own_action;
use crate::{Proposal, RequestId, State};

#[derive(Args)]
pub struct Erase {
    /// The request's id, or the start of it
    id: String,
    #[command(flatten)]
    admin: AdminCommand,
}

impl Erase {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.admin.sending.client()?;
        let target = client.resolve(&self.id).await?;
        self.admin.propose(Proposal::erase(target), console).await?;
        show(target, &client, console).await
    }
}

/// The proposal itself holds only an id, since a copy of the text would outlive the erasure.
pub async fn show(target: RequestId, client: &Remote, console: &Console) -> Result<(), Fault> {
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
