//! Settles a row's currency from all that speaks of it, and refuses a contradiction.

use super::payment::Source;
use super::{Field, ListError, Options, vocabulary};
use crate::domain::Currency;
use crate::files::amount::{Amount, Sign};
use crate::files::table::Row;

/// A sign or a code, and where it was found.
#[derive(Clone, Copy)]
struct Mention<'a> {
    sign: Sign,
    line: u32,
    text: &'a str,
    from: &'static str,
}

/// What is said of the currency of a whole list.
pub(super) struct Currencies<'a> {
    source: &'a Source,
    given: Option<Currency>,
    heading: Vec<Mention<'a>>,
}

impl<'a> Currencies<'a> {
    /// Reads the amount's header, and the unit in the row below it if there is one.
    pub fn of(source: &'a Source, options: &Options) -> Result<Self, ListError> {
        let Source { table, columns } = source;
        let has_figure = |text: &str| text.contains(|c| matches!(c, '1'..='9'));
        let units = columns.body(table).next().filter(|&row| {
            columns.cell(row, Field::Payee).is_none()
                && !columns.text(row, Field::Amount).is_some_and(has_figure)
        });
        let mut heading = Vec::new();
        for row in source.header().into_iter().chain(units) {
            let Some(text) = columns.text(row, Field::Amount) else { continue };
            if vocabulary::is_scaled(text) {
                return Err(ListError::ScaledAmounts { line: row.line(), header: text.to_owned() });
            }
            let mention = |sign| Mention { sign, line: row.line(), text, from: "the amount's header" };
            heading.extend(vocabulary::signs(text).into_iter().map(mention));
        }
        Ok(Self { source, given: options.currency, heading })
    }

    /// The currency of a row whose amount is written as `value`.
    pub fn of_row(&self, row: Row<'a>, amount: Amount, value: &'a str) -> Result<Currency, ListError> {
        let line = row.line();
        let in_column = self.in_column(row)?;
        // The option stands in for a currency column, and so gives way to one.
        let given = self.given.filter(|_| in_column.and_then(|said| said.sign.currency()).is_none());
        let given = given.map(|currency| (currency, "--currency"));
        let beside = amount.sign.map(|sign| Mention { sign, line, text: value, from: "the amount" });
        let mut mentions = in_column.iter().chain(&self.heading).chain(&beside);
        let (currency, from) = given
            .or_else(|| mentions.clone().find_map(|said| Some((said.sign.currency()?, said.from))))
            .ok_or_else(|| ListError::NoCurrency { line, value: value.to_owned() })?;
        match mentions.find(|said| !said.sign.allows(currency)) {
            Some(&Mention { line, text, .. }) => {
                Err(ListError::WrongCurrency { line, value: text.to_owned(), currency, from })
            }
            None => Ok(currency),
        }
    }

    fn in_column(&self, row: Row<'a>) -> Result<Option<Mention<'a>>, ListError> {
        let Some(text) = self.source.columns.text(row, Field::Currency) else { return Ok(None) };
        let sign = Sign::parse(text).ok_or_else(|| ListError::Unreadable {
            line: row.line(),
            problem: format!("currency {:?} is not an ISO 4217 code", super::excerpt(text)),
        })?;
        Ok(Some(Mention { sign, line: row.line(), text, from: "the currency column" }))
    }
}
