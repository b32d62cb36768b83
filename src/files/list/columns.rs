//! Where a list's fields and labels are, and what is left out that a person might expect to be read.

use std::collections::{BTreeMap, BTreeSet};

use super::{Field, ListError, Options, account, status, vocabulary};
use crate::files::account::AccountFields;
use crate::files::amount::Amount;
use crate::files::columns::{self, Columns, is_name};
use crate::files::date::Date;
use crate::files::header;
use crate::files::table::{Cell, Table};

impl columns::Field for Field {
    const IN_ORDER: &'static [Self] = &Self::ALL;
    const NEEDED: &'static [&'static [Self]] = &[&[Self::Amount], &[Self::Payee]];

    fn named_by(header: &str) -> Vec<(Self, usize)> {
        vocabulary::meaning(header).into_iter().collect()
    }

    fn fits(self, cell: Cell<'_>) -> bool {
        match self {
            Self::Amount => Amount::of(cell).is_some(),
            Self::Date | Self::Due => Date::parse(cell.text).is_some(),
            Self::Status => status::is_known(cell.text),
            _ => true,
        }
    }

    fn suits(self, cells: &[Cell<'_>]) -> bool {
        match self {
            // Many systems head the supplier's number `Supplier`, and have its name beside it.
            Self::Payee => cells.iter().filter(|cell| is_name(cell.text)).count() * 5 > cells.len(),
            Self::Amount | Self::Date | Self::Status => cells.iter().any(|&cell| self.fits(cell)),
            _ => !cells.is_empty(),
        }
    }

    fn moves_money(self) -> bool {
        !matches!(self, Self::Reference | Self::Date | Self::Reason | Self::Status)
    }
}

impl AccountFields for Field {
    const HOLDER: Self = Self::Payee;
    const BANK_CODE: Self = Self::BankCode;
    const ACCOUNT: Self = Self::Account;
    const PARTS: [Self; 4] = [Self::BankCode, Self::BranchCode, Self::Account, Self::AccountSuffix];
}

/// A file's cells and what they hold, kept once for all its payments.
pub(super) struct Source {
    pub columns: Columns<Field>,
    pub labels: BTreeMap<String, usize>,
    /// Each column's header, made unique.
    names: BTreeMap<usize, String>,
}

impl Source {
    pub fn of(table: Table, options: &Options) -> Result<Self, ListError> {
        let mut columns = Columns::find(table, &options.map)?;
        let labels = options.labels.iter().map(|(label, name)| Ok((label.clone(), columns.named(name)?)));
        let labels = labels.collect::<Result<_, ListError>>()?;
        ensure_filled(&columns)?;
        account::settle(&mut columns, &options.map);
        let doubts = [doubt_about_the_payee(&columns), lack_of_a_reference(&columns)];
        for (field, doubt) in [Field::Payee, Field::Reference].into_iter().zip(doubts) {
            if let Some(doubt) = doubt.filter(|_| !options.map.contains_key(&field)) {
                columns.notice(&doubt);
            }
        }
        let mut seen = BTreeSet::new();
        let name = |cell: Cell<'_>| match seen.insert(cell.text.to_owned()) {
            true => (cell.column, cell.text.to_owned()),
            false => (cell.column, format!("{} (column {})", cell.text, cell.column + 1)),
        };
        let names = columns.header().into_iter().flat_map(|header| header.cells()).map(name).collect();
        Ok(Self { columns, labels, names })
    }

    /// A column's header, or else its number.
    pub fn name(&self, column: usize) -> String {
        self.names.get(&column).cloned().unwrap_or_else(|| format!("column {}", column + 1))
    }
}

/// A failed export must not pass for a run with nothing to pay.
fn ensure_filled(columns: &Columns<Field>) -> Result<(), ListError> {
    let line = columns.line();
    if columns.body().len() == 0 {
        return Err(ListError::NoRows { line });
    }
    let is_empty = |&field: &Field| columns.body().all(|row| columns.cell(row, field).is_none());
    let empty = [Field::Amount, Field::Payee].into_iter().find(is_empty);
    empty.map_or(Ok(()), |field| Err(ListError::EmptyColumn { line, field }))
}

/// The payee was chosen by a header that could mean someone else, or may be a code that has a name beside it.
fn doubt_about_the_payee(columns: &Columns<Field>) -> Option<String> {
    let (at, payee) = (columns.fields[&Field::Payee], columns.column_of(Field::Payee)?);
    let rank = |header: &str| vocabulary::meaning(header).filter(|it| it.0 == Field::Payee).map(|it| it.1);
    let advice = "--map payee=COLUMN changes that";
    if rank(&payee.header)? >= columns::VAGUE {
        return Some(format!("the payee is read from {payee}, for want of a plainer header; {advice}"));
    }
    let rivals = columns.unused().filter(|cell| rank(cell.text).is_some()).map(|cell| cell.column);
    let samples = columns.samples(rivals.chain([at]));
    if !columns::Field::suits(Field::Payee, &samples[&at]) {
        return Some(format!("the payee is read from {payee}, which holds codes and not names; {advice}"));
    }
    let has_spaces = |column: &usize| samples[column].iter().any(|cell| cell.text.contains(' '));
    let names = columns.column(samples.keys().copied().find(has_spaces).filter(|_| !has_spaces(&at))?);
    Some(format!("the payee is read from {payee}, though {names} looks more like names; {advice}"))
}

/// A reference is part of a row's identity, so a column that was never read as one is only pointed out.
fn lack_of_a_reference(columns: &Columns<Field>) -> Option<String> {
    const TELLING: &str =
        "ref refs reference references document doc invoice inv voucher *referenz beleg* facture";
    let is_telling = |cell: &Cell<'_>| header::has_word(cell.text, TELLING);
    let likeliest = columns.unused().find(is_telling).filter(|_| !columns.has(Field::Reference))?;
    Some(format!(
        "no column is read as the reference, so an invoice that was paid before gets no warning; if {} holds it, \
         pass --map reference={}",
        columns.column(likeliest.column),
        likeliest.column + 1
    ))
}
