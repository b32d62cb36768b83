//! `list --follow`: keeps up with what waits for the caller's vote, and prints it or asks about it.

mod interview;
mod keyboard;

use std::{collections::HashSet, convert::Infallible, time::Duration};

use tokio::sync::watch;

use super::{Console, Fault, agent::retry_while_away, serve::stop_signal, text};
use crate::{
    Digest, Filter, Request, State,
    client::{Client, Remote, remote::event_stream::EventStream},
};

const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// A server sends a keep-alive every five seconds.
const MAX_SILENCE: Duration = Duration::from_secs(20);

/// What waits for the caller, as the server last said.
type Inbox = watch::Receiver<Vec<Listed>>;

/// A request of the inbox. A long one is abridged, and read again when it is shown.
#[derive(Clone)]
struct Listed {
    request: Request,
    is_abridged: bool,
}

impl Listed {
    /// `None` if it has changed, in which case it is listed again, or cannot be read.
    async fn whole(self, client: &Remote, console: &Console) -> Option<Request> {
        let Self { request, is_abridged } = self;
        if !is_abridged {
            return Some(request);
        }
        let whole = retry_while_away(|| client.request(request.id)).await;
        let whole =
            whole.inspect_err(|error| console.note(format!("error: {}: {error}", request.id))).ok()?;
        (whole.digest == request.digest).then_some(whole)
    }
}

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
            print_arrivals(client, inbox, console).await;
        }
    };
    tokio::select! {
        () = stop_signal()? => Ok(()),
        () = present => Ok(()),
        fault = feed.run() => Err(fault),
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
            if let Some(request) = listed.whole(client, console).await {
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

/// Reads the inbox again whenever the server says that it may have changed.
struct Feed<'a> {
    client: &'a Remote,
    filter: Filter,
    console: &'a Console,
    latest: watch::Sender<Vec<Listed>>,
    has_connected: bool,
    is_lost: bool,
}

impl Feed<'_> {
    /// Once it has reached the server, it reconnects after any outage.
    async fn run(&mut self) -> Fault {
        loop {
            let Err(fault) = self.follow().await;
            if !self.has_connected || !fault.is_transient() {
                return fault;
            }
            if !std::mem::replace(&mut self.is_lost, true) {
                self.console.hint(format!("{fault}; trying again"));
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

    async fn read(&self) -> Result<Vec<Listed>, Fault> {
        let mut requests = Vec::new();
        let keep = |mut request: Request| requests.push(Listed { is_abridged: request.abridge(), request });
        self.client.inbox_pages(&self.filter).for_each(keep).await?;
        Ok(requests)
    }
}
