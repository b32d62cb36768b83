//! Who has no way in yet, and an admin's half of their invitation.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::{Access, PEOPLE};
use crate::audit::text::list;
use crate::domain::{Contact, own_action};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::sign_in::invitation_link;
use crate::server::web::{PageError, Posted, Visitor, layout, text};
use crate::{CredentialSource, Kind, Name, Request, State};

const MAX_NAMED: usize = 10;

/// Who can get in, on this server as it is set up.
pub struct WaysIn<'a> {
    visitor: &'a Visitor,
    contacts: &'a BTreeMap<Name, Contact>,
    with_a_token: BTreeSet<&'a Name>,
    with_a_code: BTreeSet<&'a Name>,
}

impl<'a> WaysIn<'a> {
    pub fn of(visitor: &'a Visitor, contacts: &'a BTreeMap<Name, Contact>) -> Self {
        let (mut with_a_token, mut with_a_code) = (BTreeSet::new(), BTreeSet::new());
        for held in visitor.authority.credentials.values().filter(|held| !held.revoked) {
            if held.source != CredentialSource::Enrolment {
                with_a_token.insert(&held.principal);
            } else if held.invited_by.is_none() && held.is_unused_code(visitor.session.ledger().now()) {
                with_a_code.insert(&held.principal);
            }
        }
        Self { visitor, contacts, with_a_token, with_a_code }
    }

    fn can_be_invited(&self, name: &Name) -> bool {
        self.visitor.authority.active(name).is_some_and(|them| them.kind == Kind::Person)
    }

    fn is_outside(&self, name: &Name) -> bool {
        let (by_mail, by_provider) =
            (self.visitor.site.mail_queue.is_some(), self.visitor.site.provider.is_some());
        let is_recognised = self.contacts.get(name).is_some_and(|Contact { email, oidc }| {
            (email.is_some() && (by_mail || by_provider)) || (oidc.is_some() && by_provider)
        });
        self.can_be_invited(name) && !is_recognised && !self.with_a_token.contains(name)
    }

    /// The admins who have made a half that can still be used.
    fn inviters(&self, name: &Name) -> BTreeSet<&Name> {
        self.visitor.authority.halves_for(name, self.visitor.session.ledger().now()).into_values().collect()
    }

    /// How far their invitation has got, if they need one or have one.
    pub fn progress(&self, name: &Name) -> Markup {
        let inviters = self.inviters(name);
        let is_whole = inviters.len() >= self.visitor.authority.controls.admins_needed();
        html! {
            @if !inviters.is_empty() {
                p {
                    "Invited by " (text::plain(&list(&inviters)))
                    @if is_whole { ", and has not yet accepted" } @else { ". It takes a second admin too" }
                }
            } @else if self.is_outside(name) && self.with_a_code.contains(name) {
                p { "Has not yet used their link" }
            } @else if self.is_outside(name) {
                (layout::badge(Tone::Warn, "Cannot sign in yet"))
            }
        }
    }

    pub fn form(&self, name: &Name) -> Markup {
        let (visitor, shown) = (self.visitor, text::plain(name.as_str()));
        html! {
            @if self.can_be_invited(name) && visitor.authority.may_invite(visitor.session.name()) {
                details.measure {
                    summary { @if self.is_outside(name) { "Invite" } @else { "New token" } }
                    form.stack.close method="post" action="/controls/invite" {
                        (visitor.csrf_field())
                        input type="hidden" name="name" value=(name);
                        p.small {
                            "You get a link to give to " (shown) "."
                            @if !visitor.authority.controls.solo { " It works only with a second admin's link." }
                            @if self.with_a_token.contains(name) { " Once it is used, their present token stops working." }
                        }
                        div.actions { button { span { "Make my link for " (shown) } } }
                    }
                }
            }
        }
    }

    /// Names those who wait for the visitor's half.
    pub fn reminder(&self) -> Markup {
        let (authority, me) = (&self.visitor.authority, self.visitor.session.name());
        let waits = |name: &&Name| {
            self.is_outside(name) && !self.with_a_code.contains(*name) && {
                let inviters = self.inviters(name);
                inviters.len() < authority.controls.admins_needed() && !inviters.contains(me)
            }
        };
        let waiting = Vec::from_iter(authority.controls.principals.keys().filter(waits).take(MAX_NAMED));
        html! {
            @if authority.may_invite(me) {
                @for name in waiting {
                    (layout::notice(Tone::Info, html! { (text::plain(name.as_str())) " cannot sign in until you invite them" }, self.form(name)))
                }
            }
        }
    }
}

/// For the page of a proposal that has just changed the controls: the next step, if it has added somebody.
pub async fn newcomers(visitor: &Visitor, request: &Request) -> Result<Markup, PageError> {
    let is_in_force = request.action == own_action::CONTROLS
        && request.state == State::Done
        && visitor.authority.controls_request == Some(request.id);
    if !is_in_force || visitor.access != Access::Admin {
        return Ok(html! {});
    }
    let contacts = Contact::all_in(&visitor.session.controls().await?.controls).unwrap_or_default();
    Ok(WaysIn::of(visitor, &contacts).reminder())
}

/// A second click makes a second half from the same admin, which adds nothing.
pub async fn invite(Posted { visitor, form }: Posted) -> Result<Page, PageError> {
    let name: Name = form.value("name")?;
    let half = visitor.session.invite(name.clone()).await?;
    let shown = text::plain(name.as_str());
    let body = html! {
        (layout::heading(html! { "Your link for " (shown) }, "It is shown only now, and works once, within seven days."))
        section.card {
            pre.secret { (invitation_link(&visitor.site.public_url, half.as_str())) }
            p { strong { "Give it to " (shown) " yourself" } ", in a way that only they can read." }
            @if !visitor.authority.controls.solo {
                p {
                    "They also need a second admin's link. Never pass yours through another admin, whatever the "
                    "reason: whoever holds both can sign in and vote as " (shown) "."
                }
            }
            div.actions { a.button href=(PEOPLE) { "Back to People" } }
        }
    };
    Ok(visitor.page("Invitation", body).section(Section::Controls).narrow())
}
