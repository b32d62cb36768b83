//! Back-tests of other controls: on request, and for the approver of a proposal.

use serde::Deserialize;

use super::extractor::{Extractor, Stop};
use super::{TURNS, or_whole};
use crate::api::command::Body;
use crate::api::{Command, Request};
use crate::audit::backtest::{Backtest, Document, Horizon, Question};
use crate::audit::replay::ReplayError;
use crate::audit::replay::extract::Extract;
use crate::domain::{Authority, Controls, Position, Refusal, State, own_action};
use crate::evidence::Checkpoint;
use crate::ledger::{Error, Session};
use crate::store::head;
use crate::store::list::{self, Selection};

/// A proposal's back-test reads this many of the latest events, and this many of the older requests that are open.
const RECENT_EVENTS: u64 = 50_000;
const OLDER_OPEN_REQUESTS: u64 = 2000;

impl Session {
    /// Compares the controls in this TOML document with those in force: what they would have asked of the requests
    /// so far, which open ones they would set back, and who would gain or lose a power. It reads the whole log, and
    /// changes nothing. For admins and auditors.
    pub async fn backtest(&self, controls: &str) -> Result<Backtest, Error> {
        self.backtest_of_the_last(u64::MAX, controls).await
    }

    /// The back-test that a proposal of these controls would get, in full.
    pub(crate) async fn recent_backtest(&self, controls: &str) -> Result<Backtest, Error> {
        self.backtest_of_the_last(RECENT_EVENTS, controls).await
    }

    /// The same as [`Self::backtest`], for the requests of this many of the latest events and some older open ones. The
    /// result states its [horizon](Backtest::horizon).
    pub async fn backtest_of_the_last(&self, events: u64, controls: &str) -> Result<Backtest, Error> {
        let authority = self.oversight().await?;
        let proposed = document(controls)?;
        Ok(self.compare(&authority, proposed, events).await??)
    }

    /// Gives a proposal of controls its summary. One that is going to be refused needs none.
    pub(in crate::ledger) async fn attach_backtest(&self, command: &mut Command) -> Result<(), Error> {
        let Body::Propose(proposal) = &mut command.body else { return Ok(()) };
        let Some(source) = &proposal.controls else { return Ok(()) };
        let authority = self.authority().await?;
        if !authority.is_admin(self.name()) {
            return Ok(());
        }
        let Ok(proposed) = document(source) else { return Ok(()) };
        // Boxed, so that other commands do not carry the room for it.
        match Box::pin(self.compare(&authority, proposed, RECENT_EVENTS)).await? {
            Ok(backtest) => proposal.backtest = Some(serde_json::json!(backtest.abridged())),
            // One damaged event must not keep the controls from ever being tightened.
            Err(error) => tracing::warn!(%error, "a proposal of controls goes without its back-test"),
        }
        Ok(())
    }

    async fn compare(
        &self,
        authority: &Authority,
        proposed: Document,
        events: u64,
    ) -> Result<Result<Backtest, ReplayError>, Error> {
        let source = self.ledger.controls_source(self.ledger.store(), authority).await?;
        let _turn = TURNS.acquire().await;
        let tree = head::read(self.ledger.sql()).await?.tree;
        let (size, mut horizon) = (tree.size(), None);
        let chosen = match size.saturating_sub(events.max(1)) {
            0 => Ok(Extract::whole(size)),
            start => self.recent(start, size).await.map(|(extract, reached)| {
                horizon = Some(reached);
                extract
            }),
        };
        let question = Question {
            in_force: Document { controls: authority.controls.clone(), source },
            version_in_force: authority.controls_version,
            proposed,
            now: self.ledger.now(),
            horizon,
        };
        let checkpoint = Checkpoint { origin: authority.origin.clone(), size, root: tree.root() };
        self.ledger
            .replay((checkpoint, None), or_whole(chosen, size)?, move |log| Backtest::run(log, &question))
            .await
    }

    /// Of the older requests, approvals come first, because new controls can take the most from them.
    async fn recent(&self, start: u64, size: u64) -> Result<(Extract, Horizon), Stop> {
        let (mut extractor, mut older) = (Extractor::new(self.ledger.sql(), size, u64::MAX), Vec::new());
        extractor.add_positions(start..size)?;
        // The rules ask for a request's grants, and for the entry of a proposed match.
        extractor.add_streams("grant:".into());
        extractor.follows_the_books = true;
        for states in [&[State::Approved, State::Retryable][..], &[State::Pending]] {
            let (made_before, limit) = (Some(Position(start)), OLDER_OPEN_REQUESTS + 1);
            let selection =
                Selection { states, made_before, newest_first: true, limit, ..Selection::default() };
            older.extend(list::requests(self.ledger.sql(), &selection).await?);
        }
        older.iter().take(OLDER_OPEN_REQUESTS as usize).for_each(|row| extractor.add_request(row.request));
        let horizon = Horizon {
            position: Position(start),
            at: extractor.event_at(start).await?.at,
            has_all_open_requests: older.len() as u64 <= OLDER_OPEN_REQUESTS,
        };
        Ok((extractor.finish().await?, horizon))
    }
}

fn document(source: &str) -> Result<Document, Refusal> {
    let controls = Controls::parse(source).map_err(|error| Refusal::invalid("controls", error))?;
    Ok(Document { controls: controls.into(), source: source.into() })
}

impl Request {
    /// For a proposal to change the controls: what the ledger found when it compared them with those in force,
    /// with all of the counts and the lists cut short. `None` too if the log could not be replayed.
    pub fn backtest(&self) -> Option<Backtest> {
        #[derive(Deserialize)]
        struct Payload {
            backtest: Option<Backtest>,
        }

        // Only the ledger writes the payload of its own action.
        let payload = self.payload.as_ref().filter(|_| self.action == own_action::CONTROLS)?;
        payload.decode::<Payload>().ok()?.backtest
    }
}
