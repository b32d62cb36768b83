//! Running a server: its limits, its patience, TLS, and what its operator sees.

mod clocks;
mod full_disk;
mod limits;
mod logs;
mod metrics;
mod mishaps;
mod patience;
mod tls;
mod uploads;

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::Stdio,
    time::Duration,
};

use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{
    office::Office,
    program::{Served, Shell},
};

/// A server with these lines under `[limits]`.
fn limited(office: &Office, limits: &str) -> Served {
    let operator = Shell::operator(office);
    operator.write("settings.toml", format!("[limits]\n{limits}"));
    operator.serve(&["--config", "settings.toml"])
}

/// A server that logs to the file `log` in the operator's home.
fn logging(operator: &Shell, options: &[&str]) -> Served {
    let mut command = operator.command(&["serve", "--listen", "127.0.0.1:0"]);
    command.args(options).stdout(Stdio::piped()).stderr(File::create(operator.path("log")).unwrap());
    let mut served = Served { process: command.spawn().unwrap(), url: String::new(), set_up_url: None };
    let line = BufReader::new(served.process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    served.url = match serde_json::from_str::<Value>(&line) {
        Ok(announced) => announced["url"].as_str().unwrap().into(),
        Err(_) => line.strip_prefix("listening on ").unwrap().into(),
    };
    served
}

fn log_of(operator: &Shell) -> String {
    std::fs::read_to_string(operator.path("log")).unwrap()
}

/// A bare connection, on which this much has been sent.
async fn dial(server: &Served, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.url.split_once("://").unwrap().1).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// All that the server says before it hangs up, which it must do long before its default patience is over.
async fn last_words(mut stream: TcpStream) -> String {
    let mut said = Vec::new();
    let ended = tokio::time::timeout(Duration::from_secs(20), stream.read_to_end(&mut said)).await;
    assert!(ended.is_ok(), "the server did not hang up");
    String::from_utf8_lossy(&said).into()
}
