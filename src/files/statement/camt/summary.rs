//! Checks a camt page against the control totals in its `TxsSummry`.

use roxmltree::Node;
use rust_decimal::Decimal;

use super::amounts::{change, side};
use super::xml::{at, children, text_at};
use crate::files::statement::page::Page;
use crate::files::statement::{Entry, Side, Statement, entry};

const TOTALS: [(&str, Option<Side>, &str); 3] = [
    ("TtlDbtNtries", Some(Side::Debit), "debits"),
    ("TtlCdtNtries", Some(Side::Credit), "credits"),
    ("TtlNtries", None, "entries"),
];

pub(super) fn check(node: Node<'_, '_>, page: &Page, statement: &mut Statement) {
    let Some(summary) = at(node, "TxsSummry") else { return };
    // Banks differ on whether pending entries count, and whether a batch counts as one.
    let booked = Vec::from_iter(page.entries.iter().map(Entry::change));
    let listed = children(node, "Ntry").filter_map(|entry| change(entry, 0).ok()).map(|(change, _)| change);
    let parts = page.entries.iter().flat_map(|entry| &entry.transactions);
    let ways = [booked, listed.collect(), parts.map(|part| part.side.signed(part.amount)).collect()];

    for (element, side, what) in TOTALS {
        let Some(total) = at(summary, element) else { continue };
        let figures = ways.each_ref().map(|changes| Figures::of(changes, side));
        let Figures { count: found, sum: found_sum, net: found_net } = figures[0];
        let sum = text_at(total, "Sum").and_then(entry::decimal).map(|sum| sum.abs());
        let count = text_at(total, "NbOfNtries").and_then(|count| count.parse::<usize>().ok());
        // Some banks put the net amount where the sum belongs.
        let is_sum = |sum| figures.iter().any(|it| it.sum == sum || it.net.abs() == sum);
        let (list, difference) = if let Some(sum) = sum.filter(|&sum| !is_sum(sum)) {
            (&mut statement.gaps, format!("{what} of {sum}, but the file has {found_sum}"))
        } else if let Some(net) = net(total).filter(|&net| figures.iter().all(|it| it.net != net)) {
            // A net amount alone is not worth a gap where the balances prove the same figure.
            let list =
                if page.adds_up() == Some(true) { &mut statement.notices } else { &mut statement.gaps };
            (list, format!("{what} of {net} net, but the file has {found_net}"))
        } else if let Some(count) = count.filter(|&count| figures.iter().all(|it| it.count != count)) {
            let list = if sum.is_some() { &mut statement.notices } else { &mut statement.gaps };
            (list, format!("{count} {what}, but the file has {found}"))
        } else {
            continue;
        };
        list.push(format!("line {}: the bank's summary has {difference}", page.line));
    }
}

fn net(total: Node<'_, '_>) -> Option<Decimal> {
    let (node, amount) = at(total, "TtlNetNtry").map_or((total, "TtlNetNtryAmt"), |net| (net, "Amt"));
    Some(side(node)?.signed(entry::decimal(text_at(node, amount)?)?.abs()))
}

#[derive(Clone, Copy)]
struct Figures {
    count: usize,
    sum: Decimal,
    net: Decimal,
}

impl Figures {
    fn of(changes: &[Decimal], side: Option<Side>) -> Self {
        let own = || changes.iter().filter(|&&change| side.is_none_or(|side| Side::of(change) == side));
        Self { count: own().count(), sum: own().map(Decimal::abs).sum(), net: own().sum() }
    }
}
