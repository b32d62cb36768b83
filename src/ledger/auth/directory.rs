//! How to reach and recognise people. Addresses and OIDC subjects are in no leaf, so they are read from the
//! source text of the controls.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::domain::{Authority, Binding, Contact, Kind, Name};
use crate::ledger::{Database, Error, Ledger};
use crate::store::StoreError;

/// The principals of a ledger at one moment, with what the controls say of reaching them.
pub struct Directory {
    pub ledger: Ledger,
    pub(crate) authority: Arc<Authority>,
    contacts: BTreeMap<Name, Contact>,
}

impl Ledger {
    /// Each call reads the controls again, so keep the result for a batch of work.
    pub(crate) async fn directory(&self) -> Result<Directory, Error> {
        Ok(self.directory_at(self.authority().await?).await?)
    }

    pub(crate) async fn directory_at(&self, authority: Arc<Authority>) -> Result<Directory, StoreError> {
        let source = self.controls_source(self.store(), &authority).await?;
        let contacts = Contact::all_in(&source)
            .ok_or_else(|| StoreError::Corrupt("the text of the controls is malformed".into()))?;
        Ok(Directory { ledger: self.clone(), authority, contacts })
    }
}

impl Database {
    /// Of the ledger with this name if there is one, or with no name of every ledger.
    pub(crate) async fn directories(&self, only: Option<&str>) -> Result<Vec<Directory>, Error> {
        let mut directories = Vec::new();
        for name in self.ledger_names().await?.iter().filter(|name| only.is_none_or(|only| only == *name)) {
            directories.push(self.ledger(name).await?.directory().await?);
        }
        Ok(directories)
    }
}

impl Directory {
    /// The mail address of a principal who is not suspended.
    pub fn address(&self, name: &Name) -> Option<&str> {
        self.authority.active(name).and(self.contacts.get(name))?.email.as_deref()
    }

    /// The person with this address, whatever the case of its ASCII letters. Folding other letters would
    /// make different mailboxes equal.
    pub fn person_at(&self, address: &str) -> Option<&Name> {
        let has_it = |name: &&Name| Some(self.person(name)?.email.as_ref()?.eq_ignore_ascii_case(address));
        self.contacts.keys().find(|name| has_it(name) == Some(true))
    }

    /// The person whom a provider vouches for. Someone who is bound to a subject is known by that alone.
    pub fn person_known_as(
        &self,
        issuer: &str,
        subjects: &[String],
        verified_address: Option<&str>,
    ) -> Option<&Name> {
        let bound = subjects.iter().find_map(|subject| {
            let binding = Some(Binding { issuer: issuer.into(), subject: subject.clone() });
            self.contacts.iter().find(|(_, contact)| contact.oidc == binding)
        });
        match bound {
            Some((name, _)) => self.person(name).and(Some(name)),
            None => self.person_at(verified_address?).filter(|name| self.contacts[*name].oidc.is_none()),
        }
    }

    /// What is known of a principal who may sign in: a person, and not a suspended one.
    pub(crate) fn person(&self, name: &Name) -> Option<&Contact> {
        self.authority.active(name).filter(|principal| principal.kind == Kind::Person)?;
        self.contacts.get(name)
    }
}
