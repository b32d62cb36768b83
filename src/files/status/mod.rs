//! Reads a bank's answer to a file of payments: a pain.002 status report, or NACHA returns.

mod nacha;
mod pain;

use rust_decimal::Decimal;

use super::{FileError, table};

/// The largest report that is read. One on a full release has about 10 MiB.
pub const MAX_BYTES: usize = 32 << 20;

/// What a bank says of payments that it was sent.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// `pain.002` or `NACHA`.
    pub format: &'static str,
    /// In the file's order. There is at least one.
    pub batches: Vec<Batch>,
}

/// What it says of one batch, or of a whole file whose batches it does not list.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// The ids that it repeats from the original, the batch's before the file's.
    pub ids: Vec<String>,
    /// The payments that it lists.
    pub payments: Vec<Payment>,
    /// What it says of those that it does not list.
    pub rest: Option<Answer>,
}

/// What it says of one payment.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payment {
    /// The original's end-to-end id; in NACHA, its identification number.
    pub reference: Option<String>,
    /// The original's trace number.
    pub trace: Option<String>,
    /// The original's amount, where it is repeated.
    pub amount: Option<Decimal>,
    /// That of the lowest level that has a status.
    pub answer: Answer,
}

/// A status, and the reason for it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What it means.
    pub status: Status,
    /// As the bank wrote it, such as `RJCT` or `R03`.
    pub code: String,
    /// The start of the bank's reasons, which may be empty.
    pub reason: String,
}

/// What a bank's code means for a payment. A later one says more than an earlier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// Received, accepted or pending, and not yet paid.
    Accepted,
    /// A notification of change: it was paid, and the next one needs other details.
    Corrected,
    /// Verification of Payee did not find that the name is the account holder's.
    PayeeInDoubt,
    /// A code that this reader does not know, or none.
    Unknown,
    /// It was not paid, and will not be.
    Rejected,
    /// The bank has had it before, so the first copy may have been paid.
    Duplicate,
    /// Our account was debited.
    Settled,
    /// It was paid, and the money has come back.
    Returned,
}

impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(format!("{} {}", self.code, self.reason).trim())
    }
}

/// Reads a report. Its format is found from its content.
pub fn read(bytes: &[u8]) -> Result<Report, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError(format!("the file is larger than {} MiB", MAX_BYTES >> 20)));
    }
    let unreadable =
        |_| FileError("the file is not text; download it again, and do not unpack or edit it".into());
    let (text, _) = table::decode(bytes, None).map_err(unreadable)?;
    let (format, batches) = match text.trim_start() {
        "" => return Err(FileError("the file is empty".into())),
        xml if xml.starts_with('<') => ("pain.002", pain::read(xml)?),
        records if nacha::starts(records) => ("NACHA", nacha::read(&text)?),
        _ => return Err(FileError("the file is neither a pain.002 status report nor NACHA returns".into())),
    };
    Ok(Report { format, batches })
}

/// The start of a field, unless it is blank.
fn given(text: &str) -> Option<String> {
    Some(super::excerpt(text.trim())).filter(|text| !text.is_empty()).map(Into::into)
}
