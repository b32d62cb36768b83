//! Finds the tokens that `init` printed, and that were still used to vote.

use std::collections::BTreeMap;

use super::row_about;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::text::count;
use crate::domain::{Change, CredentialId, CredentialSource, Event, Name, Position, RequestId, Timestamp};

/// The votes and rejections of the period, by voter and token. Which pass the filters is known only at the end.
#[derive(Default)]
pub struct InitTokens(BTreeMap<(Name, CredentialId), Vec<Vote>>);

struct Vote {
    request: RequestId,
    position: Position,
    at: Timestamp,
}

impl InitTokens {
    pub fn take(&mut self, event: &Event, context: &Context<'_>) {
        if let Change::Voted { .. } | Change::Rejected {} = event.change
            && let Some((token, request)) = event.credential.zip(event.stream.request())
            && let Some(held) = context.replay.authority().credentials.get(&token)
            && held.source == CredentialSource::Init
            && context.period.holds(event.at)
        {
            let vote = Vote { request, position: event.position, at: event.at };
            self.0.entry((held.principal.clone(), token)).or_default().push(vote);
        }
    }

    /// One row for each token, at its first vote.
    pub fn finish(self, context: &mut Context<'_>) -> Outcome {
        for ((voter, token), votes) in self.0 {
            let mut selected = Vec::new();
            for vote in votes {
                if context.selects_id(vote.request)? {
                    selected.push(vote);
                }
            }
            if let Some(&Vote { position, at, .. }) = selected.first() {
                let votes = count(selected.len(), "vote");
                let detail = format!("whoever made the ledger saw the token {token}, which cast {votes}");
                context.rows.put(position, &row_about(&voter, ("init_token_vote", detail), position, at))?;
            }
        }
        Ok(())
    }
}
