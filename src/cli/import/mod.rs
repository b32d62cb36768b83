//! `import`: makes a request of each payment in a list, once.

mod options;
mod plan;
mod remote;
mod replace;
mod summary;

use std::path::PathBuf;

use clap::Args;
pub use options::ListOptions;
use plan::Plan;
pub use remote::Remote;

use super::{Console, Fault, options::ServerOptions};
pub use crate::payments::import::{Run, Summary};

#[derive(Args)]
pub struct Import {
    /// A CSV, TSV or XLSX file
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
    server: ServerOptions,
}

impl Import {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let run = self.list.read_file(&self.file, self.replaces.as_deref())?;
        run.describe(console);
        if self.dry_run && self.replaces.is_none() {
            Summary::of_dry_run(&run).print(console);
            return Ok(());
        }
        let remote = Remote { client: &self.server.client()?, console };
        if self.replaces.is_some() {
            return self.replace(&remote, &run).await;
        }
        remote.import(&run, self.resubmit).await?.print(console);
        Ok(())
    }

    async fn replace(&self, remote: &Remote<'_>, run: &Run) -> Result<(), Fault> {
        let console = remote.console;
        let plan = Plan::draw_up(remote.client, run, self.resubmit).await?;
        let preview = plan.preview();
        console.notes(preview.lines(&run.name));
        replace::ensure_allowed(&plan)?;
        if plan.has_work() && !self.dry_run && !self.yes {
            console.confirm(format!("Change {}?", run.name))?;
        }
        let summary = match self.dry_run {
            true => Summary::of_dry_run(run),
            false => remote.replace(run, plan, self.resubmit).await?,
        };
        summary.print_with(Some(&preview), console);
        Ok(())
    }
}

impl Run {
    /// Says how the file was read, and what in it deserves a look.
    pub fn describe(&self, console: &Console) {
        console.notes(self.list.layout.to_string().lines());
        console.notes(self.list.notices.iter().map(|notice| format!("notice: {notice}")));
    }
}
