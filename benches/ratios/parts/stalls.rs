//! What could stall the writer: a snapshot that stays open, and a server that has missed a great deal.

use std::time::Instant;

use countersign::{Database, Session};

use crate::{
    Options, Result,
    figures::{MS, Series, Sheet, Target::AtMost, ms_since, quantile},
    office::{Office, connect},
};

const COMMITS: usize = 16_000;
/// How many of the first commits, and of the last, are timed.
const TIMED: usize = 1000;

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let mut sheet = Sheet::default();
    under_a_snapshot(options, cluster, &mut sheet).await?;
    after_an_absence(options, cluster, &mut sheet).await?;
    Ok(sheet)
}

/// Two ledgers take turns, one at the start of its snapshot and one at the end.
async fn under_a_snapshot(options: &Options, cluster: &Database, sheet: &mut Sheet) -> Result<()> {
    let (early, late) = (Office::open(cluster, "early").await?, Office::open(cluster, "late").await?);
    let mut analysts = Vec::new();
    for office in [&early, &late] {
        let analyst = connect(office.database.url()).await?;
        analyst
            .batch_execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; TABLE countersign.requests")
            .await?;
        analysts.push(analyst);
    }
    median_ms(&late, COMMITS - TIMED).await?;
    let (mut first, mut last) = (Series::new("the first commits", MS), Series::new("the last commits", MS));
    for _ in 0..options.rounds {
        let share = TIMED.div_ceil(options.rounds as usize);
        first.push(median_ms(&early, share).await?);
        last.push(median_ms(&late, share).await?);
    }
    drop(analysts);
    early.close().await?;
    late.close().await?;
    sheet.ratio(&format!("commit {COMMITS} under an open snapshot"), &last, &first, Some(AtMost(1.3)));
    sheet.list([first, last]);
    Ok(())
}

/// Times a standby's whole command, which is longer than it holds the lock.
async fn after_an_absence(options: &Options, cluster: &Database, sheet: &mut Sheet) -> Result<()> {
    let (office, missed) = (Office::open(cluster, "absence").await?, options.events / 3);
    let mut standbys = Vec::new();
    for _ in 0..options.rounds {
        let database = Database::connect(office.database.url()).await?;
        database.save_heads_in(&office.keys);
        let standby = database.session(office.token("ana")).await?;
        submission_ms(&office, &standby).await?;
        standbys.push(standby);
    }
    office.fill(missed).await?;
    let (mut many, mut few) = (Series::new(format!("after {missed}"), MS), Series::new("after 1000", MS));
    for standby in &standbys {
        // Its connections were closed while it was idle.
        standby.identity().await?;
        many.push(submission_ms(&office, standby).await?);
        office.submit(1000).await?;
        few.push(submission_ms(&office, standby).await?);
    }
    office.close().await?;
    sheet.ratio(&format!("a command after {missed} missed events"), &many, &few, Some(AtMost(1.0)));
    sheet.list([many, few]);
    Ok(())
}

async fn median_ms(office: &Office, commits: usize) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..commits {
        times.push(submission_ms(office, &office.staff.ana).await?);
    }
    Ok(quantile(&times, 0.5))
}

async fn submission_ms(office: &Office, session: &Session) -> Result<f64> {
    let (payment, started) = (office.staff.payments.draw(), Instant::now());
    session.submit(payment).await?;
    office.acknowledge(1);
    Ok(ms_since(started))
}
