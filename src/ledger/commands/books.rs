//! Adds to the books, and turns a proposal about them into its terms.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::prepare::Prepared;
use crate::api::bodies::Proposed;
use crate::api::command::Body;
use crate::api::{BookRecord, BookedEntry, Command, Disposition, MAX_BATCH, Post, Proposal};
use crate::domain::{self, Basis, Clearance, EntryId, Intent, Matching, Position, Refusal, RequestId, Side};
use crate::evidence::{Content, Json};
use crate::ledger::queries::books;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::{Scoped, Sql};

/// The most findings, or requests, that one proposal names. Its approver reads them all.
const MAX_NAMED: usize = 1000;

/// What a proposal would do, and what its approver reads. That has no free text, which would outlive an erasure.
type Resolved = (domain::Proposal, Value);

impl Session {
    /// Adds to the books, in order and in one commit. Each post has a result of its own: the position of its event.
    pub async fn post(&self, posts: Vec<Post>) -> Result<Vec<Result<Position, Refusal>>, Error> {
        let authority = self.authority().await?;
        if posts.len() > MAX_BATCH {
            return Err(Refusal::TooLarge(format!("a call may hold at most {MAX_BATCH} posts")).into());
        }
        // One refusal goes on record for the whole call.
        let taken = if authority.is_admin(self.name()) { posts.len() } else { 1 };
        let prepare = |Post { posting, text, reason }| {
            let content =
                Content { payload: text.map(|text| Json::holding(&text)), reason, ..Content::default() };
            let content = if authority.is_admin(self.name()) { content } else { Content::default() };
            Prepared::new(Some(&self.caller), Intent::Post(Box::new(posting)), content).ensure_fits()
        };
        let prepared = posts.into_iter().take(taken).map(prepare).collect::<Result<Vec<_>, _>>()?;
        let outcomes = if prepared.is_empty() { Vec::new() } else { self.ledger.commit(prepared).await? };
        let results = outcomes.into_iter().map(|outcome| outcome.map(|it| it.position.unwrap_or_default()));
        let results = Vec::from_iter(results);
        match results.first() {
            Some(Err(refusal @ Refusal::Forbidden(_))) => Err(refusal.clone().into()),
            _ => Ok(results),
        }
    }

    /// Gives an admin's proposal to match or to clear the entries and attempts that it is about.
    pub(in crate::ledger) async fn attach_entries(
        &self,
        sql: &impl Sql,
        command: &mut Command,
    ) -> Result<(), Error> {
        let Body::Propose(proposal) = &mut command.body else { return Ok(()) };
        let sql = self.ledger.context().id.on(sql);
        let resolved = match &*proposal {
            Proposal { change: Proposed::Match, entry: Some(entry), requests: Some(requests), .. } => {
                resolve_match(sql, *entry, requests).await?
            }
            Proposal { change: Proposed::Clear, findings, strike, .. } => {
                resolve_clearance(
                    sql,
                    findings.clone().unwrap_or_default(),
                    strike.clone().unwrap_or_default(),
                )
                .await?
            }
            _ => return Ok(()),
        };
        proposal.resolved = Some(resolved.into());
        Ok(())
    }
}

async fn resolve_match(
    sql: Scoped<'_, impl Sql>,
    entry: EntryId,
    requests: &[RequestId],
) -> Result<Resolved, Error> {
    ensure_few("requests", requests.len())?;
    let booking = booked(sql, entry, "entry").await?.ok_or_else(|| no_entry("entry", entry))?.booking;
    let (mut attempts, mut shown) = (Vec::new(), Vec::new());
    for id in requests {
        let refuse = |why| Refusal::invalid("requests", format!("request {id} {why}"));
        let request = StoredRequest::load(sql, *id).await?.ok_or_else(|| refuse("does not exist"))?.request;
        let last =
            request.attempts.last().ok_or_else(|| refuse("was never released; clear the finding instead"))?;
        let mut open =
            request.attempts.iter().filter(|it| request.why_not_matched(it, booking.side).is_none());
        // The other half of a return, if one half is known; and otherwise the latest attempt.
        let half = |it: &&domain::Attempt| {
            if booking.side == Side::Debit { it.returned.is_some() } else { it.debit.is_some() }
        };
        let attempt = open.clone().find(half).or(open.next_back()).unwrap_or(last);
        attempts.push((*id, attempt.id));
        shown.push(json!({ "id": id, "amount": attempt.amount }));
    }
    let payload = json!({ "entry": entry, "booking": booking, "requests": shown });
    Ok((domain::Proposal::Match(Matching { booking, attempts, by: Basis::Hand }.into()), payload))
}

async fn resolve_clearance(
    sql: Scoped<'_, impl Sql>,
    cleared: Vec<EntryId>,
    struck: Vec<EntryId>,
) -> Result<Resolved, Error> {
    ensure_few("findings", cleared.len() + struck.len())?;
    let (mut findings, mut strike, mut unmatched) = (Vec::new(), Vec::new(), BTreeSet::new());
    for id in &cleared {
        findings.push(
            json!({ "id": id, "booking": booked(sql, *id, "findings").await?.map(|entry| entry.booking) }),
        );
    }
    for id in &struck {
        let entry = booked(sql, *id, "strike").await?.ok_or_else(|| no_entry("strike", *id))?;
        if entry.disputed_by.is_none() {
            return Err(Refusal::invalid("strike", format!("no statement disputes {id}")).into());
        }
        if let Some(Disposition::Matched { requests, .. }) = entry.disposition {
            unmatched.extend(requests);
        }
        strike.push(json!({ "id": id, "booking": entry.booking }));
    }
    let clearance = Clearance { cleared, struck, unmatched: unmatched.into_iter().collect() };
    Ok((domain::Proposal::Clear(clearance), json!({ "findings": findings, "strike": strike })))
}

async fn booked(sql: Scoped<'_, impl Sql>, id: EntryId, field: &str) -> Result<Option<BookedEntry>, Error> {
    match books::record(sql, id).await? {
        Some(BookRecord::Entry(entry)) => Ok(Some(*entry)),
        Some(BookRecord::Statement(_)) => Err(no_entry(field, id).into()),
        _ => Ok(None),
    }
}

fn no_entry(field: &str, id: EntryId) -> Refusal {
    Refusal::invalid(field, format!("{id} is no entry of a statement"))
}

fn ensure_few(field: &str, count: usize) -> Result<(), Refusal> {
    let is_few = (1..=MAX_NAMED).contains(&count);
    if is_few { Ok(()) } else { Err(Refusal::invalid(field, format!("name from 1 to {MAX_NAMED}"))) }
}
