//! Tells whether two spellings are of one account. A bank may give an IBAN, a national number or only the last digits.

use std::collections::HashSet;

use super::words::fold;
use crate::domain::likeness;

/// Parts the accounts of a batch whose amounts are not given, where they are kept as one text.
pub const SEPARATOR: &str = "; ";

/// Fewer digits than this could be in any account's number.
const MIN_DIGITS: usize = 5;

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

/// The first account that the bank names and that was not approved. `None` stands for a request with no account.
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
