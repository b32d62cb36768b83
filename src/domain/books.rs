//! What the bank has booked on our accounts, and what was made of each entry.
//!
//! The rules hold no state for an entry. It leaves a key in the index that stands for its whole [`Booking`], and a
//! command that needs its amount or its account brings the booking along.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::ids::as_text;
use super::release::decimal_as_hex;
use super::{AttemptId, Currency, Digest, Money, ParseError, RequestId, short_decimals};

/// The id of a bank's entry, of a statement or of a finding. It has the form of a UUID whose first group is a date.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(pub(crate) Uuid);

impl EntryId {
    /// The same day and the same parts always give the same id.
    pub(crate) fn of(date: NaiveDate, parts: &impl Serialize) -> Self {
        let mut bytes = hash(&(date, parts)).shorten().0;
        let digits = date.year().unsigned_abs() % 10_000 * 10_000 + date.month() * 100 + date.day();
        bytes[..4].copy_from_slice(&decimal_as_hex(digits).to_be_bytes());
        Self(Uuid::from_bytes(bytes))
    }

    /// The day that it starts with.
    pub(crate) fn day(self) -> Option<NaiveDate> {
        NaiveDate::parse_from_str(&self.to_string()[..8], "%Y%m%d").ok()
    }

    /// What the ids of a day start with. A day before or after all that the books take stands for that end.
    pub(crate) fn start_for(day: NaiveDate) -> String {
        match day.year() {
            ..1 => "00000000".into(),
            10_000.. => "99999999".into(),
            _ => day.format("%Y%m%d").to_string(),
        }
    }
}

pub(super) fn hash(value: &impl Serialize) -> Digest {
    Digest::of(&serde_json::to_vec(value).expect("it has only string keys"))
}

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for EntryId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self).map_err(|_| ParseError::new(text, "is not the id of an entry or a finding"))
    }
}

as_text!(
    EntryId,
    "The id of a bank's entry, of a statement or of a finding: a UUID whose first group is a date."
);

/// The entries of one account in one currency.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Book {
    /// The account's number, in lower case and without punctuation. The default account of a currency has none.
    pub account: Option<String>,
    /// An ISO 4217 code.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    pub currency: Currency,
}

impl Book {
    /// Whether a payment that was released from this account, or from none in particular, can be in it.
    pub(crate) fn can_pay(&self, from: Option<&str>) -> bool {
        self.account.as_deref().zip(from).is_none_or(|(own, from)| own == from)
    }
}

/// Which way money went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Out of the account.
    Debit,
    /// Into it.
    Credit,
}

impl Side {
    /// The side of a change to the balance.
    pub(crate) fn of(change: Decimal) -> Self {
        if change < Decimal::ZERO { Self::Debit } else { Self::Credit }
    }

    /// What an amount on this side does to the balance.
    pub(crate) fn signed(self, amount: Decimal) -> Decimal {
        if self == Self::Debit { -amount } else { amount }
    }
}

/// The figures of an entry: one transaction on an account. What the bank says of it in words is kept apart.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Booking {
    /// Where it was booked.
    pub book: Book,
    /// When.
    pub date: NaiveDate,
    /// Which way the money went.
    pub side: Side,
    /// Unsigned, in the book's currency.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    #[serde(deserialize_with = "short_decimals")]
    pub amount: Decimal,
    /// Tells it from the day's other bookings that change the balance by as much. It counts from 0.
    pub nth: u32,
    /// Set if the bank booked it together with others, as one sum.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub batch: Option<Batch>,
    /// What was ordered, if that was in another currency, such as `100.00 USD`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub ordered: Option<Money>,
    /// What one unit of that cost, if `ordered` was worked out from it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    #[serde(deserialize_with = "short_decimals")]
    pub rate: Option<Decimal>,
    /// The bank's charges: a debit is larger by them, and a credit smaller.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    #[serde(deserialize_with = "short_decimals")]
    pub charges: Option<Decimal>,
    /// The bank says that it brings back or undoes an earlier entry.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_return: bool,
}

/// An entry's place in a booking of several.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Batch {
    /// What the whole booking did to the balance.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    #[serde(deserialize_with = "short_decimals")]
    pub change: Decimal,
    /// From 0.
    pub part: u32,
}

impl Booking {
    /// The entry's id. It comes from the figures alone, since the bank's words differ from one format to the next.
    pub fn id(&self) -> EntryId {
        let change = self.whole_change().normalize();
        EntryId::of(self.date, &(&self.book, change, self.nth, self.batch.map(|batch| batch.part)))
    }

    /// What it did to the balance.
    pub fn change(&self) -> Decimal {
        self.side.signed(self.amount)
    }

    /// What its whole booking did, if it is one of a batch.
    pub(crate) fn whole_change(&self) -> Decimal {
        self.batch.map_or(self.change(), |batch| batch.change)
    }

    /// What it moved: as booked, without the bank's charges, and as ordered.
    pub(crate) fn amounts(&self) -> impl Iterator<Item = Money> + use<> {
        let net = self.charges.and_then(|charges| self.amount.checked_add(self.side.signed(charges)));
        let own = [Some(self.amount), net].map(|amount| Money::new(amount?, self.book.currency).ok());
        own.into_iter().flatten().chain(self.ordered)
    }

    /// Whether it pays, or brings back, exactly this much.
    pub(crate) fn is_for(&self, total: Money) -> bool {
        let is_ordered_in = self.ordered.is_some_and(|ordered| ordered.currency() == total.currency());
        let converted = self.rate.filter(|_| is_ordered_in).and_then(|rate| rate.checked_mul(total.amount()));
        let half_a_unit = Decimal::new(5, self.book.currency.minor_units() + 1);
        self.amounts().any(|amount| amount == total)
            || converted
                .and_then(|it| it.checked_sub(self.amount))
                .is_some_and(|off| off.abs() <= half_a_unit)
    }
}

/// What a statement says of one book as a whole.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Coverage {
    /// Which.
    pub book: Book,
    /// The first day.
    pub from: NaiveDate,
    /// The last day.
    pub to: NaiveDate,
    /// The balance before its first entry, if it gives one.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    #[serde(default, deserialize_with = "short_decimals")]
    pub opening: Option<Decimal>,
    /// The balance after its last.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    #[serde(default, deserialize_with = "short_decimals")]
    pub closing: Option<Decimal>,
    /// What its entries do to the balance.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    #[serde(deserialize_with = "short_decimals")]
    pub change: Decimal,
    /// Whether the period was stated. Otherwise it is that of its entries.
    pub states_its_period: bool,
    /// Whether nothing suggests that it lacks entries.
    pub is_whole: bool,
    /// Of the file.
    pub sha256: Digest,
}

impl Coverage {
    /// The statement's id. It covers every field, so one file gets another id if it is read differently.
    pub fn id(&self) -> EntryId {
        EntryId::of(self.from, self)
    }
}

/// What a match rests on, the strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The ledger's own bank reference.
    Reference,
    /// The payee's name and the payee's reference.
    PayeeAndReference,
    /// The total of a payee's requests.
    PayeeTotal,
    /// The total of a release.
    ReleaseTotal,
    /// The total of a run.
    RunTotal,
    /// Two people's word.
    Hand,
}

/// A kind of difference between the bank's entries and the ledger's requests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FindingKind {
    /// A debit pays no released request, or went to somebody else than its payee.
    PaidWithoutApproval,
    /// A debit is for what another debit has paid.
    PaidTwice,
    /// A debit names a request, and differs from its amount.
    PaidAnotherAmount,
    /// A debit could pay any of several requests.
    Ambiguous,
    /// A credit is marked as a return, and pairs with no payment.
    UnexplainedReturn,
    /// One statement has an entry, and another of the same day lacks it.
    Disputed,
    /// A request is done or returned, and the statements do not show it.
    NotOnStatement,
    /// Days are missing from the statements, or one's balance does not follow from another's.
    Gap,
}

impl fmt::Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// That an entry pays these attempts or, if it is a credit, brings their money back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Matching {
    pub booking: Booking,
    /// Each is a request and one of its attempts.
    #[cfg_attr(feature = "server", schema(value_type = Vec<Vec<String>>))]
    pub attempts: Vec<(RequestId, AttemptId)>,
    pub by: Basis,
}

impl Matching {
    pub fn requests(&self) -> impl Iterator<Item = RequestId> {
        self.attempts.iter().map(|(id, _)| *id)
    }
}

/// Findings that two people end with a reason.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clearance {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cleared: Vec<EntryId>,
    /// Disputed entries, which then leave the books.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<EntryId>,
    /// The requests that those were matched to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unmatched: Vec<RequestId>,
}

/// What an admin puts on record when loading a statement.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Posting {
    /// A new entry, and the statement that brings it.
    Entry {
        booking: Booking,
        statement: EntryId,
    },
    /// A statement, once its entries are in the books.
    Statement(Coverage),
    Match(Matching),
    /// The bank undid a debit that paid no request.
    Reversal {
        debit: Booking,
        credit: Booking,
    },
    /// A debit needs no request.
    Exclusion {
        entry: EntryId,
    },
    /// Why an entry is not matched, and the requests that it may be meant for.
    Finding {
        entry: EntryId,
        kind: FindingKind,
        requests: Vec<RequestId>,
    },
    /// A statement covers an entry's day, and lacks it or says that it went to somebody else.
    Dispute {
        entry: EntryId,
        statement: EntryId,
    },
}

impl Posting {
    /// Whose stream it goes in.
    pub fn subject(&self) -> EntryId {
        match self {
            Self::Entry { booking, .. }
            | Self::Match(Matching { booking, .. })
            | Self::Reversal { credit: booking, .. } => booking.id(),
            Self::Statement(coverage) => coverage.id(),
            Self::Exclusion { entry } | Self::Finding { entry, .. } | Self::Dispute { entry, .. } => *entry,
        }
    }
}
