//! Random commands, given to a plain model and to the real ledger, which must agree on every answer.

mod controls;
mod dice;
mod log;
mod payees;
mod request;
mod rules;

use std::collections::BTreeSet;

use countersign::{
    Accepted, Act, Amendment, AttemptId, Claim, Clock, Command, Database, Failure, Filter, Ledger, Money,
    Proposal, Request, RequestId, Span, State, Submission, Target, Timestamp, Version,
};
use uuid::Uuid;

use crate::{
    office::Office,
    seeds::{Trace, seeds},
};
use controls::{CONTROLS, EVERYONE, Who};
use dice::{Dice, Move};
use request::{Minutes, Step, Terms};
use rules::{Call, Model};

const MOVES: usize = 300;
const REFUSALS: [&str; 13] = [
    "already_voted",
    "digest_mismatch",
    "forbidden",
    "frozen",
    "idempotency_mismatch",
    "invalid_input",
    "invalid_transition",
    "not_found",
    "self_approval",
    "stale_attempt",
    "unauthenticated",
    "version_conflict",
    "version_required",
];

#[tokio::test]
async fn the_ledger_and_a_plain_model_agree_on_random_commands() {
    let usual = 0..4;
    let (mut states, mut refusals) = (BTreeSet::new(), BTreeSet::new());
    for seed in seeds(usual.clone()) {
        let mut run = Run::start(seed).await;
        for _ in 0..MOVES {
            run.make_a_move().await;
        }
        run.compare_the_lists().await;
        states.extend(log::check(&run.office).await);
        run.office.assert_sound().await;
        refusals.append(&mut run.refusals);
        run.second.close().await;
        run.office.database.close().await;
    }
    // One seed alone, run to look into a failure, need not reach everything.
    if seeds(usual.clone()).count() >= usual.count() {
        assert_eq!(Vec::from_iter(states), State::ALL);
        assert_eq!(Vec::from_iter(refusals), REFUSALS);
    }
}

struct Run {
    dice: Dice,
    trace: Trace,
    model: Model,
    office: Office,
    second: Database,
    /// One ledger through two writers, so that each keeps finding its cache out of date.
    handles: [Ledger; 2],
    clock: Clock,
    start: Timestamp,
    /// The real ids of the model's requests, and of their attempts.
    ids: Vec<(RequestId, Vec<AttemptId>)>,
    refusals: BTreeSet<&'static str>,
}

impl Run {
    async fn start(seed: u64) -> Self {
        let (office, clock) = Office::on_a_clock(CONTROLS).await;
        let second = Database::connect(&office.url).await.unwrap();
        Self {
            dice: Dice::new(seed),
            trace: Trace::of(seed),
            model: Model::default(),
            handles: [office.ledger.clone(), second.ledger_on_clock("main", clock.clone()).await.unwrap()],
            office,
            second,
            start: clock.now(),
            clock,
            ids: Vec::new(),
            refusals: BTreeSet::new(),
        }
    }

    async fn make_a_move(&mut self) {
        let (handle, next) = (self.dice.pick(&[0, 0, 1]), self.dice.next_move(&self.model));
        self.trace.push(format!("minute {}, handle {handle}: {next:?}", self.model.now));
        let ledger = self.handles[handle].clone();
        let session = |who| ledger.acting_as(who).unwrap();
        match next {
            Move::Batch(who, calls) => self.run_batch(&ledger, who, &calls).await,
            Move::Wait(minutes) => {
                self.model.now += minutes;
                self.clock.advance(span(minutes));
            }
            Move::Sweep => assert_eq!(ledger.sweep().await.unwrap(), self.model.sweep()),
            Move::Freeze => {
                session("ben").act(Act::freeze()).await.unwrap();
                self.model.frozen = true;
            }
            Move::Unfreeze => {
                let proposal = session("ben").propose(Proposal::unfreeze()).await.unwrap();
                session("cho").approve(&proposal).await.unwrap();
                self.model.frozen = false;
            }
            Move::Read(who, index) => {
                let seen = session(who).request(self.ids[index].0).await;
                assert_eq!(seen.is_ok(), self.model.requests[index].is_visible_to(who), "{seen:?}");
                seen.iter().for_each(|request| self.compare(index, request));
            }
        }
    }

    async fn run_batch(&mut self, ledger: &Ledger, who: Who, calls: &[(Call, Option<u32>)]) {
        let mut seen = Vec::from_iter(self.model.requests.iter().map(|request| request.version));
        let commands = calls.iter().map(|&(call, key)| match key {
            Some(key) => self.command(call).idempotency_key(key.to_string()),
            None => self.command(call),
        });
        let answers = ledger.acting_as(who).unwrap().run_all(commands.collect()).await.unwrap();
        assert_eq!(answers.len(), calls.len());
        for (&(call, key), answer) in calls.iter().zip(answers) {
            let expected = self.model.run(who, call, key, &mut seen);
            self.trace.push(format!("    {expected:?}"));
            match (expected, answer) {
                (Ok((index, is_replay)), Ok(Accepted { request, replayed, .. })) => {
                    assert_eq!(replayed, is_replay);
                    self.learn_ids(index, &request);
                    self.compare(index, &request);
                }
                (Err(codes), Err(refusal)) if codes.contains(&refusal.code()) => {
                    self.refusals.insert(refusal.code());
                }
                (expected, answer) => {
                    panic!("{who}: {call:?}\nthe model: {expected:?}\nthe ledger: {answer:?}")
                }
            }
        }
    }

    fn learn_ids(&mut self, index: usize, request: &Request) {
        if index == self.ids.len() {
            self.ids.push((request.id, Vec::new()));
        }
        let attempts = &mut self.ids[index].1;
        attempts
            .extend(request.attempt.as_ref().map(|attempt| attempt.id).filter(|id| !attempts.contains(id)));
    }

    fn compare(&self, index: usize, real: &Request) {
        let model = &self.model.requests[index];
        let votes = Vec::from_iter(real.approvals.iter().map(|vote| vote.by.as_str()));
        assert_eq!(
            (real.id, real.state, real.version.0, real.rule.as_deref(), !real.warnings.is_empty(), &votes),
            (self.ids[index].0, model.state, model.version, model.rule, model.warned, &model.votes),
            "request {index}, in the ledger and in the model"
        );
    }

    /// Lists come from the projection, which no command reads.
    async fn compare_the_lists(&self) {
        let mut filter = Filter::default();
        filter.limit = Some(1000);
        for who in &EVERYONE[..8] {
            let mut listed = self.office.person(who).list(&filter).await.unwrap().items;
            listed.retain(|request| request.action != "countersign.unfreeze");
            let visible = (0..self.ids.len()).filter(|index| self.model.requests[*index].is_visible_to(who));
            assert_eq!(listed.len(), visible.clone().count(), "what {who} sees");
            visible.zip(&listed).for_each(|(index, request)| self.compare(index, request));
        }
    }

    fn command(&self, call: Call) -> Command {
        let (index, version, step) = match call {
            Call::Submit(terms) => return Command::submit(self.submission(terms)),
            Call::On { request, version, step } => (request, version, step),
        };
        let (id, attempts) = self.ids.get(index).cloned().unwrap_or((Uuid::max().into(), Vec::new()));
        let target = version.map_or(Target::from(id), |version| (id, Version(version)).into());
        let attempt_id = |index: usize| attempts.get(index).copied().unwrap_or(Uuid::max().into());
        match step {
            Step::Approve { with_reason: true } => Command::approve(target).reason("checked"),
            Step::Approve { with_reason: false } => Command::approve(target),
            Step::Reject => Command::reject(target),
            Step::Withdraw => Command::withdraw(target),
            Step::Expire => Command::expire(target),
            Step::Amend { pounds, payee } => {
                Command::amend(target, Amendment::new().amount(money(pounds)).payee(payee))
            }
            Step::Claim { wrong_digest, lease } => {
                let claim = Claim::new().lease(span(lease));
                Command::claim(
                    target,
                    if wrong_digest { claim.digest("0".repeat(64).parse().unwrap()) } else { claim },
                )
            }
            Step::Complete { attempt } => Command::complete(target, attempt_id(attempt), None),
            Step::Fail { attempt, outcome } => Command::fail(
                target,
                attempt_id(attempt),
                outcome,
                Failure::new("declined", "the bank said no"),
            ),
            Step::Reconcile { delivered } => Command::reconcile(target, delivered, "asked the bank"),
        }
    }

    fn submission(&self, terms: Terms) -> Submission {
        let mut submission = Submission::new(terms.action).amount(money(terms.pounds)).payee(terms.payee);
        submission = terms.reference.into_iter().fold(submission, Submission::reference);
        submission = terms.subject.into_iter().fold(submission, Submission::subject);
        let time = |minute| if minute == 0 { self.start } else { self.start + span(minute) };
        terms.expires_at.map(time).into_iter().fold(submission, Submission::expires_at)
    }
}

fn span(minutes: Minutes) -> Span {
    format!("{minutes}m").parse().unwrap()
}

fn money(pounds: u32) -> Money {
    Money::parse(&pounds.to_string(), "GBP").unwrap()
}
