//! The rules for giving a row of a run to another clerk.

use super::{Draft, require, validate};
use crate::domain::controls::ADMIN;
use crate::domain::{Change, Name, Refusal, RequestId};

/// It changes neither the terms nor the votes. A row that has ended is handed over too, since correcting a run
/// needs all of it.
pub fn hand_over(draft: &mut Draft<'_>, id: RequestId, to: &Name) -> Result<(), Refusal> {
    let ((name, principal), authority) = (draft.caller()?, draft.authority());
    let request = draft.request(id).filter(|it| it.is_visible_to(name, authority, draft.now));
    let request = request.ok_or(Refusal::NotFound)?;
    let keeper = request.clerk();
    let may_hand_over = !principal.is_auditor() && (keeper == name || principal.acts_as(ADMIN));
    require(may_hand_over, "only its clerk, or an admin, may hand it over")?;

    let is_a_row = request.terms.run.is_some() && request.terms.session.is_none();
    validate(is_a_row, "id", "only the rows of a run are handed over")?;
    validate(keeper != to, "to", format_args!("{to} has it already"))?;
    let nobody = || Refusal::invalid("to", format!("{to} is not a person who may submit"));
    let clerk = authority.active(to).filter(|clerk| clerk.can_vote()).ok_or_else(nobody)?;
    // An amendment is routed as the requester's, and must not pass a rule that its author's own request would not.
    let requester = authority.controls.principals.get(&request.requested_by);
    let mut asked_for = authority.controls.rules.iter().filter_map(|rule| rule.requester.as_ref());
    let is_lacking =
        |role: &&Name| requester.is_some_and(|it| it.roles.contains(*role)) && !clerk.roles.contains(*role);
    if let Some(role) = asked_for.find(is_lacking) {
        return Err(Refusal::invalid("to", format!("{to} lacks the role `{role}`, which its requester has")));
    }
    draft.accept(request, Change::HandedOver { to: to.clone() }, request.state);
    Ok(())
}
