//! What came of a decision on a run. It travels in the address that the form redirects to.

use std::collections::HashSet;

use maud::{Markup, html};
use serde::Deserialize;

use super::page::Ticks;
use crate::{
    Error, Refusal, Session,
    audit::text::{count, number},
    web::{
        layout::{self, Tone},
        pages::{
            request::timeline::Timeline,
            rows,
            votes::{Seen, Verb},
        },
        text,
    },
};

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
    /// `none`, for a page on which nothing is ticked, or `usual`.
    ticked: String,
}

impl Outcome {
    pub fn count(&mut self, verb: Verb, seen: Seen, is_accepted: bool) {
        match (is_accepted, verb) {
            (true, Verb::Approve) => self.approved += 1,
            (true, _) => self.rejected += 1,
            (false, _) => {
                self.refused += 1;
                if self.refused <= NAMED {
                    self.rows += &format!("{seen},");
                }
            }
        }
    }

    pub fn query(&self) -> String {
        let Self { approved, rejected, refused, rows, .. } = self;
        format!("approved={approved}&rejected={rejected}&refused={refused}&rows={rows}&ticked=none")
    }

    pub fn ticks(&self) -> Ticks {
        match self.ticked.as_str() {
            "none" => Ticks::Only(HashSet::new()),
            "usual" => Ticks::Usual,
            _ => Ticks::UntilVoted,
        }
    }

    pub async fn notices(&self, session: &Session) -> Result<Markup, Error> {
        let named =
            Vec::from_iter(self.rows.split(',').filter_map(|row| row.parse::<Seen>().ok()).take(NAMED));
        let mut changes = Vec::new();
        for seen in named {
            match change(session, seen).await {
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
