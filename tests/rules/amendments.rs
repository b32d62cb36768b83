//! An amendment is routed afresh, and no vote carries over to terms that its voter did not see.

use crate::harness::*;

#[test]
fn an_amendment_is_routed_as_if_it_were_new() {
    let supplies = |amount| payment(amount).label("cost_centre", "it");
    let mut story = given([submit("ana", supplies("20"))]);

    for (terms, state, rule) in [
        (supplies("30"), Approved, "office supplies"),
        (supplies("60000"), Pending, "large payment"),
        (supplies("30"), Approved, "office supplies"),
        (action("sell_the_company"), Rejected, "no rule"),
    ] {
        let amended = story.when(amend("ana", terms)).then(state).and_rule(rule);
        assert_ne!(amended.digest(), story.digest());
        story = amended;
    }
}

#[test]
fn an_amendment_voids_the_votes() {
    given(an_approved_payment())
        .when(amend("ana", payment("250").payee("Mallory Ltd")))
        .then(Pending)
        .and_voters(&[])
        .and_resolved_by("nobody")
        .when(claim("payer"))
        .then_refused_as(Pending);
}

#[test]
fn a_retry_that_is_amended_within_an_allow_rule_is_still_a_retry() {
    let supplies = |amount| payment(amount).label("cost_centre", "it");

    given([submit("ana", supplies("20")), claim("payer"), fail("payer", Outcome::Retryable)])
        .when(amend("ana", supplies("30")))
        .then(Retryable);
}

#[test]
fn a_vote_on_an_amended_request_must_state_the_version_that_its_voter_saw() {
    let amended = given([submit("ana", payment("250")), amend("ana", payment("9000"))]);

    amended.when(approve("ben").arriving_at_version(1)).then_refused("version_conflict");
    amended.when(approve("ben").arriving_at_version(2)).then_refused("version_required");
    amended.when(approve("ben").at_version(2)).then(Approved);
}

#[test]
fn only_someone_who_may_amend_is_told_that_the_result_is_not_valid() {
    let pending = given([submit("ana", payment("250"))]);

    pending.answers(
        amend_into_nonsense("ana"),
        &[("invalid_input", &["ana"]), ("forbidden", &["ben"]), ("not_found", &["zed"])],
    );
}

#[test]
fn an_amendment_neither_enters_a_session_nor_changes_a_request_in_one() {
    given([submit("bot", action("run_command"))])
        .when(amend("bot", shell_command(&["ls"])))
        .then_refused("invalid_input");
    given([submit("bot", shell_command(&["ls"]))])
        .when(amend("bot", action("run_command")))
        .then_refused("forbidden")
        .saying("a request in a session is not amended");
}

#[test]
fn an_amendment_may_go_on_following_a_request_that_its_maker_no_longer_sees() {
    given([submit("ana", payment("250")).called("ana's"), submit("mia", payment("250").follows("ana's"))])
        .after_enacting(new_controls(&with_person(OFFICE, "mia", "[]")))
        .when(amend("mia", payment("300").follows("ana's")))
        .then(Pending);
}

#[test]
fn a_request_does_not_follow_itself() {
    given([submit("ana", payment("250")).called("itself")])
        .when(amend("ana", payment("250").follows("itself")))
        .then_refused("invalid_input")
        .saying("follows");
}

#[test]
fn a_request_with_no_warning_may_move_to_another_run() {
    given([submit("ana", payment("250").run("june"))])
        .when(amend("ana", payment("250").run("july")))
        .then(Pending);
}
