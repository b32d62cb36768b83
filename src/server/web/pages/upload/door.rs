//! An import through the visitor's own session.

use futures_util::future::BoxFuture;

use crate::{
    Act, Command, Error, Filter, Name, Refusal, Request, RequestId, Session,
    payments::import::{Door, Outcomes, Record, Routed},
    server::{
        api::Problem,
        web::{
            PageError,
            pages::walk::{Among, walk},
        },
    },
};

impl Door for Session {
    type Error = PageError;

    async fn caller(&self) -> Result<Name, PageError> {
        Ok(self.name().clone())
    }

    fn batch(&self, commands: Vec<Command>) -> BoxFuture<'static, Result<Outcomes, PageError>> {
        let session = self.clone();
        Box::pin(async move {
            let mut outcomes = Outcomes::new();
            for outcome in session.run_all(commands).await? {
                outcomes.push(outcome.map(|done| Routed::from(done.request)).map_err(Problem::from));
            }
            Ok(outcomes)
        })
    }

    async fn request(&self, id: RequestId) -> Result<Option<Request>, PageError> {
        match Session::request(self, id).await {
            Err(Error::Refused(Refusal::NotFound)) => Ok(None),
            found => Ok(Some(found?)),
        }
    }

    async fn for_each(&self, filter: &Filter, each: impl FnMut(Request)) -> Result<(), PageError> {
        Ok(walk(self, Among::Visible, filter, each).await?)
    }

    async fn record(&self, Record { run, sha256, details }: Record<'_>, key: &str) -> Result<(), PageError> {
        match self.act(Act::record_run(run, sha256, details).idempotency_key(key)).await {
            Ok(_) | Err(Error::Refused(Refusal::IdempotencyMismatch)) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    fn progress(&self, _activity: &'static str, _total: usize) -> impl FnMut() {
        || {}
    }
}
