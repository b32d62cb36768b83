//! A payment run, decided as a whole or with rows left out.
//!
//! Each tick carries its row's id and version, so no vote reaches a row that arrived or changed after the
//! page was written.

mod outcome;
mod page;

use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use outcome::Outcome;
use page::Ticks;

use super::votes::{Seen, Verb};
use crate::client::{ClientError, send_all};
use crate::server::web::layout::Page;
use crate::server::web::{Form, PageError, Posted, Visitor};
use crate::{Accepted, Command, Refusal, Session};

/// The names of the ticks: of an ordinary row, and of one with a warning.
const ROW: &str = "row";
const WARNED: &str = "warned";

pub async fn show(
    visitor: Visitor,
    Path(run): Path<String>,
    Query(outcome): Query<Outcome>,
) -> Result<Page, PageError> {
    let ticks = outcome.ticks();
    let notices = outcome.notices(&visitor, &run).await?;
    page::write(&visitor, &run, notices, &ticks, &Form::default()).await
}

pub async fn act(
    Path((run, verb)): Path<(String, Verb)>,
    Posted { visitor, mut form }: Posted,
) -> Result<Response, PageError> {
    let ticked = |name| form.all(name).map(str::parse).collect::<Result<Vec<Seen>, _>>();
    let (plain, warned) = (ticked(ROW)?, ticked(WARNED)?);
    let votes = match votes(verb, &form, &plain, &warned) {
        Ok(votes) => votes,
        Err(refusal) => {
            let ticks = Ticks::Only(plain.into_iter().chain(warned).collect());
            let notice = outcome::refused(&refusal);
            form.refusal = Some(refusal);
            let page = page::write(&visitor, &run, notice, &ticks, &form).await?;
            return Ok(page.status(StatusCode::BAD_REQUEST).into_response());
        }
    };
    let outcome = super::to_the_end(cast(visitor.session.clone(), verb, votes)).await?;
    Ok(Redirect::to(&outcome.address(&visitor, &run)).into_response())
}

/// All the votes, or why none is cast.
fn votes(verb: Verb, form: &Form, plain: &[Seen], warned: &[Seen]) -> Result<Vec<(Seen, Command)>, Refusal> {
    let needed = |field, problem| form.filled(field).ok_or_else(|| Refusal::invalid(field, problem));
    let (for_plain, for_warned) = match verb {
        _ if plain.is_empty() && warned.is_empty() => {
            return Err(Refusal::invalid(ROW, "tick at least one payment"));
        }
        Verb::Approve if warned.is_empty() => (None, None),
        Verb::Approve => (None, Some(needed("reason", "a payment with a warning needs a reason")?)),
        Verb::Reject => needed("objection", "say why you reject them").map(|why| (Some(why), Some(why)))?,
        _ => return Err(Refusal::invalid("verb", "a run is approved or rejected")),
    };
    let reasoned =
        plain.iter().map(|seen| (seen, for_plain)).chain(warned.iter().map(|seen| (seen, for_warned)));
    Ok(reasoned.map(|(seen, reason)| (*seen, seen.command(verb, reason))).collect())
}

/// The page offered only rows that wait for the visitor. They are sent as one group, so that a visitor who
/// has lost their role since then leaves one refusal on record.
async fn cast(session: Session, verb: Verb, votes: Vec<(Seen, Command)>) -> Result<Outcome, ClientError> {
    let mut outcome = Outcome::default();
    let take = |(seen, _): &(Seen, Command), answer: Result<Accepted, Refusal>| {
        outcome.count(verb, *seen, answer.err());
        Ok(())
    };
    send_all(&session, &votes, |_| Some(()), |(_, command)| command.clone(), take).await?;
    Ok(outcome)
}
