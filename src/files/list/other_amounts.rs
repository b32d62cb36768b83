//! Accounts for the figures beside a list's amount that could change what is owed.

use rust_decimal::Decimal;

use super::rows::Entry;
use super::{Field, ListError, Options, Remarks, vocabulary};
use crate::files::DecimalMark;
use crate::files::amount::Amount;
use crate::files::columns::{Column, ColumnError, Columns};
use crate::files::header::has_word;
use crate::files::table::Cell;

const OUTSTANDING: &str = "outstanding remaining remainder open unpaid balance owed owing offen* rest* solde \
    openstaand pendiente saldo residuo";
const DEDUCTIONS: &str = "discount discounts skonto withholding withheld wht tds retention deduction deductions \
    prepaid prepayment escompte descuento korting ritenuta retencion fee fees";
const NET: &str =
    "net netto ht ex exc excl excluding excludes excluded exclusive before without hors exkl ohne sin senza";
const GROSS: &str =
    "gross brutto bruto ttc inc incl including includes included inclusive inkl total paid payment pay";

/// The usual rates of VAT and its relatives, in tenths of a percent.
const TAX_RATES: [i64; 17] = [50, 55, 60, 70, 77, 81, 90, 100, 130, 150, 175, 190, 200, 210, 220, 230, 250];

/// How many entries a column with no telling header is judged by, and how many columns are followed to the end.
const SAMPLED_ENTRIES: usize = 200;
const MAX_COLUMNS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// What is still owed.
    Outstanding,
    Tax,
    /// What is to be taken off or added, such as a discount.
    Adjustment,
    /// Whatever its header says, its figures go with the amounts.
    Second,
}

/// Gives notice of a tax, a discount or a second amount, and refuses a column that says that less is still owed. If the
/// user has named the amount's column, only columns that are newer than their profile are looked at.
pub(super) fn check(
    entries: &[Entry<'_>],
    columns: &Columns<Field>,
    (options, mark): (&Options, DecimalMark),
    remarks: &mut Remarks,
) -> Result<(), ListError> {
    let amount = columns.column(columns.fields[&Field::Amount]);
    let is_mapped = options.map.contains_key(&Field::Amount);
    let is_open =
        |header: &Cell<'_>| !is_mapped || options.expected.as_ref().is_some_and(|it| it.lacks(header.text));
    let value = |cell: Cell<'_>| Amount::of(cell)?.value(mark).map(|value| value.abs());
    let figures =
        |column| entries.iter().filter_map(move |entry| Some((entry, value(entry.row.cell(column)?)?)));
    let sample = &entries[..entries.len().min(SAMPLED_ENTRIES)];
    let kind = |header: Cell<'_>| match header.text {
        text if vocabulary::is_an_attribute(text) => None,
        text if has_word(text, OUTSTANDING) => Some(Kind::Outstanding),
        text if has_word(text, DEDUCTIONS) => Some(Kind::Adjustment),
        text if has_word(text, vocabulary::TAXES)
            && !has_word(text, NET)
            && !has_word(text, "inc incl including") =>
        {
            Some(Kind::Tax)
        }
        _ => is_a_second_amount(sample, header.column, mark).then_some(Kind::Second),
    };
    let mut has_tax = false;
    for (at, kind) in
        columns.unused().filter(is_open).filter_map(|cell| Some((cell.column, kind(cell)?))).take(MAX_COLUMNS)
    {
        let other = columns.column(at);
        let lines = |is_telling: &dyn Fn(Decimal, Decimal) -> bool| {
            let telling = figures(at).filter(|(entry, figure)| is_telling(entry.amount.abs(), *figure));
            Vec::from_iter(telling.map(|(entry, _)| entry.row.line()))
        };
        let (lines, what) = match kind {
            Kind::Outstanding => {
                let (above, below) =
                    (lines(&|amount, open| open > amount), lines(&|amount, open| open < amount));
                let filled = figures(at).count();
                // A running balance goes above the amounts, and a column of payments is meant to leave some open.
                let is_another_thing =
                    above.len() * 2 >= filled || has_word(&amount.header, "paid pay payment");
                if is_another_thing || (below.is_empty() && filled == entries.len()) {
                    continue;
                }
                return Err(either(columns, amount, other));
            }
            Kind::Tax if has_word(&amount.header, NET) => {
                (lines(&|_, tax| !tax.is_zero()), "is paid without the tax in")
            }
            Kind::Tax if has_word(&amount.header, GROSS) => continue,
            Kind::Tax => (lines(&is_tax_on), "looks net of tax, and is paid without that in"),
            Kind::Adjustment if has_word(&amount.header, "net paid pay payment due") => continue,
            Kind::Adjustment => {
                (lines(&|_, figure| !figure.is_zero()), "is paid as it stands, with no regard to")
            }
            Kind::Second => (
                lines(&|amount, second| amount != second && !second.is_zero()),
                "is paid, and here it differs from",
            ),
        };
        has_tax |= kind == Kind::Tax;
        remarks.notice(&lines, &format!("{amount} {what} {other}; --map amount=COLUMN settles which to pay"));
    }
    if !is_mapped && !has_tax && has_word(&amount.header, NET) && has_word(&amount.header, vocabulary::TAXES)
    {
        remarks.notice(
            &[columns.line()],
            &format!("{amount} is paid as it stands, though it leaves the tax out"),
        );
    }
    Ok(())
}

/// The column often equals the amount, or has currency signs, or keeps near the amount without being a series of
/// numbers of one length.
fn is_a_second_amount(sample: &[Entry<'_>], column: usize, mark: DecimalMark) -> bool {
    let figure = |entry: &Entry<'_>| {
        let cell = entry.row.cell(column).filter(|cell| cell.text.contains(char::is_numeric))?;
        let amount = Amount::of(cell)?;
        let has_sign = amount.sign.is_some() && !cell.text.starts_with(char::is_alphabetic);
        Some((amount.value(mark)?.abs(), entry.amount.abs(), has_sign, cell.text.len()))
    };
    let figures = Vec::from_iter(sample.iter().filter_map(figure));
    let equal = figures.iter().filter(|(figure, amount, ..)| figure == amount).count();
    let signed = figures.iter().filter(|(_, _, has_sign, _)| *has_sign).count();
    let near = figures
        .iter()
        .filter(|(figure, amount, ..)| (amount / Decimal::TEN..=amount * Decimal::TWO).contains(figure));
    let lengths_differ = figures.windows(2).any(|pair| pair[0].3 != pair[1].3);
    (equal.max(signed) * 3 >= sample.len())
        || (sample.len() > 2 && near.count() * 5 >= sample.len() * 4 && lengths_differ)
}

fn either(columns: &Columns<Field>, one: Column, other: Column) -> ListError {
    ColumnError::Several { line: columns.line(), field: Field::Amount, columns: vec![one, other] }.into()
}

/// Whether the tax is a usual share of the amount, to within rounding.
fn is_tax_on(amount: Decimal, tax: Decimal) -> bool {
    let is_at = |&rate: &i64| (amount * Decimal::new(rate, 3) - tax).abs() <= Decimal::new(1, 2);
    !tax.is_zero() && TAX_RATES.iter().any(is_at)
}
