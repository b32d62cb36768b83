//! Runs commands as one principal.

use std::collections::HashSet;
use std::sync::Arc;

use super::commands::prepare::{Caller, Prepared};
use super::writer::{Applied, COMMAND_TIMEOUT, Outcomes, commit_in_application};
use super::{Error, Ledger};
use crate::api::command::Body;
use crate::api::{
    Accepted, Amendment, Claim, Command, Failure, MAX_BATCH, Proposal, Request, Submission, Target,
};
use crate::domain::{AttemptId, Authority, Name, Outcome, Refusal};
use crate::evidence::Json;
use crate::store::{Sql, StoreError, log, within};

/// A ledger, as one principal may use it. Every call checks that principal afresh, so a session can be
/// kept for as long as is convenient. Clones are cheap.
#[derive(Debug, Clone)]
pub struct Session {
    pub(super) ledger: Ledger,
    pub(super) caller: Caller,
}

/// Declares the shorthands for [`Session::run`], here and in the blocking API.
macro_rules! shorthands {
    ($shorthand:ident) => {
        $shorthand!(submit(submission: Submission));
        $shorthand!(propose(proposal: Proposal));
        $shorthand!(approve(target: impl Into<Target>));
        $shorthand!(reject(target: impl Into<Target>));
        $shorthand!(withdraw(target: impl Into<Target>));
        $shorthand!(expire(target: impl Into<Target>));
        $shorthand!(amend(target: impl Into<Target>, changes: Amendment));
        $shorthand!(claim(target: impl Into<Target>, claim: Claim));
        $shorthand!(complete(target: impl Into<Target>, attempt_id: AttemptId, receipt: Option<Json>));
        $shorthand!(fail(target: impl Into<Target>, attempt_id: AttemptId, outcome: Outcome, error: Failure));
        $shorthand!(reconcile(target: impl Into<Target>, delivered: bool, reason: impl Into<String>));
    };
}
pub(super) use shorthands;

macro_rules! shorthand {
    ($name:ident($($argument:ident: $type:ty),*)) => {
        #[doc = concat!("Runs [`Command::", stringify!($name), "`].")]
        pub async fn $name(&self, $($argument: $type),*) -> Result<Request, Error> {
            Ok(self.run(Command::$name($($argument),*)).await?.request)
        }
    };
}

impl Session {
    shorthands!(shorthand);

    /// The principal's name.
    pub fn name(&self) -> &Name {
        &self.caller.name
    }

    /// The ledger.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Runs one command. It returns after the commit.
    pub async fn run(&self, command: Command) -> Result<Accepted, Error> {
        only(self.run_all(vec![command]).await?)
    }

    /// Runs up to [`MAX_BATCH`] commands in order and in one commit. Each has a result of its own: a refused
    /// one does not stop the others.
    pub async fn run_all(&self, commands: Vec<Command>) -> Result<Vec<Result<Accepted, Refusal>>, Error> {
        self.run_parsed(commands.into_iter().map(Ok).collect()).await
    }

    /// As [`Self::run_all`]. A command that could not be parsed keeps its refusal as its result.
    pub(crate) async fn run_parsed(
        &self,
        mut commands: Vec<Result<Command, Refusal>>,
    ) -> Result<Vec<Result<Accepted, Refusal>>, Error> {
        if commands.len() > MAX_BATCH {
            return Err(Refusal::TooLarge(format!("a batch may hold at most {MAX_BATCH} commands")).into());
        }
        for command in commands.iter_mut().flatten() {
            self.attach_backtest(command).await?;
        }
        let (prepared, flaws) = self.prepare(self.ledger.store(), commands).await?;
        // A stranger learns nothing, not even what was wrong with the input.
        if flaws.iter().any(Option::is_some) {
            self.authority().await?;
        }
        let answers = if prepared.is_empty() { Vec::new() } else { self.ledger.commit(prepared).await? };
        Ok(self.weave(self.ledger.store(), flaws, answers).await)
    }

    /// Runs a command inside your own transaction, on the ledger's database, so that it commits or rolls
    /// back with your own rows.
    ///
    /// From this call until your transaction ends, nobody else can write to the ledger: make it the last
    /// thing before the commit. A rollback also takes back the record of a refusal. After an
    /// [`Error::Store`], roll back. Act on a claim only once you have committed.
    ///
    /// If the answer is [`replayed`](Accepted::replayed), an earlier transaction has committed this command with its
    /// rows. Roll back, or you write them twice.
    pub async fn run_in(
        &self,
        transaction: &tokio_postgres::Transaction<'_>,
        mut command: Command,
    ) -> Result<Accepted, Error> {
        self.attach_backtest(&mut command).await?;
        within(COMMAND_TIMEOUT, self.run_on(transaction.client(), command)).await?
    }

    pub(super) async fn run_on(&self, sql: &impl Sql, command: Command) -> Result<Accepted, Error> {
        let (prepared, flaws) = self.prepare(sql, vec![Ok(command)]).await?;
        if prepared.is_empty() {
            self.authority_through(sql).await?;
            return only(self.weave(sql, flaws, Vec::new()).await);
        }
        let answers = commit_in_application(sql, self.ledger.context(), &prepared).await?;
        only(self.weave(sql, flaws, answers).await)
    }

    /// The well-formed commands, prepared, and for each command what is wrong with it, if anything.
    async fn prepare(
        &self,
        sql: &impl Sql,
        mut commands: Vec<Result<Command, Refusal>>,
    ) -> Result<(Vec<Prepared>, Vec<Option<Refusal>>), Error> {
        let context = self.ledger.context();
        if commands.iter().flatten().any(|command| matches!(command.body, Body::Claim(_))) {
            self.ledger.ensure_may_release()?;
        }
        let has_proposal = commands.iter().flatten().any(|command| matches!(command.body, Body::Propose(_)));
        let mut in_force = None;
        if has_proposal {
            in_force = Some(self.controls_in_force(sql).await?);
            self.attach_payees(sql, commands.iter_mut().flatten()).await?;
        }
        if in_force.as_ref().is_some_and(|(authority, _)| authority.is_admin(self.name())) {
            for slot in &mut commands {
                let Ok(command) = slot else { continue };
                match Box::pin(self.attach_entries(sql, command)).await {
                    Err(Error::Refused(flaw)) => *slot = Err(flaw),
                    outcome => outcome?,
                }
            }
        }
        let in_force = in_force.as_ref().map(|(authority, source)| (&**authority, source.as_str()));
        let (mut prepared, mut flaws) = (Vec::new(), Vec::new());
        for command in commands {
            if let Ok(Command { id: Some(id), body: Body::Fail(fail), .. }) = &command {
                context.watchers.attach_details(*id, self.name(), fail);
            }
            match command.and_then(|it| Prepared::prepare(it, &self.caller, &context.pepper, in_force)) {
                Ok(ready) => {
                    prepared.push(ready);
                    flaws.push(None);
                }
                Err(flaw) => flaws.push(Some(flaw)),
            }
        }

        self.read_versions(sql, &mut prepared).await?;
        self.find_uploads(sql, &mut prepared).await?;
        Ok((prepared, flaws))
    }

    async fn controls_in_force(&self, sql: &impl Sql) -> Result<(Arc<Authority>, String), Error> {
        let authority = self.authority_through(sql).await?;
        let source = self.ledger.controls_source(sql, &authority).await?;
        Ok((authority, source))
    }

    /// Reads the versions that the caller left out. This happens on arrival and from the database: a later
    /// read could miss a race, and a cached one could invent one.
    async fn read_versions(&self, sql: &impl Sql, prepared: &mut [Prepared]) -> Result<(), StoreError> {
        let unstated = prepared.iter_mut().filter_map(Prepared::unstated_version);
        let ids = Vec::from_iter(unstated.map(|(id, _)| id).collect::<HashSet<_>>());
        if ids.is_empty() {
            return Ok(());
        }
        let versions = log::versions(self.ledger.context().id.on(sql), &ids).await?;
        for (id, version) in prepared.iter_mut().filter_map(Prepared::unstated_version) {
            *version = versions.get(&id).copied().unwrap_or_default();
        }
        Ok(())
    }

    /// The controls and people of this moment, if the caller is still among them.
    pub(crate) async fn authority(&self) -> Result<Arc<Authority>, Error> {
        let authority = self.ledger.authority().await?;
        authority.authenticate(&self.caller.name, self.caller.credential)?;
        Ok(authority)
    }

    /// The same, as a transaction sees them.
    async fn authority_through(&self, sql: &impl Sql) -> Result<Arc<Authority>, Error> {
        let context = self.ledger.context();
        let authority = context.uncommitted_authority.current(context.id.on(sql)).await?;
        authority.authenticate(&self.caller.name, self.caller.credential)?;
        Ok(authority)
    }

    /// Puts the answers back among the refusals of the commands that were malformed.
    async fn weave(
        &self,
        sql: &impl Sql,
        flaws: Vec<Option<Refusal>>,
        answers: Outcomes,
    ) -> Vec<Result<Accepted, Refusal>> {
        let authority = answers.iter().flatten().last().map(|applied| applied.authority.clone());
        let accepted = |applied: Applied| {
            let stored = applied.stored.ok_or(Refusal::NotFound)?;
            Ok(Accepted { request: Request::new(&stored, &applied.authority), replayed: applied.replayed })
        };
        let mut answers = answers.into_iter().map(|answer| answer.and_then(accepted));
        let mut results =
            Vec::from_iter(flaws.into_iter().filter_map(|flaw| flaw.map(Err).or_else(|| answers.next())));
        let requests = results.iter_mut().flatten().map(|accepted| &mut accepted.request);
        let flagged = Vec::from_iter(requests.filter(|request| request.earlier_rejection.is_some()));
        if let Some(authority) = authority.filter(|_| !flagged.is_empty()) {
            // The commands have taken effect, and their callers must hear so even if this read fails.
            let _ = Box::pin(self.tell_rejections(sql, flagged, &authority)).await;
        }
        results
    }
}

pub(super) fn only<T>(mut results: Vec<Result<T, Refusal>>) -> Result<T, Error> {
    Ok(results.pop().expect("each command has one result")?)
}
