//! The time and peak memory of the commands that read a whole log, through the real binary.
//!
//! Usage: `cargo bench --bench audit -- [EVENTS [pending|lifecycle]]`, on Linux. `pending` is the worst case for
//! memory: every event is a payment that stays open, with a payee, account and reference of its own.

use std::{
    error::Error,
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    process::{self, Child, Stdio},
    thread,
    time::{Duration, Instant},
};

use countersign::{Claim, Command, Database, Keys, Ledger, MAX_BATCH, Money, Request, Setup, Submission};
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CONTROLS: &str = r#"
[principals]
ana   = { kind = "person", roles = ["clerk"] }
ben   = { kind = "person", roles = ["manager", "admin"] }
cho   = { kind = "person", roles = ["manager", "admin"] }
payer = { kind = "service", roles = ["executor"] }

[[rules]]
name      = "routine payment"
action    = "spend_money"
currency  = "GBP"
below     = "50000"
approvals = [{ role = "manager" }]
"#;

#[tokio::main]
async fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let events: usize = arguments.next().map_or(Ok(1_000_000), |events| events.parse())?;
    let stays_pending = match arguments.next().as_deref() {
        None | Some("pending") => true,
        Some("lifecycle") => false,
        Some(other) => return Err(format!("{other:?} is neither pending nor lifecycle").into()),
    };
    let folder = tempfile::tempdir()?;
    let database = Database::embedded(&folder).await?;
    let created = database.create_ledger(Setup::new("main", CONTROLS), &Keys::in_data_dir(&folder)).await?;
    fill(&created.ledger, events, stays_pending).await?;
    fs::write(folder.path().join("window.toml"), CONTROLS.replace("below  ", "window = \"30d\"\nbelow"))?;

    let mut shell =
        Shell { folder: folder.path(), token: created.tokens["ben"].as_str(), url: String::new() };
    let mut server = Server(
        shell.command("serve --json --listen 127.0.0.1:0 --rate-limit 0").stdout(Stdio::piped()).spawn()?,
    );
    shell.url = server.url()?;
    let key = &created.verifier_key;
    println!("| command | seconds | peak MiB | the server's peak MiB so far |\n|---|---|---|---|");
    for (name, line) in [
        ("export", "export evidence"),
        ("verify", &format!("verify evidence --key {key}")),
        ("rebuild", "rebuild"),
        ("report, from a server", "report population --out report.csv"),
        (
            "verify and report, from an export",
            &format!("report population --out again.csv --export evidence --key {key}"),
        ),
        ("controls backtest", "controls backtest window.toml"),
    ] {
        let (time, peak) = measure(shell.command(line))?;
        println!("| {name} | {:.2} | {peak} | {} |", time.as_secs_f64(), peak_mib(&server.0).unwrap_or(0));
    }
    let time = read_hash_and_parse(&folder.path().join("evidence"))?;
    println!("| one core that only reads, hashes and parses the export | {:.2} | | |", time.as_secs_f64());
    drop(server);
    database.close().await;
    Ok(())
}

async fn fill(ledger: &Ledger, events: usize, stays_pending: bool) -> Result<()> {
    let run = async |name, commands: Vec<Command>| -> Result<Vec<Request>> {
        let results = ledger.acting_as(name)?.run_all(commands).await?;
        results.into_iter().map(|result| Ok(result?.request)).collect()
    };
    let each = |requests: Vec<Request>, step: fn(&Request) -> Command| requests.iter().map(step).collect();
    let payment = Submission::new("spend_money").amount(Money::parse("250.00", "GBP")?);
    let submit = |number: usize| {
        let payment = payment.clone().payee(format!("Supplier {number}")).account(format!("{number:08}"));
        Command::submit(payment.reference(format!("INV-{number}")))
    };
    let requests = if stays_pending { events } else { events / 4 };
    for first in (0..requests).step_by(MAX_BATCH) {
        let made = run("ana", (first..requests.min(first + MAX_BATCH)).map(submit).collect()).await?;
        if !stays_pending {
            let approved = run("ben", each(made, |request| Command::approve(request))).await?;
            let claimed =
                run("payer", each(approved, |request| Command::claim(request, Claim::new()))).await?;
            let complete =
                |request: &Request| Some(Command::complete(request, request.attempt.as_ref()?.id, None));
            run("payer", claimed.iter().filter_map(complete).collect()).await?;
        }
    }
    Ok(())
}

struct Shell<'a> {
    folder: &'a Path,
    token: &'a str,
    url: String,
}

impl Shell<'_> {
    fn command(&self, line: &str) -> process::Command {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_countersign"));
        command.args(line.split(' ')).current_dir(self.folder).stdout(Stdio::null());
        command.env("COUNTERSIGN_DATA", self.folder).env_remove("COUNTERSIGN_DATABASE_URL");
        command.envs([
            ("COUNTERSIGN_URL", &*self.url),
            ("COUNTERSIGN_TOKEN", self.token),
            ("COUNTERSIGN_LOG", "error"),
        ]);
        command
    }
}

/// It ends with this value.
struct Server(Child);

impl Server {
    fn url(&mut self) -> Result<String> {
        let announced = BufReader::new(self.0.stdout.take().ok_or("no output")?).lines().next();
        let announced: serde_json::Value =
            serde_json::from_str(&announced.ok_or("the server did not start")??)?;
        Ok(announced["url"].as_str().ok_or("the server named no address")?.into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The kernel's high-water mark is gone once a process has ended, so it is read until then.
fn measure(mut command: process::Command) -> Result<(Duration, u64)> {
    let (started, mut child, mut peak) = (Instant::now(), command.spawn()?, 0);
    loop {
        peak = peak_mib(&child).unwrap_or(peak);
        match child.try_wait()? {
            Some(status) if status.success() => return Ok((started.elapsed(), peak)),
            Some(status) => return Err(format!("{:?} ended with {status}", command.get_args()).into()),
            None => thread::sleep(Duration::from_millis(5)),
        }
    }
}

fn peak_mib(process: &Child) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let kib: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024)
}

/// The least that any verifier must do.
fn read_hash_and_parse(export: &Path) -> Result<Duration> {
    let started = Instant::now();
    for name in ["events.jsonl", "content.jsonl"] {
        for line in BufReader::with_capacity(1 << 16, File::open(export.join(name))?).lines() {
            let line = line?;
            std::hint::black_box((Sha256::digest(&line), serde_json::from_str::<serde_json::Value>(&line)?));
        }
    }
    Ok(started.elapsed())
}
