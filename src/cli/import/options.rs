//! The options that say how to read a list, which `import` and `demo` share.

use std::{collections::BTreeMap, fmt::Display, fs, path::Path, str::FromStr};

use chrono::Utc;
use clap::Args;

use crate::{
    Currency, ParseError, Submission, Timestamp,
    cli::Fault,
    domain::OWN_ACTIONS,
    files::{
        DateOrder, DecimalMark,
        list::{self, Credits, Field},
    },
    import::Run,
};

#[derive(Args)]
#[command(next_help_heading = "List")]
pub struct ListOptions {
    /// The currency, if the file names none
    #[arg(long, value_name = "CODE", value_parser = currency)]
    currency: Option<Currency>,
    /// Take amount, payee, account, reference, date, currency or reason from a column: a header, or a number from 1
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = pair::<Field>)]
    map: Vec<(Field, String)>,
    /// Copy a column into a label, which rules can match
    #[arg(long = "label", value_name = "NAME=COLUMN", value_parser = pair::<String>)]
    labels: Vec<(String, String)>,
    /// Set negative amounts against their invoices, or leave them out
    #[arg(long, value_name = "net|skip")]
    credits: Option<Credits>,
    /// List unreadable rows and leave them out, instead of stopping
    #[arg(long)]
    skip_invalid: bool,
    /// The decimal mark, if the file leaves it open
    #[arg(long, value_name = "comma|point")]
    decimal: Option<DecimalMark>,
    /// Whether the day or the month comes first, if the file leaves it open
    #[arg(long, value_name = "dmy|mdy")]
    dates: Option<DateOrder>,
    /// A workbook's sheet: its name, or a number from 1
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The text's encoding, such as windows-1250
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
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
        self.read(path, fs::read(path).map_err(Fault::in_file(path))?, into)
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
        Ok(list::Options {
            currency: self.currency,
            map: one_each("--map", &self.map)?,
            labels: one_each("--label", &self.labels)?,
            credits: self.credits,
            skip_invalid: self.skip_invalid,
            decimal: self.decimal,
            dates: self.dates,
            sheet: self.sheet.clone(),
            encoding: self.encoding.clone(),
        })
    }
}

fn currency(code: &str) -> Result<Currency, ParseError> {
    code.to_ascii_uppercase().parse()
}

fn pair<K: FromStr<Err: Display>>(text: &str) -> Result<(K, String), String> {
    let (key, column) = text.split_once('=').ok_or("write a name, `=` and a column")?;
    Ok((key.parse().map_err(|error: K::Err| error.to_string())?, column.into()))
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
