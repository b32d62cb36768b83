//! Tries a pattern on one part of a call.
//!
//! A pattern that allows must be sure, so it *covers* only what is spelt as it says. Any other need only have cause,
//! so it *touches* other spellings too.

use glob::MatchOptions;
use url::Url;

use super::programs::{after_runners, letters, program};
use crate::domain::Aspect;

/// Of a text that cannot be read, how many words after a program's name are taken for its arguments.
const MAX_ARGUMENTS: usize = 32;

#[derive(Debug)]
pub enum Subject {
    /// With `fewest_words` if it runs only what it says, and so can be covered by a pattern that long.
    Command {
        words: Vec<String>,
        fewest_words: Option<usize>,
    },
    /// The words of a line that cannot be read. Any of them could start a command.
    Text(Vec<String>),
    /// From the project's folder, or from the root if it is outside. `from_root` is always the latter.
    Path {
        path: String,
        from_root: String,
    },
    /// It is plain if no reader of the address could take another host from it.
    Host {
        name: String,
        port: Option<u16>,
        is_plain: bool,
    },
    /// What is too long or too odd to be tried. Nothing covers it, and everything touches it.
    Unknown(Aspect),
    Tool,
}

impl Subject {
    pub fn text(line: &str) -> Self {
        let bare = line.replace("\\\n", "").replace(['"', '\'', '\\'], "");
        let words = bare.split(|c: char| c.is_whitespace() || ";&|()<>`${},=".contains(c));
        Self::Text(words.filter(|word| !word.is_empty()).map(String::from).collect())
    }

    pub fn host(address: &str, is_plain: bool) -> Self {
        let Some((url, name)) = Url::parse(address).ok().and_then(|url| {
            let name = url.host_str()?.trim_end_matches('.').to_owned();
            Some((url, name))
        }) else {
            return Self::Unknown(Aspect::Hosts);
        };
        // The address must start as it is understood: with no user, escape, backslash or letter of another script.
        let origin = url.origin().ascii_serialization();
        let is_as_written = address.split_at_checked(origin.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(&origin) && (rest.is_empty() || rest.starts_with(['/', '?', '#']))
        });
        Self::Host {
            name,
            port: url.port(),
            is_plain: is_plain && is_as_written && origin.starts_with("http"),
        }
    }

    pub fn aspect(&self) -> Option<Aspect> {
        match self {
            Self::Command { .. } | Self::Text(_) => Some(Aspect::Commands),
            Self::Path { .. } => Some(Aspect::Paths),
            Self::Host { .. } => Some(Aspect::Hosts),
            Self::Unknown(aspect) => Some(*aspect),
            Self::Tool => None,
        }
    }

    pub fn is_covered_by(&self, pattern: &str) -> bool {
        match self {
            Self::Command { words, fewest_words: Some(fewest) } => {
                let wanted = Vec::from_iter(pattern.split_whitespace());
                wanted.len() >= *fewest && words.get(..wanted.len()).is_some_and(|leading| leading == wanted)
            }
            Self::Path { from_root, .. } if pattern.starts_with('/') => {
                is_a_glob_of(pattern, from_root, true)
            }
            Self::Path { path, .. } => !path.starts_with('/') && is_a_glob_of(pattern, path, true),
            Self::Host { name, port, is_plain } => *is_plain && names_host(pattern, &with_port(name, *port)),
            _ => false,
        }
    }

    pub fn is_touched_by(&self, pattern: &str) -> bool {
        match self {
            Self::Command { words, .. } => {
                let start = after_runners(&Vec::from_iter(words.iter().map(String::as_str)));
                could_be(pattern, words, 1) || (start > 0 && could_be(pattern, words, start + 1))
            }
            Self::Text(words) => could_be(pattern, words, words.len()),
            Self::Path { path, from_root } => {
                // `secrets/**` touches the folder too.
                let patterns = [pattern, pattern.strip_suffix("/**").unwrap_or(pattern)];
                patterns.iter().any(|it| is_a_glob_of(it, path, false) || is_a_glob_of(it, from_root, false))
            }
            Self::Host { name, port, .. } => {
                names_host(pattern, name) || names_host(pattern, &with_port(name, *port))
            }
            Self::Unknown(_) => true,
            Self::Tool => false,
        }
    }
}

pub fn with_port(name: &str, port: Option<u16>) -> String {
    port.map_or(name.into(), |port| format!("{name}:{port}"))
}

fn names_host(pattern: &str, host: &str) -> bool {
    let pattern = pattern.to_ascii_lowercase();
    pattern.strip_prefix('*').map_or(host == pattern, |parent| host.ends_with(parent))
}

fn is_a_glob_of(pattern: &str, path: &str, case_sensitive: bool) -> bool {
    let options = MatchOptions { case_sensitive, require_literal_separator: true, ..MatchOptions::new() };
    glob::Pattern::new(pattern).is_ok_and(|pattern| pattern.matches_with(path, options))
}

/// Whether a pattern's command could start at one of the first `starts` words.
fn could_be(pattern: &str, words: &[String], starts: usize) -> bool {
    let mut wanted = pattern.split_whitespace();
    let name = program(wanted.next().unwrap_or_default());
    let (options, operands): (Vec<&str>, Vec<&str>) = wanted.partition(|word| word.starts_with('-'));
    let most = if starts == 1 { words.len() } else { MAX_ARGUMENTS };
    (0..starts.min(words.len())).filter(|at| program(&words[*at]) == name).any(|at| {
        let arguments = &words[at + 1..words.len().min(at + 1 + most)];
        options.iter().all(|option| has_option(arguments, option)) && has_operands(arguments, &operands)
    })
}

/// In any place, and for `-rf` also as `-fr` or `-r -f`.
fn has_option(arguments: &[String], option: &str) -> bool {
    let has_letter = |letter| arguments.iter().any(|word| letters(word).contains(letter));
    arguments.iter().any(|word| word == option || word.split('=').next() == Some(option))
        || (letters(option).len() + 1 == option.len() && letters(option).chars().all(has_letter))
}

/// Whether these are the first operands. A word after an option may be that option's value, and no operand.
fn has_operands(arguments: &[String], mut wanted: &[&str]) -> bool {
    let mut follows_an_option = false;
    for word in arguments {
        let is_an_option = word.starts_with(['-', '+']);
        match wanted {
            [next, rest @ ..] if *next == word.as_str() => wanted = rest,
            _ if is_an_option || follows_an_option => {}
            _ => break,
        }
        follows_an_option = is_an_option;
    }
    wanted.is_empty()
}
