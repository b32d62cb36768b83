//! Reads the payee register. Any principal may, since any may pay.

use std::collections::HashMap;

use super::reads::{page_size, parse_cursor};
use crate::api::command::Body;
use crate::api::{Command, Page, Payee};
use crate::domain::{IndexQuery, RequestId, Terms, keys};
use crate::evidence::{Content, PayeeText};
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::log::LIST_BYTES;
use crate::store::{Sql, StoreError, lookup};

impl Session {
    /// The payee that has this name or alias, in any spelling.
    pub async fn payee(&self, name: &str) -> Result<Option<Payee>, Error> {
        self.authority().await?;
        let Some(id) = self.registered(self.ledger.store(), &[name]).await?[0] else { return Ok(None) };
        Ok(StoredRequest::load(self.ledger.sql(), id).await?.as_ref().and_then(payee_of))
    }

    /// The register, in the order in which its versions in force were proposed.
    pub async fn payees(
        &self,
        cursor: Option<&str>,
        limit: Option<u64>,
    ) -> Result<Page<Payee, String>, Error> {
        self.authority().await?;
        let (after, limit) = (parse_cursor(cursor)?, page_size(limit)?);
        let listed = lookup::under_key(self.ledger.sql(), keys::register(), after, limit + 1).await?;
        let ids = Vec::from_iter(listed.iter().take(limit as usize).map(|(_, id)| *id));
        let mut rest = ids.as_slice();
        let found = StoredRequest::take(self.ledger.sql(), &mut rest, LIST_BYTES).await?;
        let read = &listed[..ids.len() - rest.len()];
        Ok(Page {
            items: read.iter().filter_map(|(_, id)| payee_of(found.get(id)?)).collect(),
            next: read.last().filter(|_| read.len() < listed.len()).map(|(position, _)| position.to_string()),
        })
    }

    /// Gives each change to a payee the version that it starts from. The rules refuse it if that is no longer in force.
    pub(in crate::ledger) async fn attach_payees(
        &self,
        sql: &impl Sql,
        commands: impl Iterator<Item = &mut Command>,
    ) -> Result<(), StoreError> {
        let proposals = commands.filter_map(|command| match &mut command.body {
            Body::Propose(proposal) => {
                Some((proposal.payee.as_ref()?.name.as_str(), &mut proposal.current_payee))
            }
            _ => None,
        });
        let (names, places): (Vec<_>, Vec<_>) = proposals.unzip();
        let ids = self.registered(sql, &names).await?;
        let wanted = Vec::from_iter(ids.iter().flatten().copied());
        let (mut rest, mut texts) = (wanted.as_slice(), HashMap::new());
        while !rest.is_empty() {
            let found = StoredRequest::take(self.ledger.context().id.on(sql), &mut rest, LIST_BYTES).await?;
            texts.extend(found.iter().filter_map(|(id, stored)| Some((*id, stored.payee_in_force()?))));
        }
        for (place, id) in places.into_iter().zip(ids) {
            *place = id.and_then(|id| Some((id, texts.get(&id)?.clone().into())));
        }
        Ok(())
    }

    async fn registered(&self, sql: &impl Sql, names: &[&str]) -> Result<Vec<Option<RequestId>>, StoreError> {
        let context = self.ledger.context();
        let query = |name: &&str| {
            let (mut terms, payee) = (Terms::default(), Some(name.to_string()));
            Content { payee, ..Content::default() }.disguise(&mut terms, &context.pepper);
            Some(IndexQuery::Latest { key: keys::registered(terms.payee_key()?), outside: None })
        };
        let queries = Vec::from_iter(names.iter().map(query));
        let found =
            lookup::answers(context.id.on(sql), queries.iter().flatten().cloned().collect(), &[]).await?;
        Ok(queries.iter().map(|query| Some(found.answers.get(query.as_ref()?)?.latest?.request)).collect())
    }
}

fn payee_of(stored: &StoredRequest) -> Option<Payee> {
    let PayeeText { name, aliases, accounts, address, blocked, replaces, .. } = stored.payee_in_force()?;
    let request = &stored.request;
    Some(Payee {
        name,
        aliases,
        accounts,
        address,
        blocked,
        request_id: request.id,
        replaces,
        requested_by: request.requested_by.clone(),
        approved_by: request.votes.iter().map(|vote| vote.by.clone()).collect(),
        since: request.approved_at.unwrap_or(request.created_at),
    })
}
