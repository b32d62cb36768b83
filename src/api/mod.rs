//! The types that callers see. They are the library's inputs and results, and the HTTP bodies too.

mod access;
mod act;
pub mod bodies;
mod books;
mod colleague;
pub mod command;
mod dry_run;
mod event;
mod failure;
mod pages;
mod parse;
mod particulars;
mod payee;
mod problem;
mod query;
mod records;
mod release;
mod request;
mod run;
mod submission;
mod witnessed;

pub use access::{ControlsInForce, Identity, Token, TokenRecord};
pub use act::{Act, Recorded};
pub use bodies::{Claim, Proposal};
pub use books::{BookRecord, BookedEntry, Disposition, Doubt, EntryText, LoadedStatement, Post};
pub use colleague::Colleague;
pub use command::{Command, MAX_BATCH, MAX_BODY_BYTES, Target};
pub use dry_run::DryRun;
pub use event::{Event, History};
pub(crate) use failure::FailureDetails;
pub use failure::{Failure, Misalignment};
pub use pages::{MAX_IDS, MAX_PAGE, Pages, to_the_end};
pub use parse::{parse_batch, parse_body};
pub use particulars::{Particulars, RecordedTerms};
pub use payee::{MAX_OF_EACH, PAYEE_RUNS, Payee, PayeeChange};
pub use problem::Problem;
pub use query::{Filter, Page, Past};
pub use records::{ImportedFile, SavedProfile};
pub use release::{LeftOut, Release, ReleaseContents, ReleaseFile, ReleaseOrder, Released, ReleasedPayment};
pub use request::{
    Accepted, Approval, Attempt, ClaimedTerms, Fallback, Hold, Question, Rejection, Request, StoredFailure,
};
pub use run::Run;
pub use submission::{Amendment, Submission};
pub use witnessed::Witnessed;
