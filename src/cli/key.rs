//! `key`: shows and rotates a ledger's signing key. It reaches the database and the data folder.

use clap::Subcommand;
use serde_json::json;

use super::options::DatabaseOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::{Database, KeyRecord};

#[derive(Subcommand)]
pub enum Key {
    /// List the ledger's verifier keys, from the first to the one in force
    Show(DatabaseOptions),
    /// Replace the signing key. The first verifier key goes on verifying everything
    Rotate {
        /// Why. It goes on record
        #[arg(long)]
        reason: Option<String>,
        #[command(flatten)]
        database: DatabaseOptions,
    },
}

impl Key {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let (Self::Show(options) | Self::Rotate { database: options, .. }) = &self;
        let run = async |database: &Database| {
            let ledger = database.ledger(&options.ledger).await?;
            if let Self::Rotate { reason, .. } = &self {
                ledger.rotate_key(&options.keys()?, reason.as_deref()).await?;
                console.hint(format!(
                    "The old signing key is gone. Back up keys/{}.key, and copy it to any server that has a \
                     data folder of its own.",
                    options.ledger
                ));
            }
            show(&options.ledger, &ledger.verifier_keys().await?, console);
            Ok(())
        };
        options.with(run).await
    }
}

fn show(ledger: &str, keys: &[KeyRecord], console: &Console) {
    let mut table = Table::new(&["POSITION", "SINCE", "VERIFIER KEY"]).right(0);
    for KeyRecord { verifier_key, position, since, .. } in keys {
        table.row([&position.to_string(), &text::time(*since), verifier_key]);
    }
    let in_force = keys.last().map(|key| &key.verifier_key);
    console.result(&json!({ "ledger": ledger, "verifier_key": in_force, "keys": keys }), || table.lines());
}
