//! Writes some days of an account in each format. Each says as much of a booking as real files of its kind do.

mod bai2;
mod camt;
mod mt940;
mod ofx;
mod table;

use chrono::NaiveDate;

use super::Booking;
use crate::simulation::world::{Account, Cents};

/// The words with which the bank describes every fee.
pub const CHARGE: &str = "SERVICE CHARGE";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Format {
    Camt,
    Mt940,
    Bai2,
    Ofx,
    Csv,
}

impl Format {
    /// Whether it says to which account a payment went.
    pub fn shows_accounts(self) -> bool {
        matches!(self, Self::Camt | Self::Mt940 | Self::Csv)
    }

    /// Whether it can tell a charge from the payment that it is booked with.
    pub fn shows_charges(self) -> bool {
        matches!(self, Self::Camt | Self::Mt940)
    }
}

pub struct Statement<'a> {
    pub account: &'static Account,
    pub from: NaiveDate,
    pub to: NaiveDate,
    pub opening: Cents,
    /// In the order of their days.
    pub bookings: Vec<&'a Booking>,
}

impl Statement<'_> {
    pub fn closing(&self) -> Cents {
        self.opening + self.bookings.iter().map(|booking| booking.change()).sum::<Cents>()
    }

    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Camt => camt::write(self),
            Format::Mt940 => mt940::write(self),
            Format::Bai2 => bai2::write(self),
            Format::Ofx => ofx::write(self),
            Format::Csv => table::write(self),
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Breaks a text wherever a field is full, as banks do, even in the middle of a word.
fn pieces(text: &str, width: usize) -> Vec<String> {
    Vec::from_iter(text.chars()).chunks(width).map(String::from_iter).collect()
}
