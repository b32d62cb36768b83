//! Random payments, changes to the register, delegations and votes, given to a plain model and to the real ledger.

mod rules;

use std::collections::BTreeSet;

use countersign::{
    Act, Amendment, Claim, Clock, Command, Database, Ledger, Money, PayeeChange, Proposal, Request,
    RequestId, Session, State::*, Submission, Timestamp,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::span;
use crate::{
    office::Office,
    seeds::{Trace, seeds},
    story::name,
};
use rules::{ALIAS, CONTROLS, Minutes, Model, Payee, Terms, Who};

const MOVES: usize = 260;
const PAYEES: [[&str; 3]; 5] = [
    ["Quince Tools Ltd", "QUINCE TOOLS LIMITED", "Quince-Tools"],
    ["Birch & Sons", "Birch and Sons plc", "birch+sons"],
    ["Müller GmbH", "Mueller GmbH", "MULLER"],
    ["QT Trading", "Q.T. Trading", "The QT Trading"],
    ["Dunn", "DUNN.", "Dunn Ltd"],
];
const ACCOUNTS: [[&str; 2]; 5] = [
    ["60-16-13 31926819", "GB29 NWBK 6016 1331 9268 19"],
    ["04-00-04 00001234", "4000400001234"],
    ["DE89370400440532013000", "de89 3704 0044 0532 0130 00"],
    ["DE89370400440532013001", "IBAN DE89370400440532013001"],
    ["20.00.00/5577", "2000005577"],
];
const REFERENCES: [[&str; 3]; 4] = [
    ["INV-00451", "INV 451", "451"],
    ["2027/12", "No. 2027-12", "202712"],
    ["7", "#007", "inv7"],
    ["8A", "08-a", "8 A"],
];
const VOTERS: [Who; 6] = ["ben", "cho", "dev", "joe", "ida", "fay"];

#[tokio::test]
async fn the_ledger_and_a_plain_model_agree_on_who_is_paid_and_who_signs() {
    let (usual, mut seen) = (0..4, BTreeSet::new());
    for seed in seeds(usual.clone()) {
        let mut run = Run::start(seed).await;
        for _ in 0..MOVES {
            run.make_a_move().await;
        }
        run.compare_all().await;
        run.office.assert_sound().await;
        seen.append(&mut run.seen);
        run.second.close().await;
        run.office.database.close().await;
    }
    if seeds(usual.clone()).count() >= usual.count() {
        let expected = "account_changed, amount_changed, blocked, budget, by a deputy, by the fallback, duplicate, \
                        from the register, handed over, invalid_account, new details, new_payee, one account, \
                        rejected_before, shared_account, small, the rest, unregistered";
        assert_eq!(Vec::from_iter(seen).join(", "), expected);
    }
}

struct Run {
    rng: StdRng,
    trace: Trace,
    model: Model,
    office: Office,
    second: Database,
    /// One ledger through two writers, so that each keeps finding its cache out of date.
    handles: [Ledger; 2],
    clock: Clock,
    ids: Vec<RequestId>,
    /// What has happened, of all that the test is to cover.
    seen: BTreeSet<String>,
}

impl Run {
    async fn start(seed: u64) -> Self {
        let (office, clock) = Office::on_a_clock(CONTROLS).await;
        let second = Database::connect(&office.url).await.unwrap();
        let handles = [office.ledger.clone(), second.ledger_on_clock("main", clock.clone()).await.unwrap()];
        let (model, ids, seen) = Default::default();
        Self {
            rng: StdRng::seed_from_u64(seed),
            trace: Trace::of(seed),
            model,
            office,
            second,
            handles,
            clock,
            ids,
            seen,
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.rng).unwrap()
    }

    fn maybe<T: Copy>(&mut self, percent: u32, choices: &[T]) -> Option<T> {
        self.rng.random_ratio(percent, 100).then(|| self.pick(choices))
    }

    fn session(&mut self, who: Who) -> Session {
        let handle = self.pick(&[0, 0, 1]);
        self.handles[handle].acting_as(who).unwrap()
    }

    fn time(&self, minutes_from_now: Minutes) -> Timestamp {
        self.clock.now() + span(minutes_from_now + 1) - span(1)
    }

    async fn make_a_move(&mut self) {
        let count = self.ids.len();
        let index = self.rng.random_range(count.saturating_sub(6)..count.max(1));
        let roll = if count == 0 { 0 } else { self.rng.random_range(0..100) };
        self.trace.push(format!("minute {}, roll {roll}, payment {index}", self.model.now));
        match roll {
            0..20 => self.submit().await,
            20..58 => self.vote(index).await,
            58..64 => self.amend(index).await,
            64..72 => {
                let is_taken = self.model.shift(index, &[Approved], Executing);
                self.expect(
                    "payer",
                    Command::claim(self.ids[index], Claim::new().without_lease()),
                    index,
                    is_taken,
                )
                .await
            }
            72..75 => {
                let is_taken = self.model.shift(index, &[Pending, Approved], Withdrawn);
                self.expect(
                    self.model.payments[index].clerk,
                    Command::withdraw(self.ids[index]),
                    index,
                    is_taken,
                )
                .await
            }
            75..78 => self.hand_over(index).await,
            78..82 => self.change_the_register().await,
            82..85 => self.suspend_or_reinstate().await,
            85..89 => self.delegate().await,
            _ => {
                let minutes = self.pick(&[5, 25, 30, 97]);
                self.model.now += minutes;
                self.clock.advance(span(minutes));
            }
        }
    }

    fn terms(&mut self) -> Terms {
        let payee = self.rng.random_range(0..PAYEES.len());
        let usual_account = if payee == ALIAS { 0 } else { payee };
        let other_account = self.maybe(25, &[0, 1, 2, 3, 4]);
        Terms {
            amount: self.pick(&[100, 100, 400, 1000, 2000]),
            in_euros: self.rng.random_ratio(1, 4),
            payee,
            account: self.maybe(75, &[other_account.unwrap_or(usual_account)]),
            reference: self.maybe(50, &[0, 1, 2, 3]),
            run: self.maybe(50, &["may", "june"]),
            centre: self.maybe(75, &["it", "it", "gifts"]),
        }
    }

    /// Each text in one of its spellings.
    fn submission(&mut self, terms: Terms) -> Submission {
        let money =
            Money::parse(&terms.amount.to_string(), if terms.in_euros { "EUR" } else { "GBP" }).unwrap();
        let mut submission =
            Submission::new("spend_money").amount(money).payee(self.pick(&PAYEES[terms.payee]));
        submission = terms
            .account
            .map(|it| self.pick(&ACCOUNTS[it]))
            .into_iter()
            .fold(submission, Submission::account);
        submission = terms
            .reference
            .map(|it| self.pick(&REFERENCES[it]))
            .into_iter()
            .fold(submission, Submission::reference);
        submission = terms.centre.into_iter().fold(submission, |it, centre| it.label("cost_centre", centre));
        terms.run.into_iter().fold(submission, Submission::run)
    }

    /// Several in one commit, so that each is screened against those before it.
    async fn submit(&mut self) {
        let by = self.pick(&["ana", "ana", "zed", "ben"]);
        let (mut commands, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..self.pick(&[1, 1, 2, 4]) {
            let (terms, row) =
                (self.terms(), self.maybe(40, &[0, 1]).map(|row| row + self.ids.len() as u32 / 8));
            self.trace.push(format!("    {by} submits {terms:?}, row {row:?}"));
            let submission =
                row.map(|row| row.to_string()).into_iter().fold(self.submission(terms), Submission::row);
            commands.push(Command::submit(submission));
            expected.push(self.model.submit(by, terms, row).is_some());
        }
        let answers = self.session(by).run_all(commands).await.unwrap();
        assert_eq!(Vec::from_iter(answers.iter().map(Result::is_ok)), expected, "{answers:?}");
        self.ids.extend(answers.iter().flatten().map(|accepted| accepted.request.id));
        for index in self.ids.len().saturating_sub(12)..self.ids.len() {
            self.compare(index, &self.office.request(self.ids[index]).await);
        }
    }

    async fn vote(&mut self, index: usize) {
        let able = Vec::from_iter(VOTERS.into_iter().filter(|who| self.model.seat_for(index, who).is_some()));
        let is_sensible = !able.is_empty() && self.rng.random_ratio(3, 4);
        let voter = self.pick(if is_sensible { &able } else { &VOTERS });
        let seen = self.office.request(self.ids[index]).await;
        if is_sensible && self.rng.random_ratio(1, 10) {
            self.model.shift(index, &[Pending], Rejected);
            return self.expect(voter, Command::reject(&seen), index, true).await;
        }
        let is_taken = self.model.approve(index, voter);
        self.expect(voter, Command::approve(&seen).reason("checked"), index, is_taken).await;
    }

    async fn amend(&mut self, index: usize) {
        let payment = &self.model.payments[index];
        let (clerk, run) = (payment.clerk, payment.terms.run);
        let (by, terms) = (self.pick(&[clerk, clerk, "zed"]), Terms { run, ..self.terms() });
        self.trace.push(format!("    to {terms:?}"));
        let (is_taken, changes) = (self.model.amend(index, by, terms), Amendment::to(self.submission(terms)));
        self.expect(by, Command::amend(self.ids[index], changes), index, is_taken).await;
    }

    async fn hand_over(&mut self, index: usize) {
        let (by, to) = (self.pick(&["ana", "cho"]), self.pick(&["zed", "ana"]));
        let payment = &mut self.model.payments[index];
        let is_taken =
            payment.terms.run.is_some() && payment.clerk != to && [payment.clerk, "cho"].contains(&by);
        payment.clerk = if is_taken { to } else { payment.clerk };
        self.expect(by, Command::hand_over(self.ids[index], name(to)), index, is_taken).await;
    }

    async fn change_the_register(&mut self) {
        let payee = self.pick(&[0, 0, 1, 2]);
        let (change, old) = (
            PayeeChange::new(PAYEES[payee][0]),
            self.model.register.get(&payee).cloned().unwrap_or_default(),
        );
        let new = if !old.blocked && self.rng.random_ratio(1, 3) {
            assert_eq!(
                self.session("ben").propose(Proposal::payee(change.blocked(true))).await.unwrap().state,
                Done
            );
            Payee { blocked: true, ..old }
        } else {
            let accounts = self.pick(&[&[payee][..], &[payee], &[payee, 4], &[4], &[]]).to_vec();
            let has_alias = payee == 0 && self.rng.random_ratio(2, 3);
            let change = change.accounts(accounts.iter().map(|it| ACCOUNTS[*it][0])).blocked(false);
            let change = change.aliases(has_alias.then_some(PAYEES[ALIAS][0]));
            let proposed = self.session("ana").propose(Proposal::payee(change)).await.unwrap();
            self.session("cho").approve(&proposed).await.unwrap();
            Payee { has_alias, accounts, blocked: false }
        };
        self.trace.push(format!("    payee {payee} is {new:?}"));
        self.model.put_in_the_register(payee, new);
        self.sweep().await;
    }

    async fn suspend_or_reinstate(&mut self) {
        if let Some(who) = self.model.suspended.pop_first() {
            let proposal = self.session("ben").propose(Proposal::reinstate(name(who))).await.unwrap();
            self.session("cho").approve(&proposal).await.unwrap();
        } else {
            let who = self.pick(&["ida", "dev", "fay"]);
            self.session("cho").act(Act::suspend(name(who))).await.unwrap();
            self.model.suspended.insert(who);
        }
        self.sweep().await;
    }

    async fn delegate(&mut self) {
        let (from, until) = (self.pick(&[0, 0, 5]), self.pick(&[30, 127, 300]));
        let act = Act::delegate(name("ben"), self.time(from), self.time(until));
        let is_taken = !self.model.suspended.contains("fay");
        assert_eq!(self.session("ben").act(act).await.is_ok(), is_taken);
        if is_taken {
            self.model.delegation = self.model.now + from..self.model.now + until;
        }
    }

    async fn sweep(&mut self) {
        self.office.ledger.sweep().await.unwrap();
        self.model.sweep();
        self.compare_all().await;
    }

    async fn expect(&mut self, who: Who, command: Command, index: usize, is_taken: bool) {
        self.trace.push(format!("    {who}: {}", serde_json::json!(command)));
        let answer = self.session(who).run(command).await;
        assert_eq!(answer.is_ok(), is_taken, "{answer:?}\nthe model: {:?}", self.model.payments[index]);
        self.compare(index, &self.office.request(self.ids[index]).await);
    }

    async fn compare_all(&mut self) {
        let mut filter = countersign::Filter::default();
        (filter.action, filter.limit) = (Some("spend_money".into()), Some(1000));
        let listed = self.office.eva.list(&filter).await.unwrap().items;
        assert_eq!(listed.len(), self.ids.len());
        listed.iter().enumerate().for_each(|(index, request)| self.compare(index, request));
    }

    fn compare(&mut self, index: usize, real: &Request) {
        let model = &self.model.payments[index];
        let account =
            real.account.as_deref().and_then(|text| ACCOUNTS.iter().position(|it| it.contains(&text)));
        let voters =
            Vec::from_iter(real.approvals.iter().map(|vote| (vote.by.as_str(), vote.on_behalf_of.is_some())));
        let clerk = real.handed_to.as_ref().unwrap_or(&real.requested_by).as_str();
        assert_eq!(
            (
                real.state,
                real.rule.as_deref(),
                BTreeSet::from_iter(real.flags.clone()),
                !real.warnings.is_empty()
            ),
            (model.state, model.rule, model.flags.clone(), model.is_warned()),
            "payment {index}, in the ledger and in the model: {model:?}"
        );
        let votes = Vec::from_iter(model.votes.iter().map(|(voter, _)| (*voter, *voter == "fay")));
        assert_eq!(
            (account, real.account_from_register, voters, clerk),
            (model.terms.account, model.account_is_filled_in, votes, model.clerk),
            "payment {index}"
        );
        let happened = [
            ("blocked", real.rule.is_none()),
            ("by a deputy", real.approvals.iter().any(|vote| vote.on_behalf_of.is_some())),
            ("by the fallback", real.approvals.iter().any(|vote| vote.as_fallback)),
            ("from the register", real.account_from_register),
            ("handed over", real.handed_to.is_some()),
        ];
        self.seen.extend(happened.into_iter().filter(|(_, has)| *has).map(|(what, _)| what.into()));
        self.seen.extend(real.flags.iter().map(ToString::to_string).chain(real.rule.clone()));
    }
}
