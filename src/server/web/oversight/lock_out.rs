//! Warns before a suspension that the admins could not undo, and says how a lock-out ends.

use maud::{Markup, html};

use crate::Name;
use crate::server::web::layout::{self, Tone};
use crate::server::web::{Visitor, text};

fn is_locked_without(visitor: &Visitor, leaver: Option<&Name>) -> bool {
    let is_out = |name: &Name| Some(name) == leaver || visitor.authority.suspended.contains_key(name);
    visitor.authority.controls.admins_to_spare(is_out).is_none()
}

/// Whether too few admins are left to approve anything.
pub fn is_locked(visitor: &Visitor) -> bool {
    is_locked_without(visitor, None)
}

fn way_out(name: &str) -> Markup {
    html! {
        p {
            "The only way out is for whoever runs the server to run "
            code { "countersign recover \"" (text::plain(name)) "\" --reason \"…\"" }
            " there. That ends the suspension and prints a new token, and auditors see it."
        }
    }
}

/// What an admin must have read before they suspend this principal, if anything.
pub fn warning(visitor: &Visitor, name: &Name) -> Option<Markup> {
    let is_me = name == visitor.session.name();
    let locks = visitor.authority.may_invite(name) && is_locked_without(visitor, Some(name));
    let body = html! {
        @if is_me { p { "You are signed out at once, and cannot sign in or undo this yourself." } }
        @if locks {
            p { "Too few admins would be left to reinstate anybody, lift a freeze or change the controls." }
            (way_out(name.as_str()))
            p { "If it can wait, add another admin first." }
        }
    };
    let title = if locks { "This locks the ledger" } else { "This is you" };
    (is_me || locks).then(|| layout::notice(Tone::Warn, title, body))
}

pub fn notice(visitor: &Visitor) -> Markup {
    let authority = &visitor.authority;
    let suspended = authority.controls.admins().find(|name| authority.suspended.contains_key(*name));
    html! {
        @if let Some(name) = suspended.filter(|_| is_locked(visitor)) {
            (layout::notice(Tone::Bad, "Too few admins are left to approve any change", way_out(name.as_str())))
        }
    }
}
