//! The state of the ledger's own stream: the controls in force, and who may act under them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::controls::ADMIN;
use super::{
    Change, Controls, CredentialId, Event, Name, Pattern, Position, Principal, Proposal, Pseudonym,
    PublicKey, Refusal, RequestId, Rules, Span, Terms, Timestamp, Version, normalise,
};

const ENROLMENT_CODE_LIFETIME: Span = Span::minutes(7 * 24 * 60);

#[derive(Debug, Clone, Default)]
pub struct Authority {
    pub version: Version,
    pub origin: String,
    /// The key that the ledger was made with.
    pub first_key: String,
    /// The key in force.
    pub verifier_key: String,
    /// Every key that the ledger has had, oldest first.
    pub keys: Vec<KeyRecord>,
    pub supplied_clock: bool,
    /// If so, its early payments have only exact pseudonyms, and look-ups must try those too.
    pub began_in_the_first_format: bool,
    pub controls: Arc<Controls>,
    /// 1 for the first controls, and one more for each change.
    pub controls_version: Version,
    /// The proposal that brought the controls in force.
    pub controls_request: Option<RequestId>,
    /// The patterns of the controls, each with the version since which it has been in them.
    pub patterns_since: BTreeMap<Pattern, Version>,
    /// Names that were removed, and so can never be given again.
    pub retired: BTreeSet<Name>,
    /// Suspended principals, each with the version of this stream that suspended them.
    pub suspended: BTreeMap<Name, Version>,
    /// The admin who suspended each of them.
    pub suspended_by: BTreeMap<Name, Name>,
    /// By the principal who is away. One that is over may still be here.
    pub delegations: BTreeMap<Name, Delegation>,
    /// The names and accounts that are not paid, each with a request that blocked it.
    pub blocks: BTreeSet<(Pseudonym, RequestId)>,
    /// The accounts that the register has dropped: when, and by which request.
    pub dropped_accounts: BTreeMap<Pseudonym, (Position, RequestId)>,
    /// The latest event that can have changed what an open request needs.
    pub last_upset: Position,
    /// The version at which each principal was last suspended or recovered. It voids grants and sign-ins.
    pub shut_out: BTreeMap<Name, Version>,
    /// The latest event that recorded a restore from a backup.
    pub restored: Option<Position>,
    pub restored_at: Option<Timestamp>,
    /// The keys that recoveries have added since the controls last changed.
    pub recovered_keys: BTreeMap<Name, PublicKey>,
    /// By the signer: the time of the last statement with which they started a delegation.
    pub delegations_signed: BTreeMap<Name, Timestamp>,
    /// The version of this stream that last froze claims, while they are frozen.
    pub frozen: Option<Version>,
    pub credentials: BTreeMap<CredentialId, Credential>,
    /// Enrolment codes that are approved and not yet collected, by the proposal that granted each.
    pub enrolments: BTreeMap<RequestId, Enrolment>,
}

/// One of a ledger's verifier keys.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct KeyRecord {
    /// The key.
    pub verifier_key: String,
    /// The event that put it in force.
    pub position: Position,
    /// When.
    pub since: Timestamp,
    /// What the key before it signed to hand over.
    pub signature: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Credential {
    pub principal: Name,
    pub source: CredentialSource,
    pub issued_at: Timestamp,
    pub revoked: bool,
    /// For half of an invitation: the admin who made it.
    pub invited_by: Option<Name>,
}

impl Credential {
    /// Whether it is an enrolment code, or half of an invitation, that can still be exchanged.
    pub fn is_unused_code(&self, now: Timestamp) -> bool {
        self.source == CredentialSource::Enrolment
            && !self.revoked
            && now < self.issued_at + ENROLMENT_CODE_LIFETIME
    }
}

/// How a token came to be, which says who else may have seen it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CredentialSource {
    /// Printed when the ledger was made.
    Init,
    /// Its principal exchanged another for it.
    Rotation,
    /// A one-time code, or half of an invitation. It can only be exchanged for a token.
    Enrolment,
    /// Printed by a recovery.
    Recovery,
}

/// A time in which a deputy may vote for someone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Delegation {
    /// Who is away.
    pub principal: Name,
    /// Who stands in.
    pub deputy: Name,
    /// Its first instant.
    pub from: Timestamp,
    /// The first instant after it.
    pub until: Timestamp,
}

#[derive(Debug, Clone)]
pub struct Enrolment {
    pub principal: Name,
    pub collector: Name,
}

impl Authority {
    /// A principal who exists and is not suspended.
    pub fn active(&self, name: &Name) -> Option<&Principal> {
        self.controls.principals.get(name).filter(|_| !self.suspended.contains_key(name))
    }

    pub fn is_admin(&self, name: &Name) -> bool {
        self.active(name).is_some_and(|principal| principal.acts_as(ADMIN))
    }

    /// The caller, if they are active and their token, when they gave one, is in force.
    pub fn authenticate(&self, name: &Name, credential: Option<CredentialId>) -> Result<&Principal, Refusal> {
        let is_valid =
            |id| self.held_by(name, id).is_some_and(|held| held.source != CredentialSource::Enrolment);
        self.active(name).filter(|_| credential.is_none_or(is_valid)).ok_or(Refusal::Unauthenticated)
    }

    /// As [`Self::authenticate`], for the one call that also takes a fresh enrolment code.
    pub(super) fn authenticate_rotation(
        &self,
        name: &Name,
        id: CredentialId,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let is_fresh = |held: &Credential| {
            held.source != CredentialSource::Enrolment
                || (held.is_unused_code(now) && held.invited_by.is_none())
        };
        let is_valid = self.active(name).is_some() && self.held_by(name, id).is_some_and(is_fresh);
        is_valid.then_some(()).ok_or(Refusal::Unauthenticated)
    }

    fn held_by(&self, name: &Name, id: CredentialId) -> Option<&Credential> {
        self.credentials.get(&id).filter(|held| held.principal == *name && !held.revoked)
    }

    /// Whether this is a person who is an admin now. A program with that role does not count as one of the two admins.
    pub fn may_invite(&self, name: &Name) -> bool {
        self.active(name).is_some_and(|principal| principal.can_vote() && principal.acts_as(ADMIN))
    }

    /// The halves of an invitation that a person can use, each with the admin who made it.
    pub fn halves_for(&self, name: &Name, now: Timestamp) -> BTreeMap<CredentialId, &Name> {
        let codes =
            self.credentials.iter().filter(|(_, held)| held.principal == *name && held.is_unused_code(now));
        let halves = codes.filter_map(|(id, held)| Some((*id, held.invited_by.as_ref()?)));
        halves.filter(|(_, admin)| self.may_invite(admin)).collect()
    }

    /// Whether a principal's delegation is in force.
    pub fn is_away(&self, name: &Name, now: Timestamp) -> bool {
        self.delegations.get(name).is_some_and(|cover| (cover.from..cover.until).contains(&now))
    }

    /// Those for whom this deputy stands in. They are the deputy's own, and never a deputy's deputy's.
    pub fn covered_by<'a>(&'a self, deputy: &'a Name, now: Timestamp) -> impl Iterator<Item = &'a Name> {
        let theirs = self.delegations.values().filter(move |cover| cover.deputy == *deputy);
        theirs.map(|cover| &cover.principal).filter(move |absent| self.is_away(absent, now))
    }

    /// The request that blocked the payee or the account of a payment.
    pub fn block_on(&self, terms: &Terms) -> Option<RequestId> {
        let spellings = terms.payee_spelling().into_iter().chain(terms.account_spelling());
        let mut keys = spellings.filter(|_| terms.proposal.is_none()).flat_map(|spelling| spelling.both());
        keys.find_map(|key| {
            let (found, request) = self.blocks.range(..=(key, RequestId::NONE)).next_back()?;
            (*found == key).then_some(*request)
        })
    }

    /// Why a proposal cannot take effect now, or `None` if it can.
    pub fn objection_to(&self, proposal: &Proposal) -> Option<String> {
        match proposal {
            Proposal::Controls { replaces, .. } if *replaces != self.controls_version => Some(format!(
                "it was made against version {replaces} of the controls, and version {} is in force",
                self.controls_version
            )),
            Proposal::Controls { controls, .. } => self.objection_to_controls(controls),
            Proposal::Unfreeze { freeze } if self.frozen != Some(*freeze) => {
                Some("claims are not frozen, or were frozen again since".into())
            }
            Proposal::Reinstate { principal, suspension }
                if self.suspended.get(principal) != Some(suspension) =>
            {
                Some(format!("{principal} is not suspended, or was suspended again since"))
            }
            Proposal::Token { principal } if !self.controls.principals.contains_key(principal) => {
                Some(format!("{principal} is not in the controls"))
            }
            Proposal::Erase { request } if self.controls_request == Some(*request) => {
                Some("it holds the text of the controls in force".into())
            }
            _ => None,
        }
    }

    fn objection_to_controls(&self, controls: &Controls) -> Option<String> {
        // A reader of the log could not tell a newcomer from a leaver by case or spacing alone.
        let retired = BTreeSet::from_iter(self.retired.iter().map(|name| normalise(name.as_str())));
        let mut newcomers =
            controls.principals.keys().filter(|name| !self.controls.principals.contains_key(*name));
        if let Some(name) = newcomers.find(|name| retired.contains(&normalise(name.as_str()))) {
            return Some(format!("the name {name} was removed before, and a name is never reused"));
        }
        let admins = controls.admins().filter(|name| !self.suspended.contains_key(*name));
        let signers = controls.signing_admins().filter(|name| !self.suspended.contains_key(*name));
        (admins.count() < controls.admins_needed() || signers.count() < controls.signing_admins_needed())
            .then(|| {
                "it leaves too few admins, not counting suspended ones, to approve the next change".into()
            })
    }

    pub fn evolve(&mut self, event: &Event) {
        self.version = event.version;
        if let Change::ControlsChanged { .. }
        | Change::Suspended { .. }
        | Change::PayeeBlocked { .. }
        | Change::AccountsDropped { .. }
        | Change::Unfrozen { .. }
        | Change::Reinstated { .. } = event.change
        {
            self.last_upset = event.position;
        }
        match &event.change {
            Change::LedgerCreated(genesis) => {
                self.origin.clone_from(&genesis.origin);
                self.first_key.clone_from(&genesis.verifier_key);
                self.take_key(&genesis.verifier_key, None, event);
                self.supplied_clock = genesis.supplied_clock;
                self.began_in_the_first_format = event.format == Rules::FIRST.version;
                self.adopt(&genesis.controls, None);
                let source =
                    if genesis.enrols { CredentialSource::Enrolment } else { CredentialSource::Init };
                for (id, name) in &genesis.credentials {
                    self.issue(*id, name, source, event);
                }
            }
            Change::ControlsChanged { request, controls } => self.adopt(controls, Some(*request)),
            Change::Frozen {} => self.frozen = Some(event.version),
            Change::Unfrozen { .. } => self.frozen = None,
            Change::Restored { .. } => {
                (self.frozen, self.restored) = (Some(event.version), Some(event.position));
                self.restored_at = Some(event.at);
            }
            Change::KeyRotated { verifier_key, signature, .. } => {
                self.take_key(verifier_key, Some(signature.clone()), event)
            }
            Change::Suspended { principal } => {
                self.suspended.insert(principal.clone(), event.version);
                self.suspended_by.extend(event.actor.clone().map(|admin| (principal.clone(), admin)));
                self.shut(principal, event);
            }
            Change::Reinstated { principal, .. } => self.reinstate(principal),
            Change::Delegated { principal, deputy, from, until, signature } => {
                self.delegations_signed.extend(event.actor.clone().zip(signature.as_ref().map(|it| it.at())));
                let (principal, deputy) = (principal.clone(), deputy.clone());
                self.delegations
                    .insert(principal.clone(), Delegation { principal, deputy, from: *from, until: *until });
            }
            Change::DelegationEnded { principal } => drop(self.delegations.remove(principal)),
            Change::PayeeBlocked { request, replaces, keys } => {
                self.blocks.retain(|(_, block)| Some(*block) != *replaces);
                self.blocks.extend(keys.iter().map(|key| (*key, *request)));
            }
            Change::PayeeUnblocked { replaces, .. } => self.blocks.retain(|(_, block)| block != replaces),
            Change::AccountsDropped { request, keys } => {
                self.dropped_accounts.extend(keys.iter().map(|key| (*key, (event.position, *request))))
            }
            Change::EnrolmentGranted { request, principal, collector } => {
                let enrolment = Enrolment { principal: principal.clone(), collector: collector.clone() };
                self.enrolments.insert(*request, enrolment);
            }
            Change::EnrolmentCollected { request, credential } => {
                if let Some(enrolment) = self.enrolments.remove(request) {
                    self.issue(*credential, &enrolment.principal, CredentialSource::Enrolment, event);
                }
            }
            Change::TokenRevoked { credential } => self.revoke(*credential),
            Change::TokenRotated { credential } => {
                if let Some(old) = event.credential {
                    self.revoke(old);
                }
                if let Some(name) = &event.actor {
                    self.issue(*credential, name, CredentialSource::Rotation, event);
                }
            }
            Change::Invited { principal, credential } => {
                self.issue(*credential, principal, CredentialSource::Enrolment, event);
                self.credentials
                    .entry(*credential)
                    .and_modify(|half| half.invited_by.clone_from(&event.actor));
            }
            Change::Joined { credential, .. } => {
                if let Some(name) = &event.actor {
                    self.revoke_all_of(name);
                    self.issue(*credential, name, CredentialSource::Rotation, event);
                }
            }
            Change::Recovered { credentials, keys, .. } => {
                self.recovered_keys.extend(keys.clone());
                for (id, name) in credentials {
                    self.reinstate(name);
                    self.shut(name, event);
                    self.revoke_all_of(name);
                    self.issue(*id, name, CredentialSource::Recovery, event);
                }
            }
            _ => {}
        }
    }

    /// Whoever had their token may have used it, so what they had set up ends.
    fn shut(&mut self, name: &Name, event: &Event) {
        self.shut_out.insert(name.clone(), event.version);
        self.delegations.remove(name);
        self.credentials.values_mut().for_each(|held| held.revoked |= held.invited_by.as_ref() == Some(name));
    }

    fn reinstate(&mut self, name: &Name) {
        self.suspended.remove(name);
        self.suspended_by.remove(name);
    }

    fn adopt(&mut self, controls: &Arc<Controls>, request: Option<RequestId>) {
        let leavers = self.controls.principals.keys().filter(|name| !controls.principals.contains_key(*name));
        self.retired.extend(leavers.cloned());
        self.suspended.retain(|name, _| controls.principals.contains_key(name));
        self.delegations.retain(|name, cover| controls.deputy_of(name) == Some(&cover.deputy));
        // Delegations from before the controls asked for signatures need not have been signed.
        if controls.ask_for_signatures() && !self.controls.ask_for_signatures() {
            self.delegations.clear();
        }
        self.recovered_keys.clear();
        self.controls = controls.clone();
        self.controls_version = self.controls_version.next();
        self.controls_request = request;
        let since = |pattern: Pattern| {
            let version = self.patterns_since.get(&pattern).copied().unwrap_or(self.controls_version);
            (pattern, version)
        };
        self.patterns_since = controls.patterns().map(since).collect();
    }

    fn take_key(&mut self, key: &str, signature: Option<String>, event: &Event) {
        self.verifier_key = key.into();
        self.keys.push(KeyRecord {
            verifier_key: key.into(),
            position: event.position,
            since: event.at,
            signature,
        });
    }

    /// The keys put in force by the first `size` events. The last of them signs a checkpoint of that size.
    pub fn keys_within(&self, size: u64) -> &[KeyRecord] {
        &self.keys[..self.keys.partition_point(|key| key.position.0 < size)]
    }

    fn issue(&mut self, id: CredentialId, name: &Name, source: CredentialSource, event: &Event) {
        let issued_at = event.at;
        self.credentials.insert(
            id,
            Credential { principal: name.clone(), source, issued_at, revoked: false, invited_by: None },
        );
    }

    fn revoke_all_of(&mut self, name: &Name) {
        self.credentials.values_mut().for_each(|held| held.revoked |= held.principal == *name);
    }

    fn revoke(&mut self, id: CredentialId) {
        self.credentials.entry(id).and_modify(|held| held.revoked = true);
    }
}
