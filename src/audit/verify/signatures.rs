//! Follows people's keys, from those that the auditor brought, through the changes that were signed.
//!
//! Re-performance has checked each signature against the controls of its moment. This checks that the keys in those
//! controls are the people's own, and not the operator's.

use std::collections::HashSet;
use std::io;

use chrono::{DateTime, Timelike, Utc};
use serde::Serialize;

use super::audit::Source;
use super::{MAX_FINDINGS, text};
use crate::audit::Finding;
use crate::audit::reperform::Reperformance;
use crate::domain::{Change, Controls, Event, Name, PublicKey, Signature, Timestamp};
use crate::evidence::AllowedSigners;

/// What the votes of a log rest on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Votes {
    /// Signed with a key that the auditor brought, or that a signed change added.
    pub proved: u64,
    /// Signed with a key from the controls. With no signers to check it against, that it is theirs is the server's word.
    pub signed: u64,
    /// The server's word.
    pub unsigned: u64,
    /// How many claims were made on requests that needed no signed vote.
    pub claims_without_signed_votes: u64,
}

pub struct Signatures {
    signers: Option<AllowedSigners>,
    source: Source,
    /// The keys that signed changes have added. What the auditor says of a key overrules that.
    followed: HashSet<(Name, PublicKey)>,
    /// The keys that already have a finding. Each gets only one.
    reported: HashSet<(Name, PublicKey)>,
    /// The second of the latest recovery. Signers confirm a recovery by a `valid-after` of that second, so a further
    /// recovery in the same second counts as unconfirmed.
    last_recovery: Option<Timestamp>,
    has_begun: bool,
    pub votes: Votes,
    pub notices: Vec<Finding>,
}

impl Signatures {
    pub fn new(signers: Option<AllowedSigners>, source: Source) -> Self {
        let (followed, reported, last_recovery, has_begun, votes, notices) = Default::default();
        Self { signers, source, followed, reported, last_recovery, has_begun, votes, notices }
    }

    /// `before` has not taken the event's command yet.
    pub fn follow(&mut self, event: &Event, before: &mut Reperformance) -> io::Result<Option<Finding>> {
        let is_on = before.authority().controls.ask_for_signatures();
        let mut problem = event.signature().and_then(|signature| self.check_key(event, signature));
        match &event.change {
            Change::Voted { signature: None, .. } => self.votes.unsigned += 1,
            Change::Voted { .. } if self.signers.is_some() => self.votes.proved += 1,
            Change::Voted { .. } => self.votes.signed += 1,
            Change::Claimed { .. } => {
                let request =
                    event.stream.request().filter(|_| is_on).map(|id| before.request(id)).transpose()?;
                let is_signed = request.flatten().is_some_and(|request| request.routing.signed);
                self.votes.claims_without_signed_votes += u64::from(!is_signed);
            }
            Change::LedgerCreated(genesis) => self.change(event, &Controls::default(), &genesis.controls),
            Change::ControlsChanged { controls, .. } => {
                self.change(event, &before.authority().controls, controls)
            }
            Change::Recovered { credentials, keys, .. } if is_on => {
                let can_sign = |name: &&Name| {
                    keys.contains_key(*name) || before.authority().keys_of(name).next().is_some()
                };
                let signing = Vec::from_iter(credentials.values().filter(can_sign));
                let people = credentials.values().map(|name| self.recovered(name, keys.get(name), event.at));
                problem = self.recovery(event, &text::list(people), &signing)
            }
            _ => {}
        }
        Ok(problem.map(|problem| Finding::at(event.position, problem)))
    }

    fn check_key(&mut self, event: &Event, signature: &Signature) -> Option<String> {
        let (signers, name, key) = (self.signers.as_ref()?, event.actor.as_ref()?, signature.key()?);
        let (fingerprint, pair) = (key.fingerprint(), (name.clone(), key));
        let is_listed = signers.holders(&pair.1).any(|holder| holder == name);
        let is_trusted = match is_listed {
            true => signers.allow(name, &pair.1, event.at),
            false => self.followed.contains(&pair),
        };
        if is_trusted || !self.reported.insert(pair.clone()) {
            return None;
        }
        let other = signers.holders(&pair.1).next().filter(|_| !is_listed);
        let other = other.map(|other| format!("; they have it as that of {other}")).unwrap_or_default();
        Some(format!(
            "it is signed for {name} with the key {fingerprint}, which is not among your signers for that time{other}"
        ))
    }

    fn change(&mut self, event: &Event, old: &Controls, new: &Controls) {
        if old.ask_for_signatures() {
            let is_new = |name: &Name, key: &PublicKey| {
                old.principals.get(name).is_none_or(|it| !it.keys.contains(key))
            };
            let keys = new
                .principals
                .iter()
                .flat_map(|(name, person)| person.keys.iter().map(move |key| (name, key)));
            let added =
                keys.filter(|(name, key)| is_new(name, key)).map(|(name, key)| (name.clone(), key.clone()));
            self.followed.extend(added);
        }
        self.has_begun |= new.ask_for_signatures();
        match (old.ask_for_signatures(), new.ask_for_signatures()) {
            (false, true) => self.notice(
                event,
                "signatures are asked for from here; no signed change made these controls, so read them",
            ),
            (true, false) => self.notice(event, "a signed change ended the asking for signatures"),
            (true, true) if !old.proposer_signs && !old.solo => self.notice(
                event,
                "one admin signed this change of the controls; that another proposed it is the server's word",
            ),
            _ => {}
        }
    }

    /// The auditor may accept the break and not the key that came with it, so the words say which.
    fn recovered(&self, name: &Name, key: Option<&PublicKey>, at: Timestamp) -> String {
        let Some(key) = key else { return name.to_string() };
        let is_foreign = self.signers.as_ref().is_some_and(|signers| !signers.allow(name, key, at));
        format!(
            "{name} (with the key {}{})",
            key.fingerprint(),
            if is_foreign { ", NOT among your signers" } else { "" }
        )
    }

    fn recovery(&mut self, event: &Event, people: &str, signing: &[&Name]) -> Option<String> {
        let second = DateTime::<Utc>::from(event.at).with_nanosecond(0)?;
        let what =
            format!("the chain of signatures breaks here: the holder of the ledger's key recovered {people}");
        let confirmed =
            Vec::from_iter(self.signers.iter().flat_map(|signers| signers.starting_at(second.into())));
        let is_confirmed = !confirmed.is_empty() && signing.iter().all(|name| confirmed.contains(name));
        if self.last_recovery.replace(second.into()) != Some(second.into()) && is_confirmed {
            self.notice(event, format!("{what}, which your signers confirm"));
        } else if self.signers.is_none() && self.source == Source::Export {
            self.notice(event, what);
        } else {
            let option = second.format("valid-after=\"%Y%m%d%H%M%SZ\"");
            return Some(format!(
                "{what}; if they confirm that, add their keys to your signers, with {option}"
            ));
        }
        None
    }

    fn notice(&mut self, event: &Event, words: impl ToString) {
        if self.notices.len() < MAX_FINDINGS {
            self.notices.push(Finding::at(event.position, words));
        }
    }

    /// If signers were named, some controls must ask for signatures. Otherwise a log that was made up from its first
    /// event, with no key in it, would pass.
    pub fn lack(&self) -> Option<&'static str> {
        (self.signers.is_some() && !self.has_begun)
            .then_some("you named signers, and its controls never ask for a signature")
    }
}
