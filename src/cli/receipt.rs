//! `receipt`: gets the proof for one request from a server, or checks one with none.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use serde::Serialize;

use super::options::{KeyParser, ServerOptions};
use super::table::Table;
use super::{Console, Fault, describe, text};
use crate::audit::FILES;
use crate::client::Client;
use crate::{AllowedSigners, Finding, Proven, ProvenEvent, VerifierKey, bounded};

#[derive(Args)]
#[command(group = ArgGroup::new("which").args(["id", "check"]).required(true))]
pub struct Receipt {
    /// The request's id, or the start of it. Its receipt goes to standard output
    id: Option<String>,
    /// Check this receipt instead, with no server and no database
    #[arg(long, value_name = "FILE", requires = "key")]
    check: Option<PathBuf>,
    /// With --check: the key that `init` printed, or a later one
    #[arg(long, value_name = "VERIFIER_KEY", value_parser = KeyParser, conflicts_with = "id")]
    key: Option<VerifierKey>,
    #[command(flatten)]
    server: ServerOptions,
}

impl Receipt {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        if let Some((file, key)) = self.check.zip(self.key) {
            return check(&file, &key, None, console);
        }
        let client = self.server.client()?;
        let id = client.resolve(self.id.as_deref().unwrap_or_default()).await?.to_string();
        let receipt: crate::Receipt = client.get(&["requests", &id, "receipt"], &[]).await?;
        let json = serde_json::to_string_pretty(&receipt).map_err(Fault::invalid)?;
        // JSON's own escapes keep the text as it was signed.
        console.result(&receipt, || json.lines().map(text::visible_json));
        Ok(())
    }
}

/// Its first three fields are those that `verify` gives for an export.
#[derive(Serialize)]
struct Checked<'a> {
    ok: bool,
    events: usize,
    findings: Vec<&'a Finding>,
    proven: Option<&'a Proven>,
}

pub fn check(
    file: &Path,
    key: &VerifierKey,
    signers: Option<&AllowedSigners>,
    console: &Console,
) -> Result<(), Fault> {
    if FILES.iter().any(|name| file.ends_with(name)) {
        let detail =
            format!("{} is one file of an export; give `verify` the folder that holds it", file.display());
        return Err(Fault::invalid(detail));
    }
    let json = bounded::read_file(file, bounded::MAX_DATA_BYTES).map_err(Fault::in_file(file))?;
    let receipt = serde_json::from_slice::<crate::Receipt>(&json)
        .map_err(|error| Finding::overall(format!("{} is not a receipt: {error}", file.display())));
    let outcome = receipt.and_then(|receipt| {
        signers.map_or_else(|| receipt.check(key), |signers| receipt.check_with(key, signers))
    });
    let (proven, finding) = (outcome.as_ref().ok(), outcome.as_ref().err());
    let events = proven.map_or(0, |proven| proven.history.len());
    let checked = Checked { ok: outcome.is_ok(), events, findings: Vec::from_iter(finding), proven };
    let failure = |finding: &Finding| vec![format!("The receipt does NOT verify: {finding}")];
    console.result(&checked, || outcome.as_ref().map_or_else(failure, statement));
    console.fail_unless(checked.ok);
    Ok(())
}

fn statement(proven: &Proven) -> Vec<String> {
    let mut sheet = describe::Sheet::default();
    sheet.add("ledger", [format!("{}, at {}", proven.origin, text::count(proven.log_size, "event"))]);
    sheet.add("request", [proven.request]);
    sheet.add("action", [&proven.action]);
    sheet.add("amount", proven.amount.map(text::money_of));
    sheet.add("payee", &proven.payee);
    sheet.add("account", &proven.account);
    sheet.add("reference", &proven.reference);
    sheet.add("payload", proven.payload.iter().flat_map(describe::members));
    sheet.add("text", proven.erased.then_some("erased"));
    sheet.add("digest", [proven.digest]);

    let mut table = Table::new(&["POSITION", "AT", "EVENT", "BY", "STATE", "SIGNED WITH", "REASON"]).right(0);
    for ProvenEvent { position, kind, at, actor, state, reason, signed_with } in &proven.history {
        let (actor, state, reason) = (text::list(actor), text::list(state), text::list(reason));
        table.row([
            &position.to_string(),
            &text::time(*at),
            kind,
            &actor,
            &state,
            &text::list(signed_with),
            &reason,
        ]);
    }
    let meaning = crate::Receipt::MEANING.map(String::from).into();
    [vec!["The receipt verifies.".into()], sheet.lines(), table.lines(), meaning].join(&String::new())
}
