//! The rules for a comment. It has a stream of its own, so it moves no version and spoils no vote.

use super::{Draft, require, validate};
use crate::domain::{Change, Refusal, RequestId, Stream, Version};

pub fn comment(draft: &mut Draft<'_>, id: RequestId) -> Result<(), Refusal> {
    let (name, principal) = draft.caller()?;
    let request = draft.request(id).filter(|it| it.is_visible_to(name, draft.authority(), draft.now));
    let request = request.ok_or(Refusal::NotFound)?;
    require(!principal.is_auditor(), "an auditor changes nothing")?;
    validate(request.erased.is_none(), "id", "its text has been erased, so it takes no more")?;
    let change = Change::Commented { clerk: request.clerk().clone() };
    draft.answer(Stream::Comment(id, draft.next_position()), Version(1), change);
    Ok(())
}
