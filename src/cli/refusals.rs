//! Keeps one mistake from becoming a refusal for every row of a run, in the log or on the screen.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    iter,
};

use super::{Fault, client::Client, text};
use crate::{Accepted, Command, MAX_BATCH, Name, Request, RequestId, server::api::Problem};

/// How many requests are named for one reason.
const NAMED: usize = 3;

/// What requests share when someone who may not act on one of them may not act on the others.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Footing {
    rule: Option<String>,
    controls_version: u64,
    requester: Name,
    open_seats: Vec<String>,
}

impl Footing {
    pub fn of(request: &Request) -> Self {
        Self {
            rule: request.rule.clone(),
            controls_version: request.controls_version.0,
            requester: request.requested_by.clone(),
            open_seats: request.waiting_for.clone(),
        }
    }
}

/// Sends a command for each item, and hands over the outcomes in order until `take` fails.
///
/// The first item on a footing is answered before a second is sent. If the caller may not act on it, the
/// others are not sent, and get the same refusal. An item with no footing is always sent.
pub async fn send_warily<T>(
    client: &Client,
    items: impl IntoIterator<Item = (T, Option<Footing>)>,
    command: impl Fn(&T) -> Command,
    mut take: impl FnMut(T, Result<Accepted, Problem>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut items = items.into_iter().peekable();
    // Each footing that has been tried, with the refusal that bars it, if one does.
    let mut tried = HashMap::<Footing, Option<Problem>>::new();
    while items.peek().is_some() {
        let mut on_trial = HashSet::new();
        let mut can_go = |footing: &Footing| tried.contains_key(footing) || on_trial.insert(footing.clone());
        let next = || items.next_if(|(_, footing)| footing.as_ref().is_none_or(&mut can_go));
        let round = Vec::from_iter(iter::from_fn(next).take(MAX_BATCH).map(|(item, footing)| {
            let bar = footing.as_ref().and_then(|footing| tried.get(footing)?.clone());
            (item, footing, bar)
        }));
        let commands = round.iter().filter(|(.., bar)| bar.is_none()).map(|(item, ..)| command(item));
        let mut answers = Vec::new();
        let sent = client.batch(commands, |answer| answers.push(answer)).await;
        let mut answers = answers.into_iter();
        for (item, footing, bar) in round {
            let Some(outcome) = bar.map(Err).or_else(|| answers.next()) else { break };
            if let Some(footing) = footing {
                let bar = outcome.as_ref().err().filter(|problem| is_about_the_caller(problem));
                tried.entry(footing).or_insert_with(|| bar.cloned());
            }
            take(item, outcome)?;
        }
        sent?;
    }
    Ok(())
}

fn is_about_the_caller(problem: &Problem) -> bool {
    matches!(problem.code.as_str(), "forbidden" | "self_approval")
}

/// A line for each reason, such as `Refused 508 requests: REASON (ID, ID, ID and 505 more)`.
pub fn by_reason(verb: &str, refusals: impl IntoIterator<Item = (RequestId, String)>) -> Vec<String> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (id, reason) in refusals {
        groups.entry(reason).or_default().push(id);
    }
    let line = |(reason, ids): (String, Vec<RequestId>)| {
        let (named, rest) = ids.split_at(ids.len().min(NAMED));
        let more =
            if rest.is_empty() { String::new() } else { format!(" and {} more", text::number(rest.len())) };
        format!("{verb} {}: {reason} ({}{more})", text::count(ids.len(), "request"), text::list(named))
    };
    groups.into_iter().map(line).collect()
}
