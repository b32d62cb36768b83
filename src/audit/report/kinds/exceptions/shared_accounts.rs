//! Finds accounts that more than one payee has, in payments or in the register.

use std::collections::HashSet;
use std::io;

use super::payments::{BankDetails, Item, Payment, Payments};
use super::{put, quoted};
use crate::audit::replay::{ROOM, Spill};
use crate::audit::report::context::{Context, Outcome};
use crate::domain::{Pseudonym, RequestId};

/// A payee, and the first request that gave it some account.
type Holder = (Pseudonym, RequestId);

/// One row for each payee and account, at the first request of the period that finds the account shared.
pub fn find(payments: &Payments, context: &mut Context<'_>) -> Outcome {
    let (mut holders, mut reported) = (Spill::within(ROOM), HashSet::new());
    payments.for_each("comparing accounts", context, |item, context| {
        let (Item::Payment(Payment {
            request,
            position,
            at,
            payee: Some(payee),
            account: Some(account),
            ..
        })
        | Item::BankDetails(BankDetails { request, position, at, payee, account, .. })) = item
        else {
            return Ok(());
        };
        let (payee, account) = (payee.key(), account.key());
        if let Some(other) = other_holder(account, (payee, request), &mut holders)?
            && context.period.holds(at)
            && !reported.contains(&(payee, account))
            && context.selects_id(request)?
        {
            reported.insert((payee, account));
            let earlier = context.history(other)?;
            let name = quoted(earlier.text(earlier.request.terms_position), |it| &it.payee);
            let detail = format!("{name} has the same account, in request {other}");
            put(context, ("shared_account", detail), &context.history(request)?, position)?;
        }
        Ok(())
    })
}

/// The request that gave the account to another payee. Two holders are enough to remember: one of them is another.
fn other_holder(account: Pseudonym, this: Holder, holders: &mut Spill) -> io::Result<Option<RequestId>> {
    let records = holders.records(account.0)?;
    let known: Vec<Holder> =
        records.iter().map(|record| serde_json::from_slice(record)).collect::<Result<_, _>>()?;
    if known.len() < 2 && known.iter().all(|(payee, _)| *payee != this.0) {
        holders.add(account.0, &[&serde_json::to_vec(&this)?])?;
    }
    Ok(known.into_iter().find(|(payee, _)| *payee != this.0).map(|(_, request)| request))
}
