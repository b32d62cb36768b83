//! What must not pass in silence after an import: the rows that are stopped, or that the ledger already had.

use maud::{Markup, html};

use crate::RequestId;
use crate::audit::text::{count, list, number};
use crate::payments::import::Summary;
use crate::server::summary::state_name;
use crate::server::web::layout::Tone;
use crate::server::web::pages::rows;
use crate::server::web::{layout, text};

/// `None` if the run's own page tells it all.
pub fn needing_a_word(summary: &Summary) -> Option<Markup> {
    let Summary {
        run,
        created,
        reused,
        stopped,
        differing,
        unpaid,
        unseen,
        earlier_runs,
        not_sent,
        left_standing,
        ..
    } = summary;
    let reads_otherwise = !not_sent.is_empty() || *left_standing > 0;
    if differing.is_empty()
        && stopped.is_empty()
        && unpaid.is_empty()
        && *unseen == 0
        && earlier_runs.is_empty()
        && !reads_otherwise
    {
        return None;
    }
    let line = |line: u32, id: RequestId| html! { a href=(rows::request_path(id)) { "Line " (line) } };
    let lead = format!("{} made, and {} imported before.", count(*created, "request"), count(*reused, "row"));
    Some(html! {
        (layout::heading("The list is in", lead))
        @if !stopped.is_empty() {
            (layout::notice(Tone::Bad, "These rows will not be paid as they stand", html! {
                @for row in stopped { p { (line(row.line, row.request_id)) ": " (text::plain(&row.why)) } }
            }))
        }
        @if !differing.is_empty() {
            (layout::notice(Tone::Bad, "These rows differ from their requests, which were not changed", html! {
                @for row in differing { p { (line(row.line, row.request_id)) ": " (text::plain(&list(&row.differences))) } }
                p { "Withdraw those requests. Then upload the list again, and ask again for rows that ended unpaid." }
            }))
        }
        @if !unpaid.is_empty() {
            (layout::notice(Tone::Warn, "These rows ended unpaid, and were not asked for again", html! {
                @for row in unpaid { p { (line(row.line, row.request_id)) ": " (state_name(row.state)) } }
                p { "To ask again, upload the list once more, and say so under “Read it another way”." }
            }))
        }
        @if reads_otherwise {
            (layout::notice(Tone::Warn, "This file was imported before, so it made no new request", html! {
                p { "It is on record as " a href=(rows::run_path(run)) { (text::plain(run)) } ", which does not have " (count(not_sent.len(), "row")) " as it now reads, and still has " (count(*left_standing, "request")) " that it no longer gives." }
                p { "To start again, withdraw that run. Then upload the list once more, and ask again for rows that ended unpaid." }
            }))
        }
        @if *unseen > 0 {
            (layout::notice(Tone::Warn, format!("You may not see the requests of {}", count(*unseen, "row")), html! {
                p { "A changed account or an unpaid row would not show here. Ask whoever imported them." }
            }))
        }
        @if !earlier_runs.is_empty() {
            (layout::notice(Tone::Warn, "Some of this list is in other runs", html! {
                @for (run, rows) in earlier_runs {
                    p { a href=(rows::run_path(run)) { (text::plain(run)) } " has " (number(*rows)) " of its rows." }
                }
                p { "If this file corrects such a run, its old rows can still be paid until they are withdrawn." }
            }))
        }
        div.actions {
            @if *created > 0 { a.button.primary href=(rows::run_path(run)) { "Open the run" } }
            a.button href="/requests" { "All requests" }
        }
    })
}
