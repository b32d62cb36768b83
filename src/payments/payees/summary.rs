//! What came of loading payees, in the form that programs read.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::domain::{Flag, RequestId, State};
use crate::files::list::Skipped;

/// What came of loading payees. Unless it is a dry run, `created`, `reused`, `unchanged` and those in `ended` add up
/// to `payees`.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The run that holds the new requests.
    pub run: String,
    /// How many payees were found.
    pub payees: usize,
    /// How many requests were made.
    pub created: usize,
    /// How many payees had the same request already.
    pub reused: usize,
    /// How many the register has as they are.
    pub unchanged: usize,
    /// The requests that were rejected, withdrawn or expired, and are not made again.
    pub ended: Vec<RequestId>,
    /// The payees that needed a request.
    pub proposals: Vec<ProposedPayee>,
    /// The rows that give no supplier.
    pub skipped: Vec<Skipped>,
    /// What a person should look at.
    pub notices: Vec<String>,
    /// Whether it was only planned.
    pub dry_run: bool,
    /// Where the controls put the requests that were made.
    pub states: BTreeMap<State, usize>,
    /// How many of those have each flag.
    pub flags: BTreeMap<Flag, usize>,
    /// How many of the reused requests are pending in each run, this one included.
    pub earlier_runs: BTreeMap<String, usize>,
}

/// A payee, as the register will have it once its request is approved.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ProposedPayee {
    /// Its rows, if it comes from a list.
    pub lines: Vec<u32>,
    /// Its name.
    pub name: String,
    /// Its other names.
    pub aliases: Vec<String>,
    /// Its accounts.
    pub accounts: Vec<String>,
    /// Its postal address.
    pub address: Option<String>,
    /// Whether it is to be blocked.
    pub blocked: bool,
    /// Whether it is blocked now.
    pub was_blocked: bool,
    /// The version in force, unless the payee is new.
    pub replaces: Option<RequestId>,
    /// Its request, once that is made.
    pub request_id: Option<RequestId>,
    /// Where the controls put that.
    pub state: Option<State>,
    /// Why it was rejected, or why nobody can approve it.
    pub stopped: Option<String>,
}
