//! `init`: a new ledger, or the starter controls to make one from.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use clap::Args;
use serde_json::json;

use super::options::DatabaseOptions;
use super::table::Table;
use super::{Console, Fault, controls, describe};
use crate::atomic_file::{self, Draft};
use crate::domain::{Controls, normalise};
use crate::{Error, Name, Setup, Token, VerifierKey, controls_warnings};

const STARTER: &str = include_str!("starter.toml");
const SOLO_STARTER: &str = include_str!("solo.toml");
const STARTER_FILE: &str = "controls.toml";
const SOLO: &str = "solo = true # One admin may approve their own changes to the ledger.\n";
const FROM_STARTER: &str = "countersign init --controls controls.toml";
const SOLO_STEPS: [&str; 5] = [
    "Next:",
    "  countersign serve                 on the same data, in a terminal of its own",
    "  countersign login                 asks for your token",
    "  countersign hook install claude   or codex; asks for the agent's token",
    "  countersign list --follow         answers the agent as it asks",
];

#[derive(Args)]
pub struct Init {
    /// Who exists, and what needs whose approval. Without it, a starter file is written to controls.toml
    #[arg(long, value_name = "FILE")]
    controls: Option<PathBuf>,
    /// Let one admin change the ledger alone, on record. With no --controls, make a ledger for you and a
    /// coding agent
    #[arg(long)]
    solo: bool,
    #[command(flatten)]
    database: DatabaseOptions,
}

impl Init {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let next: &[&str] = match &self.controls {
            Some(path) => {
                self.create(path, console).await?;
                &[
                    "Next: run `countersign serve` on the same data, and give each person their token for `countersign login`.",
                ]
            }
            None if self.solo => {
                write_starter(&SOLO_STARTER.replace("OWNER", &owner()))?;
                if let Err(fault) = self.create(Path::new(STARTER_FILE), console).await {
                    let _ = fs::remove_file(STARTER_FILE);
                    return Err(fault);
                }
                console.hint(format!("Wrote {STARTER_FILE}: looking passes, and all else asks you."));
                &SOLO_STEPS
            }
            None => {
                write_starter(STARTER)?;
                console.result(&json!({ "controls": STARTER_FILE }), || [format!("Wrote {STARTER_FILE}.")]);
                console.note(format!(
                    "There is no ledger yet. Put your own people and limits in that file, then run `{FROM_STARTER}`."
                ));
                &[]
            }
        };
        next.iter().for_each(|line| console.hint(line));
        Ok(())
    }

    async fn create(&self, path: &Path, console: &Console) -> Result<(), Fault> {
        let source = self.checked_controls(path, console)?;
        let warnings = controls_warnings(&source)?;
        let setup = Setup::new(&self.database.ledger, source);
        setup.check()?;
        let keys = self.database.keys()?;
        let create = async |database: &crate::Database| {
            database
                .create_ledger_if(setup, &keys, |key, tokens| self.announce(key, tokens, &warnings, console))
                .await?;
            Ok(())
        };
        self.database.with_new(create).await?;
        if !warnings.is_empty() {
            console.notes(describe::controls_warnings(&warnings));
            console.hint("To mend the controls, edit the file and run `countersign controls propose` on it.");
        }
        let folder = self.database.folder()?;
        console.hint(format!(
            "The tokens are shown only this once. Keep {} safe: it holds the signing key.",
            folder.display()
        ));
        Ok(())
    }

    /// The tokens are shown only once, so a ledger whose tokens cannot be shown is not made.
    fn announce(
        &self,
        key: &VerifierKey,
        tokens: &BTreeMap<Name, Token>,
        warnings: &[String],
        console: &Console,
    ) -> Result<(), Error> {
        let (name, key) = (&self.database.ledger, key.to_string());
        let heading = format!("Made the ledger {name}. Its verifier key, for your auditors, is");
        let made = json!({ "ledger": name, "verifier_key": key, "tokens": tokens, "warnings": warnings });
        console
            .result(&made, || [heading, key.clone(), String::new()].into_iter().chain(token_table(tokens)));
        if console.has_a_reader() {
            return Ok(());
        }
        let advice = "run this again with standard output going somewhere that can take them";
        Err(Error::Export(format!("the tokens could not be printed, so no ledger was made; {advice}")))
    }

    fn checked_controls(&self, path: &Path, console: &Console) -> Result<String, Fault> {
        let written = controls::read(path, console)?;
        let stated =
            toml::from_str::<toml::Table>(&written).ok().and_then(|table| table.get("solo")?.as_bool());
        let top = match (self.solo, stated) {
            (true, Some(false)) => {
                return Err(Fault::in_file(path)("it says `solo = false`, against --solo"));
            }
            (true, None) => SOLO,
            _ => "",
        };
        let source = format!("{top}{written}");
        Controls::parse(&source).map_err(|error| {
            let line = error.line.saturating_sub(top.lines().count()).max(1);
            Fault::in_file(path)(format!("line {line}: {}{}", error.problem, odd_space(&written, line)))
        })?;
        Ok(source)
    }
}

fn write_starter(text: &str) -> Result<(), Fault> {
    let write = || {
        let mut draft = Draft::new(Path::new(STARTER_FILE), atomic_file::ORDINARY)?;
        draft.write_all(text.as_bytes())?;
        draft.create()
    };
    match write() {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(Fault::invalid(format!("{STARTER_FILE} is there already; to use it, run `{FROM_STARTER}`")))
        }
        written => written.map_err(Fault::in_file(Path::new(STARTER_FILE))),
    }
}

/// The user's name on this machine, if the controls can hold it beside the agent's.
fn owner() -> String {
    let is_usable = |user: &String| user.parse::<Name>().is_ok() && normalise(user) != "agent";
    env::var("USER").ok().filter(is_usable).unwrap_or_else(|| "me".into())
}

/// Text copied from a web page has no-break spaces, which nobody can see and TOML does not allow.
fn odd_space(text: &str, line: usize) -> String {
    let line = text.lines().nth(line - 1).unwrap_or_default();
    let odd = line.chars().find(|c| c.is_whitespace() && !c.is_ascii()).map(u32::from);
    odd.map(|odd| format!("; the line holds U+{odd:04X}, which only looks like a space")).unwrap_or_default()
}

pub fn token_table(tokens: &BTreeMap<Name, Token>) -> Vec<String> {
    let mut table = Table::new(&["PRINCIPAL", "TOKEN"]);
    tokens.iter().for_each(|(name, token)| table.row([name.as_str(), token.as_str()]));
    table.lines()
}
