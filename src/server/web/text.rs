//! How users' text, money, states and times are written on a page.

use chrono::{DateTime, Utc};
use maud::{Markup, html};

use super::zone;
use crate::audit::text::{count, deceives, number};
use crate::server::summary::state_name;
use crate::{Currency, Decimal, State, Timestamp};

/// Text from a user, whole. Each character that could deceive is spelt out and marked, so that it differs
/// from the same letters typed out, and the text's direction cannot reach its neighbours.
pub fn plain(text: &str) -> Markup {
    html! { bdi { (spelt_out(text)) } }
}

/// The same for a command or for JSON, which runs from left to right whatever it starts with.
pub fn code(text: &str) -> Markup {
    html! { pre dir="ltr" { (spelt_out(text)) } }
}

fn spelt_out(text: &str) -> Markup {
    html! {
        @for piece in text.split_inclusive(deceives) {
            @match piece.char_indices().next_back().filter(|(_, last)| deceives(*last)) {
                Some((end, last)) => {
                    (&piece[..end])
                    span.escape.blank[matches!(last, '\n' | '\t')] { (last.escape_default().to_string()) }
                    @if last == '\n' { br; }
                }
                None => (piece),
            }
        }
    }
}

/// `1,250.00 GBP`, in figures of one width.
pub fn money(amount: Decimal, currency: Currency) -> Markup {
    html! { span.money { (number(amount)) " " span.currency { (currency.code()) } } }
}

/// A payment's state, as a controller says it.
pub fn payment_state(state: State) -> &'static str {
    match state {
        State::Executing => "Sent to the bank",
        State::Done => "Paid",
        State::Failed => "Not paid",
        _ => state_name(state),
    }
}

/// For a payment that an executor holds under a lease. Nothing says that it has reached a bank.
pub const BEING_PAID: &str = "Being paid";

/// `4 Jan 2027, 13:00 CET`, in the reader's zone.
pub fn time(at: Timestamp) -> Markup {
    timed(at, &date_and_time(at))
}

/// `3 hours ago` or `in 2 days`, with the time itself for whoever points at it.
pub fn relative(at: Timestamp) -> Markup {
    let now = Timestamp::from(Utc::now());
    let minutes = (DateTime::<Utc>::from(now) - DateTime::<Utc>::from(at)).num_minutes();
    let span = match minutes.abs() {
        0 if at <= now => return timed(at, "just now"),
        0 => "under a minute".into(),
        minutes @ ..60 => count(minutes, "minute"),
        minutes @ ..2880 => count(minutes / 60, "hour"),
        minutes => count(minutes / 1440, "day"),
    };
    timed(at, &if at <= now { format!("{span} ago") } else { format!("in {span}") })
}

fn timed(at: Timestamp, words: &str) -> Markup {
    html! { time datetime=(crate::audit::text::time(at)) title=(date_and_time(at)) { (words) } }
}

fn date_and_time(at: Timestamp) -> String {
    zone::local(at).format("%-d %b %Y, %H:%M %Z").to_string()
}
