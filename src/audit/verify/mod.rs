//! Checks an export: its signature, its tree, its content, and that its events obey the rules.

mod attachments;
mod audit;
mod proposals;
mod signatures;
mod texts;
mod witnessing;

use std::path::Path;
use std::{fmt, io};

use serde::Serialize;

use super::replay::{Entry, Log, ROOM, ReplayError};
use super::{Finding, text};
use crate::domain::{Change, Event};
use crate::evidence::{AllowedSigners, Checkpoint, VerifierKey, WitnessPolicy};
use attachments::Attachments;
pub use audit::{Audit, Source};
pub use signatures::Votes;
pub use texts::controls_text;
use witnessing::Witnessing;

const MAX_FINDINGS: usize = 1000;
/// Streams, recent requests, the index and texts each take a share of the memory.
const TABLES: usize = 4;

/// What came of checking an export.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[must_use = "an export that fails is reported here, and not as an error"]
#[non_exhaustive]
pub struct Verification {
    /// Whether there are no findings.
    pub ok: bool,
    /// How many events the export holds.
    pub events: u64,
    /// What is wrong: the first thousand things at most.
    pub findings: Vec<Finding>,
    /// What is not wrong, and yet limits what the export proves, such as a restore. Likewise a thousand at most.
    pub notices: Vec<Finding>,
    /// What its votes rest on, if it has no findings.
    pub votes: Option<Votes>,
}

impl Verification {
    fn add(&mut self, findings: impl IntoIterator<Item = Finding>) {
        for finding in findings {
            if self.findings.len() < MAX_FINDINGS || finding.position.is_none() {
                self.findings.push(finding);
            }
        }
    }
}

/// What one thread finds, each with the number of the item of the log that showed it.
#[derive(Default)]
struct Found {
    items: u64,
    findings: Vec<(u64, Finding)>,
}

impl Found {
    /// Call it once for each item.
    fn add(&mut self, findings: impl IntoIterator<Item = Finding>) {
        let has_room = self.findings.len() < MAX_FINDINGS;
        let kept = findings.into_iter().filter(|finding| has_room || finding.position.is_none());
        self.findings.extend(kept.map(|finding| (self.items, finding)));
        self.items += 1;
    }

    /// In the order of the log.
    fn merge(mut self, other: Self) -> impl Iterator<Item = Finding> {
        self.findings.extend(other.findings);
        self.findings.sort_by_key(|(item, _)| *item);
        self.findings.into_iter().map(|(_, finding)| finding)
    }
}

/// Checks the export in a folder against a ledger's verifier key, with no server and no database.
///
/// Any key that the ledger has had will do. `since` is the text of a checkpoint that was kept from earlier,
/// which the log must then extend. [`Verifier`] has more options.
pub fn verify(folder: impl AsRef<Path>, key: &VerifierKey, since: Option<&str>) -> Verification {
    Verifier { since, ..Verifier::new(key) }.verify(folder)
}

/// [`verify`], with options.
#[must_use]
pub struct Verifier<'a> {
    key: &'a VerifierKey,
    since: Option<&'a str>,
    signers: Option<&'a AllowedSigners>,
    witnesses: Option<&'a WitnessPolicy>,
    room: usize,
    progress: Box<dyn FnMut(u64, u64) + Send>,
}

impl fmt::Debug for Verifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verifier").field("key", self.key).finish_non_exhaustive()
    }
}

impl<'a> Verifier<'a> {
    /// Checks against any key that the ledger has had.
    pub fn new(key: &'a VerifierKey) -> Self {
        Self { key, since: None, signers: None, witnesses: None, room: ROOM, progress: Box::new(|_, _| {}) }
    }

    /// The log must extend this checkpoint, which was kept from earlier.
    pub fn since(self, checkpoint: &'a str) -> Self {
        Self { since: Some(checkpoint), ..self }
    }

    /// Each signature must be by one of these keys, or by one that a signed change added.
    pub fn signers(self, signers: &'a AllowedSigners) -> Self {
        Self { signers: Some(signers), ..self }
    }

    /// The whole log must have the cosignatures that this asks for.
    pub fn witnesses(self, policy: &'a WitnessPolicy) -> Self {
        Self { witnesses: Some(policy), ..self }
    }

    /// Roughly how much memory its tables may take: 128 MiB, unless you say. The rest goes to unnamed
    /// temporary files. Less memory takes more time, and changes no result.
    pub fn memory(self, bytes: usize) -> Self {
        Self { room: bytes / TABLES, ..self }
    }

    /// Reports, as it goes, how many events have been read and how many there are.
    pub fn progress(self, progress: impl FnMut(u64, u64) + Send + 'static) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// Checks the export in a folder.
    pub fn verify(self, folder: impl AsRef<Path>) -> Verification {
        let mut report = Verification::default();
        match self.walk(folder.as_ref(), &mut report) {
            Ok(()) => {}
            Err(ReplayError::Unsound(finding)) => report.add([finding]),
            Err(error) => report.add([Finding::overall(format!("the check was not finished: {error}"))]),
        }
        report.notices.sort_by_key(|notice| notice.position);
        report.notices.truncate(MAX_FINDINGS);
        let ok = report.findings.is_empty();
        Verification { ok, votes: report.votes.filter(|_| ok), ..report }
    }

    fn walk(self, folder: &Path, report: &mut Verification) -> Result<(), ReplayError> {
        let since = self.since.map(with_plain_line_endings);
        let earlier = since.as_deref().and_then(|note| Checkpoint::unverified(note).ok());
        let mut log = Log::of_export(folder, earlier)?.watched(self.progress);
        let mut audit = Audit::new(self.key, self.signers.cloned(), Source::Export, self.room);
        let note = log.note().unwrap_or_default();
        let mut witnessing = self.witnesses.map(|policy| Witnessing::of_export(folder, note, policy));
        let mut attachments = Attachments::of_export(folder);
        let (mut of_wording, mut of_conduct) = (Found::default(), Found::default());
        let check_conduct = |item: &Result<Entry, Finding>| -> io::Result<()> {
            match item {
                Ok(entry) => {
                    report.notices.extend(restore(&entry.event, self.witnesses));
                    let (broken, missing) = (audit.conduct.take(entry)?, attachments.check(entry));
                    let unwitnessed = witnessing.as_mut().and_then(|witnessing| witnessing.take(entry));
                    of_conduct.add(broken.into_iter().chain(missing).chain(unwitnessed));
                }
                Err(finding) => of_conduct.add([finding.clone()]),
            }
            Ok(())
        };
        let check_wording = |item: &Result<Entry, Finding>| {
            of_wording.add(item.as_ref().map_or(Ok(Vec::new()), |entry| audit.wording.take(entry))?);
            Ok(())
        };
        let visited = log.visit(check_conduct, check_wording);
        report.add(of_wording.merge(of_conduct));
        visited?;
        report.events = log.lines();
        if !log.is_whole() && !report.findings.is_empty() {
            // The remaining checks are of the whole log, and would fail for that one reason.
            return Ok(());
        }
        let (findings, notices, votes) = audit.finish()?;
        let (unwitnessed, late) = witnessing.map(Witnessing::finish).unwrap_or_default();
        report.add(findings.into_iter().chain(attachments.finish()).chain(unwitnessed));
        report.notices.extend(notices.into_iter().chain(late));
        report.votes = Some(votes);
        for (what, note) in [("the checkpoint", log.note()), ("the earlier checkpoint", since.as_deref())] {
            let problem = note.and_then(|note| audit.wording.keys.open(note).err());
            report.add(problem.map(|problem| Finding::overall(format!("{what}: {problem}"))));
        }
        Ok(())
    }
}

fn restore(event: &Event, witnesses: Option<&WitnessPolicy>) -> Option<Finding> {
    let Change::Restored { abandoned } = &event.change else { return None };
    let mut words = "the database was restored from a backup".to_owned();
    words.extend(
        abandoned
            .as_ref()
            .map(|lost| format!(", and a log of {} was abandoned", text::count(lost.size, "event"))),
    );
    words
        .extend(witnesses.map(
            |_| "; a witness that had seen what was lost cosigns again only if its owner accepted this",
        ));
    Some(Finding::at(event.position, words))
}

/// A kept checkpoint may have passed through mail, an editor or a shell variable.
fn with_plain_line_endings(note: &str) -> String {
    Vec::from_iter(note.trim_start_matches('\u{feff}').trim_end().lines()).join("\n") + "\n"
}
