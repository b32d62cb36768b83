//! Keeps up with what waits for the caller's vote, through any outage of the server.

use std::convert::Infallible;
use std::mem;
use std::time::Duration;

use tokio::sync::watch;

use super::event_stream::EventStream;
use super::{Remote, retry_while_away};
use crate::api::{Filter, Request};
use crate::client::{Client, ClientError};

const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// A server sends a keep-alive every five seconds.
const MAX_SILENCE: Duration = Duration::from_secs(20);

/// A request of the inbox. A long one is abridged, and read again when it is shown.
#[derive(Clone)]
pub struct Listed {
    pub request: Request,
    is_abridged: bool,
}

impl Listed {
    /// `None` if the request has changed, in which case it is listed again.
    pub async fn whole(self, client: &Remote) -> Result<Option<Request>, ClientError> {
        if !self.is_abridged {
            return Ok(Some(self.request));
        }
        let whole = retry_while_away(|| client.request(self.request.id)).await?;
        Ok((whole.digest == self.request.digest).then_some(whole))
    }
}

/// Keeps `latest` up to date. Once it has reached the server, it ends only with an error that is not transient.
/// `outage` is told the cause when an outage starts, and `None` when it ends.
pub async fn follow(
    client: &Remote,
    filter: &Filter,
    latest: watch::Sender<Vec<Listed>>,
    outage: impl Fn(Option<&ClientError>),
) -> ClientError {
    let (mut has_connected, mut is_lost) = (false, false);
    loop {
        let publish = |inbox| {
            if mem::take(&mut is_lost) {
                outage(None);
            }
            has_connected = true;
            latest.send_replace(inbox);
        };
        let Err(error) = listen(client, filter, publish).await;
        if !has_connected || !error.is_transient() {
            return error;
        }
        if !mem::replace(&mut is_lost, true) {
            outage(Some(&error));
        }
        tokio::time::sleep(RECONNECT_PAUSE).await;
    }
}

/// Reads the inbox, and again whenever the server says that it may have changed.
async fn listen(
    client: &Remote,
    filter: &Filter,
    mut publish: impl FnMut(Vec<Listed>),
) -> Result<Infallible, ClientError> {
    let (mut changes, mut events) = (client.listen(&["inbox", "watch"]).await?, EventStream::default());
    loop {
        let mut inbox = Vec::new();
        let keep = |mut request: Request| inbox.push(Listed { is_abridged: request.abridge(), request });
        client.inbox_pages(filter).for_each(keep).await?;
        publish(inbox);
        loop {
            let Ok(Ok(Some(bytes))) = tokio::time::timeout(MAX_SILENCE, changes.chunk()).await else {
                return Err(ClientError::unavailable("the connection to the server was lost"));
            };
            if events.feed(&bytes).count() > 0 {
                break;
            }
        }
    }
}
