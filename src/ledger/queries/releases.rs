//! Reads our accounts, and the releases that are on record.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::reads::{page_size, parse_cursor};
use crate::api::{Page, Release, ReleaseContents, ReleasedPayment};
use crate::bank_files;
use crate::domain::{self, Authority, Change, EXECUTOR, Name, OwnAccount, Position, Refusal, ReleaseId};
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::{StoreError, log};

impl Session {
    /// Our own accounts, by name. Any principal may ask, since any may say which is to pay.
    pub async fn accounts(&self) -> Result<BTreeMap<Name, OwnAccount>, Error> {
        Ok(self.authority().await?.controls.accounts.clone())
    }

    /// The caller's own releases, the latest first; for executors, admins and auditors, everyone's.
    pub async fn releases(
        &self,
        cursor: Option<&str>,
        limit: Option<u64>,
    ) -> Result<Page<Release, String>, Error> {
        let (authority, limit) = (self.authority().await?, page_size(limit)?);
        let before = parse_cursor(cursor)?.unwrap_or(Position(u64::MAX));
        let entries = log::releases(self.ledger.sql(), before, limit).await?;
        let mut items = Vec::new();
        for entry in entries.iter().rev() {
            items.push(open(entry)?.0);
        }
        let earliest = items.last().map(|release| release.position);
        let has_more = !log::releases(self.ledger.sql(), earliest.unwrap_or_default(), 1).await?.is_empty();
        items.retain(|release| self.may_see(release, &authority));
        Ok(Page { items, next: earliest.filter(|_| has_more).map(|position| position.to_string()) })
    }

    /// A release, and where each of its payments stands.
    pub async fn release_contents(&self, id: ReleaseId) -> Result<ReleaseContents, Error> {
        let (authority, summary, release) = self.visible_release(id).await?;
        let mut items = Vec::new();
        let add = |index, stored: &StoredRequest| {
            let request = &stored.request;
            let Some(attempt) = request.attempt_named(id.attempt(request.id)) else { return };
            items.push(ReleasedPayment {
                id: request.id,
                attempt: attempt.id,
                amount: attempt.amount.map(|money| money.amount()).unwrap_or_default(),
                trace: bank_files::trace(&release, index),
                state: request.state,
                is_superseded: request.attempts.last().is_some_and(|last| last.id != attempt.id),
                is_booked: attempt.debit.is_some(),
                is_returned: attempt.returned.is_some(),
            });
        };
        self.for_each_payment(&release, |_| true, &authority, add).await?;
        Ok(ReleaseContents { release: summary, items })
    }

    fn may_see(&self, release: &Release, authority: &Authority) -> bool {
        let is_executor = authority.active(self.name()).is_some_and(|principal| principal.acts_as(EXECUTOR));
        release.by == *self.name() || is_executor || authority.sees_everything(self.name())
    }

    pub(in crate::ledger) async fn visible_release(
        &self,
        id: ReleaseId,
    ) -> Result<(Arc<Authority>, Release, domain::Release), Error> {
        let authority = self.authority().await?;
        let found = log::release(self.ledger.sql(), id).await?.as_ref().map(open).transpose()?;
        let (summary, release) =
            found.filter(|(it, _)| self.may_see(it, &authority)).ok_or(Refusal::NotFound)?;
        Ok((authority, summary, release))
    }

    pub(in crate::ledger) async fn release_at(&self, position: Position) -> Result<Release, StoreError> {
        let entry = log::page(self.ledger.sql(), position, 1).await?.pop();
        Ok(open(&entry.ok_or_else(|| no_release(position))?)?.0)
    }

    /// Visits those that the caller may see, each with its index, as the wanted events leave it.
    pub(in crate::ledger) async fn for_each_payment(
        &self,
        release: &domain::Release,
        is_wanted: impl Fn(&domain::Event) -> bool,
        authority: &Authority,
        mut visit: impl FnMut(usize, &StoredRequest),
    ) -> Result<(), StoreError> {
        let (ids, now) = (Vec::from_iter(release.requests()), self.ledger.now());
        let mut rest = ids.as_slice();
        while !rest.is_empty() {
            let first = ids.len() - rest.len();
            let entries = log::take_requests(self.ledger.sql(), &mut rest, log::LIST_BYTES).await?;
            let found = StoredRequest::fold_where(&entries, &is_wanted)?;
            for (index, id) in ids.iter().enumerate().take(ids.len() - rest.len()).skip(first) {
                if let Some(stored) =
                    found.get(id).filter(|it| it.request.is_visible_to(self.name(), authority, now))
                {
                    visit(index, stored);
                }
            }
        }
        Ok(())
    }
}

fn open(entry: &log::Entry) -> Result<(Release, domain::Release), StoreError> {
    let domain::Event { change: Change::Released(release), actor: Some(by), position, at, .. } =
        entry.event()?
    else {
        return Err(no_release(entry.position));
    };
    let summary = Release {
        id: release.id,
        position,
        at,
        by,
        account: release.from.as_ref().map(|(name, _)| name.clone()),
        format: release.format(),
        run: release.run.clone(),
        payments: release.payments.len(),
        totals: release.totals.clone(),
        sha256: release.sha256,
    };
    Ok((summary, *release))
}

fn no_release(position: Position) -> StoreError {
    StoreError::Corrupt(format!("event {position} is no release"))
}
