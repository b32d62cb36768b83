//! Carries out the plan for a corrected list. Each change is bound to the version that was previewed.

use std::collections::BTreeSet;

use super::{
    Import, Origin, Replacement, Summary,
    importer::{Importer, Row, holder, one_group},
    pairing::Correction,
};
use crate::{
    api::{Accepted, Amendment, Command, Request, Submission},
    audit::text::{self, short},
    client::{Client, ClientError, send_all},
    domain::Refusal,
    payments::{Progress, Unfinished},
};

/// How many requests a refusal names.
const NAMED: usize = 10;

impl Replacement<'_> {
    /// Finds the changes that the ledger would refuse. [`Self::execute`] does this before it writes anything.
    pub fn check(&self) -> Result<(), ClientError> {
        let released: Vec<_> = self.touched().filter(|request| !request.state.is_unclaimed()).collect();
        if !released.is_empty() {
            let named = released
                .iter()
                .take(NAMED)
                .map(|request| format!("{} ({})", short(request.id), request.state));
            let detail = format!(
                "the file changes or leaves out {} that an executor has paid or holds, so nothing was changed: {}\n\
                 Put those rows back as they were, and make any further payment a row of its own.",
                text::count(released.len(), "request"),
                text::list(named)
            );
            return Err(ClientError::other("invalid_transition", detail));
        }
        // With one requester, a caller who may make the first change may make them all.
        let requesters: BTreeSet<_> = self.touched().map(|request| &request.requested_by).collect();
        if requesters.len() > 1 {
            let detail = format!(
                "the file changes requests of several people ({}), so nothing was changed\n\
                 Each can withdraw their own with `countersign withdraw`; then pass --replaces with --resubmit.",
                text::list(requesters)
            );
            return Err(ClientError::other("forbidden", detail));
        }
        Ok(())
    }

    /// Amends, withdraws and submits, and puts the file on record. A request that has changed since the plan
    /// was made stops it.
    pub async fn execute(
        &self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Summary, Unfinished<Summary>> {
        let mut importer = Importer::new(client, self.import, &mut progress);
        Unfinished::unless(importer.replace(self).await, importer.summary.finished())
    }
}

impl<'a> Importer<'a> {
    /// New rows go last, so that an interruption never leaves one payable beside the request that it replaces.
    async fn replace(&mut self, plan: &'a Replacement<'a>) -> Result<(), ClientError> {
        plan.check()?;
        let (import, mut new, mut withdrawn) =
            (self.import, plan.new.clone(), Vec::from_iter(&plan.withdrawn));
        (self.summary.is_correction, self.summary.reused) = (true, plan.unchanged);
        for (payment, request) in &plan.unpaid {
            new.extend(self.meet(Row::new(payment, import.options.resubmit), request));
        }
        for Correction { payment, request, .. } in self.amend(&plan.amended).await? {
            withdrawn.push(request);
            new.push(Row::new(payment, true));
        }
        self.withdraw(&withdrawn).await?;
        self.submit(new).await?;
        if self.summary.has_written() {
            import.record(self.client, &[&import.run, &import.list.sha256]).await?;
        }
        Ok(())
    }

    /// Returns the corrections whose new row another request holds, as one does when the corrected list has
    /// already been imported by itself. Their old requests are to be withdrawn instead.
    async fn amend(
        &mut self,
        corrections: &'a [Correction<'a>],
    ) -> Result<Vec<&'a Correction<'a>>, ClientError> {
        let (import, mut taken) = (self.import, Vec::new());
        let mut step = Progress::steps(self.observer, "amending", corrections.len());
        let take = |correction: &'a Correction<'a>, answer: Result<Accepted, Refusal>| {
            step();
            match answer {
                Ok(Accepted { request, .. }) => {
                    self.summary.amended += 1;
                    self.summary.routed(correction.payment, &request);
                }
                Err(refusal) => {
                    holder(correction.payment, refusal)?;
                    taken.push(correction);
                }
            }
            Ok::<_, ClientError>(())
        };
        send_all(self.client, corrections, one_group, |correction| correction.command(import), take).await?;
        Ok(taken)
    }

    async fn withdraw(&mut self, requests: &[&Request]) -> Result<(), ClientError> {
        let reason = format!("replaced by {}", self.import.file);
        let mut step = Progress::steps(self.observer, "withdrawing", requests.len());
        let take = |request: &&Request, answer: Result<Accepted, Refusal>| {
            step();
            answer
                .map_err(|refusal| ClientError::in_part(format!("request {}", short(request.id)), refusal))?;
            self.summary.withdrawn += 1;
            Ok(())
        };
        let command = |request: &&Request| Command::withdraw(*request).reason(&reason);
        send_all(self.client, requests, one_group, command, take).await
    }
}

impl Correction<'_> {
    /// The fields that a list has no column for stay as they are.
    fn command(&self, import: &Import) -> Command {
        let (request, corrected) = (&self.request, import.submission(self.payment));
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
