//! Turns a change to a payee into that payee's whole next version.

use std::collections::HashSet;

use super::split::{ensure_name_if_any, ensure_storable, is_blank};
use crate::api::{MAX_OF_EACH, PAYEE_RUNS, PayeeChange};
use crate::domain::{
    MAX_LINE_BYTES, Proposal, Refusal, Registration, RequestId, Terms, likeness, normalise, own_action,
};
use crate::evidence::{Content, Json, PayeeText, Pepper};

/// `current` is the version in force under the change's name.
pub fn split_payee(
    change: PayeeChange,
    current: Option<(RequestId, PayeeText)>,
    reason: Option<String>,
    pepper: &Pepper,
) -> Result<(Terms, Content), Refusal> {
    let run = change.run.clone();
    let text = next_version(change, current);
    ensure_name_if_any("payee.run", run.as_deref())?;
    if run.as_ref().is_some_and(|run| !run.starts_with(PAYEE_RUNS)) {
        return Err(Refusal::invalid("payee.run", format!("must start with {PAYEE_RUNS:?}")));
    }
    ensure_sound(&text)?;
    let proposal = Some(Proposal::Payee(Registration::default()));
    let mut terms = Terms { action: own_action::PAYEE.into(), run, proposal, ..Terms::default() };
    let mut content =
        Content { payload: Some(Json::holding(&text)), payee: Some(text.name), reason, ..Content::default() };
    content.disguise(&mut terms, pepper);
    Ok((terms, content))
}

fn next_version(change: PayeeChange, current: Option<(RequestId, PayeeText)>) -> PayeeText {
    let PayeeChange { name, rename, mut aliases, mut accounts, address, blocked, .. } = change;
    let (replaces, was) =
        current.map(|(id, was)| (id, PayeeText { replaces: None, was: None, ..was })).unzip();
    let old = was.clone().unwrap_or_else(|| PayeeText { name: name.clone(), ..PayeeText::default() });
    // "Acme GmbH" is too like "Acme Ltd" for a version of its own. It joins that one, and displaces nothing.
    if accounts.is_some() && !old.names().any(|known| likeness::is_same_company(known, &name)) {
        aliases = Some([old.aliases.clone(), vec![name], aliases.unwrap_or_default()].concat());
        accounts = Some([old.accounts.clone(), accounts.unwrap_or_default()].concat());
    }
    let names = rename.into_iter().chain([old.name]).chain(aliases.unwrap_or(old.aliases));
    let mut names = distinct(names, normalise).into_iter();
    PayeeText {
        name: names.next().unwrap_or_default(),
        aliases: names.collect(),
        accounts: distinct(accounts.unwrap_or(old.accounts), likeness::account),
        address: address.or(old.address).filter(|address| !is_blank(address)),
        blocked: blocked.unwrap_or(old.blocked),
        replaces,
        was: was.map(Box::new),
    }
}

fn distinct(texts: impl IntoIterator<Item = String>, form: fn(&str) -> String) -> Vec<String> {
    let mut seen = HashSet::new();
    texts.into_iter().filter(|text| seen.insert(form(text))).map(|text| text.trim().into()).collect()
}

fn ensure_sound(payee: &PayeeText) -> Result<(), Refusal> {
    let name = std::slice::from_ref(&payee.name);
    for (field, texts) in
        [("payee.name", name), ("payee.aliases", &payee.aliases), ("payee.accounts", &payee.accounts)]
    {
        if texts.len() > MAX_OF_EACH {
            return Err(Refusal::invalid(field, format!("a payee has at most {MAX_OF_EACH}")));
        }
        for text in texts {
            if is_blank(&text.replace('-', "")) {
                return Err(Refusal::invalid(field, "must not be blank"));
            }
            ensure_storable(field, text, MAX_LINE_BYTES)?;
        }
    }
    ensure_storable("payee.address", payee.address.as_deref().unwrap_or_default(), MAX_LINE_BYTES)
}

impl PayeeText {
    /// The account for a payment to this name that gives none. There is none if it would be a guess.
    pub fn sole_account_for(&self, name: &str) -> Option<&str> {
        let [account] = self.accounts.as_slice() else { return None };
        let mut alike = self.names().filter(|known| likeness::payee(known) == likeness::payee(name));
        alike.all(|known| likeness::is_same_company(known, name)).then_some(account)
    }
}
