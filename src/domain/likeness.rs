//! Compares payees, references and accounts as a person would.
//!
//! Each function gives a text's *likeness*: a form that its spellings share. It starts from the
//! [normalised](normalise) text, which has no spaces, so spellings that are equal there are always alike.
//!
//! Leaves hold pseudonyms of these forms, and `verify` works them out again. They are part of the format.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{normalise, normalise_account};

/// The legal forms that end a name, longest first, each group with how many characters must be left of the
/// name. The shorter a form, the likelier it is to be the end of a word, as in "Tesco".
const LEGAL_FORMS: [(usize, &str); 4] = [
    (2, "publiclimitedcompany incorporated corporation andcompany limited company andco"),
    (2, "gmbh sarl eurl corp ltd plc llp llc inc pty pvt pte srl cic ohg gbr oyj"),
    (3, "sas spa aps ag sa se kg ug bv nv ab oy as lp sl"),
    (4, "co"),
];
/// Legal forms that are one, spelt out and abbreviated.
const SAME_FORMS: [(&str, &str); 5] = [
    ("publiclimitedcompany", "plc"),
    ("limited", "ltd"),
    ("incorporated", "inc"),
    ("corporation", "corp"),
    ("company", "co"),
];
/// Those that also stand inside a name, as in "Acme Ltd t/a Roadrunner".
const INNER_FORMS: [&str; 5] = ["limited", "ltd", "plc", "llp", "gmbh"];
const NAME_PREFIXES: &str = "messrs sarl eurl the";

/// The words that stand before an invoice's number, longest first.
const NUMBER_PREFIXES: &str = "rechnungs reference rechnung invoice facture factura fattura number \
                               bill inv ref num doc tax no nr";
/// A series such as `SI-` or `SLINV` is a prefix too, if it has at most this many letters of its own.
const MAX_SERIES: usize = 3;
/// `JAN-2027` and `FEB-2027` are two invoices.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mrz mai okt dez";

const ROUTING_ENDS: [char; 4] = [' ', '/', ':', '-'];

/// Letters that pass for plain Latin ones, in one case or the other, and those.
const LOOK_ALIKES: (&str, &str) = ("авекмнорстухіѕјαβεζηικμνορτυχøłđ", "abekmhopctyxisjabezhikmnoptyxold");

/// Through punctuation, accents, look-alike letters, `&` for "and", a leading "The" and legal forms.
pub fn payee(text: &str) -> String {
    let plain = normalise(text);
    let letters = letters_and_digits(&plain.replace(['&', '+'], "and"));
    // "Müller" has become "muller" by now, and is also written "Mueller".
    let letters = letters.replace("ae", "a").replace("oe", "o").replace("ue", "u");
    let mut name = letters.as_str();
    while let Some(rest) = without_prefix(name, NAME_PREFIXES).filter(|rest| rest.len() >= 3) {
        name = rest;
    }
    while let Some(rest) = without_legal_form(name) {
        name = rest;
    }
    let bare = INNER_FORMS.iter().fold(name.to_owned(), |name, form| name.replace(form, ""));
    [bare, name.into()].into_iter().find(|form| !form.is_empty()).unwrap_or(plain)
}

/// Whether two texts differ only in case, punctuation, accents and look-alike letters.
pub fn look_alike(one: &str, other: &str) -> bool {
    letters_and_digits(&normalise(one)) == letters_and_digits(&normalise(other))
}

/// Whether two names are of one party for certain: they have the same words, and no different legal forms.
///
/// [`payee`] knows no word's end, so to it "Thea Jones" is "A Jones". That will do for a warning, and not for
/// giving one the other's account.
pub fn is_same_company(one: &str, other: &str) -> bool {
    let [(name, form), (other_name, other_form)] = [one, other].map(name_and_legal_form);
    normalise(one) == normalise(other)
        || (!name.is_empty()
            && name == other_name
            && (form.starts_with(&other_form) || other_form.starts_with(&form)))
}

fn name_and_legal_form(text: &str) -> (String, String) {
    let spelt_out = text.replace(['&', '+'], " and ").replace(',', " ");
    let words = spelt_out.split_whitespace().map(|word| letters_and_digits(&normalise(word)));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let is_a_form =
        |word: &&String| is_in("and public", word) || LEGAL_FORMS.iter().any(|(_, forms)| is_in(forms, word));
    let rest = &words[words.iter().take_while(|word| is_in(NAME_PREFIXES, word)).count()..];
    let (name, form) = rest.split_at(rest.len() - rest.iter().skip(1).rev().take_while(is_a_form).count());
    let form = SAME_FORMS.iter().fold(form.concat(), |form, (long, short)| form.replace(long, short));
    (name.concat(), form)
}

fn without_legal_form(name: &str) -> Option<&str> {
    LEGAL_FORMS.iter().find_map(|(shortest, forms)| {
        forms.split(' ').find_map(|form| name.strip_suffix(form).filter(|rest| rest.len() >= *shortest))
    })
}

/// Through punctuation, a prefix such as `INV` or `No.`, and leading zeros.
pub fn reference(text: &str) -> String {
    let plain = normalise(text);
    let letters = letters_and_digits(&plain);
    let Some(first_digit) = letters.find(|c: char| c.is_ascii_digit()) else {
        return if letters.is_empty() { plain } else { letters };
    };
    let (mut prefix, number) = letters.split_at(first_digit);
    while let Some(rest) = without_prefix(prefix, NUMBER_PREFIXES).filter(|_| !is_a_month(prefix)) {
        prefix = rest;
    }
    let series = prefix.strip_suffix("inv").unwrap_or(prefix);
    let is_a_series = series.len() <= MAX_SERIES && !is_a_month(series);
    format!("{}{}", if is_a_series { "" } else { prefix }, without_leading_zeros(number))
}

/// A second likeness, through the zeros that pad an inner number or end a spreadsheet's, as in `2027-0451` and `451.0`.
///
/// One form cannot do for both: `2027-0451` is also `20270451`.
pub fn unpadded_reference(text: &str) -> String {
    let plain = normalise(text);
    reference(&without_leading_zeros(plain.strip_suffix(".0").unwrap_or(&plain)))
}

fn is_a_month(letters: &str) -> bool {
    MONTHS.split(' ').any(|month| letters.starts_with(month))
}

/// Through punctuation, the word `IBAN` and leading zeros. A British IBAN is its sort code and number.
pub fn account(text: &str) -> String {
    let plain = normalise_account(text);
    // Some services pay to a mail address, where every dot and hyphen counts. The prefix keeps one address's likeness
    // from being another's normalised text, which has no hyphens.
    if plain.contains('@') {
        return format!("mailto:{}", normalise(text));
    }
    let letters = String::from_iter(plain.chars().filter(|c| c.is_alphanumeric()));
    let whole = letters.strip_prefix("iban").unwrap_or(&letters);
    let is_british = whole.len() == 22 && whole.starts_with("gb") && iban_check(whole) == Some(true);
    match if is_british { &whole[8..] } else { whole } {
        "" => plain,
        number if number.bytes().all(|byte| byte.is_ascii_digit()) => without_leading_zeros(number),
        other => other.into(),
    }
}

/// Whether an account has the form of an IBAN, or starts with a routing number, and fails its check.
pub fn is_invalid_account(text: &str) -> bool {
    iban_check(&account(text)).or_else(|| routing_number_check(text)) == Some(false)
}

/// The account as an IBAN, in capitals and with no spaces, if it is a sound one.
pub fn iban(text: &str) -> Option<String> {
    let plain = normalise_account(text);
    let letters = plain.strip_prefix("iban").unwrap_or(&plain).trim_start_matches(':');
    iban_check(letters)?.then(|| letters.to_ascii_uppercase())
}

/// The two parts of an account in the United States, if the routing number is sound.
pub fn routing_and_number(text: &str) -> Option<(&str, String)> {
    let (routing, number) = text.trim().split_once(ROUTING_ENDS)?;
    let number = number.trim_start_matches(ROUTING_ENDS).replace([' ', '-'], "");
    let is_a_number = (1..=17).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit());
    (routing_number_check(text)? && is_a_number).then_some((routing, number))
}

/// ISO 13616: with its first four characters moved to the end, and letters as 10 to 35, it is 1 modulo 97.
fn iban_check(letters: &str) -> Option<bool> {
    let (start, rest) = letters.as_bytes().split_first_chunk::<4>()?;
    let (country, check_digits) = start.split_at(2);
    let has_the_form = (11..=30).contains(&rest.len())
        && country.iter().all(u8::is_ascii_alphabetic)
        && check_digits.iter().all(u8::is_ascii_digit);
    let remainder = rest.iter().chain(start).try_fold(0, |remainder, byte| {
        let value = char::from(*byte).to_digit(36)?;
        Some((remainder * if value < 10 { 10 } else { 100 } + value) % 97)
    })?;
    has_the_form.then_some(remainder == 1)
}

/// Nine digits, set apart from the account's number. Weighted by 3, 7 and 1 in turn, their sum ends in 0.
fn routing_number_check(text: &str) -> Option<bool> {
    let (first, number) = text.trim().split_once(ROUTING_ENDS)?;
    let digits: Vec<u32> = first.chars().map(|c| c.to_digit(10)).collect::<Option<_>>()?;
    let sum: u32 = digits.iter().zip([3, 7, 1].iter().cycle()).map(|(digit, weight)| digit * weight).sum();
    (digits.len() == 9 && number.contains(|c: char| c.is_ascii_digit())).then_some(sum.is_multiple_of(10))
}

/// Of a normalised text, with no accents, and with look-alikes as the Latin letters that they pass for.
fn letters_and_digits(plain: &str) -> String {
    if plain.is_ascii() {
        return plain.chars().filter(char::is_ascii_alphanumeric).collect();
    }
    let pairs = || LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars());
    let as_latin = |c| pairs().find(|(foreign, _)| *foreign == c).map_or(c, |(_, latin)| latin);
    // In other scripts, a combining mark is part of the spelling.
    let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c);
    let counts = |c: &char| !is_accent(*c) && (c.is_alphanumeric() || is_combining_mark(*c));
    plain.nfd().filter(counts).map(as_latin).collect()
}

fn without_prefix<'a>(text: &'a str, prefixes: &str) -> Option<&'a str> {
    prefixes.split_whitespace().find_map(|prefix| text.strip_prefix(prefix))
}

/// Of each number in the text.
fn without_leading_zeros(text: &str) -> String {
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = rest.next() {
        let starts_a_number = !kept.ends_with(|last: char| last.is_ascii_digit());
        if !(c == '0' && starts_a_number && rest.peek().is_some_and(char::is_ascii_digit)) {
            kept.push(c);
        }
    }
    kept
}
