//! Sets the recorded statements side by side. Each was compared alone, and they may overlap.

use std::collections::HashMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::Value;

use crate::domain::{Currency, Position, RequestId};

/// An element of a list in a recorded comparison. Only a request that is not on the statement has an `id` and
/// no `date`.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
pub struct Item {
    pub id: Option<RequestId>,
    #[serde(default)]
    pub requests: Vec<RequestId>,
    pub date: Option<NaiveDate>,
    pub amount: Decimal,
    pub currency: Currency,
    pub text: Option<String>,
}

#[derive(Default)]
pub struct Bookings {
    /// The days on which each request was paid, and those on which its money came back.
    paid: HashMap<RequestId, Vec<NaiveDate>>,
    returned: HashMap<RequestId, Vec<NaiveDate>>,
    /// How many such debits each statement has shown so far.
    debits: HashMap<Item, HashMap<Position, usize>>,
}

impl Bookings {
    /// Takes in the payments and returns of one comparison.
    pub fn note(&mut self, details: &Value) {
        for (list, days) in [("matched", &mut self.paid), ("returned", &mut self.returned)] {
            for item in Vec::<Item>::deserialize(&details[list]).unwrap_or_default() {
                for id in &item.requests {
                    days.entry(*id).or_default().extend(item.date);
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
    pub fn is_new(&mut self, statement: Position, debit: &Item) -> bool {
        let counts = self.debits.entry(debit.clone()).or_default();
        let most = counts.values().copied().max().unwrap_or(0);
        let count = counts.entry(statement).or_default();
        *count += 1;
        *count > most
    }
}
