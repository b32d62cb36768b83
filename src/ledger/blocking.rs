//! The same ledger for programs that are not async.
//!
//! Each type wraps its namesake at the crate's root, and runs it on a small runtime of its own. Like the
//! `postgres` crate, it must not be called from inside another runtime. A [`Follower`](crate::Follower) has
//! no blocking form, because its handler works in an async transaction.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::runtime::Runtime;

use super::session::shorthands;
use super::{Clock, Created, Error, Keys, Rebuilt, Setup, Update};
use crate::api::{
    Accepted, Act, Amendment, Claim, Command, ControlsInForce, Event, Failure, Filter, History, Identity,
    Page, Past, Proposal, Recorded, Request, Submission, Target, Token, TokenRecord,
};
use crate::audit::backtest::Backtest;
use crate::audit::explain::Explanation;
use crate::domain::{AttemptId, Name, Outcome, Position, Refusal, RequestId, Timestamp};
use crate::evidence::Json;
use crate::store::StoreError;

macro_rules! wrapper {
    ($type:ident: $($derived:ident),*) => {
        #[doc = concat!("A blocking [`crate::", stringify!($type), "`].")]
        #[derive($($derived),*)]
        pub struct $type {
            inner: super::$type,
            runtime: Arc<Runtime>,
        }
    };
}

wrapper!(Database: Debug, Clone);
wrapper!(Ledger: Debug, Clone);
wrapper!(Session: Debug, Clone);
wrapper!(Watch: Debug);
wrapper!(InboxWatch: Debug);

/// Declares methods that only wait for their async namesakes.
macro_rules! blocking {
    ($type:ident: $($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        impl $type {
            $(
                #[doc = concat!("See [`crate::", stringify!($type), "::", stringify!($name), "`].")]
                pub fn $name(&self, $($argument: $kind),*) -> Result<$result, Error> {
                    self.runtime.block_on(self.inner.$name($($argument),*))
                }
            )*
        }
    };
}

/// The same for methods that return a handle, which then shares the runtime.
macro_rules! wrapping {
    ($type:ident: $($name:ident($($argument:ident: $kind:ty),*) -> $handle:ident;)*) => {
        impl $type {
            $(
                #[doc = concat!("See [`crate::", stringify!($type), "::", stringify!($name), "`].")]
                pub fn $name(&self, $($argument: $kind),*) -> Result<$handle, Error> {
                    let inner = self.runtime.block_on(self.inner.$name($($argument),*))?;
                    Ok($handle { inner, runtime: self.runtime.clone() })
                }
            )*
        }
    };
}

wrapping! { Database:
    ledger(name: &str) -> Ledger;
    ledger_on_clock(name: &str, clock: Clock) -> Ledger;
    session(token: &str) -> Session;
}

wrapping! { Session:
    watch(id: RequestId) -> Watch;
    watch_inbox() -> InboxWatch;
}

blocking! { Database:
    ledger_names() -> Vec<String>;
}

blocking! { Ledger:
    sweep() -> usize;
    sweep_uploads() -> ();
    checkpoint(keys: &Keys) -> String;
    export(keys: &Keys, folder: impl AsRef<Path>) -> u64;
    recover(keys: &Keys, principals: &[Name], reason: &str) -> BTreeMap<Name, Token>;
    recover_with_keys(
        keys: &Keys, principals: &[Name], their_keys: BTreeMap<Name, crate::domain::PublicKey>, reason: &str
    ) -> BTreeMap<Name, Token>;
    rotate_key(keys: &Keys, reason: Option<&str>) -> crate::evidence::VerifierKey;
    verifier_keys() -> Vec<crate::domain::KeyRecord>;
    accept_restore(keys: &Keys, reason: &str) -> usize;
    check_projection() -> Rebuilt;
    rebuild_projection() -> Rebuilt;
}

blocking! { Session:
    run(command: Command) -> Accepted;
    run_all(commands: Vec<Command>) -> Vec<Result<Accepted, Refusal>>;
    act(act: Act) -> Recorded;
    rotate_token() -> Token;
    collect_enrolment_code(request: RequestId) -> Token;
    invite(principal: Name) -> Token;
    join(other_half: Option<&str>) -> Token;
    identity() -> Identity;
    request(id: RequestId) -> Request;
    request_at(id: RequestId, past: Past) -> Request;
    wait(id: RequestId, patience: Duration) -> Request;
    history(id: RequestId) -> History;
    explain(id: RequestId, at: Option<Timestamp>) -> Explanation;
    backtest(controls: &str) -> Backtest;
    backtest_of_the_last(events: u64, controls: &str) -> Backtest;
    list(filter: &Filter) -> Page<Request, String>;
    terms(wanted: &[(RequestId, crate::domain::Version)]) -> Vec<crate::api::RecordedTerms>;
    runs(cursor: Option<&str>, limit: Option<u64>) -> Page<crate::api::Run, String>;
    run_named(name: &str) -> Option<crate::api::Run>;
    commented(run: &str) -> Vec<RequestId>;
    questions() -> Vec<crate::api::Question>;
    events(after: Option<Position>, limit: Option<u64>) -> Page<Event, Position>;
    next_events(after: Option<Position>, limit: Option<u64>) -> Vec<Event>;
    checkpoint(keys: &Keys) -> String;
    receipt(keys: &Keys, id: RequestId) -> crate::audit::receipt::Receipt;
    controls() -> ControlsInForce;
    imports_of(sha256: crate::domain::Digest) -> Vec<crate::api::ImportedFile>;
    profiles(kind: crate::domain::FileKind, name: Option<&str>) -> Vec<crate::api::SavedProfile>;
    upload(name: &str, bytes: &[u8]) -> crate::evidence::Attachment;
    dry_run(submission: Submission) -> crate::api::DryRun;
    accounts() -> std::collections::BTreeMap<Name, crate::domain::OwnAccount>;
    release(order: crate::api::ReleaseOrder) -> crate::api::Released;
    releases(cursor: Option<&str>, limit: Option<u64>) -> Page<crate::api::Release, String>;
    release_contents(id: crate::domain::ReleaseId) -> crate::api::ReleaseContents;
    download(id: crate::domain::ReleaseId) -> crate::api::ReleaseFile;
    books(cursor: Option<&str>) -> Page<crate::api::BookRecord, String>;
    open_books(cursor: Option<&str>) -> Page<crate::api::BookRecord, String>;
    book_records(ids: &[crate::domain::EntryId]) -> Page<crate::api::BookRecord, String>;
    unbooked(since: chrono::NaiveDate, cursor: Option<&str>) -> Page<Request, String>;
    post(posts: Vec<crate::api::Post>) -> Vec<Result<Position, Refusal>>;
    payee_names(cursor: Option<&str>) -> Page<String, String>;
    payee(name: &str) -> Option<crate::api::Payee>;
    payees(cursor: Option<&str>, limit: Option<u64>) -> Page<crate::api::Payee, String>;
    delegations() -> Vec<crate::domain::Delegation>;
    tokens() -> Vec<TokenRecord>;
    inbox(filter: &Filter) -> Page<Request, String>;
    answer(id: RequestId, choice: crate::ledger::Choice) -> Request;
    grants() -> Vec<crate::ledger::Grant>;
    skips_all(session: &str) -> bool;
}

#[cfg(feature = "reports")]
blocking! { Session:
    report(keys: &Keys, query: &crate::audit::report::ReportQuery) -> crate::audit::report::Report;
}

macro_rules! shorthand {
    ($name:ident($($argument:ident: $kind:ty),*)) => {
        blocking! { Session: $name($($argument: $kind),*) -> Request; }
    };
}

shorthands!(shorthand);

fn new_runtime() -> Result<Runtime, StoreError> {
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build();
    runtime.map_err(|error| StoreError::Setup(format!("cannot start a runtime: {error}")))
}

impl Database {
    fn open(opening: impl Future<Output = Result<super::Database, Error>>) -> Result<Self, Error> {
        let runtime = new_runtime()?;
        Ok(Self { inner: runtime.block_on(opening)?, runtime: runtime.into() })
    }

    /// See [`crate::Database::connect`].
    pub fn connect(url: &str) -> Result<Self, Error> {
        Self::open(super::Database::connect(url))
    }

    /// See [`crate::Database::embedded`].
    #[cfg(feature = "embedded")]
    pub fn embedded(data_dir: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open(super::Database::embedded(data_dir))
    }

    /// See [`crate::Database::backup`].
    #[cfg(feature = "embedded")]
    pub fn backup(data_dir: impl AsRef<Path>, file: impl AsRef<Path>) -> Result<(), Error> {
        new_runtime()?.block_on(super::Database::backup(data_dir, file))
    }

    /// See [`crate::Database::restore`].
    #[cfg(feature = "embedded")]
    pub fn restore(
        data_dir: impl AsRef<Path>,
        file: impl AsRef<Path>,
        reason: &str,
    ) -> Result<super::Restored, Error> {
        new_runtime()?.block_on(super::Database::restore(data_dir, file, reason))
    }

    /// See [`crate::Database::accept_move`].
    #[cfg(feature = "embedded")]
    pub fn accept_move(data_dir: impl AsRef<Path>) -> Result<(), Error> {
        new_runtime()?.block_on(super::Database::accept_move(data_dir))
    }

    /// See [`crate::Database::save_heads_in`].
    pub fn save_heads_in(&self, keys: &Keys) {
        self.inner.save_heads_in(keys);
    }

    /// See [`crate::Database::url`].
    pub fn url(&self) -> &str {
        self.inner.url()
    }

    /// See [`crate::Database::close`].
    pub fn close(&self) {
        self.runtime.block_on(self.inner.close());
    }

    /// See [`crate::Database::create_ledger`].
    pub fn create_ledger(&self, setup: Setup, keys: &Keys) -> Result<Created<Ledger>, Error> {
        let Created { ledger, verifier_key, tokens } =
            self.runtime.block_on(self.inner.create_ledger(setup, keys))?;
        Ok(Created { ledger: Ledger { inner: ledger, runtime: self.runtime.clone() }, verifier_key, tokens })
    }
}

impl Ledger {
    /// See [`crate::Ledger::name`].
    pub fn name(&self) -> &str {
        self.inner.name()
    }

    /// See [`crate::Ledger::acting_as`].
    pub fn acting_as(&self, principal: &str) -> Result<Session, Error> {
        Ok(Session { inner: self.inner.acting_as(principal)?, runtime: self.runtime.clone() })
    }
}

impl Session {
    /// All the bytes of [`crate::Session::attachment`].
    pub fn attachment(&self, id: RequestId, sha256: crate::domain::Digest) -> Result<Vec<u8>, Error> {
        self.runtime.block_on(async { self.inner.attachment(id, sha256).await?.bytes().await })
    }

    /// See [`crate::Session::name`].
    pub fn name(&self) -> &Name {
        self.inner.name()
    }

    /// See [`crate::Session::ledger`].
    pub fn ledger(&self) -> Ledger {
        Ledger { inner: self.inner.ledger().clone(), runtime: self.runtime.clone() }
    }

    /// See [`crate::Session::run_in`], and mind its warnings.
    pub fn run_in(
        &self,
        transaction: &mut postgres::Transaction<'_>,
        mut command: Command,
    ) -> Result<Accepted, Error> {
        self.runtime.block_on(self.inner.attach_backtest(&mut command))?;
        let result = self.inner.run_on(&RefCell::new(transaction), command).now_or_never();
        result.expect("it awaits only statements on the transaction, and those block")
    }
}

/// Waits for each update, and ends with the request. After an error, the next call tries again.
impl Iterator for Watch {
    type Item = Result<Update, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.runtime.block_on(self.inner.next()).transpose()
    }
}

impl InboxWatch {
    /// As [`crate::InboxWatch::changed`], but gives `false` once `patience` has run out.
    pub fn changed(&mut self, patience: Duration) -> Result<bool, Error> {
        let changed = self.inner.changed();
        // A timer can be made only inside the runtime.
        let outcome = self.runtime.block_on(async { tokio::time::timeout(patience, changed).await });
        Ok(outcome.ok().transpose()?.is_some())
    }
}
