//! Makes one run of the requests that the register needs, and makes none of them twice.

use super::register::Register;
use super::wanted::Wanted;
use super::{ProposedPayee, Summary, listed, paid};
use crate::api::{Accepted, Command, PAYEE_RUNS, Proposal, Request};
use crate::audit::text::short;
use crate::client::{Client, ClientError, one_group, send_all};
use crate::domain::{Digest, OWN_ACTIONS, Refusal, State, likeness};
use crate::evidence::PayeeText;
use crate::files::suppliers::{Supplier, SupplierList};
use crate::payments::{Progress, Unfinished};

/// 40 bits, as in the name of a payment run.
const NAME_DIGITS: usize = 10;

/// The changes that would bring the register into line with a supplier list, or with what has been paid.
#[derive(Debug)]
#[must_use]
pub struct PayeeImport {
    /// What is known before anything is sent.
    planned: Summary,
    /// One for each of the planned proposals.
    requests: Vec<PlannedRequest>,
}

#[derive(Debug)]
struct PlannedRequest {
    /// Its place among the summary's `proposals`.
    index: usize,
    /// What starts an error about it.
    label: String,
    command: Command,
}

impl PayeeImport {
    /// Compares a list with the register, and with the proposals that the caller may see. `file` is the list's name,
    /// for the approvers. With `resubmit`, a request that was rejected, withdrawn or expired is made again.
    pub async fn of_list(
        client: &dyn Client,
        file: &str,
        list: &SupplierList,
        resubmit: bool,
    ) -> Result<Self, ClientError> {
        let register = Register::read(client).await?;
        let wanted = listed::wanted(file, &list.suppliers, &register)?;
        let summary =
            Summary { skipped: list.skipped.clone(), notices: list.notices.clone(), ..Summary::default() };
        Ok(Self::plan(digest_of(list.suppliers.iter().map(row_digest)), wanted, &register, summary, resubmit))
    }

    /// The same for the payees of the requests with this action that are done, among those that the caller may see.
    /// A payee that is registered with an account, or is blocked, stays as it is.
    pub async fn of_payments(client: &dyn Client, action: &str, resubmit: bool) -> Result<Self, ClientError> {
        if action.starts_with(OWN_ACTIONS) {
            return Err(ClientError::usage("--action may not be one of the ledger's own actions"));
        }
        let register = Register::read(client).await?;
        let (wanted, notices) = paid::wanted(client, action, &register).await?;
        let source =
            digest_of(wanted.iter().map(|it| parts_digest(it.payee.names().chain(&it.payee.accounts))));
        Ok(Self::plan(source, wanted, &register, Summary { notices, ..Summary::default() }, resubmit))
    }

    /// `source` is the same for every copy of a list, so that loading it again goes on with the same run.
    fn plan(
        source: Digest,
        all: Vec<Wanted<'_>>,
        register: &Register,
        summary: Summary,
        resubmit: bool,
    ) -> Self {
        let run = format!("{PAYEE_RUNS}{}", &source.to_string()[..NAME_DIGITS]);
        let planned = Summary { run, payees: all.len(), dry_run: true, ..summary };
        let mut import = Self { planned, requests: Vec::new() };
        for mut wanted in all {
            let is_needed = import.needs_a_request(&mut wanted, register, resubmit);
            import
                .planned
                .notices
                .extend(wanted.notes.iter().map(|note| format!("{}: {note}", wanted.label())));
            if is_needed {
                let key = idempotency_key(source, &wanted.payee, register);
                import.add(wanted, key);
            }
        }
        import
    }

    /// Counts the payee if it needs none.
    fn needs_a_request(&mut self, wanted: &mut Wanted<'_>, register: &Register, resubmit: bool) -> bool {
        if wanted.is_registered_already() {
            self.planned.unchanged += 1;
            return false;
        }
        let (same, others): (Vec<_>, Vec<_>) =
            register.proposals_beside(&wanted.payee).partition(|earlier| wanted.is_same_as(&earlier.payee));
        if let Some(pending) = same.iter().find(|earlier| earlier.state == State::Pending) {
            self.planned.reused += 1;
            if let Some(run) = &pending.run {
                *self.planned.earlier_runs.entry(run.clone()).or_default() += 1;
            }
            return false;
        }
        if let Some(ended) = same.last().filter(|_| !resubmit) {
            self.planned.ended.push(ended.id);
            return false;
        }
        let rejected =
            same.iter().rfind(|earlier| earlier.state == State::Rejected).map(|earlier| earlier.id);
        let rival = others.iter().rfind(|earlier| earlier.state == State::Pending).map(|earlier| earlier.id);
        if let Some(id) = rejected.map(short) {
            wanted.note(format!("the same was rejected before, as request {id}"));
        }
        if let Some(id) = rival.map(short) {
            wanted.note(format!(
                "request {id} proposes something else for it, and only one of the two can take effect"
            ));
        }
        true
    }

    fn add(&mut self, wanted: Wanted<'_>, key: String) {
        let proposal = Proposal::payee(wanted.change().run(&self.planned.run));
        let command = Command::propose(proposal).reason(wanted.reason()).idempotency_key(key);
        self.requests.push(PlannedRequest { index: self.requests.len(), label: wanted.label(), command });
        let PayeeText { name, aliases, accounts, address, blocked, replaces, .. } = wanted.payee;
        self.planned.proposals.push(ProposedPayee {
            lines: wanted.lines,
            name,
            aliases,
            accounts,
            address,
            blocked,
            was_blocked: wanted.registered.is_some_and(|payee| payee.blocked),
            replaces,
            request_id: None,
            state: None,
            stopped: None,
        });
    }

    /// What it would do, as a dry run reports it.
    pub fn summary(&self) -> &Summary {
        &self.planned
    }

    /// Makes the requests. A refusal stops it, and planning it again finds what is left.
    pub async fn execute(
        &self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Summary, Unfinished<Summary>> {
        let mut summary = Summary { dry_run: false, ..self.planned.clone() };
        let mut step = Progress::steps(&mut progress, "proposing", self.requests.len());
        let take = |planned: &PlannedRequest, answer: Result<Accepted, Refusal>| {
            step();
            match answer {
                Ok(Accepted { request, replayed }) => summary.count(planned.index, request, replayed),
                // The same list is being loaded at this moment, under another file name.
                Err(Refusal::IdempotencyMismatch) => summary.reused += 1,
                Err(refusal) => return Err(ClientError::in_part(&planned.label, refusal)),
            }
            Ok(())
        };
        let sent = send_all(client, &self.requests, one_group, |planned| planned.command.clone(), take).await;
        Unfinished::unless(sent, summary)
    }
}

impl Summary {
    fn count(&mut self, index: usize, request: Request, replayed: bool) {
        let Request { id, state, flags, stuck, resolution_reason, .. } = request;
        let proposal = &mut self.proposals[index];
        (proposal.request_id, proposal.state) = (Some(id), Some(state));
        let denial = || resolution_reason.unwrap_or_else(|| "the controls reject it".into());
        proposal.stopped = stuck.or((state == State::Rejected).then(denial));
        if replayed {
            self.reused += 1;
            return;
        }
        self.created += 1;
        *self.states.entry(state).or_default() += 1;
        for flag in flags {
            *self.flags.entry(flag).or_default() += 1;
        }
    }
}

/// Keeps two loads at once, or a call that is repeated, from making a request twice.
fn idempotency_key(source: Digest, payee: &PayeeText, register: &Register) -> String {
    let replaces = payee.replaces.map(|id| id.to_string()).unwrap_or_default();
    let parts = [source.to_string(), likeness::payee(&payee.name), replaces, register.undone.to_string()];
    format!("payee:{}", parts_digest(&parts))
}

fn row_digest(Supplier { name, aliases, accounts, address, status, .. }: &Supplier) -> Digest {
    parts_digest(
        [name].into_iter().chain(aliases).chain(accounts).chain(address).chain([&format!("{status:?}")]),
    )
}

fn parts_digest<'a>(parts: impl IntoIterator<Item = &'a String>) -> Digest {
    Digest::of_parts(&Vec::from_iter(parts.into_iter().map(String::as_bytes)))
}

/// Whatever their order.
fn digest_of(digests: impl Iterator<Item = Digest>) -> Digest {
    let mut digests = Vec::from_iter(digests.map(|digest| digest.0));
    digests.sort_unstable();
    Digest::of(digests.as_flattened())
}
