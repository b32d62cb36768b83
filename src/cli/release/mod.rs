//! `release`: files for the bank.

mod files;
mod outcomes;
mod reads;

use clap::{Args, Subcommand};
pub use files::execute;

use super::{Console, Fault};

#[derive(Args)]
pub struct Release {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Claim what is approved and due for one account, and write its file for the bank
    New(files::New),
    /// Write a release's file again, byte for byte. That goes on record
    Download(files::Download),
    /// List the releases, the latest first
    List(reads::List),
    /// Show where each payment of a release stands
    Show(reads::Show),
    /// Load the bank's answer: a pain.002 status report, or NACHA returns
    Status(outcomes::Status),
    /// Give up a release's open payments, because its file never reached the bank
    Cancel(outcomes::Cancel),
}

impl Release {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match self.command {
            Command::New(command) => command.run(console).await,
            Command::Download(command) => command.run(console).await,
            Command::List(command) => command.run(console).await,
            Command::Show(command) => command.run(console).await,
            Command::Status(command) => command.run(console).await,
            Command::Cancel(command) => command.run(console).await,
        }
    }
}
