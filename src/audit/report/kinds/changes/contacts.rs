//! Follows each principal's `email` and `oidc`. They decide who can sign in, and only the text of the controls has
//! them.

use std::collections::{BTreeMap, BTreeSet};

use super::Difference;
use crate::audit::replay::AppliedEvent;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::report::kinds::ERASED;
use crate::audit::verify::controls_text;
use crate::domain::{Binding, Contact, Name};
use crate::evidence::Content;

/// Those of one version of the controls, or `None` if its text is erased.
pub struct Contacts(Option<BTreeMap<Name, Contact>>);

impl Default for Contacts {
    fn default() -> Self {
        Self(Some(BTreeMap::new()))
    }
}

impl Contacts {
    /// Takes those of the controls that an event put in force, and says how they differ.
    pub fn follow(&mut self, applied: &AppliedEvent, context: &Context<'_>) -> Outcome<Vec<Difference>> {
        let new = match applied.event.change.proposal().map(|id| context.history(id)).transpose()? {
            Some(history) => written_in(history.text(history.request.position)),
            None => written_in(applied.content.as_ref()),
        };
        let old = std::mem::replace(&mut self.0, new);
        let gone = |contacts: &Option<_>| if contacts.is_none() { ERASED.into() } else { String::new() };
        Ok(match (&old, &self.0) {
            (Some(old), Some(new)) => compare(old, new),
            (old, new) => vec![("any email or oidc".into(), gone(old), gone(new))],
        })
    }
}

fn written_in(content: Option<&Content>) -> Option<BTreeMap<Name, Contact>> {
    Contact::all_in(&controls_text(content?)?)
}

fn compare(old: &BTreeMap<Name, Contact>, new: &BTreeMap<Name, Contact>) -> Vec<Difference> {
    let mut found = Vec::new();
    for name in BTreeSet::from_iter(old.keys().chain(new.keys())) {
        let [before, after] = [old, new].map(|all| all.get(name).map(in_words).unwrap_or_default());
        for ((field, before), after) in ["email", "oidc"].into_iter().zip(before).zip(after) {
            if before != after {
                found.push((format!("{field} of {name}"), before, after));
            }
        }
    }
    found
}

fn in_words(Contact { email, oidc }: &Contact) -> [String; 2] {
    let oidc = oidc.as_ref().map(|Binding { issuer, subject }| format!("{subject:?} at {issuer}"));
    [email.clone(), oidc].map(Option::unwrap_or_default)
}
