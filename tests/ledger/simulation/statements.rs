//! The admins load the statements, and clear findings.

use chrono::{Days, NaiveDate};
use countersign::{
    Command, OpenFinding,
    files::statement::{self, Debits, Options},
    payments::{
        findings::{Disputed, Findings},
        statement::{Reconciliation, StatementOptions},
    },
};

use super::{
    Branch, Event, FIRST_DAY,
    bank::{CHARGE, Format},
    world::{date, eve},
};
use crate::office::Office;

impl Branch<'_> {
    /// A statement that is late comes after the next one. None is late when a month is to be closed.
    pub async fn load_last_week(&mut self, monday: NaiveDate, is_closing: bool) {
        let (week, format) = ((days_before(monday, 7), eve(monday)), self.account.formats[0]);
        if !is_closing && !self.bank.is_calm && self.awaited.is_none() && self.lateness.draw(&mut self.dice) {
            self.awaited = Some(week);
            return;
        }
        self.load(week, format).await;
        if let Some(week) = self.awaited.take() {
            self.bank.happened.insert(Event::StatementLate);
            self.load(week, format).await;
        }
    }

    /// The download reaches back into days that are in the books, and on to some that the next statement will repeat.
    pub async fn look_in_between(&mut self, today: NaiveDate) {
        let Some(format) = self.downloads.draw(&mut self.dice) else { return };
        let from = days_before(today, self.dice.within(6..=16) as u64);
        let is_usual = format == self.account.formats[0];
        self.bank.happened.insert(if is_usual {
            Event::Overlapped
        } else {
            Event::OverlappedInAnotherFormat
        });
        self.load((from, eve(today)), format).await;
    }

    async fn load(&mut self, (from, to): (NaiveDate, NaiveDate), format: Format) {
        let file = self.bank.statement(from, to).write(format);
        let (mut reading, mut options) = (Options::default(), StatementOptions::default());
        options.exclusions = vec![CHARGE.parse().unwrap()];
        if format == Format::Csv {
            (reading.from, reading.to, reading.debits) = (Some(from), Some(to), Some(Debits::Negative));
            (reading.currency, options.account) = (self.account.currency.parse().ok(), Some(self.name()));
        }
        let statement =
            statement::read(file.as_bytes(), &reading).unwrap_or_else(|why| panic!("{why}:\n{file}"));
        assert!(statement.gaps.is_empty(), "{:?}:\n{file}", statement.gaps);

        let ben = &self.office.ben;
        let mut planned = Reconciliation::plan(ben, &statement, options).await.unwrap();
        planned.record(ben, |_| {}).await.unwrap();
        assert_eq!(planned.settle(ben, |_| {}).await.unwrap().refused, []);
    }
}

fn days_before(day: NaiveDate, count: u64) -> NaiveDate {
    (day - Days::new(count)).max(date(FIRST_DAY))
}

pub async fn open_findings(office: &Office) -> Findings {
    Findings::read(&office.eva).await.unwrap()
}

/// Ben proposes, and cho approves.
pub async fn clear(office: &Office, findings: &Findings, finding: &OpenFinding) {
    let proposal = findings.clearing(&[finding.id.to_string()], Disputed::Keep).unwrap();
    let proposed =
        office.ben.run(Command::propose(proposal).reason("looked into with the bank")).await.unwrap();
    office.cho.approve(&proposed.request).await.unwrap();
}
