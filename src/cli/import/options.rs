//! The options that say how to read a list, which `import` and `demo` share.

use std::{collections::BTreeMap, fmt::Display, path::Path};

use chrono::Utc;
use clap::Args;

use crate::{
    Submission, Timestamp, bounded,
    cli::{
        Fault,
        file_options::{FileOptions, column_for},
    },
    domain::OWN_ACTIONS,
    files::{
        list,
        list::{Credits, Field},
    },
    payments::import::Run,
};

#[derive(Args)]
#[command(next_help_heading = "List")]
pub struct ListOptions {
    /// Take amount, payee, account, reference, date, currency or reason from a column: a header, or a number from 1
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = column_for::<Field>)]
    map: Vec<(Field, String)>,
    /// Copy a column into a label, which rules can match
    #[arg(long = "label", value_name = "NAME=COLUMN", value_parser = column_for::<String>)]
    labels: Vec<(String, String)>,
    /// Set negative amounts against their invoices, or leave them out
    #[arg(long, value_name = "net|skip")]
    credits: Option<Credits>,
    /// List unreadable rows and leave them out, instead of stopping
    #[arg(long)]
    skip_invalid: bool,
    #[command(flatten)]
    file_options: FileOptions,
    /// The action of each request
    #[arg(long, default_value = "spend_money")]
    pub action: String,
    /// The deadline of each request, such as 2027-01-31T17:00:00Z
    #[arg(long, value_name = "TIME")]
    expires_at: Option<Timestamp>,
}

impl ListOptions {
    /// Reads a file and checks it whole. Its payments go into the run `into`, or else into one of their own.
    pub fn read_file(&self, path: &Path, into: Option<&str>) -> Result<Run, Fault> {
        self.read(
            path,
            bounded::read_file(path, bounded::MAX_DATA_BYTES).map_err(Fault::in_file(path))?,
            into,
        )
    }

    /// The same, for a file that is in memory.
    pub fn read(&self, path: &Path, bytes: Vec<u8>, into: Option<&str>) -> Result<Run, Fault> {
        let template = self.template(into)?;
        let list = list::read(&bytes, &self.for_the_reader()?).map_err(Fault::in_file(path))?;
        drop(bytes);
        let file = path.file_name().unwrap_or_default().to_string_lossy().into();
        Run::new(file, list, template, self.skip_invalid).map_err(Fault::in_file(path))
    }

    /// What every request of the run has in common.
    fn template(&self, run: Option<&str>) -> Result<Submission, Fault> {
        if self.action.starts_with(OWN_ACTIONS) {
            return Err(Fault::usage("--action may not be one of the ledger's own actions"));
        }
        if self.expires_at.is_some_and(|deadline| deadline <= Utc::now().into()) {
            return Err(Fault::usage("--expires-at has passed, so every request would expire at once"));
        }
        let template = Submission {
            expires_at: self.expires_at,
            run: run.map(Into::into),
            ..Submission::new(&self.action).channel("import")
        };
        let labelled = self.labels.iter().fold(template.clone(), |all, (name, _)| all.label(name, ""));
        labelled.check().map_err(Fault::usage)?;
        Ok(template)
    }

    fn for_the_reader(&self) -> Result<list::Options, Fault> {
        let FileOptions { currency, decimal, dates, sheet, encoding } = self.file_options.clone();
        Ok(list::Options {
            currency,
            map: one_each("--map", &self.map)?,
            labels: one_each("--label", &self.labels)?,
            credits: self.credits,
            skip_invalid: self.skip_invalid,
            decimal,
            dates,
            sheet,
            encoding,
        })
    }
}

fn one_each<K: Ord + Clone + Display>(
    flag: &str,
    pairs: &[(K, String)],
) -> Result<BTreeMap<K, String>, Fault> {
    let mut columns = BTreeMap::new();
    for (key, column) in pairs {
        if columns.insert(key.clone(), column.clone()).is_some_and(|other| other != *column) {
            return Err(Fault::usage(format!("{flag} gives two columns for {key}")));
        }
    }
    Ok(columns)
}
