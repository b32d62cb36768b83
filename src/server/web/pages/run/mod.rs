//! Payment runs: their list, and one run, whose ticked rows are approved, rejected or withdrawn.
//!
//! Each tick carries its row's id and version, so no command reaches a row that arrived or changed after the
//! page was written.

mod by_state;
mod clerks;
mod confirm;
mod contents;
mod hand_over;
mod list;
mod offers;
mod outcome;
mod page;
mod signing;
mod ticks;

use std::collections::HashSet;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
pub use clerks::Clerks;
use contents::{Contents, Purpose};
pub use list::{kind, link, noun, title};
use maud::html;
pub use outcome::Outcome;
use ticks::{Choice, Tick, TicksCookie};

use super::votes::Verb;
use crate::client::{ClientError, send_all};
use crate::server::web::layout::Page;
use crate::server::web::{Form, PageError, Posted, Site, Visitor};
use crate::{Accepted, Command, Refusal, Session};

/// The field for why rows with warnings are approved.
const REASON: &str = "reason";
/// The field for why rows are rejected or withdrawn. Only the page that asks to confirm has it.
const OBJECTION: &str = "objection";

pub fn router() -> Router<Arc<Site>> {
    Router::new()
        .route("/runs", get(list::show))
        .route("/runs/{run}", get(show))
        .route("/runs/{run}/{verb}", post(act))
        .route("/runs/{run}/ticks", post(keep_votes))
        .route("/runs/{run}/rows", get(by_state::show))
        .route("/runs/{run}/withdrawal", get(show_withdrawal))
        .route("/runs/{run}/withdrawal/ticks", post(keep_withdrawals))
        .route("/runs/{run}/hand-over", get(hand_over::show).post(hand_over::send))
}

async fn show(
    visitor: Visitor,
    Path(run): Path<String>,
    Query(outcome): Query<Outcome>,
    headers: HeaderMap,
) -> Result<Page, PageError> {
    let contents = Contents::read(&visitor, &run, Purpose::Vote).await?;
    let notices = outcome.notices(&visitor, &contents.path()).await?;
    let kept = TicksCookie::of(&visitor, &contents.path()).read(&headers);
    page::write(
        &visitor,
        &contents,
        notices,
        &kept.unwrap_or_else(|| contents.usual_choice()),
        &Form::default(),
    )
    .await
}

async fn show_withdrawal(
    visitor: Visitor,
    Path(run): Path<String>,
    headers: HeaderMap,
) -> Result<Page, PageError> {
    let contents = Contents::read(&visitor, &run, Purpose::Withdrawal).await?;
    let kept = TicksCookie::of(&visitor, &contents.path()).read(&headers);
    page::write(&visitor, &contents, html! {}, &kept.unwrap_or_default(), &Form::default()).await
}

async fn keep_votes(Path(run): Path<String>, posted: Posted) -> Result<Response, PageError> {
    keep(&run, Purpose::Vote, posted).await
}

async fn keep_withdrawals(Path(run): Path<String>, posted: Posted) -> Result<Response, PageError> {
    keep(&run, Purpose::Withdrawal, posted).await
}

/// Remembers the ticks, as a script does by itself, or first sets them all.
async fn keep(run: &str, purpose: Purpose, Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let contents = Contents::read(&visitor, run, purpose).await?;
    let choice = match form.text("tick") {
        "none" => Choice::default(),
        "usual" => Choice::of(&contents.offers.rows, |offer| offer.is_usual),
        _ => Choice::of_ticks(&contents.offers.rows, &Tick::all_in(&form)?),
    };
    let cookie = TicksCookie::of(&visitor, &contents.path()).set(&choice);
    // A redirect would lose what is typed, and ticks that the cookie has no room for.
    if form.filled(REASON).is_some() || !choice.fits() {
        return Ok(
            (cookie, page::write(&visitor, &contents, html! {}, &choice, &form).await?).into_response()
        );
    }
    Ok((cookie, Redirect::to(&contents.path())).into_response())
}

async fn act(
    Path((run, verb)): Path<(String, Verb)>,
    Posted { visitor, mut form }: Posted,
) -> Result<Response, PageError> {
    let purpose = match verb {
        Verb::Approve | Verb::Reject => Purpose::Vote,
        Verb::Withdraw => Purpose::Withdrawal,
        _ => return Err(Refusal::invalid("verb", "a run is approved, rejected or withdrawn").into()),
    };
    let (ticks, cookie) = (Tick::all_in(&form)?, TicksCookie::of(&visitor, &purpose.path(&run)));
    let is_confirmed = verb == Verb::Approve || form.all(OBJECTION).next().is_some();
    let (contents, ticks, notices, status) = match commands(verb, &form, &ticks) {
        Err(_) if !is_confirmed && !ticks.is_empty() => {
            (Contents::read(&visitor, &run, purpose).await?, ticks, html! {}, StatusCode::OK)
        }
        Err(refusal) => {
            let notice = outcome::nothing_done(&refusal);
            form.refusal = Some(refusal);
            (Contents::read(&visitor, &run, purpose).await?, ticks, notice, StatusCode::BAD_REQUEST)
        }
        Ok(mut commands) => {
            if verb == Verb::Approve
                && let Some(page) = signing::sign(&visitor, &run, &form, &mut commands).await?
            {
                return Ok(page.into_response());
            }
            let Sent { accepted, refused } =
                super::to_the_end(send(visitor.session.clone(), commands)).await?;
            let mut outcome = Outcome::of(verb, accepted, &run);
            let to_the_run = |outcome: &Outcome| {
                let address = outcome.address(&visitor, &Purpose::Vote.path(&run));
                (cookie.set(&Choice::default()), Redirect::to(&address)).into_response()
            };
            if refused.is_empty() {
                return Ok(to_the_run(&outcome));
            }
            let contents = Contents::read(&visitor, &run, purpose).await?;
            let offered: HashSet<&str> =
                contents.offers.rows.iter().map(|offer| offer.key.as_str()).collect();
            let (unchanged, changed): (Vec<_>, Vec<_>) =
                refused.into_iter().partition(|(tick, _)| offered.contains(tick.key.as_str()));
            changed.iter().for_each(|(tick, _)| outcome.add_changed(tick.seen));
            if unchanged.is_empty() {
                return Ok(to_the_run(&outcome));
            }
            let told = outcome.told(&visitor).await?;
            let notices = html! { (outcome::still_chosen(&unchanged)) (told) };
            (contents, unchanged.into_iter().map(|(tick, _)| tick).collect(), notices, StatusCode::CONFLICT)
        }
    };
    let choice = Choice::of_ticks(&contents.offers.rows, &ticks);
    let page = match verb != Verb::Approve && !ticks.is_empty() {
        true => confirm::write(&visitor, &contents, notices, &ticks, &form),
        false => page::write(&visitor, &contents, notices, &choice, &form).await?,
    };
    Ok((cookie.set(&choice), page.status(status)).into_response())
}

/// A command for each tick, or why none is sent.
fn commands(verb: Verb, form: &Form, ticks: &[Tick]) -> Result<Vec<(Tick, Command)>, Refusal> {
    if ticks.is_empty() {
        return Err(Refusal::invalid(ticks::ROW, "tick at least one payment"));
    }
    let needed =
        |field, problem| form.filled(field).map(Some).ok_or_else(|| Refusal::invalid(field, problem));
    let command = |tick: &Tick| -> Result<(Tick, Command), Refusal> {
        let reason = match verb {
            Verb::Approve if tick.is_warned => needed(REASON, "a payment with a warning needs a reason")?,
            Verb::Approve => None,
            _ => needed(OBJECTION, "say why")?,
        };
        Ok((tick.clone(), tick.seen.command(verb, reason)))
    };
    ticks.iter().map(command).collect()
}

#[derive(Default)]
struct Sent {
    accepted: usize,
    refused: Vec<(Tick, Refusal)>,
}

/// The page offered only rows that the visitor could act on. They are sent as one group, so that a visitor who
/// has lost their role since then leaves one refusal on record.
async fn send(session: Session, commands: Vec<(Tick, Command)>) -> Result<Sent, ClientError> {
    let mut sent = Sent::default();
    let take = |(tick, _): &(Tick, Command), answer: Result<Accepted, Refusal>| {
        match answer {
            Ok(_) => sent.accepted += 1,
            Err(refusal) => sent.refused.push((tick.clone(), refusal)),
        }
        Ok(())
    };
    send_all(&session, &commands, |_| Some(()), |(_, command)| command.clone(), take).await?;
    Ok(sent)
}
