//! Sets a version of a payee beside the one that it replaced.

use super::Difference;
use crate::audit::explain::PayeeField;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::report::kinds::ERASED;
use crate::domain::RequestId;
use crate::evidence::{Content, PayeeText};

/// One difference for each field that a version gave or changed. A block has an event of its own.
pub fn changed_fields(version: RequestId, context: &Context<'_>) -> Outcome<Vec<Difference>> {
    let Some(payee) = text_of(version, context)? else {
        return Ok(vec![(format!("payee {ERASED}"), String::new(), ERASED.into())]);
    };
    // A version quotes the one before it, but a report does not bring back what was erased there.
    let old_is_erased =
        payee.replaces.map(|old| text_of(old, context)).transpose()?.is_some_and(|old| old.is_none());
    let difference = |PayeeField { name, value, was }| {
        let before = match was {
            Some(_) if old_is_erased => ERASED.into(),
            Some(was) => was,
            None if payee.replaces.is_none() => String::new(),
            None => return None,
        };
        Some((format!("{name} of payee {}", payee.name), before, value))
    };
    Ok(payee.fields().into_iter().filter(|field| field.name != "blocked").filter_map(difference).collect())
}

/// The block that a version set, or lifted.
pub fn block(version: RequestId, is_set: bool, context: &Context<'_>) -> Outcome<Difference> {
    let name = text_of(version, context)?.map_or(ERASED.into(), |payee| payee.name);
    let standing = |is_blocked| if is_blocked { "blocked" } else { "not blocked" }.to_owned();
    Ok((format!("payee {name}"), standing(!is_set), standing(is_set)))
}

fn text_of(version: RequestId, context: &Context<'_>) -> Outcome<Option<PayeeText>> {
    let history = context.history(version)?;
    Ok(history.text(history.request.position).and_then(Content::payee_text))
}
