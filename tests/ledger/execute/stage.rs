//! What the tests of `execute` stand on: a served office, listeners on loopback that a test can answer by
//! hand, and commands that run in the background.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::Child,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Duration,
};

use countersign::{Command, Request, RequestId, State, Submission};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    office::{Office, payment, until},
    program::{Ran, Served, Shell},
};

pub struct Stage {
    pub office: Office,
    pub server: Served,
    pub payer: Shell,
}

impl Stage {
    pub async fn open() -> Self {
        Self::of(Office::open().await)
    }

    pub fn of(office: Office) -> Self {
        let server = Served::office(&office);
        let payer = server.shell(office.token("payer"));
        Self { office, server, payer }
    }

    pub async fn approved(&self, submissions: impl IntoIterator<Item = Submission>) -> Vec<Request> {
        let submitted = self.office.ana.run_all(submissions.into_iter().map(Command::submit).collect()).await;
        let approve = |answer: Result<countersign::Accepted, _>| {
            Command::approve(&answer.unwrap().request).reason("checked")
        };
        let approved = self.office.ben.run_all(submitted.unwrap().into_iter().map(approve).collect()).await;
        approved.unwrap().into_iter().map(|answer| answer.unwrap().request).collect()
    }

    /// Payments of 1.00, 2.00 and so on, in the run `june`.
    pub async fn approved_run(&self, count: usize) -> Vec<Request> {
        self.approved((1..=count).map(|pounds| payment(&pounds.to_string()).run("june"))).await
    }

    pub async fn state(&self, id: RequestId) -> State {
        self.office.request(id).await.state
    }

    pub async fn until_it_is(&self, id: RequestId, state: State) {
        until(&format!("it is {state:?}"), async || self.state(id).await == state).await;
    }

    /// Stands between a command and the server, and hands the test the calls that `holds` picks.
    pub fn relay(&self, holds: impl Fn(&Call) -> bool + Send + Sync + 'static) -> Mock {
        let server = self.server.url.clone();
        Mock::new(move |call| {
            if holds(&call) {
                return Some(call);
            }
            call.pass_on(&server);
            None
        })
    }

    /// Holds the first call whose path ends like this.
    pub fn relay_holding(&self, ending: &'static str) -> Mock {
        let once = Mutex::new(Some(()));
        self.relay(move |call| call.path.ends_with(ending) && once.lock().unwrap().take().is_some())
    }
}

/// An HTTP request that has arrived whole. Dropping it cuts the connection.
pub struct Call {
    pub path: String,
    pub headers: BTreeMap<String, String>,
    pub body: String,
    pub head: String,
    socket: TcpStream,
}

impl Call {
    fn read(socket: TcpStream) -> Option<Self> {
        let (mut reader, mut head) = (BufReader::new(&socket), String::new());
        while !head.ends_with("\r\n\r\n") {
            reader.read_line(&mut head).ok().filter(|bytes| *bytes > 0)?;
        }
        let fields = head.lines().filter_map(|line| line.split_once(": "));
        let headers: BTreeMap<_, _> =
            fields.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut body).ok()?;
        let path = head.split(' ').nth(1)?.into();
        Some(Self { path, headers, body: String::from_utf8(body).unwrap(), head, socket })
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    /// The caller may be dead, so a failure to write is no fault.
    pub fn write(&self, bytes: impl AsRef<[u8]>) {
        let _ = (&self.socket).write_all(bytes.as_ref());
    }

    pub fn answer(self, status: u16, body: &str) {
        self.write(answer(status, "", body));
    }

    /// The server's answer, which the caller has not seen.
    pub fn forward(&self, url: &str) -> Vec<u8> {
        let mut server = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
        write!(server, "{}\r\nconnection: close\r\n\r\n{}", self.head.trim_end(), self.body).unwrap();
        let mut answer = Vec::new();
        server.read_to_end(&mut answer).unwrap();
        answer
    }

    pub fn pass_on(self, url: &str) {
        self.write(self.forward(url));
    }
}

pub fn answer(status: u16, headers: &str, body: &str) -> String {
    format!("HTTP/1.1 {status} Mock\r\n{headers}content-length: {}\r\n\r\n{body}", body.len())
}

pub const STREAM: &str = "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n";

pub fn event(name: &str, response: Value) -> String {
    format!("event: {name}\ndata: {}\n\n", json!({ "type": name, "response": response }))
}

pub struct Mock {
    pub url: String,
    held: mpsc::Receiver<Call>,
    keys: Arc<Mutex<Vec<String>>>,
}

impl Mock {
    /// A call that `serve` gives back is held for the test.
    pub fn new(serve: impl Fn(Call) -> Option<Call> + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let ((hold, held), keys) = (mpsc::channel(), Arc::<Mutex<Vec<_>>>::default());
        let mock =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), held, keys: keys.clone() };
        let take = Arc::new(move |socket| {
            let call = Call::read(socket)?;
            keys.lock().unwrap().push(call.headers.get("idempotency-key").cloned().unwrap_or_default());
            hold.send(serve(call)?).ok()
        });
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let take = take.clone();
                thread::spawn(move || take(socket));
            }
        });
        mock
    }

    pub fn by_hand() -> Self {
        Self::new(Some)
    }

    pub fn answering(status: u16) -> Self {
        Self::new(move |call| {
            call.answer(status, "{}");
            None
        })
    }

    /// Gives the payment of N.00 the Nth of these answers, byte for byte, and hangs up.
    pub fn scripted(answers: Vec<impl AsRef<[u8]> + Send + Sync + 'static>) -> Self {
        Self::new(move |call| {
            let pounds: usize = call.json()["amount"].as_str()?.strip_suffix(".00")?.parse().ok()?;
            call.write(&answers[pounds - 1]);
            None
        })
    }

    pub fn next(&self) -> Call {
        self.held.recv_timeout(Duration::from_secs(60)).expect("a call arrives")
    }

    /// The `Idempotency-Key` of every call so far.
    pub fn keys(&self) -> Vec<String> {
        self.keys.lock().unwrap().clone()
    }
}

/// A command in the background. Dropping it is `kill -9`.
pub struct Running {
    process: Child,
    output: TempDir,
}

impl Running {
    pub fn start(shell: &Shell, arguments: &[&str]) -> Self {
        let output = TempDir::new().unwrap();
        let [stdout, stderr] =
            ["stdout", "stderr"].map(|name| File::create(output.path().join(name)).unwrap());
        let process = shell.command(arguments).arg("--json").stdout(stdout).stderr(stderr).spawn().unwrap();
        Self { process, output }
    }

    /// What it has written to `stdout` or `stderr` so far.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.output.path().join(name)).unwrap()
    }

    pub async fn until_it_says(&self, words: &str) {
        until(&format!("it says {words:?}"), async || self.read("stderr").contains(words)).await;
    }

    /// The first lines of its result, once there are this many.
    pub async fn results(&self, count: usize) -> Vec<Value> {
        until("it has printed them", async || self.read("stdout").matches('\n').count() >= count).await;
        self.read("stdout").lines().take(count).map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.process.id().try_into().unwrap()), signal).unwrap();
    }

    pub async fn ended(mut self) -> Ran {
        until("the command ends", async || self.process.try_wait().unwrap().is_some()).await;
        let code = self.process.wait().unwrap().code();
        Ran { code, stdout: self.read("stdout"), stderr: self.read("stderr") }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
