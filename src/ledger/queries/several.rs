//! Reads many requests by their ids, for a list that names them.

use crate::api::Request;
use crate::domain::RequestId;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::log::LIST_BYTES;

impl Session {
    /// Those that the caller may see, in the order given, each without its payload and [abridged](Request::abridge).
    pub(crate) async fn several(&self, ids: &[RequestId]) -> Result<Vec<Request>, Error> {
        let (authority, now) = (self.authority().await?, self.ledger.now());
        let (mut rest, mut requests) = (ids, Vec::new());
        while !rest.is_empty() {
            let wanted = rest;
            let found = StoredRequest::take(self.ledger.sql(), &mut rest, LIST_BYTES).await?;
            let read = wanted[..wanted.len() - rest.len()].iter().filter_map(|id| found.get(id));
            for stored in read.filter(|stored| stored.request.is_visible_to(self.name(), &authority, now)) {
                let mut request = Request { payload: None, ..Request::new(stored, &authority) };
                request.abridge();
                requests.push(request);
            }
        }
        Ok(requests)
    }
}
