//! The open findings, the oldest first.

use axum::extract::RawQuery;
use maud::{Markup, html};

use super::comparison::start_of;
use crate::payments::findings::{Findings, ListedFinding};
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::listing;
use crate::server::web::{Form, PageError, Visitor};
use crate::{EntryId, FindingKind};

pub const PATH: &str = "/statements/findings";
const PAGE_ROWS: usize = 100;

pub fn path(finding: EntryId) -> String {
    format!("{PATH}/{finding}")
}

pub fn kind_name(kind: FindingKind) -> &'static str {
    match kind {
        FindingKind::PaidWithoutApproval => "Paid without approval",
        FindingKind::PaidTwice => "Paid twice",
        FindingKind::PaidAnotherAmount => "Paid with another amount",
        FindingKind::Ambiguous => "Could be one of several payments",
        FindingKind::UnexplainedReturn => "A return of no known payment",
        FindingKind::Disputed => "Two statements disagree",
        FindingKind::NotOnStatement => "Not on the statements",
        FindingKind::Gap => "Entries may be missing",
    }
}

pub async fn show(visitor: Visitor, RawQuery(asked): RawQuery) -> Result<Page, PageError> {
    let cursor = Form::of_query(&asked.unwrap_or_default()).optional("cursor")?;
    let findings = Findings::read(&visitor.session).await?;
    let listed = findings.page(cursor, PAGE_ROWS);
    let body = html! {
        (super::top(&visitor, &findings, PATH))
        @if findings.all().is_empty() {
            (layout::empty("No finding is open", html! { p { "Whatever a statement shows that the ledger cannot explain is listed here." } }))
        }
        ul.rows.links { @for finding in &listed.items { li { (row(finding)) } } }
        @if let Some(next) = &listed.next { div.actions { a.button href={ (PATH) "?cursor=" (next) } { "Later findings" } } }
    };
    Ok(visitor.page("Findings", body).section(Section::Statements))
}

fn row(ListedFinding { finding, proposal, likely_matches, .. }: &ListedFinding) -> Markup {
    html! {
        div.what {
            a href=(path(finding.id)) { (kind_name(finding.kind)) }
            small { (listing::day(finding.date)) " · " (start_of(finding.text.as_ref().unwrap_or(&finding.reason))) }
        }
        div.much {
            @if let Some(amount) = finding.amount { (listing::balance(amount, finding.book.currency)) }
            @if proposal.is_some() { (layout::badge(Tone::Info, "Waiting for approval")) }
            @else if likely_matches.iter().any(|likely| likely.went_elsewhere) { (layout::badge(Tone::Bad, "Another account")) }
            @else if !likely_matches.is_empty() { (layout::badge(Tone::Plain, "May have a match")) }
        }
    }
}
