//! Carries out the plan for a corrected list. Each change is bound to the version that was previewed.

use std::collections::BTreeSet;

use super::{
    plan::{Correction, Plan},
    remote::Remote,
    summary::short,
};
use crate::{
    Amendment, Command, Request, Submission,
    cli::{Fault, text},
    payments::import::{Importer, Origin, Routed, Row, Run, holder, send},
    server::api::Problem,
};

/// How many requests a refusal names.
const NAMED: usize = 10;

/// Finds, before anything is written, the changes that the ledger would refuse.
pub fn ensure_allowed(plan: &Plan<'_>) -> Result<(), Fault> {
    let released: Vec<_> = plan.touched().filter(|request| !request.state.is_unclaimed()).collect();
    if !released.is_empty() {
        let named =
            released.iter().take(NAMED).map(|request| format!("{} ({})", short(request.id), request.state));
        let detail = format!(
            "the file changes or leaves out {} that an executor has paid or holds, so nothing was changed: {}\n\
             Put those rows back as they were, and make any further payment a row of its own.",
            text::count(released.len(), "request"),
            text::list(named)
        );
        return Err(Fault::local("invalid_transition", detail));
    }
    // Then the ledger's answer to the first change, which is sent alone, holds for them all.
    let requesters: BTreeSet<_> = plan.touched().map(|request| &request.requested_by).collect();
    if requesters.len() > 1 {
        let detail = format!(
            "the file changes requests of several people ({}), so nothing was changed\n\
             Each can withdraw their own with `countersign withdraw`; then pass --replaces with --resubmit.",
            text::list(requesters)
        );
        return Err(Fault::local("forbidden", detail));
    }
    Ok(())
}

impl<'a> Importer<'a, Remote<'a>> {
    /// New rows go last, so that none stands beside a request that it replaces, however this is cut short.
    pub(super) async fn replace(&mut self, plan: Plan<'a>, resubmit: bool) -> Result<(), Fault> {
        let run = self.run;
        self.summary.is_correction = true;
        let Plan { unchanged, unpaid, amended, mut withdrawn, mut new } = plan;
        self.summary.reused = unchanged;
        for (payment, request) in unpaid {
            new.extend(self.meet(Row::new(payment, resubmit), &request));
        }
        for Correction { payment, request, .. } in self.amend(amended).await? {
            withdrawn.push(request);
            new.push(Row::new(payment, true));
        }
        self.withdraw(&withdrawn).await?;
        self.submit(new).await?;
        if self.summary.has_written() {
            run.record(self.door, &[&run.name, &run.list.sha256]).await?;
        }
        Ok(())
    }

    /// Returns the corrections whose new row another request holds, as one does when the corrected list has
    /// already been imported by itself. Their old requests have to make way.
    async fn amend(&mut self, mut corrections: Vec<Correction<'a>>) -> Result<Vec<Correction<'a>>, Fault> {
        let (run, mut taken) = (self.run, Vec::new());
        let take = |Correction { payment, .. }: &Correction<'a>, outcome: Result<Routed, Problem>| {
            taken.push(outcome.is_err());
            let amended = match outcome {
                Ok(amended) => amended,
                Err(problem) => return holder(payment, problem).map(drop),
            };
            self.summary.amended += 1;
            self.summary.routed(payment, &amended);
            Ok(())
        };
        let command = |correction: &Correction<'a>| correction.command(run);
        send(self.door, "amending", &corrections, command, take).await?;
        let mut taken = taken.into_iter();
        corrections.retain(|_| taken.next() == Some(true));
        Ok(corrections)
    }

    async fn withdraw(&mut self, requests: &[Request]) -> Result<(), Fault> {
        let reason = format!("replaced by {}", self.run.file);
        let take = |request: &Request, outcome: Result<Routed, Problem>| {
            let name = |problem: Problem| Problem {
                detail: format!("request {}: {}", short(request.id), problem.detail),
                ..problem
            };
            outcome.map_err(name)?;
            self.summary.withdrawn += 1;
            Ok(())
        };
        let command = |request: &Request| Command::withdraw(request).reason(&reason);
        send(self.door, "withdrawing", requests, command, take).await
    }
}

impl Correction<'_> {
    /// What no list can say stays as it is.
    fn command(&self, run: &Run) -> Command {
        let (request, corrected) = (&self.request, run.submission(self.payment));
        let held = Origin::of(request).source.identity;
        let corrected = Submission {
            subject: request.subject.clone(),
            follows: request.follows,
            expires_at: corrected.expires_at.or(request.expires_at),
            row: corrected.row.filter(|row| *row != held),
            ..corrected
        };
        Command::amend(request, Amendment::to(corrected))
    }
}
