//! Reads all that a statement is compared with.

use std::collections::BTreeMap;

use super::payment::Payment;
use crate::api::{Filter, Request, to_the_end};
use crate::audit::books::Books;
use crate::client::{Client, ClientError};
use crate::domain::{Book, Name, OwnAccount};

#[derive(Debug, Default)]
pub struct Snapshot {
    pub accounts: BTreeMap<Name, OwnAccount>,
    pub books: Books,
    /// Those of one request stand together.
    pub payments: Vec<Payment>,
}

impl Snapshot {
    /// The books come first. A match that is made meanwhile then shows as a second debit for its request, and the
    /// ledger refuses that finding.
    pub async fn read(client: &dyn Client, action: Option<String>) -> Result<Self, ClientError> {
        let (books, mut payments) = (read_books(client).await?, Vec::new());
        let take = |request: Request| payments.extend(Payment::all_of(&request));
        client.list_pages(&Filter { action, ..Filter::default() }).for_each(take).await?;
        Ok(Self { accounts: client.accounts().await?, books, payments })
    }

    /// The books of the accounts in the controls.
    pub fn own_books(&self) -> Vec<Book> {
        self.accounts.values().map(book_of).collect()
    }
}

pub fn book_of(account: &OwnAccount) -> Book {
    Book { account: Some(account.number()), currency: account.currency }
}

async fn read_books(client: &dyn Client) -> Result<Books, ClientError> {
    let (read, mut books) =
        (|at: Option<String>| async move { client.books(at.as_deref()).await }, Books::default());
    to_the_end(read, |record| books.insert(record)).await?;
    Ok(books)
}

/// The names and aliases of each payee in the register.
pub async fn read_aliases(client: &dyn Client) -> Result<Vec<Vec<String>>, ClientError> {
    Ok(client.all_payees().await?.iter().map(|payee| payee.names().cloned().collect()).collect())
}
