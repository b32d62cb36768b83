//! Works out a first register from what the ledger has paid.
//!
//! That money went to an account does not prove whose it is: a diverted payment was paid too. So of a payee's accounts,
//! only the first and those that were paid on two occasions count. One of those is dropped again if another took over
//! from it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::register::Register;
use super::wanted::Wanted;
use crate::api::{Filter, Payee, Request};
use crate::audit::text;
use crate::client::{Client, ClientError};
use crate::domain::{State, Timestamp, likeness, normalise};

/// How many accounts a reason tells of.
const NAMED_ACCOUNTS: usize = 8;

/// Some payments, counted. Their order is that in which they were requested.
struct Tally {
    count: usize,
    /// How many of them a person voted for.
    approved: usize,
    first: usize,
    last: usize,
    last_paid_at: Timestamp,
    /// The run of the first, if it had one.
    run: Option<String>,
    /// Whether they are more than one payment, or than one run.
    is_repeated: bool,
}

impl Tally {
    fn of(order: usize, request: &Request) -> Self {
        let (approved, run) = (usize::from(!request.approvals.is_empty()), request.run.clone());
        Self {
            count: 1,
            approved,
            first: order,
            last: order,
            last_paid_at: request.updated_at,
            run,
            is_repeated: false,
        }
    }

    fn add(&mut self, later: Self) {
        self.count += later.count;
        self.approved += later.approved;
        self.last = later.last;
        self.last_paid_at = self.last_paid_at.max(later.last_paid_at);
        self.is_repeated |= self.run.is_none() || self.run != later.run;
    }

    fn in_words(&self) -> String {
        let (payments, last) = (text::count(self.count, "payment"), text::time(self.last_paid_at));
        format!("{payments}, {} approved by a person, the last done at {last}", text::number(self.approved))
    }
}

/// What was paid to one payee.
#[derive(Default)]
struct Paid<'a> {
    registered: Option<&'a Payee>,
    payments: usize,
    /// How often each spelling of its name was used, and where first.
    spellings: HashMap<String, (usize, usize)>,
    /// By their likeness, each as it was first written.
    accounts: HashMap<String, (String, Tally)>,
}

/// The payees of the requests with this action that are done, and a notice for each that the register cannot take.
pub async fn wanted<'a>(
    client: &dyn Client,
    action: &str,
    register: &'a Register,
) -> Result<(Vec<Wanted<'a>>, Vec<String>), ClientError> {
    let (mut payees, mut order) = (BTreeMap::<String, Paid<'a>>::new(), 0);
    let count = |request: Request| {
        let Some(name) = request.payee.as_deref().filter(|name| is_given(name)) else { return };
        let key = likeness::payee(name);
        let registered = register.find(&key);
        let paid = payees.entry(registered.map_or(key, |payee| likeness::payee(&payee.name))).or_default();
        paid.registered = registered;
        paid.add(name.trim(), order, &request);
        order += 1;
    };
    let filter = Filter { states: vec![State::Done], action: Some(action.into()), ..Filter::default() };
    client.list_pages(&filter).for_each(count).await?;
    let (mut all, mut notices) = (Vec::new(), Vec::new());
    for paid in payees.values() {
        let names = paid.names();
        match paid.wanted(&names) {
            Ok(wanted) => all.push(wanted),
            Err(problem) => notices.push(format!("{:?} is left out, since it {problem}", names[0])),
        }
    }
    Ok((all, notices))
}

fn is_given(text: &str) -> bool {
    !normalise(text).replace('-', "").is_empty()
}

impl<'a> Paid<'a> {
    fn add(&mut self, name: &str, order: usize, request: &Request) {
        self.payments += 1;
        self.spellings.entry(name.into()).or_insert((0, order)).0 += 1;
        let Some(account) = request.account.as_deref().filter(|account| is_given(account)) else { return };
        let (key, payment) = (likeness::account(account), Tally::of(order, request));
        match self.accounts.get_mut(&key) {
            Some((_, tally)) => tally.add(payment),
            None => _ = self.accounts.insert(key, (account.trim().into(), payment)),
        }
    }

    /// The commonest first.
    fn names(&self) -> Vec<String> {
        let mut spellings = Vec::from_iter(&self.spellings);
        spellings.sort_unstable_by_key(|(_, (count, first))| (Reverse(count), first));
        spellings.into_iter().map(|(name, _)| name.clone()).collect()
    }

    fn wanted(&self, names: &[String]) -> Result<Wanted<'a>, String> {
        // What people have approved for the register outranks history.
        if self.registered.is_some_and(|payee| payee.blocked || !payee.accounts.is_empty()) {
            return Wanted::named(self.registered, [].into_iter());
        }
        let mut wanted = Wanted::named(self.registered, names.iter())?;
        wanted.note_two_companies();
        let mut accounts = Vec::from_iter(self.accounts.values());
        accounts.sort_unstable_by_key(|(_, tally)| tally.first);
        let newest = accounts.iter().rev().find(|(_, tally)| tally.is_repeated).or(accounts.first());
        let (mut kept, mut left_out) = (Vec::new(), Vec::new());
        for (index, (account, tally)) in accounts.iter().enumerate() {
            let paid = format!("{account:?} ({})", tally.in_words());
            if index > 0 && !tally.is_repeated {
                left_out.push(format!("{paid} is left out, since it was paid on only one occasion"));
            } else if newest.is_some_and(|(_, newest)| tally.last < newest.first) {
                left_out.push(format!("{paid} is left out, since a later account took over from it"));
            } else {
                kept.push((account, paid));
            }
        }
        wanted.set_accounts(kept.iter().map(|(account, _)| *account))?;
        let payments = text::count(self.payments, "payment");
        wanted.basis = match kept.is_empty() {
            true => format!("From {payments} that the ledger has made, with no account."),
            false => format!(
                "From {payments} that the ledger has made: to {}.",
                text::list(kept.iter().map(|(_, paid)| paid))
            ),
        };
        let unnamed = left_out.len().saturating_sub(NAMED_ACCOUNTS);
        wanted.notes.extend(left_out.into_iter().skip(unnamed));
        if unnamed > 0 {
            wanted.note(format!("it was also paid at {}", text::count(unnamed, "earlier account")));
        }
        Ok(wanted)
    }
}
