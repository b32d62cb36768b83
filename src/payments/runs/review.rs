//! Says which rows of a run stand out, and why. Anyone who may submit can add to a run, and a requester can
//! amend a row, so a run's totals do not show all that a vote on it would release.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use serde::Serialize;

use super::Voters;
use crate::api::{Filter, PAYEE_RUNS, Request};
use crate::audit::text;
use crate::client::{Client, ClientError, Shown};
use crate::domain::{Digest, Flag, Name, Refusal, RequestId, State, likeness, own_action};
use crate::payments::import::{Origin, PAYMENT};

/// What is to be done to a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// Vote for the pending rows that lack the caller's vote.
    Approve,
    /// Turn down the rows that are neither claimed nor ended.
    Reject,
    /// Take those rows back.
    Withdraw,
}

/// Why a row stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Why {
    /// Its terms have changed since it was submitted.
    Amended,
    /// Someone has put it on hold.
    Held,
    /// It waits for votes, and someone has commented on it.
    Commented,
    /// It was released before, and has come back.
    ReleasedBefore,
    /// An earlier row has its payee, reference and amount. The rows of a run give each other no warning.
    Repeated,
    /// Its requester is not that of the run's first row.
    AnotherRequester,
    /// It has no amount, so it is in no total.
    NoAmount,
    /// Its action is not `spend_money` or, in a run of payees, `countersign.payee`.
    AnotherAction,
    /// Its payload is not of the shape that an import writes.
    UnusualPayload,
    /// It has more than 16 KiB of free text, which the review has left out.
    TooLong,
    /// The reader of its list gave [notices](Row::notices) about it.
    Notice,
    /// It has this flag. `new_payee` and `unregistered` make no row stand out.
    #[serde(untagged)]
    Flag(Flag),
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Amended => "Amended",
            Self::Held => "On hold",
            Self::Commented => "Has comments",
            Self::ReleasedBefore => "Released before",
            Self::Repeated => "Same as an earlier row",
            Self::AnotherRequester => "Another requester",
            Self::NoAmount => "No amount",
            Self::AnotherAction => "Another action",
            Self::UnusualPayload => "Unusual payload",
            Self::TooLong => "Too long to show here",
            Self::Notice => "Notice",
            Self::Flag(flag) => return write!(f, "{flag}"),
        })
    }
}

/// A request of a run, at the version that was reviewed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Row {
    /// The request. To keep a long run in memory, a review leaves out the payloads of ordinary payments.
    pub request: Request,
    /// Why it stands out. An ordinary row has no such reason.
    pub stands_out: Vec<Why>,
    /// What the reader of its list said about it.
    pub notices: Vec<String>,
    /// Whether the caller's vote on it would be taken now. It is always false in a review for a withdrawal.
    pub(crate) is_in_inbox: bool,
    /// As it was before anything was left out.
    pub(super) shown: Shown,
}

/// What each row is compared with.
#[derive(Default)]
struct EarlierRows {
    first_requester: Option<Name>,
    payments: HashSet<Digest>,
}

impl EarlierRows {
    /// Notes a row's payment, and says whether it was there already.
    fn repeat(&mut self, request: &Request) -> bool {
        let Request { payee: Some(payee), reference: Some(reference), .. } = request else { return false };
        let [payee, reference, amount] =
            [likeness::payee(payee), likeness::reference(reference), text::amount(request)];
        let payment = Digest::of_parts(&[payee.as_bytes(), reference.as_bytes(), amount.as_bytes()]);
        !reference.is_empty() && !request.ended_unpaid() && !self.payments.insert(payment)
    }
}

impl Row {
    fn review(
        mut request: Request,
        earlier: &mut EarlierRows,
        is_in_inbox: bool,
        has_comments: bool,
    ) -> Self {
        let shown = Shown::of(&request);
        let (is_too_long, is_repeated) = (request.abridge(), earlier.repeat(&request));
        let first_requester = earlier.first_requester.get_or_insert_with(|| request.requested_by.clone());
        let notices = Origin::of(&request).notices;
        let is_of_payees = request.run.as_ref().is_some_and(|run| run.starts_with(PAYEE_RUNS));
        let is_a_payee = request.action == own_action::PAYEE;
        let checks = [
            (Why::Amended, request.amended && !request.amended_only_to_attach),
            (Why::Held, request.hold.is_some()),
            (Why::Commented, has_comments && request.hold.is_none()),
            (Why::ReleasedBefore, request.attempt.is_some() && request.state.is_unclaimed()),
            // The notice of a list says so already, and on each of the equal rows.
            (Why::Repeated, is_repeated && notices.is_empty()),
            (Why::AnotherRequester, request.requested_by != *first_requester),
            (Why::NoAmount, !is_a_payee && request.amount.is_none()),
            (Why::AnotherAction, if is_of_payees { !is_a_payee } else { request.action != PAYMENT }),
            (Why::UnusualPayload, !is_a_payee && !request.payload.as_ref().is_none_or(Origin::is_all_of)),
            (Why::TooLong, is_too_long),
            (Why::Notice, !notices.is_empty()),
        ];
        let flags = request.flags.iter().copied().filter(|flag| flag.stands_out()).map(Why::Flag);
        let stands_out =
            flags.chain(checks.into_iter().filter_map(|(why, holds)| holds.then_some(why))).collect();
        Self { request, stands_out, notices, is_in_inbox, shown }
    }

    /// Whether its payee and amount say all that an approver needs to know.
    pub fn is_ordinary(&self) -> bool {
        self.stands_out.is_empty()
    }
}

/// Reviews each request of a run that the caller may see, the oldest first, and keeps none.
pub async fn for_each_row(
    client: &dyn Client,
    run: &str,
    verb: Verb,
    mut each: impl FnMut(Row),
) -> Result<(), ClientError> {
    let filter = Filter { run: Some(run.into()), ..Filter::default() };
    let (mut inbox, mut commented, mut earlier) = (HashSet::new(), HashSet::new(), EarlierRows::default());
    if verb != Verb::Withdraw {
        client.inbox_pages(&filter).for_each(|request| inbox.extend([request.id])).await?;
        commented.extend(client.commented(run).await?);
    }
    let review = |request: Request| {
        let is_in_inbox = request.state == State::Pending && inbox.contains(&request.id);
        let has_comments = commented.contains(&request.id);
        each(Row::review(request, &mut earlier, is_in_inbox, has_comments));
    };
    client.list_pages(&filter).for_each(review).await?;
    earlier.first_requester.map(drop).ok_or_else(|| no_such_run(run))
}

pub(crate) fn no_such_run(run: &str) -> ClientError {
    let detail = format!("no request that you may see is in the run {run:?}");
    ClientError::Part { refusal: Refusal::NotFound, detail }
}

/// A run, as the caller is to see it before deciding on it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Review {
    pub(super) verb: Verb,
    /// The rows that the verb applies to, the oldest first.
    pub rows: Vec<Row>,
    /// How many others there are in each state. For an approval, those that are pending have the caller's vote.
    pub others: BTreeMap<State, usize>,
    /// For an approval: by the colleague, the rows that they left out while they approved others.
    pub left_out_by: BTreeMap<Name, Vec<RequestId>>,
}

impl Review {
    /// Reads a run. It is an error if the caller may see none of it.
    pub async fn of(client: &dyn Client, run: &str, verb: Verb) -> Result<Self, ClientError> {
        let caller = client.identity().await?.name;
        let (mut rows, mut others, mut voters) = (Vec::new(), BTreeMap::new(), Voters::default());
        let sort = |mut row: Row| {
            voters.add(&row.request);
            let Request { state, approvals, .. } = &row.request;
            let applies = match verb {
                Verb::Approve => {
                    *state == State::Pending && !approvals.iter().any(|vote| vote.involves(&caller))
                }
                Verb::Reject | Verb::Withdraw => state.is_unclaimed(),
            };
            if !applies {
                *others.entry(*state).or_default() += 1;
                return;
            }
            if row.is_ordinary() && row.request.amount.is_some() {
                row.request.payload = None;
            }
            rows.push(row);
        };
        for_each_row(client, run, verb, sort).await?;
        let mut left_out_by = BTreeMap::<_, Vec<_>>::new();
        for row in rows.iter().filter(|_| verb == Verb::Approve) {
            for colleague in voters.who_left_out(row).into_iter().filter(|name| *name != caller) {
                left_out_by.entry(colleague).or_default().push(row.request.id);
            }
        }
        Ok(Self { verb, rows, others, left_out_by })
    }
}
