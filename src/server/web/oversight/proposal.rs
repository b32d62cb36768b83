//! New controls: editing them, seeing what they would change, and proposing them.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::{Access, measures};
use crate::audit::text::{count, number};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text};
use crate::{
    Backtest, Demand, Effect, Error, Money, Name, Powers, Proposal, Refusal, RequestId, ShiftCount, Version,
    Voided,
};

const MAX_EXAMPLES: usize = 10;
/// Seats from a label can make a shift for each of its values.
const MAX_SHIFTS: usize = 100;

/// The form's contents.
struct Draft<'a> {
    controls: &'a str,
    /// The version that the editing began from.
    replaces: Version,
    reason: &'a str,
}

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    let in_force = visitor.session.controls().await?;
    let draft = Draft { controls: &in_force.controls, replaces: in_force.version, reason: "" };
    Ok(draft.page(&visitor, html! {}))
}

/// Only the button `propose` changes anything.
pub async fn send(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let draft = Draft {
        controls: form.text("controls"),
        replaces: Version(form.value("replaces")?),
        reason: form.text("reason"),
    };
    let outcome = match form.filled("propose") {
        Some(_) => {
            let proposal = Proposal::controls(draft.controls).replaces(draft.replaces);
            measures::propose(&visitor, &form, proposal).await.map(IntoResponse::into_response)
        }
        None => draft.check(&visitor).await,
    };
    match outcome {
        Err(Error::Refused(
            refusal @ (Refusal::InvalidInput { .. } | Refusal::TooLarge(_) | Refusal::IdempotencyMismatch),
        )) => {
            let page = draft.page(&visitor, layout::refused("Nothing was proposed", &refusal));
            Ok(page.status(StatusCode::BAD_REQUEST).into_response())
        }
        outcome => Ok(outcome?),
    }
}

impl Draft<'_> {
    async fn check(&self, visitor: &Visitor) -> Result<Response, Error> {
        let (backtest, in_force) =
            (visitor.session.recent_backtest(self.controls).await?, visitor.session.controls().await?);
        let findings = html! {
            @if in_force.version != self.replaces {
                (layout::notice(Tone::Warn, "The controls changed while you were editing", html! {
                    p {
                        "Your text would undo that, so it cannot be proposed. "
                        a href="/controls/propose" { "Start from the new version" }
                    }
                }))
            }
            section.card {
                h2 { "What it would change" } (changes(&in_force.diff_to(self.controls), Some(&backtest)))
            }
        };
        Ok(self.page(visitor, findings).into_response())
    }

    fn page(&self, visitor: &Visitor, findings: Markup) -> Page {
        let is_admin = visitor.access == Access::Admin;
        let title = if is_admin { "Propose a change" } else { "Try a change" };
        let body = html! {
            (layout::heading(title, "Checking shows the difference, who gains which power, and what it means for past and open requests."))
            (findings)
            form.card method="post" action="/controls/propose" data-draft="controls replaces reason" {
                (visitor.csrf_field())
                (Form::key_field())
                input type="hidden" name="replaces" value=(self.replaces);
                label.field {
                    "The controls, in TOML"
                    // A browser drops one line break at the start of the field.
                    textarea.source name="controls" rows="22" wrap="off"
                        spellcheck="false" autocapitalize="off" required {
                        "\n" (self.controls)
                    }
                }
                @if is_admin {
                    label.field { "Why" input name="reason" value=(self.reason) autocomplete="off"; }
                }
                div.actions {
                    button.primary { "Check" }
                    @if is_admin { button name="propose" value="yes" { "Propose" } }
                }
            }
        };
        visitor.page(title, body).section(Section::Controls)
    }
}

/// What new controls change in the text, for people and for open requests, and what they would have changed in the past.
pub fn changes(diff: &str, backtest: Option<&Backtest>) -> Markup {
    html! {
        @if let Some(backtest) = backtest { (warnings(&backtest.warnings)) }
        @if diff.is_empty() { p { "The text is the same as that in force." } } @else { (layout::diff(diff)) }
        h3 { "Back-test" }
        @match backtest {
            None => p { "The log could not be replayed, so there is none." },
            Some(backtest) => {
                p.small {
                    (backtest)
                    @if let Some(version) = backtest.compared_with { " It is compared with version " (version) " of the controls." }
                }
                @for caveat in backtest.caveats() { p.small.muted { (caveat) } }
                (powers("Who gains which power", &backtest.gains))
                (powers("Who loses which power", &backtest.losses))
                (voided(&backtest.voided))
                @if !backtest.shifts.is_empty() {
                    h3 { @if backtest.horizon.is_some() { "Recent requests" } @else { "Requests so far" } }
                    ul.shifts { @for found in backtest.shifts.iter().take(MAX_SHIFTS) { (shift(found)) } }
                    (rest(backtest.shifts.len().saturating_sub(MAX_SHIFTS) as u64))
                }
                (examples(backtest))
            }
        }
    }
}

pub fn warnings(warnings: &[String]) -> Markup {
    let body = html! { @for warning in warnings { p { (text::plain(warning)) } } };
    html! {
        @if !warnings.is_empty() { (layout::notice(Tone::Warn, "Some of this will not do what it seems to", body)) }
    }
}

fn powers(heading: &str, powers: &Powers) -> Markup {
    html! {
        @if powers.count > 0 {
            h3 { (heading) }
            ul.small {
                @for power in &powers.items {
                    li { strong { (text::plain(&power.who())) } ": " (text::plain(&power.what)) }
                }
            }
            @if let Some(rest) = powers.rest() { p.small { strong { (rest) } } }
        }
    }
}

fn voided(voided: &Voided) -> Markup {
    let shown = &voided.requests[..voided.requests.len().min(MAX_EXAMPLES)];
    html! {
        @if voided.count > 0 {
            h3 { "Open requests that it sets back" }
            ul.seats {
                @for request in shown {
                    li {
                        (link(request.id, request.amount, &request.action, &request.requested_by))
                        small { (text::plain(&request.fate())) }
                    }
                }
            }
            (rest(voided.count.saturating_sub(shown.len() as u64)))
        }
    }
}

fn rest(unlisted: u64) -> Markup {
    html! { @if unlisted > 0 { p.small.muted { "And " (number(unlisted)) " more." } } }
}

fn link(id: RequestId, amount: Option<Money>, action: &str, requested_by: &Name) -> Markup {
    html! {
        a href={ "/requests/" (id) } {
            @if let Some(amount) = amount { (text::money(amount.amount(), amount.currency())) }
            @else { (text::plain(action)) }
            ", by " (requested_by)
        }
    }
}

fn shift(ShiftCount { shift, count: requests }: &ShiftCount) -> Markup {
    let demand = |demand: &Demand| {
        html! {
            (text::plain(&demand.approvals)) " " small {
                "(" (text::plain(demand.rule.as_deref().unwrap_or("no rule"))) ")"
            }
        }
    };
    html! {
        li {
            p { strong { (count(*requests, "request")) } " " (effect(shift.effect)) }
            dl.facts {
                dt { "In force" } dd { (demand(&shift.was)) } dt { "Would be" } dd { (demand(&shift.would_be)) }
            }
        }
    }
}

/// Loosening is what the second admin is there to catch.
fn effect(effect: Effect) -> Markup {
    match effect {
        Effect::Fewer => layout::badge(Tone::Warn, "Fewer approvals"),
        Effect::More => layout::badge(Tone::Info, "More approvals"),
        Effect::Other => layout::badge(Tone::Plain, "Other approvals"),
    }
}

fn examples(backtest: &Backtest) -> Markup {
    let latest = backtest.requests.iter().rev().take(MAX_EXAMPLES);
    html! {
        @if latest.len() > 0 {
            details {
                summary { "The latest " (number(latest.len())) " of them" }
                ul.seats {
                    @for request in latest {
                        li {
                            (link(request.id, request.amount, &request.action, &request.requested_by))
                            (effect(request.shift.effect))
                        }
                    }
                }
            }
        }
    }
}
