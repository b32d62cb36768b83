//! Writes the file of a release. The bytes follow from the release and its payments' terms alone, and the log holds
//! their hash, so how a format is written never changes.

mod csv;
mod nacha;
mod pain;
mod text;

pub use csv::{lacks_an_account, write as write_csv};
use rust_decimal::Decimal;

use crate::api::Particulars;
use crate::domain::{FileFormat, Release};

/// Why the release's file cannot carry a payment, in words that follow "it".
pub fn check(release: &Release, payment: &Particulars) -> Result<(), String> {
    match (release.format(), release.account()) {
        (FileFormat::Pain09 | FileFormat::Pain03, Some(from)) => pain::check(from, payment),
        (FileFormat::Nacha, Some(from)) => nacha::check(from, payment),
        _ => csv::check(&release.csv_columns(), payment),
    }
}

/// Whether the file can state its total with one more payment. `release.totals` are those so far.
pub fn has_room(release: &Release, payment: &Particulars) -> bool {
    release.format() != FileFormat::Nacha || nacha::has_room(release, payment)
}

/// The file for these payments, each of which has passed [`check`]. It does not read `release.sha256`.
pub fn write(release: &Release, payments: &[Particulars]) -> Result<String, String> {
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

/// A payment's amount, if it is from one minor unit to the format's limit.
fn amount(payment: &Particulars, max_minor_units: i128, format: FileFormat) -> Result<Decimal, String> {
    let amount = payment.amount.filter(|amount| amount.mantissa() > 0).ok_or("has no amount")?;
    if amount.mantissa() > max_minor_units {
        let limit = Decimal::from_i128_with_scale(max_minor_units, amount.scale());
        return Err(format!("is for more than {limit}, the most that {format} carries in one payment"));
    }
    Ok(amount)
}

/// What a label says, if the payment has it. A blank one, as from an empty cell of a list, says nothing.
fn label<T>(
    payment: &Particulars,
    name: &str,
    expected: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let value = payment.labels.get(name).map(|value| value.trim()).filter(|value| !value.is_empty());
    value
        .map(|value| read(value).ok_or_else(|| format!("has a label `{name}` that is not {expected}")))
        .transpose()
}
