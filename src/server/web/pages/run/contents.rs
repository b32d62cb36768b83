//! Reads a run once for a page: its totals, the rows that get a tick, and the first of the rest.

use std::collections::{BTreeMap, BTreeSet};

use maud::Markup;

use super::by_state::{self, Standing};
use super::clerks::Clerks;
use super::list;
use super::offers::{Offer, Offers};
use super::ticks::Choice;
use crate::payments::runs::{Row, Verb, Voters, for_each_row};
use crate::server::summary::Tally;
use crate::server::web::pages::rows;
use crate::server::web::{PageError, Visitor};
use crate::{Name, Refusal, Request, Run};

/// How many rows with no tick are listed, of those that are stopped and of the others. The totals link to all.
const MAX_LISTED: usize = 25;

/// What the ticks on a page are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Vote,
    Withdrawal,
}

impl Purpose {
    pub fn path(self, run: &str) -> String {
        rows::run_path(run) + if self == Self::Withdrawal { "/withdrawal" } else { "" }
    }
}

/// The first of some rows.
#[derive(Default)]
pub struct Listed {
    pub first: Vec<Request>,
    pub count: usize,
}

pub struct Contents {
    pub run: Run,
    pub purpose: Purpose,
    pub offers: Offers,
    /// The rows that will not be paid as they stand.
    pub stopped: Listed,
    pub others: Listed,
    pub all: Tally,
    pub by_standing: BTreeMap<Standing, Tally>,
    pub with_my_vote: Tally,
    /// Whether the visitor has approved or rejected any row.
    pub has_voted: bool,
    pub clerks: Clerks,
}

impl Contents {
    pub async fn read(visitor: &Visitor, name: &str, purpose: Purpose) -> Result<Self, PageError> {
        let (session, mut voters) = (&visitor.session, Voters::default());
        let mut contents = Self {
            run: session.run_named(name).await?.ok_or(Refusal::NotFound)?,
            purpose,
            offers: Offers::default(),
            stopped: Listed::default(),
            others: Listed::default(),
            all: Tally::default(),
            by_standing: BTreeMap::new(),
            with_my_vote: Tally::default(),
            has_voted: false,
            clerks: Clerks::default(),
        };
        let (verb, withdrawable) = match purpose {
            Purpose::Vote => (Verb::Approve, BTreeSet::new()),
            Purpose::Withdrawal => {
                (Verb::Withdraw, Clerks::read(session, name).await?.withdrawable(session).await?)
            }
        };
        let add = |row: Row| {
            let request = &row.request;
            voters.add(request);
            contents.count(request, session.name());
            let is_mine = request.state.is_unclaimed() && withdrawable.contains(request.clerk());
            if row.is_in_inbox || is_mine {
                contents.offers.add(Offer::of(row, purpose))
            } else {
                contents.list(row.request)
            }
        };
        for_each_row(session, name, verb, add).await?;
        for offer in contents.offers.rows.iter_mut().filter(|_| purpose == Purpose::Vote) {
            offer.left_out_by = voters.who_left_out(&offer.row);
            offer.left_out_by.retain(|name| name != session.name());
        }
        Ok(contents)
    }

    fn count(&mut self, request: &Request, visitor: &Name) {
        self.all.add(request);
        self.by_standing.entry(Standing::of(request)).or_default().add(request);
        self.clerks.add(request);
        self.has_voted |= request.resolved_by.as_ref() == Some(visitor);
        if request.approvals.iter().any(|vote| vote.involves(visitor)) {
            self.with_my_vote.add(request);
            self.has_voted = true;
        }
    }

    fn list(&mut self, request: Request) {
        let listed = if by_state::is_stopped(&request) { &mut self.stopped } else { &mut self.others };
        listed.count += 1;
        if listed.first.len() < MAX_LISTED {
            listed.first.push(request);
        }
    }

    pub fn path(&self) -> String {
        self.purpose.path(&self.run.name)
    }

    /// The run's name, as a link to its page.
    pub fn link(&self) -> Markup {
        list::link_to(&self.run)
    }

    /// For a visitor who has not chosen. Whatever is left once somebody has voted was left out on purpose.
    pub fn usual_choice(&self) -> Choice {
        Choice::of(&self.offers.rows, |offer| {
            offer.is_usual && offer.left_out_by.is_empty() && !self.has_voted
        })
    }
}
