//! Reads what a list says of whether a supplier may be paid.

use super::vocabulary::Phrase;
use crate::files::header::{NEGATING, has_word, is_a_no, is_a_yes, is_in, is_one_of, words};

const BLOCKED: &str = "block* hold held onhold stop* suspend* barred banned frozen blacklist* sanctioned gesperrt \
    *sperre bloqu* geblokkeerd bloccat*";
const INACTIVE: &str = "inactive deactivated disabled archived closed dormant obsolete deleted terminated inaktiv \
    inactif inactivo inactief inattivo";
const ACTIVE: &str =
    "active enabled live open current approved ok unblocked aktiv actif activo actief attivo";
/// Words that undo any of those, as in `Hold lifted`. `Cleared` is not one: `Active - cleared` is active.
const UNDOING: &str = "released removed lifted";
/// What else a negation may hold, as in `No longer on hold`.
const IN_A_NEGATION: &str = "on longer currently mehr";

/// Whether a supplier may be paid. The greater is the stricter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// It may, or the list does not say.
    Active,
    /// This record of it is no longer used.
    Inactive,
    /// It must not be paid.
    Blocked,
}

/// Whether these words head a status, or ask about one as `On hold` does.
pub(super) fn is_a_header(key: &[String]) -> bool {
    const GO_WITH: &str = "is on for payment payments account status flag";
    let plain =
        ["status statut estado stato", BLOCKED, INACTIVE, "active enabled aktiv actif activo actief attivo"];
    plain.into_iter().any(|telling| Phrase { telling, go_with: GO_WITH }.is(key))
        || key == ["do", "not", "pay"]
}

/// What a column's header asks.
#[derive(Clone, Copy)]
pub(super) struct Question {
    /// What a yes means, unless the header is only `Status`.
    about: Option<Status>,
}

impl Question {
    pub fn of(header: &str) -> Self {
        Self { about: in_words(header) }
    }

    /// `None` if the cell's meaning is not known.
    pub fn answered(self, cell: &str) -> Option<Status> {
        let says_no = is_a_no(cell) || is_one_of(cell, "falsch, faux");
        match (in_words(cell), self.about) {
            (Some(status), _) => Some(status),
            (None, Some(Status::Active)) if says_no => Some(Status::Inactive),
            (None, Some(Status::Active)) => is_a_yes(cell).then_some(Status::Active),
            // Some systems say what is blocked, such as `Payment` or `All`, in place of a yes.
            (None, Some(status)) => Some(if says_no { Status::Active } else { status }),
            (None, None) => None,
        }
    }
}

fn in_words(text: &str) -> Option<Status> {
    let words = words(text);
    let negations = words.iter().filter(|word| is_in(NEGATING, word) || is_in(UNDOING, word)).count();
    // Only a plain negation makes a supplier active: not `On hold - do not pay`, and not `Hold not lifted`.
    let unless_negated = |status: Status, telling: &str| {
        let belongs =
            |word: &String| [telling, NEGATING, UNDOING, IN_A_NEGATION].iter().any(|list| is_in(list, word));
        if negations == 1 && words.iter().all(belongs) { Status::Active } else { status }
    };
    match () {
        () if is_one_of(text, "do not pay, do not use") => Some(Status::Blocked),
        () if has_word(text, BLOCKED) => Some(unless_negated(Status::Blocked, BLOCKED)),
        () if has_word(text, INACTIVE) => Some(unless_negated(Status::Inactive, INACTIVE)),
        () if has_word(text, ACTIVE) => Some(if negations > 0 { Status::Inactive } else { Status::Active }),
        () => None,
    }
}
