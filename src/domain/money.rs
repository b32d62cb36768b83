//! Exact amounts in ISO 4217 currencies.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use rust_decimal::Decimal;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::ids::{ParseError, as_text};

/// With four decimals this leaves room to add up a million of the largest amounts exactly.
const MAX_WHOLE_DIGITS: usize = 18;
/// Twice what any decimal needs.
const MAX_DECIMAL_BYTES: usize = 64;

/// An ISO 4217 currency that has minor units.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Currency([u8; 3]);

impl Currency {
    /// The three-letter code.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is three ASCII letters")
    }

    /// How many decimals an amount has, by ISO 4217.
    pub fn minor_units(self) -> u32 {
        minor_units(self.code()).unwrap_or(0)
    }

    /// Checks the form alone. ISO 4217 changes, and a recorded currency must outlive its entry there.
    fn recorded(text: &str) -> Option<Self> {
        text.as_bytes().try_into().ok().map(Self).filter(|code| code.0.iter().all(u8::is_ascii_uppercase))
    }
}

/// The codes are those of the list of 25 June 2024, and those added since. One that was withdrawn later,
/// such as ANG, stays, because payments in it are still being recorded and looked into.
fn minor_units(code: &str) -> Option<u32> {
    match code {
        // The crate departs from that list in these.
        "ANG" => Some(2),
        "HRK" | "SLL" | "ZWL" => None,
        _ => iso_currency::Currency::from_code(code)?.exponent().map(u32::from),
    }
}

impl FromStr for Currency {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let listed = Self::recorded(text).filter(|_| minor_units(text).is_some());
        listed.ok_or_else(|| ParseError::new(text, "is not an ISO 4217 currency code, such as GBP or USD"))
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl Serialize for Currency {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// Takes any three capital letters, so that a recorded currency can always be read.
impl<'de> Deserialize<'de> for Currency {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::recorded(&text)
            .ok_or_else(|| D::Error::custom(ParseError::new(&text, "is not a currency code")))
    }
}

/// Reads a plain decimal: digits, with at most one point between them.
pub fn parse_amount(text: &str) -> Result<Decimal, ParseError> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    if !is_digits(whole) || !is_digits(fraction) {
        return Err(ParseError::new(text, "is not a decimal above zero, such as \"1250.00\""));
    }
    // The decimal parser recurses for each digit, and no number of leading zeros makes it stop.
    let zeros = whole.len() - whole.trim_start_matches('0').len();
    Decimal::from_str_exact(&text[zeros.saturating_sub(1)..])
        .ok()
        .filter(|_| whole.len() - zeros <= MAX_WHOLE_DIGITS)
        .ok_or_else(|| ParseError::new(text, "has too many digits"))
}

/// For `deserialize_with`, on a decimal, or an option or a map of them, that anyone could have written. The decimal parser
/// recurses for each character, so a long text would overflow the stack.
pub fn short_decimals<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    fn is_too_long(value: &Value) -> bool {
        match value {
            Value::String(text) => text.len() > MAX_DECIMAL_BYTES,
            Value::Object(members) => members.values().any(is_too_long),
            _ => false,
        }
    }

    match Value::deserialize(deserializer)? {
        value if is_too_long(&value) => Err(D::Error::custom("a decimal has too many digits")),
        value => T::deserialize(value).map_err(D::Error::custom),
    }
}

/// An amount above zero, with exactly as many decimals as its currency had when it was made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Money {
    amount: Decimal,
    currency: Currency,
}

impl Money {
    /// Refuses zero, a negative amount, and more decimals than the currency has. Nothing is rounded.
    pub fn new(mut amount: Decimal, currency: Currency) -> Result<Self, ParseError> {
        let text = amount.to_string();
        let decimals = currency.minor_units();
        if amount <= Decimal::ZERO {
            return Err(ParseError::new(&text, "is not above zero"));
        }
        if amount.scale() > decimals {
            return Err(ParseError::new(&text, &format!("has more decimals than {currency} ({decimals})")));
        }
        parse_amount(&text)?;
        amount.rescale(decimals);
        Ok(Self { amount, currency })
    }

    /// Reads a decimal string and a currency code: `Money::parse("250.00", "GBP")`.
    pub fn parse(amount: &str, currency: &str) -> Result<Self, ParseError> {
        Self::new(parse_amount(amount)?, currency.parse()?)
    }

    /// The amount, in major units.
    pub fn amount(&self) -> Decimal {
        self.amount
    }

    /// The currency.
    pub fn currency(&self) -> Currency {
        self.currency
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.amount, self.currency)
    }
}

/// Reads what `Display` wrote, as it stands: the decimals record the currency's minor units.
impl FromStr for Money {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let refuse = || ParseError::new(text, "is not an amount and a currency, such as \"250.00 GBP\"");
        let (amount, code) = text.split_once(' ').ok_or_else(refuse)?;
        let amount = parse_amount(amount)?;
        let currency = Currency::recorded(code).filter(|_| !amount.is_zero()).ok_or_else(refuse)?;
        Ok(Self { amount, currency })
    }
}

as_text!(Money, "An amount and its currency, such as `250.00 GBP`.");

/// Adds an amount to the sum of its currency.
pub fn add_to_totals(totals: &mut BTreeMap<Currency, Decimal>, currency: Currency, amount: Decimal) {
    let total = totals.entry(currency).or_default();
    *total = total.saturating_add(amount);
}
