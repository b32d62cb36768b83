//! The form that gives a run to another clerk.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::Outcome;
use super::clerks::Clerks;
use crate::audit::text::{count, list};
use crate::client::ClientError;
use crate::payments::runs::HandOver;
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::pages::{rows, to_the_end};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text};
use crate::{Name, Refusal, Session};

pub async fn show(visitor: Visitor, Path(run): Path<String>) -> Result<Page, PageError> {
    page(&visitor, &run, html! {}, &Form::default()).await
}

pub async fn send(Path(run): Path<String>, Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let (to, reason) = (form.value::<Name>("to")?, form.filled("reason").map(String::from));
    let done = match to_the_end(hand_over(visitor.session.clone(), run.clone(), to.clone(), reason)).await {
        Ok(rows) if rows > 0 => format!("You handed {} to {to}", count(rows, super::noun(&run))),
        // As after a second click.
        _ if Clerks::read(&visitor.session, &run).await?.names().eq([&to]) => format!("The run is with {to}"),
        outcome => {
            let why = outcome.err().map_or("none of its payments is yours".into(), |error| error.to_string());
            let notice = html! { p.sentence { (text::plain(&why)) "." } };
            let notice = layout::notice(Tone::Bad, "The run was not handed over, or not all of it", notice);
            return Ok(page(&visitor, &run, notice, &form)
                .await?
                .status(StatusCode::CONFLICT)
                .into_response());
        }
    };
    // Someone who had only been handed the run no longer sees it.
    let path = visitor.session.origin_of_run(&run).await?.map_or("/runs".into(), |_| rows::run_path(&run));
    Ok(Redirect::to(&Outcome::done(done).address(&visitor, &path)).into_response())
}

async fn hand_over(
    session: Session,
    run: String,
    to: Name,
    reason: Option<String>,
) -> Result<usize, ClientError> {
    let plan = HandOver::plan(&session, &run, to).await?;
    Ok(plan.execute(&session, reason.as_deref(), |_| {}).await.map_err(|stop| stop.error)?.handed_over)
}

async fn page(visitor: &Visitor, run: &str, notice: Markup, typed: &Form) -> Result<Page, PageError> {
    let clerks = Clerks::read(&visitor.session, run).await?;
    clerks.names().next().ok_or(Refusal::NotFound)?;
    let (successors, link) =
        (clerks.successors(&visitor.session).await?, super::link(&visitor.session, run).await?);
    let choices = successors.iter().map(|name| (name.as_str(), name.as_str()));
    let choices = Vec::from_iter([("", "Choose a colleague")].into_iter().chain(choices));
    let kept =
        list(clerks.counts().map(|(clerk, rows)| format!("{} with {clerk}", count(rows, super::noun(run)))));
    let body = html! {
        (notice)
        (layout::heading("Hand the run over", link))
        @if successors.is_empty() {
            (layout::empty("You cannot hand it to anyone", html! {
                p { "Its clerk or an admin can, to a person who has the roles that the controls ask of its requester." }
            }))
        } @else {
            form.card method="post" action={ (rows::run_path(run)) "/hand-over" } {
                (visitor.csrf_field())
                p { "It has " (kept) ". A clerk hands over their own, and an admin all of them." }
                p.muted { "From then on only the new clerk can amend, correct or withdraw them. Approvals stand." }
                (typed.field("to", "To").required().select(&choices))
                (typed.field("reason", "Why").hint("optional").area())
                div.actions { button.primary { "Hand over" } }
            }
        }
    };
    Ok(visitor.page("Hand the run over", body).section(Section::Runs).narrow())
}
