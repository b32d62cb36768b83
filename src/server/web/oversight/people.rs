//! Who exists, with their roles, their deputies and how they sign in.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::invitations::WaysIn;
use super::measures::{self, Measure};
use super::waiting::{self, Waiting};
use super::{Access, PEOPLE, lock_out, rules, tab};
use crate::audit::text::{list, word};
use crate::domain::{Contact, Principal};
use crate::server::web::layout::{Page, Tone};
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{Delegation, Kind, Name};

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    let (in_force, access) = (visitor.session.controls().await?, visitor.access);
    let contacts = Contact::all_in(&in_force.controls).unwrap_or_default();
    let delegations = visitor.session.delegations().await?;
    let delegations = BTreeMap::from_iter(delegations.iter().map(|cover| (&cover.principal, cover)));
    let mut principals = Vec::from_iter(rules::parsed(&in_force)?.principals);
    principals.sort_by_key(|(_, principal)| principal.kind != Kind::Person);
    let (waiting, ways_in) = (Waiting::read(&visitor).await?, WaysIn::of(&visitor, &contacts));
    let body = html! {
        (lock_out::notice(&visitor))
        (waiting.notice())
        (ways_in.reminder())
        @if access == Access::Admin {
            div.actions {
                a.button.primary href="/controls/colleague" { "Add a colleague" }
                a.button href="/controls/propose" { "Edit roles and deputies" }
            }
        }
        ul.rows {
            @for (name, principal) in &principals {
                @let is_suspended = in_force.suspended.contains(name);
                li {
                    div.what {
                        (who(name, principal, contacts.get(name), delegations.get(name).copied(), is_suspended))
                        (ways_in.progress(name))
                        @if let Some(request) = waiting.reinstatement_of(name) { p { (waiting::link(request)) } }
                    }
                    @if access == Access::Admin {
                        (ways_in.form(name))
                        @if !is_suspended {
                            (measures::suspension(&visitor, name, None))
                        } @else if waiting.reinstatement_of(name).is_none() && !lock_out::is_locked(&visitor) {
                            (reinstatement(&visitor, name))
                        }
                    }
                }
            }
        }
    };
    Ok(tab(&visitor, PEOPLE, "Adding someone, or changing their roles, is a change of the controls.", body))
}

fn who(
    name: &Name,
    principal: &Principal,
    contact: Option<&Contact>,
    cover: Option<&Delegation>,
    is_suspended: bool,
) -> Markup {
    html! {
        span {
            (text::plain(name.as_str()))
            @if principal.kind != Kind::Person { " " (layout::badge(Tone::Plain, word(&principal.kind))) }
            @if is_suspended { " " (layout::badge(Tone::Bad, "Suspended")) }
        }
        p {
            @if let Some(owner) = &principal.owner { "Acts for " (text::plain(owner.as_str())) ". " }
            @if principal.roles.is_empty() { "No role" } @else {
                "Roles: " (text::plain(&list(&principal.roles)))
            }
        }
        @if let Some(deputy) = &principal.deputy {
            p {
                "Deputy: " (text::plain(deputy.as_str()))
                @if let Some(cover) = cover {
                    ", who stands in from " (text::time(cover.from)) " until " (text::time(cover.until))
                }
            }
        }
        @if let Some(Contact { email, oidc }) = contact {
            @if let Some(email) = email { small { (text::plain(email)) } }
            @if let Some(oidc) = oidc {
                small { (text::plain(&oidc.subject)) " at " (text::plain(&oidc.issuer)) }
            }
        }
    }
}

fn reinstatement(visitor: &Visitor, name: &Name) -> Markup {
    let (target, shown) = (name.as_str(), text::plain(name.as_str()));
    let consequence = html! { (shown) " can act again once a second admin approves." };
    Measure { name: "reinstate", target, label: "Reinstate", consequence }
        .form(visitor, html! { "Ask to reinstate " (shown) })
}
