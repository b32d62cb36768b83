//! Holds the ledger against what really happened: each week, each month, and in the end.

use chrono::NaiveDate;
use countersign::{
    FindingKind, OpenFinding, Report, ReportFormat, ReportKind, ReportQuery, Request, State, client::Client,
    payments::findings::Findings,
};
use serde_json::Value;
use tempfile::TempDir;

use super::{
    Branch, Event, FIRST_DAY, LAST_DAY,
    bank::Item,
    statements::{clear, open_findings},
    thief::Theft,
    world::{Cents, cents, date, decimal, eve},
};
use crate::office::Office;

/// The open findings are the thefts, one for one, wherever the statements have all arrived.
pub async fn check_findings(office: &Office, branches: &mut [Branch<'_>], until: NaiveDate) {
    let findings = open_findings(office).await;
    for branch in branches.iter_mut().filter(|branch| branch.awaited.is_none()) {
        let mut unfound = Vec::from_iter(branch.thief.thefts.iter().filter(|theft| theft.date <= until));
        let mut faults = Vec::new();
        for finding in findings.all().iter().filter(|finding| branch.is_about_it(finding)) {
            match unfound.iter().position(|theft| theft.is_told_by(finding)) {
                Some(index) => _ = unfound.remove(index),
                None => faults.push(format!("no theft is behind the finding {}", in_words(finding))),
            }
        }
        faults.extend(unfound.iter().map(|theft| format!("no finding tells of {theft:?}")));
        faults.into_iter().for_each(|fault| branch.fault(fault));
    }
}

/// The month is out by just what was stolen, until two people clear that.
pub async fn close_the_month(office: &Office, branches: &mut [Branch<'_>], from: NaiveDate, to: NaiveDate) {
    let report = async || rows(&office.eva.report(&office.keys, &tie_out(from, to)).await.unwrap());
    let (before, findings, mut stolen) = (report().await, open_findings(office).await, Vec::new());
    for branch in &mut *branches {
        let sums = branch.clear_thefts(&findings, to).await;
        branch.check_row(&before, (from, to), Stolen { cleared: 0, ..sums });
        stolen.push(sums);
    }
    let after = report().await;
    for (branch, sums) in branches.iter_mut().zip(stolen) {
        branch.check_row(&after, (from, to), Stolen { unexplained: 0, ..sums });
        let still_open = branch.bank.in_transit(to);
        branch.check_cell(&after, to, "still_open", &decimal(still_open));
    }
}

/// An auditor finds from the export alone that all ties out, and every supplier has had each invoice paid once.
pub async fn close_the_quarter(office: &Office, branches: &mut [Branch<'_>]) {
    // The last Friday, on which BAI2 ends.
    let (from, to) = (date(FIRST_DAY), eve(eve(eve(date(LAST_DAY)))));
    let export = TempDir::new().unwrap();
    office.ledger.export(&office.keys, &export).await.unwrap();
    let rows = rows(&Report::of_export(&export, &office.verifier_key, &tie_out(from, to)).unwrap());
    for branch in branches {
        branch.check_row(&rows, (from, to), Stolen { unexplained: 0, cleared: branch.written_off });
        branch.check_invoices().await;
    }
}

/// What the thief took in a period, by the line of the report in which it should be.
#[derive(Default)]
struct Stolen {
    unexplained: Cents,
    cleared: Cents,
}

impl Branch<'_> {
    fn is_about_it(&self, finding: &OpenFinding) -> bool {
        let plain = self.account.number.replace([' ', '-'], "").to_lowercase();
        finding.book.account.as_deref().is_some_and(|number| plain.ends_with(number))
    }

    /// Clears the findings up to a day that tell of thefts, and returns what they came to before and after.
    async fn clear_thefts(&mut self, findings: &Findings, to: NaiveDate) -> Stolen {
        let mut sums = Stolen::default();
        for finding in findings.all().iter().filter(|finding| finding.date <= to) {
            let index = self.thief.thefts.iter().position(|theft| theft.is_told_by(finding));
            let Some(index) = index.filter(|_| self.is_about_it(finding)) else { continue };
            let theft = self.thief.thefts.remove(index);
            clear(self.office, findings, finding).await;
            if finding.kind == FindingKind::Disputed {
                // The books first had its batch as one sum, whose match stands.
                sums.unexplained += theft.booked;
                self.ask_again(&self.request_of(&theft).await).await;
                continue;
            }
            if matches!(theft.kind, Event::Diverted | Event::DivertedUnderItsName) {
                self.make_good(&theft).await;
            }
            sums.unexplained += theft.amount;
            sums.cleared += theft.amount;
        }
        self.written_off += sums.cleared;
        sums
    }

    /// The supplier of a diverted payment is still to be paid.
    async fn make_good(&mut self, theft: &Theft) {
        let request = self.request_of(theft).await;
        if is_booked(&request) {
            return self.fault(format!("a request is matched to {theft:?}"));
        }
        if request.state == State::Executing {
            self.office.ben.reconcile(&request, false, "it went to a thief").await.unwrap();
            return;
        }
        // The bank's status report made it done, which is final. That no debit pays it is a finding of its own.
        let findings = open_findings(self.office).await;
        match findings
            .all()
            .iter()
            .find(|it| it.kind == FindingKind::NotOnStatement && it.requests == [request.id])
        {
            Some(finding) => clear(self.office, &findings, finding).await,
            None => self.fault(format!("the request of {theft:?} is {}, and in no finding", request.state)),
        }
        self.ask_again(&request).await;
    }

    async fn request_of(&self, theft: &Theft) -> Request {
        self.office.request(self.office.eva.resolve(&theft.reference).await.unwrap()).await
    }

    async fn ask_again(&mut self, request: &Request) {
        self.submit(self.invoice_of(request.id).unwrap(), None).await;
    }

    fn check_row(&mut self, rows: &[Value], (from, to): (NaiveDate, NaiveDate), stolen: Stolen) {
        let statement = self.bank.statement(from, to);
        let sum = |is_counted: fn(&Item) -> bool| -> Cents {
            statement.bookings.iter().filter(|it| is_counted(&it.item)).map(|it| it.change().abs()).sum()
        };
        let payments = sum(|item| matches!(item, Item::Payment { .. } | Item::Batch { .. }));
        let lines = [
            ("opening", statement.opening),
            ("matched", payments - stolen.unexplained - stolen.cleared),
            ("excluded", sum(|item| matches!(item, Item::Fee { .. }))),
            ("cleared", stolen.cleared),
            ("reversed", 0),
            ("unexplained", stolen.unexplained),
            ("returned", sum(|item| matches!(item, Item::Return(_)))),
            ("other_credits", sum(|item| matches!(item, Item::Receipt(_)))),
            ("closing_by_entries", statement.closing()),
            ("closing_by_bank", statement.closing()),
        ];
        for (line, amount) in lines {
            self.check_cell(rows, to, line, &decimal(amount));
        }
        self.check_cell(rows, to, "ties_out", if stolen.unexplained == 0 { "yes" } else { "no" });
    }

    fn check_cell(&mut self, rows: &[Value], to: NaiveDate, column: &str, expected: &str) {
        let row = rows.iter().find(|row| row["account"] == self.account.name).unwrap();
        if row[column] != expected {
            self.fault(format!(
                "until {to}, `{column}` is {} and not {expected} ({})",
                row[column], row["why"]
            ));
        }
    }

    async fn check_invoices(&mut self) {
        let (done, mut faults) = (self.requests(State::Done).await, Vec::new());
        for invoice in &self.invoices {
            let (account, number) = (self.account.payable(invoice.supplier), &invoice.number);
            let delivered = self.bank.delivered.iter();
            let paid = delivered.filter(|it| it.account == account && it.remittance.starts_with(number));
            let paid = Vec::from_iter(paid.map(|transfer| transfer.amount));
            if paid != [invoice.amount] {
                faults.push(format!("the invoice {number} for {} was paid with {paid:?}", invoice.amount));
            }
            if !done.iter().any(|request| Some(request.id) == invoice.request && is_booked(request)) {
                faults.push(format!("the invoice {number} has no request that is done and booked"));
            }
        }
        faults.into_iter().for_each(|fault| self.fault(fault));
    }
}

impl Theft {
    fn is_told_by(&self, finding: &OpenFinding) -> bool {
        let is_of_its_batch = finding.kind == FindingKind::Disputed && self.booked > self.amount;
        let expected = if is_of_its_batch { self.booked } else { self.amount };
        finding.entry.is_some()
            && finding.amount.is_some_and(|amount| cents(&amount.to_string()) == expected)
            && (finding.date == self.date || Some(finding.date) == self.twin)
    }
}

fn is_booked(request: &Request) -> bool {
    request.attempt.as_ref().is_some_and(|attempt| attempt.debit.is_some() && attempt.returned.is_none())
}

fn in_words(OpenFinding { date, kind, amount, reason, text, .. }: &OpenFinding) -> String {
    format!(
        "{date} {kind} {}: {reason}: {:?}",
        amount.unwrap_or_default(),
        text.as_deref().unwrap_or_default()
    )
}

fn tie_out(from: NaiveDate, to: NaiveDate) -> ReportQuery {
    let mut query = ReportQuery::new(ReportKind::TieOut);
    (query.from, query.to) = (Some(from), Some(to));
    query
}

fn rows(report: &Report) -> Vec<Value> {
    let mut json = Vec::new();
    report.write(ReportFormat::Json, &mut json).unwrap();
    serde_json::from_slice::<Value>(&json).unwrap()["rows"].as_array().unwrap().clone()
}
