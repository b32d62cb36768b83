//! `execute`: releases approved requests, to an HTTP endpoint or into a file for the bank.

mod backoff;
mod bank_file;
mod bid;
mod columns;
mod executor;
mod journal;
mod tally;
mod upstream;
mod verdict;

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::{Console, Fault, options::ServerOptions};
use crate::Filter;

#[derive(Args)]
#[command(group(ArgGroup::new("destination").required(true).args(["to", "to_file"])))]
pub struct Execute {
    /// POST each approved request to this address
    #[arg(long, value_name = "URL")]
    to: Option<String>,
    /// Claim a run's approved payments, and write them to a new CSV file for the bank
    #[arg(long, value_name = "FILE", requires = "run", conflicts_with_all = ["Pace", "UpstreamOptions"])]
    to_file: Option<PathBuf>,
    /// Only the requests of this action
    #[arg(long, value_name = "NAME", default_value = "spend_money")]
    action: String,
    /// Only the requests of this payment run
    #[arg(long)]
    run: Option<String>,
    /// The columns of the file: any of bank_reference, payee, account, amount, currency, reference, reason,
    /// subject, run, id and labels.NAME. The bank_reference is added if it is left out
    #[arg(
        long,
        value_name = "FIELD[=HEADER],...",
        default_value = "bank_reference,payee,account,amount,currency,reference",
        conflicts_with = "to"
    )]
    columns: columns::Columns,
    #[command(flatten)]
    pace: executor::Pace,
    #[command(flatten)]
    upstream: upstream::UpstreamOptions,
    #[command(flatten)]
    server: ServerOptions,
}

impl Execute {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let ledger = self.server.client()?;
        match (self.to, self.to_file, self.run) {
            (Some(url), _, run) => {
                let upstream = upstream::Upstream::new(&url, self.upstream, ledger.token())?;
                let wanted = Filter { action: Some(self.action), run, ..Filter::default() };
                executor::run(&ledger, &upstream, wanted, self.pace, console).await
            }
            (None, Some(file), Some(run)) => {
                let order = bank_file::Order { file, run, action: self.action, columns: self.columns };
                order.carry_out(&ledger, console).await
            }
            _ => Err(Fault::usage("pass --to URL, or --to-file FILE with --run RUN")),
        }
    }
}
