//! The rows of a run that are in one state, each with why it stopped, if it did.

use axum::extract::{Path, Query};
use maud::{Markup, html};
use serde::Deserialize;

use super::list;
use crate::audit::explain::return_in_words;
use crate::audit::text::number;
use crate::client::Client;
use crate::server::summary::state_name;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::pages::rows;
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{Filter, Refusal, Request, Run, State};

const PAGE_ROWS: usize = 100;

/// A row's state, except that a returned payment is set apart from those that are done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    In(State),
    Returned,
}

impl Standing {
    pub fn of(request: &Request) -> Self {
        if request.is_returned() { Self::Returned } else { Self::In(request.state) }
    }

    /// Those that a run has, each with the number of its rows.
    pub fn all_in(run: &Run) -> impl Iterator<Item = (Self, usize)> {
        let states = run.states.iter().map(|(state, rows)| (Self::In(*state), *rows));
        states.chain((run.returned > 0).then_some((Self::Returned, run.returned)))
    }

    fn in_an_address(self) -> &'static str {
        if let Self::In(state) = self { state.as_str() } else { "returned" }
    }

    fn name(self, run: &str) -> &'static str {
        match self {
            Self::In(state) if list::is_of_payees(run) => state_name(state),
            Self::In(state) => text::payment_state(state),
            Self::Returned => "Returned",
        }
    }

    pub fn badge(self, run: &str) -> Markup {
        let tone = if let Self::In(state) = self { layout::state_tone(state) } else { Tone::Bad };
        layout::badge(tone, self.name(run))
    }
}

/// With no standing, it is all the rows.
pub fn path(run: &str, standing: Option<Standing>) -> String {
    format!("{}/rows?show={}", rows::run_path(run), standing.map_or("all", Standing::in_an_address))
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct View {
    show: String,
    cursor: Option<String>,
}

pub async fn show(
    visitor: Visitor,
    Path(name): Path<String>,
    Query(view): Query<View>,
) -> Result<Page, PageError> {
    let run = visitor.session.run_named(&name).await?.ok_or(Refusal::NotFound)?;
    let (standing, states) = match view.show.parse() {
        Ok(state) => (Some(Standing::In(state)), vec![state]),
        Err(_) if view.show == Standing::Returned.in_an_address() => {
            (Some(Standing::Returned), vec![State::Done])
        }
        Err(_) => (None, Vec::new()),
    };
    let (limit, cursor) = (Some(PAGE_ROWS as u64), view.cursor);
    let filter = Filter { run: Some(name.clone()), states, limit, cursor, ..Filter::default() };
    let (mut pages, mut found) = (visitor.session.list_pages(&filter), Vec::new());
    while found.len() < PAGE_ROWS {
        let Some(mut requests) = pages.next().await? else { break };
        requests.retain(|request| standing.is_none_or(|wanted| Standing::of(request) == wanted));
        found.extend(requests.into_iter().map(rows::abridged));
    }
    let chip = |of: Option<Standing>, rows: usize| {
        html! {
            a href=(path(&name, of)) aria-current=[(of == standing).then_some("true")] {
                (of.map_or("All", |standing| standing.name(&name))) " " (number(rows))
            }
        }
    };
    let body = html! {
        (layout::heading(list::nouns(&name), html! { "Of " (list::link_to(&run)) }))
        nav.chips aria-label="States" {
            (chip(None, run.requests))
            @for (of, rows) in Standing::all_in(&run) { (chip(Some(of), rows)) }
        }
        @if found.is_empty() { (layout::empty("None is in this state now", html! {})) } @else { (self::rows(&found)) }
        @if let Some(cursor) = pages.cursor() {
            div.actions { a.button href={ (path(&name, standing)) "&cursor=" (rows::encoded(cursor)) } { "More " (list::noun(&name)) "s" } }
        }
    };
    Ok(visitor.page(format!("{} of a run", list::nouns(&name)), body).section(Section::Runs))
}

/// Whether it will not be paid as it stands, and not by its clerk's own wish.
pub fn is_stopped(request: &Request) -> bool {
    request.stuck.is_some() || (request.ended_unpaid() && request.state != State::Withdrawn)
}

pub fn rows(requests: &[Request]) -> Markup {
    html! {
        ul.rows.links {
            @for request in requests {
                li {
                    (rows::row(request, rows::state_badge(request)))
                    @if let Some(why) = why(request) { p.more.why.sentence { (text::plain(&why)) } }
                }
            }
        }
    }
}

fn why(request: &Request) -> Option<String> {
    let Request { state, resolved_by, resolution_reason, .. } = request;
    match (Standing::of(request), resolved_by) {
        (Standing::Returned, _) => {
            request.returned.as_ref().map(|it| format!("Returned {}", return_in_words(it)))
        }
        (Standing::In(State::Rejected | State::Withdrawn | State::Expired), Some(by)) => {
            let reason = resolution_reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
            Some(format!("{} by {by}{reason}", state_name(*state)))
        }
        (Standing::In(State::Rejected), None) => resolution_reason.clone(),
        (Standing::In(State::Failed | State::Retryable | State::ReconciliationRequired), _) => {
            request.error.as_ref().map(|error| error.message.clone()).filter(|message| !message.is_empty())
        }
        _ => request.stuck.clone(),
    }
}
