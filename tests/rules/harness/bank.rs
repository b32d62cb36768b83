//! The vocabulary for releases and the bank's entries.

use super::{
    Command, Proposal, Story, Submission, attempt_id, by_the_ledger, name, propose, request_id, start,
    transition,
};
use crate::domain::{
    self, Basis, Book, Booking, Clearance, Digest, Intent, Matching, Posting, Release, ReleaseId, Side,
    Transition,
};

/// Two accounts in pounds, `main` and `spare`.
pub const ACCOUNTS: &str = "
[accounts]
main  = { currency = 'GBP', holder = 'Us', account = '11111111' }
spare = { currency = 'GBP', holder = 'Us', account = '22222222' }
";

impl Submission {
    pub fn pay_from(mut self, account: &str) -> Self {
        self.terms.pay_from = Some(name(account));
        self
    }

    /// The story begins on 2027-01-04.
    pub fn pay_on(mut self, day: &str) -> Self {
        self.terms.pay_on = Some(day.parse().unwrap());
        self
    }
}

/// An entry on the account `main`.
#[derive(Debug, Clone)]
pub struct Entry(Booking);

pub fn debit(pounds: &str) -> Entry {
    let book = Book { account: Some("11111111".into()), currency: "GBP".parse().unwrap() };
    let (batch, ordered, rate, charges, is_return) = Default::default();
    let (date, side, amount) = (start().date(), Side::Debit, pounds.parse().unwrap());
    Entry(Booking { book, date, side, amount, nth: 0, batch, ordered, rate, charges, is_return })
}

pub fn credit(pounds: &str) -> Entry {
    Entry(Booking { side: Side::Credit, ..debit(pounds).0 })
}

impl Entry {
    /// Another booking of as much, on the same day.
    pub fn again(&self) -> Self {
        Self(Booking { nth: self.0.nth + 1, ..self.0.clone() })
    }

    pub fn on_the_account(mut self, number: &str) -> Self {
        self.0.book.account = Some(number.into());
        self
    }

    pub fn with_charges(self, pounds: &str) -> Self {
        Self(Booking { charges: Some(pounds.parse().unwrap()), ..self.0 })
    }
}

fn post(who: &str, posting: Posting) -> Command {
    by_the_ledger(Intent::Post(posting.into())).by(who)
}

pub fn book(who: &str, Entry(booking): &Entry) -> Command {
    post(who, Posting::Entry { booking: booking.clone(), statement: booking.id() })
}

pub fn exclude(who: &str, Entry(booking): &Entry) -> Command {
    post(who, Posting::Exclusion { entry: booking.id() })
}

pub fn reverse(who: &str, Entry(debit): &Entry, Entry(credit): &Entry) -> Command {
    post(who, Posting::Reversal { debit: debit.clone(), credit: credit.clone() })
}

pub fn strike(who: &str, Entry(booking): &Entry, request: &str) -> Command {
    let clearance = Clearance {
        struck: vec![booking.id()],
        unmatched: vec![request_id(request)],
        ..Clearance::default()
    };
    propose(who, Proposal(domain::Proposal::Clear(clearance)))
}

pub fn report_a_return(who: &str) -> Command {
    transition(who, Transition::Return { attempt: attempt_id(0), code: "R02".into() })
}

fn release_id(number: u64) -> ReleaseId {
    ReleaseId::new(start(), number << 28)
}

/// Releases are numbered from 1.
pub fn download(who: &str, release: u64) -> Command {
    by_the_ledger(Intent::Download { release: release_id(release) }).by(who)
}

impl Story {
    /// Of these requests as they stand now.
    pub fn release(&self, who: &str, account: &str, requests: &[&str]) -> Command {
        let earlier =
            self.log.iter().filter(|event| matches!(event.change, domain::Change::Released(_))).count();
        let requests =
            Vec::from_iter(requests.iter().map(|request| &self.facts.requests[&request_id(request)]));
        let amounts = requests.iter().filter_map(|request| request.terms.amount);
        let account = self.facts.authority.controls.accounts.get_key_value(account);
        let release = Release {
            id: release_id(earlier as u64 + 1),
            from: account.map(|(name, account)| (name.clone(), account.clone())),
            columns: None,
            run: None,
            dated: self.now,
            serial: 0,
            payments: requests.iter().map(|request| (request.id, request.version)).collect(),
            totals: [("GBP".parse().unwrap(), amounts.map(|money| money.amount()).sum())].into(),
            digests: Release::hash_of(requests.iter().map(|request| request.digest)),
            sha256: Digest::of(b"file"),
            without_file: false,
        };
        by_the_ledger(Intent::Release(release.into())).by(who)
    }

    /// With the attempt of each request that has this number.
    fn matching(&self, Entry(booking): &Entry, requests: &[&str], attempt: usize, by: Basis) -> Matching {
        let requests = requests.iter().map(|request| &self.facts.requests[&request_id(request)]);
        let attempts =
            requests.map(|it| (it.id, it.attempts.get(attempt - 1).map_or(attempt_id(0), |it| it.id)));
        Matching { booking: booking.clone(), attempts: attempts.collect(), by }
    }

    pub fn match_to(&self, entry: &Entry, requests: &[&str]) -> Command {
        post("ben", Posting::Match(self.matching(entry, requests, 1, Basis::Reference)))
    }

    pub fn match_to_the_second_attempt(&self, entry: &Entry, request: &str) -> Command {
        post("ben", Posting::Match(self.matching(entry, &[request], 2, Basis::Reference)))
    }

    pub fn match_by_hand_alone(&self, entry: &Entry, requests: &[&str]) -> Command {
        post("ben", Posting::Match(self.matching(entry, requests, 1, Basis::Hand)))
    }

    pub fn propose_a_match(&self, entry: &Entry, requests: &[&str]) -> Command {
        propose(
            "ben",
            Proposal(domain::Proposal::Match(self.matching(entry, requests, 1, Basis::Hand).into())),
        )
    }

    /// Ben books the entry, and matches it.
    #[track_caller]
    pub fn after_the_bank_shows(&self, entry: &Entry, requests: &[&str]) -> Self {
        self.given([book("ben", entry), self.match_to(entry, requests)])
    }
}
