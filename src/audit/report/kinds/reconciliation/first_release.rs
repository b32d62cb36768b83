//! Reads the comparisons that the first release put on record, which had no entries. Only events of its format count:
//! a later record may hold anything.

use std::collections::HashMap;

use super::bookings::Bookings;
use super::{Bank, Verdict};
use crate::audit::replay::AppliedEvent;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::report::rows::Slot;
use crate::audit::statement_record::{List, RecordedItem, StatementRecord};
use crate::domain::{Change, Digest, Position, Record, RequestId, Rules};

/// The latest comparison of each file.
#[derive(Default)]
pub struct Comparisons(HashMap<Digest, (Position, Slot)>);

/// What the comparisons say together.
#[derive(Default)]
pub struct Compared {
    pub verdicts: HashMap<RequestId, Verdict>,
    /// Those that they could not match, each with the position of its record.
    pub debits: Vec<(Bank, Position, RecordedItem)>,
    bookings: Bookings,
}

impl Comparisons {
    pub fn take(
        &mut self,
        AppliedEvent { event, content, .. }: &AppliedEvent,
        context: &mut Context<'_>,
    ) -> Outcome {
        if let Change::Recorded(Record::Statement { sha256 }) = &event.change
            && event.format == Rules::FIRST.version
        {
            let details = content.as_ref().and_then(|content| content.payload.as_ref());
            let record: StatementRecord = details.and_then(|it| it.decode().ok()).unwrap_or_default();
            self.0.insert(*sha256, (event.position, context.rows.store(&record)?));
        }
        Ok(())
    }

    /// A record with a list that is cut short or cannot be read gets a note.
    pub fn finish(self, context: &mut Context<'_>) -> Outcome<Compared> {
        let (mut records, mut compared) = (Vec::from_iter(self.0.into_values()), Compared::default());
        records.sort_by_key(|(position, _)| *position);
        for (_, slot) in &records {
            compared.bookings.note(&context.rows.load(*slot)?);
        }
        // The latest first, so that a debit that several statements show is reported from the latest.
        for (position, slot) in records.into_iter().rev() {
            if !compared.read(position, context.rows.load(slot)?) {
                context.note(format!(
                    "The record of the statement at position {position} does not list every debit."
                ));
            }
        }
        Ok(compared)
    }
}

impl Compared {
    /// Takes in one comparison, and says whether its lists are whole.
    fn read(&mut self, position: Position, record: StatementRecord) -> bool {
        let mut note = |id, verdict: Verdict| {
            self.verdicts.entry(id).and_modify(|known| *known = verdict.max(*known)).or_insert(verdict);
        };
        let mut is_whole = record.lists_are_complete && record.not_on_statement.0.is_some();
        for request in record.not_on_statement.0.unwrap_or_default() {
            note(request.id, (Bank::NotOnStatement, Some(position), None));
        }
        for (bank, List(items)) in [
            (Bank::Matched, record.matched),
            (Bank::Returned, record.returned),
            (Bank::Ambiguous, record.ambiguous),
            (Bank::PaidAnotherAmount, record.paid_another_amount),
            (Bank::PaidTwice, record.paid_twice),
            (Bank::PaidWithoutApproval, record.paid_without_approval),
        ] {
            is_whole &= items.is_some();
            for item in items.unwrap_or_default() {
                let mut worst = bank;
                for &id in &item.requests {
                    let is_a_repeat = bank == Bank::Matched && self.bookings.was_paid_before(id, item.date);
                    let bank = if is_a_repeat { Bank::PaidTwice } else { bank };
                    worst = worst.max(bank);
                    note(id, (bank, Some(position), Some(item.date)));
                }
                if !matches!(worst, Bank::Matched | Bank::Returned) && self.bookings.is_new(position, &item) {
                    self.debits.push((worst, position, item));
                }
            }
        }
        is_whole
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use uuid::Uuid;

    use super::*;

    fn debit(date: &str, requests: &[RequestId]) -> Value {
        json!({ "date": date, "amount": "250.00", "currency": "GBP", "requests": requests })
    }

    fn compare(records: [Value; 2]) -> Compared {
        let records = records.map(|record| serde_json::from_value::<StatementRecord>(record).unwrap());
        let mut compared = Compared::default();
        records.iter().for_each(|record| compared.bookings.note(record));
        for (position, record) in [1, 2].into_iter().zip(records).rev() {
            compared.read(Position(position), record);
        }
        compared
    }

    #[test]
    fn a_request_that_two_statements_pay_on_different_days_was_paid_twice_unless_it_came_back() {
        let ids @ [twice, overlapped, repaid] = [1, 2, 3].map(|number| RequestId(Uuid::from_u128(number)));
        let february = [
            debit("2027-01-31", &[overlapped]),
            debit("2027-02-02", &[twice]),
            debit("2027-02-02", &[repaid]),
        ];

        let compared = compare([
            json!({ "matched": ids.map(|id| debit("2027-01-31", &[id])) }),
            json!({ "matched": february, "returned": [debit("2027-02-01", &[repaid])] }),
        ]);

        assert_eq!(ids.map(|id| compared.verdicts[&id].0), [Bank::PaidTwice, Bank::Matched, Bank::Returned]);
        assert_eq!(compared.debits.len(), 1);
    }

    #[test]
    fn a_debit_counts_as_often_as_the_statement_that_has_most_of_it() {
        let (first, second) = (debit("2027-01-30", &[]), debit("2027-01-31", &[]));

        let compared = compare([
            json!({ "paid_without_approval": [first, second, second] }),
            json!({ "paid_without_approval": [second] }),
        ]);

        assert_eq!(compared.debits.len(), 3);
    }
}
