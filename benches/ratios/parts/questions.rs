//! What people wait for on a large ledger, against the same on one of a tenth of its size.

use std::{fmt::Write, time::Instant};

use chrono::Days;
use countersign::{
    Database, Decimal, Filter, Proposal, ReportKind,
    files::statement,
    payments::{
        import::{Import, ImportOptions},
        runs::{Review, Verb},
        statement::{Reconciliation, StatementOptions},
    },
};

use crate::{
    Options, Result,
    business::{self, Business, PAYMENTS_A_DAY},
    figures::{MS, Series, Sheet, Target::AtMost, ms_since},
    lifecycle,
    program::Server,
    wire::Wire,
};

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let mut desks = Vec::new();
    for (name, events) in [("young", options.events / 10), ("old", options.events)] {
        let business = Business::of(cluster, name, events).await?;
        let server = business.office.serve()?;
        let cookies = Wire::to(&server).await?.sign_in(business.office.token("ben")).await?;
        desks.push(Desk {
            reported_day: (business.days / 2) | 1,
            business,
            server,
            cookies,
            events,
            times: Vec::new(),
        });
    }
    for _ in 0..options.rounds {
        for desk in &mut desks {
            desk.work_a_day().await?;
            desk.ask_for_reports()?;
        }
    }
    let mut sheet = Sheet::default();
    for ((work, small), (_, large)) in desks[0].times.iter().zip(&desks[1].times) {
        sheet.ratio(&format!("{work} at {} events", options.events), large, small, Some(AtMost(1.5)));
    }
    for Desk { business, server, .. } in desks {
        drop(server);
        business.office.discard().await?;
    }
    Ok(sheet)
}

/// A ledger with its server, and how long each piece of work has taken on it.
struct Desk {
    business: Business,
    server: Server,
    cookies: String,
    events: usize,
    /// One in the middle of its history, whose run was paid.
    reported_day: usize,
    times: Vec<(String, Series)>,
}

impl Desk {
    fn note(&mut self, work: &str, ms: f64) {
        let known = self.times.iter().position(|(name, _)| name == work);
        let at = known.unwrap_or_else(|| {
            self.times.push((work.into(), Series::new(format!("{work} at {} events", self.events), MS)));
            self.times.len() - 1
        });
        self.times[at].1.push(ms);
    }

    async fn time<T>(&mut self, work: &str, task: impl AsyncFnOnce(&Self) -> Result<T>) -> Result<T> {
        let started = Instant::now();
        let result = task(self).await?;
        self.note(work, ms_since(started));
        Ok(result)
    }

    async fn page(&self, path: &str) -> Result<()> {
        Wire::to(&self.server).await?.page(&self.cookies, path).await
    }

    /// Imports a list, and takes it through each step.
    async fn work_a_day(&mut self) -> Result<()> {
        let (staff, mut options) = (self.business.office.staff.clone(), ImportOptions::default());
        options.list.currency = Some("GBP".parse()?);
        let list = Import::plan("list.csv", lifecycle::list(PAYMENTS_A_DAY).as_bytes(), options)?;
        let run = list.execute(&staff.ana, |_| {}).await?.run;

        self.time("the inbox page", async |desk| desk.page("/").await).await?;
        self.time("a run's page", async |desk| desk.page(&format!("/runs/{run}")).await).await?;
        let mut filter = Filter::default();
        (filter.payee, filter.limit) = (lifecycle::payee(lifecycle::PAYEES).0.into(), Some(25));
        self.time("a search by payee", async |_| Ok(staff.ben.list(&filter).await?)).await?;
        let approve = async |_: &Self| {
            let review = Review::of(&staff.ben, &run, Verb::Approve).await?;
            Ok(review.choose(|_| true).execute(&staff.ben, |_| {}).await?)
        };
        self.time("approve --run", approve).await?;
        let release = self.time("a release", async |desk| desk.business.release().await).await?;

        let mut file = String::from("Date,Amount,Currency,Description,Balance\n");
        let payments = staff.ben.release_contents(release).await?.items;
        let debits = payments.iter().map(|payment| (payment.amount, payment.id.bank_reference()));
        for (amount, words) in debits.chain([(Decimal::TEN, "Account fee".into())]) {
            self.business.balance -= amount;
            writeln!(
                file,
                "{},-{amount:.2},GBP,{words},{:.2}",
                self.business.today(),
                self.business.balance
            )?;
        }
        self.time("a statement", async |desk| desk.load(&file).await).await?;

        let stricter = Proposal::controls(business::controls().replace("100000000000", "200"));
        let proposal =
            self.time("controls propose", async |_| Ok(staff.ben.propose(stricter).await?)).await?;
        staff.ben.withdraw(&proposal).await?;
        self.business.next_day()
    }

    async fn load(&self, file: &str) -> Result<()> {
        let (ben, mut options) = (&self.business.office.staff.ben, StatementOptions::default());
        options.exclusions.push("account fee".parse()?);
        let statement = statement::read(file.as_bytes(), &statement::Options::default())?;
        let mut compared = Reconciliation::plan(ben, &statement, options).await?;
        compared.record(ben, |_| {}).await?;
        match (compared.findings(), compared.settle(ben, |_| {}).await?.settled.len()) {
            (0, PAYMENTS_A_DAY) => Ok(()),
            (findings, settled) => {
                Err(format!("a statement had {findings} findings, and settled {settled}").into())
            }
        }
    }

    /// Through the command line and the server.
    fn ask_for_reports(&mut self) -> Result<()> {
        let day = self.business.today() - Days::new((self.business.days - self.reported_day) as u64);
        for kind in ReportKind::ALL {
            let sample = if *kind == ReportKind::Sample { " --size 25 --seed 1" } else { "" };
            // The aging of a period lists every open request, and there are ten times as many of those.
            let of_a_day = (*kind != ReportKind::Aging).then(|| ("day", format!("--from {day} --to {day}")));
            let has_runs = !matches!(kind, ReportKind::Access | ReportKind::TieOut);
            let of_a_run = has_runs.then(|| ("run", format!("--run day-{}", self.reported_day)));
            for (scope, options) in of_a_day.into_iter().chain(of_a_run) {
                let line = format!("report {kind} {options}{sample} --out report.csv --json");
                let finished = self.business.office.ask(&self.server, "ben", &line)?;
                self.note(&format!("report {kind} for a {scope}"), finished.seconds * 1e3);
            }
        }
        Ok(())
    }
}
