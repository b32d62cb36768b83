//! A seat: the roles, any of which may cast one of a rule's votes.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::parse::OneOrMany;
use super::{OWNER, SUBJECT};
use crate::domain::{Name, Span};

/// In a rule, a role may hold one `{label}`, which each request's label completes.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(Arc<[String]>);

/// Who may fill one open seat, if it stays open or nobody else can.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fallback {
    pub role: Seat,
    /// How long after the request got its terms. Without it, only a seat that nobody else can fill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Span>,
}

impl Seat {
    pub(in crate::domain) fn of(role: &str) -> Self {
        Self([role.into()].into())
    }

    pub fn roles(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether this role fills it, for some request.
    pub fn takes(&self, role: &str) -> bool {
        self.roles().any(|own| match parts(own) {
            Some([before, _, after]) => {
                let label = role.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
                label.is_some_and(|label| !label.is_empty()) && !is_a_tie(role)
            }
            None => own == role,
        })
    }

    /// The names of the labels that complete it.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.roles().filter_map(|role| Some(parts(role)?[1]))
    }

    pub fn has_a_label(&self) -> bool {
        self.labels().next().is_some()
    }

    /// The seat for a request with these labels. A label that makes no role leaves one that nobody holds.
    pub(in crate::domain) fn completed(&self, labels: &BTreeMap<String, String>) -> Self {
        let complete = |role: &str| {
            let Some([before, label, after]) = parts(role) else { return role.to_owned() };
            let role = labels.get(label).map(|value| [before, value, after].concat());
            role.filter(|role| role.parse::<Name>().is_ok() && !is_a_tie(role))
                .unwrap_or("no such role".into())
        };
        match self.has_a_label() {
            true => Self(self.roles().map(complete).collect()),
            false => self.clone(),
        }
    }
}

fn is_a_tie(role: &str) -> bool {
    role == OWNER || role == SUBJECT
}

/// What stands before a role's `{label}`, the label's name, and what stands after.
fn parts(role: &str) -> Option<[&str; 3]> {
    let (before, rest) = role.split_once('{')?;
    let (label, after) = rest.split_once('}')?;
    Some([before, label, after])
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.join(" or "))
    }
}

/// One role is a string, and several are a list.
impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &*self.0 {
            [role] => role.serialize(serializer),
            roles => roles.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let OneOrMany(roles) = OneOrMany::deserialize(deserializer)?;
        if roles.is_empty() {
            return Err(de::Error::custom("a seat needs at least one role"));
        }
        for role in &roles {
            match parts(role) {
                None => drop(role.parse::<Name>().map_err(de::Error::custom)?),
                Some([before, label, after]) => {
                    let is_label =
                        !label.trim().is_empty() && !label.contains(|c: char| c == '{' || c.is_control());
                    if !is_label || [before, "x", after].concat().parse::<Name>().is_err() {
                        let advice = "is not a role with one label, such as \"budget:{cost_centre}\"";
                        return Err(de::Error::custom(format!("{role:?} {advice}")));
                    }
                }
            }
        }
        Ok(Self(roles.into_iter().collect()))
    }
}
