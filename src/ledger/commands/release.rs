//! Makes a release, and gives out its file.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::prepare::{Prepared, idempotency};
use super::split::ensure_name_if_any;
use crate::api::{LeftOut, MAX_PAGE, Particulars, ReleaseFile, ReleaseOrder, Released};
use crate::bank_files;
use crate::domain::{
    self, AttemptId, Authority, Digest, Expected, FileFormat, Idempotency, Intent, MAX_PAYMENTS, PAYMENT,
    Position, Refusal, Release, ReleaseId, RequestId, State, Transition, Version, add_to_totals,
};
use crate::evidence::{Content, Json};
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::list::{self, Selection};
use crate::store::log::LIST_BYTES;
use crate::store::{StoreError, head, lookup};

/// A release is full at this much of its requests, which the writer must hold at once.
const MAX_BYTES: usize = 48 << 20;
/// Each lost race means that somebody else has got on, so a few more tries are enough.
const MAX_TRIES: usize = 10;

/// A release that is being put together.
struct Plan {
    release: Release,
    payments: Vec<Particulars>,
    digests: Vec<Digest>,
    bytes: usize,
    result: Released,
    /// The first request that is due, and that the caller may not claim.
    forbidden: Option<RequestId>,
}

impl Session {
    /// Claims what is approved and due, and records its file, in one commit. The payments stay `executing` until the
    /// bank's answer or its statement settles them.
    pub async fn release(&self, mut order: ReleaseOrder) -> Result<Released, Error> {
        let authority = self.authority().await?;
        ensure_name_if_any("run", order.run.as_deref())?;
        ensure_name_if_any("action", order.action.as_deref())?;
        if authority.frozen.is_some() {
            return Err(Refusal::Frozen.into());
        }
        if order.dry_run {
            let (Plan { release, result, .. }, _) = self.plan(&order, &authority).await?;
            let (requests, digest) = (release.requests().collect(), Some(digest_of(&release)));
            return Ok(Released { requests, digest, ..result });
        }
        let key =
            idempotency(order.idempotency_key.take(), &order, &self.caller, &self.ledger.context().pepper)?;
        self.ledger.ensure_may_release()?;
        if let Some(position) = self.first_use(key.as_ref()).await? {
            return self.released_at(position, &order).await;
        }
        // A release takes all of its payments or none, so the approvals that have lapsed go first.
        self.ledger.sweep().await?;
        let mut tries = 1;
        loop {
            match self.try_to_release(&order, key.as_ref()).await {
                Err(Error::Refused(Refusal::Transition(_) | Refusal::NotFound | Refusal::Forbidden(_)))
                    if tries < MAX_TRIES && self.first_use(key.as_ref()).await?.is_none() =>
                {
                    tries += 1
                }
                outcome => return outcome,
            }
        }
    }

    async fn try_to_release(
        &self,
        order: &ReleaseOrder,
        key: Option<&Idempotency>,
    ) -> Result<Released, Error> {
        let authority = self.authority().await?;
        let (Plan { release, result, forbidden, .. }, file) = self.plan(order, &authority).await?;
        // An earlier call with this key may have landed meanwhile, and left nothing due.
        if let Some(position) = self.first_use(key).await? {
            return self.released_at(position, order).await;
        }
        if order.digest.is_some_and(|seen| seen != digest_of(&release)) {
            return Err(Refusal::invalid(
                "digest",
                "what is due has changed since the dry run; look at it again",
            )
            .into());
        }
        if let Some(id) = forbidden {
            self.put_a_refusal_on_record(id).await?;
        }
        if release.payments.is_empty() {
            return Ok(result);
        }
        let mut prepared =
            Prepared::new(Some(&self.caller), Intent::Release(release.into()), Content::default());
        prepared.command.idempotency = key.cloned();
        let applied = self.ledger.commit_one(prepared).await?;
        let position = applied.position.unwrap_or_default();
        if applied.replayed {
            return self.released_at(position, order).await;
        }
        let file = if order.without_file { String::new() } else { file };
        Ok(Released { made: Some(ReleaseFile { release: self.release_at(position).await?, file }), ..result })
    }

    async fn first_use(&self, key: Option<&Idempotency>) -> Result<Option<Position>, Error> {
        let Some(Idempotency { key, fingerprint }) = key else { return Ok(None) };
        let found = lookup::keys(self.ledger.sql(), &[(self.name().clone(), key.clone())]).await?;
        match found.into_values().next() {
            Some(first_use) if first_use.fingerprint != *fingerprint => {
                Err(Refusal::IdempotencyMismatch.into())
            }
            first_use => Ok(first_use.map(|first_use| first_use.position)),
        }
    }

    async fn released_at(&self, position: Position, order: &ReleaseOrder) -> Result<Released, Error> {
        let release = self.release_at(position).await?;
        let made = match order.without_file {
            true => ReleaseFile { release, file: String::new() },
            false => self.download(release.id).await?,
        };
        let (payments, totals) = (made.release.payments, made.release.totals.clone());
        Ok(Released { made: Some(made), payments, totals, replayed: true, ..Released::default() })
    }

    /// Logs one refused claim for all the payments that the caller may not release. It states version 0, which no
    /// request has, so it cannot succeed.
    async fn put_a_refusal_on_record(&self, id: RequestId) -> Result<(), StoreError> {
        let intent = Intent::Transition { id, expected: Expected::Stated(Version(0)), transition: a_claim() };
        self.ledger
            .commit(vec![Prepared::new(Some(&self.caller), intent, Content::default())])
            .await
            .map(drop)
    }

    async fn plan(&self, order: &ReleaseOrder, authority: &Authority) -> Result<(Plan, String), Error> {
        let (now, sql) = (self.ledger.now(), self.ledger.sql());
        let release = Release {
            id: ReleaseId::new(now, rand::random()),
            from: paying_account(order, authority)?,
            columns: order.columns.clone(),
            run: order.run.clone(),
            dated: now,
            serial: head::read(sql).await?.tree.size(),
            payments: Vec::new(),
            totals: BTreeMap::new(),
            digests: Digest::of(b""),
            sha256: Digest::of(b""),
            without_file: order.without_file,
        };
        let mut plan = Plan {
            release,
            payments: Vec::new(),
            digests: Vec::new(),
            bytes: 0,
            result: Released::default(),
            forbidden: None,
        };
        let mut selection = Selection {
            states: &[State::Approved, State::Retryable],
            action: Some(order.action.as_deref().unwrap_or(PAYMENT)),
            run: order.run.as_deref(),
            standings: authority.standings(self.name(), now),
            limit: MAX_PAGE,
            ..Selection::default()
        };
        while !plan.result.has_more {
            let listed = list::requests(sql, &selection).await?;
            let ids = Vec::from_iter(listed.iter().map(|row| row.request));
            let mut rest = ids.as_slice();
            let found = StoredRequest::take(sql, &mut rest, LIST_BYTES).await?;
            let read = &listed[..ids.len() - rest.len()];
            let Some(last) = read.last() else { break };
            selection.cursor = Some(last.position);
            for stored in read.iter().filter_map(|row| found.get(&row.request)) {
                plan.consider(stored, self.name(), authority);
            }
        }
        (plan.result.payments, plan.result.totals) = (plan.payments.len(), plan.release.totals.clone());
        if plan.payments.is_empty() {
            return Ok((plan, String::new()));
        }
        let file = bank_files::write(&plan.release, &plan.payments)
            .map_err(|flaw| Refusal::invalid("file", flaw))?;
        plan.release.digests = Release::hash_of(plan.digests.iter().copied());
        plan.release.sha256 = Digest::of(file.as_bytes());
        Ok((plan, file))
    }

    /// A release's file again, byte for byte. That goes on record, and is refused once one of its payments has been
    /// stopped, released again or erased, or its payee blocked.
    pub async fn download(&self, id: ReleaseId) -> Result<ReleaseFile, Error> {
        let (authority, summary, release) = self.visible_release(id).await?;
        self.ledger.ensure_may_release()?;
        let (mut payments, mut is_blocked) = (Vec::new(), false);
        let as_claimed = |event: &domain::Event| event.position < summary.position;
        self.for_each_payment(&release, as_claimed, &authority, |_, stored| {
            is_blocked |= authority.block_on(&stored.request.terms).is_some();
            payments.push(for_a_file(stored))
        })
        .await?;
        if payments.len() < release.payments.len() {
            return Err(Refusal::forbidden("it holds payments that you may not see").into());
        } else if is_blocked {
            return Err(Refusal::forbidden(
                "it pays a payee who is now blocked, so its file is not given out",
            )
            .into());
        }
        let prepared =
            Prepared::new(Some(&self.caller), Intent::Download { release: id }, Content::default());
        self.ledger.commit_one(prepared).await?;
        let file = bank_files::write(&release, &payments)
            .ok()
            .filter(|it| Digest::of(it.as_bytes()) == release.sha256);
        let differs =
            || StoreError::Corrupt(format!("the file of release {id} is not the one that is on record"));
        Ok(ReleaseFile { release: summary, file: file.ok_or_else(differs)? })
    }
}

impl Plan {
    fn consider(&mut self, stored: &StoredRequest, caller: &domain::Name, authority: &Authority) {
        let (request, now) = (&stored.request, self.release.dated);
        let (terms, currency) = (&request.terms, request.terms.amount.map(|money| money.currency()));
        let is_for_another_account = self.release.from.as_ref().is_some_and(|(name, account)| {
            currency.is_some_and(|it| it != account.currency) || terms.pay_from.iter().any(|it| it != name)
        });
        if !request.state.is_claimable()
            || !request.is_visible_to(caller, authority, now)
            || is_for_another_account
        {
            return;
        }
        let payment = for_a_file(stored);
        if !terms.is_due(now) {
            self.result.not_due += 1;
        } else if let Some(hold) = request.holds.first() {
            self.leave_out(request.id, format!("it is held by {}", hold.by), false);
        } else if !request.entitles(caller, &a_claim(), authority, now) {
            self.forbidden.get_or_insert(request.id);
            self.leave_out(request.id, "the rule of this request does not let you claim it".into(), false);
        } else if let (Some(account), None) = (&terms.pay_from, &self.release.from) {
            self.leave_out(
                request.id,
                format!("it is to be paid from the account {account}; release it from there"),
                false,
            );
        } else if let Err(flaw) = bank_files::check(&self.release, &payment) {
            self.leave_out(request.id, format!("it {flaw}"), true);
        } else if self.payments.len() == MAX_PAYMENTS
            || self.bytes >= MAX_BYTES
            || !bank_files::has_room(&self.release, &payment)
        {
            self.result.has_more = true;
        } else {
            let is_csv = self.release.format() == FileFormat::Csv;
            let lacks_an_account =
                is_csv && bank_files::lacks_an_account(&self.release.csv_columns(), &payment);
            self.result.without_account += usize::from(lacks_an_account);
            self.bytes += stored.weight();
            self.release.payments.push((request.id, request.version));
            if let Some(money) = terms.amount {
                add_to_totals(&mut self.release.totals, money.currency(), money.amount());
            }
            self.digests.push(request.digest);
            self.payments.push(payment);
        }
    }

    fn leave_out(&mut self, id: RequestId, reason: String, is_unfit: bool) {
        if self.result.left_out.len() < MAX_PAYMENTS {
            self.result.left_out.push(LeftOut { id, reason, is_unfit });
        }
    }
}

fn paying_account(
    order: &ReleaseOrder,
    authority: &Authority,
) -> Result<Option<(domain::Name, domain::OwnAccount)>, Refusal> {
    let (Some(name), accounts) = (&order.account, &authority.controls.accounts) else { return Ok(None) };
    match accounts.get(name) {
        None if accounts.is_empty() => Err(Refusal::invalid("account", "the controls have no [accounts]")),
        None => {
            let known = crate::audit::text::list(accounts.keys());
            Err(Refusal::invalid("account", format!("the controls have no account {name}, only {known}")))
        }
        Some(account) if order.columns.is_some() && account.format != FileFormat::Csv => {
            Err(Refusal::invalid("columns", format!("are for a CSV, and {name} takes {}", account.format)))
        }
        Some(account) => Ok(Some((name.clone(), account.clone()))),
    }
}

/// A version moves with every event, so a payment that was released and has come back gives another digest.
fn digest_of(release: &Release) -> Digest {
    Digest::of(Json::holding(&(&release.from, &release.payments)).as_str().as_bytes())
}

pub(in crate::ledger) fn a_claim() -> Transition {
    Transition::Claim { attempt: AttemptId(Uuid::nil()), digest: None, lease: None, may_go_unreported: false }
}

fn for_a_file(stored: &StoredRequest) -> Particulars {
    let (request, text) = (&stored.request, stored.terms_text().cloned().unwrap_or_default());
    Particulars::new(request.id, request.terms.clone(), text).for_a_file()
}
