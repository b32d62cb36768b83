//! `execute`: releases approved requests, to an HTTP endpoint or into a file for the bank.

use std::env;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};
use futures_util::FutureExt;
use serde_json::json;

use super::options::ServerOptions;
use super::serve::stop_signal;
use super::{Console, Fault, refusals, text};
use crate::client::Remote;
use crate::domain::{ParseError, Span, State};
use crate::payments::bank_file::{BankFile, BankFileOptions, Columns, Written};
use crate::payments::execute::{Executor, ExecutorOptions, Notice, Tally, Upstream};
use crate::payments::import::PAYMENT;

#[derive(Args)]
#[command(group(ArgGroup::new("destination").required(true).args(["to", "to_file"])))]
pub struct Execute {
    /// POST each approved request to this address
    #[arg(long, value_name = "URL")]
    to: Option<String>,
    /// Claim a run's approved payments, and write them to a new CSV file for the bank
    #[arg(long, value_name = "FILE", requires = "run", conflicts_with = "ToUpstream")]
    to_file: Option<PathBuf>,
    /// Only the requests of this action
    #[arg(long, value_name = "NAME", default_value = PAYMENT)]
    action: String,
    /// Only the requests of this payment run
    #[arg(long)]
    run: Option<String>,
    /// The columns of the file: any of bank_reference, payee, account, amount, currency, reference, reason,
    /// subject, run, id and labels.NAME. The bank_reference is added if it is left out
    #[arg(long, value_name = "FIELD[=HEADER],...", default_value = Columns::DEFAULT, conflicts_with = "to")]
    columns: Columns,
    #[command(flatten)]
    upstream: ToUpstream,
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(Args)]
#[command(next_help_heading = "With --to")]
struct ToUpstream {
    /// Make one pass over what is ready, and exit
    #[arg(long)]
    once: bool,
    /// After how many attempts a request that the upstream keeps turning away has failed
    #[arg(long, value_name = "N", default_value = "12")]
    max_attempts: NonZeroUsize,
    /// How long after its claim an attempt with no report counts as unknown [default: the time-out and 60s]
    #[arg(long, value_name = "DURATION", value_parser = span)]
    lease: Option<Span>,
    /// What to send
    #[arg(long, value_enum, default_value = "request")]
    body: Body,
    /// A header to send
    #[arg(long, value_name = "NAME: VALUE")]
    header: Vec<String>,
    /// A header whose value is a secret, read from an environment variable
    #[arg(long, value_name = "NAME=VARIABLE")]
    header_env: Vec<String>,
    /// A status that, like 429, proves that this upstream did nothing, so that it is safe to try again
    #[arg(long, value_name = "STATUS", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u16).range(400..600))]
    retry_on: Vec<u16>,
    /// How long one attempt may take, to the end of its answer
    #[arg(long, value_name = "DURATION", default_value = "60s", value_parser = span)]
    timeout: Span,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Body {
    /// The whole request
    Request,
    /// Its payload alone. A request with an amount is passed over
    Payload,
}

/// A duration, or a bare number of seconds.
fn span(text: &str) -> Result<Span, ParseError> {
    text.parse().or_else(|error| format!("{text}s").parse().map_err(|_| error))
}

impl Execute {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let Self { action, columns, upstream: ToUpstream { once, max_attempts, lease, .. }, .. } = self;
        match (self.to, self.to_file, self.run) {
            (Some(url), _, run) => {
                let upstream = self.upstream.at(&url)?;
                upstream.ensure_is_not_sent(&client.token)?;
                let options = ExecutorOptions { action, run, once, max_attempts: max_attempts.get(), lease };
                let notify = |notice: Notice<'_>| show(&notice, console);
                send(Executor::new(&client, &upstream, options, &notify)?, console).await
            }
            (None, Some(path), Some(run)) => {
                write(&client, BankFileOptions { path, run, action, columns }, console).await
            }
            _ => Err(Fault::usage("pass --to URL, or --to-file FILE with --run RUN")),
        }
    }
}

impl ToUpstream {
    fn at(self, url: &str) -> Result<Upstream, Fault> {
        let mut upstream = Upstream::new(url)?;
        upstream.payload_only = self.body == Body::Payload;
        (upstream.retry_on, upstream.timeout) = (self.retry_on, self.timeout.into());
        for header in &self.header {
            let (name, value) =
                header.split_once(':').ok_or_else(|| Fault::usage("--header takes 'NAME: VALUE'"))?;
            upstream.add_header(name, value, false)?;
        }
        for header in &self.header_env {
            let (name, variable) =
                header.split_once('=').ok_or_else(|| Fault::usage("--header-env takes NAME=VARIABLE"))?;
            let value = env::var(variable).ok().filter(|value| !value.trim().is_empty());
            let value = value.ok_or_else(|| Fault::usage(format!("the variable for {name} is not set")))?;
            upstream.add_header(name, &value, true)?;
        }
        Ok(upstream)
    }
}

/// The first signal lets the attempt in hand finish, and a second does not.
async fn send(mut executor: Executor<'_>, console: &Console) -> Result<(), Fault> {
    let first_signal = stop_signal()?.shared();
    let outcome = tokio::select! {
        outcome = executor.run(first_signal.clone()) => outcome,
        _ = first_signal.then(|()| tokio::signal::ctrl_c()) => {
            Err(Fault::other("interrupted", "an attempt in hand will need reconciling"))
        }
    };
    let tally = executor.tally();
    if outcome.is_ok() || *tally != Tally::default() {
        console.result(tally, || [summary(tally)]);
    }
    console.fail_unless(tally.overtaken == 0);
    outcome
}

fn show(notice: &Notice<'_>, console: &Console) {
    match notice {
        Notice::Reported(id, State::Done, _) => console.say(format!("{id} done")),
        Notice::Reported(id, state, summary) => console.note(format!("{id} {}: {summary}", state.as_str())),
        Notice::Overtaken(id, summary) => {
            console.note(format!("{id}: {summary}, but the attempt had been settled, or was no longer ours to report; see its history"))
        }
        Notice::Forbidden(id, error) => console.note(format!("{id}: {error}")),
        Notice::Retrying(activity, error) => console.note(format!("{activity}: {error}; still trying")),
        Notice::Waiting(error) => tracing::warn!("waiting: {:?}", error.to_string()),
    }
}

fn summary(tally: &Tally) -> String {
    let others = [
        (tally.retryable, "to be tried again"),
        (tally.failed, "failed"),
        (tally.reconciliation_required, "to be reconciled"),
        (tally.overtaken, "reported too late"),
        (tally.backing_off, "still backing off"),
        (tally.passed_over, "passed over, since --body payload would not send the amount"),
    ];
    let others = others.iter().filter(|(count, _)| *count > 0);
    others.fold(format!("{} done", tally.done), |line, (count, what)| format!("{line}, {count} {what}"))
}

async fn write(client: &Remote, options: BankFileOptions, console: &Console) -> Result<(), Fault> {
    let (file, run) = (options.path.display().to_string(), options.run.clone());
    let planned = BankFile::plan(client, options).await?;
    if planned.is_resumed() {
        console.hint(format!("Taking up {file} where an earlier command stopped."));
    }
    let Written { payments, totals, skipped, others, without_account, already_written } =
        planned.execute(client, console.observer()).await.inspect_err(|_| {
            console.hint("Payments may be claimed. Run the same command again to finish the file.");
        })?;
    console.notes(refusals::by_reason("left out", skipped.iter().map(|skip| (skip.id, skip.reason.clone()))));
    if payments == 0 {
        return Err(Fault::other("nothing_to_pay", "no payment could be claimed, so there is no file"));
    }
    let result = json!({
        "file": file, "run": run, "payments": payments, "totals": totals, "skipped": skipped,
        "others": others, "already_written": already_written,
    });
    let verb = if already_written { "an earlier command wrote" } else { "wrote" };
    let payments = text::count(payments, "payment");
    let rest = (!others.is_empty()).then(|| format!("not in it: {}", text::counts(&others)));
    console.result(&result, || {
        [format!("{verb} {file}: {payments}, {}", text::sums(&totals))].into_iter().chain(rest)
    });
    if without_account > 0 {
        console.note(format!(
            "warning: {file} has no account for {} of {payments}; the bank may need them, so check before you send it",
            text::number(without_account),
        ));
    }
    console.hint("They stay `executing` until `countersign statement` or `complete` confirms them.");
    Ok(())
}
