//! `payee`: reads and changes the register of payees.

mod change;
mod import;
mod reads;

use clap::Subcommand;

use super::{Console, Fault};

#[derive(Subcommand)]
pub enum Payee {
    /// Ask to add a payee, or to change one. What you leave out stays as it is
    Propose(change::Propose),
    /// Propose, as one run, the payees of a supplier list or those that have been paid
    Import(import::Import),
    /// List the register
    List(reads::List),
    /// Show a payee, its versions, and the changes that wait for approval
    Show(reads::Show),
    /// Stop payments to a payee's names and accounts: at once if you are an admin, or else as a request
    Block(change::OnPayee),
    /// Ask to lift a block, which somebody else must approve
    Unblock(change::OnPayee),
}

impl Payee {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match self {
            Self::Propose(command) => command.run(console).await,
            Self::Import(command) => command.run(console).await,
            Self::List(command) => command.run(console).await,
            Self::Show(command) => command.run(console).await,
            Self::Block(payee) => payee.block(console).await,
            Self::Unblock(payee) => payee.unblock(console).await,
        }
    }
}
