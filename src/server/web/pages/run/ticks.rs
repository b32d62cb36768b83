//! Which rows of a run are ticked, and the cookie that remembers it. `ticks.js` writes the same cookie.
//!
//! A choice is about terms, and not about versions. So it outlasts a colleague's vote, and not an amendment.

use std::collections::{BTreeSet, HashSet};
use std::fmt;

use axum::http::{HeaderMap, HeaderName, header};
use chrono::{DateTime, Utc};

use super::offers::Offer;
use crate::audit::text::short;
use crate::payments::runs::Row;
use crate::server::web::pages::votes::Seen;
use crate::server::web::{Form, Visitor, cookies};
use crate::{Digest, Refusal, Request};

/// The names of the ticks: of a row with no warning, and of one with some.
pub const ROW: &str = "row";
pub const WARNED: &str = "warned";

const KEY_DIGITS: usize = 8;
/// Two of these and the session must fit in the 8 KiB that proxies allow a header.
pub const MAX_COOKIE_BYTES: usize = 3000;
const COOKIE_SECONDS: u32 = 60 * 24 * 3600;
/// Stands for a choice that was too long to keep.
const LOST: &str = "lost";

/// Stands for a row's terms, and for whatever makes it stand out. An ordinary row has been amended at most to attach
/// files, so the start of its id will do.
pub fn key(row: &Row) -> String {
    if row.is_ordinary() {
        return short(row.request.id);
    }
    let shown = format!("{} {:?}", row.request.digest, row.stands_out);
    Digest::of(shown.as_bytes()).to_string()[..KEY_DIGITS].into()
}

/// A ticked row. A form carries it as `ID.VERSION`, and then `.KEY` if it stands out.
#[derive(Clone)]
pub struct Tick {
    pub seen: Seen,
    pub key: String,
    pub is_warned: bool,
}

impl Tick {
    pub fn all_in(form: &Form) -> Result<Vec<Self>, Refusal> {
        let plain = form.all(ROW).map(|value| Self::parse(value, false));
        plain.chain(form.all(WARNED).map(|value| Self::parse(value, true))).collect()
    }

    fn parse(value: &str, is_warned: bool) -> Result<Self, Refusal> {
        let keyed = value.rsplit_once('.').filter(|(seen, _)| seen.contains('.'));
        let seen: Seen = keyed.map_or(value, |(seen, _)| seen).parse()?;
        Ok(Self { seen, key: keyed.map_or_else(|| short(seen.id), |(_, key)| key.into()), is_warned })
    }

    /// Tells whether a row is ticked. It compares ids too, since two rows of a long run may share a key.
    pub fn any_is_of(ticks: &[Self]) -> impl Fn(&Offer) -> bool {
        let ticked: HashSet<_> = ticks.iter().map(|tick| (tick.seen.id, tick.key.clone())).collect();
        move |offer| ticked.contains(&(offer.row.request.id, offer.key.clone()))
    }

    /// The name and the value of a row's field.
    pub fn field(Offer { row, key, .. }: &Offer) -> (&'static str, String) {
        let (name, seen) =
            (if row.request.warnings.is_empty() { ROW } else { WARNED }, Seen::from(&row.request));
        (name, if row.is_ordinary() { seen.to_string() } else { format!("{seen}.{key}") })
    }
}

/// A rule for most rows, and its exceptions by key. The default is that nothing is ticked.
///
/// It is written as `UNTIL+KEY-KEY…`.
#[derive(Default)]
pub struct Choice {
    /// The usual rows that were made by this microsecond are ticked. So one that arrives later is not.
    until: i64,
    ticked: BTreeSet<String>,
    unticked: BTreeSet<String>,
    /// Whether it stands in for one that was too long to keep.
    pub is_lost: bool,
}

impl Choice {
    /// The shorter way to say which of these rows are ticked.
    pub fn of(offers: &[Offer], is_ticked: impl Fn(&Offer) -> bool) -> Self {
        let usual = || offers.iter().filter(|offer| offer.is_usual);
        let are_most_ticked = 2 * usual().filter(|offer| is_ticked(offer)).count() > usual().count();
        let mut choice = Self { until: if are_most_ticked { latest(offers) } else { 0 }, ..Self::default() };
        for offer in offers {
            match (is_ticked(offer), are_most_ticked && offer.is_usual) {
                (true, false) => _ = choice.ticked.insert(offer.key.clone()),
                (false, true) => _ = choice.unticked.insert(offer.key.clone()),
                _ => {}
            }
        }
        choice
    }

    pub fn of_ticks(offers: &[Offer], ticks: &[Tick]) -> Self {
        Self::of(offers, Tick::any_is_of(ticks))
    }

    pub fn has(&self, offer: &Offer) -> bool {
        let is_by_rule = offer.is_usual && made_at(&offer.row.request) <= self.until;
        self.ticked.contains(&offer.key) || (is_by_rule && !self.unticked.contains(&offer.key))
    }

    pub fn fits(&self) -> bool {
        self.to_string().len() <= MAX_COOKIE_BYTES
    }

    /// What cannot be read counts as lost, and ticks nothing.
    fn parse(text: &str) -> Self {
        let Some(Ok(until)) = text.split(['+', '-']).next().map(str::parse) else {
            return Self { is_lost: true, ..Self::default() };
        };
        let keys = |sign: char| -> BTreeSet<String> {
            text.split(sign).skip(1).filter_map(|rest| rest.get(..KEY_DIGITS)).map(String::from).collect()
        };
        Self { until, ticked: keys('+'), unticked: keys('-'), is_lost: false }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.until)?;
        self.ticked.iter().try_for_each(|key| write!(f, "+{key}"))?;
        self.unticked.iter().try_for_each(|key| write!(f, "-{key}"))
    }
}

/// When the last of these rows was made.
pub fn latest(offers: &[Offer]) -> i64 {
    offers.iter().map(|offer| made_at(&offer.row.request)).max().unwrap_or(0)
}

fn made_at(request: &Request) -> i64 {
    DateTime::<Utc>::from(request.created_at).timestamp_micros()
}

/// One person's cookie for the form at one path. It holds no secret, and casts no vote.
pub struct TicksCookie {
    pub name: String,
    pub attributes: String,
}

impl TicksCookie {
    pub fn of(visitor: &Visitor, path: &str) -> Self {
        let (ledger, person) = (visitor.session.ledger().name(), visitor.session.name().as_str());
        let whose = Digest::of_parts(&[ledger.as_bytes(), person.as_bytes(), path.as_bytes()]).shorten();
        let secure = if cookies::is_https(&visitor.site) { "; Secure" } else { "" };
        Self {
            name: format!("countersign-ticks-{whose}"),
            attributes: format!("Path={path}; Max-Age={COOKIE_SECONDS}; SameSite=Lax{secure}"),
        }
    }

    pub fn read(&self, headers: &HeaderMap) -> Option<Choice> {
        cookies::named(&self.name, headers).map(Choice::parse)
    }

    pub fn set(&self, choice: &Choice) -> [(HeaderName, String); 1] {
        let value = if choice.fits() { choice.to_string() } else { LOST.into() };
        [(header::SET_COOKIE, format!("{}={value}; {}", self.name, self.attributes))]
    }
}
