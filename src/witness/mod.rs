//! A witness for one ledger. It cosigns a checkpoint only if that extends the last that it cosigned, so the operator
//! cannot rewrite the past or show two logs. One that audits also cosigns only what passes `verify`.

mod auditor;
mod http;
mod memory;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use auditor::Auditor;
use auditor::Objection;
use chrono::Utc;
pub use http::router;
use memory::{Alarm, Cosigned, Folder, Memory};

use crate::audit::replay::Log;
use crate::audit::{Finding, Rotation, follow_rotations, text};
use crate::client::ClientError;
use crate::domain::{Change, Position, Span, Timestamp};
use crate::evidence::proof::consistency;
use crate::evidence::{AddCheckpoint, Checkpoint, Tree, VerifierKey, WitnessKey};

const FOLLOW_INTERVAL: Duration = Duration::from_secs(5);
/// How far a ledger's clock may be from the witness's.
const MAX_SKEW: Span = Span::minutes(5);

pub struct Witness {
    folder: Folder,
    /// As it is on the disk.
    memory: parking_lot::Mutex<Memory>,
    /// Whether the audit's last try could not vouch for the log, though it found nothing wrong.
    is_stalled: AtomicBool,
    /// Held from the check of a checkpoint until it is on the disk.
    turn: tokio::sync::Mutex<Option<Auditor>>,
}

/// Why a checkpoint is not cosigned.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("{0}")]
    Malformed(&'static str),
    #[error("this witness knows no such log")]
    UnknownLog,
    #[error("the checkpoint is not signed by the key that this witness has for its log")]
    Unsigned,
    /// The size that it last cosigned.
    #[error("{0}")]
    OtherSize(u64),
    #[error("the checkpoint does not extend the last that this witness cosigned")]
    Inconsistent,
    #[error("this witness has raised an alarm, and cosigns nothing; ask its owner")]
    Alarm,
    #[error("{0}")]
    NotYet(String),
}

impl Witness {
    /// Makes the folder and a key, the first time.
    pub fn open(path: &Path, log: &VerifierKey) -> Result<Self, ClientError> {
        let (folder, memory) = Folder::open(path, log)?;
        Ok(Self { folder, memory: memory.into(), is_stalled: false.into(), turn: None.into() })
    }

    pub fn is_in(path: &Path) -> bool {
        Folder::is_at(path)
    }

    /// Once it has audited it always must, or its cosignatures would mean less than those who trust it think.
    pub fn with(mut self, auditor: Option<Auditor>) -> Result<Self, ClientError> {
        let Memory { audits, has_signers, .. } = self.memory();
        let signers = auditor.as_ref().map(Auditor::has_signers);
        if (audits && signers.is_none()) || (has_signers && signers != Some(true)) {
            let options = if has_signers { "--audit and --signers" } else { "--audit" };
            return Err(ClientError::usage(format!(
                "this witness has run with {options}, and so always must"
            )));
        }
        self.remember(|memory| {
            (memory.audits, memory.has_signers) = (signers.is_some(), signers == Some(true))
        })?;
        *self.turn.get_mut() = auditor;
        Ok(self)
    }

    pub fn key(&self) -> WitnessKey {
        self.folder.key.key()
    }

    fn memory(&self) -> Memory {
        self.memory.lock().clone()
    }

    fn remember(&self, change: impl FnOnce(&mut Memory)) -> Result<(), ClientError> {
        let mut memory = self.memory();
        change(&mut memory);
        self.folder.save(&memory)?;
        *self.memory.lock() = memory;
        Ok(())
    }

    /// Returns the line of its cosignature.
    async fn add_checkpoint(&self, body: &str) -> Result<String, Refusal> {
        let malformed = || Refusal::Malformed("this is not the body of a call to add-checkpoint");
        let AddCheckpoint { old, proof, note } = AddCheckpoint::parse(body).ok_or_else(malformed)?;
        let (new, key) = (Checkpoint::unverified(note).map_err(|_| malformed())?, self.memory().key);
        if new.origin != key.name() {
            return Err(Refusal::UnknownLog);
        }
        let text = key.open(note).map_err(|_| Refusal::Unsigned)?;
        if old > new.size {
            return Err(Refusal::Malformed("the old size is above that of the checkpoint"));
        }
        let mut auditor = self.turn.lock().await;
        let Memory { cosigned, alarm, .. } = self.memory();
        let (size, root) =
            cosigned.as_ref().map_or((0, Tree::default().root()), |last| (last.size, last.root));
        if alarm.is_some() {
            return Err(Refusal::Alarm);
        } else if old != size {
            return Err(Refusal::OtherSize(size));
        } else if !consistency::holds((size, root), (new.size, new.root), &proof) {
            tracing::warn!(
                note,
                "the log signed a checkpoint that was not shown to extend the last one cosigned"
            );
            return Err(Refusal::Inconsistent);
        }
        if let Some(auditor) = auditor.as_mut() {
            auditor.vouch_for(note).await.map_err(|objection| self.heed(objection))?;
        }
        let now = Timestamp::from(Utc::now());
        let line = self.folder.key.cosign(text, now);
        let since = cosigned.filter(|last| last.size == new.size).map_or(now, |last| last.since);
        let cosigned = Cosigned { size: new.size, root: new.root, since, note: format!("{note}{line}") };
        self.remember(|memory| memory.cosigned = Some(cosigned)).map_err(|error| self.heed(error.into()))?;
        Ok(line)
    }

    /// Takes the keys that follow from the one that it has. Each is signed by the one before.
    async fn add_keys(&self, rotations: &[Rotation]) -> Result<(), Refusal> {
        let _turn = self.turn.lock().await;
        let known = self.memory().key;
        let key = follow_rotations(&known, rotations).map_err(|_| Refusal::Unsigned)?;
        if key != known {
            tracing::info!(%key, "the log has a new key");
            self.remember(|memory| memory.key = key).map_err(|error| self.heed(error.into()))?;
        }
        Ok(())
    }

    fn heed(&self, objection: Objection) -> Refusal {
        match objection {
            Objection::NotYet(why) => {
                tracing::debug!(why, "not cosigning yet");
                Refusal::NotYet(why)
            }
            Objection::Finding(Finding { position, problem }) => {
                let alarm = Alarm { at: Utc::now().into(), position, problem };
                if let Err(error) = self.remember(|memory| memory.alarm = Some(alarm.clone())) {
                    tracing::error!(%error, "the alarm could not be saved, and a restart will forget it");
                    self.memory.lock().alarm = Some(alarm.clone());
                }
                alarm.sound();
                Refusal::Alarm
            }
        }
    }

    /// Never ends. An operator who stops asking for cosignatures is audited all the same.
    pub async fn follow(self: Arc<Self>) {
        self.memory().alarm.inspect(|alarm| alarm.sound());
        let mut last_obstacle = None;
        loop {
            if let Some(auditor) = self.turn.lock().await.as_mut().filter(|_| self.memory().alarm.is_none()) {
                let obstacle =
                    auditor.catch_up().await.err().map(|objection| self.heed(objection).to_string());
                if let Some(why) =
                    obstacle.as_ref().filter(|_| obstacle != last_obstacle && self.memory().alarm.is_none())
                {
                    tracing::warn!(why, "the audit cannot vouch for the log");
                }
                self.is_stalled.store(obstacle.is_some() && self.memory().alarm.is_none(), Ordering::Relaxed);
                last_obstacle = obstacle;
            }
            tokio::time::sleep(FOLLOW_INTERVAL).await;
        }
    }

    /// Returns the alarm, if there was one. An audit starts from the first event, so it finds again whatever is still there.
    pub fn clear_alarm(&self) -> Result<Option<String>, ClientError> {
        let alarm = self.memory().alarm.map(|alarm| alarm.to_string());
        self.remember(|memory| memory.alarm = None).map(|()| alarm)
    }

    /// Goes on from the log in an export, which has lost events that this witness cosigned. The log must say that it
    /// was restored, so every later reader sees the break.
    pub fn accept_restore(&self, export: &Path) -> Result<Accepted, ClientError> {
        let Memory { first_key, cosigned, .. } = self.memory();
        if let Some(finding) = crate::audit::verify(export, &first_key, None).findings.first() {
            return Err(ClientError::invalid(format!("{} does not verify: {finding}", export.display())));
        }
        let log = Log::of_export(export, None).map_err(ClientError::invalid)?;
        let (Checkpoint { size, root, .. }, note) =
            (log.checkpoint().clone(), log.note().unwrap_or_default().into());
        let (mut key, mut restore) = (first_key, None);
        for event in log.flatten().map(|entry| entry.event) {
            match event.change {
                Change::Restored { .. } => restore = Some((event.position, event.at)),
                Change::KeyRotated { verifier_key, .. } => {
                    key = verifier_key.parse().map_err(ClientError::invalid)?
                }
                _ => {}
            }
        }
        let (abandoned, since) =
            cosigned.map_or((0, Timestamp::MIN), |last| (last.size, last.since - MAX_SKEW));
        let Some((position, at)) = restore.filter(|(_, at)| since <= *at) else {
            let problem =
                "this log records no restore since the witness last cosigned; its operator must first run";
            return Err(ClientError::invalid(format!("{problem} `countersign recover --restored`")));
        };
        let accepted = Accepted { at: Utc::now().into(), position, restored_at: at, abandoned };
        self.remember(|memory| {
            (memory.key, memory.alarm) = (key, None);
            memory.cosigned = Some(Cosigned { size, root, since: accepted.at, note });
            memory.restores.push(accepted);
        })?;
        Ok(accepted)
    }
}

/// A restore that the witness's owner has accepted.
#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Accepted {
    at: Timestamp,
    /// Of the event that records the restore.
    position: Position,
    restored_at: Timestamp,
    /// How many events the witness had cosigned.
    abandoned: u64,
}

impl std::fmt::Display for Accepted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (at, abandoned) = (text::time(self.restored_at), text::count(self.abandoned, "event"));
        write!(
            f,
            "the restore of {at}, at event {}, in place of the {abandoned} that it had cosigned",
            self.position
        )
    }
}
