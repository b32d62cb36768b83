//! Why a list was refused.

use super::{Column, Field};
use crate::domain::Currency;
use crate::files::TableError;
use crate::files::amount::UnclearMark;
use crate::files::columns::ColumnError;
use crate::files::date::UnclearOrder;
use crate::files::profile::Misfit;

/// Why a list was refused. Each message names the cause and the fix, and escapes text from the file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Table(#[from] TableError),

    #[error(transparent)]
    Columns(#[from] ColumnError<Field>),

    #[error(transparent)]
    Profile(#[from] Misfit),

    #[error("line {line}: the header has no rows below it; export the list again")]
    NoRows { line: u32 },

    #[error("line {line}: the {field} column is empty; export the list again, or pass --map {field}=COLUMN")]
    EmptyColumn { line: u32, field: Field },

    #[error("line {line}: another table starts here, with other columns; save each table as its own file")]
    SecondTable { line: u32 },

    #[error("line {line}: {header:?} is not in whole units of money; convert that column, and rename it")]
    ScaledAmounts { line: u32, header: String },

    #[error(transparent)]
    Decimal(#[from] UnclearMark),

    #[error(transparent)]
    Dates(#[from] UnclearOrder),

    #[error("line {line}: nothing says which currency {value:?} is in; pass --currency CODE")]
    NoCurrency { line: u32, value: String },

    #[error(
        "line {line}: {value:?} contradicts the currency {currency}, from {from}; mend the file or --currency"
    )]
    WrongCurrency { line: u32, value: String, currency: Currency, from: &'static str },

    #[error("line {line}: {problem}; mend it, or pass --skip-invalid to leave such rows out")]
    Unreadable { line: u32, problem: String },

    #[error(
        "line {line}: amount {value:?} is negative; pass --credits net to set credits against their invoices, \
         --credits payee to set them against their payees, or --credits skip to pay the invoices in full"
    )]
    Credit { line: u32, value: String },

    #[error(
        "{negative} of the {rows} amounts are negative; pass --debits negative if those are the payments, or \
         --debits positive if they are credits"
    )]
    MostlyNegative { negative: usize, rows: usize },

    #[error(
        "line {line}: {amount} is in the books' own currency, and {currency} names others; pass --map amount=COLUMN \
         for the invoices' amounts, or --map currency= with --currency CODE to pay these"
    )]
    LocalAmounts { line: u32, amount: Column, currency: Column },

    #[error(
        "line {line}: account {value:?} differs from {other:?} on line {other_line}, for the same payee and \
         reference, so --credits net cannot make them one payment; mend one"
    )]
    ConflictingAccounts { line: u32, value: String, other_line: u32, other: String },

    #[error("line {line}: {problem}; mend the amount")]
    NotPayable { line: u32, problem: String },
}
