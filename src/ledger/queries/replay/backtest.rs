//! Back-tests of other controls: on request, and for the approver of a proposal.

use serde::Deserialize;

use crate::api::command::Body;
use crate::api::{Command, Request};
use crate::audit::backtest::Backtest;
use crate::domain::{Controls, Refusal, own_action};
use crate::ledger::{Error, Session};

impl Session {
    /// Runs the requests so far under the controls in this TOML document, and changes nothing. It reads the
    /// whole log. For admins and auditors.
    pub async fn backtest(&self, controls: &str) -> Result<Backtest, Error> {
        self.oversight().await?;
        let controls = Controls::parse(controls).map_err(|error| Refusal::invalid("controls", error))?;
        Ok(self.ledger.read_through(None, |log| Backtest::run(log, controls)).await??)
    }

    /// Gives a proposal of controls its summary. One that is going to be refused needs none.
    pub(in crate::ledger) async fn attach_backtest(&self, command: &mut Command) -> Result<(), Error> {
        let Body::Propose(proposal) = &mut command.body else { return Ok(()) };
        let Some(source) = &proposal.controls else { return Ok(()) };
        if !self.authority().await?.is_admin(self.name()) {
            return Ok(());
        }
        let Ok(controls) = Controls::parse(source) else { return Ok(()) };
        // Boxed, so that other commands do not carry the room for it.
        match Box::pin(self.ledger.read_through(None, |log| Backtest::run(log, controls))).await? {
            Ok(backtest) => proposal.backtest = Some(serde_json::json!(backtest.abridged())),
            // One damaged event must not keep the controls from ever being tightened.
            Err(error) => tracing::warn!(%error, "a proposal of controls goes without its back-test"),
        }
        Ok(())
    }
}

impl Request {
    /// For a proposal to change the controls: what the ledger found when it ran history under them, with the
    /// first ten shifts and the latest ten requests. `None` too if the log could not be replayed.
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
