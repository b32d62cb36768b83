//! `execute`: releases approved requests, to an HTTP endpoint or into a file for the bank.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueEnum};
use futures_util::FutureExt;
use serde_json::json;

use super::options::{ServerOptions, Trusting};
use super::serve::stop_signal;
use super::{Console, Fault, release, text};
use crate::client::{Client, Remote};
use crate::domain::{ParseError, Span, State};
use crate::payments::Trust;
use crate::payments::execute::{Executor, ExecutorOptions, Notice, Tally, Upstream};
use crate::payments::import::PAYMENT;
use crate::payments::releases::{BankFile, Written};
use crate::{Columns, Filter, ReleaseOrder};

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
    trusting: Trusting,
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
pub fn span(text: &str) -> Result<Span, ParseError> {
    text.parse().or_else(|error| format!("{text}s").parse().map_err(|_| error))
}

impl Execute {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let (client, trust) = (self.server.client()?, self.trusting.trust()?);
        let Self { action, columns, upstream: ToUpstream { once, max_attempts, lease, .. }, .. } = self;
        match (self.to, self.to_file, self.run) {
            (Some(url), _, run) => {
                let upstream = self.upstream.at(&url)?;
                upstream.ensure_is_not_sent(&client.token)?;
                let options =
                    ExecutorOptions { action, run, once, max_attempts: max_attempts.get(), lease, trust };
                let notify = |notice: Notice<'_>| show(&notice, console);
                send(Executor::new(&client, &upstream, options, &notify)?, console).await
            }
            (None, Some(path), Some(run)) => {
                write(&client, (&path, trust), run, action, columns, console).await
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
        add_headers(&mut upstream, &self.header, &self.header_env)?;
        Ok(upstream)
    }
}

/// The values of `--header` and of `--header-env`.
pub fn add_headers(
    upstream: &mut Upstream,
    plain: &[String],
    from_variables: &[String],
) -> Result<(), Fault> {
    for header in plain {
        let (name, value) =
            header.split_once(':').ok_or_else(|| Fault::usage("--header takes 'NAME: VALUE'"))?;
        upstream.add_header(name, value, false)?;
    }
    for header in from_variables {
        let (name, variable) =
            header.split_once('=').ok_or_else(|| Fault::usage("--header-env takes NAME=VARIABLE"))?;
        let value = env::var(variable).ok().filter(|value| !value.trim().is_empty());
        let value = value.ok_or_else(|| Fault::usage(format!("the variable for {name} is not set")))?;
        upstream.add_header(name, &value, true)?;
    }
    Ok(())
}

/// SIGINT or SIGTERM lets the attempt in hand finish. A SIGINT after that stops at once.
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
        Notice::Reported(id, State::Pending, summary) => console.note(format!("{id} needs new votes: {summary}")),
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

/// A release with no account. A payment that its CSV cannot carry stops it.
async fn write(
    client: &Remote,
    (path, trust): (&Path, Option<Trust>),
    run: String,
    action: String,
    columns: Columns,
    console: &Console,
) -> Result<(), Fault> {
    let filter = Filter { run: Some(run.clone()), action: Some(action.clone()), ..Filter::default() };
    let order = ReleaseOrder {
        run: filter.run.clone(),
        action: filter.action.clone(),
        columns: Some(columns.clone()),
        ..ReleaseOrder::default()
    };
    let planned = BankFile::plan(client, order, path).await?;
    if let Some(unfit) = planned.due().iter().flat_map(|due| &due.left_out).find(|left| left.is_unfit) {
        return Err(Fault::invalid(format!("{}: {}; amend or withdraw it", unfit.id, unfit.reason)));
    }
    let (mut others, mut is_known) = (BTreeMap::<_, u64>::new(), false);
    let mut currencies = BTreeSet::new();
    let count = |request: crate::Request| {
        is_known = true;
        if request.state.is_claimable() {
            currencies.extend(request.currency);
        } else {
            *others.entry(request.state.as_str()).or_default() += 1;
        }
    };
    client.list_pages(&filter).for_each(count).await?;
    // Each release sees only its own payments, and the file may join several.
    columns.ensure_they_tell_apart(currencies.len()).map_err(Fault::invalid)?;
    let Written { releases, payments, totals, left_out, already_written, .. } =
        release::execute(planned, trust, client, path, console).await?;
    if payments == 0 {
        let (code, lack) = match (is_known, others.is_empty()) {
            (false, _) => ("not_found", format!("no {action} request that you may see")),
            (true, true) => {
                ("nothing_to_pay", "no payment that could be claimed, so there is no file".into())
            }
            (true, false) => ("nothing_to_pay", format!("nothing to claim: {}", text::counts(&others))),
        };
        return Err(Fault::other(code, format!("the run {run:?} has {lack}")));
    }
    let (file, releases) =
        (path.display().to_string(), Vec::from_iter(releases.iter().map(|release| release.id)));
    let result = json!({
        "file": file, "run": run, "payments": payments, "totals": totals, "skipped": left_out,
        "others": others, "already_written": already_written, "releases": releases,
    });
    let verb = if already_written { "an earlier command wrote" } else { "wrote" };
    let rest = (!others.is_empty()).then(|| format!("not in it: {}", text::counts(&others)));
    console.result(&result, || {
        let payments = text::count(payments, "payment");
        [format!("{verb} {file}: {payments}, {}", text::sums(&totals))].into_iter().chain(rest)
    });
    console.hint("They stay `executing` until `countersign statement` or `complete` confirms them.");
    Ok(())
}
