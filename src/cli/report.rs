//! `report`. It is always made here, from the log: that of an export, or a server's, page by page.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{fs, panic};

use chrono::{NaiveDate, Utc};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::options::{KeyParser, ServerOptions, day};
use super::{Console, Fault, text};
use crate::atomic_file::{self, Draft};
use crate::audit::replay::Log;
use crate::audit::report::{self, Progress};
use crate::{
    Currency, DatedBy, ParseError, Position, ReportError, ReportFormat, ReportKind, ReportQuery, State,
    Timestamp, VerifierKey, payments,
};

/// Parses one of an enum's words, and lists them in the help.
macro_rules! one_of {
    ($type:ty) => {
        PossibleValuesParser::new(<$type>::ALL.iter().map(|it| it.as_str()))
            .try_map(|word| word.parse::<$type>())
    };
}

#[derive(Args)]
pub struct Report {
    /// Which report
    #[arg(value_parser = one_of!(ReportKind))]
    kind: ReportKind,
    /// [default: by the ending of --out, or else csv; with --json, json]
    #[arg(long, value_parser = one_of!(ReportFormat))]
    format: Option<ReportFormat>,
    /// Write it to this file. The statement of a CSV goes beside it, in FILE.statement.json
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The first day, as YYYY-MM-DD
    #[arg(long, value_name = "DATE", value_parser = day)]
    from: Option<NaiveDate>,
    /// The last day, which is included
    #[arg(long, value_name = "DATE", value_parser = day)]
    to: Option<NaiveDate>,
    /// The zone in which days are cut and times are written, such as Europe/London [default: UTC]
    #[arg(long, value_name = "ZONE")]
    tz: Option<String>,
    /// For population and sample: which time puts a request in the period
    #[arg(long, value_parser = one_of!(DatedBy), default_value = "submitted")]
    by: DatedBy,
    /// Only requests with this action
    #[arg(long, value_name = "NAME")]
    action: Option<String>,
    /// Only requests in these states, with commas between them
    #[arg(long, value_delimiter = ',')]
    state: Vec<State>,
    /// Only requests of this run
    #[arg(long, value_name = "NAME")]
    run: Option<String>,
    /// Take no later event into account. An earlier report's position gives its rows again
    #[arg(long, value_name = "N")]
    position: Option<u64>,
    /// Report on this moment: an RFC 3339 time, or `now` [default: that of the last event]
    #[arg(long, value_name = "TIME", value_parser = moment)]
    at: Option<Timestamp>,
    /// For sample: how many requests to draw
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// For sample: what decides the draw. Choose it after the period has closed
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// For sample: give each request a chance in proportion to its amount
    #[arg(long)]
    by_value: bool,
    /// For a sample by value: the currency to measure in, if there are several
    #[arg(long, value_name = "CODE")]
    currency: Option<Currency>,
    /// For tie-out: only this account of ours, by its name in the controls or its number
    #[arg(long, value_name = "NAME")]
    account: Option<String>,
    /// Make it from the folder that `export` wrote, with no server
    #[arg(long, value_name = "DIR", requires = "key")]
    export: Option<PathBuf>,
    /// The verifier key that the log must be signed with. All of the log is then read
    #[arg(long, value_name = "VERIFIER_KEY", value_parser = KeyParser)]
    key: Option<VerifierKey>,
    #[command(flatten)]
    server: ServerOptions,
}

fn moment(text: &str) -> Result<Timestamp, ParseError> {
    if text == "now" { Ok(Utc::now().into()) } else { text.parse() }
}

impl Report {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let (query, format) = (self.query()?, self.format(console)?);
        silence_workbook_panics();
        // A place that cannot be written to is found out before the work, and not after it.
        if let Some(path) = &self.out {
            draft(path).map_err(Fault::in_file(path))?;
        }
        let report = self.make(&query, &mut progress(console)).await?;
        match &self.out {
            Some(path) => save(&report, format, path, console),
            None => print(&report, format, console),
        }
    }

    fn query(&self) -> Result<ReportQuery, Fault> {
        let query = ReportQuery {
            kind: self.kind,
            from: self.from,
            to: self.to,
            tz: self.tz.clone(),
            by: self.by,
            action: self.action.clone(),
            states: self.state.clone(),
            run: self.run.clone(),
            position: self.position.map(Position),
            at: self.at,
            size: self.size,
            seed: self.seed.clone(),
            by_value: self.by_value,
            currency: self.currency,
            account: self.account.clone(),
        };
        let by_its_option =
            |refusal| Fault::usage(format!("--{refusal}").replace("--by_value", "--by-value"));
        query.check().map(|()| query).map_err(by_its_option)
    }

    fn format(&self, console: &Console) -> Result<ReportFormat, Fault> {
        let ending =
            self.out.as_ref().and_then(|path| path.extension()?.to_str()?.to_lowercase().parse().ok());
        let usual = if console.wants_json() { ReportFormat::Json } else { ReportFormat::Csv };
        match self.format.or(ending).unwrap_or(usual) {
            ReportFormat::Xlsx if self.out.is_none() && io::stdout().is_terminal() => {
                Err(Fault::usage("a workbook cannot be shown on a terminal; pass --out FILE"))
            }
            format => Ok(format),
        }
    }

    async fn make(&self, query: &ReportQuery, progress: Progress<'_>) -> Result<report::Report, Fault> {
        let mut fold = |log| report::Report::of_log(log, self.key.as_ref(), query, progress);
        Ok(match &self.export {
            Some(folder) => fold(Log::of_export(folder, None).map_err(ReportError::from)?)?,
            // Whoever brings a key takes nothing on the server's word, not even which events matter.
            None => self.server.client()?.with_log(self.key.is_none().then_some(query), fold).await??,
        })
    }
}

/// Writing a workbook catches its library's panics and returns them as errors, which are reported once.
fn silence_workbook_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|location| location.file().contains("rust_xlsxwriter")) {
            usual(panic);
        }
    }));
}

/// Shows one activity after another, on the same line.
fn progress(console: &Console) -> impl FnMut(&'static str, usize) {
    let (mut observer, mut current, mut done) = (console.observer(), "", 0);
    move |activity, total| {
        done = if activity == current { done + 1 } else { 1 };
        current = activity;
        observer(payments::Progress { activity, done, total });
    }
}

/// The formats escape what they write, so it need not pass through the console.
fn print(report: &report::Report, format: ReportFormat, console: &Console) -> Result<(), Fault> {
    let written = match io::stdout() {
        out if out.is_terminal() => report.write(format, out),
        out => report.write_watched(format, out, &mut progress(console)),
    };
    if let Some(error) = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        return Err(Fault::unavailable(format!("the report was cut short, so do not use it: {error}")));
    }
    match format {
        ReportFormat::Csv if console.wants_json() => console.note(statement_json(report)?),
        ReportFormat::Csv => console.notes(report.statement().lines()),
        _ => {}
    }
    Ok(())
}

fn save(report: &report::Report, format: ReportFormat, path: &Path, console: &Console) -> Result<(), Fault> {
    let statement = statement_json(report)?;
    let write = || {
        let rows = draft(path)?;
        report.write_watched(format, rows.file(), &mut progress(console))?;
        if format == ReportFormat::Csv {
            let mut name = path.as_os_str().to_owned();
            name.push(".statement.json");
            let mut beside = draft(name.as_ref())?;
            writeln!(beside, "{statement}")?;
            // An earlier statement is replaced only once the new rows are on the disk.
            rows.file().sync_all()?;
            beside.replace()?;
        }
        rows.replace()
    };
    write().map_err(Fault::in_file(path))?;
    console.result(report.statement(), || report.statement().lines());
    console.hint(format!("Wrote {}.", path.display()));
    Ok(())
}

fn statement_json(report: &report::Report) -> Result<String, Fault> {
    Ok(text::visible_json(&serde_json::to_string(report.statement()).map_err(Fault::invalid)?).into())
}

fn draft(path: &Path) -> io::Result<Draft> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a plain file; without --out, the report is printed"));
    }
    Draft::new(path, atomic_file::ORDINARY)
}

impl From<ReportError> for Fault {
    fn from(error: ReportError) -> Self {
        match error {
            ReportError::Query(refusal) => refusal.into(),
            ReportError::Unsound(_) => Self::other("check_failed", error),
            ReportError::Io(_) => Self::unavailable(error),
        }
    }
}
