//! The rules in force, in plain words.

use maud::{Markup, html};

use super::measures::Measure;
use super::{Access, RULES, proposal, tab, tokens};
use crate::audit::explain::{account_in_words, rule_in_words};
use crate::audit::lint;
use crate::audit::roles::Roles;
use crate::audit::text::{count, list};
use crate::domain::{Controls, Rule, Verdict, own_action};
use crate::server::web::layout::{Page, Tone};
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{ControlsInForce, Filter, Refusal, Request, State};

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    if visitor.access == Access::Other {
        return tokens::show(visitor).await;
    }
    let in_force = visitor.session.controls().await?;
    let controls = parsed(&in_force)?;
    let action = Some(own_action::CONTROLS.into());
    let waiting =
        visitor.session.list(&Filter { action, states: vec![State::Pending], ..Filter::default() }).await?;
    let body = html! {
        @if in_force.frozen {
            (layout::notice(Tone::Bad, "Claims are frozen", html! {
                p { "Nothing that is approved can be carried out until two admins lift the freeze." }
            }))
        }
        (proposals(&waiting.items))
        (proposal::warnings(&lint::warnings(&controls)))
        div.columns {
            div.stack {
                ol.rows.rules {
                    @for rule in &controls.rules { (rule_row(rule)) }
                    (row("anything else", layout::badge(Tone::Bad, "Denied"), "It is recorded as rejected."))
                }
                details.card {
                    summary { "The controls as they are written" }
                    pre dir="ltr" { @for line in in_force.controls.lines() { (text::plain(line)) "\n" } }
                }
            }
            div.stack {
                (changing(&controls, visitor.access))
                (label_seats(&controls))
                (accounts(&controls))
                (rates(&controls))
                @if visitor.access == Access::Admin {
                    section.card { h2 { "In an emergency" } (freeze(&visitor, in_force.frozen)) }
                }
            }
        }
    };
    let lead = format!("Version {}. The first rule that matches a request decides.", in_force.version);
    Ok(tab(&visitor, RULES, &lead, body))
}

pub fn parsed(in_force: &ControlsInForce) -> Result<Controls, Refusal> {
    Controls::parse(&in_force.controls).map_err(|error| Refusal::invalid("controls", error))
}

fn rule_row(rule: &Rule) -> Markup {
    let verdict = match &rule.verdict {
        Verdict::Allow => layout::badge(Tone::Good, "No approval"),
        Verdict::Deny => layout::badge(Tone::Bad, "Denied"),
        Verdict::Vote { seats, .. } => layout::badge(Tone::Info, count(seats.len(), "approval")),
    };
    row(&rule.name, verdict, &rule_in_words(rule))
}

fn row(name: &str, verdict: Markup, words: &str) -> Markup {
    html! {
        li {
            div.what {
                div.spread { span.sentence { (text::plain(name)) } (verdict) }
                p { (text::plain(words)) }
            }
        }
    }
}

/// Who sits in each seat that a request's label completes.
fn label_seats(controls: &Controls) -> Markup {
    let roles = Roles::of(controls);
    html! {
        @for written in roles.written().filter(|written| written.contains('{')) {
            section.card {
                h2 { "Who holds " (text::plain(written)) }
                ul.seats {
                    @for role in roles.meant_by(written) {
                        li { span { (text::plain(role)) } span { (text::plain(&list(roles.voters(role)))) } }
                    }
                }
                p.small.muted { "With any other label, the rule's fallback decides, or else the request is rejected." }
            }
        }
    }
}

fn accounts(controls: &Controls) -> Markup {
    html! {
        @if !controls.accounts.is_empty() {
            section.card {
                h2 { "Our accounts" }
                dl.facts {
                    @for (name, account) in &controls.accounts {
                        dt { (name) } dd { (text::plain(&account_in_words(account))) }
                    }
                }
                p.small.muted { "Payments are released from these, and only their statements are taken." }
            }
        }
    }
}

fn rates(controls: &Controls) -> Markup {
    html! {
        @if !controls.rates.is_empty() {
            section.card {
                h2 { "Rates" }
                ul.seats {
                    @for (base, rates) in &controls.rates {
                        @for (currency, rate) in rates { li { "1 " (currency) " counts as " (rate) " " (base) } }
                    }
                }
                p.small.muted { "They are for limits and running totals. No amount is ever changed." }
            }
        }
    }
}

fn proposals(waiting: &[Request]) -> Markup {
    let links = html! {
        @for request in waiting {
            p {
                a href={ "/requests/" (request.id) } {
                    "Proposed by " (request.requested_by) " on " (text::time(request.created_at))
                }
            }
        }
    };
    html! {
        @if !waiting.is_empty() {
            (layout::notice(Tone::Info, format!("{} waiting for approval", count(waiting.len(), "change")), links))
        }
    }
}

fn changing(controls: &Controls, access: Access) -> Markup {
    html! {
        section.card {
            h2 { "Changing them" }
            p.small.muted {
                @if controls.solo { "One admin may propose a change and approve it. " }
                @else { "One admin proposes a change, and another approves it. " }
                "A back-test shows who would gain which power, and which requests it would treat otherwise."
            }
            @if controls.sign_in.is_some() { p.small.muted { "Every vote must come from single sign-on." } }
            div.actions {
                a.button.primary href="/controls/propose" {
                    @if access == Access::Admin { "Propose a change" } @else { "Try a change" }
                }
            }
        }
    }
}

fn freeze(visitor: &Visitor, is_frozen: bool) -> Markup {
    if is_frozen {
        let consequence = html! { "It is lifted once a second admin approves." };
        Measure { name: "unfreeze", target: "", label: "Lift the freeze", consequence }
            .form(visitor, "Ask to lift it")
    } else {
        let consequence =
            html! { "From now on nothing can be carried out. It takes two admins to lift a freeze." };
        Measure { name: "freeze", target: "", label: "Freeze all claims", consequence }
            .form(visitor, "Freeze now")
    }
}
