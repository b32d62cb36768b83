//! Finds a table's header below whatever titles it has, and reads what a header's words say.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::amount::Sign;
use super::table::{Row, Table};

/// How far down a header is looked for, blank rows aside.
pub(crate) const SEARCHED_ROWS: usize = 100;

/// No header is longer, so longer text is a title or a note.
pub(crate) const MAX_HEADER_BYTES: usize = 200;

/// What a cell answers to a header such as `On hold`. The empty phrase is for a cell with no words, such as a dash.
const YES: &str = "y, yes, true, t, x, 1, ja, oui, si";
const NO: &str = "n, no, false, f, 0, nein, non, nee, none, n a, ";

/// How much a row looks like the header that a reader expects. Greater is likelier.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Likeness {
    /// It names every column that the reader needs.
    pub complete: bool,
    /// How many of the reader's fields it names.
    pub known: usize,
}

/// The first complete header, or else the row that comes closest. `None` only for an empty table.
///
/// A better header further down does not win, since the rows above it would pass for titles.
pub(crate) fn find<'a>(table: &'a Table, rate: &dyn Fn(Row<'_>) -> Likeness) -> Option<Row<'a>> {
    let rows = table.rows().take(SEARCHED_ROWS);
    let mut from_first = rows.clone().skip_while(|&row| !rate(row).complete);
    match (from_first.next(), from_first.next()) {
        // The first was a row of group names, above the columns' own.
        (Some(first), Some(next)) if rate(next) > rate(first) => Some(next),
        (Some(first), _) => Some(first),
        (None, _) => rows.rev().max_by_key(|&row| (rate(row), row.cells().len())),
    }
}

/// The columns, from 0, that a user may mean by a header or by a number from 1.
pub(crate) fn columns_named(header: Row<'_>, name: &str) -> Vec<usize> {
    let matching = |matches: &dyn Fn(&str) -> bool| {
        let columns: Vec<_> = header.cells().filter(|c| matches(c.text)).map(|c| c.column).collect();
        Some(columns).filter(|columns| !columns.is_empty())
    };
    let wanted = words(name);
    matching(&|text| text == name.trim())
        .or_else(|| column_number(name).filter(|&column| column < header.width()).map(|column| vec![column]))
        .or_else(|| matching(&|text| !wanted.is_empty() && words(text) == wanted))
        .unwrap_or_default()
}

/// The column, from 0, of a name that is a number from 1.
pub(crate) fn column_number(name: &str) -> Option<usize> {
    name.trim().parse::<usize>().ok()?.checked_sub(1)
}

/// The words of a text, without case, accents or punctuation. `InvoiceNo` is two words, and so is `Amount£`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(text.len());
    let mut previous = ' ';
    for c in text.nfkd().filter(|&c| !is_combining_mark(c)) {
        if c.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        match c {
            '£' | '€' | '$' | '¥' | '#' | '%' => spaced.extend([' ', c, ' ']),
            _ if c.is_alphanumeric() => spaced.extend(c.to_lowercase()),
            _ => spaced.push(' '),
        }
        previous = c;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Words that turn a status round, as in `Not blocked`.
pub(crate) const NEGATING: &str = "not no nicht non";

/// Whether a word is in a list of words between spaces. A `*` stands for any start or any end of a word.
pub(crate) fn is_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|entry| match (entry.strip_prefix('*'), entry.strip_suffix('*')) {
        (Some(end), _) => word.ends_with(end),
        (_, Some(start)) => word.starts_with(start),
        _ => word == entry,
    })
}

/// Whether one of a text's words [is in](is_in) a list.
pub(crate) fn has_word(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| is_in(list, word))
}

/// Whether a text is, but for its spacing and what [`words`] leaves out, one of a list of phrases between commas.
pub(crate) fn is_one_of(text: &str, list: &str) -> bool {
    is_listed(list, &words(text).concat())
}

/// As [`is_one_of`], for words that are already joined.
pub(crate) fn is_listed(list: &str, joined: &str) -> bool {
    list.split(',').any(|phrase| phrase.bytes().filter(|&byte| byte != b' ').eq(joined.bytes()))
}

pub(crate) fn is_a_yes(cell: &str) -> bool {
    is_one_of(cell, YES) || is_a_tick(cell)
}

pub(crate) fn is_a_no(cell: &str) -> bool {
    is_one_of(cell, NO) && !is_a_tick(cell)
}

fn is_a_tick(cell: &str) -> bool {
    matches!(cell.trim_end_matches('\u{FE0F}'), "✓" | "✔" | "☑" | "✅" | "√" | "*")
}

/// The currency signs and codes in a header, as in `Amount (£)`. Each comes once, since every row is held to them.
pub(crate) fn signs(header: &str) -> Vec<Sign> {
    let mut signs = Vec::new();
    for sign in words(header).iter().filter_map(|word| sign_of(word)) {
        if !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    signs
}

pub(crate) fn sign_of(word: &str) -> Option<Sign> {
    // In a header these are words before they are currencies.
    if is_in("all top try cup pen fr ft", word) { None } else { Sign::parse(word) }
}

/// A unit of money other than the whole one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    /// Pence, cents and the like.
    Minor,
    /// Thousands or millions, which have been rounded.
    Multiple,
}

/// The unit that a header gives, as `Amount (£'000)` does.
pub(crate) fn unit(header: &str) -> Option<Unit> {
    const MULTIPLES: &str = "k m mn bn mio tsd keur teur meur thousand thousands million millions milliers";
    if header.ends_with("(p)") {
        return Some(Unit::Minor);
    }
    let words = words(header);
    // The zeros of `Spend over £25,000` are part of a number.
    let ends_number = |at: usize| at > 0 && words[at - 1].ends_with(|c: char| c.is_ascii_digit());
    words.iter().enumerate().find_map(|(at, word)| match word {
        _ if is_in("cent cents pence pennies minor centimes centen rappen ore øre", word) => {
            Some(Unit::Minor)
        }
        _ => (is_in(MULTIPLES, word) || (is_in("000 000s", word) && !ends_number(at)))
            .then_some(Unit::Multiple),
    })
}
