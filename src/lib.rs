//! An approval ledger on PostgreSQL. An action is released at most once, exactly as approved, by the
//! people the controls require, before it expires, and an auditor can prove that offline.
//!
//! ```
//! use countersign::{Claim, Database, Keys, Money, Setup, State, Submission};
//!
//! const CONTROLS: &str = r#"
//!     [principals]
//!     ana   = { kind = "person", roles = ["clerk"] }
//!     ben   = { kind = "person", roles = ["manager", "admin"] }
//!     cho   = { kind = "person", roles = ["manager", "admin"] }
//!     payer = { kind = "service", roles = ["executor"] }
//!
//!     [[rules]]
//!     name      = "payments"
//!     action    = "spend_money"
//!     approvals = [{ role = "manager" }]
//! "#;
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let scratch = tempfile::tempdir()?;
//! # let folder = scratch.path();
//! let database = Database::embedded(folder).await?; // or, with no feature, Database::connect(url)
//! let keys = Keys::in_data_dir(folder);
//! let created = database.create_ledger(Setup::new("main", CONTROLS), &keys).await?;
//! let ledger = created.ledger;
//!
//! let payment = Submission::new("spend_money").amount(Money::parse("250.00", "GBP")?).payee("ACME Ltd");
//! let seen = ledger.acting_as("ana")?.submit(payment).await?;
//!
//! // Two managers act on the same version. The second has lost the race.
//! let approved = ledger.acting_as("ben")?.approve(&seen).await?;
//! assert!(ledger.acting_as("cho")?.reject(&seen).await.unwrap_err().is_conflict());
//!
//! let payer = ledger.acting_as("payer")?;
//! let claimed = payer.claim(&approved, Claim::new()).await?;
//! let attempt = claimed.attempt.as_ref().unwrap().id;
//! // Move the money here.
//! assert_eq!(payer.complete(&claimed, attempt, None).await?.state, State::Done);
//!
//! ledger.export(&keys, folder.join("evidence")).await?;
//! assert!(countersign::verify(folder.join("evidence"), &created.verifier_key, None).ok);
//! database.close().await;
//! # Ok(())
//! # }
//! ```
//!
//! Start at [`Database`], which opens a [`Ledger`], which gives a [`Session`] for each principal. The
//! [`blocking`] module has the same for programs that are not async.
//!
//! | feature | adds |
//! |---|---|
//! | `embedded` | a private PostgreSQL cluster in a data folder, run from the machine's own binaries |
//! | `download` | a pinned build of PostgreSQL for a machine that has none, and `embedded` |
//! | `reports` | reports, as CSV, XLSX, JSON and HTML |
//! | `server` | the HTTP server, and `reports` |
//! | `web` | the server's pages, sign-in and notifications, and `server` and `files` |
//! | `files` | readers of payment lists and bank statements, and the use cases in `payments` |
//! | `remote` | `client::Remote`, which calls a server's HTTP API |
//! | `cli` (the default) | all of these, and the `countersign` binary |

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(fuzzing, allow(unnameable_types, missing_docs, missing_debug_implementations))]
// Some internal items are used only by the server and the command line, which are optional. The full build
// finds what nothing uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod agents;
mod api;
mod atomic_file;
mod audit;
mod bank_files;
mod bounded;
mod cache;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod client;
mod domain;
mod evidence;
#[cfg(feature = "files")]
pub mod files;
mod ledger;
#[cfg(any(feature = "web", feature = "remote"))]
mod outbound;
#[cfg(feature = "files")]
pub mod payments;
#[cfg(feature = "server")]
mod server;
mod store;
mod tls;
#[cfg(feature = "cli")]
mod witness;

/// What the targets in `tests/fuzz` need beside the public API.
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing {
    pub use crate::domain::{Contact, Controls};
    pub use crate::evidence::{Checkpoint, SigningKey, Tree};
}

pub use api::{
    Accepted, Act, Amendment, Approval, Attempt, BookRecord, BookedEntry, Claim, ClaimedTerms, Colleague,
    Command, ControlsInForce, Disposition, Doubt, DryRun, EntryText, Event, Failure, Fallback, Filter,
    History, Hold, Identity, ImportedFile, LeftOut, LoadedStatement, MAX_BATCH, Misalignment, Page, Past,
    Payee, PayeeChange, Post, Proposal, Question, Recorded, RecordedTerms, Rejection, Release,
    ReleaseContents, ReleaseFile, ReleaseOrder, Released, ReleasedPayment, Request, Run, SavedProfile,
    StoredFailure, Submission, Target, Token, TokenRecord, Witnessed,
};
pub use audit::backtest::{
    Backtest, Demand, Effect, Horizon, Power, Powers, Shift, ShiftCount, ShiftedRequest, Voided,
    VoidedRequest,
};
pub use audit::books::OpenFinding;
pub use audit::explain::{Episode, ExplainError, Explanation, RuleTried, explain};
pub use audit::lint::controls_warnings;
pub use audit::receipt::{Proven, ProvenEvent, Receipt};
#[cfg(feature = "reports")]
pub use audit::report::{
    DatedBy, Report, ReportError, ReportFormat, ReportKind, ReportQuery, ReportStatement,
};
pub use audit::{Finding, Verification, Verifier, Votes, verify};
pub use domain::{
    AttemptId, Basis, Batch, Book, Booking, Columns, Conflict, Cover, Coverage, CredentialId,
    CredentialSource, Currency, Debit, Delegation, Digest, EntryClass, EntryId, FileFormat, FileKind,
    FindingKind, Flag, KeyRecord, Kind, Money, Name, Outcome, OwnAccount, ParseError, Position, PublicKey,
    Refusal, ReleaseId, RequestId, Return, Side, SignIn, Span, State, Timestamp, TransitionError, Version,
    Warning, WarningKind,
};
pub use evidence::{
    AllowedSigners, Attachment, Json, JsonError, MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS, MediaType, NoteError,
    VerifierKey, WitnessPolicy,
};
#[cfg(feature = "embedded")]
pub use ledger::Restored;
pub use ledger::feed::follower::Follower;
pub use ledger::{
    Choice, Clock, Created, Database, Difference, Download, Error, Grant, InboxWatch, KeyError, Keys, Ledger,
    Rebuilt, Session, Setup, Update, Watch, blocking,
};
pub use rust_decimal::Decimal;
#[cfg(feature = "server")]
pub use server::{Server, Tls};
#[cfg(feature = "web")]
pub use server::{Settings, SettingsError};
pub use store::StoreError;
