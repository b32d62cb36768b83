//! The options that say how to read a file, where lists and statements have the same.

use std::fmt::Display;
use std::str::FromStr;

use clap::Args;

use crate::files::{DateOrder, DecimalMark};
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
    /// A workbook's sheet: its name, or a number from 1
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The text's encoding, such as windows-1250
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}

fn currency(code: &str) -> Result<Currency, ParseError> {
    code.to_ascii_uppercase().parse()
}

/// An argument that gives a column for something, such as `amount=Total`.
pub fn column_for<K: FromStr<Err: Display>>(text: &str) -> Result<(K, String), String> {
    let (key, column) = text.split_once('=').ok_or("write a name, `=` and a column")?;
    Ok((key.parse().map_err(|error: K::Err| error.to_string())?, column.into()))
}
