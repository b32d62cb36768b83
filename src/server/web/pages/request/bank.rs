//! What a request has to do with the bank: its releases and bookings, or its proposal about the books.

use maud::{Markup, html};

use super::terms::fact;
use crate::audit::explain::{SENT_BEFORE, attempt_at_the_bank, return_in_words};
use crate::domain::own_action;
use crate::server::web::layout::{self, Tone};
use crate::server::web::pages::rows;
use crate::server::web::text;
use crate::{Error, Request, Session, State};

const MAX_SHOWN: usize = 100;

/// What a reader must not miss: that the money came back, or that a vote would release it a second time.
pub fn notice(request: &Request) -> Markup {
    html! {
        @if request.is_up_again() {
            (layout::notice(Tone::Warn, "It has been released before", html! { p.sentence { (SENT_BEFORE) "." } }))
        } @else if let Some(returned) = &request.returned {
            (layout::notice(Tone::Bad, "The payment was returned", html! {
                p { "The money came back " (text::plain(&return_in_words(returned))) "." }
            }))
        }
    }
}

pub fn attempts(request: &Request) -> Markup {
    let facts = Vec::from_iter(request.attempts().into_iter().flat_map(attempt_at_the_bank));
    html! {
        @if !facts.is_empty() {
            section.card {
                h2 { "At the bank" }
                dl.facts { @for (name, words) in facts { (fact(name, [text::plain(&words)])) } }
            }
        }
    }
}

pub fn proposal(request: &Request) -> Markup {
    let is_open = request.state == State::Pending && request.action != own_action::ERASE;
    html! {
        @if let Some(proposal) = request.proposed_for_the_books() {
            @for effect in proposal.effects() {
                p {
                    (text::plain(&effect.words))
                    @if let Some(id) = effect.request { " " a href=(rows::request_path(id)) { "See the request" } }
                }
            }
            @if let Some(finding) = proposal.findings().next().filter(|_| is_open) {
                p { a href={ "/statements/findings/" (finding) } { "See the finding" } }
            }
            p.small.muted { "The timeline has what the bank says of the entries." }
        }
    }
}

/// For a proposal to match: its payments, so that the second admin sees whom they were for.
pub async fn payments_to_match(session: &Session, request: &Request) -> Result<Markup, Error> {
    let Some(proposal) = request.proposed_for_the_books() else { return Ok(html! {}) };
    let payments = session.several(&Vec::from_iter(proposal.requests().take(MAX_SHOWN))).await?;
    Ok(html! {
        @if !payments.is_empty() {
            ul.rows.links { @for payment in &payments { li { (rows::row(payment, rows::state_badge(payment))) } } }
        }
    })
}
