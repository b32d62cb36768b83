//! `approve` and `withdraw`, which take one request or a whole run.

use clap::{ArgGroup, Args};

use super::bulk::{Bulk, Scope};
use super::options::{Sending, Signing};
use super::steps::target;
use super::{Console, Fault, describe, erase, findings};
use crate::client::{Client, Remote, Shown, send_as_shown};
use crate::payments::runs::{Row, Verb};
use crate::{Command, Refusal, Request, RequestId, State, Target};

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
        Some(Bulk { verb, scope, run: self.run.as_deref()?, reason, key, signer: None, asks: !self.yes })
    }

    async fn id(&self, client: &Remote) -> Result<RequestId, Fault> {
        client.resolve(self.id.as_deref().unwrap_or_default()).await
    }

    fn command(&self, verb: fn(Target) -> Command, target: Target) -> Command {
        self.sending.keyed(verb(target).optional_reason(self.reason.as_deref()))
    }

    pub async fn withdraw(self, console: &Console) -> Result<(), Fault> {
        let client = self.sending.client()?;
        if let Some(bulk) = self.bulk(Verb::Withdraw, |_| true) {
            return bulk.run(&client, console).await;
        }
        let command = self.command(Command::withdraw, target(self.id(&client).await?, self.expected_version));
        describe::show_outcome(&client.run(command).await?, console);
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
    signing: Signing,
    #[command(flatten)]
    selection: Selection,
}

/// What a voter must see besides the request: what a proposal would erase, match or clear, and any comments.
pub async fn show_context(request: &Request, client: &Remote, console: &Console) -> Result<(), Fault> {
    erase::show_proposed(request, client, console).await?;
    findings::show(request, client, console).await?;
    super::comments::show(request.id, client, console).await
}

impl Approve {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let Self { include_warnings, only_ordinary, signing, selection } = &self;
        let scope: Scope = match (only_ordinary, include_warnings) {
            (true, _) => Row::is_ordinary,
            (_, true) => |_| true,
            _ => |row| row.request.warnings.is_empty(),
        };
        let client = selection.sending.client()?;
        let signer = signing.signer(&client, console).await?;
        if let Some(bulk) = selection.bulk(Verb::Approve, scope) {
            return Bulk { signer: signer.as_ref(), ..bulk }.run(&client, console).await;
        }
        let shown = client.request(selection.id(&client).await?).await?;
        console.notes(describe::in_full(&shown));
        show_context(&shown, &client, console).await?;
        if !selection.yes && console.is_interactive() {
            self.ask(&shown, console)?;
        }
        let signature = match &signer {
            Some(signer) => {
                signer.votes(&client, &[Shown::of(&shown)], selection.reason.as_deref()).await?.pop()
            }
            None => None,
        };
        let vote = |target| selection.command(Command::approve, target).signed(signature.clone());
        let accepted = match selection.expected_version {
            None => send_as_shown(&client, &shown, vote).await?,
            version => client.run(vote(target(shown.id, version))).await?,
        };
        describe::show_outcome(&accepted, console);
        Ok(())
    }

    fn ask(&self, shown: &Request, console: &Console) -> Result<(), Fault> {
        if shown.state == State::Pending && !shown.warnings.is_empty() && self.selection.reason.is_none() {
            return Err(Fault::invalid(
                "this request has a warning; to approve it all the same, say why with --reason",
            ));
        }
        if shown.state == State::Pending && shown.signed && self.signing.sign.is_none() {
            return Err(Refusal::SignatureRequired.into());
        }
        console.confirm("Approve this?")
    }
}
