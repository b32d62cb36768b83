//! Tells whether two spellings are of one account. A bank may give an IBAN, a national number or only the last digits.

use std::collections::HashSet;

use super::words::{Words, fold};
use crate::domain::likeness;

/// Separates the accounts of a batch whose amounts are not given, where they are kept as one text.
pub const SEPARATOR: &str = "; ";

/// Fewer digits than this could be in any account's number.
const MIN_DIGITS: usize = 5;

/// The length of an IBAN in each country. Without it, one reference in 97 would pass for an IBAN.
const IBAN_LENGTHS: &str = "ad24 ae23 al28 at20 az28 ba20 be16 bg22 bh22 br29 by28 ch21 cy28 cz24 de22 dk18 ee20 eg29 \
    es24 fi18 fo18 fr27 gb22 ge22 gi23 gl18 gr27 hr21 hu28 ie22 il23 is26 it27 jo30 kw30 kz20 lb28 li21 lt20 lu20 lv21 \
    mc27 md24 me22 mk19 mt31 mu30 nl18 no15 pk24 pl28 pt25 qa29 ro24 rs22 sa24 se24 si19 sk24 sm27 tn24 tr26 ua29 \
    va22 xk20";

/// The sound IBANs in a text, spaced or not.
pub fn ibans_in(words: &Words) -> impl Iterator<Item = String> {
    words.starts().filter_map(|start| {
        let rest = &words.letters()[start..];
        let country = rest.get(..2).filter(|_| words.breaks_at(start + 2))?;
        let length = IBAN_LENGTHS.split(' ').find_map(|it| it.strip_prefix(country)?.parse().ok())?;
        likeness::iban(rest.get(..length)?).filter(|_| words.breaks_at(start + length))
    })
}

/// `None` if nothing can be told.
pub fn is_same(one: &str, other: &str) -> Option<bool> {
    if let Some((masked, whole)) = [(one, other), (other, one)].into_iter().find(|(it, _)| is_masked(it)) {
        let end = fold(masked.rsplit(['*', 'X', 'x', '•']).next().unwrap_or_default());
        return (!is_masked(whole) && !fold(whole).ends_with(&end)).then_some(false);
    }
    if one.contains('@') || other.contains('@') {
        return (one.contains('@') && other.contains('@'))
            .then(|| one.trim().eq_ignore_ascii_case(other.trim()));
    }
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    if digits(one).min(digits(other)) < MIN_DIGITS {
        return None;
    }
    if likeness::account(one) == likeness::account(other) {
        return Some(true);
    }
    Some(match (is_iban(one), is_iban(other)) {
        (true, true) => false,
        (true, false) => is_within(other, one),
        (false, true) => is_within(one, other),
        (false, false) => is_within(one, other) || is_within(other, one),
    })
}

fn is_masked(text: &str) -> bool {
    ["**", "XXXX", "xxxx", "••"].iter().any(|mask| text.contains(mask))
}

fn is_iban(text: &str) -> bool {
    let letters = fold(text);
    let letters = letters.strip_prefix("iban").unwrap_or(&letters);
    let starts = matches!(letters.as_bytes(), [b'a'..=b'z', b'a'..=b'z', b'0'..=b'9', b'0'..=b'9', ..]);
    starts && (15..=34).contains(&letters.len()) && !text.contains('/')
}

/// Whether each group of digits is in the longer form, in order. That form may pad a group with zeros.
fn is_within(short: &str, long: &str) -> bool {
    let long = fold(long);
    let mut groups = short.split(|c: char| !c.is_ascii_digit()).map(|group| group.trim_start_matches('0'));
    groups.try_fold(long.as_str(), |rest, group| Some(rest.split_once(group)?.1)).is_some()
}

/// The first account that the bank names and that was not approved. In `approved`, a request with no account is `None`.
pub fn stray<'a>(named: &'a str, approved: &[Option<&str>]) -> Option<&'a str> {
    let differs = |ours: &Option<&str>, theirs| ours.is_some_and(|ours| is_same(ours, theirs) == Some(false));
    if !named.contains(SEPARATOR) {
        return approved.iter().any(|ours| differs(ours, named)).then_some(named);
    }
    let known = HashSet::<_>::from_iter(approved.iter().flatten().map(|ours| likeness::account(ours)));
    named.split(SEPARATOR).find(|theirs| {
        !known.contains(&likeness::account(theirs)) && approved.iter().all(|ours| differs(ours, theirs))
    })
}

/// Whether the bank names each of the approved accounts.
pub fn confirms(named: &str, approved: &[Option<&str>]) -> bool {
    let known = HashSet::<_>::from_iter(named.split(SEPARATOR).map(likeness::account));
    let is_named = |ours: &str| {
        known.contains(&likeness::account(ours))
            || named.split(SEPARATOR).any(|it| is_same(ours, it) == Some(true))
    };
    approved.iter().all(|ours| ours.is_some_and(is_named))
}
