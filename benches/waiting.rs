//! How long after a decision a waiter hears of it: in the process that took the decision, and in another.
//!
//! Usage: `cargo bench --bench waiting`.

use std::time::{Duration, Instant};

use countersign::{Database, Keys, Setup, State, Submission};

const SAMPLES: u64 = 200;
/// Agents that wait meanwhile, on requests that nobody decides.
const BYSTANDERS: usize = 500;

const CONTROLS: &str = r#"
[principals]
ana = { kind = "person", roles = ["admin"] }
ben = { kind = "person", roles = ["admin"] }
bot = { kind = "agent", owner = "ana" }

[[rules]]
name      = "agent commands"
action    = "run_command"
approvals = [{ role = "owner" }]
"#;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let database = Database::embedded(&folder).await?;
    let here =
        database.create_ledger(Setup::new("main", CONTROLS), &Keys::in_data_dir(&folder)).await?.ledger;
    // It has its own pool, writer and watchers, and hears of the first only through PostgreSQL.
    let elsewhere = Database::connect(database.url()).await?.ledger("main").await?;
    let ana = here.acting_as("ana")?;

    println!("| the waiter is on | median | 99th percentile | slowest of {SAMPLES} |\n|---|---|---|---|");
    for (place, ledger) in [("the same server", &here), ("another server", &elsewhere)] {
        let bot = ledger.acting_as("bot")?;
        let mut bystanders = Vec::new();
        for _ in 0..BYSTANDERS {
            bystanders.push(bot.watch(bot.submit(Submission::new("run_command")).await?.id).await?);
        }
        let mut times = Vec::new();
        for sample in 0..SAMPLES {
            let request = bot.submit(Submission::new("run_command")).await?;
            let waiter = bot.clone();
            let waiting = tokio::spawn(async move {
                (waiter.wait(request.id, Duration::from_secs(60)).await, Instant::now())
            });
            // Decisions must fall evenly between another server's looks at the log.
            tokio::time::sleep(Duration::from_millis(20 + sample % 40)).await;
            let asked = Instant::now();
            ana.approve(&request).await?;
            let (answer, heard) = waiting.await?;
            assert_eq!(answer?.state, State::Approved);
            times.push(heard - asked);
        }
        times.sort();
        let [median, slow, slowest] = [50, 99, 100].map(|rank| times[times.len() * rank / 100 - 1]);
        println!("| {place} | {median:.1?} | {slow:.1?} | {slowest:.1?} |");
    }
    database.close().await;
    Ok(())
}
