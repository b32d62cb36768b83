//! Deadlines, and how long an approval can be used. Neither depends on a sweep.

use crate::{
    harness::*,
    states::{UNCLAIMED, a_payment_that_is, table},
};

#[test]
fn every_command_records_a_passed_deadline_and_is_refused() {
    for &from in UNCLAIMED {
        let overdue = a_payment_that_is(from).after("1h");
        for (command, ..) in table().into_iter().filter(|(.., to)| *to != Expired) {
            overdue
                .when(command)
                .then_refused_as(Expired)
                .and_events(&["expired", "refused"])
                .and_resolved_by("nobody");
        }
    }
}

#[test]
fn an_admin_may_expire_an_overdue_request_and_anyone_else_who_tries_finds_it_expired() {
    let overdue = a_payment_that_is(Pending).after("1h");

    overdue.when(expire("cho")).then(Expired).and_events(&["expired"]);
    overdue.when(expire("mia")).then_refused("forbidden").and_state(Expired);
}

#[test]
fn a_deadline_is_extended_only_before_it_passes() {
    let pending = given([submit("ana", payment("250").deadline("1h"))]);
    let extend = amend("ana", payment("250").deadline("30d"));

    pending.after("3599s").given([extend.clone()]).after("29d").when(approve("ben")).then(Approved);
    pending.after("1h").when(extend).then_refused_as(Expired);
}

#[test]
fn a_sweep_records_what_time_has_done_and_no_more() {
    for &state in State::ALL {
        let story = a_payment_that_is(state);
        let (to, events) = match state {
            Pending | Approved | Retryable => (Expired, &["expired"][..]),
            Executing => (ReconciliationRequired, &["lease_lapsed"][..]),
            unchanged => (unchanged, &[][..]),
        };

        story.after("599s").when(sweep()).then(state).and_events(&[]);
        story.after("1h").when(sweep()).then(to).and_events(events);
    }
}

#[test]
fn a_sweep_of_a_request_that_does_not_exist_does_nothing() {
    given([]).when(sweep().on("missing")).then_accepted().and_events(&[]);
}

#[test]
fn a_request_submitted_past_its_deadline_never_passes_by_itself() {
    let supplies = submit("ana", payment("20").label("cost_centre", "it").deadline("1h"));

    given([]).after("3599s").when(supplies.clone()).then(Approved);
    given([]).after("1h").when(supplies).then(Pending).when(approve("ben")).then_refused_as(Expired);
}

#[test]
fn a_vote_out_of_turn_after_the_deadline_is_told_of_the_deadline() {
    let large = given([submit("ana", payment("90000").deadline("1h"))]);

    large.when(approve("dev")).then_refused("forbidden");
    large.after("1h").when(approve("dev")).then_refused_as(Expired);
}

#[test]
fn the_deadline_bounds_a_claim_even_when_use_within_would_allow_it() {
    let approved = given([
        submit("ana", payment("60000").deadline("2d")),
        approve("ben"),
        approve("cho"),
        approve("dev"),
    ]);

    approved.after("1d").after("86399s").when(claim("payer")).then(Executing);
    approved.after("2d").when(claim("payer")).then_refused_as(Expired);
}

#[test]
fn use_within_runs_from_the_approval() {
    let approved = given([submit("ana", payment("60000").deadline("30d"))]).after("1d").given([
        approve("ben"),
        approve("cho"),
        approve("dev"),
    ]);

    approved.after("7d").when(claim("payer")).then_refused_as(Expired);
    approved
        .after("6d")
        .after("86399s")
        .given([claim("payer"), fail("payer", Outcome::Retryable)])
        .after("1s")
        .when(claim("payer"))
        .then_refused_as(Expired);
}
