//! One module for each report, and the cells that several of them have.

mod access;
mod aging;
mod books;
mod changes;
mod conflicts;
mod decisions;
mod exceptions;
mod population;
mod reconciliation;
mod sample;
mod tie_out;

pub use self::exceptions::SPLIT_WINDOW;
use super::cell::{Cell, cells};
use super::context::{Context, Outcome};
use super::{Report, ReportKind};
use crate::audit::replay::{AppliedEvent, Log, RequestHistory};
use crate::domain::{
    Authority, Change, Flag, Position, Pseudonym, Registration, Request, State, Terms, Timestamp, Vote,
};
use crate::evidence::Content;

pub fn make(context: Context<'_>, log: Log) -> Outcome<Report> {
    match context.query.kind {
        ReportKind::Population => context.run(log, population::Population::default()),
        ReportKind::Decisions => context.run(log, decisions::Decisions::default()),
        ReportKind::Access => context.run(log, access::Access::default()),
        ReportKind::Changes => context.run(log, changes::Changes::default()),
        ReportKind::Exceptions => context.run(log, exceptions::Exceptions::new()?),
        ReportKind::Reconciliation => context.run(log, reconciliation::Reconciliation::default()),
        ReportKind::TieOut => context.run(log, tie_out::TieOut::default()),
        ReportKind::Aging => context.run(log, aging::Aging::default()),
        ReportKind::Sample => context.run(log, sample::Sample::default()),
    }
}

/// What stands in place of text that is gone.
const ERASED: &str = "(erased)";

fn blank(columns: &[&str]) -> Vec<Cell> {
    vec![Cell::Empty; columns.len()]
}

/// The columns that say what a request asks for.
const TERMS: &[&str] = &["action", "amount", "currency", "payee", "reference"];

/// The cells for [`TERMS`], as the event at `position` left them.
fn terms(history: &RequestHistory, position: Position) -> Vec<Cell> {
    let Some((terms, content)) = given(history, position) else { return blank(TERMS) };
    asked_for(terms, content)
}

/// The terms that stood at `position`, and the content that came with them.
fn given(history: &RequestHistory, position: Position) -> Option<(&Terms, Option<&Content>)> {
    let mut earlier = history.events.iter().rev().filter(|(event, _)| event.position <= position);
    earlier.find_map(|(event, content)| match &event.change {
        Change::Submitted { terms, .. } | Change::Amended { terms, .. } => Some((&**terms, content.as_ref())),
        _ => None,
    })
}

/// The cells for [`TERMS`], from terms and the content that came with them.
fn asked_for(terms: &Terms, content: Option<&Content>) -> Vec<Cell> {
    cells![
        terms.action.clone(),
        terms.amount.map(|money| money.amount()),
        terms.amount.map(|money| money.currency()),
        named(terms.payee, content, |content| content.payee.clone()),
        named(terms.reference, content, |content| content.reference.clone()),
    ]
}

/// The columns that say where the money goes, and what was found about it. They follow the columns of the first
/// release, which programs may read by position.
const SCREENING: &[&str] = &["account", "flags"];

/// The cells for [`SCREENING`], as the request stands.
fn screening(history: &RequestHistory) -> Vec<Cell> {
    screening_at(history, Position(u64::MAX))
}

/// The same, as the event at `position` left them.
fn screening_at(history: &RequestHistory, position: Position) -> Vec<Cell> {
    let mut earlier = history.events.iter().rev().filter(|(event, _)| event.position <= position);
    let flags = earlier.find_map(|(event, _)| match &event.change {
        Change::Submitted { routing, .. }
        | Change::Amended { routing, .. }
        | Change::Contested { routing, .. }
        | Change::SentBack { routing } => {
            Some(Vec::from_iter(routing.all_flags().iter().map(Flag::to_string)))
        }
        _ => None,
    });
    cells![given(history, position).map(|(terms, content)| account(terms, content)), flags]
}

/// A payment's account, or all of those that a change to the register proposes.
fn account(terms: &Terms, content: Option<&Content>) -> Cell {
    match terms.registration() {
        Some(payee) if payee.accounts.is_empty() => Cell::Empty,
        Some(_) => text(content, |content| Some(content.payee_text()?.accounts.join("; "))),
        None => named(terms.account, content, |content| content.account.clone()),
    }
}

/// A text that has a pseudonym, which outlives it and so tells a blank from an erasure.
fn named(
    pseudonym: Option<Pseudonym>,
    content: Option<&Content>,
    field: fn(&Content) -> Option<String>,
) -> Cell {
    match text(content, field) {
        Cell::Word(_) if pseudonym.is_none() => Cell::Empty,
        cell => cell,
    }
}

/// One field of an event's content, or a word to say that it is gone.
fn text(content: Option<&Content>, field: impl Fn(&Content) -> Option<String>) -> Cell {
    match content {
        Some(content) if content.erased.is_some() => ERASED.into(),
        _ => content.and_then(field).into(),
    }
}

fn reason(content: Option<&Content>) -> Cell {
    text(content, |content| content.reason.clone())
}

fn receipt(history: &RequestHistory) -> Cell {
    let report = history.request.attempt().and_then(|attempt| attempt.report.as_ref());
    let content = report.and_then(|report| history.text(report.position));
    text(content, |content| Some(content.receipt.as_ref()?.as_str().into()))
}

/// An erasure reaches back: its text is gone from a report at an earlier position too.
fn is_erased(history: &RequestHistory) -> bool {
    let mut texts = history.events.iter().filter_map(|(_, content)| content.as_ref());
    history.request.erased.is_some() || texts.any(|text| text.erased.is_some())
}

/// When the request first was in a state.
fn became(history: &RequestHistory, state: State) -> Option<Timestamp> {
    history.events.iter().find(|(event, _)| event.state == Some(state)).map(|(event, _)| event.at)
}

/// Until a request is claimed, a vote counts only while its voter keeps their seat.
fn counted_votes<'a>(request: &'a Request, authority: &Authority) -> Vec<&'a Vote> {
    let lapsed = if request.state.is_unclaimed() { request.lapsed_voters(authority) } else { Vec::new() };
    request.votes.iter().filter(|vote| !lapsed.contains(&vote.by)).collect()
}

/// Whose votes stand.
fn approvers(request: &Request) -> Vec<String> {
    request.votes.iter().map(|vote| vote.by.to_string()).collect()
}

/// The version of a payee that an event put in force, and the request that made it.
fn new_payee_version(AppliedEvent { before, after, .. }: &AppliedEvent) -> Option<(&Request, &Registration)> {
    let was_done = before.as_ref().is_some_and(|before| before.state == State::Done);
    let request = after.as_deref().filter(|_| !was_done)?;
    Some((request, request.in_the_register()?))
}
