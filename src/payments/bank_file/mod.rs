//! Claims a run's approved payments, and writes them into a CSV file for the bank, exactly once.
//!
//! The ledger gives each payment to one claim, and the keys of a plan's claims come from its nonce. So a
//! payment belongs to one plan, which can always get it back; and the journal lets a plan publish once.

mod columns;
mod journal;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

pub use columns::Columns;
use journal::Journal;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Progress;
use super::claim::{self, PlannedClaim};
use super::import::PAYMENT;
use super::progress::Observer;
use crate::api::{Accepted, Claim, Filter, Identity, Request};
use crate::audit::text;
use crate::client::{AuthorisationGroup, Client, ClientError, send_all};
use crate::domain::{Currency, Name, Refusal, RequestId};

/// Which payments go into which file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BankFileOptions {
    /// A new file. Two hidden files stand beside it until it is finished.
    pub path: PathBuf,
    /// The run.
    pub run: String,
    /// Only requests of this action. By default it is `spend_money`.
    pub action: String,
    /// What each row says.
    pub columns: Columns,
}

/// A bank file that is planned. While this lives, nobody else can write a file of that name.
#[derive(Debug)]
pub struct BankFile {
    options: BankFileOptions,
    journal: Journal,
    plan: Plan,
    is_resumed: bool,
    /// Present if an earlier try published the file, and was cut short just after.
    published: Option<Written>,
}

/// The journal's first line.
#[derive(Debug, Serialize, Deserialize)]
struct Plan {
    scope: Scope,
    nonce: Uuid,
    #[serde(rename = "bids")]
    claims: Vec<PlannedClaim>,
    /// One for each claim. A resumed plan has none, so that every claim is sent: only a claim's own answer shows
    /// whether it had already won.
    #[serde(skip)]
    groups: Vec<AuthorisationGroup>,
    others: BTreeMap<String, u64>,
}

/// A plan can be finished only in its own scope. Anyone else's claims would be refused, not replayed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Scope {
    origin: String,
    claimant: Name,
    run: String,
    action: String,
}

/// What a bank file holds. Its payments stay `executing` until a statement or a report confirms them.
// It is the journal's second line.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Written {
    /// How many rows it has. If every claim was lost, that is none, and there is no file.
    pub payments: u64,
    /// Their sum in each currency.
    pub totals: BTreeMap<Currency, Decimal>,
    /// What was planned, and is not in the file.
    pub skipped: Vec<Skipped>,
    /// How many requests of the run were in each state that cannot be claimed.
    #[serde(skip)]
    pub others: BTreeMap<String, u64>,
    /// How many rows have an empty cell for the account. It is 0 if the file was already written.
    #[serde(skip)]
    pub without_account: u64,
    /// An earlier try wrote the file, which may since have been sent or moved.
    #[serde(skip)]
    pub already_written: bool,
}

/// A payment that was planned, and could not be claimed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Its request.
    pub id: RequestId,
    /// Why, for people.
    pub reason: String,
    /// The ledger's refusal, if there was one in this try.
    #[serde(skip)]
    pub refusal: Option<Refusal>,
}

impl BankFile {
    /// Finds whatever would stop the file, before anything is claimed. If an earlier try at the same file was cut
    /// short, this takes up its plan.
    pub async fn plan(client: &dyn Client, options: BankFileOptions) -> Result<Self, ClientError> {
        let scope = options.scope(client.identity().await?);
        let mut journal = Journal::beside(&options.path)?;
        let Some((plan, published)) = journal.recover()? else {
            journal.ensure_target_is_free()?;
            let plan = options.plan(scope, client).await?;
            return Ok(Self { options, journal, plan, is_resumed: false, published: None });
        };
        if plan.scope != scope {
            let (file, Scope { origin, claimant, run, action }) = (options.path.display(), &plan.scope);
            let detail = format!(
                "{file} was begun by {claimant} on {origin}, with --run {run:?} --action {action:?}; \
                 finish it that way"
            );
            return Err(ClientError::other("unfinished", detail));
        }
        Ok(Self { options, journal, plan, is_resumed: true, published })
    }

    /// Whether it goes on from an earlier try.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// Claims the payments, and publishes the file. After an error some may be claimed: plan and execute the same
    /// file again to finish it.
    pub async fn execute(
        mut self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Written, ClientError> {
        if !self.is_resumed {
            self.journal.append(&self.plan)?;
        }
        let written = match self.published.take() {
            Some(written) => Written { already_written: true, ..written },
            None => self.write(client, &mut progress).await?,
        };
        self.journal.close()?;
        Ok(Written { others: self.plan.others, ..written })
    }

    /// Publishes the file, unless it would have no payment.
    async fn write(&mut self, client: &dyn Client, observer: Observer<'_>) -> Result<Written, ClientError> {
        let Self { options: options @ BankFileOptions { path, columns, .. }, plan, .. } = &*self;
        self.journal.ensure_target_is_free()?;
        let file = self.journal.new_draft()?;
        let mut draft = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(file);
        draft.write_record(columns.headers()).map_err(ClientError::in_file(path))?;
        let (mut written, mut step) =
            (Written::default(), Progress::steps(observer, "claiming", plan.claims.len()));
        let command = |&n: &usize| plan.claims[n].command(Claim::new().without_lease(), plan.nonce);
        let take = |&n: &usize, answer| {
            step();
            if let Some(claimed) = written.take(&plan.claims[n], answer)? {
                let row = columns.row(&claimed).map_err(ClientError::invalid)?;
                draft.write_record(row).map_err(ClientError::in_file(path))?;
                written.without_account += u64::from(columns.leave_the_account_empty(&claimed));
            }
            Ok(())
        };
        send_all(client, &Vec::from_iter(0..plan.claims.len()), |&n| plan.groups.get(n), command, take)
            .await?;
        // The columns may differ from those that the plan was checked with.
        options.ensure_currency_is_clear(written.totals.len())?;
        if written.payments > 0 {
            let draft = draft.into_inner().map_err(ClientError::in_file(path))?;
            self.journal.publish(draft, &written)?;
        }
        Ok(written)
    }
}

impl BankFileOptions {
    /// With the default action and columns.
    pub fn new(path: impl Into<PathBuf>, run: impl Into<String>) -> Self {
        let columns = Columns::DEFAULT.parse().expect("the default columns are valid");
        Self { path: path.into(), run: run.into(), action: PAYMENT.into(), columns }
    }

    fn scope(&self, Identity { verifier_key, name, .. }: Identity) -> Scope {
        // A key's name is the ledger's origin, which stays when the key is replaced.
        let origin = verifier_key.split('+').next().unwrap_or_default().into();
        Scope { origin, claimant: name, run: self.run.clone(), action: self.action.clone() }
    }

    async fn plan(&self, scope: Scope, client: &dyn Client) -> Result<Plan, ClientError> {
        let Self { run, action, columns, .. } = self;
        let (claims, groups, others) = Default::default();
        let (mut plan, mut currencies) =
            (Plan { scope, nonce: Uuid::new_v4(), claims, groups, others }, BTreeSet::new());
        let filter = Filter { run: Some(run.clone()), action: Some(action.clone()), ..Filter::default() };
        let mut pages = client.list_pages(&filter);
        while let Some(page) = pages.next().await? {
            for listed in page {
                if !listed.state.is_claimable() {
                    *plan.others.entry(listed.state.as_str().into()).or_default() += 1;
                    continue;
                }
                claim::ensure_not_frozen(&listed)?;
                let unfit = |flaw| ClientError::invalid(format!("{flaw}; amend or withdraw it"));
                columns.row(&listed).map_err(unfit)?;
                currencies.extend(listed.currency);
                plan.claims.push(PlannedClaim::on(&listed));
                plan.groups.push(AuthorisationGroup::of(&listed));
            }
        }
        self.ensure_currency_is_clear(currencies.len())?;
        if !plan.claims.is_empty() {
            return Ok(plan);
        }
        let (code, lack) = match plan.others.is_empty() {
            true => ("not_found", format!("no {action} request that you may see")),
            false => ("nothing_to_pay", format!("nothing to claim: {}", text::counts(&plan.others))),
        };
        Err(ClientError::other(code, format!("the run {run:?} has {lack}")))
    }

    fn ensure_currency_is_clear(&self, currencies: usize) -> Result<(), ClientError> {
        if currencies > 1 && !self.columns.name_the_currency() {
            return Err(ClientError::invalid("the run has several currencies; add `currency` to --columns"));
        }
        Ok(())
    }
}

impl Written {
    /// Counts the answer to a claim, and returns the request if it belongs in the file. A payment is skipped only
    /// when it is certain that this plan does not hold it. Any doubt stops the file.
    fn take(
        &mut self,
        planned: &PlannedClaim,
        answer: Result<Accepted, Refusal>,
    ) -> Result<Option<Request>, Refusal> {
        let (reason, refusal) = match answer {
            Ok(Accepted { request, .. }) if planned.is_licensed_by(&request) => {
                self.payments += 1;
                request.add_to(&mut self.totals);
                return Ok(Some(request));
            }
            Ok(_) => ("it was settled or given up after its claim".into(), None),
            Err(refusal) if claim::is_lost_race(&refusal) || matches!(refusal, Refusal::Forbidden(_)) => {
                (refusal.to_string(), Some(refusal))
            }
            Err(refusal) => return Err(refusal),
        };
        self.skipped.push(Skipped { id: planned.id, reason, refusal });
        Ok(None)
    }
}
