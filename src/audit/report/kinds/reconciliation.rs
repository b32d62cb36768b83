//! A row for each request that was released, and for each debit that a statement could not match with one.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

use super::bookings::Bookings;
use super::{SCREENING, TERMS, became, blank, is_erased, receipt, screening, terms};
use crate::audit::replay::{AppliedEvent, RequestHistory};
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::rows::Slot;
use crate::audit::report::statement::Figure;
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::statement_record::{List, RecordedItem, StatementRecord};
use crate::audit::text::word;
use crate::domain::{Change, Currency, Digest, Position, Record, RequestId, State};

/// What a statement says of a request or a debit. Where several things are said of a request, its row has the one
/// that comes last here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Bank {
    NotCompared,
    NotOnStatement,
    Matched,
    Returned,
    Ambiguous,
    PaidAnotherAmount,
    PaidTwice,
    PaidWithoutApproval,
}

/// The columns that only a request has.
const RELEASE: &[&str] =
    &["bank_reference", "executor", "claimed_at", "attempts", "executed_at", "reconciled_by", "receipt"];

#[derive(Default)]
pub struct Reconciliation {
    released: Vec<RequestId>,
    /// The latest comparison of each file.
    statements: HashMap<Digest, (Position, Slot)>,
    bookings: Bookings,
    /// A count and a sum, by what the bank says, state and currency.
    sums: BTreeMap<(String, Option<State>, Currency), (usize, Decimal)>,
}

/// What the bank says, the position of that statement, and the day of the booking.
type Verdict = (Bank, Position, Option<NaiveDate>);

impl Fold for Reconciliation {
    const PLOTS: &[Plot] = &[
        Plot("Rows by what the bank says", "bank", Bars::Counts),
        Plot("Amounts by state", "state", Bars::Amounts),
        Plot("Releases over time", "claimed_at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let bank = ["statement_position", "booked_on", "debit", "debit_text", "erased"];
        [&["id", "state", "bank"][..], TERMS, RELEASE, &bank, SCREENING].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, content, before, .. } = applied;
        match (&event.change, before) {
            // A restore may have forgotten the claim of a request that a person then finds delivered.
            (Change::Claimed { .. } | Change::Reconciled { delivered: true }, Some(request))
                if request.attempts.is_empty() =>
            {
                self.released.push(request.id)
            }
            (Change::Recorded(Record::Statement { sha256 }), _) => {
                let details = content.as_ref().and_then(|content| content.payload.as_ref());
                let record: StatementRecord = details.and_then(|it| it.decode().ok()).unwrap_or_default();
                self.statements.insert(*sha256, (event.position, context.rows.store(&record)?));
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self, context: &mut Context<'_>) -> Outcome {
        let mut statements = Vec::from_iter(self.statements.values().copied());
        statements.sort_by_key(|(position, _)| *position);
        for (_, slot) in &statements {
            self.bookings.note(&context.rows.load(*slot)?);
        }
        let mut verdicts = HashMap::new();
        // The latest first, so that a debit that several statements show is reported from the latest.
        for (position, slot) in statements.into_iter().rev() {
            self.read(position, context.rows.load(slot)?, &mut verdicts, context)?;
        }
        let released = std::mem::take(&mut self.released);
        for id in &released {
            context.step(released.len());
            self.put_release(&context.history(*id)?, verdicts.get(id).copied(), context)?;
        }
        let row =
            |((bank, state, currency), (count, sum))| cells![Cell::Word(bank), state, currency, count, sum];
        context.statement.figures.push(Figure {
            name: "agreement",
            title: "The ledger beside the bank",
            columns: &["bank", "state", "currency", "rows", "amount"],
            rows: self.sums.into_iter().map(row).collect(),
        });
        context.note("The totals are of what was released. A debit that matches nothing is not in them.");
        Ok(())
    }
}

impl Reconciliation {
    /// Notes what one comparison says of each request, and puts the debits that it could not match. A record with
    /// a list that is cut short or cannot be read gets a note.
    fn read(
        &mut self,
        position: Position,
        record: StatementRecord,
        verdicts: &mut HashMap<RequestId, Verdict>,
        context: &mut Context<'_>,
    ) -> Outcome {
        let mut note = |id, verdict: Verdict| {
            verdicts.entry(id).and_modify(|known| *known = verdict.max(*known)).or_insert(verdict);
        };
        let mut is_whole = record.lists_are_complete && record.not_on_statement.0.is_some();
        for request in record.not_on_statement.0.unwrap_or_default() {
            note(request.id, (Bank::NotOnStatement, position, None));
        }
        for (bank, List(items)) in [
            (Bank::Matched, record.matched),
            (Bank::Returned, record.returned),
            (Bank::Ambiguous, record.ambiguous),
            (Bank::PaidAnotherAmount, record.paid_another_amount),
            (Bank::PaidTwice, record.paid_twice),
            (Bank::PaidWithoutApproval, record.paid_without_approval),
        ] {
            is_whole &= items.is_some();
            for item in items.unwrap_or_default() {
                let mut worst = bank;
                for &id in &item.requests {
                    let is_a_repeat = bank == Bank::Matched && self.bookings.was_paid_before(id, item.date);
                    let bank = if is_a_repeat { Bank::PaidTwice } else { bank };
                    worst = worst.max(bank);
                    note(id, (bank, position, Some(item.date)));
                }
                if !matches!(worst, Bank::Matched | Bank::Returned) && self.bookings.is_new(position, &item) {
                    self.put_debit(worst, position, item, context)?;
                }
            }
        }
        if !is_whole {
            context.note(format!(
                "The record of the statement at position {position} does not list every debit."
            ));
        }
        Ok(())
    }

    fn put_debit(
        &mut self,
        bank: Bank,
        position: Position,
        item: RecordedItem,
        context: &mut Context<'_>,
    ) -> Outcome {
        let (from, to) = (context.query.from, context.query.to);
        let id = item.requests.first().copied().filter(|_| item.requests.len() == 1);
        let request = id.map(|id| context.replay.request(id)).transpose()?.flatten();
        let passes =
            !context.query.filters_requests() || request.is_some_and(|request| context.selects(&request));
        if passes && from.is_none_or(|from| from <= item.date) && to.is_none_or(|to| item.date <= to) {
            let RecordedItem { date, amount, currency, text, .. } = item;
            let start = cells![id, Cell::Empty, Cell::Word(word(&bank))];
            let terms = cells![Cell::Empty, Cell::Empty, currency, Cell::Empty, Cell::Empty];
            let end = cells![position, date.to_string(), amount, text, false];
            context.rows.put(position, &[start, terms, blank(RELEASE), end, blank(SCREENING)].concat())?;
            self.add(bank, None, currency, amount);
        }
        Ok(())
    }

    fn put_release(
        &mut self,
        history: &RequestHistory,
        verdict: Option<Verdict>,
        context: &mut Context<'_>,
    ) -> Outcome {
        let request = history.request.as_ref();
        let (attempt, done_at) = (request.attempt(), became(history, State::Done));
        let claimed_at = attempt.map(|attempt| attempt.claimed_at);
        if !(claimed_at.or(done_at).is_some_and(|at| context.period.holds(at)) && context.selects(request)) {
            return Ok(());
        }
        let bank = verdict.map_or(Bank::NotCompared, |(bank, ..)| bank);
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
            verdict.map(|(_, position, _)| position),
            verdict.and_then(|(.., date)| Some(date?.to_string())),
            Cell::Empty,
            Cell::Empty,
            is_erased(history),
        ];
        let start = cells![request.id, request.state, request.terms.amount.map(|_| Cell::Word(word(&bank)))];
        let row = [start, terms(history, request.terms_position), rest, screening(history)].concat();
        context.rows.put(request.position, &row)?;
        if let Some(money) = request.terms.amount {
            self.add(bank, Some(request.state), money.currency(), money.amount());
        }
        Ok(())
    }

    fn add(&mut self, bank: Bank, state: Option<State>, currency: Currency, amount: Decimal) {
        let (count, sum) = self.sums.entry((word(&bank), state, currency)).or_default();
        (*count, *sum) = (*count + 1, sum.saturating_add(amount));
    }
}
