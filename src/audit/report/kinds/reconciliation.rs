//! A row for each request that was released, and for each debit that a statement could not match with one.

use std::{
    collections::{BTreeMap, HashMap},
    io,
};

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::Value;

use super::{
    TERMS, became,
    bookings::{Bookings, Item},
    is_erased, receipt, terms,
};
use crate::{
    audit::{
        replay::{Moment, Story},
        report::{
            cell::{Cell, cells},
            desk::{Desk, Fold, Outcome},
            rows::{Slot, Spool},
            statement::Figure,
            survey::{Bars, Plot},
        },
    },
    domain::{Change, Currency, Digest, Position, Record, RequestId, State},
};

/// The lists of a recorded comparison. Where several name a request, the later one here is what its row says.
const LISTS: [&str; 7] = [
    "not_on_statement",
    "matched",
    "returned",
    "ambiguous",
    "paid_another_amount",
    "paid_twice",
    "paid_without_approval",
];
const MATCHED: usize = 1;
const PAID_TWICE: usize = 5;
/// From here on, they hold debits that match no request.
const FIRST_UNMATCHED: usize = 3;

/// The columns that only a request has.
const RELEASE: &[&str] =
    &["bank_reference", "executor", "claimed_at", "attempts", "executed_at", "reconciled_by", "receipt"];

pub struct Reconciliation {
    released: Vec<RequestId>,
    /// The latest comparison of each file.
    statements: HashMap<Digest, (Position, Slot)>,
    spool: Spool,
    bookings: Bookings,
    /// A count and a sum, by what the bank says, state and currency.
    sums: BTreeMap<(&'static str, Option<State>, Currency), (usize, Decimal)>,
}

/// The index of a list, the position of its statement, and the day of the booking.
type Word = (usize, Position, Option<NaiveDate>);

impl Fold for Reconciliation {
    const PLOTS: &[Plot] = &[
        Plot("Rows by what the bank says", "bank", Bars::Counts),
        Plot("Amounts by state", "state", Bars::Amounts),
        Plot("Releases over time", "claimed_at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let bank = ["statement_position", "booked_on", "debit", "debit_text", "erased"];
        [&["id", "state", "bank"][..], TERMS, RELEASE, &bank].concat()
    }

    fn take(&mut self, Moment { event, content, before, .. }: &Moment, _: &mut Desk<'_>) -> Outcome {
        match (&event.change, before) {
            // A restore may have forgotten the claim of a request that a person then finds delivered.
            (Change::Claimed { .. } | Change::Reconciled { delivered: true }, Some(request))
                if request.attempts.is_empty() =>
            {
                self.released.push(request.id)
            }
            (Change::Recorded(Record::Statement { sha256 }), _) => {
                let details = content.as_ref().and_then(|content| content.payload.as_ref());
                self.statements.insert(
                    *sha256,
                    (event.position, self.spool.put(&details.and_then(|it| it.decode::<Value>().ok()))?),
                );
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self, desk: &mut Desk<'_>) -> Outcome {
        let mut statements = Vec::from_iter(self.statements.values().copied());
        statements.sort_by_key(|(position, _)| *position);
        for (_, slot) in &statements {
            self.bookings.note(&self.spool.get::<Value>(*slot)?);
        }
        let mut words = HashMap::new();
        // The latest first, so that its word stands for a debit that several show.
        for (position, slot) in statements.into_iter().rev() {
            self.read(position, &self.spool.get(slot)?, &mut words, desk)?;
        }
        let released = std::mem::take(&mut self.released);
        for id in &released {
            desk.step(released.len());
            self.put_release(&desk.story(*id)?, words.get(id).copied(), desk)?;
        }
        let row = |((bank, state, currency), (count, sum))| cells![bank, state, currency, count, sum];
        desk.figures.push(Figure {
            name: "agreement",
            title: "The ledger beside the bank",
            columns: &["bank", "state", "currency", "rows", "amount"],
            rows: self.sums.into_iter().map(row).collect(),
        });
        desk.notes
            .push("The totals are of what was released. A debit that matches nothing is not in them.".into());
        Ok(())
    }
}

impl Reconciliation {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            released: Vec::new(),
            statements: HashMap::new(),
            spool: Spool::new()?,
            bookings: Bookings::default(),
            sums: BTreeMap::new(),
        })
    }

    /// Notes what one comparison says of each request, and puts the debits that it could not match. The library
    /// can record any object, so a list that cannot be read is named and passed over.
    fn read(
        &mut self,
        position: Position,
        details: &Value,
        words: &mut HashMap<RequestId, Word>,
        desk: &mut Desk<'_>,
    ) -> Outcome {
        let mut is_whole = details["lists_are_complete"] == true;
        for (index, list) in LISTS.into_iter().enumerate() {
            let items = Vec::<Item>::deserialize(&details[list]);
            is_whole &= items.is_ok();
            for item in items.unwrap_or_default() {
                let mut worst = index;
                for id in item.requests.iter().chain(&item.id) {
                    let is_a_repeat = index == MATCHED
                        && item.date.is_some_and(|day| self.bookings.was_paid_before(*id, day));
                    let word: Word = (if is_a_repeat { PAID_TWICE } else { index }, position, item.date);
                    worst = worst.max(word.0);
                    words.entry(*id).and_modify(|known| *known = word.max(*known)).or_insert(word);
                }
                if worst >= FIRST_UNMATCHED && self.bookings.is_new(position, &item) {
                    self.put_debit(LISTS[worst], position, item, desk)?;
                }
            }
        }
        if !is_whole {
            let note =
                format!("The record of the statement at position {position} does not list every debit.");
            desk.notes.push(note);
        }
        Ok(())
    }

    fn put_debit(
        &mut self,
        bank: &'static str,
        position: Position,
        item: Item,
        desk: &mut Desk<'_>,
    ) -> Outcome {
        let (from, to) = (desk.query.from, desk.query.to);
        let id = item.requests.first().copied().filter(|_| item.requests.len() == 1);
        let request = id.map(|id| desk.replay.request(id)).transpose()?.flatten();
        let passes = !desk.query.filters_requests() || request.is_some_and(|request| desk.selects(&request));
        if passes && from <= item.date && (to.is_none() || item.date <= to) {
            let Item { date, amount, currency, text, .. } = item;
            let start =
                cells![id, Cell::Empty, bank, Cell::Empty, Cell::Empty, currency, Cell::Empty, Cell::Empty];
            let end = cells![position, date.map(|date| date.to_string()), amount, text, false];
            desk.rows.put(position, None, &[start, vec![Cell::Empty; RELEASE.len()], end].concat())?;
            self.add(bank, None, currency, amount);
        }
        Ok(())
    }

    fn put_release(&mut self, story: &Story, word: Option<Word>, desk: &mut Desk<'_>) -> Outcome {
        let request = story.request.as_ref();
        let (attempt, done_at) = (request.attempt(), became(story, State::Done));
        let claimed_at = attempt.map(|attempt| attempt.claimed_at);
        if !(claimed_at.or(done_at).is_some_and(|at| desk.period.holds(at)) && desk.selects(request)) {
            return Ok(());
        }
        let bank = word.map_or("not_compared", |(list, ..)| LISTS[list]);
        let events = story.events.iter().map(|(event, _)| event);
        let reconciled = events.rev().find(|event| matches!(event.change, Change::Reconciled { .. }));
        let rest = cells![
            Cell::Word(request.id.bank_reference()),
            attempt.map(|attempt| &attempt.by),
            claimed_at,
            request.attempts.len(),
            done_at,
            reconciled.and_then(|event| event.actor.as_ref()),
            receipt(story),
            word.map(|(_, position, _)| position),
            word.and_then(|(.., date)| Some(date?.to_string())),
            Cell::Empty,
            Cell::Empty,
            is_erased(story),
        ];
        let start = cells![request.id, request.state, request.terms.amount.map(|_| bank)];
        desk.rows.put(
            request.position,
            None,
            &[start, terms(story, request.terms_position), rest].concat(),
        )?;
        if let Some(money) = request.terms.amount {
            self.add(bank, Some(request.state), money.currency(), money.amount());
        }
        Ok(())
    }

    fn add(&mut self, bank: &'static str, state: Option<State>, currency: Currency, amount: Decimal) {
        let (count, sum) = self.sums.entry((bank, state, currency)).or_default();
        (*count, *sum) = (*count + 1, sum.saturating_add(amount));
    }
}
