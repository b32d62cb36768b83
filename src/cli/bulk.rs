//! Approves or withdraws a payment run: it shows what it will do, and then does exactly that.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::Serialize;

use super::{Console, Fault, describe, refusals, steps::because, table::Table, text};
use crate::{
    Command, Currency, Decimal, Filter, Identity, Name, Request, RequestId, State, Warning,
    api::Problem,
    client::{AuthorisationGroup, Client, Remote, send_all},
};

/// A longer run is previewed by this many of its largest payments.
const PREVIEW_ROWS: usize = 20;

#[derive(Clone, Copy)]
pub enum Verb {
    Approve { include_warnings: bool },
    Withdraw,
}

impl Verb {
    fn word(self) -> &'static str {
        match self {
            Self::Approve { .. } => "approve",
            Self::Withdraw => "withdraw",
        }
    }
}

pub struct Bulk<'a> {
    pub verb: Verb,
    pub run: &'a str,
    pub reason: Option<&'a str>,
    /// Each command gets a key of its own, made from this one.
    pub key: Option<&'a str>,
    pub asks: bool,
}

/// The requests of a run, by what will become of them.
#[derive(Default)]
struct Plan {
    chosen: Vec<Request>,
    /// Those of the run for which the ledger says that it would take the caller's vote.
    in_inbox: HashSet<RequestId>,
    /// Those that have a warning, and are not to be approved for that reason.
    held_back: Vec<Request>,
    /// How many the command does not apply to, by the reason why.
    passed_over: BTreeMap<String, usize>,
}

#[derive(Serialize)]
struct Report<'a> {
    run: &'a str,
    accepted: usize,
    /// Of the accepted.
    totals: BTreeMap<Currency, Decimal>,
    /// Where the accepted now stand.
    states: BTreeMap<State, usize>,
    left_out: Vec<LeftOut<'a>>,
    refused: Vec<Refused>,
}

#[derive(Serialize)]
struct LeftOut<'a> {
    id: RequestId,
    warnings: &'a [Warning],
}

#[derive(Serialize)]
struct Refused {
    id: RequestId,
    #[serde(flatten)]
    problem: Problem,
}

impl Bulk<'_> {
    pub async fn run(&self, client: &Remote, console: &Console) -> Result<(), Fault> {
        let plan = self.plan(client).await?;
        console.notes(self.preview(&plan));
        if self.asks && !plan.chosen.is_empty() {
            console.confirm(format!(
                "Go ahead and {} {}?",
                self.verb.word(),
                describe::tally(&plan.chosen)
            ))?;
        }
        let (report, sent) = self.send(&plan, client, console).await;
        console.result(&report, || self.summary(&report));
        if let Err(fault) = sent {
            console.note("It stopped before the end. Run it again to do what is left.");
            return Err(fault);
        }
        if report.refused.is_empty() { Ok(()) } else { Err(Fault::Reported) }
    }

    async fn plan(&self, client: &Remote) -> Result<Plan, Fault> {
        let me: Identity = client.get(&["me"], &[]).await?;
        let mut plan = Plan::default();
        let filter = Filter { run: Some(self.run.into()), ..Filter::default() };
        client.list_pages(&filter).for_each(|request| self.sort(request, &me.name, &mut plan)).await?;
        if plan.chosen.is_empty() && plan.held_back.is_empty() && plan.passed_over.is_empty() {
            return Err(Fault::local(
                "not_found",
                format!("no request that you may see is in the run {:?}", self.run),
            ));
        }
        if matches!(self.verb, Verb::Approve { .. }) && plan.chosen.len() > 1 {
            client.inbox_pages(&filter).for_each(|request| plan.in_inbox.extend([request.id])).await?;
        }
        Ok(plan)
    }

    fn sort(&self, request: Request, me: &Name, plan: &mut Plan) {
        let mut pass_over = |why: &str| *plan.passed_over.entry(why.into()).or_default() += 1;
        // A payment's payload is not previewed, and those of a long run would take most of the memory.
        let request = if request.amount.is_some() { Request { payload: None, ..request } } else { request };
        match self.verb {
            Verb::Withdraw if !request.state.is_unclaimed() => pass_over(request.state.as_str()),
            Verb::Approve { .. } if request.state != State::Pending => pass_over(request.state.as_str()),
            Verb::Approve { .. } if request.approvals.iter().any(|vote| vote.by == *me) => {
                pass_over("with your vote")
            }
            Verb::Approve { include_warnings: false } if !request.warnings.is_empty() => {
                plan.held_back.push(request)
            }
            _ => plan.chosen.push(request),
        }
    }

    fn preview(&self, Plan { chosen, held_back, passed_over, .. }: &Plan) -> Vec<String> {
        let mut lines =
            vec![format!("Run {}, to {}: {}", self.run, self.verb.word(), describe::tally(chosen))];
        if chosen.len() > PREVIEW_ROWS {
            let kinds =
                chosen.iter().map(|request| format!("{} by {}", request.action, request.requested_by));
            lines.push(format!("They are {}.", text::list(BTreeSet::from_iter(kinds))));
            lines.push("The largest are below, and `countersign list --run` has them all.".into());
        }
        lines.extend(describe::table(&largest(chosen)));
        if !passed_over.is_empty() {
            let counts = passed_over.iter().map(|(why, count)| format!("{} {why}", text::number(*count)));
            lines.push(format!("Left as they are: {}", text::list(counts)));
        }
        // Totals say nothing about these, and anyone who may submit can add one to a run.
        for request in chosen.iter().filter(|request| request.amount.is_none()) {
            lines.push(String::new());
            lines.extend(describe::in_full(request));
        }
        lines.extend(warnings("Included, with a warning:", chosen));
        lines
            .extend(warnings(&format!("Left out, for a warning: {}", describe::tally(held_back)), held_back));
        lines
    }

    /// The report holds what was done even if the server was lost on the way.
    async fn send<'a>(
        &'a self,
        plan: &'a Plan,
        client: &Remote,
        console: &Console,
    ) -> (Report<'a>, Result<(), Fault>) {
        let (mut accepted, mut states, mut refused) = (Vec::new(), BTreeMap::new(), Vec::new());
        let mut progress = console.progress("sending", plan.chosen.len());
        // A listing does not show all that bars a vote, such as who once amended the request. So a refusal
        // never speaks for what is in the inbox.
        let footing =
            |shown: &Request| (!plan.in_inbox.contains(&shown.id)).then(|| AuthorisationGroup::of(shown));
        let sent = send_all(
            client,
            &plan.chosen,
            footing,
            |shown| self.command(shown),
            |shown, outcome| {
                progress.step();
                match outcome {
                    Ok(done) => {
                        *states.entry(done.request.state).or_default() += 1;
                        accepted.push(shown);
                    }
                    Err(refusal) => refused.push(Refused { id: shown.id, problem: refusal.into() }),
                }
                Ok(())
            },
        );
        let sent = sent.await;
        let left_out = plan
            .held_back
            .iter()
            .map(|request| LeftOut { id: request.id, warnings: &request.warnings })
            .collect();
        (
            Report {
                run: self.run,
                accepted: accepted.len(),
                totals: text::totals(accepted),
                states,
                left_out,
                refused,
            },
            sent,
        )
    }

    /// Bound to the version that was shown.
    fn command(&self, shown: &Request) -> Command {
        let command = match self.verb {
            Verb::Approve { .. } => Command::approve(shown),
            Verb::Withdraw => Command::withdraw(shown),
        };
        let key = self.key.map(|key| format!("{key}:{}:{}", shown.id, shown.version));
        key.into_iter().fold(because(command, self.reason), Command::idempotency_key)
    }

    fn summary(
        &self,
        Report { accepted, totals, states, left_out, refused, .. }: &Report<'_>,
    ) -> Vec<String> {
        let done = match self.verb {
            Verb::Approve { .. } => "Voted for",
            Verb::Withdraw => "Withdrew",
        };
        let totals = if totals.is_empty() { String::new() } else { format!(", {}", text::sums(totals)) };
        let mut lines = vec![format!("{done} {}{totals}", text::count(*accepted, "request"))];
        if matches!(self.verb, Verb::Approve { .. }) && !states.is_empty() {
            let counts = states.iter().map(|(state, count)| format!("{} {state}", text::number(*count)));
            lines.push(format!("Now {}", text::list(counts)));
        }
        if !left_out.is_empty() {
            let count = text::count(left_out.len(), "request");
            lines.push(format!(
                "Left out {count} for a warning: approve each with --reason, or add --include-warnings"
            ));
        }
        let reasons = refused
            .iter()
            .map(|Refused { id, problem }| (*id, format!("{}: {}", problem.code, problem.detail)));
        lines.extend(refusals::by_reason("Refused", reasons));
        lines
    }
}

fn largest(requests: &[Request]) -> Vec<Request> {
    let mut by_amount = Vec::from_iter(requests);
    by_amount.sort_by_key(|request| std::cmp::Reverse(request.amount));
    by_amount.into_iter().take(PREVIEW_ROWS).cloned().collect()
}

/// Every warning, however many there are, below a title.
fn warnings(title: &str, requests: &[Request]) -> Vec<String> {
    let mut table = Table::new(&["ID", "AMOUNT", "PAYEE", "ACCOUNT", "REFERENCE", "WARNING"]).right(1);
    for request in requests {
        let [payee, account, reference] = [&request.payee, &request.account, &request.reference]
            .map(|text| text.as_deref().unwrap_or_default());
        for warning in &request.warnings {
            table.row([
                &request.id.to_string(),
                &text::amount(request),
                payee,
                account,
                reference,
                &describe::warning(warning),
            ]);
        }
    }
    let rows = table.lines();
    if rows.is_empty() { rows } else { [vec![String::new(), title.into()], rows].concat() }
}
