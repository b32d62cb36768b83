//! The HTTP clients. They are bare connections, since whatever they spend is taken from the servers' cores.

use std::time::Instant;

use axum::body::{Body, Bytes, to_bytes};
use futures_util::future::try_join_all;
use hyper::http::{request, response};
use hyper::{Method, Request, client::conn::http1, header};
use hyper_util::rt::TokioIo;
use serde::{Deserialize, Serialize};
use tokio::net::TcpStream;
use uuid::Uuid;

use crate::{
    Result,
    figures::ms_since,
    lifecycle::Payments,
    load::{Client, Tally},
    office::Office,
    program::Server,
};

pub struct Wire(http1::SendRequest<String>);

impl Wire {
    pub async fn to(server: &Server) -> Result<Self> {
        let stream = TcpStream::connect(server.address).await?;
        stream.set_nodelay(true)?;
        let (sender, connection) = http1::handshake::<_, String>(TokioIo::new(stream)).await?;
        tokio::spawn(connection);
        Ok(Self(sender))
    }

    pub async fn get(&mut self, token: &str, path: &str) -> Result<Bytes> {
        self.call(Method::GET, token, path, String::new()).await
    }

    pub async fn post(&mut self, token: &str, path: &str, json: String) -> Result<Bytes> {
        self.call(Method::POST, token, path, json).await
    }

    async fn call(&mut self, method: Method, token: &str, path: &str, json: String) -> Result<Bytes> {
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header(header::AUTHORIZATION, format!("Bearer {token}"))
            .header(header::CONTENT_TYPE, "application/json");
        Ok(self.send(request, json).await?.1)
    }

    /// Signs in as a browser does, and returns the cookies.
    pub async fn sign_in(&mut self, token: &str) -> Result<String> {
        let (browser, page) = self.send(Request::get("/sign-in"), String::new()).await?;
        let field =
            str::from_utf8(&page)?.split_once(r#"name="csrf" value=""#).and_then(|it| it.1.split('"').next());
        let form = format!("csrf={}&token={token}", field.ok_or("the sign-in page has no form")?);
        let post =
            Request::post("/sign-in/token").header(header::CONTENT_TYPE, "application/x-www-form-urlencoded");
        cookies(&self.send(post.header(header::COOKIE, cookies(&browser)?), form).await?.0)
    }

    pub async fn page(&mut self, cookies: &str, path: &str) -> Result<()> {
        let (head, _) = self.send(Request::get(path).header(header::COOKIE, cookies), String::new()).await?;
        if head.status.is_success() { Ok(()) } else { Err(format!("{path} answered {}", head.status).into()) }
    }

    async fn send(&mut self, request: request::Builder, body: String) -> Result<(response::Parts, Bytes)> {
        let request = request.header(header::HOST, "localhost").body(body)?;
        self.0.ready().await?;
        let (head, body) = self.0.send_request(request).await?.into_parts();
        let body = to_bytes(Body::new(body), usize::MAX).await?;
        if head.status.as_u16() >= 400 {
            return Err(
                format!("the server answered {}: {}", head.status, String::from_utf8_lossy(&body)).into()
            );
        }
        Ok((head, body))
    }
}

fn cookies(head: &response::Parts) -> Result<String> {
    let set = head.headers.get_all(header::SET_COOKIE).iter().map(|value| value.to_str());
    let set = set.collect::<std::result::Result<Vec<_>, _>>()?;
    Ok(Vec::from_iter(set.iter().filter_map(|cookie| cookie.split(';').next())).join("; "))
}

/// Walks its own payments through one server, which may be the product or the baseline.
pub struct Caller {
    wire: Wire,
    /// Of the clerk, the manager and the executor.
    tokens: [String; 3],
    payments: Payments,
}

/// The baseline has no versions and no attempts.
#[derive(Deserialize)]
struct Answer {
    id: Uuid,
    version: Option<u64>,
    attempt: Option<Attempt>,
}

#[derive(Deserialize)]
struct Attempt {
    id: Uuid,
}

#[derive(Serialize)]
struct Step {
    expected_version: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt_id: Option<Uuid>,
}

impl Caller {
    /// Shared evenly between the servers.
    pub async fn crowd(count: usize, office: &Office, servers: &[&Server]) -> Result<Vec<Self>> {
        let wires = try_join_all(servers.iter().cycle().take(count).map(|server| Wire::to(server))).await?;
        let tokens = ["ana", "ben", "payer"].map(|name| office.token(name).to_owned());
        let caller = |wire| Self { wire, tokens: tokens.clone(), payments: office.staff.payments.clone() };
        Ok(wires.into_iter().map(caller).collect())
    }
}

impl Client for Caller {
    async fn work(&mut self, tally: &mut Tally) -> Result<()> {
        let Self { wire, tokens: [ana, ben, payer], payments } = self;
        let payment = serde_json::to_string(&payments.draw())?;
        let mut seen = timed(wire, ana, "/v1/requests", payment, tally).await?;
        for (token, name) in [(&*ben, "approve"), (&*payer, "claim"), (&*payer, "complete")] {
            let step = Step { expected_version: seen.version, attempt_id: seen.attempt.map(|it| it.id) };
            let path = format!("/v1/requests/{}/{name}", seen.id);
            seen = timed(wire, token, &path, serde_json::to_string(&step)?, tally).await?;
        }
        Ok(())
    }
}

async fn timed(wire: &mut Wire, token: &str, path: &str, json: String, tally: &mut Tally) -> Result<Answer> {
    let started = Instant::now();
    let answer = wire.post(token, path, json).await?;
    tally.times_ms.push(ms_since(started));
    tally.commands += 1;
    Ok(serde_json::from_slice(&answer)?)
}
