//! The lifecycle through one real server and through two, against the mutable row behind the same stack.

use std::{env, process::Command};

use countersign::Database;

use crate::{
    Options, Result, Side,
    figures::{
        MS, RATE, Series, Sheet,
        Target::{AtLeast, AtMost},
    },
    load::{self, Run},
    office::Office,
    program::Server,
    row,
    wire::Caller,
};

const POOLS: [usize; 5] = [4, 8, 16, 32, 64];

/// The rate and the 99th percentile of one arrangement.
struct Record {
    rate: Series,
    p99: Series,
}

impl Record {
    fn new(name: &str) -> Self {
        Self { rate: Series::new(name, RATE), p99: Series::new(format!("{name}, p99"), MS) }
    }

    fn push(&mut self, run: Run) {
        self.rate.push(run.rate);
        self.p99.push(run.p99_ms);
    }
}

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let (office, crowd) = (Office::open(cluster, "http").await?, options.crowd());
    office.sql.batch_execute(row::TABLE).await?;
    let mut baselines = Vec::new();
    if options.runs(Side::Row) {
        for clients in options.crowds(&[16, 64]) {
            let pool = best_pool(options, &office, clients).await?;
            let record = Record::new(&format!("row at {clients} with a pool of {pool}"));
            baselines.push((clients, serve_row(&office, pool)?, record));
        }
    }
    let (first, mut one, mut two) = (office.serve()?, Record::new("one server"), Record::new("two servers"));
    for _ in 0..options.rounds {
        for (clients, server, record) in &mut baselines {
            record.push(drive_row(options, &office, *clients, server).await?);
        }
        if options.runs(Side::Ledger) {
            one.push(office.drive(Caller::crowd(crowd, &office, &[&first]).await?, options.length).await?);
            // It lives only for its turn, so that the first is otherwise alone.
            let second = office.serve()?;
            let callers = Caller::crowd(crowd, &office, &[&first, &second]).await?;
            two.push(office.drive(callers, options.length).await?);
        }
    }
    let (rates, p99s): (Vec<Series>, Vec<Series>) =
        baselines.into_iter().map(|(_, _, record)| (record.rate, record.p99)).unzip();
    drop(first);
    office.close().await?;

    let mut sheet = Sheet::default();
    if let (Some(best), Some(p99)) = (Series::best(&rates), p99s.last()) {
        sheet.ratio(&format!("lifecycle, HTTP, {crowd} clients"), &one.rate, best, Some(AtLeast(1.6)));
        sheet.ratio(&format!("p99, HTTP, {crowd} clients"), &one.p99, p99, Some(AtMost(1.0)));
        sheet.ratio(&format!("two servers, {crowd} clients"), &two.rate, best, Some(AtLeast(1.2)));
    }
    sheet.list(rates.into_iter().chain([one.rate, two.rate]).chain(p99s).chain([one.p99, two.p99]));
    Ok(sheet)
}

/// One trial of each size that these clients could keep busy.
async fn best_pool(options: &Options, office: &Office, clients: usize) -> Result<usize> {
    let (mut best, mut best_rate) = (clients, 0.0);
    for pool in POOLS.into_iter().filter(|pool| *pool <= clients) {
        let rate = drive_row(options, office, clients, &serve_row(office, pool)?).await?.rate;
        eprintln!("trial of row at {clients} with a pool of {pool}: {rate:.0} {RATE}");
        if rate > best_rate {
            (best, best_rate) = (pool, rate);
        }
    }
    Ok(best)
}

/// This program again, so that the baseline too has a process of its own.
fn serve_row(office: &Office, pool: usize) -> Result<Server> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(format!("--serve-row={pool}")).env("DATABASE_URL", office.database.url());
    Server::start("the row's server", &mut command, &office.path("row.log"))
}

async fn drive_row(options: &Options, office: &Office, clients: usize, server: &Server) -> Result<Run> {
    load::drive(Caller::crowd(clients, office, &[server]).await?, options.length).await
}
