//! Sends any number of commands in batches, so that one mistake does not become a recorded refusal for each.
//!
//! Only one batch is in flight at a time. A second could overtake it in the log, or commit after it had failed.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use futures_util::{TryStreamExt, future};

use super::{Answers, Client, ClientError};
use crate::api::{Accepted, Command, MAX_BATCH, Request, Target};
use crate::domain::{Name, Refusal, Version};

/// What requests share when someone who may not act on one of them may not act on the others.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct AuthorisationGroup {
    rule: Option<String>,
    controls_version: Version,
    clerk: Name,
    open_seats: Vec<String>,
}

impl AuthorisationGroup {
    pub fn of(request: &Request) -> Self {
        Self {
            rule: request.rule.clone(),
            controls_version: request.controls_version,
            clerk: request.clerk().clone(),
            open_seats: request.waiting_for.clone(),
        }
    }
}

/// Sends a command for the version of a request that was shown, so that it never applies to what was not seen.
///
/// A keyed command that is run again is shown a later version than its first run was, so its key mismatches. The
/// earlier versions are then tried to find the replay. The key is used, so none of them can take effect.
pub async fn send_as_shown(
    client: &dyn Client,
    shown: &Request,
    command: impl Fn(Target) -> Command,
) -> Result<Accepted, ClientError> {
    let mut version = shown.version.0;
    loop {
        match client.run(command((shown.id, Version(version)).into())).await {
            Err(error) if version > 1 && error.refusal() == Some(Refusal::IdempotencyMismatch) => {
                version -= 1
            }
            outcome => return outcome,
        }
    }
}

/// Sends a command for each item, and gives `take` each item's answer. It stops after the batch in which
/// `take` first fails.
///
/// The first item of a group is answered before a second is sent. If the caller may not act on it, the rest
/// of its group are not sent, and get the same refusal. An item with no group is always sent.
///
/// A ledger refuses the end of a batch as too large when its requests together outgrow its memory budget.
/// Those commands are sent again, for as long as each try gets some answered. So answers may come out of order.
pub async fn send_all<'a, T, G: Eq + Hash>(
    client: &dyn Client,
    mut items: &'a [T],
    group: impl Fn(&T) -> Option<G>,
    command: impl Fn(&T) -> Command,
    mut take: impl FnMut(&'a T, Result<Accepted, Refusal>) -> Result<(), ClientError>,
) -> Result<(), ClientError> {
    let prepare = |batch: &[&T]| client.run_all(batch.iter().map(|item| command(item)).collect());
    let (mut verdicts, mut upcoming) = (Verdicts::new(), None);
    while !items.is_empty() || upcoming.is_some() {
        let next_batch = |items: &mut &'a [T], verdicts: &Verdicts<G>| {
            let batch = Batch::split_off(items, &group, verdicts);
            (prepare(&batch.sent), batch)
        };
        let (answers, batch) = upcoming.take().unwrap_or_else(|| next_batch(&mut items, &verdicts));
        let (mut failure, mut learnt) = (None, Vec::new());
        let mut answered = |item: &'a T, answer: Result<Accepted, Refusal>| {
            if batch.has_probe
                && let Some(group) = group(item)
            {
                let bar = answer.as_ref().err().filter(|refusal| bars_the_caller(refusal));
                learnt.push((group, bar.cloned()));
            }
            if let Err(error) = take(item, answer) {
                failure.get_or_insert(error);
            }
        };
        for (item, refusal) in batch.barred {
            answered(item, Err(refusal));
        }
        // The next batch is built while the ledger works, unless it depends on this one's answers.
        let look_ahead = async {
            if !batch.has_probe && !items.is_empty() {
                tokio::task::yield_now().await;
                upcoming = Some(next_batch(&mut items, &verdicts));
            }
        };
        let (sent, ()) = future::join(receive(batch.sent, answers, &prepare, answered), look_ahead).await;
        if let Some(error) = failure {
            return Err(error);
        }
        sent?;
        for (group, bar) in learnt {
            verdicts.entry(group).or_insert(bar);
        }
    }
    Ok(())
}

/// A `group` for [`send_all`]: the first command goes alone, so that someone who may not send it leaves one refusal
/// on record.
pub fn one_group<T>(_: &T) -> Option<()> {
    Some(())
}

/// Each group that has been tried, with the refusal that bars the caller from it, if one does.
type Verdicts<G> = HashMap<G, Option<Refusal>>;

fn bars_the_caller(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::Forbidden(_) | Refusal::SelfApproval | Refusal::SignatureRequired | Refusal::BadSignature(_)
    )
}

struct Batch<'a, T> {
    sent: Vec<&'a T>,
    barred: Vec<(&'a T, Refusal)>,
    /// Whether it holds the first item of some group.
    has_probe: bool,
}

impl<'a, T> Batch<'a, T> {
    /// Takes items from the front, up to the second of any group that has not been tried.
    fn split_off<G: Eq + Hash>(
        items: &mut &'a [T],
        group: impl Fn(&T) -> Option<G>,
        verdicts: &Verdicts<G>,
    ) -> Self {
        let (mut sent, mut barred, mut probed) = (Vec::new(), Vec::new(), HashSet::new());
        for item in items.iter().take(MAX_BATCH) {
            match group(item).map(|group| verdicts.get(&group).ok_or(group)) {
                Some(Ok(Some(refusal))) => barred.push((item, refusal.clone())),
                Some(Err(untried)) if probed.contains(&untried) => break,
                Some(Err(untried)) => {
                    probed.insert(untried);
                    sent.push(item);
                }
                Some(Ok(None)) | None => sent.push(item),
            }
        }
        *items = &items[sent.len() + barred.len()..];
        Self { sent, barred, has_probe: !probed.is_empty() }
    }
}

/// Hands over the answers to one batch as they arrive, and sends again the commands that found no room in it.
async fn receive<'a, 'c, T>(
    mut sent: Vec<&'a T>,
    mut answers: Answers<'c>,
    prepare: impl Fn(&[&T]) -> Answers<'c>,
    mut answered: impl FnMut(&'a T, Result<Accepted, Refusal>),
) -> Result<(), ClientError> {
    while !sent.is_empty() {
        let mut too_large = Vec::new();
        for &item in &sent {
            let missing = || ClientError::unavailable("the ledger did not answer every command of a batch");
            match answers.try_next().await?.ok_or_else(missing)? {
                Err(refusal @ Refusal::TooLarge(_)) => too_large.push((item, refusal)),
                answer => answered(item, answer),
            }
        }
        if too_large.len() == sent.len() {
            for (item, refusal) in too_large.drain(..) {
                answered(item, Err(refusal));
            }
        }
        sent = too_large.into_iter().map(|(item, _)| item).collect();
        answers = prepare(&sent);
    }
    Ok(())
}
