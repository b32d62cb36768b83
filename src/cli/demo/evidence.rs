//! The auditor's scene: the export verifies, and a copy with one digit changed does not.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::story::Story;
use super::{ensure, unexpected};
use crate::audit::{CHECKPOINT_FILE, CONTENT_FILE, EVENTS_FILE};
use crate::cli::{Fault, text};
use crate::{AllowedSigners, Decimal, History, Position, Request, Verification, Verifier, VerifierKey};

pub async fn tell(
    story: &Story<'_>,
    folder: &Path,
    key: &VerifierKey,
    request: &Request,
    history: &History,
) -> Result<Value, Fault> {
    let (export, copy) = (folder.join("export"), folder.join("tampered"));
    story.cast.eva.export(&export, |_, _| {}).await?;
    let original = verify(export.clone(), key, None).await?;
    ensure(original.ok, "the export would verify")?;
    story.scene("6. eva, an auditor, exports the log and checks it offline, with only the public key.");
    let events = text::count(original.events, "event");
    story.detail(format!(
        "VERIFIED  {events}: the signature holds, and every decision follows from the rules"
    ));

    let (submitted, amount) =
        history.events.first().zip(request.amount).ok_or_else(|| unexpected("the payment had a history"))?;
    let (position, forged) = (submitted.position, with_another_first_digit(amount));
    let forge = |line: &str| line.replacen(&format!("\"{amount} "), &format!("\"{forged} "), 1);
    copy_with_change(&export, &copy, position, forge).map_err(Fault::in_file(&copy))?;
    let tampered = verify(copy, key, None).await?;
    let finding = tampered.findings.last().ok_or_else(|| unexpected("a tampered copy would fail"))?;
    let [amount, forged] = [amount, forged].map(text::number);
    story.detail(format!("In a copy, someone changes {amount} to {forged} in event {position}:"));
    story.detail(format!("FAILED    {}", finding.problem));
    Ok(json!({ "original": original, "tampered": tampered }))
}

pub async fn verify(
    folder: PathBuf,
    key: &VerifierKey,
    signers: Option<AllowedSigners>,
) -> Result<Verification, Fault> {
    let key = key.clone();
    let verify = move || signers.iter().fold(Verifier::new(&key), Verifier::signers).verify(folder);
    tokio::task::spawn_blocking(verify).await.map_err(Fault::unavailable)
}

fn with_another_first_digit(amount: Decimal) -> Decimal {
    let text = amount.to_string();
    let digit = if text.starts_with('9') { '8' } else { '9' };
    format!("{digit}{}", &text[1..]).parse().unwrap_or_default()
}

fn copy_with_change(from: &Path, to: &Path, at: Position, change: impl Fn(&str) -> String) -> io::Result<()> {
    fs::create_dir(to)?;
    for name in [CHECKPOINT_FILE, CONTENT_FILE] {
        fs::copy(from.join(name), to.join(name))?;
    }
    let mut events = BufWriter::new(File::create(to.join(EVENTS_FILE))?);
    let lines = BufReader::new(File::open(from.join(EVENTS_FILE))?).lines();
    for (position, line) in (0..).map(Position).zip(lines) {
        writeln!(events, "{}", if position == at { change(&line?) } else { line? })?;
    }
    events.flush()
}
