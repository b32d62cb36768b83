//! `approve` and `withdraw`, which take one request or a whole run.

use clap::{ArgGroup, Args};

use super::{
    Console, Fault,
    bulk::{Bulk, Scope},
    describe, erase,
    options::Sending,
    steps::target,
};
use crate::{
    Accepted, Command, Request, RequestId, State,
    client::{Client, Remote},
    payments::runs::Verb,
};

#[derive(Args)]
#[command(group = ArgGroup::new("which").args(["id", "run"]).required(true))]
pub struct Selection {
    /// The request's id, or the start of it
    id: Option<String>,
    /// Every open request of this payment run
    #[arg(long)]
    run: Option<String>,
    /// Why
    #[arg(long)]
    reason: Option<String>,
    /// Be refused unless the request is at this version
    #[arg(long, value_name = "N", conflicts_with = "run")]
    expected_version: Option<u64>,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    sending: Sending,
}

impl Selection {
    fn bulk(&self, verb: Verb, scope: Scope) -> Option<Bulk<'_>> {
        let (reason, key) = (self.reason.as_deref(), self.sending.key());
        Some(Bulk { verb, scope, run: self.run.as_deref()?, reason, key, asks: !self.yes })
    }

    async fn id(&self, client: &Remote) -> Result<RequestId, Fault> {
        Ok(client.resolve(self.id.as_deref().unwrap_or_default()).await?)
    }

    async fn send(&self, client: &Remote, command: Command, console: &Console) -> Result<Accepted, Fault> {
        self.sending.send(client, command.optional_reason(self.reason.as_deref()), console).await
    }

    pub async fn withdraw(self, console: &Console) -> Result<(), Fault> {
        let client = self.sending.client()?;
        if let Some(bulk) = self.bulk(Verb::Withdraw, Scope::All) {
            return bulk.run(&client, console).await;
        }
        let command = Command::withdraw(target(self.id(&client).await?, self.expected_version));
        let request = self.send(&client, command, console).await?.request;
        console.result(&request, || [describe::standing(&request)]);
        Ok(())
    }
}

#[derive(Args)]
pub struct Approve {
    /// With --run: also approve the requests that have a warning. It needs --reason
    #[arg(long, requires = "reason", conflicts_with = "id")]
    include_warnings: bool,
    /// With --run: leave out every request that stands out, such as one that was amended or added by someone else
    #[arg(long, conflicts_with_all = ["id", "include_warnings"])]
    only_ordinary: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Approve {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let Self { include_warnings, only_ordinary, selection } = &self;
        let scope = match (only_ordinary, include_warnings) {
            (true, _) => Scope::Ordinary,
            (_, true) => Scope::All,
            _ => Scope::WithoutWarnings,
        };
        let client = selection.sending.client()?;
        if let Some(bulk) = selection.bulk(Verb::Approve, scope) {
            return bulk.run(&client, console).await;
        }
        let shown = client.request(selection.id(&client).await?).await?;
        console.notes(describe::in_full(&shown));
        if let Some(target) = erase::target(&shown) {
            erase::show(target, &client, console).await?;
        }
        if !selection.yes && console.is_interactive() {
            self.ask(&shown, console)?;
        }
        let request = self.vote(&shown, &client, console).await?.request;
        console.result(&request, || [describe::standing(&request)]);
        Ok(())
    }

    fn ask(&self, shown: &Request, console: &Console) -> Result<(), Fault> {
        if shown.state == State::Pending && !shown.warnings.is_empty() && self.selection.reason.is_none() {
            return Err(Fault::invalid(
                "this request has a warning; to approve it all the same, say why with --reason",
            ));
        }
        console.confirm("Approve this?")
    }

    /// The vote is for the version that was shown, so it never attaches to what its voter did not see.
    async fn vote(&self, shown: &Request, client: &Remote, console: &Console) -> Result<Accepted, Fault> {
        let Selection { expected_version, .. } = self.selection;
        let vote =
            |version| self.selection.send(client, Command::approve(target(shown.id, Some(version))), console);
        let mut outcome = vote(expected_version.unwrap_or(shown.version.0)).await;
        // A keyed command that is run again sees a later version than its first run did, so its key mismatches.
        // The earlier versions are tried to find the replay. The key is used, so none of them can cast a vote.
        for earlier in (1..shown.version.0).rev().filter(|_| expected_version.is_none()) {
            if !outcome.as_ref().is_err_and(|fault| fault.code() == "idempotency_mismatch") {
                break;
            }
            outcome = vote(earlier).await;
        }
        outcome
    }
}
