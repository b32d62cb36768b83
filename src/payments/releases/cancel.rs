//! Gives up a release whose file never reached the bank.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::api::{Command, Failure, ReleasedPayment};
use crate::client::{Client, ClientError, one_group, send_all};
use crate::domain::{Outcome, Refusal, ReleaseId, State};

/// The open attempts of a release, which are to be given up.
#[derive(Debug)]
pub struct Cancellation {
    release: ReleaseId,
    reason: String,
    open: Vec<ReleasedPayment>,
}

/// What came of cancelling a release.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Cancelled {
    /// The release.
    pub release: ReleaseId,
    /// How many attempts were given up.
    pub payments: usize,
    /// How many of their requests are now in each state.
    #[cfg_attr(feature = "server", schema(value_type = BTreeMap<String, usize>))]
    pub states: BTreeMap<State, usize>,
}

impl Cancellation {
    /// Finds the open attempts. It refuses a release of which the bank has paid or returned a payment, since that file
    /// did arrive.
    pub async fn plan(client: &dyn Client, release: ReleaseId, reason: &str) -> Result<Self, ClientError> {
        if reason.trim().is_empty() {
            return Err(
                Refusal::invalid("reason", "say how you know that the bank never got the file").into()
            );
        }
        let mut open = client.release_contents(release).await?.items;
        if let Some(seen) = open.iter().find(|payment| payment.has_reached_the_bank()) {
            let problem = format!(
                "its file reached the bank, which has paid or returned {}; give up single payments with `fail`",
                seen.id.bank_reference()
            );
            return Err(Refusal::invalid("release", problem).into());
        }
        open.retain(ReleasedPayment::is_open);
        Ok(Self { release, reason: reason.into(), open })
    }

    /// The payments whose attempts it gives up.
    pub fn payments(&self) -> &[ReleasedPayment] {
        &self.open
    }

    /// Fails each attempt as retryable. After an error, plan and execute it again to finish it.
    pub async fn execute(self, client: &dyn Client) -> Result<Cancelled, ClientError> {
        let mut states = BTreeMap::new();
        let failure = || Failure::new("release_cancelled", &self.reason);
        send_all(
            client,
            &self.open,
            one_group,
            |payment| Command::fail(payment.id, payment.attempt, Outcome::Retryable, failure()),
            |payment, answer| {
                let accepted = answer.map_err(|it| ClientError::in_part(payment.id.bank_reference(), it))?;
                *states.entry(accepted.request.state).or_default() += 1;
                Ok(())
            },
        )
        .await?;
        Ok(Cancelled { release: self.release, payments: self.open.len(), states })
    }
}
