//! An import through a server's API, watched from a terminal.

use futures_util::future::BoxFuture;

use super::plan::Plan;
use crate::{
    Command, Filter, Identity, Name, Recorded, Request, RequestId,
    cli::{Console, Fault, batch::Batch, client::Client},
    payments::import::{Door, Importer, Outcomes, Record, Routed, Run, Summary},
};

pub struct Remote<'a> {
    pub client: &'a Client,
    pub console: &'a Console,
}

impl Remote<'_> {
    pub async fn import(&self, run: &Run, resubmit: bool) -> Result<Summary, Fault> {
        let mut importer = Importer::new(self, run);
        let outcome = importer.import(resubmit).await;
        self.conclude(importer.summary, outcome)
    }

    pub(super) async fn replace(&self, run: &Run, plan: Plan<'_>, resubmit: bool) -> Result<Summary, Fault> {
        let mut importer = Importer::new(self, run);
        let outcome = importer.replace(plan, resubmit).await;
        self.conclude(importer.summary, outcome)
    }

    fn conclude(&self, summary: Summary, outcome: Result<(), Fault>) -> Result<Summary, Fault> {
        if outcome.as_ref().is_err_and(|fault| fault.is_transient() || summary.has_written()) {
            self.console.hint("The import is not finished. Run it again, and it does only what is missing.");
        }
        outcome.map(|()| summary.finished())
    }
}

impl Door for Remote<'_> {
    type Error = Fault;

    async fn caller(&self) -> Result<Name, Fault> {
        Ok(self.client.get::<Identity>(&["me"], &[]).await?.name)
    }

    fn batch(&self, commands: Vec<Command>) -> BoxFuture<'static, Result<Outcomes, Fault>> {
        let (client, batches) = (self.client.clone(), Batch::pack(commands));
        Box::pin(async move {
            let mut outcomes = Outcomes::new();
            for batch in batches? {
                for reply in client.send_batch::<Routed>(batch).await? {
                    outcomes.push(reply.outcome);
                }
            }
            Ok(outcomes)
        })
    }

    async fn request(&self, id: RequestId) -> Result<Option<Request>, Fault> {
        match self.client.request(id).await {
            Err(fault) if fault.code() == "not_found" => Ok(None),
            found => found.map(Some),
        }
    }

    async fn for_each(&self, filter: &Filter, each: impl FnMut(Request)) -> Result<(), Fault> {
        self.client.for_each(filter, each).await
    }

    async fn record(&self, record: Record<'_>, key: &str) -> Result<(), Fault> {
        match self.client.post::<Recorded>(&["runs"], &record, Some(key)).await {
            Err(fault) if fault.code() == "idempotency_mismatch" => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    fn progress(&self, activity: &'static str, total: usize) -> impl FnMut() {
        let mut progress = self.console.progress(activity, total);
        move || progress.step()
    }
}
