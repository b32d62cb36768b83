//! Gives a run to another clerk, who can then see, correct and withdraw it.

use serde::Serialize;

use super::review::no_such_run;
use crate::api::{Accepted, Command, Filter, Request};
use crate::audit::text::short;
use crate::client::{Client, ClientError, one_group, send_all};
use crate::domain::{Name, Refusal, RequestId};
use crate::payments::{Progress, Unfinished};

/// The rows of a run that are to go to another clerk.
#[derive(Debug)]
#[must_use]
pub struct HandOver {
    to: Name,
    rows: Vec<RequestId>,
    others: usize,
}

/// What came of handing a run over.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct HandedOver {
    /// How many rows went to the new clerk.
    pub handed_over: usize,
    /// How many that clerk had already, or stay with a third.
    pub left: usize,
}

impl HandOver {
    /// Finds the caller's own rows or, for an admin, all of them. Nothing is sent yet.
    pub async fn plan(client: &dyn Client, run: &str, to: Name) -> Result<Self, ClientError> {
        let caller = client.identity().await?;
        let is_admin = caller.roles.iter().any(|role| *role == crate::domain::ADMIN);
        let (mut rows, mut others, mut has_own) = (Vec::new(), 0, is_admin);
        let sort = |request: Request| {
            has_own |= *request.clerk() == caller.name;
            match *request.clerk() != to && (is_admin || *request.clerk() == caller.name) {
                true => rows.push(request.id),
                false => others += 1,
            }
        };
        client.list_pages(&Filter { run: Some(run.into()), ..Filter::default() }).for_each(sort).await?;
        match (rows.len() + others, has_own) {
            (0, _) => Err(no_such_run(run)),
            (_, false) => {
                Err(ClientError::other("forbidden", "only its clerk, or an admin, may hand a run over"))
            }
            _ => Ok(Self { to, rows, others }),
        }
    }

    /// Sends a command for each row. The first refusal stops it, and doing it again does what is left.
    pub async fn execute(
        &self,
        client: &dyn Client,
        reason: Option<&str>,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<HandedOver, Unfinished<HandedOver>> {
        let mut done = HandedOver { handed_over: 0, left: self.others };
        let mut step = Progress::steps(&mut progress, "handing over", self.rows.len());
        let take = |id: &RequestId, answer: Result<Accepted, Refusal>| {
            step();
            answer.map_err(|refusal| ClientError::in_part(format!("request {}", short(*id)), refusal))?;
            done.handed_over += 1;
            Ok(())
        };
        let command = |id: &RequestId| Command::hand_over(*id, self.to.clone()).optional_reason(reason);
        let sent = send_all(client, &self.rows, one_group, command, take).await;
        Unfinished::unless(sent, done)
    }
}
