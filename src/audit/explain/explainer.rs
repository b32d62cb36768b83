//! Follows one request through the log, and writes its episodes.

use std::collections::BTreeSet;

use super::summary::{Summary, outlook};
use super::{Episode, Explanation, Trail, events, flags, ledger_changes, listed, routing, rules};
use crate::api::Rejection;
use crate::audit::text::time;
use crate::domain::{
    Authority, Change, Delegation, Event, Expected, Intent, Name, Request, RequestId, State, Stream,
    Timestamp, Verdict, Version,
};
use crate::evidence::Content;

/// Whom a story is for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Audience {
    /// Someone who may read the controls and the whole log.
    Overseer,
    /// Someone who may see the request. Of the controls they learn its seats, and no limit, total or other role.
    #[default]
    Party,
}

impl Audience {
    pub(super) fn choose(self, exactly: String, vaguely: impl Into<String>) -> String {
        if self == Self::Overseer { exactly } else { vaguely.into() }
    }
}

pub struct Explainer {
    audience: Audience,
    until: Option<Timestamp>,
    /// The moment of which a story with no `until` is told.
    now: Timestamp,
    authority: Authority,
    request: Option<Request>,
    /// The free text of its terms as they stand.
    terms_text: Content,
    /// The reason that was given with the event that brought it to its state.
    state_reason: Option<String>,
    /// The request's events so far, in which to find the winner of a race.
    moves: Vec<Event>,
    episodes: Vec<Episode>,
}

impl Explainer {
    pub fn new(audience: Audience, until: Option<Timestamp>, now: Timestamp) -> Self {
        let (authority, request, terms_text, state_reason, moves, episodes) = Default::default();
        Self { audience, until, now, authority, request, terms_text, state_reason, moves, episodes }
    }

    /// Time has come at least this far.
    pub fn reach(&mut self, time: Timestamp) {
        self.now = self.now.max(time);
    }

    /// Takes the next event of the ledger's own stream, of the request's stream, or of its refusals or comments.
    pub fn take(&mut self, event: &Event, text: Content) {
        let episode = match event.stream {
            _ if self.until.is_some_and(|until| event.at > until) => None,
            Stream::Ledger => self.ledger_change(event),
            Stream::Request(_) => self.transition(event, text),
            Stream::Comment(..) => Some(Episode {
                details: Vec::from_iter(text.reason.map(|words| format!("{words:?}"))),
                ..Episode::of(event, format!("{} commented.", events::actor(event)))
            }),
            _ => {
                self.name_the_other_account(event, &text);
                self.refusal(event, &text)
            }
        };
        self.episodes.extend(episode);
    }

    /// Where the story so far leads, outside the request's own stream.
    pub fn trail(&self) -> Trail {
        self.request.as_ref().map(|request| Trail::of(request, &self.moves)).unwrap_or_default()
    }

    /// Puts what was found on the trail in its place in the story.
    pub fn add(&mut self, trail: Trail) {
        let is_in_time = |episode: &Episode| self.until.is_none_or(|until| episode.at <= until);
        self.episodes.extend(trail.episodes.into_iter().filter(is_in_time));
        self.episodes.sort_by_key(|episode| episode.position);
    }

    /// The earlier request behind the flag `rejected_before`, at the end of the story.
    pub fn rejected_before(&self) -> Option<RequestId> {
        self.request.as_ref()?.routing.rejected_before
    }

    /// `rejection` is what the reader may know of [`Self::rejected_before`]. `None` if the request had not been made
    /// yet.
    pub fn finish(self, rejection: Option<Rejection>) -> Option<Explanation> {
        let request = self.request.as_ref()?;
        let (missing, could_approve) =
            (self.missing(request, self.end()), self.could_approve(request, self.end()));
        let summary = Summary {
            request,
            text: &self.terms_text,
            authority: &self.authority,
            episodes: &self.episodes,
            reason: self.state_reason.as_deref(),
            rejection: rejection.as_ref(),
            is_past: self.until.is_some(),
        };
        Some(Explanation {
            request_id: request.id,
            at: self.until,
            state: request.state,
            version: request.version,
            summary: [summary.lines(), outlook(&missing, &could_approve)].concat(),
            missing,
            could_approve,
            episodes: self.episodes,
        })
    }

    /// The moment of which the story is told.
    fn end(&self) -> Timestamp {
        self.until.unwrap_or(self.now)
    }

    fn transition(&mut self, event: &Event, text: Content) -> Option<Episode> {
        let (before, after) = (self.request.clone(), Request::fold(self.request.take(), event)?);
        let sentence = match (&event.change, &before) {
            (Change::Rerouted(_), Some(before)) if after.state != State::Rejected => {
                self.review(before, &after)
            }
            _ => events::sentence(event, &after, &text),
        };
        let mut episode = Episode {
            state: Some(after.state),
            missing: self.missing(&after, event.at),
            could_approve: self.could_approve(&after, event.at),
            ..Episode::of(event, sentence)
        };
        let has_new_terms = after.terms_position == event.position;
        if let Some(before) = &before {
            if has_new_terms {
                episode.details =
                    events::differences((&before.terms, &self.terms_text), (&after.terms, &text));
            }
            let lapsed = before.votes.iter().filter(|vote| !after.votes.contains(vote));
            episode.stress(lapsed.map(|vote| format!("The vote of {} no longer counts.", vote.by)));
        }
        episode.details.extend(events::remarks(&text));
        if has_new_terms {
            episode.stress(origin_of_terms(&after, &text));
        }
        // Flags stay as they were found, so a review does not repeat them.
        if has_new_terms || matches!(event.change, Change::Contested { .. }) {
            episode.stress(flags::flags_of(&after, None));
        }
        if has_new_terms || before.as_ref().is_some_and(|before| before.routing != after.routing) {
            self.tell_routing(&after, &mut episode);
        }
        if before.is_none_or(|before| before.state != after.state) {
            self.state_reason = text.reason.clone().filter(|_| !has_new_terms);
        }
        if has_new_terms {
            self.terms_text = text;
        }
        self.moves.push(event.clone());
        self.request = Some(after);
        Some(episode)
    }

    /// Why an open request was looked at again, and what came of it.
    fn review(&self, before: &Request, after: &Request) -> String {
        let lapsed = Vec::from_iter(before.votes.iter().filter(|vote| !after.votes.contains(vote)));
        let people = lapsed.iter().flat_map(|vote| [&vote.by, vote.sitter()]);
        let suspended =
            BTreeSet::from_iter(people.filter(|name| self.authority.suspended.contains_key(*name)));
        let cause = if self.audience == Audience::Overseer && !suspended.is_empty() {
            format!("{} had been suspended", listed(suspended, "and"))
        } else if suspended.is_empty() && before.routing.controls != after.routing.controls {
            "The controls had changed".into()
        } else if after.routing.grants.len() < before.routing.grants.len() {
            "A grant that covered it had ended".into()
        } else if lapsed.is_empty() {
            "The controls or the people had changed".into()
        } else {
            "A vote had stopped counting".into()
        };
        let went_back = before.state != State::Pending && after.state == State::Pending;
        format!("{cause}, so it {}.", if went_back { "went back to pending" } else { "was routed again" })
    }

    fn tell_routing(&self, request: &Request, episode: &mut Episode) {
        let Self { authority, audience, .. } = self;
        episode.rules = routing::trail(authority, request, *audience);
        episode.stress(routing::conversions(authority, request, *audience));
        episode.details.extend(routing::outcome(request, authority, *audience));
        let delegations =
            authority.delegations.values().filter(|cover| self.is_told(cover, request, episode.at));
        let delegations =
            Vec::from_iter(delegations.map(|cover| ledger_changes::delegation(cover, *audience)));
        episode.stress(delegations);
    }

    /// Whether a delegation bears on the request. A party does not learn who is going to be away.
    fn is_told(&self, cover: &Delegation, request: &Request, now: Timestamp) -> bool {
        (self.audience == Audience::Overseer || cover.from <= self.end())
            && ledger_changes::gives_a_seat(cover, request, &self.authority, now)
    }

    /// A contest has no text. The refusal that comes next has that of the row.
    fn name_the_other_account(&mut self, refusal: &Event, text: &Content) {
        let is_its_contest = |event: &Event| {
            matches!(event.change, Change::Contested { .. }) && event.position.next() == refusal.position
        };
        if self.moves.last().is_some_and(is_its_contest)
            && let Some((other, own)) = text.account.as_ref().zip(self.terms_text.account.as_ref())
            && let Some(contest) = self.episodes.last_mut()
        {
            contest.text = format!("Its row came again, with the account {other:?} in place of {own:?}.");
        }
    }

    fn refusal(&self, event: &Event, text: &Content) -> Option<Episode> {
        let Change::Refused { code, command, transition } = &event.change else { return None };
        let state = transition.map_or(self.request.as_ref()?.state, |transition| transition.from);
        let tried = format!("{} tried to {}", events::actor(event), events::attempted(command));
        let race = self.winner(command).filter(|_| code == "version_conflict");
        let sentence = match race {
            Some((seen, winner)) => {
                let (name, deed) =
                    (winner.actor.as_ref().map_or("the ledger", Name::as_str), events::deed(winner));
                format!("{tried} as it was at version {seen}, and lost the race: {name} {deed} first.")
            }
            None => format!("{tried}, and was refused: {}.", events::grounds(code, state)),
        };
        Some(Episode {
            details: events::remarks(text).collect(),
            refusal: Some(code.clone()),
            lost_to: race.map(|(_, winner)| winner.position),
            ..Episode::of(event, sentence)
        })
    }

    /// The version that a refused command expected, and the first later event that conflicts with it.
    fn winner(&self, command: &Intent) -> Option<(Version, &Event)> {
        let Intent::Transition { expected, .. } = command else { return None };
        let (Expected::Stated(seen) | Expected::Read(seen)) = *expected;
        let is_passed_over = |event: &Event| {
            matches!((expected, &event.change), (Expected::Read(_), Change::Voted { .. }))
                && event.state == Some(State::Pending)
        };
        Some((seen, self.moves.iter().find(|event| event.version > seen && !is_passed_over(event))?))
    }

    /// A change to the ledger is told if it bears on the request as it then stands.
    fn ledger_change(&mut self, event: &Event) -> Option<Episode> {
        let told = |explainer: &Self, principal: &Name| {
            let (cover, request) =
                (explainer.authority.delegations.get(principal)?, explainer.request.as_ref()?);
            explainer.is_told(cover, request, event.at).then(|| cover.clone())
        };
        let ended = match &event.change {
            Change::DelegationEnded { principal } => told(self, principal),
            _ => None,
        };
        self.authority.evolve(event);
        let text = match &event.change {
            Change::Delegated { principal, .. } => {
                ledger_changes::delegation(&told(self, principal)?, self.audience)
            }
            Change::DelegationEnded { principal } => {
                format!("{} no longer stands in for {principal}.", ended?.deputy)
            }
            _ => ledger_changes::sentence(event, self.request.as_ref()?, &self.authority, self.audience)?,
        };
        let actor = event.actor.clone().filter(|_| self.audience == Audience::Overseer);
        Some(Episode { actor, ..Episode::of(event, text) })
    }

    fn could_approve(&self, request: &Request, now: Timestamp) -> Vec<Name> {
        let names = self.authority.controls.principals.keys();
        names.filter(|name| request.waits_for(name, &self.authority, now)).cloned().collect()
    }

    /// Each item completes the sentence "it still needs".
    fn missing(&self, request: &Request, now: Timestamp) -> Vec<String> {
        let before = request.due_at().map(|due| format!(", before {}", time(due))).unwrap_or_default();
        let seats = Vec::from_iter(request.open_seats(&self.authority).into_iter().cloned());
        let ordered = matches!(request.routing.verdict, Verdict::Vote { ordered: true, .. });
        let has_open_seats = request.state.is_unclaimed() && !seats.is_empty();
        let mut missing = Vec::new();
        if has_open_seats {
            missing.push(format!("approval by {}{before}", rules::seats_in_words(&seats, ordered)));
        }
        let holds = request.holds.iter().filter(|_| request.state.is_unclaimed());
        missing.extend(holds.map(|hold| format!("the hold of {} to be lifted", hold.by)));
        if request.state.is_claimable() {
            let is_ahead = |day: &_| now.date() < *day;
            missing.extend(request.terms.pay_on.filter(is_ahead).map(|day| format!("its day to pay, {day}")));
            missing.extend(self.authority.frozen.map(|_| "claims to be unfrozen".into()));
            missing
                .extend(request.routing.claimed_by.iter().map(|role| format!("a claim by {role}{before}")));
        }
        match (request.state, request.attempts.last()) {
            (State::Executing, Some(attempt)) if attempt.debit.is_some() => {
                missing.push("an admin to settle it, since the bank has booked it".into())
            }
            (State::Executing, Some(attempt)) if attempt.release.is_some() => {
                missing.push("the bank's answer, or a statement that shows it".into())
            }
            (State::Executing, Some(attempt)) => {
                missing.push(format!("a report from {}{before}", attempt.by))
            }
            (State::ReconciliationRequired, _) => {
                missing.push("an admin or one of its approvers to say whether it was carried out".into());
            }
            _ => {}
        }
        missing
    }
}

/// What new terms hold that their requester did not type, or that stands in the payload of a change to a payee.
fn origin_of_terms(request: &Request, text: &Content) -> Vec<String> {
    match (request.terms.registration().and_then(|_| text.payee_text()), &text.account) {
        (Some(payee), _) => flags::payee_changes(&payee),
        _ if !request.terms.account_from_register => Vec::new(),
        (_, Some(account)) => vec![format!("Its account, {account:?}, came from the payee register.")],
        (_, None) => vec!["Its account came from the payee register.".into()],
    }
}

impl Episode {
    /// Adds details that an approver should not miss.
    fn stress(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            self.details.push(line.clone());
            self.notable.push(line);
        }
    }

    pub(super) fn of(event: &Event, text: String) -> Self {
        Self {
            position: event.position,
            at: event.at,
            actor: event.actor.clone(),
            text,
            details: Vec::new(),
            notable: Vec::new(),
            rules: Vec::new(),
            state: None,
            missing: Vec::new(),
            could_approve: Vec::new(),
            refusal: None,
            lost_to: None,
        }
    }
}
