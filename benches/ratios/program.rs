//! Runs servers and commands as processes of their own, and reads their memory from the kernel.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Seek},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::Result;

/// It ends with this value.
struct Process(Child);

impl Process {
    fn megabytes(&self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let kib = status.split_once(field).and_then(|(_, rest)| rest.split_whitespace().next());
        Ok(kib.ok_or("the process has ended")?.parse::<f64>()? * 1024.0 / 1e6)
    }

    fn peak_mb(&self) -> Result<f64> {
        self.megabytes("VmHWM:")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    process: Process,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(name: &str, command: &mut Command, log: &Path) -> Result<Self> {
        let file = File::options().create(true).append(true).open(log)?;
        let mut process = Process(command.stdout(Stdio::piped()).stderr(file).spawn()?);
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        let Some((_, address)) = line.trim().split_once("http://") else {
            return Err(format!("{name} did not start: {}", fs::read_to_string(log)?).into());
        };
        eprintln!("{name} is process {}, at {address}, and logs to {}", process.0.id(), log.display());
        Ok(Self { address: address.parse()?, process })
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn resident_mb(&self) -> Result<f64> {
        self.process.megabytes("VmRSS:")
    }

    pub fn peak_mb(&self) -> Result<f64> {
        self.process.peak_mb()
    }
}

/// How long the threads of a process have run, or zero if it has ended.
pub fn busy_seconds(process: u32) -> f64 {
    let nanoseconds = |thread: io::Result<fs::DirEntry>| {
        let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse::<f64>().ok()
    };
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().filter_map(nanoseconds).sum::<f64>()
        / 1e9
}

/// A command that did its job.
pub struct Finished {
    pub seconds: f64,
    pub peak_mb: f64,
    output: String,
}

impl Finished {
    /// A number in what it printed under `--json`.
    pub fn count(&self, field: &str) -> Result<usize> {
        let count = serde_json::from_str::<Value>(&self.output)?[field].as_u64();
        Ok(count.ok_or_else(|| format!("no {field} in {}", self.output))? as usize)
    }
}

/// The kernel's high-water mark is gone once a process has ended, so it is read until then.
pub fn finish(command: &mut Command) -> Result<Finished> {
    let (mut output, started, mut peak_mb) = (tempfile::tempfile()?, Instant::now(), 0.0);
    let mut process = Process(command.stdout(output.try_clone()?).spawn()?);
    let status = loop {
        peak_mb = process.peak_mb().unwrap_or(peak_mb);
        match process.0.try_wait()? {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    let seconds = started.elapsed().as_secs_f64();
    output.rewind()?;
    let output = io::read_to_string(output)?;
    if !status.success() {
        return Err(format!("{:?} ended with {status}: {output}", command.get_args()).into());
    }
    Ok(Finished { seconds, peak_mb, output })
}
