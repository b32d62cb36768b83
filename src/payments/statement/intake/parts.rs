//! Turns a file's booking into the entries that the books keep: one for each of its transactions.

use std::collections::BTreeSet;

use crate::api::EntryText;
use crate::domain::{Batch, Book, Booking, Side, likeness};
use crate::files::statement::{Entry, Transaction};
use crate::payments::statement::account_numbers::SEPARATOR;
use crate::payments::statement::comparison::Line;
use crate::payments::statement::vocabulary::speaks_of_a_return;
use crate::payments::statement::words::{Words, start_of};

/// Room for the references, or the accounts, of a large batch whose amounts are not given.
const MAX_TEXT_BYTES: usize = 128 << 10;
const MAX_FIELD_BYTES: usize = 500;

/// An entry that is not yet in the books. Its `nth` is 0.
pub struct Part {
    pub booking: Booking,
    pub text: EntryText,
    pub line: Line,
}

impl Part {
    /// A transaction of zero moves nothing, and is left out.
    pub fn all_of(entry: &Entry, book: &Book, format: &str) -> Vec<Self> {
        let moving = Vec::from_iter(entry.transactions.iter().filter(|it| !it.amount.is_zero()));
        let part = |(part, it): (u32, &&Transaction)| {
            let text = text_of(entry, it, book, format);
            let booking = Booking {
                book: book.clone(),
                date: entry.date,
                side: it.side,
                amount: it.amount,
                nth: 0,
                batch: (moving.len() > 1).then(|| Batch { change: entry.change(), part }),
                // In the account's own currency, only charges excuse a difference from the amount booked.
                ordered: it.instructed.filter(|ordered| ordered.currency() != entry.currency),
                rate: it.exchange_rate,
                charges: it.charges,
                is_return: it.is_return
                    || entry.is_reversal
                    || (it.side == Side::Credit && speaks_of_a_return(&Words::of(&it.text))),
            };
            let Entry { date, currency, .. } = *entry;
            let line = Line {
                file: entry.file.clone(),
                line: it.line,
                date,
                amount: it.amount,
                currency,
                text: text.in_full(),
            };
            Self { booking, text, line }
        };
        (0..).zip(&moving).map(part).collect()
    }

    /// What the bank says of several parts, as if it had given no amounts for them.
    pub fn as_one(parts: &[Self]) -> EntryText {
        EntryText {
            text: Vec::from_iter(parts.iter().map(|part| part.text.in_full())).join(" "),
            account: listed(parts.iter().map(|part| part.text.account.as_deref())),
            ..EntryText::default()
        }
    }
}

fn text_of(entry: &Entry, it: &Transaction, book: &Book, format: &str) -> EntryText {
    let field =
        |text: Option<&String>| Some(start_of(text?, MAX_FIELD_BYTES).to_owned()).filter(|it| !it.is_empty());
    // Some exports have a column for the account that they are of.
    let others = it.account.as_ref().filter(|number| Some(likeness::account(number)) != book.account);
    let within = listed(it.accounts_within.iter().map(Option::as_deref));
    EntryText {
        format: format.into(),
        line: it.line,
        party: field(it.party.as_ref()),
        account: field(others).map(|number| number.replace(SEPARATOR, " ")).or(within),
        text: start_of(&it.text, MAX_TEXT_BYTES).into(),
        batch: field(Some(&entry.text)),
        bank_id: field(entry.bank_id.as_ref()),
        end_to_end_id: field(it.end_to_end_id.as_ref()),
        return_reason: field(it.return_reason.as_ref()),
    }
}

/// The accounts of a batch, with `?` for the payments that name none.
fn listed<'a>(accounts: impl Iterator<Item = Option<&'a str>>) -> Option<String> {
    let accounts = BTreeSet::from_iter(accounts);
    accounts.iter().flatten().next()?;
    let list = Vec::from_iter(accounts.iter().map(|it| it.unwrap_or("?"))).join(SEPARATOR);
    let cut = start_of(&list, 2 * MAX_TEXT_BYTES)
        .rsplit_once(SEPARATOR)
        .filter(|_| list.len() > 2 * MAX_TEXT_BYTES);
    Some(cut.map_or(list.as_str(), |(whole, _)| whole).to_owned())
}
