//! A bank that keeps one account. It knows of the firm only what its files say.

mod orders;
mod reports;
mod statements;

use std::{collections::BTreeSet, ops::Range};

use chrono::{Datelike, Days, NaiveDate};
pub use orders::{Order, Transfer};
use statements::Statement;
pub use statements::{CHARGE, Format};

use super::{
    Event,
    chance::{Deck, Dice},
    world::{Account, Cents, Scheme, is_working_day, working_days_after},
};

const FIRST_BALANCE: Cents = 25_000_000;
const CUSTOMERS: [&str; 3] = ["Harbour Lane Stores", "Oakmere Hotels", "Tidewell Marine"];

/// One line of the account.
#[derive(Debug, Clone)]
pub struct Booking {
    /// The bank's own id.
    pub id: usize,
    pub date: NaiveDate,
    pub item: Item,
}

#[derive(Debug, Clone)]
pub enum Item {
    /// The bank's charge, if any, is within the amount that is booked.
    Payment {
        transfer: Transfer,
        charge: Cents,
    },
    /// A file's transfers as one sum. Only camt lists them.
    Batch {
        file: String,
        transfers: Vec<Transfer>,
    },
    /// As much of a transfer as the payee's bank sends back with its money.
    Return(Transfer),
    Receipt(Transfer),
    Fee {
        amount: Cents,
        purpose: String,
    },
}

/// What becomes of a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    Singly,
    AsOneSum,
    Rejected,
}

/// What becomes of a transfer.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Paid,
    Rejected,
    Charged,
    Returned { with_reference: bool },
}

/// A transfer that the payee keeps, and the booking that pays it.
pub struct Paid {
    pub transfer: Transfer,
    pub booking: Booking,
}

pub struct Bank {
    pub account: &'static Account,
    /// In a calm, every transfer is paid on the day that it arrives.
    pub is_calm: bool,
    pub happened: BTreeSet<Event>,
    /// What has reached each account and stayed there.
    pub delivered: Vec<Transfer>,
    /// With those that lie in the future.
    bookings: Vec<Booking>,
    reports: Vec<(NaiveDate, String)>,
    /// The amount of each transfer that was accepted, and the days from its order to its booking.
    waits: Vec<(Cents, Range<NaiveDate>)>,
    dice: Dice,
    handlings: Deck<Handling>,
    delays: Deck<i64>,
    fates: Deck<Fate>,
}

impl Booking {
    /// What it does to the balance.
    pub fn change(&self) -> Cents {
        match &self.item {
            Item::Payment { transfer, charge } => -transfer.amount - charge,
            Item::Batch { transfers, .. } => -orders::total(transfers),
            Item::Return(transfer) | Item::Receipt(transfer) => transfer.amount,
            Item::Fee { amount, .. } => -amount,
        }
    }
}

impl Bank {
    pub fn new(account: &'static Account, dice: Dice) -> Self {
        let is_sepa = usize::from(matches!(account.scheme, Scheme::Sepa(_)));
        let can_show_charges = usize::from(account.formats.iter().all(|format| format.shows_charges()));
        Self {
            account,
            is_calm: false,
            happened: BTreeSet::new(),
            delivered: Vec::new(),
            bookings: Vec::new(),
            reports: Vec::new(),
            waits: Vec::new(),
            dice,
            handlings: Deck::of(&[
                (Handling::Singly, 6),
                (Handling::AsOneSum, 3),
                (Handling::Rejected, is_sepa),
            ]),
            delays: Deck::of(&[(0, 2), (1, 2), (3, 1), (4, 1)]),
            fates: Deck::of(&[
                (Fate::Paid, 9),
                (Fate::Rejected, is_sepa),
                (Fate::Charged, 2 * can_show_charges),
                (Fate::Returned { with_reference: true }, 1),
                (Fate::Returned { with_reference: false }, 1),
            ]),
        }
    }

    pub fn next_handling(&mut self) -> Handling {
        if self.is_calm { Handling::Singly } else { self.handlings.draw(&mut self.dice) }
    }

    /// Decides all that will come of an order. A transfer to the `safe` account is never rejected or returned.
    pub fn execute(&mut self, order: Order, handling: Handling, safe: &str, today: NaiveDate) -> Vec<Paid> {
        if handling == Handling::Rejected {
            self.happened.insert(Event::FileRejected);
            self.reports.push((today, reports::of_file(&order.id, "RJCT", today)));
            return Vec::new();
        }
        let delay = if self.is_calm { 0 } else { self.delays.draw(&mut self.dice) };
        self.happened.extend((delay > 1).then_some(Event::Delayed));
        let date = working_days_after(today, delay);
        let (mut accepted, mut rejected) = (Vec::new(), Vec::new());
        for transfer in order.transfers {
            let is_safe = self.is_calm || transfer.account == safe;
            match if is_safe { Fate::Paid } else { self.fates.draw(&mut self.dice) } {
                Fate::Rejected => rejected.push(transfer),
                fate => accepted.push((transfer, fate)),
            }
        }
        self.report_on(&order.id, &rejected, today, date);
        self.waits.extend(accepted.iter().map(|(transfer, _)| (transfer.amount, today..date)));

        let batch = (handling == Handling::AsOneSum && accepted.len() > 1).then(|| {
            self.happened.insert(Event::Batched);
            let transfers = accepted.iter().map(|(transfer, _)| transfer.clone()).collect();
            self.book(date, Item::Batch { file: order.id, transfers })
        });
        let mut paid = Vec::new();
        for (transfer, fate) in accepted {
            let booking = batch.clone().unwrap_or_else(|| {
                let charge = if fate == Fate::Charged { self.dice.within(50..=1500) } else { 0 };
                self.happened.extend((charge > 0).then_some(Event::ChargedWithin));
                self.book(date, Item::Payment { transfer: transfer.clone(), charge })
            });
            if let Fate::Returned { with_reference } = fate {
                self.send_back(transfer, with_reference, date);
            } else {
                self.delivered.push(transfer.clone());
                paid.push(Paid { transfer, booking });
            }
        }
        paid
    }

    /// Only SEPA banks answer a file. Some say so again when they have debited it.
    fn report_on(&mut self, file: &str, rejected: &[Transfer], today: NaiveDate, booked_on: NaiveDate) {
        if !matches!(self.account.scheme, Scheme::Sepa(_)) {
            return;
        }
        if !rejected.is_empty() {
            self.happened.insert(Event::Rejected);
            return self.reports.push((today, reports::of_rejections(file, rejected, today)));
        }
        self.reports.push((today, reports::of_file(file, "ACCP", today)));
        if self.dice.chance(40) {
            self.reports.push((booked_on, reports::of_file(file, "ACSC", booked_on)));
        }
    }

    fn send_back(&mut self, mut transfer: Transfer, with_reference: bool, paid_on: NaiveDate) {
        let date = working_days_after(paid_on, self.dice.within(1..=8));
        if !with_reference {
            transfer.reference.clear();
        }
        if self.account.scheme == Scheme::Ach {
            // The reason takes the place of the addenda.
            transfer.remittance.clear();
            if self.dice.chance(50) {
                self.reports.push((date, reports::of_ach_return(self.account, &transfer, date)));
            }
        }
        self.happened.insert(if with_reference { Event::Returned } else { Event::ReturnedWithoutReference });
        let purpose = format!("RETURNED ITEM {}", transfer.reference).trim_end().into();
        self.book(date, Item::Return(transfer));
        if self.dice.chance(50) {
            self.book(date, Item::Fee { amount: 500, purpose });
        }
    }

    /// Books what the firm did not order: its customers' payments, and the month's fee.
    pub fn open(&mut self, today: NaiveDate) {
        if self.dice.chance(25) {
            let customer = self.dice.within(0..=2) as usize;
            let transfer = Transfer {
                name: CUSTOMERS[customer].into(),
                account: self.account.payable(20 + customer),
                amount: self.dice.within(10_000..=4_000_000),
                remittance: format!("Order {}", self.dice.within(1000..=9999)),
                ..Transfer::default()
            };
            self.book(today, Item::Receipt(transfer));
        }
        if (today + Days::new(1)).iter_days().find(is_working_day).unwrap().month() != today.month() {
            self.happened.insert(Event::Fee);
            self.book(today, Item::Fee { amount: 2450, purpose: "ACCOUNT MAINTENANCE".into() });
        }
    }

    pub fn book(&mut self, date: NaiveDate, item: Item) -> Booking {
        let booking = Booking { id: 70_001 + self.bookings.len(), date, item };
        self.bookings.push(booking.clone());
        booking
    }

    /// The reports that are ready, and that have not been fetched.
    pub fn fetch_reports(&mut self, today: NaiveDate) -> Vec<String> {
        self.reports.extract_if(.., |(date, _)| *date <= today).map(|(_, report)| report).collect()
    }

    /// What has been ordered by the end of a day, and not yet booked.
    pub fn in_transit(&self, day: NaiveDate) -> Cents {
        self.waits.iter().filter(|(_, days)| days.contains(&day)).map(|(amount, _)| amount).sum()
    }

    pub fn statement(&self, from: NaiveDate, to: NaiveDate) -> Statement<'_> {
        let earlier = self.bookings.iter().filter(|booking| booking.date < from);
        let mut bookings = Vec::from_iter(self.bookings.iter().filter(|it| (from..=to).contains(&it.date)));
        bookings.sort_by_key(|booking| booking.date);
        let opening = FIRST_BALANCE + earlier.map(Booking::change).sum::<Cents>();
        Statement { account: self.account, from, to, opening, bookings }
    }
}
