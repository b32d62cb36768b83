//! The last scene: under signed votes, whoever holds the database and the ledger's key still cannot approve anything.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::evidence::verify;
use super::story::Story;
use super::{ensure, unexpected};
use crate::audit::{CHECKPOINT_FILE, EVENTS_FILE};
use crate::cli::Fault;
use crate::client::Signer;
use crate::domain::{Change, Event, SshSig, Stream};
use crate::evidence::{Checkpoint, SigningKey, Tree};
use crate::{AllowedSigners, Created, Database, Keys, Money, Request, Setup, Submission};

const LEDGER: &str = "signed";
const CONTROLS: &str = r#"
signed = true

[principals]
ana   = { kind = "person", roles = ["clerk"] }
ben   = { kind = "person", roles = ["manager", "admin"], keys = ["KEY"] }
cho   = { kind = "person", roles = ["admin"] }
payer = { kind = "service", roles = ["executor"] }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
"#;

pub async fn tell(story: &Story<'_>, database: &Database, folder: &Path) -> Result<Value, Fault> {
    let (seed, keys, export) = (rand::random(), Keys::in_data_dir(folder), folder.join("forged"));
    let key = SshSig::by_seed(&seed, "").key().ok_or_else(|| unexpected("ben had a key"))?;
    let signers: AllowedSigners = format!("ben {key}").parse().map_err(Fault::invalid)?;
    let setup = Setup::new(LEDGER, CONTROLS.replace("KEY", &key.to_string()));
    let Created { ledger, verifier_key, .. } = database.create_ledger(setup, &keys).await?;
    let (ana, ben) = (ledger.acting_as("ana")?, ledger.acting_as("ben")?);
    let ask = async |amount, payee| -> Result<Request, Fault> {
        let amount = Money::parse(amount, "GBP").map_err(Fault::invalid)?;
        Ok(ana.submit(Submission::new("spend_money").amount(amount).payee(payee)).await?)
    };
    let (real, theft) = (ask("250", "Quillon Freight Ltd").await?, ask("999000", "Nobody Ltd").await?);
    ben.run(Signer::of_seed(seed).approve(&ben, &real, None).await?).await?;
    ledger.export(&keys, &export).await?;
    let genuine = verify(export.clone(), &verifier_key, Some(signers.clone())).await?;
    ensure(genuine.votes.is_some_and(|votes| votes.proved == 1), "ben's vote would be proved")?;
    story.scene("9. On a ledger that wants votes signed, ben approves 250.00 GBP with his own key.");
    story.detail("VERIFIED  with the public key that eva got from ben himself");

    forge_a_vote(&export, &theft, &ledger.signer(&keys).await?.key)?;
    let forged = verify(export, &verifier_key, Some(signers)).await?;
    let finding = forged.findings.first().filter(|finding| finding.problem.contains("bad_signature"));
    let position =
        finding.and_then(|finding| finding.position).ok_or_else(|| unexpected("a forged vote would fail"))?;
    story.detail("A thief with the database and the ledger's key copies that vote onto 999,000.00 GBP:");
    story.detail(format!("FAILED    event {position}: its signature is not ben's for this payment"));
    Ok(json!({ "genuine": genuine, "forged": forged }))
}

/// Appends a copy of the last vote, made over to another request, and signs the longer log.
fn forge_a_vote(export: &Path, request: &Request, key: &SigningKey) -> Result<(), Fault> {
    let failed = Fault::in_file(export);
    let mut events = fs::read_to_string(export.join(EVENTS_FILE)).map_err(&failed)?;
    let mut vote = Event::from_leaf(events.lines().last().unwrap_or_default()).map_err(Fault::invalid)?;
    (vote.position, vote.stream) = (vote.position.next(), Stream::Request(request.id));
    if let Change::Voted { digest, .. } = &mut vote.change {
        *digest = request.digest;
    }
    events += &format!("{}\n", vote.to_leaf());
    let mut tree = Tree::default();
    events.lines().for_each(|leaf| tree.push(leaf.as_bytes()));
    let checkpoint =
        Checkpoint { origin: key.verifier().name().into(), size: tree.size(), root: tree.root() };
    fs::write(export.join(EVENTS_FILE), events).map_err(&failed)?;
    fs::write(export.join(CHECKPOINT_FILE), checkpoint.sign(key)).map_err(failed)
}
