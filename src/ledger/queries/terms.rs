//! Gives out what digests are made from, so that a signer or a payer need not take the server's word for them.

use std::collections::HashMap;

use crate::api::RecordedTerms;
use crate::domain::{Change, Refusal, RequestId, Version};
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::log::{self, LIST_BYTES};

impl Session {
    /// The terms that requests had at these versions, in order: of as many of the first as make a page.
    pub async fn terms(&self, wanted: &[(RequestId, Version)]) -> Result<Vec<RecordedTerms>, Error> {
        let (authority, now) = (self.authority().await?, self.ledger.now());
        let ids = Vec::from_iter(wanted.iter().map(|(id, _)| *id));
        let mut rest = ids.as_slice();
        let entries = log::take_requests(self.ledger.sql(), &mut rest, LIST_BYTES).await?;
        let (found, mut versions) = (StoredRequest::of_streams(&entries)?, HashMap::<_, Vec<_>>::new());
        for entry in entries {
            let (event, _) = entry.open()?;
            if let (Change::Submitted { terms, .. } | Change::Amended { terms, .. }, Some(id)) =
                (event.change, event.stream.request())
            {
                let terms =
                    RecordedTerms { id, position: entry.position, terms: *terms, content: entry.content };
                versions.entry(id).or_default().push((event.version, terms));
            }
        }
        let terms_at = |(id, version): &(RequestId, Version)| {
            found.get(id).filter(|stored| stored.request.is_visible_to(self.name(), &authority, now))?;
            Some(versions.get(id)?.iter().rfind(|(since, _)| since <= version)?.1.clone())
        };
        let read = &wanted[..ids.len() - rest.len()];
        Ok(read.iter().map(terms_at).collect::<Option<_>>().ok_or(Refusal::NotFound)?)
    }
}
