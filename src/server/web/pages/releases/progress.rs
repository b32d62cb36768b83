//! What has become of a release's payments, in a controller's words.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::audit::text::number;
use crate::server::web::layout::{Tone, badge};
use crate::{ReleaseContents, ReleasedPayment, State};

/// Of the attempt that the release started, whatever has happened to its request since. What needs a look comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Returned,
    Unknown,
    NotPaid,
    Waiting,
    Paid,
}

impl Standing {
    pub fn of(payment: &ReleasedPayment) -> Self {
        match (payment.is_superseded, payment.state) {
            _ if payment.is_returned => Self::Returned,
            _ if payment.is_booked => Self::Paid,
            (false, State::Done) => Self::Paid,
            (false, State::Executing) => Self::Waiting,
            (false, State::ReconciliationRequired) => Self::Unknown,
            _ => Self::NotPaid,
        }
    }

    pub fn badge(self) -> Markup {
        let (tone, words) = self.in_words();
        badge(tone, words)
    }

    fn in_words(self) -> (Tone, &'static str) {
        match self {
            Self::Returned => (Tone::Bad, "Returned"),
            Self::Unknown => (Tone::Warn, "Outcome unknown"),
            Self::NotPaid => (Tone::Warn, "Rejected or given up"),
            Self::Waiting => (Tone::Info, "Unconfirmed"),
            Self::Paid => (Tone::Good, "Paid"),
        }
    }
}

/// How many of its payments stand where. They add up to the file's.
pub fn badges(ReleaseContents { release, items, .. }: &ReleaseContents) -> Markup {
    let mut counts = BTreeMap::<_, usize>::new();
    items.iter().for_each(|payment| *counts.entry(Standing::of(payment)).or_default() += 1);
    let unseen = release.payments.saturating_sub(items.len());
    html! {
        div.badges {
            @for (standing, count) in counts {
                @let (tone, words) = standing.in_words();
                (badge(tone, format!("{} {}", number(count), words.to_lowercase())))
            }
            @if unseen > 0 { (badge(Tone::Plain, format!("{} that you may not see", number(unseen)))) }
        }
    }
}
