//! What came of a form about a run. It travels in the address that the form redirects to, sealed so
//! that a link cannot forge it.

use maud::{Markup, html};
use serde::Deserialize;

use super::ticks::Tick;
use crate::audit::text::{count, number};
use crate::server::web::form::is_same_secret;
use crate::server::web::layout::Tone;
use crate::server::web::pages::request::timeline::Timeline;
use crate::server::web::pages::rows;
use crate::server::web::pages::votes::{Seen, Verb};
use crate::server::web::{Visitor, layout, text};
use crate::{Error, Refusal, Session};

/// Of the rows that had changed, this many are told in full.
const NAMED: usize = 20;
/// More than this many would push the run out of sight.
const UNFOLDED: usize = 3;

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Outcome {
    /// What was done, in a sentence.
    done: String,
    /// How many rows had changed, so that nothing was done to them.
    changed: usize,
    /// The first of those, with commas between them.
    rows: String,
    seal: String,
}

impl Outcome {
    /// The sentence goes into an address, so it must hold no free text, such as a payee or a reason.
    pub fn done(done: String) -> Self {
        Self { done, ..Self::default() }
    }

    pub(super) fn of(verb: Verb, accepted: usize, run: &str) -> Self {
        let done = match verb {
            _ if accepted == 0 => return Self::default(),
            Verb::Approve => "approved",
            Verb::Reject => "rejected",
            _ => "withdrew",
        };
        Self::done(format!("You {done} {}", count(accepted, super::list::noun(run))))
    }

    pub(super) fn add_changed(&mut self, seen: Seen) {
        self.changed += 1;
        if self.changed <= NAMED {
            self.rows += &format!("{seen},");
        }
    }

    /// The page at `path`, with this told at its top.
    pub fn address(&self, visitor: &Visitor, path: &str) -> String {
        let address = self.unsealed(path);
        format!("{address}&seal={}", visitor.seal(&address))
    }

    fn unsealed(&self, path: &str) -> String {
        let (done, named) = (rows::encoded(&self.done), rows::encoded(&self.rows));
        format!("{path}?done={done}&changed={}&rows={named}", self.changed)
    }

    /// For one that was read from the address of the page at `path`.
    pub(super) async fn notices(&self, visitor: &Visitor, path: &str) -> Result<Markup, Error> {
        if !is_same_secret(&self.seal, &visitor.seal(&self.unsealed(path))) {
            return Ok(html! {});
        }
        self.told(visitor).await
    }

    pub(super) async fn told(&self, visitor: &Visitor) -> Result<Markup, Error> {
        let named =
            Vec::from_iter(self.rows.split(',').filter_map(|row| row.parse::<Seen>().ok()).take(NAMED));
        let mut changes = Vec::new();
        for seen in named {
            match change(&visitor.session, seen).await {
                Err(Error::Refused(Refusal::NotFound)) => {}
                change => changes.push(change?),
            }
        }
        let untold = self.changed.saturating_sub(changes.len());
        Ok(html! {
            @if !self.done.is_empty() {
                (layout::notice(Tone::Good, &self.done, html! { p { a href="/" { "Back to the inbox" } } }))
            }
            @if self.changed > 0 {
                @let title = format!(
                    "{} changed while you were reading, so your click did nothing there",
                    count(self.changed, "payment")
                );
                (layout::notice(Tone::Bad, title, html! {
                    details open[self.changed <= UNFOLDED] {
                        summary { "What happened" }
                        @for change in &changes { (change) }
                        @if untold > 0 { p.item { "And " (number(untold)) " more." } }
                    }
                }))
            }
        })
    }
}

async fn change(session: &Session, seen: Seen) -> Result<Markup, Error> {
    let request = session.request(seen.id).await?;
    let timeline = Timeline::read(session, seen.id).await?;
    let unchanged = || html! { p { "The controls no longer let you do this." } };
    Ok(html! {
        div.item {
            p { a href=(seen.stale_path()) { (text::plain(&rows::title(&request))) } }
            (timeline.since(seen.version).unwrap_or_else(unchanged))
        }
    })
}

/// For rows that were refused, and are offered again on the same terms.
pub fn still_chosen(refused: &[(Tick, Refusal)]) -> Markup {
    let other =
        refused.iter().map(|(_, refusal)| refusal).find(|refusal| !matches!(refusal, Refusal::Transition(_)));
    let title = format!("Your click did nothing on {}", count(refused.len(), "payment"));
    let body = html! {
        @match other {
            Some(refusal) => p.sentence { (text::plain(&refusal.to_string())) "." },
            None => p { "A colleague got there first, most likely with a vote or an invoice." },
        }
        p { "What is paid is as you read it, and your choice is kept. Press the button again to go ahead." }
    };
    layout::notice(Tone::Warn, title, body)
}

/// For a form that came back before any command was sent.
pub fn nothing_done(refusal: &Refusal) -> Markup {
    let problem = match refusal {
        Refusal::InvalidInput { problem, .. } => problem.clone(),
        other => other.to_string(),
    };
    layout::notice(Tone::Bad, format!("Nothing was done: {problem}"), html! {})
}
