//! Why a request needs whom it needs, who has signed, and who else must.

use maud::{Markup, html};

use super::timeline::Timeline;
use crate::audit::text::{capacity, list};
use crate::domain::{OWN_ACTIONS, own_action};
use crate::server::web::layout::{Tone, badge};
use crate::server::web::text;
use crate::{Name, Request, State};

pub fn of(request: &Request, timeline: &Timeline, me: &Name) -> Markup {
    let so_far = || timeline.versions().filter(|(version, _)| *version <= request.version);
    let trail = so_far().rev().map(|(_, episode)| &episode.rules).find(|rules| !rules.is_empty());
    let next = match so_far().next_back() {
        Some((version, episode)) if version != timeline.explanation.version => &episode.could_approve,
        _ => &timeline.explanation.could_approve,
    };
    let others = Vec::from_iter(next.iter().filter(|name| *name != me));
    let open_seats = request.waiting_for.iter().filter(|seat| !seat.starts_with(OWN_ACTIONS));
    html! {
        section.card {
            h2 { @if next.contains(me) { "Why it needs you" } @else { "Who must sign" } }
            p.small { (rule(request)) }
            @if !request.approvals.is_empty() || !request.waiting_for.is_empty() {
                ul.seats {
                    @for vote in &request.approvals {
                        li { span { strong { (vote.by) } " " (capacity(vote)) } (badge(Tone::Good, if vote.signed { "Signed with their key" } else { "Approved" })) }
                    }
                    @for seat in open_seats { li { span { (text::plain(seat)) } (badge(Tone::Plain, "To sign")) } }
                }
            }
            @match (next.contains(me), &others[..]) {
                (true, []) => p.small.muted { "Only you can sign next." },
                (true, others) => p.small.muted { "You can sign next, and so can " (list(others)) "." },
                (false, []) if request.state == State::Pending => p.small.muted { "Nobody can sign it at the moment." },
                (false, []) => {},
                (false, others) => p.small.muted { "Can sign next: " (list(others)) "." },
            }
            @if let Some(fallback) = request.fallback.as_ref().filter(|_| request.state == State::Pending) {
                p.small.muted {
                    "A holder of the role " (text::plain(&fallback.role)) " may fill a seat that nobody else can"
                    @if let Some(time) = fallback.from { ", or any one from " (text::time(time)) }
                    "."
                }
            }
            @if request.waiting_for.iter().any(|hold| hold == own_action::UNFREEZE) {
                p.small { (badge(Tone::Warn, "Frozen")) " Nothing is carried out until two admins end the freeze." }
            }
            @if let Some(trail) = trail {
                details {
                    summary { "How the rule was chosen" }
                    ul.small {
                        @for rule in trail { li { strong { (text::plain(&rule.name)) } ": " (text::plain(&rule.why)) } }
                    }
                }
            }
        }
    }
}

fn rule(request: &Request) -> Markup {
    let is_denied = request.state == State::Rejected && request.resolved_by.is_none();
    let denial = request.resolution_reason.as_deref().filter(|_| is_denied);
    html! {
        @match &request.rule {
            Some(rule) => {
                "It falls under the rule " strong { (text::plain(rule)) } "."
                @if let Some(why) = denial { " It was rejected, since " (text::plain(why)) "." }
            },
            None if denial.is_some() => span.sentence { (text::plain(denial.unwrap_or_default())) "." },
            None if request.action == own_action::PAYEE => "A change to the register takes one admin.",
            None => "A change to the ledger itself needs a second admin.",
        }
        @if !request.grants.is_empty() { " A grant from its agent's owner stands in for their vote." }
        @if request.signed { " A vote counts only if it is signed with the voter's own key." }
        @if request.sign_in.is_some() { " A vote counts only after single sign-on." }
    }
}
