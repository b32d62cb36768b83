//! Tells what came of an import.

use serde::Serialize;

use crate::State;
use crate::cli::table::{Table, more};
use crate::cli::text::short;
use crate::cli::{Console, text};
use crate::payments::import::{Changes, Summary};

/// People are shown this many rows of one kind. The JSON has them all.
const SHOWN: usize = 20;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<&'a Changes>,
}

impl Summary {
    pub(in crate::cli) fn print(&self, plan: Option<&Changes>, console: &Console) {
        console.result(&Report { summary: self, plan }, || self.lines());
        console.notes(self.cautions());
        if self.states.contains_key(&State::Pending) {
            console.hint(format!("Next, an approver runs: countersign approve --run {}", self.run));
        }
    }

    fn lines(&self) -> Vec<String> {
        let skipped = self.skipped.iter().map(|row| format!("skipped line {}: {}", row.line, row.reason));
        let mut lines: Vec<_> = skipped.collect();
        lines.push(format!("{}: {}", self.run, text::tally(self.payments, "payment", &self.totals)));
        if self.dry_run {
            lines.push("This was a dry run, and nothing was written.".into());
            return lines;
        }
        let mut counts = vec![("created", &self.created), ("imported before", &self.reused)];
        if self.is_correction {
            counts.extend([("amended", &self.amended), ("withdrawn", &self.withdrawn)]);
        }
        lines.push(text::counts(counts));
        if !self.states.is_empty() {
            lines.push(format!("routed by the controls: {}", text::counts(&self.states)));
        }
        if !self.flags.is_empty() {
            lines.push(format!("flagged: {}", text::counts(&self.flags)));
        }
        lines
    }

    /// What must not pass in silence, whether or not the result is JSON.
    fn cautions(&self) -> Vec<String> {
        let mut lines = section(&self.warnings, "warning: approving these needs a reason", |row| {
            let (id, earlier) = (short(row.request_id), short(row.earlier_request_id));
            format!("line {}: request {id} has the warning {}, against request {earlier}", row.line, row.kind)
        });
        lines.extend(section(&self.stopped, "warning: these will not be paid as they stand", |row| {
            format!("line {}: request {}: {}", row.line, short(row.request_id), row.why)
        }));
        let run = self.differing.iter().find_map(|row| row.run.as_deref()).unwrap_or("RUN");
        let heading = format!(
            "warning: these rows differ from their requests, which were NOT changed; to do so, pass --replaces {run}"
        );
        lines.extend(section(&self.differing, &heading, |row| {
            let (id, differences) = (short(row.request_id), text::list(&row.differences));
            format!("line {}: request {id} ({}): {differences}", row.line, row.state)
        }));
        let heading = "warning: these rows ended unpaid; to submit them again, pass --resubmit";
        lines.extend(section(&self.unpaid, heading, |row| {
            format!("line {}: request {} is {}", row.line, short(row.request_id), row.state)
        }));
        let heading = format!(
            "warning: this file is on record as {run}, so it makes no new request. These rows now read otherwise; to \
             correct the run, pass --replaces {run}",
            run = self.run
        );
        lines.extend(section(&self.not_sent, &heading, |line| format!("line {line}")));
        if self.left_standing > 0 {
            let (requests, run) = (text::count(self.left_standing, "request"), &self.run);
            lines.push(format!(
                "warning: {run} still has {requests} that this file no longer gives; see --replaces {run}"
            ));
        }
        if self.unseen > 0 {
            lines.push(format!(
                "warning: you may not see the requests of {}, so a changed account or an unpaid row would not show; \
                 ask whoever imported them",
                text::count(self.unseen, "row")
            ));
        }
        if self.unseen > 0 && self.is_correction && self.created > 0 {
            lines.push(
                "warning: if they are in this run, a new row may repeat one that it was meant to correct"
                    .into(),
            );
        }
        lines.extend(self.earlier_runs.iter().take(SHOWN).map(|(run, rows)| {
            format!(
                "notice: {run} already has {} of this list. If this file corrects that run, its old rows can still \
                 be paid until you pass --replaces {run}",
                text::count(*rows, "row")
            )
        }));
        lines
    }
}

/// A heading and the first few rows, or nothing if there are no rows.
fn section<T>(rows: &[T], heading: &str, line: impl Fn(&T) -> String) -> Vec<String> {
    let mut lines = Vec::from_iter((!rows.is_empty()).then(|| heading.to_owned()));
    lines.extend(rows.iter().take(SHOWN).map(|row| format!("  {}", line(row))));
    lines.extend(more(rows.len(), SHOWN).map(|rest| format!("  {rest}")));
    lines
}

impl Changes {
    /// Every change, since a person is about to agree to them all.
    pub(super) fn lines(&self, run: &str) -> Vec<String> {
        let headings = ["", "LINE", "REQUEST", "STATE", "PAYEE", "REFERENCE", "AMOUNT", "CHANGE"];
        let mut table = Table::new(&headings).right(1).right(6);
        for (verb, changes) in [("amend", &self.amended), ("withdraw", &self.withdrawn), ("new", &self.new)] {
            for change in changes {
                table.row([
                    verb.into(),
                    change.line.map(|line| line.to_string()).unwrap_or_default(),
                    change.request_id.map(short).unwrap_or_default(),
                    change.state.map(|state| state.to_string()).unwrap_or_default(),
                    change.payee.clone().unwrap_or_default(),
                    change.reference.clone().unwrap_or_default(),
                    change.amount.clone(),
                    text::list(&change.differences),
                ]);
            }
        }
        let [unchanged, amended, withdrawn, new] =
            [self.unchanged, self.amended.len(), self.withdrawn.len(), self.new.len()].map(text::number);
        let counts = format!(
            "against {run}: {unchanged} unchanged, {amended} to amend, {withdrawn} to withdraw, {new} new"
        );
        table.lines().into_iter().chain([counts]).collect()
    }
}
