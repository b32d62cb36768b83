//! What those who write nothing cost: idle ledgers, and readers of the log who are far behind.

use std::time::{Duration, Instant};

use countersign::{Database, MAX_BATCH, Request, Setup};
use tokio::{
    io::{self, AsyncWriteExt},
    net::TcpStream,
    task::JoinSet,
    time::sleep,
};

use crate::{
    Options, Result,
    figures::{MS, Series, Sheet, ms_since, quantile},
    office::{self, BY_A_MANAGER, Office},
    program::{self, Server},
    wire::Wire,
};

const LEDGERS: usize = 200;
const READERS: usize = 2000;
/// Long enough for a server to have opened each ledger, or each stream.
const SETTLING: Duration = Duration::from_secs(8);

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let (office, mut sheet) = (Office::open(cluster, "bystanders").await?, Sheet::default());
    for number in 1..LEDGERS {
        let setup = Setup::new(format!("idle-{number}"), office::controls(BY_A_MANAGER));
        office.database.create_ledger(setup, &office.keys).await?;
    }
    let (server, mut shares) =
        (office.serve()?, Series::new(format!("{LEDGERS} idle ledgers"), "% of a core"));
    sleep(SETTLING).await;
    for _ in 0..options.rounds {
        shares.push(share_of_a_core(&office, &server, options.length).await?);
    }
    sheet.limit(&shares, 3.0);

    let mut pending = Vec::new();
    while pending.len() < 10 * MAX_BATCH.max(options.samples() * options.rounds as usize) {
        pending.extend(office.submit(MAX_BATCH).await?);
    }
    let alone = votes("a vote", options, &office, &server, &mut pending).await?;
    let mut readers = JoinSet::new();
    for _ in 0..READERS {
        readers.spawn(follow_from_the_start(
            TcpStream::connect(server.address).await?,
            office.token("ben").into(),
        ));
    }
    sleep(SETTLING / 4).await;
    let beside =
        votes(&format!("a vote beside {READERS} readers"), options, &office, &server, &mut pending).await?;
    if let Some(ended) = readers.try_join_next() {
        return Err(format!("a stream ended early: {ended:?}").into());
    }
    sheet.ratio(&format!("a vote beside {READERS} streams that are catching up"), &beside, &alone, None);
    drop((readers, server));
    office.discard().await?;
    Ok(sheet)
}

/// Of the server and of its connections to PostgreSQL together, in per cent.
async fn share_of_a_core(office: &Office, server: &Server, length: Duration) -> Result<f64> {
    let backends =
        "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    let rows = office.sql.query(backends, &[]).await?;
    let processes =
        Vec::from_iter(rows.iter().map(|row| row.get::<_, i32>(0).unsigned_abs()).chain([server.id()]));
    let before = Vec::from_iter(processes.iter().map(|id| program::busy_seconds(*id)));
    sleep(length).await;
    // An idle connection may have been closed meanwhile.
    let spent =
        processes.iter().zip(before).map(|(id, before)| (program::busy_seconds(*id) - before).max(0.0));
    Ok(100.0 * spent.sum::<f64>() / length.as_secs_f64())
}

async fn votes(
    name: &str,
    options: &Options,
    office: &Office,
    server: &Server,
    pending: &mut Vec<Request>,
) -> Result<Series> {
    let (mut wire, mut medians) = (Wire::to(server).await?, Series::new(name, MS));
    for _ in 0..options.rounds {
        let mut times = Vec::new();
        for request in pending.drain(..options.samples()) {
            let (path, started) = (format!("/v1/requests/{}/approve", request.id), Instant::now());
            wire.post(office.token("ben"), &path, r#"{"expected_version":1}"#.into()).await?;
            times.push(ms_since(started));
        }
        medians.push(quantile(&times, 0.5));
    }
    Ok(medians)
}

async fn follow_from_the_start(mut stream: TcpStream, token: String) -> io::Result<u64> {
    let headers = format!(
        "Host: localhost\r\nAccept: text/event-stream\r\nAuthorization: Bearer {token}\r\nConnection: close"
    );
    stream.write_all(format!("GET /v1/events HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).await?;
    io::copy(&mut stream, &mut io::sink()).await
}
