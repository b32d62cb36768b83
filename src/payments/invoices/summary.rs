//! What becomes of each file of a ZIP of invoices.

use serde::Serialize;

use crate::domain::RequestId;

/// What becomes of each file of a ZIP. Each is in exactly one of the first four lists.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Those that are attached or, in a plan, would be.
    pub matched: Vec<Matched>,
    /// Those that their payments had already.
    pub already_attached: Vec<Matched>,
    /// Those whose names fit several payments.
    pub ambiguous: Vec<Ambiguous>,
    /// The rest.
    pub left: Vec<Left>,
    /// How many of the run's payments then have no attachment.
    pub payments_without: usize,
}

/// A payment of the run.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Payment {
    /// Its request.
    pub id: RequestId,
    /// Who is paid.
    pub payee: String,
    /// Its reference.
    pub reference: String,
}

/// A file, and the one payment that it is for.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Matched {
    /// Its path in the ZIP.
    pub file: String,
    /// The payment.
    pub payment: Payment,
    /// Whether it takes the place of another file of its name.
    pub replaces: bool,
    /// How many votes the payment loses by it.
    pub voids_votes: usize,
    /// Whether the payment had passed with no vote, and no longer does: attaching routes it again, under the totals and
    /// flags of that moment. A plan cannot tell.
    pub no_longer_passes: bool,
}

/// A file that could be for several payments.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Ambiguous {
    /// Its path in the ZIP.
    pub file: String,
    /// The first ten of them.
    pub payments: Vec<Payment>,
}

/// A file that is not attached.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Left {
    /// Its path in the ZIP.
    pub file: String,
    /// Why not.
    pub why: String,
}

impl Summary {
    pub(super) fn leave(&mut self, file: String, why: impl ToString) {
        self.left.push(Left { file, why: why.to_string() });
    }
}
