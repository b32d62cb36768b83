//! Suggests the payments that an unexplained entry may be for. Matching proves; this only guesses, for two people to judge.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

use super::account_numbers::is_same;
use super::names::Name;
use super::payment::Payment;
use super::words::{Words, fold};
use crate::api::{BookedEntry, EntryText};
use crate::domain::{Booking, Currency, RequestId, Side};

const MAX_SUGGESTED: usize = 8;
/// How many payments one clue brings up: the latest with a name or a reference, or the nearest on each side of an amount.
const MAX_BY_CLUE: usize = 50;
/// A payment that was released longer before the entry is suggested only if the comparison named it.
pub const MAX_DAYS: u16 = 90;
/// A fee or a discount is seldom more than this part of a payment.
const NEAR: Decimal = Decimal::from_parts(3, 0, 0, false, 2);
/// A shorter reference or name is in many texts by chance.
const MIN_LETTERS: usize = 4;

/// A payment that a finding's entry may pay or bring back.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LikelyMatch {
    /// Its request.
    pub id: RequestId,
    /// What speaks for it, the strongest first.
    pub signs: Vec<Sign>,
    /// The bank names another account than the approved one, as it would if the money had been diverted.
    pub went_elsewhere: bool,
    /// As it was released.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    pub amount: Decimal,
    /// Its currency.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    pub currency: Currency,
    /// Its payee.
    pub payee: Option<String>,
    /// The approved account.
    pub account: Option<String>,
    /// The payee's reference.
    pub reference: Option<String>,
    /// The day of its claim, in UTC.
    pub released: NaiveDate,
}

/// Something that an entry and a payment have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sign {
    /// The comparison itself took the entry to be meant for it.
    Named,
    /// The bank's text has the payee's reference.
    Reference,
    /// The bank's text has the first telling word of the payee's name.
    Payee,
    /// The amounts are equal.
    SameAmount,
    /// The amounts are within 3% of each other.
    NearAmount,
}

/// The attempts that could take an entry on one side, indexed so that a finding does not cost a look at each.
pub struct Candidates<'a> {
    /// In the order of their amounts.
    payments: Vec<&'a Payment>,
    by_request: HashMap<RequestId, usize>,
    /// By the folded reference or word of a name, the latest first.
    by_phrase: HashMap<String, Vec<usize>>,
}

impl<'a> Candidates<'a> {
    /// A request's attempts stand together in `all`.
    pub fn new(all: &'a [Payment], side: Side, is_free: impl Fn(RequestId) -> bool) -> Self {
        let open = all.chunk_by(|a, b| a.id == b.id).filter_map(|attempts| open_attempt(attempts, side));
        let mut payments = Vec::from_iter(open.filter(|payment| is_free(payment.id)));
        payments.sort_by_key(|payment| payment.money.amount());
        let (mut by_request, mut by_phrase) = (HashMap::new(), HashMap::<_, Vec<usize>>::new());
        for (at, payment) in payments.iter().enumerate() {
            by_request.insert(payment.id, at);
            for (_, phrase) in phrases(payment) {
                by_phrase.entry(phrase).or_default().push(at);
            }
        }
        for places in by_phrase.values_mut() {
            places.sort_by_key(|&at| std::cmp::Reverse(payments[at].released_at));
        }
        Self { payments, by_request, by_phrase }
    }

    /// The likeliest first. `named` are the requests of the entry's finding.
    pub fn for_entry(&self, entry: &BookedEntry, named: &[RequestId]) -> Vec<LikelyMatch> {
        let BookedEntry { booking, text, .. } = entry;
        let words = Words::of(&text.as_ref().map(EntryText::in_full).unwrap_or_default());
        let said = BTreeSet::from_iter(words.phrases().filter(|phrase| self.by_phrase.contains_key(*phrase)));
        let days_before = |payment: &Payment| (booking.date - payment.released_on()).num_days();
        let is_timely = |at: &usize| (-1..=MAX_DAYS.into()).contains(&days_before(self.payments[*at]));

        let mut found = BTreeSet::from_iter(named.iter().filter_map(|id| self.by_request.get(id).copied()));
        for places in said.iter().filter_map(|phrase| self.by_phrase.get(*phrase)) {
            found.extend(places.iter().copied().filter(is_timely).take(MAX_BY_CLUE));
        }
        for money in booking.amounts() {
            let middle = self.payments.partition_point(|payment| payment.money.amount() < money.amount());
            let around = middle.saturating_sub(MAX_BY_CLUE)..self.payments.len().min(middle + MAX_BY_CLUE);
            found.extend(around.filter(is_timely));
        }

        let judged = found.into_iter().map(|at| {
            let payment = self.payments[at];
            let mut signs = Vec::from_iter(named.contains(&payment.id).then_some(Sign::Named));
            signs.extend(phrases(payment).filter(|(_, it)| said.contains(it.as_str())).map(|(sign, _)| sign));
            signs.extend(sign_of_amount(booking, payment));
            (payment, signs)
        });
        let mut judged = Vec::from_iter(judged.filter(|(_, signs)| !signs.is_empty()));
        judged.sort_by_key(|(it, signs)| {
            (std::cmp::Reverse(signs.len()), signs.clone(), days_before(it).abs())
        });
        let account = text.as_ref().and_then(|text| text.account.as_deref());
        judged
            .into_iter()
            .take(MAX_SUGGESTED)
            .map(|(it, signs)| LikelyMatch::new(it, signs, account))
            .collect()
    }
}

impl LikelyMatch {
    /// `other_party` is the account that the bank names.
    fn new(payment: &Payment, signs: Vec<Sign>, other_party: Option<&str>) -> Self {
        let accounts = payment.account.as_deref().zip(other_party);
        Self {
            id: payment.id,
            signs,
            went_elsewhere: accounts.is_some_and(|(approved, named)| is_same(approved, named) == Some(false)),
            amount: payment.money.amount(),
            currency: payment.money.currency(),
            payee: payment.payee.clone(),
            account: payment.account.clone(),
            reference: payment.reference.clone(),
            released: payment.released_on(),
        }
    }
}

/// The latest of a request's attempts that lacks an entry on this side.
fn open_attempt(attempts: &[Payment], side: Side) -> Option<&Payment> {
    let is_paid = attempts.iter().any(Payment::is_paid);
    attempts.iter().rfind(|it| {
        it.attempt.is_some()
            && match side {
                Side::Debit => {
                    it.debit.is_none() && (it.returned.is_some() || !(is_paid || it.state.is_void()))
                }
                Side::Credit => it.credit().is_none() && (it.debit.is_some() || it.is_expected()),
            }
    })
}

/// The folded phrases by which a bank's text could point at a payment.
fn phrases(payment: &Payment) -> impl Iterator<Item = (Sign, String)> {
    let is_long = |phrase: &String| phrase.chars().count() >= MIN_LETTERS;
    let reference = payment.reference.as_deref().map(fold).filter(is_long);
    let name = payment.payee.as_deref().map(Name::of);
    let word = name.and_then(|name| name.telling_words().map(String::from).find(is_long));
    reference.map(|it| (Sign::Reference, it)).into_iter().chain(word.map(|it| (Sign::Payee, it)))
}

fn sign_of_amount(booking: &Booking, Payment { money, .. }: &Payment) -> Option<Sign> {
    let mut moved = booking.amounts().filter(|moved| moved.currency() == money.currency());
    let is_near = moved.any(|moved| (moved.amount() - money.amount()).abs() <= money.amount() * NEAR);
    if booking.is_for(*money) { Some(Sign::SameAmount) } else { is_near.then_some(Sign::NearAmount) }
}
