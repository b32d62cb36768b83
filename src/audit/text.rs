//! How text and numbers are shown to people, wherever they are shown.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde_json::Value;

use crate::api::{Approval, Request};
use crate::domain::{Currency, Money, RequestId, Timestamp, is_invisible};

/// Whether a character could hide, reorder or overwrite what a reader sees.
pub fn deceives(c: char) -> bool {
    // The last are the line and paragraph separators, the blank Braille cell and the annotation marks.
    is_invisible(c) || matches!(c, '\u{2028}' | '\u{2029}' | '\u{2800}' | '\u{fff9}'..='\u{fffb}')
}

/// Spells out each character that deceives, as `\n` or `\u{202e}`. Doing it twice changes nothing more.
pub fn visible(text: &str) -> Cow<'_, str> {
    replace_deceivers(text, |c, shown| shown.extend(c.escape_default()))
}

/// The same for compact JSON, whose value stays what it was: such characters can stand only in its strings.
pub fn visible_json(json: &str) -> Cow<'_, str> {
    replace_deceivers(json, |c, shown| {
        for unit in c.encode_utf16(&mut [0; 2]) {
            let _ = write!(shown, "\\u{unit:04x}");
        }
    })
}

fn replace_deceivers(text: &str, escape: impl Fn(char, &mut String)) -> Cow<'_, str> {
    if !text.contains(deceives) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    text.chars().for_each(|c| if deceives(c) { escape(c, &mut shown) } else { shown.push(c) });
    shown.into()
}

/// A decimal with thousands separators: `1,250.00`.
pub fn number(number: impl Into<Decimal>) -> String {
    let mut text = number.into().to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let whole_end = text.find('.').unwrap_or(text.len());
    for place in (first_digit + 1..=whole_end).rev().step_by(3).skip(1) {
        text.insert(place, ',');
    }
    text
}

/// `1 request`, `1,200 requests`.
pub fn count(count: impl Into<Decimal>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", number(count), if count == Decimal::ONE { "" } else { "s" })
}

/// The name that JSON gives to a variant, whether or not it has fields.
pub fn word(variant: &impl serde::Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(name)) => name,
        Ok(Value::Object(members)) => match members.get("type") {
            Some(Value::String(name)) => name.clone(),
            _ => members.keys().next().cloned().unwrap_or_default(),
        },
        _ => String::new(),
    }
}

/// Items with commas between them.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Enough of an id for the command line to take.
pub fn short(id: RequestId) -> String {
    id.to_string()[..8].into()
}

/// With its currency's decimals, any more that it needs, and no sign on a zero.
pub fn in_units(amount: Decimal, currency: Currency) -> Decimal {
    let mut amount = amount.normalize();
    amount.rescale(amount.scale().max(currency.minor_units()));
    amount
}

/// `1,250.00 GBP`.
pub fn money(amount: Decimal, currency: Currency) -> String {
    format!("{} {currency}", number(amount))
}

/// The same, for an amount that has its currency with it.
pub fn money_of(sum: Money) -> String {
    money(sum.amount(), sum.currency())
}

/// A request's amount, or nothing.
pub fn amount(request: &Request) -> String {
    request.amount.zip(request.currency).map(|(amount, currency)| money(amount, currency)).unwrap_or_default()
}

/// In what right someone voted: `as manager`, `for ben as manager`, `as ceo, the fallback`.
pub fn capacity(Approval { seat, on_behalf_of, as_fallback, .. }: &Approval) -> String {
    let absent = on_behalf_of.as_ref().map(|name| format!("for {name} ")).unwrap_or_default();
    format!("{absent}as {seat}{}", if *as_fallback { ", the fallback" } else { "" })
}

/// To the second, in a form that `--at` takes.
pub fn time(time: Timestamp) -> String {
    DateTime::<Utc>::from(time).format("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// The sum of the amounts in each currency.
pub fn totals<'a>(requests: impl IntoIterator<Item = &'a Request>) -> BTreeMap<Currency, Decimal> {
    let mut totals = BTreeMap::new();
    requests.into_iter().for_each(|request| request.add_to(&mut totals));
    totals
}

/// `1,250.00 GBP and 80.00 USD`.
pub fn sums(totals: &BTreeMap<Currency, Decimal>) -> String {
    totals.iter().map(|(currency, total)| money(*total, *currency)).collect::<Vec<_>>().join(" and ")
}

/// `3 requests, 1,250.00 GBP`.
pub fn tally(number: impl Into<Decimal>, noun: &str, totals: &BTreeMap<Currency, Decimal>) -> String {
    if totals.is_empty() { count(number, noun) } else { format!("{}, {}", count(number, noun), sums(totals)) }
}

/// `3 pending, 1 rejected`.
pub fn counts<'a, N: Into<Decimal> + Copy + 'a>(
    counts: impl IntoIterator<Item = (impl Display, &'a N)>,
) -> String {
    list(counts.into_iter().map(|(kind, count)| format!("{} {kind}", number(*count))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart_before_the_point_only() {
        for written in ["0", "999", "1,000", "-100.00", "-1,000.5", "123,456.7890", "12,345,678"] {
            assert_eq!(number(written.replace(',', "").parse::<Decimal>().unwrap()), written);
        }
    }

    #[test]
    fn what_could_deceive_is_spelt_out_and_the_rest_is_left() {
        let shown = visible("Zoë\u{200b} 株\u{202e}\r\n\u{1b}[2K\u{9b}\u{e0041}");
        assert_eq!(shown, r"Zoë\u{200b} 株\u{202e}\r\n\u{1b}[2K\u{9b}\u{e0041}");
        assert_eq!(visible(&shown), shown);
    }

    #[test]
    fn escaped_json_has_the_same_value() {
        let text = "\\\u{202e}\u{7f}\u{e0041}é";
        let shown = visible_json(&serde_json::to_string(text).unwrap()).into_owned();
        assert_eq!(shown, r#""\\\u202e\u007f\udb40\udc41é""#);
        assert_eq!(serde_json::from_str::<String>(&shown).unwrap(), text);
    }
}
