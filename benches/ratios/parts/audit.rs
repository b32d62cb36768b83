//! `rebuild` against `COPY`, and `verify` against the least that any verifier must do, on a log of lifecycles.

use std::{
    fs::{self, File},
    hint::black_box,
    io::{BufRead, BufReader},
    time::Instant,
};

use countersign::Database;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{
    Options, Result, Side, copy,
    figures::{RATE, Series, Sheet, Target::AtLeast},
    office::Office,
};

const EXPORT: &str = "evidence";

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let office = Office::open(cluster, "audit").await?;
    office.fill(options.events / 15).await?;
    // This is also the warm-up: it leaves the log and the files in memory.
    office.export(EXPORT)?;
    let events = office.events() as f64;
    let [mut rebuilt, mut copied, mut verified, mut parsed, mut scanned] =
        ["rebuild", "COPY", "verify", "read, hash and parse", "read, hash and check syntax"]
            .map(|name| Series::new(name, RATE));
    for _ in 0..options.rounds {
        if options.runs(Side::Row) {
            copied.push(copy::rate(&office.sql, 0).await?);
            parsed.push(events / read_hash_and_parse::<Value>(&office)?);
            scanned.push(events / read_hash_and_parse::<IgnoredAny>(&office)?);
        }
        if options.runs(Side::Ledger) {
            verified.push(events / office.verify(EXPORT)?.seconds);
            office.sql.batch_execute(&format!("TRUNCATE {}", projection_tables()?.join(", "))).await?;
            rebuilt.push(events / office.run("rebuild")?.seconds);
        }
    }
    office.close().await?;

    let mut sheet = Sheet::default();
    sheet.ratio(&format!("rebuild of {events} events"), &rebuilt, &copied, Some(AtLeast(0.3)));
    sheet.ratio(&format!("verify of {events} events"), &verified, &parsed, Some(AtLeast(0.5)));
    sheet.ratio("the same, against a loop that builds no values", &verified, &scanned, None);
    sheet.list([rebuilt, copied, verified, parsed, scanned]);
    Ok(sheet)
}

/// Read from their definitions, so that none is left full.
fn projection_tables() -> Result<Vec<String>> {
    let mut tables = Vec::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/projections"))? {
        let sql = fs::read_to_string(file?.path())?;
        let definitions = sql.split("CREATE TABLE IF NOT EXISTS ").skip(1);
        tables.extend(definitions.filter_map(|rest| rest.split_whitespace().next()).map(String::from));
    }
    Ok(tables)
}

/// On one core. Returns the seconds that it took.
fn read_hash_and_parse<T: DeserializeOwned>(office: &Office) -> Result<f64> {
    let (started, mut line) = (Instant::now(), String::new());
    for name in ["events.jsonl", "content.jsonl"] {
        let mut file = BufReader::with_capacity(1 << 16, File::open(office.path(EXPORT).join(name))?);
        while file.read_line(&mut line)? > 0 {
            black_box((Sha256::digest(&line), serde_json::from_str::<T>(&line)?));
            line.clear();
        }
    }
    Ok(started.elapsed().as_secs_f64())
}
