//! `findings`: lists the differences between the bank's entries and the ledger, and asks to end them.

use clap::{Args, Subcommand};
use serde::Deserialize;

use super::controls::AdminCommand;
use super::options::ServerOptions;
use super::table::Table;
use super::{Console, Fault, describe, text};
use crate::api::{BookRecord, BookedEntry, Request};
use crate::audit::books::OpenFinding;
use crate::client::{Client, Remote};
use crate::domain::{EntryId, RequestId, State, own_action};
use crate::payments::findings::{Disputed, Findings as Open, ListedFinding};

#[derive(Args)]
pub struct Findings {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the open findings, the oldest first
    List(List),
    /// Ask to match a finding's entry with requests, whatever its amount. A second admin must approve
    Match(Match),
    /// Ask to end findings with a reason. A second admin must approve
    Clear(Clear),
}

#[derive(Args)]
struct List {
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(Args)]
struct Match {
    /// The finding's id, or the start of it
    finding: String,
    /// The requests that its debit pays, or that its credit brings back
    #[arg(required = true, value_name = "REQUEST")]
    requests: Vec<String>,
    #[command(flatten)]
    admin: AdminCommand,
}

#[derive(Args)]
#[command(mut_arg("reason", |reason| reason.required(true)))]
struct Clear {
    /// The findings' ids, or the start of each
    #[arg(required = true, value_name = "FINDING")]
    findings: Vec<String>,
    /// The bank did book the disputed entries, so keep them in the books
    #[arg(long)]
    keep: bool,
    #[command(flatten)]
    admin: AdminCommand,
}

impl Findings {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match self.command {
            Command::List(List { server }) => {
                let page = Open::read(&server.client()?).await?.page(None, usize::MAX);
                console.result(&page, || match page.items.len() {
                    0 => vec!["No finding is open.".into()],
                    _ => [table(page.items.iter().map(|it| &it.finding)), next_steps(&page.items)].concat(),
                });
                Ok(())
            }
            Command::Match(Match { finding, requests, admin }) => {
                let (client, mut ids) = (admin.sending.client()?, Vec::new());
                for request in &requests {
                    ids.push(client.resolve(request).await?);
                }
                admin.propose(Open::read(&client).await?.matching(&finding, ids)?, console).await
            }
            Command::Clear(Clear { findings, keep, admin }) => {
                let disputed = if keep { Disputed::Keep } else { Disputed::Strike };
                let proposal = Open::read(&admin.sending.client()?).await?.clearing(&findings, disputed)?;
                admin.propose(proposal, console).await
            }
        }
    }
}

fn table<'a>(findings: impl IntoIterator<Item = &'a OpenFinding>) -> Vec<String> {
    let mut table = Table::new(&["FINDING", "KIND", "AMOUNT", "TEXT", "REQUEST", "WHY"]).right(2);
    for finding in findings {
        table.row([
            short(finding.id),
            finding.kind.to_string(),
            finding.amount.map(|amount| text::money(amount, finding.book.currency)).unwrap_or_default(),
            shortened(finding.text.as_deref().unwrap_or_default()),
            some_of(&finding.requests),
            finding.reason.clone(),
        ]);
    }
    table.lines()
}

/// For each finding that has one, its proposal or else its likely matches.
fn next_steps(findings: &[ListedFinding]) -> Vec<String> {
    let step = |ListedFinding { finding, proposal, likely_matches }: &ListedFinding| {
        let likely = Vec::from_iter(likely_matches.iter().map(|likely| likely.id));
        match proposal {
            Some(id) => Some(format!("{} waits for approval in {}", short(finding.id), text::short(*id))),
            None if likely.is_empty() => None,
            None => Some(format!("{} may be for {}", short(finding.id), some_of(&likely))),
        }
    };
    findings.iter().filter_map(step).collect()
}

/// A finding's day, and enough of the rest of its id for the command line to take.
pub fn short(finding: EntryId) -> String {
    finding.to_string().chars().take("20270131-0000-0000".len()).collect()
}

/// `--json` has the rest of a longer text.
pub fn shortened(text: &str) -> String {
    const SHOWN: usize = 48;
    match text.chars().nth(SHOWN) {
        Some(_) => text.chars().take(SHOWN - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// `--json` has the rest of a longer list.
pub fn some_of(requests: &[RequestId]) -> String {
    const SHOWN: usize = 3;
    let more = (requests.len() > SHOWN).then(|| "…".into());
    text::list(requests.iter().take(SHOWN).map(|&id| text::short(id)).chain(more))
}

#[derive(Deserialize)]
struct Named<T> {
    id: T,
}

/// Shows what a pending proposal to match or to clear is about. The proposal holds only ids and figures, since a copy
/// of the text would outlive an erasure.
pub async fn show(proposal: &Request, client: &Remote, console: &Console) -> Result<(), Fault> {
    if proposal.state != State::Pending
        || ![own_action::MATCH, own_action::CLEAR].contains(&proposal.action.as_str())
    {
        return Ok(());
    }
    let open = match Open::read(client).await {
        Err(error) if error.code() == "forbidden" => return Ok(()),
        open => open?,
    };
    let listed = |member| {
        let named: Vec<Named<EntryId>> =
            describe::proposed(proposal, own_action::CLEAR, member).unwrap_or_default();
        Vec::from_iter(named.into_iter().map(|named| named.id))
    };
    let (mut ended, struck) = (listed("findings"), listed("strike"));
    ended.extend(describe::proposed::<EntryId>(proposal, own_action::MATCH, "entry"));
    let is_ended =
        |it: &&OpenFinding| ended.contains(&it.id) || it.entry.is_some_and(|it| struck.contains(&it));
    let findings = Vec::from_iter(open.all().iter().filter(is_ended));
    console.notes([
        "",
        if findings.is_empty() { "None of its findings is open now." } else { "It ends these findings:" },
    ]);
    console.notes(table(findings));
    for entry in struck {
        console.notes(["", "It strikes this entry from the books, as one that the bank never booked:"]);
        console.notes(entry_in_full(&booked(entry, client).await?));
    }
    let requests: Vec<Named<RequestId>> =
        describe::proposed(proposal, own_action::MATCH, "requests").unwrap_or_default();
    let mut table = Table::new(&["REQUEST", "STATE", "AMOUNT", "PAYEE", "ACCOUNT", "REFERENCE"]).right(2);
    for Named { id } in &requests {
        let request = client.request(*id).await?;
        let [payee, account, reference] = [&request.payee, &request.account, &request.reference]
            .map(|text| text.clone().unwrap_or_default());
        table.row([
            text::short(*id),
            request.state.to_string(),
            text::amount(&request),
            payee,
            account,
            reference,
        ]);
    }
    if let Some(&entry) = ended.last().filter(|_| !requests.is_empty()) {
        console.notes(["", "It matches this entry:"]);
        console.notes(entry_in_full(&booked(entry, client).await?));
        console.notes(["", "with these requests:"]);
        console.notes(table.lines());
    }
    Ok(())
}

pub async fn booked(id: EntryId, client: &Remote) -> Result<BookedEntry, Fault> {
    match client.get(&["books", &id.to_string()], &[]).await? {
        BookRecord::Entry(entry) => Ok(*entry),
        _ => Err(Fault::other("not_found", format!("{id} is no entry of a statement"))),
    }
}

pub fn entry_in_full(BookedEntry { id, booking, text: words, .. }: &BookedEntry) -> Vec<String> {
    let mut table = Table::default();
    table.row(["entry", &id.to_string()]);
    table.row(["booked", &booking.date.to_string()]);
    table.row([text::word(&booking.side), text::money(booking.amount, booking.book.currency)]);
    let Some(words) = words else { return table.lines() };
    let text = Some(words.text.clone());
    for (label, value) in [("party", &words.party), ("account", &words.account), ("text", &text)] {
        if let Some(value) = value {
            table.row([label, value]);
        }
    }
    table.lines()
}
