//! Submits a run's rows, and accounts for those that the ledger already has.
//!
//! The ledger takes each row once, whoever sends it. So every row is simply sent, and sending it again after
//! any kind of interruption is safe.

use std::collections::{BTreeMap, HashSet};

use super::{Differing, Import, Origin, Summary, Unpaid, difference};
use crate::api::{Accepted, Amendment, Command, Filter, ImportedFile, Request, Submission};
use crate::client::{Client, ClientError, one_group, send_all};
use crate::domain::{Name, Refusal, RequestId};
use crate::files::list::Payment;
use crate::payments::Progress;
use crate::payments::progress::Observer;

/// Up to this many requests are fetched one by one. For more, listing is quicker.
const FEW: usize = 50;

pub struct Importer<'a> {
    pub client: &'a dyn Client,
    pub import: &'a Import,
    pub observer: Observer<'a>,
    pub summary: Summary,
    /// Who made the requests of this run that were there before.
    makers: HashSet<Name>,
}

/// A payment on its way to the ledger.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub payment: &'a Payment,
    /// Whether it takes over from a request for it that ended unpaid.
    pub resubmit: bool,
    /// The request that it corrects, if it is not to become a new one.
    pub amends: Option<&'a Request>,
    follows: Option<RequestId>,
    /// A request that was made from this row, and has been corrected into another.
    left_by: Option<RequestId>,
}

impl<'a> Row<'a> {
    pub fn new(payment: &'a Payment, resubmit: bool) -> Self {
        Self { payment, resubmit, amends: None, follows: None, left_by: None }
    }

    pub fn amending(self, request: &'a Request) -> Self {
        Self { amends: Some(request), ..self }
    }

    fn command(&self, import: &Import) -> Command {
        let submission = Submission { follows: self.follows, ..import.submission(self.payment) };
        if let Some(request) = self.amends {
            return Command::amend(request, amendment(request, submission));
        }
        // An amended request still holds the row that it was made from, so that row needs a new identity.
        Command::submit(match self.left_by {
            Some(holder) => submission.row(format!("{} after {holder}", self.payment.identity)),
            None => submission,
        })
    }
}

/// The fields that a list has no column for stay as they are.
fn amendment(request: &Request, corrected: Submission) -> Amendment {
    let held = Origin::of(request).source.identity;
    Amendment::to(Submission {
        subject: corrected.subject.clone().or(request.subject.clone()),
        follows: request.follows,
        attachments: Some(request.attachments.clone()),
        expires_at: corrected.expires_at.or(request.expires_at),
        pay_from: corrected.pay_from.clone().or(request.pay_from.clone()),
        pay_on: corrected.pay_on.or(request.pay_on),
        row: corrected.row.filter(|row| *row != held),
        ..corrected
    })
}

/// Rows that the ledger already has, by the request that holds them.
pub type Held<'a> = BTreeMap<RequestId, Vec<Row<'a>>>;

impl<'a> Importer<'a> {
    pub fn new(client: &'a dyn Client, import: &'a Import, observer: Observer<'a>) -> Self {
        Self { client, import, observer, summary: Summary::of(import), makers: HashSet::new() }
    }

    /// Makes the requests that are missing, and puts the run on record.
    pub async fn import(&mut self) -> Result<(), ClientError> {
        let import = self.import;
        let caller = self.client.identity().await?.name;
        let rows = self.rows_to_send().await?;
        self.submit(rows).await?;
        // A caller who made some of the rows earlier may have been cut off before recording the file.
        if self.summary.created == 0 && !self.makers.contains(&caller) {
            return Ok(());
        }
        let is_recorded = import.record(self.client, &[&import.run]).await?;
        // The run may be on record with another file, as when a rejected row is corrected and submitted again.
        if !is_recorded && self.summary.created > 0 && !import.is_on_record(self.client).await? {
            import.record(self.client, &[&import.run, &import.list.sha256]).await?;
        }
        Ok(())
    }

    pub async fn rows_to_send(&mut self) -> Result<Vec<Row<'a>>, ClientError> {
        let import = self.import;
        let rows = import.list.payments.iter().map(|payment| Row::new(payment, import.options.resubmit));
        let mut rows = Vec::from_iter(rows);
        if let Some(earlier) = import.read_otherwise_before(self.client).await? {
            self.keep_to(&earlier, &mut rows).await?;
        }
        Ok(rows)
    }

    /// A file that is on record makes no new payment, though it may now give rows with other identities. So only the
    /// rows that its run has are sent, unless all of that run ended unpaid and is to be submitted again.
    async fn keep_to(&mut self, earlier: &ImportedFile, rows: &mut Vec<Row<'a>>) -> Result<(), ClientError> {
        let (mut identities, mut live) = (HashSet::new(), HashSet::new());
        let note = |request: Request| {
            let identity = Origin::of(&request).source.identity;
            live.extend((!request.ended_unpaid()).then(|| identity.clone()));
            identities.insert(identity);
        };
        let filter = Filter { run: Some(earlier.run.clone()), ..Filter::default() };
        self.client.list_pages(&filter).for_each(note).await?;
        if self.import.options.resubmit
            && live.is_empty()
            && earlier.payments.is_some_and(|count| identities.len() >= count)
        {
            return Ok(());
        }
        rows.iter().for_each(|row| _ = live.remove(&row.payment.identity.to_string()));
        self.summary.left_standing = live.len();
        let others = rows.extract_if(.., |row| !identities.contains(&row.payment.identity.to_string()));
        let lines = Vec::from_iter(others.map(|row| row.payment.line()));
        if !lines.is_empty() || !live.is_empty() {
            self.summary.on_record(earlier, lines, identities.is_empty());
        }
        Ok(())
    }

    pub async fn submit(&mut self, mut rows: Vec<Row<'a>>) -> Result<(), ClientError> {
        // A row is offered again only in place of a request that it has not met yet, so this ends.
        while !rows.is_empty() {
            let held = self.offer("importing", &rows).await?;
            rows = self.look_up(held).await?;
        }
        Ok(())
    }

    /// Sends each row, and returns those that another request holds. Any other refusal stops the import.
    pub async fn offer(&mut self, activity: &'static str, rows: &[Row<'a>]) -> Result<Held<'a>, ClientError> {
        let (import, mut held) = (self.import, Held::new());
        let mut step = Progress::steps(self.observer, activity, rows.len());
        let take = |row: &Row<'a>, answer: Result<Accepted, Refusal>| {
            step();
            match answer {
                Ok(Accepted { request, .. }) => self.summary.routed(row, &request),
                Err(Refusal::AlreadyImported(holder)) => held.entry(holder).or_default().push(*row),
                Err(refusal) => {
                    return Err(ClientError::in_part(format!("line {}", row.payment.line()), refusal));
                }
            }
            Ok(())
        };
        send_all(self.client, rows, one_group, |row| row.command(import), take).await?;
        Ok(held)
    }

    /// Compares each row with the request that holds it. Returns the rows that are to be offered again.
    async fn look_up(&mut self, mut held: Held<'a>) -> Result<Vec<Row<'a>>, ClientError> {
        let (client, total, mut again, mut listed) = (self.client, held.len(), Vec::new(), HashSet::new());
        while let Some((id, rows)) = held.pop_first() {
            let found = match client.request(id).await {
                Err(error) if error.refusal() == Some(Refusal::NotFound) => None,
                found => Some(found?),
            };
            match &found {
                Some(holder) => again.extend(rows.into_iter().filter_map(|row| self.meet(row, holder))),
                None => self.summary.unseen(rows.len()),
            }
            // The other holders are likely to be in the same run, or to be hidden from the caller as this one is.
            let filter =
                Filter { run: found.as_ref().and_then(|holder| holder.run.clone()), ..Filter::default() };
            if held.len() > FEW && listed.insert(filter.run.clone()) {
                let take = |holder: Request| {
                    for row in held.remove(&holder.id).unwrap_or_default() {
                        again.extend(self.meet(row, &holder));
                        let (activity, done) = ("comparing with earlier imports", total - held.len());
                        (self.observer)(Progress { activity, done, total });
                    }
                };
                client.list_pages(&filter).for_each(take).await?;
                if filter.run.is_none() {
                    self.summary.unseen(std::mem::take(&mut held).values().map(Vec::len).sum());
                }
            }
        }
        again.sort_by_key(|row| row.payment.line());
        Ok(again)
    }

    /// Counts a row as reused, or gives what is to be offered in its place.
    pub fn meet(&mut self, row: Row<'a>, holder: &Request) -> Option<Row<'a>> {
        let (payment, is_in_this_run) = (row.payment, holder.run.as_ref() == Some(&self.import.run));
        let (line, request_id, state) = (payment.line(), holder.id, holder.state);
        let stands_for_another = || Origin::of(holder).source.identity != payment.identity.to_string();
        if holder.ended_unpaid() {
            if row.resubmit && row.follows != Some(holder.id) {
                return Some(Row { follows: Some(holder.id), ..row });
            }
            self.summary.unpaid.push(Unpaid { line, request_id, state });
        } else if self.summary.is_correction
            && is_in_this_run
            && row.left_by != Some(holder.id)
            && stands_for_another()
        {
            return Some(Row { left_by: Some(holder.id), follows: None, ..row });
        } else {
            let differences = difference::in_the_money(holder, payment);
            if !differences.is_empty() {
                let run = holder.run.clone();
                self.summary.differing.push(Differing { line, request_id, state, run, differences });
            }
        }
        self.summary.reused += 1;
        if is_in_this_run {
            self.makers.insert(holder.requested_by.clone());
        } else if let Some(run) = &holder.run {
            *self.summary.earlier_runs.entry(run.clone()).or_default() += 1;
        }
        None
    }
}
