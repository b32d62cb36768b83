//! The rows of a run that get a tick, and the form that they are in.

use maud::{Markup, html};

use super::REASON;
use super::contents::{Contents, Purpose};
use super::ticks::{self, Choice, MAX_COOKIE_BYTES, Tick, TicksCookie};
use crate::Name;
use crate::audit::text::{amount, list, number, visible};
use crate::domain::own_action;
use crate::payments::runs::{Row, Why};
use crate::server::summary::Tally;
use crate::server::web::layout::Tone;
use crate::server::web::pages::request::{payee, terms};
use crate::server::web::pages::rows;
use crate::server::web::{Form, Visitor, layout, text};

/// A longer run is decided in parts of this size, since a browser must draw every row.
const MAX_TICKS: usize = 10_000;
/// So is one whose rows come to more HTML than this.
const MAX_OFFERED_BYTES: usize = 32 << 20;

pub struct Offer {
    pub row: Row,
    /// See [`ticks::key`].
    pub key: String,
    /// Whether it may be ticked together with the rest, with no look of its own.
    pub is_usual: bool,
    pub left_out_by: Vec<Name>,
}

#[derive(Default)]
pub struct Offers {
    pub rows: Vec<Offer>,
    pub tally: Tally,
    /// How many more there are than the page has room for.
    pub overflow: usize,
    bytes: usize,
}

impl Offers {
    pub fn add(&mut self, offer: Offer) {
        if self.rows.len() == MAX_TICKS || self.bytes >= MAX_OFFERED_BYTES {
            self.overflow += 1;
            return;
        }
        self.tally.add(&offer.row.request);
        self.bytes += offer.with_tick(false, Purpose::Vote).0.len();
        self.rows.push(offer);
    }
}

impl Offer {
    pub fn of(row: Row, purpose: Purpose) -> Self {
        let is_usual = purpose == Purpose::Withdrawal || row.is_ordinary();
        Self { key: ticks::key(&row), is_usual, left_out_by: Vec::new(), row }
    }

    fn with_tick(&self, is_ticked: bool, purpose: Purpose) -> Markup {
        let (request, (name, value)) = (&self.row.request, Tick::field(self));
        let label = format!("{} {}", visible(&rows::title(request)), amount(request));
        html! {
            li {
                label.tick {
                    // A browser would restore ticks by their places, and those may have other rows by now.
                    input type="checkbox" name=(name) value=(value) checked[is_ticked] aria-label=(label)
                        autocomplete="off" data-key=(self.key) data-usual[self.is_usual]
                        data-amount=[request.amount.map(|amount| amount.to_string())]
                        data-currency=[request.currency.map(|currency| currency.to_string())];
                }
                @match purpose {
                    Purpose::Vote => (self.for_a_vote()),
                    Purpose::Withdrawal => (rows::row_of_form(request, rows::state_badge(request))),
                }
            }
        }
    }

    fn for_a_vote(&self) -> Markup {
        let Row { request, stands_out, notices, .. } = &self.row;
        let doubts = stands_out.iter().filter(|why| !matches!(why, Why::Flag(_)));
        let is_plain = !stands_out
            .iter()
            .any(|why| matches!(why, Why::NoAmount | Why::AnotherAction | Why::UnusualPayload));
        let approvers = list(request.approvals.iter().map(|vote| &vote.by));
        let aside = html! {
            @for doubt in doubts { (layout::badge(Tone::Warn, doubt.to_string())) }
            @for name in &self.left_out_by { (layout::badge(Tone::Warn, format!("Left out by {name}"))) }
            @if !approvers.is_empty() { small { "approved by " (approvers) } }
        };
        html! {
            (rows::row_of_form(request, aside))
            @for notice in notices { p.more.sentence { (text::plain(notice)) } }
            @if request.action == own_action::PAYEE {
                div.more { (payee::old_beside_new(request)) }
            } @else if let Some(payload) = &request.payload {
                @if is_plain {
                    details.more { summary { "Its row in the list" } (terms::row_in_the_list(request)) }
                } @else {
                    div.more { (terms::object(payload)) }
                }
            }
        }
    }
}

pub fn form(visitor: &Visitor, contents: &Contents, choice: &Choice, typed: &Form) -> Markup {
    let Contents { offers, purpose, .. } = contents;
    let (run, cookie) = (rows::run_path(&contents.run.name), TicksCookie::of(visitor, &contents.path()));
    let (keep, is_a_vote) = (format!("{}/ticks", contents.path()), *purpose == Purpose::Vote);
    let (usual, unusual): (Vec<&Offer>, Vec<&Offer>) = offers.rows.iter().partition(|offer| offer.is_usual);
    let (usual, left_out): (Vec<&Offer>, Vec<&Offer>) =
        usual.into_iter().partition(|offer| offer.left_out_by.is_empty());
    let listed = |group: &[&Offer]| {
        html! { ul.rows { @for offer in group { (offer.with_tick(choice.has(offer), *purpose)) } } }
    };
    html! {
        form.run.stack.voting[is_a_vote] method="post" action={ (run) (if is_a_vote { "/approve" } else { "/withdraw" }) }
            data-cookie=(cookie.name) data-attributes=(cookie.attributes) data-room=(MAX_COOKIE_BYTES)
            data-until=(ticks::latest(&offers.rows)) {
            (visitor.csrf_field())
            // A form's first button is what Enter presses, and Enter on a tick must not approve the run.
            // Outside a dialog this one does nothing. Chromium would pass over a disabled one.
            button hidden formmethod="dialog" {}
            @if choice.is_lost {
                (layout::notice(Tone::Warn, "Your ticks were too many to remember, so nothing is ticked", html! {}))
            }
            div.actions.shortcuts {
                button.small formaction=(keep) name="tick" value="usual" {
                    @if is_a_vote { "Tick the ordinary ones" } @else { "Tick all" }
                    @if !left_out.is_empty() { ", also those left out" }
                }
                button.small formaction=(keep) name="tick" value="none" { "Untick all" }
                a href="#decide" { "Go to the end" }
            }
            @if !unusual.is_empty() {
                div.heading {
                    h2 { "Look at these first" }
                    p {
                        "Each has a flag, a notice or a comment, has changed, has another requester or is more than a payment. "
                        "They are left out unless you tick them."
                    }
                }
                (listed(&unusual))
            }
            @if is_a_vote && offers.tally.warned > 0 {
                (typed.field(REASON, "Why you approve the ticked ones, despite their warnings").area())
            }
            @if !left_out.is_empty() {
                div.heading {
                    h2 { "Left out by a colleague" }
                    p { "They have approved others of this run, and not these." }
                }
                (listed(&left_out))
            }
            @if !usual.is_empty() { h2 { (super::list::nouns(&contents.run.name)) } (listed(&usual)) }
            div.bar.ticking {
                p { strong.ticked {} " of " (number(offers.rows.len())) " ticked" span id="ticked-total" {} }
                noscript { p.small.muted { "Before you reload or leave: " button.link formaction=(keep) { "Keep my ticks" } } }
                div.actions {
                    @if is_a_vote {
                        button.danger formaction={ (run) "/reject" } { "Reject ticked…" }
                        button.primary { "Approve ticked" }
                    } @else {
                        button.danger { "Withdraw ticked…" }
                    }
                }
            }
            span #decide {}
        }
        script type="module" src=(layout::asset("ticks.js")) {}
    }
}
