//! `release status` and `release cancel`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;

use crate::cli::options::ServerOptions;
use crate::cli::table::{Table, more};
use crate::cli::{Console, Fault, refusals, text};
use crate::files::status::MAX_BYTES;
use crate::payments::releases::{Cancellation, NotOurs, StatusEffect, StatusReport, StatusSummary};
use crate::{ReleaseId, State, bounded};

/// The most lines of one kind that a person is shown.
const MAX_LINES: usize = 50;

#[derive(Args)]
pub struct Status {
    /// A pain.002 status report, or NACHA returns
    file: PathBuf,
    /// Say what it would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    server: ServerOptions,
}

impl Status {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let bytes = bounded::read_file(&self.file, MAX_BYTES).map_err(Fault::in_file(&self.file))?;
        let client = self.server.client()?;
        let report = StatusReport::plan(&client, &bytes).await?;
        let summary = if self.dry_run { report.summary().clone() } else { report.execute(&client).await? };

        console.result(&summary, || [table(&summary), vec![counts(&summary)]].concat());
        let payments = || summary.payments.iter();
        let warnings = payments().filter_map(|it| Some((it.id, it.warning.clone()?)));
        console.notes(refusals::by_reason("warning for", warnings));
        let problems = payments().filter_map(|it| Some((it.id, it.problem.clone()?)));
        console.notes(refusals::by_reason("not recorded for", problems));
        let unknown =
            |NotOurs { name, answer, problem }: &NotOurs| format!("not ours: {name} ({answer}): {problem}");
        console.notes(summary.unknown.iter().take(MAX_LINES).map(unknown));
        console.notes(more(summary.unknown.len(), MAX_LINES));
        if payments().any(|payment| payment.effect == StatusEffect::Duplicate) {
            console.hint(
                "The first copy of a duplicate may have been paid. Load the statement, or use `reconcile`.",
            );
        }
        console.fail_unless(summary.is_clean());
        Ok(())
    }
}

/// The payments that did not simply go through.
fn table(summary: &StatusSummary) -> Vec<String> {
    let mut notable = Vec::from_iter(&summary.payments);
    notable.retain(|it| {
        !matches!(it.effect, StatusEffect::Paid | StatusEffect::Unchanged)
            || it.warning.is_some()
            || it.problem.is_some()
    });
    let mut table = Table::new(&["BANK REFERENCE", "RELEASE", "STATE", "THE BANK SAYS"]);
    for it in notable.iter().take(MAX_LINES) {
        table.row([it.id.bank_reference(), it.release.to_string(), it.state.to_string(), it.answer.clone()]);
    }
    table.lines().into_iter().chain(more(notable.len(), MAX_LINES)).collect()
}

fn counts(summary: &StatusSummary) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for payment in &summary.payments {
        *counts.entry(payment.effect).or_default() += 1;
    }
    let counts = counts.into_iter().map(|(effect, count)| {
        let effect = match effect {
            StatusEffect::Paid => "paid",
            StatusEffect::Rejected => "rejected",
            StatusEffect::Duplicate => "rejected as already sent",
            StatusEffect::Doubted => "given up, and perhaps paid",
            StatusEffect::Returned => "returned",
            StatusEffect::Unchanged => "unchanged",
        };
        format!(", {} {effect}", text::number(count))
    });
    let (format, payments) = (summary.format, text::count(summary.payments.len(), "payment"));
    let ending = if summary.dry_run { "; nothing was written" } else { "" };
    format!("{format}: {payments} of ours{}{ending}", String::from_iter(counts))
}

#[derive(Args)]
pub struct Cancel {
    /// As `release list` names it
    release: ReleaseId,
    /// How you know that the bank never got the file
    #[arg(long, value_name = "TEXT")]
    reason: String,
    #[command(flatten)]
    server: ServerOptions,
}

impl Cancel {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let cancelled =
            Cancellation::plan(&client, self.release, &self.reason).await?.execute(&client).await?;
        console.result(&cancelled, || {
            let now = |(state, count): (&State, &usize)| format!(", {} now {state}", text::number(*count));
            let (payments, states) =
                (text::count(cancelled.payments, "payment"), cancelled.states.iter().map(now));
            [format!("gave up {payments} of release {}{}", self.release, String::from_iter(states))]
        });
        console.hint("Delete every copy of its file: the bank must never get it now.");
        Ok(())
    }
}
