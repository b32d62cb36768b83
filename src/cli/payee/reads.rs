//! `payee list` and `payee show`.

use clap::Args;

use crate::audit::explain::PayeeField;
use crate::cli::describe::Sheet;
use crate::cli::options::ServerOptions;
use crate::cli::table::Table;
use crate::cli::text::short;
use crate::cli::{Console, Fault, text};
use crate::client::Client;
use crate::payments::payees::PayeeHistory;
use crate::{Page, Payee, Request};

#[derive(Args)]
pub struct List {
    /// As many as there are, and not only the first 1,000
    #[arg(long, conflicts_with = "cursor")]
    all: bool,
    /// Go on from the `next` of an earlier list
    #[arg(long)]
    cursor: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl List {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let page = match self.all {
            true => Page { items: client.all_payees().await?, next: None },
            false => client.payees(self.cursor.as_deref()).await?,
        };
        let so_far = if page.next.is_some() { "so far " } else { "" };
        let count = format!("{so_far}{}", text::count(page.items.len(), "payee"));
        console.result(&page, || table(&page.items).into_iter().chain([count]));
        if let Some(next) = &page.next {
            console.hint(format!("There are more: pass --all, or --cursor {next}"));
        }
        Ok(())
    }
}

fn table(payees: &[Payee]) -> Vec<String> {
    let mut table = Table::new(&["PAYEE", "STATUS", "ACCOUNTS", "ALIASES"]);
    for Payee { name, aliases, accounts, blocked, .. } in payees {
        table.row([
            name.as_str(),
            if *blocked { "BLOCKED" } else { "" },
            &accounts.join("; "),
            &aliases.join("; "),
        ]);
    }
    table.lines()
}

#[derive(Args)]
pub struct Show {
    /// The payee's name, or any of those that it has in the register
    name: String,
    #[command(flatten)]
    server: ServerOptions,
}

impl Show {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let history = PayeeHistory::of(&self.server.client()?, &self.name).await?;
        console.result(&history, || lines(&history));
        Ok(())
    }
}

fn lines(PayeeHistory { payee, versions, unseen, pending }: &PayeeHistory) -> Vec<String> {
    let mut sheet = Sheet::default();
    sheet.add("payee", [&payee.name]);
    sheet.add("BLOCKED", payee.blocked.then_some("payments to its names and accounts are rejected"));
    sheet.add("aliases", &payee.aliases);
    sheet.add("accounts", &payee.accounts);
    sheet.add("address", &payee.address);
    sheet.add("since", [text::time(payee.since)]);
    sheet.add("requested by", [&payee.requested_by]);
    sheet.add("approved by", (!payee.approved_by.is_empty()).then(|| text::list(&payee.approved_by)));
    sheet.add("pending", pending.iter().flat_map(change));
    let unseen = unseen.map(|id| format!("{}, which you may not see, and any before it", short(id)));
    sheet.add("versions", versions.iter().flat_map(change).chain(unseen));
    sheet.lines()
}

/// Who asked for a version, and below that what it changes.
fn change(request: &Request) -> Vec<String> {
    let Request { id, requested_by, created_at, approvals, waiting_for, reason, .. } = request;
    let mut heading = format!("{}, by {requested_by} at {}", short(*id), text::time(*created_at));
    if !approvals.is_empty() {
        heading += &format!(", approved by {}", text::list(approvals.iter().map(|vote| &vote.by)));
    }
    if !waiting_for.is_empty() {
        heading += &format!(", waiting for {}", text::list(waiting_for));
    }
    let Some(payee) = request.proposed_payee() else { return vec![heading, "  its text was erased".into()] };
    let field = |PayeeField { name, value, was }| match was {
        Some(was) => Some(format!("  {name}: {value}, from {was}")),
        None => payee.was.is_none().then(|| format!("  {name}: {value}")),
    };
    let reason = reason.iter().map(|reason| format!("  reason: {reason}"));
    [heading].into_iter().chain(payee.fields().into_iter().filter_map(field)).chain(reason).collect()
}
