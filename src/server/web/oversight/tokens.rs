//! The visitor's tokens, and for admins and auditors everyone's.

use maud::{Markup, html};

use super::measures::Measure;
use super::{Access, TOKENS, tab};
use crate::server::web::layout::{Page, Section};
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{CredentialSource, TokenRecord};

const LEAD: &str = "A token signs its person in, and lets the command line or a program act in their name.";

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    let (tokens, access) = (visitor.session.tokens().await?, visitor.access);
    let (own, others): (Vec<_>, Vec<_>) =
        tokens.iter().partition(|token| token.principal == *visitor.session.name());
    let own = html! {
        @if own.is_empty() {
            (layout::empty("You have no token", html! {
                p { "You signed in without one. If you need one, two admins can invite you." }
            }))
        }
        ul.rows { @for token in own { li { (facts(token)) (revocation(&visitor, token)) } } }
    };
    if access == Access::Other {
        let body = html! {
            (layout::heading("Your tokens", LEAD))
            (own)
            p.small.muted { "The rules and the list of people are for admins and auditors." }
        };
        return Ok(visitor.page("Your tokens", body).section(Section::Controls));
    }
    let body = html! {
        h2 { "Yours" }
        (own)
        @if !others.is_empty() { h2 { "Everyone else's" } }
        ul.rows {
            @for token in others {
                li { (facts(token)) @if access == Access::Admin { (revocation(&visitor, token)) } }
            }
        }
    };
    Ok(tab(&visitor, TOKENS, LEAD, body))
}

fn facts(token: &TokenRecord) -> Markup {
    let source = match token.source {
        CredentialSource::Init => "Printed when the ledger was made",
        CredentialSource::Rotation => "Exchanged for an invitation or an earlier token",
        CredentialSource::Enrolment => "An invitation or enrolment code, not yet used",
        CredentialSource::Recovery => "Printed by a recovery",
    };
    html! {
        div.what {
            span { (text::plain(token.principal.as_str())) " " code.muted { (token.id) } }
            small { (source) }
            small { (text::time(token.issued_at)) }
        }
    }
}

fn revocation(visitor: &Visitor, token: &TokenRecord) -> Markup {
    let consequence = html! {
        "It stops working at once, and so does any sign-in that was made with it. "
        "It takes two admins to issue another."
    };
    let target = &token.id.to_string();
    Measure { name: "revoke", target, label: "Revoke", consequence }.form(visitor, "Revoke this token")
}
