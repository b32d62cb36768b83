//! What waits for the visitor: the [`groups`], and then their votes, the oldest first, with each payment run as one row.

use std::collections::HashMap;

use axum::extract::Query;
use maud::{Markup, html};

use super::search::Search;
use super::{groups, rows, search};
use crate::audit::text::{count, list, number};
use crate::client::Client;
use crate::payments::runs::Why;
use crate::server::summary::Tally;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{Digest, Filter, Request};

const MAX_ROWS: usize = 200;
const VIEWS: [(&str, &str); 4] =
    [("", "All"), ("payments", "Payments"), ("warnings", "With warnings"), ("other", "Other")];

/// A request, or a run, for which its oldest request stands.
struct Item {
    first: Request,
    run: Option<Tally>,
}

#[derive(Default)]
struct Inbox {
    /// Whatever the search.
    all: Tally,
    items: Vec<Item>,
    /// Where each run is among the items.
    runs: HashMap<String, usize>,
    /// How many requests found no room.
    overflow: usize,
}

impl Inbox {
    fn take(&mut self, request: Request, search: &Search) {
        self.all.add(&request);
        let is_in_view = match search.show.as_str() {
            "payments" => request.amount.is_some(),
            "warnings" => !request.warnings.is_empty(),
            "other" => request.amount.is_none(),
            _ => true,
        };
        if !is_in_view || !search.finds(&request) {
            return;
        }
        // A search is for particular rows. And no address can name a run that is called `..`.
        let folds_runs = !search.has_words() && matches!(search.show.as_str(), "" | "payments");
        let run = request.run.clone().filter(|run| folds_runs && !matches!(run.as_str(), "." | ".."));
        if let Some(&index) = run.as_ref().and_then(|run| self.runs.get(run)) {
            self.items[index].run.get_or_insert_default().add(&request);
        } else if self.items.len() == MAX_ROWS {
            self.overflow += 1;
        } else {
            let mut tally = Tally::default();
            tally.add(&request);
            self.runs.extend(run.clone().map(|run| (run, self.items.len())));
            self.items.push(Item { first: rows::abridged(request), run: run.map(|_| tally) });
        }
    }
}

pub async fn show(visitor: Visitor, Query(search): Query<Search>) -> Result<Page, PageError> {
    let mut inbox = Inbox::default();
    visitor.session.inbox_pages(&Filter::default()).for_each(|request| inbox.take(request, &search)).await?;
    let Inbox { all, items, overflow, .. } = &inbox;
    let mut titles = HashMap::new();
    for (name, index) in &inbox.runs {
        titles.insert(*index, super::run::title(&visitor.session, name).await?);
    }
    let groups = groups::of(&visitor).await?;
    let body = html! {
        div.heading {
            h1 { "Inbox" }
            p #summary data-live data-stamp=(all.stamp()) { (summary(all)) }
        }
        @for group in &groups { (group.markup()) }
        @if !groups.is_empty() { h2 { "For your vote" } }
        @if all.count > 0 { (search.tools("/", &VIEWS)) }
        @if *overflow > 0 {
            p.muted { "These are the oldest. Search for the other " (number(*overflow)) ", or decide these first." }
        }
        ul #waiting .rows.links data-live="list" { @for (index, item) in items.iter().enumerate() { (row(item, titles.get(&index))) } }
        @if items.is_empty() {
            div data-until-arrival {
                @if all.count > 0 { (search::no_match("/")) }
                @else if groups.is_empty() { (nothing_waits(&visitor)) }
                @else { p.muted { "Nothing needs your vote." } }
            }
        }
    };
    let title = if all.count == 0 { "Inbox".into() } else { format!("Inbox ({})", number(all.count)) };
    // A group that comes or goes would move the votes, so it is offered as a link.
    let stamp = list(groups.iter().map(|group| group.id));
    Ok(visitor.page(title, body).section(Section::Inbox).live(
        "/live?tick=true",
        stamp,
        search.link("/", &search.show),
    ))
}

fn summary(all: &Tally) -> Markup {
    html! {
        @match all.count {
            0 => "Whatever needs you comes here.",
            1 => "1 request waits for you",
            many => { (number(many)) " requests wait for you" },
        }
        @for (currency, total) in &all.totals { " · " (text::money(*total, *currency)) }
    }
}

fn nothing_waits(visitor: &Visitor) -> Markup {
    let body = html! {
        p { "What you have asked for, or already decided, is under " a href="/requests" { "Requests" } "." }
        (search::ways_to_start(visitor))
    };
    layout::empty("Nothing waits for you", body)
}

/// `title` is that of its run.
fn row(Item { first, run }: &Item, title: Option<&Markup>) -> Markup {
    match first.run.as_ref().zip(run.as_ref()).zip(title) {
        Some(((name, tally), title)) => run_row(name, title, tally, first),
        None => {
            let aside = html! {
                @if first.is_up_again() { (layout::badge(Tone::Warn, Why::ReleasedBefore.to_string())) }
                (rows::age(first)) (rows::deadline(first.due_at))
            };
            html! { li id={ "request-" (first.id) } data-stamp=(first.version) { (rows::row(first, aside)) } }
        }
    }
}

fn run_row(name: &str, title: &Markup, tally: &Tally, first: &Request) -> Markup {
    html! {
        li id={ "run-" (Digest::of(name.as_bytes())) } data-stamp=(tally.stamp()) {
            div.what {
                a href=(rows::run_path(name)) { (super::run::kind(name)) }
                small { (title) " · by " (list(&tally.makers)) }
                div.badges {
                    (layout::badge(Tone::Info, count(tally.count, super::run::noun(name))))
                    @if tally.warned > 0 {
                        (layout::badge(Tone::Warn, format!("{} with a warning", number(tally.warned))))
                    }
                }
            }
            div.much { (rows::totals(&tally.totals)) (rows::age(first)) (rows::deadline(tally.due_at)) }
        }
    }
}
