//! `import`: makes a request of each payment in a list, once.

mod options;
mod summary;

use std::path::PathBuf;

use clap::Args;
pub use options::{ListOptions, read};

use super::file_options::ProfileOptions;
use super::options::ServerOptions;
use super::{Console, Fault};
use crate::payments::Unfinished;
use crate::payments::import::{self, Replacement, Summary};

#[derive(Args)]
pub struct Import {
    /// A CSV, TSV, XLSX, XLS or ODS file
    file: PathBuf,
    /// Check the file and say what it holds, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Submit again the rows whose requests were rejected or withdrawn, expired or failed
    #[arg(long)]
    resubmit: bool,
    /// The file corrects this run: amend, withdraw and add requests until the run matches it
    #[arg(long, value_name = "RUN")]
    replaces: Option<String>,
    /// Do not ask before replacing
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    list: ListOptions,
    #[command(flatten)]
    profiles: ProfileOptions,
    #[command(flatten)]
    server: ServerOptions,
}

impl Import {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let mut options = self.list.options(self.replaces.clone(), self.resubmit)?;
        if let Some(profile) = self.profiles.load(&self.server, console).await? {
            options.list = options.list.with_profile(&profile);
        }
        let import = read(&self.file, options)?;
        describe(&import, console);
        self.profiles.save(|name| import.list.profile(name), &self.server, console).await?;
        if self.replaces.is_some() {
            return self.replace(&import, console).await;
        }
        let summary = match self.dry_run {
            true => Summary::of_dry_run(&import),
            false => finished(import.execute(&self.server.client()?, console.observer()).await, console)?,
        };
        summary.print(None, console);
        Ok(())
    }

    async fn replace(&self, import: &import::Import, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let plan = Replacement::plan(&client, import).await?;
        let changes = plan.changes();
        console.notes(changes.lines(&import.run));
        plan.check()?;
        if plan.has_work() && !self.dry_run && !self.yes {
            console.confirm(format!("Change {}?", import.run))?;
        }
        let summary = match self.dry_run {
            true => Summary::of_dry_run(import),
            false => finished(plan.execute(&client, console.observer()).await, console)?,
        };
        summary.print(Some(&changes), console);
        Ok(())
    }
}

fn finished(outcome: Result<Summary, Unfinished<Summary>>, console: &Console) -> Result<Summary, Fault> {
    outcome.map_err(|Unfinished { done, error }| {
        if error.is_transient() || done.has_written() {
            console.hint("The import is not finished. Run it again, and it does only what is missing.");
        }
        error
    })
}

/// Says how the file was read, and what in it deserves a look.
pub fn describe(import: &import::Import, console: &Console) {
    console.notes(import.list.layout.to_string().lines());
    console.notes(import.list.notices.iter().map(|notice| format!("notice: {notice}")));
}
