//! What one payee is to become, whichever source asks for it.

use super::comparison::{
    are_same_accounts, distinct, forms, is_same_address, two_companies, without_respellings,
};
use crate::api::{MAX_OF_EACH, Payee, PayeeChange};
use crate::audit::text;
use crate::domain::{likeness, normalise};
use crate::evidence::PayeeText;

/// Each of a payee's spellings is compared with each other.
const MAX_SPELLINGS: usize = 100;
/// How many lines a reason or a notice names.
const NAMED_LINES: usize = 5;

pub struct Wanted<'a> {
    /// The version in force.
    pub registered: Option<&'a Payee>,
    /// The next version.
    pub payee: PayeeText,
    /// Its rows, if it comes from a list.
    pub lines: Vec<u32>,
    /// What it rests on, in whole sentences.
    pub basis: String,
    /// What a person should know about it. The clerk and the approvers are told the same.
    pub notes: Vec<String>,
}

impl<'a> Wanted<'a> {
    /// The registered payee with these names too, or else a new one under the first of them. An error says what it has
    /// too many of.
    pub fn named<'n>(
        registered: Option<&'a Payee>,
        names: impl Iterator<Item = &'n String>,
    ) -> Result<Self, String> {
        let mut payee = registered.map(text_of).unwrap_or_default();
        let known = Vec::from_iter(registered.into_iter().flat_map(Payee::names).cloned());
        let names = distinct(known.iter().chain(&distinct(names, normalise)), normalise);
        if names.len() > MAX_SPELLINGS {
            return Err(format!("comes under {} names", text::number(names.len())));
        }
        let mut names = without_respellings(&names, known.len()).into_iter();
        (payee.name, payee.aliases) = (names.next().unwrap_or_default(), names.collect());
        ensure_few(&payee.aliases, "aliases")?;
        Ok(Self { registered, payee, lines: Vec::new(), basis: String::new(), notes: Vec::new() })
    }

    pub fn set_accounts<'n>(&mut self, accounts: impl IntoIterator<Item = &'n String>) -> Result<(), String> {
        self.payee.accounts = distinct(accounts, likeness::account);
        ensure_few(&self.payee.accounts, "accounts")
    }

    pub fn note(&mut self, what: impl Into<String>) {
        self.notes.push(what.into());
    }

    /// Says so if its names are those of two companies, which the register cannot keep apart.
    pub fn note_two_companies(&mut self) {
        let names = Vec::from_iter(self.payee.names().cloned());
        if let Some((one, other)) = two_companies(&names) {
            self.note(format!("{one:?} and {other:?} share one entry, since their names are alike"));
        }
    }

    /// Such as `lines 2, 7`.
    pub fn place(&self) -> String {
        let named = text::list(self.lines.iter().take(NAMED_LINES));
        match self.lines.len() {
            1 => format!("line {named}"),
            ..=NAMED_LINES => format!("lines {named}"),
            count => format!("lines {named} and {} more", count - NAMED_LINES),
        }
    }

    /// What starts a notice or an error about it.
    pub fn label(&self) -> String {
        let name = &self.payee.name;
        if self.lines.is_empty() { format!("{name:?}") } else { format!("{}: {name:?}", self.place()) }
    }

    pub fn is_registered_already(&self) -> bool {
        self.registered.is_some_and(|payee| self.is_same_as(&text_of(payee)))
    }

    /// Whatever the order and spacing of their names and accounts.
    pub fn is_same_as(&self, other: &PayeeText) -> bool {
        let companies = |one: &PayeeText, other: &PayeeText| {
            one.names().all(|name| other.names().any(|known| likeness::is_same_company(name, known)))
        };
        let own = &self.payee;
        let has_same_names = forms(own.names(), normalise) == forms(other.names(), normalise)
            || (own.aliases.len() == other.aliases.len() && companies(own, other) && companies(other, own));
        has_same_names
            && are_same_accounts(&own.accounts, &other.accounts)
            && is_same_address(own.address.as_deref(), other.address.as_deref())
            && own.blocked == other.blocked
    }

    /// It names only what differs, so that it undoes nothing else that is approved before it is sent.
    pub fn change(&self) -> PayeeChange {
        let (new, old) = (&self.payee, self.registered.map(text_of).unwrap_or_default());
        PayeeChange {
            aliases: (new.aliases != old.aliases).then(|| new.aliases.clone()),
            accounts: (new.accounts != old.accounts).then(|| new.accounts.clone()),
            address: new.address.clone().filter(|_| new.address != old.address),
            blocked: (new.blocked && !old.blocked).then_some(true),
            ..PayeeChange::new(&new.name)
        }
    }

    /// For its approvers.
    pub fn reason(&self) -> String {
        match self.notes.as_slice() {
            [] => self.basis.clone(),
            notes => format!("{} Note that {}.", self.basis, notes.join("; ")),
        }
    }
}

/// A next version that changes nothing.
fn text_of(payee: &Payee) -> PayeeText {
    let Payee { name, aliases, accounts, address, blocked, request_id, .. } = payee.clone();
    PayeeText { name, aliases, accounts, address, blocked, replaces: Some(request_id), was: None }
}

fn ensure_few(texts: &[String], what: &str) -> Result<(), String> {
    match texts.len() {
        ..=MAX_OF_EACH => Ok(()),
        count => Err(format!("would have {count} {what}, and a payee has at most {MAX_OF_EACH}")),
    }
}
