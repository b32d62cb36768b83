//! The part of the books and of the ledger that a statement is compared with, or that findings come from.
//!
//! It starts with what is open, and grows by days, by ids and by what those lead to.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use chrono::NaiveDate;

use super::payment::Payment;
use crate::api::{Disposition, Filter, MAX_IDS, Request, to_the_end};
use crate::audit::books::{Books, Days};
use crate::client::{Client, ClientError};
use crate::domain::{Book, EntryId, Name, OwnAccount, Position, RequestId, State};

#[derive(Debug, Default)]
pub struct Snapshot {
    pub accounts: BTreeMap<Name, OwnAccount>,
    pub books: Books,
    /// In the order of the log. Those of one request stand together.
    pub payments: Vec<Payment>,
}

impl Snapshot {
    /// The books of the accounts in the controls.
    pub fn own_books(&self) -> Vec<Book> {
        self.accounts.values().map(book_of).collect()
    }
}

pub fn book_of(account: &OwnAccount) -> Book {
    Book { account: Some(account.number()), currency: account.currency }
}

/// A snapshot that is being read.
pub struct Reader<'a> {
    pub client: &'a dyn Client,
    pub accounts: BTreeMap<Name, OwnAccount>,
    pub books: Books,
    /// Only requests with this action give payments.
    action: Option<&'a str>,
    payments: BTreeMap<Position, Vec<Payment>>,
    /// What has been read, or was asked for in vain.
    days: Vec<Days>,
    requests: HashSet<RequestId>,
    entries: HashSet<EntryId>,
}

impl<'a> Reader<'a> {
    /// Starts with what is open in the books, before any request. If someone matches an entry meanwhile, it then shows as
    /// a second debit for its request, and the ledger refuses that finding.
    pub async fn open(client: &'a dyn Client, action: Option<&'a str>) -> Result<Self, ClientError> {
        let (mut books, (payments, days, requests, entries)) = (Books::default(), Default::default());
        let read = |at: Option<String>| async move { client.open_books(at.as_deref()).await };
        to_the_end(read, |record| books.insert(record)).await?;
        Ok(Self {
            client,
            accounts: client.accounts().await?,
            books,
            action,
            payments,
            days,
            requests,
            entries,
        })
    }

    pub fn payments(&self) -> impl Iterator<Item = &Payment> {
        self.payments.values().flatten()
    }

    pub async fn add_days(&mut self, mut wanted: Vec<Days>) -> Result<(), ClientError> {
        wanted.retain(|days| {
            !self.days.iter().any(|read| read.contains(days.start()) && read.contains(days.end()))
        });
        self.days.extend(wanted.iter().cloned());
        read_days(self.client, wanted, &mut self.books).await
    }

    /// Those that may yet be paid or have not been heard of, and those that are done since a day and have no debit.
    pub async fn add_open_payments(&mut self, since: NaiveDate) -> Result<(), ClientError> {
        // In this order, so that one which becomes done meanwhile is not missed by both.
        let states = vec![State::Retryable, State::Executing, State::ReconciliationRequired];
        self.add_listed(Filter { states, ..Filter::default() }).await?;
        let client = self.client;
        let read = |at: Option<String>| async move { client.unbooked(since, at.as_deref()).await };
        to_the_end(read, |request| self.take(&request)).await
    }

    pub async fn add_everything(&mut self) -> Result<(), ClientError> {
        self.add_days(vec![NaiveDate::MIN..=NaiveDate::MAX]).await?;
        self.add_listed(Filter::default()).await
    }

    pub async fn add_listed(&mut self, filter: Filter) -> Result<(), ClientError> {
        let filter = Filter { action: self.action.map(String::from), ..filter };
        self.client.list_pages(&filter).for_each(|request| self.take(&request)).await
    }

    fn take(&mut self, request: &Request) {
        self.requests.insert(request.id);
        if self.action.is_none_or(|action| action == request.action) {
            self.payments.insert(request.position, Payment::all_of(request));
        }
    }

    pub async fn add_requests(&mut self, mut ids: Vec<RequestId>) -> Result<(), ClientError> {
        ids.retain(|id| self.requests.insert(*id));
        for ids in ids.chunks(MAX_IDS) {
            self.add_listed(Filter { ids: ids.into(), ..Filter::default() }).await?;
        }
        Ok(())
    }

    /// Adds the requests that the entries name, the entries of those requests, and so on.
    pub async fn follow_links(&mut self) -> Result<(), ClientError> {
        loop {
            let named = self.books.entries().flat_map(|entry| {
                entry.requests().iter().chain(entry.doubt.iter().flat_map(|doubt| &doubt.requests))
            });
            self.add_requests(named.copied().collect()).await?;
            let undone = self.books.entries().filter_map(|entry| match entry.disposition {
                Some(Disposition::Reversed { with }) => Some(with),
                _ => None,
            });
            let booked = self
                .payments()
                .flat_map(|it| it.debit.map(|debit| debit.entry).into_iter().chain(it.credit()));
            let mut missing = BTreeSet::from_iter(booked.chain(undone));
            missing.retain(|id| self.books.entry(*id).is_none() && self.entries.insert(*id));
            if missing.is_empty() {
                return Ok(());
            }
            self.add_records(&Vec::from_iter(missing)).await?;
        }
    }

    /// The ids are in order.
    async fn add_records(&mut self, mut ids: &[EntryId]) -> Result<(), ClientError> {
        while !ids.is_empty() {
            let asked = &ids[..ids.len().min(MAX_IDS)];
            let page = self.client.book_records(asked).await?;
            let last = page.next.and_then(|last| asked.iter().position(|id| id.to_string() == last));
            ids = &ids[last.map_or(asked.len(), |at| at + 1)..];
            page.items.into_iter().for_each(|record| self.books.insert(record));
        }
        Ok(())
    }

    pub fn finish(self) -> Snapshot {
        Snapshot {
            accounts: self.accounts,
            books: self.books,
            payments: self.payments.into_values().flatten().collect(),
        }
    }
}

pub async fn read_days(client: &dyn Client, wanted: Vec<Days>, books: &mut Books) -> Result<(), ClientError> {
    for days in joined(wanted) {
        let last = EntryId::start_for(*days.end()) + "~";
        let mut cursor = Some(EntryId::start_for(days_before(*days.start(), 1)));
        while cursor.is_some() {
            let page = client.books(cursor.as_deref()).await?;
            cursor = page.next.filter(|next| *next < last);
            page.items
                .into_iter()
                .filter(|it| it.id().to_string() < last)
                .for_each(|record| books.insert(record));
        }
    }
    Ok(())
}

/// The same days, with those that overlap as one.
fn joined(mut days: Vec<Days>) -> Vec<Days> {
    days.sort_by_key(|it| *it.start());
    days.dedup_by(|later, earlier| {
        let overlaps = later.start() <= earlier.end();
        if overlaps {
            *earlier = *earlier.start()..=*earlier.end().max(later.end());
        }
        overlaps
    });
    days
}

/// The day that lies so many before another, or else the first of all.
pub fn days_before(day: NaiveDate, count: u16) -> NaiveDate {
    day.checked_sub_days(chrono::Days::new(count.into())).unwrap_or(NaiveDate::MIN)
}

/// The names and aliases of each payee in the register.
pub async fn read_aliases(client: &dyn Client) -> Result<Vec<Vec<String>>, ClientError> {
    Ok(client.all_payees().await?.iter().map(|payee| payee.names().cloned().collect()).collect())
}
