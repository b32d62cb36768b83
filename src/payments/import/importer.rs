//! Submits a run's rows, and accounts for those that the ledger already has.
//!
//! The ledger takes each row once, whoever sends it. So every row is simply sent, and sending it again after
//! any kind of interruption is safe.

use std::collections::{BTreeMap, HashSet};

use super::{
    Door, Routed, Run, Summary, difference,
    run::Origin,
    send,
    summary::{Differing, Unpaid},
};
use crate::{
    Command, Filter, Name, Request, RequestId, Submission, files::list::Payment, server::api::Problem,
};

/// Up to this many requests are fetched one by one. For more, listing is quicker.
const FEW: usize = 50;

pub struct Importer<'a, D> {
    pub door: &'a D,
    pub run: &'a Run,
    pub summary: Summary,
    /// Who made the requests of this run that were there before.
    makers: HashSet<Name>,
}

/// A payment on its way to the ledger.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub payment: &'a Payment,
    /// Whether it takes over from a request for it that ended unpaid.
    pub resubmit: bool,
    follows: Option<RequestId>,
    /// A request that was made from this row, and has been corrected into another.
    left_by: Option<RequestId>,
}

impl<'a> Row<'a> {
    pub fn new(payment: &'a Payment, resubmit: bool) -> Self {
        Self { payment, resubmit, follows: None, left_by: None }
    }

    fn command(&self, run: &Run) -> Command {
        let submission = Submission { follows: self.follows, ..run.submission(self.payment) };
        // A request holds its old rows for good, so a row that comes back beside it needs a key of its own.
        Command::submit(match self.left_by {
            Some(holder) => submission.row(format!("{} after {holder}", self.payment.identity)),
            None => submission,
        })
    }
}

/// Rows that the ledger already has, by the request that holds them.
type Held<'a> = BTreeMap<RequestId, Vec<Row<'a>>>;

impl<'a, D: Door> Importer<'a, D> {
    pub fn new(door: &'a D, run: &'a Run) -> Self {
        Self { door, run, summary: Summary::of(run), makers: HashSet::new() }
    }

    /// Makes the requests that are missing, and puts the run on record.
    pub async fn import(&mut self, resubmit: bool) -> Result<(), D::Error> {
        let run = self.run;
        let caller = self.door.caller().await?;
        let rows = run.list.payments.iter().map(|payment| Row::new(payment, resubmit)).collect();
        self.submit(rows).await?;
        // It falls to whoever finishes the run, who may have been cut off just before this.
        if self.summary.created > 0 || self.makers.contains(&caller) {
            run.record(self.door, &[&run.name]).await?;
        }
        Ok(())
    }

    pub async fn submit(&mut self, mut rows: Vec<Row<'a>>) -> Result<(), D::Error> {
        // A row goes round again only to pass a request that it has not met before.
        while !rows.is_empty() {
            let held = self.offer(&rows).await?;
            rows = self.look_up(held).await?;
        }
        Ok(())
    }

    async fn offer(&mut self, rows: &[Row<'a>]) -> Result<Held<'a>, D::Error> {
        let (door, run, mut held) = (self.door, self.run, Held::new());
        let take = |row: &Row<'a>, outcome: Result<Routed, Problem>| {
            match outcome {
                Ok(request) => {
                    self.summary.created += 1;
                    self.summary.routed(row.payment, &request);
                }
                Err(problem) => held.entry(holder(row.payment, problem)?).or_default().push(*row),
            }
            Ok(())
        };
        send(door, "importing", rows, |row| row.command(run), take).await?;
        Ok(held)
    }

    /// Compares each row with the request that holds it. Returns the rows that are to be offered again.
    async fn look_up(&mut self, mut held: Held<'a>) -> Result<Vec<Row<'a>>, D::Error> {
        let (door, mut again, mut listed) = (self.door, Vec::new(), HashSet::new());
        let mut step = door.progress("comparing with earlier imports", held.len());
        while let Some((id, rows)) = held.pop_first() {
            let found = door.request(id).await?;
            match &found {
                Some(holder) => again.extend(rows.into_iter().filter_map(|row| self.meet(row, holder))),
                None => self.summary.unseen(rows.len()),
            }
            // The others are likely to be in the same run, or else as much out of the caller's sight.
            let filter =
                Filter { run: found.as_ref().and_then(|holder| holder.run.clone()), ..Filter::default() };
            if held.len() > FEW && listed.insert(filter.run.clone()) {
                let take = |holder: Request| {
                    for row in held.remove(&holder.id).unwrap_or_default() {
                        again.extend(self.meet(row, &holder));
                        step();
                    }
                };
                door.for_each(&filter, take).await?;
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
        let (payment, is_in_this_run) = (row.payment, holder.run.as_ref() == Some(&self.run.name));
        let stands_for_another = || Origin::of(holder).source.identity != payment.identity.to_string();
        if holder.state.is_void() {
            if row.resubmit && row.follows != Some(holder.id) {
                return Some(Row { follows: Some(holder.id), ..row });
            }
            self.summary.unpaid.push(Unpaid::new(payment, holder));
        } else if self.summary.is_correction
            && is_in_this_run
            && row.left_by != Some(holder.id)
            && stands_for_another()
        {
            return Some(Row { left_by: Some(holder.id), follows: None, ..row });
        } else {
            self.summary.differing.extend(Differing::new(
                payment,
                holder,
                difference::in_the_money(holder, payment),
            ));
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

/// The request that already holds a payment's row. Any other refusal is a fault, on the payment's line.
pub fn holder(payment: &Payment, problem: Problem) -> Result<RequestId, Box<Problem>> {
    match problem.request_id {
        Some(holder) if problem.code == "already_imported" => Ok(holder),
        _ => {
            Err(Problem { detail: format!("line {}: {}", payment.line(), problem.detail), ..problem }.into())
        }
    }
}
