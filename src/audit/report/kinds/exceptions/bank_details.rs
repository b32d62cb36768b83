//! Finds people who put an account in the register, and then asked for money to go to it.

use std::collections::HashSet;
use std::io;

use serde::{Deserialize, Serialize};

use super::payments::{BankDetails, Item, Payments, Text, key_of};
use super::put;
use crate::audit::replay::{ROOM, Spill};
use crate::audit::report::context::{Context, Outcome};
use crate::domain::{Name, Position, RequestId};

/// Someone's first part in registering an account.
#[derive(Serialize, Deserialize)]
struct Part {
    request: RequestId,
    proposed: Position,
    is_maker: bool,
}

/// One row for each person and account, at their first payment of the period.
pub fn find(payments: &Payments, context: &mut Context<'_>) -> Outcome {
    // A payment may be made while its bank details still wait for approval, so those are all read first.
    let (mut parts, mut has_any) = (Spill::within(ROOM), false);
    payments.for_each("reading bank details", context, |item, _| {
        if let Item::BankDetails(details) = item {
            has_any = true;
            note(&details, &mut parts)?;
        }
        Ok(())
    })?;
    if !has_any {
        return Ok(());
    }
    let mut reported = HashSet::new();
    payments.for_each("comparing duties", context, |item, context| {
        let Item::Payment(payment) = item else { return Ok(()) };
        let Some(account) = payment.account.filter(|_| context.period.holds(payment.at)) else {
            return Ok(());
        };
        for author in &payment.authors {
            let key = key(account, author);
            if !reported.contains(&key)
                && let Some(part) = part_under(key, &parts)?.filter(|part| part.proposed < payment.position)
                && context.selects_id(payment.request)?
            {
                reported.insert(key);
                let deed = if part.is_maker { "proposed" } else { "approved" };
                let detail = format!(
                    "{author} {deed} this account, in request {}, and made a payment to it",
                    part.request
                );
                put(
                    context,
                    ("incompatible_duties", detail),
                    &context.history(payment.request)?,
                    payment.position,
                )?;
            }
        }
        Ok(())
    })
}

fn note(details: &BankDetails, parts: &mut Spill) -> io::Result<()> {
    for name in [&details.maker].into_iter().chain(&details.approvers) {
        let key = key(details.account, name);
        if parts.records(key)?.is_empty() {
            let part = Part {
                request: details.request,
                proposed: details.proposed,
                is_maker: *name == details.maker,
            };
            parts.add(key, &[&serde_json::to_vec(&part)?])?;
        }
    }
    Ok(())
}

fn part_under(key: [u8; 16], parts: &Spill) -> io::Result<Option<Part>> {
    Ok(parts.records(key)?.first().map(|record| serde_json::from_slice(record)).transpose()?)
}

fn key(account: Text, person: &Name) -> [u8; 16] {
    key_of(&[&account.key().0, person.as_str().as_bytes()])
}
