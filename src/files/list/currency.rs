//! Settles a row's currency from all that speaks of it, and refuses a contradiction.

use std::collections::BTreeSet;

use super::{Field, ListError, Options, Remarks};
use crate::domain::Currency;
use crate::files::amount::{Amount, Sign};
use crate::files::columns::Columns;
use crate::files::table::Row;
use crate::files::{excerpt, header};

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
    columns: &'a Columns<Field>,
    given: Option<Currency>,
    heading: Vec<Mention<'a>>,
}

impl<'a> Currencies<'a> {
    /// Reads the amount's header, and the unit in the row below it if there is one.
    pub fn of(columns: &'a Columns<Field>, options: &Options) -> Result<Self, ListError> {
        let has_figure = |text: &str| text.contains(|c| matches!(c, '1'..='9'));
        let units = columns.body().next().filter(|&row| {
            columns.cell(row, Field::Payee).is_none()
                && !columns.text(row, Field::Amount).is_some_and(has_figure)
        });
        let mut heading = Vec::new();
        for row in columns.header().into_iter().chain(units) {
            let Some(text) = columns.text(row, Field::Amount) else { continue };
            if header::unit(text).is_some() {
                return Err(ListError::ScaledAmounts { line: row.line(), header: text.to_owned() });
            }
            let mention = |sign| Mention { sign, line: row.line(), text, from: "the amount's header" };
            heading.extend(header::signs(text).into_iter().map(mention));
        }
        Ok(Self { columns, given: options.currency, heading })
    }

    /// An amount in the books' own currency must not be put together with the currency of its invoice.
    pub fn check_local_amounts(&self, options: &Options, remarks: &mut Remarks) -> Result<(), ListError> {
        const LOCAL: &str =
            "local loc lc lcy base home functional accounted reporting company ledger hauswahrung hw";
        let columns = self.columns;
        let (Some(amount), Some(currency)) =
            (columns.column_of(Field::Amount), columns.column_of(Field::Currency))
        else {
            return Ok(());
        };
        let is_settled = [Field::Amount, Field::Currency].iter().any(|field| options.map.contains_key(field));
        if is_settled || !header::has_word(&amount.header, LOCAL) || header::has_word(&currency.header, LOCAL)
        {
            return Ok(());
        }
        let named =
            columns.body().filter_map(|row| Sign::parse(columns.text(row, Field::Currency)?)?.currency());
        if BTreeSet::from_iter(named.chain(self.given)).len() > 1 {
            return Err(ListError::LocalAmounts { line: columns.line(), amount, currency });
        }
        let what = format!(
            "{amount} is paid in the currency of {currency}, which is right only if that is the local one"
        );
        remarks.notice(&[columns.line()], &what);
        Ok(())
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
        let Some(text) = self.columns.text(row, Field::Currency) else { return Ok(None) };
        let sign = Sign::parse(text).ok_or_else(|| ListError::Unreadable {
            line: row.line(),
            problem: format!("currency {:?} is not an ISO 4217 code", excerpt(text)),
        })?;
        Ok(Some(Mention { sign, line: row.line(), text, from: "the currency column" }))
    }
}
