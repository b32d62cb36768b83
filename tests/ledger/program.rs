//! The real `countersign` binary, run as a user with a home folder of their own, and a real server.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
};

use nix::{
    pty::{OpenptyResult, openpty},
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::Value;
use tempfile::TempDir;

use crate::office::Office;

/// Somebody at a shell. Their home is also their working folder.
pub struct Shell {
    home: TempDir,
    variables: Vec<(String, String)>,
}

impl Shell {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap(), variables: Vec::new() }
    }

    /// With the office's database and data folder in the environment.
    pub fn operator(office: &Office) -> Self {
        Self::new()
            .with("COUNTERSIGN_DATABASE_URL", &office.url)
            .with("COUNTERSIGN_DATA", office.folder.path().to_str().unwrap())
    }

    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self.variables.push((variable.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_countersign"));
        // The two about PostgreSQL's binaries stay, and so does the cache, so that no test downloads them again.
        let ours =
            ["DATA", "DATABASE_URL", "LOG", "SIGN", "TOKEN", "URL"].map(|name| format!("COUNTERSIGN_{name}"));
        for variable in ours.iter().map(String::as_str).chain(["XDG_CONFIG_HOME", "XDG_DATA_HOME"]) {
            command.env_remove(variable);
        }
        if let (None, Some(home)) = (env::var_os("XDG_CACHE_HOME"), env::home_dir()) {
            command.env("XDG_CACHE_HOME", home.join(".cache"));
        }
        command.env("HOME", self.home.path()).envs(self.variables.iter().cloned());
        command.current_dir(&self.home).args(arguments).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: &str) -> Ran {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code(), stdout, stderr }
    }

    /// The result of a command that must succeed, run with `--json`.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        self.run(&[&["--json"], arguments].concat()).exits(0).json()
    }

    /// The problem document of a command that must be refused, run with `--json`.
    #[track_caller]
    pub fn refused(&self, arguments: &[&str]) -> Value {
        self.run(&[&["--json"], arguments].concat()).exits(1).problem()
    }

    /// Runs a command on a terminal, and returns once it has printed the question.
    pub fn until_asked(&self, arguments: &[&str], question: &str) -> Asking {
        let OpenptyResult { master, slave } = openpty(None, None).unwrap();
        let (input, aside) = (slave.try_clone().unwrap(), slave);
        let process =
            self.command(arguments).stdin(input).stderr(aside).stdout(Stdio::piped()).spawn().unwrap();
        let (mut terminal, mut screen) = (File::from(master), Vec::new());
        while !screen.ends_with(question.as_bytes()) {
            let mut byte = [0];
            let read = terminal.read_exact(&mut byte);
            read.unwrap_or_else(|_| panic!("it ended without asking:\n{}", String::from_utf8_lossy(&screen)));
            screen.extend(byte);
        }
        Asking { process, terminal, screen: String::from_utf8(screen).unwrap() }
    }

    /// Starts `serve` on a free port, and returns once it listens.
    pub fn serve(&self, options: &[&str]) -> Served {
        let mut command = self.command(&["serve", "--json", "--listen", "127.0.0.1:0"]);
        let process =
            command.args(options).env("COUNTERSIGN_LOG", "error").stdout(Stdio::piped()).spawn().unwrap();
        let mut served = Served { process, url: String::new(), set_up_url: None };
        let mut line = String::new();
        BufReader::new(served.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let announced: Value = serde_json::from_str(&line).expect("the server says where it listens");
        served.url = announced["url"].as_str().unwrap().into();
        served.set_up_url = announced["set_up_url"].as_str().map(Into::into);
        served
    }
}

/// A command that waits for an answer at its terminal.
pub struct Asking {
    process: Child,
    terminal: File,
    /// What it has shown so far.
    pub screen: String,
}

impl Asking {
    /// The standard error of the result is what the terminal showed after the question.
    pub fn answer(mut self, line: &str) -> Ran {
        writeln!(self.terminal, "{line}").unwrap();
        let mut stderr = String::new();
        // Linux reports the end of a terminal as an error.
        let _ = self.terminal.read_to_string(&mut stderr);
        let output = self.process.wait_with_output().unwrap();
        Ran { code: output.status.code(), stdout: String::from_utf8(output.stdout).unwrap(), stderr }
    }
}

/// A command that has ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("the result is not JSON: {self:#?}"))
    }

    /// Under `--json`, the last line of standard error. There is no result beside it.
    #[track_caller]
    pub fn problem(&self) -> Value {
        assert_eq!(self.stdout, "");
        let last = self.stderr.lines().last().unwrap_or_default();
        serde_json::from_str(last).unwrap_or_else(|_| panic!("there is no problem document: {self:#?}"))
    }
}

/// A `serve` process, which ends with this value.
pub struct Served {
    pub process: Child,
    pub url: String,
    pub set_up_url: Option<String>,
}

impl Served {
    /// On the office's database and data folder, with no rate limit.
    pub fn office(office: &Office) -> Self {
        Shell::operator(office).serve(&["--rate-limit", "0"])
    }

    /// A shell with this server and a token in its environment.
    pub fn shell(&self, token: &str) -> Shell {
        Shell::new().with("COUNTERSIGN_URL", &self.url).with("COUNTERSIGN_TOKEN", token)
    }

    pub fn stop(mut self, signal: Signal) -> ExitStatus {
        kill(Pid::from_raw(self.process.id().try_into().unwrap()), signal).unwrap();
        self.process.wait().unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
