//! A row for each thing that the controls prevented, or let through and a person should look at.
//!
//! `events` finds what one event shows. The other modules find what only the whole log does.
//!
//! Duplicates, shared accounts and splits are leads, not verdicts:
//!
//! - They leave out requests that ended unpaid or were returned, and take an amended request as it last stood.
//! - Texts are compared as for flags: through punctuation, legal forms, prefixes and leading zeros. A payee's aliases
//!   in the register count as its name. The report works from the text, so it covers payments of the first format too.
//!   An erased text matches by its pseudonyms.
//! - A split goes by the time of submission, so a month's list that is imported at once counts as one day.
//! - A split adds up currencies by the `rates` in force at each payment. A payment also counts towards the limit of a
//!   rule in another currency that has a rate for it, and the same labels and approvals as its own rule.

mod bank;
mod bank_details;
mod duplicates;
mod events;
mod init_tokens;
mod outcomes;
mod payments;
mod roles;
mod second_releases;
mod shared_accounts;
mod splits;

use std::io;

use self::init_tokens::InitTokens;
use self::outcomes::Outcomes;
use self::payments::Recorder;
use self::roles::Roles;
use self::second_releases::SecondReleases;
pub use self::splits::WINDOW as SPLIT_WINDOW;
use super::books::BooksFold;
use super::{ERASED, SCREENING, TERMS, account, asked_for, blank, is_erased, reason, screening_at, terms};
use crate::audit::replay::{AppliedEvent, RequestHistory};
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::survey::{Bars, Plot};
use crate::domain::{Change, Event, Name, Position, Stream, Timestamp};
use crate::evidence::Content;

pub struct Exceptions {
    payments: Recorder,
    outcomes: Outcomes,
    init_tokens: InitTokens,
    roles: Roles,
    second_releases: SecondReleases,
    books: BooksFold,
}

/// The columns that only what comes from the books has.
const BANK: &[&str] = &["finding", "booked_on", "bank_text", "approved_by"];

/// A finding's kind and its detail.
type Found = (&'static str, String);

impl Exceptions {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            payments: Recorder::new()?,
            outcomes: Outcomes::default(),
            init_tokens: InitTokens::default(),
            roles: Roles::default(),
            second_releases: SecondReleases::default(),
            books: BooksFold::default(),
        })
    }
}

impl Fold for Exceptions {
    const PLOTS: &[Plot] = &[
        Plot("Findings by kind", "kind", Bars::Counts),
        Plot("Findings by actor", "actor", Bars::Counts),
        Plot("Refusals by code", "code", Bars::Counts),
        Plot("Findings over time", "at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let finding = ["kind", "control", "code", "detail", "position", "at", "actor", "request"];
        [&finding[..], TERMS, &["rule", "reason", "erased"], SCREENING, BANK].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, content, after, .. } = applied;
        self.payments.take(applied, context)?;
        self.outcomes.take(event);
        self.init_tokens.take(event, context);
        self.roles.take(event, context);
        self.books.take(applied);
        let mut findings = events::findings(applied);
        findings.extend(self.second_releases.take(applied));
        if !findings.is_empty() && context.period.holds(event.at) {
            let id = after.as_ref().map(|request| request.id);
            let history = id.map(|id| context.history(id)).transpose()?;
            for found in findings {
                let row = row(found, event, content.as_ref(), history.as_ref());
                context.rows.put_about(id, event.position, &row)?;
            }
        }
        Ok(())
    }

    fn finish(self, context: &mut Context<'_>) -> Outcome {
        let payments = self.payments.finish()?;
        splits::find(&payments, context)?;
        duplicates::find(&payments, context)?;
        shared_accounts::find(&payments, context)?;
        bank_details::find(&payments, context)?;
        bank::find(&self.books.finish(context)?, context)?;
        self.outcomes.finish(context)?;
        self.init_tokens.finish(context)?;
        self.roles.finish(context)?;
        context.note("A request with several findings is in the totals once for each.");
        context.note(
            "An outcome that is still unknown, and roles that were still incompatible, are listed even if they \
             arose before the period.",
        );
        Ok(())
    }
}

/// Puts a finding that only the end of the log shows, at one of a request's events.
fn put(context: &mut Context<'_>, found: Found, history: &RequestHistory, position: Position) -> Outcome {
    if let Some((event, content)) = history.events.iter().find(|(event, _)| event.position == position)
        && context.selects(&history.request)
        && !context.period.has_ended(event.at)
    {
        context.rows.put(position, &row(found, event, content.as_ref(), Some(history)))?;
    }
    Ok(())
}

fn row(found: Found, event: &Event, text: Option<&Content>, history: Option<&RequestHistory>) -> Vec<Cell> {
    let (kind, detail) = found;
    let control = if matches!(kind, "refused" | "denied") { "prevented" } else { "detected" };
    let (code, id) = match (&event.change, event.stream) {
        (Change::Refused { code, .. }, Stream::Refusal(id, _)) => (Some(code.clone()), id),
        (_, stream) => (None, stream.request()),
    };
    let finding = cells![kind, control, code, detail, event.position, event.at, event.actor.as_ref(), id];
    // A refused submission made no request, so only its command says what it asked for.
    let refused = if let Change::Refused { command, .. } = &event.change { command.terms() } else { None };
    let (terms, screening) = match (history, refused) {
        (Some(history), _) => (terms(history, event.position), screening_at(history, event.position)),
        (None, Some(refused)) => (asked_for(refused, text), cells![account(refused, text), Cell::Empty]),
        (None, None) => (blank(TERMS), blank(SCREENING)),
    };
    let rule = history.and_then(|history| history.request.routing.rule.clone());
    [finding, terms, cells![rule, reason(text), history.is_some_and(is_erased)], screening, blank(BANK)]
        .concat()
}

/// The row of a finding that is about a principal, and no one request.
fn row_about(name: &Name, (kind, detail): Found, position: Position, at: Timestamp) -> Vec<Cell> {
    let finding = cells![kind, "detected", Cell::Empty, detail, position, at, name, Cell::Empty];
    [finding, blank(TERMS), cells![Cell::Empty, Cell::Empty, false], blank(SCREENING), blank(BANK)].concat()
}

/// One field of an event's content, in quotation marks, for a finding's detail.
fn quoted(content: Option<&Content>, field: fn(&Content) -> &Option<String>) -> String {
    match content.filter(|content| content.erased.is_none()) {
        Some(content) => format!("{:?}", field(content).as_deref().unwrap_or_default()),
        None => ERASED.into(),
    }
}
