//! Carries out the plan for a corrected list. Each change is bound to the version that was previewed.

use std::collections::BTreeSet;

use super::importer::{Importer, Row};
use super::{Replacement, Summary};
use crate::api::{Accepted, Command, Request};
use crate::audit::text::{self, short};
use crate::client::{Client, ClientError, one_group, send_all};
use crate::domain::Refusal;
use crate::payments::{Progress, Unfinished};

/// How many requests a refusal names.
const NAMED: usize = 10;

impl Replacement<'_> {
    /// Finds the changes that the ledger would refuse. [`Self::execute`] does this before it writes anything.
    pub fn check(&self) -> Result<(), ClientError> {
        let released: Vec<_> = self.touched().filter(|request| !request.state.is_unclaimed()).collect();
        if !released.is_empty() {
            let name = |request: &&Request| format!("{} ({})", short(request.id), request.state);
            let detail = format!(
                "the file changes or leaves out {} that an executor has paid or holds, so nothing was changed: {}\n\
                 Put those rows back as they were, and make any further payment a row of its own.\n\
                 If their file never reached the bank, cancel its release first.",
                text::count(released.len(), "request"),
                text::list(released.iter().take(NAMED).map(name))
            );
            return Err(ClientError::other("invalid_transition", detail));
        }
        // With one clerk, a caller who may make the first change may make them all.
        let clerks: BTreeSet<_> = self.touched().map(Request::clerk).collect();
        if clerks.len() > 1 {
            let detail = format!(
                "the file changes requests of several people ({}), so nothing was changed\n\
                 The others, or an admin, can give you theirs with `countersign hand-over`.",
                text::list(clerks)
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
        // A correction's new row is held by another request if the corrected list was once imported by itself.
        // The old request is then withdrawn instead.
        let corrections = plan.amended.iter().map(|it| Row::new(it.payment, true).amending(&it.request));
        for row in self.offer("amending", &Vec::from_iter(corrections)).await?.into_values().flatten() {
            withdrawn.extend(row.amends);
            new.push(Row::new(row.payment, true));
        }
        self.withdraw(&withdrawn).await?;
        self.submit(new).await?;
        if self.summary.has_written() {
            import.record(self.client, &[&import.run, &import.list.sha256]).await?;
        }
        Ok(())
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
