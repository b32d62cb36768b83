//! What was typed in a search box, read as text, amounts and dates.

use chrono::{Datelike, NaiveDate};

use crate::audit::text::number;
use crate::domain::normalise;
use crate::files::amount::{Amount, Sign};
use crate::files::date::Date;
use crate::files::{DateOrder, DecimalMark};
use crate::payments::import::Origin;
use crate::server::web::zone;
use crate::{Request, Timestamp};

/// Stands in for a year that was not given. It has every day that a year can have.
const LEAP_YEAR: i32 = 2024;

/// A request is found if it fits every term.
pub struct Query(Vec<Term>);

/// One word, or the words of a date. It fits as text, or as whatever else it can be read as.
struct Term {
    words: Vec<String>,
    amount: Option<Amount>,
    currency: Option<Sign>,
    /// Two for `3/4/2027`.
    periods: Vec<Period>,
}

/// A day, a month, or one day of every year.
struct Period {
    year: Option<i32>,
    month: u32,
    day: Option<u32>,
}

impl Query {
    pub fn parse(text: &str) -> Self {
        let (words, mut terms) = (Vec::from_iter(text.split_whitespace()), Vec::new());
        let mut rest = words.as_slice();
        while let [first, ..] = rest {
            let mut readings = (1..=rest.len().min(3)).rev().map(|length| (length, periods(&rest[..length])));
            let (length, periods) =
                readings.find(|(_, periods)| !periods.is_empty()).unwrap_or((1, Vec::new()));
            let alone = Some(*first).filter(|_| length == 1);
            terms.push(Term {
                words: rest[..length].iter().map(|word| normalise(word)).collect(),
                amount: alone.and_then(Amount::parse),
                currency: alone.and_then(Sign::parse),
                periods,
            });
            rest = &rest[length..];
        }
        Self(terms)
    }

    pub fn finds(&self, request: &Request) -> bool {
        if self.0.is_empty() {
            return true;
        }
        let origin = Origin::of(request);
        let (texts, days) = (texts(request, &origin), days(request, &origin));
        self.0.iter().all(|term| {
            term.words.iter().all(|word| texts.iter().any(|text| text.contains(word)))
                || term.fits_the_money_of(request)
                || term.periods.iter().any(|period| days.iter().any(|day| period.holds(*day)))
        })
    }
}

impl Term {
    fn fits_the_money_of(&self, request: &Request) -> bool {
        let Some((sum, currency)) = request.amount.zip(request.currency) else { return false };
        let is_the_sum = |amount: Amount| {
            amount.value(DecimalMark::Point).or(amount.value(DecimalMark::Comma)) == Some(sum)
                && amount.sign.is_none_or(|sign| sign.allows(currency))
        };
        self.amount.is_some_and(is_the_sum) || self.currency.is_some_and(|sign| sign.allows(currency))
    }
}

impl Period {
    fn holds(&self, date: NaiveDate) -> bool {
        self.month == date.month()
            && self.year.is_none_or(|year| year == date.year())
            && self.day.is_none_or(|day| day == date.day())
    }
}

/// What these words mean, if together they are a date: `2027-01-31`, `31 Jan 2027`, `31 Jan` or `January 2027`.
fn periods(words: &[&str]) -> Vec<Period> {
    let is_number = |word: &&&str| word.trim_end_matches(',').chars().all(|c| c.is_ascii_digit());
    let (numbers, typed) = (Vec::from_iter(words.iter().filter(is_number)), words.join(" "));
    let names = words.iter().filter(|word| word.chars().all(char::is_alphabetic)).count();
    let (whole, has_year, has_day) = match (words, numbers.as_slice(), names) {
        ([word], [], 0)
            if word.starts_with(|c: char| c.is_ascii_digit())
                && word.matches(['-', '/', '.']).count() == 2 =>
        {
            (typed, true, true)
        }
        ([_, _], [year], 1) if year.len() == 4 => (format!("1 {typed}"), true, false),
        ([_, _], [_day], 1) => (format!("{typed} {LEAP_YEAR}"), false, true),
        ([_, _, _], [_, year], 1) if year.len() == 4 => (typed, true, true),
        _ => return Vec::new(),
    };
    let orders = [DateOrder::DayFirst, DateOrder::MonthFirst];
    let dates = orders.into_iter().filter_map(|order| Date::parse(&whole)?.value(Some(order)));
    let period = |date: NaiveDate| Period {
        year: has_year.then_some(date.year()),
        month: date.month(),
        day: has_day.then_some(date.day()),
    };
    dates.map(period).collect()
}

fn texts(request: &Request, origin: &Origin) -> Vec<String> {
    let Request { payee, reference, account, reason, run, subject, .. } = request;
    let given = [payee, reference, account, reason, run, subject].into_iter().flatten();
    let voters = request.approvals.iter().flat_map(|vote| vote.on_behalf_of.iter().chain([&vote.by]));
    let people = voters.chain(&request.resolved_by).chain([&request.requested_by]);
    let texts = (given.chain(request.labels.values()).chain([&request.action, &origin.source.file]).cloned())
        .chain([request.id.to_string(), request.bank_reference.clone()])
        .chain(people.map(ToString::to_string))
        .chain(request.attempt.iter().filter_map(|attempt| Some(attempt.release?.to_string())))
        .chain(request.amount.into_iter().flat_map(|amount| [amount.to_string(), number(amount)]))
        .chain(request.command_in_payload());
    texts.map(|text| normalise(&text)).collect()
}

/// When it was asked for, approved, sent and booked, and the dates that it or its row in a list gives.
fn days(request: &Request, origin: &Origin) -> Vec<NaiveDate> {
    let times = (request.approvals.iter().map(|vote| vote.at))
        .chain(request.attempt.iter().map(|attempt| attempt.claimed_at))
        .chain([request.created_at]);
    (times.map(|at: Timestamp| zone::local(at).date_naive()))
        .chain(request.attempt.iter().filter_map(|attempt| Some(attempt.debit?.date)))
        .chain(request.pay_on)
        .chain(origin.date.iter().chain(&origin.due).filter_map(|date| date.parse::<NaiveDate>().ok()))
        .collect()
}
