//! The product against the least that could do each of its jobs, as ratios with targets.
//!
//! Everything runs on one embedded PostgreSQL with `fsync` on. The two sides take turns in each round, so that
//! drift in the machine hits them alike. It needs Linux. See `cargo bench --bench ratios -- --help`.

// The futures of the parts hold those of the library, which are deep already.
#![recursion_limit = "256"]

mod business;
mod chart;
mod copy;
mod figures;
mod lifecycle;
mod load;
mod office;
mod parts;
mod program;
mod row;
mod wire;

use std::{error::Error, fs, path::PathBuf, process, sync::atomic::Ordering::Relaxed, time::Duration};

use clap::{Parser, ValueEnum, value_parser};
use countersign::Database;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use parts::Part;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Measures the ledger against its baselines, and prints Markdown tables
#[derive(Parser)]
struct Options {
    /// What to measure [default: everything]
    #[arg(value_name = "PART")]
    parts: Vec<Part>,
    /// The length of one run. Timed calls are sampled a hundred times for each of its seconds
    #[arg(long = "seconds", value_name = "S", default_value = "3", value_parser = seconds)]
    length: Duration,
    /// How many turns each side takes
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The size of the large ledger in `growth` and `questions`. The logs of `bulk`, `audit` and `window` scale with it
    #[arg(long, value_name = "N", default_value_t = 3_000_000)]
    events: usize,
    /// The numbers of clients to try. Where there is one crowd, it is the largest [default: up to 64]
    #[arg(long, value_name = "N", num_args = 1.., value_parser = value_parser!(u16).range(1..))]
    clients: Vec<u16>,
    /// Leave the account out of each payment, so that it is screened and indexed by its payee alone
    #[arg(long)]
    without_accounts: bool,
    /// Draw the ratios in this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// For profiling: skip the other side, unless this one needs what it writes
    #[arg(long, value_name = "SIDE")]
    only: Option<Side>,
    /// Be the baseline's HTTP server, on the database in `DATABASE_URL`, with a pool of this size.
    #[arg(long, hide = true)]
    serve_row: Option<usize>,
    /// Cargo passes it.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Side {
    /// The baseline
    Row,
    /// The product
    Ledger,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

impl Options {
    fn runs(&self, side: Side) -> bool {
        self.only.is_none_or(|only| only == side)
    }

    /// The numbers of clients that were asked for or else the usual ones, in ascending order.
    fn crowds(&self, usual: &[u16]) -> Vec<usize> {
        let chosen = if self.clients.is_empty() { usual } else { self.clients.as_slice() };
        let mut crowds = Vec::from_iter(chosen.iter().copied().map(usize::from));
        crowds.sort_unstable();
        crowds
    }

    fn crowd(&self) -> usize {
        self.clients.iter().copied().max().map_or(64, usize::from)
    }

    fn samples(&self) -> usize {
        (self.length.as_millis() / 10).max(1) as usize
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(connections) = options.serve_row {
        return row::serve(&std::env::var("DATABASE_URL")?, connections).await;
    }
    lifecycle::HAS_ACCOUNTS.store(!options.without_accounts, Relaxed);
    // A thousand waiting clients need more descriptors than many systems start a process with.
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE)?;
    setrlimit(Resource::RLIMIT_NOFILE, most, most)?;

    let folder = tempfile::tempdir()?;
    let cluster = Database::embedded(&folder).await?;
    eprintln!("the benchmark is process {}", process::id());
    age(&cluster, &options).await?;
    let outcome = measure(&options, &cluster).await;
    cluster.close().await;
    outcome
}

/// A new cluster makes each file of its write-ahead log, and touches each of its buffers, for the first time.
/// One that has run for a while uses them again. This makes it the second kind, for both sides.
async fn age(cluster: &Database, options: &Options) -> Result<()> {
    let sql = office::connect(cluster.url()).await?;
    let rows = (options.events / 3).min(1_000_000);
    let fill = format!(
        "CREATE TABLE filler AS SELECT '' AS text WITH NO DATA;
                        INSERT INTO filler SELECT repeat('x', 1900) FROM generate_series(1, {rows})"
    );
    let keep_the_files = "ALTER SYSTEM SET min_wal_size = '2GB'";
    for statement in [keep_the_files, "SELECT pg_reload_conf()", &fill, "DROP TABLE filler", "CHECKPOINT"] {
        sql.batch_execute(statement).await?;
    }
    Ok(())
}

async fn measure(options: &Options, cluster: &Database) -> Result<()> {
    let parts = if options.parts.is_empty() { Part::value_variants() } else { options.parts.as_slice() };
    println!("Each figure is a median, with its range. Rounds: {} of {:?}.", options.rounds, options.length);
    let mut verdicts = Vec::new();
    for part in parts {
        println!("\n## {part:?}");
        let sheet = part.run(options, cluster).await?;
        sheet.print();
        verdicts.extend(sheet.verdicts);
    }
    if parts.len() > 1 {
        println!("\n## All targets");
        figures::print_verdicts(&verdicts);
    }
    if let Some(path) = &options.chart {
        fs::write(path, chart::draw(&verdicts))?;
    }
    Ok(())
}
