//! Reads a list of suppliers from CSV, TSV or a workbook, whole, before anything is done with it.
//!
//! It finds the header and puts accounts together as the reader of [payment lists](super::list) does, so a supplier
//! and a payment with the same cells get the same account.
//!
//! ```
//! use countersign::files::suppliers::{self, Options, Status};
//!
//! let file = "Supplier,Sort code,Account number,On hold\nAcme Ltd,00-00-01,10000101,yes\n";
//! let list = suppliers::read(file.as_bytes(), &Options::default())?;
//!
//! assert_eq!(list.suppliers[0].accounts, ["00-00-01 10000101"]);
//! assert_eq!(list.suppliers[0].status, Status::Blocked);
//! # Ok::<(), countersign::files::FileError>(())
//! ```

mod columns;
mod options;
mod rows;
mod status;
mod vocabulary;

pub use options::{Field, Options};
pub use status::Status;

use self::columns::SupplierColumns;
use super::columns::{ColumnError, likeness};
use super::list::{Column, Skipped};
use super::remarks::Remarks;
use super::table::{self, Storage};
use super::{FileError, Format, TableError};

/// A file's suppliers, and an account of everything else in it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SupplierList {
    /// The encoding and separator, or the sheet.
    pub format: Format,
    /// The columns that were read. An alias, an address and a status can each have several.
    pub columns: Vec<(Field, Column)>,
    /// One for each row, in the file's order. Several may be one payee.
    pub suppliers: Vec<Supplier>,
    /// Every row that is not blank, the header or a supplier, in the file's order.
    pub skipped: Vec<Skipped>,
    /// What a person should look at before the suppliers are approved.
    pub notices: Vec<String>,
}

/// One row of a supplier list.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Supplier {
    /// The line on which it starts, or its row in the sheet, from 1.
    pub line: u32,
    /// Its name.
    pub name: String,
    /// Its other names.
    pub aliases: Vec<String>,
    /// Its bank accounts, each with its bank's code.
    pub accounts: Vec<String>,
    /// The parts of its postal address, with commas between them.
    pub address: Option<String>,
    /// Whether it may be paid.
    pub status: Status,
    /// What the list's notices say about this row.
    pub notices: Vec<String>,
}

/// Why a list was refused.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SupplierError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Columns(#[from] ColumnError<Field>),
    #[error("line {line}: {problem}; mend it, or pass --skip-invalid to leave such rows out")]
    Unreadable { line: u32, problem: String },
    #[error("line {line}: no row below it has a supplier; export the list again, or pass --map name=COLUMN")]
    NoSupplier { line: u32 },
}

/// Reads a supplier list. Its format is told from its bytes.
///
/// # Errors
///
/// If the file is damaged or ambiguous, has no supplier, or holds an unreadable row that `options` do not provide for.
pub fn read(bytes: &[u8], options: &Options) -> Result<SupplierList, FileError> {
    parse(bytes, options).map_err(|error| FileError(error.to_string()))
}

/// The same, with an error that says which option would settle it.
pub(crate) fn parse(bytes: &[u8], options: &Options) -> Result<SupplierList, SupplierError> {
    let (encoding, sheet) = (options.encoding.as_deref(), options.sheet.as_deref());
    let storage = Storage { encoding, sheet, limits: options.limits };
    let (table, format) = table::read(bytes, storage, &|row| likeness(row, &options.map))?;
    let columns = SupplierColumns::find(table, &options.map)?;
    let mut remarks = Remarks::default();
    remarks.notices.clone_from(&columns.single.notices);
    let mut suppliers = rows::read(&columns, &format, options, &mut remarks)?;
    // A failed export must not pass for a list with nothing new in it.
    if suppliers.is_empty() {
        return Err(SupplierError::NoSupplier { line: columns.single.line() });
    }
    remarks.give_doubts();
    for supplier in &mut suppliers {
        supplier.notices =
            remarks.take([supplier.line].into_iter()).iter().map(|it| it.to_string()).collect();
    }
    let Remarks { skipped, notices, .. } = remarks;
    Ok(SupplierList { format, columns: columns.listed(), suppliers, skipped, notices })
}
