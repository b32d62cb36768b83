//! Releases approved requests to an HTTP endpoint: claim, send once, report.
//! An [`Executor`] takes one request at a time, beside any number of other executors. It keeps nothing on disk:
//! if it dies, its lease runs out, and the request waits for a person.
//!
//! # When something fails
//!
//! | what happens | result |
//! |---|---|
//! | The request changes, or another executor claims it, after the listing. | It is left alone. |
//! | The answer to a claim is lost. | The claim is replayed. The request is sent only if that attempt still holds it. |
//! | The claim leaves less of the lease than the time-out. | It is given back as `retryable`, with the code `not_sent`. |
//! | The ledger is down when there is a report to make. | The report is repeated, and nothing more is claimed. It still counts after the lease. With `--once`, or after a signal, it gives up at the lease's end, prints the outcome and exits 1. |
//! | Somebody settles the attempt before its report arrives. | The report is refused, on record. It prints the outcome, goes on, and exits 1 at the end: the action may have been released again. |
//! | The ledger is frozen. | It waits. With `--once` it exits 1. |
//! | SIGINT or SIGTERM. | It finishes the attempt in hand and exits 0. A further SIGINT ends it at once. |
//! | `kill -9`, or a loss of power. | The lease runs out, and that one request is `reconciliation_required`. |

mod backoff;
mod tally;
mod upstream;
mod verdict;

use std::collections::HashMap;
use std::fmt;
use std::pin::pin;
use std::time::{Duration, Instant};

use chrono::Utc;
pub use tally::{Notice, Tally};
use tokio::sync::watch;
pub use upstream::Upstream;
use uuid::Uuid;
pub(crate) use verdict::Verdict;

use super::Trust;
use super::claim::{self, PlannedClaim};
use super::import::PAYMENT;
use crate::api::{Claim, Command, Filter, Request};
use crate::client::{Client, ClientError};
use crate::domain::{Outcome, Refusal, RequestId, Span, State, Timestamp};

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// A short page is fresh when its last request is reached.
const PAGE: u64 = 100;
/// How much longer than the time-out a lease is, unless it is given.
const LEASE_MARGIN: Duration = Duration::from_secs(60);
/// How long a request that the caller may not claim is left alone. The controls may change meanwhile.
const FORBIDDEN_PAUSE: Duration = Duration::from_secs(3600);

/// Which requests an [`Executor`] takes, and how long it keeps at them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ExecutorOptions {
    /// Only requests of this action. By default it is `spend_money`.
    pub action: String,
    /// Only requests of this run.
    pub run: Option<String>,
    /// Make one pass over what is ready, and return.
    pub once: bool,
    /// After how many attempts a request that the upstream keeps turning away has failed. By default it is 12.
    pub max_attempts: usize,
    /// How long after its claim an attempt with no report counts as unknown. By default it is a minute longer than
    /// the upstream's time-out.
    pub lease: Option<Span>,
    /// Send only what these witnesses have seen claimed.
    pub trust: Option<Trust>,
}

impl Default for ExecutorOptions {
    fn default() -> Self {
        Self { action: PAYMENT.into(), run: None, once: false, max_attempts: 12, lease: None, trust: None }
    }
}

/// Claims each request that is ready, sends it to an upstream once, and reports what came of it.
pub struct Executor<'a> {
    client: &'a dyn Client,
    upstream: &'a Upstream,
    http: reqwest::Client,
    notify: &'a (dyn Fn(Notice<'_>) + Sync),
    options: ExecutorOptions,
    lease: Span,
    is_stopping: watch::Sender<bool>,
    tally: Tally,
    /// When each claim that was not ours to make was refused.
    forbidden: HashMap<RequestId, Instant>,
    has_lost_a_race: bool,
}

impl<'a> Executor<'a> {
    /// Checks the options. Nothing is claimed yet.
    pub fn new(
        client: &'a dyn Client,
        upstream: &'a Upstream,
        options: ExecutorOptions,
        notify: &'a (dyn Fn(Notice<'_>) + Sync),
    ) -> Result<Self, ClientError> {
        let timeout = upstream.timeout;
        let lease = match options.lease {
            Some(lease) if Duration::from(lease) > timeout => lease,
            Some(_) => return Err(ClientError::usage("--lease must be longer than --timeout")),
            None => Duration::from_secs(timeout.saturating_add(LEASE_MARGIN).as_secs())
                .try_into()
                .map_err(ClientError::usage)?,
        };
        let http = upstream.http_client()?;
        let (is_stopping, tally, forbidden, has_lost_a_race) = Default::default();
        Ok(Self {
            client,
            upstream,
            http,
            notify,
            options,
            lease,
            is_stopping,
            tally,
            forbidden,
            has_lost_a_race,
        })
    }

    /// Works until `stop` ends, and then finishes the attempt in hand. Dropping this future instead leaves that attempt
    /// to be reconciled.
    pub async fn run(&mut self, stop: impl Future<Output = ()>) -> Result<(), ClientError> {
        let is_stopping = self.is_stopping.clone();
        is_stopping.send_replace(false);
        let mut work = pin!(self.work());
        tokio::select! {
            outcome = &mut work => return outcome,
            () = stop => is_stopping.send_replace(true),
        };
        work.await
    }

    /// What it has done so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    fn is_stopping(&self) -> bool {
        *self.is_stopping.borrow()
    }

    async fn work(&mut self) -> Result<(), ClientError> {
        if self.options.once {
            self.pass().await?;
            return match self.forbidden.len() {
                0 => Ok(()),
                count => Err(Refusal::forbidden(format!("you may not claim {count} of the requests")).into()),
            };
        }
        let (mut last_obstacle, mut is_stopping) = (None, self.is_stopping.subscribe());
        while !self.is_stopping() {
            match self.pass().await {
                Ok(()) => last_obstacle = None,
                Err(error)
                    if error.is_transient()
                        || matches!(error.refusal(), Some(Refusal::Frozen | Refusal::Moved)) =>
                {
                    if last_obstacle.replace(error.to_string()) != last_obstacle {
                        (self.notify)(Notice::Waiting(&error));
                    }
                }
                Err(error) => return Err(error),
            }
            let _ = tokio::time::timeout(POLL_INTERVAL, is_stopping.changed()).await;
        }
        Ok(())
    }

    async fn pass(&mut self) -> Result<(), ClientError> {
        (self.tally.backing_off, self.tally.passed_over, self.has_lost_a_race) = (0, 0, false);
        self.forbidden.retain(|_, refused| refused.elapsed() < FORBIDDEN_PAUSE);
        let mut pages = self.client.list_pages(&Filter {
            action: Some(self.options.action.clone()),
            run: self.options.run.clone(),
            states: vec![State::Approved, State::Retryable],
            limit: Some(PAGE),
            ..Filter::default()
        });
        while let Some(page) = pages.next().await? {
            for listed in &page {
                if self.is_stopping() {
                    return Ok(());
                }
                if self.is_ready(listed).await? {
                    // A claim that the witnesses do not cosign is lost, and so are the signed votes for it.
                    if let Some(trust) = &self.options.trust {
                        trust.ensure_they_cosign(self.client).await?;
                    }
                    self.attempt(PlannedClaim::on(listed)).await?;
                }
            }
        }
        Ok(())
    }

    async fn is_ready(&mut self, listed: &Request) -> Result<bool, ClientError> {
        if !self.upstream.can_take(listed) {
            self.tally.passed_over += 1;
            return Ok(false);
        }
        if listed.hold.is_some() || listed.pay_on.is_some_and(|day| Utc::now().date_naive() < day) {
            return Ok(false);
        }
        claim::ensure_not_frozen(listed)?;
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
        // A rival is working through the same list. A read writes no event, and a lost race does.
        match self.client.request(listed.id).await {
            Err(error) if is_lost_race(&error) => Ok(false),
            current => Ok(current?.version == listed.version),
        }
    }

    async fn attempt(&mut self, planned: PlannedClaim) -> Result<(), ClientError> {
        // The lease starts later than this, so it never has less time left than is reckoned here.
        let lease_end = Instant::now() + Duration::from(self.lease);
        let (nonce, ordered_at) = (Uuid::new_v4(), Utc::now().into());
        let Some(claimed) = self.claim(planned, nonce, lease_end).await? else { return Ok(()) };
        let Some(attempt) = planned.open_attempt(&claimed) else { return Ok(()) };
        let doubt = self.check((&planned.key(nonce), ordered_at), &claimed, lease_end).await.err();

        // Even a replayed claim licenses this attempt: only this call has its key, and it has sent nothing yet.
        let verdict = if let Some(doubt) = &doubt {
            Verdict::failed(Outcome::Retryable, "not_witnessed", format!("it was not sent: {doubt}"))
        } else if planned.is_licensed_by(&claimed) && Instant::now() + self.upstream.timeout <= lease_end {
            let number = claimed.attempt.as_ref().map_or(1, |attempt| attempt.number);
            let verdict = self.upstream.send(&self.http, &claimed).await;
            if number < self.options.max_attempts { verdict } else { verdict.without_retry(number) }
        } else {
            Verdict::failed(Outcome::Retryable, "not_sent", "the claim took too much of its lease")
        };

        let (id, summary) = (planned.id, verdict.summary());
        let send =
            |report| self.run_until_answered(report, lease_end, || format!("{id}: reporting that {summary}"));
        let recorded = verdict.put_on_record(id, attempt, send).await.map_err(|cause| {
            let detail = format!("{id}, attempt {attempt}: {summary}; not on record: {cause}");
            ClientError::other("unreported", detail)
        })?;
        if let Some(state) = recorded {
            self.tally.add(verdict.state());
            (self.notify)(Notice::Reported(
                id,
                if state == State::Pending { state } else { verdict.state() },
                &summary,
            ));
        } else {
            self.tally.overtaken += 1;
            (self.notify)(Notice::Overtaken(id, &summary));
        }
        doubt.map_or(Ok(()), Err)
    }

    /// Waits for the witnesses for as long as the lease leaves time to send.
    async fn check(
        &self,
        order: (&str, Timestamp),
        claimed: &Request,
        lease_end: Instant,
    ) -> Result<(), ClientError> {
        let ExecutorOptions { trust: Some(trust), action, run, .. } = &self.options else { return Ok(()) };
        if claimed.action != *action
            || (run.is_some() && claimed.run != *run)
            || !self.upstream.can_take(claimed)
        {
            return Err(ClientError::untrusted(
                "the server gave out a request of another kind than was asked for",
            ));
        }
        loop {
            match trust.check_claim(self.client, order, claimed).await {
                Err(error)
                    if error.is_transient()
                        && !self.is_stopping()
                        && Instant::now() + self.upstream.timeout < lease_end =>
                {
                    tokio::time::sleep(POLL_INTERVAL).await
                }
                outcome => return outcome,
            }
        }
    }

    async fn claim(
        &mut self,
        planned: PlannedClaim,
        nonce: Uuid,
        lease_end: Instant,
    ) -> Result<Option<Request>, ClientError> {
        let command = planned.command(Claim::new().lease(self.lease), nonce);
        match self.run_until_answered(command, lease_end, || format!("{}: claiming it", planned.id)).await {
            Ok(claimed) => return Ok(Some(claimed)),
            Err(error) if is_lost_race(&error) => self.has_lost_a_race = true,
            Err(error) if matches!(error.refusal(), Some(Refusal::Forbidden(_))) => {
                (self.notify)(Notice::Forbidden(planned.id, &error));
                self.forbidden.insert(planned.id, Instant::now());
            }
            Err(error) if error.is_transient() => {
                let detail = format!("{} was not sent, and may have been claimed: {error}", planned.id);
                return Err(ClientError::other("unreported", detail));
            }
            Err(error) => return Err(error),
        }
        Ok(None)
    }

    /// Sends a keyed command until the ledger answers it. An executor that is due to exit gives up when the
    /// lease ends; any other never does.
    async fn run_until_answered(
        &self,
        command: Command,
        lease_end: Instant,
        activity: impl Fn() -> String,
    ) -> Result<Request, ClientError> {
        let mut has_warned = false;
        loop {
            let outcome = self.client.run(command.clone()).await;
            let is_out_of_time = (self.options.once || self.is_stopping()) && Instant::now() >= lease_end;
            match outcome {
                Err(error) if error.is_transient() && !is_out_of_time => {
                    if !std::mem::replace(&mut has_warned, true) {
                        (self.notify)(Notice::Retrying(&activity(), &error));
                    }
                    tokio::time::sleep(POLL_INTERVAL).await;
                }
                outcome => return outcome.map(|accepted| accepted.request),
            }
        }
    }
}

impl fmt::Debug for Executor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Executor").field(&self.options).finish()
    }
}

fn is_lost_race(error: &ClientError) -> bool {
    error.refusal().is_some_and(|refusal| claim::is_lost_race(&refusal))
}
