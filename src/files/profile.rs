//! The answers for one source's files, kept with the shape of the file that they were given for.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::columns::{Columns, Field};
use super::header::words;
use super::{FileError, excerpt, quoted};

/// The options that one source's files need. `O` is [`list::Options`](super::list::Options) or
/// [`statement::Options`](super::statement::Options), whose `with_profile` uses it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Profile<O> {
    /// Its name.
    pub name: String,
    /// The answers.
    pub options: O,
    pub(crate) heading: Heading,
}

/// A file's columns, and what was read from which. It is empty for a file that is no table.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Heading {
    headers: Vec<String>,
    /// How many cells the widest row has, in a table with no header.
    width: Option<usize>,
    /// The header of each field and label.
    columns: BTreeMap<String, String>,
}

impl Heading {
    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    pub fn of<F: Field>(columns: &Columns<F>, labels: &BTreeMap<String, usize>) -> Self {
        let fields = columns.fields.iter().map(|(field, at)| (field.to_string(), at));
        let used = fields.chain(labels.iter().map(|(name, at)| (format!("label {name}"), at)));
        let headers = columns.header().into_iter().flat_map(|header| header.cells());
        let widest = || columns.body().map(|row| row.width()).max().unwrap_or_default();
        Self {
            headers: headers.map(|cell| excerpt(cell.text).into()).collect(),
            width: columns.header().is_none().then(widest),
            columns: used.map(|(name, &at)| (name, excerpt(&columns.column(at).header).into())).collect(),
        }
    }
}

/// What a file must be like for a profile's answers to hold.
#[derive(Debug, Clone)]
pub(crate) struct Expected {
    profile: String,
    heading: Heading,
    /// The words of each of its headers.
    headers: BTreeSet<Vec<String>>,
    /// The profile's encoding, unless another was given.
    encoding: Option<String>,
}

/// A profile that no longer fits.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}; read it without the profile, and pass --save-profile to save the new answers")]
pub struct Misfit(String);

impl Misfit {
    /// Without the advice, which is for the command line.
    pub fn cause(&self) -> &str {
        &self.0
    }
}

impl Expected {
    /// `overridden` names the fields and labels whose columns were given beside the profile.
    pub fn of<O>(profile: &Profile<O>, overridden: Vec<String>, encoding: Option<String>) -> Self {
        let mut heading = profile.heading.clone();
        overridden.iter().for_each(|name| drop(heading.columns.remove(name)));
        let headers = heading.headers.iter().map(|header| words(header)).collect();
        Self { profile: profile.name.clone(), heading, headers, encoding }
    }

    /// Whether a header came after the profile was saved.
    pub fn lacks(&self, header: &str) -> bool {
        !self.headers.contains(&words(excerpt(header)))
    }

    /// Fails if an answer may now mean something else. Returns a notice of any other change to the columns.
    pub fn check(&self, found: &Heading, bytes: &[u8]) -> Result<Option<String>, Misfit> {
        let saved = &self.heading;
        if (saved.headers.is_empty(), saved.width) != (found.headers.is_empty(), found.width) {
            return Err(Misfit(
                "the file has another form than the one that the profile was saved for".into(),
            ));
        }
        for (name, header) in &saved.columns {
            match found.columns.get(name) {
                Some(now) if words(now) == words(header) => {}
                Some(now) => {
                    return Err(Misfit(format!("the {name} was in {header:?}, and is now in {now:?}")));
                }
                // Whether some columns are read depends on their cells, and a notice then says so.
                None if found.headers.iter().any(|now| words(now) == words(header)) => {}
                None => return Err(Misfit(format!("the {name} was in {header:?}, which is gone"))),
            }
        }
        let is_utf_8 =
            !bytes.is_ascii() && !bytes.starts_with("\u{FEFF}".as_bytes()) && str::from_utf8(bytes).is_ok();
        if let Some(encoding) =
            self.encoding.as_ref().filter(|name| is_utf_8 && words(name).concat() != "utf8")
        {
            return Err(Misfit(format!("the file was in {encoding:?}, and is now in UTF-8")));
        }
        let changes = [("new", &found.headers, &saved.headers), ("gone", &saved.headers, &found.headers)];
        let changes = Vec::from_iter(changes.into_iter().filter_map(|(change, headers, others)| {
            let others = BTreeSet::from_iter(others.iter().map(|header| words(header)));
            let only = headers.iter().filter(|header| !others.contains(&words(header)));
            let only = Vec::from_iter(only.take(10).cloned());
            (!only.is_empty()).then(|| format!("{change}: {}", quoted(&only)))
        }));
        let (profile, changes) = (&self.profile, changes.join("; "));
        Ok((!changes.is_empty())
            .then(|| format!("the columns have changed since the profile {profile:?} was saved ({changes})")))
    }
}

/// Any refusal of a file that is read with a profile says so, since the profile may be the cause.
pub(crate) fn refusal(expected: Option<&Expected>, error: impl std::fmt::Display) -> FileError {
    FileError(match expected {
        Some(Expected { profile, .. }) => format!("the profile {profile:?} does not fit this file: {error}"),
        None => error.to_string(),
    })
}
