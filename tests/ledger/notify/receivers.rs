//! A mail relay and a webhook receiver on loopback, and a server that sends to them.

use std::sync::{Arc, Mutex};

use axum::{Router, http::HeaderMap, response::Response, routing::any};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

use crate::{
    api::Api,
    office::{Office, until},
    program::{Served, Shell},
};

pub const PUBLIC_URL: &str = "https://approvals.example";
pub const SECRET: &str = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYX";

/// Returns once it answers, by when its targets have their positions.
pub async fn serve(office: &Office, settings: &str) -> Served {
    let shell = Shell::operator(office);
    shell.write("serve.toml", format!("public_url = \"{PUBLIC_URL}\"\n{settings}"));
    let server = shell.serve(&["--config", "serve.toml"]);
    Api::new(&server, "").get("/healthz").await.ok();
    server
}

pub async fn count(office: &Office, rows: &str) -> i64 {
    office
        .sql()
        .await
        .query_one(&format!("SELECT count(*) FROM countersign.{rows}"), &[])
        .await
        .unwrap()
        .get(0)
}

pub async fn until_filled(office: &Office) {
    let behind = "followers JOIN countersign.heads USING (ledger) WHERE next < size";
    until("the outbox has every event", async || count(office, behind).await == 0).await;
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mail {
    pub to: String,
    pub subject: String,
    pub body: String,
}

#[derive(Clone)]
pub struct Relay {
    port: u16,
    mail: Arc<Mutex<Vec<Mail>>>,
    /// Whose mailbox it says does not exist.
    pub unknown: Arc<Mutex<Option<&'static str>>>,
}

impl Relay {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let relay = Self {
            port: listener.local_addr().unwrap().port(),
            mail: Arc::default(),
            unknown: Arc::default(),
        };
        let serving = relay.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                tokio::spawn(serving.clone().converse(socket));
            }
        });
        relay
    }

    /// Whatever is gathered waits for an hour, so that it goes only when a test says so.
    pub fn settings(&self) -> String {
        let rest = "security = 'plain'\nfrom = 'ledger@example.com'\nquiet = '1h'";
        format!("[mail]\nhost = '127.0.0.1'\nport = {}\n{rest}\n", self.port)
    }

    /// What has come since the last call, by recipient.
    pub fn take(&self) -> Vec<Mail> {
        let mut mail = std::mem::take(&mut *self.mail.lock().unwrap());
        mail.sort();
        mail
    }

    async fn converse(self, mut socket: TcpStream) -> std::io::Result<()> {
        let (reader, mut writer) = socket.split();
        let (mut lines, mut message) = (BufReader::new(reader).lines(), None::<String>);
        writer.write_all(b"220 ready\r\n").await?;
        while let Some(line) = lines.next_line().await? {
            let is_unknown =
                self.unknown.lock().unwrap().is_some_and(|name| line.contains(&format!("TO:<{name}@")));
            let answer = match (&mut message, line.as_str()) {
                (Some(text), ".") => {
                    self.mail.lock().unwrap().push(read_mail(text));
                    message = None;
                    "250 taken"
                }
                (Some(text), line) => {
                    text.extend([line.strip_prefix('.').unwrap_or(line), "\n"]);
                    continue;
                }
                (None, "DATA") => {
                    message = Some(String::new());
                    "354 go on"
                }
                _ if is_unknown => "550 no such mailbox",
                _ => "250 ok",
            };
            writer.write_all(format!("{answer}\r\n").as_bytes()).await?;
        }
        Ok(())
    }
}

/// Enough for ASCII text. The test against a real sink reads the rest.
fn read_mail(text: &str) -> Mail {
    let (headers, body) = text.split_once("\n\n").unwrap();
    let headers = headers.replace("\n ", " ");
    let header = |name| headers.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    let body = body.replace("=\n", "").replace("=20", " ").replace("=3D", "=");
    Mail { to: header("To: ").replace("@example.com", ""), subject: header("Subject: ").into(), body }
}

#[derive(Debug, Clone)]
pub struct Posted {
    pub id: String,
    pub text: String,
    pub body: Value,
}

pub struct Receiver {
    url: String,
    posted: Arc<Mutex<Vec<Posted>>>,
}

impl Receiver {
    /// It answers each call with a status, or never. Every answer points elsewhere on this receiver, and a 503 asks
    /// for an hour's peace.
    pub async fn start(answer: impl Fn(&Value) -> Option<u16> + Clone + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let receiver =
            Self { url: format!("http://{}/", listener.local_addr().unwrap()), posted: Arc::default() };
        let posted = receiver.posted.clone();
        let handle = move |headers: HeaderMap, text: String| async move {
            let (id, body) =
                (headers["webhook-id"].to_str().unwrap().into(), serde_json::from_str(&text).unwrap());
            let status = answer(&body);
            posted.lock().unwrap().push(Posted { id, text, body });
            let Some(status) = status else { return std::future::pending().await };
            let answer = Response::builder().status(status).header("location", "/moved");
            let answer = if status == 503 { answer.header("retry-after", "3600") } else { answer };
            answer.body(String::new()).unwrap()
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(any(handle))).into_future());
        receiver
    }

    pub fn settings(&self, name: &str) -> String {
        format!("[[webhooks]]\nname = '{name}'\nurl = '{}'\nsecret = '{SECRET}'\n", self.url)
    }

    pub fn posted(&self) -> Vec<Posted> {
        self.posted.lock().unwrap().clone()
    }

    pub fn types(&self) -> Vec<String> {
        self.posted().iter().map(|posted| posted.body["type"].as_str().unwrap().into()).collect()
    }
}
