//! `approve --run` and `withdraw --run`: shows the review, asks, and tells what came of the decision.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use super::table::Table;
use super::{Console, Fault, describe, refusals, text};
use crate::api::{Problem, Request};
use crate::audit::explain::{PayeeField, some_of};
use crate::client::{Client, Signer};
use crate::domain::{RequestId, State};
use crate::payments::Unfinished;
use crate::payments::runs::{Decided, Review, Row, Verb, Why};

/// A longer run is previewed by this many of its largest payments.
const PREVIEW_ROWS: usize = 20;

/// Which rows are taken.
pub type Scope = fn(&Row) -> bool;

pub struct Bulk<'a> {
    pub verb: Verb,
    pub scope: Scope,
    pub run: &'a str,
    pub reason: Option<&'a str>,
    pub key: Option<&'a str>,
    pub signer: Option<&'a Signer>,
    pub asks: bool,
}

#[derive(Serialize)]
struct Refused {
    id: RequestId,
    #[serde(flatten)]
    problem: Problem,
}

impl Bulk<'_> {
    pub async fn run(&self, client: &dyn Client, console: &Console) -> Result<(), Fault> {
        let review = Review::of(client, self.run, self.verb).await?;
        console.notes(self.preview(&review));
        let scope = if self.asks { self.ask(&review, console)? } else { self.scope };
        let mut decision = review.choose(scope);
        (decision.reason, decision.idempotency_key, decision.signer) = (self.reason, self.key, self.signer);
        let (decided, error) = match decision.execute(client, console.observer()).await {
            Ok(decided) => (decided, None),
            Err(Unfinished { done, error }) => (*done, Some(error)),
        };
        let left_out = Vec::from_iter(review.rows.iter().filter(|row| !scope(row)).map(|row| &row.request));
        console.result(&self.json(&review, &left_out, &decided), || self.summary(&left_out, &decided));
        if let Some(error) = error {
            console.note("It stopped before the end. Run it again to do what is left.");
            return Err(error);
        }
        console.fail_unless(decided.refused.is_empty());
        Ok(())
    }

    fn word(&self) -> &'static str {
        if self.verb == Verb::Approve { "approve" } else { "withdraw" }
    }

    /// An approver is asked about the rows that stand out apart from the rest.
    fn ask(&self, review: &Review, console: &Console) -> Result<Scope, Fault> {
        let taken = review.rows.iter().filter(|row| (self.scope)(row));
        let (ordinary, apart): (Vec<_>, Vec<_>) =
            taken.partition(|row| row.is_ordinary() || self.verb != Verb::Approve);
        if !ordinary.is_empty() {
            console.confirm(format!("Go ahead and {} {}?", self.word(), tally(&ordinary)))?;
        }
        if !apart.is_empty() {
            match console.confirm(format!("Approve what stands out, {}?", tally(&apart))) {
                Err(_) if !ordinary.is_empty() => return Ok(Row::is_ordinary),
                answer => answer?,
            }
        }
        Ok(self.scope)
    }

    fn preview(&self, review: &Review) -> Vec<String> {
        let (taken, left_out): (Vec<_>, Vec<_>) = review.rows.iter().partition(|row| (self.scope)(row));
        let mut lines = vec![format!("Run {}, to {}: {}", self.run, self.word(), tally(&taken))];
        let mut requests = Vec::from_iter(taken.iter().map(|row| &row.request));
        if requests.len() > PREVIEW_ROWS {
            let kinds =
                requests.iter().map(|request| format!("{} by {}", request.action, request.requested_by));
            lines.push(format!("They are {}.", text::list(BTreeSet::from_iter(kinds))));
            lines.push("The largest are below, and `countersign list --run` has them all.".into());
        }
        requests.sort_by_key(|request| Reverse(request.amount));
        let largest = Vec::from_iter(requests.iter().copied().take(PREVIEW_ROWS).cloned());
        lines.extend(describe::table_to_decide_on(&largest));
        if !review.others.is_empty() {
            let name = |state: State| if state == State::Pending { "with your vote" } else { state.as_str() };
            let counts =
                BTreeMap::from_iter(review.others.iter().map(|(state, count)| (name(*state), count)));
            lines.push(format!("Left as they are: {}", text::counts(counts)));
        }
        for (colleague, ids) in &review.left_out_by {
            let named = some_of(ids.iter().copied().map(text::short), PREVIEW_ROWS);
            lines.push(format!("{colleague} approved others of this run, and left out {named}."));
        }
        lines.extend(payee_changes(&requests));
        requests.retain(|request| request.amount.is_none() && request.proposed_payee().is_none());
        for request in requests {
            lines.push(String::new());
            lines.extend(describe::in_full(request));
        }
        lines.extend(standing_out("Included, though they stand out", taken));
        lines.extend(standing_out("Left out, because they stand out", left_out));
        lines
    }

    fn json(&self, review: &Review, left_out: &[&Request], decided: &Decided) -> Value {
        let Decided { accepted, totals, states, refused } = decided;
        let stand_out = review.rows.iter().filter(|row| !row.is_ordinary());
        let stand_out = stand_out.map(|row| json!({ "id": row.request.id, "why": row.stands_out }));
        let left_out =
            left_out.iter().map(|request| json!({ "id": request.id, "warnings": request.warnings }));
        let refused =
            refused.iter().map(|(id, refusal)| Refused { id: *id, problem: refusal.clone().into() });
        json!({
            "run": self.run, "accepted": accepted, "totals": totals, "states": states,
            "stand_out": Vec::from_iter(stand_out), "left_out": Vec::from_iter(left_out), "refused": Vec::from_iter(refused),
        })
    }

    fn summary(&self, left_out: &[&Request], decided: &Decided) -> Vec<String> {
        let Decided { accepted, totals, states, refused } = decided;
        let done = if self.verb == Verb::Approve { "Voted for" } else { "Withdrew" };
        let mut lines = vec![format!("{done} {}", text::tally(*accepted, "request", totals))];
        if self.verb == Verb::Approve && !states.is_empty() {
            lines.push(format!("Now {}", text::counts(states)));
        }
        let warned = left_out.iter().filter(|request| !request.warnings.is_empty()).count();
        for (count, advice) in [
            (
                warned,
                "for a warning: approve each with --reason, or all with --include-warnings and --reason",
            ),
            (left_out.len() - warned, "for standing out: approve each by its id"),
        ] {
            lines.extend((count > 0).then(|| format!("Left out {} {advice}", text::count(count, "request"))));
        }
        let reasons = refused.iter().map(|(id, refusal)| (*id, format!("{}: {refusal}", refusal.code())));
        lines.extend(refusals::by_reason("Refused", reasons));
        lines
    }
}

fn tally(rows: &[&Row]) -> String {
    text::tally(rows.len(), "request", &text::totals(rows.iter().map(|row| &row.request)))
}

/// A line for each change to the register, with all that it sets.
fn payee_changes(requests: &[&Request]) -> Vec<String> {
    let mut changes = requests.iter().filter_map(|it| Some((it, it.proposed_payee()?))).peekable();
    if changes.peek().is_none() {
        return Vec::new();
    }
    let mut table = Table::new(&["PAYEE", "BECOMES", "REASON"]);
    for (request, payee) in changes {
        let fields = payee.fields().into_iter().filter_map(|field| match field {
            PayeeField { name, value, was: Some(was) } => Some(format!("{name}: {value}, from {was}")),
            PayeeField { name: "name", .. } => None,
            PayeeField { name, value, .. } => Some(format!("{name}: {value}")),
        });
        table.row([
            payee.name,
            Vec::from_iter(fields).join("; "),
            request.reason.clone().unwrap_or_default(),
        ]);
    }
    [vec![String::new()], table.lines()].concat()
}

/// Every row that stands out, however many there are, below a title.
fn standing_out(title: &str, mut rows: Vec<&Row>) -> Vec<String> {
    rows.retain(|row| !row.is_ordinary());
    if rows.is_empty() {
        return Vec::new();
    }
    let mut table = Table::new(&["ID", "AMOUNT", "PAYEE", "ACCOUNT", "REFERENCE", "BY", "WHY"]).right(1);
    for Row { request, stands_out, notices, .. } in &rows {
        let [payee, account, reference] = [&request.payee, &request.account, &request.reference]
            .map(|text| text.clone().unwrap_or_default());
        let others = stands_out.iter().filter_map(|why| match (why, &request.payload) {
            (Why::Flag(_), _) => None,
            (Why::Notice, _) => Some(notices.join("; ")),
            (Why::ReleasedBefore, _) if request.attempt.as_ref().is_some_and(|it| it.returned.is_some()) => {
                Some(format!("{why}, and returned: check the account"))
            }
            (Why::AnotherAction, _) => Some(format!("{why}: {}", request.action)),
            (Why::UnusualPayload, Some(payload)) => Some(format!("{why}: {payload}")),
            _ => Some(why.to_string()),
        });
        let why = Vec::from_iter(describe::standing_out(request).chain(others)).join("; ");
        let (id, by) = (request.id.to_string(), request.requested_by.to_string());
        table.row([id, text::amount(request), payee, account, reference, by, why]);
    }
    [vec![String::new(), format!("{title}: {}", tally(&rows))], table.lines()].concat()
}
