//! A row for each account: whether its entries lead from the bank's opening balance to its closing one, with each of
//! them explained.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::books::{BooksFold, Folded, own_books};
use crate::audit::books::tie_out::{Account, LINES, could_hold};
use crate::audit::replay::AppliedEvent;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::statement::Figure;
use crate::audit::report::survey::Plot;
use crate::audit::text::{visible, word};
use crate::domain::{Book, Name, Position, Refusal, likeness};

/// A payment that is released and not booked.
struct Unbooked {
    /// It has no account if any of its currency may pay.
    book: Book,
    amount: Decimal,
}

#[derive(Default)]
pub struct TieOut(BooksFold);

impl Fold for TieOut {
    const PLOTS: &[Plot] = &[];

    fn columns() -> Vec<&'static str> {
        let which = ["account", "number", "currency", "from", "to", "ties_out", "why"];
        [&which[..], &LINES, &["still_open", "still_open_count", "open_findings"]].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, _: &mut Context<'_>) -> Outcome {
        self.0.take(applied);
        Ok(())
    }

    fn finish(self, context: &mut Context<'_>) -> Outcome {
        let folded = self.0.finish(context)?;
        let unbooked = unbooked(&folded, context)?;
        let (books, mut lines) = (books(&folded, &unbooked, context)?, Vec::new());
        if books.is_empty() {
            context.note("There is no account and no statement, so there is nothing to tie out.");
        }
        for (book, name) in books {
            let account =
                Account::tie_out(&book, &folded.books, &folded.open, (context.query.from, context.query.to));
            let its_own = Vec::from_iter(unbooked.iter().filter(|payment| could_hold(&book, &payment.book)));
            let still_open =
                its_own.iter().fold(Decimal::ZERO, |sum, payment| sum.saturating_add(payment.amount));
            let sums = Vec::from_iter(account.lines().chain([Some(account.in_units(still_open))]));
            let (number, days) = (book.account.as_ref().map(|it| it.to_uppercase()), account.days.unzip());
            let label =
                name.as_ref().map(Name::to_string).or(number.clone()).unwrap_or(book.currency.to_string());
            let which = cells![name.as_ref(), number, book.currency, days.0, days.1];
            let verdict = cells![Cell::Word(word(&account.verdict())), account.objections().join("; ")];
            let amounts = Vec::from_iter(sums.iter().copied().map(Cell::from));
            let counts = cells![its_own.len(), account.open_findings];
            context.rows.put(Position(0), &[which, verdict, amounts, counts].concat())?;
            context.note(format!("The account {} {}.", visible(&label), visible(&account.in_words())));
            for (line, amount) in LINES.into_iter().chain(["still_open"]).zip(sums) {
                lines.extend(amount.map(|amount| cells![label.clone(), line, amount, book.currency]));
            }
        }
        let columns = &["account", "line", "amount", "currency"];
        context.statement.figures.push(Figure {
            name: "balances",
            title: "From opening to closing",
            columns,
            rows: lines,
        });
        if unbooked.iter().any(|it| it.book.account.is_none()) && context.rows.entries.len() > 1 {
            context.note("A payment that names no account is still open in each account of its currency.");
        }
        Ok(())
    }
}

/// The payments that were released by the end of the period, and booked after it or not yet.
fn unbooked(folded: &Folded, context: &mut Context<'_>) -> Outcome<Vec<Unbooked>> {
    let mut found = Vec::new();
    for id in &folded.released {
        context.step(folded.released.len());
        let request = context.request(*id)?;
        let open = request.attempt().filter(|_| folded.is_still_open(&request)).map(|attempt| attempt.id);
        for attempt in request.attempts.iter().filter(|it| !context.period.has_ended(it.claimed_at)) {
            let Some(money) = attempt.amount else { continue };
            let late = attempt.debit.filter(|debit| context.query.to.is_some_and(|to| to < debit.date));
            if late.is_some() || open == Some(attempt.id) {
                let booked_in =
                    late.and_then(|debit| folded.books.entry(debit.entry)).map(|it| &it.booking.book);
                let account = match booked_in.filter(|book| book.currency == money.currency()) {
                    Some(book) => book.account.clone(),
                    None => attempt.from.clone(),
                };
                found.push(Unbooked {
                    book: Book { account, currency: money.currency() },
                    amount: money.amount(),
                });
            }
        }
    }
    Ok(found)
}

/// The books that were asked for, with their names in the controls. A payment that no known book could pay has one too.
fn books(
    folded: &Folded,
    unbooked: &[Unbooked],
    context: &Context<'_>,
) -> Outcome<BTreeMap<Book, Option<Name>>> {
    let controls = &context.replay.authority().controls;
    let mut books = BTreeMap::from_iter(own_books(controls).map(|(name, book)| (book, Some(name.clone()))));
    for book in folded.books.books().into_iter().chain(folded.books.entries().map(|it| &it.booking.book)) {
        if !books.contains_key(book) {
            books.insert(book.clone(), None);
        }
    }
    for payment in unbooked {
        if !books.keys().any(|book| could_hold(book, &payment.book)) {
            books.insert(payment.book.clone(), None);
        }
    }
    let Some(wanted) = &context.query.account else { return Ok(books) };
    let named = own_books(controls).find(|(name, _)| name.as_str() == wanted).map(|(_, book)| book);
    let number = Some(likeness::account(wanted));
    books.retain(|book, _| named.as_ref().map_or(book.account == number, |named| named == book));
    if books.is_empty() {
        return Err(
            Refusal::invalid("account", "is no name in the controls, and no number of a statement").into()
        );
    }
    Ok(books)
}
