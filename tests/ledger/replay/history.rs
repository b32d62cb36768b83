//! A random history, with every kind of command. What the ledger refuses is part of it.

use countersign::{
    Act, Amendment, Claim, Clock, Command, Cover, Outcome, PayeeChange, Proposal, Request, RequestId,
    Session, State, Submission, Timestamp,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    office::{Office, controls, payment},
    story::{edited, failure, name, pounds, span},
};

const MOVES: usize = 400;
const AMOUNTS: [&str; 6] = ["20", "150", "900", "9000", "30000", "70000"];
const PAYEES: [&str; 6] = ["ACME Ltd", "acme  ltd", "Acme, Limited", "Birch", "Birch Ltd.", "Cedar"];
const ACCOUNTS: [&str; 3] = ["11-11", "22-22", "33-33"];

/// The office's controls, with a window of each kind, and dev as ben's deputy.
pub fn windowed(limit: &str) -> String {
    let with_a_deputy =
        edited(&controls(), r#"["manager", "admin"]"#, r#"["manager", "admin"], deputy = "dev""#);
    let by_requester = edited(
        &with_a_deputy,
        "below     = \"200\"",
        "below = \"400\"\nwindow = \"3h\"\nper = \"requester\"",
    );
    edited(&by_requester, "below     = \"50000\"", &format!("below = \"{limit}\"\nwindow = \"9h\""))
}

pub struct History {
    pub office: Office,
    pub requests: Vec<RequestId>,
    /// The last instant of each stretch in which the clock stood still.
    pub times: Vec<Timestamp>,
    clock: Clock,
    rng: StdRng,
    changes_controls: bool,
}

impl History {
    /// It starts under `windowed("50000")`.
    pub async fn random(seed: u64, changes_controls: bool) -> Self {
        eprintln!("COUNTERSIGN_TEST_SEEDS={seed}");
        let (office, clock) = Office::on_a_clock(&windowed("50000")).await;
        let rng = StdRng::seed_from_u64(seed);
        let mut history =
            Self { office, requests: Vec::new(), times: Vec::new(), clock, rng, changes_controls };
        history.submit().await;
        for _ in 0..MOVES {
            match history.rng.random_range(0..100) {
                0..25 => history.submit().await,
                25..77 => history.step().await,
                77..80 => history.change_a_payee().await,
                80..82 => history.import_twice().await,
                82..85 => history.delegate().await,
                85..92 => history.wait().await,
                _ => history.govern().await,
            }
        }
        history
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.rng).unwrap()
    }

    fn one_of(&mut self, names: &[&str]) -> Session {
        let name = self.pick(names);
        self.office.person(name)
    }

    /// Mostly a recent one.
    async fn some_request(&mut self) -> Request {
        let from = self.requests.len().saturating_sub(self.pick(&[3, 3, 8, 1000]));
        let index = self.rng.random_range(from..self.requests.len());
        self.office.request(self.requests[index]).await
    }

    async fn submit(&mut self) {
        let (who, submission) = if self.rng.random_ratio(1, 3) {
            let keys = self.pick(&[&["ls"][..], &["ls"], &["ls", "rm"], &[]]).iter().copied();
            ("bot", Submission::new("run_command").session(self.pick(&["one", "two"])).pattern_keys(keys))
        } else {
            (self.pick(&["ana", "ana", "ben"]), self.payment())
        };
        let made = self.office.person(who).submit(submission).await;
        self.requests.extend(made.map(|request| request.id));
    }

    fn payment(&mut self) -> Submission {
        let mut submission = payment(self.pick(&AMOUNTS)).payee(self.pick(&PAYEES));
        for _ in 0..3 {
            submission = match self.rng.random_range(0..6) {
                0 => submission.account(self.pick(&ACCOUNTS)),
                1 => submission.reference(self.pick(&["INV-1", "inv 001", "INV-2"])),
                2 => submission.run(self.pick(&["march", "april"])),
                3 => submission.row(self.rng.random_range(0..30).to_string()),
                4 => submission.label("cost_centre", "it"),
                _ => submission.expires_at(self.clock.now() + span("2h")),
            };
        }
        submission
    }

    async fn step(&mut self) {
        let request = self.some_request().await;
        let is_command = request.session.is_some();
        let requester = self.office.person(request.requested_by.as_str());
        let voter = self.one_of(if is_command { &["ana"] } else { &["ben", "cho", "cho", "dev", "dev"] });
        let claimant = self.office.person(if is_command { "bot" } else { "payer" });
        let attempt = request.attempt.as_ref().map(|attempt| attempt.id);
        let (who, command) = match (self.rng.random_range(0..20), request.state, attempt) {
            (0, ..) => (voter, Command::reject(&request).reason("no")),
            (1, ..) => (requester, Command::withdraw(&request)),
            (2, ..) => {
                (requester, Command::amend(&request, Amendment::new().amount(pounds(self.pick(&AMOUNTS)))))
            }
            (3, ..) => (requester, Command::amend(&request, Amendment::new().payee(self.pick(&PAYEES)))),
            (4, ..) | (_, State::Pending, _) => (voter, Command::approve(&request).reason("checked")),
            (5..8, _, Some(attempt)) => (claimant, Command::complete(&request, attempt, None)),
            (_, State::Executing, Some(attempt)) => {
                let outcome = self.pick(&[Outcome::Retryable, Outcome::Unknown, Outcome::Terminal]);
                (claimant, Command::fail(&request, attempt, outcome, failure()))
            }
            (_, State::ReconciliationRequired, _) => {
                (voter, Command::reconcile(&request, self.rng.random(), "asked"))
            }
            _ if is_command => (claimant, Command::claim(&request, Claim::new().may_go_unreported())),
            _ => (claimant, Command::claim(&request, Claim::new())),
        };
        let _ = who.run(command).await;
        if is_command && self.rng.random_ratio(1, 2) {
            self.grant(request.id).await;
        }
    }

    async fn grant(&mut self, request: RequestId) {
        let cover = match self.rng.random_range(0..3) {
            0 => Cover::Session { request },
            1 => Cover::Always { request },
            _ => Cover::SkipAll { session: "two".into() },
        };
        let act = self.pick(&[Act::grant, Act::revoke_grant]);
        let _ = self.office.ana.act(act(cover)).await;
    }

    /// Only one payee is ever blocked, so that most payments still get somewhere.
    async fn change_a_payee(&mut self) {
        let (who, change) = match self.rng.random_ratio(1, 2) {
            true => ("ben", PayeeChange::new("Cedar").blocked(self.rng.random())),
            false => ("ana", PayeeChange::new(self.pick(&PAYEES)).accounts([self.pick(&ACCOUNTS)])),
        };
        let Ok(proposed) = self.office.person(who).propose(Proposal::payee(change)).await else { return };
        self.requests.push(proposed.id);
        if proposed.state == State::Pending && self.rng.random_ratio(3, 4) {
            self.office.cho.approve(&proposed).await.unwrap();
        }
        if self.rng.random() {
            self.office.ledger.sweep().await.unwrap();
        }
    }

    /// A row of ben's comes again, perhaps with another account, and may then be handed to cho.
    async fn import_twice(&mut self) {
        let row = self.payment().run("may").row(format!("row {}", self.requests.len()));
        for _ in 0..2 {
            let account = self.pick(&ACCOUNTS);
            let made = self.office.ben.submit(row.clone().account(account)).await;
            self.requests.extend(made.map(|request| request.id));
        }
        if self.rng.random() {
            let _ =
                self.office.ben.run(Command::hand_over(*self.requests.last().unwrap(), name("cho"))).await;
        }
    }

    async fn delegate(&mut self) {
        let from = self.clock.now() + span(self.pick(&["1h", "3h"])) - span("2h");
        let act = match self.rng.random_ratio(1, 3) {
            true => Act::end_delegation(name("ben")),
            false => Act::delegate(name("ben"), from, from + span("6h")),
        };
        let _ = self.one_of(&["ben", "cho"]).act(act).await;
    }

    async fn wait(&mut self) {
        self.times.push(self.clock.now());
        let how_long = self.pick(&["5m", "20m", "1h", "3h"]);
        self.clock.advance(span(how_long));
        if self.rng.random() {
            self.office.ledger.sweep().await.unwrap();
        }
    }

    async fn govern(&mut self) {
        let proposal = match self.rng.random_range(0..8) {
            0 => return drop(self.office.ledger.rotate_key(&self.office.keys, None).await.unwrap()),
            1 => {
                return drop(
                    self.office.ledger.recover(&self.office.keys, &[name("dev")], "lost").await.unwrap(),
                );
            }
            2 => {
                self.office.ben.act(Act::suspend(name("ana"))).await.unwrap();
                Proposal::reinstate(name("ana"))
            }
            3 => {
                self.office.ben.act(Act::freeze()).await.unwrap();
                Proposal::unfreeze()
            }
            4 if self.changes_controls => {
                Proposal::controls(windowed(self.pick(&["5000", "50000", "90000"])))
            }
            _ => Proposal::erase(self.some_request().await.id),
        };
        let Ok(proposed) = self.office.ben.propose(proposal).await else { return };
        self.step().await;
        self.office.cho.approve(&proposed).await.unwrap();
        self.requests.push(proposed.id);
    }
}
