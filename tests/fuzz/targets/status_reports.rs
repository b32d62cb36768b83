//! Status reports and returns: a report says something, and never sends a batch with a duplicate in it again.
#![no_main]

use countersign::files::status::{self, Batch, Status};
use countersign_fuzz::Choices;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((_, file)) = Choices::split_off(input) else { return };
    match status::read(file) {
        Ok(report) => {
            assert!(!report.batches.is_empty());
            report.batches.iter().for_each(check);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fn check(batch: &Batch) {
    assert!(batch.rest.is_some() || !batch.payments.is_empty());
    if batch.rest.as_ref().is_some_and(|rest| rest.status == Status::Rejected) {
        let forbids_it = [Status::Duplicate, Status::Settled, Status::Accepted];
        assert!(batch.payments.iter().all(|payment| !forbids_it.contains(&payment.answer.status)));
    }
}
