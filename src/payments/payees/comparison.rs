//! Compares names, accounts and addresses with those that a payee has, so that no request changes nothing.

use std::collections::BTreeSet;

use crate::api::{Payee, PayeeChange};
use crate::domain::{likeness, normalise};

impl Payee {
    /// Its name, and then its aliases.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases)
    }

    /// Whether one of its names is this company's. The register also finds "Acme Ltd" under "Acme GmbH".
    pub(crate) fn is_known_as(&self, name: &str) -> bool {
        self.names().any(|known| likeness::is_same_company(known, name))
    }

    /// Whether it already is as a change would leave it.
    pub(crate) fn is_unchanged_by(&self, change: &PayeeChange) -> bool {
        let PayeeChange { name, rename, aliases, accounts, address, blocked, .. } = change;
        let with_its_name = |aliases: &[String]| forms(aliases.iter().chain([&self.name]), normalise);
        let has_them =
            |accounts: &Vec<String>| self.is_known_as(name) && are_same_accounts(accounts, &self.accounts);
        rename.as_ref().is_none_or(|name| name.trim() == self.name)
            && aliases.as_ref().is_none_or(|aliases| with_its_name(aliases) == with_its_name(&self.aliases))
            && accounts.as_ref().is_none_or(has_them)
            && address.as_ref().is_none_or(|new| new.trim() == self.address.as_deref().unwrap_or_default())
            && blocked.is_none_or(|blocked| blocked == self.blocked)
    }
}

pub fn are_same_accounts(some: &[String], others: &[String]) -> bool {
    forms(some, likeness::account) == forms(others, likeness::account)
}

/// Through case, spacing and commas.
pub fn is_same_address(one: Option<&str>, other: Option<&str>) -> bool {
    let form = |address: &str| normalise(address).replace(',', "");
    one.map(form) == other.map(form)
}

pub fn forms<'a>(texts: impl IntoIterator<Item = &'a String>, form: fn(&str) -> String) -> BTreeSet<String> {
    texts.into_iter().map(|text| form(text)).collect()
}

/// The first text of each form.
pub fn distinct<'a>(texts: impl IntoIterator<Item = &'a String>, form: fn(&str) -> String) -> Vec<String> {
    let mut seen = BTreeSet::new();
    texts.into_iter().filter(|text| seen.insert(form(text))).cloned().collect()
}

/// The names without those that only spell an earlier one otherwise. The first `kept` all stay.
///
/// "Acme" alone stands for "Acme Ltd". With "Acme GmbH" beside them all three stay, so that the ledger can see that
/// the entry holds two companies, and gives neither the other's account.
pub fn without_respellings(names: &[String], kept: usize) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let company =
        |name: &String| Vec::from_iter(names.iter().map(|other| likeness::is_same_company(name, other)));
    let needed = names.iter().enumerate().filter(|(index, name)| seen.insert(company(name)) || *index < kept);
    needed.map(|(_, name)| name.clone()).collect()
}

/// Two of the names that are alike and yet are two companies', if there are such.
pub fn two_companies<'a>(names: &'a [String]) -> Option<(&'a String, &'a String)> {
    let other_than = |one: &'a String| {
        let mut alike = names.iter().filter(|other| likeness::payee(one) == likeness::payee(other));
        alike.find(|other| !likeness::is_same_company(one, other))
    };
    names.iter().find_map(|one| Some((one, other_than(one)?)))
}
