//! A run's page: its totals, a tick for each row that waits for the visitor, and where the rest stand.

use std::collections::{BTreeMap, HashSet};

use maud::{Markup, html};

use super::{ROW, WARNED};
use crate::audit::text::{amount, count, list, number};
use crate::client::ClientError;
use crate::domain::own_action;
use crate::payments::runs::{Row, Verb, Why, for_each_row};
use crate::server::summary::Tally;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::pages::request::{payee, terms};
use crate::server::web::pages::rows;
use crate::server::web::pages::votes::Seen;
use crate::server::web::{Form, PageError, Visitor, layout, text};
use crate::{Name, Request, Session, State};

/// A longer run is decided in parts of this size, since a browser must draw every row.
const MAX_TICKS: usize = 10_000;
/// So is one whose rows come to more HTML than this.
const MAX_OFFERED_BYTES: usize = 32 << 20;
/// How many of the rows that do not wait for the visitor are listed.
const MAX_OTHERS: usize = 25;

pub enum Ticks {
    /// The usual ones, until the visitor has voted in the run. What is left then was left out on purpose.
    UntilVoted,
    /// Every row but those that need a closer look.
    Usual,
    Only(HashSet<Seen>),
}

#[derive(Default)]
struct Run {
    /// The rows that wait for the visitor, and do not stand out.
    ordinary: Vec<Row>,
    /// The other rows that wait for the visitor.
    unusual: Vec<Row>,
    /// Of both.
    offered: Tally,
    offered_bytes: usize,
    /// How many more wait for the visitor than the page has room for.
    overflow: usize,
    others: Vec<Request>,
    all: Tally,
    by_state: BTreeMap<State, Tally>,
    /// Those that were done, and then came back. They are not among `by_state`.
    returned: Tally,
    with_my_vote: Tally,
    /// Whether the visitor has approved or rejected any row.
    has_voted: bool,
}

impl Run {
    async fn read(session: &Session, name: &str) -> Result<Self, ClientError> {
        let mut run = Self::default();
        for_each_row(session, name, Verb::Approve, |row| run.add(row, session.name())).await?;
        Ok(run)
    }

    fn add(&mut self, row: Row, visitor: &Name) {
        let request = &row.request;
        self.all.add(request);
        match request.is_returned() {
            true => self.returned.add(request),
            false => self.by_state.entry(request.state).or_default().add(request),
        }
        self.has_voted |= request.resolved_by.as_ref() == Some(visitor);
        if request.approvals.iter().any(|vote| vote.involves(visitor)) {
            self.with_my_vote.add(request);
            self.has_voted = true;
        }
        if row.is_in_inbox && self.offered.count < MAX_TICKS && self.offered_bytes < MAX_OFFERED_BYTES {
            self.offered.add(request);
            self.offered_bytes += row_with_tick(&row, false).0.len();
            let rows = if row.is_ordinary() { &mut self.ordinary } else { &mut self.unusual };
            return rows.push(row);
        }
        self.overflow += usize::from(row.is_in_inbox);
        if self.others.len() < MAX_OTHERS {
            self.others.push(row.request);
        }
    }

    fn summary(&self) -> Markup {
        let line = |label: Markup, tally: &Tally| {
            html! {
                tr { th scope="row" { (label) } td.number { (number(tally.count)) } td.number { (rows::totals(&tally.totals)) } }
            }
        };
        html! {
            section.card {
                h2 { "The whole run" }
                table {
                    thead { tr { th { "State" } th.number { "Payments" } th.number { "Total" } } }
                    tbody {
                        @for (state, tally) in &self.by_state { (line(layout::state_badge(*state), tally)) }
                        @if self.returned.count > 0 { (line(layout::badge(Tone::Bad, "Returned"), &self.returned)) }
                    }
                    tfoot {
                        @if self.by_state.len() > 1 || self.returned.count > 0 { (line(html! { "All" }, &self.all)) }
                        @if self.with_my_vote.count > 0 { (line(html! { "With your vote" }, &self.with_my_vote)) }
                    }
                }
            }
        }
    }

    fn offer(&self, path: &str) -> Markup {
        html! {
            section.card {
                h2 { "Waiting for you" }
                div.figure { (rows::totals(&self.offered.totals)) }
                p.muted {
                    (count(self.offered.count, "payment"))
                    @if self.offered.warned > 0 { ", " (number(self.offered.warned)) " with a warning" }
                    ". Untick any that you want to leave out. They stay pending."
                    @if self.overflow > 0 { " Another " (number(self.overflow)) " will be shown after these." }
                }
                @if let Some(due) = self.offered.due_at { p.muted { "The earliest deadline is " (text::time(due)) "." } }
                p.actions.shortcuts {
                    a href="#decide" { "Go to Approve" }
                    a href={ (path) "?ticked=usual" } { "Tick the ordinary ones" }
                    a href={ (path) "?ticked=none" } { "Untick all" }
                }
            }
        }
    }

    fn form(&self, visitor: &Visitor, path: &str, ticks: &Ticks, form: &Form) -> Markup {
        let rows = |rows: &[Row], is_usual: bool| {
            let is_ticked = |request: &Request| match ticks {
                Ticks::UntilVoted => is_usual && !self.has_voted,
                Ticks::Usual => is_usual,
                Ticks::Only(ticked) => ticked.contains(&request.into()),
            };
            html! { ul.rows { @for row in rows { (row_with_tick(row, is_ticked(&row.request))) } } }
        };
        html! {
            form.run.stack method="post" action={ (path) "/approve" } {
                (visitor.csrf_field())
                // A form's first button is what Enter presses, and Enter on a tick must not approve the run.
                // Outside a dialog this one does nothing. Chromium would pass over a disabled one.
                button hidden formmethod="dialog" {}
                @if !self.unusual.is_empty() {
                    div.heading {
                        h2 { "Look at these first" }
                        p {
                            "Each has a flag or a notice, has changed, has another requester or is more than a payment. "
                            "They are left out unless you tick them."
                        }
                    }
                    (rows(&self.unusual, false))
                    @if self.offered.warned > 0 {
                        (form.field("reason", "Why the ticked ones are right, despite their warnings").area())
                    }
                }
                @if !self.ordinary.is_empty() { h2 { "Payments" } (rows(&self.ordinary, true)) }
                details open[form.problem("objection").is_some()] {
                    summary { "Reject the ticked payments instead" }
                    div.stack {
                        (form.field("objection", "Why you reject them").area())
                        div.actions { button.danger formaction={ (path) "/reject" } { "Reject ticked" } }
                    }
                }
                div.bar {
                    p { strong.ticked {} " of " (self.offered.count) " ticked" span id="ticked-total" {} }
                    button #decide .primary { "Approve ticked" }
                }
            }
            script type="module" src=(layout::asset("ticks.js")) {}
        }
    }

    fn rest(&self, name: &str) -> Markup {
        let unlisted = self.all.count.saturating_sub(self.offered.count + self.others.len());
        html! {
            h2 { @if self.offered.count > 0 { "Not waiting for you" } @else { "Payments" } }
            ul.rows.links { @for request in &self.others { li { (rows::row(request, rows::state_badge(request))) } } }
            @if unlisted > 0 {
                div.actions {
                    a.button href={ "/requests?run=" (rows::encoded(name)) } { "See all " (number(self.all.count)) }
                }
            }
        }
    }
}

fn row_with_tick(Row { request, stands_out, notices, .. }: &Row, is_ticked: bool) -> Markup {
    let doubts = stands_out.iter().filter(|why| !matches!(why, Why::Flag(_)));
    let is_plain =
        !stands_out.iter().any(|why| matches!(why, Why::NoAmount | Why::AnotherAction | Why::UnusualPayload));
    let label = format!("{} {}", crate::audit::text::visible(&rows::title(request)), amount(request));
    html! {
        li {
            label.tick {
                input type="checkbox" name=(if request.warnings.is_empty() { ROW } else { WARNED })
                    value=(Seen::from(request)) checked[is_ticked] aria-label=(label) autocomplete="off"
                    data-amount=[request.amount.map(|amount| amount.to_string())]
                    data-currency=[request.currency.map(|currency| currency.to_string())];
            }
            (rows::row_of_form(request, html! { @for doubt in doubts { (layout::badge(Tone::Warn, doubt.to_string())) } }))
            @for notice in notices { p.more.sentence { (text::plain(notice)) } }
            @if request.action == own_action::PAYEE {
                div.more { (payee::old_beside_new(request)) }
            } @else if let Some(payload) = &request.payload {
                @if is_plain {
                    details.more { summary { "Its row in the list" } (text::code(payload.as_str())) }
                } @else {
                    div.more { (terms::object(payload)) }
                }
            }
        }
    }
}

pub async fn write(
    visitor: &Visitor,
    name: &str,
    notices: Markup,
    ticks: &Ticks,
    form: &Form,
) -> Result<Page, PageError> {
    let (run, path) = (Run::read(&visitor.session, name).await?, rows::run_path(name));
    let is_offered = run.offered.count > 0;
    let body = html! {
        (notices)
        (layout::heading("Payment run", html! { (text::plain(name)) " · by " (list(&run.all.makers)) }))
        div.halves { @if is_offered { (run.offer(&path)) } (run.summary()) }
        @if run.all.makers.contains(visitor.session.name()) { p { a href={ (path) "/invoices" } { "Attach a ZIP of invoices" } } }
        @if is_offered { (run.form(visitor, &path, ticks, form)) }
        @if !run.others.is_empty() { (run.rest(name)) }
    };
    let page = visitor.page("Payment run", body);
    if !is_offered {
        return Ok(page.section(Section::Requests));
    }
    Ok(page.section(Section::Inbox).live("/live", run.offered.stamp(), format!("{path}?ticked=none")))
}
