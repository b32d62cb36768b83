//! Follows one request through the log, and writes its episodes.

use super::{Episode, Explanation, approvals_in_words, events, listed, rules, warning_in_words};
use crate::audit::text::time;
use crate::domain::{
    Authority, Change, Event, Expected, Intent, Name, Request, State, Stream, Timestamp, Verdict, Version,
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
    /// The request's events so far, in which to find the winner of a race.
    moves: Vec<Event>,
    episodes: Vec<Episode>,
}

impl Explainer {
    pub fn new(audience: Audience, until: Option<Timestamp>, now: Timestamp) -> Self {
        let (authority, request, terms_text, moves, episodes) = Default::default();
        Self { audience, until, now, authority, request, terms_text, moves, episodes }
    }

    /// Time has come at least this far.
    pub fn reach(&mut self, time: Timestamp) {
        self.now = self.now.max(time);
    }

    /// Takes the next event of the ledger's own stream, of the request's stream, or of its refusals.
    pub fn take(&mut self, event: &Event, text: Content) {
        let episode = match event.stream {
            _ if self.until.is_some_and(|until| event.at > until) => None,
            Stream::Ledger => self.ledger_change(event),
            Stream::Request(_) => self.transition(event, text),
            _ => self.refusal(event, &text),
        };
        self.episodes.extend(episode);
    }

    /// `None` if the request had not been made yet.
    pub fn finish(self) -> Option<Explanation> {
        let request = self.request.as_ref()?;
        Some(Explanation {
            request_id: request.id,
            at: self.until,
            state: request.state,
            version: request.version,
            missing: self.missing(request),
            could_approve: self.could_approve(request, self.until.unwrap_or(self.now)),
            episodes: self.episodes,
        })
    }

    fn transition(&mut self, event: &Event, text: Content) -> Option<Episode> {
        let (before, after) = (self.request.clone(), Request::fold(self.request.take(), event)?);
        let mut episode = Episode {
            state: Some(after.state),
            missing: self.missing(&after),
            could_approve: self.could_approve(&after, event.at),
            ..Episode::of(event, events::sentence(event, &after, &text))
        };
        let has_new_terms = after.terms_position == event.position;
        if let Some(before) = &before {
            if has_new_terms {
                episode.details =
                    events::differences((&before.terms, &self.terms_text), (&after.terms, &text));
            }
            let lapsed = before.votes.iter().filter(|vote| !after.votes.contains(vote));
            episode.details.extend(lapsed.map(|vote| format!("The vote of {} no longer counts.", vote.by)));
        }
        episode.details.extend(events::remarks(&text));
        if has_new_terms || before.is_some_and(|before| before.routing != after.routing) {
            episode.rules = rules::trail(&self.authority.controls, &after, self.audience);
            episode.details.extend(self.routing(&after));
        }
        if has_new_terms {
            self.terms_text = text;
        }
        self.moves.push(event.clone());
        self.request = Some(after);
        Some(episode)
    }

    /// How the controls routed the request.
    fn routing(&self, request: &Request) -> Vec<String> {
        let routing = &request.routing;
        let outcome = match &routing.verdict {
            Verdict::Deny if routing.denial.is_none() && routing.rule.is_some() => "it is denied".into(),
            Verdict::Deny => format!("{}, so it is denied", rules::why_denied(request)),
            verdict => format!("it needs {}", approvals_in_words(verdict, routing.sign_in)),
        };
        let warnings = routing.warnings.iter().map(|warning| warning_in_words(warning, request.id));
        let mut lines = Vec::from_iter(warnings.map(|likeness| format!("Warning: it has {likeness}.")));
        lines.push(format!("Under version {} of the controls, {outcome}.", routing.controls));
        if !routing.grants.is_empty() {
            let grants = listed(&routing.grants, "and");
            lines.push(format!("What its owner granted at position {grants} stands in for their vote."));
        }
        lines.extend(self.barred(request));
        lines
    }

    /// Who holds the role of a seat, and cannot sit in it.
    fn barred(&self, request: &Request) -> Vec<String> {
        let seats = request.routing.verdict.seats();
        let holders = self.authority.controls.principals.iter().filter(|(name, person)| {
            seats.iter().any(|seat| person.can_take(seat))
                && !request.has_a_seat_for(name, &self.authority, request.updated_at)
        });
        let why = |name: &Name| match self.authority.suspended.contains_key(name) {
            _ if request.authors.contains(name) => Some("they made or amended it"),
            false => Some("it was made for them"),
            true => (self.audience == Audience::Overseer).then_some("they were suspended"),
        };
        let line = |name| Some(format!("{name} could not approve it: {}.", why(name)?));
        holders.filter_map(|(name, _)| line(name)).collect()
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
        self.authority.evolve(event);
        let request = self.request.as_ref()?;
        let (is_open, who) = (request.state.is_unclaimed(), events::actor(event));
        let is_voter =
            |name: &Name| self.audience == Audience::Overseer && request.votes.iter().any(|v| v.by == *name);
        let version = self.authority.controls_version;
        let text = match &event.change {
            Change::ControlsChanged { request: proposal, .. } if is_open || *proposal == request.id => {
                format!("Version {version} of the controls came into force.")
            }
            Change::Frozen {} if is_open => {
                self.audience.choose(format!("{who} froze all claims."), "All claims were frozen.")
            }
            Change::Unfrozen { request: proposal } if is_open || *proposal == request.id => {
                "Claims were unfrozen.".into()
            }
            Change::Suspended { principal } if is_open && is_voter(principal) => {
                format!("{who} suspended {principal}, who had voted for it.")
            }
            _ => return None,
        };
        let actor = event.actor.clone().filter(|_| self.audience == Audience::Overseer);
        Some(Episode { actor, ..Episode::of(event, text) })
    }

    fn could_approve(&self, request: &Request, now: Timestamp) -> Vec<Name> {
        let names = self.authority.controls.principals.keys();
        names.filter(|name| request.waits_for(name, &self.authority, now)).cloned().collect()
    }

    /// Each item completes the sentence "it still needs".
    fn missing(&self, request: &Request) -> Vec<String> {
        let before = request.due_at().map(|due| format!(", before {}", time(due))).unwrap_or_default();
        let seats = Vec::from_iter(request.open_seats(&self.authority).into_iter().cloned());
        let ordered = matches!(request.routing.verdict, Verdict::Vote { ordered: true, .. });
        let has_open_seats = request.state.is_unclaimed() && !seats.is_empty();
        let mut missing = Vec::new();
        if has_open_seats {
            missing.push(format!("approval by {}{before}", rules::seats_in_words(&seats, ordered)));
        }
        if request.state.is_claimable() {
            missing.extend(self.authority.frozen.map(|_| "claims to be unfrozen".into()));
            missing
                .extend(request.routing.claimed_by.iter().map(|role| format!("a claim by {role}{before}")));
        }
        match (request.state, request.attempts.last()) {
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

impl Episode {
    fn of(event: &Event, text: String) -> Self {
        Self {
            position: event.position,
            at: event.at,
            actor: event.actor.clone(),
            text,
            details: Vec::new(),
            rules: Vec::new(),
            state: None,
            missing: Vec::new(),
            could_approve: Vec::new(),
            refusal: None,
            lost_to: None,
        }
    }
}
