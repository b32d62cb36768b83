//! Applies the transactions of an OFX file that replace or delete others, and reports ids that repeat.

use std::collections::{HashMap, HashSet};

use super::Section;
use crate::files::statement::page::{Corrected, Correction};
use crate::files::statement::{Statement, StatementError};

/// Returns the corrections too, since what they correct may be in another file.
pub(super) fn apply(
    sections: &mut [Section],
    statement: &mut Statement,
) -> Result<Vec<Correction>, StatementError> {
    let accounts = Vec::from_iter(sections.iter().map(Section::account));
    let owned = sections
        .iter()
        .zip(&accounts)
        .flat_map(|(it, account)| it.rows.iter().map(move |row| (account, row)));
    let rows = Vec::from_iter(owned);
    let mut by_id: HashMap<_, Vec<usize>> = HashMap::new();
    for (at, (account, row)) in rows.iter().enumerate().filter(|(_, (_, row))| !row.get("FITID").is_empty()) {
        by_id.entry((account, row.get("FITID"))).or_default().push(at);
    }
    let (mut corrections, mut dropped, mut corrected) = (Vec::new(), HashSet::new(), HashSet::new());
    for (at, (account, row)) in rows.iter().enumerate() {
        let (line, id) = (row.line, row.get("CORRECTFITID"));
        let verb = match row.get("CORRECTACTION").to_ascii_uppercase().as_str() {
            _ if id.is_empty() => continue,
            "REPLACE" => "replaces",
            "DELETE" => "deletes",
            // Some banks fill `CORRECTFITID` in on every transaction, with its own id.
            "" if id == row.get("FITID") => continue,
            other => return Err(StatementError::unreadable(line, "REPLACE or DELETE", other)),
        };
        let mut targets = by_id.get(&(account, id)).into_iter().flatten().filter(|&&target| target != at);
        let target = targets.next();
        if targets.next().is_some() || !corrected.insert((account, id)) {
            return Err(StatementError::damaged(line, "it is not clear which transaction this one corrects"));
        }
        dropped.extend(target.copied().into_iter().chain((verb == "deletes").then_some(at)));
        statement.notices.push(match target {
            Some(&target) => format!("line {line}: {verb} line {}, which is left out", rows[target].1.line),
            None => format!(
                "line {line}: {verb} the transaction {id:?}, which is not in this file; check the one that has it"
            ),
        });
        corrections.push(Correction { line, account: account.to_string(), of: Corrected::Entry(id.into()) });
    }
    // To drop one of two alike would hide a payment that was made twice.
    let (mut ids, mut contents) = (HashSet::new(), HashSet::new());
    let (mut copies, mut namesakes) = (Vec::new(), Vec::new());
    for (_, (account, row)) in rows.iter().enumerate().filter(|(at, _)| !dropped.contains(at)) {
        let id = (account, row.get("FITID"));
        match (ids.insert(id), contents.insert((id, row.date, row.amount, row.text()))) {
            _ if id.1.is_empty() => {}
            (_, false) => copies.push(row.line),
            (false, true) => namesakes.push(row.line),
            (true, true) => {}
        }
    }
    statement.notice(&copies, "counted, though it repeats an earlier transaction, FITID and all");
    statement.notice(&namesakes, "counted, though another transaction has its FITID");

    let mut places = 0..;
    for section in sections {
        section.rows.retain(|_| places.next().is_some_and(|at| !dropped.contains(&at)));
    }
    Ok(corrections)
}
