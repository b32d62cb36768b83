//! Tells a request's story in plain words, from its own events, the ledger's own stream and its trail.

mod bank;
mod events;
mod explainer;
mod flags;
mod ledger_changes;
mod routing;
mod rules;
mod summary;
mod trail;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub use bank::{
    SENT_BEFORE, account_in_words, attempt_at_the_bank, basis_in_words, booking_in_words, return_in_words,
};
pub use events::{actor, attempted, remarks, sentence};
pub use explainer::{Audience, Explainer};
pub use flags::{PayeeField, flag_in_words, rejection_in_words, warning_in_words};
pub use rules::{
    approvals_in_words, demand_in_words, requests_in_words, rule_in_words, scope, why_denied, why_stuck,
};
pub use summary::outlook;
pub use trail::{MAX_ENTRIES, Trail};

use super::Finding;
use super::keys::signed_by;
use super::replay::{Entry, Log};
use super::text::number;
use crate::api::Rejection;
use crate::domain::{Change, Name, Position, Request, RequestId, State, Stream, Timestamp, Version};
use crate::evidence::VerifierKey;

/// What happened to a request, and why. Its sentences quote users' text, so escape them as you would that.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// The request.
    pub request_id: RequestId,
    /// The time at which the story stops, if one was asked for.
    pub at: Option<Timestamp>,
    /// The state in which the story leaves it.
    pub state: State,
    /// Its version there.
    pub version: Version,
    /// What mattered, a sentence or two for each of: what it is, where it stands and why, its rule, its flags, who
    /// approved it, and what it lacks.
    #[serde(default)]
    pub summary: Vec<String>,
    /// Its events, its comments, the commands on it that were refused, and the changes to the ledger that bore on it.
    pub episodes: Vec<Episode>,
    /// What it still lacks at the end of the story.
    pub missing: Vec<String>,
    /// Who could cast the next vote there.
    pub could_approve: Vec<Name>,
}

/// One event of a story.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Episode {
    /// Its place in the ledger.
    pub position: Position,
    /// When.
    pub at: Timestamp,
    /// Who did it. Nobody, for the ledger's own acts.
    pub actor: Option<Name>,
    /// What happened, in a sentence.
    pub text: String,
    /// What it changed, and what was said with it.
    pub details: Vec<String>,
    /// Those of the details that an approver should not miss: flags, lost votes, a change to a payee, an account from
    /// the register, a rate and a deputy.
    #[serde(default)]
    pub notable: Vec<String>,
    /// If it routed the request: the rules in their order, up to the one that matched.
    pub rules: Vec<RuleTried>,
    /// The state that it left the request in, if it moved it.
    pub state: Option<State>,
    /// What the request still lacked after that move.
    pub missing: Vec<String>,
    /// Who could cast the next vote after that move.
    pub could_approve: Vec<Name>,
    /// For a refused command, its code.
    pub refusal: Option<String>,
    /// For a command that lost a race, the position of the event that won.
    pub lost_to: Option<Position>,
}

/// What one rule made of a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct RuleTried {
    /// The rule's name.
    pub name: String,
    /// Whether it is the one that routed the request.
    pub matched: bool,
    /// Why it did, or did not.
    pub why: String,
    /// What the rule says, for admins and auditors.
    pub says: Option<String>,
}

/// Why an export tells no story.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// The export is not the log that its checkpoint names.
    #[error("the export is damaged, and `verify` says more: {0}")]
    Damaged(#[from] Finding),
    /// No request has such an id, or none had yet.
    #[error("the export has no request with that id or bank reference, or had none by that time")]
    NotFound,
    /// More than one id starts like that.
    #[error("more than one id starts like that; give more of it: {0}, {1}")]
    Ambiguous(RequestId, RequestId),
}

/// Tells the story of the request with this id, start of one or bank reference, from the export in a folder.
///
/// `progress` hears how many events have been read, and how many there are. This checks no signature and no
/// rule: [`verify`](crate::verify) does.
pub fn explain(
    folder: impl AsRef<Path>,
    id: &str,
    at: Option<Timestamp>,
    progress: impl FnMut(u64, u64) + Send + 'static,
) -> Result<Explanation, ExplainError> {
    explain_signed(folder.as_ref(), None, id, at, progress)
}

/// As [`explain`]. If a key is given, it or a successor must have signed the export.
pub(crate) fn explain_signed(
    folder: &Path,
    key: Option<&VerifierKey>,
    id: &str,
    at: Option<Timestamp>,
    progress: impl FnMut(u64, u64) + Send + 'static,
) -> Result<Explanation, ExplainError> {
    let (name, mut found, mut in_question) = (id, None, Vec::new());
    let mut explainer = Explainer::new(Audience::Overseer, at, Timestamp::MIN);
    for entry in signed_by(key, &mut Log::of_export(folder, None)?.watched(progress)) {
        let Entry { event, content, .. } = entry?;
        explainer.reach(event.at);
        match event.stream {
            Stream::Request(id) if event.version == Version(1) && id.answers_to(name) => {
                if let Some(other) = found.replace(id) {
                    return Err(ExplainError::Ambiguous(other, id));
                }
            }
            Stream::Request(id) | Stream::Refusal(Some(id), _) | Stream::Comment(id, _)
                if found == Some(id) => {}
            Stream::Ledger => {}
            Stream::Bank(entry, _) => {
                if let Change::FindingRaised { requests, .. } = &event.change
                    && found.is_some_and(|id| requests.contains(&id))
                {
                    in_question.push(entry);
                }
                continue;
            }
            _ => continue,
        }
        explainer.take(&event, content.unwrap_or_default());
    }
    // An entry is booked before it is matched, so only a second reading knows which to keep.
    let mut trail = explainer.trail();
    in_question.into_iter().for_each(|entry| trail.lead_to(entry));
    if !trail.leads_nowhere() {
        for entry in signed_by(key, &mut Log::of_export(folder, None)?) {
            let Entry { event, content, .. } = entry?;
            trail.take(&event, content.as_ref());
        }
    }
    explainer.add(trail);
    let rejection = explainer.rejected_before().map(|earlier| rejection_in(folder, earlier)).transpose()?;
    explainer.finish(rejection.flatten()).ok_or(ExplainError::NotFound)
}

/// Reads the export again, as far as the rejection of this request. Few stories need it.
fn rejection_in(folder: &Path, request_id: RequestId) -> Result<Option<Rejection>, Finding> {
    let mut request = None;
    for entry in Log::of_export(folder, None)? {
        let Entry { event, content, .. } = entry?;
        if event.stream != Stream::Request(request_id) {
            continue;
        }
        request = Request::fold(request, &event);
        if let Some(rejected) = request.as_ref().filter(|request| request.state == State::Rejected) {
            let (by, reason) = match &rejected.resolution {
                Some(resolution) => (resolution.by.clone(), content.and_then(|text| text.reason)),
                None => (None, Some(why_denied(rejected))),
            };
            return Ok(Some(Rejection { request_id, by, reason }));
        }
    }
    Ok(None)
}

/// `a`, `a or b`, `a, b or c`.
pub fn listed(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `a and b`, or with more than `most` of them, `a, b and 7 more`.
pub fn some_of(items: impl ExactSizeIterator<Item: ToString>, most: usize) -> String {
    let rest = items.len().checked_sub(most).filter(|rest| *rest > 0);
    let named = items.take(most).map(|item| item.to_string());
    listed(named.chain(rest.map(|rest| format!("{} more", number(rest)))), "and")
}
