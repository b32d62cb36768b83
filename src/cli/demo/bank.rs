//! A pretend bank. It pays what a release's file says, unless a thief has been at it, and writes a statement.

use chrono::NaiveDate;

use crate::cli::Fault;

const STRANGER: &str = "Vantage Holdings";
/// How much of an account's end the thief changes.
const CHANGED_DIGITS: usize = 6;

/// One row of a file with the default columns.
#[derive(serde::Deserialize)]
pub struct Transfer {
    pub bank_reference: String,
    payee: String,
    account: String,
    amount: String,
    reference: String,
}

impl Transfer {
    /// Changes the account or, if that has no number to change, the name. Returns which.
    pub fn divert(&mut self) -> &'static str {
        let digits =
            Vec::from_iter(self.account.rmatch_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at));
        let Some(last) = digits.get(..CHANGED_DIGITS) else {
            self.payee = STRANGER.into();
            return "name";
        };
        for &at in last {
            let other = (self.account.as_bytes()[at] - b'0' + 7) % 10;
            self.account.replace_range(at..=at, &other.to_string());
        }
        "account"
    }
}

pub fn read(file: &str) -> Result<Vec<Transfer>, Fault> {
    csv::Reader::from_reader(file.as_bytes()).deserialize().collect::<Result<_, _>>().map_err(Fault::invalid)
}

/// A CSV file with a debit for each transfer.
pub fn statement(transfers: &[Transfer], day: NaiveDate) -> Result<Vec<u8>, Fault> {
    let (mut file, day) = (csv::Writer::from_writer(Vec::new()), day.to_string());
    let headers = ["Booking date", "Payee", "Payee account", "End-to-end id", "Message", "Debit"];
    file.write_record(headers).map_err(Fault::invalid)?;
    for Transfer { bank_reference, payee, account, amount, reference } in transfers {
        file.write_record([&day, payee, account, bank_reference, reference, amount])
            .map_err(Fault::invalid)?;
    }
    file.into_inner().map_err(Fault::invalid)
}
