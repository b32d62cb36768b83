//! Where a supplier list's fields are.

use super::{Field, vocabulary};
use crate::files::account::{self, AccountFields};
use crate::files::columns::{self, Column, ColumnError, Columns, Map};
use crate::files::list;
use crate::files::table::{Cell, Row, Table};

/// The fields that are read from every column that names them.
const SPREAD: [Field; 3] = [Field::Alias, Field::Address, Field::Status];

impl columns::Field for Field {
    const IN_ORDER: &'static [Self] =
        &[Self::Name, Self::Iban, Self::Account, Self::BankCode, Self::BranchCode, Self::AccountSuffix];
    const NEEDED: &'static [&'static [Self]] = &[&[Self::Name]];

    fn named_by(header: &str) -> Vec<(Self, usize)> {
        vocabulary::meaning(header).into_iter().collect()
    }

    fn fits(self, cell: Cell<'_>) -> bool {
        self != Self::Account || account::digits(cell.text) > 0
    }

    fn suits(self, cells: &[Cell<'_>]) -> bool {
        match self {
            Self::Name => list::Field::Payee.suits(cells),
            _ => cells.iter().any(|&cell| self.fits(cell)),
        }
    }

    /// Any text can be a name, so only its words give a header away. `Blocked` or `1 Street` could be a cell too.
    fn may_be_a_record(row: Row<'_>) -> bool {
        let is_a_header = |cell: Cell<'_>| match vocabulary::meaning(cell.text) {
            Some((Self::Name, _)) => vocabulary::heads_the_names(cell.text),
            Some((field, _)) => Self::IN_ORDER.contains(&field),
            None => false,
        };
        !row.cells().any(is_a_header)
    }

    fn moves_money(self) -> bool {
        true
    }
}

impl AccountFields for Field {
    const HOLDER: Self = Self::Name;
    const BANK_CODE: Self = Self::BankCode;
    const ACCOUNT: Self = Self::Account;
    const PARTS: [Self; 4] = [Self::BankCode, Self::BranchCode, Self::Account, Self::AccountSuffix];
}

/// A table of suppliers. Columns count from 0.
pub(super) struct SupplierColumns {
    /// The fields that have one column.
    pub single: Columns<Field>,
    /// The columns of the others, from left to right.
    spread: Vec<(Field, usize)>,
    /// Neither the user nor a header says that the accounts are a bank's.
    pub may_hold_codes: bool,
}

impl SupplierColumns {
    pub fn find(table: Table, map: &Map<Field>) -> Result<Self, ColumnError<Field>> {
        let mut map = map.clone();
        // Whoever says where the accounts are, or that there are none, means all of them.
        if map.contains_key(&Field::Account) {
            map.entry(Field::Iban).or_default();
        }
        let mut single = Columns::find(table, &map)?;
        settle_the_account(&mut single, &mut map);
        let named = single.unused().filter_map(|cell| Some((vocabulary::meaning(cell.text)?.0, cell.column)));
        let mut spread =
            Vec::from_iter(named.filter(|(field, _)| SPREAD.contains(field) && !map.contains_key(field)));
        spread.extend(SPREAD.into_iter().filter_map(|field| Some((field, single.fields.remove(&field)?))));
        let may_hold_codes = !map.contains_key(&Field::Account) && account::could_be_of_the_books(&single);
        Ok(Self { single, spread, may_hold_codes })
    }

    /// The columns of an alias, an address or a status.
    pub fn of(&self, field: Field) -> impl Iterator<Item = usize> {
        self.spread.iter().filter(move |(other, _)| *other == field).map(|(_, column)| *column)
    }

    /// What a row has in the columns that are read.
    pub fn cells<'a>(&self, row: Row<'a>) -> impl Iterator<Item = (Field, Cell<'a>)> {
        self.all().filter_map(move |(field, column)| Some((field, row.cell(column)?)))
    }

    /// As people are told of them.
    pub fn listed(&self) -> Vec<(Field, Column)> {
        let mut listed =
            Vec::from_iter(self.all().map(|(field, column)| (field, self.single.column(column))));
        listed.sort_by_key(|(field, _)| *field);
        listed
    }

    fn all(&self) -> impl Iterator<Item = (Field, usize)> {
        self.single.fields.iter().map(|(field, column)| (*field, *column)).chain(self.spread.iter().copied())
    }
}

/// In a supplier list, `Account` is often the supplier's code in the books, and payments must not be sent to that.
fn settle_the_account(columns: &mut Columns<Field>, map: &mut Map<Field>) {
    if let Some(column) = columns.column_of(Field::Account).filter(|_| !map.contains_key(&Field::Account))
        && account::are_short_codes(columns)
    {
        columns.fields.remove(&Field::Account);
        columns.notice(&format!(
            "{column} is not read as a bank account, since it holds short codes; --map account=COLUMN changes that"
        ));
    }
    if !columns.has(Field::Account)
        && let Some(iban) = columns.fields.remove(&Field::Iban)
    {
        columns.fields.insert(Field::Account, iban);
        map.insert(Field::Account, (iban + 1).to_string());
    }
    account::settle(columns, map);
}
