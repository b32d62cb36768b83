//! Slow and silent clients and database hosts are dropped, and patient ones are not.

use countersign::{Command, Database};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpListener,
};
use tokio_postgres::config::Host;

use super::{dial, last_words, limited};
use crate::{
    api::{Api, payment_body},
    databases::with,
    office::{Office, json, payment, until},
};

const IMPATIENT: &str = "patience = \"1s\"";

#[tokio::test]
async fn silence_ends_a_connection_at_every_stage_but_not_a_wait_or_a_stream() {
    let office = Office::open().await;
    let server = limited(&office, IMPATIENT);
    let [ana, ben] = ["ana", "ben"].map(|name| Api::new(&server, office.token(name)));
    let path = ana.post("/v1/requests", payment_body()).await.path();
    let mut watch = ana.listen(&format!("{path}/watch")).await;
    let token = format!("Authorization: Bearer {}\r\n", office.token("ana"));
    let waiting = dial(&server, &format!("GET {path}?wait=60 HTTP/1.1\r\n{token}\r\n")).await;

    let mute = dial(&server, "").await;
    let in_headers = dial(&server, "GET /v1/me HTTP/1.1\r\nAuthor").await;
    let in_body =
        dial(&server, &format!("POST /v1/requests HTTP/1.1\r\n{token}Content-Length: 9\r\n\r\n{{")).await;
    let idle = dial(&server, &format!("GET /v1/me HTTP/1.1\r\n{token}\r\n")).await;

    assert_eq!(last_words(mute).await, "");
    assert_eq!(last_words(in_headers).await, "");
    assert!(last_words(in_body).await.contains("it did not arrive within 1s"));
    assert!(last_words(idle).await.starts_with("HTTP/1.1 200"));
    ben.post(&format!("{path}/approve"), "").await.ok();
    assert!(last_words(waiting).await.contains(r#""state":"approved""#));
    assert_eq!(watch.next().await.unwrap().1["state"], "pending");
    assert_eq!(watch.next().await.unwrap().1["state"], "approved");
}

#[tokio::test]
async fn headers_that_trickle_in_get_no_more_time() {
    let office = Office::open().await;
    let server = limited(&office, IMPATIENT);
    let mut stream = dial(&server, "GET /v1/me HTTP/1.1\r\nPadding: ").await;

    until("the server hangs up", async || stream.write_all(b"x").await.is_err()).await;
}

#[tokio::test]
async fn a_follower_that_stops_reading_is_dropped() {
    let office = Office::open().await;
    let large = payment("250").payload(json(&format!(r#"{{"text":"{}"}}"#, "x".repeat(1_000_000))));
    office.ana.run_all(vec![Command::submit(large); 16]).await.unwrap();
    let server = limited(&office, IMPATIENT);
    let headers = format!("Authorization: Bearer {}\r\nAccept: text/event-stream\r\n", office.token("eva"));
    let mut stream = dial(&server, &format!("GET /v1/events HTTP/1.1\r\n{headers}\r\n")).await;
    let mut status = [0; 12];
    stream.read_exact(&mut status).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");

    let is_dropped =
        async || Api::new(&server, "").get("/metrics").await.text.contains("countersign_open_streams 0\n");
    until("its stream is closed", is_dropped).await;
}

#[tokio::test]
async fn a_database_host_that_accepts_and_then_stalls_does_not_hide_the_next() {
    let office = Office::open().await;
    let mute = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let real: tokio_postgres::Config = office.url.parse().unwrap();
    let host = match &real.get_hosts()[0] {
        Host::Tcp(name) => name.clone(),
        Host::Unix(folder) => folder.display().to_string(),
    };
    let ports =
        format!("{},{}", mute.local_addr().unwrap().port(), real.get_ports().first().unwrap_or(&5432));
    let url = with(&office.url, &format!("host=127.0.0.1,{host}&port={ports}&connect_timeout=2"));

    let database = Database::connect(&url).await;

    assert!(database.is_ok(), "{database:?}");
    mute.accept().await.unwrap();
}
