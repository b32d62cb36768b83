//! Adding a colleague: a form that makes the proposal.

use std::collections::BTreeSet;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::waiting::Waiting;
use super::{ensure_admin, measures, turned_back};
use crate::domain::{ADMIN, AUDITOR, CLERK, EXECUTOR};
use crate::ledger::admin::first_controls::{CFO, MANAGER};
use crate::server::web::layout::{Page, Section};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text};
use crate::{Colleague, Error, Name, Refusal};

/// The roles that set-up gives, and what each is for.
pub const USUAL_ROLES: [(&str, &str); 6] = [
    (CLERK, "prepares payments"),
    (MANAGER, "approves payments"),
    (CFO, "approves large payments"),
    (EXECUTOR, "sends approved payments to the bank"),
    (ADMIN, "changes people and rules, and loads statements"),
    (AUDITOR, "reads everything, and changes nothing"),
];
/// Any others can be typed.
const MAX_CHOICES: usize = 60;

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    page(&visitor, &Form::default()).await
}

pub async fn propose(Posted { visitor, mut form }: Posted) -> Result<Response, PageError> {
    ensure_admin(&visitor)?;
    match send(&visitor, &form).await {
        Err(Error::Refused(refusal)) => {
            form.refusal = Some(refusal);
            Ok(page(&visitor, &form).await?.status(StatusCode::BAD_REQUEST).into_response())
        }
        sent => Ok(sent?.into_response()),
    }
}

async fn send(visitor: &Visitor, form: &Form) -> Result<Redirect, Error> {
    let roles = form.all("roles").chain(form.text("other_roles").split(',')).map(str::trim);
    let roles: Result<BTreeSet<Name>, _> = roles.filter(|role| !role.is_empty()).map(str::parse).collect();
    let colleague = Colleague {
        email: form.optional("email")?,
        deputy: form.optional("deputy")?,
        reason: form.optional("why")?,
        ..Colleague::new(form.value("name")?, roles.map_err(|error| Refusal::invalid("other_roles", error))?)
    };
    let proposal = visitor.session.controls().await?.with_colleague(&colleague)?;
    measures::propose(visitor, form, proposal).await
}

pub fn role_choice(form: &Form, field: &str, role: &str, about: &str) -> Markup {
    html! {
        label.choice {
            input type="checkbox" name=(field) value=(role) checked[form.all(field).any(|ticked| ticked == role)];
            span { (text::plain(role)) @if !about.is_empty() { " " small { (about) } } }
        }
    }
}

async fn page(visitor: &Visitor, form: &Form) -> Result<Page, PageError> {
    ensure_admin(visitor)?;
    let principals = &visitor.authority.controls.principals;
    let held = principals.values().flat_map(|principal| &principal.roles).map(Name::as_str);
    let roles = BTreeSet::from_iter(held.chain([ADMIN, AUDITOR, EXECUTOR]));
    // What a team's own roles are for, only its rules say.
    let about = |role: &str| {
        USUAL_ROLES[3..].iter().find(|(usual, _)| *usual == role).map_or("", |(_, about)| *about)
    };
    let voters =
        principals.iter().filter(|(_, them)| them.can_vote()).map(|(name, _)| (name.as_str(), name.as_str()));
    let deputies = Vec::from_iter([("", "Nobody")].into_iter().chain(voters));
    let is_a_way_in = visitor.site.mail_queue.is_some() || visitor.site.provider.is_some();
    let body = html! {
        (layout::heading("Add a colleague", "This proposes a change, and a second admin approves it."))
        (turned_back("Nothing was proposed", form))
        (Waiting::read(visitor).await?.rivals())
        form.card method="post" action="/controls/colleague" {
            (visitor.csrf_field())
            (Form::key_field())
            (form.field("name", "Name").hint("it cannot be changed later").required().line())
            (form.field("email", "Mail address").hint("optional").input("email", None))
            fieldset {
                legend { "Roles" }
                @for role in roles.into_iter().take(MAX_CHOICES) { (role_choice(form, "roles", role, about(role))) }
            }
            (form.field("other_roles", "Other roles").hint("optional, with commas between them").line())
            (form.field("deputy", "Who may stand in for them").select(&deputies))
            (form.field("why", "Why").hint("optional").line())
            p.small.muted {
                @if is_a_way_in { "Once it is approved, they sign in with that address. With none, " }
                @else { "Once it is approved, " }
                @if visitor.authority.controls.solo { "you give them a link from People." }
                @else { "two admins each give them a link from People." }
            }
            div.actions { button.primary { "Propose" } }
        }
    };
    Ok(visitor.page("Add a colleague", body).section(Section::Controls).narrow())
}
