//! Works out what a supplier list asks for each of its payees.
//!
//! A list adds aliases, and never takes one away or renames a payee. It replaces accounts and an address only with
//! others. It blocks, and never lifts a block.

use std::collections::HashMap;

use super::comparison::{distinct, forms, is_same_address};
use super::grouping::{Group, group};
use super::register::Register;
use super::wanted::Wanted;
use crate::audit::text;
use crate::client::ClientError;
use crate::domain::{likeness, normalise};
use crate::files::suppliers::{Status, Supplier};

/// How many of the reader's notices a request's reason repeats.
const CARRIED: usize = 8;

/// It is an error if the rows of one payee hold more than the register takes.
pub fn wanted<'a>(
    file: &str,
    suppliers: &'a [Supplier],
    register: &'a Register,
) -> Result<Vec<Wanted<'a>>, ClientError> {
    let of_group = |group: &Group<'a>| {
        from_rows(file, group).map_err(|problem| {
            let (line, name) = (group.rows[0].line, &group.rows[0].name);
            let advice = "mend its rows, or leave a column out, as with --map alias=";
            ClientError::invalid(format!("{file}: line {line}: {name:?} {problem}; {advice}"))
        })
    };
    let mut all = group(suppliers, register).iter().map(of_group).collect::<Result<Vec<_>, _>>()?;
    note_blocks_that_reach_others(&mut all);
    Ok(all)
}

fn from_rows<'a>(file: &str, group: &Group<'a>) -> Result<Wanted<'a>, String> {
    // Beside a record that is in use, an inactive one is the supplier's past, with an account that it has left.
    let (mut current, mut past): (Vec<&Supplier>, Vec<_>) =
        group.rows.iter().partition(|row| row.status != Status::Inactive);
    if current.is_empty() {
        current = std::mem::take(&mut past);
    }
    let own_names = current.iter().chain(&past).map(|row| &row.name);
    let mut wanted = Wanted::named(group.registered, own_names.chain(group.aliases.iter().copied()))?;
    wanted.lines = group.rows.iter().map(|row| row.line).collect();
    wanted.basis = format!("From the supplier list {file:?}, {}.", wanted.place());
    for notice in distinct(group.rows.iter().flat_map(|row| &row.notices), normalise).iter().take(CARRIED) {
        wanted.basis += &format!(" Its reader noticed: {notice}.");
    }
    note_joined_names(&mut wanted, group);

    let blocks = current.iter().any(|row| row.status != Status::Active);
    if wanted.payee.blocked && !blocks {
        wanted.note("it stays blocked, since a list lifts no block");
    }
    wanted.payee.blocked |= blocks;
    if past.iter().any(|row| !row.accounts.is_empty()) {
        wanted.note("the accounts that only its inactive rows have are left out");
    }
    set_accounts(&mut wanted, &current, &group.aliases)?;
    let address = current.iter().find_map(|row| row.address.as_deref());
    if address.is_some() && !is_same_address(address, wanted.payee.address.as_deref()) {
        wanted.payee.address = address.map(Into::into);
    }
    Ok(wanted)
}

fn note_joined_names(wanted: &mut Wanted<'_>, group: &Group<'_>) {
    wanted.note_two_companies();
    let own_names = || group.rows.iter().map(|row| &row.name);
    // A row under an alias that the register has joins nothing to that payee.
    let joined = group.registered.filter(|payee| own_names().any(|name| !payee.is_known_as(name)));
    let names = distinct(joined.map(|payee| &payee.name).into_iter().chain(own_names()), likeness::payee);
    if let [one, other, ..] = names.as_slice() {
        wanted.note(format!("an alias makes one payee of {one:?} and {other:?}"));
    }
    if let Some(alias) = group.taken.first() {
        wanted.note(format!("the alias {alias:?} is left out, since the register has it for another payee"));
    }
}

fn set_accounts(wanted: &mut Wanted<'_>, rows: &[&Supplier], aliases: &[&String]) -> Result<(), String> {
    let listed = Vec::from_iter(rows.iter().flat_map(|row| &row.accounts));
    let names = distinct(rows.iter().map(|row| &row.name).chain(aliases.iter().copied()), normalise);
    // A list that has only "Acme GmbH" says nothing about the accounts of "Acme Ltd", which shares its entry.
    let is_left_unsaid = |known: &String| {
        names.iter().any(|name| likeness::payee(name) == likeness::payee(known))
            && !names.iter().any(|name| likeness::is_same_company(name, known))
    };
    // To take an account from a blocked payee would lift the block on that account.
    let keeps_all = listed.is_empty()
        || wanted.payee.blocked
        || wanted.registered.is_some_and(|payee| payee.names().any(is_left_unsaid));
    let keys = forms(listed.iter().copied(), likeness::account);
    let (kept, dropped): (Vec<_>, Vec<_>) = (wanted.payee.accounts.iter().cloned())
        .partition(|account| keeps_all || keys.contains(&likeness::account(account)));
    if !dropped.is_empty() {
        let dropped = text::list(dropped.iter().map(|account| format!("{account:?}")));
        wanted.note(format!("it loses {dropped}, which the list does not have"));
    }
    wanted.set_accounts(kept.iter().chain(listed))
}

/// A block stops payments to its accounts under any name.
fn note_blocks_that_reach_others(all: &mut [Wanted<'_>]) {
    let mut holders = HashMap::new();
    for Wanted { payee, .. } in all.iter().filter(|wanted| !wanted.payee.blocked) {
        holders.extend(payee.accounts.iter().map(|account| (likeness::account(account), payee.name.clone())));
    }
    for wanted in all.iter_mut().filter(|wanted| wanted.payee.blocked) {
        if let Some(other) = wanted.payee.accounts.iter().find_map(|it| holders.get(&likeness::account(it))) {
            wanted
                .note(format!("its block also stops payments to {other:?}, at the account that they share"));
        }
    }
}
