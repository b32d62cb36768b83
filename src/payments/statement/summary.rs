//! Says how a file's entries stand in the books. It reads only the result, so a second load says what the first did.

use std::collections::{HashMap, HashSet};

use super::StatementOptions;
use super::account_numbers::confirms;
use super::comparison::{Comparison, Item, Line, Missing};
use super::draft::{Draft, Step};
use super::payment::Payment;
use super::requests::Requests;
use crate::api::{BookedEntry, Disposition};
use crate::audit::books::OpenFinding;
use crate::domain::{Basis, Coverage, EntryId, FindingKind, Side, State};

pub struct View<'a> {
    pub draft: &'a Draft,
    pub requests: &'a Requests,
    pub coverages: &'a [Coverage],
    pub options: &'a StatementOptions,
}

/// The file's entries, each with where the file has it.
type Places = HashMap<EntryId, String>;

impl View<'_> {
    pub fn comparison(
        &self,
        mut lines: Vec<(EntryId, Line)>,
        gaps: &[String],
        findings: &[OpenFinding],
    ) -> Comparison {
        let mut result = Comparison { new_entries: self.draft.stages[0].len(), ..Comparison::default() };
        lines.sort_by(|(_, a), (_, b)| (&a.file, a.line).cmp(&(&b.file, b.line)));
        let places = Places::from_iter(lines.iter().map(|(id, line)| (*id, line.place())));
        let by_id = HashMap::<_, _>::from_iter(findings.iter().map(|finding| (finding.id, finding)));
        for (id, line) in lines {
            let item = Item { entry: id, finding: None, line, requests: Vec::new(), by: None, reason: None };
            match (by_id.get(&id), self.draft.books.entry(id)) {
                (Some(finding), _) => result.add_finding(finding, item),
                (None, Some(entry)) => self.add_explained(&mut result, entry, item, &places),
                (None, None) => {}
            }
        }
        self.add_earlier(&mut result, &places);
        self.add_other_findings(&mut result, gaps, findings, &places);
        self.add_still_open(&mut result, findings);
        result
    }

    fn add_explained(&self, result: &mut Comparison, entry: &BookedEntry, item: Item, places: &Places) {
        let with = |item: Item, reason: String| Item { reason: Some(reason), ..item };
        match (&entry.disposition, entry.booking.side) {
            (Some(Disposition::Matched { by, .. }), Side::Debit) => {
                self.add_debit(result, entry, *by, item, places)
            }
            (Some(Disposition::Matched { requests, .. }), Side::Credit) => {
                let debits = self.requests.matched_to(entry).into_iter().map(|at| self.requests[at].debit);
                let debits = HashSet::<_>::from_iter(debits.map(|debit| debit.map(|debit| debit.entry)));
                let is_listed = |it: &Option<EntryId>| {
                    it.is_some_and(|it| places.contains_key(&it) && self.is_undone(it))
                };
                if debits.is_empty() || !debits.iter().all(is_listed) {
                    let item = Item { requests: requests.clone(), ..item };
                    result.returned.push(with(item, "it brings the request's money back".into()));
                }
            }
            (Some(Disposition::Reversed { with: credit }), Side::Debit) => {
                result.returned.push(with(item, format!("undone by {}", self.place(*credit, places))));
            }
            (Some(Disposition::Reversed { with: debit }), Side::Credit) if !places.contains_key(debit) => {
                result.returned.push(with(item, format!("it undoes {}", self.place(*debit, places))));
            }
            (Some(Disposition::Excluded { text, .. }), _) => {
                result.excluded.push(Item { reason: text.clone(), ..item })
            }
            (Some(Disposition::Cleared { proposal }), _) => {
                result.cleared.push(with(item, format!("cleared in {proposal}")))
            }
            (Some(Disposition::Struck { proposal }), _) => {
                result.cleared.push(with(item, format!("struck in {proposal}")))
            }
            _ => {}
        }
    }

    /// Whether all that a debit paid has come back.
    fn is_undone(&self, debit: EntryId) -> bool {
        let came_back = |id| {
            self.requests.attempts(id).any(|at| {
                self.requests[at].returned.is_some()
                    && self.requests[at].debit.is_some_and(|it| it.entry == debit)
            })
        };
        self.draft.books.entry(debit).is_some_and(|entry| entry.requests().iter().copied().all(came_back))
    }

    fn place(&self, entry: EntryId, places: &Places) -> String {
        let elsewhere = || Some(format!("an entry of {}", self.draft.books.entry(entry)?.booking.date));
        places.get(&entry).cloned().or_else(elsewhere).unwrap_or_default()
    }

    fn add_debit(
        &self,
        result: &mut Comparison,
        entry: &BookedEntry,
        by: Basis,
        item: Item,
        places: &Places,
    ) {
        let payments = self.requests.matched_to(entry);
        let returned =
            Vec::from_iter(payments.iter().map(|&at| &self.requests[at]).filter(|it| it.returned.is_some()));
        let mut requests = entry.requests().to_vec();
        if let Some(first) = returned.first().filter(|_| returned.len() == requests.len()) {
            let reason = match first.credit() {
                Some(credit) => format!("undone by {}", self.place(credit, places)),
                None => "the bank has reported it as returned".into(),
            };
            return result.returned.push(Item { requests, reason: Some(reason), ..item });
        }
        let returned = HashSet::<_>::from_iter(returned.iter().map(|payment| payment.id));
        requests.retain(|id| !returned.contains(id));
        let named =
            entry.text.as_ref().and_then(|text| text.account.as_deref()).filter(|_| !payments.is_empty());
        let is_checked = named.is_some_and(|named| confirms(named, &self.requests.accounts(&payments)));
        result.accounts_checked += usize::from(is_checked);
        result
            .remarks
            .extend(self.remarks(entry, &payments).map(|it| format!("{}: {it}", item.line.place())));
        result.matched.push(Item { requests, by: Some(by), ..item });
    }

    fn remarks(
        &self,
        BookedEntry { booking, .. }: &BookedEntry,
        payments: &[usize],
    ) -> impl Iterator<Item = String> {
        let any = |is: &dyn Fn(&Payment) -> bool| payments.iter().any(|&at| is(&self.requests[at]));
        let is_net = |charges: &_| {
            self.requests.total(payments).is_some_and(|it| it.amount() == booking.amount - charges)
        };
        let charges = booking
            .charges
            .filter(is_net)
            .map(|it| format!("it includes charges of {it} {}", booking.book.currency));
        let early = any(&|it| (it.released_on() - booking.date).num_days() > 1)
            .then_some("booked before its request was released");
        let given_up = any(&|it| !it.is_expected()).then_some("it pays an attempt that had been given up");
        charges.into_iter().chain([early, given_up].into_iter().flatten().map(Into::into))
    }

    /// What this load makes of the entries of earlier files.
    fn add_earlier(&self, result: &mut Comparison, places: &Places) {
        for step in &self.draft.stages[1] {
            let (id, by, reason, list) = match step {
                Step::Match(id, _, by) => (*id, Some(*by), None, &mut result.matched_earlier),
                Step::Exclusion(id, text) => (*id, None, Some(text.clone()), &mut result.excluded_earlier),
                _ => continue,
            };
            if let Some(entry) = self.draft.books.entry(id).filter(|_| !places.contains_key(&id)) {
                let (line, requests) = (Line::of(entry), entry.requests().to_vec());
                list.push(Item { entry: id, finding: None, line, requests, by, reason });
            }
        }
    }

    /// Those that are not an unexplained entry of the file.
    fn add_other_findings(
        &self,
        result: &mut Comparison,
        gaps: &[String],
        findings: &[OpenFinding],
        places: &Places,
    ) {
        let statements = HashSet::<_>::from_iter(self.coverages.iter().map(Coverage::id));
        let not_whole = HashSet::<_>::from_iter(
            statements.iter().filter_map(|id| Some(self.draft.books.statement(*id)?.gap())),
        );
        // Other statements, or two people, may have made up for what the file lacks.
        let is_lacking =
            statements.is_empty() || findings.iter().any(|finding| not_whole.contains(&finding.id));
        if is_lacking { &mut result.gaps } else { &mut result.remarks }.extend_from_slice(gaps);

        for finding in
            findings.iter().filter(|it| !places.contains_key(&it.id) && !not_whole.contains(&it.id))
        {
            let is_its = finding.statement.is_some_and(|id| statements.contains(&id));
            let entry = finding.entry.and_then(|id| self.draft.books.entry(id));
            match (finding.kind, entry) {
                (FindingKind::Gap, _) if is_its => result.gaps.push(finding.reason.clone()),
                (FindingKind::Disputed, Some(entry)) if is_its || places.contains_key(&entry.id) => {
                    let line = Line::of(entry);
                    let item = Item {
                        entry: entry.id,
                        finding: None,
                        line,
                        requests: Vec::new(),
                        by: None,
                        reason: None,
                    };
                    result.add_finding(finding, item);
                }
                (FindingKind::NotOnStatement, _) if self.should_show(finding) => {
                    result.not_on_statement.extend(self.missing(finding));
                }
                _ => result.other_findings += 1,
            }
        }
    }

    fn should_show(&self, OpenFinding { book, date, .. }: &OpenFinding) -> bool {
        let has_the_day =
            |it: &&Coverage| (it.from..=it.to).contains(date) && it.book.currency == book.currency;
        self.coverages.iter().filter(has_the_day).any(|it| it.book.can_pay(book.account.as_deref()))
    }

    fn missing(&self, finding: &OpenFinding) -> Option<Missing> {
        let attempts = self.requests.attempts(*finding.requests.first()?).map(|at| &self.requests[at]);
        let is_reported = |it: &Payment| {
            it.returned.as_ref().is_some_and(|it| it.entry.is_none() && it.date == finding.date)
        };
        let payment = attempts.max_by_key(|it| (is_reported(it), it.is_current))?;
        let reason =
            if is_reported(payment) { Some(finding.reason.clone()) } else { self.may_clear_later(payment) };
        Some(Missing { finding: Some(finding.id), ..Missing::of(payment, reason) })
    }

    fn may_clear_later(&self, payment: &Payment) -> Option<String> {
        let last = self
            .coverages
            .iter()
            .filter(|it| it.book.currency == payment.money.currency())
            .map(|it| it.to)
            .max()?;
        let is_soon = (last - payment.released_on()).num_days() < self.options.clearing_days.into();
        is_soon.then(|| "it may be on the next statement".into())
    }

    fn add_still_open(&self, result: &mut Comparison, findings: &[OpenFinding]) {
        let in_question = HashSet::<_>::from_iter(findings.iter().flat_map(|finding| &finding.requests));
        for payment in self.requests.all() {
            let could_pay = |it: &Coverage| {
                it.book.currency == payment.money.currency() && it.book.can_pay(payment.from.as_deref())
            };
            let is_out = payment.is_current
                && matches!(payment.state, State::Executing | State::ReconciliationRequired);
            let is_unheard_of =
                payment.debit.is_none() && payment.returned.is_none() && !in_question.contains(&payment.id);
            if is_out && is_unheard_of && self.coverages.iter().any(could_pay) {
                result.still_open.push(Missing::of(payment, self.may_clear_later(payment)));
            }
        }
    }
}

impl Comparison {
    fn add_finding(&mut self, finding: &OpenFinding, item: Item) {
        let list = match finding.kind {
            FindingKind::PaidTwice => &mut self.paid_twice,
            FindingKind::PaidAnotherAmount => &mut self.paid_another_amount,
            FindingKind::Ambiguous => &mut self.ambiguous,
            FindingKind::UnexplainedReturn => &mut self.unexplained_returns,
            FindingKind::Disputed => &mut self.disputed,
            _ => &mut self.paid_without_approval,
        };
        let (requests, reason) = (finding.requests.clone(), Some(finding.reason.clone()));
        list.push(Item { finding: Some(finding.id), requests, reason, ..item });
    }
}

impl Missing {
    fn of(payment: &Payment, reason: Option<String>) -> Self {
        Self {
            id: payment.id,
            finding: None,
            released: payment.released_on(),
            amount: payment.money.amount(),
            currency: payment.money.currency(),
            payee: payment.payee.clone(),
            reference: payment.reference.clone(),
            reason,
        }
    }
}
