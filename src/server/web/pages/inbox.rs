//! What waits for the visitor: the [`groups`], and then their votes, the oldest first, with each payment run as one row.

use std::collections::HashMap;

use axum::extract::Query;
use maud::{Markup, html};

use super::search::Search;
use super::{groups, rows, search};
use crate::audit::text::{count, list, number};
use crate::client::{Client, ClientError};
use crate::payments::runs::Why;
use crate::server::summary::Tally;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::{PageError, Visitor, layout, text};
use crate::{Digest, Filter, Request, Session};

const MAX_ROWS: usize = 200;
/// A page reads this many requests in their order.
const MAX_READ: u64 = 5000;
/// It then reads this many pages more, each past the runs that it has met, to show what waits behind a long run.
const PAGES_PAST_RUNS: usize = 5;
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
    /// The cursor of the requests that were not all read, if there are any.
    unread: Option<String>,
    /// Where the next page starts: with the first request that found no room, or else with the unread ones.
    later: Option<String>,
}

impl Inbox {
    async fn read(session: &Session, search: &Search) -> Result<Self, ClientError> {
        let (mut inbox, mut filter) =
            (Self::default(), Filter { cursor: search.cursor.clone(), ..Filter::default() });
        let mut pages = session.inbox_pages(&filter).at_most(MAX_READ);
        while let Some(requests) = pages.next().await? {
            for request in requests {
                inbox.all.add(&request);
                inbox.take(request, search);
            }
        }
        inbox.unread = pages.cursor().map(String::from);
        inbox.later = inbox
            .items
            .get(MAX_ROWS - 1)
            .filter(|_| inbox.overflow > 0)
            .map(|last| last.first.position.to_string())
            .or(inbox.unread.clone());
        filter.cursor = inbox.unread.clone();
        for _ in 0..PAGES_PAST_RUNS {
            if filter.cursor.is_none() || inbox.runs.is_empty() || inbox.items.len() == MAX_ROWS {
                break;
            }
            let page = session.inbox_outside(&Vec::from_iter(inbox.runs.keys().cloned()), &filter).await?;
            page.items.into_iter().for_each(|request| inbox.take(request, search));
            filter.cursor = page.next;
        }
        Ok(inbox)
    }

    fn take(&mut self, request: Request, search: &Search) {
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
    let inbox = Inbox::read(&visitor.session, &search).await?;
    let Inbox { all, items, overflow, unread, later, .. } = &inbox;
    let is_first = search.cursor.is_none();
    let is_whole = is_first && unread.is_none();
    let mut titles = HashMap::new();
    for (name, index) in &inbox.runs {
        titles.insert(*index, super::run::title(&visitor.session, name).await?);
    }
    let groups = groups::of(&visitor).await?;
    let body = html! {
        div.heading {
            h1 { "Inbox" }
            p #summary data-live data-stamp=(all.stamp()) { (summary(all, is_whole)) }
        }
        @for group in &groups { (group.markup()) }
        @if !groups.is_empty() { h2 { "For your vote" } }
        @if all.count > 0 { (search.tools("/", &VIEWS)) }
        @if *overflow > 0 && is_whole {
            p.muted { "These are the oldest. Search for the other " (number(*overflow)) ", or decide these first." }
        } @else if *overflow > 0 && is_first {
            p.muted { "These are the oldest. Search for the others, or decide these first." }
        }
        ul #waiting .rows.links data-live="list" { @for (index, item) in items.iter().enumerate() { (row(item, titles.get(&index), is_whole)) } }
        @if items.is_empty() {
            div data-until-arrival {
                @if later.is_some() { (layout::empty("No match so far", html! { p { "Later requests have not been searched yet." } })) }
                @else if !is_first { p.muted { "No later request waits for you." } }
                @else if all.count > 0 { (search::no_match("/")) }
                @else if groups.is_empty() { (nothing_waits(&visitor)) }
                @else { p.muted { "Nothing needs your vote." } }
            }
        }
        @if later.is_some() || !is_first {
            div.actions {
                @if !is_first { a.button href=(search.link_from("/", None)) { "Oldest requests" } }
                @if later.is_some() { a.button href=(search.link_from("/", later.as_deref())) { "Later requests" } }
            }
        }
    };
    let or_more = if is_whole { "" } else { "+" };
    let title =
        if all.count == 0 { "Inbox".into() } else { format!("Inbox ({}{or_more})", number(all.count)) };
    // A group that comes or goes would move the votes, so it is offered as a link. So is a further page.
    let stamp = list(groups.iter().map(|group| group.id).chain(later.as_ref().map(|_| "later")));
    Ok(visitor.page(title, body).section(Section::Inbox).live(
        "/live?tick=true",
        stamp,
        search.link_from("/", search.cursor.as_deref()),
    ))
}

/// The sum of a part would pass for the sum of all, so only a whole inbox has one.
fn summary(all: &Tally, is_whole: bool) -> Markup {
    if !is_whole {
        return html! { "This is a part of your inbox, of " (count(all.count, "request")) ". Counts and warnings are of that part alone." };
    }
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
fn row(Item { first, run }: &Item, title: Option<&Markup>, is_whole: bool) -> Markup {
    match first.run.as_ref().zip(run.as_ref()).zip(title) {
        Some(((name, tally), title)) => run_row(name, title, tally, first, is_whole),
        None => {
            let aside = html! {
                @if first.is_up_again() { (layout::badge(Tone::Warn, Why::ReleasedBefore.to_string())) }
                (rows::age(first)) (rows::deadline(first.due_at))
            };
            html! { li id={ "request-" (first.id) } data-stamp=(first.version) { (rows::row(first, aside)) } }
        }
    }
}

fn run_row(name: &str, title: &Markup, tally: &Tally, first: &Request, is_whole: bool) -> Markup {
    html! {
        li id={ "run-" (Digest::of(name.as_bytes())) } data-stamp=(tally.stamp()) {
            div.what {
                a href=(rows::run_path(name)) { (super::run::kind(name)) }
                small { (title) " · by " (list(&tally.makers)) }
                div.badges {
                    (layout::badge(Tone::Info, count(tally.count, super::run::noun(name)) + if is_whole { "" } else { " or more" }))
                    @if tally.warned > 0 {
                        (layout::badge(Tone::Warn, format!("{} with a warning", number(tally.warned))))
                    }
                }
            }
            div.much { @if is_whole { (rows::totals(&tally.totals)) } (rows::age(first)) (rows::deadline(tally.due_at)) }
        }
    }
}
