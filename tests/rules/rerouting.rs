//! What happens to open requests when the controls or the people change.

use crate::harness::*;

/// The office's controls, with other lines in place of a routine payment's one manager.
fn routine_payments(lines: &str) -> String {
    edited(OFFICE, r#"approvals = [{ role = "manager" }]"#, lines)
}

fn two_managers() -> String {
    routine_payments("approvals = [{ role = 'manager', count = 2 }]")
}

#[test]
fn the_vote_of_someone_who_was_removed_does_not_add_to_the_next() {
    under(&two_managers())
        .given([submit("ana", payment("250")), approve("mia")])
        .after_enacting(new_controls(&without(&two_managers(), "mia")))
        .when(approve("ben"))
        .then(Pending)
        .and_events(&["voted"])
        .and_voters(&["ben"])
        .when(approve("cho"))
        .then(Approved);
}

#[test]
fn an_approval_lapses_when_its_voter_leaves_loses_the_role_or_is_suspended() {
    let approved = given([submit("ana", payment("250")), approve("mia")]);

    for story in [
        approved.after_enacting(new_controls(&without(OFFICE, "mia"))),
        approved.after_enacting(new_controls(&with_person(OFFICE, "mia", "[]"))),
        approved.given([suspend("ben", "mia")]),
    ] {
        story
            .when(claim("payer"))
            .then_refused_as(Pending)
            .and_events(&["rerouted", "refused"])
            .and_voters(&[])
            .and_resolved_by("nobody")
            .given([approve("ben")])
            .when(claim("payer"))
            .then(Executing);
    }
}

#[test]
fn an_approval_lapses_when_the_controls_begin_to_demand_single_sign_on() {
    given(an_approved_payment())
        .after_enacting(new_controls(&format!("sign_in = 'oidc'\n{OFFICE}")))
        .when(claim("payer"))
        .then_refused_as(Pending)
        .and_voters(&[]);
}

#[test]
fn a_vote_counts_again_if_its_voter_is_reinstated_before_anything_rests_on_it() {
    given([submit("ana", payment("250")), approve("mia"), suspend("ben", "mia")])
        .and_waiting_for(&["manager"])
        .after_enacting(reinstating("mia"))
        .when(claim("payer"))
        .then(Executing);
}

#[test]
fn a_request_that_a_looser_rule_passed_is_pending_under_the_tighter_one() {
    let supplies = |amount| {
        given([submit("ana", payment(amount).label("cost_centre", "it"))])
            .after_enacting(new_controls(&edited(OFFICE, "\"200\"", "\"100\"")))
    };

    supplies("150").when(claim("payer")).then_refused_as(Pending).and_rule("routine payment");
    supplies("50").when(claim("payer")).then(Executing).and_events(&["claimed"]);
}

#[test]
fn votes_that_still_fit_are_kept_when_more_seats_open_even_for_a_retry() {
    let sent_back = given(a_claimed_payment())
        .given([fail("payer", Outcome::Retryable)])
        .after_enacting(new_controls(&two_managers()))
        .when(claim("payer"))
        .then_refused_as(Pending)
        .and_voters(&["ben"]);

    sent_back.when(approve("ben")).then_refused("already_voted");
    sent_back.when(approve("cho")).then(Approved);
}

#[test]
fn new_controls_leave_an_attempt_that_is_under_way_alone() {
    given(a_claimed_payment())
        .after_enacting(new_controls(&two_managers()))
        .when(complete("payer"))
        .then(Done);
}

#[test]
fn a_request_that_the_new_controls_deny_is_rejected_at_the_vote_or_the_claim() {
    let pending = given([submit("ana", payment("250"))]);

    for (story, command) in [(pending, approve("ben")), (given(an_approved_payment()), claim("payer"))] {
        story
            .after_enacting(new_controls(&routine_payments("decision = 'deny'")))
            .when(command)
            .then_refused_as(Rejected)
            .and_rule("routine payment")
            .and_resolved_by("nobody");
    }
}

#[test]
fn a_pending_request_moves_to_its_new_approvers() {
    let story = given([submit("ana", payment("250"))])
        .after_enacting(new_controls(&routine_payments("approvals = [{ role = 'cfo' }]")));

    story.answers(approve("dev"), &[("forbidden", &["mia"]), ("ok", &["dev"])]);
    story.when(sweep()).then(Pending).and_events(&["rerouted"]).and_waiting_for(&["cfo"]);
}

#[test]
fn a_sweep_records_a_rerouting_only_if_it_changes_what_people_see() {
    let approved = given(an_approved_payment());
    let by_the_cfo = routine_payments("approvals = [{ role = 'manager' }]\nclaimed_by = 'cfo'");

    approved.after_enacting(new_controls(OFFICE)).when(sweep()).then(Approved).and_events(&[]);
    approved.after_enacting(new_controls(&by_the_cfo)).when(sweep()).then(Approved).and_events(&["rerouted"]);
}

#[test]
fn looser_controls_do_not_pass_a_request_that_people_were_asked_about() {
    given([submit("ana", payment("250").label("cost_centre", "it"))])
        .after_enacting(new_controls(&edited(OFFICE, "\"200\"", "\"1000\"")))
        .given([sweep()])
        .when(claim("payer"))
        .then_refused_as(Pending)
        .and_rule("routine payment")
        .given([approve("ben")])
        .when(claim("payer"))
        .then(Executing);
}

#[test]
fn a_new_claimant_and_a_new_use_within_hold_for_what_was_already_approved() {
    let stricter =
        routine_payments("approvals = [{ role = 'manager' }]\nclaimed_by = 'cfo'\nuse_within = '1d'");
    let story = given(an_approved_payment()).after_enacting(new_controls(&stricter));

    story.answers(claim("dev"), &[("forbidden", &["payer"]), ("ok", &["dev"])]);
    story
        .after("2d")
        .when(claim("dev"))
        .then_refused_as(Expired)
        .and_events(&["rerouted", "expired", "refused"]);
}

#[test]
fn a_sweep_sends_back_an_approval_that_no_longer_suffices() {
    let approved = given([submit("ana", payment("250")), approve("mia")]);

    for (story, voters) in [
        (approved.given([suspend("ben", "mia")]), &[][..]),
        (approved.after_enacting(new_controls(&edited(OFFICE, "\"50000\"", "\"250\""))), &["mia"]),
    ] {
        let swept = story.when(sweep()).then(Pending).and_events(&["rerouted"]).and_voters(voters);
        swept.when(sweep()).then(Pending).and_events(&[]);
    }
}

#[test]
fn a_request_that_comes_back_from_an_attempt_shows_what_changed_meanwhile() {
    given([submit("ana", payment("250")), approve("mia"), claim("payer"), suspend("ben", "mia")])
        .when(fail("payer", Outcome::Retryable))
        .then(Pending)
        .and_events(&["failed", "rerouted"]);
}
