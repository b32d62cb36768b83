//! Everything that a request will do. Nothing is cut short, since the harm may be at the very end.

use std::collections::BTreeMap;

use maud::{Markup, Render, html};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{bank, payee};
use crate::audit::text::list;
use crate::domain::{OWN_ACTIONS, PAYMENT, own_action};
use crate::payments::import::Origin;
use crate::server::web::layout::Tone;
use crate::server::web::pages::rows;
use crate::server::web::{layout, oversight, text};
use crate::{Json, Name, Request, RequestId};

/// Values nested deeper than this are shown as raw JSON, since a phone has no room to indent them.
const MAX_DEPTH: usize = 4;

/// `concerned` are the requests that a proposal is about.
pub fn in_full(request: &Request, concerned: Markup) -> Markup {
    let is_proposal = request.action.starts_with(OWN_ACTIONS);
    html! {
        @if request.erased {
            (layout::notice(Tone::Plain, "The text of this request has been erased", html! {
                p { "Its amount, its votes and their times stay on record." }
            }))
        }
        @if is_proposal { (proposal(request)) (concerned) }
        section.card {
            h2 { "Details" }
            (facts(request))
            @if request.amount.is_some() { a.small href={ (rows::request_path(request.id)) "/print" } { "A page to print" } }
            details {
                summary { "Id and digest" }
                dl.facts {
                    dt { "Id" } dd { code { (request.id) } } dt { "Digest" } dd { code { (request.digest) } }
                    (fact("Action", rows::names_its_action(request).then(|| text::plain(&request.action))))
                    (fact("Channel", given(&request.channel)))
                }
            }
        }
        (bank::attempts(request))
        @if let Some(payload) = request.payload.as_ref().filter(|_| !is_proposal) {
            @if request.action == PAYMENT && Origin::is_all_of(payload) {
                details.card open[!Origin::of(request).notices.is_empty()] {
                    summary { "Its row in the list" }
                    (row_in_the_list(request))
                }
            } @else {
                section.card { h2 { "Payload" } (object(payload)) }
            }
        }
    }
}

/// For a request whose payload is all as an import writes it.
pub fn row_in_the_list(request: &Request) -> Markup {
    let Origin { date, due, notices, source } = Origin::of(request);
    html! {
        dl.facts {
            (fact("Notices", notices.iter().map(|notice| text::plain(notice))))
            (fact("From", [html! { (text::plain(&source.file)) ", line " (list(&source.lines)) }]))
            (fact("Dated", given(&date)))
            (fact("Due", given(&due)))
            @for (header, cell) in source.rows.iter().flatten() { (fact(text::plain(header), cell.as_str().map(text::plain))) }
            (fact("Row id", [html! { code { (text::plain(&source.identity)) } }]))
        }
    }
}

/// Only the ledger writes the payload of its own action, so none of this is the requester's word.
fn proposal(request: &Request) -> Markup {
    #[derive(Deserialize, Default)]
    struct Payload {
        diff: Option<String>,
        principal: Option<Name>,
        request: Option<RequestId>,
    }

    let payload: Payload = request.payload.as_ref().and_then(|json| json.decode().ok()).unwrap_or_default();
    let effect = html! {
        @match (request.action.as_str(), payload) {
            (own_action::MATCH | own_action::CLEAR, _) | (own_action::ERASE, Payload { request: None, .. }) => (bank::proposal(request)),
            (own_action::CONTROLS, Payload { diff: Some(diff), .. }) => (oversight::changes(&diff, request.backtest().as_ref())),
            (own_action::UNFREEZE, _) => p { "Approved requests can be claimed and carried out again." },
            (own_action::REINSTATE, Payload { principal: Some(name), .. }) => p {
                strong { (name) } " can sign in, ask and vote again."
            },
            (own_action::TOKEN, Payload { principal: Some(name), .. }) => p {
                (request.requested_by) " gets a one-time code. Whoever holds it can act as " strong { (name) } "."
            },
            (own_action::ERASE, Payload { request: Some(id), .. }) => p {
                "The payee, account, reference, payload, reasons and attachments of "
                a href=(rows::request_path(id)) { "this request" } " are removed for good, and so are the words of the bank's entries that are matched to it."
            },
            (own_action::PAYEE, _) => (payee::old_beside_new(request)),
            _ => @if let Some(payload) = &request.payload { (object(payload)) },
        }
    };
    html! { section.card { h2 { "What approving it does" } (effect) } }
}

fn facts(request: &Request) -> Markup {
    let follows = |id| html! { a href=(rows::request_path(id)) { "an earlier request" } };
    html! {
        dl.facts {
            (fact("Amount", rows::amount(request)))
            (particulars(request))
            (fact("Bank reference", request.amount.map(|_| html! { code { (request.bank_reference) } })))
            (fact("Flags", request.flags.iter().map(|flag| html! { (rows::flag_name(*flag)) })))
            (fact("Deadline", request.expires_at.map(text::time)))
            (fact("Release by", request.due_at.filter(|_| request.state.is_claimable()).map(text::time)))
            (fact("Follows", request.follows.map(follows)))
            (fact("Session", given(&request.session)))
            (fact("Patterns", request.pattern_keys.iter().map(|key| html! { code { (text::plain(key)) } })))
            (fact("Action", (!rows::names_its_action(request)).then(|| text::plain(&request.action))))
        }
    }
}

/// For whom and what a request is, for a `dl`.
pub fn particulars(request: &Request) -> Markup {
    let labels =
        request.labels.iter().map(|(name, value)| html! { (text::plain(name)) ": " (text::plain(value)) });
    html! {
        (fact("Payee", given(&request.payee)))
        (fact("Account", given(&request.account)))
        (fact("Account from", request.account_from_register.then(|| html! { "the payee register" })))
        (fact("Reference", given(&request.reference)))
        (fact("Pay from", request.pay_from.iter().map(|account| html! { (account) })))
        (fact("Pay on", request.pay_on.map(|day| html! { (day) ", at the earliest" })))
        (fact("Reason", given(&request.reason)))
        (fact("Labels", labels))
        (fact("On behalf of", given(&request.subject)))
    }
}

fn given(field: &Option<String>) -> Option<Markup> {
    field.as_deref().map(text::plain)
}

/// A name with its values, one below the other. A name with no value is left out.
pub fn fact(name: impl Render, values: impl IntoIterator<Item = Markup>) -> Markup {
    let values = Vec::from_iter(values);
    html! { @if !values.is_empty() { dt { (name) } dd { @for value in values { div { (value) } } } } }
}

/// A payload or a receipt. Strings are shown as text, and everything else exactly as it was written.
pub fn object(json: &Json) -> Markup {
    value(json.as_str(), 0)
}

/// The members of a payload but for those that are shown elsewhere, for a `dl`.
pub fn members_but(json: &Json, shown: &[&str]) -> Markup {
    let members = json.decode::<BTreeMap<String, &RawValue>>().unwrap_or_default();
    html! { @for (name, json) in members { @if !shown.contains(&name.as_str()) { (member(&name, json.get(), 0)) } } }
}

fn value(json: &str, depth: usize) -> Markup {
    let parts = (depth < MAX_DEPTH && json.contains('{')).then_some(json);
    let members = parts.and_then(|json| serde_json::from_str::<BTreeMap<String, &RawValue>>(json).ok());
    let items = parts.and_then(|json| serde_json::from_str::<Vec<&RawValue>>(json).ok());
    html! {
        @if let Some(members) = members.filter(|members| !members.is_empty()) {
            dl.facts { @for (name, json) in members { (member(&name, json.get(), depth)) } }
        } @else if let Some(items) = items {
            @for item in items { div.item { (value(item.get(), depth + 1)) } }
        } @else if let Ok(string) = serde_json::from_str::<String>(json) {
            (text::plain(&string))
        } @else {
            code dir="ltr" { (text::plain(json)) }
        }
    }
}

fn member(name: &str, json: &str, depth: usize) -> Markup {
    let string = serde_json::from_str::<String>(json).ok();
    let block = string.as_ref().filter(|string| name == "command" || string.contains('\n'));
    let is_nested = string.is_none() && json.contains('{');
    html! {
        dt.wide[block.is_some() || is_nested] { (text::plain(name)) }
        @match block {
            Some(block) => dd.wide { (text::code(block)) },
            None => dd.wide[is_nested].nested[is_nested] { (value(json, depth + 1)) },
        }
    }
}
