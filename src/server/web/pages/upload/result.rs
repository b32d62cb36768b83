//! What must not pass in silence, before an import and after it: the rows that are stopped, or that the ledger has
//! already.

use maud::{Markup, html};

use super::CORRECTS;
use super::preview::{MAX_LISTED, unlisted};
use crate::audit::text::{count, list, number};
use crate::payments::import::Summary;
use crate::server::summary::state_name;
use crate::server::web::layout::Tone;
use crate::server::web::pages::{rows, run};
use crate::server::web::{layout, text};
use crate::{Error, RequestId, Session};

/// Of the runs that have some of a list's rows.
const MAX_RUNS: usize = 20;

/// What was done, in a sentence.
pub fn in_words(summary: &Summary) -> String {
    let Summary { created, reused, amended, withdrawn, .. } = summary;
    match summary.is_correction {
        true if !summary.has_written() => "The run matches the list".into(),
        true => format!(
            "You amended {}, withdrew {} and added {}",
            count(*amended, "payment"),
            number(*withdrawn),
            number(*created)
        ),
        false => {
            format!("{} made, and {} imported before", count(*created, "request"), count(*reused, "row"))
        }
    }
}

/// `None` if the run's own page tells it all.
pub async fn needing_a_word(session: &Session, summary: &Summary) -> Result<Option<Markup>, Error> {
    let (doubts, elsewhere) = (doubts(summary), already_in(session, summary).await?);
    if doubts.0.is_empty() && summary.unseen == 0 && summary.earlier_runs.is_empty() {
        return Ok(None);
    }
    let title = if summary.is_correction { "The run is corrected" } else { "The list is in" };
    Ok(Some(html! {
        (layout::heading(title, html! { (in_words(summary)) "." }))
        (doubts)
        (elsewhere)
        div.actions {
            @if summary.has_written() { a.button.primary href=(rows::run_path(&summary.run)) { "Open the run" } }
            a.button href="/runs" { "All runs" }
        }
    }))
}

/// Where the rows that were imported before are. In a preview, each run has a button that compares it with the list.
pub async fn already_in(session: &Session, summary: &Summary) -> Result<Markup, Error> {
    let Summary { reused, unseen, earlier_runs, .. } = summary;
    let mut runs = Vec::from_iter(earlier_runs.iter().map(|(name, rows)| (name, *rows)));
    let in_its_own = reused.saturating_sub(unseen + earlier_runs.values().sum::<usize>());
    let is_partly_elsewhere = !runs.is_empty();
    if in_its_own > 0 && !summary.is_correction {
        runs.push((&summary.run, in_its_own));
    }
    runs.sort_by_key(|(_, rows)| std::cmp::Reverse(*rows));
    let (mut named, more) = (Vec::new(), runs.len().saturating_sub(MAX_RUNS));
    runs.truncate(MAX_RUNS);
    for (name, rows) in runs {
        named.push((name, rows, run::link(session, name).await?));
    }
    let title = match summary.created {
        0 if !summary.is_correction => "This list is in already",
        _ => "Some of this list is in already",
    };
    let may_correct = is_partly_elsewhere || !doubts(summary).0.is_empty();
    Ok(html! {
        @if !named.is_empty() || *unseen > 0 {
            (layout::notice(Tone::Warn, title, html! {
                @for (name, rows, link) in &named {
                    div.spread {
                        p { (link) " has " (number(*rows)) " of its rows." }
                        @if summary.dry_run && may_correct {
                            button.small name=(CORRECTS) value=(name) { "It corrects this run" }
                        }
                    }
                }
                @if more > 0 { p { "And " (count(more, "other run")) "." } }
                @if *unseen > 0 {
                    p {
                        "You may not see the requests of " (count(*unseen, "row")) ", so a changed account or an unpaid row "
                        "would not show here. Ask whoever imported them."
                    }
                }
                @if is_partly_elsewhere {
                    p { "If this file corrects such a run, its old rows can still be paid until that run is corrected." }
                }
            }))
        }
    })
}

/// Nothing at all, if there are none.
pub fn doubts(summary: &Summary) -> Markup {
    let Summary { stopped, differing, unpaid, not_sent, left_standing, .. } = summary;
    let line = |line: u32, id: RequestId| html! { a href=(rows::request_path(id)) target="_blank" { "Line " (line) } };
    html! {
        @if !stopped.is_empty() {
            (layout::notice(Tone::Bad, "These rows will not be paid as they stand", html! {
                @for row in stopped.iter().take(MAX_LISTED) { p { (line(row.line, row.request_id)) ": " (text::plain(&row.why)) } }
                (unlisted(stopped.len()))
            }))
        }
        @if !differing.is_empty() {
            (layout::notice(Tone::Bad, "These rows differ from their requests, which an import does not change", html! {
                @for row in differing.iter().take(MAX_LISTED) {
                    p { (line(row.line, row.request_id)) ": " (text::plain(&list(&row.differences))) }
                }
                (unlisted(differing.len()))
                p { "To change them, correct their run with this file. An import only warns their approvers of another account." }
            }))
        }
        @if !unpaid.is_empty() {
            (layout::notice(Tone::Warn, "These rows ended unpaid, and are not asked for again", html! {
                @for row in unpaid.iter().take(MAX_LISTED) { p { (line(row.line, row.request_id)) ": " (state_name(row.state)) } }
                (unlisted(unpaid.len()))
                p { "To ask again, say so in the list's preview, under “Read it another way”." }
            }))
        }
        @if !not_sent.is_empty() || *left_standing > 0 {
            (layout::notice(Tone::Warn, "This file was imported before, and was read another way then", html! {
                p {
                    "So it makes no new request. Its run does not have " (count(not_sent.len(), "row")) " as it now reads, "
                    "and still has " (count(*left_standing, "request")) " that it no longer gives. Correct that run with it."
                }
            }))
        }
    }
}
