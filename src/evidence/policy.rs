//! Which witnesses must have cosigned a checkpoint, in the C2SP format `tlog-policy`.

use std::collections::{BTreeSet, HashMap};
use std::str::FromStr;

use url::Url;

use super::{VerifierKey, WitnessKey};
use crate::domain::{ParseError, Timestamp};

/// Of logs, of witnesses and of groups.
const MAX_OF_EACH: usize = 256;
const NONE: &str = "none";

/// Logs, witnesses, and how many of those witnesses are enough. Its text is a C2SP `tlog-policy`:
///
/// ```text
/// log KEY_OF_THE_LEDGER
/// witness auditor KEY_OF_THE_WITNESS https://witness.example.com
/// quorum auditor
/// ```
#[derive(Debug, Clone, Default)]
pub struct WitnessPolicy {
    logs: Vec<VerifierKey>,
    /// Each group comes after its members.
    nodes: Vec<Node>,
    quorum: Option<usize>,
}

#[derive(Debug, Clone)]
enum Node {
    Witness(Box<Witness>),
    Group { needed: usize, members: Vec<usize> },
}

#[derive(Debug, Clone)]
pub struct Witness {
    pub name: String,
    pub key: WitnessKey,
    pub url: Option<Url>,
}

impl WitnessPolicy {
    pub(crate) fn logs(&self) -> &[VerifierKey] {
        &self.logs
    }

    /// One that names no log is for any.
    pub(crate) fn is_for(&self, origin: &str) -> bool {
        self.logs.is_empty() || self.logs.iter().any(|log| log.name() == origin)
    }

    pub(crate) fn witnesses(&self) -> impl Iterator<Item = &Witness> {
        self.nodes
            .iter()
            .filter_map(|node| if let Node::Witness(witness) = node { Some(&**witness) } else { None })
    }

    pub(crate) fn asks_for_a_witness(&self) -> bool {
        self.quorum.is_some()
    }

    /// When the quorum was reached, if it was, given when each witness cosigned.
    pub(crate) fn met_at(&self, cosigned_at: impl Fn(&Witness) -> Option<Timestamp>) -> Option<Timestamp> {
        let mut times: Vec<Option<Timestamp>> = Vec::new();
        for node in &self.nodes {
            times.push(match node {
                Node::Witness(witness) => cosigned_at(witness),
                Node::Group { needed, members } => {
                    let mut reached = Vec::from_iter(members.iter().filter_map(|member| times[*member]));
                    reached.sort_unstable();
                    reached.get(needed - 1).copied()
                }
            });
        }
        times[self.quorum?]
    }

    pub(crate) fn is_met_by(&self, note: &str) -> bool {
        self.met_at(|witness| Some(witness.key.cosignature(note)?.at)).is_some()
    }
}

impl FromStr for WitnessPolicy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut reading = Reading::default();
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let words = Vec::from_iter(line.split([' ', '\t']).filter(|word| !word.is_empty()));
            reading.take(&words).map_err(|problem| ParseError(format!("line {number}: {problem}")))?;
        }
        let lacking =
            || ParseError("it has no `quorum` line, which says whose cosignatures are enough".into());
        reading.has_quorum.then_some(reading.policy).ok_or_else(lacking)
    }
}

#[derive(Default)]
struct Reading<'a> {
    policy: WitnessPolicy,
    names: HashMap<&'a str, usize>,
    members: BTreeSet<usize>,
    has_quorum: bool,
}

impl<'a> Reading<'a> {
    fn take(&mut self, words: &[&'a str]) -> Result<(), String> {
        match *words {
            [] => Ok(()),
            [first, ..] if first.starts_with('#') => Ok(()),
            _ if self.policy.logs.len().max(self.policy.nodes.len() / 2) >= MAX_OF_EACH => {
                Err("it is too long".into())
            }
            ["log", key] | ["log", key, _] => self.log(key),
            ["witness", name, key] => self.witness(name, key, None),
            ["witness", name, key, url] => self.witness(name, key, Some(url)),
            ["group", name, needed, ref members @ ..] => self.group(name, needed, members),
            ["quorum", _] if self.has_quorum => Err("there is a `quorum` line already".into()),
            ["quorum", name] => {
                (self.policy.quorum, self.has_quorum) =
                    ((name != NONE).then(|| self.find(name)).transpose()?, true);
                Ok(())
            }
            _ => {
                Err("write `log KEY`, `witness NAME KEY [URL]`, `group NAME K MEMBER…` or `quorum NAME`"
                    .into())
            }
        }
    }

    fn log(&mut self, key: &str) -> Result<(), String> {
        let key: VerifierKey = key.parse().map_err(|_| "that is not the verifier key of a ledger")?;
        if self.policy.logs.iter().any(|other| other.has_the_bytes_of(&key)) {
            return Err("another log has this key".into());
        }
        self.policy.logs.push(key);
        Ok(())
    }

    fn witness(&mut self, name: &'a str, key: &str, url: Option<&str>) -> Result<(), String> {
        let key: WitnessKey =
            key.parse().map_err(|_| "that is not the verifier key of a witness, of type 4")?;
        if let Some(other) = self.policy.witnesses().find(|other| other.key.is_held_with(&key)) {
            return Err(format!("{:?} has this key too", other.name));
        }
        let web = |text| Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url
            .map(|text| web(text).ok_or("the address is not like https://witness.example.com"))
            .transpose()?;
        self.add(name, Node::Witness(Witness { name: name.into(), key, url }.into()))
    }

    fn group(&mut self, name: &'a str, needed: &str, names: &[&str]) -> Result<(), String> {
        let needed = match needed {
            "any" => Some(1),
            "all" => Some(names.len()),
            digits => digits.parse().ok(),
        };
        let needed = needed.filter(|needed| (1..=names.len()).contains(needed));
        let needed = needed.ok_or("a group needs `any`, `all`, or from 1 to as many as it has members")?;
        let members = names.iter().map(|member| match self.find(member)? {
            index if self.members.insert(index) => Ok(index),
            _ => Err(format!("{member:?} is in a group already, and would count twice")),
        });
        let members = members.collect::<Result<_, String>>()?;
        self.add(name, Node::Group { needed, members })
    }

    fn add(&mut self, name: &'a str, node: Node) -> Result<(), String> {
        if name == NONE || self.names.insert(name, self.policy.nodes.len()).is_some() {
            return Err(format!("the name {name:?} is taken"));
        }
        self.policy.nodes.push(node);
        Ok(())
    }

    fn find(&self, name: &str) -> Result<usize, String> {
        self.names
            .get(name)
            .copied()
            .ok_or_else(|| format!("no witness or group above this line is named {name:?}"))
    }
}
