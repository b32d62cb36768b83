//! `demo`: takes a payment list through a real server on a throwaway database, and tells what happened.

mod bank;
mod controls;
mod evidence;
mod forgery;
mod open_house;
mod payout;
mod story;

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::pin::{Pin, pin};
use std::process;
use std::time::Duration;

use clap::Args;
use story::{Cast, Story};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::import::{self, ListOptions};
use super::serve::stop_signal;
use super::{Console, Fault};
use crate::payments::import::{Import, Summary};
use crate::{Database, Keys, Server, Setup};

const SAMPLE: &[u8] = include_bytes!("../../../examples/payments.csv");
/// Enough for a cluster to finish starting. A download can take far longer, and is not waited for.
const START_TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Args)]
pub struct Demo {
    /// A payment list of your own, as CSV, TSV, XLSX, XLS or ODS [default: a sample]
    file: Option<PathBuf>,
    /// Check the file and say what it holds, and start nothing
    #[arg(long)]
    dry_run: bool,
    /// Keep serving afterwards, and print a link to the web pages for each sample person
    #[arg(long, conflicts_with = "dry_run")]
    serve: bool,
    #[command(flatten)]
    list: ListOptions,
}

impl Demo {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let options = self.list.options(None, false)?;
        let import = match &self.file {
            Some(file) => import::read(file, options)?,
            None => Import::plan("payments.csv", SAMPLE, options).map_err(Fault::invalid)?,
        };
        if self.dry_run {
            import::describe(&import, console);
            Summary::of_dry_run(&import).print(None, console);
            return Ok(());
        }
        if import.list.payments.is_empty() {
            return Err(Fault::invalid(format!("{} holds no payment; --dry-run says why", import.file)));
        }

        let mut stop = pin!(stop_signal()?);
        let folder = TempDir::with_prefix("countersign-demo-")
            .map_err(|error| Fault::unavailable(format!("cannot make a temporary folder: {error}")))?;
        let mut starting = pin!(Database::embedded(folder.path().to_owned()));
        let database = tokio::select! {
            database = &mut starting => database?,
            () = &mut stop => return Err(abandon(starting, folder, console).await),
        };
        let outcome = serve(&database, folder.path(), &import, self.serve, console, stop).await;
        database.close().await;
        outcome
    }
}

/// Lets a cluster that is starting come up, since only then can it be stopped and its folder removed.
async fn abandon(
    starting: impl Future<Output = Result<Database, crate::Error>>,
    folder: TempDir,
    console: &Console,
) -> Fault {
    match timeout(START_TIMEOUT, starting).await {
        Ok(Ok(database)) => database.close().await,
        Ok(Err(_)) => {}
        // Returning would wait for the thread that is downloading.
        Err(_) => {
            drop(folder);
            console.finish(Err(interrupted()));
            process::exit(1)
        }
    }
    interrupted()
}

/// Runs a server for as long as the story takes, or until it is stopped.
async fn serve(
    database: &Database,
    folder: &Path,
    import: &Import,
    stays_open: bool,
    console: &Console,
    mut stop: Pin<&mut impl Future<Output = ()>>,
) -> Result<(), Fault> {
    let (keys, controls) = (Keys::in_data_dir(folder), controls::fitted_to(import));
    let created = database.create_ledger(Setup::new("demo", controls), &keys).await?;
    let cannot_listen = |error| Fault::unavailable(format!("cannot listen on this machine: {error}"));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let cast = Cast::new(address, &created.tokens)?;
    console.say(format!("Countersign is running at http://{address}, on a throwaway PostgreSQL database."));

    let (end, ended) = oneshot::channel::<()>();
    let server = Server::new(database.clone(), keys).rate_limit(0);
    let serving = tokio::spawn(server.run(listener, async { drop(ended.await) }));
    let story = Story { cast, console, import };
    let mut told = tokio::select! {
        told = story.tell(database, folder, &created.verifier_key) => told,
        () = &mut stop => Err(interrupted()),
    };
    if stays_open && told.is_ok() {
        told = tokio::select! {
            held = open_house::hold(&story) => held,
            () = stop => Ok(()),
        };
    }
    drop((story, end));
    let served = serving.await.map_err(Fault::unavailable)?;
    told.and(served.map_err(Fault::unavailable))
}

fn interrupted() -> Fault {
    Fault::other("interrupted", "the demo was interrupted")
}

/// The demo says only what it has seen happen.
fn ensure(is_so: bool, expected: &str) -> Result<(), Fault> {
    if is_so { Ok(()) } else { Err(unexpected(expected)) }
}

fn unexpected(expected: &str) -> Fault {
    Fault::other("check_failed", format!("the demo expected that {expected}, and that did not happen"))
}
