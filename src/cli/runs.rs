//! `runs`: lists the payment runs, with their files, dates and progress.

use clap::Args;

use super::options::ServerOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::Run;
use crate::client::Client;

#[derive(Args)]
pub struct Runs {
    /// How many at most, from 1 to 1000
    #[arg(long, default_value_t = 20)]
    limit: u64,
    /// The `next` of the page before
    #[arg(long)]
    cursor: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl Runs {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let page = self.server.client()?.runs(self.cursor.as_deref(), Some(self.limit)).await?;
        console.result(&page, || table(&page.items));
        console.notes(match &page.next {
            Some(next) => Some(format!("There may be more: pass --cursor {next}.")),
            None => page.items.is_empty().then(|| "There is no run that you may see.".into()),
        });
        Ok(())
    }
}

fn table(runs: &[Run]) -> Vec<String> {
    let mut table =
        Table::new(&["RUN", "FILE", "AT", "BY", "REQUESTS", "TOTAL", "PROGRESS"]).right(4).right(5);
    for Run { name, file, created_at, requested_by, requests, totals, states, returned, unseen } in runs {
        let others = [("returned", returned), ("more that you may not see", unseen)];
        let counts = states.iter().map(|(state, count)| (state.as_str(), count)).chain(others);
        table.row([
            name.clone(),
            text::list(file),
            text::time(*created_at),
            text::list(requested_by),
            text::number(*requests),
            text::sums(totals),
            text::counts(counts.filter(|(_, count)| **count > 0)),
        ]);
    }
    table.lines()
}
