//! Finds payments that repeat an earlier one's invoice and amount, however either was spelt.

use std::io;

use serde::{Deserialize, Serialize};

use super::payments::{Item, Payment, Payments, Text, key_of};
use super::{put, quoted};
use crate::audit::replay::{ROOM, Spill};
use crate::audit::report::context::{Context, Outcome};
use crate::domain::{Pseudonym, ReleaseId, RequestId};

/// The first payment of an invoice and amount.
#[derive(Serialize, Deserialize)]
struct First {
    request: RequestId,
    line: Option<Line>,
    release: Option<ReleaseId>,
}

/// What the equal lines of one invoice share: a run that released nothing between them, and each text's spelling.
type Line = ((String, usize), [Option<Pseudonym>; 3]);

pub fn find(payments: &Payments, context: &mut Context<'_>) -> Outcome {
    let mut firsts = Spill::within(ROOM);
    payments.for_each("looking for duplicates", context, |item, context| {
        if let Item::Payment(payment) = item
            && let Some(earlier) = repeated_by(&payment, &mut firsts)?
            && context.period.holds(payment.at)
        {
            let earlier = context.history(earlier)?;
            let text = earlier.text(earlier.request.terms_position);
            let (payee, reference) = (quoted(text, |it| &it.payee), quoted(text, |it| &it.reference));
            let (id, state) = (earlier.request.id, earlier.request.state);
            let detail =
                format!("request {id}, which is {state}, has this amount for {reference} of {payee}");
            put(context, ("near_duplicate", detail), &context.history(payment.request)?, payment.position)?;
        }
        Ok(())
    })
}

/// The earlier payment that this one repeats, by its payee or by its account. A first one is noted.
fn repeated_by(payment: &Payment, firsts: &mut Spill) -> io::Result<Option<RequestId>> {
    let Payment { request, amount, payee, account, reference: Some(reference), run, release, .. } = payment
    else {
        return Ok(None);
    };
    let spellings = [*payee, *account, Some(*reference)].map(|text| Some(text?.spelling.exact));
    let this = First { request: *request, line: run.clone().map(|run| (run, spellings)), release: *release };
    let amount = format!("{} {}", amount.amount().normalize(), amount.currency());
    let mut repeated = None;
    for (field, recipient) in [("payee", payee), ("account", account)] {
        let Some(recipient) = recipient.map(Text::key) else { continue };
        let key = key_of(&[field.as_bytes(), &recipient.0, &reference.key().0, amount.as_bytes()]);
        match firsts.records(key)?.last() {
            Some(record) => {
                let first: First = serde_json::from_slice(record)?;
                let went_apart = first.release.zip(this.release).is_some_and(|(one, other)| one != other);
                let is_another_line = first.line.is_some() && first.line == this.line && !went_apart;
                // The first line that went out stands for the invoice.
                if is_another_line && first.release.is_none() && this.release.is_some() {
                    firsts.add(key, &[&serde_json::to_vec(&this)?])?;
                }
                repeated = repeated.or((!is_another_line).then_some(first.request));
            }
            None => firsts.add(key, &[&serde_json::to_vec(&this)?])?,
        }
    }
    Ok(repeated)
}
