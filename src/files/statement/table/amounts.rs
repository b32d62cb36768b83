//! Reads the figures of a table's rows, and their currency.

use rust_decimal::Decimal;

use crate::domain::{Currency, Money};
use crate::files::DecimalMark;
use crate::files::amount::{self, Amount, Sign};
use crate::files::columns::Columns;
use crate::files::header::{self, Unit};
use crate::files::list::ListError;
use crate::files::statement::{Field, Options, Side, StatementError};
use crate::files::table::{Cell, Row};

/// A figure as a cell has it.
#[derive(Clone, Copy, Default)]
pub(super) struct Figure {
    /// With the sign that is written.
    pub value: Decimal,
    /// The side of `5.00 DR` or `CR 5.00`, which overrules any convention.
    pub side: Option<Side>,
    pub has_plus: bool,
}

impl Figure {
    /// Its value, if that says something about what the signs of its column mean.
    pub fn plain(self) -> Option<Decimal> {
        (self.side.is_none() && !self.value.is_zero()).then_some(self.value)
    }
}

/// What one row says about money. A figure that it lacks is zero.
pub(super) struct Figures<'a> {
    pub row: Row<'a>,
    pub currency: Currency,
    pub amount: Figure,
    pub debit: Figure,
    pub credit: Figure,
    pub fee: Figure,
    pub balance: Option<Decimal>,
}

/// How a table spells its amounts, as settled from all of them.
pub(super) struct Amounts<'a> {
    columns: &'a Columns<Field>,
    mark: DecimalMark,
    /// What the amounts' headers say of the currency.
    heading: Vec<Sign>,
    /// The columns whose headers say that they are in pence or cents.
    pub in_minor_units: Vec<usize>,
    given: Option<Currency>,
}

impl<'a> Amounts<'a> {
    pub fn settle(
        columns: &'a Columns<Field>,
        rows: &[Row<'a>],
        options: &Options,
    ) -> Result<Self, StatementError> {
        let cells = rows.iter().flat_map(|&row| columns.amounts(row).map(move |cell| (row.line(), cell)));
        let mark = amount::decimal_mark(options.decimal, cells).map_err(ListError::from)?;
        let (mut heading, mut in_minor_units) = (Vec::new(), Vec::new());
        if let Some(header) = columns.header() {
            heading.extend(columns.amounts(header).flat_map(|cell| header::signs(cell.text)));
            let others =
                [Field::Balance, Field::Fee].into_iter().filter_map(|field| columns.cell(header, field));
            for cell in columns.amounts(header).chain(others) {
                match header::unit(cell.text) {
                    Some(Unit::Minor) => in_minor_units.push(cell.column),
                    Some(Unit::Multiple) => {
                        return Err(ListError::ScaledAmounts {
                            line: header.line(),
                            header: cell.text.into(),
                        }
                        .into());
                    }
                    None => {}
                }
            }
        }
        Ok(Self { columns, mark, heading, in_minor_units, given: options.currency })
    }

    pub fn figures(&self, row: Row<'a>) -> Result<Figures<'a>, StatementError> {
        let currency = self.currency(row)?;
        let read = |field| match self.columns.cell(row, field) {
            Some(cell) if cell.is_uncomputed => Err(StatementError::damaged(
                row.line(),
                format!("the {field} is a formula with no stored value"),
            )),
            Some(cell) => (self.figure(cell, currency))
                .ok_or_else(|| StatementError::unreadable(row.line(), "an amount", cell.text)),
            None => Ok(Figure::default()),
        };
        let (amount, debit, credit) = (read(Field::Amount)?, read(Field::Debit)?, read(Field::Credit)?);
        if !debit.value.is_zero() && !credit.value.is_zero() {
            return Err(StatementError::damaged(row.line(), "the row has both a debit and a credit"));
        }
        let balance = self.columns.cell(row, Field::Balance).and_then(|cell| self.balance(cell, currency));
        Ok(Figures { row, currency, amount, debit, credit, fee: read(Field::Fee)?, balance })
    }

    pub fn balance(&self, cell: Cell<'_>, currency: Currency) -> Option<Decimal> {
        let Figure { value, side, .. } = self.figure(cell, currency)?;
        Some(side.map_or(value, |side| side.signed(value.abs())))
    }

    pub fn figure(&self, cell: Cell<'_>, currency: Currency) -> Option<Figure> {
        let mut value = Amount::of(cell)?.value(self.mark)?;
        if self.in_minor_units.contains(&cell.column) {
            value *= Decimal::new(1, currency.minor_units());
        }
        let side = cell.text.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
            "DR" | "Dr" | "dr" => Some(Side::Debit),
            "CR" | "Cr" | "cr" => Some(Side::Credit),
            _ => None,
        });
        Some(Figure { value, side, has_plus: cell.text.starts_with('+') })
    }

    /// The amount that was ordered, where that was in another currency.
    pub fn ordered(&self, row: Row<'a>, booked_in: Currency) -> Option<Money> {
        let amount = Amount::of(self.columns.cell(row, Field::Ordered)?)?;
        let sign = self.columns.text(row, Field::OrderedCurrency).and_then(Sign::parse).or(amount.sign);
        let currency = sign?.currency().filter(|currency| *currency != booked_in)?;
        Money::new(amount.value(self.mark)?.abs(), currency).ok()
    }

    /// The one currency that the column, the header, the amount and the option all allow.
    fn currency(&self, row: Row<'a>) -> Result<Currency, StatementError> {
        let line = row.line();
        let parse =
            |text| Sign::parse(text).ok_or_else(|| StatementError::unreadable(line, "a currency", text));
        let in_column = self.columns.text(row, Field::Currency).map(parse).transpose()?;
        let beside = self.columns.amounts(row).filter_map(|cell| Amount::of(cell)?.sign);
        let signs: Vec<_> = in_column.into_iter().chain(self.heading.iter().copied()).chain(beside).collect();
        let value = || self.columns.amounts(row).next().map_or("", |cell| cell.text).to_owned();
        // The option stands in for a currency column, and so gives way to one.
        let (currency, from) = (in_column.and_then(Sign::currency).map(|code| (code, "the currency column")))
            .or(self.given.map(|code| (code, "--currency")))
            .or_else(|| signs.iter().find_map(|sign| Some((sign.currency()?, "the amount or its header"))))
            .ok_or_else(|| ListError::NoCurrency { line, value: value() })?;
        match signs.iter().all(|sign| sign.allows(currency)) {
            true => Ok(currency),
            false => Err(ListError::WrongCurrency { line, value: value(), currency, from }.into()),
        }
    }
}
