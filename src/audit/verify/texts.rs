//! The rules saw only pseudonyms and flags. This checks that those told the truth about the free text, and
//! that text is gone exactly where an erasure says so.

use std::collections::BTreeMap;
use std::io;

use serde::Deserialize;
use uuid::Uuid;

use super::audit::Source;
use crate::audit::Finding;
use crate::audit::replay::{Entry, Spill};
use crate::cache::Cache;
use crate::domain::{
    Authority, Change, Controls, Digest, Event, Intent, Position, Proposal, Pseudonym, Rules, Terms,
    Transition, is_a_reason,
};
use crate::evidence::call::Reading;
use crate::evidence::{Content, pseudonym};

pub struct Texts {
    /// Under a hash of each text, its pseudonym. Under each request's or entry's id, the positions that have content.
    seen: Spill,
    /// The pseudonyms that were recently read from `seen`. Most payees are paid again and again.
    recurring: Cache<[u8; 16], Pseudonym>,
    /// The erasures that tombstones have named, each with the first of those tombstones.
    awaited: BTreeMap<(Position, Option<Uuid>), Position>,
    source: Source,
}

impl Texts {
    pub fn within(room: usize, source: Source) -> Self {
        let recurring = Cache::within(room / 16, |_| size_of::<([u8; 16], Pseudonym)>());
        Self { seen: Spill::within(room), recurring, awaited: BTreeMap::new(), source }
    }

    pub fn check(
        &mut self,
        Entry { event, content, .. }: &Entry,
        authority: &Authority,
    ) -> io::Result<Vec<Finding>> {
        let subject = event.stream.subject();
        let mut findings = match (&event.change, subject) {
            (Change::Erased { .. }, Some(id)) => self.erasure(event.position, id)?,
            _ => Vec::new(),
        };
        findings.extend(self.unaccounted_for(Some(event.position)));
        let problem = match content {
            Some(Content { erased: Some(erasure), .. }) => {
                self.awaited.entry((*erasure, subject)).or_insert(event.position);
                None
            }
            Some(content) => {
                if let Some(id) = subject.filter(|_| self.source == Source::Export) {
                    self.seen.add(id.into_bytes(), &[&event.position.0.to_le_bytes()])?;
                }
                self.disagreement(event, content, authority)?
            }
            None if event.content.is_none() => self.disagreement(event, &Content::default(), authority)?,
            // The reader of the log has already reported content that cannot be parsed.
            None => None,
        };
        findings.extend(problem.map(|problem| Finding::at(event.position, problem)));
        Ok(findings)
    }

    /// Accounts for the tombstones that name an erasure, and finds the content that outlived it.
    fn erasure(&mut self, position: Position, id: Uuid) -> io::Result<Vec<Finding>> {
        self.awaited.remove(&(position, Some(id)));
        let kept = self.seen.records(id.into_bytes())?.into_iter().filter_map(|bytes| bytes.try_into().ok());
        let problem = format!("its content is still there, and event {position} erased it");
        Ok(kept.map(|bytes| Finding::at(Position(u64::from_le_bytes(bytes)), &problem)).collect())
    }

    pub fn awaits_an_erasure(&self) -> bool {
        !self.awaited.is_empty()
    }

    /// The tombstones whose erasure should have come by this position, or by the end of the log.
    pub fn unaccounted_for(&mut self, by: Option<Position>) -> impl Iterator<Item = Finding> {
        let overdue = std::iter::from_fn(move || {
            let first = self.awaited.first_entry().filter(|first| by.is_none_or(|by| first.key().0 <= by))?;
            Some(first.remove_entry())
        });
        overdue.map(|((erasure, _), tombstone)| {
            let problem =
                format!("its content is missing, and event {erasure} is no later erasure of its request");
            Finding::at(tombstone, problem)
        })
    }

    fn disagreement(
        &mut self,
        event: &Event,
        content: &Content,
        authority: &Authority,
    ) -> io::Result<Option<String>> {
        if controls_in(event).is_some_and(|recorded| controls_written(content).as_ref() != Some(recorded)) {
            return Ok(Some("its controls are not those that their text says".into()));
        }
        let Some(command) = event.command() else { return Ok(None) };
        if let Intent::Transition { transition: Transition::Approve { reasoned, .. }, .. } = command.intent
            && reasoned != is_a_reason(content.reason.as_deref())
        {
            return Ok(Some("its content does not agree on whether a reason was given".into()));
        }
        let Some(terms) = command.intent.terms() else { return Ok(None) };
        if terms.patterns.len() != content.pattern_keys.len() {
            return Ok(Some("its content does not agree on how many pattern keys it has".into()));
        }
        let texts = content.disguised().into_iter().chain(content.disguised_patterns());
        let patterns = terms.patterns.iter().copied().map(Some);
        let pseudonyms = [terms.payee, terms.account, terms.reference].into_iter().chain(patterns);
        for (text, recorded) in texts.zip(pseudonyms) {
            let field = text.field;
            if text.pseudonym() != recorded || text.normalised.is_some() != recorded.is_some() {
                return Ok(Some(format!("its {field} is not the one that its pseudonym stands for")));
            }
            if let Some((plain, recorded)) = text.normalised.as_ref().zip(recorded)
                && !self.is_stable(field, plain, recorded)?
            {
                let harm = "which would hide it from the controls";
                return Ok(Some(format!("its {field} had another pseudonym before, {harm}")));
            }
        }
        if event.format == Rules::FIRST.version {
            return Ok(None);
        }
        Ok(self.misderived(terms, content)?.or(self.misread(terms, content, authority)?))
    }

    /// Reads an agent's call again, and tries on it the patterns of the controls that were in force.
    fn misread(
        &mut self,
        terms: &Terms,
        content: &Content,
        authority: &Authority,
    ) -> io::Result<Option<String>> {
        let reading = Reading::of(terms, content);
        let similar = reading.as_ref().map(Reading::similar).unwrap_or_default();
        if (&similar, similar.len()) != (&content.similar, content.similar_salts.len()) {
            return Ok(Some("what it offered as similar is not what its call says".into()));
        }
        if terms.call != reading.map(|reading| reading.matched(content, authority)) {
            return Ok(Some("the patterns that it says its call matched are not those that do".into()));
        }
        for (text, salt) in similar.iter().zip(&content.similar_salts) {
            if !self.is_stable("similar", text, pseudonym(*salt, text))? {
                return Ok(Some("what it offered as similar had another pseudonym before".into()));
            }
        }
        Ok(None)
    }

    /// Works out the likenesses, the check of the account and a proposed payee again.
    fn misderived(&mut self, recorded: &Terms, content: &Content) -> io::Result<Option<String>> {
        let (mut terms, mut salts, mut forms) = (recorded.clone(), content.salts.iter(), Vec::new());
        content.derive(&mut terms, &mut |field, form| {
            let disguised = salts.next().map_or(Pseudonym([0; 16]), |salt| pseudonym(*salt, &form));
            forms.push((field, form, disguised));
            disguised
        });
        if terms != *recorded || forms.len() != content.salts.len() {
            return Ok(Some("what the rules were told of its text is not what that text says".into()));
        }
        for (field, form, disguised) in forms {
            if !self.is_stable(field, &form, disguised)? {
                let harm = "which would hide it from the controls";
                return Ok(Some(format!("the likeness of its {field} had another pseudonym before, {harm}")));
            }
        }
        Ok(None)
    }

    fn is_stable(&mut self, field: &str, plain: &str, pseudonym: Pseudonym) -> io::Result<bool> {
        let key = Digest::of_parts(&[field.as_bytes(), plain.as_bytes()]).shorten().0;
        if self.recurring.get(&key) == Some(&pseudonym) {
            return Ok(true);
        }
        match self.seen.records(key)?.first() {
            Some(first) if *first == pseudonym.0 => {
                self.recurring.insert(key, pseudonym);
                Ok(true)
            }
            Some(_) => Ok(false),
            None => self.seen.add(key, &[&pseudonym.0]).map(|()| true),
        }
    }
}

/// The controls that a ledger starts with, or that are proposed. The rules read these.
fn controls_in(event: &Event) -> Option<&Controls> {
    match &event.change {
        Change::LedgerCreated(genesis) => Some(&*genesis.controls),
        Change::Submitted { terms, .. } => match &terms.proposal {
            Some(Proposal::Controls { controls, .. }) => Some(&**controls),
            _ => None,
        },
        _ => None,
    }
}

/// The controls that people were shown.
fn controls_written(content: &Content) -> Option<Controls> {
    Controls::parse(&controls_text(content)?).ok()
}

/// The document that a ledger was made with, or that a proposal of controls holds.
pub fn controls_text(content: &Content) -> Option<String> {
    #[derive(Deserialize)]
    struct Payload {
        controls: String,
    }

    Some(content.payload.as_ref()?.decode::<Payload>().ok()?.controls)
}
