//! Finds the open requests that new controls would set back, by the review that the ledger would then make.

use std::collections::BTreeMap;
use std::io;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::MAX_LISTED;
use crate::audit::replay::SpilledIndex;
use crate::audit::text::list;
use crate::domain::{
    Authority, Currency, Money, Name, Request, RequestId, Rules, State, Timestamp, add_to_totals,
    short_decimals,
};

/// The open requests that would go back to pending, lose a vote, be rejected or expire.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Voided {
    /// How many there are.
    pub count: u64,
    /// The sum of their amounts in each currency.
    #[cfg_attr(feature = "server", schema(value_type = BTreeMap<String, String>))]
    #[serde(deserialize_with = "short_decimals")]
    pub totals: BTreeMap<Currency, Decimal>,
    /// The oldest ten thousand at most.
    pub requests: Vec<VoidedRequest>,
}

/// An open request that other controls would set back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct VoidedRequest {
    /// The request.
    pub id: RequestId,
    /// Who asked.
    pub requested_by: Name,
    /// What for.
    pub action: String,
    /// How much, such as `250.00 GBP`.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub amount: Option<Money>,
    /// Where it stands.
    pub state: State,
    /// Where it would stand.
    pub would_be: State,
    /// Whose votes would stop counting.
    pub lost_votes: Vec<Name>,
}

impl VoidedRequest {
    /// Such as `approved, would be pending, without the vote of ben`.
    pub(crate) fn fate(&self) -> String {
        let Self { state, would_be, lost_votes, .. } = self;
        let state = match state == would_be {
            true => format!("would stay {state}"),
            false => format!("{state}, would be {would_be}"),
        };
        match lost_votes.len() {
            0 => state,
            1 => format!("{state}, without the vote of {}", lost_votes[0]),
            _ => format!("{state}, without the votes of {}", list(lost_votes)),
        }
    }
}

impl Voided {
    /// Adds the request if the `changed` authority sets it back. What is lost already, and only waits for a sweep
    /// to record it, is not the doing of the change.
    pub(super) fn review(
        &mut self,
        request: &Request,
        [today, changed]: [&Authority; 2],
        now: Timestamp,
        index: &mut SpilledIndex,
    ) -> io::Result<()> {
        let before = reviewed(request.clone(), today, now, index)?;
        let after = reviewed(before.clone(), changed, now, index)?;
        let lost = before.votes.iter().filter(|vote| !after.votes.contains(vote));
        let lost_votes = Vec::from_iter(lost.map(|vote| vote.by.clone()));
        if after.state == before.state && lost_votes.is_empty() {
            return Ok(());
        }
        self.count += 1;
        if let Some(money) = request.terms.amount {
            add_to_totals(&mut self.totals, money.currency(), money.amount());
        }
        if self.requests.len() < MAX_LISTED {
            self.requests.push(VoidedRequest {
                id: request.id,
                requested_by: after.requested_by,
                action: after.terms.action,
                amount: after.terms.amount,
                state: before.state,
                would_be: after.state,
                lost_votes,
            });
        }
        Ok(())
    }
}

/// The request as a sweep under this authority would leave it.
fn reviewed(
    mut request: Request,
    authority: &Authority,
    now: Timestamp,
    index: &mut SpilledIndex,
) -> io::Result<Request> {
    let is_overdue = |request: &Request| request.due_at().is_some_and(|due| due <= now);
    let mut read = Ok(());
    let review = request.review(authority, Rules::CURRENT, now, &mut |query| {
        index.answer(&query, Some(request.id)).map_err(|error| read = Err(error)).unwrap_or_default()
    });
    read?;
    if let Some(review) = review.filter(|_| !is_overdue(&request)) {
        request.state = request.state_after(&review, authority);
        request.votes.retain(|vote| !review.dropped.contains(&vote.by));
        request.routing = review.routing;
    }
    if is_overdue(&request) {
        request.state = State::Expired;
    }
    Ok(request)
}
