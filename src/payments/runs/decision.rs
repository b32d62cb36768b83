//! Sends a command for each chosen row of a review, bound to the version that was reviewed.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::{Review, Row, Verb};
use crate::api::{Accepted, Command};
use crate::client::{AuthorisationGroup, Client, ClientError, Signer, send_all};
use crate::domain::{Currency, Refusal, RequestId, Signature, State};
use crate::payments::{Progress, Unfinished};

/// The rows of a review that are to be approved, rejected or withdrawn.
#[derive(Debug)]
#[must_use]
pub struct Decision<'a> {
    verb: Verb,
    rows: Vec<&'a Row>,
    pub(crate) reason: Option<&'a str>,
    pub(crate) idempotency_key: Option<&'a str>,
    pub(crate) signer: Option<&'a Signer>,
}

/// What came of a decision.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Decided {
    /// How many commands were accepted.
    pub accepted: usize,
    /// The sum of their requests in each currency.
    pub totals: BTreeMap<Currency, Decimal>,
    /// Where those requests now stand.
    pub states: BTreeMap<State, usize>,
    /// The others. A row that has changed since the review is a version conflict.
    pub refused: Vec<(RequestId, Refusal)>,
}

impl Review {
    /// Chooses rows, as with [`Row::is_ordinary`]. Nothing is sent yet.
    pub fn choose(&self, is_chosen: impl Fn(&Row) -> bool) -> Decision<'_> {
        let rows = self.rows.iter().filter(|row| is_chosen(row)).collect();
        Decision { verb: self.verb, rows, reason: None, idempotency_key: None, signer: None }
    }
}

impl<'a> Decision<'a> {
    /// Says why. Approving a row with a warning needs this.
    pub fn reason(self, reason: &'a str) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// Gives each command a key that is made from this one, so that a lost answer is asked for again.
    pub fn idempotency_key(self, key: &'a str) -> Self {
        Self { idempotency_key: Some(key), ..self }
    }

    /// Signs the votes, all with one use of the key.
    pub fn signed_by(self, signer: &'a Signer) -> Self {
        Self { signer: Some(signer), ..self }
    }

    /// Sends the commands. One mistake, such as a vote out of turn, leaves one refusal on record for each group
    /// of rows that share a rule, a requester and open seats, and not one for each row.
    pub async fn execute(
        &self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Decided, Unfinished<Decided>> {
        let signatures = match self.signatures(client).await {
            Ok(signatures) => signatures,
            Err(error) => return Unfinished::unless(Err(error), Decided::default()),
        };
        let (mut decided, mut step) =
            (Decided::default(), Progress::steps(&mut progress, "sending", self.rows.len()));
        // A group does not cover all that bars a vote, such as who once amended the request. So a row in the
        // inbox is in no group, and is sent whatever another row was answered, unless it is a matter of
        // signatures: one that is missing, or by the wrong key, is so for every row.
        let is_sure = |row: &Row| row.is_in_inbox && !row.request.signed && self.signer.is_none();
        let group = |row: &&Row| (!is_sure(row)).then(|| AuthorisationGroup::of(&row.request));
        let take = |row: &&Row, answer: Result<Accepted, Refusal>| {
            step();
            match answer {
                Ok(accepted) => {
                    decided.accepted += 1;
                    *decided.states.entry(accepted.request.state).or_default() += 1;
                    row.request.add_to(&mut decided.totals);
                }
                Err(refusal) => decided.refused.push((row.request.id, refusal)),
            }
            Ok(())
        };
        let command = |row: &&Row| self.command(row).signed(signatures.get(&row.request.id).cloned());
        let sent = send_all(client, &self.rows, group, command, take).await;
        Unfinished::unless(sent, decided)
    }

    async fn signatures(&self, client: &dyn Client) -> Result<BTreeMap<RequestId, Signature>, ClientError> {
        let Some(signer) = self.signer.filter(|_| self.verb == Verb::Approve) else {
            return Ok(BTreeMap::new());
        };
        let shown = Vec::from_iter(self.rows.iter().map(|row| row.shown));
        let signatures = signer.votes(client, &shown, self.reason).await?;
        Ok(self.rows.iter().map(|row| row.request.id).zip(signatures).collect())
    }

    fn command(&self, Row { request, .. }: &Row) -> Command {
        let command = match self.verb {
            Verb::Approve => Command::approve(request),
            Verb::Reject => Command::reject(request),
            Verb::Withdraw => Command::withdraw(request),
        };
        let command = command.optional_reason(self.reason);
        match self.idempotency_key {
            Some(key) => command.idempotency_key(format!("{key}:{}:{}", request.id, request.version)),
            None => command,
        }
    }
}
