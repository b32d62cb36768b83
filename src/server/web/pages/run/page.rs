//! A run's page: its totals, a tick for each row that the visitor can act on, and where the rest stand.

use maud::{Markup, html};

use super::contents::{Contents, Listed, Purpose};
use super::list::{is_of_payees, kind, noun, nouns};
use super::ticks::Choice;
use super::{by_state, offers};
use crate::audit::text::{count, list, number};
use crate::server::summary::Tally;
use crate::server::web::layout::{Page, Section};
use crate::server::web::pages::rows;
use crate::server::web::{Form, PageError, Visitor, layout, text};

pub async fn write(
    visitor: &Visitor,
    contents: &Contents,
    notices: Markup,
    choice: &Choice,
    typed: &Form,
) -> Result<Page, PageError> {
    let is_offered = !contents.offers.rows.is_empty();
    let form = html! { @if is_offered { (offers::form(visitor, contents, choice, typed)) } };
    if contents.purpose == Purpose::Withdrawal {
        let body = html! { (notices) (withdrawal(contents)) (form) };
        return Ok(visitor
            .page(format!("Withdraw {}s", noun(&contents.run.name)), body)
            .section(Section::Runs));
    }
    let (steps, run) = (clerks_steps(visitor, contents).await?, &contents.run);
    let name = super::list::name(&run.name, run.file.as_deref());
    let body = html! {
        (notices)
        div.spread {
            (layout::heading(text::plain(name), html! {
                (kind(&run.name)) " of " (text::time(run.created_at)) " · by " (list(&contents.all.makers))
                @let successors = list(contents.clerks.names().filter(|clerk| !contents.all.makers.contains(*clerk)));
                @if !successors.is_empty() { ", and handed to " (successors) }
            }))
            (steps)
        }
        div.halves { @if is_offered { (waiting(contents)) } (summary(contents)) }
        (form)
        (listed(contents, "Stopped", &contents.stopped))
        (listed(contents, if is_offered { "Not waiting for you" } else { nouns(&run.name) }, &contents.others))
    };
    let page = visitor.page(name, body).section(Section::Runs);
    Ok(if is_offered { page.live("/live", contents.offers.tally.stamp(), contents.path()) } else { page })
}

async fn clerks_steps(visitor: &Visitor, contents: &Contents) -> Result<Markup, PageError> {
    let (session, clerks, name) = (&visitor.session, &contents.clerks, &contents.run.name);
    let can_correct = clerks.has(session.name()) && !is_of_payees(name);
    let can_withdraw = !clerks.withdrawable(session).await?.is_empty();
    let can_hand_over = !clerks.successors(session).await?.is_empty();
    Ok(html! {
        @if can_correct || can_withdraw || can_hand_over {
            div.actions {
                @if can_correct { a.button.small href={ "/upload?corrects=" (rows::encoded(name)) } { "Correct" } }
                @if can_correct && can_withdraw { a.button.small href={ (rows::run_path(name)) "/invoices" } { "Attach invoices" } }
                @if can_withdraw { a.button.small href=(Purpose::Withdrawal.path(name)) { "Withdraw" } }
                @if can_hand_over { a.button.small href={ (rows::run_path(name)) "/hand-over" } { "Hand over" } }
            }
        }
    })
}

fn waiting(Contents { run, offers, has_voted, .. }: &Contents) -> Markup {
    html! {
        section.card {
            h2 { "Waiting for you" }
            div.figure { (rows::totals(&offers.tally.totals)) }
            p.muted {
                (count(offers.tally.count, noun(&run.name)))
                @if offers.tally.warned > 0 { ", " (number(offers.tally.warned)) " with a warning" }
                @if *has_voted { ". You have voted on others of this run" }
                ". Any that are not ticked stay pending."
                @if offers.overflow > 0 { " Another " (number(offers.overflow)) " will be shown after these." }
            }
            @if let Some(due) = offers.tally.due_at { p.muted { "The earliest deadline is " (text::time(due)) "." } }
        }
    }
}

fn summary(Contents { run, by_standing, all, with_my_vote, .. }: &Contents) -> Markup {
    let line = |label: Markup, tally: &Tally, address: Option<String>| {
        html! {
            tr {
                th scope="row" { (label) }
                td.number {
                    @if let Some(address) = address { a.count href=(address) { (number(tally.count)) } }
                    @else { (number(tally.count)) }
                }
                td.number { (rows::totals(&tally.totals)) }
            }
        }
    };
    html! {
        section.card {
            h2 { @if run.unseen == 0 { "The whole run" } @else { "The part that you may see" } }
            table {
                thead { tr { th { "State" } th.number { (nouns(&run.name)) } th.number { "Total" } } }
                tbody {
                    @for (standing, tally) in by_standing {
                        (line(standing.badge(&run.name), tally, Some(by_state::path(&run.name, Some(*standing)))))
                    }
                }
                tfoot {
                    @if by_standing.len() > 1 { (line(html! { "All" }, all, Some(by_state::path(&run.name, None)))) }
                    @if with_my_vote.count > 0 { (line(html! { "With your vote" }, with_my_vote, None)) }
                }
            }
            @if run.unseen > 0 {
                p.small.muted {
                    "The run has " (count(run.unseen, &format!("more {}", noun(&run.name)))) " that you have no part in, so these totals are "
                    "not the whole run's. An admin or an auditor sees it all."
                }
            }
        }
    }
}

fn listed(contents: &Contents, heading: &str, Listed { first, count }: &Listed) -> Markup {
    html! {
        @if !first.is_empty() { h2 { (heading) } (by_state::rows(first)) }
        @if *count > first.len() {
            div.actions {
                span.muted { "These are the first " (first.len()) " of " (number(*count)) "." }
                a.button href=(by_state::path(&contents.run.name, None)) { "See all, by state" }
            }
        }
    }
}

fn withdrawal(contents: &Contents) -> Markup {
    let (offers, noun) = (&contents.offers, noun(&contents.run.name));
    let others = contents.all.count - offers.rows.len() - offers.overflow;
    html! {
        (layout::heading(format!("Withdraw {noun}s"), html! { "From " (contents.link()) }))
        @if offers.rows.is_empty() {
            (layout::empty("Nothing here is yours to withdraw", html! {
                p { "Its clerk can withdraw a payment until it is released." }
            }))
        } @else {
            p.muted {
                "Tick those that are not to go ahead."
                @if others > 0 { " Not listed: " (count(others, noun)) " already released, ended or with another clerk." }
                @if offers.overflow > 0 { " Another " (number(offers.overflow)) " will be shown after these." }
            }
        }
    }
}
