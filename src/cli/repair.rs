//! An operator's remedies, which reach the database itself: `rebuild` and `recover`.

use clap::Args;
use serde_json::json;

use super::init::token_table;
use super::options::DatabaseOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::{Database, Keys, Ledger, Name, PublicKey, Rebuilt, bounded};

pub const AFTER_A_RESTORE: &str = "Settle each with `countersign statement` or `reconcile`. Pending ones will \
    need the same once approved. Repeat any later suspension or erasure before you `unfreeze`.";

#[derive(Args)]
pub struct Rebuild {
    /// Change nothing: compare the projection with a replay, and name the requests that differ
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    database: DatabaseOptions,
}

impl Rebuild {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let replay = async |database: &Database| {
            let ledger = database.ledger(&self.database.ledger).await?;
            let progress = console.meter("replaying");
            Ok(if self.check {
                ledger.check_projection_telling(progress).await?
            } else {
                ledger.rebuild_projection_telling(progress).await?
            })
        };
        let rebuilt = self.database.with(replay).await?;
        let Rebuilt { events, requests, differences } = &rebuilt;
        let ok = differences.is_empty();
        let result = json!({ "ok": ok, "events": events, "requests": requests, "differences": differences });
        console.result(&result, || self.summary(&rebuilt));
        if !ok {
            console.hint("`countersign rebuild` replaces it. Find out who changed it, too.");
        }
        console.fail_unless(ok);
        Ok(())
    }

    fn summary(&self, Rebuilt { events, requests, differences }: &Rebuilt) -> Vec<String> {
        let verdict = match (self.check, differences.is_empty()) {
            (false, _) => "was rebuilt from",
            (true, true) => "equals",
            (true, false) => "DIFFERS from",
        };
        let mut table = Table::new(&["TABLE", "REQUEST"]);
        for found in differences {
            table.row([found.table, &text::list(found.request_id)]);
        }
        let (events, requests) = (text::count(*events, "event"), text::count(*requests, "request"));
        [vec![format!("The projection {verdict} a replay of {events} and {requests}.")], table.lines()]
            .concat()
    }
}

#[derive(Args)]
pub struct Recover {
    /// Who is reinstated and gets a new token in place of their old ones [default: every admin]
    #[arg(value_name = "NAME")]
    names: Vec<Name>,
    /// A public key with which one of them can sign until the controls next change, in place of one that is lost
    #[arg(long = "key", value_name = "NAME=FILE", value_parser = named_key, conflicts_with_all = ["restored", "moved"])]
    keys: Vec<(Name, PublicKey)>,
    /// Go on from an older copy of the database: freeze claims, and put every claimable request before a person
    #[arg(long, conflicts_with = "names")]
    restored: bool,
    /// Say that the embedded database's folder was moved here, and that no other copy of it will be served
    #[arg(long, conflicts_with_all = ["names", "restored", "reason"])]
    moved: bool,
    /// Why. It goes on record
    #[arg(long, required_unless_present = "moved")]
    reason: Option<String>,
    #[command(flatten)]
    database: DatabaseOptions,
}

fn named_key(text: &str) -> Result<(Name, PublicKey), Box<dyn std::error::Error + Send + Sync>> {
    let (name, file) = text.split_once('=').ok_or("write it as NAME=FILE")?;
    Ok((name.parse()?, bounded::read_text(file)?.parse()?))
}

impl Recover {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        if self.moved {
            let folder = self.database.embedded("no command is needed")?;
            Database::accept_move(&folder).await?;
            let folder = folder.display().to_string();
            console.result(&json!({ "data": folder }), || [format!("The database now belongs in {folder}.")]);
            return Ok(());
        }
        let reason = self.reason.as_deref().filter(|reason| !reason.trim().is_empty());
        let reason = reason.ok_or_else(|| Fault::usage("--reason must say why"))?;
        let (name, keys) = (&self.database.ledger, self.database.keys()?);
        let recover = async |database: &Database| {
            let ledger = database.ledger(name).await?;
            if self.restored {
                return accept_restore(&ledger, &keys, reason, console).await;
            }
            let tokens = ledger
                .recover_with_keys(&keys, &self.names, self.keys.iter().cloned().collect(), reason)
                .await?;
            console.result(&json!({ "ledger": name, "tokens": tokens }), || token_table(&tokens));
            console.hint("These tokens are shown only this once. The old ones no longer work.");
            Ok(())
        };
        self.database.with(recover).await
    }
}

async fn accept_restore(ledger: &Ledger, keys: &Keys, reason: &str, console: &Console) -> Result<(), Fault> {
    let unsettled = ledger.accept_restore(keys, reason).await?;
    let result = json!({ "ledger": ledger.name(), "frozen": true, "reconciliation_required": unsettled });
    console.result(&result, || {
        [format!("Claims are frozen, and {} may have been carried out.", text::count(unsettled, "request"))]
    });
    console.hint(AFTER_A_RESTORE);
    Ok(())
}
