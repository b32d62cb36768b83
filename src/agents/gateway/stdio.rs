//! Serves one client, which has started the gateway as if it were the server.

use std::io::{Read, Write};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::message::{Message, PARSE_ERROR, error};
use super::session::Session;
use super::{Gateway, lines};
use crate::client::ClientError;

const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);

/// Serves until the client hangs up, `stop` ends or the server goes. What has been forwarded is then seen to its end.
pub async fn serve(
    gateway: Gateway,
    input: impl Read + Send + 'static,
    output: impl Write + Send + 'static,
    stop: impl Future<Output = ()>,
) -> Result<(), ClientError> {
    let ((replies, written), ending) = (lines::write(output), CancellationToken::new());
    let session = Session::open(Arc::new(gateway), replies.clone(), ending.clone())?;
    let mut lines = lines::read(input);
    let converse = async {
        while let Some(line) = lines.recv().await {
            let unreadable = |flaw| Message::Response { id: None, reply: Err(error(PARSE_ERROR, flaw)) };
            match line.map_err(unreadable).and_then(|line| Message::from_client(&line)) {
                Ok(message) => session.receive(message, replies.clone()).await,
                Err(refusal) => drop(replies.send(refusal).await),
            }
        }
    };
    let outcome = tokio::select! {
        () = converse => Ok(()),
        () = stop => Ok(()),
        () = replies.closed() => Ok(()),
        () = ending.cancelled() => Err(ClientError::unavailable("the MCP server has ended, or has ended its session")),
    };
    session.close().await;
    drop((session, replies));
    let _ = timeout(FLUSH_TIMEOUT, written).await;
    outcome
}
