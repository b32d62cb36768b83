//! The commands that move one request and ask no questions.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::options::{Sending, json_object};
use super::{Console, Fault, describe};
use crate::client::{Client, Remote, send_as_shown};
use crate::{
    Accepted, AttemptId, Command, Digest, Failure, Json, Outcome, Request, RequestId, Span, Target, Version,
};

/// Which request a command is for, and how the command is sent.
#[derive(Args)]
pub struct Step {
    /// The request's id, or the start of it
    id: String,
    /// Be refused unless the request is at this version
    #[arg(long, value_name = "N")]
    expected_version: Option<u64>,
    #[command(flatten)]
    sending: Sending,
}

impl Step {
    pub async fn send(&self, command: impl FnOnce(Target) -> Command) -> Result<Accepted, Fault> {
        let client = self.sending.client()?;
        let target = target(client.resolve(&self.id).await?, self.expected_version);
        client.run(self.sending.keyed(command(target))).await
    }

    /// For a command that is made from the request as it stands.
    pub async fn read(&self) -> Result<(Remote, Request), Fault> {
        let client = self.sending.client()?;
        let request = client.request(client.resolve(&self.id).await?).await?;
        Ok((client, request))
    }

    /// Sends such a command for the version that was read, unless another is expected.
    pub async fn send_as_read(
        &self,
        (client, request): &(Remote, Request),
        command: impl Fn(Target) -> Command,
    ) -> Result<Accepted, Fault> {
        let keyed = |target| self.sending.keyed(command(target));
        match self.expected_version {
            None => send_as_shown(client, request, keyed).await,
            expected => client.run(keyed(target(request.id, expected))).await,
        }
    }

    /// Sends it, and says where the request then stands.
    async fn take(&self, command: impl FnOnce(Target) -> Command, console: &Console) -> Result<(), Fault> {
        describe::show_outcome(&self.send(command).await?, console);
        Ok(())
    }
}

pub fn target(id: RequestId, version: Option<u64>) -> Target {
    version.map_or(id.into(), |version| (id, Version(version)).into())
}

/// `reject`, `expire` or `unhold`.
#[derive(Args)]
pub struct End {
    /// Why
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    step: Step,
}

impl End {
    pub async fn run(self, command: fn(Target) -> Command, console: &Console) -> Result<(), Fault> {
        self.step.take(|target| command(target).optional_reason(self.reason.as_deref()), console).await
    }
}

#[derive(Args)]
pub struct Claim {
    /// Be refused unless this is the digest of what was approved
    #[arg(long)]
    digest: Option<Digest>,
    /// How long the attempt may take before its outcome counts as unknown, or `none`
    #[arg(long, value_name = "DURATION", default_value = "10m", value_parser = lease)]
    lease: crate::Claim,
    #[command(flatten)]
    step: Step,
}

fn lease(text: &str) -> Result<crate::Claim, crate::ParseError> {
    let claim = crate::Claim::new();
    Ok(if text == "none" { claim.without_lease() } else { claim.lease(text.parse::<Span>()?) })
}

impl Claim {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let claim = crate::Claim { digest: self.digest, ..self.lease };
        let accepted = self.step.send(|target| Command::claim(target, claim)).await?;
        describe::show_in_full(&accepted, console);
        // Otherwise `countersign claim … && pay` would pay again each time that it was run.
        if accepted.replayed {
            let detail =
                "this claim was made before: it gives the attempt's id, and no second licence to act";
            return Err(Fault::other("claim_replayed", detail));
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Complete {
    /// The attempt's id, which the claim gave
    #[arg(long, alias = "attempt-id", value_name = "ID")]
    attempt: AttemptId,
    /// What shows that it was done: a JSON object, or @FILE
    #[arg(long, value_name = "JSON", value_parser = json_object)]
    receipt: Option<Json>,
    #[command(flatten)]
    step: Step,
}

impl Complete {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        self.step.take(|target| Command::complete(target, self.attempt, self.receipt), console).await
    }
}

#[derive(Args)]
pub struct Fail {
    /// The attempt's id, which the claim gave
    #[arg(long, alias = "attempt-id", value_name = "ID")]
    attempt: AttemptId,
    /// It had no effect and may be tried again; it had none and never will; or nobody knows
    #[arg(long, value_parser = outcome())]
    outcome: Outcome,
    /// A short, stable name for what went wrong
    #[arg(long)]
    code: String,
    /// What went wrong, for people
    #[arg(long)]
    message: String,
    #[command(flatten)]
    step: Step,
}

fn outcome() -> impl TypedValueParser<Value = Outcome> {
    PossibleValuesParser::new(["retryable", "terminal", "unknown"])
        .try_map(|name| serde_json::from_value(name.into()))
}

impl Fail {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let failure = Failure::new(self.code, self.message);
        self.step.take(|target| Command::fail(target, self.attempt, self.outcome, failure), console).await
    }
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("finding").args(["delivered", "not_delivered"]).required(true))]
pub struct Reconcile {
    /// The attempt had its effect, so the request is done
    #[arg(long)]
    delivered: bool,
    /// The attempt had no effect, so the request may be claimed again
    #[arg(long)]
    not_delivered: bool,
    /// How you know
    #[arg(long)]
    reason: String,
    #[command(flatten)]
    step: Step,
}

impl Reconcile {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        self.step.take(|target| Command::reconcile(target, self.delivered, self.reason), console).await
    }
}
