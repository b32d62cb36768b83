//! Who is told what by mail, and when.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::time::Duration;

use chrono::{DateTime, Utc};

use super::{Outbox, PAGE};
use crate::domain::{
    Authority, Change, Event, Kind, Name, Position, Record, Request, RequestId, Span, State, Stream,
    Timestamp, Transition,
};
use crate::ledger::authority::fold_while;
use crate::store::list::{self, Selection};
use crate::store::outbox::{Additions, Lane, Timing};
use crate::store::{Connection, Scoped, StoreError, log, outbox};

/// An import ends by putting its file on record. One that is silent for this long without that was cut off.
const IMPORT_TIMEOUT: Duration = Duration::from_secs(600);
/// The least time between two messages with the same news about one run.
const RUN_REST: Duration = Duration::from_secs(600);
/// The same for one agent. It is well within the time for which a hook waits for its answer.
const AGENT_REST: Duration = Duration::from_secs(120);

/// The operator's choices.
#[derive(Debug, Clone, Copy)]
pub struct MailPolicy {
    /// How long a run must be still, or an agent unanswered, before mail goes out.
    pub quiet: Span,
    /// How long before a deadline its reminder goes out.
    pub remind: Span,
}

/// Why a person gets a message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum News {
    /// They can vote now.
    Turn,
    /// They still can, until about this time.
    Reminder(Timestamp),
    /// An outcome is unknown, and they may reconcile it.
    Unknown,
    /// What they asked for was decided, or has ended.
    Outcome,
    /// Somebody has commented on a request that is theirs, or that they have a part in.
    Comment,
    /// What they asked for is on hold.
    Held,
    /// An admin has lifted their hold.
    Lifted,
    /// They were added to the controls.
    Welcome,
}

impl News {
    pub(super) fn of(lane: &Lane) -> Option<Self> {
        match lane.news.split_once(':') {
            Some(("turn", _)) => Some(Self::Turn),
            Some((_, deadline)) => deadline.parse().ok().map(Self::Reminder),
            None => [
                Self::Turn,
                Self::Unknown,
                Self::Outcome,
                Self::Comment,
                Self::Held,
                Self::Lifted,
                Self::Welcome,
            ]
            .into_iter()
            .find(|news| news.to_string() == lane.news),
        }
    }

    /// Whether it is still worth telling.
    pub(super) fn holds(self, request: &Request, name: &Name, authority: &Authority, now: Timestamp) -> bool {
        let can_vote =
            || request.waits_for(name, authority, now) && request.due_at().is_none_or(|due| now < due);
        match self {
            Self::Turn => can_vote(),
            Self::Reminder(_) => can_vote() && reminder_of(request, authority) == Some(self),
            Self::Welcome => false,
            Self::Unknown => can_reconcile(request, name, authority, now),
            Self::Outcome => request.state != State::Pending && request.is_visible_to(name, authority, now),
            Self::Held if request.holds.is_empty() || request.state.has_ended() => false,
            Self::Comment | Self::Held | Self::Lifted => request.is_visible_to(name, authority, now),
        }
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn => f.write_str("turn"),
            Self::Reminder(deadline) => write!(f, "reminder:{deadline}"),
            Self::Welcome => f.write_str("welcome"),
            Self::Unknown => f.write_str("unknown"),
            Self::Outcome => f.write_str("outcome"),
            Self::Comment => f.write_str("comment"),
            Self::Held => f.write_str("held"),
            Self::Lifted => f.write_str("lifted"),
        }
    }
}

/// The requests that share a message.
enum About<'a> {
    Request(RequestId),
    Run(&'a str),
    Agent(&'a Name),
}

impl<'a> About<'a> {
    fn of(request: &'a Request, authority: &Authority) -> Self {
        match &request.terms.run {
            Some(run) if !is_tool_call(request, authority) => Self::Run(run),
            _ if authority.controls.owner_of(&request.requested_by).is_some() => {
                Self::Agent(&request.requested_by)
            }
            _ => Self::Request(request.id),
        }
    }
}

impl fmt::Display for About<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Request(id) => Stream::Request(*id).fmt(f),
            Self::Run(run) => write!(f, "run:{run}"),
            Self::Agent(name) => write!(f, "agent:{name}"),
        }
    }
}

pub(super) fn run_of(lane: &Lane) -> Option<&str> {
    lane.about.strip_prefix("run:")
}

pub(super) fn rest_after(lane: &Lane) -> Duration {
    match lane.about.split_once(':') {
        Some(("run", _)) => RUN_REST,
        Some(("agent", _)) => AGENT_REST,
        _ => Duration::ZERO,
    }
}

/// An agent makes these by the hundred, so they get no reminder and their outcomes no mail.
fn is_tool_call(request: &Request, authority: &Authority) -> bool {
    request.terms.amount.is_none() && authority.controls.owner_of(&request.requested_by).is_some()
}

/// Requests that share messages share a reminder too, if their deadlines fall in one hour.
fn reminder_of(request: &Request, authority: &Authority) -> Option<News> {
    let deadline = request.terms.expires_at.filter(|_| !is_tool_call(request, authority))?;
    let is_alone = matches!(About::of(request, authority), About::Request(_));
    Some(News::Reminder(if is_alone { deadline } else { deadline.hour() }))
}

fn can_reconcile(request: &Request, name: &Name, authority: &Authority, now: Timestamp) -> bool {
    request.state == State::ReconciliationRequired
        && request.entitles(name, &Transition::Reconcile { delivered: true }, authority, now)
}

/// Who can act on a request next, how, and from when. Time alone brings the turn of a deputy or a fallback.
type Awaited<'a> = BTreeMap<(&'a Name, News), Timestamp>;

fn awaited<'a>(request: &Request, authority: &'a Authority, now: Timestamp) -> Awaited<'a> {
    let everyone = || authority.controls.principals.keys();
    let deputies = authority.delegations.values().map(|cover| (&cover.deputy, cover.from));
    let fallbacks =
        request.falls_back_at().into_iter().flat_map(|time| everyone().map(move |name| (name, time)));
    let chances =
        everyone().map(|name| (name, now)).chain(deputies.chain(fallbacks).filter(|(_, time)| now < *time));
    let mut awaited = Awaited::new();
    for (name, time) in chances.filter(|(name, time)| request.waits_for(name, authority, *time)) {
        awaited.entry((name, News::Turn)).and_modify(|first| *first = time.min(*first)).or_insert(time);
    }
    let reconcilers = everyone().filter(|name| can_reconcile(request, name, authority, now));
    awaited.extend(reconcilers.map(|name| ((name, News::Unknown), now)));
    awaited
}

/// Works out the mail that a page of the log calls for.
struct Sorter {
    policy: MailPolicy,
    now: Timestamp,
    additions: Additions,
}

impl Sorter {
    /// Applies an event to its request, and notes who must hear of it.
    fn step(&mut self, before: Option<Request>, event: &Event, authority: &Authority) -> Option<Request> {
        // A return after `done` is another outcome, in the same state.
        let outcome = |request: &Request| (request.state, request.ended_unpaid());
        let outcome_before = before.as_ref().map(outcome);
        // Whoever was told of other terms must be told again.
        let is_amended = matches!(event.change, Change::Amended { .. } | Change::Contested { .. });
        let told =
            before.as_ref().filter(|_| !is_amended).map(|request| awaited(request, authority, self.now));
        let request = Request::fold(before, event)?;
        self.tell_the_rest(&told.unwrap_or_default(), &request, event, authority);
        let requester = request.clerk();
        let asker = authority.controls.owner_of(requester).unwrap_or(requester);
        let is_outcome = outcome_before != Some(outcome(&request))
            && (request.state == State::Approved || request.state.has_ended());
        let is_own_doing = event.actor.as_ref().is_some_and(|actor| actor == requester || actor == asker);
        if is_outcome && !is_own_doing && !is_tool_call(&request, authority) {
            self.tell(asker, News::Outcome, &request, event, authority);
        }
        let (concerned, news) = match &event.change {
            Change::Held {} => (std::slice::from_ref(asker), News::Held),
            Change::Unheld { holders } => (holders.as_slice(), News::Lifted),
            _ => return Some(request),
        };
        for name in concerned.iter().filter(|name| event.actor.as_ref() != Some(name)) {
            self.tell(name, news, &request, event, authority);
        }
        Some(request)
    }

    /// A comment is for the clerk, and for whoever has voted, holds it or has commented. The clerk's own is also for
    /// those whose turn it is.
    fn tell_of_comment(
        &mut self,
        comment: &Event,
        request: &Request,
        earlier: &[Event],
        authority: &Authority,
    ) {
        let (author, clerk) = (comment.actor.as_ref(), request.clerk());
        let awaited = awaited(request, authority, self.now).into_iter();
        let awaited =
            awaited.filter(|(_, from)| author == Some(clerk) && *from == self.now).map(|((name, _), _)| name);
        let involved = (request.votes.iter().map(|vote| &vote.by))
            .chain(request.holds.iter().map(|hold| &hold.by))
            .chain(
                earlier.iter().filter(|it| it.position < comment.position).filter_map(|it| it.actor.as_ref()),
            );
        let people =
            involved.chain(awaited).chain([clerk]).map(|it| authority.controls.owner_of(it).unwrap_or(it));
        for name in BTreeSet::from_iter(people).into_iter().filter(|name| author != Some(name)) {
            let about = About::Request(request.id).to_string();
            let lane = Lane { about, recipient: name.to_string(), news: News::Comment.to_string() };
            self.additions.push(lane, Timing::After(Duration::ZERO), comment.position);
        }
    }

    fn welcome_newcomers(&mut self, before: &Authority, after: &Authority, event: &Event) {
        let people = after.controls.principals.iter().filter(|(_, them)| them.kind == Kind::Person);
        for (name, _) in people.filter(|(name, _)| !before.controls.principals.contains_key(*name)) {
            let (about, news) = (Stream::Ledger.to_string(), News::Welcome.to_string());
            let lane = Lane { about, recipient: name.to_string(), news };
            self.additions.push(lane, Timing::After(Duration::ZERO), event.position);
        }
    }

    /// Tells those who are awaited, unless they were `told` so before.
    fn tell_the_rest(&mut self, told: &Awaited<'_>, request: &Request, event: &Event, authority: &Authority) {
        for ((name, news), from) in awaited(request, authority, self.now) {
            match told.get(&(name, news)) {
                Some(known) if *known == from => {}
                _ if from == self.now => self.tell(name, news, request, event, authority),
                _ => self.tell_later(name, from, request, authority),
            }
        }
    }

    /// Requests that share messages share this one too, so it waits for the next full hour.
    fn tell_later(&mut self, name: &Name, turn: Timestamp, request: &Request, authority: &Authority) {
        let about = About::of(request, authority);
        let is_exact = matches!(about, About::Request(_)) || turn == turn.hour();
        let due = if is_exact { turn } else { turn.hour() + Span::minutes(60) };
        let wait =
            (DateTime::<Utc>::from(due) - DateTime::<Utc>::from(self.now)).to_std().unwrap_or_default();
        let lane = Lane {
            about: about.to_string(),
            recipient: name.to_string(),
            news: format!("{}:{due}", News::Turn),
        };
        self.additions.push(lane, Timing::After(wait), request.position);
    }

    fn tell(&mut self, name: &Name, news: News, request: &Request, event: &Event, authority: &Authority) {
        let about = About::of(request, authority);
        let is_being_imported = request.terms.row.is_some() && event.position == request.position;
        let timing = match about {
            About::Request(_) => Timing::After(Duration::ZERO),
            About::Run(_) if is_being_imported => Timing::WhenStill(IMPORT_TIMEOUT),
            About::Run(_) => Timing::WhenStill(self.policy.quiet.into()),
            About::Agent(_) => Timing::After(self.policy.quiet.into()),
        };
        // A lane finds its requests by their events, and a change of people is no request's.
        let position = if event.stream == Stream::Ledger { request.position } else { event.position };
        let lane = |news: News| Lane {
            about: about.to_string(),
            recipient: name.to_string(),
            news: news.to_string(),
        };
        self.additions.push(lane(news), timing, position);
        if news == News::Turn
            && let Some((reminder, wait)) = reminder_of(request, authority).zip(self.until_reminder(request))
        {
            self.additions.push(lane(reminder), Timing::After(wait), position);
        }
    }

    /// A reminder comes no sooner than half way to the deadline. Once its time has passed there is none: the
    /// message that is being queued names the deadline.
    fn until_reminder(&self, request: &Request) -> Option<Duration> {
        let deadline = request.terms.expires_at?;
        let [made, deadline, planned, now] =
            [request.created_at, deadline, deadline - self.policy.remind, self.now]
                .map(DateTime::<Utc>::from);
        (planned.max(made + (deadline - made) / 2) - now).to_std().ok()
    }
}

impl Outbox {
    pub(super) async fn add_news(
        &self,
        sql: Scoped<'_, Connection>,
        events: &[Event],
        policy: MailPolicy,
    ) -> Result<(), StoreError> {
        let Some(first) = events.first() else { return Ok(()) };
        let context = self.ledger.context();
        let authority = context.authority.current(sql).await?;
        let mut sorter = Sorter { policy, now: context.now(), additions: Additions::default() };
        let ids = BTreeSet::from_iter(events.iter().filter_map(|event| event.stream.about()));
        let mut requests = requests_before(sql, ids, first.position).await?;
        let mut imported = Vec::new();
        for event in events {
            match (&event.change, event.stream.request()) {
                (_, Some(id)) => {
                    let after = sorter.step(requests.remove(&id), event, &authority);
                    requests.extend(after.map(|request| (id, request)));
                }
                (Change::Commented { .. }, _) => {
                    let Some(request) = event.stream.about().and_then(|id| requests.get(&id)) else {
                        continue;
                    };
                    let earlier = log::comments(sql, request.id, log::MAX_COMMENTS).await?;
                    let earlier = earlier.iter().map(log::Entry::event).collect::<Result<Vec<_>, _>>()?;
                    sorter.tell_of_comment(event, request, &earlier, &authority);
                }
                (Change::Recorded(Record::Run { run, .. }), _) => imported.push(About::Run(run).to_string()),
                (
                    Change::ControlsChanged { .. }
                    | Change::Delegated { .. }
                    | Change::Suspended { .. }
                    | Change::Reinstated { .. }
                    | Change::Recovered { .. },
                    _,
                ) => tell_those_now_awaited(sql, event, &mut sorter).await?,
                _ => {}
            }
        }
        sorter.additions.write(sql, &self.target).await?;
        for run in imported {
            outbox::hasten(sql, &self.target, &run, &News::Turn.to_string()).await?;
        }
        Ok(())
    }
}

/// A change of people can bring someone's turn with no event in the request's own stream.
async fn tell_those_now_awaited(
    sql: Scoped<'_, Connection>,
    change: &Event,
    sorter: &mut Sorter,
) -> Result<(), StoreError> {
    let before = fold_while(sql, change.version, |event| event.position < change.position).await?;
    let mut after = before.clone();
    after.evolve(change);
    sorter.welcome_newcomers(&before, &after, change);
    let states = &[State::Pending, State::ReconciliationRequired];
    let mut open = Selection { states, limit: PAGE, ..Selection::default() };
    loop {
        let listed = list::requests(sql, &open).await?;
        let Some(last) = listed.last() else { return Ok(()) };
        open.cursor = Some(last.position);
        let ids = listed.iter().map(|row| row.request).collect();
        for request in requests_before(sql, ids, change.position).await?.values() {
            sorter.tell_the_rest(&awaited(request, &before, sorter.now), request, change, &after);
        }
    }
}

/// Those of the requests that existed before a position, as they then stood.
async fn requests_before(
    sql: Scoped<'_, Connection>,
    ids: BTreeSet<RequestId>,
    position: Position,
) -> Result<HashMap<RequestId, Request>, StoreError> {
    let (ids, mut requests) = (Vec::from_iter(ids), HashMap::new());
    let mut rest = ids.as_slice();
    while !rest.is_empty() {
        let entries = log::take_requests(sql, &mut rest, log::LIST_BYTES).await?;
        for entry in entries.iter().filter(|entry| entry.position < position) {
            let event = entry.event()?;
            let before = event.stream.request().and_then(|id| requests.remove(&id));
            requests.extend(Request::fold(before, &event).map(|request| (request.id, request)));
        }
    }
    Ok(requests)
}

#[cfg(test)]
mod tests {
    use super::{About, Lane, News, rest_after};

    #[test]
    fn mail_about_an_agent_rests_for_less_time_than_mail_about_a_run() {
        let rest = |about: About<'_>| {
            let lane =
                Lane { about: about.to_string(), recipient: "ana".into(), news: News::Turn.to_string() };
            rest_after(&lane).as_secs()
        };
        assert_eq!([rest(About::Agent(&"bot".parse().unwrap())), rest(About::Run("may"))], [120, 600]);
    }
}
