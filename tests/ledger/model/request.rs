//! One request in the model: who may do what to it, and from which state.

use countersign::{Outcome, State, State::*};

use super::controls::{Who, holds};

pub type Minutes = u32;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terms {
    pub action: &'static str,
    pub pounds: u32,
    pub payee: &'static str,
    pub reference: Option<&'static str>,
    pub subject: Option<Who>,
    pub expires_at: Option<Minutes>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    Approve { with_reason: bool },
    Reject,
    Withdraw,
    Expire,
    Amend { pounds: u32, payee: &'static str },
    Claim { wrong_digest: bool, lease: Minutes },
    Complete { attempt: usize },
    Fail { attempt: usize, outcome: Outcome },
    Reconcile { delivered: bool },
}

#[derive(Debug, Clone)]
pub struct Request {
    pub by: Who,
    pub terms: Terms,
    pub state: State,
    pub version: u64,
    pub rule: Option<&'static str>,
    pub warned: bool,
    pub votes: Vec<Who>,
    pub claimants: Vec<Who>,
    pub submitted_at: Minutes,
    pub approved_at: Minutes,
    pub lease_ends_at: Minutes,
    pub ever_voted: Vec<Who>,
    pub amenders: Vec<Who>,
    /// The version since which there have been only votes that left it pending.
    pub quiet_since: u64,
    /// Its latest attempt has had a report of failure.
    pub is_reported: bool,
    pub has_word_of_success: bool,
}

impl Request {
    pub fn seats(&self) -> &'static [&'static str] {
        match self.rule {
            Some("routine") => &["manager"],
            Some("large") => &["manager", "manager", "cfo"],
            Some("commands") => &["owner"],
            _ => &[],
        }
    }

    fn is_made_by(&self, who: Who) -> bool {
        who == self.by || (self.by, who) == ("bot", "ana")
    }

    pub fn is_barred(&self, who: Who) -> bool {
        let sits_as_owner = self.seats() == ["owner"] && who == "ana" && !self.amenders.contains(&who);
        !sits_as_owner && (self.is_made_by(who) || self.terms.subject == Some(who))
    }

    fn has_seat(&self, who: Who) -> bool {
        self.seats().iter().any(|role| holds(who, role)) && !self.is_barred(who)
    }

    pub fn is_out_of_turn(&self, who: Who) -> bool {
        self.state == Pending && !self.votes.contains(&who) && !holds(who, self.seats()[self.votes.len()])
    }

    fn may_claim(&self, who: Who) -> bool {
        self.rule.is_some_and(|rule| if rule == "commands" { who == self.by } else { holds(who, "executor") })
    }

    pub fn is_visible_to(&self, who: Who) -> bool {
        let takes_part =
            self.is_made_by(who) || self.terms.subject == Some(who) || self.ever_voted.contains(&who);
        takes_part
            || self.has_seat(who)
            || self.may_claim(who)
            || holds(who, "admin")
            || holds(who, "auditor")
    }

    /// Whether the step is this principal's to take.
    pub fn allows(&self, who: Who, step: Step) -> bool {
        match step {
            Step::Approve { .. } => self.has_seat(who) && !(who == "dev" && self.is_out_of_turn(who)),
            Step::Reject => self.has_seat(who),
            Step::Withdraw | Step::Amend { .. } => self.is_made_by(who),
            Step::Expire => holds(who, "admin"),
            Step::Claim { .. } => self.may_claim(who),
            Step::Complete { attempt } | Step::Fail { attempt, .. } => {
                let claimant = self.claimants.get(attempt).or(self.claimants.last());
                claimant.map_or(self.may_claim(who), |claimant| *claimant == who)
            }
            Step::Reconcile { .. } => {
                (holds(who, "admin") || self.votes.contains(&who)) && self.claimants.last() != Some(&who)
            }
        }
    }

    /// Whether the step can be taken from this state.
    pub fn is_ready_for(&self, step: Step) -> bool {
        let from: &[State] = match step {
            Step::Approve { .. } => &[Pending],
            Step::Reject | Step::Withdraw | Step::Expire | Step::Amend { .. } => {
                &[Pending, Approved, Retryable]
            }
            Step::Claim { .. } => &[Approved, Retryable],
            Step::Complete { .. } => &[Executing, ReconciliationRequired, Approved, Retryable],
            Step::Fail { outcome: Outcome::Unknown, .. } => &[Executing],
            Step::Fail { .. } => &[Executing, ReconciliationRequired],
            Step::Reconcile { .. } => &[ReconciliationRequired],
        };
        from.contains(&self.state)
    }

    pub fn record(&mut self, state: State) {
        (self.state, self.version) = (state, self.version + 1);
        self.quiet_since = self.version;
    }

    /// Records a deadline or a lease that has run out, and says whether there was one.
    pub fn lapse(&mut self, now: Minutes) -> bool {
        let (due, then) = match self.state {
            Approved | Retryable if self.rule == Some("large") => {
                (self.terms.expires_at.into_iter().chain([self.approved_at + 60]).min(), Expired)
            }
            Pending | Approved | Retryable => (self.terms.expires_at, Expired),
            Executing => (Some(self.lease_ends_at), ReconciliationRequired),
            _ => return false,
        };
        due.filter(|due| *due <= now).map(|_| self.record(then)).is_some()
    }
}
