//! Chooses the statements that bear on some days, so that a report need not prove all that were ever loaded.

use super::{Books, Days};
use crate::api::LoadedStatement;
use crate::domain::Coverage;

impl Books {
    /// Statements from which the wanted days get the same balances, coverage and gaps as from all. Each book's first and
    /// last are among them. On other days they may show gaps that are not there.
    pub fn bearing_on(&self, is_any_wanted: impl Fn(Days) -> bool) -> Vec<&LoadedStatement> {
        let (mut statements, mut bearing) = (Vec::from_iter(self.statements()), Vec::new());
        statements.sort_by_key(|it| (&it.coverage.book, it.coverage.from));
        for of_a_book in statements.chunk_by(|a, b| a.coverage.book == b.coverage.book) {
            let mut reached = None;
            for (nth, &statement) in of_a_book.iter().enumerate() {
                let (this, next) = (&statement.coverage, of_a_book.get(nth + 1).map(|it| &it.coverage));
                // Leaving it out changes what is known from the end of those before it to the end of the next.
                let can_go = reached.zip(next).is_some_and(|(reached, next)| {
                    reached < this.from && takes_over(next, this) && !is_any_wanted(reached..=next.to)
                });
                bearing.extend((!can_go).then_some(statement));
                reached = reached.max(Some(this.to));
            }
        }
        bearing
    }
}

/// Whether later statements are compared with `next`, and never with the one before it.
fn takes_over(next: &Coverage, before: &Coverage) -> bool {
    let keeps_up_the_balances =
        before.opening.or(before.closing).is_none() || next.opening.and(next.closing).is_some();
    before.to < next.from && keeps_up_the_balances
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;
    use rand::{RngExt, SeedableRng, rngs::StdRng};
    use serde_json::json;

    use super::*;
    use crate::api::BookRecord;
    use crate::audit::books::Continuity;
    use crate::audit::books::tie_out::Account;
    use crate::domain::{Position, Timestamp};

    fn day(number: u64) -> NaiveDate {
        NaiveDate::default() + chrono::Days::new(number)
    }

    /// Mostly one after another. Some overlap, leave days out, lack a balance or contradict the one before.
    fn statements(dice: &mut StdRng) -> Vec<LoadedStatement> {
        let mut from = 10;
        let statement = |nth: u64| {
            let to = from + dice.random_range(0..3);
            let mut balance = || dice.random_bool(0.85).then(|| u8::from(dice.random_bool(0.2)).to_string());
            let coverage: Coverage = serde_json::from_value(json!({
                "book": { "account": null, "currency": "GBP" }, "from": day(from), "to": day(to),
                "opening": balance(), "closing": balance(), "change": "0", "states_its_period": true,
                "is_whole": dice.random_bool(0.9), "sha256": format!("{nth:064x}"),
            }))
            .unwrap();
            from =
                if dice.random_bool(0.7) { to + 1 } else { (to + dice.random_range(0..7)).saturating_sub(3) };
            let (id, position, by) = (coverage.id(), Position(nth), "ben".parse().unwrap());
            LoadedStatement { id, position, coverage, by, at: Timestamp::MIN, gaps: None }
        };
        (0..30).map(statement).collect()
    }

    fn books<'a>(statements: impl IntoIterator<Item = &'a LoadedStatement>) -> Books {
        statements.into_iter().map(|it| BookRecord::Statement(Box::new(it.clone()))).collect()
    }

    #[test]
    fn the_wanted_days_come_out_as_they_do_from_every_statement() {
        let mut left_out = 0;
        for seed in 0..500 {
            let mut dice = StdRng::seed_from_u64(seed);
            let (statements, start) = (statements(&mut dice), dice.random_range(0..80));
            let (all, book) = (books(&statements), &statements[0].coverage.book);
            let (from, to) = (day(start), day(start + dice.random_range(0..5)));
            let wanted = crate::audit::books::tie_out::days_to_tie_out(&all, book, &(from..=to));

            let part =
                books(all.bearing_on(|days| days.start() <= wanted.end() && wanted.start() <= days.end()));

            let outcome = |books: &Books| {
                let mut open = books.findings(&[], [], 0);
                let account = Account::tie_out(book, books, &open, (Some(from), Some(to)));
                open.retain(|finding| (from..=to).contains(&finding.date));
                let covers = Continuity::of(books, book).covers(from, to);
                (open, covers, account.in_words(), Vec::from_iter(account.lines()))
            };
            assert_eq!(outcome(&part), outcome(&all), "seed {seed}");
            left_out += statements.len() - part.statements().count();
        }
        assert!(left_out > 500 * 5, "{left_out}");
    }
}
