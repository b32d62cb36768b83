//! `execute --to-file`: plan, claim, write, publish.
//!
//! The ledger gives each payment to one claim, and the keys of a plan's claims come from its nonce. So a
//! payment belongs to one plan, which can always get it back; and the journal lets a plan publish once.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    path::PathBuf,
};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    bid::{self, Bid},
    columns::Columns,
    journal::{Journal, Progress},
};
use crate::{
    Accepted, Claim, Currency, Decimal, Filter, Identity, Name, Request, RequestId,
    cli::{Console, Fault, refusals, text},
    client::{AuthorisationGroup, Client, Remote, send_all},
    domain::Refusal,
};

pub struct Order {
    pub file: PathBuf,
    pub run: String,
    pub action: String,
    pub columns: Columns,
}

#[derive(Serialize, Deserialize)]
struct Plan {
    scope: Scope,
    nonce: Uuid,
    bids: Vec<Bid>,
    /// That of each bid. A plan that is taken up again has none, so that every bid is sent: only its own
    /// answer shows whether it had already won.
    #[serde(skip)]
    footings: Vec<AuthorisationGroup>,
    /// How many requests of the run were in each state that cannot be claimed.
    others: BTreeMap<String, u64>,
}

/// A plan can be finished only in its own scope. Anyone else's claims would be refused, not replayed.
#[derive(PartialEq, Serialize, Deserialize)]
struct Scope {
    origin: String,
    claimant: Name,
    run: String,
    action: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    payments: u64,
    totals: BTreeMap<Currency, Decimal>,
    /// What was planned, and is not in the file.
    skipped: Vec<Skipped>,
    /// How many rows have an empty cell for the account. Only the command that writes them knows.
    #[serde(skip)]
    without_account: u64,
}

#[derive(Serialize, Deserialize)]
struct Skipped {
    id: RequestId,
    reason: String,
}

impl Order {
    pub async fn carry_out(&self, ledger: &Remote, console: &Console) -> Result<(), Fault> {
        let scope = self.scope(ledger).await?;
        let mut journal = Journal::beside(&self.file)?;
        let (plan, published) = match journal.recover()? {
            Progress::Nothing => {
                journal.ensure_target_is_free()?;
                let plan = self.plan(scope, ledger).await?;
                journal.append(&plan)?;
                (plan, None)
            }
            Progress::Planned(plan) => (self.resume(plan, &scope, console)?, None),
            Progress::Published(plan, contents) => (self.resume(plan, &scope, console)?, Some(contents)),
        };
        let was_written = published.is_some();
        let contents = match published {
            Some(contents) => contents,
            None => self.write(&plan, &mut journal, ledger, console).await.inspect_err(|_| {
                console.hint("Payments may be claimed. Run the same command again to finish the file.");
            })?,
        };
        journal.close()?;
        let reasons = contents.skipped.iter().map(|skip| (skip.id, skip.reason.clone()));
        console.notes(refusals::by_reason("left out", reasons));
        if contents.payments == 0 {
            return Err(Fault::local("nothing_to_pay", "no payment could be claimed, so there is no file"));
        }
        self.announce(&plan, &contents, was_written, console);
        Ok(())
    }

    async fn scope(&self, ledger: &Remote) -> Result<Scope, Fault> {
        let Identity { verifier_key, name, .. } = ledger.get(&["me"], &[]).await?;
        // A key's name is the ledger's origin, which stays when the key is replaced.
        let origin = verifier_key.split('+').next().unwrap_or_default().into();
        Ok(Scope { origin, claimant: name, run: self.run.clone(), action: self.action.clone() })
    }

    fn resume(&self, plan: Plan, scope: &Scope, console: &Console) -> Result<Plan, Fault> {
        let (file, Scope { origin, claimant, run, action }) = (self.file.display(), &plan.scope);
        if plan.scope != *scope {
            let detail = format!(
                "{file} was begun by {claimant} on {origin}, with --run {run:?} --action {action:?}; \
                 finish it that way"
            );
            return Err(Fault::local("unfinished", detail));
        }
        console.hint(format!("Taking up {file} where an earlier command stopped."));
        Ok(plan)
    }

    /// Finds whatever would stop the file before anything is claimed.
    async fn plan(&self, scope: Scope, ledger: &Remote) -> Result<Plan, Fault> {
        let mut plan = Plan {
            scope,
            nonce: Uuid::new_v4(),
            bids: Vec::new(),
            footings: Vec::new(),
            others: BTreeMap::new(),
        };
        let (mut flaw, mut currencies) = (None, BTreeSet::new());
        let filter =
            Filter { run: Some(self.run.clone()), action: Some(self.action.clone()), ..Filter::default() };
        let note = |listed: Request| {
            if listed.state.is_claimable() {
                flaw = flaw.take().or_else(|| self.ensure_payable(&listed).err());
                currencies.extend(listed.currency);
                plan.bids.push(Bid::on(&listed));
                plan.footings.push(AuthorisationGroup::of(&listed));
            } else {
                *plan.others.entry(listed.state.as_str().into()).or_default() += 1;
            }
        };
        ledger.list_pages(&filter).for_each(note).await?;
        flaw.map_or(Ok(()), Err)?;
        self.ensure_currency_is_clear(currencies.len())?;
        let Self { run, action, .. } = self;
        match (plan.bids.is_empty(), plan.others.is_empty()) {
            (false, _) => Ok(plan),
            (true, true) => Err(Fault::local(
                "not_found",
                format!("the run {run:?} has no {action} request that you may see"),
            )),
            (true, false) => {
                let detail = format!("the run {run:?} has nothing to claim: {}", by_state(&plan.others));
                Err(Fault::local("nothing_to_pay", detail))
            }
        }
    }

    fn ensure_payable(&self, listed: &Request) -> Result<(), Fault> {
        bid::ensure_not_frozen(listed)?;
        self.columns
            .row(listed)
            .map(drop)
            .map_err(|flaw| Fault::invalid(format!("{flaw}; amend or withdraw it")))
    }

    fn ensure_currency_is_clear(&self, currencies: usize) -> Result<(), Fault> {
        if currencies > 1 && !self.columns.name_the_currency() {
            return Err(Fault::invalid("the run has several currencies; add `currency` to --columns"));
        }
        Ok(())
    }

    /// Publishes the file, unless it would have no payment.
    async fn write(
        &self,
        plan: &Plan,
        journal: &mut Journal,
        ledger: &Remote,
        console: &Console,
    ) -> Result<Contents, Fault> {
        journal.ensure_target_is_free()?;
        let mut draft =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(journal.new_draft()?);
        draft.write_record(self.columns.headers()).map_err(Fault::in_file(&self.file))?;
        let mut contents = Contents::default();
        let mut progress = console.progress("claiming", plan.bids.len());
        let bids = Vec::from_iter(
            plan.bids.iter().enumerate().map(|(n, bid)| (*bid, plan.footings.get(n).cloned())),
        );
        let claim = |(bid, _): &(Bid, _)| bid.command(Claim::new().without_lease(), plan.nonce);
        let take = |(bid, _): &(Bid, _), answer: Result<Accepted, Refusal>| -> Result<(), Fault> {
            match judge(bid, answer)? {
                Ok(claimed) => self.add(&claimed, &mut draft, &mut contents)?,
                Err(skipped) => contents.skipped.push(skipped),
            }
            progress.step();
            Ok(())
        };
        send_all(ledger, &bids, |(_, group)| group.clone(), claim, take).await?;
        // The columns may differ from those that the plan was checked with.
        self.ensure_currency_is_clear(contents.totals.len())?;
        if contents.payments > 0 {
            journal.publish(draft.into_inner().map_err(Fault::in_file(&self.file))?, &contents)?;
        }
        Ok(contents)
    }

    fn add(
        &self,
        claimed: &Request,
        draft: &mut csv::Writer<File>,
        contents: &mut Contents,
    ) -> Result<(), Fault> {
        let row = self.columns.row(claimed).map_err(Fault::invalid)?;
        draft.write_record(row).map_err(Fault::in_file(&self.file))?;
        contents.payments += 1;
        contents.without_account += u64::from(self.columns.leave_the_account_empty(claimed));
        if let Some((currency, amount)) = claimed.currency.zip(claimed.amount) {
            let total = contents.totals.entry(currency).or_default();
            *total = total.saturating_add(amount);
        }
        Ok(())
    }

    fn announce(&self, plan: &Plan, contents: &Contents, was_written: bool, console: &Console) {
        let (file, Contents { payments, totals, skipped, without_account }) =
            (self.file.to_string_lossy(), contents);
        let result = serde_json::json!({
            "file": file, "run": self.run, "payments": payments, "totals": totals, "skipped": skipped,
            "others": plan.others, "already_written": was_written,
        });
        let verb = if was_written { "an earlier command wrote" } else { "wrote" };
        let line = format!("{verb} {file}: {}, {}", text::count(*payments, "payment"), text::sums(totals));
        let others = (!plan.others.is_empty()).then(|| format!("not in it: {}", by_state(&plan.others)));
        console.result(&result, || [line].into_iter().chain(others));
        if *without_account > 0 {
            console.note(format!(
                "warning: {file} has no account for {} of {}; the bank may need them, so check before you send it",
                text::number(*without_account),
                text::count(*payments, "payment"),
            ));
        }
        console.hint("They stay `executing` until `countersign statement` or `complete` confirms them.");
    }
}

/// A payment is skipped only when it is certain that this plan does not hold it. Any doubt stops the file.
fn judge(bid: &Bid, answer: Result<Accepted, Refusal>) -> Result<Result<Request, Skipped>, Fault> {
    let reason = match answer {
        Ok(accepted) if bid.is_licensed_by(&accepted.request) => return Ok(Ok(accepted.request)),
        Ok(_) => "it was settled or given up after its claim".into(),
        Err(refusal) if bid::is_lost_race(refusal.code()) || matches!(refusal, Refusal::Forbidden(_)) => {
            refusal.to_string()
        }
        Err(refusal) => return Err(refusal.into()),
    };
    Ok(Err(Skipped { id: bid.id, reason }))
}

fn by_state(counts: &BTreeMap<String, u64>) -> String {
    text::list(counts.iter().map(|(state, count)| format!("{} {state}", text::number(*count))))
}
