//! Reads a payee's bank account whole, and tells it from an account in the books.

use std::collections::{HashMap, HashSet};

use super::columns::{Column, Columns, Field, Map, is_name};
use super::date::Date;
use super::header;
use super::table::{Cell, Row};
use crate::domain::normalise;

/// The fields of a table that say who is paid, and where.
pub(super) trait AccountFields: Field {
    /// The payee's name.
    const HOLDER: Self;
    const BANK_CODE: Self;
    const ACCOUNT: Self;
    /// The bank's code, the branch's, the account and its suffix: the order in which they are written.
    const PARTS: [Self; 4];
}

/// Words that make bank details the payer's own.
pub(super) const OURS: &str = "our own from debit payer";

/// With no bank code beside it, a shorter number cannot be paid into.
const MIN_DIGITS: usize = 6;
/// Most banks' account numbers have this many digits, and few accounts of the books do.
const USUAL_DIGITS: usize = 8;
const SORT_CODE_DIGITS: usize = 6;

/// The row's account with its bank code, each part as its cell shows it.
pub(super) fn of<F: AccountFields>(row: Row<'_>, columns: &Columns<F>) -> Option<String> {
    let part = |field| {
        // The apostrophe only keeps a spreadsheet from dropping the leading zeros.
        let text = row.shown(*columns.fields.get(&field)?)?.trim_start_matches(['\'', '’', '`']).trim_start();
        Some(text).filter(|text| !text.is_empty())
    };
    let number = part(F::ACCOUNT)?;
    let plain = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    let holds_its_code = part(F::BANK_CODE).is_some_and(|code| {
        let (code, number) = (plain(code), plain(number));
        number.len() >= code.len() + MIN_DIGITS && code.len() >= MIN_DIGITS && number.starts_with(&code)
    });
    if is_like_an_iban(number) || holds_its_code {
        return Some(number.to_owned());
    }
    Some(Vec::from_iter(F::PARTS.into_iter().filter_map(part)).join(" "))
}

/// Whether its check digits are right is for the ledger to say.
pub(super) fn is_like_an_iban(text: &str) -> bool {
    let text = text.replace(' ', "");
    (15..=34).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && text.bytes().take(2).all(|byte| byte.is_ascii_alphabetic())
        && text.bytes().skip(2).take(2).all(|byte| byte.is_ascii_digit())
}

/// What a spreadsheet has done to a part of an account: made `1.23457E+11` of a number, or `09/01/2028` of a sort code.
pub(super) fn damage<F: AccountFields>(field: F, text: &str) -> Option<&'static str> {
    let has_an_exponent = text.contains(['.', ',', '+']) && text.contains(['e', 'E']);
    if F::PARTS.contains(&field) && has_an_exponent && text.replace(',', ".").parse::<f64>().is_ok() {
        return Some("was rounded by a spreadsheet");
    }
    let is_in_three = field == F::BANK_CODE && text.split(['-', '/', '.', ' ']).count() == 3;
    let is_a_sort_code = digits(text) == SORT_CODE_DIGITS && !text.contains(char::is_alphabetic);
    (is_in_three && !is_a_sort_code && Date::parse(text).is_some())
        .then_some("was made a date by a spreadsheet; type it again, into a cell that is formatted as text")
}

/// The columns that are headed as accounts, where another is read as the account.
pub(super) fn other_columns<F: AccountFields>(columns: &Columns<F>) -> Vec<usize> {
    let is_one = |cell: &Cell<'_>| F::named_by(cell.text).iter().any(|(field, _)| *field == F::ACCOUNT);
    let others = columns.unused().filter(|_| columns.has(F::ACCOUNT)).filter(is_one);
    others.map(|cell| cell.column).take(4).collect()
}

/// Drops an account column that holds the books' own accounts, and points out bank details that are not read.
pub(super) fn settle<F: AccountFields>(columns: &mut Columns<F>, map: &Map<F>) {
    if let Some(account) = columns.column_of(F::ACCOUNT).filter(|_| !map.contains_key(&F::ACCOUNT)) {
        match of_the_books(columns) {
            Books::Surely => {
                columns.fields.remove(&F::ACCOUNT);
                let what = "is not read as the payee's account, since it holds accounts of the books";
                columns.notice(&format!("{account} {what}; --map account=COLUMN changes that"));
            }
            Books::Perhaps => {
                let what = "is read as the payee's bank account, though it may hold accounts of the books";
                columns.notice(&format!("{account} {what}; --map account= leaves it out"));
            }
            Books::No => {}
        }
    }
    let (field, unread) = match columns.fields.get(&F::ACCOUNT) {
        Some(&account) => (F::BANK_CODE, unread_bank_code(columns, account)),
        None => (F::ACCOUNT, unread_account(columns)),
    };
    if let Some(column) = unread.filter(|_| !map.contains_key(&field)) {
        columns.notice(&format!(
            "{column} holds bank details, but no {field} is read; pass --map {field}=COLUMN"
        ));
    }
    if !columns.has(F::ACCOUNT) {
        columns.fields.retain(|field, _| !F::PARTS.contains(field));
    }
}

/// How surely the account column holds accounts of the books.
#[derive(PartialEq)]
enum Books {
    No,
    Perhaps,
    Surely,
}

/// Such accounts are words or short segments. Or they are short, and have a title beside them that is not the payee's
/// name, or are shared between payees.
fn of_the_books<F: AccountFields>(columns: &Columns<F>) -> Books {
    let rows = columns.body().filter(|&row| columns.cell(row, F::HOLDER).is_some()).take(1000);
    let rows = Vec::from_iter(rows.filter_map(|row| Some((row, columns.text(row, F::ACCOUNT)?))));
    if !could_be_of_the_books(columns) || rows.is_empty() || rows.iter().any(|it| is_like_an_iban(it.1)) {
        return Books::No;
    }
    let is_most = |count: usize| count * 2 > rows.len();
    let payee = |row: Row<'_>| normalise(columns.text(row, F::HOLDER).unwrap_or_default());
    let mut payees = HashMap::<_, HashSet<_>>::new();
    for &(row, account) in &rows {
        payees.entry(account).or_default().insert(payee(row));
    }
    let is_title = |cell: &Cell<'_>| {
        header::has_word(cell.text, "account acct konto* compte cuenta")
            && header::has_word(cell.text, "name description desc descr title *bezeichnung libelle nombre")
    };
    let is_titled_otherwise = columns.unused().find(is_title).is_some_and(|title| {
        let first_word = |text: &str| header::words(text).into_iter().next();
        let differs =
            |row: Row<'_>| row.text(title.column).is_some_and(|it| first_word(it) != first_word(&payee(row)));
        is_most(rows.iter().filter(|it| differs(it.0)).count())
    });
    let is_worded =
        |account: &str| is_name(account) && digits(account) < MIN_DIGITS && !account.contains('@');
    let is_segmented = |account: &str| {
        let segments = Vec::from_iter(account.split(['-', '.']));
        segments.len() > 3 && segments.iter().all(|segment| segment.len() < MIN_DIGITS)
    };
    let most_are = |is_so: &dyn Fn(&str) -> bool| is_most(rows.iter().filter(|it| is_so(it.1)).count());
    let is_used_so = is_titled_otherwise || most_are(&|account| payees[account].len() > 1);
    match (is_used_so, most_are(&|account| digits(account) < USUAL_DIGITS)) {
        _ if most_are(&is_worded) || most_are(&is_segmented) => Books::Surely,
        (true, true) => Books::Surely,
        (false, false) => Books::No,
        _ => Books::Perhaps,
    }
}

/// Whether most accounts are too short for a bank's, and no bank code or header says that they are a bank's.
pub(super) fn are_short_codes<F: AccountFields>(columns: &Columns<F>) -> bool {
    let accounts = Vec::from_iter(columns.body().filter_map(|row| columns.text(row, F::ACCOUNT)).take(1000));
    let short = accounts.iter().filter(|account| digits(account) < USUAL_DIGITS && !account.contains('@'));
    could_be_of_the_books(columns) && short.count() * 2 > accounts.len()
}

/// Nothing says that the account column is about a bank.
pub(super) fn could_be_of_the_books<F: AccountFields>(columns: &Columns<F>) -> bool {
    const BANKING: &str = "iban bank* bancaire bancaria rib corrente payee beneficiary";
    let is_of_a_bank = |column: Column| header::has_word(&column.header, BANKING);
    !columns.has(F::BANK_CODE) && !columns.column_of(F::ACCOUNT).is_some_and(is_of_a_bank)
}

/// A column of IBANs, or else of bank codes.
fn unread_account<F: AccountFields>(columns: &Columns<F>) -> Option<Column> {
    let samples = columns.samples(columns.unused().map(|cell| cell.column));
    let are_ibans =
        |cells: &[Cell<'_>]| cells.iter().filter(|it| is_like_an_iban(it.text)).count() * 2 > cells.len();
    let ibans = samples.iter().find(|(_, cells)| are_ibans(cells)).map(|(&column, _)| columns.column(column));
    ibans.or(columns.column_of(F::BANK_CODE))
}

/// A column of short numbers just before accounts that are no IBANs, unless it is about our own account.
fn unread_bank_code<F: AccountFields>(columns: &Columns<F>, account: usize) -> Option<Column> {
    let before =
        columns.unused().find(|cell| cell.column + 1 == account && !header::has_word(cell.text, OURS))?;
    let samples = columns.samples([before.column, account].into_iter());
    let is_a_code = |cell: &Cell<'_>| {
        (3..=11).contains(&cell.text.len()) && cell.text.bytes().all(|it| it.is_ascii_digit() || it == b'-')
    };
    let are_codes = samples[&before.column].iter().all(is_a_code) && !samples[&before.column].is_empty();
    let lacks_one =
        !columns.has(F::BANK_CODE) && !samples[&account].iter().all(|it| is_like_an_iban(it.text));
    (are_codes && lacks_one).then(|| Column::headed(before))
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}
