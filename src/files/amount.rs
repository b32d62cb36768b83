//! Reads amounts of money as people write them, exactly, and tells a column's decimal mark.

use std::fmt;
use std::str::FromStr;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::table::Cell;
use super::{UnknownChoice, choose};
use crate::domain::Currency;

/// No amount reaches this, so no sum of a file's amounts can overflow.
const LIMIT: i64 = 1_000_000_000_000_000;

/// Signs and names of currencies, in lower case, with every currency that uses each.
const SIGNS: &[(&str, &str)] = &[
    ("£", "GBP"),
    ("sterling", "GBP"),
    ("€", "EUR"),
    ("euro", "EUR"),
    ("euros", "EUR"),
    ("$", "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU BRL DOP JMD TTD BSD BBD BMD FJD KYD NAD XCD"),
    ("us$", "USD"),
    ("a$", "AUD"),
    ("au$", "AUD"),
    ("c$", "CAD"),
    ("ca$", "CAD"),
    ("nz$", "NZD"),
    ("hk$", "HKD"),
    ("s$", "SGD"),
    ("r$", "BRL"),
    ("¥", "JPY CNY"),
    ("円", "JPY"),
    ("元", "CNY TWD"),
    ("kr", "SEK NOK DKK ISK"),
    ("fr", "CHF"),
    ("zł", "PLN"),
    ("kč", "CZK"),
    ("ft", "HUF"),
    ("₹", "INR"),
    ("₩", "KRW"),
    ("₪", "ILS"),
    ("₺", "TRY"),
    ("₽", "RUB"),
    ("₴", "UAH"),
    ("₦", "NGN"),
    ("₱", "PHP"),
    ("฿", "THB"),
];

/// The character before an amount's decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DecimalMark {
    /// `1,234.50`
    Point,
    /// `1.234,50`
    Comma,
}

impl FromStr for DecimalMark {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &[("comma", Self::Comma), ("point", Self::Point)])
    }
}

impl fmt::Display for DecimalMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Point => "point",
            Self::Comma => "comma",
        })
    }
}

/// The sign of money that leaves the account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Debits {
    /// As on most bank statements.
    Negative,
    /// As on many card statements, and on most payment lists.
    Positive,
}

impl FromStr for Debits {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &[("negative", Self::Negative), ("positive", Self::Positive)])
    }
}

impl fmt::Display for Debits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Negative { "negative" } else { "positive" })
    }
}

/// What a sign or a code says about the currency.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Of(Currency),
    /// One that several currencies use, such as `$`, with their codes.
    Shared(&'static str),
}

impl Sign {
    pub fn parse(text: &str) -> Option<Self> {
        let name = text.trim().trim_end_matches('.').to_lowercase();
        match SIGNS.iter().find(|(sign, _)| *sign == name) {
            Some((_, codes)) => Some(codes.parse().map_or(Self::Shared(codes), Self::Of)),
            None => name.to_ascii_uppercase().parse().ok().map(Self::Of),
        }
    }

    pub fn currency(self) -> Option<Currency> {
        match self {
            Self::Of(currency) => Some(currency),
            Self::Shared(_) => None,
        }
    }

    pub fn allows(self, currency: Currency) -> bool {
        match self {
            Self::Of(own) => own == currency,
            Self::Shared(codes) => codes.contains(&currency.to_string()),
        }
    }
}

/// An amount as it is written: its value under each decimal mark that can read it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Amount {
    with_point: Option<Decimal>,
    with_comma: Option<Decimal>,
    pub sign: Option<Sign>,
}

impl Amount {
    pub fn of(cell: Cell<'_>) -> Option<Self> {
        let amount = Self::parse(cell.text)?;
        Some(if cell.is_number { Self { with_comma: amount.with_point, ..amount } } else { amount })
    }

    /// Reads digits, and around them at most one currency sign and one way of saying plus or minus.
    pub fn parse(text: &str) -> Option<Self> {
        let text = plain(text)?;
        let Some(first) = text.find(|c: char| c.is_ascii_digit()) else { return Self::lone_dash(&text) };
        let last = text.rfind(|c: char| c.is_ascii_digit())?;
        let (mut before, mut digits, mut after) = (&text[..first], &text[first..=last], &text[last + 1..]);
        // `.50` has no whole part, but the point of `Fr.50` belongs to the sign.
        if let Some(rest) = before.strip_suffix(['.', ','])
            && !rest.ends_with(char::is_alphabetic)
        {
            (before, digits) = (rest, &text[first - 1..=last]);
        }
        // `12,-` is twelve and no cents, not minus twelve.
        if let Some(rest) = after.strip_prefix(['.', ',']) {
            after = rest.trim_start_matches('-');
        }
        let (negative, sign) = surroundings(before, after)?;
        let value = |mark| number(digits, mark).map(|value| if negative { -value } else { value });
        let (with_point, with_comma) = (value(DecimalMark::Point), value(DecimalMark::Comma));
        with_point.or(with_comma).map(|_| Self { with_point, with_comma, sign })
    }

    /// Accounting formats write zero as a dash.
    fn lone_dash(text: &str) -> Option<Self> {
        let (before, after) = text.split_once('-')?;
        let (_, sign) = surroundings(before, after.trim_start_matches('-'))?;
        Some(Self { with_point: Some(Decimal::ZERO), with_comma: Some(Decimal::ZERO), sign })
    }

    /// Its value, with no trailing zeros.
    pub fn value(self, mark: DecimalMark) -> Option<Decimal> {
        match mark {
            DecimalMark::Point => self.with_point,
            DecimalMark::Comma => self.with_comma,
        }
    }

    /// Both marks read it, and differently: `1.234`.
    pub fn is_ambiguous(self) -> bool {
        matches!((self.with_point, self.with_comma), (Some(point), Some(comma)) if point != comma)
    }
}

/// Why a column's decimal mark cannot be told.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum UnclearMark {
    #[error(
        "line {line}: amount {value:?} could have thousands or decimals; pass --decimal comma or --decimal point"
    )]
    Ambiguous { line: u32, value: String },
    #[error(
        "line {line}: amount {value:?} has a decimal comma, but {other:?} on line {other_line} has a decimal \
         point; mend one, or pass --decimal comma or --decimal point"
    )]
    Mixed { line: u32, value: String, other_line: u32, other: String },
    #[error(
        "line {line}: amount {value:?} does not have a decimal {given}, and nor does any other; mend --decimal"
    )]
    Contradicted { line: u32, value: String, given: DecimalMark },
}

/// The decimal mark that is given, or else the one that a column's amounts prove. Where it makes no difference, a point.
pub(crate) fn decimal_mark<'a>(
    given: Option<DecimalMark>,
    cells: impl Iterator<Item = (u32, Cell<'a>)>,
) -> Result<DecimalMark, UnclearMark> {
    let (mut point, mut comma, mut ambiguous) = (None, None, None);
    for (line, cell) in cells {
        let first = match Amount::of(cell) {
            Some(Amount { with_comma: None, .. }) => &mut point,
            Some(Amount { with_point: None, .. }) => &mut comma,
            Some(amount) if amount.is_ambiguous() => &mut ambiguous,
            _ => continue,
        };
        first.get_or_insert((line, cell.text));
    }
    if let Some(given) = given {
        return match if given == DecimalMark::Point { (point, comma) } else { (comma, point) } {
            (None, Some((line, value))) => {
                Err(UnclearMark::Contradicted { line, value: value.into(), given })
            }
            _ => Ok(given),
        };
    }
    match (point, comma, ambiguous) {
        (Some((other_line, other)), Some((line, value)), _) => {
            Err(UnclearMark::Mixed { line, value: value.into(), other_line, other: other.into() })
        }
        (None, None, Some((line, value))) => Err(UnclearMark::Ambiguous { line, value: value.into() }),
        (None, Some(_), _) => Ok(DecimalMark::Comma),
        (_, None, _) => Ok(DecimalMark::Point),
    }
}

/// Folds typographic spaces, dashes, apostrophes and full-width forms to ASCII.
fn plain(text: &str) -> Option<String> {
    if text.is_ascii() {
        return Some(text.trim().to_owned());
    }
    // Folding would turn the footnote mark of `100²` into a digit.
    if text.chars().any(|c| c.is_numeric() && !matches!(c, '0'..='9' | '０'..='９')) {
        return None;
    }
    let fold = |c| match c {
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '’' => '\'',
        c => c,
    };
    Some(text.trim().nfkc().map(fold).collect())
}

/// Whether what stands around the digits makes them negative, and its currency sign.
fn surroundings(before: &str, after: &str) -> Option<(bool, Option<Sign>)> {
    let brackets = |text: &str| (text.matches('(').count(), text.matches(')').count());
    let mut negative = match (brackets(before), brackets(after)) {
        ((0, 0), (0, 0)) => None,
        ((1, 0), (0, 1)) => Some(true),
        _ => return None,
    };
    let mut sign = None;
    for side in [before, after] {
        let names = side.split([' ', '(', ')', '+', '-']).filter(|name| !name.is_empty());
        for token in side.matches(['+', '-']).chain(names) {
            let repeated = match token {
                "-" | "CR" | "Cr" | "cr" => negative.replace(true).is_some(),
                "+" | "DR" | "Dr" | "dr" => negative.replace(false).is_some(),
                name => sign.replace(Sign::parse(name)?).is_some(),
            };
            if repeated {
                return None;
            }
        }
    }
    Some((negative == Some(true), sign))
}

fn number(text: &str, mark: DecimalMark) -> Option<Decimal> {
    let (decimal, thousands) = if mark == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let (mantissa, exponent) = text.split_once(['e', 'E']).map_or((text, None), |(m, e)| (m, Some(e)));
    let (whole, fraction) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let whole = ungrouped(whole, thousands)?;
    if !is_digits(fraction) {
        return None;
    }
    // The decimal parser recurses for each digit, and no number of leading zeros makes it stop.
    let digits = format!("0{}.{}0", whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
    let mut value = Decimal::from_str_exact(&digits).ok()?;
    if let Some(exponent) = exponent {
        let exponent = exponent.parse::<i8>().ok()?;
        // With fewer digits than whole units, it is how a spreadsheet rounds for show: `1.23457E+11`.
        let rounded = (fraction.len() as i64) < exponent.into() && (fraction.len() == 2 || exponent > 10);
        if whole.len() != 1 || rounded {
            return None;
        }
        value = Decimal::from_scientific(&format!("{}e{exponent}", value.normalize())).ok()?;
    }
    (value < LIMIT.into()).then(|| value.normalize())
}

/// The digits of a whole number whose groups, if it has any, are thousands or India's lakhs and crores.
fn ungrouped(text: &str, thousands: char) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else { return Some(text.to_owned()) };
    let groups: Vec<_> = text.split(separator).collect();
    let [first, middle @ .., last] = groups.as_slice() else { return None };
    let all_of = |digits| middle.iter().all(|group| group.len() == digits);
    let regular = [thousands, ' ', '\''].contains(&separator)
        && groups.iter().all(|group| is_digits(group))
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && (all_of(3) || (all_of(2) && separator == ',' && first.len() < 3))
        && last.len() == 3;
    regular.then(|| groups.concat())
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::DecimalMark::{Comma, Point};
    use super::*;

    #[test]
    fn usual_spellings_read_exactly() {
        for (text, mark, value) in [
            ("1,234.50", Point, "1234.5"),
            ("1.234,50 €", Comma, "1234.5"),
            ("1\u{202F}234,50", Comma, "1234.5"),
            ("CHF 1’234.50", Point, "1234.5"),
            ("₹12,34,567.00", Point, "1234567"),
            ("１２．５", Point, "12.5"),
            ("999999999999999.99", Point, "999999999999999.99"),
            ("1.2345678E7", Point, "12345678"),
            (".50", Point, "0.5"),
            ("Fr.50", Point, "50"),
            (format!("{}7", "0".repeat(300_000)).as_str(), Point, "7"),
            ("12,-", Comma, "12"),
            ("£ -", Point, "0"),
            ("(£1,234.50)", Point, "-1234.5"),
            ("-£5", Point, "-5"),
            ("£\u{2212}5", Point, "-5"),
            ("5.00-", Point, "-5"),
            ("5.00CR", Point, "-5"),
            ("5.00 DR", Point, "5"),
        ] {
            assert_eq!(Amount::parse(text).and_then(|a| a.value(mark)), value.parse().ok(), "{text}");
        }
    }

    #[test]
    fn what_is_not_plainly_an_amount_is_not_read() {
        let texts = "N 82 584,28|12k|5%|100²|1,2,3|12 34|1.234.5|(5|(-5)|--5|-5 CR|£5 USD|10-20|01/02/2024|NaN|\
                     #REF!|n/a|1.23457E+11|1e99|1e-99|1_000|1000000000000000|.|";
        for text in texts.split('|') {
            assert_eq!(Amount::parse(text), None, "{text}");
        }
    }
}
