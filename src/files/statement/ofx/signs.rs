//! Decides which way the money of each OFX transaction went.
//!
//! The standard lets the sign alone decide. Some banks write none and leave it to the type, and some card
//! issuers write purchases as positive.

use rust_decimal::Decimal;

use super::Section;
use super::record::Row;
use crate::files::statement::{Debits, Statement, StatementError};

/// What a transaction's type says of its side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Out,
    MostlyOut,
    Either,
    In,
}

impl Hint {
    fn of(row: &Row, is_card: bool) -> Self {
        match row.get("TRNTYPE").to_ascii_uppercase().as_str() {
            "DEBIT" | "CHECK" | "FEE" | "SRVCHG" | "DIRECTDEBIT" | "REPEATPMT" | "CASH" | "OUT" => Self::Out,
            "CREDIT" | "DEP" | "DIRECTDEP" | "DIV" | "IN" => Self::In,
            // A card is paid off, and its interest is a cost.
            "PAYMENT" | "INT" if is_card => Self::Either,
            "PAYMENT" | "POS" | "ATM" => Self::MostlyOut,
            "INT" => Self::In,
            _ => Self::Either,
        }
    }
}

/// The rows that move money.
struct Rows<'a>(Vec<(&'a mut Row, Hint)>);

impl Rows<'_> {
    fn lines(&self, hints: &[Hint], is_negative: bool) -> Vec<u32> {
        let rows = self.0.iter().filter(|(row, _)| (row.amount < Decimal::ZERO) == is_negative);
        rows.filter(|(_, hint)| hints.contains(hint)).map(|(row, _)| row.line).collect()
    }

    fn positive(&self, hints: &[Hint]) -> Vec<u32> {
        self.lines(hints, false)
    }

    fn negative(&self, hints: &[Hint]) -> Vec<u32> {
        self.lines(hints, true)
    }

    fn negate(&mut self, hints: &[Hint]) {
        self.0
            .iter_mut()
            .filter(|(_, hint)| hints.contains(hint))
            .for_each(|(row, _)| row.amount = -row.amount);
    }
}

const ALL: &[Hint] = &[Hint::Out, Hint::MostlyOut, Hint::Either, Hint::In];
const OUTGOING: &[Hint] = &[Hint::Out, Hint::MostlyOut];

/// Leaves each debit negative, and says in a notice how that was decided.
pub(super) fn settle(
    sections: &mut [Section],
    debits: Option<Debits>,
    statement: &mut Statement,
) -> Result<(), StatementError> {
    let mut rows = Rows(Vec::new());
    for Section { rows: own, is_card, .. } in sections {
        for row in own.iter_mut().filter(|row| !row.amount.is_zero()) {
            let hint = Hint::of(row, *is_card);
            rows.0.push((row, hint));
        }
    }
    let taken = if rows.negative(ALL).is_empty() && !rows.0.is_empty() {
        unsigned(&mut rows, debits, statement)?
    } else {
        signed(&mut rows, debits, statement)?
    };
    statement.notices.push(taken.into());
    Ok(())
}

fn signed(
    rows: &mut Rows<'_>,
    debits: Option<Debits>,
    statement: &mut Statement,
) -> Result<&'static str, StatementError> {
    let (paid, received) = (rows.negative(OUTGOING), rows.positive(&[Hint::In]));
    let (positive_debits, negative_credits) = (rows.positive(&[Hint::Out]), rows.negative(&[Hint::In]));
    // A refund may keep the type of its purchase, and some banks give every transaction one type.
    let types_differ = !received.is_empty() || !negative_credits.is_empty();
    let debits_disagree = positive_debits.len() > paid.len() && (paid.is_empty() || types_differ);
    let credits_disagree = paid.is_empty() && received.is_empty() && !negative_credits.is_empty();
    let doubtful = if debits_disagree {
        positive_debits.first().copied()
    } else {
        rows.positive(&[Hint::MostlyOut, Hint::Either]).first().copied().filter(|_| credits_disagree)
    };
    let are_proved = !paid.is_empty() && positive_debits.is_empty() && negative_credits.is_empty();
    let taken = match (debits, doubtful) {
        (None, Some(line)) => {
            return Err(StatementError::DoubtfulSigns { line, doubt: "the signs and the types disagree" });
        }
        (Some(Debits::Positive), _) if are_proved => {
            "debits are the negative amounts: the types prove it, so --debits positive is not applied"
        }
        (Some(Debits::Positive), _) => {
            rows.negate(ALL);
            "debits are the positive amounts, as --debits says"
        }
        (Some(Debits::Negative), _) => "debits are the negative amounts, as --debits says",
        (None, None) => "debits are the negative amounts",
    };
    statement
        .notice(&rows.positive(&[Hint::Out]), "read as a credit by its sign, though its type is a debit's");
    statement
        .notice(&rows.negative(&[Hint::In]), "read as a debit by its sign, though its type is a credit's");
    Ok(taken)
}

/// No amount is negative: either nothing was paid, or the bank writes no signs.
fn unsigned(
    rows: &mut Rows<'_>,
    debits: Option<Debits>,
    statement: &mut Statement,
) -> Result<&'static str, StatementError> {
    let has_debits = !rows.positive(&[Hint::Out]).is_empty();
    let (doubtful, doubt) = if has_debits {
        (rows.positive(&[Hint::Either]), "no amount has a sign, and this type could go either way")
    } else {
        (rows.positive(&[Hint::MostlyOut]), "no amount is negative, though this type is mostly a payment's")
    };
    let (outgoing, taken) = match (debits, doubtful.first()) {
        (None, Some(&line)) => return Err(StatementError::DoubtfulSigns { line, doubt }),
        (Some(Debits::Positive), _) => (
            &[Hint::Out, Hint::MostlyOut, Hint::Either][..],
            "no amount has a sign, so the types give the sides; as --debits says, the rest are debits",
        ),
        (Some(Debits::Negative), Some(_)) if has_debits => (
            OUTGOING,
            "no amount has a sign, so the types give the sides; as --debits says, the rest are credits",
        ),
        _ if has_debits => (OUTGOING, "no amount has a sign, so the types give the sides"),
        _ => (
            &[][..],
            "debits are the negative amounts, and there are none; if there should be, pass --debits positive",
        ),
    };
    statement.notice(&rows.positive(outgoing), "read as a debit by its type, because no amount has a sign");
    rows.negate(outgoing);
    Ok(taken)
}
