//! A session on a ledger in this process, as a client.

use futures_util::{TryFutureExt, stream};

use super::{Answers, Call, Client, ClientError};
use crate::{
    api::{Accepted, Act, Command, Filter, Identity, Page, Recorded, Request},
    domain::{Digest, RequestId},
    evidence::Json,
    ledger::Session,
};

impl Client for Session {
    fn identity(&self) -> Call<'_, Identity> {
        Box::pin(Session::identity(self).err_into())
    }

    fn request(&self, id: RequestId) -> Call<'_, Request> {
        Box::pin(Session::request(self, id).err_into())
    }

    fn list<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Box::pin(Session::list(self, filter).err_into())
    }

    fn inbox<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Box::pin(Session::inbox(self, filter).err_into())
    }

    fn run(&self, command: Command) -> Call<'_, Accepted> {
        Box::pin(Session::run(self, command).err_into())
    }

    fn run_all(&self, commands: Vec<Command>) -> Answers<'_> {
        let answers = Session::run_all(self, commands).err_into::<ClientError>();
        Box::pin(answers.map_ok(|answers| stream::iter(answers.into_iter().map(Ok))).try_flatten_stream())
    }

    fn record_run<'a>(
        &'a self,
        run: &'a str,
        sha256: Digest,
        details: Json,
        key: &'a str,
    ) -> Call<'a, Recorded> {
        Box::pin(self.act(Act::record_run(run, sha256, details).idempotency_key(key)).err_into())
    }

    fn record_statement<'a>(&'a self, sha256: Digest, details: Json, key: &'a str) -> Call<'a, Recorded> {
        Box::pin(self.act(Act::record_statement(sha256, details).idempotency_key(key)).err_into())
    }
}
