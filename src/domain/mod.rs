//! The rules of the ledger, as two pure functions: [`decide`] and [`evolve`].
//!
//! Nothing here does I/O, reads a clock or draws a random number, and nothing here sees free text. The
//! writer, a rebuild, a past state and the offline verifier therefore all reach the same verdicts.

mod authority;
mod books;
mod call;
mod command;
mod controls;
mod decide;
mod event;
mod facts;
mod flags;
mod grants;
mod ids;
mod index;
pub mod keys;
mod leaf;
pub mod likeness;
mod links;
mod matching;
pub mod merkle;
mod money;
pub mod open_items;
mod refusal;
mod register;
mod release;
mod request;
mod routing;
mod rules;
mod seats;
mod signing;
mod state;
mod stream;
mod terms;
mod time;
mod visibility;
mod windows;

pub use authority::{Authority, CredentialSource, Delegation, KeyRecord};
pub use books::{
    Basis, Batch, Book, Booking, Clearance, Coverage, EntryId, FindingKind, Matching, Posting, Side,
};
pub use call::{Call, Part, REACHES, reach};
pub use command::{
    Abandoned, AdminCommand, Command, Expected, FileKind, Idempotency, Intent, Outcome, Record, SignIn,
    Transition,
};
pub use controls::{
    ADMIN, AUDITOR, Aspect, Binding, CLERK, Columns, Contact, Controls, EXECUTOR, EntryClass, Fallback,
    Field, FileFormat, Kind, Misfit, OWNER, OwnAccount, Pattern, Per, Principal, Rule, SUBJECT, Seat,
    Verdict, Window,
};
pub use decide::{Decision, MAX_CANDIDATES, NOT_A_HALF, decide, needs};
pub use event::{Change, Event, Genesis};
pub use facts::{Facts, evolve};
pub use flags::{Flag, Warning, WarningKind};
pub use grants::{Cover, Grantor, RUN_COMMAND};
pub use ids::{AttemptId, CredentialId, Digest, Name, ParseError, Position, Pseudonym, RequestId, Version};
pub use index::{Answer, IndexChanges, IndexEntries, IndexEntry, IndexQuery, Match};
pub use leaf::LeafError;
pub use money::{Currency, Money, add_to_totals, parse_amount, short_decimals};
pub use refusal::{Conflict, Refusal, TransitionError};
pub use register::Registration;
pub use release::{MAX_PAYMENTS, Release, ReleaseId};
pub use request::{Attempt, Ballot, Debit, Hold, NEVER_REPORTED, Request, Return, Vote};
pub use routing::{Denial, Routing};
pub use rules::Rules;
pub use signing::{Assertion, Deed, NAMESPACE, PublicKey, Signature, SshSig, Statement};
pub use state::State;
pub use stream::Stream;
pub use terms::{
    Alike, MAX_LINE_BYTES, OWN_ACTIONS, PAYMENT, Proposal, Spelling, Terms, is_a_reason, is_invisible,
    normalise, normalise_account, own_action,
};
pub use time::{Span, Timestamp};
pub use windows::Total;
