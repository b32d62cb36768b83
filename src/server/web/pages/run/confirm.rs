//! Asks why the ticked rows are rejected or withdrawn. It is a page of its own, on which nothing can be approved.

use std::collections::HashSet;

use maud::{Markup, html};

use super::contents::{Contents, Purpose};
use super::ticks::Tick;
use super::{OBJECTION, REASON};
use crate::audit::text::count;
use crate::server::summary::Tally;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::pages::rows;
use crate::server::web::{Form, Visitor, layout};

pub fn write(visitor: &Visitor, contents: &Contents, notices: Markup, ticks: &[Tick], typed: &Form) -> Page {
    let (ids, is_ticked) =
        (HashSet::<_>::from_iter(ticks.iter().map(|tick| tick.seen.id)), Tick::any_is_of(ticks));
    let chosen = Vec::from_iter(contents.offers.rows.iter().filter(|offer| is_ticked(offer)));
    let mut tally = Tally::default();
    chosen.iter().for_each(|offer| tally.add(&offer.row.request));
    let (verb, address, why) = match contents.purpose {
        Purpose::Vote => ("Reject", "/reject", "Why you reject them"),
        Purpose::Withdrawal => ("Withdraw", "/withdraw", "Why you withdraw them"),
    };
    let noun = super::list::noun(&contents.run.name);
    let (deed, gone) =
        (format!("{verb} {}", count(chosen.len(), noun)), ids.len().saturating_sub(chosen.len()));
    let back = format!("{}/ticks", contents.path());
    let body = html! {
        (notices)
        (layout::heading(format!("{deed}?"), html! { "Of " (contents.link()) }))
        @if gone > 0 {
            (layout::notice(Tone::Warn, format!("Left out: {} that changed after you ticked", count(gone, noun)), html! {}))
        }
        form.card method="post" action={ (rows::run_path(&contents.run.name)) (address) } {
            (visitor.csrf_field())
            @for offer in &chosen {
                @let (name, value) = Tick::field(offer);
                input type="hidden" name=(name) value=(value);
            }
            @if let Some(reason) = typed.filled(REASON) { input type="hidden" name=(REASON) value=(reason); }
            div.figure { (rows::totals(&tally.totals)) }
            p {
                @if chosen.len() > 1 && chosen.len() == contents.all.count + contents.run.unseen {
                    strong { "That is the whole run. " }
                } @else if chosen.len() > 1 && chosen.len() == contents.offers.rows.len() {
                    strong { "That is every one that you could tick. " }
                }
                "This cannot be undone: they would have to be asked for and approved again."
            }
            (typed.field(OBJECTION, why).required().area())
            div.actions {
                @if !chosen.is_empty() { button.danger { (deed) } }
                button formaction=(back) formnovalidate { "Back to the ticks" }
            }
        }
        ul.rows {
            @for offer in &chosen { li { (rows::row_of_form(&offer.row.request, rows::state_badge(&offer.row.request))) } }
        }
    };
    visitor.page(deed, body).section(Section::Runs).narrow()
}
