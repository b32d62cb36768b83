//! A large ledger against one of a tenth of its size, and the disk and memory that the large one takes.

use std::time::{Duration, Instant};

use countersign::{Database, Filter, Past, RequestId, Version};
use tokio::{task::JoinSet, time::sleep};

use crate::{
    Options, Result,
    figures::{
        MB, MS, RATE, Series, Sheet,
        Target::{AtLeast, AtMost},
        ms_since, quantile,
    },
    office::Office,
    program::Server,
    wire::{Caller, Wire},
};

const WAITERS: usize = 1000;
/// Memory counts as flat if the second half of the load adds no more than a tenth to it.
const FLAT: f64 = 1.1;

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let small = History::fill(cluster, "small", options.events / 10).await?;
    let large = History::fill(cluster, "large", options.events).await?;
    let mut sheet = Sheet::default();
    disk(&large.office, &mut sheet).await?;
    // Reads go first, since they leave the sizes as they are.
    reads(options, [&small, &large], &mut sheet).await?;
    writes(options, [&small, &large], &mut sheet).await?;
    small.office.close().await?;
    memory(options, &large.office, &mut sheet).await?;
    whole_log(large.office, &mut sheet).await?;
    Ok(sheet)
}

/// A filled ledger, and what there is to read in it.
struct History {
    office: Office,
    events: usize,
    requests: Vec<RequestId>,
    inbox_pages: Vec<Filter>,
}

#[derive(Clone, Copy)]
enum Read {
    Request,
    Inbox,
    Past,
    Receipt,
}

impl History {
    async fn fill(cluster: &Database, name: &'static str, events: usize) -> Result<Self> {
        let office = Office::open(cluster, name).await?;
        let requests = office.fill(events).await?;
        let (mut filter, mut inbox_pages) = (Filter::default(), Vec::new());
        // The last page may be short, so it is left out unless it is the only one.
        while let Some(next) = office.staff.ben.inbox(&filter).await?.next {
            inbox_pages.push(filter.clone());
            filter.cursor = Some(next);
        }
        if inbox_pages.is_empty() {
            inbox_pages.push(filter);
        }
        Ok(Self { office, events, requests, inbox_pages })
    }

    fn series(&self, work: &str, unit: &'static str) -> Series {
        Series::new(format!("{work} at {} events", self.events), unit)
    }

    /// Each sample is from anywhere in the history.
    async fn median_ms(&self, read: Read, samples: usize) -> Result<f64> {
        let (ben, mut times) = (&self.office.staff.ben, Vec::new());
        for _ in 0..samples {
            let id = self.requests[rand::random_range(0..self.requests.len())];
            let page = &self.inbox_pages[rand::random_range(0..self.inbox_pages.len())];
            let started = Instant::now();
            match read {
                Read::Request => ben.request(id).await.map(drop),
                Read::Inbox => ben.inbox(page).await.map(drop),
                Read::Past => ben.request_at(id, Past::Version(Version(1))).await.map(drop),
                Read::Receipt => ben.receipt(&self.office.keys, id).await.map(drop),
            }?;
            times.push(ms_since(started));
        }
        Ok(quantile(&times, 0.5))
    }
}

async fn reads(options: &Options, histories: [&History; 2], sheet: &mut Sheet) -> Result<()> {
    for (work, read) in [
        ("one request", Read::Request),
        ("a page of an inbox", Read::Inbox),
        ("a past state", Read::Past),
        ("a receipt", Read::Receipt),
    ] {
        let mut times = histories.map(|history| history.series(work, MS));
        for history in histories {
            history.median_ms(read, options.samples() / 5).await?;
        }
        for _ in 0..options.rounds {
            for (times, history) in times.iter_mut().zip(histories) {
                times.push(history.median_ms(read, options.samples()).await?);
            }
        }
        let work = format!("{work} at {} events", options.events);
        sheet.ratio(&work, &times[1], &times[0], Some(AtMost(1.5)));
        sheet.list(times);
    }
    Ok(())
}

/// The runs are short, so that the small ledger stays small.
async fn writes(options: &Options, histories: [&History; 2], sheet: &mut Sheet) -> Result<()> {
    let mut rates = histories.map(|history| history.series("writes", RATE));
    for _ in 0..options.rounds {
        for (rates, history) in rates.iter_mut().zip(histories) {
            rates.push(history.office.lifecycles(options.crowd(), options.length / 4).await?);
        }
    }
    sheet.ratio(&format!("writes at {} events", options.events), &rates[1], &rates[0], Some(AtLeast(0.85)));
    sheet.list(rates);
    sheet.list(histories.map(|History { office, events, .. }| {
        Series::of(format!("size after the writes at {events}"), "events", [office.events() as f64])
    }));
    Ok(())
}

async fn disk(office: &Office, sheet: &mut Sheet) -> Result<()> {
    let tables = "SELECT relname::text, pg_total_relation_size(oid)::float8 FROM pg_class
                  WHERE relnamespace = 'countersign'::regnamespace AND relkind = 'r' ORDER BY 2 DESC";
    let mut total = 0.0;
    for row in office.sql.query(tables, &[]).await? {
        let (table, bytes): (&str, f64) = (row.try_get(0)?, row.try_get(1)?);
        let share = bytes / office.events() as f64;
        sheet.list((share >= 1.0).then(|| Series::of(format!("disk, {table}"), "bytes an event", [share])));
        total += share;
    }
    sheet.limit(&Series::of("disk for an event", "bytes", [total]), 1500.0);
    Ok(())
}

async fn memory(options: &Options, office: &Office, sheet: &mut Sheet) -> Result<()> {
    let server = office.serve()?;
    let mut waiters = start_waiting(office, &server).await?;
    let mut samples = Vec::new();
    for stretch in 1..=2 * options.rounds {
        office.drive(Caller::crowd(options.crowd(), office, &[&server]).await?, options.length).await?;
        let mut resident = Series::new(format!("server after stretch {stretch} of load"), MB);
        resident.push(server.resident_mb()?);
        samples.push(resident);
    }
    ensure_still_waiting(&mut waiters)?;
    sheet.limit(&Series::of(format!("server's peak with {WAITERS} waiting"), MB, [server.peak_mb()?]), 200.0);
    let (halfway, last) = (&samples[samples.len() / 2 - 1], &samples[samples.len() - 1]);
    sheet.ratio("server's memory after twice the load", last, halfway, Some(AtMost(FLAT)));
    sheet.list(samples);
    Ok(())
}

/// Returns once the server says that it holds them all. Each waits on a request of its own.
async fn start_waiting(office: &Office, server: &Server) -> Result<JoinSet<Result<()>>> {
    let mut waiters = JoinSet::new();
    for request in office.submit(WAITERS).await? {
        let (mut wire, token) = (Wire::to(server).await?, office.token("ana").to_owned());
        let path = format!("/v1/requests/{}?wait=3600", request.id);
        waiters.spawn(async move { wire.get(&token, &path).await.map(drop) });
    }
    let (mut wire, all) = (Wire::to(server).await?, format!("\ncountersign_open_streams {WAITERS}\n"));
    for _ in 0..600 {
        if str::from_utf8(&wire.get(office.token("ben"), "/metrics").await?)?.contains(&all) {
            return Ok(waiters);
        }
        ensure_still_waiting(&mut waiters)?;
        sleep(Duration::from_millis(100)).await;
    }
    Err(format!("the server's metrics never showed {WAITERS} open waits").into())
}

fn ensure_still_waiting(waiters: &mut JoinSet<Result<()>>) -> Result<()> {
    waiters.try_join_next().map_or(Ok(()), |ended| Err(format!("a wait ended early: {ended:?}").into()))
}

/// The time and peak memory of the commands that read the whole log. All but the report are the final check.
async fn whole_log(office: Office, sheet: &mut Sheet) -> Result<()> {
    let (server, events) = (office.serve()?, office.events());
    eprintln!("reporting on {events} events");
    let report = office.ask(&server, "ben", "report population --out population.csv")?;
    let servers_peak = Series::of("report population, the server's peak", MB, [server.peak_mb()?]);
    drop(server);
    for (name, finished) in office.close().await?.into_iter().chain([("report population", report)]) {
        sheet.list([
            Series::of(format!("{name} of {events} events"), "s", [finished.seconds]),
            Series::of(format!("{name}, peak"), MB, [finished.peak_mb]),
        ]);
    }
    sheet.list([servers_peak]);
    Ok(())
}
