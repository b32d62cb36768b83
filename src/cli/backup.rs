//! `backup` and `restore`, for the embedded database.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::options::DatabaseOptions;
use super::serve::stop_signal;
use super::{Console, Fault, repair, text};
use crate::Database;

#[derive(Args)]
pub struct Backup {
    /// A new file. It holds the signing keys and all free text, so keep it safe
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseOptions,
}

impl Backup {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let folder =
            self.database.embedded("back it up with PostgreSQL's own tools, and copy the keys folder")?;
        let signal = stop_signal()?;
        tokio::select! {
            done = Database::backup(folder, &self.file) => done?,
            () = signal => return Err(Fault::other("interrupted", "it was interrupted, so there is no backup")),
        }
        let file = self.file.display().to_string();
        console
            .result(&json!({ "file": file }), || [format!("Every ledger and its signing key is in {file}.")]);
        Ok(())
    }
}

#[derive(Args)]
pub struct Restore {
    /// What `backup` wrote
    file: PathBuf,
    /// Why. It goes on record
    #[arg(long, default_value = "restored from a backup")]
    reason: String,
    #[command(flatten)]
    database: DatabaseOptions,
}

impl Restore {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let instead = "restore it with PostgreSQL's own tools, and then run `countersign recover --restored`";
        let restored = Database::restore(self.database.embedded(instead)?, &self.file, &self.reason).await?;
        let line = |(ledger, &count): (&String, &usize)| {
            let requests = text::count(count, "request");
            format!("{ledger}: claims are frozen, and {requests} may have been carried out.")
        };
        console.result(&restored, || restored.reconciliation_required.iter().map(line));
        console.hint(repair::AFTER_A_RESTORE);
        if let Some(folder) = restored.replaced.as_ref().map(|folder| folder.display()) {
            console.hint(format!("What it replaced is in {folder}. Delete that once you are done with it."));
        }
        Ok(())
    }
}
