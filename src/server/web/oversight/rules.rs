//! The rules in force, in plain words.

use maud::{Markup, html};

use super::measures::Measure;
use super::waiting::{self, Waiting};
use super::{Access, RULES, account, lock_out, proposal, tab, tokens};
use crate::audit::explain::{account_in_words, rule_in_words};
use crate::audit::lint;
use crate::audit::roles::Roles;
use crate::audit::text::{count, list};
use crate::domain::{Controls, Rule, Verdict};
use crate::server::web::layout::{Page, Tone};
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{ControlsInForce, Refusal};

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    if visitor.access == Access::Other {
        return tokens::show(visitor).await;
    }
    let in_force = visitor.session.controls().await?;
    let controls = parsed(&in_force)?;
    let waiting = Waiting::read(&visitor).await?;
    let body = html! {
        @if in_force.frozen {
            (layout::notice(Tone::Bad, "Claims are frozen", html! {
                p { "Nothing that is approved can be carried out until two admins lift the freeze." }
            }))
        }
        (lock_out::notice(&visitor))
        (waiting.notice())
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
                (accounts(&controls, visitor.access))
                (rates(&controls))
                @if visitor.access == Access::Admin {
                    section.card { h2 { "In an emergency" } (freeze(&visitor, in_force.frozen, &waiting)) }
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
    row(&rule.name, verdict, &without_codes(&rule_in_words(rule)))
}

/// The library's sentence about a rule names actions and flags as the controls do, and a page need not.
pub fn without_codes(sentence: &str) -> String {
    const WORDS: [(&str, &str); 8] = [
        ("A request for spend_money", "A payment"),
        ("A request for countersign.payee", "A change to the payee register"),
        ("new_payee", "“new payee”"),
        ("account_changed", "“account changed”"),
        ("amount_changed", "“amount changed”"),
        ("shared_account", "“shared account”"),
        ("invalid_account", "“invalid account”"),
        ("rejected_before", "“rejected before”"),
    ];
    let reword = |text: String, (code, words): (&str, &str)| {
        // With a space after it, the code is not the start of a longer one.
        [" ", ","]
            .iter()
            .fold(text, |text, end| text.replace(&format!("{code}{end}"), &format!("{words}{end}")))
    };
    WORDS.into_iter().fold(format!("{sentence} "), reword).trim_end().into()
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

fn accounts(controls: &Controls, access: Access) -> Markup {
    let is_admin = access == Access::Admin;
    html! {
        @if is_admin || !controls.accounts.is_empty() {
            section.card {
                h2 { "Our accounts" }
                @for (name, ours) in &controls.accounts {
                    div.item {
                        div.spread {
                            strong { (name) }
                            @if is_admin { a.small href=(account::path(name)) { "Change" span.unseen { " " (name) } } }
                        }
                        p.small { (text::plain(&account_in_words(ours))) }
                    }
                }
                p.small.muted {
                    @if controls.accounts.is_empty() { "There is none yet, so no file can be made for a bank." }
                    @else { "Payments are released from these, and only their statements are taken." }
                }
                @if is_admin { div.actions { a.button href="/controls/account" { "Add an account" } } }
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

fn freeze(visitor: &Visitor, is_frozen: bool, waiting: &Waiting) -> Markup {
    if let Some(request) = waiting.unfreeze().filter(|_| is_frozen) {
        html! { p.small { (waiting::link(request)) } }
    } else if is_frozen && lock_out::is_locked(visitor) {
        html! { p.small.muted { "Too few admins are left to lift the freeze." } }
    } else if is_frozen {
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
