//! Writes a spreadsheet's binary number as the decimal or the date that it stands for.

use calamine::ExcelDateTime;
use rust_decimal::Decimal;

/// No currency has more decimals.
const MONEY_DECIMALS: u32 = 4;
/// Nobody types more decimals.
const TYPED_DECIMALS: u32 = 8;

/// A spreadsheet keeps 15 significant digits; any further ones are the noise of binary fractions. A longer
/// whole number has lost its end, and keeps its exponent to show it.
pub(super) fn digits(number: f64) -> String {
    // What is left when sums cancel out. It has more decimals than a `Decimal` holds.
    if number.abs() < 1e-12 {
        return "0".to_owned();
    }
    let scientific = format!("{number:.14e}");
    match Decimal::from_scientific(&scientific) {
        Ok(decimal) if number.abs() < 1e15 => without_noise(decimal.normalize()).to_string(),
        _ => scientific,
    }
}

/// Arithmetic moves noise into the 15 digits. A long sum has it in the last two, and a difference keeps the
/// noise of the larger numbers that it came from: 1000.1 - 995.42 is 4.68000000000006.
fn without_noise(number: Decimal) -> Decimal {
    let rounded = number.round_dp(MONEY_DECIMALS);
    let error = (number - rounded).abs();
    let is_of_sum = error <= number.abs() * Decimal::new(1, 13);
    let is_of_difference = number.scale() > TYPED_DECIMALS && error < Decimal::new(1, 7);
    if is_of_sum || is_of_difference { rounded.normalize() } else { number }
}

pub(super) fn date(time: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    match (hour, minute, second) {
        (0, 0, 0) => format!("{year:04}-{month:02}-{day:02}"),
        _ => format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"),
    }
}
