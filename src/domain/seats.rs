//! Which votes fill which seats. One person fills one seat, and a request's authors fill none.

use super::controls::{OWNER, SUBJECT, Verdict};
use super::{Authority, Name, Refusal, Request, SignIn, State, Vote};

/// Gives each seat at most one person and each person at most one seat, filling as many seats as can be.
///
/// Someone who fits two seats moves over when that makes room for another, so the order in which people
/// vote never leaves a request stuck. This is bipartite matching by augmenting paths.
pub fn assign(
    people: usize,
    seats: usize,
    fits: impl Fn(usize, usize) -> bool,
    prefers: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let choices: Vec<Vec<usize>> = (0..people)
        .map(|person| {
            let mut choices: Vec<usize> = (0..seats).filter(|seat| fits(person, *seat)).collect();
            choices.sort_by_key(|seat| !prefers(person, *seat));
            choices
        })
        .collect();
    let mut taken = vec![None; seats];
    for person in 0..people {
        place(person, &choices, &mut taken, &mut vec![false; seats]);
    }
    taken
}

fn place(person: usize, choices: &[Vec<usize>], taken: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    let free = choices[person].iter().copied().find(|seat| taken[*seat].is_none());
    let seat = free.or_else(|| {
        choices[person].iter().copied().find(|&seat| {
            !std::mem::replace(&mut tried[seat], true)
                && taken[seat].is_some_and(|sitter| place(sitter, choices, taken, tried))
        })
    });
    let Some(seat) = seat else { return false };
    taken[seat] = Some(person);
    true
}

impl Request {
    /// Whether the request is made for this person: they are its subject, or own the agent that asked.
    fn is_made_for(&self, name: &Name, authority: &Authority) -> bool {
        self.beneficiaries.contains(name.as_str())
            || authority.controls.owner_of(&self.requested_by) == Some(name)
    }

    fn can_sit(&self, name: &Name, seat: &Name, authority: &Authority) -> bool {
        let Some(person) = authority.active(name).filter(|principal| principal.can_vote()) else {
            return false;
        };
        let approves_alone = self.terms.proposal.is_some() && authority.controls.solo;
        if self.authors.contains(name) && !approves_alone {
            return false;
        }
        match seat.as_str() {
            OWNER => authority.controls.owner_of(&self.requested_by) == Some(name),
            SUBJECT => self.terms.subject.as_deref() == Some(name.as_str()),
            role => person.acts_as(role) && !self.is_made_for(name, authority),
        }
    }

    /// Whether a vote that was cast after this sign-in counts.
    pub fn takes_votes_by(&self, sign_in: Option<SignIn>) -> bool {
        self.routing.sign_in.is_none_or(|needed| sign_in == Some(needed))
    }

    pub fn has_a_seat_for(&self, name: &Name, authority: &Authority) -> bool {
        self.routing.verdict.seats().iter().any(|seat| self.can_sit(name, seat, authority))
    }

    pub(super) fn ensure_may_approve(&self, name: &Name, authority: &Authority) -> Result<(), Refusal> {
        if self.has_a_seat_for(name, authority) {
            Ok(())
        } else if self.authors.contains(name) || self.is_made_for(name, authority) {
            Err(Refusal::SelfApproval)
        } else {
            Err(Refusal::forbidden("the rule of this request has no seat for you"))
        }
    }

    /// For each seat, the index of the vote in it. A newcomer counts as the last vote.
    fn seating(&self, newcomer: Option<&Name>, authority: &Authority) -> Vec<Option<usize>> {
        let seats = self.routing.verdict.seats();
        let voters: Vec<&Name> = self.votes.iter().map(|vote| &vote.by).chain(newcomer).collect();
        assign(
            voters.len(),
            seats.len(),
            |voter, seat| {
                self.votes.get(voter).is_none_or(|vote| self.takes_votes_by(vote.sign_in))
                    && self.can_sit(voters[voter], &seats[seat], authority)
            },
            |voter, seat| self.votes.get(voter).is_some_and(|vote| vote.seat == seats[seat]),
        )
    }

    /// The roles of the seats that no vote fills, as people and roles stand now.
    pub fn open_seats(&self, authority: &Authority) -> Vec<&Name> {
        let seats = self.routing.verdict.seats().iter().zip(self.seating(None, authority));
        seats.filter_map(|(seat, vote)| vote.is_none().then_some(seat)).collect()
    }

    /// The voters whose votes no longer count for any seat.
    pub fn lapsed_voters(&self, authority: &Authority) -> Vec<Name> {
        let counts =
            |vote: &&Vote| self.takes_votes_by(vote.sign_in) && self.has_a_seat_for(&vote.by, authority);
        let has_seats = !self.routing.verdict.seats().is_empty();
        self.votes.iter().filter(|vote| has_seats && !counts(vote)).map(|vote| vote.by.clone()).collect()
    }

    /// Whether it waits for a vote that this person could cast now.
    pub fn waits_for(&self, name: &Name, authority: &Authority) -> bool {
        self.state == State::Pending && !self.has_vote_of(name) && self.open_seat_for(name, authority).is_ok()
    }

    pub(super) fn has_vote_of(&self, name: &Name) -> bool {
        self.votes.iter().any(|vote| vote.by == *name)
    }

    /// In ordered stages, refuses someone whose only open seats come later.
    pub(super) fn ensure_in_turn(&self, name: &Name, authority: &Authority) -> Result<(), Refusal> {
        if !matches!(self.routing.verdict, Verdict::Vote { ordered: true, .. }) {
            return Ok(());
        }
        let open = self.open_seats(authority);
        match open.iter().position(|seat| self.can_sit(name, seat, authority)) {
            Some(1..) => Err(Refusal::forbidden(format!("it is not your turn: `{}` votes first", open[0]))),
            _ => Ok(()),
        }
    }

    /// The seat that this person's vote would fill.
    pub(super) fn open_seat_for(&self, name: &Name, authority: &Authority) -> Result<Name, Refusal> {
        let seats = self.routing.verdict.seats();
        let seat = if matches!(self.routing.verdict, Verdict::Vote { ordered: true, .. }) {
            self.open_seats(authority).first().copied().filter(|seat| self.can_sit(name, seat, authority))
        } else {
            let seating = self.seating(Some(name), authority);
            seating.iter().position(|vote| *vote == Some(self.votes.len())).map(|seat| &seats[seat])
        };
        seat.cloned().ok_or_else(|| Refusal::forbidden("every seat that you could fill is taken"))
    }
}
