//! Writes the file of a release. The bytes follow from the release and its payments' terms alone, and the log holds
//! their hash, so how a format is written never changes.

mod csv;
mod nacha;
mod pain;

use crate::api::Request;
use crate::domain::{FileFormat, Release};

/// Why the release's file cannot carry a payment, in words that follow "it".
pub fn check(release: &Release, payment: &Request) -> Result<(), String> {
    match (release.format(), release.account()) {
        (FileFormat::Pain09 | FileFormat::Pain03, Some(from)) => pain::check(from, payment),
        (FileFormat::Nacha, Some(from)) => nacha::check(from, payment),
        _ => csv::check(&release.csv_columns(), payment),
    }
}

/// The file for these payments, each of which has passed [`check`]. It does not read `release.sha256`.
pub fn write(release: &Release, payments: &[Request]) -> Result<String, String> {
    match (release.format(), release.account()) {
        (FileFormat::Pain09 | FileFormat::Pain03, Some(from)) => pain::write(release, from, payments),
        (FileFormat::Nacha, Some(from)) => nacha::write(release, from, payments),
        _ => csv::write(&release.csv_columns(), payments),
    }
}

/// The number by which a return names the payment at this index, in a format that has one.
pub fn trace(release: &Release, index: usize) -> Option<String> {
    nacha::trace(release, release.account().filter(|_| release.format() == FileFormat::Nacha)?, index)
}

pub use csv::{lacks_an_account, write as write_csv};
