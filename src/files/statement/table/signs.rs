//! The ways in which a table can say which way money went, and which of them its rows allow.

use rust_decimal::Decimal;

use super::amounts::{Figure, Figures};
use super::vocabulary;
use crate::files::columns::Columns;
use crate::files::header::has_word;
use crate::files::statement::{Debits, Field, Options, Side, Statement, StatementError};
use crate::files::table::Row;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Convention {
    /// One column, in which debits have this sign.
    Signed(Debits),
    /// A column for each side, with its usual sign. A figure with the other sign undoes an entry, unless signs
    /// are ignored.
    Columns { debits: Debits, credits: Debits, ignores_signs: bool },
    /// A column of words says the side. A negative figure undoes an entry only if `has_reversals`.
    Words { column: usize, has_reversals: bool },
    /// A column marks the rows of this side with `CR` or `DR`, and leaves the others blank.
    Marked { column: usize, side: Side },
}

impl Convention {
    /// The ways to read these rows, the usual one first. The balances may prove another.
    pub fn candidates(columns: &Columns<Field>, rows: &[Figures<'_>], options: &Options) -> Vec<Self> {
        if columns.has(Field::Debit) {
            let debits = signs(rows.iter().map(|it| it.debit), options.debits);
            let credits = signs(rows.iter().map(|it| it.credit), None);
            let pairs =
                debits.iter().flat_map(|&debits| credits.iter().map(move |&credits| (debits, credits)));
            let mut all = Vec::from_iter(pairs.map(|(debits, credits)| Self::Columns {
                debits,
                credits,
                ignores_signs: false,
            }));
            all.push(Self::Columns { debits: debits[0], credits: credits[0], ignores_signs: true });
            return all;
        }
        if let Some(marked) =
            marked(columns, rows).filter(|_| options.map.get(&Field::Side).is_none_or(|it| !it.is_empty()))
        {
            return vec![marked];
        }
        let is_open = !options.map.contains_key(&Field::Side) && options.debits.is_none();
        let column =
            columns.fields.get(&Field::Side).copied().or_else(|| column_of_sides(rows).filter(|_| is_open));
        match (column, options.debits) {
            (Some(column), _) => {
                [false, true].map(|has_reversals| Self::Words { column, has_reversals }).into()
            }
            (None, Some(given)) => vec![Self::Signed(given)],
            // In a list of mostly positive amounts, a balance that falls with each is the account's and not a debt.
            (None, None) if is_mostly_positive(rows) => {
                vec![Self::Signed(Debits::Negative), Self::Signed(Debits::Positive)]
            }
            (None, None) => vec![Self::Signed(Debits::Negative)],
        }
    }

    /// What a row does to the balance, fees aside.
    pub fn change(self, it: &Figures<'_>) -> Result<Decimal, StatementError> {
        Ok(match self {
            Self::Signed(debits) => out_if(it.amount, debits),
            Self::Columns { ignores_signs: true, .. } => it.credit.value.abs() - it.debit.value.abs(),
            Self::Columns { debits, credits, .. } => {
                let debits_among_credits =
                    if credits == Debits::Positive { Debits::Negative } else { Debits::Positive };
                out_if(it.debit, debits) + out_if(it.credit, debits_among_credits)
            }
            Self::Marked { column, side } => {
                let change = side.signed(it.amount.value);
                if it.row.cell(column).is_some() { change } else { -change }
            }
            Self::Words { column, has_reversals } => {
                let word = it.row.text(column).unwrap_or_default();
                let unreadable =
                    || StatementError::unreadable(it.row.line(), "a word for debit or credit", word);
                let value = if has_reversals && it.amount.side.is_none() {
                    it.amount.value
                } else {
                    it.amount.value.abs()
                };
                vocabulary::side(word).ok_or_else(unreadable)?.signed(value)
            }
        })
    }

    /// Says which convention was taken, and names the rows that it had to interpret.
    pub fn describe(
        self,
        columns: &Columns<Field>,
        rows: &[Figures<'_>],
        basis: &str,
        statement: &mut Statement,
    ) {
        let (taken, odd, what) = match self {
            Self::Signed(debits) => {
                let other = if debits == Debits::Negative { Debits::Positive } else { Debits::Negative };
                let is_contradicted = |it: &Figures<'_>| {
                    voice(it.row).is_some_and(|side| side != Side::of(out_if(it.amount, debits)))
                };
                let taken = format!(
                    "debits are read as {debits}, {basis}; --debits {other} reads them the other way"
                );
                (
                    taken,
                    lines(rows, is_contradicted),
                    "read by its sign, though its words suggest the other side",
                )
            }
            Self::Columns { debits, credits, ignores_signs } => {
                let is_odd =
                    |figure: Figure, usual| figure.plain().is_some_and(|value| sign_of(value) != usual);
                let taken = format!(
                    "debits are written as {debits} and credits as {credits}, each in its column, {basis}"
                );
                let what = match ignores_signs {
                    true => "read as its column says, though its sign is not that of the others",
                    false => "read as undoing an entry, since its sign is not that of its column",
                };
                (taken, lines(rows, |it| is_odd(it.debit, debits) || is_odd(it.credit, credits)), what)
            }
            Self::Marked { column, side } => {
                let marked = if side == Side::Credit { "credits" } else { "debits" };
                (format!("{} marks the {marked}, {basis}", columns.column(column)), Vec::new(), "")
            }
            Self::Words { column, has_reversals } => {
                let usual = [Side::Debit, Side::Credit].map(|side| usual_sign(of_side(rows, column, side)));
                let is_odd = |it: &Figures<'_>| {
                    let is_credit = it.row.text(column).and_then(vocabulary::side) == Some(Side::Credit);
                    it.amount.plain().is_some_and(|value| sign_of(value) != usual[usize::from(is_credit)])
                };
                let what = match has_reversals {
                    true => "read as undoing an entry, since its sign is not that of its side",
                    false => "read as its side says, though its sign is not that of the others",
                };
                (
                    format!("the side is read from {}, {basis}", columns.column(column)),
                    lines(rows, is_odd),
                    what,
                )
            }
        };
        statement.notices.push(taken);
        statement.notice(&odd, what);
    }

    /// For a convention that no option has settled and no balance has disproved: fails if the rows speak against it.
    pub fn ensure_plausible(
        self,
        columns: &Columns<Field>,
        rows: &[Figures<'_>],
    ) -> Result<(), StatementError> {
        match self {
            Self::Signed(Debits::Negative) => ensure_debits_are_negative(columns, rows),
            Self::Words { column, has_reversals: false } => {
                let is_credit =
                    |it: &&Figures<'_>| it.row.text(column).and_then(vocabulary::side) == Some(Side::Credit);
                let is_usual = usual_sign(of_side(rows, column, Side::Credit)) == Debits::Negative
                    && of_side(rows, column, Side::Debit).any(|figure| figure.value > Decimal::ZERO);
                match rows
                    .iter()
                    .filter(is_credit)
                    .find(|it| it.amount.plain().is_some_and(|value| value < Decimal::ZERO))
                {
                    Some(it) if !is_usual => Err(StatementError::NegativeCredit { line: it.row.line() }),
                    _ => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }
}

/// On a card's statement the charges are positive, and the few repayments negative.
fn ensure_debits_are_negative(columns: &Columns<Field>, rows: &[Figures<'_>]) -> Result<(), StatementError> {
    let is_told = |it: &Figures<'_>| it.amount.side.is_some() || it.amount.has_plus;
    if rows.iter().all(is_told) {
        return Ok(());
    }
    if !rows.iter().any(|it| out_if(it.amount, Debits::Negative) < Decimal::ZERO) {
        return Err(StatementError::Unsigned);
    }
    let voiced =
        rows.iter().filter_map(|it| Some((it.row.line(), voice(it.row)? == Side::of(it.amount.plain()?))));
    let (agreeing, against): (Vec<_>, Vec<_>) = voiced.partition(|(_, agrees)| *agrees);
    let has_header = |words| columns.unused().any(|cell| has_word(cell.text, words));
    let (is_of_a_card, is_mostly_positive) =
        (has_header("card cardholder cardmember *karte"), is_mostly_positive(rows));
    // A current account has card numbers too, and few of its rows are positive.
    let negatives = rows.iter().filter(|it| it.amount.value < Decimal::ZERO).count();
    let is_plainly_of_a_card =
        is_of_a_card && (negatives * 4 <= rows.len() || has_header("member cardmember"));
    let doubt = match against.first() {
        Some(&(line, _)) if against.len() > agreeing.len() && (is_mostly_positive || is_of_a_card) => {
            (line, "this row's words speak against its sign")
        }
        _ if is_plainly_of_a_card && is_mostly_positive && agreeing.is_empty() => {
            (columns.line(), "the header is a card's, and most amounts are positive")
        }
        _ => return Ok(()),
    };
    Err(StatementError::DoubtfulSign { line: doubt.0, why: doubt.1 })
}

/// The side that a row's words suggest.
fn voice(row: Row<'_>) -> Option<Side> {
    row.cells().find_map(|cell| vocabulary::suggested_side(cell.text))
}

/// The column that holds nothing but one side's mark, beside amounts that have no sign.
fn marked(columns: &Columns<Field>, rows: &[Figures<'_>]) -> Option<Convention> {
    if rows.iter().any(|it| it.amount.value < Decimal::ZERO || it.amount.side.is_some()) {
        return None;
    }
    [("cr", Side::Credit), ("dr", Side::Debit)].into_iter().find_map(|(mark, side)| {
        let is_mark = |text: &str| text.eq_ignore_ascii_case(mark);
        let column = rows.iter().flat_map(|it| it.row.cells()).find(|cell| is_mark(cell.text))?.column;
        // Under another header, `CR` may be a country.
        let header = columns.column(column).header;
        if !header.is_empty()
            && columns.fields.get(&Field::Side) != Some(&column)
            && !has_word(&header, "cr dr type")
        {
            return None;
        }
        let mut cells = rows.iter().map(|it| it.row.text(column));
        (cells.clone().flatten().all(is_mark) && cells.any(|cell| cell.is_none()))
            .then_some(Convention::Marked { column, side })
    })
}

/// Sides go by headers as vague as `Type`, so their column is told by what it holds.
fn column_of_sides(rows: &[Figures<'_>]) -> Option<usize> {
    // A dash is as often a way to leave a cell blank, and a column of `C` alone may mean "cleared".
    let side =
        |it: &Figures<'_>, column| it.row.text(column).filter(|&text| text != "-").and_then(vocabulary::side);
    let has = |column, wanted| rows.iter().any(|it| side(it, column) == Some(wanted));
    let first = rows.first()?.row;
    let holds_sides =
        |&column: &usize| rows.iter().all(|it| side(it, column).is_some()) && has(column, Side::Debit);
    let column = first.cells().map(|cell| cell.column).find(holds_sides)?;
    if !rows.iter().any(|it| it.amount.plain().is_some_and(|value| value < Decimal::ZERO)) {
        return Some(column);
    }
    // Where the debits are negative too, the signs also tell the refunds. Lone letters may be codes of another kind.
    let debits = Vec::from_iter(of_side(rows, column, Side::Debit).filter_map(Figure::plain));
    let are_signed = debits.iter().filter(|value| value.is_sign_negative()).count() * 2 > debits.len();
    let is_plain = has(column, Side::Credit) || first.text(column).is_some_and(|word| word.len() > 1);
    (!are_signed && is_plain).then_some(column)
}

fn of_side(rows: &[Figures<'_>], column: usize, side: Side) -> impl Iterator<Item = Figure> + Clone {
    rows.iter()
        .filter(move |it| it.row.text(column).and_then(vocabulary::side) == Some(side))
        .map(|it| it.amount)
}

/// The signs that a column's figures have: first the given one or the commoner, and of two as common, the weightier.
fn signs(figures: impl Iterator<Item = Figure>, given: Option<Debits>) -> Vec<Debits> {
    let (negative, positive): (Vec<_>, Vec<_>) =
        figures.filter_map(Figure::plain).partition(Decimal::is_sign_negative);
    let weight = |values: &[Decimal]| (values.len(), values.iter().sum::<Decimal>().abs());
    match (negative.is_empty(), positive.is_empty(), given) {
        (true, ..) => vec![Debits::Positive],
        (_, true, _) => vec![Debits::Negative],
        (.., Some(given)) => vec![given],
        _ if weight(&negative) > weight(&positive) => vec![Debits::Negative, Debits::Positive],
        _ => vec![Debits::Positive, Debits::Negative],
    }
}

pub(super) fn usual_sign(figures: impl Iterator<Item = Figure>) -> Debits {
    signs(figures, None)[0]
}

fn is_mostly_positive(rows: &[Figures<'_>]) -> bool {
    let (negative, positive): (Vec<_>, Vec<_>) =
        rows.iter().filter_map(|it| it.amount.plain()).partition(Decimal::is_sign_negative);
    !positive.is_empty() && positive.len() >= negative.len()
}

fn sign_of(value: Decimal) -> Debits {
    if value.is_sign_negative() { Debits::Negative } else { Debits::Positive }
}

/// What a figure does to the balance, in a column where money that goes out has this sign.
pub(super) fn out_if(figure: Figure, debits: Debits) -> Decimal {
    match (figure.side, debits) {
        (Some(side), _) => side.signed(figure.value.abs()),
        (None, Debits::Negative) => figure.value,
        (None, Debits::Positive) => -figure.value,
    }
}

fn lines(rows: &[Figures<'_>], is_meant: impl Fn(&Figures<'_>) -> bool) -> Vec<u32> {
    let has_money =
        |it: &&Figures<'_>| [it.amount, it.debit, it.credit].iter().any(|figure| !figure.value.is_zero());
    rows.iter().filter(has_money).filter(|it| is_meant(it)).map(|it| it.row.line()).collect()
}
