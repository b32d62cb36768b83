//! How long after a decision a waiter hears of it: on the server that took the decision, and on another.

use std::time::{Duration, Instant};

use countersign::{Database, Session, State};
use tokio::time::sleep;

use crate::{
    Options, Result,
    figures::{MS, Series, Sheet, quantile},
    office::Office,
};

/// Clients that wait meanwhile, on requests that nobody decides.
const BYSTANDERS: usize = 500;

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let (office, mut sheet) = (Office::open(cluster, "waiting").await?, Sheet::default());
    // It has its own pool, writer and watchers, and hears of the first only through PostgreSQL.
    let elsewhere = Database::connect(office.database.url()).await?;
    for (place, database) in [("the same server", &office.database), ("another server", &elsewhere)] {
        let (waiter, mut bystanders) = (database.session(office.token("ana")).await?, Vec::new());
        for request in office.submit(BYSTANDERS).await? {
            bystanders.push(waiter.watch(request.id).await?);
        }
        let mut times = Vec::new();
        for _ in 0..options.samples() {
            times.push(delay_ms(&office, waiter.clone()).await?);
        }
        let p99 = Series::of(format!("a waiter on {place}, p99"), MS, [quantile(&times, 0.99)]);
        sheet.list([Series::of(format!("a waiter on {place}"), MS, times), p99]);
    }
    elsewhere.close().await;
    office.close().await?;
    Ok(sheet)
}

/// From the call that decides, so the commit is included.
async fn delay_ms(office: &Office, waiter: Session) -> Result<f64> {
    let request = office.submit(1).await?.remove(0);
    let id = request.id;
    let waiting =
        tokio::spawn(async move { (waiter.wait(id, Duration::from_secs(60)).await, Instant::now()) });
    // Decisions must fall evenly between another server's looks at the log.
    sleep(Duration::from_millis(rand::random_range(20..60))).await;
    let asked = Instant::now();
    office.staff.ben.approve(&request).await?;
    office.acknowledge(1);
    let (answer, heard) = waiting.await?;
    if answer?.state != State::Approved {
        return Err("a waiter did not hear of the approval".into());
    }
    Ok((heard - asked).as_secs_f64() * 1e3)
}
