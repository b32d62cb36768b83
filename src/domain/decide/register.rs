//! Puts a version of a payee in force.

use super::Draft;
use crate::domain::{Change, Refusal, Registration, RequestId, Stream};

/// The request is the new version, so all that is left to record is the end of the old one, and what open
/// payments must heed. That goes in the ledger's own stream, where a claim finds it with no look-up.
pub fn enact(draft: &mut Draft<'_>, request: RequestId, new: &Registration) -> Result<(), Refusal> {
    let missing = || Refusal::invalid("payee", "the version that it replaces is missing");
    let old = new.replaces.map(|id| draft.request(id).ok_or_else(missing)).transpose()?;
    if let Some(old) = old {
        draft.move_by_itself(&mut old.clone(), Change::Superseded { request }, old.state);
    }
    let old = old.and_then(|old| old.in_the_register());
    let block = match new.replaces.filter(|_| old.is_some_and(|old| old.blocked)) {
        replaces if new.blocked => Some(Change::PayeeBlocked { request, replaces, keys: new.blocked_keys() }),
        replaces => replaces.map(|replaces| Change::PayeeUnblocked { request, replaces }),
    };
    let dropped = old.iter().flat_map(|old| &old.accounts).map(|account| account.key());
    let keys = Vec::from_iter(dropped.filter(|account| !new.has_account(*account)));
    let mut version = draft.authority().version;
    for change in
        block.into_iter().chain((!keys.is_empty()).then_some(Change::AccountsDropped { request, keys }))
    {
        version = version.next();
        draft.note(Stream::Ledger, version, change);
    }
    Ok(())
}
