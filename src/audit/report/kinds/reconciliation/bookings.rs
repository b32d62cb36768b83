//! Sets the first release's statements side by side. Each was compared alone, and they may overlap.

use std::collections::HashMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::audit::statement_record::{RecordedItem, StatementRecord};
use crate::domain::{Currency, Position, RequestId};

/// What is the same when two statements show one debit.
type Likeness = (Vec<RequestId>, NaiveDate, Decimal, Currency, Option<String>);

#[derive(Default)]
pub struct Bookings {
    /// The days on which each request was paid, and those on which its money came back.
    paid: HashMap<RequestId, Vec<NaiveDate>>,
    returned: HashMap<RequestId, Vec<NaiveDate>>,
    /// How many such debits each statement has shown so far.
    debits: HashMap<Likeness, HashMap<Position, usize>>,
}

impl Bookings {
    /// Takes in the payments and returns of one comparison.
    pub fn note(&mut self, record: &StatementRecord) {
        for (list, days) in [(&record.matched, &mut self.paid), (&record.returned, &mut self.returned)] {
            for item in list.0.iter().flatten() {
                for id in &item.requests {
                    days.entry(*id).or_default().push(item.date);
                }
            }
        }
    }

    /// Whether a request was paid before this day, and its money had not come back since.
    pub fn was_paid_before(&self, id: RequestId, day: NaiveDate) -> bool {
        let last = self.paid.get(&id).into_iter().flatten().copied().filter(|paid| *paid < day).max();
        let mut returns = self.returned.get(&id).into_iter().flatten();
        last.is_some_and(|paid| !returns.any(|back| (paid..=day).contains(back)))
    }

    /// Counts a debit of a statement. It is new unless another statement has shown as many like it.
    pub fn is_new(&mut self, statement: Position, debit: &RecordedItem) -> bool {
        let likeness = (debit.requests.clone(), debit.date, debit.amount, debit.currency, debit.text.clone());
        let counts = self.debits.entry(likeness).or_default();
        let most = counts.values().copied().max().unwrap_or(0);
        let count = counts.entry(statement).or_default();
        *count += 1;
        *count > most
    }
}
