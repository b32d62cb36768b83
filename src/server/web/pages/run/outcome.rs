//! What came of a decision on a run. It travels in the address that the form redirects to, sealed so
//! that a link cannot forge it.

use std::collections::HashSet;

use maud::{Markup, html};
use serde::Deserialize;

use super::page::Ticks;
use crate::audit::text::{count, number};
use crate::server::web::form::is_same_secret;
use crate::server::web::layout::Tone;
use crate::server::web::pages::request::timeline::Timeline;
use crate::server::web::pages::rows;
use crate::server::web::pages::votes::{Seen, Verb};
use crate::server::web::{Visitor, layout, text};
use crate::{Error, Refusal, Session};

/// Of the rows that took no vote, this many are told in full.
const NAMED: usize = 20;

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Outcome {
    approved: usize,
    rejected: usize,
    refused: usize,
    /// The first of the refused rows, with commas between them.
    rows: String,
    /// The rows that took no vote because of what was typed, and what is wrong with that.
    invalid: usize,
    problem: String,
    seal: String,
    /// `none`, for a page on which nothing is ticked, or `usual`.
    ticked: String,
}

impl Outcome {
    pub fn count(&mut self, verb: Verb, seen: Seen, refusal: Option<Refusal>) {
        match (refusal, verb) {
            (None, Verb::Approve) => self.approved += 1,
            (None, _) => self.rejected += 1,
            (Some(Refusal::InvalidInput { field, problem }), _) => {
                self.invalid += 1;
                self.problem = format!("{field}: {problem}");
            }
            (Some(_), _) => {
                self.refused += 1;
                if self.refused <= NAMED {
                    self.rows += &format!("{seen},");
                }
            }
        }
    }

    /// The run's page, with this told at its top.
    pub fn address(&self, visitor: &Visitor, run: &str) -> String {
        let address = self.unsealed(run);
        format!("{address}&seal={}&ticked=none", visitor.seal(&address))
    }

    fn unsealed(&self, run: &str) -> String {
        let Self { approved, rejected, refused, invalid, .. } = self;
        let (path, named, problem) =
            (rows::run_path(run), rows::encoded(&self.rows), rows::encoded(&self.problem));
        let counts = format!("approved={approved}&rejected={rejected}&refused={refused}&invalid={invalid}");
        format!("{path}?{counts}&rows={named}&problem={problem}")
    }

    pub fn ticks(&self) -> Ticks {
        match self.ticked.as_str() {
            "none" => Ticks::Only(HashSet::new()),
            "usual" => Ticks::Usual,
            _ => Ticks::UntilVoted,
        }
    }

    pub async fn notices(&self, visitor: &Visitor, run: &str) -> Result<Markup, Error> {
        if !is_same_secret(&self.seal, &visitor.seal(&self.unsealed(run))) {
            return Ok(html! {});
        }
        let named =
            Vec::from_iter(self.rows.split(',').filter_map(|row| row.parse::<Seen>().ok()).take(NAMED));
        let mut changes = Vec::new();
        for seen in named {
            match change(&visitor.session, seen).await {
                Err(Error::Refused(Refusal::NotFound)) => {}
                change => changes.push(change?),
            }
        }
        let untold = self.refused.saturating_sub(changes.len());
        Ok(html! {
            @for (done, rows) in [("approved", self.approved), ("rejected", self.rejected)] {
                @if rows > 0 {
                    (layout::notice(Tone::Good, format!("You {done} {}", count(rows, "payment")), html! {
                        p { a href="/" { "Back to the inbox" } }
                    }))
                }
            }
            @if self.invalid > 0 {
                (layout::notice(Tone::Bad, format!("Your vote was not taken on {}", count(self.invalid, "payment")), html! {
                    p { (text::plain(&self.problem)) }
                }))
            }
            @if self.refused > 0 {
                @let title = format!(
                    "{} changed while you were reading, so your click did nothing there",
                    count(self.refused, "payment")
                );
                (layout::notice(Tone::Bad, title, html! {
                    @for change in &changes { (change) }
                    @if untold > 0 { p { "And " (number(untold)) " more." } }
                }))
            }
        })
    }
}

async fn change(session: &Session, seen: Seen) -> Result<Markup, Error> {
    let request = session.request(seen.id).await?;
    let timeline = Timeline::read(session, seen.id).await?;
    let unchanged = || html! { p { "The controls no longer take your vote on it." } };
    Ok(html! {
        div.item {
            p { a href=(seen.stale_path()) { (text::plain(&rows::title(&request))) } }
            (timeline.since(seen.version).unwrap_or_else(unchanged))
        }
    })
}

/// For a form that came back before any vote was cast.
pub fn refused(refusal: &Refusal) -> Markup {
    let problem = match refusal {
        Refusal::InvalidInput { problem, .. } => problem.clone(),
        other => other.to_string(),
    };
    layout::notice(Tone::Bad, format!("Nothing was done: {problem}"), html! {})
}
