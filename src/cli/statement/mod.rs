//! `statement`: puts a bank's statement into the books, matches it with the ledger and settles what it proves.

mod render;

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use super::file_options::{FileOptions, ProfileOptions, column_for};
use super::options::{ServerOptions, day};
use super::{Console, Fault, text};
use crate::api::Recorded;
use crate::audit::books::CLEARING_DAYS;
use crate::bounded;
use crate::domain::{Name, RequestId};
use crate::files::statement::{self, Field, Options};
use crate::payments::statement::{
    Comparison, Exclusion, Figures, Reconciliation, Settlement, StatementOptions,
};

#[derive(Args)]
pub struct Statement {
    /// A camt, MT940, BAI2, OFX or CSV file, a workbook or a ZIP of statements, as the bank gave it
    file: PathBuf,
    /// Which of the accounts in the controls it is of [default: the one that the file names]
    #[arg(long, value_name = "NAME")]
    account: Option<Name>,
    /// Only read the file and print its totals. It needs no server
    #[arg(long, conflicts_with = "settle")]
    dry_run: bool,
    /// Debits with this text, such as payroll and fees, need no request. It goes on record
    #[arg(long, value_name = "TEXT")]
    exclude: Vec<Exclusion>,
    /// Mark the open requests that it shows paid as done, without asking
    #[arg(long)]
    settle: bool,
    /// Compare with requests of this action only [default: all that have an amount]
    #[arg(long, value_name = "NAME")]
    action: Option<String>,
    /// How long after a request is done its debit may be booked
    #[arg(long, value_name = "DAYS", default_value_t = CLEARING_DAYS)]
    clearing_days: u16,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    profiles: ProfileOptions,
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Reading the file")]
struct Reading {
    /// The first day that it covers, as YYYY-MM-DD [default: what the file says, or its first entry's]
    #[arg(long, value_name = "DATE", value_parser = day)]
    from: Option<NaiveDate>,
    /// The last day that it covers
    #[arg(long, value_name = "DATE", value_parser = day)]
    to: Option<NaiveDate>,
    /// A column, by header or number, for date, amount, debit, credit, side, fee, currency, balance, status, payee,
    /// account, end_to_end_id, ordered, ordered_currency or return_reason
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = column_for::<Field>)]
    map: Vec<(Field, String)>,
    /// A status that means booked. Rows with any status that is not given are left out
    #[arg(long, value_name = "STATUS")]
    booked: Vec<String>,
    #[command(flatten)]
    file_options: FileOptions,
}

#[derive(Serialize)]
struct Output<'a> {
    #[serde(flatten)]
    figures: Figures<'a>,
    /// In a dry run. Otherwise the comparison has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    gaps: Option<&'a [String]>,
    notices: &'a [String],
    /// `None` in a dry run.
    #[serde(flatten)]
    compared: Option<Compared<'a>>,
}

#[derive(Serialize)]
struct Compared<'a> {
    findings: usize,
    #[serde(flatten)]
    comparison: &'a Comparison,
    recorded: Option<Recorded>,
    /// Found paid, and left open because nobody said to settle them.
    to_settle: &'a [RequestId],
    settled: &'a [RequestId],
    not_settled: Vec<Value>,
}

impl Statement {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let statement = self.read(console).await?;
        let (figures, gaps, notices) = (Figures::of(&statement)?, &statement.gaps, &statement.notices);
        console.notes(notices);
        self.profiles.save(|name| statement.profile(name), &self.server, console).await?;
        let heading = render::figures(&figures);
        if self.dry_run {
            let output = Output { figures, gaps: Some(gaps), notices, compared: None };
            console.result(&output, || [heading, render::gaps(gaps)].concat());
            return Ok(());
        }
        let client = self.server.client()?;
        let Self { exclude: exclusions, account, clearing_days, action, .. } = self;
        let options = StatementOptions { account, exclusions, clearing_days, action };
        let mut plan = Reconciliation::plan(&client, &statement, options).await?;
        if self.settle && !plan.may_record() {
            return Err(Fault::other("forbidden", "an auditor changes nothing; leave out --settle"));
        }
        console.notes(plan.notices());
        let recorded =
            if plan.may_record() { plan.record(&client, console.observer()).await } else { Ok(None) };
        let (comparison, findings) = (plan.comparison(), plan.findings());

        // People see the result before they are asked to settle, and even if recording it fails.
        if !console.wants_json() {
            heading.into_iter().chain(render::comparison(comparison)).for_each(|line| console.say(line));
        }
        let (recorded, mut to_settle, mut settlement) = (recorded?, Vec::new(), Settlement::default());
        if plan.may_record() {
            if let Some(event) = recorded {
                console.say(render::recorded(event, comparison.new_entries));
            }
            let paid = plan.to_settle();
            let question =
                format!("It shows {} paid. Mark as done?", text::count(paid.len(), "open request"));
            if self.settle || (!paid.is_empty() && !console.wants_json() && console.confirm(question).is_ok())
            {
                settlement = plan.settle(&client, console.observer()).await.map_err(|cut| {
                    console.notes(render::settlement(&[], &cut.done));
                    cut.error
                })?;
            } else {
                to_settle = paid;
            }
        } else {
            console.hint("Nothing was recorded or settled: that takes an admin.");
        }
        let Settlement { settled, refused } = &settlement;
        let not_settled = refused
            .iter()
            .map(|(id, why)| json!({ "id": id, "code": why.code(), "detail": why.to_string() }))
            .collect();
        let compared =
            Some(Compared { findings, comparison, recorded, to_settle: &to_settle, settled, not_settled });
        let notices = &[notices, plan.notices()].concat();
        console.result(&Output { figures, gaps: None, notices, compared }, || {
            render::settlement(&to_settle, &settlement)
        });
        console.fail_unless(findings == 0 && refused.is_empty());
        Ok(())
    }

    async fn read(&self, console: &Console) -> Result<statement::Statement, Fault> {
        let Reading { from, to, ref map, ref booked, ref file_options } = self.reading;
        let FileOptions { currency, decimal, dates, debits, sheet, encoding } = file_options.clone();
        let (map, booked) = (map.iter().cloned().collect(), booked.clone());
        let mut options = Options {
            currency,
            from,
            to,
            encoding,
            map,
            debits,
            decimal,
            dates,
            sheet,
            booked,
            ..Options::default()
        };
        if let Some(profile) = self.profiles.load(&self.server, console).await? {
            options = options.with_profile(&profile);
        }
        let bytes =
            bounded::read_file(&self.file, bounded::MAX_DATA_BYTES).map_err(Fault::in_file(&self.file))?;
        statement::read(&bytes, &options).map_err(Fault::in_file(&self.file))
    }
}
