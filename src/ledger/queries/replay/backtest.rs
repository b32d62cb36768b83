//! Back-tests of other controls: on request, and for the approver of a proposal.

use serde::Deserialize;

use crate::api::command::Body;
use crate::api::{Command, Request};
use crate::audit::backtest::{Backtest, Document, Question};
use crate::audit::replay::ReplayError;
use crate::domain::{Authority, Controls, Refusal, own_action};
use crate::ledger::{Error, Session};

impl Session {
    /// Compares the controls in this TOML document with those in force: what they would have asked of the requests
    /// so far, which open ones they would set back, and who would gain or lose a power. It reads the whole log, and
    /// changes nothing. For admins and auditors.
    pub async fn backtest(&self, controls: &str) -> Result<Backtest, Error> {
        let authority = self.oversight().await?;
        let proposed = document(controls)?;
        Ok(self.compare(&authority, proposed).await??)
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
        match Box::pin(self.compare(&authority, proposed)).await? {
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
    ) -> Result<Result<Backtest, ReplayError>, Error> {
        let source = self.ledger.controls_source(self.ledger.store(), authority).await?;
        let question = Question {
            in_force: Document { controls: authority.controls.clone(), source },
            version_in_force: authority.controls_version,
            proposed,
            now: self.ledger.now(),
        };
        self.ledger.read_through(None, move |log| Backtest::run(log, &question)).await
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
