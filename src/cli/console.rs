//! The one way to the terminal. Everything that passes through here is escaped, so no command can forget to.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use nix::sys::termios::{self, LocalFlags, SetArg};
use serde::Serialize;
use serde_json::json;

use super::Fault;
use super::text::{number, visible, visible_json};
use crate::api::Problem;
use crate::payments::Progress;

const CLEAR_LINE: &str = "\r\x1b[K";
/// Far longer than any token.
const MAX_SECRET_BYTES: usize = 4096;

/// Results go to standard output, and all else to standard error.
pub struct Console {
    json: bool,
    /// The first write to standard output that failed. A command carries on regardless, so that
    /// `| head` cannot stop it half way.
    lost: OnceLock<io::Error>,
    has_failed: AtomicBool,
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self { json, lost: OnceLock::new(), has_failed: false.into() }
    }

    pub fn wants_json(&self) -> bool {
        self.json
    }

    /// Prints the result: as one line of JSON, or as lines for people.
    pub fn result<L>(&self, value: &impl Serialize, lines: impl FnOnce() -> L)
    where
        L: IntoIterator<Item: Display>,
    {
        if self.json {
            self.write_result(&json_line(value));
        } else {
            self.write_result(&paragraph(lines()));
        }
    }

    /// Prints a piece of a JSON result that is too large to hold whole. The last piece ends the line.
    pub fn json_part(&self, json: &str, is_last: bool) {
        self.write_result(&(visible_json(json) + if is_last { "\n" } else { "" }));
    }

    /// Prints a result that is the text of a file, so that it can be saved as one: its tabs stay tabs.
    pub fn document(&self, value: &impl Serialize, text: &str) {
        let escaped = |line: &str| line.split('\t').map(visible).collect::<Vec<_>>().join("\t") + "\n";
        self.write_result(&if self.json { json_line(value) } else { text.lines().map(escaped).collect() });
    }

    /// Prints one line of a result for people, and nothing under `--json`.
    pub fn say(&self, line: impl Display) {
        if !self.json {
            self.write_result(&paragraph([line]));
        }
    }

    /// Prints one line that is not the result.
    pub fn note(&self, line: impl Display) {
        self.notes([line]);
    }

    pub fn notes(&self, lines: impl IntoIterator<Item: Display>) {
        write_aside(&paragraph(lines));
    }

    /// Says what to do next, to a person and not to a program.
    pub fn hint(&self, line: impl Display) {
        if !self.json {
            self.note(line);
        }
    }

    /// Whether there is somebody to see a question and to answer it.
    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    /// Asks, and leaves the cursor after the question.
    pub fn prompt(&self, question: &str) {
        write_aside(&format!("{} ", visible(question)));
    }

    /// Whether results are still being read. A command that never ends by itself stops when they are not.
    pub fn has_a_reader(&self) -> bool {
        self.lost.get().is_none()
    }

    /// Goes on only after a yes. With nobody to ask, it says that `--yes` is needed.
    pub fn confirm(&self, question: impl Display) -> Result<(), Fault> {
        if !self.is_interactive() {
            return Err(Fault::usage("there is no terminal to ask on; pass --yes to go ahead"));
        }
        self.prompt(&format!("{question} [y/N]"));
        let mut answer = String::new();
        match io::stdin().read_line(&mut answer).map(|_| answer.trim().to_lowercase()).as_deref() {
            Ok("y" | "yes") => Ok(()),
            _ => Err(Fault::other("declined", "not confirmed, so nothing was done")),
        }
    }

    /// Reads a line from standard input. A terminal is asked for it, and does not show it.
    pub fn secret(&self, prompt: &str) -> Result<String, Fault> {
        let (stdin, mut line) = (io::stdin(), String::new());
        let terminal = termios::tcgetattr(&stdin).ok();
        if let Some(mut silent) = terminal.clone() {
            silent.local_flags = (silent.local_flags - LocalFlags::ECHO) | LocalFlags::ECHONL;
            let _ = termios::tcsetattr(&stdin, SetArg::TCSANOW, &silent);
            write_aside(&format!("{}: ", visible(prompt)));
        }
        let read = stdin.lock().take(MAX_SECRET_BYTES as u64).read_line(&mut line);
        if let Some(usual) = terminal {
            let _ = termios::tcsetattr(&stdin, SetArg::TCSANOW, &usual);
        }
        match read.map(|_| line.trim()) {
            Ok(secret) if !secret.is_empty() && line.len() < MAX_SECRET_BYTES => Ok(secret.into()),
            _ => Err(Fault::usage(format!("{prompt}: none was given, as an argument or on standard input"))),
        }
    }

    /// Shows a line such as `exporting: 2,000 of 100,000`, on a terminal only, until it is dropped.
    pub fn meter(&self, activity: &'static str) -> impl FnMut(u64, u64) + Send + use<> {
        let line = ProgressLine { is_shown: io::stderr().is_terminal() };
        move |done, total| line.draw(activity, done, total)
    }

    /// The same for a use case, which may go through several activities. Every hundredth step is shown.
    pub fn observer(&self) -> impl FnMut(Progress) + Send + use<> {
        let line = ProgressLine { is_shown: io::stderr().is_terminal() };
        move |Progress { activity, done, total }| {
            if done.is_multiple_of(100) {
                line.draw(activity, done as u64, total as u64);
            }
        }
    }

    fn write_result(&self, text: &str) {
        let mut stdout = io::stdout().lock();
        if let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            let _ = self.lost.set(error);
        }
    }

    /// Makes the exit code 1 with no message, for a result that itself says what failed.
    pub fn fail_unless(&self, is_ok: bool) {
        self.has_failed.fetch_or(!is_ok, Ordering::Relaxed);
    }

    /// Reports how the command ended. A reader who hung up has all that they wanted; a full disk is a fault.
    pub fn finish(&self, outcome: Result<(), Fault>) -> ExitCode {
        let lost = self.lost.get().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        let lost =
            lost.map(|error| Fault::unavailable(format!("done, but the result was not written: {error}")));
        let Some(fault) = outcome.err().or(lost) else {
            return ExitCode::from(u8::from(self.has_failed.load(Ordering::Relaxed)));
        };
        self.report(&fault);
        ExitCode::from(if fault.code() == "usage" { 2 } else { 1 })
    }

    /// Only an error of our own may take several lines, since the ledger's answer can quote anyone's text.
    fn report(&self, fault: &Fault) {
        let (code, detail) = (fault.code(), fault.to_string());
        let problem = match fault {
            Fault::Server(problem) => Some(Problem::clone(problem)),
            _ => fault.refusal().map(|refusal| Problem { detail: detail.clone(), ..refusal.into() }),
        };
        match (problem, self.json) {
            (Some(problem), true) => write_aside(&json_line(&problem)),
            (None, true) => write_aside(&json_line(&json!({ "code": code, "detail": detail }))),
            (Some(_), false) => self.note(format!("error: {detail} ({code})")),
            (None, false) => self.notes(format!("error: {detail}").replace('\n', "\n  ").split('\n')),
        }
    }
}

fn paragraph(lines: impl IntoIterator<Item: Display>) -> String {
    lines.into_iter().map(|line| visible(&line.to_string()).into_owned() + "\n").collect()
}

fn json_line(value: &impl Serialize) -> String {
    visible_json(&serde_json::to_string(value).expect("a result has only string keys")).into_owned() + "\n"
}

/// If standard error is gone, there is nowhere left to say so.
fn write_aside(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Clears its line when it is dropped.
struct ProgressLine {
    is_shown: bool,
}

impl ProgressLine {
    fn draw(&self, activity: &str, done: u64, total: u64) {
        if self.is_shown {
            write_aside(&format!("{CLEAR_LINE}{activity}: {} of {}", number(done), number(total)));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_shown {
            write_aside(CLEAR_LINE);
        }
    }
}
