//! Divides a file among the books of our accounts.

use std::collections::{BTreeMap, HashSet};

use rust_decimal::Decimal;

use super::account_numbers::is_same;
use super::snapshot::book_of;
use crate::audit::books::Books;
use crate::audit::text;
use crate::client::ClientError;
use crate::domain::{Book, Coverage, Name, OwnAccount, likeness};
use crate::files::statement::{Account, Entry, Period, Statement};

const SAME_PAYMENTS: &str = "it has the payments of an earlier file, and only one of the two names its account, so they \
    are taken to be of the same; name your accounts in the controls, and nothing need be guessed";
const LOADED_UNNAMED: &str = "the books have some of its payments already, from a file that named no account before the \
    controls named any; load a statement that starts after the last day of that file";

/// What a file has for one book.
#[derive(Debug)]
pub struct Section<'a> {
    pub coverage: Coverage,
    pub entries: Vec<&'a Entry>,
}

/// Also says, in `notices`, where it took the caller's word.
pub fn divide<'a>(
    statement: &'a Statement,
    ours: &BTreeMap<Name, OwnAccount>,
    known: &Books,
    chosen: Option<&Name>,
    notices: &mut Vec<String>,
) -> Result<Vec<Section<'a>>, ClientError> {
    let shown = statement.accounts();
    let accounts = Vec::from_iter(shown.iter().map(|(account, _)| *account));
    let books = match chosen {
        Some(name) => books_with_a_choice(&accounts, ours, name, notices)?,
        None => accounts.iter().map(|account| book_for(account, ours).map(Some)).collect::<Result<_, _>>()?,
    };
    let mut by_book = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
    for (book, (account, entries)) in books.into_iter().zip(shown).filter_map(|(book, it)| Some((book?, it)))
    {
        let book = match same_account_as(&book, &entries, known) {
            Some(other) if ours.is_empty() => {
                notices.push(SAME_PAYMENTS.into());
                other.clone()
            }
            Some(_) => return Err(ClientError::usage(LOADED_UNNAMED)),
            None => book,
        };
        let section = by_book.entry(book).or_default();
        section.0.push(account);
        section.1.extend(entries);
    }
    by_book
        .into_iter()
        .map(|(book, (accounts, entries))| Section::new(statement, book, &accounts, entries))
        .collect()
}

/// Another book that has one of these entries as a payment, where either that or `own` is the default account's.
/// They are then one account, of which one file gives the number and another does not.
fn same_account_as<'a>(own: &Book, entries: &[&Entry], known: &'a Books) -> Option<&'a Book> {
    let booked = HashSet::<_>::from_iter(entries.iter().map(|entry| (entry.date, entry.change())));
    let may_be_it = |book: &&Book| {
        book.currency == own.currency
            && (book.account == own.account || book.account.is_none() || own.account.is_none())
    };
    let matched = known.entries().filter(|entry| !entry.requests().is_empty()).map(|entry| &entry.booking);
    let sharing = matched.filter(|it| booked.contains(&(it.date, it.whole_change()))).map(|it| &it.book);
    sharing.filter(may_be_it).min_by_key(|book| *book != own).filter(|book| *book != own)
}

fn book_for(account: &Account, ours: &BTreeMap<Name, OwnAccount>) -> Result<Book, ClientError> {
    let Account { number, currency, .. } = account;
    if ours.is_empty() {
        return Ok(Book { account: number.as_deref().map(likeness::account), currency: *currency });
    }
    let in_its_currency = Vec::from_iter(ours.iter().filter(|(_, own)| own.currency == *currency));
    let names = text::list(in_its_currency.iter().map(|(name, _)| name));
    let problem = match (recognise(account, ours), number, &in_its_currency[..]) {
        (Some(own), ..) | (None, None, &[(_, own)]) => return Ok(book_of(own)),
        (_, _, []) => format!("the controls have no account in {currency}; add it to them"),
        (_, None, _) => {
            format!("the file does not say which account it is of; pass --account with one of {names}")
        }
        (_, Some(number), _) => format!(
            "the file is of account {number:?}, which is not in the controls; if it is one of {names}, pass --account"
        ),
    };
    Err(ClientError::usage(problem))
}

/// The one account of ours that has this number.
fn recognise<'a>(account: &Account, ours: &'a BTreeMap<Name, OwnAccount>) -> Option<&'a OwnAccount> {
    let number = account.number.as_deref()?;
    let in_its_currency = || ours.values().filter(|own| own.currency == account.currency);
    let mut alike = in_its_currency().filter(|own| is_same(&own.account, number) == Some(true));
    let exact = in_its_currency().find(|own| own.number() == likeness::account(number));
    exact.or(alike.next().filter(|_| alike.next().is_none()))
}

/// The chosen account takes what the file has for no other of ours, unless the file has it by its number.
fn books_with_a_choice(
    accounts: &[&Account],
    ours: &BTreeMap<Name, OwnAccount>,
    name: &Name,
    notices: &mut Vec<String>,
) -> Result<Vec<Option<Book>>, ClientError> {
    let chosen =
        ours.get(name).ok_or_else(|| ClientError::usage(format!("the controls have no account {name}")))?;
    let chosen = book_of(chosen);
    let mut books = Vec::from_iter(accounts.iter().map(|account| recognise(account, ours).map(book_of)));
    let mut is_found = books.iter().flatten().any(|book| *book == chosen);
    let is_a_candidate = |(it, book): &(&&Account, &Option<Book>)| {
        book.is_none() && it.number.is_some() && it.currency == chosen.currency
    };
    if !is_found && accounts.iter().zip(&books).filter(is_a_candidate).count() > 1 {
        return Err(ClientError::usage(format!(
            "the file has several accounts, and none has the number of {name}"
        )));
    }
    let is_named = is_found;
    for (account, book) in accounts.iter().zip(&mut books).filter(|(_, book)| book.is_none()) {
        let number = account.number.as_deref().map_or("with no number".into(), |it| format!("{it:?}"));
        if account.currency == chosen.currency && (account.number.is_none() || !is_named) {
            (*book, is_found) = (Some(chosen.clone()), true);
            notices
                .extend(account.number.as_ref().map(|_| format!("account {number} is taken to be {name}")));
        } else {
            notices.push(format!(
                "the account {number}, in {}, is not {name} and is left out",
                account.currency
            ));
        }
    }
    if !is_found && !accounts.is_empty() {
        return Err(ClientError::usage(format!("the file is of another account or currency than {name}")));
    }
    Ok(books)
}

impl<'a> Section<'a> {
    /// A ZIP may spell one account in several ways, and so have several `accounts` for a book.
    fn new(
        statement: &Statement,
        book: Book,
        accounts: &[&Account],
        entries: Vec<&'a Entry>,
    ) -> Result<Self, ClientError> {
        let join = |a: Period, b: Period| Period { from: a.from.min(b.from), to: a.to.max(b.to) };
        let period = accounts.iter().map(|account| account.period).reduce(join).filter(|it| it.from <= it.to);
        let period =
            period.ok_or_else(|| ClientError::usage("an account has no day between --from and --to"))?;
        let change = entries.iter().map(|entry| entry.change()).sum::<Decimal>();
        let is_whole = statement.gaps.is_empty();
        let opening = accounts.iter().filter_map(|account| account.opening).min_by_key(|(date, _)| *date);
        let closing = accounts.iter().filter_map(|account| account.closing).max_by_key(|(date, _)| *date);
        // Balances that frame only some of a whole file's entries say nothing of its period.
        let frames_it = |((_, opening), (_, closing)): &((_, Decimal), (_, Decimal))| {
            (!is_whole || opening + change == *closing) && entries.iter().all(|it| period.contains(it.date))
        };
        let (opening, closing) = opening.zip(closing).filter(frames_it).map(|(a, b)| (a.1, b.1)).unzip();
        let coverage = Coverage {
            book,
            from: period.from,
            to: period.to,
            opening,
            closing,
            change,
            states_its_period: accounts.iter().all(|account| account.states_its_period),
            is_whole,
            sha256: statement.sha256.parse().map_err(ClientError::invalid)?,
        };
        Ok(Self { coverage, entries })
    }
}
