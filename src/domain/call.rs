//! An agent's call of a tool, as the rules know it.
//!
//! A pattern cannot be tried on a pseudonym, so the leaf says which patterns matched each part of the call.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Aspect, Authority, Pattern, Pseudonym, RUN_COMMAND, Request, Rule, Terms, Version};

/// The label with which the hook says that a call goes beyond ordinary work on the project.
pub const REACHES: &str = "reaches";

/// The values of the label [`REACHES`].
pub mod reach {
    pub const SECRETS: &str = "secrets";
    /// What will run later: a host's settings, git's hooks, a shell's start-up files.
    pub const STARTUP: &str = "startup";
    pub const OUTSIDE: &str = "outside";
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    /// The version of the controls whose patterns were tried.
    pub controls: Version,
    /// Parts that look alike to the rules are one.
    pub parts: BTreeSet<Part>,
    /// Its command could run something that its words do not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opaque: bool,
}

/// One of a call's commands, paths or hosts. A call with none of them has one part, which is its tool.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<Aspect>,
    /// The patterns that match it, of rules that allow.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub covered_by: BTreeSet<String>,
    /// Those of the other rules.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub touched_by: BTreeSet<String>,
    /// What the answer `similar` grants for it, if anything wider is safe.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub similar: Option<Pseudonym>,
}

impl Call {
    fn parts_of(&self, aspect: Aspect) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.of == Some(aspect))
    }

    fn is_a_command(&self) -> bool {
        self.parts_of(Aspect::Commands).next().is_some()
    }

    /// The parts that must all be covered for it to pass. The files and hosts that a command names are not among
    /// them, since they say nothing of what it does.
    fn deciding_parts(&self) -> impl Iterator<Item = &Part> {
        let is_a_command = self.is_a_command();
        self.parts.iter().filter(move |part| !is_a_command || part.of == Some(Aspect::Commands))
    }

    /// What must be granted for it to pass, but for the commands that one of these rules covers. Nothing, if a
    /// part cannot be granted.
    pub(super) fn similar(&self, allowing: &[&Rule]) -> Vec<Pseudonym> {
        let is_allowed = |part: &Part| {
            let mut commands = allowing.iter().filter_map(|rule| rule.patterns.get(&Aspect::Commands));
            commands.any(|patterns| !patterns.is_disjoint(&part.covered_by))
        };
        let wanting =
            self.deciding_parts().filter(|part| part.of != Some(Aspect::Commands) || !is_allowed(part));
        wanting.map(|part| part.similar).collect::<Option<_>>().unwrap_or_default()
    }
}

impl Rule {
    /// The first key whose patterns do not match. A rule that allows needs every part, and any other needs one.
    pub(super) fn unmatched_key(&self, authority: &Authority, terms: &Terms) -> Option<Aspect> {
        let matches = |aspect: Aspect, patterns: &BTreeSet<String>| match &terms.call {
            // It is no call, or is older than patterns and so was tried against none.
            None if aspect == Aspect::Commands => !self.allows() && terms.action == RUN_COMMAND,
            None => !self.allows() && terms.session.is_some(),
            Some(call) if self.allows() => {
                call.parts_of(aspect).next().is_some()
                    && call.parts_of(aspect).all(|part| !patterns.is_disjoint(&part.covered_by))
                    && call
                        .deciding_parts()
                        .all(|part| part.of.is_some_and(|of| self.patterns.contains_key(&of)))
            }
            Some(call) => {
                let has_new = self.has_untried_patterns(aspect, authority, call);
                call.parts_of(aspect).any(|part| has_new || !patterns.is_disjoint(&part.touched_by))
            }
        };
        self.patterns
            .iter()
            .find(|(aspect, patterns)| !matches(**aspect, patterns))
            .map(|(aspect, _)| *aspect)
    }

    /// Whether it has a pattern that came into force after the call was read.
    pub fn has_untried_patterns(&self, aspect: Aspect, authority: &Authority, call: &Call) -> bool {
        self.patterns.get(&aspect).into_iter().flatten().any(|text| {
            let pattern = Pattern { aspect, allows: self.allows(), text: text.clone() };
            // One that is only proposed would come with the next version.
            let since = authority.patterns_since.get(&pattern).copied();
            call.controls < since.unwrap_or(authority.controls_version.next())
        })
    }

    /// Whether it allows a call that its author is unlikely to have had in mind, which then needs a person.
    /// `earlier` are the rules before it.
    pub(super) fn overlooks(&self, terms: &Terms, earlier: &[Rule]) -> bool {
        let Some(call) = terms.call.as_ref().filter(|_| self.allows()) else { return false };
        let reaches_too_far = match terms.labels.get(REACHES).filter(|_| !self.when.contains_key(REACHES)) {
            None => false,
            Some(place) if call.is_a_command() => place == reach::SECRETS,
            Some(place) => place != reach::OUTSIDE || !self.patterns.contains_key(&Aspect::Paths),
        };
        reaches_too_far || terms.could_slip_past(earlier)
    }

    /// Whether it says what this call does, and does not just take whatever comes.
    pub(super) fn spells_out(&self, terms: &Terms, call: &Call) -> bool {
        let names_the_tool = !call.is_a_command() && self.actions.contains(&terms.action);
        let knows_its_reach = !terms.labels.contains_key(REACHES)
            || self.when.contains_key(REACHES)
            || self.patterns.contains_key(&Aspect::Paths);
        knows_its_reach && (names_the_tool || !self.patterns.is_empty())
    }
}

impl Terms {
    /// Whether its command is opaque, and so may be one that some of these rules are meant to stop.
    pub(super) fn could_slip_past(&self, rules: &[Rule]) -> bool {
        let guards_commands = |rule: &Rule| {
            !rule.allows() && rule.names_action(&self.action) && rule.patterns.contains_key(&Aspect::Commands)
        };
        self.call.as_ref().is_some_and(|call| call.opaque) && rules.iter().any(guards_commands)
    }

    /// What the answer `similar` grants. Nothing, unless it would cover the whole call.
    pub fn similar(&self) -> Vec<Pseudonym> {
        self.call.as_ref().map(|call| call.similar(&[])).unwrap_or_default()
    }
}

impl Request {
    /// Whether a grant of `similar` would let calls like this one pass. No grant does so under a rule with patterns,
    /// because such a rule is there so that a person sees the calls that it matches.
    pub fn takes_similar(&self, authority: &Authority) -> bool {
        let is_its_rule = |rule: &&Rule| Some(&rule.name) == self.routing.rule.as_ref();
        !self.terms.similar().is_empty()
            && authority.controls.rules.iter().find(is_its_rule).is_some_and(|rule| rule.patterns.is_empty())
    }
}
