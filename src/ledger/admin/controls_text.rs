//! Changes to the controls that are asked for in a form. Each edits the text in force, and leaves its comments and
//! its layout as they are, so that the second admin reads a difference of a line or a few.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use crate::api::{Colleague, ControlsInForce, Proposal};
use crate::audit::text::list;
use crate::domain::{AUDITOR, Controls, Name, OwnAccount, PublicKey, Refusal, likeness};
use crate::ledger::OfferedKey;

impl ControlsInForce {
    /// A proposal of these controls with one more person in them. Once it is approved, a server with a relay mails
    /// them, and otherwise two admins [invite](crate::Session::invite) them.
    pub fn with_colleague(&self, colleague: &Colleague) -> Result<Proposal, Refusal> {
        let mut text = ControlsText::of(&self.controls)?;
        text.add_person(colleague)?;
        let Colleague { name, roles, reason, .. } = colleague;
        let roles = if roles.is_empty() { "with no role".into() } else { format!("as {}", list(roles)) };
        let why = reason.as_ref().map(|reason| format!(" {reason}")).unwrap_or_default();
        Ok(self.proposal_of(text.finish("colleague")?, format!("Add {name}, {roles}.{why}")))
    }

    /// A proposal of these controls with one more account of ours, or with other details for one that they have.
    pub(crate) fn with_account(&self, name: &Name, account: &OwnAccount) -> Result<Proposal, Refusal> {
        let mut text = ControlsText::of(&self.controls)?;
        let verb = if text.set_account(name, account)? { "Add" } else { "Change" };
        Ok(self.proposal_of(text.finish("account")?, format!("{verb} our account {name}.")))
    }

    /// A proposal of these controls with more keys in them.
    pub(crate) fn with_keys(&self, offers: &[OfferedKey]) -> Result<Proposal, Refusal> {
        let mut text = ControlsText::of(&self.controls)?;
        offers.iter().try_for_each(|offer| text.add_key(&offer.by, &offer.key))?;
        let named = offers.iter().map(|offer| format!("{} the key {}", offer.by, offer.key.fingerprint()));
        Ok(self.proposal_of(text.finish("keys")?, format!("Give {}.", list(named))))
    }

    fn proposal_of(&self, text: String, reason: String) -> Proposal {
        let text =
            if self.controls.contains("\r\n") { text.replace('\r', "").replace('\n', "\r\n") } else { text };
        Proposal { reason: Some(reason), ..Proposal::controls(text).replaces(self.version) }
    }
}

pub struct ControlsText(DocumentMut);

impl ControlsText {
    pub fn of(source: &str) -> Result<Self, Refusal> {
        source.parse().map(Self).map_err(|error: toml_edit::TomlError| Refusal::invalid("controls", error))
    }

    /// Never touches anybody who is there already.
    pub fn add_person(&mut self, colleague: &Colleague) -> Result<(), Refusal> {
        let Colleague { name, roles, email, deputy, .. } = colleague;
        let principals = table_in(self.0.as_table_mut(), "principals")?;
        for (other, entry) in principals.iter() {
            if likeness::look_alike(other, name.as_str()) {
                return Err(Refusal::invalid(
                    "name",
                    format!("there is a {other} already; choose another name"),
                ));
            }
            let theirs = entry.get("email").and_then(Item::as_str);
            if email.as_deref().zip(theirs).is_some_and(|(one, other)| mailbox(one) == mailbox(other)) {
                let problem = format!("mail for {name} would reach {other}, who could then sign in as them");
                return Err(Refusal::invalid("email", problem));
            }
        }
        if roles.len() > 1 && roles.iter().any(|role| *role == AUDITOR) {
            let problem =
                format!("an auditor changes nothing, so {name} cannot have another role beside that");
            return Err(Refusal::invalid("roles", problem));
        }
        let mut entry = InlineTable::new();
        entry.insert("kind", "person".into());
        entry.insert("roles", Array::from_iter(roles.iter().map(Name::as_str)).into());
        entry.extend(email.as_deref().map(|email| ("email", email)));
        entry.extend(deputy.as_ref().map(|deputy| ("deputy", deputy.as_str())));
        principals.insert(name.as_str(), Item::Value(entry.into()));
        Ok(())
    }

    fn add_key(&mut self, name: &Name, key: &PublicKey) -> Result<(), Refusal> {
        let principals = table_in(self.0.as_table_mut(), "principals")?;
        let person = table_in(principals, name.as_str())?;
        let keys = person.entry("keys").or_insert(toml_edit::value(Array::new())).as_array_mut();
        keys.ok_or_else(|| Refusal::invalid("controls", "`keys` is not a list"))?.push(key.to_string());
        // Or the space that stood before its closing brace would stand before a comma.
        let inline = principals.get_mut(name.as_str()).and_then(Item::as_inline_table_mut);
        inline.into_iter().filter(|table| !table.to_string().contains('\n')).for_each(InlineTable::fmt);
        Ok(())
    }

    /// Says whether the account is new. What no form asks for, such as a CSV file's columns, stays as it is.
    pub fn set_account(&mut self, name: &Name, account: &OwnAccount) -> Result<bool, Refusal> {
        let accounts = table_in(self.0.as_table_mut(), "accounts")?;
        let is_new = !accounts.contains_key(name.as_str());
        let (table, format) = (table_in(accounts, name.as_str())?, account.format.to_string());
        set(table, "currency", Some(account.currency.code()));
        set(table, "holder", Some(&account.holder));
        set(table, "account", Some(&account.account));
        set(table, "bic", account.bic.as_deref());
        set(table, "format", Some(&format));
        set(table, "company_id", account.company_id.as_deref());
        Ok(is_new)
    }

    /// The text, if it is valid as controls. If not, `field` gets the blame: a line's number means nothing in a form.
    pub fn finish(self, field: &str) -> Result<String, Refusal> {
        let text = self.0.to_string();
        Controls::parse(&text).map_err(|error| Refusal::invalid(field, error.problem.replace('`', "")))?;
        Ok(text)
    }
}

/// The table under a key, which is made if there is none.
fn table_in<'a>(parent: &'a mut dyn TableLike, key: &str) -> Result<&'a mut dyn TableLike, Refusal> {
    if !parent.contains_key(key) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(key, Item::Table(table));
    }
    let table = parent.get_mut(key).and_then(Item::as_table_like_mut);
    table.ok_or_else(|| Refusal::invalid("controls", format!("`{key}` is not a table")))
}

/// Keeps the spaces and the comment around a value.
fn set(table: &mut dyn TableLike, key: &str, text: Option<&str>) {
    let Some(text) = text else { return drop(table.remove(key)) };
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) if old.as_str() == Some(text) => {}
        Some(old) => {
            let mut new = Value::from(text);
            new.decor_mut().clone_from(old.decor());
            *old = new;
        }
        None => drop(table.insert(key, toml_edit::value(text))),
    }
}

/// Where an address delivers: most mail systems drop a `+tag`.
fn mailbox(address: &str) -> String {
    let (local, domain) = address.split_once('@').unwrap_or((address, ""));
    format!("{}@{domain}", local.split('+').next().unwrap_or_default()).to_ascii_lowercase()
}
