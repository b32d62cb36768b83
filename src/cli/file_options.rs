//! The options that say how to read a file, where lists and statements have the same.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use clap::Args;

use super::options::ServerOptions;
use super::{Console, Fault, text};
use crate::files::list::Debits;
use crate::files::{DateOrder, DecimalMark, Profile};
use crate::payments::profiles::{self, Answers};
use crate::{Currency, ParseError};

#[derive(Args, Clone)]
pub struct FileOptions {
    /// The currency, if the file names none
    #[arg(long, value_name = "CODE", value_parser = currency)]
    pub currency: Option<Currency>,
    /// The decimal mark, if the file leaves it open
    #[arg(long, value_name = "comma|point")]
    pub decimal: Option<DecimalMark>,
    /// Whether the day or the month comes first, if the file leaves it open
    #[arg(long, value_name = "dmy|mdy")]
    pub dates: Option<DateOrder>,
    /// The sign of the money that is paid out, if the file leaves it open
    #[arg(long, value_name = "negative|positive")]
    pub debits: Option<Debits>,
    /// A workbook's sheet: its name, or a number from 1
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The text's encoding, such as windows-1250
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Profiles")]
pub struct ProfileOptions {
    /// Read the file with the options that the ledger keeps under this name. Any that are given here overrule them
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Have the ledger keep the options that the file was read with under this name, in a dry run too
    #[arg(long, value_name = "NAME")]
    save_profile: Option<String>,
}

impl ProfileOptions {
    pub async fn load<O: Answers>(
        &self,
        server: &ServerOptions,
        console: &Console,
    ) -> Result<Option<Profile<O>>, Fault> {
        let Some(name) = &self.profile else { return Ok(None) };
        let (profile, saved) = profiles::load(&server.client()?, name).await?;
        console.note(format!(
            "{:<10} {name:?}, saved by {} at {}",
            "profile",
            saved.saved_by,
            text::time(saved.saved_at)
        ));
        Ok(Some(profile))
    }

    pub async fn save<O: Answers>(
        &self,
        of_file: impl FnOnce(&str) -> Profile<O>,
        server: &ServerOptions,
        console: &Console,
    ) -> Result<(), Fault> {
        let Some(name) = &self.save_profile else { return Ok(()) };
        profiles::save(&server.client()?, &of_file(name)).await?;
        console.note(format!("Saved the profile {name:?}. Pass it as --profile for the next such file."));
        Ok(())
    }
}

fn currency(code: &str) -> Result<Currency, ParseError> {
    code.to_ascii_uppercase().parse()
}

/// An argument that gives a column for something, such as `amount=Total`.
pub fn column_for<K: FromStr<Err: Display>>(text: &str) -> Result<(K, String), String> {
    let (key, column) = text.split_once('=').ok_or("write a name, `=` and a column")?;
    Ok((key.parse().map_err(|error: K::Err| error.to_string())?, column.into()))
}

/// The arguments of [`column_for`], if no two disagree.
pub fn one_each<K: Ord + Clone + Display>(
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
