//! The pages of set-up, up to the review.

use axum::response::Response;
use maud::{Markup, html};

use super::answers::{MAX_PEOPLE, person_fields};
use crate::audit::explain::account_in_words;
use crate::audit::text::list;
use crate::domain::{Controls, Rule};
use crate::server::web::oversight::{USUAL_ROLES, role_choice, turned_back};
use crate::server::web::sign_in::Stranger;
use crate::server::web::{Form, account_form, text};

const SPARE_ROWS: usize = 2;
const FIRST_ROWS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    People,
    Limits,
    Account,
    Review,
    Done,
}

impl Step {
    pub const ALL: [Self; 5] = [Self::People, Self::Limits, Self::Account, Self::Review, Self::Done];

    /// What a button sends to go there, and the page's title.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::People => ("people", "Who is in the team?"),
            Self::Limits => ("limits", "What needs whose approval?"),
            Self::Account => ("account", "Which account pays?"),
            Self::Review => ("review", "Is this right?"),
            Self::Done => ("done", "Let everybody in"),
        }
    }

    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|step| step.words().0 == name).unwrap_or(Self::People)
    }

    fn fields(self) -> Vec<String> {
        match self {
            Self::People => (0..MAX_PEOPLE).flat_map(person_fields).collect(),
            Self::Limits => ["currency", "limit", "unattended"].map(String::from).into(),
            Self::Account => account_form::FIELDS.map(String::from).into(),
            Self::Review | Self::Done => Vec::new(),
        }
    }

    pub fn frame(self, stranger: &Stranger, body: Markup) -> Response {
        let body = html! {
            p.small.muted.set-up { "Setting up Countersign: step " (self as usize + 1) " of " (Self::ALL.len()) }
            (body)
        };
        stranger.page(self.words().1, body)
    }

    /// `controls` is what the steps before it gave.
    pub fn page(self, stranger: &Stranger, form: &Form, controls: &str) -> Response {
        let carried = Self::ALL.into_iter().filter(|step| *step != self).flat_map(Self::fields);
        let back = (self as usize).checked_sub(1).map(|index| Self::ALL[index]);
        let next = Self::ALL.get(self as usize + 1).unwrap_or(&Self::Done);
        let body = html! {
            (turned_back("Not yet", form))
            form.stack method="post" {
                (stranger.csrf_field())
                @for name in carried {
                    @for value in form.all(&name).filter(|value| !value.is_empty()) {
                        input type="hidden" name=(name) value=(value);
                    }
                }
                @match self {
                    Self::People => (people(form)),
                    Self::Limits => (limits(form)),
                    Self::Account => (account(form)),
                    Self::Review | Self::Done => (review(controls)),
                }
                // The Enter key presses the first button.
                div.actions {
                    button.primary name="go" value=(next.words().0) {
                        @if self == Self::Review { "Make the ledger" } @else { "Next" }
                    }
                    @if let Some(back) = back {
                        button name="go" value=(back.words().0) formnovalidate { "Back" }
                    } @else if rows(form) < MAX_PEOPLE {
                        button name="more" value=(rows(form)) { "More people" }
                    }
                }
            }
        };
        self.frame(stranger, body)
    }
}

/// Every row that has something in it, and more if they were asked for.
fn rows(form: &Form) -> usize {
    let is_used = |row: &usize| person_fields(*row).iter().any(|field| form.filled(field).is_some());
    let used = (0..MAX_PEOPLE).rfind(is_used).map_or(0, |last| last + 1);
    let asked = form.value::<usize>("more").map_or(0, |shown| shown.saturating_add(SPARE_ROWS));
    used.max(asked).clamp(FIRST_ROWS, MAX_PEOPLE)
}

fn people(form: &Form) -> Markup {
    html! {
        p {
            "You need two admins, two approvers, an executor, and somebody besides those approvers to prepare payments. "
            "One person can have several roles, but the reports point out an executor who also prepares or approves, and "
            "nobody settles the payments that they released. With a third admin, the team can replace an admin's lost token."
        }
        dl.facts.small { @for (role, about) in USUAL_ROLES { dt { (role) } dd { (about) } } }
        @for row in 0..rows(form) {
            @let [name, email, roles] = person_fields(row);
            fieldset.person {
                legend { "Person " (row + 1) }
                div.fields {
                    (form.field(&name, "Name").line())
                    (form.field(&email, "Mail address").hint("optional").input("email", None))
                }
                div.roles { @for (role, _) in USUAL_ROLES { (role_choice(form, &roles, role, "")) } }
            }
        }
    }
}

fn limits(form: &Form) -> Markup {
    html! {
        p {
            "A payment to new bank details, and any that is not below these limits, needs two approvers. "
            "The limits count all that one payee gets in 30 days."
        }
        (form.field("currency", "Currency").hint("such as GBP, EUR or USD").required().line())
        (form.field("limit", "One manager is enough below").required().input("text", Some("decimal")))
        (form.field("unattended", "Nobody need approve below").hint("optional").input("text", Some("decimal")))
    }
}

fn account(form: &Form) -> Markup {
    html! {
        p { "Countersign makes the payment files that you upload to this account's bank. It never logs in there." }
        (account_form::fields(form))
    }
}

fn review(source: &str) -> Markup {
    let controls = Controls::parse(source).unwrap_or_default();
    html! {
        p { "Once the ledger is made, changing any of this takes two admins." }
        h2 { "People" }
        dl.facts {
            @for (name, person) in &controls.principals {
                dt { (text::plain(name.as_str())) }
                dd { @if person.roles.is_empty() { "No role" } @else { (text::plain(&list(&person.roles))) } }
            }
        }
        h2 { "Rules" }
        dl.facts { @for rule in &controls.rules { dt.sentence { (rule.name) } dd { (in_short(rule)) } } }
        h2 { "Our account" }
        @for account in controls.accounts.values() { p { (text::plain(&account_in_words(account))) } }
        details {
            summary { "The controls as they will be written" }
            pre dir="ltr" { @for line in source.lines() { (text::plain(line)) "\n" } }
        }
    }
}

/// For the rules that set-up writes, which have at most two seats.
fn in_short(rule: &Rule) -> Markup {
    html! {
        @match rule.verdict.seats() {
            [] => "No approval",
            [only] => { "One " (only) },
            [first, second] if first == second => { "Two people, each a " (first) },
            seats => { "One " (Vec::from_iter(seats.iter().map(ToString::to_string)).join(" and one ")) },
        }
        @if let Some(limit) = rule.below { ", below " (text::money(limit.amount(), limit.currency())) }
    }
}
