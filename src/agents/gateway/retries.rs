//! Clients and models repeat a call that got no answer, and a rule that allows it would then release it twice. So a
//! call is denied while the outcome of the same call is unknown.

use std::collections::HashSet;

use parking_lot::Mutex;
use serde_json::Value;

use super::call::{CHANNEL, Call};
use crate::api::{Filter, Request};
use crate::client::{Client, ClientError};
use crate::domain::{RequestId, State};
use crate::evidence::Json;

const UNSETTLED: [State; 2] = [State::Executing, State::ReconciliationRequired];

/// The requests that this process is claiming or forwarding, and whose clients still wait. A call like one of these is
/// no retry.
#[derive(Default)]
pub struct Awaited(Mutex<HashSet<RequestId>>);

impl Awaited {
    pub fn insert(&self, id: RequestId) {
        self.0.lock().insert(id);
    }

    pub fn remove(&self, id: RequestId) {
        self.0.lock().remove(&id);
    }

    pub async fn ensure_is_no_retry(&self, call: &Call, ledger: &dyn Client) -> Result<(), ClientError> {
        // A model may write the same arguments in another order.
        let meaning = |payload: &Json| payload.decode::<Value>().ok();
        let (ours, mut alike) = (meaning(&call.payload()), Vec::new());
        let keep_if_alike = |earlier: Request| {
            let is_alike = earlier.channel.as_deref() == Some(CHANNEL)
                && earlier.payload.as_ref().map(meaning).as_ref() == Some(&ours);
            if is_alike && !self.0.lock().contains(&earlier.id) {
                alike.push(earlier.id);
            }
        };
        let filter =
            Filter { states: UNSETTLED.into(), action: Some(call.action.clone()), ..Filter::default() };
        ledger.list_pages(&filter).for_each(keep_if_alike).await?;
        for id in alike {
            // It may have been reported since it was listed.
            if UNSETTLED.contains(&ledger.request(id).await?.state) {
                let why = format!(
                    "the same call was forwarded as request {id}, whose outcome is not known. It can be made again \
                     once that is reported, or a person has reconciled it"
                );
                return Err(ClientError::other("declined", why));
            }
        }
        Ok(())
    }
}
