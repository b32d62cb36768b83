//! Which votes fill which seats. One person fills one seat, and a request's authors fill none.
//!
//! A person sits in their own right, as someone's deputy, or as the rule's fallback.

use super::controls::{ADMIN, OWNER, REQUESTER, SUBJECT, Verdict};
use super::matching::assign;
use super::{Authority, Ballot, Name, Principal, Refusal, Request, Seat, SignIn, State, Timestamp, Vote};

impl Request {
    /// Whether the request is made for this person: they are its subject, or own the agent that asked.
    fn is_made_for(&self, name: &Name, authority: &Authority) -> bool {
        self.beneficiaries.contains(name.as_str())
            || authority.controls.owner_of(&self.requested_by) == Some(name)
    }

    pub(super) fn is_barred(&self, name: &Name, authority: &Authority) -> bool {
        self.authors.contains(name) || self.is_made_for(name, authority)
    }

    /// The role by which someone may sit in a seat, whether or not they are suspended.
    fn role_in<'s>(
        &self,
        name: &Name,
        person: &Principal,
        seat: &'s Seat,
        authority: &Authority,
    ) -> Option<&'s str> {
        seat.roles().find(|role| {
            // No rule can name this seat. It is the proposer's, under `proposer_signs`.
            if *role == REQUESTER {
                return self.terms.proposal.is_some()
                    && self.requested_by == *name
                    && person.can_vote()
                    && person.acts_as(ADMIN);
            }
            let approves_alone = *role == ADMIN && self.terms.proposal.is_some() && authority.controls.solo;
            let holds_it = match *role {
                OWNER => authority.controls.owner_of(&self.requested_by) == Some(name),
                SUBJECT => self.terms.subject.as_deref() == Some(name.as_str()),
                role => person.acts_as(role) && !self.is_made_for(name, authority),
            };
            holds_it && person.can_vote() && (approves_alone || !self.authors.contains(name))
        })
    }

    fn active_role_in<'s>(&self, name: &Name, seat: &'s Seat, authority: &Authority) -> Option<&'s str> {
        self.role_in(name, authority.active(name)?, seat, authority)
    }

    fn can_sit(&self, name: &Name, seat: &Seat, authority: &Authority) -> bool {
        self.active_role_in(name, seat, authority).is_some()
    }

    /// The controls, tokens and freezes are changed by admins in person.
    fn admits_as_deputy(&self, name: &Name, authority: &Authority) -> bool {
        (self.terms.proposal.is_none() || self.terms.registration().is_some())
            && authority.active(name).is_some_and(Principal::can_vote)
            && !self.is_barred(name, authority)
    }

    /// In whose right someone could vote now: their own, and that of each person whom they cover.
    fn sitters<'a>(&self, name: &'a Name, authority: &'a Authority, now: Timestamp) -> Vec<&'a Name> {
        let covered = authority.covered_by(name, now).filter(|_| self.admits_as_deputy(name, authority));
        [name].into_iter().chain(covered).collect()
    }

    fn is_ordered(&self) -> bool {
        matches!(self.routing.verdict, Verdict::Vote { ordered: true, .. })
    }

    /// From when the fallback may fill any one seat.
    pub fn falls_back_at(&self) -> Option<Timestamp> {
        Some(self.terms_at + self.routing.fallback.as_ref()?.after?)
    }

    fn has_fallen_back(&self, now: Timestamp) -> bool {
        self.falls_back_at().is_some_and(|time| time <= now)
    }

    /// Whether a vote that was cast after this sign-in counts.
    pub fn takes_votes_by(&self, sign_in: Option<SignIn>) -> bool {
        self.routing.sign_in.is_none_or(|needed| sign_in == Some(needed))
    }

    /// Whether a vote could count for a seat, as people and roles stand now. A deputy's outlasts the delegation.
    fn fills(&self, vote: &Vote, seat: &Seat, authority: &Authority) -> bool {
        let Ballot { on_behalf_of, fallback_in, .. } = &vote.ballot;
        let as_fallback = || {
            let Some((taken, fallback)) = fallback_in.as_ref().zip(self.routing.fallback.as_ref()) else {
                return false;
            };
            // A late fallback does not know who is absent, so it leaves its seat to a holder who turns up.
            let may_move = self.has_fallen_back(vote.at) && !self.is_ordered();
            (taken == seat || may_move) && self.can_sit(vote.sitter(), &fallback.role, authority)
        };
        self.takes_votes_by(vote.sign_in)
            && (vote.is_signed || !self.routing.signed)
            && (on_behalf_of.is_none() || self.admits_as_deputy(&vote.by, authority))
            && (self.can_sit(vote.sitter(), seat, authority) || as_fallback())
    }

    fn counts(&self, vote: &Vote, authority: &Authority) -> bool {
        self.routing.verdict.seats().iter().any(|seat| self.fills(vote, seat, authority))
    }

    /// For each seat, the index of the vote in it.
    fn seating(&self, votes: &[&Vote], authority: &Authority) -> Vec<Option<usize>> {
        let seats = self.routing.verdict.seats();
        assign(
            votes.len(),
            seats.len(),
            |vote, seat| self.fills(votes[vote], &seats[seat], authority),
            |vote, seat| match &votes[vote].ballot {
                Ballot { fallback_in: Some(taken), .. } => *taken == seats[seat],
                Ballot { seat: role, .. } => vote < self.votes.len() && seats[seat].takes(role.as_str()),
            },
        )
    }

    /// The seats that no vote fills, as people and roles stand now.
    pub fn open_seats(&self, authority: &Authority) -> Vec<&Seat> {
        self.left_open(&self.seating(&Vec::from_iter(&self.votes), authority))
    }

    fn left_open(&self, seating: &[Option<usize>]) -> Vec<&Seat> {
        let seats = self.routing.verdict.seats().iter().zip(seating);
        seats.filter_map(|(seat, taken)| taken.is_none().then_some(seat)).collect()
    }

    /// The seats that would stay open after `next`, even if everyone who `is_able` then voted in their own right.
    fn unfillable(
        &self,
        next: Option<&Vote>,
        is_able: impl Fn(&Name) -> bool,
        authority: &Authority,
    ) -> Vec<&Seat> {
        let (seats, votes) = (self.routing.verdict.seats(), Vec::from_iter(self.votes.iter().chain(next)));
        let mut others = Vec::new();
        for seat in seats {
            let holders = authority.controls.principals.iter().filter(|(name, person)| {
                self.role_in(name, person, seat, authority).is_some()
                    && is_able(name)
                    && !votes.iter().any(|vote| vote.involves(name))
            });
            // More holders than there are seats make no difference.
            others.extend(holders.take(seats.len()));
        }
        others.sort_by_key(|(name, _)| *name);
        others.dedup_by_key(|(name, _)| *name);
        let seated = self.is_ordered().then(|| self.seating(&votes, authority));
        let fits = |person: usize, seat: usize| match (person.checked_sub(votes.len()), &seated) {
            (Some(other), _) => {
                self.role_in(others[other].0, others[other].1, &seats[seat], authority).is_some()
            }
            (None, Some(seated)) => seated[seat] == Some(person),
            (None, None) => self.fills(votes[person], &seats[seat], authority),
        };
        self.left_open(&assign(votes.len() + others.len(), seats.len(), fits, |_, _| false))
    }

    fn shortfall(&self, next: Option<&Vote>, authority: &Authority) -> usize {
        self.unfillable(next, |name| authority.active(name).is_some(), authority).len()
    }

    /// The open seats that nobody can fill, not even as the fallback. The request then waits for other controls.
    pub fn vacant_seats(&self, authority: &Authority) -> Vec<&Seat> {
        if self.state != State::Pending {
            return Vec::new();
        }
        let is_active = |name: &Name| authority.active(name).is_some();
        let vacant = self.unfillable(None, is_active, authority);
        let Some(fallback) = self.open_fallback().filter(|_| vacant.len() == 1) else { return vacant };
        let helps = |name: &Name| {
            let role = self.active_role_in(name, fallback, authority).filter(|_| !self.has_vote_of(name));
            let vote = role.and_then(|role| self.vote(name, name, role, Some(vacant[0]), self.terms_at));
            vote.is_some_and(|vote| self.shortfall(Some(&vote), authority) == 0)
        };
        if authority.controls.principals.keys().any(helps) { Vec::new() } else { vacant }
    }

    /// The fallback's role, until it has filled its one seat.
    fn open_fallback(&self) -> Option<&Seat> {
        let is_used = self.votes.iter().any(|vote| vote.ballot.fallback_in.is_some());
        self.routing.fallback.as_ref().filter(|_| !is_used).map(|fallback| &fallback.role)
    }

    /// The voters whose votes no longer count for any seat.
    pub fn lapsed_voters(&self, authority: &Authority) -> Vec<Name> {
        let has_seats = !self.routing.verdict.seats().is_empty();
        let lapsed = self.votes.iter().filter(|vote| has_seats && !self.counts(vote, authority));
        lapsed.map(|vote| vote.by.clone()).collect()
    }

    /// Whether this person has voted, or a deputy has for them.
    pub fn has_vote_of(&self, name: &Name) -> bool {
        self.votes.iter().any(|vote| vote.involves(name))
    }

    /// Whether the rule gives this person a say, whatever the state and whoever else has voted.
    pub fn has_a_seat_for(&self, name: &Name, authority: &Authority, now: Timestamp) -> bool {
        let has_a_say = |sitter: &Name| {
            let fallback = self.routing.fallback.iter().filter(|_| self.has_fallen_back(now));
            let mut seats =
                self.routing.verdict.seats().iter().chain(fallback.map(|fallback| &fallback.role));
            seats.any(|seat| self.can_sit(sitter, seat, authority))
        };
        self.sitters(name, authority, now).into_iter().any(has_a_say)
            || self.votes.iter().any(|vote| vote.by == *name && self.counts(vote, authority))
            || !self.votes_as_fallback(name, authority, now).is_empty()
    }

    pub(super) fn ensure_may_approve(
        &self,
        name: &Name,
        authority: &Authority,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let is_fallback = |role: &Seat| self.can_sit(name, role, authority);
        if self.has_a_seat_for(name, authority, now) {
            Ok(())
        } else if self.is_barred(name, authority) {
            Err(Refusal::SelfApproval)
        } else if let Some(time) =
            self.falls_back_at().filter(|_| self.open_fallback().is_some_and(is_fallback))
        {
            Err(Refusal::forbidden(format!("you are its fallback, and may vote from {time}")))
        } else {
            Err(Refusal::forbidden("the rule of this request has no seat for you"))
        }
    }

    /// Whether it waits for a vote that this person could cast now.
    pub fn waits_for(&self, name: &Name, authority: &Authority, now: Timestamp) -> bool {
        let would_be_taken = |vote: Vote| self.ensure_leaves_no_vacancy(&vote, authority).is_ok();
        self.state == State::Pending
            && !self.has_vote_of(name)
            && self.next_vote_of(name, authority, now).is_ok_and(would_be_taken)
    }

    /// In ordered stages, refuses someone whose only open seats come later.
    pub(super) fn ensure_in_turn(
        &self,
        name: &Name,
        authority: &Authority,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if !self.is_ordered() || self.next_vote_of(name, authority, now).is_ok() {
            return Ok(());
        }
        let (open, sitters) = (self.open_seats(authority), self.sitters(name, authority, now));
        match open.iter().position(|seat| sitters.iter().any(|sitter| self.can_sit(sitter, seat, authority)))
        {
            Some(1..) => Err(Refusal::forbidden(format!("it is not your turn: `{}` votes first", open[0]))),
            _ => Ok(()),
        }
    }

    /// In ordered stages, the only CFO must not take a manager's seat.
    pub(super) fn ensure_leaves_no_vacancy(&self, vote: &Vote, authority: &Authority) -> Result<(), Refusal> {
        // Otherwise the seating moves votes to wherever they fit best.
        if !self.is_ordered() && vote.sitter() == &vote.by {
            return Ok(());
        }
        let vacant = self.unfillable(Some(vote), |name| authority.active(name).is_some(), authority);
        match vacant.last() {
            Some(seat) if vacant.len() > self.shortfall(None, authority) => Err(Refusal::forbidden(format!(
                "nobody else could then fill the seat of `{seat}`; leave this one to someone else"
            ))),
            _ => Ok(()),
        }
    }

    /// The vote that this person would cast. If they could sit in several rights, it is the one that leaves the
    /// fewest seats to nobody, and then the fewest to people who are away.
    pub(super) fn next_vote_of(
        &self,
        name: &Name,
        authority: &Authority,
        now: Timestamp,
    ) -> Result<Vote, Refusal> {
        let sitters =
            self.sitters(name, authority, now).into_iter().filter(|sitter| !self.has_vote_of(sitter));
        let mut votes =
            Vec::from_iter(sitters.filter_map(|sitter| self.vote_as(name, sitter, authority, now)));
        votes.extend(self.votes_as_fallback(name, authority, now));
        if votes.len() > 1 {
            let is_present = |name: &Name| authority.active(name).is_some() && !authority.is_away(name, now);
            votes.sort_by_cached_key(|vote| {
                (
                    self.shortfall(Some(vote), authority),
                    self.unfillable(Some(vote), is_present, authority).len(),
                )
            });
        }
        votes.into_iter().next().ok_or_else(|| Refusal::forbidden("every seat that you could fill is taken"))
    }

    /// The vote in a seat that `sitter` holds, if there is room for it.
    fn vote_as(&self, name: &Name, sitter: &Name, authority: &Authority, now: Timestamp) -> Option<Vote> {
        let seats = self.routing.verdict.seats();
        let vote_in =
            |seat| self.vote(name, sitter, self.active_role_in(sitter, seat, authority)?, None, now);
        if self.is_ordered() {
            return vote_in(self.open_seats(authority).first()?);
        }
        let trial = seats.iter().find_map(vote_in)?;
        let seating = self.seating(&Vec::from_iter(self.votes.iter().chain([&trial])), authority);
        vote_in(&seats[seating.iter().position(|vote| *vote == Some(self.votes.len()))?])
    }

    /// One for each open seat that the fallback may fill: any once it is late, and before that a vacant one.
    fn votes_as_fallback(&self, name: &Name, authority: &Authority, now: Timestamp) -> Vec<Vote> {
        let Some(fallback) = self.open_fallback() else { return Vec::new() };
        let mut sitters = self.sitters(name, authority, now).into_iter().filter(|it| !self.has_vote_of(it));
        let as_sitter = |sitter| Some((sitter, self.active_role_in(sitter, fallback, authority)?));
        let Some((sitter, role)) = sitters.find_map(as_sitter) else { return Vec::new() };
        // Nobody makes room for themselves by suspending a seat's holder.
        let is_able = |holder: &Name| {
            authority.suspended_by.get(holder).is_none_or(|admin| [name, sitter].contains(&admin))
        };
        let vacancies = |next: Option<&Vote>| self.unfillable(next, is_able, authority).len();
        let open =
            self.open_seats(authority).into_iter().take(if self.is_ordered() { 1 } else { usize::MAX });
        let votes = open.filter_map(|seat| self.vote(name, sitter, role, Some(seat), now));
        votes.filter(|vote| self.has_fallen_back(now) || vacancies(Some(vote)) < vacancies(None)).collect()
    }

    /// A vote that has not been cast yet, and has the sign-in and the signature that it needs.
    fn vote(
        &self,
        by: &Name,
        sitter: &Name,
        role: &str,
        fallback_in: Option<&Seat>,
        at: Timestamp,
    ) -> Option<Vote> {
        let on_behalf_of = (sitter != by).then(|| sitter.clone());
        let ballot = Ballot { seat: role.parse().ok()?, on_behalf_of, fallback_in: fallback_in.cloned() };
        Some(Vote {
            by: by.clone(),
            at,
            ballot,
            sign_in: self.routing.sign_in,
            is_signed: true,
            position: self.position,
        })
    }
}
