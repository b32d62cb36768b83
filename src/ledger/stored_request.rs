//! A request together with its free text, as folded from its stream.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::api::Submission;
use crate::domain::{self, Event, Position, RequestId};
use crate::evidence::{Attachment, Content, PayeeText};
use crate::store::{Scoped, Sql, StoreError, log};

#[derive(Debug, Clone)]
pub struct StoredRequest {
    pub request: Arc<domain::Request>,
    /// The content of its events, by position.
    pub texts: BTreeMap<Position, Arc<Content>>,
}

impl StoredRequest {
    pub async fn load(sql: Scoped<'_, impl Sql>, id: RequestId) -> Result<Option<Self>, StoreError> {
        Ok(Self::of_streams(&log::request(sql, id).await?)?.remove(&id))
    }

    /// Takes the first requests off `ids`, as [`log::take_requests`] does, and returns those that exist.
    pub async fn take(
        sql: Scoped<'_, impl Sql>,
        ids: &mut &[RequestId],
        bytes: usize,
    ) -> Result<HashMap<RequestId, Self>, StoreError> {
        Self::of_streams(&log::take_requests(sql, ids, bytes).await?)
    }

    pub fn of_streams(entries: &[log::Entry]) -> Result<HashMap<RequestId, Self>, StoreError> {
        let stored_requests = Self::fold_where(entries, |_| true)?;
        stored_requests.values().try_for_each(Self::ensure_whole)?;
        Ok(stored_requests)
    }

    /// The requests as some of their first events leave them.
    pub fn fold_where(
        entries: &[log::Entry],
        is_wanted: impl Fn(&Event) -> bool,
    ) -> Result<HashMap<RequestId, Self>, StoreError> {
        let mut stored_requests = HashMap::new();
        for entry in entries {
            let (event, content) = entry.open()?;
            if is_wanted(&event) {
                Self::fold(&mut stored_requests, &event, content)?;
            }
        }
        Ok(stored_requests)
    }

    /// For a whole stream. A tombstone that no erasure accounts for would hide what was approved.
    pub fn ensure_whole(&self) -> Result<(), StoreError> {
        match self.texts.iter().find(|(_, text)| text.erased.is_some() && text.erased != self.request.erased)
        {
            Some((position, _)) => {
                Err(StoreError::Corrupt(format!("event {position}: its content is missing")))
            }
            None => Ok(()),
        }
    }

    /// Applies an event to its request, if it has one.
    pub fn fold(
        stored_requests: &mut HashMap<RequestId, Self>,
        event: &Event,
        content: Option<Content>,
    ) -> Result<(), StoreError> {
        if let Some(id) = event.stream.request() {
            let stored = Self::after(stored_requests.remove(&id), event, content)?;
            stored_requests.insert(id, stored);
        }
        Ok(())
    }

    pub fn after(before: Option<Self>, event: &Event, content: Option<Content>) -> Result<Self, StoreError> {
        let out_of_place =
            || StoreError::Corrupt(format!("event {} does not follow from its stream", event.position));
        let (request, texts) =
            before.map(|before| (Arc::unwrap_or_clone(before.request), before.texts)).unzip();
        if request.as_ref().is_some_and(|request| request.version.next() != event.version) {
            return Err(out_of_place());
        }
        let request = domain::Request::fold(request, event).ok_or_else(out_of_place)?.into();
        let mut texts = texts.unwrap_or_default();
        texts.extend(content.map(|content| (event.position, content.into())));
        Ok(Self { request, texts })
    }

    pub fn text(&self, position: Position) -> Option<&Content> {
        self.texts.get(&position).map(Arc::as_ref)
    }

    /// The free text of its terms as they stand.
    pub fn terms_text(&self) -> Option<&Content> {
        self.text(self.request.terms_position)
    }

    /// The files of each version of its terms, from the first on.
    pub fn attachments(&self) -> impl DoubleEndedIterator<Item = &Attachment> {
        self.texts.values().flat_map(|text| &text.attachments)
    }

    /// Whether it is as it was submitted, but for files that it has gained. None was replaced or taken away.
    pub fn has_only_gained_files(&self) -> bool {
        let (first, now) = (self.text(self.request.position), self.terms_text());
        let Some(now) = now.filter(|_| self.request.was_amended() && !self.request.terms_changed) else {
            return false;
        };
        let first = first.cloned().unwrap_or_default();
        first.attachments.len() < now.attachments.len()
            && self.attachments().all(|file| now.attachments.contains(file))
            && *now == Content { salt: now.salt, attachments: now.attachments.clone(), ..first }
    }

    /// The payee, if this is its version in force.
    pub fn payee_in_force(&self) -> Option<PayeeText> {
        self.request.in_the_register().and(self.terms_text())?.payee_text()
    }

    /// What would submit it as it stands, for an amendment to change.
    pub fn submission(&self) -> Submission {
        let terms = self.request.terms.clone();
        let text = self.terms_text().cloned().unwrap_or_default();
        Submission {
            action: terms.action,
            amount: terms.amount.map(|money| money.amount().to_string()),
            currency: terms.amount.map(|money| money.currency().to_string()),
            payee: text.payee,
            // The register is asked again, for the payee that it then has.
            account: text.account.filter(|_| !terms.account_from_register),
            reference: text.reference,
            labels: Some(terms.labels),
            payload: text.payload,
            attachments: Some(text.attachments),
            subject: terms.subject,
            channel: terms.channel,
            reason: text.reason,
            expires_at: terms.expires_at,
            run: terms.run,
            follows: terms.follows,
            // An amendment adds no imported row, and the request keeps those that it has.
            row: None,
            pay_from: terms.pay_from,
            pay_on: terms.pay_on,
            session: terms.session,
            pattern_keys: Some(text.pattern_keys),
        }
    }

    /// Roughly how much memory it takes.
    pub fn weight(&self) -> usize {
        let labels = self.request.terms.labels.iter().map(|(name, value)| 64 + name.len() + value.len());
        let events = 256 * self.request.version.0 as usize;
        2048 + events + labels.chain(self.texts.values().map(|text| text.weight())).sum::<usize>()
    }
}
