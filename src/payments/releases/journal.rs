//! Finishes a bank file that version 0.1 of this program began.
//!
//! It left two hidden files. The *journal* has the planned claims as its first line, and the contents of the finished
//! *draft* as its second. The draft then becomes the file by one rename. So a second line with no draft proves that the
//! file has appeared, wherever it is now; and in every other state nobody has seen a row.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use rust_decimal::Decimal;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Written, draft};
use crate::api::{Accepted, Claim, Identity, LeftOut, Particulars, ReleaseOrder};
use crate::atomic_file::{self, is_taken};
use crate::bank_files;
use crate::client::{Client, ClientError, send_all};
use crate::domain::{Columns, Currency, Name, PAYMENT, Refusal, short_decimals};
use crate::payments::claim::{self, PlannedClaim};

/// Locked for as long as it lives.
#[derive(Debug)]
pub struct Journal {
    log: File,
    path: PathBuf,
    draft: PathBuf,
    target: PathBuf,
    plan: Plan,
    /// Present if the file has appeared.
    published: Option<Contents>,
}

#[derive(Debug, Deserialize)]
struct Plan {
    scope: Scope,
    nonce: Uuid,
    #[serde(rename = "bids")]
    claims: Vec<PlannedClaim>,
}

/// A plan can be finished only in its own scope. Anyone else's claims would be refused, not replayed.
#[derive(Debug, Deserialize)]
struct Scope {
    origin: String,
    claimant: Name,
    run: String,
    action: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Contents {
    payments: usize,
    #[serde(deserialize_with = "short_decimals")]
    totals: BTreeMap<Currency, Decimal>,
    skipped: Vec<LeftOut>,
}

impl Journal {
    pub fn beside(
        target: &Path,
        caller: &Identity,
        order: &ReleaseOrder,
    ) -> Result<Option<Self>, ClientError> {
        let name = draft::name_of(target)?;
        let [path, draft] =
            ["journal", "draft"].map(|ending| target.with_file_name(format!(".{name}.{ending}")));
        let failed = ClientError::in_file(&path);
        if !is_taken(&path).map_err(&failed)? {
            return Ok(None);
        }
        let (mut log, mut bytes) =
            (File::options().read(true).append(true).open(&path).map_err(&failed)?, Vec::new());
        if log.try_lock().is_err() || !is_taken(&path).map_err(&failed)? {
            return Err(ClientError::other(
                "busy",
                format!("another command is writing {}", target.display()),
            ));
        }
        log.read_to_end(&mut bytes).map_err(&failed)?;
        // Nothing was done on the strength of a line that was not written whole.
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let Some(first) = lines.next() else { return fs::remove_file(&path).map(|()| None).map_err(failed) };
        let plan: Plan = parse(first, &path)?;
        plan.scope.ensure_is(caller, order, target)?;
        // A draft is never trusted: a payment in it may since have been given up, and claimed for another file.
        let has_draft = is_taken(&draft).map_err(&failed)?;
        let published = lines.next().filter(|_| !has_draft).map(|line| parse(line, &path)).transpose()?;
        if published.is_none() {
            log.set_len(first.len() as u64).and_then(|()| log.sync_all()).map_err(&failed)?;
        }
        Ok(Some(Self { log, path: path.clone(), draft, target: target.into(), plan, published }))
    }

    pub async fn finish(mut self, client: &dyn Client, columns: &Columns) -> Result<Written, ClientError> {
        let already_written = self.published.is_some();
        let Contents { payments, totals, skipped } = match self.published.take() {
            Some(contents) => contents,
            None => self.write(client, columns).await?,
        };
        // A draft is left if every claim was lost.
        let _ = fs::remove_file(&self.draft);
        fs::remove_file(&self.path).map_err(ClientError::in_file(&self.path))?;
        Ok(Written { payments, totals, left_out: skipped, already_written, ..Written::default() })
    }

    /// A payment is skipped only when it is certain that this plan does not hold it. Any doubt stops the file.
    async fn write(&mut self, client: &dyn Client, columns: &Columns) -> Result<Contents, ClientError> {
        draft::ensure_is_free(&self.target)?;
        let (mut contents, mut claimed, nonce) = (Contents::default(), Vec::new(), self.plan.nonce);
        let take = |planned: &PlannedClaim, answer: Result<Accepted, Refusal>| {
            let reason = match answer {
                Ok(Accepted { request, .. }) if planned.is_licensed_by(&request) => {
                    request.add_to(&mut contents.totals);
                    claimed.push(Particulars::of(request).for_a_file());
                    return Ok(());
                }
                Ok(_) => "it was settled or given up after its claim".into(),
                Err(refusal) if claim::is_lost_race(&refusal) || matches!(refusal, Refusal::Forbidden(_)) => {
                    refusal.to_string()
                }
                Err(refusal) => return Err(refusal.into()),
            };
            contents.skipped.push(LeftOut { id: planned.id, reason, is_unfit: false });
            Ok(())
        };
        let command = |planned: &PlannedClaim| planned.command(Claim::new().without_lease(), nonce);
        send_all(client, &self.plan.claims, |_| None::<()>, command, take).await?;
        contents.payments = claimed.len();
        if !claimed.is_empty() {
            let text = bank_files::write_csv(columns, &claimed).map_err(ClientError::invalid)?;
            atomic_file::write(&self.draft, 0o666, text).map_err(ClientError::in_file(&self.draft))?;
            let line = serde_json::to_string(&contents).map_err(ClientError::invalid)? + "\n";
            self.log
                .write_all(line.as_bytes())
                .and_then(|()| self.log.sync_all())
                .map_err(ClientError::in_file(&self.path))?;
            draft::rename_to(&self.draft, &self.target)?;
        }
        Ok(contents)
    }
}

impl Scope {
    fn ensure_is(&self, caller: &Identity, order: &ReleaseOrder, target: &Path) -> Result<(), ClientError> {
        let Self { origin, claimant, run, action } = self;
        let is_the_order = (&order.account, order.run.as_ref()) == (&None, Some(run))
            && order.action.as_deref().unwrap_or(PAYMENT) == action;
        if is_the_order && (caller.origin(), &caller.name) == (origin, claimant) {
            return Ok(());
        }
        let how =
            format!("by {claimant} on {origin}, with `execute --to-file --run {run:?} --action {action:?}`");
        Err(ClientError::other(
            "unfinished",
            format!("{} was begun {how}; finish it that way", target.display()),
        ))
    }
}

fn parse<T: DeserializeOwned>(line: &[u8], path: &Path) -> Result<T, ClientError> {
    serde_json::from_slice(line)
        .map_err(|error| ClientError::invalid(format!("{} is damaged: {error}", path.display())))
}
