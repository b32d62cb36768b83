//! `statement`: compares a bank's statement with the ledger, records the result and settles what it proves.

mod record;
mod render;
mod settle;

use std::{collections::BTreeMap, path::PathBuf};

use chrono::{DateTime, NaiveDate, Utc};
use clap::Args;
use serde::Serialize;

use self::settle::{Open, Settlement};
use super::{
    Console, Fault,
    file_options::{FileOptions, column_for},
    options::ServerOptions,
};
use crate::{
    Currency, Decimal, Filter, Identity, Money, Recorded, Request, Timestamp,
    audit::matching::{self, Comparison, Exclusion, Payment, Terms},
    bounded,
    client::{Client, Remote},
    files::statement::{self, Debits, Field, Options, Period, Side},
};

#[derive(Args)]
pub struct Statement {
    /// A camt.053, MT940, OFX or CSV file, as the bank gave it
    file: PathBuf,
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
    #[arg(long, value_name = "DAYS", default_value_t = 5)]
    clearing_days: u16,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Reading the file")]
struct Reading {
    /// The first day that it covers, as YYYY-MM-DD [default: what the file says, or its first entry's]
    #[arg(long, value_name = "DATE")]
    from: Option<NaiveDate>,
    /// The last day that it covers
    #[arg(long, value_name = "DATE")]
    to: Option<NaiveDate>,
    /// A column, by header or number, for date, amount, debit, credit, side, currency, payee, balance or status
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = column_for::<Field>)]
    map: Vec<(Field, String)>,
    /// The sign of debits in a single column of amounts
    #[arg(long, value_name = "negative|positive")]
    debits: Option<Debits>,
    #[command(flatten)]
    file_options: FileOptions,
}

/// What the file itself says.
#[derive(Serialize)]
struct Figures<'a> {
    entries: usize,
    debits: BTreeMap<Currency, Decimal>,
    credits: BTreeMap<Currency, Decimal>,
    format: &'static str,
    periods: &'a BTreeMap<Currency, Period>,
    balances_add_up: Option<bool>,
    sha256: &'a str,
    gaps: &'a [String],
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    figures: &'a Figures<'a>,
    findings: usize,
    #[serde(flatten)]
    comparison: &'a Comparison,
    recorded: Option<Recorded>,
    #[serde(flatten)]
    settlement: &'a Settlement,
}

impl Statement {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let statement = self.read()?;
        console.notes(&statement.notices);
        let figures = Figures::of(&statement);
        if self.dry_run {
            console.result(&figures, || render::figures(&figures));
            return Ok(());
        }
        let client = self.server.client()?;
        let is_admin = self.ensure_entitled(&client).await?;
        let (payments, open) = self.load(&client).await?;
        let terms = Terms { exclusions: self.exclude, clearing_days: self.clearing_days };
        let comparison = matching::compare(&statement, &payments, &terms);
        let findings = comparison.findings() + statement.gaps.len();

        // People see the result before they are asked to settle, and even if recording it fails.
        render::report(&figures, &comparison, findings).into_iter().for_each(|line| console.say(line));
        let (mut recorded, mut settlement) = (None, Settlement::default());
        if is_admin {
            let details = record::details(&figures, &terms, self.action.as_deref(), &comparison)?;
            let event = record::send(&client, &statement.sha256, &details).await?;
            console.say(render::recorded(event));
            recorded = Some(event);
            let commands = settle::commands(&comparison, &open, event);
            settlement = settle::offer(&client, commands, self.settle, console).await?;
        } else {
            console.hint("Nothing was recorded or settled: that takes an admin.");
        }
        let report = Report {
            figures: &figures,
            findings,
            comparison: &comparison,
            recorded,
            settlement: &settlement,
        };
        console.result(&report, || render::settlement(&settlement));
        if findings == 0 && settlement.not_settled.is_empty() { Ok(()) } else { Err(Fault::Reported) }
    }

    fn read(&self) -> Result<statement::Statement, Fault> {
        let Reading { from, to, debits, ref map, ref file_options } = self.reading;
        let FileOptions { currency, decimal, dates, sheet, encoding } = file_options.clone();
        let map = map.iter().cloned().collect();
        let options = Options { currency, from, to, encoding, map, debits, decimal, dates, sheet };
        let bytes =
            bounded::read_file(&self.file, bounded::MAX_DATA_BYTES).map_err(Fault::in_file(&self.file))?;
        let statement = statement::read(&bytes, &options).map_err(Fault::in_file(&self.file))?;
        match statement.periods.values().find(|period| period.from > period.to) {
            Some(Period { from, to }) => Err(Fault::usage(format!(
                "the period would run from {from} back to {to}; mend --from or --to"
            ))),
            None => Ok(statement),
        }
    }

    /// Anyone else sees only some requests, so approved payments would pass for unapproved ones. Says whether
    /// the caller is an admin.
    async fn ensure_entitled(&self, client: &Remote) -> Result<bool, Fault> {
        let me: Identity = client.get(&["me"], &[]).await?;
        let holds = |role: &str| me.roles.iter().any(|held| held.as_str() == role);
        match (holds("auditor"), holds("admin")) {
            (true, _) if self.settle => {
                Err(Fault::local("forbidden", "an auditor changes nothing; leave out --settle"))
            }
            (true, _) => Ok(false),
            (false, true) => Ok(true),
            (false, false) => Err(Fault::local(
                "forbidden",
                "comparing a statement takes an admin or an auditor, who see every request; --dry-run only reads it",
            )),
        }
    }

    async fn load(&self, client: &Remote) -> Result<(Vec<Payment>, Open), Fault> {
        let (mut payments, mut open) = (Vec::new(), Open::default());
        let filter = Filter { action: self.action.clone(), ..Filter::default() };
        let take = |request: Request| {
            open.note(&request);
            payments.extend(payment(request));
        };
        client.list_pages(&filter).for_each(take).await?;
        Ok((payments, open))
    }
}

impl<'a> Figures<'a> {
    fn of(statement: &'a statement::Statement) -> Self {
        Self {
            entries: statement.entries.len(),
            debits: statement.totals(Side::Debit),
            credits: statement.totals(Side::Credit),
            format: statement.format,
            periods: &statement.periods,
            balances_add_up: statement.balances_add_up,
            sha256: &statement.sha256,
            gaps: &statement.gaps,
        }
    }
}

fn payment(request: Request) -> Option<Payment> {
    let day = |time: Timestamp| DateTime::<Utc>::from(time).date_naive();
    let attempt = request.attempt.as_ref();
    Some(Payment {
        id: request.id,
        state: request.state,
        money: Money::new(request.amount?.normalize(), request.currency?).ok()?,
        attempts: attempt.map_or(0, |attempt| attempt.number),
        released_on: day(attempt.map_or(request.created_at, |attempt| attempt.claimed_at)),
        updated_on: day(request.updated_at),
        payee: request.payee,
        account: request.account,
        reference: request.reference,
        run: request.run,
    })
}
