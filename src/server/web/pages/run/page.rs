//! A run's page: its totals, a tick for each row that waits for the visitor, and where the rest stand.

use std::collections::{BTreeMap, HashSet};

use maud::{Markup, html};

use super::{ROW, WARNED};
use crate::{
    Filter, Name, Refusal, Request, Session, State,
    audit::text::{amount, count, list, number},
    client::Client,
    payments::import::Origin,
    server::web::{
        PageError, Visitor, layout,
        layout::{Page, Section, Tone},
        pages::{
            field::Fields,
            request::terms,
            rows,
            rows::{PAYMENT, Tally},
            votes::Seen,
        },
        text,
    },
};

/// A longer run is decided in parts of this size, since a browser must draw every row.
const MAX_TICKS: usize = 10_000;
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
    /// The rows that wait for the visitor, and that totals say enough about.
    ordinary: Vec<Request>,
    /// The other rows that wait for the visitor.
    unusual: Vec<Request>,
    /// Of both.
    offered: Tally,
    /// Those that wait for the visitor too, and found no room.
    overflow: usize,
    others: Vec<Request>,
    all: Tally,
    by_state: BTreeMap<State, Tally>,
    with_my_vote: Tally,
    /// Who made its oldest row.
    first_maker: Option<Name>,
    /// Whether the visitor has approved or rejected any row.
    has_voted: bool,
}

/// Whether a row of a list shows all that would be done. Anyone who may submit can add to a run.
fn is_a_plain_payment(request: &Request) -> bool {
    request.amount.is_some()
        && request.action == PAYMENT
        && request.payload.as_ref().is_none_or(Origin::is_all_of)
}

impl Run {
    /// Why a row may not be what the run's maker first listed.
    fn doubts(&self, request: &Request) -> Vec<&'static str> {
        // Its submission and each vote that stands account for one version.
        let has_changed = request.version.0 > 1 + request.approvals.len() as u64;
        let is_anothers = self.first_maker.as_ref() != Some(&request.requested_by);
        let doubts = [(has_changed, "Amended or rerouted"), (is_anothers, "Another requester")];
        doubts.into_iter().filter(|(holds, _)| *holds).map(|(_, doubt)| doubt).collect()
    }

    async fn read(session: &Session, name: &str) -> Result<Self, PageError> {
        let (mut run, mut offered, mut waiting) = (Self::default(), HashSet::new(), Vec::new());
        let filter = Filter { run: Some(name.into()), ..Filter::default() };
        let offer = |request: Request| {
            if run.offered.count == MAX_TICKS {
                run.overflow += 1;
                return;
            }
            run.offered.add(&request);
            offered.insert(request.id);
            waiting.push(request);
        };
        session.inbox_pages(&filter).for_each(offer).await?;
        let account_for = |request: Request| {
            run.all.add(&request);
            run.by_state.entry(request.state).or_default().add(&request);
            run.first_maker.get_or_insert_with(|| request.requested_by.clone());
            run.has_voted |= request.resolved_by.as_ref() == Some(session.name());
            if request.approvals.iter().any(|vote| vote.by == *session.name()) {
                run.with_my_vote.add(&request);
                run.has_voted = true;
            }
            if run.others.len() < MAX_OTHERS && !offered.contains(&request.id) {
                run.others.push(request);
            }
        };
        session.list_pages(&filter).for_each(account_for).await?;
        for request in waiting {
            if is_a_plain_payment(&request) && request.warnings.is_empty() && run.doubts(&request).is_empty()
            {
                run.ordinary.push(request);
            } else {
                run.unusual.push(request);
            }
        }
        if run.all.count == 0 { Err(Refusal::NotFound.into()) } else { Ok(run) }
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
                    tbody { @for (state, tally) in &self.by_state { (line(layout::state_badge(*state), tally)) } }
                    tfoot {
                        @if self.by_state.len() > 1 { (line(html! { "All" }, &self.all)) }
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

    fn form(&self, visitor: &Visitor, path: &str, ticks: &Ticks, fields: Fields<'_>) -> Markup {
        let rows = |requests: &[Request], is_usual: bool| {
            let is_ticked = |request: &Request| match ticks {
                Ticks::UntilVoted => is_usual && !self.has_voted,
                Ticks::Usual => is_usual,
                Ticks::Only(ticked) => ticked.contains(&request.into()),
            };
            html! { ul.rows { @for request in requests { (row(request, is_ticked(request), &self.doubts(request))) } } }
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
                            "Each has a warning, has changed, has another requester or is more than a payment. "
                            "They are left out unless you tick them."
                        }
                    }
                    (rows(&self.unusual, false))
                    @if self.offered.warned > 0 {
                        (fields.field("reason", "Why the ticked ones are right, despite their warnings").area())
                    }
                }
                @if !self.ordinary.is_empty() { h2 { "Payments" } (rows(&self.ordinary, true)) }
                details open[fields.problem("objection").is_some()] {
                    summary { "Reject the ticked payments instead" }
                    div.stack {
                        (fields.field("objection", "Why you reject them").area())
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
            ul.rows.links { @for request in &self.others { li { (rows::row(request, layout::state_badge(request.state))) } } }
            @if unlisted > 0 {
                div.actions {
                    a.button href={ "/requests?run=" (rows::encoded(name)) } { "See all " (number(self.all.count)) }
                }
            }
        }
    }
}

fn row(request: &Request, is_ticked: bool, doubts: &[&str]) -> Markup {
    let label = format!("{} {}", crate::audit::text::visible(&rows::title(request)), amount(request));
    html! {
        li {
            label.tick {
                input type="checkbox" name=(if request.warnings.is_empty() { ROW } else { WARNED })
                    value=(Seen::from(request)) checked[is_ticked] aria-label=(label) autocomplete="off"
                    data-amount=[request.amount.map(|amount| amount.to_string())]
                    data-currency=[request.currency.map(|currency| currency.to_string())];
            }
            (rows::row_of_form(request, html! { @for doubt in doubts { (layout::badge(Tone::Warn, *doubt)) } }))
            @if let Some(payload) = &request.payload {
                @if is_a_plain_payment(request) {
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
    fields: Fields<'_>,
) -> Result<Page, PageError> {
    let (run, path) = (Run::read(&visitor.session, name).await?, rows::run_path(name));
    let is_offered = run.offered.count > 0;
    let body = html! {
        (notices)
        (layout::heading("Payment run", html! { (text::plain(name)) " · by " (list(&run.all.makers)) }))
        div.halves { @if is_offered { (run.offer(&path)) } (run.summary()) }
        @if is_offered { (run.form(visitor, &path, ticks, fields)) }
        @if !run.others.is_empty() { (run.rest(name)) }
    };
    let page = visitor.page("Payment run", body);
    Ok(match is_offered {
        true => {
            page.section(Section::Inbox).live("/live", run.offered.stamp(), format!("{path}?ticked=none"))
        }
        false => page.section(Section::Requests),
    })
}
