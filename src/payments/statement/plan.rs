//! Works out what loading a statement would do. It is pure, so an auditor's result is an admin's.

use std::collections::HashSet;

use super::comparison::Comparison;
use super::draft::Draft;
use super::intake::Intake;
use super::matching::{self, Task};
use super::names::Name;
use super::payment::Payment;
use super::requests::Requests;
use super::snapshot::Snapshot;
use super::words::start_of;
use super::{StatementOptions, sections, summary};
use crate::client::ClientError;
use crate::domain::{self, Coverage, Debit, FindingKind, RequestId};
use crate::files::statement::Statement;

/// How much of why a statement is not whole goes on record.
const MAX_GAPS_BYTES: usize = 2000;

#[derive(Debug)]
pub struct Plan {
    pub draft: Draft,
    /// The payments, with this file's matches.
    pub requests: Requests,
    /// One for each account in the file.
    pub coverages: Vec<Coverage>,
    pub comparison: Comparison,
    pub notices: Vec<String>,
    /// The requests that a finding, or the caller, keeps from being settled.
    pub in_doubt: HashSet<RequestId>,
}

impl Plan {
    /// `register` has the names of each registered payee.
    pub fn new(
        statement: &Statement,
        snapshot: Snapshot,
        register: &[Vec<String>],
        options: &StatementOptions,
        by: domain::Name,
    ) -> Result<Self, ClientError> {
        let mut notices = Vec::new();
        let sections = sections::divide(
            statement,
            &snapshot.accounts,
            &snapshot.books,
            options.account.as_ref(),
            &mut notices,
        )?;
        let own_books = snapshot.own_books();
        let holders =
            &Vec::from_iter(snapshot.accounts.values().flat_map(|account| Name::forms(&account.holder)));
        let mut requests = Requests::new(snapshot.payments, register);
        let (mut draft, mut intake) = (Draft::new(snapshot.books, by), Intake::default());
        let gaps =
            Some(start_of(&statement.gaps.join("; "), MAX_GAPS_BYTES).to_owned()).filter(|it| !it.is_empty());
        for section in &sections {
            intake.take(section, statement.format, &requests, &mut draft);
            let task = Task { book: &section.coverage.book, holders, intake: &intake, options };
            matching::run(&task, &mut requests, &mut draft);
            draft.load(section.coverage.clone(), gaps.clone());
        }
        let coverages = Vec::from_iter(sections.into_iter().map(|section| section.coverage));
        let findings =
            draft.books.findings(&own_books, &Payment::outlays(requests.all()), options.clearing_days);

        // A second debit to the same payee takes nothing from the first. Any other finding may.
        let unsettling = findings.iter().filter(|it| it.kind != FindingKind::PaidTwice);
        let in_doubt = unsettling.flat_map(|finding| finding.requests.clone()).collect();

        let view = summary::View { draft: &draft, requests: &requests, coverages: &coverages, options };
        let comparison = view.comparison(intake.lines, &statement.gaps, &findings);
        Ok(Self { draft, requests, coverages, comparison, notices, in_doubt })
    }

    /// The payments that wait for word from the bank, and that the books of the file's accounts show paid.
    pub fn proven(&self) -> impl Iterator<Item = (&Payment, Debit)> {
        let is_here = |debit: &Debit| {
            let entry = self.draft.books.entry(debit.entry);
            entry.is_some_and(|entry| self.coverages.iter().any(|it| it.book == entry.booking.book))
        };
        let is_proven = |it: &&Payment| {
            it.awaits_the_bank && it.is_current && it.is_paid() && !self.in_doubt.contains(&it.id)
        };
        self.requests
            .all()
            .iter()
            .filter(is_proven)
            .filter_map(move |it| Some((it, it.debit.filter(is_here)?)))
    }
}
