//! `execute --to`: claim, send once, report. One request at a time, beside any number of other executors.
//!
//! Nothing is kept on disk. A process that dies leaves a lease to run out, and so asks for a person.

use std::{
    collections::HashMap,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use chrono::Utc;
use clap::Args;
use tokio::sync::watch;
use uuid::Uuid;

use super::{
    backoff,
    bid::{self, Bid},
    tally::Tally,
    upstream::Upstream,
    verdict::Verdict,
};
use crate::{
    AttemptId, Claim, Command, Filter, Outcome, ParseError, Request, RequestId, Span, State,
    cli::{Console, Fault, serve::stop_signal},
    client::{Client, Remote},
};

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// How much longer than the time-out a lease is, unless it is given.
const LEASE_MARGIN: Duration = Duration::from_secs(60);
/// How long a request that the caller may not claim is left alone. The controls may change meanwhile.
const FORBIDDEN_PAUSE: Duration = Duration::from_secs(3600);
/// A report meets a conflict only when an event lands during the call, and an attempt has few of those.
const MAX_REPORTS: usize = 5;

#[derive(Args)]
#[command(next_help_heading = "With --to")]
pub struct Pace {
    /// Make one pass over what is ready, and exit
    #[arg(long)]
    once: bool,
    /// After how many attempts a request that the upstream keeps turning away has failed
    #[arg(long, value_name = "N", default_value = "12")]
    max_attempts: NonZeroUsize,
    /// How long after its claim an attempt with no report counts as unknown [default: the time-out and 60s]
    #[arg(long, value_name = "DURATION", value_parser = span)]
    lease: Option<Span>,
}

/// A duration, or a bare number of seconds.
pub fn span(text: &str) -> Result<Span, ParseError> {
    text.parse().or_else(|error| format!("{text}s").parse().map_err(|_| error))
}

impl Pace {
    fn lease(&self, timeout: Duration) -> Result<Span, Fault> {
        match self.lease {
            Some(lease) if Duration::from(lease) > timeout => Ok(lease),
            Some(_) => Err(Fault::usage("--lease must be longer than --timeout")),
            None => span(&(timeout + LEASE_MARGIN).as_secs().to_string()).map_err(Fault::usage),
        }
    }
}

struct Executor<'a> {
    ledger: &'a Remote,
    upstream: &'a Upstream,
    console: &'a Console,
    pace: Pace,
    lease: Span,
    stopping: watch::Receiver<bool>,
    tally: Tally,
    /// When each claim that was not ours to make was refused.
    forbidden: HashMap<RequestId, Instant>,
    has_lost_a_race: bool,
}

pub async fn run(
    ledger: &Remote,
    upstream: &Upstream,
    wanted: Filter,
    pace: Pace,
    console: &Console,
) -> Result<(), Fault> {
    let (lease, first_signal) = (pace.lease(upstream.timeout())?, stop_signal()?);
    let (stop, stopping) = watch::channel(false);
    let (tally, forbidden) = Default::default();
    let mut executor = Executor {
        ledger,
        upstream,
        console,
        pace,
        lease,
        stopping,
        tally,
        forbidden,
        has_lost_a_race: false,
    };
    let wanted = Filter { states: vec![State::Approved, State::Retryable], ..wanted };
    let second_signal = async {
        first_signal.await;
        stop.send_replace(true);
        tokio::signal::ctrl_c().await
    };
    let outcome = tokio::select! {
        outcome = executor.work(&wanted) => outcome,
        _ = second_signal => Err(Fault::local("interrupted", "an attempt in hand will need reconciling")),
    };
    if outcome.is_ok() || executor.tally != Tally::default() {
        console.result(&executor.tally, || [executor.tally.line()]);
    }
    outcome.and(executor.tally.ensure_none_overtaken())
}

impl Executor<'_> {
    fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    async fn work(&mut self, wanted: &Filter) -> Result<(), Fault> {
        if self.pace.once {
            self.pass(wanted).await?;
            return match self.forbidden.len() {
                0 => Ok(()),
                count => Err(Fault::local("forbidden", format!("you may not claim {count} of the requests"))),
            };
        }
        let mut last_obstacle = None;
        while !self.is_stopping() {
            let obstacle = match self.pass(wanted).await {
                Ok(()) => None,
                Err(fault) if fault.is_transient() || fault.code() == "frozen" => {
                    Some(fault.detail().to_owned())
                }
                Err(fault) => return Err(fault),
            };
            if let Some(obstacle) = obstacle.as_ref().filter(|_| obstacle != last_obstacle) {
                tracing::warn!("waiting: {obstacle:?}");
            }
            last_obstacle = obstacle;
            let _ = tokio::time::timeout(POLL_INTERVAL, self.stopping.wait_for(|is_so| *is_so)).await;
        }
        Ok(())
    }

    async fn pass(&mut self, wanted: &Filter) -> Result<(), Fault> {
        (self.tally.backing_off, self.tally.passed_over, self.has_lost_a_race) = (0, 0, false);
        self.forbidden.retain(|_, refused| refused.elapsed() < FORBIDDEN_PAUSE);
        let mut filter = wanted.clone();
        loop {
            let page = self.ledger.list(&filter).await?;
            for listed in &page.items {
                if self.is_stopping() {
                    return Ok(());
                }
                if self.is_ready(listed).await? {
                    self.attempt(Bid::on(listed)).await?;
                }
            }
            match page.next {
                None => return Ok(()),
                cursor => filter.cursor = cursor,
            }
        }
    }

    async fn is_ready(&mut self, listed: &Request) -> Result<bool, Fault> {
        if !self.upstream.can_take(listed) {
            self.tally.passed_over += 1;
            return Ok(false);
        }
        bid::ensure_not_frozen(listed)?;
        if !backoff::is_due(listed, Utc::now()) {
            self.tally.backing_off += 1;
            return Ok(false);
        }
        if self.forbidden.contains_key(&listed.id) {
            return Ok(false);
        }
        if !self.has_lost_a_race {
            return Ok(true);
        }
        // A rival is working through the same list. A look costs the log nothing, and a lost race an event.
        match self.ledger.request(listed.id).await {
            Err(fault) if bid::is_lost_race(fault.code()) => Ok(false),
            current => Ok(current?.version == listed.version),
        }
    }

    async fn attempt(&mut self, bid: Bid) -> Result<(), Fault> {
        // The lease starts later than this, so it never has less time left than is reckoned here.
        let lease_end = Instant::now() + Duration::from(self.lease);
        let Some(claimed) = self.claim(bid, lease_end).await? else { return Ok(()) };
        let Some(attempt) = bid.open_attempt(&claimed) else { return Ok(()) };

        // The answer may be a replay. But no other call has its key, and this one has sent nothing yet.
        let verdict = if bid.is_licensed_by(&claimed) && Instant::now() + self.upstream.timeout() <= lease_end
        {
            let number = claimed.attempt.as_ref().map_or(1, |attempt| attempt.number);
            let verdict = self.upstream.send(&claimed).await;
            if number < self.pace.max_attempts.get() { verdict } else { verdict.without_retry(number) }
        } else {
            Verdict::failed(Outcome::Retryable, "not_sent", "the claim took too much of its lease")
        };

        let is_accepted = self.report(bid.id, attempt, &verdict, lease_end).await.map_err(|fault| {
            let (id, summary, cause) = (bid.id, verdict.summary(), fault.detail());
            Fault::local("unreported", format!("{id}, attempt {attempt}: {summary}; not on record: {cause}"))
        })?;
        self.tally.add(bid.id, &verdict, is_accepted, self.console);
        Ok(())
    }

    async fn claim(&mut self, bid: Bid, lease_end: Instant) -> Result<Option<Request>, Fault> {
        let command = bid.command(Claim::new().lease(self.lease), Uuid::new_v4());
        match self.insist(command, lease_end, || format!("{}: claiming it", bid.id)).await {
            Ok(claimed) => return Ok(Some(claimed)),
            Err(fault) if bid::is_lost_race(fault.code()) => self.has_lost_a_race = true,
            Err(fault) if fault.code() == "forbidden" => {
                self.console.note(format!("{}: {}", bid.id, fault.detail()));
                self.forbidden.insert(bid.id, Instant::now());
            }
            Err(fault) if fault.is_transient() => {
                let detail =
                    format!("{} was not sent, and may have been claimed: {}", bid.id, fault.detail());
                return Err(Fault::local("unreported", detail));
            }
            Err(fault) => return Err(fault),
        }
        Ok(None)
    }

    /// `false` if somebody had settled the attempt first.
    async fn report(
        &self,
        id: RequestId,
        attempt: AttemptId,
        verdict: &Verdict,
        lease_end: Instant,
    ) -> Result<bool, Fault> {
        let mut command = verdict.report(id, attempt);
        let mut reports = 0;
        loop {
            reports += 1;
            let reporting = || format!("{id}: reporting that {}", verdict.summary());
            let fault = match self.insist(command.clone(), lease_end, reporting).await {
                Ok(_) => return Ok(true),
                Err(fault) => fault,
            };
            match fault.code() {
                // The lease ran out during the call, and a late report still counts.
                "version_conflict" if reports < MAX_REPORTS => {}
                // The outcome must not be lost for the sake of a receipt that the ledger will not take.
                "invalid_input" | "too_large" if reports < MAX_REPORTS => {
                    command = verdict.bare().report(id, attempt);
                }
                "invalid_transition" | "stale_attempt" | "forbidden" => {
                    return Ok(is_known_already(verdict, &fault));
                }
                _ => return Err(fault),
            }
        }
    }

    /// Sends a keyed command until the ledger answers it. An executor that is due to exit gives up when the
    /// lease ends; any other never does.
    async fn insist(
        &self,
        command: Command,
        lease_end: Instant,
        activity: impl Fn() -> String,
    ) -> Result<Request, Fault> {
        let mut has_warned = false;
        loop {
            let outcome = self.ledger.run(command.clone()).await.map_err(Fault::from);
            let is_out_of_time = (self.pace.once || self.is_stopping()) && Instant::now() >= lease_end;
            match outcome {
                Err(fault) if fault.is_transient() && !is_out_of_time => {
                    if !std::mem::replace(&mut has_warned, true) {
                        self.console.note(format!("{}: {}; still trying", activity(), fault.detail()));
                    }
                    tokio::time::sleep(POLL_INTERVAL).await;
                }
                outcome => return outcome.map(|accepted| accepted.request),
            }
        }
    }
}

/// Whether a report of an unknown outcome was refused because the end of the lease has said the same.
fn is_known_already(verdict: &Verdict, refusal: &Fault) -> bool {
    let state = verdict.state();
    state == State::ReconciliationRequired
        && matches!(refusal, Fault::Problem(problem) if problem.from == Some(state))
}
