//! `export` and `verify`: an auditor's two commands.

use std::{fs, path::PathBuf};

use clap::Args;
use serde_json::json;

use super::{Console, Fault, options::ServerOptions, table::Table, text};
use crate::{Verification, Verifier, VerifierKey};

#[derive(Args)]
pub struct Export {
    /// A folder that holds no export yet
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    server: ServerOptions,
}

impl Export {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let events = self.server.client()?.export(&self.folder, console.meter("exporting")).await?;
        let folder = self.folder.display().to_string();
        console.result(&json!({ "folder": folder, "events": events }), || {
            [format!("Exported {} to {folder}.", text::count(events, "event"))]
        });
        Ok(())
    }
}

#[derive(Args)]
pub struct Verify {
    /// The folder that `export` wrote, or the file that `receipt` did
    #[arg(value_name = "DIR|FILE")]
    folder: PathBuf,
    /// The key itself, as `init` or `key show` printed it. Get it from the ledger's owner, and not from the export
    #[arg(long, value_name = "VERIFIER_KEY")]
    key: VerifierKey,
    /// The file `checkpoint` of an earlier export, which the log must extend
    #[arg(long, value_name = "CHECKPOINT_FILE")]
    since: Option<PathBuf>,
}

impl Verify {
    pub fn run(self, console: &Console) -> Result<(), Fault> {
        if self.folder.is_file() {
            return match self.since {
                None => super::receipt::check(&self.folder, &self.key, console),
                Some(_) => Err(Fault::usage("--since needs an export's folder, and this is a file")),
            };
        }
        let since =
            self.since.map(|path| fs::read_to_string(&path).map_err(Fault::in_file(&path))).transpose()?;
        let verifier = since.as_deref().into_iter().fold(Verifier::new(&self.key), Verifier::since);
        let verification = verifier.progress(console.meter("verifying")).verify(&self.folder);
        console.result(&verification, || summary(&verification));
        if verification.ok { Ok(()) } else { Err(Fault::Reported) }
    }
}

fn summary(Verification { ok, events, findings }: &Verification) -> Vec<String> {
    let events = text::count(*events, "event");
    let verdict = if *ok {
        format!("The export verifies: {events}, signed by this key and decided by the rules.")
    } else {
        format!("The export does NOT verify: {} in {events}.", text::count(findings.len(), "finding"))
    };
    let mut table = Table::new(&["POSITION", "PROBLEM"]).right(0);
    findings.iter().for_each(|finding| table.row([&text::list(finding.position), &finding.problem]));
    [vec![verdict], table.lines()].concat()
}
