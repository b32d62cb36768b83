//! People's own keys: a person offers one, and admins put it in the controls.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::waiting::Waiting;
use super::{ensure_admin, measures, turned_back};
use crate::domain::Principal;
use crate::ledger::OfferedKey;
use crate::server::web::layout::{Page, Tone};
use crate::server::web::{Access, Form, PageError, Posted, Visitor, layout, passkey, text};
use crate::{Act, Error, PublicKey, Refusal};

pub const PATH: &str = "/keys";
/// The ticks beside the keys that wait. Each is the position of its offer.
const OFFER: &str = "position";

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    page(&visitor, &Form::default()).await
}

pub async fn offer(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let sent = async {
        visitor.session.act(Act::offer_key(key_in(&visitor, &form)?)).await?;
        Ok(Redirect::to(PATH))
    };
    answer(sent.await, &visitor).await
}

fn key_in(visitor: &Visitor, form: &Form) -> Result<PublicKey, Refusal> {
    let key = match form.filled("passkey").zip(visitor.site.passkey_host()) {
        None => form.value("ssh_key")?,
        Some((info, host)) => (hex::decode(info).ok().and_then(|info| PublicKey::of_passkey(&host, &info)))
            .ok_or_else(|| {
            Refusal::invalid("passkey", "this device made a kind of key that cannot be used here")
        })?,
    };
    match visitor.authority.controls.holder_of(&key) {
        Some(holder) => {
            Err(Refusal::invalid("ssh_key", format!("the controls give that key to {holder} already")))
        }
        None => Ok(key),
    }
}

pub async fn propose(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    ensure_admin(&visitor)?;
    let sent = async {
        let mut offers = visitor.session.offered_keys().await?;
        offers.retain(|offer| form.all(OFFER).any(|ticked| ticked == offer.position.to_string()));
        if offers.is_empty() {
            return Err(Refusal::invalid(OFFER, "tick at least one key that still waits").into());
        }
        let proposal = visitor.session.controls().await?.with_keys(&offers)?;
        measures::propose(&visitor, &form, proposal).await
    };
    answer(sent.await, &visitor).await
}

async fn answer(sent: Result<Redirect, Error>, visitor: &Visitor) -> Result<Response, PageError> {
    let Err(Error::Refused(refusal)) = sent else { return Ok(sent?.into_response()) };
    // What was pasted is not shown again, since it may be a private key.
    let form = Form::turned_back(refusal);
    Ok(page(visitor, &form).await?.status(StatusCode::BAD_REQUEST).into_response())
}

async fn page(visitor: &Visitor, form: &Form) -> Result<Page, PageError> {
    let (me, offers) = (visitor.session.name(), visitor.session.offered_keys().await?);
    let host = visitor.site.passkey_host().unwrap_or_default();
    let can_vote = visitor.authority.active(me).is_some_and(Principal::can_vote);
    let body = html! {
        (layout::heading("Keys", "A vote that you sign with a key of yours cannot be forged by whoever runs this server."))
        (turned_back("Nothing was changed", form))
        ul.rows {
            @for key in visitor.authority.keys_of(me) { (row(key, &host, layout::badge(Tone::Good, "In force"))) }
            @for offer in offers.iter().filter(|offer| offer.by == *me) {
                (row(&offer.key, &host, layout::badge(Tone::Info, "Waits for the admins")))
            }
        }
        @if offers.iter().any(|offer| offer.by == *me) {
            p.small { "Tell an admin your new key's fingerprint, in person or by phone. Give your auditor its whole line." }
        }
        @if visitor.access == Access::Admin && !offers.is_empty() {
            (to_propose(visitor, &offers, &Waiting::read(visitor).await?))
        }
        @if can_vote { (to_add(visitor, form)) } @else { (layout::empty("You cast no votes, so you need no key", html! {})) }
    };
    Ok(visitor.page("Keys", body).narrow())
}

fn row(key: &PublicKey, host: &str, state: Markup) -> Markup {
    html! {
        li {
            div.what {
                span { (fingerprint(key)) }
                small { @if key.is_passkey_of(host) { "Passkey" } @else { "For a terminal, or another site" } }
                details { summary { "The whole line" } p { code.key { (key) } } }
            }
            (state)
        }
    }
}

fn fingerprint(key: &PublicKey) -> Markup {
    html! { code.key { (key.fingerprint()) } }
}

fn to_propose(visitor: &Visitor, offers: &[OfferedKey], waiting: &Waiting) -> Markup {
    if let Some(proposal) = waiting.giving(offers) {
        let link = html! { p { (super::waiting::link(proposal)) } };
        return layout::notice(Tone::Info, "The keys that wait have been proposed", link);
    }
    html! {
        (waiting.rivals())
        form.card method="post" action="/keys/propose" {
            (visitor.csrf_field())
            (Form::key_field())
            fieldset {
                legend { h2 { "Keys that wait" } }
                @for OfferedKey { by, key, at, position } in offers {
                    label.choice {
                        input type="checkbox" name=(OFFER) value=(position);
                        span { (text::plain(by.as_str())) " " small { (text::relative(*at)) } br; (fingerprint(key)) }
                    }
                }
            }
            p.small.muted { "Whoever has a key can vote in that name. Tick one only after its owner has told you its fingerprint." }
            div.actions { button.primary { "Propose" } }
        }
    }
}

fn to_add(visitor: &Visitor, form: &Form) -> Markup {
    let person = format!("{} ({})", visitor.session.name(), visitor.session.ledger().name());
    html! {
        @match visitor.site.passkey_host() {
            Some(host) => form.card method="post" action=(PATH) data-passkey="enrol" data-host=(host) data-person=(person) {
                (visitor.csrf_field())
                input type="hidden" name="passkey";
                h2 { "Add a passkey" }
                p.small { "It stays on your device, or in your password manager, and signs on these pages." }
                (passkey::trouble())
                div.actions { button.primary disabled { "Add a passkey" } }
            },
            None => (layout::notice(Tone::Warn, "Passkeys do not work at a numeric address", html! {
                p { "Whoever runs this server can set its " code { "public_url" } " to a name, such as " code { "localhost" } "." }
            })),
        }
        form.card method="post" action=(PATH) {
            (visitor.csrf_field())
            h2 { "Add an SSH key" }
            (form.field("ssh_key", "The line of its .pub file").hint("for signing in a terminal").required().line())
            div.actions { button { "Add the SSH key" } }
        }
    }
}
