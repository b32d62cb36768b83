//! The keys of a rule that look inside an agent's call: `commands`, `paths` and `hosts`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Controls, Rule, Verdict};

/// What a pattern is about. Each is a key of a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aspect {
    Commands,
    Paths,
    Hosts,
}

pub type Patterns = BTreeMap<Aspect, BTreeSet<String>>;

/// A pattern as a rule uses it. One that allows is read strictly, and any other generously.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    pub aspect: Aspect,
    pub allows: bool,
    pub text: String,
}

impl Aspect {
    /// Says how to write a pattern, if this is none.
    pub(super) fn check(self, pattern: &str) -> Result<(), String> {
        let (is_well_formed, form) = match self {
            Self::Commands => (
                !pattern.contains(|c| "|&;<>()$`*?\\\"'".contains(c)),
                "the leading words of one command, such as \"cargo test\"",
            ),
            Self::Paths => (
                glob::Pattern::new(pattern).is_ok()
                    && !pattern.starts_with('~')
                    && !pattern.ends_with('/')
                    && pattern.split('/').all(|name| name != "." && name != ".."),
                "a path from the project's folder or from the root, such as \"src/**\" or \"/tmp/*.log\"",
            ),
            Self::Hosts => (
                (pattern.strip_prefix("*.").unwrap_or(pattern).chars())
                    .all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c)),
                "a host alone, such as \"docs.example.com\", \"*.example.com\" or \"localhost:3000\"",
            ),
        };
        if is_well_formed && !pattern.trim().is_empty() && !pattern.contains(char::is_control) {
            return Ok(());
        }
        Err(format!("`{self}` has {pattern:?}; write {form}"))
    }
}

impl fmt::Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Rule {
    pub fn allows(&self) -> bool {
        self.verdict == Verdict::Allow
    }

    /// Whether the patterns of `wider` match every call that its own do.
    pub fn has_patterns_within(&self, wider: &Rule) -> bool {
        let is_within = |(aspect, all): (&Aspect, &BTreeSet<String>)| {
            self.patterns.get(aspect).is_some_and(|own| own.is_subset(all))
        };
        // To a rule that allows, each key is one more kind of part that a call may have.
        let is_as_strict = self.allows() && self.patterns.keys().eq(wider.patterns.keys());
        wider.patterns.is_empty()
            || (wider.patterns.iter().all(is_within) && (!wider.allows() || is_as_strict))
    }
}

impl Controls {
    pub fn patterns(&self) -> impl Iterator<Item = Pattern> {
        self.rules.iter().flat_map(|rule| {
            rule.patterns.iter().flat_map(|(aspect, texts)| {
                texts.iter().map(|text| Pattern {
                    aspect: *aspect,
                    allows: rule.allows(),
                    text: text.clone(),
                })
            })
        })
    }
}
