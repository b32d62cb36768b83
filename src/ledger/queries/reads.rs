//! What a principal may read. The projection finds requests; what is said about each comes from its events.

use std::collections::HashMap;
use std::sync::Arc;

use crate::api::{
    ControlsInForce, Event, Filter, History, Identity, MAX_IDS, MAX_PAGE, Page, Past, Request, TokenRecord,
};
use crate::audit::Exported;
use crate::domain::{self, Authority, Delegation, Position, Refusal, RequestId, Stream, Terms, Version};
use crate::evidence::Content;
use crate::ledger::authority::fold_while;
use crate::ledger::commands::split::ensure_storable;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Keys, Session};
use crate::store::list::{self, Listed, Selection};
use crate::store::log::Entry;
use crate::store::{StoreError, head, log};

const DEFAULT_PAGE: u64 = 100;

impl Session {
    /// Who this session is.
    pub async fn identity(&self) -> Result<Identity, Error> {
        let authority = self.authority().await?;
        let principal = authority.active(self.name()).ok_or(Refusal::Unauthenticated)?;
        Ok(Identity {
            ledger: self.ledger.name().into(),
            verifier_key: authority.first_key.clone(),
            name: self.name().clone(),
            kind: principal.kind,
            roles: principal.roles.iter().cloned().collect(),
            credential: self.caller.credential,
        })
    }

    /// A request as it stands.
    pub async fn request(&self, id: RequestId) -> Result<Request, Error> {
        let (_, stored, authority) = self.stream(id).await?;
        self.in_full(&stored, &authority).await
    }

    /// The request that a whole id or a bank reference names. The start of an id names none.
    pub(crate) async fn request_named(&self, name: &str) -> Result<RequestId, Error> {
        if RequestId::start_for(name).is_none() {
            return Ok(name.parse().map_err(|_| Refusal::NotFound)?);
        }
        let filter = Filter { id_prefix: Some(name.into()), limit: Some(2), ..Filter::default() };
        match self.list(&filter).await?.items.as_slice() {
            [only] => Ok(only.id),
            [] => Err(Refusal::NotFound.into()),
            _ => Err(Refusal::invalid("id", "more than one request has that bank reference").into()),
        }
    }

    /// A request as it stood.
    pub async fn request_at(&self, id: RequestId, past: Past) -> Result<Request, Error> {
        let (entries, current, today) = self.stream(id).await?;
        let is_past = |event: &domain::Event| match past {
            Past::Time(time) => event.at <= time,
            Past::Version(version) => event.version <= version && version <= current.request.version,
        };
        let (mut stored, mut last) = (None, Position(0));
        for entry in &entries {
            let (event, content) = entry.open()?;
            if is_past(&event) {
                (stored, last) = (Some(StoredRequest::after(stored, &event, content)?), event.position);
            }
        }
        let was_in_force = |event: &domain::Event| {
            event.position < last || matches!(past, Past::Time(time) if event.at <= time)
        };
        let authority = fold_while(self.ledger.sql(), today.version, was_in_force).await?;
        self.in_full(&stored.ok_or(Refusal::NotFound)?, &authority).await
    }

    /// A request's events, its comments, and the commands on it that were refused. Only admins and auditors get the
    /// running totals in them.
    pub async fn history(&self, id: RequestId) -> Result<History, Error> {
        let (entries, _, authority) = self.stream(id).await?;
        let mut shown = events(&entries)?;
        if !authority.sees_everything(self.name()) {
            shown.iter_mut().try_for_each(Event::hide_totals)?;
        }
        let refusals = log::refusals(self.ledger.sql(), id).await?;
        let comments = log::comments(self.ledger.sql(), id, log::MAX_COMMENTS).await?;
        Ok(History { events: shown, refusals: events(&refusals)?, comments: events(&comments)? })
    }

    /// The stream of a request that the caller may see, and what it folds to.
    pub(crate) async fn stream(
        &self,
        id: RequestId,
    ) -> Result<(Vec<Entry>, StoredRequest, Arc<Authority>), Error> {
        let authority = self.authority().await?;
        let entries = log::request(self.ledger.sql(), id).await?;
        let stored = StoredRequest::of_streams(&entries)?.remove(&id);
        let visible =
            stored.filter(|stored| stored.request.is_visible_to(self.name(), &authority, self.ledger.now()));
        Ok((entries, visible.ok_or(Refusal::NotFound)?, authority))
    }

    /// The requests that the caller may see, in the order in which they were made.
    pub async fn list(&self, filter: &Filter) -> Result<Page<Request, String>, Error> {
        let authority = self.authority().await?;
        let selection = Selection {
            standings: authority.standings(self.name(), self.ledger.now()),
            ..self.selection(filter)?
        };
        if let Some(at) = filter.at {
            let mut page = self.list_at(at, selection, &authority).await?;
            self.tell_rejections(self.ledger.store(), &mut page.items, &authority).await?;
            return Ok(page);
        }
        let mut listed =
            list::requests(self.ledger.sql(), &Selection { limit: selection.limit + 1, ..selection }).await?;
        let has_more = listed.len() as u64 > selection.limit;
        listed.truncate(listed.len() - usize::from(has_more));
        let (entries, is_cut) = self.events_of(&mut listed).await?;

        // Events that landed since the projection was read are left out, so that every item fits the filter.
        let versions: HashMap<Stream, Version> =
            listed.iter().map(|row| (Stream::Request(row.request), row.version)).collect();
        let stored_requests = StoredRequest::fold_where(&entries, |event| {
            versions.get(&event.stream).is_some_and(|version| event.version <= *version)
        })?;
        let visible = listed.iter().filter_map(|row| stored_requests.get(&row.request));
        let visible =
            visible.filter(|stored| stored.request.is_visible_to(self.name(), &authority, self.ledger.now()));
        let mut items = Vec::from_iter(visible.map(|stored| Request::new(stored, &authority)));
        self.tell_rejections(self.ledger.store(), &mut items, &authority).await?;
        Ok(Page {
            items,
            next: listed.last().filter(|_| has_more || is_cut).map(|row| row.position.to_string()),
        })
    }

    /// Cuts the list short where its events would not fit in a page, and says whether it did.
    pub(crate) async fn events_of(&self, listed: &mut Vec<Listed>) -> Result<(Vec<Entry>, bool), StoreError> {
        let ids = Vec::from_iter(listed.iter().map(|row| row.request));
        let mut rest = ids.as_slice();
        let entries = log::take_requests(self.ledger.sql(), &mut rest, log::LIST_BYTES).await?;
        listed.truncate(ids.len() - rest.len());
        Ok((entries, !rest.is_empty()))
    }

    pub(crate) fn selection<'a>(&self, filter: &'a Filter) -> Result<Selection<'a>, Refusal> {
        let Filter { action, subject, run, session, id_prefix, .. } = filter;
        for (field, text) in
            [("action", action), ("subject", subject), ("run", run), ("session", session), ("id", id_prefix)]
        {
            ensure_storable(field, text.as_deref().unwrap_or_default(), usize::MAX)?;
        }
        ensure_few(&filter.ids)?;
        let mut terms = Terms::default();
        let mut content = Content {
            payee: filter.payee.clone(),
            reference: filter.reference.clone(),
            ..Content::default()
        };
        content.disguise(&mut terms, &self.ledger.context().pepper);
        // A blank has no pseudonym, and matches nothing.
        let wanted = |text: &Option<String>, key: Option<_>| {
            text.as_ref().map(|_| key.unwrap_or(domain::Pseudonym([0; 16])))
        };
        Ok(Selection {
            states: &filter.states,
            action: action.as_deref(),
            subject: subject.as_deref(),
            run: run.as_deref(),
            session: session.as_deref(),
            payee: wanted(&filter.payee, terms.payee),
            payee_words: filter.payee.as_deref().filter(|payee| !payee.contains('\0')),
            reference: wanted(&filter.reference, terms.reference),
            ids: &filter.ids,
            id_prefix: id_prefix.as_deref(),
            newest_first: filter.newest_first,
            cursor: parse_cursor(filter.cursor.as_deref())?,
            limit: page_size(filter.limit)?,
            ..Selection::default()
        })
    }

    /// The log in order, from just after a position. It has no gaps, so a reader that keeps its last
    /// position misses nothing. For admins and auditors.
    pub async fn events(
        &self,
        after: Option<Position>,
        limit: Option<u64>,
    ) -> Result<Page<Event, Position>, Error> {
        let Page { items, next } = self.entries(after, limit).await?;
        Ok(Page { items: events(&items)?, next })
    }

    /// As [`Self::events`], with the exact bytes that an export holds.
    pub(crate) async fn exported(
        &self,
        after: Option<Position>,
        limit: Option<u64>,
    ) -> Result<Page<Exported, Position>, Error> {
        let Page { items, next } = self.entries(after, limit).await?;
        Ok(Page { items: items.into_iter().map(Exported::from).collect(), next })
    }

    async fn entries(
        &self,
        after: Option<Position>,
        limit: Option<u64>,
    ) -> Result<Page<Entry, Position>, Error> {
        self.oversight().await?;
        let items =
            log::page(self.ledger.sql(), after.map_or(Position(0), Position::next), page_size(limit)?)
                .await?;
        let size = head::read(self.ledger.sql()).await?.tree.size();
        Ok(Page { next: items.last().map(|entry| entry.position).filter(|last| last.next().0 < size), items })
    }

    /// A signed checkpoint of the log as it stands. It gives away only the log's size, so any principal
    /// may keep one.
    pub async fn checkpoint(&self, keys: &Keys) -> Result<String, Error> {
        self.authority().await?;
        self.ledger.checkpoint(keys).await
    }

    /// The controls in force. For admins and auditors.
    pub async fn controls(&self) -> Result<ControlsInForce, Error> {
        let authority = self.oversight().await?;
        Ok(ControlsInForce {
            version: authority.controls_version,
            controls: self.ledger.controls_source(self.ledger.store(), &authority).await?,
            frozen: authority.frozen.is_some(),
            suspended: authority.suspended.keys().cloned().collect(),
        })
    }

    /// The caller's own tokens; for admins and auditors, everyone's.
    pub async fn tokens(&self) -> Result<Vec<TokenRecord>, Error> {
        let authority = self.authority().await?;
        let sees_all = authority.sees_everything(self.name());
        let mut tokens: Vec<TokenRecord> = (authority.credentials.iter())
            .filter(|(_, held)| !held.revoked && !authority.retired.contains(&held.principal))
            .filter(|(_, held)| sees_all || held.principal == *self.name())
            .map(|(id, held)| TokenRecord {
                id: *id,
                principal: held.principal.clone(),
                source: held.source,
                issued_at: held.issued_at,
            })
            .collect();
        tokens.sort_by_key(|token| (token.principal.clone(), token.issued_at));
        Ok(tokens)
    }

    /// The delegations that are in force or still to come: those from and to the caller, and for admins and auditors
    /// everyone's.
    pub async fn delegations(&self) -> Result<Vec<Delegation>, Error> {
        let (authority, name, now) = (self.authority().await?, self.name(), self.ledger.now());
        let is_told =
            |it: &&Delegation| [&it.principal, &it.deputy].contains(&name) || authority.sees_everything(name);
        Ok(authority.delegations.values().filter(|it| now < it.until).filter(is_told).cloned().collect())
    }

    pub(crate) async fn oversight(&self) -> Result<Arc<Authority>, Error> {
        let authority = self.authority().await?;
        match authority.sees_everything(self.name()) {
            true => Ok(authority),
            false => Err(Refusal::forbidden("only admins and auditors may read this").into()),
        }
    }
}

fn events(entries: &[Entry]) -> Result<Vec<Event>, StoreError> {
    entries.iter().map(Event::new).collect()
}

pub fn parse_cursor(cursor: Option<&str>) -> Result<Option<Position>, Refusal> {
    let position = cursor.map(|cursor| cursor.parse().map(Position)).transpose();
    position.map_err(|_| no_cursor())
}

pub fn no_cursor() -> Refusal {
    Refusal::invalid("cursor", "pass the `next` of the page before")
}

pub fn ensure_few<Id>(ids: &[Id]) -> Result<(), Refusal> {
    if ids.len() <= MAX_IDS {
        Ok(())
    } else {
        Err(Refusal::invalid("ids", format!("name at most {MAX_IDS}")))
    }
}

pub fn page_size(limit: Option<u64>) -> Result<u64, Refusal> {
    Some(limit.unwrap_or(DEFAULT_PAGE))
        .filter(|limit| (1..=MAX_PAGE).contains(limit))
        .ok_or_else(|| Refusal::invalid("limit", format!("must be from 1 to {MAX_PAGE}")))
}

impl From<Entry> for Exported {
    fn from(Entry { position, leaf, content }: Entry) -> Self {
        Self { position, leaf, content }
    }
}
