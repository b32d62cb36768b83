//! Somebody who can change a file on its way to the bank, and can order payments there.
//!
//! He steals only in ways of which the statements show something. Where they give no payee's account, he puts his own
//! name on the payment, and he diverts nothing within a sum that they do not break down. No reader could catch those.

use chrono::NaiveDate;

use super::{
    Event,
    bank::{Bank, Booking, Format, Handling, Item, Order, Transfer},
    chance::{Deck, Dice},
    world::{Account, Cents, working_days_after},
};

const NAME: &str = "VANTAGE HOLDINGS";

#[derive(Debug)]
pub struct Theft {
    pub kind: Event,
    pub date: NaiveDate,
    pub amount: Cents,
    /// That of the payment which was diverted or repeated.
    pub reference: String,
    /// What the whole of its booking came to.
    pub booked: Cents,
    /// The day of an honest debit that cannot be told from this one. A finding on either will do.
    pub twin: Option<NaiveDate>,
}

pub struct Thief {
    /// Those that have not been cleared.
    pub thefts: Vec<Theft>,
    account: String,
    dice: Dice,
    diversions: Deck<Option<Event>>,
    additions: Deck<Option<Event>>,
}

impl Thief {
    pub fn new(victim: &Account, dice: Dice) -> Self {
        let shows_accounts = usize::from(victim.formats.iter().all(|format| format.shows_accounts()));
        Self {
            thefts: Vec::new(),
            account: victim.payable(13),
            dice,
            diversions: Deck::of(&[
                (None, 1),
                (Some(Event::Diverted), 1),
                (Some(Event::DivertedUnderItsName), shows_accounts),
            ]),
            additions: Deck::of(&[
                (None, 2),
                (Some(Event::Repeated), 1),
                (Some(Event::RepeatedToTheThief), 1),
                (Some(Event::Forged), 1),
            ]),
        }
    }

    /// Takes a file to the bank.
    pub fn carry(&mut self, file: &str, bank: &mut Bank, today: NaiveDate) {
        let (mut order, handling) = (Order::read(bank.account, file), bank.next_handling());
        let is_shown = handling == Handling::Singly || bank.account.formats[0] == Format::Camt;
        let diversion = (is_shown && !bank.is_calm).then(|| self.diversions.draw(&mut self.dice)).flatten();
        if let Some(kind) = diversion {
            let index = self.dice.within(0..=order.transfers.len() as i64 - 1) as usize;
            let transfer = &mut order.transfers[index];
            transfer.account.clone_from(&self.account);
            if kind == Event::Diverted {
                transfer.name = NAME.into();
            }
        }
        let (stolen, honest): (Vec<_>, Vec<_>) = (bank.execute(order, handling, &self.account, today))
            .into_iter()
            .partition(|paid| paid.transfer.account == self.account);
        if let Some((kind, paid)) = diversion.zip(stolen.first()) {
            bank.happened.insert(kind);
            self.note(kind, &paid.transfer, &paid.booking, None);
        }
        if let Some(paid) = honest.first().filter(|_| !bank.is_calm)
            && let Some(kind) = self.additions.draw(&mut self.dice)
        {
            self.add(kind, &paid.transfer, &paid.booking, bank);
        }
    }

    /// Orders one more payment, some days after an honest one.
    fn add(&mut self, kind: Event, honest: &Transfer, booking: &Booking, bank: &mut Bank) {
        let to_himself = Transfer { name: NAME.into(), account: self.account.clone(), ..honest.clone() };
        let transfer = match kind {
            Event::Repeated => honest.clone(),
            Event::RepeatedToTheThief => to_himself,
            _ => Transfer { reference: String::new(), remittance: "Consulting".into(), ..to_himself },
        };
        let is_alike = kind == Event::Repeated && booking.change() == -transfer.amount;
        let date = working_days_after(booking.date, self.dice.within(1..=4));
        let added = bank.book(date, Item::Payment { transfer: transfer.clone(), charge: 0 });
        bank.happened.insert(kind);
        self.note(kind, &transfer, &added, is_alike.then_some(booking.date));
    }

    fn note(&mut self, kind: Event, transfer: &Transfer, booking: &Booking, twin: Option<NaiveDate>) {
        let (date, booked) = (booking.date, -booking.change());
        self.thefts.push(Theft {
            kind,
            date,
            amount: transfer.amount,
            reference: transfer.reference.clone(),
            booked,
            twin,
        });
    }
}
