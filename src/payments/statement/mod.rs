//! Puts a bank's statement into the books, matches it with the ledger, and settles the payments that it proves.
//!
//! # Which book
//!
//! | the controls have | the book is that of |
//! |---|---|
//! | accounts | The one whose number the file gives, as an IBAN or in its national form. If the file names none, the only one in its currency. Otherwise `--account NAME` must say. |
//! | none | The number in the file or, if it has none, one default account for each currency. Two files that share a payment, of which only one gives a number, are of one account. |
//!
//! # Each entry once
//!
//! Statements may overlap, and may be in different formats. A booking is known by its day and amount. Among equal ones,
//! it repeats the one with its bank id, or else with its words, or else any that does not contradict it. Other ids or
//! words in the same format contradict, and so do another reference of the ledger's and another party's account. Two
//! statements of one day are consecutive, and share no entry, if one opens at the other's closing balance.
//!
//! A statement's opening balance must be the closing balance before it, or the opening balance of the statement before
//! it or of one that it overlaps, plus the entries between. With no balances, a hole is a gap only between stated
//! periods. The period is what the file states, widened to its entries; `--from` and `--to` replace it.
//!
//! # What contradicts a match
//!
//! - **Another account.** IBANs and national numbers are compared with each other, and a masked number by its last
//!   digits. An IBAN anywhere in the text counts. `accounts_checked` says in how many matches the bank named the
//!   approved account.
//! - **A stranger's name.** A name that is cut, transliterated, reordered or without its legal form is no stranger's,
//!   and nor is an alias. "Fern Valley Casino" is not "Fern Ltd".
//! - **The order.** A debit that was in the books before the release is not its payment.
//!
//! Beside the ledger's reference, a stranger's name within a description is noticed only by its legal form, such as
//! "Ltd", by starting like the payee's, by an ACH label (`IND NAME:`), or where at least two in three of the account's
//! latest such debits name their payee.
//!
//! # Returns
//!
//! A credit is a return if the bank marks it so (`RtrInf`, `RvslInd`, code 159, `RD`, `/RTRN/`, a BAI2 code), if its
//! words say so ("returned", "unpaid", "Retoure"), or if it carries the ledger's reference. It pairs with a debit of
//! its amount by that reference, or else by the payee's reference, the payee's name or the account. One that names
//! nobody pairs only if a single debit of the last 14 days fits.
//!
//! | it pairs with | result |
//! |---|---|
//! | a payment | The request's `returned` is set. It is not settled, leaves the totals, and can be followed by a new one. |
//! | a debit that pays no request, such as a repeat | The two undo each other, which ends the finding. If the debit had gone astray and another now pays its request, two people must end it. |
//! | nothing, or several requests equally | A finding. Those requests are not settled meanwhile. |

mod account_numbers;
mod comparison;
mod draft;
mod evidence;
mod intake;
mod likely;
mod matching;
mod names;
mod payment;
mod plan;
mod requests;
mod sections;
mod snapshot;
mod summary;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

use std::collections::BTreeMap;

pub use comparison::{Comparison, Item, Line, Missing};
pub(super) use likely::{Candidates, MAX_DAYS as LIKELY_DAYS};
pub use likely::{LikelyMatch, Sign};
pub(super) use payment::Payment;
use rust_decimal::Decimal;
use serde::Serialize;
pub(crate) use snapshot::book_of;
pub(super) use snapshot::{Reader, Snapshot, days_before, read_days};
pub use words::Exclusion;

use self::draft::Step;
use self::plan::Plan;
use super::{Progress, Unfinished};
use crate::api::{Command, MAX_BATCH, Recorded};
use crate::audit::books::CLEARING_DAYS;
use crate::client::{Client, ClientError, send_all};
pub(crate) use crate::domain::Basis;
use crate::domain::{
    ADMIN, AUDITOR, Coverage, Currency, Debit, MAX_PAYMENTS, Name, Position, Refusal, RequestId,
};
use crate::files::statement::{Period, Side, Statement};

/// How often a load is planned again because others changed the books or the requests meanwhile.
const MAX_TRIES: usize = 5;

/// How a statement is compared.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct StatementOptions {
    /// Which of our accounts it is of, where the file does not show that.
    pub account: Option<Name>,
    /// Debits that need no request, such as payroll and fees.
    pub exclusions: Vec<Exclusion>,
    /// How long after a request is done its debit may still be booked. By default it is 5 days.
    pub clearing_days: u16,
    /// Compare with requests of this action only, and not with all that have an amount.
    pub action: Option<String>,
}

impl Default for StatementOptions {
    fn default() -> Self {
        Self { account: None, exclusions: Vec::new(), clearing_days: CLEARING_DAYS, action: None }
    }
}

/// A statement that has been compared with the books and the ledger. Nothing is written until it is recorded.
#[derive(Debug)]
pub struct Reconciliation<'a> {
    statement: &'a Statement,
    options: StatementOptions,
    plan: Plan,
    may_record: bool,
}

/// What came of marking requests as done.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Settlement {
    /// They are now done.
    pub settled: Vec<RequestId>,
    /// The ledger refused, as it does for a request that has changed since it was compared.
    pub refused: Vec<(RequestId, Refusal)>,
}

impl<'a> Reconciliation<'a> {
    /// Compares a statement with the books and the ledger. The caller must be an admin or an auditor: to anyone else,
    /// approved payments that they cannot see would pass for unapproved ones.
    pub async fn plan(
        client: &dyn Client,
        statement: &'a Statement,
        options: StatementOptions,
    ) -> Result<Self, ClientError> {
        Figures::of(statement)?;
        let identity = client.identity().await?;
        let [is_auditor, is_admin] =
            [AUDITOR, ADMIN].map(|role| identity.roles.iter().any(|held| held.as_str() == role));
        if !(is_auditor || is_admin) {
            let who = "an admin or an auditor, who see every request";
            let detail = format!("comparing a statement takes {who}; --dry-run only reads it");
            return Err(Refusal::forbidden(detail).into());
        }
        let register = snapshot::read_aliases(client).await?;
        let snapshot = evidence::gather(client, statement, &register, &options).await?;
        let plan = Plan::new(statement, snapshot, &register, &options, identity.name)?;
        Ok(Self { statement, options, plan, may_record: !is_auditor })
    }

    /// What it found.
    pub fn comparison(&self) -> &Comparison {
        &self.plan.comparison
    }

    /// How many things in this file need a person to look at them.
    pub fn findings(&self) -> usize {
        self.comparison().findings()
    }

    /// What was chosen in giving the file's accounts their books, for a person to check.
    pub fn notices(&self) -> &[String] {
        &self.plan.notices
    }

    /// What the file says of each of its accounts as a whole.
    pub fn coverages(&self) -> &[Coverage] {
        &self.plan.coverages
    }

    /// Whether the books have all of it already, so that recording it would add nothing.
    pub fn is_on_record(&self) -> bool {
        self.plan.draft.stages.iter().all(Vec::is_empty)
    }

    /// Whether the caller may record and settle, which an auditor may not.
    pub fn may_record(&self) -> bool {
        self.may_record
    }

    /// The open requests that the books of the file's accounts show paid.
    pub fn to_settle(&self) -> Vec<RequestId> {
        self.plan.proven().map(|(payment, _)| payment.id).collect()
    }

    /// Adds to the books what they lack, and returns the statement's event. A file with no entry and no period has none.
    ///
    /// If the books or a request have changed since the plan, it is made again. A load that fails half way is finished
    /// by the next.
    pub async fn record(
        &mut self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Option<Recorded>, ClientError> {
        let replayed = self.is_on_record();
        let mut tries = 1;
        let last = loop {
            match self.post(client, &mut progress).await? {
                Ok(last) => break last,
                Err(refusal) if tries == MAX_TRIES => return Err(refusal.into()),
                Err(_) => *self = Self::plan(client, self.statement, self.options.clone()).await?,
            }
            tries += 1;
        };
        let Plan { draft, coverages, .. } = &self.plan;
        let positions = coverages.iter().filter_map(|it| Some(draft.books.statement(it.id())?.position));
        let position = if draft.stages[2].is_empty() { positions.max() } else { last };
        Ok(position.map(|position| Recorded { position, replayed }))
    }

    /// Returns the position of the last event, or the first refusal.
    async fn post(
        &self,
        client: &dyn Client,
        progress: &mut (impl FnMut(Progress) + Send),
    ) -> Result<Result<Option<Position>, Refusal>, ClientError> {
        let draft = &self.plan.draft;
        let mut step = Progress::steps(progress, "recording", draft.stages.iter().map(Vec::len).sum());
        let mut last = None;
        for stage in &draft.stages {
            let mut steps = stage.as_slice();
            while !steps.is_empty() {
                let batch;
                (batch, steps) = steps.split_at(batch_size(steps));
                for result in
                    client.post_all(batch.iter().filter_map(|step| draft.post(step)).collect()).await?
                {
                    match result {
                        Ok(position) => last = Some(position),
                        Err(refusal) => return Ok(Err(refusal)),
                    }
                    step();
                }
            }
        }
        Ok(Ok(last))
    }

    /// Takes these out of [`to_settle`](Self::to_settle). Call it after [`record`](Self::record), which may plan again.
    pub fn leave_open(&mut self, requests: impl IntoIterator<Item = RequestId>) {
        self.plan.in_doubt.extend(requests);
    }

    /// Marks as done the requests of [`to_settle`](Self::to_settle), once the statement is recorded.
    pub async fn settle(
        &self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Settlement, Unfinished<Settlement>> {
        // The ledger would refuse these, and put each refusal before the auditors as an attempt to get round the controls.
        let is_own =
            |(payment, _): &(&Payment, Debit)| payment.claimed_by.as_ref() == Some(&self.plan.draft.by);
        let (own, proven): (Vec<_>, Vec<_>) = self.plan.proven().partition(is_own);
        let refusal = Refusal::forbidden("you released it, so another admin must settle it");
        let refused = own.iter().map(|(payment, _)| (payment.id, refusal.clone())).collect();
        let mut settlement = Settlement { settled: Vec::new(), refused };
        let mut step = Progress::steps(&mut progress, "settling", proven.len());
        let command = |&(payment, Debit { entry, date, .. }): &(&Payment, Debit)| {
            Command::reconcile(
                (payment.id, payment.version),
                true,
                format!("booked on {date}, as entry {entry}"),
            )
        };
        let take = |&(&Payment { id, .. }, _): &(&Payment, Debit), answer: Result<_, Refusal>| {
            step();
            match answer {
                Ok(_) => settlement.settled.push(id),
                Err(refusal) => settlement.refused.push((id, refusal)),
            }
            Ok(())
        };
        let outcome = send_all(client, &proven, |_| None::<()>, command, take).await;
        Unfinished::unless(outcome, settlement)
    }
}

/// How many of these steps make one commit, which changes no more requests than one match may.
fn batch_size(steps: &[Step]) -> usize {
    let mut requests = 0;
    let fits = |step: &&Step| {
        requests += step.requests();
        requests <= MAX_PAYMENTS
    };
    steps.iter().take(MAX_BATCH).take_while(fits).count().max(1)
}

/// What the file itself says.
#[derive(Serialize)]
pub(crate) struct Figures<'a> {
    pub entries: usize,
    pub debits: BTreeMap<Currency, Decimal>,
    pub credits: BTreeMap<Currency, Decimal>,
    pub format: &'static str,
    pub periods: &'a BTreeMap<Currency, Period>,
    pub balances_add_up: Option<bool>,
    sha256: &'a str,
}

impl<'a> Figures<'a> {
    /// Fails if a period runs backwards.
    pub fn of(statement: &'a Statement) -> Result<Self, ClientError> {
        if let Some(Period { from, to }) = statement.periods.values().find(|period| period.from > period.to) {
            return Err(ClientError::usage(format!(
                "the period would run from {from} back to {to}; mend --from or --to"
            )));
        }
        Ok(Self {
            entries: statement.entries.len(),
            debits: statement.totals(Side::Debit),
            credits: statement.totals(Side::Credit),
            format: statement.format,
            periods: &statement.periods,
            balances_add_up: statement.balances_add_up,
            sha256: &statement.sha256,
        })
    }
}
