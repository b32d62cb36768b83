//! Accepts connections, up to a limit, and ends those that are slow or silent.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::serve::Listener;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::api::discard;
use super::limits::Limits;
use super::socket::Socket;
use super::tls::Tls;
use crate::api::Problem;

/// Past the limit, this many at a time are told so. The rest are closed without a word.
const MAX_TURNED_AWAY: usize = 64;
const MAX_HEADER_BYTES: usize = 64 << 10;

type Stopped = Shared<BoxFuture<'static, ()>>;

/// Ends once the server has stopped and every connection has closed. Dropping it cuts them.
pub async fn serve(
    mut listener: TcpListener,
    tls: Option<Tls>,
    router: Router,
    limits: Limits,
    stopped: impl Future<Output = ()> + Send + 'static,
) {
    let limit = limits.connections.get() as usize;
    let overflow = overflow(limit);
    let (mut served, mut turned_away) = (JoinSet::new(), JoinSet::new());
    let (timeout, stopped) = (Duration::from(limits.timeout), stopped.boxed().shared());
    loop {
        // Unlike tokio's, axum's `accept` retries after errors such as running out of descriptors.
        let (stream, _) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = stopped.clone() => break,
        };
        while served.try_join_next().or_else(|| turned_away.try_join_next()).is_some() {}
        if served.len() < limit {
            served.spawn(connection(stream, tls.clone(), router.clone(), timeout, stopped.clone()));
        } else if turned_away.len() < MAX_TURNED_AWAY {
            turned_away.spawn(connection(stream, tls.clone(), overflow.clone(), timeout, stopped.clone()));
        }
    }
    drop(listener);
    while served.join_next().await.is_some() {}
}

/// Answers every call on a connection past the limit.
fn overflow(limit: usize) -> Router {
    let detail = format!("this server may have {limit} connections open; try again");
    let problem = Problem::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", detail);
    Router::new().fallback(move |request: Request| async move {
        let _ = timeout(Duration::from_secs(1), discard(request.into_body())).await;
        ([(header::CONNECTION, "close")], problem)
    })
}

async fn connection(stream: TcpStream, tls: Option<Tls>, router: Router, limit: Duration, stopped: Stopped) {
    let socket = Socket::new(stream, limit);
    let Some(Tls(acceptor)) = tls else { return converse(socket, router, limit, stopped).await };
    let handshake = tokio::select! {
        handshake = timeout(limit, acceptor.accept(socket)) => handshake,
        () = stopped.clone() => return,
    };
    match handshake.unwrap_or_else(|late| Err(late.into())) {
        Ok(secured) => converse(secured, router, limit, stopped).await,
        Err(error) => tracing::debug!(%error, "a TLS handshake failed"),
    }
}

async fn converse(
    socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    router: Router,
    limit: Duration,
    stopped: Stopped,
) {
    let mut http = http1::Builder::new();
    // The time for headers starts when the answer before them ends, so it also ends idle connections.
    http.timer(TokioTimer::new()).header_read_timeout(limit);
    http.max_header_size(MAX_HEADER_BYTES);
    let mut exchanges = pin!(http.serve_connection(TokioIo::new(socket), TowerToHyperService::new(router)));
    let ended = tokio::select! {
        ended = exchanges.as_mut() => ended,
        () = stopped => {
            exchanges.as_mut().graceful_shutdown();
            exchanges.await
        }
    };
    if let Err(error) = ended {
        tracing::debug!(%error, "a connection was cut");
    }
}
