//! The firm's accounts and suppliers, and the calendar and money that everyone shares.

use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::bank::Format;

pub const FIRM: &str = "Example Works";

/// Every currency here has two decimals.
pub type Cents = i64;

/// How an account's bank takes and makes payments.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scheme {
    /// In this version of pain.001.
    Sepa(&'static str),
    Ach,
    FasterPayments,
}

#[derive(Debug)]
pub struct Account {
    pub name: &'static str,
    pub currency: &'static str,
    /// An IBAN, or the bank's code and the account's number.
    pub number: &'static str,
    pub scheme: Scheme,
    /// That of its weekly statements, and that of the ones which are downloaded in between.
    pub formats: [Format; 2],
    pub pay_day: Weekday,
}

pub static IN_EUROS: [Account; 2] = [
    Account {
        name: "frankfurt",
        currency: "EUR",
        number: "DE89370400440532013000",
        scheme: Scheme::Sepa("pain.001.001.09"),
        formats: [Format::Camt, Format::Mt940],
        pay_day: Weekday::Thu,
    },
    Account {
        name: "utrecht",
        currency: "EUR",
        number: "NL91ABNA0417164300",
        scheme: Scheme::Sepa("pain.001.001.03"),
        formats: [Format::Mt940, Format::Csv],
        pay_day: Weekday::Fri,
    },
];

pub static IN_DOLLARS: [Account; 2] = [
    Account {
        name: "chicago",
        currency: "USD",
        number: "071000013 4400123987",
        scheme: Scheme::Ach,
        formats: [Format::Bai2, Format::Ofx],
        pay_day: Weekday::Tue,
    },
    Account {
        name: "boston",
        currency: "USD",
        number: "011000015 9900554411",
        scheme: Scheme::Ach,
        formats: [Format::Ofx, Format::Bai2],
        pay_day: Weekday::Wed,
    },
];

pub static IN_POUNDS: [Account; 1] = [Account {
    name: "leeds",
    currency: "GBP",
    number: "40-27-15 61820394",
    scheme: Scheme::FasterPayments,
    formats: [Format::Csv, Format::Camt],
    pay_day: Weekday::Mon,
}];

/// Some have names that a bank's file must respell or cut, and two are easily taken for each other.
pub const SUPPLIERS: [&str; 9] = [
    "Müller & Söhne GmbH",
    "Quillon Freight Ltd",
    "O’Brien, Walsh and Partners",
    "Tarnmoor Energy",
    "Tarnmoor Engineering",
    "Consolidated Industrial Fasteners of North Holland",
    "Łódź Tekstylia",
    "KPX",
    "Pennyfern Catering",
];

impl Account {
    /// The account of somebody whom this one can pay. Each holder has a different one.
    pub fn payable(&self, holder: usize) -> String {
        let number = 31_415_926 + 1_020_307 * holder;
        match self.scheme {
            Scheme::Sepa(_) => {
                let domestic = format!("50010517{number:010}");
                // ISO 13616, with `DE00` as digits.
                let check = 98 - format!("{domestic}131400").parse::<u128>().unwrap() % 97;
                format!("DE{check:02}{domestic}")
            }
            Scheme::Ach => format!("021000021 {number}"),
            Scheme::FasterPayments => format!("20-45-77 {number}"),
        }
    }

    /// The bank's code and the account's number, for an account that has no IBAN.
    pub fn bank_and_number(&self) -> (String, &'static str) {
        let (bank, number) = self.number.split_once(' ').unwrap();
        (bank.replace('-', ""), number)
    }
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn days(from: NaiveDate, to: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    from.iter_days().take_while(move |day| *day <= to)
}

pub fn eve(day: NaiveDate) -> NaiveDate {
    day - Days::new(1)
}

pub fn is_working_day(day: &NaiveDate) -> bool {
    !matches!(day.weekday(), Weekday::Sat | Weekday::Sun)
}

pub fn working_days_after(day: NaiveDate, count: i64) -> NaiveDate {
    day.iter_days().filter(is_working_day).nth(count.try_into().unwrap()).unwrap()
}

/// `-12.50`.
pub fn decimal(cents: Cents) -> String {
    format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100)
}

pub fn cents(decimal: &str) -> Cents {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    assert!(fraction.len() <= 2, "{decimal} has a fraction of a cent");
    format!("{whole}{fraction:0<2}").parse().unwrap()
}
