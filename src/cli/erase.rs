//! `erase`: asks to remove a request's free text, and shows whoever asks or approves what that is.

use clap::Args;
use serde::Deserialize;

use super::{Console, Fault, controls::Measure, describe};
use crate::{
    Proposal, Request, RequestId,
    client::{Client, Remote},
    domain::own_action,
};

#[derive(Args)]
pub struct Erase {
    /// The request's id, or the start of it
    id: String,
    #[command(flatten)]
    measure: Measure,
}

impl Erase {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.measure.sending.client()?;
        let target = client.resolve(&self.id).await?;
        self.measure.propose(Proposal::erase(target), console).await?;
        show(target, &client, console).await
    }
}

/// The request that a proposal would erase, if it is such a proposal.
pub fn target(proposal: &Request) -> Option<RequestId> {
    #[derive(Deserialize)]
    struct Payload {
        request: RequestId,
    }

    let payload = proposal.payload.as_ref().filter(|_| proposal.action == own_action::ERASE)?;
    Some(payload.decode::<Payload>().ok()?.request)
}

/// The proposal itself holds only an id, since a copy of the text would outlive the erasure.
pub async fn show(target: RequestId, client: &Remote, console: &Console) -> Result<(), Fault> {
    console
        .notes(["", "It erases, for good, the free text of this request, its amendments and its refusals:"]);
    console.notes(describe::in_full(&client.request(target).await?));
    Ok(())
}
