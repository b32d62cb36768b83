//! `release list` and `release show`.

use clap::Args;

use crate::cli::options::ServerOptions;
use crate::cli::table::Table;
use crate::cli::{Console, Fault, text};
use crate::client::Client;
use crate::{Release, ReleaseId, ReleasedPayment};

#[derive(Args)]
pub struct List {
    /// The `next` of the page before
    #[arg(long)]
    cursor: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl List {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let page = self.server.client()?.releases(self.cursor.as_deref()).await?;
        console.result(&page, || table(&page.items));
        console.notes(page.next.iter().map(|next| format!("There are more: pass --cursor {next}.")));
        Ok(())
    }
}

fn table(releases: &[Release]) -> Vec<String> {
    let mut table =
        Table::new(&["RELEASE", "AT", "BY", "ACCOUNT", "FORMAT", "RUN", "PAYMENTS", "TOTAL"]).right(6);
    for Release { id, at, by, account, format, run, payments, totals, .. } in releases {
        let (account, run) = (text::list(account), text::list(run));
        let (at, payments, total) = (text::time(*at), text::number(*payments), text::sums(totals));
        table.row([id.to_string(), at, by.to_string(), account, format.to_string(), run, payments, total]);
    }
    table.lines()
}

#[derive(Args)]
pub struct Show {
    /// As `release list` names it
    release: ReleaseId,
    #[command(flatten)]
    server: ServerOptions,
}

impl Show {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let contents = self.server.client()?.release_contents(self.release).await?;
        let mut payments = Table::new(&["BANK REFERENCE", "AMOUNT", "STATE", "AT THE BANK"]).right(1);
        for payment @ ReleasedPayment { id, amount, state, .. } in &contents.items {
            let facts = [
                (payment.is_booked, "booked"),
                (payment.is_returned, "returned"),
                (payment.is_superseded, "released again since"),
            ];
            let facts = text::list(facts.into_iter().filter_map(|(holds, fact)| holds.then_some(fact)));
            payments.row([id.bank_reference(), text::number(*amount), state.to_string(), facts]);
        }
        let heading = table(std::slice::from_ref(&contents.release));
        console.result(&contents, || [heading, vec![String::new()], payments.lines()].concat());
        Ok(())
    }
}
