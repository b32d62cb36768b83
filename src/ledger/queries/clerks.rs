//! What a clerk is told before amending. The rules are asked, and nothing is written.

use crate::domain::{self, Expected, Facts, Intent, Refusal, RequestId, Transition};
use crate::evidence::Content;
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::{Error, Session};

impl Session {
    /// Why the caller could not amend this request now, if they could not.
    pub(crate) async fn bar_to_amending(&self, id: RequestId) -> Result<Option<Refusal>, Error> {
        let (_, stored, authority) = self.stream(id).await?;
        let (expected, transition) =
            (Expected::Stated(stored.request.version), Transition::Amend { terms: None });
        let intent = Intent::Transition { id, expected, transition };
        let command = Prepared::new(Some(&self.caller), intent, Content::default()).command;
        let facts = Facts { authority, requests: [(id, stored.request)].into(), ..Facts::default() };
        // The terms are checked last, so a complaint about them means that all else is in order.
        let refusal = domain::decide(&facts, &command, self.ledger.now()).refusal;
        Ok(refusal.filter(|refusal| !matches!(refusal, Refusal::InvalidInput { .. })))
    }
}
