//! The parts of the pages about payees and the bank: days, rows of payments, and lists that are cut to fit a page.

use chrono::NaiveDate;
use maud::{Markup, Render, html};

use super::rows;
use crate::audit::text::number;
use crate::server::web::text;
use crate::{Currency, Decimal, RequestId};

/// The most rows of one list in a preview.
pub const MAX_LISTED: usize = 500;

/// `4 Jan 2027`. A bank's day is in no time zone.
pub fn day(day: NaiveDate) -> Markup {
    html! { time datetime=(day) { (day.format("%-d %b %Y")) } }
}

pub fn days(from: NaiveDate, to: NaiveDate) -> Markup {
    html! { (day(from)) @if from != to { " to " (day(to)) } }
}

/// A balance or a difference, with its currency's decimals however the bank wrote it.
pub fn balance(mut amount: Decimal, currency: Currency) -> Markup {
    amount.rescale(amount.scale().max(currency.minor_units()));
    text::money(amount, currency)
}

/// The inside of a row about a payment. Its link opens a new tab, so that a form around it is kept.
pub fn payment(id: RequestId, payee: Option<&str>, details: impl Render, much: Markup) -> Markup {
    html! {
        div.what {
            a href=(rows::request_path(id)) target="_blank" { (text::plain(payee.unwrap_or("A payment"))) }
            (details)
        }
        div.much { (much) }
    }
}

/// Users' texts on one line, with dots between them.
pub fn particulars<'a>(texts: impl IntoIterator<Item = &'a String>) -> Markup {
    html! { small { @for (index, one) in texts.into_iter().enumerate() { @if index > 0 { " · " } (text::plain(one)) } } }
}

/// The first [`MAX_LISTED`] as rows, and how many more there are.
pub fn some<T>(items: &[T], row: impl Fn(&T) -> Markup) -> Markup {
    html! {
        ul.rows { @for item in items.iter().take(MAX_LISTED) { li { (row(item)) } } }
        (more(items.len()))
    }
}

/// The same for sentences.
pub fn sentences<S: AsRef<str>>(all: &[S]) -> Markup {
    html! {
        @for sentence in all.iter().take(MAX_LISTED) { p.sentence { (text::plain(sentence.as_ref())) } }
        (more(all.len()))
    }
}

pub fn more(total: usize) -> Markup {
    html! { @if total > MAX_LISTED { p.small.muted { "And " (number(total - MAX_LISTED)) " more." } } }
}
