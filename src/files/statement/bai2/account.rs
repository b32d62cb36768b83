//! Reads one account of a BAI2 group: its balances and summaries, and its entries.

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::records::Record;
use crate::domain::Currency;
use crate::files::statement::entry::{given, joined};
use crate::files::statement::page::{Balance, Page};
use crate::files::statement::{Entry, Side, StatementError};

/// As for the amounts of every other format.
const MAX_UNITS: i128 = 1_000_000_000_000_000;

const OPENING_LEDGER: u16 = 10;
const CLOSING_LEDGER: u16 = 15;
const TOTAL_CREDITS: u16 = 100;
const TOTAL_DEBITS: u16 = 400;
const NON_MONETARY: u16 = 890;
const REVERSALS: [u16; 4] = [252, 258, 552, 558];
const RETURNS: [u16; 10] = [168, 255, 257, 261, 266, 468, 555, 557, 561, 566];

pub(super) struct Account {
    pub page: Page,
    /// The sum of its records' amounts as they are written, which its trailer repeats.
    pub control_total: i128,
    pub non_monetary: Vec<u32>,
    pub custom: Vec<u32>,
    date: NaiveDate,
    currency: Currency,
    summaries: Vec<(u16, Decimal)>,
}

impl Account {
    /// Reads what follows the account's number and currency in its record 03.
    pub fn open(
        mut record: Record<'_>,
        account: String,
        date: NaiveDate,
        currency: Currency,
    ) -> Result<Self, StatementError> {
        let line = record.line;
        let mut page = Page { line, account, days: vec![(currency, date)], ..Page::default() };
        let (mut control_total, mut summaries) = (0, Vec::new());
        while !record.is_used_up() {
            let code = match record.field() {
                "" => continue,
                code => type_code(line, code)?,
            };
            let units = record.number()?;
            record.skip(1);
            record.skip_funds()?;
            let Some(units) = units else { continue };
            control_total += units;
            let amount = Decimal::from_i128_with_scale(units, currency.minor_units());
            let balance = Some(Balance { line, date, amount, currency, is_intermediate: false });
            match code {
                OPENING_LEDGER => page.opening = balance,
                CLOSING_LEDGER => page.closing = balance,
                _ => summaries.push((code, amount.abs())),
            }
        }
        Ok(Self {
            page,
            control_total,
            non_monetary: Vec::new(),
            custom: Vec::new(),
            date,
            currency,
            summaries,
        })
    }

    /// Reads a record 16.
    pub fn add(&mut self, mut record: Record<'_>) -> Result<(), StatementError> {
        let line = record.line;
        let (code, units) = (type_code(line, record.field())?, record.number()?);
        self.control_total += units.unwrap_or(0);
        if code == NON_MONETARY {
            self.non_monetary.push(line);
            return Ok(());
        }
        let side = side(code).ok_or_else(|| {
            StatementError::damaged(
                line,
                format!("the type code {code:03} is neither a debit's nor a credit's"),
            )
        })?;
        self.custom.extend((code >= 900).then_some(line));
        let units = units.filter(|units| (0..MAX_UNITS).contains(units));
        let units = units
            .ok_or_else(|| StatementError::damaged(line, "its amount is missing, negative or too large"))?;
        let change = side.signed(Decimal::from_i128_with_scale(units, self.currency.minor_units()));
        record.skip_funds()?;
        let (bank_id, reference, lines) = (record.field(), record.field(), record.text());
        let text = joined(lines.iter().copied().chain([reference, bank_id]));

        let mut entry = Entry::new(line, self.date, change, self.currency, text)?;
        (entry.bank_id, entry.is_reversal) = (given(bank_id), REVERSALS.contains(&code));
        // Some banks give each detail a continuation of its own, with a label.
        let labelled = |label| lines.iter().skip(1).find_map(|line| line.strip_prefix(label)).and_then(given);
        let part = &mut entry.transactions[0];
        part.is_return = entry.is_reversal || RETURNS.contains(&code);
        part.end_to_end_id = labelled("EREF:");
        // Banks differ on who is the creditor of a return.
        if !part.is_return {
            let [name, account] = if side == Side::Debit { ["CRNM:", "CACT:"] } else { ["DBNM:", "DACT:"] };
            (part.party, part.account) = (labelled(name), labelled(account));
        }
        part.return_reason = ach_reason(&part.text).filter(|_| part.is_return);
        self.page.entries.push(entry);
        Ok(())
    }

    /// Where the bank's summaries show money that the entries do not.
    pub fn gaps(&self) -> Vec<String> {
        let mut gaps = Vec::new();
        for (own, total, what) in
            [(Side::Debit, TOTAL_DEBITS, "debits"), (Side::Credit, TOTAL_CREDITS, "credits")]
        {
            let entries = self.page.entries.iter().filter(|entry| entry.side == own);
            let found: Decimal = entries.map(|entry| entry.amount).sum();
            let summaries =
                || self.summaries.iter().filter(|(code, _)| *code < 900 && side(*code) == Some(own));
            // Other summaries overlap, so they show only that there should be entries.
            let stated = (summaries().find(|(code, _)| *code == total))
                .or_else(|| summaries().filter(|_| found.is_zero()).max_by_key(|(_, amount)| amount));
            if let Some((_, stated)) = stated.filter(|(_, stated)| *stated != found) {
                let line = self.page.line;
                gaps.push(format!(
                    "line {line}: the bank's summary has {what} of {stated}, but the file has {found}"
                ));
            }
        }
        gaps
    }
}

fn type_code(line: u32, text: &str) -> Result<u16, StatementError> {
    let code = text.parse().ok().filter(|_| text.len() <= 3);
    code.ok_or_else(|| StatementError::unreadable(line, "a type code", text))
}

/// Codes from 900 are a bank's own, but the standard gives sides to their ranges too.
fn side(code: u16) -> Option<Side> {
    match code {
        100..=399 | 920..=959 => Some(Side::Credit),
        400..=699 | 960..=999 => Some(Side::Debit),
        _ => None,
    }
}

/// `R` and two digits, as a word.
fn ach_reason(text: &str) -> Option<String> {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    words.find(|word| matches!(word.as_bytes(), [b'R', b'0'..=b'8', b'0'..=b'9'])).map(str::to_owned)
}
