//! Tells those who wait when a request, a session, an inbox or the log has moved. A waiter holds no
//! database connection, and is not woken by what does not concern it.
//!
//! One task for each ledger looks at the head while anyone is waiting: at once after a commit in this
//! process, and otherwise on a short timer, which sees other processes' commits through any pooler.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use crate::api::bodies::Fail;
use crate::api::{Event, Failure, Request};
use crate::domain::{AttemptId, Change, Name, Position, RequestId, State, Stream, Version};
use crate::ledger::handle::Context;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::concerns::Concern;
use crate::store::{StoreError, concerns, head, log};

const POLL_INTERVAL: Duration = Duration::from_millis(40);
/// After more events than this, everyone is woken.
const MAX_EVENTS_READ: u64 = 10_000;

/// Failures with their details for live eyes, by who reported them on which attempt.
type LiveFailures = HashMap<Name, (AttemptId, Failure)>;

pub(crate) type Signals = watch::Receiver<LiveFailures>;

/// What somebody waits on.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Log,
    Request(RequestId),
    Session(String),
    /// The requests that have one of these standings in their audience.
    Inbox(Vec<String>),
}

impl Topic {
    fn is_a_set_of_requests(&self) -> bool {
        matches!(self, Self::Session(_) | Self::Inbox(_))
    }

    fn is_touched_by(&self, concern: &Concern) -> bool {
        match self {
            Self::Log | Self::Request(_) => false,
            Self::Session(session) => concern.sessions.contains(session),
            Self::Inbox(standings) => standings.iter().any(|standing| concern.audience.contains(standing)),
        }
    }
}

#[derive(Default)]
pub struct Watchers {
    topics: Mutex<HashMap<Topic, watch::Sender<LiveFailures>>>,
    nudges: Arc<Notify>,
}

impl Watchers {
    pub(crate) fn subscribe(&self, topic: Topic) -> Signals {
        let receiver = self.topics.lock().entry(topic).or_default().subscribe();
        self.nudge();
        receiver
    }

    fn wake(&self, is_concerned: impl Fn(&Topic) -> bool) {
        for (_, waiters) in self.topics.lock().iter().filter(|(topic, _)| is_concerned(topic)) {
            waiters.send_modify(|_| {});
        }
    }

    fn nudge(&self) {
        self.nudges.notify_one();
    }

    /// Waking the task for nothing would cost a lone caller a thread switch at each commit.
    pub fn nudge_if_watched(&self) {
        if !self.topics.lock().is_empty() {
            self.nudge();
        }
    }

    /// Keeps a failure's details in memory for as long as someone is watching its request. They are shown
    /// only if the log then has that report, from that principal.
    pub fn attach_details(&self, id: RequestId, reporter: &Name, fail: &Fail) {
        if let Some(topic) = self.topics.lock().get(&Topic::Request(id)) {
            topic.send_modify(|failures| {
                drop(failures.insert(reporter.clone(), (fail.attempt_id, fail.error.clone())))
            });
        }
    }

    /// Forgets the topics that nobody watches, and says whether any is left.
    fn prune(&self) -> bool {
        let mut topics = self.topics.lock();
        topics.retain(|_, topic| !topic.is_closed());
        !topics.is_empty()
    }

    /// Starts the task, which ends with the ledger's last handle.
    pub fn start(context: &Arc<Context>) {
        let (weak, nudges): (Weak<Context>, _) = (Arc::downgrade(context), context.watchers.nudges.clone());
        tokio::spawn(async move {
            let mut seen = None;
            while let Some(context) = weak.upgrade() {
                let is_watched = context.watchers.prune();
                seen = if is_watched { wake(&context, seen).await.ok() } else { None };
                drop(context);
                if is_watched {
                    let _ = tokio::time::timeout(POLL_INTERVAL, nudges.notified()).await;
                } else {
                    nudges.notified().await;
                }
            }
        });
    }
}

impl Drop for Watchers {
    fn drop(&mut self) {
        self.nudge();
    }
}

/// Wakes whoever waits on what has moved since the log had the size `seen`, or everyone if that is not
/// known. Returns the size that it has now.
async fn wake(context: &Context, seen: Option<u64>) -> Result<u64, StoreError> {
    let (sql, watchers) = (context.sql(), &context.watchers);
    let size = head::read(sql).await?.tree.size();
    if seen == Some(size) {
        return Ok(size);
    }
    let is_worth_reading = |seen: &u64| {
        (*seen..*seen + MAX_EVENTS_READ).contains(&size)
            && watchers.topics.lock().keys().any(|topic| *topic != Topic::Log)
    };
    let entries = match seen.filter(is_worth_reading) {
        Some(seen) => log::leaves(sql, seen, size).await?,
        None => Vec::new(),
    };
    let events = Vec::from_iter(entries.iter().map_while(|entry| entry.event().ok()));
    if events.last().is_none_or(|last| last.position.next().0 < size) {
        watchers.wake(|_| true);
        return Ok(size);
    }
    let moved = HashSet::from_iter(events.iter().filter_map(|event| event.stream.about()));
    watchers.wake(|topic| *topic == Topic::Log || matches!(topic, Topic::Request(id) if moved.contains(id)));
    // The projection does not keep who could see a request before it was amended.
    if events.iter().any(|it| it.stream == Stream::Ledger || matches!(it.change, Change::Amended { .. })) {
        watchers.wake(Topic::is_a_set_of_requests);
    } else if watchers.topics.lock().keys().any(Topic::is_a_set_of_requests) {
        let concern = concerns::of_requests(sql, &moved).await?;
        watchers.wake(|topic| topic.is_touched_by(&concern));
    }
    Ok(size)
}

/// A request at one version.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Update {
    /// The request, as that version left it.
    pub request: Request,
    /// The failure that made this version, if one did. It has the details for live eyes if it was reported
    /// through this process, during the watch.
    pub failure: Option<Failure>,
}

/// Follows one request: first as it stands, then each later version.
#[derive(Debug)]
pub struct Watch {
    session: Session,
    id: RequestId,
    signals: Signals,
    updates: VecDeque<Update>,
    version: Version,
    has_ended: bool,
    /// A signal came, and what it announced is not read yet.
    is_behind: bool,
}

impl Watch {
    /// The next update, or `None` once the request has ended. Cancelling this call loses nothing.
    pub async fn next(&mut self) -> Result<Option<Update>, Error> {
        while self.updates.is_empty() && !self.has_ended {
            if !self.is_behind {
                self.is_behind = self.signals.changed().await.is_ok();
            }
            self.read(Some(self.version)).await?;
            self.is_behind = false;
        }
        Ok(self.updates.pop_front())
    }

    /// Queues the versions after `since`, or just the latest.
    async fn read(&mut self, since: Option<Version>) -> Result<(), Error> {
        let (entries, latest, authority) = self.session.stream(self.id).await?;
        let (mut stored, mut updates) = (None, Vec::new());
        for entry in &entries {
            let (event, content) = entry.open()?;
            let after = StoredRequest::after(stored.take(), &event, content)?;
            let stored = &*stored.insert(after);
            if since.map_or(event.version == latest.request.version, |since| event.version > since) {
                let request = self.session.in_full(stored, &authority).await?;
                let failure = match (&event.change, &event.actor) {
                    (Change::Failed { attempt, .. }, Some(reporter)) => {
                        let failures = self.signals.borrow().get(reporter).cloned();
                        let is_that_report = |(id, failure): &(AttemptId, Failure)| {
                            id == attempt
                                && request.error.as_ref().is_some_and(|stored| stored.code == failure.code)
                        };
                        let live = failures.filter(is_that_report).map(|(_, failure)| failure);
                        live.or_else(|| request.error.clone().map(Failure::from))
                    }
                    (Change::LeaseLapsed {}, _) => request.error.clone().map(Failure::from),
                    _ => None,
                };
                updates.push(Update { request, failure });
            }
        }
        self.updates.extend(updates);
        (self.version, self.has_ended) = (latest.request.version, latest.request.state.has_ended());
        Ok(())
    }
}

/// Says when a principal's [`Session::inbox`] may have changed.
#[derive(Debug)]
pub struct InboxWatch {
    session: Session,
    topic: Topic,
    signals: Signals,
    /// A signal came, and the caller has not heard of it yet.
    is_behind: bool,
}

impl InboxWatch {
    /// Waits until the inbox may have changed since the last call, or since the watch began. Cancelling this
    /// call loses nothing.
    pub async fn changed(&mut self) -> Result<(), Error> {
        if !self.is_behind {
            self.is_behind = self.signals.changed().await.is_ok();
        }
        self.keep_up_with_the_controls().await?;
        self.is_behind = false;
        Ok(())
    }

    /// New controls can give the principal other roles and agents. It looks again after subscribing, since
    /// they may have changed in between.
    async fn keep_up_with_the_controls(&mut self) -> Result<(), Error> {
        loop {
            let topic = self.session.inbox_topic().await?;
            if topic == self.topic {
                return Ok(());
            }
            self.signals = self.session.ledger.context().watchers.subscribe(topic.clone());
            self.topic = topic;
        }
    }
}

impl Session {
    /// Starts to watch this principal's [`Self::inbox`]. Read the inbox after this returns, and no change is
    /// missed.
    pub async fn watch_inbox(&self) -> Result<InboxWatch, Error> {
        let topic = self.inbox_topic().await?;
        let signals = self.ledger.context().watchers.subscribe(topic.clone());
        let mut watch = InboxWatch { session: self.clone(), topic, signals, is_behind: false };
        watch.keep_up_with_the_controls().await?;
        Ok(watch)
    }

    async fn inbox_topic(&self) -> Result<Topic, Error> {
        Ok(Topic::Inbox(self.authority().await?.voting_standings(self.name(), self.ledger.now())))
    }

    /// Starts to follow a request. Nothing that happens after this returns is missed.
    pub async fn watch(&self, id: RequestId) -> Result<Watch, Error> {
        let signals = self.ledger.context().watchers.subscribe(Topic::Request(id));
        let mut watch = Watch {
            session: self.clone(),
            id,
            signals,
            updates: VecDeque::new(),
            version: Version(0),
            has_ended: false,
            is_behind: false,
        };
        watch.read(None).await?;
        Ok(watch)
    }

    /// The request, as soon as it is no longer pending or `patience` has run out.
    pub async fn wait(&self, id: RequestId, patience: Duration) -> Result<Request, Error> {
        let mut watch = self.watch(id).await?;
        let decided = async {
            while let Some(update) = watch.next().await? {
                if update.request.state != State::Pending {
                    // The read that found it also found the latest version.
                    return Ok(Some(watch.updates.pop_back().unwrap_or(update).request));
                }
            }
            Ok::<_, Error>(None)
        };
        match tokio::time::timeout(patience, decided).await.unwrap_or(Ok(None))? {
            Some(request) => Ok(request),
            None => self.request(id).await,
        }
    }

    /// As [`Self::events`], but waits until there is at least one.
    pub async fn next_events(
        &self,
        after: Option<Position>,
        limit: Option<u64>,
    ) -> Result<Vec<Event>, Error> {
        let mut signals = self.ledger.context().watchers.subscribe(Topic::Log);
        loop {
            let events = self.events(after, limit).await?.items;
            if !events.is_empty() || signals.changed().await.is_err() {
                return Ok(events);
            }
        }
    }
}
