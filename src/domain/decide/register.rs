//! Puts a version of a payee in force.

use super::Draft;
use crate::domain::{Change, Refusal, Registration, RequestId, Stream};

/// The request is the new version, so all that is left to record is the end of the old one, and a block.
pub fn enact(draft: &mut Draft<'_>, request: RequestId, new: &Registration) -> Result<(), Refusal> {
    let missing = || Refusal::invalid("payee", "the version that it replaces is missing");
    let old = new.replaces.map(|id| draft.request(id).ok_or_else(missing)).transpose()?;
    if let Some(old) = old {
        draft.move_by_itself(&mut old.clone(), Change::Superseded { request }, old.state);
    }
    // Blocks are in the ledger's own stream, so that a claim finds them with no look-up.
    let was_blocked = old.and_then(|old| old.in_the_register()).is_some_and(|old| old.blocked);
    let change = match new.replaces.filter(|_| was_blocked) {
        replaces if new.blocked => Change::PayeeBlocked { request, replaces, keys: new.blocked_keys() },
        Some(replaces) => Change::PayeeUnblocked { request, replaces },
        None => return Ok(()),
    };
    draft.note(Stream::Ledger, draft.authority().version.next(), change);
    Ok(())
}
