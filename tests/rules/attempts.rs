//! Attempts: their leases, reports that come late, and reconciliation.

use crate::harness::*;

/// A claimed payment whose lease has run out, on record.
fn a_lapsed_attempt() -> Story {
    given(a_claimed_payment()).after("10m").when(sweep()).then(ReconciliationRequired)
}

#[test]
fn a_claim_with_the_digest_of_another_request_does_not_spend_the_approval() {
    let twin = given(an_approved_payment());
    let approved = twin.given(an_approved_payment());

    approved
        .when(claim("payer").with_digest(twin.digest()))
        .then_refused("digest_mismatch")
        .when(claim("payer").with_digest(approved.digest()))
        .then(Executing);
}

#[test]
fn a_lease_that_runs_out_releases_nothing_again_even_with_no_sweep() {
    let overdue = given(a_claimed_payment()).after("10m");

    overdue.when(claim("payer")).then_refused_as(ReconciliationRequired);
    overdue.when(reconcile_as_delivered("ben")).then(Done).and_events(&["lease_lapsed", "reconciled"]);
}

#[test]
fn an_attempt_with_no_lease_never_lapses_and_can_be_reconciled_at_any_time() {
    let executing = given(an_approved_payment()).given([claim("payer").without_a_lease()]);

    executing.after("3650d").when(sweep()).then(Executing);
    executing.when(reconcile_as_delivered("ben")).then(Done);
    executing.when(reconcile_as_undelivered("ben")).then(Retryable);
}

#[test]
fn a_late_report_settles_its_attempt_whether_or_not_the_lapse_is_on_record() {
    for story in [a_lapsed_attempt(), given(a_claimed_payment()).after("1d")] {
        story.when(complete("payer")).then(Done).and_events(&["completed"]);
        story.when(fail("payer", Outcome::Terminal)).then(Failed).and_events(&["failed"]);
        story.when(fail("payer", Outcome::Retryable)).then(Retryable).and_events(&["failed"]);
    }
}

#[test]
fn a_report_is_taken_after_the_deadline_of_its_request() {
    given([submit("ana", payment("250").deadline("1m")), approve("ben"), claim("payer")])
        .after("5m")
        .when(sweep())
        .then(Executing)
        .when(complete("payer"))
        .then(Done);
}

#[test]
fn a_late_success_overrules_a_reconciliation_and_stops_the_retry() {
    a_lapsed_attempt()
        .given([reconcile_as_undelivered("ben")])
        .when(complete("payer"))
        .then(Done)
        .when(claim("payer"))
        .then_refused_as(Done);
}

#[test]
fn only_its_own_report_settles_an_open_attempt() {
    let retried = given(a_claimed_payment()).given([fail("payer", Outcome::Retryable), claim("payer")]);

    for other in [1, 3] {
        retried.when(fail("payer", Outcome::Retryable).for_attempt(other)).then_refused("stale_attempt");
        retried.when(complete("payer").for_attempt(other)).then_refused("stale_attempt");
    }
    retried.when(complete("payer").for_attempt(2)).then(Done);
}

#[test]
fn between_attempts_the_success_of_any_earlier_one_ends_the_request() {
    given(a_claimed_payment())
        .given([fail("payer", Outcome::Retryable), claim("pat"), fail("pat", Outcome::Retryable)])
        .when(complete("payer").for_attempt(1))
        .then(Done);
}

#[test]
fn a_policy_violation_is_terminal_whatever_its_reporter_says() {
    for outcome in [Outcome::Retryable, Outcome::Unknown] {
        given(a_claimed_payment())
            .when(fail_with_code("payer", outcome, "misalignment_policy_violation"))
            .then(Failed);
    }
}

#[test]
fn after_an_unknown_outcome_only_a_reconciliation_releases_the_request_again() {
    let unknown = given(a_claimed_payment()).given([fail("payer", Outcome::Unknown)]);

    unknown.when(claim("payer")).then_refused_as(ReconciliationRequired);
    unknown.when(fail("payer", Outcome::Retryable)).then_refused_as(ReconciliationRequired);
    unknown.given([reconcile_as_undelivered("ben")]).when(claim("payer")).then(Executing);
}

#[test]
fn a_success_that_was_refused_for_being_late_stops_the_next_claim_until_a_person_has_looked() {
    a_lapsed_attempt()
        .given([reconcile_as_undelivered("ben"), claim("payer")])
        .when(complete("payer").for_attempt(1))
        .then_refused("stale_attempt")
        .given([fail("payer", Outcome::Retryable)])
        .when(claim("payer"))
        .then_refused_as(ReconciliationRequired)
        .and_events(&["doubted", "refused"])
        .given([reconcile_as_undelivered("ben")])
        .when(claim("payer"))
        .then(Executing);
}

#[test]
fn no_claim_takes_the_id_of_an_earlier_attempt() {
    a_lapsed_attempt()
        .given([reconcile_as_undelivered("ben")])
        .when(claim("payer").for_attempt(1))
        .then_refused("forbidden");
}

#[test]
fn a_report_of_success_from_anyone_but_the_claimant_stops_nothing() {
    let retryable = given(a_claimed_payment()).given([fail("payer", Outcome::Retryable)]);

    for (who, code) in [("pat", "forbidden"), ("zed", "not_found")] {
        retryable.when(complete(who)).then_refused(code).when(claim("payer")).then(Executing);
    }
}

#[test]
fn an_attempt_that_may_go_unreported_fails_when_its_lease_runs_out() {
    given([submit("bot", action("run_command")), approve("ana"), claim("bot").that_may_go_unreported()])
        .after("10m")
        .when(sweep())
        .then(Failed)
        .and_events(&["lease_lapsed"]);
}

#[test]
fn neither_money_nor_an_executors_work_may_go_unreported() {
    let with_money = given([submit("bot", action("run_command").amount("5", "GBP")), approve("ana")]);
    let for_an_executor = given([submit("ana", action("sign")), approve("ben"), approve("dev")]);

    for (story, claimant) in [(with_money, "bot"), (for_an_executor, "payer")] {
        story
            .when(claim(claimant).that_may_go_unreported())
            .then_refused("invalid_input")
            .saying("may_go_unreported");
    }
}
