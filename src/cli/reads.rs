//! `list` and `show`.

use std::mem::replace;
use std::num::NonZeroU64;

use clap::Args;
use serde_json::json;

use super::options::ServerOptions;
use super::{Console, Fault, describe, text};
use crate::client::{Client, Pages};
use crate::{Filter, Request, State, Timestamp};

const DEFAULT_LIMIT: u64 = 100;

#[derive(Args)]
pub struct List {
    /// In any of these states, such as pending,approved
    #[arg(long, value_delimiter = ',')]
    state: Vec<State>,
    /// With this action
    #[arg(long)]
    action: Option<String>,
    /// Made on behalf of this person
    #[arg(long, value_name = "NAME")]
    subject: Option<String>,
    /// With this payee, or one whose name starts with these words, in any case
    #[arg(long)]
    payee: Option<String>,
    /// With this reference, whatever its case and spacing
    #[arg(long)]
    reference: Option<String>,
    /// In this payment run
    #[arg(long)]
    run: Option<String>,
    /// As the ledger stood at this time, such as 2027-01-31T17:00:00Z
    #[arg(long, value_name = "TIME")]
    at: Option<Timestamp>,
    /// In this session of an agent
    #[arg(long, value_name = "ID")]
    session: Option<String>,
    /// Keep going: show what waits for your vote as it arrives and, in a terminal, ask for your answer
    #[arg(long, conflicts_with_all = ["at", "newest", "limit", "all", "cursor"])]
    follow: bool,
    /// The latest first, and not the earliest
    #[arg(long)]
    newest: bool,
    /// How many at most [default: 100, or the whole of a run]
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,
    /// As many as there are
    #[arg(long, conflicts_with = "limit")]
    all: bool,
    /// Go on from the `next` of an earlier list
    #[arg(long)]
    cursor: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl List {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let Self { limit, all, follow, server, .. } = self;
        let limit =
            limit.map_or(if all || self.run.is_some() { u64::MAX } else { DEFAULT_LIMIT }, NonZeroU64::get);
        let filter = Filter {
            states: self.state,
            action: self.action,
            subject: self.subject,
            payee: self.payee,
            reference: self.reference,
            run: self.run,
            session: self.session,
            at: self.at,
            newest_first: self.newest,
            cursor: self.cursor,
            ..Filter::default()
        };
        let client = server.client()?;
        if follow {
            return super::follow::run(&client, filter, console).await;
        }
        let pages = client.list_pages(&filter).at_most(limit);
        if console.wants_json() {
            print_json(pages, console).await
        } else {
            print_table(pages, console).await
        }
    }
}

/// Writes one page of any size as the server's pages arrive. After an error the JSON is left unfinished.
async fn print_json(mut pages: Pages<'_, Fault>, console: &Console) -> Result<(), Fault> {
    let (mut page, mut comma) = (pages.next().await?, "");
    console.json_part(r#"{"items":["#, false);
    while let Some(requests) = page.filter(|_| console.has_a_reader()) {
        let mut json = String::new();
        for request in requests {
            json += replace(&mut comma, ",");
            json += &serde_json::to_string(&request).map_err(Fault::invalid)?;
        }
        console.json_part(&json, false);
        page = pages.next().await?;
    }
    console.json_part(&format!(r#"],"next":{}}}"#, json!(pages.cursor())), true);
    Ok(())
}

async fn print_table(mut pages: Pages<'_, Fault>, console: &Console) -> Result<(), Fault> {
    let mut requests = Vec::new();
    let keep = |mut request: Request| {
        request.abridge();
        // The table shows no payload but that of an agent's call.
        let payload = request.payload.take().filter(|_| request.session.is_some());
        requests.push(Request { payload, reason: None, ..request });
    };
    pages.for_each(keep).await?;
    describe::table(&requests).into_iter().for_each(|line| console.say(line));
    let tally = text::tally(requests.len(), "request", &text::totals(&requests));
    match pages.cursor() {
        None => console.say(tally),
        Some(next) => {
            console.say(format!("so far {tally}"));
            console.hint(format!("There are more: pass --all, or --cursor {next}"));
        }
    }
    Ok(())
}

#[derive(Args)]
pub struct Show {
    /// The request's id, the start of it, or its bank reference
    id: String,
    /// As it stood at this time, such as 2027-01-31T17:00:00Z
    #[arg(long, value_name = "TIME")]
    at: Option<Timestamp>,
    /// As it stood at this version
    #[arg(long, value_name = "N", conflicts_with = "at")]
    version: Option<u64>,
    #[command(flatten)]
    server: ServerOptions,
}

impl Show {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let id = client.resolve(&self.id).await?;
        let version = self.version.map(|version| ("version", version.to_string()));
        let past = self.at.map(|at| ("at", at.to_string())).or(version);
        let request = match client.get(&["requests", &id.to_string()], past.as_slice()).await {
            Err(fault) if past.is_some() && fault.code() == "not_found" => {
                let Request { created_at, version, .. } = client.request(id).await?;
                let now = format!("the request was made at {created_at} and is now at version {version}");
                return Err(Fault::other("not_found", format!("there is no such point in its past: {now}")));
            }
            answer => answer?,
        };
        console.result(&request, || describe::in_full(&request));
        if !console.wants_json() {
            super::findings::show(&request, &client, console).await?;
        }
        Ok(())
    }
}
