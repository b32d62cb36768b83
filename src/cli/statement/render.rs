//! A comparison, as lines for people.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use crate::api::Recorded;
use crate::cli::findings::{self, shortened, some_of};
use crate::cli::table::Table;
use crate::cli::text::{self, short};
use crate::domain::{Currency, RequestId};
use crate::payments::statement::{Basis, Comparison, Figures, Item, Missing, Settlement};

pub fn figures(figures: &Figures<'_>) -> Vec<String> {
    let mut table = Table::default();
    table.row(["format", figures.format]);
    for (currency, period) in figures.periods {
        table.row(["period", &format!("{} to {}, in {currency}", period.from, period.to)]);
    }
    table.row(["entries", &text::number(figures.entries)]);
    table.row(["debits", &text::sums(&figures.debits)]);
    table.row(["credits", &text::sums(&figures.credits)]);
    table.row(match figures.balances_add_up {
        Some(true) => ["balances", "add up"],
        Some(false) => ["balances", "do not add up"],
        None => ["balances", "none to check the entries against"],
    });
    table.lines()
}

pub fn gaps(gaps: &[String]) -> Vec<String> {
    section("Entries may be missing".into(), gaps.to_vec())
}

/// What is in order comes first, so that the findings are still on the screen at the end.
pub fn comparison(comparison: &Comparison) -> Vec<String> {
    let mut verdict = match comparison.findings() {
        0 => "No findings: every debit is accounted for.".into(),
        findings => format!("{}.", text::count(findings, "finding")),
    };
    if comparison.other_findings > 0 {
        let others = text::count(comparison.other_findings, "finding");
        verdict += &format!(" Open from other statements: {others}; see `countersign findings list`.");
    }
    let (checked, matched) =
        (text::number(comparison.accounts_checked), text::number(comparison.matched.len()));
    let title = format!("Matched, with the account checked in {checked} of {matched}");
    [
        summary(&title, &comparison.matched, |item| item.by.map_or("", basis)),
        summary("Matched now, from earlier statements", &comparison.matched_earlier, |item| {
            item.by.map_or("", basis)
        }),
        summary("Cleared", &comparison.cleared, |_| "by two people"),
        summary("Excluded", &comparison.excluded, |item| item.reason.as_deref().unwrap_or_default()),
        items("Excluded now, from earlier statements", &comparison.excluded_earlier),
        section("Remarks".into(), comparison.remarks.clone()),
        items("Returned", &comparison.returned),
        requests("Released, and not yet on the statement", &comparison.still_open),
        gaps(&comparison.gaps),
        requests("Done, but not on the statement", &comparison.not_on_statement),
        items("Disputed by another statement", &comparison.disputed),
        items("Unexplained returns", &comparison.unexplained_returns),
        items("Ambiguous", &comparison.ambiguous),
        items("Paid with another amount", &comparison.paid_another_amount),
        items("Paid twice", &comparison.paid_twice),
        items("Paid without approval", &comparison.paid_without_approval),
        vec![String::new(), verdict],
    ]
    .concat()
}

pub fn recorded(Recorded { position, replayed }: Recorded, new_entries: usize) -> String {
    match replayed {
        true => format!("Already on record, at position {position}."),
        false => format!(
            "Recorded, at position {position}. Entries new to the books: {}.",
            text::number(new_entries)
        ),
    }
}

pub fn settlement(to_settle: &[RequestId], settlement: &Settlement) -> Vec<String> {
    let mut lines = Vec::new();
    if !to_settle.is_empty() {
        let open = text::count(to_settle.len(), "open request");
        lines.push(format!("It shows {open} paid. To mark as done, run this again with --settle."));
    }
    if !settlement.settled.is_empty() {
        lines.push(format!("Marked {} as done.", text::count(settlement.settled.len(), "request")));
    }
    let refusals = settlement.refused.iter();
    lines.extend(refusals.map(|(id, refusal)| format!("Not settled: {}: {refusal}", short(*id))));
    lines
}

fn basis(basis: Basis) -> &'static str {
    match basis {
        Basis::Reference => "by the ledger's reference",
        Basis::PayeeAndReference => "by payee and reference",
        Basis::PayeeTotal => "by a payee's total",
        Basis::ReleaseTotal => "by a release's total",
        Basis::RunTotal => "by a run's total",
        Basis::Hand => "by two people",
    }
}

fn section(title: String, body: Vec<String>) -> Vec<String> {
    if body.is_empty() {
        return body;
    }
    [String::new(), title].into_iter().chain(body.iter().map(|line| format!("  {line}"))).collect()
}

/// A count and a total for each kind of item.
fn summary<'a>(title: &str, items: &'a [Item], kind: impl Fn(&'a Item) -> &'a str) -> Vec<String> {
    let mut kinds = BTreeMap::<_, (usize, BTreeMap<Currency, Decimal>)>::new();
    for item in items {
        let (count, totals) = kinds.entry(kind(item)).or_default();
        *count += 1;
        *totals.entry(item.line.currency).or_default() += item.line.amount;
    }
    let mut table = Table::default().right(1).right(2);
    for (kind, (count, totals)) in kinds {
        table.row([kind, &text::count(count, "debit"), &text::sums(&totals)]);
    }
    section(title.into(), table.lines())
}

fn items(title: &str, items: &[Item]) -> Vec<String> {
    let mut table =
        Table::new(&["LINE", "DATE", "AMOUNT", "TEXT", "REQUEST", "FINDING", "WHY"]).right(0).right(2);
    for Item { line, requests, finding, reason, .. } in items {
        table.row([
            line.file.as_ref().map_or(line.line.to_string(), |file| format!("{file}:{}", line.line)),
            line.date.to_string(),
            text::money(line.amount, line.currency),
            shortened(&line.text),
            some_of(requests),
            finding.map(findings::short).unwrap_or_default(),
            reason.clone().unwrap_or_default(),
        ]);
    }
    section(format!("{title}: {}", text::number(items.len())), table.lines())
}

fn requests(title: &str, requests: &[Missing]) -> Vec<String> {
    let mut table = Table::new(&["REQUEST", "RELEASED", "AMOUNT", "PAYEE", "REFERENCE", "NOTE"]).right(2);
    for request in requests {
        table.row([
            short(request.id),
            request.released.to_string(),
            text::money(request.amount, request.currency),
            shortened(request.payee.as_deref().unwrap_or_default()),
            shortened(request.reference.as_deref().unwrap_or_default()),
            request.reason.clone().unwrap_or_default(),
        ]);
    }
    section(format!("{title}: {}", text::number(requests.len())), table.lines())
}
