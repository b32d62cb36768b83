//! The past of a few requests, from their own streams: a request's story, and a list as it stood.

use std::collections::HashMap;
use std::mem;

use crate::api::{Page, Rejection, Request};
use crate::audit::explain::{Audience, Explainer, Explanation, MAX_ENTRIES, Trail};
use crate::domain::{self, Authority, EntryId, Refusal, RequestId, Stream, Timestamp, keys};
use crate::ledger::authority::fold_while;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::list::{self, Listed, Selection};
use crate::store::log::{Entry, LedgerStream};
use crate::store::{log, lookup};

/// How many requests that may fit a past list are folded at a time, at least.
const CANDIDATES: u64 = 200;

impl Session {
    /// A request's story in plain words, up to a time or to now. Only admins and auditors are told the limits
    /// of rules, and running totals.
    pub async fn explain(&self, id: RequestId, at: Option<Timestamp>) -> Result<Explanation, Error> {
        // Read first, so that whatever a refusal lost to is in the stream.
        let refusals = log::refusals(self.ledger.sql(), id).await?;
        let comments = log::comments(self.ledger.sql(), id, log::MAX_COMMENTS).await?;
        let (stream, stored, authority) = self.stream(id).await?;
        let latest = log::revision(self.ledger.sql()).await?.version;
        let mut entries = [refusals, comments, stream].concat();
        entries.sort_by_key(|entry| entry.position);
        let audience =
            if authority.sees_everything(self.name()) { Audience::Overseer } else { Audience::Party };
        let mut explainer = Explainer::new(audience, at, self.ledger.now());
        // The two are merged in the order of the log.
        let (mut entries, mut own_stream) = (entries.into_iter().peekable(), LedgerStream::through(latest));
        let mut own = own_stream.next(self.ledger.sql()).await?;
        loop {
            let comes_first = |entry: &Entry| own.as_ref().is_none_or(|own| entry.position < own.position);
            let entry = match entries.next_if(comes_first) {
                Some(entry) => Some(entry),
                None => mem::replace(&mut own, own_stream.next(self.ledger.sql()).await?),
            };
            let Some(entry) = entry else { break };
            let (event, content) = entry.open()?;
            explainer.take(&event, content.unwrap_or_default());
        }
        if audience == Audience::Overseer {
            let mut trail = explainer.trail();
            self.entries_in_question(id).await?.into_iter().for_each(|entry| trail.lead_to(entry));
            for entry in self.events_on(&trail).await? {
                let (event, content) = entry.open()?;
                trail.take(&event, content.as_ref());
            }
            explainer.add(trail);
        }
        let rejection = match explainer.rejected_before() {
            Some(earlier) => self.rejection(earlier, &stored, &authority).await?,
            None => None,
        };
        Ok(explainer.finish(rejection).ok_or(Refusal::NotFound)?)
    }

    /// The bank's entries whose findings have named a request.
    async fn entries_in_question(&self, id: RequestId) -> Result<Vec<EntryId>, Error> {
        let (sql, mut entries) = (self.ledger.sql(), Vec::new());
        for (position, _) in lookup::under_key(sql, keys::in_question(id), None, MAX_ENTRIES as u64).await? {
            for finding in log::page(sql, position, 1).await? {
                if let Stream::Bank(entry, _) = finding.event()?.stream {
                    entries.push(entry);
                }
            }
        }
        Ok(entries)
    }

    /// The events outside a request's stream that its trail may lead to.
    async fn events_on(&self, trail: &Trail) -> Result<Vec<Entry>, Error> {
        let (sql, mut found) = (self.ledger.sql(), Vec::new());
        if let Some(run) = trail.run() {
            found.extend(log::records(sql, &serde_json::Value::from(run).to_string()).await?);
        }
        for release in trail.releases() {
            found.extend(log::release(sql, release).await?);
            found.extend(log::records(sql, &release.to_string()).await?);
        }
        for entry in trail.entries() {
            found.extend(log::in_the_books(sql, entry).await?);
        }
        found.sort_by_key(|entry| entry.position);
        found.dedup_by_key(|entry| entry.position);
        Ok(found)
    }

    /// What the caller may know of why an `earlier` request for the same payment was rejected.
    async fn rejection(
        &self,
        earlier: RequestId,
        stored: &StoredRequest,
        authority: &Authority,
    ) -> Result<Option<Rejection>, Error> {
        if stored.request.routing.rejected_before == Some(earlier) {
            return Ok(self.in_full(stored, authority).await?.earlier_rejection);
        }
        // `earlier` was found for terms that have since been amended, so the caller must be able to see it directly.
        match self.request(earlier).await {
            Ok(Request { resolved_by: by, resolution_reason: reason, .. }) => {
                Ok(Some(Rejection { request_id: earlier, by, reason }))
            }
            Err(Error::Refused(Refusal::NotFound)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Those of the requests that the caller may see today that fitted a selection at a time, as they stood.
    ///
    /// The projection knows only the present. So it names those that fit now or have moved since, and their
    /// events settle it.
    pub(in crate::ledger) async fn list_at(
        &self,
        at: Timestamp,
        mut selection: Selection<'_>,
        today: &Authority,
    ) -> Result<Page<Request, String>, Error> {
        let then = fold_while(self.ledger.sql(), today.version, |event| event.at <= at).await?;
        let wanted = selection.limit as usize;
        (selection.as_of, selection.limit) = (Some(at), CANDIDATES.max(selection.limit + 1));
        let (mut items, mut last, mut bytes) = (Vec::new(), None, 0);
        loop {
            let mut listed = list::requests(self.ledger.sql(), &selection).await?;
            let (entries, is_cut) = self.events_of(&mut listed).await?;
            let folded = then_and_now(&listed, entries, at)?.into_iter();
            let visible =
                folded.filter(|(_, now)| now.request.is_visible_to(self.name(), today, self.ledger.now()));
            for (past, _) in visible.filter(|(past, now)| fits(past, &now.request, &selection)) {
                if items.len() == wanted || bytes >= log::LIST_BYTES {
                    return Ok(Page { items, next: last });
                }
                bytes += past.weight();
                last = Some(past.request.position.to_string());
                items.push(Request::new(&past, &then));
            }
            if !is_cut && (listed.len() as u64) < selection.limit {
                return Ok(Page { items, next: None });
            }
            selection.cursor = listed.last().map(|row| row.position);
        }
    }
}

fn then_and_now(
    listed: &[Listed],
    entries: Vec<Entry>,
    at: Timestamp,
) -> Result<Vec<(StoredRequest, StoredRequest)>, Error> {
    let (mut then, mut now) = (HashMap::new(), HashMap::new());
    for entry in entries {
        let (event, content) = entry.open()?;
        if event.at <= at {
            StoredRequest::fold(&mut then, &event, content.clone())?;
        }
        StoredRequest::fold(&mut now, &event, content)?;
    }
    now.values().try_for_each(StoredRequest::ensure_whole)?;
    Ok(listed.iter().filter_map(|row| then.remove(&row.request).zip(now.remove(&row.request))).collect())
}

/// The conditions of a selection that an event can change.
fn fits(stored: &StoredRequest, now: &domain::Request, selection: &Selection<'_>) -> bool {
    let (past, terms) = (&stored.request, &stored.request.terms);
    let words = |name: &str| list::leading_words(name).to_lowercase();
    let payee = stored.terms_text().and_then(|text| text.payee.as_deref());
    let wanted_words = selection.payee_words.map(words).filter(|wanted| !wanted.is_empty());
    let has_words = wanted_words.zip(payee).is_some_and(|(wanted, payee)| words(payee).starts_with(&wanted));
    let has_text = |wanted: Option<&str>, text: Option<&str>| wanted.is_none() || wanted == text;
    // Otherwise a guess at an erased text could be tested here.
    let has_key = |wanted: Option<_>, key| wanted.is_none() || (wanted == key && now.erased.is_none());
    (selection.states.is_empty() || selection.states.contains(&past.state))
        && has_text(selection.action, Some(&terms.action))
        && has_text(selection.subject, terms.subject.as_deref())
        && has_text(selection.run, terms.run.as_deref())
        && (has_key(selection.payee, terms.payee) || has_words)
        && has_key(selection.reference, terms.reference)
}
