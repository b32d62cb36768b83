//! Finds the balances that some banks write into OFX as if they were transactions.
//!
//! A payer chooses a payment's name and amount, so neither proves anything alone. A row is a balance only if
//! the bank gave it no id while it gave one to every real entry, and the running sums lead to it or from it.

use std::collections::HashSet;

use rust_decimal::Decimal;

use super::Section;
use super::record::Row;
use crate::files::statement::Statement;

const WORDS: [&str; 6] = ["balance", "saldo", "solde", "kontostand", "anfangssaldo", "endsaldo"];

pub(super) fn remove(section: &mut Section, statement: &mut Statement) {
    let rows = &section.rows;
    let has_id = |row: &Row| !row.get("FITID").trim_start_matches('0').is_empty();
    // Each row that is named like a balance, with the sum of the other rows before it.
    let (mut named, mut sum, mut others) = (Vec::new(), Decimal::ZERO, Vec::new());
    for row in rows {
        if is_named_balance(row) && !has_id(row) {
            named.push((row, sum));
        } else {
            sum += row.amount;
            others.push(row);
        }
    }
    let is_newest_first = rows.first().zip(rows.last()).is_some_and(|(first, last)| first.date > last.date);
    // The balance before all rows that each implies. True balances agree on it.
    let start =
        |&(row, before): &(&Row, Decimal)| row.amount - if is_newest_first { sum - before } else { before };
    let mut proved = HashSet::new();
    if !others.is_empty() && others.iter().all(|row| has_id(row)) {
        let ledger_start = section.ledger_balance.map(|closing| closing - sum);
        for (at, candidate) in named.iter().enumerate() {
            let neighbours = [at.checked_sub(1), Some(at + 1)].into_iter().filter_map(|at| named.get(at?));
            if neighbours.map(start).chain(ledger_start).any(|other| other == start(candidate)) {
                proved.insert(at);
            }
        }
    }
    let (mut balances, mut doubtful, mut previous) = (Vec::new(), Vec::new(), None);
    for (at, candidate @ (row, _)) in named.iter().enumerate() {
        if !proved.contains(&at) {
            doubtful.push(row.line);
            continue;
        }
        balances.push(row.line);
        if previous.replace(start(candidate)).is_some_and(|previous| previous != start(candidate)) {
            let line = row.line;
            statement
                .gaps
                .push(format!("line {line}: the entries do not lead to this balance from the last"));
        }
    }
    let is_named = |row: &&&Row| is_named_balance(row) && row.text().split(' ').count() <= 4;
    doubtful.extend(others.iter().filter(is_named).map(|row| row.line));
    doubtful.sort_unstable();
    statement.notice(&balances, "left out as a balance: it has no FITID, and the running sums agree with it");
    statement.notice(&doubtful, "counted, though it is named like a balance: the file does not prove it one");

    let mut candidates = 0..;
    section.rows.retain(|row| {
        let is_candidate = is_named_balance(row) && !has_id(row);
        !(is_candidate && candidates.next().is_some_and(|at| proved.contains(&at)))
    });
}

fn is_named_balance(row: &Row) -> bool {
    let text = row.text().to_lowercase();
    // Some banks space the word out, as `S A L D O`.
    let is_word = |word: &str| WORDS.contains(&word);
    text.split(|c: char| !c.is_alphabetic()).any(is_word) || is_word(&text.replace(' ', ""))
}
