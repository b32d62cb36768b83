//! A plain model of who is paid and who signs. It knows payees, accounts and invoices by number, so it has no
//! spellings to see through, and it shares no code with the ledger.

use std::collections::{BTreeMap, BTreeSet};

use countersign::{Flag, Flag::*, State, State::*};

/// The model has these written in.
pub const CONTROLS: &str = r#"
[principals]
ana   = { kind = "person", roles = ["clerk"] }
zed   = { kind = "person", roles = ["clerk"] }
ben   = { kind = "person", roles = ["manager", "admin"], deputy = "fay" }
cho   = { kind = "person", roles = ["manager", "admin"] }
dev   = { kind = "person", roles = ["cfo"] }
joe   = { kind = "person", roles = ["ceo"] }
ida   = { kind = "person", roles = ["budget:it"] }
fay   = { kind = "person" }
eva   = { kind = "person", roles = ["auditor"] }
payer = { kind = "service", roles = ["executor"] }

[rates.GBP]
EUR = "0.5"

[[rules]]
name      = "new details"
action    = "spend_money"
flagged   = ["new_payee", "account_changed"]
currency  = "GBP"
below     = "1000"
approvals = [{ role = "manager", count = 2 }]

[[rules]]
name     = "small"
action   = "spend_money"
currency = "GBP"
below    = "700"
window   = "127m"
decision = "allow"

[[rules]]
name      = "one account"
action    = "spend_money"
currency  = "GBP"
below     = "1500"
window    = "127m"
per       = "account"
approvals = [{ role = ["cfo", "ceo"] }]

[[rules]]
name      = "budget"
action    = "spend_money"
approvals = [{ role = "budget:{cost_centre}" }, { role = "manager" }]
fallback  = { role = "ceo", after = "30m" }

[[rules]]
name      = "the rest"
action    = "spend_money"
approvals = [{ role = "manager" }]
"#;

pub type Who = &'static str;
pub type Minutes = u32;

/// The payee that the register may have as an alias of payee 0.
pub const ALIAS: usize = 3;
/// The account that fails its check.
pub const INVALID: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terms {
    pub amount: u32,
    pub in_euros: bool,
    pub payee: usize,
    pub account: Option<usize>,
    pub reference: Option<usize>,
    pub run: Option<&'static str>,
    pub centre: Option<&'static str>,
}

impl Terms {
    fn pounds(&self) -> u32 {
        if self.in_euros { self.amount / 2 } else { self.amount }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Payee {
    pub has_alias: bool,
    pub accounts: Vec<usize>,
    pub blocked: bool,
}

#[derive(Debug, Clone)]
pub struct Payment {
    pub terms: Terms,
    pub row: Option<u32>,
    pub state: State,
    pub rule: Option<&'static str>,
    pub flags: BTreeSet<Flag>,
    /// Each voter, with the person whose seat it is.
    pub votes: Vec<(Who, Who)>,
    pub clerk: Who,
    pub account_is_filled_in: bool,
    authors: Vec<Who>,
    accounts: Vec<usize>,
    is_contested: bool,
    at: Minutes,
    /// To its payee and to its account, in pounds, as they were when it got its terms.
    totals: (u32, Option<u32>),
}

impl Payment {
    fn is_live(&self) -> bool {
        ![Rejected, Withdrawn].contains(&self.state)
    }

    fn is_open(&self) -> bool {
        [Pending, Approved].contains(&self.state)
    }

    fn was_approved(&self) -> bool {
        [Approved, Executing].contains(&self.state)
    }

    pub fn is_warned(&self) -> bool {
        [Duplicate, AmountChanged, AccountChanged].iter().any(|flag| self.flags.contains(flag))
    }

    fn seats(&self) -> usize {
        if matches!(self.rule, Some("new details" | "budget")) { 2 } else { 1 }
    }

    fn has_vote_for(&self, holders: &[Who]) -> bool {
        self.votes.iter().any(|(_, holder)| holders.contains(holder))
    }
}

#[derive(Default)]
pub struct Model {
    pub now: Minutes,
    pub payments: Vec<Payment>,
    pub register: BTreeMap<usize, Payee>,
    pub suspended: BTreeSet<Who>,
    /// When fay covers ben.
    pub delegation: std::ops::Range<Minutes>,
}

impl Model {
    /// All the names of a payee, and its entry.
    fn identify(&self, payee: usize) -> (Vec<usize>, Option<&Payee>) {
        match self.register.get(&0).filter(|first| first.has_alias && [0, ALIAS].contains(&payee)) {
            Some(first) => (vec![0, ALIAS], Some(first)),
            None => (vec![payee], self.register.get(&payee)),
        }
    }

    fn is_blocked(&self, terms: &Terms) -> bool {
        let has_the_account = |entry: &Payee| terms.account.is_some_and(|it| entry.accounts.contains(&it));
        self.identify(terms.payee).1.is_some_and(|entry| entry.blocked)
            || self.register.values().any(|entry| entry.blocked && has_the_account(entry))
    }

    /// `None` if the row has a request already.
    pub fn submit(&mut self, by: Who, terms: Terms, row: Option<u32>) -> Option<usize> {
        if let Some(holder) = self.payments.iter().position(|payment| row.is_some() && payment.row == row) {
            let payment = &mut self.payments[holder];
            let account = terms.account.filter(|account| !payment.accounts.contains(account));
            if let Some(account) = account.filter(|_| payment.is_open() && payment.terms.account.is_some()) {
                payment.accounts.push(account);
                payment.is_contested = true;
                payment.flags.insert(AccountChanged);
                self.route(holder);
            }
            return None;
        }
        let (flags, votes, authors, accounts, totals) = Default::default();
        let (state, rule, clerk, at, account_is_filled_in) = (Pending, None, by, self.now, false);
        self.payments.push(Payment {
            terms,
            row,
            state,
            rule,
            flags,
            votes,
            clerk,
            account_is_filled_in,
            authors,
            accounts,
            is_contested: false,
            at,
            totals,
        });
        self.give_terms(self.payments.len() - 1, by, terms);
        Some(self.payments.len() - 1)
    }

    pub fn amend(&mut self, index: usize, by: Who, terms: Terms) -> bool {
        let may = self.payments[index].is_open() && self.payments[index].clerk == by;
        may.then(|| self.give_terms(index, by, terms)).is_some()
    }

    fn give_terms(&mut self, index: usize, by: Who, mut terms: Terms) {
        let is_left_out = terms.account.is_none();
        if let Some(&[sole]) = self.identify(terms.payee).1.map(|entry| &entry.accounts[..]) {
            terms.account.get_or_insert(sole);
        }
        let (flags, totals) = (self.flags(index, &terms), self.totals(index, &terms));
        let payment = &mut self.payments[index];
        (payment.terms, payment.flags, payment.totals, payment.at) = (terms, flags, totals, self.now);
        payment.account_is_filled_in = is_left_out && terms.account.is_some();
        payment.authors.push(by);
        payment.accounts.extend(terms.account);
        self.route(index);
    }

    fn others(&self, index: usize) -> impl Iterator<Item = &Payment> {
        self.payments.iter().enumerate().filter(move |(other, _)| *other != index).map(|(_, other)| other)
    }

    fn flags(&self, index: usize, terms: &Terms) -> BTreeSet<Flag> {
        let (names, entry) = self.identify(terms.payee);
        let any = |is_so: &dyn Fn(&Payment) -> bool| self.others(index).any(is_so);
        let has_name = |other: &Payment| names.contains(&other.terms.payee);
        let has_account = |other: &Payment| terms.account.is_some() && other.terms.account == terms.account;
        let has_amount =
            |other: &Payment| (other.terms.amount, other.terms.in_euros) == (terms.amount, terms.in_euros);
        let has_reference =
            |other: &Payment| terms.reference.is_some() && other.terms.reference == terms.reference;
        let goes_there = |other: &Payment| has_name(other) || has_account(other);
        let is_waived =
            |other: &Payment| terms.run.is_some() && other.terms.run == terms.run && other.is_open();
        let is_the_invoice = |other: &Payment| {
            other.is_live() && goes_there(other) && has_reference(other) && !is_waived(other)
        };
        let is_listed =
            |entry: &Payee| terms.account.is_some_and(|account| entry.accounts.contains(&account));

        let is_established = any(&|other| has_name(other) && other.was_approved());
        let vouches = |other: &Payment| {
            other.was_approved() || !(is_established || other.flags.contains(&AccountChanged))
        };
        let had_another = self.payments[index].accounts.iter().any(|account| Some(*account) != terms.account)
            || any(&|other| {
                has_name(other)
                    && (other.is_live()
                        || other.accounts.iter().any(|account| Some(*account) != terms.account))
            });
        let is_new_account = match entry {
            Some(entry) if !entry.accounts.is_empty() => !is_listed(entry),
            _ => {
                (had_another || entry.is_some())
                    && !any(&|other| {
                        other.is_live() && has_name(other) && has_account(other) && vouches(other)
                    })
            }
        };
        let is_duplicate = any(&|other| is_the_invoice(other) && has_amount(other));
        let is_same = |other: &Payment| {
            if terms.reference.is_some() { has_reference(other) } else { has_amount(other) }
        };
        let is_anothers =
            self.register.iter().any(|(payee, entry)| !names.contains(payee) && is_listed(entry));
        let flags = [
            (Duplicate, is_duplicate),
            (AmountChanged, !is_duplicate && any(&is_the_invoice)),
            (
                AccountChanged,
                self.payments[index].is_contested || (terms.account.is_some() && is_new_account),
            ),
            (NewPayee, entry.is_none() && !is_established),
            (
                SharedAccount,
                is_anothers || any(&|other| other.is_live() && has_account(other) && !has_name(other)),
            ),
            (InvalidAccount, terms.account == Some(INVALID)),
            (RejectedBefore, any(&|other| other.state == Rejected && goes_there(other) && is_same(other))),
            (
                Unregistered,
                !entry.is_some_and(|it| is_listed(it) || (terms.account.is_none() && it.accounts.is_empty())),
            ),
        ];
        flags.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
    }

    fn totals(&self, index: usize, terms: &Terms) -> (u32, Option<u32>) {
        let total = |counts: &dyn Fn(&Terms) -> bool| {
            let recent = self.others(index).filter(|other| other.is_live() && other.at + 127 > self.now);
            terms.pounds()
                + recent.filter(|other| counts(&other.terms)).map(|other| other.terms.pounds()).sum::<u32>()
        };
        let by_account = terms.account.map(|_| total(&|other| other.account == terms.account));
        let by_name = total(&|other| self.identify(terms.payee).0.contains(&other.payee));
        (by_name.max(by_account.unwrap_or(0)), by_account)
    }

    fn route(&mut self, index: usize) {
        let is_blocked = self.is_blocked(&self.payments[index].terms);
        let payment = &mut self.payments[index];
        let is_new = payment.flags.contains(&NewPayee) || payment.flags.contains(&AccountChanged);
        (payment.rule, payment.state) = match payment.totals {
            _ if is_blocked => (None, Rejected),
            _ if is_new && payment.terms.pounds() < 1000 => (Some("new details"), Pending),
            (..700, _) if !payment.is_warned() => (Some("small"), Approved),
            (_, Some(..1500)) => (Some("one account"), Pending),
            _ if payment.terms.centre.is_some() => (Some("budget"), Pending),
            _ => (Some("the rest"), Pending),
        };
        payment.votes.clear();
    }

    /// In whose seat a vote would be cast now, if it would be taken.
    pub fn seat_for(&self, index: usize, voter: Who) -> Option<Who> {
        let payment = &self.payments[index];
        let holder = if voter == "fay" && self.delegation.contains(&self.now) { "ben" } else { voter };
        let is_able = |name: Who| !self.suspended.contains(name) && !payment.authors.contains(&name);
        let has_budget_holder = payment.terms.centre == Some("it") && is_able("ida");
        let is_late = self.now >= payment.at + 30;
        let has_room = match (payment.rule?, holder) {
            ("new details" | "the rest", "ben" | "cho") | ("one account", "dev" | "joe") => true,
            ("budget", "ben" | "cho") => !payment.has_vote_for(&["ben", "cho"]),
            ("budget", "ida") => has_budget_holder && !payment.has_vote_for(&["the vacancy"]),
            ("budget", "joe") => is_late || !has_budget_holder,
            _ => false,
        };
        let has_voted = payment.votes.iter().any(|vote| vote.0 == voter || vote.1 == holder);
        let may = payment.state == Pending && has_room && is_able(voter) && is_able(holder) && !has_voted;
        may.then_some(if (payment.rule, holder, is_late) == (Some("budget"), "joe", false) {
            "the vacancy"
        } else {
            holder
        })
    }

    pub fn approve(&mut self, index: usize, voter: Who) -> bool {
        let Some(holder) = self.seat_for(index, voter) else { return false };
        let payment = &mut self.payments[index];
        payment.votes.push((voter, holder));
        if payment.votes.len() == payment.seats() {
            (payment.state, payment.is_contested) = (Approved, false);
        }
        true
    }

    /// Moves a payment that is in one of these states.
    pub fn shift(&mut self, index: usize, from: &[State], to: State) -> bool {
        let state = &mut self.payments[index].state;
        from.contains(state).then(|| *state = to).is_some()
    }

    pub fn put_in_the_register(&mut self, payee: usize, entry: Payee) {
        let mut dropped = self.register.insert(payee, entry.clone()).unwrap_or_default().accounts;
        dropped.retain(|account| !entry.accounts.contains(account));
        for index in 0..self.payments.len() {
            let payment = &mut self.payments[index];
            if payment.is_open() && payment.terms.account.is_some_and(|account| dropped.contains(&account)) {
                payment.flags.extend([AccountChanged, Unregistered]);
                self.route(index);
            }
        }
    }

    /// What suspensions and blocks do to the open payments.
    pub fn sweep(&mut self) {
        for index in 0..self.payments.len() {
            let is_blocked = self.is_blocked(&self.payments[index].terms);
            let payment = &mut self.payments[index];
            let before = payment.votes.len();
            if is_blocked && payment.is_open() {
                (payment.rule, payment.state) = (None, Rejected);
            } else if payment.is_open() {
                payment.votes.retain(|(voter, _)| !self.suspended.contains(voter));
                payment.state = if payment.votes.len() < before { Pending } else { payment.state };
            }
        }
    }
}
