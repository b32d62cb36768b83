//! How a statement compares with the ledger: what needs a look first, and what is in order folded away.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::account_name;
use super::findings::kind_name;
use crate::audit::explain::basis_in_words;
use crate::audit::text::{count, number, sums};
use crate::domain::add_to_totals;
use crate::files::statement::{Side, Statement};
use crate::payments::statement::{Comparison, Item, Missing, Reconciliation, book_of};
use crate::server::web::layout::{self, Tone};
use crate::server::web::pages::request::terms::fact;
use crate::server::web::pages::upload::question::without_options;
use crate::server::web::pages::{listing, rows};
use crate::server::web::text;
use crate::{Coverage, FindingKind, Name, OwnAccount, Request};

/// Of the requests that one entry concerns.
const MAX_LINKS: usize = 3;
/// A bank's text has no bound of its own that would suit a list.
const MAX_CHARS: usize = 300;

pub fn of(statement: &Statement, plan: &Reconciliation<'_>, accounts: &BTreeMap<Name, OwnAccount>) -> Markup {
    let found = plan.comparison();
    let notices = statement.notices.iter().chain(plan.notices()).chain(&found.remarks);
    let notices = Vec::from_iter(notices.map(|notice| without_options(notice)));
    html! {
        (verdict(found))
        div.halves {
            section.card { h2 { "The file" } (figures(statement, found)) }
            @for coverage in plan.coverages().iter().take(listing::MAX_LISTED) { (account(coverage, accounts)) }
        }
        @if !notices.is_empty() { (layout::notice(Tone::Plain, "How it was read", listing::sentences(&notices))) }
        (findings(found))
        (folded("Matched", &found.matched, false))
        (folded("Matched now, from earlier statements", &found.matched_earlier, true))
        (folded("Excluded", &found.excluded, true))
        (folded("Excluded now, from earlier statements", &found.excluded_earlier, true))
        (folded("Returned", &found.returned, true))
        (folded("Cleared by two people", &found.cleared, false))
        @if !found.still_open.is_empty() {
            details.card {
                summary { "Released, and not booked yet: " (number(found.still_open.len())) }
                (listing::some(&found.still_open, missing))
            }
        }
    }
}

/// The first of the payments that the books would show paid, some perhaps by an earlier statement.
pub fn to_settle(payments: &[Request], total: usize) -> Markup {
    let row = |it: &Request| {
        listing::payment(
            it.id,
            it.payee.as_deref(),
            listing::particulars(&it.reference),
            rows::amount(it).unwrap_or_default(),
        )
    };
    html! {
        @if total > 0 {
            details.card { summary { "To be marked as paid: " (number(total)) } (listing::some(payments, row)) (listing::more(total)) }
        }
    }
}

fn verdict(found: &Comparison) -> Markup {
    let others = html! { @if found.other_findings > 0 { p { "Open from other statements: " (count(found.other_findings, "finding")) "." } } };
    match found.findings() {
        0 => layout::notice(Tone::Good, "Every debit is accounted for", others),
        findings => layout::notice(
            Tone::Warn,
            count(findings, "finding"),
            html! {
                p { "Once the statement is recorded, each stays open until a later statement or two admins explain it." }
                (others)
            },
        ),
    }
}

fn figures(statement: &Statement, found: &Comparison) -> Markup {
    let balances = match statement.balances_add_up {
        Some(true) => "They add up",
        Some(false) => "They do not add up",
        None => "It has none to check the entries against",
    };
    let checked = (!found.matched.is_empty())
        .then(|| html! { "In " (number(found.accounts_checked)) " of " (number(found.matched.len())) " matched debits" });
    html! {
        dl.facts {
            (fact("Format", [html! { (statement.format) }]))
            (fact("Money out", [rows::totals(&statement.totals(Side::Debit))]))
            (fact("Money in", [rows::totals(&statement.totals(Side::Credit))]))
            (fact("New entries", [html! { (number(found.new_entries)) }]))
            (fact("Balances", [html! { (balances) }]))
            (fact("Payee's account checked", checked))
        }
    }
}

fn account(
    Coverage { book, from, to, opening, closing, .. }: &Coverage,
    ours: &BTreeMap<Name, OwnAccount>,
) -> Markup {
    let name = ours.iter().find(|(_, account)| book_of(account) == *book).map(|(name, _)| name);
    html! {
        section.card {
            h2 { "Account: " (text::plain(&account_name(book, name))) }
            dl.facts {
                (fact("Period", [listing::days(*from, *to)]))
                (fact("Opens at", opening.map(|balance| listing::balance(balance, book.currency))))
                (fact("Closes at", closing.map(|balance| listing::balance(balance, book.currency))))
            }
        }
    }
}

fn findings(found: &Comparison) -> Markup {
    let entries = [
        (FindingKind::PaidWithoutApproval, &found.paid_without_approval),
        (FindingKind::PaidTwice, &found.paid_twice),
        (FindingKind::PaidAnotherAmount, &found.paid_another_amount),
        (FindingKind::Ambiguous, &found.ambiguous),
        (FindingKind::UnexplainedReturn, &found.unexplained_returns),
        (FindingKind::Disputed, &found.disputed),
    ];
    let gaps = Vec::from_iter(found.gaps.iter().map(|gap| without_options(gap)));
    html! {
        @if !gaps.is_empty() { (layout::notice(Tone::Bad, kind_name(FindingKind::Gap), listing::sentences(&gaps))) }
        @for (kind, items) in entries {
            @if !items.is_empty() { h2 { (tally(kind_name(kind), items)) } (listing::some(items, entry)) }
        }
        @if !found.not_on_statement.is_empty() {
            h2 { (kind_name(FindingKind::NotOnStatement)) ": " (number(found.not_on_statement.len())) }
            (listing::some(&found.not_on_statement, missing))
        }
    }
}

fn folded(title: &str, items: &[Item], is_open: bool) -> Markup {
    html! { @if !items.is_empty() { details.card open[is_open] { summary { (tally(title, items)) } (listing::some(items, entry)) } } }
}

/// `Matched: 3, for 1,250.00 GBP`.
fn tally(title: &str, items: &[Item]) -> String {
    let mut totals = BTreeMap::new();
    items.iter().for_each(|item| add_to_totals(&mut totals, item.line.currency, item.line.amount));
    format!("{title}: {}, for {}", number(items.len()), sums(&totals))
}

pub fn start_of(words: &str) -> Markup {
    match words.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => html! { (text::plain(&words[..end])) "…" },
        None if words.is_empty() => html! { "No text" },
        None => text::plain(words),
    }
}

fn entry(Item { line, requests, by, reason, .. }: &Item) -> Markup {
    html! {
        div.what {
            span { (start_of(&line.text)) }
            small {
                (listing::day(line.date)) " · " (text::plain(&line.place()))
                @if let Some(by) = by { " · " (basis_in_words(*by)) }
                @if let Some(reason) = reason { " · " (start_of(reason)) }
                @for id in requests.iter().take(MAX_LINKS) { " · " a href=(rows::request_path(*id)) target="_blank" { (id.bank_reference()) } }
                @if requests.len() > MAX_LINKS { " and " (number(requests.len() - MAX_LINKS)) " more" }
            }
        }
        div.much { (text::money(line.amount, line.currency)) }
    }
}

fn missing(payment: &Missing) -> Markup {
    let much = html! { (text::money(payment.amount, payment.currency)) small { "released " (listing::day(payment.released)) } };
    listing::payment(
        payment.id,
        payment.payee.as_deref(),
        listing::particulars(payment.reference.iter().chain(&payment.reason)),
        much,
    )
}
