//! `list --follow`: keeps up with what waits for the caller's vote, and prints it or asks about it.

mod interview;
mod keyboard;

use std::{collections::HashSet, convert::Infallible, time::Duration};

use tokio::sync::watch;

use super::{Console, Fault, serve::stop_signal, text};
use crate::client::remote::event_stream::EventStream;
use crate::{
    Digest, Filter, Request, State,
    client::{Client, Remote},
};

const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// A server sends a keep-alive every five seconds.
const MAX_SILENCE: Duration = Duration::from_secs(20);

/// What waits for the caller, as the server last said.
type Inbox = watch::Receiver<Vec<Request>>;

pub async fn run(client: &Remote, filter: Filter, console: &Console) -> Result<(), Fault> {
    if filter.states.iter().any(|state| *state != State::Pending) {
        return Err(Fault::usage("--follow shows what waits for your vote, which is always pending"));
    }
    let (latest, inbox) = watch::channel(Vec::new());
    let mut feed = Feed { client, filter, console, latest, has_connected: false, is_lost: false };
    let present = async {
        if console.is_interactive() && !console.wants_json() {
            interview::hold(client, inbox, console).await;
        } else {
            print_arrivals(inbox, console).await;
        }
    };
    tokio::select! {
        () = stop_signal()? => Ok(()),
        () = present => Ok(()),
        fault = feed.run() => Err(fault),
    }
}

/// An amended request has a new digest, and so arrives again.
async fn print_arrivals(mut inbox: Inbox, console: &Console) {
    let mut known = HashSet::<Digest>::new();
    while console.has_a_reader() && inbox.changed().await.is_ok() {
        let requests = inbox.borrow_and_update();
        for request in requests.iter().filter(|request| !known.contains(&request.digest)) {
            console.result(request, || [line(request)]);
        }
        known = requests.iter().map(|request| request.digest).collect();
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

/// Reads the inbox again whenever the server says that it may have changed.
struct Feed<'a> {
    client: &'a Remote,
    filter: Filter,
    console: &'a Console,
    latest: watch::Sender<Vec<Request>>,
    has_connected: bool,
    is_lost: bool,
}

impl Feed<'_> {
    /// It outlasts any outage of a server that it has once reached.
    async fn run(&mut self) -> Fault {
        loop {
            let Err(fault) = self.follow().await;
            if !self.has_connected || !fault.is_transient() {
                return fault;
            }
            if !std::mem::replace(&mut self.is_lost, true) {
                self.console.hint(format!("{}; trying again", fault.detail()));
            }
            tokio::time::sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn follow(&mut self) -> Result<Infallible, Fault> {
        let (mut changes, mut events) =
            (self.client.listen(&["inbox", "watch"]).await?, EventStream::default());
        let mut requests = self.read().await?;
        if std::mem::take(&mut self.is_lost) {
            self.console.hint("The server is back.");
        }
        self.has_connected = true;
        loop {
            self.latest.send_replace(requests);
            loop {
                let Ok(Ok(Some(bytes))) = tokio::time::timeout(MAX_SILENCE, changes.chunk()).await else {
                    return Err(Fault::unavailable("the connection to the server was lost"));
                };
                if events.feed(&bytes).count() > 0 {
                    break;
                }
            }
            requests = self.read().await?;
        }
    }

    async fn read(&self) -> Result<Vec<Request>, Fault> {
        let mut requests = Vec::new();
        self.client.inbox_pages(&self.filter).for_each(|request| requests.push(request)).await?;
        Ok(requests)
    }
}
