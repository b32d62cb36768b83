//! A restored backup may have lost claims, so nothing older than the restore is released unchecked.

use crate::{harness::*, states::a_payment_that_is};

fn restored_and_unfrozen(story: Story) -> Story {
    story.given([restore_a_backup()]).after_enacting(unfreezing())
}

#[test]
fn a_restore_freezes_claims_even_of_new_requests() {
    given([restore_a_backup()])
        .given(an_approved_payment())
        .when(claim("payer"))
        .then_refused("frozen")
        .after_enacting(unfreezing())
        .when(claim("payer"))
        .then(Executing);
}

#[test]
fn a_request_that_could_have_been_claimed_waits_until_a_person_has_reconciled_it() {
    for state in [Approved, Retryable] {
        restored_and_unfrozen(a_payment_that_is(state))
            .when(claim("payer"))
            .then_refused_as(ReconciliationRequired)
            .and_events(&["unsettled", "refused"])
            .given([reconcile_as_undelivered("ben")])
            .when(claim("payer"))
            .then(Executing);
    }
}

#[test]
fn it_does_not_just_expire() {
    restored_and_unfrozen(a_payment_that_is(Approved)).after("1h").when(sweep()).then(ReconciliationRequired);
}

#[test]
fn a_request_that_was_pending_in_the_backup_goes_before_a_person_once_it_is_approved() {
    restored_and_unfrozen(a_payment_that_is(Pending))
        .when(approve("ben"))
        .then(Approved)
        .when(claim("payer"))
        .then_refused_as(ReconciliationRequired);
}
