//! How long one payment takes under a `window` rule, as its payee's history grows.

use std::time::Instant;

use countersign::{Database, MAX_BATCH, State};

use crate::{
    Options, Result,
    figures::{MS, Series, Sheet, ms_since, quantile},
    office::Office,
};

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let office = Office::under(cluster, "window", "window = '30d'\ndecision = 'allow'", 1).await?;
    let (mut sheet, made) = (Sheet::default(), || office.events() - 1);
    for size in [3000, 300, 30].map(|share| options.events / share) {
        while made() < size {
            office.submit(MAX_BATCH.min(size - made())).await?;
        }
        let mut medians = Series::new(format!("a submission after {} to the same payee", made()), MS);
        median_ms(&office, options.samples() / 5).await?;
        for _ in 0..options.rounds {
            medians.push(median_ms(&office, options.samples().div_ceil(3)).await?);
        }
        sheet.list([medians]);
    }
    office.close().await?;
    Ok(sheet)
}

async fn median_ms(office: &Office, samples: usize) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..samples {
        let started = Instant::now();
        if office.submit(1).await?.iter().any(|request| request.state != State::Approved) {
            return Err("the rule with the window did not match".into());
        }
        times.push(ms_since(started));
    }
    Ok(quantile(&times, 0.5))
}
