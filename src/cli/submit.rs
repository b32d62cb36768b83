//! `submit` and `amend`: the commands that say what a request is for.

use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::{NaiveDate, Utc};
use clap::{Args, ValueEnum};

use super::attachments::{self, Files};
use super::options::{Sending, day, json_object};
use super::steps::Step;
use super::{Console, Fault, describe};
use crate::payments::import::PAYMENT;
use crate::{Amendment, Command, Json, Name, RequestId, Span, Submission, Timestamp};

#[derive(Args)]
struct Fields {
    /// What is to be done. A new request with an amount is `spend_money` unless this says otherwise
    #[arg(long)]
    action: Option<String>,
    /// How much, as a plain decimal such as 1250.00
    #[arg(long, allow_negative_numbers = true)]
    amount: Option<String>,
    /// An ISO 4217 code, such as GBP
    #[arg(long, value_name = "CODE")]
    currency: Option<String>,
    /// Who is paid
    #[arg(long)]
    payee: Option<String>,
    /// Where the money goes
    #[arg(long)]
    account: Option<String>,
    /// The payee's name for what is paid, such as an invoice number
    #[arg(long)]
    reference: Option<String>,
    /// Why it is asked for
    #[arg(long)]
    reason: Option<String>,
    /// A label that rules can match; repeat it for more. An amendment replaces them all
    #[arg(long, value_name = "NAME=VALUE", value_parser = label)]
    label: Vec<(String, String)>,
    /// Whatever else must be known: a JSON object, or @FILE
    #[arg(long, value_name = "JSON", value_parser = json_object)]
    payload: Option<Json>,
    /// A file that goes with it, such as its invoice; repeat it for more. In an amendment, it replaces one of its name
    #[arg(long, value_name = "FILE")]
    attach: Vec<PathBuf>,
    /// The person on whose behalf it is made
    #[arg(long, value_name = "NAME")]
    subject: Option<String>,
    /// Where it came from
    #[arg(long)]
    channel: Option<String>,
    /// The deadline, such as 2027-01-31T17:00:00Z
    #[arg(long, value_name = "TIME")]
    expires_at: Option<Timestamp>,
    /// The deadline from now, such as 12h or 7d
    #[arg(long, value_name = "DURATION", conflicts_with_all = ["expires_at", "idempotency_key"])]
    expires_in: Option<Span>,
    /// Which of our accounts pays it, by its name in the controls
    #[arg(long, value_name = "ACCOUNT")]
    pay_from: Option<Name>,
    /// The first day, in UTC, on which it can be paid, such as 2027-01-29
    #[arg(long, value_name = "DATE", value_parser = day)]
    pay_on: Option<NaiveDate>,
    /// The payment run that it belongs to
    #[arg(long)]
    run: Option<String>,
    /// The whole id of the request that it takes over from
    #[arg(long, value_name = "ID")]
    follows: Option<RequestId>,
}

fn label(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("write it as NAME=VALUE")
}

impl Fields {
    fn labels(&self) -> Result<Option<BTreeMap<String, String>>, Fault> {
        let labels = BTreeMap::from_iter(self.label.iter().cloned());
        if labels.len() < self.label.len() {
            return Err(Fault::usage("--label names the same label twice"));
        }
        Ok(Some(labels).filter(|labels| !labels.is_empty()))
    }

    fn deadline(&self) -> Option<Timestamp> {
        self.expires_at.or(self.expires_in.map(|span| Timestamp::from(Utc::now()) + span))
    }

    fn submission(self) -> Result<Submission, Fault> {
        let action = self.action.clone().or(self.amount.as_ref().map(|_| PAYMENT.into()));
        let missing = || Fault::usage("say what is asked for: --amount and --currency, or --action");
        Ok(Submission {
            labels: self.labels()?,
            expires_at: self.deadline(),
            amount: self.amount,
            currency: self.currency,
            payee: self.payee,
            account: self.account,
            reference: self.reference,
            reason: self.reason,
            payload: self.payload,
            subject: self.subject,
            channel: self.channel,
            pay_from: self.pay_from,
            pay_on: self.pay_on,
            run: self.run,
            follows: self.follows,
            ..Submission::new(action.ok_or_else(missing)?)
        })
    }

    fn amendment(self, cleared: &[Field]) -> Result<Amendment, Fault> {
        Ok(Amendment {
            labels: Field::Labels.change(self.labels()?, cleared)?,
            expires_at: Field::ExpiresAt.change(self.deadline(), cleared)?,
            action: self.action,
            amount: Field::Amount.change(self.amount, cleared)?,
            currency: Field::Amount.change(self.currency, cleared)?,
            payee: Field::Payee.change(self.payee, cleared)?,
            account: Field::Account.change(self.account, cleared)?,
            reference: Field::Reference.change(self.reference, cleared)?,
            reason: Field::Reason.change(self.reason, cleared)?,
            payload: Field::Payload.change(self.payload, cleared)?,
            subject: Field::Subject.change(self.subject, cleared)?,
            channel: Field::Channel.change(self.channel, cleared)?,
            pay_from: Field::PayFrom.change(self.pay_from, cleared)?,
            pay_on: Field::PayOn.change(self.pay_on, cleared)?,
            run: Field::Run.change(self.run, cleared)?,
            follows: Field::Follows.change(self.follows, cleared)?,
            ..Amendment::new()
        })
    }
}

/// What an amendment can take away. An amount takes its currency with it.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Field {
    Amount,
    Payee,
    Account,
    Reference,
    Reason,
    Labels,
    Payload,
    Subject,
    Channel,
    ExpiresAt,
    PayFrom,
    PayOn,
    Run,
    Follows,
}

impl Field {
    fn change<T>(self, given: Option<T>, cleared: &[Self]) -> Result<Option<Option<T>>, Fault> {
        match (given, cleared.contains(&self)) {
            (Some(_), true) => Err(Fault::usage("--clear names a field that is also given a value")),
            (None, false) => Ok(None),
            (value, _) => Ok(Some(value)),
        }
    }
}

#[derive(Args)]
pub struct Submit {
    #[command(flatten)]
    fields: Fields,
    /// Say who would have to approve it, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    sending: Sending,
}

impl Submit {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let (files, has_files) = (Files::read(&self.fields.attach)?, !self.fields.attach.is_empty());
        let mut submission = self.fields.submission()?;
        if !self.dry_run {
            if has_files {
                submission.attachments = Some(files.upload(&self.sending.client()?, &[]).await?);
            }
            return self.sending.submit(Command::submit(submission), console).await.map(drop);
        }
        let found = self.sending.client()?.post(&["dry_run"], &submission, None).await?;
        console.result(&found, || describe::dry_run(&found));
        console.hint("This was a dry run, and nothing was written.");
        Ok(())
    }
}

#[derive(Args)]
pub struct Amend {
    #[command(flatten)]
    fields: Fields,
    /// Take a field away
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    clear: Vec<Field>,
    /// Take an attachment away, by its name; repeat it for more
    #[arg(long, value_name = "NAME")]
    detach: Vec<String>,
    #[command(flatten)]
    step: Step,
}

impl Amend {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let changes_files = !self.fields.attach.is_empty() || !self.detach.is_empty();
        let (files, changes) = (Files::read(&self.fields.attach)?, self.fields.amendment(&self.clear)?);
        if changes_files {
            let read = self.step.read().await?;
            let (client, held) = (&read.0, &read.1.attachments);
            self.detach.iter().try_for_each(|name| attachments::named(held, name).map(drop))?;
            let kept = Vec::from_iter(held.iter().filter(|file| !self.detach.contains(&file.name)).cloned());
            let changes = changes.attachments(files.upload(client, &kept).await?);
            let amended =
                self.step.send_as_read(&read, |target| Command::amend(target, changes.clone())).await?;
            describe::show_in_full(&amended, console);
            return Ok(());
        }
        if changes == Amendment::new() {
            return Err(Fault::usage("name at least one field to change, such as --amount 240.00"));
        }
        describe::show_in_full(&self.step.send(|target| Command::amend(target, changes)).await?, console);
        Ok(())
    }
}
