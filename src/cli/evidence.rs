//! `export` and `verify`: an auditor's two commands.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::options::{KeyParser, ServerOptions, parse_file};
use super::table::Table;
use super::{Console, Fault, text};
use crate::audit::{CHECKPOINT_FILE, FILES};
use crate::{Finding, Verification, Verifier, VerifierKey, Votes, bounded};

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
    #[arg(long, value_name = "VERIFIER_KEY", value_parser = KeyParser)]
    key: VerifierKey,
    /// An earlier export's folder, or its file `checkpoint`, which the log must extend
    #[arg(long, value_name = "DIR|CHECKPOINT_FILE")]
    since: Option<PathBuf>,
    /// People's keys, as you got them from those people, in OpenSSH's format for allowed signers
    #[arg(long, value_name = "FILE")]
    signers: Option<PathBuf>,
    /// Your own C2SP tlog-policy, whose witnesses must have cosigned the whole log
    #[arg(long, value_name = "FILE")]
    witnesses: Option<PathBuf>,
}

impl Verify {
    pub fn run(self, console: &Console) -> Result<(), Fault> {
        let signers = self.signers.as_deref().map(parse_file).transpose()?;
        let witnesses = self.witnesses.as_deref().map(parse_file).transpose()?;
        if self.folder.is_file() {
            return match (self.since, witnesses) {
                (None, None) => super::receipt::check(&self.folder, &self.key, signers.as_ref(), console),
                (Some(_), _) => Err(Fault::usage("--since needs an export's folder, and this is a file")),
                (_, Some(_)) => Err(Fault::usage("--witnesses needs an export's folder, and this is a file")),
            };
        }
        ensure_export(&self.folder)?;
        let since = self.since.map(read_checkpoint).transpose()?;
        let verifier = Verifier::new(&self.key);
        let verifier = since.as_deref().into_iter().fold(verifier, Verifier::since);
        let verifier = signers.iter().fold(verifier, Verifier::signers);
        let verifier = witnesses.iter().fold(verifier, Verifier::witnesses);
        let verification = verifier.progress(console.meter("verifying")).verify(&self.folder);
        let is_witnessed = witnesses.as_ref().is_some_and(crate::WitnessPolicy::asks_for_a_witness);
        console.result(&verification, || summary(&verification, is_witnessed, since.is_some()));
        console.fail_unless(verification.ok);
        Ok(())
    }
}

/// A mistaken path is no finding. An export that has lost some of its files is one, so any of them will do.
fn ensure_export(folder: &Path) -> Result<(), Fault> {
    fs::metadata(folder).map_err(Fault::in_file(folder))?;
    if FILES.iter().all(|name| matches!(folder.join(name).try_exists(), Ok(false))) {
        let (folder, files) = (folder.display(), text::list(FILES));
        let problem = format!("{folder} is not an export: it has none of {files}");
        return Err(Fault::invalid(format!("{problem}; give the folder that `export` wrote")));
    }
    Ok(())
}

fn read_checkpoint(path: PathBuf) -> Result<String, Fault> {
    let file = if path.is_dir() { path.join(CHECKPOINT_FILE) } else { path };
    bounded::read_text(&file).map_err(Fault::in_file(&file))
}

fn summary(
    Verification { ok, events, findings, notices, votes }: &Verification,
    is_witnessed: bool,
    has_an_earlier: bool,
) -> Vec<String> {
    let events = text::count(*events, "event");
    let verdict = if *ok {
        let cosigned = if is_witnessed { ", cosigned as your policy asks," } else { "" };
        let extends = if has_an_earlier { " It extends the earlier checkpoint." } else { "" };
        format!(
            "The export verifies: {events}, signed by this key{cosigned} and decided by the rules.{extends}"
        )
    } else {
        format!("The export does NOT verify: {} in {events}.", text::count(findings.len(), "finding"))
    };
    let table = |heading, rows: &[Finding]| {
        let mut table = Table::new(&["POSITION", heading]).right(0);
        // What is wrong with the whole, such as an edit, explains what is wrong with single events.
        let (of_all, of_one): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.position.is_none());
        of_all.into_iter().chain(of_one).for_each(|row| table.row([&text::list(row.position), &row.problem]));
        table.lines()
    };
    let votes = votes.iter().flat_map(what_votes_rest_on).collect();
    [vec![verdict], votes, table("PROBLEM", findings), table("NOTICE", notices)].concat()
}

fn what_votes_rest_on(votes: &Votes) -> impl Iterator<Item = String> {
    let is_signing = votes.proved + votes.signed > 0;
    let counts = [
        (votes.proved, "vote", "proved by your signers"),
        (votes.signed, "vote", "signed with keys from the controls; pass --signers to prove whose those are"),
        (votes.unsigned, "vote", "not signed, and so the server's word"),
        (
            if is_signing { votes.claims_without_signed_votes } else { 0 },
            "claim",
            "resting on no signed vote",
        ),
    ];
    let some = counts.into_iter().filter(|(count, ..)| *count > 0);
    some.map(|(count, noun, words)| format!("{}: {words}.", text::count(count, noun)))
}
