//! The last page of set-up: a link for each person, and the key for the auditors.

use axum::response::Response;
use maud::html;

use super::steps::Step;
use crate::Created;
use crate::outbound::is_loopback;
use crate::server::web::layout::{self, Tone};
use crate::server::web::sign_in::{Stranger, invitation_link};
use crate::server::web::text;

pub fn page(stranger: &Stranger, created: &Created) -> Response {
    let public_url = &stranger.site.public_url;
    let body = html! {
        (layout::notice(Tone::Warn, "The ledger is made. These links are shown only now", html! {
            p {
                "Give each person their own before you close this page. A link works once, within seven days, "
                "and gives its person a token to sign in with from then on."
            }
        }))
        @if public_url.parse().is_ok_and(|url| is_loopback(&url)) {
            p.small.muted {
                "This server can be reached only from its own computer. Once it is started with an address for "
                "the others, the same links work with that address at their start."
            }
        }
        @for (name, code) in &created.tokens {
            @let link = invitation_link(public_url, code.as_str());
            div.field {
                div.spread {
                    strong { (text::plain(name.as_str())) }
                    a.small href=(link) target="_blank" { "I am " (name) }
                }
                pre.secret { (link) }
            }
        }
        h2 { "For your auditors" }
        p.small.muted { "This key checks the ledger's evidence. It is no secret, but they should get it from you." }
        pre.secret { (created.verifier_key) }
    };
    Step::Done.frame(stranger, body)
}
