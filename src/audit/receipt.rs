//! A receipt: one request's events with the proof that they are in the log, and its offline check.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::text::word;
use super::{Finding, Rotation, follow_rotations};
use crate::domain::{
    Change, Digest, Event, Money, Name, Position, Request, RequestId, State, Stream, Timestamp, Version,
};
use crate::evidence::proof::Proof;
use crate::evidence::{AllowedSigners, Checkpoint, Content, Json, VerifierKey};

/// The layout of a receipt.
const FORMAT: u32 = 1;

/// One request's events and their text, with the proof that a ledger signed them. Keep it as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    /// The version of this layout.
    #[serde(deserialize_with = "known_format")]
    format: u32,
    /// What it proves, for whoever opens the file. This text is not signed.
    about: Vec<String>,
    request: RequestId,
    /// The request's stream, in order.
    events: Vec<Included>,
    /// Each key after the ledger's first, in order.
    rotations: Vec<Rotation>,
}

/// `format` is the first field, so a later layout is reported as such, and not as an unknown field.
fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        FORMAT => Ok(FORMAT),
        other => Err(D::Error::custom(format!(
            "it has format {other}, and this program knows {FORMAT}; upgrade it"
        ))),
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Included {
    /// The event, as the exact text that was hashed.
    pub leaf: String,
    /// Its free text, likewise.
    pub content: Option<String>,
    /// A C2SP `tlog-proof` for the leaf.
    pub proof: String,
}

/// What a receipt that verifies says about its request, as of the last of its events.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Proven {
    /// The ledger, as its checkpoints name it.
    pub origin: String,
    /// How many events the ledger had when it signed.
    pub log_size: u64,
    /// The request's id.
    pub request: RequestId,
    /// What was to be done.
    pub action: String,
    /// How much.
    pub amount: Option<Money>,
    /// Who was to be paid.
    pub payee: Option<String>,
    /// Where the money was to go.
    pub account: Option<String>,
    /// The payee's name for what was to be paid.
    pub reference: Option<String>,
    /// Whatever else it said.
    pub payload: Option<Json>,
    /// Covers all of these.
    pub digest: Digest,
    /// Whether its text had been erased.
    pub erased: bool,
    /// What happened to it, from its submission on.
    pub history: Vec<ProvenEvent>,
}

/// One event of a [`Proven`] request.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ProvenEvent {
    /// Its place in the ledger.
    pub position: Position,
    /// What happened, such as `submitted` or `voted`.
    #[serde(rename = "type")]
    pub kind: String,
    /// When.
    pub at: Timestamp,
    /// Who did it. Nobody, for the ledger's own acts.
    pub actor: Option<Name>,
    /// The state that it left the request in.
    pub state: Option<State>,
    /// The reason that came with it.
    pub reason: Option<String>,
    /// The fingerprint of the key with which it was signed. Ask its actor whether that is theirs.
    pub signed_with: Option<String>,
}

impl Receipt {
    /// What a good receipt proves, and what it does not.
    pub(crate) const MEANING: [&str; 3] = [
        "It proves that the ledger signed a log with these events and this text, none left out between them.",
        "It does not prove that nothing happened to the request later, or that the controls were obeyed.",
        "Who acted, and when, is the ledger's word, unless they signed with a key that you know to be theirs.",
    ];

    pub(crate) fn new(request: RequestId, events: Vec<Included>, rotations: Vec<Rotation>) -> Self {
        let how = "A Countersign receipt. Check it with: countersign verify FILE --key VERIFIER_KEY";
        let about = [how].into_iter().chain(Self::MEANING).map(String::from).collect();
        Self { format: FORMAT, about, request, events, rotations }
    }

    /// Checks it with no server and no database. The key may be the ledger's first, or any later one up to
    /// the one that signed it.
    pub fn check(&self, key: &VerifierKey) -> Result<Proven, Finding> {
        let first = self.events.first().and_then(|event| Proof::parse(&event.proof));
        let note =
            first.ok_or_else(|| Finding::overall("it does not start with an event and a tlog-proof"))?.note;
        let checkpoint = Checkpoint::open(note, &follow_rotations(key, &self.rotations)?)
            .map_err(|error| Finding::overall(format!("the checkpoint: {error}")))?;
        if checkpoint.origin != key.name() {
            return Err(Finding::overall("the checkpoint is not of this key's ledger"));
        }
        let mut events = Vec::new();
        for (included, version) in self.events.iter().zip((1..).map(Version)) {
            let opened = included.open(&checkpoint, note)?;
            if (opened.event.stream, opened.event.version) != (Stream::Request(self.request), version) {
                let problem = format!("it is not event {version} of this request");
                return Err(Finding::at(opened.event.position, problem));
            }
            events.push(opened);
        }
        ensure_erasure_is_on_record(&events)?;
        ensure_signatures_hold(&events, &checkpoint.origin)?;
        self.proven(checkpoint, &events)
            .ok_or_else(|| Finding::overall("it does not hold the request's submission"))
    }

    /// [`Self::check`], and that each vote that counts is signed with a key that these give its voter.
    pub fn check_with(&self, key: &VerifierKey, signers: &AllowedSigners) -> Result<Proven, Finding> {
        let proven = self.check(key)?;
        let mut standing =
            Vec::from_iter(self.events.iter().flat_map(|included| Event::from_leaf(&included.leaf)));
        let votes =
            standing.iter().fold(None, Request::fold).map(|request| request.votes).unwrap_or_default();
        standing.retain(|event| votes.iter().any(|vote| vote.position == event.position));
        let is_proved = |vote: &&Event| match (vote.signer(&proven.origin), &vote.actor) {
            (Some(key), Some(name)) => signers.allow(name, &key, vote.at),
            _ => false,
        };
        match standing.iter().find(|vote| !is_proved(vote)) {
            Some(vote) => Err(Finding::at(
                vote.position,
                "it is not signed with a key that your signers give its voter",
            )),
            None if standing.is_empty() => Err(Finding::overall("you named signers, and it has no vote")),
            None => Ok(proven),
        }
    }

    fn proven(&self, checkpoint: Checkpoint, events: &[Opened]) -> Option<Proven> {
        let (terms, digest, text) = events.iter().rev().find_map(|opened| match &opened.event.change {
            Change::Submitted { terms, digest, .. } | Change::Amended { terms, digest, .. } => {
                Some((terms, *digest, opened.content.clone()))
            }
            _ => None,
        })?;
        let told = |Opened { event, content }: &Opened| ProvenEvent {
            position: event.position,
            kind: word(&event.change),
            at: event.at,
            actor: event.actor.clone(),
            state: event.state,
            reason: content.reason.clone(),
            signed_with: event.signature().and_then(|signature| Some(signature.key()?.fingerprint())),
        };
        Some(Proven {
            origin: checkpoint.origin,
            log_size: checkpoint.size,
            request: self.request,
            action: terms.action.clone(),
            amount: terms.amount,
            payee: text.payee,
            account: text.account,
            reference: text.reference,
            payload: text.payload,
            digest,
            erased: events.iter().any(Opened::is_erasure),
            history: events.iter().map(told).collect(),
        })
    }
}

/// An event that is in the signed log, with the text that it committed to or a tombstone.
struct Opened {
    event: Event,
    content: Content,
}

impl Opened {
    fn is_erasure(&self) -> bool {
        matches!(self.event.change, Change::Erased { .. })
    }
}

impl Included {
    fn open(&self, checkpoint: &Checkpoint, note: &str) -> Result<Opened, Finding> {
        let proof =
            Proof::parse(&self.proof).ok_or_else(|| Finding::overall("a proof is not a tlog-proof"))?;
        let position = Position(proof.index);
        if proof.note != note || !proof.leads(self.leaf.as_bytes(), checkpoint) {
            return Err(Finding::at(position, "it is not in the log that the checkpoint signs"));
        }
        let event = Event::from_leaf(&self.leaf).map_err(|error| Finding::at(position, error))?;
        if event.position != position {
            return Err(Finding::at(position, format!("event {} stands in its place", event.position)));
        }
        let content = Content::open(event.content, self.content.as_deref())
            .map_err(|error| Finding::at(position, error))?;
        Ok(Opened { event, content: content.unwrap_or_default() })
    }
}

/// Without this check, a receipt's holder could hide its text by putting tombstones in its place.
fn ensure_erasure_is_on_record(events: &[Opened]) -> Result<(), Finding> {
    let erasure = events.iter().rfind(|opened| opened.is_erasure()).map(|opened| opened.event.position);
    let is_hidden = |opened: &&Opened| opened.content.erased.is_some() && opened.content.erased != erasure;
    let Some(hidden) = events.iter().find(is_hidden) else { return Ok(()) };
    Err(Finding::at(hidden.event.position, "its content is missing, and no event erased it"))
}

/// Each signature must be for the terms that the receipt shows at that point.
fn ensure_signatures_hold(events: &[Opened], origin: &str) -> Result<(), Finding> {
    let mut current = None;
    for Opened { event, .. } in events {
        match (&event.change, event.stream.request()) {
            (Change::Submitted { terms, digest, .. } | Change::Amended { terms, digest, .. }, Some(id)) => {
                current =
                    Some(*digest).filter(|it| *it == terms.digest(origin, id, event.position, event.content));
            }
            (Change::Voted { digest, signature: Some(_), .. }, _)
                if current != Some(*digest) || event.signer(origin).is_none() =>
            {
                return Err(Finding::at(event.position, "its signature is not for these terms"));
            }
            _ => {}
        }
    }
    Ok(())
}
