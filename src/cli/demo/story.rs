//! The demo's scenes. Each of these acts over HTTP with someone's own token, checks the answer, and then tells it.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use chrono::Utc;
use serde::Serialize;
use serde_json::{Value, json};

use super::{ensure, evidence, forgery, payout, unexpected};
use crate::api::Problem;
use crate::cli::table::Table;
use crate::cli::{Console, Fault, text};
use crate::client::{Client, Remote};
use crate::domain::{Controls, Refusal, Rule, Verdict};
use crate::payments::import::{Import, Summary};
use crate::payments::runs::{Review, Verb};
use crate::{
    Accepted, Command, ControlsInForce, Currency, Database, Decimal, Filter, History, Money, Name, Request,
    State, Submission, Token, VerifierKey,
};

const DEADLINE: Duration = Duration::from_secs(1);
/// A longer name would break the line that it stands in.
const MAX_NAME_CHARS: usize = 32;

/// The principals of the sample controls.
pub struct Cast {
    pub ana: Remote,
    pub ben: Remote,
    pub cho: Remote,
    pub dev: Remote,
    pub eva: Remote,
    pub payer: Remote,
    pub bot: Remote,
}

impl Cast {
    pub fn new(server: SocketAddr, tokens: &BTreeMap<Name, Token>) -> Result<Self, Fault> {
        let [ana, ben, cho, dev, eva, payer, bot] = ["ana", "ben", "cho", "dev", "eva", "payer", "bot"]
            .map(|name| Remote::new(format!("http://{server}"), tokens[name].as_str()));
        Ok(Self { ana: ana?, ben: ben?, cho: cho?, dev: dev?, eva: eva?, payer: payer?, bot: bot? })
    }
}

pub struct Story<'a> {
    pub cast: Cast,
    pub console: &'a Console,
    pub import: &'a Import,
}

/// The result under `--json`: what `import` gives, and the server's answers in each later scene.
#[derive(Serialize)]
struct Told {
    #[serde(flatten)]
    import: Summary,
    rules: BTreeMap<String, Tally>,
    race: Value,
    late_approval: Problem,
    history: History,
    export: Value,
    #[serde(flatten)]
    payout: payout::Told,
    forgery: Value,
}

#[derive(Default, Serialize)]
pub struct Tally {
    pub payments: usize,
    pub totals: BTreeMap<Currency, Decimal>,
}

impl Tally {
    pub fn add(&mut self, request: &Request) {
        self.payments += 1;
        request.add_to(&mut self.totals);
    }
}

impl Story<'_> {
    pub async fn tell(&self, database: &Database, folder: &Path, key: &VerifierKey) -> Result<(), Fault> {
        let import = self.import().await?;
        let (rules, contested) = self.routing().await?;
        let race = self.race(&contested).await?;
        let late_approval = self.late_approval(&contested).await?;
        let history = self.history(&contested).await?;
        let export = evidence::tell(self, folder, key, &contested, &history).await?;
        self.approve_the_rest().await?;
        let payout = payout::tell(self, &contested).await?;
        let forgery = forgery::tell(self, database, folder).await?;
        let told = Told { import, rules, race, late_approval, history, export, payout, forgery };
        let next =
            "Try a list of your own with `countersign demo FILE`, or make a ledger with `countersign init`.";
        self.console.result(&told, || ["", next]);
        Ok(())
    }

    pub fn scene(&self, heading: impl std::fmt::Display) {
        self.console.say("");
        self.console.say(heading);
    }

    pub fn detail(&self, line: impl std::fmt::Display) {
        self.console.say(format!("   {line}"));
    }

    async fn import(&self) -> Result<Summary, Fault> {
        let summary =
            self.import.execute(&self.cast.ana, self.console.observer()).await.map_err(|stop| stop.error)?;
        ensure(summary.created == summary.payments, "every payment would become a request")?;
        self.scene(format!("1. ana, a clerk, imports {}.", clipped(&self.import.file)));
        self.detail(text::tally(summary.created, "payment", &summary.totals));
        if !summary.skipped.is_empty() || !summary.notices.is_empty() {
            let (skipped, notices) =
                (text::count(summary.skipped.len(), "row"), text::count(summary.notices.len(), "notice"));
            self.detail(format!("({skipped} skipped and {notices}, which --dry-run lists)"));
        }
        Ok(summary)
    }

    /// Also picks the request that the story follows: the first of those that need the fewest votes.
    async fn routing(&self) -> Result<(BTreeMap<String, Tally>, Request), Fault> {
        let (mut tallies, mut contested) = (BTreeMap::<String, Tally>::new(), None::<Request>);
        let count = |request: Request| {
            tallies.entry(request.rule.clone().unwrap_or_default()).or_default().add(&request);
            let is_simpler = |other: &Request| request.waiting_for.len() < other.waiting_for.len();
            if request.state == State::Pending && contested.as_ref().is_none_or(is_simpler) {
                contested = Some(request);
            }
        };
        self.cast.eva.list_pages(&self.in_state(&[])).for_each(count).await?;
        ensure(!tallies.contains_key(""), "a rule would match every payment")?;

        let in_force: ControlsInForce = self.cast.eva.get(&["controls"], &[]).await?;
        let mut table = Table::new(&["RULE", "AMOUNT", "NEEDS", "PAYMENTS", "TOTAL"]).right(3).right(4);
        for rule in &Controls::parse(&in_force.controls).map_err(Fault::invalid)?.rules {
            let Some(Tally { payments, totals }) = tallies.get(&rule.name) else { continue };
            let limit = rule.below.map_or("any other".into(), |limit| {
                format!("below {}", text::money(limit.amount().normalize(), limit.currency()))
            });
            let mut head = Some([rule.name.clone(), limit, needs(rule), text::number(*payments)]);
            for (currency, total) in totals {
                table
                    .row(head.take().unwrap_or_default().into_iter().chain([text::money(*total, *currency)]));
            }
        }
        self.scene("2. The controls route each payment.");
        table.lines().into_iter().for_each(|line| self.detail(line));
        Ok((tallies, contested.ok_or_else(|| unexpected("a payment would need approval"))?))
    }

    async fn race(&self, seen: &Request) -> Result<Value, Fault> {
        let Cast { ben, cho, .. } = &self.cast;
        let (winner, won, loser, lost) =
            match tokio::join!(ben.run(Command::approve(seen)), cho.run(Command::approve(seen))) {
                (Ok(won), lost) => ("ben", won.request, "cho", lost),
                (lost, won) => ("cho", won?.request, "ben", lost),
            };
        let conflict = refusal(lost, "one of two simultaneous approvals would be refused")?;
        ensure(conflict.code == "version_conflict", "the loser of the race would get a version conflict")?;
        self.scene(format!("3. Two managers approve {} at once.", payment(seen)));
        let Request { state, version, .. } = won;
        self.detail(format!("{winner:<5}  accepted  the request is {state} at version {version}"));
        self.refused(loser, &conflict);
        Ok(json!({ "request_id": seen.id, "winner": winner, "loser": loser, "refusal": conflict }))
    }

    /// The request is as large as one that needs approval, and is no part of the run.
    async fn late_approval(&self, like: &Request) -> Result<Problem, Fault> {
        let (amount, currency) =
            like.amount.zip(like.currency).ok_or_else(|| unexpected("it had an amount"))?;
        let submission = Submission::new(&like.action)
            .amount(Money::new(amount, currency).map_err(Fault::invalid)?)
            .expires_at(Utc::now() + DEADLINE);
        let urgent = self.cast.ana.run(Command::submit(submission)).await?.request;
        ensure(urgent.state == State::Pending, "the urgent request would wait for approval")?;
        self.scene("4. ana makes one more request, with a deadline of one second. ben approves it too late.");
        tokio::time::sleep(DEADLINE).await;
        let late = self.cast.ben.run(Command::approve(urgent.id)).await;
        let problem = refusal(late, "an approval after the deadline would be refused")?;
        ensure(problem.from == Some(State::Expired), "the urgent request would expire")?;
        self.refused("ben", &problem);
        Ok(problem)
    }

    async fn approve_the_rest(&self) -> Result<(), Fault> {
        let Cast { ben, cho, dev, .. } = &self.cast;
        for client in [ben, cho, dev] {
            let review = match Review::of(client, &self.import.run, Verb::Approve).await {
                // The CFO sees nothing of a run that has no large payment.
                Err(error) if error.refusal() == Some(Refusal::NotFound) => continue,
                review => review?,
            };
            let decided = review.choose(|row| row.is_in_inbox).execute(client, self.console.observer()).await;
            ensure(decided.map_err(|stop| stop.error)?.refused.is_empty(), "every vote would be accepted")?;
        }
        Ok(())
    }

    async fn history(&self, request: &Request) -> Result<History, Fault> {
        let history: History =
            self.cast.eva.get(&["requests", &request.id.to_string(), "history"], &[]).await?;
        let mut events: Vec<_> = history.events.iter().chain(&history.refusals).collect();
        events.sort_by_key(|event| event.position);
        ensure(history.refusals.len() == 1, "the refusal would be on record")?;
        let mut table = Table::default();
        for event in events {
            table.row([
                format!("event {}", event.position),
                chrono::DateTime::<Utc>::from(event.at).format("%H:%M:%S%.3f").to_string(),
                event.actor.as_ref().map(Name::to_string).unwrap_or_default(),
                event.kind.clone(),
                event.code.clone().or(event.state.map(|state| format!("-> {state}"))).unwrap_or_default(),
            ]);
        }
        self.scene(format!("5. The log has the history of {}.", payment(request)));
        table.lines().into_iter().for_each(|line| self.detail(line));
        Ok(history)
    }

    pub fn refused(&self, name: &str, problem: &Problem) {
        let cause = problem.detail.split(';').next().unwrap_or_default();
        self.detail(format!("{name:<5}  REFUSED   {}: {cause}", problem.code));
    }

    pub fn in_state(&self, states: &[State]) -> Filter {
        Filter { states: states.into(), run: Some(self.import.run.clone()), ..Filter::default() }
    }
}

pub fn refusal(outcome: Result<Accepted, Fault>, expected: &str) -> Result<Problem, Fault> {
    match outcome {
        Err(Fault::Server(problem)) if problem.status == 409 => Ok(*problem),
        Err(error) => Err(error),
        Ok(_) => Err(unexpected(expected)),
    }
}

/// `2 managers, then 1 cfo`.
fn needs(rule: &Rule) -> String {
    let Verdict::Vote { seats, ordered } = &rule.verdict else { return "no approval".into() };
    let stages = seats.chunk_by(|a, b| a == b).map(|stage| text::count(stage.len(), &stage[0].to_string()));
    stages.collect::<Vec<_>>().join(if *ordered { ", then " } else { " and " })
}

/// `1,250.00 GBP to Quillon Freight Ltd`.
pub fn payment(request: &Request) -> String {
    format!("{} to {}", text::amount(request), clipped(request.payee.as_deref().unwrap_or_default()))
}

fn clipped(name: &str) -> String {
    match name.char_indices().nth(MAX_NAME_CHARS) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.into(),
    }
}
