//! Requests in brief: one as a row of a list, and many as totals.

use std::collections::BTreeMap;

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::domain::{OWN_ACTIONS, PAYMENT, RUN_COMMAND, own_action};
use crate::payments::runs::Why;
use crate::server::web::layout::{Tone, badge};
use crate::server::web::{layout, text};
use crate::{Currency, Decimal, Flag, Request, RequestId, State, Timestamp};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Text as one segment of a path, or one value of a query.
pub fn encoded(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

pub fn request_path(id: RequestId) -> String {
    format!("/requests/{id}")
}

pub fn run_path(run: &str) -> String {
    format!("/runs/{}", encoded(run))
}

/// What a request is, in a few words.
pub fn title(request: &Request) -> String {
    let payee = request.payee.as_deref().filter(|payee| !payee.trim().is_empty());
    String::from(match request.action.as_str() {
        own_action::CONTROLS => "Change the controls",
        own_action::UNFREEZE => "End the freeze",
        own_action::REINSTATE => "End a suspension",
        own_action::TOKEN => "Issue a token",
        own_action::ERASE if request.proposed_for_the_books().is_some() => "Erase the text of a bank's entry",
        own_action::ERASE => "Erase a request's text",
        own_action::MATCH => "Match a bank's entry by hand",
        own_action::CLEAR => "Clear findings",
        own_action::PAYEE => return format!("Payee: {}", payee.unwrap_or("erased")),
        PAYMENT => payee.unwrap_or("A payment"),
        RUN_COMMAND => payee.unwrap_or("Run a command"),
        action => payee.unwrap_or(action),
    })
}

/// Whether its title or its amount says what it does, so that a reader needs no code for that.
pub fn names_its_action(request: &Request) -> bool {
    request.action == PAYMENT || request.action.starts_with(OWN_ACTIONS)
}

/// Its state, in a controller's words if it has an amount.
pub fn state_badge(request: &Request) -> Markup {
    match request.state {
        _ if request.is_returned() => badge(Tone::Bad, "Returned"),
        state if state.is_claimable() && request.hold.is_some() => badge(Tone::Warn, "Approved, and held"),
        state if request.amount.is_none() => layout::state_badge(state),
        State::Executing if request.due_at.is_some() => badge(Tone::Info, text::BEING_PAID),
        state => layout::payment_badge(state),
    }
}

pub fn amount(request: &Request) -> Option<Markup> {
    Some(text::money(request.amount?, request.currency?))
}

pub fn flag_name(flag: Flag) -> &'static str {
    match flag {
        Flag::Duplicate => "Possible duplicate",
        Flag::AmountChanged => "Amount changed",
        Flag::AccountChanged => "Account changed",
        Flag::NewPayee => "New payee",
        Flag::SharedAccount => "Shared account",
        Flag::InvalidAccount => "Invalid account",
        Flag::RejectedBefore => "Stopped before",
        Flag::Unregistered => "Not in the register",
    }
}

/// A request as a list of links keeps it. Its own page has the rest.
pub fn abridged(mut request: Request) -> Request {
    if request.abridge() {
        request.reason = Some(Why::TooLong.to_string());
    }
    request
}

/// The inside of a row. `aside` goes below the amount.
pub fn row(request: &Request, aside: Markup) -> Markup {
    row_opening_in(None, request, aside)
}

/// The same inside a form. Its link opens a new tab, since coming back would reset the form.
pub fn row_of_form(request: &Request, aside: Markup) -> Markup {
    row_opening_in(Some("_blank"), request, aside)
}

fn row_opening_in(target: Option<&str>, request: &Request, aside: Markup) -> Markup {
    let action = (request.payee.is_some() && !names_its_action(request)).then_some(&request.action);
    let details = [action, request.reference.as_ref(), request.account.as_ref()];
    // A ledger with no register would have that flag on every row.
    let is_shown = |flag: &Flag| *flag != Flag::Unregistered;
    // Once it is approved, its state's badge tells of the hold.
    let is_held = request.hold.is_some() && !request.state.is_claimable();
    html! {
        div.what {
            a href=(request_path(request.id)) target=[target] { (text::plain(&title(request))) }
            @if let Some(command) = request.command_in_payload() { code dir="ltr" { (text::plain(&command)) } }
            small {
                @for detail in details.into_iter().flatten() { (text::plain(detail)) " · " }
                @for (name, value) in &request.labels { (text::plain(name)) ": " (text::plain(value)) " · " }
                @if let Some(account) = &request.pay_from { "from " (account) " · " }
                @if let Some(day) = request.pay_on { "not before " (day) " · " }
                @if !request.attachments.is_empty() { (crate::audit::text::count(request.attachments.len(), "attachment")) @if request.amended_only_to_attach { ", added later" } " · " }
                "by " (request.requested_by)
                @if let Some(subject) = &request.subject { " on behalf of " (text::plain(subject)) }
                @if let Some(reason) = &request.reason { " · " (text::plain(reason)) }
            }
            @if is_held || request.flags.iter().any(is_shown) {
                div.badges {
                    @if is_held { (badge(Tone::Warn, Why::Held.to_string())) }
                    @for flag in request.flags.iter().filter(|flag| is_shown(flag)) {
                        (badge(if flag.stands_out() { Tone::Warn } else { Tone::Plain }, flag_name(*flag)))
                    }
                }
            }
        }
        div.much { @if let Some(amount) = amount(request) { (amount) } (aside) }
    }
}

/// How long ago a request was made.
pub fn age(request: &Request) -> Markup {
    html! { small { (text::relative(request.created_at)) } }
}

pub fn deadline(due_at: Option<Timestamp>) -> Markup {
    html! { @if let Some(due) = due_at { small { "expires " (text::relative(due)) } } }
}

/// One line for each currency.
pub fn totals(totals: &BTreeMap<Currency, Decimal>) -> Markup {
    html! { @for (currency, total) in totals { div { (text::money(*total, *currency)) } } }
}

/// A term's old value beside its new one, for a `dl`. An empty value is none.
pub fn change(name: &str, old: &str, new: &str) -> Markup {
    html! {
        dt.sentence { (name) }
        dd {
            @if !old.is_empty() { span.unseen { "was " } del { (text::plain(old)) } " " }
            @if !new.is_empty() { span.unseen { "now " } ins { (text::plain(new)) } }
        }
    }
}
