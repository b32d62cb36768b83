//! Applies the corrections in one file of a ZIP to the entries of the others.

use std::collections::{HashMap, HashSet};

use super::Source;
use crate::files::statement::StatementError;
use crate::files::statement::page::{Corrected, place};

/// Takes out the entries that another file replaces or deletes.
pub(super) fn apply(sources: &mut [Source]) -> Result<(), StatementError> {
    let mut corrections: HashMap<_, Vec<(String, u32)>> = HashMap::new();
    for Source { name, reading } in sources.iter() {
        for it in &reading.corrections {
            corrections.entry((it.account.clone(), it.of.clone())).or_default().push((name.clone(), it.line));
        }
    }
    for Source { name, reading } in sources {
        for page in &mut reading.pages {
            // A file that has the correction has applied it.
            let elsewhere = |of| {
                let places = corrections.get(&(page.account.clone(), of))?;
                places.first().filter(|_| places.iter().all(|(file, _)| file != name))
            };
            // Nothing says which of two reports of a day is the later.
            if let Some((other, _)) = page.days.iter().find_map(|&(_, day)| elsewhere(Corrected::Day(day))) {
                let (place, problem) = (place(Some(name), page.line), "this day is corrected in");
                return Err(StatementError::Overlap { place, problem, other: other.clone() });
            }
            let (mut taken, mut kept) = (HashSet::new(), Vec::new());
            for entry in std::mem::take(&mut page.entries) {
                match entry.bank_id.clone().and_then(|id| elsewhere(Corrected::Entry(id))) {
                    None => kept.push(entry),
                    Some((other, _)) if !taken.insert(entry.bank_id.clone()) => {
                        let (place, problem) =
                            (place(Some(name), entry.line), "this or its namesake is corrected in");
                        return Err(StatementError::Overlap { place, problem, other: other.clone() });
                    }
                    Some((other, line)) => {
                        let what = format!("left out, because line {line} of {other:?} corrects it");
                        reading.statement.notice(&[entry.line], &what);
                    }
                }
            }
            page.entries = kept;
        }
    }
    Ok(())
}
