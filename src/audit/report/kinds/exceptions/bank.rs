//! The findings in the books, and what people did there in place of a match.

use crate::audit::explain::booking_in_words;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Outcome};
use crate::audit::report::kinds::books::{Exhibit, ExhibitKind, Folded};

/// Each is dated by the bank's day. A finding that is still open is listed even from before the period.
pub fn find(folded: &Folded, context: &mut Context<'_>) -> Outcome {
    folded.for_each_exhibit(context, |exhibit, context| {
        let is_in_time = match exhibit.kind {
            ExhibitKind::Open(_) => context.query.to.is_none_or(|to| exhibit.date <= to),
            _ => context.query.holds_day(exhibit.date),
        };
        if is_in_time && exhibit.is_selected(context)? {
            context.rows.put(exhibit.position, &row(&exhibit))?;
        }
        Ok(())
    })
}

fn row(exhibit: &Exhibit<'_>) -> Vec<Cell> {
    let Exhibit { kind, position, at, .. } = *exhibit;
    let text = exhibit.entry.and_then(|entry| entry.text.as_ref());
    // A struck entry counts in no sum.
    let (amount, detail) = match (kind, exhibit.entry) {
        (ExhibitKind::Struck, Some(entry)) => {
            (None, format!("the {} was never booked", booking_in_words(&entry.booking)))
        }
        _ => (exhibit.amount, exhibit.detail.clone()),
    };
    let finding = cells![
        Cell::Word(kind.word()),
        "detected",
        Cell::Empty,
        detail,
        position,
        at,
        exhibit.by.as_ref(),
        exhibit.request()
    ];
    let terms = cells![
        Cell::Empty,
        amount,
        exhibit.book.map(|book| book.currency),
        text.and_then(|text| text.party.clone()),
        Cell::Empty
    ];
    let grounds = cells![Cell::Empty, exhibit.reason.clone(), exhibit.is_erased()];
    let screening = cells![text.and_then(|text| text.account.clone()), Cell::Empty];
    let bank = cells![exhibit.id, exhibit.date, exhibit.text(), exhibit.approved_by.clone()];
    [finding, terms, grounds, screening, bank].concat()
}
