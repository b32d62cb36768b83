//! Months of random business with a bank, in which most payments are plain and some go wrong in every way.

use std::fmt::Write;

use chrono::{DateTime, NaiveDate, Utc};
use countersign::files::statement::{self, Statement};
use countersign::payments::findings::{Disputed, Findings};
use countersign::payments::statement::{Reconciliation, StatementOptions};
use countersign::{
    Amendment, Claim, Clock, Command, Decimal, PayeeChange, Proposal, Release, Request, State,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::bank::{Bank, controls};
use crate::office::{Office, payment};
use crate::story::{attempt, filter, pounds, span};

const PAYEES: [&str; 12] = [
    "Alder", "Birch", "Cedar", "Dogwood", "Elmwood", "Firtree", "Ginkgo", "Hazel", "Ironwood", "Juniper",
    "Kapok", "Larch",
];
pub const WEEKS: usize = 14;

pub struct Months {
    pub office: Office,
    pub rng: StdRng,
    /// How many the bank charges each week.
    pub fees: usize,
    clock: Clock,
    made: Vec<Request>,
    /// What the bank has booked so far: the day, the change and the words.
    entries: Vec<(NaiveDate, Decimal, String)>,
    /// How many of those a statement has had.
    stated: usize,
}

impl Months {
    pub async fn begin(seed: u64) -> Self {
        eprintln!("COUNTERSIGN_TEST_SEEDS={seed}");
        let (office, clock) = Office::on_a_clock(&controls()).await;
        Self {
            office,
            clock,
            rng: StdRng::seed_from_u64(seed),
            fees: 1,
            made: Vec::new(),
            entries: Vec::new(),
            stated: 0,
        }
    }

    fn today(&self) -> NaiveDate {
        DateTime::<Utc>::from(self.clock.now()).date_naive()
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.rng.random_ratio(1, times)
    }

    /// A run is made, decided and released, and the bank pays it. Returns the week's statement, unless that is lost.
    pub async fn work_a_week(&mut self, week: usize) -> Option<Statement> {
        self.change_the_register().await;
        for _ in 0..8 {
            self.submit(&format!("week {week}")).await;
        }
        self.clock.advance(span("2d"));
        self.decide().await;
        let released = Bank(&self.office).release().await;
        self.clock.advance(span("1d"));
        self.pay(&released).await;
        self.misbehave().await;
        self.clock.advance(span("4d"));
        self.statement()
    }

    async fn change_the_register(&mut self) {
        let number = self.rng.random_range(0..3 * PAYEES.len());
        let Some(name) = PAYEES.get(number) else { return };
        let change =
            PayeeChange::new(*name).aliases([format!("Trading{number}")]).accounts([account(number)]);
        if let Ok(proposed) = self.office.ana.propose(Proposal::payee(change)).await {
            self.office.ben.approve(&proposed).await.unwrap();
        }
    }

    async fn submit(&mut self, run: &str) {
        let number = self.rng.random_range(0..PAYEES.len());
        let payee = if self.one_in(8) { format!("Trading{number}") } else { PAYEES[number].into() };
        let account = account(if self.one_in(25) { 0 } else { number });
        let amount = if self.one_in(4) { 30_000 } else { self.rng.random_range(300..900) };
        let mut submission =
            payment(&amount.to_string()).payee(payee).reference(format!("INV-{}", self.made.len()));
        if let (true, Some(old)) = (self.one_in(8), self.made.choose(&mut self.rng)) {
            let again =
                payment(&old.amount.unwrap().to_string()).payee(old.payee.clone().unwrap().to_uppercase());
            submission = again.reference(old.reference.clone().unwrap());
        }
        self.made.push(self.office.ana.submit(submission.account(account).run(run)).await.unwrap());
    }

    /// Some requests wait for weeks.
    async fn decide(&mut self) {
        let pending =
            self.office.ben.inbox(&filter(|it| it.action = Some("spend_money".into()))).await.unwrap();
        for (nth, request) in pending.items.iter().rev().enumerate() {
            let Office { ana, ben, payer, .. } = &self.office;
            let approval = Command::approve(request).reason("checked by phone");
            match if nth == 0 { 99 } else { self.rng.random_range(0..20) } {
                0 => drop(ben.reject(request).await.unwrap()),
                1 => drop(ana.amend(request, Amendment::new().amount(pounds("444")).run("moved")).await),
                2 => drop(ana.run(approval).await.unwrap_err()),
                3..6 => {}
                6 => {
                    drop(payer.claim(&ben.run(approval).await.unwrap().request, Claim::new()).await.unwrap())
                }
                _ => drop(ben.run(approval).await.unwrap()),
            }
        }
    }

    async fn pay(&mut self, release: &Release) {
        if self.one_in(5) {
            self.office.payer.download(release.id).await.unwrap();
        }
        if self.one_in(6) {
            return self.book(-*release.totals.values().next().unwrap(), format!("BACS {}", release.id));
        }
        for payment in self.office.eva.release_contents(release.id).await.unwrap().items {
            let request = self.office.request(payment.id).await;
            match self.rng.random_range(0..16) {
                0 => {}
                1 => drop(self.office.ben.reconcile(&request, true, "they say so").await.unwrap()),
                2 => {
                    drop(self.office.ben.run(Command::returned(request.id, attempt(&request), "AC04")).await)
                }
                3 => self.book(-payment.amount - Decimal::ONE, request.bank_reference),
                4..7 => self.book(-payment.amount, by_name(&request)),
                _ => self.book(-payment.amount, request.bank_reference),
            }
        }
    }

    /// The bank charges, and now and then pays an old request again or brings its money back.
    async fn misbehave(&mut self) {
        (0..self.fees).for_each(|_| self.book(-Decimal::TEN, "Account fee".into()));
        self.book(Decimal::ONE_THOUSAND, "Sales".into());
        let old = self.office.request(self.made.choose(&mut self.rng).unwrap().id).await;
        let amount = old.amount.unwrap();
        match self.rng.random_range(0..7) {
            0 => self.book(-amount, old.bank_reference),
            1 => self.book(-amount, by_name(&old)),
            2 if old.state == State::Done => self.book(amount, format!("RETURNED {}", old.bank_reference)),
            3 if old.state == State::Done => self.book(amount, format!("RETURNED PAYMENT {}", by_name(&old))),
            4 => self.book(-amount, "Casino".into()),
            _ => {}
        }
    }

    fn book(&mut self, change: Decimal, words: String) {
        self.entries.push((self.today(), change, words));
    }

    /// It may reach back into the week before.
    fn statement(&mut self) -> Option<Statement> {
        let mut first = std::mem::replace(&mut self.stated, self.entries.len());
        if first > 0 && self.one_in(10) {
            return None;
        }
        if first > 0 && self.one_in(5) {
            first = self.entries.partition_point(|(day, ..)| *day < self.entries[first - 1].0);
        }
        let (mut text, mut balance) =
            (String::from("Date,Amount,Currency,Description,Balance\n"), Decimal::ZERO);
        for (nth, (day, change, words)) in self.entries.iter().enumerate() {
            balance += change;
            if nth >= first {
                writeln!(text, "{day},{change:.2},GBP,{words},{balance:.2}").unwrap();
            }
        }
        let mut options = statement::Options::default();
        (options.from, options.to) =
            (Some(self.entries[first].0 - chrono::Days::new(3)), self.today().pred_opt());
        Some(statement::read(text.as_bytes(), &options).unwrap())
    }

    pub async fn compare<'a>(&self, statement: &'a Statement) -> Reconciliation<'a> {
        let mut options = StatementOptions::default();
        options.exclusions.push("account fee".parse().unwrap());
        Reconciliation::plan(&self.office.ben, statement, options).await.unwrap()
    }

    /// Records a statement and settles what it proves. Two people then clear a finding, now and then.
    pub async fn load(&mut self, statement: &Statement) {
        let mut compared = self.compare(statement).await;
        compared.record(&self.office.ben, |_| {}).await.unwrap();
        compared.settle(&self.office.ben, |_| {}).await.unwrap();
        let findings = Findings::read(&self.office.ben).await.unwrap();
        if let (true, Some(finding)) = (self.one_in(2), findings.all().choose(&mut self.rng)) {
            let clearing = findings.clearing(&[finding.id.to_string()], Disputed::Keep).unwrap();
            Bank(&self.office).agree(clearing, "We asked the bank").await;
        }
    }
}

fn account(number: usize) -> String {
    format!("20-00-00 100000{number:02}")
}

fn by_name(request: &Request) -> String {
    format!("{} {}", request.payee.as_ref().unwrap(), request.reference.as_ref().unwrap())
}
