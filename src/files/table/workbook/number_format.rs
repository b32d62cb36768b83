//! Reads what a number format, such as `#,##0.00 "CHF"` or `00-00-00`, adds to the meaning of a number.

use std::borrow::Cow;
use std::cmp::Ordering;

use rust_decimal::Decimal;

use crate::files::amount::Sign;

/// Excel allows a format 255 characters. Anything past this many is ignored.
pub(super) const MAX_CODE_CHARS: usize = 512;
/// Formats with lower ids are built in, and a `$` in them stands for the reader's own currency.
pub(super) const FIRST_CUSTOM_ID: u32 = 164;

/// The default is the general format, which adds nothing.
#[derive(Default)]
pub(super) struct NumberFormat {
    look: Look,
    /// For positive numbers, negative ones and zero, unless they have conditions of their own.
    sections: Vec<Section>,
}

/// What the format does to every number. Row identities are hashed from the text that this gives.
#[derive(Default)]
enum Look {
    #[default]
    Plain,
    /// Leading zeros, as account numbers have.
    Padded(usize),
    Currency(String),
    Percent,
}

#[derive(Default)]
struct Section {
    condition: Option<Condition>,
    currency: Option<String>,
    /// `CR` or `DR`.
    side: Option<&'static str>,
    /// Empty unless the section sets the digits of a whole number among other characters.
    mask: Vec<Token>,
    is_date: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// `0`, which shows a zero where the number has no digit.
    Zero,
    /// `#`, which then shows nothing.
    Digit,
    /// A character in quotes or after a backslash.
    Quoted(char),
    /// Any other character that stands for itself.
    Bare(char),
    /// A part of a quantity: a decimal point, a thousands separator, an exponent or a fraction.
    Quantity,
    Date,
}

/// Such as `[>=100]`.
#[derive(Clone, Copy)]
struct Condition {
    less: bool,
    equal: bool,
    greater: bool,
    bound: f64,
}

impl NumberFormat {
    pub fn parse(code: &str, is_built_in: bool) -> Self {
        let code = code.char_indices().nth(MAX_CODE_CHARS).map_or(code, |(end, _)| &code[..end]);
        // A fourth section is for text, as is one with `@`.
        let (mut rest, mut sections) = (code, Vec::new());
        while !rest.is_empty() && sections.len() < 3 {
            let (condition, tokens) = take_section(&mut rest);
            if tokens.contains(&Token::Bare('@')) {
                break;
            }
            sections.push(Section::new(condition, tokens, is_built_in));
        }
        Self { look: Look::of(code), sections }
    }

    pub fn is_date(&self) -> bool {
        self.sections.first().is_some_and(|section| section.is_date)
    }

    /// The number's `digits`, with its currency, leading zeros, percent sign or mark of credit.
    pub fn text<'a>(&self, value: f64, digits: &'a str) -> Cow<'a, str> {
        let quoted = self.section(value).into_iter().chain(&self.sections).find_map(|s| s.currency.as_ref());
        match (&self.look, quoted) {
            (Look::Padded(width), _) if is_whole(digits) => format!("{digits:0>width$}").into(),
            (Look::Percent, _) => {
                let percent = digits.parse().ok().and_then(|n: Decimal| n.checked_mul(Decimal::ONE_HUNDRED));
                percent.map_or(digits.into(), |percent| format!("{}%", percent.normalize()).into())
            }
            (Look::Currency(sign), _) | (_, Some(sign)) => {
                format!("{sign} {}", self.with_side(value, digits)).into()
            }
            _ => self.with_side(value, digits),
        }
    }

    /// A mark on negative numbers alone is a way to write the minus, which stays. Where positive numbers are
    /// marked, the stored sign does not say which side is which, so the number is given as it shows.
    fn with_side<'a>(&self, value: f64, digits: &'a str) -> Cow<'a, str> {
        let side_of = |value| self.section(value)?.side;
        match (side_of(value.abs()), side_of(value)) {
            _ if digits == "0" => digits.into(),
            (Some(positive), Some(own)) if positive == own => format!("{digits} {own}").into(),
            (Some(_), Some(own)) => format!("{} {own}", digits.trim_start_matches('-')).into(),
            _ => digits.into(),
        }
    }

    /// A whole number as a digit mask shows it.
    pub fn masked(&self, value: f64, digits: &str) -> Option<String> {
        let mask = &self.section(value)?.mask;
        let first = mask.iter().position(|token| token.is_digit())?;
        if !is_whole(digits) || !matches!(self.look, Look::Plain) {
            return None;
        }
        let (mut digits, mut backwards) = (digits.chars().rev(), Vec::new());
        for (at, token) in mask.iter().enumerate().rev() {
            match token {
                Token::Zero => backwards.push(digits.next().unwrap_or('0')),
                Token::Digit => backwards.extend(digits.next()),
                other => backwards.extend(other.literal()),
            }
            if at == first {
                backwards.extend(&mut digits);
            }
        }
        Some(backwards.into_iter().rev().collect())
    }

    fn section(&self, value: f64) -> Option<&Section> {
        let applies = |&(at, section): &(usize, &Section)| match (section.condition, at, self.sections.len())
        {
            (Some(condition), ..) => condition.holds(value),
            (None, 0, 2) => value >= 0.0,
            (None, 0, 3) => value > 0.0,
            (None, 1, 3) => value < 0.0,
            _ => true,
        };
        self.sections.iter().enumerate().find(applies).map(|(_, section)| section)
    }
}

fn is_whole(digits: &str) -> bool {
    digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl Look {
    fn of(code: &str) -> Self {
        let declared = code.split_once("[$").and_then(|(_, rest)| rest.split(['-', ']']).next());
        match declared.filter(|sign| !sign.is_empty()).or_else(|| code.matches(['£', '€']).next()) {
            Some(sign) => Self::Currency(sign.to_owned()),
            None if code.ends_with('%') => Self::Percent,
            None if (2..=34).contains(&code.len()) && code.bytes().all(|byte| byte == b'0') => {
                Self::Padded(code.len())
            }
            None => Self::Plain,
        }
    }
}

impl Section {
    fn new(condition: Option<Condition>, tokens: Vec<Token>, is_built_in: bool) -> Self {
        let is_date = tokens.contains(&Token::Date);
        let is_quantity = is_date || tokens.contains(&Token::Quantity);
        let literals = String::from_iter(tokens.iter().map(|token| token.literal().unwrap_or(' ')));
        let words = || literals.split(|c: char| c.is_whitespace() || "()+-".contains(c));
        let names_dollars = !is_built_in && tokens.contains(&Token::Quoted('$'));
        let currency = words().find(|&word| Sign::parse(word).is_some() && (word != "$" || names_dollars));
        let is_named =
            |side: &&str| words().any(|word| word.trim_end_matches('.').eq_ignore_ascii_case(side));
        let side = ["CR", "DR"].into_iter().find(is_named);
        let is_money = currency.is_some() || side.is_some() || literals.contains('$');
        // An amount has no leading zeros, so `"FR"0000` and `"CR"0000` are references.
        let has_leading_zeros = tokens.iter().filter(|&&token| token == Token::Zero).count() > 1;
        if !is_quantity && (has_leading_zeros || !is_money) {
            return Self { condition, mask: tokens, ..Self::default() };
        }
        Self { condition, currency: currency.map(str::to_owned), side, mask: Vec::new(), is_date }
    }
}

impl Token {
    fn is_digit(self) -> bool {
        matches!(self, Self::Zero | Self::Digit)
    }

    fn literal(self) -> Option<char> {
        match self {
            Self::Quoted(c) | Self::Bare(c) => Some(c),
            _ => None,
        }
    }
}

impl Condition {
    fn parse(text: &str) -> Option<Self> {
        let bound = text.trim_start_matches(['<', '=', '>']);
        let operator = text.strip_suffix(bound).filter(|operator| !operator.is_empty())?;
        let [less, equal, greater] = ['<', '=', '>'].map(|c| operator.contains(c));
        Some(Self { less, equal, greater, bound: bound.trim().parse().ok()? })
    }

    fn holds(self, value: f64) -> bool {
        match value.partial_cmp(&self.bound) {
            Some(Ordering::Less) => self.less,
            Some(Ordering::Equal) => self.equal,
            Some(Ordering::Greater) => self.greater,
            None => false,
        }
    }
}

/// Takes the code up to and including the next `;`.
fn take_section(rest: &mut &str) -> (Option<Condition>, Vec<Token>) {
    let (mut condition, mut tokens) = (None, Vec::new());
    while let Some(c) = take_char(rest) {
        match c {
            ';' => break,
            '"' => tokens.extend(take_until(rest, '"').chars().map(Token::Quoted)),
            '\\' => tokens.extend(take_char(rest).map(Token::Quoted)),
            // The next character only pads or fills the cell.
            '_' | '*' => drop(take_char(rest)),
            '[' => match take_until(rest, ']') {
                "h" | "hh" | "m" | "mm" | "s" | "ss" => tokens.push(Token::Date),
                inside => condition = Condition::parse(inside).or(condition),
            },
            'G' | 'g' if rest.get(..6).is_some_and(|next| next.eq_ignore_ascii_case("eneral")) => {
                *rest = &rest[6..];
                tokens.push(Token::Zero);
            }
            '0' => tokens.push(Token::Zero),
            '#' => tokens.push(Token::Digit),
            '.' | ',' | '?' | '%' => tokens.push(Token::Quantity),
            'E' | 'e' if rest.starts_with(['+', '-']) => tokens.push(Token::Quantity),
            _ if "dmyhs".contains(c.to_ascii_lowercase()) => tokens.push(Token::Date),
            _ => tokens.push(Token::Bare(c)),
        }
    }
    (condition, tokens)
}

fn take_char(rest: &mut &str) -> Option<char> {
    let mut chars = rest.chars();
    let first = chars.next();
    *rest = chars.as_str();
    first
}

fn take_until<'a>(rest: &mut &'a str, end: char) -> &'a str {
    let (inside, after) = rest.split_once(end).unwrap_or((rest, ""));
    *rest = after;
    inside
}
