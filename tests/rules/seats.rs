//! Which votes fill which seats.

use crate::harness::*;

#[test]
fn an_admin_cannot_approve_their_own_request_and_the_attempt_is_on_record() {
    for own in [submit("ben", payment("250")), propose("ben", new_controls(OFFICE))] {
        given([own]).when(approve("ben")).then_refused("self_approval").and_events(&["refused"]);
    }
}

#[test]
fn those_for_whom_a_request_is_made_do_not_approve_it_as_managers() {
    let office = under(&edited(OFFICE, r#"owner = "ana""#, r#"owner = "ben""#));
    let by_bens_agent = office.given([submit("bot", payment("250"))]);
    let for_ben = office.given([submit("ana", payment("250").subject("ben"))]);
    let once_for_ben = for_ben.given([amend("ana", payment("250"))]);

    for story in [by_bens_agent, for_ben, once_for_ben] {
        story.answers(approve("cho"), &[("self_approval", &["ben"]), ("ok", &["cho"])]);
    }
}

#[test]
fn a_subject_that_is_nearly_a_principals_name_is_refused() {
    given([])
        .when(submit("ana", payment("250").subject("Ben ")))
        .then_refused("invalid_input")
        .saying("\"ben\"");
    given([]).when(submit("ana", payment("250").subject("a customer"))).then(Pending);
}

#[test]
fn an_owner_fills_the_owners_seat_unless_they_amended_the_request() {
    let asked = given([submit("bot", action("run_command"))]);

    asked.answers(approve("ana"), &[("forbidden", &["ben", "bot"]), ("ok", &["ana"])]);
    asked.given([amend("ana", action("run_command"))]).when(approve("ana")).then_refused("self_approval");
}

#[test]
fn a_subject_fills_the_subjects_seat_and_no_other_unless_they_made_the_request() {
    let consent = action("share_data").subject("mia");

    given([submit("ana", consent.clone())]).when(approve("mia")).then(Pending).and_waiting_for(&["manager"]);
    given([submit("mia", consent)]).when(approve("mia")).then_refused("self_approval");
}

#[test]
fn a_second_vote_by_the_same_person_fills_no_third_seat() {
    given([submit("ana", payment("60000")), approve("ben"), approve("cho")])
        .when(approve("ben"))
        .then_refused("already_voted")
        .and_state(Pending)
        .and_voters(&["ben", "cho"]);
}

#[test]
fn a_person_with_the_roles_of_two_seats_fills_one_and_leaves_the_other_to_whoever_comes() {
    let voted = given([submit("ana", action("sign"))]).when(approve("duo")).then(Pending);

    voted.when(approve("duo")).then_refused("already_voted");
    for second in ["mia", "dev"] {
        voted.when(approve(second)).then(Approved).when(claim("payer")).then(Executing);
    }
}

#[test]
fn a_second_manager_does_not_fill_the_seat_of_the_cfo() {
    given([submit("ana", action("sign")), approve("ben")])
        .when(approve("cho"))
        .then_refused("forbidden")
        .saying("every seat that you could fill is taken")
        .and_waiting_for(&["cfo"]);
}

#[test]
fn ordered_stages_vote_in_turn() {
    let mut story = given([submit("ana", payment("60000"))]);
    story.when(approve("dev")).then_refused("forbidden").saying("`manager` votes first");

    for (who, answer, open) in [
        ("ben", "ok", &["manager", "cfo"][..]),
        ("dev", "forbidden", &["manager", "cfo"]),
        ("duo", "ok", &["cfo"]),
        ("duo", "already_voted", &["cfo"]),
        ("mia", "forbidden", &["cfo"]),
        ("dev", "ok", &[]),
    ] {
        story = story.when(approve(who)).then_answered(answer).and_waiting_for(open);
    }

    story.and_state(Approved).and_voters(&["ben", "duo", "dev"]).and_resolved_by("dev");
}

#[test]
fn a_later_stage_may_reject_at_once_and_a_voter_may_change_their_mind() {
    given([submit("ana", payment("60000"))]).when(reject("dev")).then(Rejected).and_resolved_by("dev");
    given(an_approved_payment()).when(reject("ben")).then(Rejected).and_resolved_by("ben");
}

#[test]
fn where_the_controls_demand_single_sign_on_no_other_vote_counts() {
    let everywhere = format!("sign_in = 'oidc'\n{OFFICE}");
    let in_one_rule = edited(OFFICE, "\"50000\"", "\"50000\"\nsign_in = 'oidc'");

    for controls in [everywhere, in_one_rule] {
        let pending = under(&controls).given([submit("ana", payment("250"))]);

        for vote in [approve("ben"), approve("ben").signed_in_by(SignIn::Link)] {
            pending.when(vote).then_refused("forbidden").saying("single sign-on");
        }
        pending.when(approve("ben").signed_in_by(SignIn::Oidc)).then(Approved);
        pending.when(reject("ben")).then(Rejected);
    }
}
