//! Gathers what is said about a list beside its payments or suppliers, and remembers which rows it was said about.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// How many lines a notice names.
const NAMED: usize = 5;
/// How many notices one row carries.
const CARRIED: usize = 8;

/// A row that makes no payment, or gives no supplier.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// The line on which it starts, or its row in the sheet, from 1.
    pub line: u32,
    /// Why, for people. Text from the file is quoted and escaped.
    pub reason: String,
}

#[derive(Default)]
pub(super) struct Remarks {
    pub skipped: Vec<Skipped>,
    pub notices: Vec<String>,
    /// The lines of each notice that is still being gathered.
    doubts: BTreeMap<String, Vec<u32>>,
    by_line: HashMap<u32, Vec<Arc<str>>>,
}

impl Remarks {
    pub fn skip(&mut self, line: u32, reason: impl Into<String>) {
        self.skipped.push(Skipped { line, reason: reason.into() });
    }

    /// One notice for all the lines of which `what` is true, if there are any. Their payments carry it.
    pub fn notice(&mut self, lines: &[u32], what: &str) {
        let named = lines.iter().take(NAMED).map(u32::to_string).collect::<Vec<_>>().join(", ");
        self.notices.push(match lines.len() {
            0 => return,
            1 => format!("line {named}: {what}"),
            2..=NAMED => format!("lines {named}: {what}"),
            count => format!("lines {named} and {} more: {what}", count - NAMED),
        });
        self.carry(lines, what);
    }

    /// Has the payments on these lines carry something that a notice says in other words.
    pub fn carry(&mut self, lines: &[u32], what: &str) {
        let what = Arc::<str>::from(what);
        for &line in lines {
            let carried = self.by_line.entry(line).or_default();
            carried.extend((carried.len() < CARRIED).then(|| what.clone()));
        }
    }

    /// Adds a line to a notice that [`Self::give_doubts`] gives.
    pub fn doubt(&mut self, line: u32, what: impl Into<String>) {
        self.doubts.entry(what.into()).or_default().push(line);
    }

    pub fn give_doubts(&mut self) {
        for (what, lines) in std::mem::take(&mut self.doubts) {
            self.notice(&lines, &what);
        }
    }

    /// What the payment of these lines carries.
    pub fn take(&mut self, lines: impl Iterator<Item = u32>) -> Box<[Arc<str>]> {
        let mut carried = Vec::new();
        for what in lines.filter_map(|line| self.by_line.remove(&line)).flatten() {
            carried.extend((carried.len() < CARRIED && !carried.contains(&what)).then_some(what));
        }
        carried.into()
    }
}
