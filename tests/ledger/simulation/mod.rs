//! Three months of a firm's payments, against banks that get in the way and a thief.
//!
//! The banks and the thief know what really happened, and the ledger sees only their files. Each week the open findings
//! must be exactly the thefts. Each month must fail to tie out by just what was stolen, and tie out once two people have
//! cleared that. In the end every invoice has been paid once.

mod bank;
mod chance;
mod closing;
mod paying;
mod statements;
mod thief;
mod world;

use std::collections::BTreeSet;

use bank::{Bank, Format};
use chance::{Deck, Dice};
use chrono::{Datelike, Months, NaiveDate, Weekday};
use countersign::Clock;
use paying::Invoice;
use thief::Thief;
use world::{Account, Cents, FIRM, IN_DOLLARS, IN_EUROS, IN_POUNDS, Scheme, date, days, eve, is_working_day};

use crate::{
    office::{Office, PEOPLE},
    seeds::seeds,
};

const FIRST_DAY: &str = "2027-01-01";
/// A Monday, on which the ledger is made.
const FIRST_WORKING_DAY: &str = "2027-01-04";
/// Nothing goes wrong with a file after this day, so that all is paid by the last.
const LAST_ROUGH_DAY: &str = "2027-03-19";
const LAST_INVOICE_DAY: &str = "2027-03-31";
const LAST_DAY: &str = "2027-04-19";

const RULE: &str = r#"
[[rules]]
name          = "payment"
action        = "spend_money"
approvals     = [{ role = "manager" }]
release_again = "approve"
"#;

/// What the simulation is there to try.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Rejected,
    FileRejected,
    SettledByReport,
    Returned,
    ReturnedWithoutReference,
    ReturnedAfterDone,
    ReleasedAgain,
    Batched,
    Fee,
    ChargedWithin,
    Delayed,
    StatementLate,
    Overlapped,
    OverlappedInAnotherFormat,
    Diverted,
    /// Only the account is changed.
    DivertedUnderItsName,
    Repeated,
    RepeatedToTheThief,
    /// A payment with no request behind it.
    Forged,
}

/// One account: its bank, its thief, and what the firm keeps of it outside the ledger.
struct Branch<'a> {
    office: &'a Office,
    account: &'static Account,
    bank: Bank,
    thief: Thief,
    dice: Dice,
    invoices: Vec<Invoice>,
    /// Whether a week's statement is late.
    lateness: Deck<bool>,
    /// The format of the statement, if any, that somebody downloads in the middle of a week.
    downloads: Deck<Option<Format>>,
    /// The days of the statement that has not arrived.
    awaited: Option<(NaiveDate, NaiveDate)>,
    /// The thefts that have been cleared.
    written_off: Cents,
    /// Where the ledger differs from the truth. One fault often hides behind another, so the run goes on.
    faults: Vec<String>,
}

#[tokio::test]
async fn pain_001_against_camt_and_mt940() {
    use Event::*;
    let events = [Rejected, FileRejected, SettledByReport, ChargedWithin, DivertedUnderItsName];
    simulate(&IN_EUROS, &events).await;
}

#[tokio::test]
async fn nacha_against_bai2_and_ofx() {
    simulate(&IN_DOLLARS, &[]).await;
}

#[tokio::test]
async fn csv_against_csv() {
    simulate(&IN_POUNDS, &[Event::DivertedUnderItsName]).await;
}

/// `events` are those that must happen beside the ones that can at any bank.
async fn simulate(accounts: &'static [Account], events: &[Event]) {
    for seed in seeds(0..1) {
        let (office, clock) = Office::on_a_clock(&controls(accounts)).await;
        let mut dice = Dice::new(seed);
        let mut branches =
            Vec::from_iter(accounts.iter().map(|account| Branch::new(&office, account, &mut dice)));

        for today in days(date(FIRST_WORKING_DAY), date(LAST_DAY)).filter(is_working_day) {
            live(today, &office, &clock, &mut branches).await;
        }
        closing::close_the_quarter(&office, &mut branches).await;

        let faults = Vec::from_iter(branches.iter().flat_map(|branch| branch.faults.clone()));
        assert!(faults.is_empty(), "seed {seed}:\n{}", faults.join("\n"));
        assert_all_was_tried(&branches, events, seed);
        office.assert_sound().await;
    }
}

fn controls(accounts: &[Account]) -> String {
    let account = |Account { name, currency, number, scheme, .. }: &Account| {
        let format = match scheme {
            Scheme::Sepa(version) => version,
            Scheme::Ach => "nacha",
            Scheme::FasterPayments => "csv",
        };
        format!(
            "[accounts.{name}]\ncurrency = {currency:?}\nholder = {FIRM:?}\naccount = {number:?}\nformat = {format:?}\n"
        )
    };
    format!("{PEOPLE}{}{RULE}", String::from_iter(accounts.iter().map(account)))
}

async fn live(today: NaiveDate, office: &Office, clock: &Clock, branches: &mut [Branch<'_>]) {
    clock.set(format!("{today}T12:00:00Z").parse().unwrap());
    let is_monday = today.weekday() == Weekday::Mon;
    // By this Monday, every bank has reported on the last day of the month before.
    let is_closing = is_monday && (5..12).contains(&today.day()) && today.month() > 1;
    for branch in &mut *branches {
        branch.bank.is_calm = today > date(LAST_ROUGH_DAY);
        branch.bank.open(today);
        if is_monday {
            branch.load_last_week(today, is_closing).await;
        } else if today.weekday() == Weekday::Thu {
            branch.look_in_between(today).await;
        }
    }
    if is_monday {
        closing::check_findings(office, branches, eve(today)).await;
    }
    if is_closing {
        let first = today.with_day(1).unwrap();
        closing::close_the_month(office, branches, first - Months::new(1), eve(first)).await;
    }
    for branch in branches {
        if today.weekday() == branch.account.pay_day {
            branch.pay(today).await;
        }
        branch.load_reports(today).await;
    }
}

fn assert_all_was_tried(branches: &[Branch<'_>], events: &[Event], seed: u64) {
    use Event::*;
    let on_every_account = [
        Returned,
        ReturnedWithoutReference,
        Batched,
        Fee,
        Delayed,
        StatementLate,
        Overlapped,
        OverlappedInAnotherFormat,
        Diverted,
        Repeated,
        RepeatedToTheThief,
        Forged,
    ];
    for Branch { account, bank, .. } in branches {
        let missing = Vec::from_iter(on_every_account.iter().filter(|it| !bank.happened.contains(it)));
        assert!(missing.is_empty(), "seed {seed}: {} never saw {missing:?}", account.name);
    }
    let happened = BTreeSet::from_iter(branches.iter().flat_map(|branch| &branch.bank.happened));
    let missing = Vec::from_iter(
        [ReturnedAfterDone, ReleasedAgain].iter().chain(events).filter(|it| !happened.contains(it)),
    );
    assert!(missing.is_empty(), "seed {seed}: no account saw {missing:?}");
}

impl<'a> Branch<'a> {
    fn new(office: &'a Office, account: &'static Account, dice: &mut Dice) -> Self {
        let [usual, other] = account.formats;
        Self {
            office,
            account,
            bank: Bank::new(account, dice.fork()),
            thief: Thief::new(account, dice.fork()),
            dice: dice.fork(),
            invoices: Vec::new(),
            lateness: Deck::of(&[(false, 5), (true, 1)]),
            downloads: Deck::of(&[(None, 3), (Some(usual), 1), (Some(other), 2)]),
            awaited: None,
            written_off: 0,
            faults: Vec::new(),
        }
    }

    fn fault(&mut self, what: impl std::fmt::Display) {
        let fault = format!("{}: {what}", self.account.name);
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}
