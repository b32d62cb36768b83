//! What later events say about the items in the file. It grows with amendments, erasures and aliases, and with
//! requests that end unpaid or are released from a run.

use std::collections::{HashMap, HashSet};

use super::{Item, Text, hash};
use crate::domain::{Position, Pseudonym, ReleaseId, likeness};
use crate::evidence::PayeeText;

#[derive(Default)]
pub struct Hindsight {
    /// Terms that were amended, or whose request ended unpaid.
    void: HashSet<Position>,
    /// The first release of the terms of each row of a run.
    releases: HashMap<Position, ReleaseId>,
    /// The pseudonyms of erased texts, each with the likeness of a text that survives and has it too.
    erased: HashMap<Pseudonym, Option<Pseudonym>>,
    /// The key of each alias in the register, with that of its payee's name.
    aliases: HashMap<Pseudonym, Pseudonym>,
}

impl Hindsight {
    pub fn void(&mut self, terms: Position) {
        self.void.insert(terms);
    }

    /// For terms whose return was struck.
    pub fn restore(&mut self, terms: Position) {
        self.void.remove(&terms);
    }

    pub fn note_release(&mut self, terms: Position, release: ReleaseId) {
        self.releases.entry(terms).or_insert(release);
    }

    pub fn note_erased(&mut self, text: Text) {
        self.erased.extend(text.pseudonyms().map(|pseudonym| (pseudonym, None)));
    }

    pub fn has_erased_text(&self) -> bool {
        !self.erased.is_empty()
    }

    pub fn follow_aliases(&mut self, payee: &PayeeText) {
        let key = |name: &String| hash(&likeness::payee(name));
        for alias in payee.was.iter().flat_map(|was| &was.aliases) {
            self.aliases.remove(&key(alias));
        }
        self.aliases.extend(payee.aliases.iter().map(|alias| (key(alias), key(&payee.name))));
    }

    /// Lends a text's likeness to the erased texts that have one of its pseudonyms.
    pub fn learn(&mut self, text: Text) {
        for pseudonym in text.pseudonyms() {
            self.erased.entry(pseudonym).and_modify(|known| *known = known.or(text.likeness));
        }
    }

    /// The item as it is compared, unless it is void.
    pub fn apply(&self, mut item: Item) -> Option<Item> {
        for text in item.texts().filter(|text| text.likeness.is_none()) {
            text.likeness = text.pseudonyms().iter().find_map(|pseudonym| *self.erased.get(pseudonym)?);
        }
        let payee = match &mut item {
            Item::Payment(payment) if self.void.contains(&payment.position) => return None,
            Item::Payment(payment) => {
                payment.release = self.releases.get(&payment.position).copied();
                payment.payee.as_mut()
            }
            Item::BankDetails(details) => Some(&mut details.payee),
        };
        if let Some(payee) = payee {
            payee.likeness = self.aliases.get(&payee.key()).copied().or(payee.likeness);
        }
        Some(item)
    }
}
