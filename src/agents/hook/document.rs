//! Edits a JSON document in place, so that every byte outside the edit stays as its author wrote it.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::evidence::{Json, JsonError};

/// The text of a JSON object. A path is its keys and the indexes of its lists, from the top.
pub struct Document(String);

impl Document {
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        let document = Self(if text.trim().is_empty() { "{}\n" } else { text }.into());
        document.root().parse::<Json>()?;
        Ok(document)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn get(&self, path: &[&str]) -> Option<Value> {
        serde_json::from_str(self.find(path)?).ok()
    }

    pub fn replace(&mut self, path: &[&str], value: &Value) {
        if let Some(old) = self.span(path) {
            self.0.replace_range(old, &self.render(value, path.len()));
        }
    }

    /// Adds a last member to an object, or with no key a last item to a list.
    pub fn append(&mut self, path: &[&str], key: Option<&str>, value: &Value) {
        let Some(inside) = self.inside(path) else { return };
        let key = key.map(|key| format!("{}: ", Value::from(key))).unwrap_or_default();
        let member = format!("{}{key}{}", self.new_line(path.len() + 1), self.render(value, path.len() + 1));
        match self.0[inside.clone()].trim_end().len() {
            0 => self.0.replace_range(inside, &(member + &self.new_line(path.len()))),
            used => self.0.insert_str(inside.start + used, &format!(",{member}")),
        }
    }

    /// Takes a value out, with its key and one comma.
    pub fn remove(&mut self, path: &[&str]) {
        let Some((_, parent)) = path.split_last() else { return };
        let (Some(value), Some(inside)) = (self.span(path), self.inside(parent)) else { return };
        let siblings = self.find(parent).into_iter().flat_map(|parent| members(parent).into_values());
        let previous =
            siblings.map(|sibling| self.span_of(sibling).end).filter(|end| *end < value.start).max();
        let gap = match (previous, self.0[value.end..inside.end].find(',')) {
            (Some(end), _) => end..value.end,
            (None, Some(comma)) => inside.start..value.end + comma + 1,
            (None, None) => inside,
        };
        self.0.replace_range(gap, "");
    }

    fn root(&self) -> &str {
        self.0.trim_start_matches('\u{feff}').trim_ascii()
    }

    fn find(&self, path: &[&str]) -> Option<&str> {
        path.iter().try_fold(self.root(), |parent, step| members(parent).remove(*step))
    }

    fn span(&self, path: &[&str]) -> Option<Range<usize>> {
        self.find(path).map(|value| self.span_of(value))
    }

    /// What is between the brackets of an object or a list.
    fn inside(&self, path: &[&str]) -> Option<Range<usize>> {
        let whole = self.span_of(self.find(path).filter(|value| value.starts_with(['{', '[']))?);
        Some(whole.start + 1..whole.end - 1)
    }

    /// `part` is a slice of the text.
    fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.len()
    }

    /// A line break and an indent, in the document's own style.
    fn new_line(&self, depth: usize) -> String {
        let indents = self.root().lines().map(|line| &line[..line.len() - line.trim_ascii_start().len()]);
        let unit = indents.into_iter().find(|indent| !indent.is_empty()).unwrap_or("  ");
        String::from(if self.0.contains("\r\n") { "\r\n" } else { "\n" }) + &unit.repeat(depth)
    }

    fn render(&self, value: &Value, depth: usize) -> String {
        let indented = |line: &str| {
            let text = line.trim_ascii_start();
            self.new_line(depth + (line.len() - text.len()) / 2) + text
        };
        format!("{value:#}").lines().map(indented).collect::<String>().trim_ascii_start().into()
    }
}

/// The text of each value of an object by its key, or of a list by its index.
fn members(parent: &str) -> BTreeMap<String, &str> {
    let items = serde_json::from_str::<Vec<&RawValue>>(parent).into_iter().flatten();
    let items = items.enumerate().map(|(index, item)| (index.to_string(), item));
    let members = serde_json::from_str::<BTreeMap<String, &RawValue>>(parent).into_iter().flatten();
    items.chain(members).map(|(name, value)| (name, value.get())).collect()
}
