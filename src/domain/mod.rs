//! The rules of the ledger, as two pure functions: [`decide`] and [`evolve`].
//!
//! Nothing here does I/O, reads a clock or draws a random number, and nothing here sees free text. The
//! writer, a rebuild, a past state and the offline verifier therefore all reach the same verdicts.

mod authority;
mod command;
mod controls;
mod decide;
mod event;
mod facts;
mod grants;
mod ids;
mod index;
mod leaf;
mod money;
mod refusal;
mod request;
mod routing;
mod seats;
mod state;
mod stream;
mod terms;
mod time;

pub use authority::{Authority, CredentialSource, KeyRecord};
pub use command::{
    Abandoned, AdminCommand, Command, Expected, FileKind, Idempotency, Intent, Outcome, Record, SignIn,
    Transition,
};
pub use controls::{
    ADMIN, AUDITOR, Binding, Contact, Controls, Kind, Misfit, OWNER, Per, Principal, Rule, SUBJECT, Verdict,
    Window,
};
pub use decide::{Decision, decide, queries};
pub use event::{Change, Event, Genesis};
pub use facts::{Facts, evolve};
pub use grants::{Cover, Grantor, RUN_COMMAND};
pub use ids::{AttemptId, CredentialId, Digest, Name, ParseError, Position, Pseudonym, RequestId, Version};
pub use index::{Answer, IndexChanges, IndexEntries, IndexEntry, IndexQuery, Match};
pub use leaf::LeafError;
pub use money::{Currency, Money, parse_amount};
pub use refusal::{Conflict, Refusal, TransitionError};
pub use request::{Attempt, NEVER_REPORTED, Request, Vote};
pub use routing::{Routing, Warning, WarningKind};
pub use state::State;
pub use stream::Stream;
pub use terms::{OWN_ACTIONS, Proposal, Terms, is_invisible, normalise, normalise_account, own_action};
pub use time::{Span, Timestamp};
