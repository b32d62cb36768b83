//! `/v1/batch` and `import`, each against `COPY` of the events that it has just written.

use std::fs;

use countersign::{Command, Database, MAX_BATCH};
use serde::{Deserialize, Serialize};

use crate::{
    Options, Result, Side, copy,
    figures::{RATE, Series, Sheet, Target::AtLeast},
    lifecycle::{self, Payments},
    load::{Client, Tally},
    office::Office,
    program::Server,
    wire::Wire,
};

const CALLERS: usize = 3;

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let (office, rows) = (Office::open(cluster, "bulk").await?, (options.events / 60).max(1));
    let server = office.serve()?;
    let [mut batches, mut batches_copied, mut imports, mut imports_copied] =
        ["/v1/batch", "COPY of the batches", "import", "COPY of the import"]
            .map(|name| Series::new(name, RATE));
    for _ in 0..options.rounds {
        let from = office.events();
        batches.push(office.drive(Batcher::crowd(&office, &server).await?, options.length).await?.rate);
        if options.runs(Side::Row) {
            batches_copied.push(copy::rate(&office.sql, from).await?);
        }
        let from = office.events();
        imports.push(import(&office, &server, rows)?);
        if options.runs(Side::Row) {
            imports_copied.push(copy::rate(&office.sql, from).await?);
        }
    }
    let [mut short, mut long] = [rows / 2, rows * 2].map(|rows| Series::new(format!("{rows} rows"), RATE));
    if options.runs(Side::Ledger) {
        short.push(import(&office, &server, rows.div_ceil(2))?);
        long.push(import(&office, &server, rows * 2)?);
    }
    drop(server);
    office.close().await?;

    let mut sheet = Sheet::default();
    sheet.ratio(&format!("/v1/batch, {CALLERS} callers"), &batches, &batches_copied, Some(AtLeast(0.2)));
    sheet.ratio(&format!("import of {rows} rows"), &imports, &imports_copied, Some(AtLeast(0.15)));
    sheet.ratio("import, four times as long", &long, &short, Some(AtLeast(0.8)));
    sheet.list([batches, batches_copied, imports, imports_copied]);
    Ok(sheet)
}

/// Rows a second, from the start of the command to its end.
fn import(office: &Office, server: &Server, rows: usize) -> Result<f64> {
    fs::write(office.path("list.csv"), lifecycle::list(rows))?;
    let finished = office.ask(server, "ana", "import list.csv --currency GBP --json")?;
    let created = finished.count("created")?;
    if created != rows {
        return Err(format!("the import made {created} requests of {rows} rows").into());
    }
    // One more command puts the run on record.
    office.acknowledge(rows + 1);
    Ok(rows as f64 / finished.seconds)
}

/// Sends full batches of submissions.
struct Batcher {
    wire: Wire,
    token: String,
    payments: Payments,
}

#[derive(Serialize)]
struct Batch {
    commands: Vec<Command>,
}

#[derive(Deserialize)]
struct Answer {
    results: Vec<Outcome>,
}

#[derive(Deserialize)]
struct Outcome {
    status: u16,
}

impl Batcher {
    async fn crowd(office: &Office, server: &Server) -> Result<Vec<Self>> {
        let mut crowd = Vec::new();
        for _ in 0..CALLERS {
            let (token, payments) = (office.token("ana").into(), office.staff.payments.clone());
            crowd.push(Self { wire: Wire::to(server).await?, token, payments });
        }
        Ok(crowd)
    }
}

impl Client for Batcher {
    async fn work(&mut self, tally: &mut Tally) -> Result<()> {
        let batch = serde_json::to_string(&Batch { commands: self.payments.submissions(MAX_BATCH) })?;
        let answer = self.wire.post(&self.token, "/v1/batch", batch).await?;
        let Answer { results } = serde_json::from_slice(&answer)?;
        if let Some(Outcome { status }) = results.iter().find(|outcome| outcome.status != 201) {
            return Err(format!("a submission in a batch was answered with {status}").into());
        }
        tally.commands += results.len();
        Ok(())
    }
}
