//! How a principal is reached and recognised. It stays in the source text, which can be erased, and no rule
//! reads it.

use std::collections::HashMap;

use serde::Deserialize;

use super::Kind;
use crate::domain::Name;

#[derive(Debug, Clone)]
pub struct Contact {
    pub email: Option<String>,
    pub oidc: Option<Binding>,
}

/// One account at one OpenID Connect provider.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Binding {
    pub issuer: String,
    pub subject: String,
}

/// What signs a person in, and so may belong to no other person.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Key {
    Address(String),
    Account(Binding),
}

impl Contact {
    /// `taken` holds the keys of the people before this principal.
    pub(super) fn check(self, name: &Name, kind: Kind, taken: &mut HashMap<Key, Name>) -> Result<(), String> {
        if !self.email.as_deref().is_none_or(is_address) {
            return Err("`email` is one bare address, such as ana@example.com".into());
        }
        if self.oidc.as_ref().is_some_and(|oidc| oidc.issuer.is_empty() || oidc.subject.is_empty()) {
            return Err("`oidc` needs an `issuer` and a `subject`".into());
        }
        // Only people sign in, so an agent may share its owner's address.
        if kind != Kind::Person {
            return self.oidc.map_or(Ok(()), |_| Err("only a person signs in, and so has `oidc`".into()));
        }
        let address = self.email.map(|email| ("email", Key::Address(email.to_ascii_lowercase())));
        for (field, key) in address.into_iter().chain(self.oidc.map(|oidc| ("oidc", Key::Account(oidc)))) {
            if let Some(other) = taken.insert(key, name.clone()) {
                return Err(format!("{other} has the same `{field}`, so one could sign in as the other"));
            }
        }
        Ok(())
    }
}

fn is_address(text: &str) -> bool {
    let is_odd = |c: char| c.is_whitespace() || c.is_control() || "@<>,;\"".contains(c);
    let is_part = |part: &str| !part.is_empty() && !part.contains(is_odd);
    text.split_once('@').is_some_and(|(mailbox, domain)| is_part(mailbox) && is_part(domain))
}
