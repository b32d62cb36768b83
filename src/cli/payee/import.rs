//! `payee import`: proposes the payees of a supplier list, or those that have been paid.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::file_options::{column_for, one_each};
use crate::cli::options::ServerOptions;
use crate::cli::table::{Table, more};
use crate::cli::text::short;
use crate::cli::{Console, Fault, text};
use crate::files::suppliers::{self, Field, SupplierList};
use crate::payments::Unfinished;
use crate::payments::import::PAYMENT;
use crate::payments::payees::{PayeeImport, ProposedPayee, Summary};
use crate::{State, bounded};

/// People are shown this many of a kind. The JSON has them all.
const SHOWN: usize = 20;

#[derive(Args)]
pub struct Import {
    /// A CSV, TSV, XLSX, XLS or ODS file
    #[arg(required_unless_present = "from_payments")]
    file: Option<PathBuf>,
    /// Read no file: propose the payees of the payments that are done, among those that you may see
    #[arg(long, conflicts_with_all = ["file", "map", "skip_invalid", "sheet", "encoding"])]
    from_payments: bool,
    /// The action of those payments
    #[arg(long, default_value = PAYMENT, conflicts_with = "file")]
    action: String,
    /// Say what would be proposed, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Propose again what was rejected or withdrawn, or expired
    #[arg(long)]
    resubmit: bool,
    /// Take a field from a column: a header, a number from 1, or nothing for none. The fields are name, alias, account,
    /// iban, bank_code, branch_code, account_suffix, address and status
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = column_for::<Field>)]
    map: Vec<(Field, String)>,
    /// List unreadable rows and leave them out, instead of stopping
    #[arg(long)]
    skip_invalid: bool,
    /// A workbook's sheet: its name, or a number from 1
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The text's encoding, such as windows-1250
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl Import {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let plan = match &self.file {
            Some(path) => {
                let (list, file) = (self.read(path)?, path.file_name().unwrap_or_default().to_string_lossy());
                describe(&list, console);
                PayeeImport::of_list(&client, &file, &list, self.resubmit).await?
            }
            None => PayeeImport::of_payments(&client, &self.action, self.resubmit).await?,
        };
        console.notes(plan.summary().notices.iter().map(|notice| format!("notice: {notice}")));
        if self.dry_run {
            print(plan.summary(), console);
            return Ok(());
        }
        let summary =
            plan.execute(&client, console.observer()).await.map_err(|Unfinished { done, error }| {
                if error.is_transient() || done.created > 0 {
                    console
                        .hint("The import is not finished. Run it again, and it does only what is missing.");
                }
                error
            })?;
        print(&summary, console);
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<SupplierList, Fault> {
        let options = suppliers::Options {
            map: one_each("--map", &self.map)?,
            skip_invalid: self.skip_invalid,
            sheet: self.sheet.clone(),
            encoding: self.encoding.clone(),
            ..suppliers::Options::default()
        };
        let bytes = bounded::read_file(path, bounded::MAX_DATA_BYTES).map_err(Fault::in_file(path))?;
        suppliers::read(&bytes, &options).map_err(Fault::in_file(path))
    }
}

/// Says how the file was read.
fn describe(list: &SupplierList, console: &Console) {
    console.note(format!("{:<10} {}", "format", list.format));
    console.notes(list.columns.iter().map(|(field, column)| format!("{field:<10} {column}")));
    if list.columns.iter().all(|(field, _)| *field != Field::Account) {
        console.note(format!("{:<10} none; if a column has them, pass --map account=COLUMN", Field::Account));
    }
}

fn print(summary: &Summary, console: &Console) {
    console.result(summary, || lines(summary));
    console.notes(cautions(summary));
    let own_run = summary.states.contains_key(&State::Pending).then_some(&summary.run);
    for run in BTreeSet::from_iter(summary.earlier_runs.keys().chain(own_run)) {
        console.hint(format!("Next, an approver runs: countersign approve --run {run}"));
    }
    if summary.payees == 0 {
        console.hint("No payment that you may see is done. An admin sees them all.");
    }
}

fn lines(summary: &Summary) -> Vec<String> {
    let Summary { run, payees, created, reused, unchanged, proposals, states, flags, .. } = summary;
    let skipped = summary.skipped.iter().map(|row| format!("skipped line {}: {}", row.line, row.reason));
    let mut lines = Vec::from_iter(skipped.chain(table(proposals)));
    lines.push(format!("{run}: {}", text::count(*payees, "payee")));
    let made = if summary.dry_run { ("to propose", &proposals.len()) } else { ("created", created) };
    lines.push(text::counts([made, ("proposed before", reused), ("unchanged", unchanged)]));
    if !states.is_empty() {
        lines.push(format!("routed by the controls: {}", text::counts(states)));
    }
    if !flags.is_empty() {
        lines.push(format!("flagged: {}", text::counts(flags)));
    }
    if summary.dry_run {
        lines.push("This was a dry run, and nothing was written.".into());
    }
    lines
}

/// Changes to registered payees come first, since they are what moves money elsewhere.
fn table(proposals: &[ProposedPayee]) -> Vec<String> {
    let mut table = Table::new(&["", "LINE", "PAYEE", "STATUS", "ACCOUNTS", "ALIASES"]).right(1);
    let (changed, new): (Vec<_>, Vec<_>) = proposals.iter().partition(|payee| payee.replaces.is_some());
    for payee in changed.into_iter().chain(new).take(SHOWN) {
        table.row([
            if payee.replaces.is_some() { "change" } else { "new" },
            &payee.lines.first().map(u32::to_string).unwrap_or_default(),
            &payee.name,
            if payee.blocked { "blocked" } else { "" },
            &payee.accounts.join("; "),
            &payee.aliases.join("; "),
        ]);
    }
    table.lines().into_iter().chain(more(proposals.len(), SHOWN)).collect()
}

/// What must not pass in silence, whether or not the result is JSON.
fn cautions(Summary { proposals, ended, .. }: &Summary) -> Vec<String> {
    let stopped = proposals.iter().filter_map(|payee| Some((&payee.name, payee.stopped.as_ref()?)));
    let stopped =
        Vec::from_iter(stopped.map(|(name, why)| format!("warning: {name:?} will not take effect: {why}")));
    let mut lines = Vec::from_iter(stopped.iter().take(SHOWN).cloned().chain(more(stopped.len(), SHOWN)));
    let blocks = proposals
        .iter()
        .filter(|payee| payee.blocked && !payee.was_blocked && payee.state == Some(State::Pending))
        .count();
    if blocks > 0 {
        let requests = text::count(blocks, "request");
        lines.push(format!(
            "warning: a new block holds only once it is approved, and is asked for in {requests}"
        ));
    }
    if !ended.is_empty() {
        let (count, ids) =
            (text::count(ended.len(), "payee"), text::list(ended.iter().take(SHOWN).copied().map(short)));
        lines.push(format!(
            "warning: the same request for {count} was rejected, withdrawn or expired ({ids}); to propose it again, \
             pass --resubmit"
        ));
    }
    lines
}
