//! Tells why a payment was rejected or held before. The reason stays with the earlier request, so it is erased with that one.

use std::collections::{BTreeSet, HashMap};

use crate::api::Request;
use crate::domain::{Authority, Name, State};
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::log::LIST_BYTES;
use crate::store::{Sql, StoreError};

/// The earlier request has the rest.
const MAX_REASON_CHARS: usize = 1000;

impl Session {
    /// One request, as the caller gets it.
    pub(crate) async fn in_full(
        &self,
        stored: &StoredRequest,
        authority: &Authority,
    ) -> Result<Request, Error> {
        let mut request = Request::new(stored, authority);
        self.tell_rejections(self.ledger.store(), [&mut request], authority).await?;
        Ok(request)
    }

    /// Fills in each `earlier_rejection`. A request's maker or clerk is told only if they may see the earlier request.
    /// Otherwise anyone could read a hidden reason by submitting the same payment.
    pub(in crate::ledger) async fn tell_rejections(
        &self,
        sql: &impl Sql,
        requests: impl IntoIterator<Item = &mut Request>,
        authority: &Authority,
    ) -> Result<(), StoreError> {
        let mut flagged = Vec::new();
        for request in requests {
            let is_own = [&request.requested_by, request.clerk()].contains(&self.name());
            flagged.extend(request.earlier_rejection.as_mut().map(|rejection| (rejection, is_own)));
        }
        let ids =
            Vec::from_iter(BTreeSet::from_iter(flagged.iter().map(|(rejection, _)| rejection.request_id)));
        let (mut rest, mut found) = (ids.as_slice(), HashMap::new());
        while !rest.is_empty() {
            for (id, stored) in
                StoredRequest::take(self.ledger.context().id.on(sql), &mut rest, LIST_BYTES).await?
            {
                let is_visible = stored.request.is_visible_to(self.name(), authority, self.ledger.now());
                let (by, reason) = who_stopped(&stored, authority);
                let reason = reason.map(|reason| String::from_iter(reason.chars().take(MAX_REASON_CHARS)));
                found.insert(id, (is_visible, by, reason));
            }
        }
        for (rejection, is_own) in flagged {
            if let Some((_, by, reason)) =
                found.get(&rejection.request_id).filter(|(is_visible, ..)| *is_visible || !is_own)
            {
                (rejection.by, rejection.reason) = (by.clone(), reason.clone());
            }
        }
        Ok(())
    }
}

/// Who rejected a request, or held it until it ended, and why.
fn who_stopped(stored: &StoredRequest, authority: &Authority) -> (Option<Name>, Option<String>) {
    match stored.request.holds.first() {
        Some(hold) if stored.request.state != State::Rejected => {
            (Some(hold.by.clone()), stored.text(hold.position).and_then(|text| text.reason.clone()))
        }
        _ => {
            let Request { resolved_by, resolution_reason, .. } = Request::new(stored, authority);
            (resolved_by, resolution_reason)
        }
    }
}
