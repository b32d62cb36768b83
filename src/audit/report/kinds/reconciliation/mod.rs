//! A row for each request that was released, and for whatever the books hold that is no plain match.

mod bookings;
mod first_release;

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

use self::first_release::Comparisons;
use super::books::{BooksFold, Exhibit, ExhibitKind, Folded};
use super::{SCREENING, TERMS, became, blank, is_erased, receipt, screening, terms};
use crate::audit::replay::{AppliedEvent, RequestHistory};
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::statement::Figure;
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::statement_record::RecordedItem;
use crate::audit::text::word;
use crate::domain::{Change, Currency, FindingKind, Position, Request, RequestId, Rules, Side, State};

/// What the bank says of a request. Where several things are said, its row has the one that comes last here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Bank {
    NotCompared,
    StillOpen,
    Cleared,
    NotOnStatement,
    Matched,
    Returned,
    Disputed,
    UnexplainedReturn,
    Ambiguous,
    PaidAnotherAmount,
    PaidTwice,
    PaidWithoutApproval,
}

/// What the bank says, the position of that statement, and the day of the booking.
type Verdict = (Bank, Option<Position>, Option<NaiveDate>);

/// The columns that only a request has.
const CLAIM: &[&str] =
    &["bank_reference", "executor", "claimed_at", "attempts", "executed_at", "reconciled_by", "receipt"];
const RELEASE: &[&str] = &["release", "matched_by", "returned_on", "return_code"];
/// Those that only an exhibit has.
const EXHIBIT: &[&str] =
    &["finding", "credit", "requests", "detail", "explained_by", "approved_by", "reason"];
/// Those that both have.
const ENTRY: &[&str] = &["entry", "our_account"];

#[derive(Default)]
pub struct Reconciliation {
    books: BooksFold,
    comparisons: Comparisons,
    /// Whether the log has gone on from the first format, which knew of no payment that is still open.
    keeps_books: bool,
}

impl Fold for Reconciliation {
    const PLOTS: &[Plot] = &[
        Plot("Rows by what the bank says", "bank", Bars::Counts),
        Plot("Amounts by state", "state", Bars::Amounts),
        Plot("Releases over time", "claimed_at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let bank = ["statement_position", "booked_on", "debit", "debit_text", "erased"];
        [&["id", "state", "bank"][..], TERMS, CLAIM, &bank, SCREENING, RELEASE, ENTRY, EXHIBIT].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        self.keeps_books = applied.event.format > Rules::FIRST.version;
        self.books.take(applied);
        self.comparisons.take(applied, context)
    }

    fn finish(self, context: &mut Context<'_>) -> Outcome {
        let (folded, compared) = (self.books.finish(context)?, self.comparisons.finish(context)?);
        let (mut sheet, mut findings) = (Sheet::default(), HashMap::new());
        for (bank, position, debit) in compared.debits {
            sheet.put_recorded_debit(bank, position, debit, context)?;
        }
        folded.for_each_exhibit(context, |exhibit, context| {
            note_finding(&exhibit, &mut findings, context)?;
            sheet.put_exhibit(&exhibit, context)
        })?;
        for id in &folded.released {
            context.step(folded.released.len());
            let history = context.history(*id)?;
            let request = &history.request;
            let is_open = self.keeps_books && folded.is_still_open(request);
            let silence = (if is_open { Bank::StillOpen } else { Bank::NotCompared }, None, None);
            let found = findings.get(id).copied();
            let verdict = (found.filter(|(bank, ..)| *bank != Bank::Cleared))
                .or(booked(request, &folded))
                .or(found)
                .or(compared.verdicts.get(id).copied());
            sheet.put_request(&history, verdict.unwrap_or(silence), &folded, context)?;
        }
        let row =
            |((bank, state, currency), (count, sum))| cells![Cell::Word(bank), state, currency, count, sum];
        context.statement.figures.push(Figure {
            name: "agreement",
            title: "The ledger beside the bank",
            columns: &["bank", "state", "currency", "rows", "amount"],
            rows: sheet.sums.into_iter().map(row).collect(),
        });
        context.note("The totals are of what was released. A debit that matches nothing is not in them.");
        Ok(())
    }
}

/// Notes what a finding says of the requests that it names.
fn note_finding(
    exhibit: &Exhibit<'_>,
    verdicts: &mut HashMap<RequestId, Verdict>,
    context: &mut Context<'_>,
) -> Outcome {
    let bank = match exhibit.kind {
        ExhibitKind::Open(FindingKind::PaidWithoutApproval) => Bank::PaidWithoutApproval,
        ExhibitKind::Open(FindingKind::PaidTwice) => Bank::PaidTwice,
        ExhibitKind::Open(FindingKind::PaidAnotherAmount) => Bank::PaidAnotherAmount,
        ExhibitKind::Open(FindingKind::Ambiguous) => Bank::Ambiguous,
        ExhibitKind::Open(FindingKind::UnexplainedReturn) => Bank::UnexplainedReturn,
        ExhibitKind::Open(FindingKind::Disputed) => Bank::Disputed,
        ExhibitKind::Open(FindingKind::NotOnStatement) => Bank::NotOnStatement,
        ExhibitKind::Cleared if exhibit.entry.is_none() => Bank::Cleared,
        _ => return Ok(()),
    };
    let verdict = (bank, Some(exhibit.position), exhibit.entry.map(|entry| entry.booking.date));
    for id in exhibit.requests {
        // A debit that could pay any of several casts no doubt on one that another debit has paid since.
        if bank != Bank::Ambiguous || !context.replay.request(*id)?.is_some_and(|request| request.is_paid()) {
            verdicts.entry(*id).and_modify(|known| *known = verdict.max(*known)).or_insert(verdict);
        }
    }
    Ok(())
}

/// What the request's own events say that the bank did.
fn booked(request: &Request, folded: &Folded) -> Option<Verdict> {
    let attempt = request.attempt()?;
    let bank =
        if attempt.returned.is_some() { Bank::Returned } else { attempt.debit.map(|_| Bank::Matched)? };
    let entry = attempt.debit.and_then(|debit| folded.books.entry(debit.entry));
    let statement = entry.and_then(|entry| folded.books.statement(entry.statement));
    Some((bank, statement.map(|it| it.position), attempt.debit.map(|debit| debit.date)))
}

/// Puts the rows, and adds them up.
#[derive(Default)]
struct Sheet {
    /// A count and a sum, by what the bank says, state and currency.
    sums: BTreeMap<(String, Option<State>, Currency), (usize, Decimal)>,
}

impl Sheet {
    fn put_request(
        &mut self,
        history: &RequestHistory,
        (bank, statement, booked_on): Verdict,
        folded: &Folded,
        context: &mut Context<'_>,
    ) -> Outcome {
        let request = history.request.as_ref();
        let (attempt, done_at) = (request.attempt(), became(history, State::Done));
        let claimed_at = attempt.map(|attempt| attempt.claimed_at);
        if !(claimed_at.or(done_at).is_some_and(|at| context.period.holds(at)) && context.selects(request)) {
            return Ok(());
        }
        let events = history.events.iter().map(|(event, _)| event);
        let reconciled = events.rev().find(|event| matches!(event.change, Change::Reconciled { .. }));
        let rest = cells![
            Cell::Word(request.id.bank_reference()),
            attempt.map(|attempt| &attempt.by),
            claimed_at,
            request.attempts.len(),
            done_at,
            reconciled.and_then(|event| event.actor.as_ref()),
            receipt(history),
            statement,
            booked_on,
            Cell::Empty,
            Cell::Empty,
            is_erased(history),
        ];
        let (debit, returned) =
            (attempt.and_then(|it| it.debit), attempt.and_then(|it| it.returned.as_ref()));
        let paid_from = debit.and_then(|debit| folded.books.entry(debit.entry)?.booking.book.account.clone());
        let at_the_bank = cells![
            attempt.and_then(|attempt| attempt.release),
            debit.map(|debit| Cell::Word(word(&debit.by))),
            returned.map(|returned| returned.date),
            returned.and_then(|returned| returned.code.clone()),
            debit.map(|debit| debit.entry),
            paid_from.or(attempt.and_then(|attempt| attempt.from.clone())),
        ];
        let start = cells![request.id, request.state, request.terms.amount.map(|_| Cell::Word(word(&bank)))];
        let terms = terms(history, request.terms_position);
        context.rows.put(
            request.position,
            &[start, terms, rest, screening(history), at_the_bank, blank(EXHIBIT)].concat(),
        )?;
        if let Some(money) = request.terms.amount {
            self.add(word(&bank), Some(request.state), money.currency(), money.amount());
        }
        Ok(())
    }

    fn put_exhibit(&mut self, exhibit: &Exhibit<'_>, context: &mut Context<'_>) -> Outcome {
        // The request's own row says so.
        let is_told = exhibit.kind == ExhibitKind::Open(FindingKind::NotOnStatement);
        if is_told || !context.query.holds_day(exhibit.date) || !exhibit.is_selected(context)? {
            return Ok(());
        }
        let (bank, currency) = (exhibit.kind.word(), exhibit.book.map(|book| book.currency));
        let booking = exhibit.entry.map(|entry| &entry.booking);
        let on = |side| booking.filter(|booking| booking.side == side).map(|booking| booking.amount);
        let seen =
            cells![exhibit.position, exhibit.date, on(Side::Debit), exhibit.text(), exhibit.is_erased()];
        let rest = cells![
            exhibit.entry.map(|entry| entry.id),
            exhibit.book.and_then(|book| book.account.clone()),
            exhibit.id,
            on(Side::Credit),
            Vec::from_iter(exhibit.requests.iter().map(RequestId::to_string)),
            exhibit.detail.clone(),
            exhibit.by.as_ref(),
            exhibit.approved_by.clone(),
            exhibit.reason.clone(),
        ];
        context
            .rows
            .put(exhibit.position, &row_of_the_bank(exhibit.request(), &bank, currency, seen, rest))?;
        if let Some(booking) = booking.filter(|_| exhibit.kind != ExhibitKind::Struck) {
            self.add(bank, None, booking.book.currency, booking.amount);
        }
        Ok(())
    }

    fn put_recorded_debit(
        &mut self,
        bank: Bank,
        position: Position,
        debit: RecordedItem,
        context: &mut Context<'_>,
    ) -> Outcome {
        let RecordedItem { date, amount, currency, text, requests, .. } = debit;
        let id = requests.first().copied().filter(|_| requests.len() == 1);
        let request = id.map(|id| context.replay.request(id)).transpose()?.flatten();
        let passes =
            !context.query.filters_requests() || request.is_some_and(|request| context.selects(&request));
        if passes && context.query.holds_day(date) {
            let (seen, rest) =
                (cells![position, date, amount, text, false], [blank(ENTRY), blank(EXHIBIT)].concat());
            context.rows.put(position, &row_of_the_bank(id, &word(&bank), Some(currency), seen, rest))?;
            self.add(word(&bank), None, currency, amount);
        }
        Ok(())
    }

    fn add(&mut self, bank: String, state: Option<State>, currency: Currency, amount: Decimal) {
        let (count, sum) = self.sums.entry((bank, state, currency)).or_default();
        (*count, *sum) = (*count + 1, sum.saturating_add(amount));
    }
}

/// A row that is no request's own. `seen` is from `statement_position` to `erased`, and `rest` from `entry` on.
fn row_of_the_bank(
    id: Option<RequestId>,
    bank: &str,
    currency: Option<Currency>,
    seen: Vec<Cell>,
    rest: Vec<Cell>,
) -> Vec<Cell> {
    let start = cells![id, Cell::Empty, Cell::Word(bank.into())];
    let terms = cells![Cell::Empty, Cell::Empty, currency, Cell::Empty, Cell::Empty];
    [start, terms, blank(CLAIM), seen, blank(SCREENING), blank(RELEASE), rest].concat()
}
