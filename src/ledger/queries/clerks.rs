//! What a clerk is told before amending, handing over or importing. The rules are asked, and nothing is written.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::api::{Amendment, Command, MAX_BATCH, Request};
use crate::domain::{
    self, Authority, Expected, Facts, IndexQuery, Intent, Name, Refusal, RequestId, Transition,
};
use crate::evidence::Content;
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::commands::split::row_key;
use crate::ledger::session::only;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::writer::{Applied, rehearse};
use crate::ledger::{Error, Session};
use crate::store::log::LIST_BYTES;
use crate::store::lookup;

impl Session {
    /// Why the caller could not amend this request now, if they could not.
    pub(crate) async fn bar_to_amending(&self, id: RequestId) -> Result<Option<Refusal>, Error> {
        let (_, stored, authority) = self.stream(id).await?;
        let (expected, transition) =
            (Expected::Stated(stored.request.version), Transition::Amend { terms: None });
        let refusal =
            self.refusal_of(Intent::Transition { id, expected, transition }, &facts(stored, authority));
        // The terms are checked last, so a complaint about them means that all else is in order.
        Ok(refusal.filter(|refusal| !matches!(refusal, Refusal::InvalidInput { .. })))
    }

    /// The request as an amendment would leave it.
    pub(crate) async fn as_amended(&self, request: &Request, changes: Amendment) -> Result<Request, Error> {
        let context = self.ledger.context();
        let prepared =
            Prepared::prepare(Command::amend(request, changes), &self.caller, &context.pepper, None)?;
        let Applied { stored, authority, .. } = only(rehearse(context, &[prepared]).await?)?;
        let stored = stored.ok_or(Refusal::NotFound)?;
        self.in_full(&stored, &authority).await
    }

    /// Those to whom the caller could hand this request now.
    pub(crate) async fn could_take_over(&self, id: RequestId) -> Result<Vec<Name>, Error> {
        let (_, stored, authority) = self.stream(id).await?;
        let facts = facts(stored, authority);
        let mut names = Vec::from_iter(facts.authority.controls.principals.keys().cloned());
        names.retain(|name| self.refusal_of(Intent::HandOver { id, to: name.clone() }, &facts).is_none());
        Ok(names)
    }

    /// Only for a command that needs no other request.
    fn refusal_of(&self, intent: Intent, facts: &Facts) -> Option<Refusal> {
        let command = Prepared::new(Some(&self.caller), intent, Content::default()).command;
        domain::decide(facts, &command, self.ledger.now()).refusal
    }

    /// Visits each of these rows of a list that the ledger has already: its index, and the request that holds it, if
    /// the caller may see that.
    pub(crate) async fn for_each_holder(
        &self,
        rows: &[String],
        mut visit: impl FnMut(usize, Option<&Request>),
    ) -> Result<(), Error> {
        let (authority, context) = (self.authority().await?, self.ledger.context());
        let query = |row: &String| IndexQuery::Latest { key: row_key(row, &context.pepper), outside: None };
        for start in (0..rows.len()).step_by(MAX_BATCH) {
            let queries = Vec::from_iter(rows[start..].iter().take(MAX_BATCH).map(query));
            let answers = lookup::answers(context.sql(), queries.clone(), &[]).await?.answers;
            let mut held = BTreeMap::<RequestId, Vec<usize>>::new();
            for (index, query) in (start..).zip(&queries) {
                if let Some(holder) = answers.get(query).and_then(|answer| answer.latest) {
                    held.entry(holder.request).or_default().push(index);
                }
            }
            let ids = Vec::from_iter(held.keys().copied());
            let mut rest = ids.as_slice();
            while !rest.is_empty() {
                for (id, stored) in StoredRequest::take(context.sql(), &mut rest, LIST_BYTES).await? {
                    let is_visible = stored.request.is_visible_to(self.name(), &authority, context.now());
                    let holder = is_visible.then(|| Request::new(&stored, &authority));
                    held.get(&id).into_iter().flatten().for_each(|index| visit(*index, holder.as_ref()));
                }
            }
        }
        Ok(())
    }
}

fn facts(stored: StoredRequest, authority: Arc<Authority>) -> Facts {
    Facts { authority, requests: [(stored.request.id, stored.request)].into(), ..Facts::default() }
}
