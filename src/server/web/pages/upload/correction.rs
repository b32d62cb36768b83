//! What a corrected list would do to its run, for the clerk to agree to.

use maud::{Markup, html};

use super::preview::{MAX_LISTED, unlisted};
use crate::audit::text::{count, number};
use crate::domain::Transition;
use crate::payments::import::{Change, Replacement};
use crate::server::web::layout::Tone;
use crate::server::web::pages::rows;
use crate::server::web::{layout, text};
use crate::{Error, Session};

pub struct Plan {
    pub summary: Markup,
    pub rows: Markup,
    /// Whether it has work to do, and the ledger would take that from the visitor.
    pub is_offered: bool,
}

pub async fn plan(session: &Session, plan: &Replacement<'_>) -> Result<Plan, Error> {
    let (changes, first) = (plan.changes(), plan.touched().next().map(|request| request.id));
    let approved = plan.touched().filter(|request| !request.approvals.is_empty()).count();
    let held = plan.touched().filter(|request| request.hold.is_some()).count();
    let released = plan.touched().filter(|request| !request.state.is_unclaimed()).count();
    // A stated total that was not corrected gives every row a notice, and would bury the rows that were.
    let (noticed, amended): (Vec<&Change>, Vec<&Change>) =
        changes.amended.iter().partition(|change| change.differences.iter().all(|it| it.field == "notice"));
    // A plan that passes its check touches the rows of one clerk.
    let is_allowed = match first {
        _ if plan.check().is_err() => false,
        Some(id) => !session.open_transitions(id, &[Transition::Withdraw]).await?.is_empty(),
        None => true,
    };
    let summary = html! {
        @if released > 0 {
            (layout::notice(Tone::Bad, format!("It changes or leaves out {} that cannot be called back", count(released, "payment")), html! {
                p { "Put the rows that are marked as released back as they were. Make any further payment a row of its own." }
            }))
        } @else if !is_allowed {
            (layout::notice(Tone::Bad, "It changes payments that are with another clerk", html! {
                p { "They, or an admin, can hand the run over to you." }
            }))
        } @else if !plan.has_work() {
            (layout::notice(Tone::Good, "The run matches this list already", html! {}))
        } @else {
            (layout::notice(if approved + held > 0 { Tone::Warn } else { Tone::Info }, "What the correction does", html! {
                p {
                    "It amends " (count(changes.amended.len(), "payment")) ", withdraws " (number(changes.withdrawn.len()))
                    ", adds " (number(changes.new.len())) " and leaves " (number(changes.unchanged)) " unchanged."
                    @if approved > 0 { " That voids the votes on " (count(approved, "payment")) "." }
                    @if held > 0 { " It touches " (count(held, "payment")) " on hold. The hold stays, or flags the new request." }
                }
                @if !noticed.is_empty() {
                    p {
                        "Only a new notice about the list amends " (number(noticed.len())) " of them. "
                        "Put its cause right in the file, and they stay as they are."
                    }
                }
            }))
        }
    };
    let rows = html! {
        (group("To be amended", &amended))
        (group("To be withdrawn", &Vec::from_iter(&changes.withdrawn)))
        (group("To be added", &Vec::from_iter(&changes.new)))
        (group("To be amended only for a new notice", &noticed))
    };
    Ok(Plan { summary, rows, is_offered: is_allowed && plan.has_work() })
}

fn group(heading: &str, changes: &[&Change]) -> Markup {
    html! {
        @if !changes.is_empty() {
            h2 { (heading) }
            ul.rows { @for change in changes.iter().take(MAX_LISTED) { (row(change)) } }
            (unlisted(changes.len()))
        }
    }
}

fn row(change: &Change) -> Markup {
    let payee = text::plain(change.payee.as_deref().unwrap_or("A payment"));
    let details = Vec::from_iter(
        change.line.map(|line| format!("line {line}")).into_iter().chain(change.reference.clone()),
    );
    html! {
        li {
            div.what {
                @match change.request_id {
                    Some(id) => a href=(rows::request_path(id)) target="_blank" { (payee) },
                    None => span { (payee) },
                }
                small { (text::plain(&details.join(" · "))) }
            }
            div.much {
                span.money { (change.amount) }
                @match change.state {
                    Some(state) if state.is_unclaimed() => (layout::state_badge(state)),
                    Some(_) => (layout::badge(Tone::Bad, "Released")),
                    None => {},
                }
            }
            @if !change.differences.is_empty() {
                dl.facts.more {
                    @for it in &change.differences {
                        @let name = it.field.replace("expires_at", "deadline").replace('_', " ");
                        (rows::change(&name, it.from.as_deref().unwrap_or_default(), it.to.as_deref().unwrap_or_default()))
                    }
                }
            }
        }
    }
}
