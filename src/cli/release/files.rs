//! `release new` and `release download`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use serde_json::json;

use crate::cli::options::{ServerOptions, Trusting};
use crate::cli::{Console, Fault, refusals, text};
use crate::client::Client;
use crate::domain::PAYMENT;
use crate::payments::Trust;
use crate::payments::releases::{self, BankFile, Written};
use crate::{LeftOut, Name, Release, ReleaseId, ReleaseOrder, Released};

#[derive(Args)]
pub struct New {
    /// The account that pays, by its name in the controls
    #[arg(long, value_name = "NAME")]
    account: Name,
    /// Only the payments of this run
    #[arg(long)]
    run: Option<String>,
    /// Only the requests of this action
    #[arg(long, value_name = "NAME", default_value = PAYMENT)]
    action: String,
    /// The new file
    #[arg(long, value_name = "FILE", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// Say what is due, and claim nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    trusting: Trusting,
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(Serialize)]
struct Made<'a> {
    #[serde(flatten)]
    release: &'a Release,
    file: &'a Path,
    left_out: &'a [LeftOut],
    not_due: usize,
    has_more: bool,
}

impl New {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let (client, dry_run, trust) = (self.server.client()?, self.dry_run, self.trusting.trust()?);
        let (account, action) = (Some(self.account.clone()), Some(self.action));
        let order = ReleaseOrder { account, run: self.run, action, dry_run, ..ReleaseOrder::default() };
        let Some(file) = self.out.as_deref().filter(|_| !dry_run) else {
            let Released { payments, totals, left_out, not_due, has_more, .. } =
                client.release(order).await?;
            tell_what_stays(&left_out, not_due, has_more, console);
            let due = json!({ "payments": payments, "totals": totals, "left_out": left_out, "not_due": not_due, "has_more": has_more });
            console.result(&due, || {
                [format!("Due from {}: {}", self.account, text::tally(payments, "payment", &totals))]
            });
            return Ok(());
        };
        let planned = BankFile::plan(&client, order, file).await?;
        let written = super::execute(planned, trust, &client, file, console).await?;
        let Some(release) = written.releases.first() else {
            return Err(Fault::other(
                "nothing_to_pay",
                format!("nothing can be released from {}, so there is no file", self.account),
            ));
        };
        let Written { left_out, not_due, has_more, .. } = &written;
        console.result(&Made { release, file, left_out, not_due: *not_due, has_more: *has_more }, || {
            [wrote(release, file)]
        });
        console.hint("They stay `executing` until `release status` or `statement` settles them.");
        Ok(())
    }
}

/// Executes a plan, and tells of what is not in its file.
pub async fn execute(
    planned: BankFile,
    trust: Option<Trust>,
    client: &dyn Client,
    file: &Path,
    console: &Console,
) -> Result<Written, Fault> {
    if planned.due().is_none() {
        console.hint(format!("Taking up {} where an earlier command stopped.", file.display()));
    }
    let planned = trust.into_iter().fold(planned, BankFile::trusting);
    let written = planned.execute(client).await.inspect_err(|error| {
        if !matches!(error.code(), "stale_release" | "untrusted" | "unfinished") {
            console.hint("Payments may have been claimed. Run the same command again to finish the file.");
        }
    })?;
    tell_what_stays(&written.left_out, written.not_due, written.has_more, console);
    if written.without_account > 0 {
        console.note(format!(
            "warning: {} has no account for {} of {}; the bank may need them, so check before you send it",
            file.display(),
            text::number(written.without_account),
            text::count(written.payments, "payment"),
        ));
    }
    Ok(written)
}

fn tell_what_stays(left_out: &[LeftOut], not_due: usize, has_more: bool, console: &Console) {
    console
        .notes(refusals::by_reason("left out", left_out.iter().map(|left| (left.id, left.reason.clone()))));
    console.notes((not_due > 0).then(|| format!("not yet due: {}", text::count(not_due, "payment"))));
    console.notes(has_more.then_some("The release is full, and more is due. Make another."));
}

fn wrote(release: &Release, file: &Path) -> String {
    let Release { id, format, payments, totals, .. } = release;
    format!("wrote {}: release {id}, {format}, {}", file.display(), text::tally(*payments, "payment", totals))
}

#[derive(Args)]
pub struct Download {
    /// As `release list` names it
    release: ReleaseId,
    /// The new file
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    server: ServerOptions,
}

impl Download {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let (release, closed) = releases::download(&self.server.client()?, self.release, &self.out).await?;
        console.result(&release, || [wrote(&release, &self.out)]);
        if closed.is_empty() {
            console.hint("If the bank has had this file, it must not get it again.");
        } else {
            let count = text::count(closed.len(), "payment");
            console.note(format!(
                "warning: it holds {count} that the bank has booked or that were given up; do not send it"
            ));
        }
        Ok(())
    }
}
