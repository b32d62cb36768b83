//! `list --follow`: keeps up with what waits for the caller's vote, and prints it or asks about it.

mod interview;
pub mod keyboard;

use std::collections::HashSet;

use tokio::sync::watch;

use super::serve::stop_signal;
use super::{Console, Fault, text};
use crate::client::Remote;
use crate::client::remote::inbox::{self, Listed};
use crate::{Digest, Filter, Request, State};

/// What waits for the caller, as the server last said.
type Inbox = watch::Receiver<Vec<Listed>>;

pub async fn run(client: &Remote, filter: Filter, console: &Console) -> Result<(), Fault> {
    if filter.states.iter().any(|state| *state != State::Pending) {
        return Err(Fault::usage("--follow shows what waits for your vote, which is always pending"));
    }
    let (latest, inbox) = watch::channel(Vec::new());
    let outage = |cause: Option<&Fault>| match cause {
        Some(cause) => console.hint(format!("{cause}; trying again")),
        None => console.hint("The server is back."),
    };
    let present = async {
        if console.is_interactive() && !console.wants_json() {
            interview::hold(client, inbox, console).await;
        } else {
            print_arrivals(client, inbox, console).await;
        }
    };
    tokio::select! {
        () = stop_signal()? => Ok(()),
        () = present => Ok(()),
        fault = inbox::follow(client, &filter, latest, outage) => Err(fault),
    }
}

/// An amended request has a new digest, and so arrives again.
async fn print_arrivals(client: &Remote, mut inbox: Inbox, console: &Console) {
    let mut known = HashSet::<Digest>::new();
    while console.has_a_reader() && inbox.changed().await.is_ok() {
        let inbox = inbox.borrow_and_update().clone();
        let earlier =
            std::mem::replace(&mut known, inbox.iter().map(|listed| listed.request.digest).collect());
        for listed in inbox.into_iter().filter(|listed| !earlier.contains(&listed.request.digest)) {
            if let Some(request) = whole(listed, client, console).await {
                console.result(&request, || [line(&request)]);
            }
        }
    }
}

fn line(request: &Request) -> String {
    let parts = [
        request.id.to_string(),
        request.requested_by.to_string(),
        request.action.clone(),
        text::amount(request),
        request.payee.clone().unwrap_or_default(),
        request.command().unwrap_or_default(),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("  ")
}

/// `None` if the request has changed since it was listed, or cannot be read.
async fn whole(listed: Listed, client: &Remote, console: &Console) -> Option<Request> {
    let id = listed.request.id;
    listed.whole(client).await.inspect_err(|error| console.note(format!("error: {id}: {error}"))).ok()?
}
