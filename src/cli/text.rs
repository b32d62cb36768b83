//! How values are written for people.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

pub use crate::audit::text::{count, list, number, visible, visible_json, word};
use crate::{Currency, Decimal, Request, Timestamp};

/// `1,250.00 GBP`.
pub fn money(amount: Decimal, currency: Currency) -> String {
    format!("{} {currency}", number(amount))
}

/// A request's amount, or nothing.
pub fn amount(request: &Request) -> String {
    request.amount.zip(request.currency).map(|(amount, currency)| money(amount, currency)).unwrap_or_default()
}

/// To the second, in a form that `--at` takes.
pub fn time(time: Timestamp) -> String {
    DateTime::<Utc>::from(time).format("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// The sum of the amounts in each currency.
pub fn totals<'a>(requests: impl IntoIterator<Item = &'a Request>) -> BTreeMap<Currency, Decimal> {
    let mut totals = BTreeMap::<_, Decimal>::new();
    for (currency, amount) in requests.into_iter().filter_map(|request| request.currency.zip(request.amount))
    {
        let total = totals.entry(currency).or_default();
        *total = total.saturating_add(amount);
    }
    totals
}

/// `1,250.00 GBP and 80.00 USD`.
pub fn sums(totals: &BTreeMap<Currency, Decimal>) -> String {
    totals.iter().map(|(currency, total)| money(*total, *currency)).collect::<Vec<_>>().join(" and ")
}
