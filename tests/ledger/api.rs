//! A plain HTTP client, which knows nothing of the ledger's types.

use std::sync::Arc;

use reqwest::{Method, RequestBuilder, Response, header::HeaderMap};
use serde_json::{Value, json};

use crate::{office::Office, program::Served};

/// One principal's way to one server.
#[derive(Clone)]
pub struct Api {
    http: reqwest::Client,
    url: String,
    token: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// `Null` if the text is not JSON.
    pub body: Value,
}

/// An office with a real server process, and its people's ways to it.
pub struct Online {
    pub office: Office,
    pub server: Served,
    pub ana: Api,
    pub ben: Api,
    pub cho: Api,
    pub eva: Api,
    pub payer: Api,
}

impl Online {
    pub async fn open() -> Self {
        let office = Office::open().await;
        let server = Served::office(&office);
        let [ana, ben, cho, eva, payer] =
            ["ana", "ben", "cho", "eva", "payer"].map(|name| Api::new(&server, office.token(name)));
        Self { office, server, ana, ben, cho, eva, payer }
    }

    /// The path of a new routine payment.
    pub async fn pending(&self) -> String {
        self.ana.post("/v1/requests", payment_body()).await.path()
    }
}

pub fn payment_body() -> Value {
    json!({ "action": "spend_money", "amount": "250", "currency": "GBP", "payee": "ACME Ltd" })
}

impl Api {
    pub fn new(server: &Served, token: &str) -> Self {
        Self::at(&server.url, token)
    }

    #[allow(deprecated, reason = "the program under test uses ring too")]
    pub fn at(url: &str, token: &str) -> Self {
        let tls =
            rustls::ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let tls = tls.with_safe_default_protocol_versions().unwrap();
        let tls = tls.with_root_certificates(rustls::RootCertStore::empty()).with_no_client_auth();
        let http = reqwest::Client::builder().tls_backend_preconfigured(tls).no_proxy().build().unwrap();
        Self { http, url: url.trim_end_matches('/').into(), token: token.into() }
    }

    pub fn call(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url)).bearer_auth(&self.token)
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.call(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: impl ToString) -> Answer {
        Answer::to(self.call(Method::POST, path).body(body.to_string())).await
    }

    pub async fn post_once(&self, key: &str, path: &str, body: impl ToString) -> Answer {
        Answer::to(self.call(Method::POST, path).header("Idempotency-Key", key).body(body.to_string())).await
    }

    /// Returns once the headers have come.
    pub async fn listen(&self, path: &str) -> Events {
        Events::of(self.call(Method::GET, path)).await
    }
}

impl Answer {
    pub async fn to(call: RequestBuilder) -> Self {
        let response = call.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Self { status, headers, body: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    /// The body of an answer that must be a success.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:#?}");
        self.body
    }

    /// The path of the request that it holds.
    #[track_caller]
    pub fn path(self) -> String {
        format!("/v1/requests/{}", self.ok()["id"].as_str().unwrap())
    }

    /// The status and code of an answer that must be a problem document.
    #[track_caller]
    pub fn problem(&self) -> (u16, &str) {
        assert_eq!(self.headers["content-type"], "application/problem+json", "{self:#?}");
        assert_eq!(self.body["status"], self.status);
        (self.status, self.body["code"].as_str().unwrap())
    }
}

/// A stream of server-sent events.
pub struct Events {
    response: Response,
    unread: Vec<u8>,
}

impl Events {
    pub async fn of(call: RequestBuilder) -> Self {
        let response = call.header("Accept", "text/event-stream").send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self { response, unread: Vec::new() }
    }

    /// The next event's name and data, or `None` at the end of the stream.
    pub async fn next(&mut self) -> Option<(String, Value)> {
        loop {
            let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") else {
                self.unread.extend(self.response.chunk().await.unwrap()?);
                continue;
            };
            let block = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
            let field = |name: &str| block.lines().find_map(|line| line.strip_prefix(name));
            if let Some(data) = field("data: ") {
                return Some((
                    field("event: ").unwrap_or("message").into(),
                    serde_json::from_str(data).unwrap(),
                ));
            }
        }
    }
}
