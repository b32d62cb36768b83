//! The keys that an auditor got from the people themselves, in OpenSSH's format for allowed signers.

use std::str::FromStr;

use chrono::NaiveDateTime;

use crate::domain::{NAMESPACE, Name, ParseError, PublicKey, Timestamp};

/// People and their public keys, as `ssh-keygen -Y verify -f` takes them. Each is named as in the controls:
///
/// ```text
/// ben ssh-ed25519 AAAA…
/// cho valid-after="20270301093000Z" sk-ecdsa-sha2-nistp256@openssh.com AAAA…
/// ```
#[derive(Debug, Clone)]
pub struct AllowedSigners(Vec<Line>);

#[derive(Debug, Clone)]
struct Line {
    names: Vec<Name>,
    key: PublicKey,
    valid_after: Option<Timestamp>,
    valid_before: Option<Timestamp>,
}

impl AllowedSigners {
    pub(crate) fn allow(&self, name: &Name, key: &PublicKey, at: Timestamp) -> bool {
        let is_valid = |line: &Line| {
            line.valid_after.is_none_or(|start| start <= at) && line.valid_before.is_none_or(|end| at <= end)
        };
        self.0.iter().any(|line| line.key == *key && line.names.contains(name) && is_valid(line))
    }

    /// The names that a key is listed under, for any time.
    pub(crate) fn holders<'a>(&'a self, key: &'a PublicKey) -> impl Iterator<Item = &'a Name> {
        self.0.iter().filter(move |line| line.key == *key).flat_map(|line| &line.names)
    }

    /// Those who have a line that holds from just this time.
    pub(crate) fn starting_at(&self, at: Timestamp) -> impl Iterator<Item = &Name> {
        self.0.iter().filter(move |line| line.valid_after == Some(at)).flat_map(|line| &line.names)
    }
}

impl FromStr for AllowedSigners {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let read =
            lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(|(number, line)| {
                Line::parse(line).map_err(|problem| ParseError(format!("line {number}: {problem}")))
            });
        let lines = Vec::from_iter(read.collect::<Result<Vec<_>, _>>()?.into_iter().flatten());
        if let Some(ended) = lines.iter().find(|line| lines.iter().any(|other| other.outlasts(line))) {
            let key = ended.key.fingerprint();
            return Err(ParseError(format!(
                "one line ends the key {key}, and another leaves it valid; keep one"
            )));
        }
        let none = || ParseError(format!("it has no key for the namespace {NAMESPACE}"));
        (!lines.is_empty()).then_some(Self(lines)).ok_or_else(none)
    }
}

impl Line {
    /// Whether it makes the other's `valid-before` mean nothing.
    fn outlasts(&self, other: &Self) -> bool {
        other.valid_before.is_some_and(|end| {
            self.valid_before.is_none() && self.valid_after.is_none_or(|start| start <= end)
        }) && self.key == other.key
            && self.names.iter().any(|name| other.names.contains(name))
    }

    /// `None` if it is for other namespaces alone.
    fn parse(text: &str) -> Result<Option<Self>, String> {
        if text.parse::<PublicKey>().is_ok() {
            return Err("put the person's name, as the controls have it, before their key".into());
        }
        // The second would pass for the first one's comment.
        if text.split_whitespace().filter(|word| word.starts_with("AAAA")).count() > 1 {
            return Err("it has two keys; give each a line of its own".into());
        }
        let (names, rest) = split_outside_quotes(text, char::is_whitespace);
        let (mut options, key) = match rest.parse::<PublicKey>() {
            Ok(key) => ("", key),
            Err(error) => {
                let (options, rest) = split_outside_quotes(rest, char::is_whitespace);
                (options, rest.parse().map_err(|_| error.to_string())?)
            }
        };
        if names.contains(['*', '?', '!']) {
            return Err("a pattern would trust one key for anybody; name each person".into());
        }
        let names = names.trim_matches('"').split(',').map(str::parse).collect::<Result<_, ParseError>>();
        let (names, mut is_ours) = (names.map_err(|error| error.to_string())?, true);
        let mut line = Self { names, key, valid_after: None, valid_before: None };
        while !options.is_empty() {
            let option;
            (option, options) = split_outside_quotes(options, |c| c == ',');
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            match (name.to_ascii_lowercase().as_str(), value.trim_matches('"')) {
                ("namespaces", all) => is_ours = all.split(',').any(|it| it == NAMESPACE || it == "*"),
                ("valid-after", value) => line.valid_after = Some(time(value)?),
                ("valid-before", value) => line.valid_before = Some(time(value)?),
                _ => {
                    return Err(format!(
                        "only namespaces, valid-after and valid-before are taken, not {name:?}"
                    ));
                }
            }
        }
        Ok(is_ours.then_some(line))
    }
}

fn split_outside_quotes(text: &str, is_the_end: fn(char) -> bool) -> (&str, &str) {
    let mut is_quoted = false;
    let halves = text.split_once(|c| {
        is_quoted ^= c == '"';
        !is_quoted && is_the_end(c)
    });
    halves.map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

/// OpenSSH also takes local times, which would make a result depend on where it is checked.
fn time(text: &str) -> Result<Timestamp, String> {
    let digits = text.strip_suffix(['Z', 'z']).filter(|digits| [8, 12, 14].contains(&digits.len()));
    let time = digits
        .and_then(|digits| NaiveDateTime::parse_from_str(&format!("{digits:0<14}"), "%Y%m%d%H%M%S").ok());
    time.map(|time| time.and_utc().into())
        .ok_or_else(|| format!("write the time {text:?} in UTC, as YYYYMMDD[HHMM[SS]]Z"))
}
