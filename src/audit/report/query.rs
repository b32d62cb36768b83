//! The question that a report answers.

use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::period::Period;
use crate::domain::{Currency, Position, Refusal, State, Timestamp};

const MAX_SAMPLE: usize = 10_000;
const MAX_SEED_BYTES: usize = 64;

/// Declares an enum whose variants are words in a query and on the command line.
// `$word` is a `tt`, since utoipa overlooks a `rename` that comes as a `literal`.
macro_rules! words {
    ($(#[$about:meta])* $type:ident in $field:literal { $($(#[$doc:meta])* $variant:ident = $word:tt,)* }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$doc])* #[serde(rename = $word)] $variant,)*
        }

        impl $type {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its word.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl FromStr for $type {
            type Err = Refusal;

            fn from_str(text: &str) -> Result<Self, Refusal> {
                let refuse = || Refusal::invalid($field, format!("use one of {}", [$($word),*].join(", ")));
                Self::ALL.iter().copied().find(|variant| variant.as_str() == text).ok_or_else(refuse)
            }
        }
    };
}

words! {
    /// Which report.
    ReportKind in "kind" {
        /// Every request, in any state.
        Population = "population",
        /// Every vote and rejection.
        Decisions = "decisions",
        /// Who could approve what, and when.
        Access = "access",
        /// Changes to the controls, to who may act, and to the payee register.
        Changes = "changes",
        /// What the controls prevented, and what they let through that a person should look at.
        Exceptions = "exceptions",
        /// What was released, beside what its executor and the bank say.
        Reconciliation = "reconciliation",
        /// What waits, on whom, and how long approvals take.
        Aging = "aging",
        /// Requests drawn from the population in a way that anyone can repeat.
        Sample = "sample",
        /// Whether each account's entries lead from the bank's opening balance to its closing one, all explained.
        TieOut = "tie-out",
    }
}

words! {
    /// How a report is written. Its word is the extension of its files.
    ReportFormat in "format" {
        /// A header and the rows, without the statement.
        Csv = "csv",
        /// A workbook.
        Xlsx = "xlsx",
        /// `{"statement": …, "rows": […]}`.
        Json = "json",
        /// One page with charts, which needs no other file.
        Html = "html",
    }
}

words! {
    /// Which of its times puts a request in a period.
    DatedBy in "by" {
        /// When it was made.
        Submitted = "submitted",
        /// When it became `done`.
        Executed = "executed",
        /// The day on which the bank booked its debit.
        Booked = "booked",
    }
}

impl ReportFormat {
    /// Its `Content-Type`.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Json => "application/json",
            Self::Html => "text/html; charset=utf-8",
        }
    }
}

/// What a report is asked for. Start from [`ReportQuery::new`], which is the whole log with no filter.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReportQuery {
    /// Which report.
    pub kind: ReportKind,
    /// The first day.
    pub from: Option<NaiveDate>,
    /// The last day, which is included.
    pub to: Option<NaiveDate>,
    /// The IANA zone in which days are cut and times are written. Without it, UTC.
    pub tz: Option<String>,
    /// For `population` and `sample`.
    pub by: DatedBy,
    /// Only requests with this action.
    pub action: Option<String>,
    /// Only requests that are in one of these states at the report's position.
    pub states: Vec<State>,
    /// Only requests of this run.
    pub run: Option<String>,
    /// The last event to take into account.
    pub position: Option<Position>,
    /// The moment to report on. Later events are not taken into account.
    pub at: Option<Timestamp>,
    /// How many requests `sample` draws.
    pub size: Option<usize>,
    /// What decides which requests `sample` draws.
    pub seed: Option<String>,
    /// Whether `sample` gives each request a chance in proportion to its amount, and not an equal one.
    pub by_value: bool,
    /// The currency in which a sample by value is measured. It can be left out where there is only one choice.
    pub currency: Option<Currency>,
    /// For `tie-out`: only this account of ours, by its name in the controls or by its number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
}

impl ReportQuery {
    /// The whole log, with no filter.
    pub fn new(kind: ReportKind) -> Self {
        Self {
            kind,
            from: None,
            to: None,
            tz: None,
            by: DatedBy::Submitted,
            action: None,
            states: Vec::new(),
            run: None,
            position: None,
            at: None,
            size: None,
            seed: None,
            by_value: false,
            currency: None,
            account: None,
        }
    }

    /// Says what is wrong with it, if anything. What a report would not heed is refused, since its statement
    /// would otherwise claim a filter that was never applied.
    pub fn check(&self) -> Result<(), Refusal> {
        use ReportKind::{Access, Population, Sample, TieOut};

        let is_seed = |seed: &str| {
            (1..=MAX_SEED_BYTES).contains(&seed.len())
                && seed.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
        };
        let (field, problem) = match self.kind {
            kind if kind != TieOut && self.account.is_some() => ("account", "only `tie-out` takes it"),
            Sample if !self.size.is_some_and(|size| (1..=MAX_SAMPLE).contains(&size)) => {
                ("size", "a sample needs one from 1 to 10,000; 25, 40 and 60 are usual")
            }
            Sample if !self.seed.as_deref().is_some_and(is_seed) => {
                ("seed", "a sample needs one of up to 64 letters, digits and . _ -")
            }
            _ if self.currency.is_some() && !self.by_value => ("currency", "only a sample by value takes it"),
            Sample => return self.period().map(drop),
            _ if self.size.is_some() => ("size", "only `sample` takes it"),
            _ if self.seed.is_some() => ("seed", "only `sample` takes it"),
            _ if self.by_value => ("by_value", "only `sample` takes it"),
            kind if kind != Population && self.by != DatedBy::Submitted => {
                ("by", "only `population` and `sample` take it")
            }
            TieOut if self.filters_requests() => {
                let field = if self.action.is_some() {
                    "action"
                } else if self.run.is_some() {
                    "run"
                } else {
                    "state"
                };
                (field, "an account ties out only with all of its entries")
            }
            Access if !self.states.is_empty() => ("state", "the rows of `access` are not about requests"),
            Access if self.run.is_some() => ("run", "the rows of `access` are not about requests"),
            _ => return self.period().map(drop),
        };
        Err(Refusal::invalid(field, problem))
    }

    pub(crate) fn period(&self) -> Result<Period, Refusal> {
        Period::new(self.from, self.to, self.tz.as_deref())
    }

    /// Whether a day of the bank's is in the period. It has no time, and so no zone.
    pub(super) fn holds_day(&self, day: NaiveDate) -> bool {
        self.from.is_none_or(|from| from <= day) && self.to.is_none_or(|to| day <= to)
    }

    /// Whether it leaves some requests out, wherever they are in time.
    pub(crate) fn filters_requests(&self) -> bool {
        self.action.is_some() || self.run.is_some() || !self.states.is_empty()
    }
}
