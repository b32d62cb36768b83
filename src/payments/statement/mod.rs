//! Compares a bank's statement with the ledger, records the result, and settles the payments that it proves.

mod matching;
mod record;

use std::collections::{BTreeMap, HashMap};

use matching::Payment;
pub use matching::{Basis, Comparison, Exclusion, Item, Line, Missing, StatementOptions};
use rust_decimal::Decimal;
use serde::Serialize;
use serde_json::json;

use super::{Progress, Unfinished};
use crate::api::{Command, Filter, Recorded, Request};
use crate::audit::statement_record::StatementRecord;
use crate::client::{Client, ClientError, FileRecord, send_all};
use crate::domain::{ADMIN, AUDITOR, Currency, Digest, Record, Refusal, RequestId, State, Version};
use crate::evidence::Json;
use crate::files::statement::{Period, Side, Statement};

/// A statement that has been compared with the ledger, both ways. Nothing is written until it is recorded.
#[derive(Debug)]
pub struct Reconciliation<'a> {
    statement: &'a Statement,
    options: StatementOptions,
    comparison: Comparison,
    /// The requests that wait for word from the bank, each at the version that was compared.
    open: HashMap<RequestId, Version>,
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
    /// Compares it. That takes an admin or an auditor: to anyone else, approved payments that they cannot see would
    /// pass for unapproved ones.
    pub async fn plan(
        client: &dyn Client,
        statement: &'a Statement,
        options: StatementOptions,
    ) -> Result<Self, ClientError> {
        Figures::of(statement)?;
        let roles = client.identity().await?.roles;
        let [is_auditor, is_admin] =
            [AUDITOR, ADMIN].map(|role| roles.iter().any(|held| held.as_str() == role));
        if !(is_auditor || is_admin) {
            let who = "an admin or an auditor, who see every request";
            let detail = format!("comparing a statement takes {who}; --dry-run only reads it");
            return Err(Refusal::forbidden(detail).into());
        }
        let (mut payments, mut open) = (Vec::new(), HashMap::new());
        let take = |request: Request| {
            if awaits_the_bank(&request) {
                open.insert(request.id, request.version);
            }
            payments.extend(Payment::of(request));
        };
        let filter = Filter { action: options.action.clone(), ..Filter::default() };
        client.list_pages(&filter).for_each(take).await?;
        let comparison = matching::compare(statement, &payments, &options);
        Ok(Self { statement, options, comparison, open, may_record: !is_auditor })
    }

    /// What it found.
    pub fn comparison(&self) -> &Comparison {
        &self.comparison
    }

    /// How many things need a person to look at them, with the signs that the file is not whole.
    pub fn findings(&self) -> usize {
        self.comparison.findings() + self.statement.gaps.len()
    }

    /// Whether the caller may record and settle, which an auditor may not.
    pub fn may_record(&self) -> bool {
        self.may_record
    }

    /// The open requests that the statement shows paid.
    pub fn to_settle(&self) -> Vec<RequestId> {
        self.paid().map(|(id, _)| id).collect()
    }

    fn paid(&self) -> impl Iterator<Item = (RequestId, &Line)> {
        let paid =
            self.comparison.matched.iter().flat_map(|item| item.requests.iter().map(|&id| (id, &item.line)));
        paid.filter(|(id, _)| self.open.contains_key(id))
    }

    /// Puts the result on record. The same statement with the same result is recorded once.
    pub async fn record(&self, client: &dyn Client) -> Result<Recorded, ClientError> {
        #[derive(Serialize)]
        struct Details<'a> {
            #[serde(flatten)]
            figures: Figures<'a>,
            #[serde(flatten)]
            options: &'a StatementOptions,
            #[serde(flatten)]
            results: StatementRecord,
        }

        let (figures, results) =
            (Figures::of(self.statement)?, record::of(&self.comparison, &self.statement.gaps));
        // `json!` sorts the keys, on which the idempotency key depends.
        let details = Json::holding(&json!(Details { figures, options: &self.options, results }));
        let key = format!("statement:{}", Digest::of(details.as_str().as_bytes()));
        let sha256 = self.statement.sha256.parse().map_err(ClientError::invalid)?;
        client.record(FileRecord { record: Record::Statement { sha256 }, details, key }).await
    }

    /// Marks as done the requests of [`to_settle`](Self::to_settle), each with the place of its debit in the record.
    pub async fn settle(
        &self,
        client: &dyn Client,
        Recorded { position, .. }: Recorded,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Settlement, Unfinished<Settlement>> {
        let (paid, mut settlement) = (Vec::from_iter(self.paid()), Settlement::default());
        let mut step = Progress::steps(&mut progress, "settling", paid.len());
        let command = |&(id, line): &(RequestId, &Line)| {
            let (date, place) = (line.date, line.place());
            let reason =
                format!("booked on {date}, on {place} of the statement recorded at position {position}");
            Command::reconcile((id, self.open[&id]), true, reason)
        };
        let take = |&(id, _): &(RequestId, &Line), answer: Result<_, Refusal>| {
            step();
            match answer {
                Ok(_) => settlement.settled.push(id),
                Err(refusal) => settlement.refused.push((id, refusal)),
            }
            Ok(())
        };
        let outcome = send_all(client, &paid, |_| None::<()>, command, take).await;
        Unfinished::unless(outcome, settlement)
    }
}

/// An attempt with a lease is still its claimant's to report on.
fn awaits_the_bank(request: &Request) -> bool {
    let has_no_lease = request.attempt.as_ref().is_some_and(|attempt| attempt.lease_ends_at.is_none());
    request.state == State::ReconciliationRequired || (request.state == State::Executing && has_no_lease)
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
