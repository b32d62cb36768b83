//! The options that say how to read a list, which `import` and `demo` share.

use std::path::Path;

use clap::Args;

use crate::cli::Fault;
use crate::cli::file_options::{FileOptions, column_for, one_each};
use crate::cli::options::day;
use crate::files::list::{self, Credits, Field};
use crate::payments::import::{Import, ImportOptions, PAYMENT};
use crate::{Timestamp, bounded};

#[derive(Args)]
#[command(next_help_heading = "List")]
pub struct ListOptions {
    /// Take a field from a column: a header, a number from 1, or nothing for none. The fields are amount, payee,
    /// account, bank_code, branch_code, account_suffix, reference, date, due, currency, reason, subject and status
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = column_for::<Field>)]
    map: Vec<(Field, String)>,
    /// Copy a column into a label, which rules can match
    #[arg(long = "label", value_name = "NAME=COLUMN", value_parser = column_for::<String>)]
    labels: Vec<(String, String)>,
    /// Set negative amounts against their invoices or their payees, or leave them out
    #[arg(long, value_name = "net|payee|skip")]
    credits: Option<Credits>,
    /// List unreadable rows and leave them out, instead of stopping
    #[arg(long)]
    skip_invalid: bool,
    #[command(flatten)]
    file_options: FileOptions,
    /// The action of each request
    #[arg(long, default_value = PAYMENT)]
    action: String,
    /// The deadline of each request, such as 2027-01-31T17:00:00Z
    #[arg(long, value_name = "TIME")]
    expires_at: Option<Timestamp>,
    /// Which of our accounts pays them, by its name in the controls
    #[arg(long, value_name = "ACCOUNT")]
    pay_from: Option<crate::Name>,
    /// The first day, in UTC, on which they can be paid, such as 2027-01-29
    #[arg(long, value_name = "DATE", value_parser = day)]
    pay_on: Option<chrono::NaiveDate>,
}

/// Reads a file and checks it whole.
pub fn read(path: &Path, options: ImportOptions) -> Result<Import, Fault> {
    let bytes = bounded::read_file(path, bounded::MAX_DATA_BYTES).map_err(Fault::in_file(path))?;
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    Import::plan(&file, &bytes, options).map_err(Fault::in_file(path))
}

impl ListOptions {
    pub fn options(&self, run: Option<String>, resubmit: bool) -> Result<ImportOptions, Fault> {
        let FileOptions { currency, decimal, dates, debits, sheet, encoding } = self.file_options.clone();
        let list = list::Options {
            currency,
            map: one_each("--map", &self.map)?,
            labels: one_each("--label", &self.labels)?,
            credits: self.credits,
            skip_invalid: self.skip_invalid,
            decimal,
            dates,
            debits,
            sheet,
            encoding,
            ..list::Options::default()
        };
        let options = ImportOptions {
            list,
            action: self.action.clone(),
            expires_at: self.expires_at,
            pay_from: self.pay_from.clone(),
            pay_on: self.pay_on,
            run,
            resubmit,
        };
        options.check().map(|()| options).map_err(Fault::usage)
    }
}
