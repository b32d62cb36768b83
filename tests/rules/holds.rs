//! A hold keeps a request from release, and a comment changes nothing.

use crate::harness::*;

#[test]
fn whoever_may_vote_holds_it_and_it_is_not_claimed_until_that_is_lifted() {
    let approved = given(an_approved_payment());
    approved.answers(
        hold("mia"),
        &[("ok", &["mia"]), ("forbidden", &["ana", "payer", "eva"]), ("not_found", &["zed"])],
    );

    let held = approved.when(hold("mia")).then(Approved).and_voters(&["ben"]);
    held.when(claim("payer")).then_refused("held");
    held.answers(unhold("mia"), &[("ok", &["mia", "ben"]), ("forbidden", &["ana", "payer", "eva"])]);
    held.when(unhold("mia")).then(Approved).when(claim("payer")).then(Executing);
}

#[test]
fn it_outlasts_votes_and_amendments() {
    given([submit("ana", payment("900")), hold("mia"), amend("ana", payment("800")), approve("ben")])
        .when(claim("payer"))
        .then_refused("held");
}

#[test]
fn each_lifts_their_own_and_an_admin_with_none_lifts_them_all() {
    let held = given(an_approved_payment()).given([hold("mia"), hold("ben")]);

    held.when(hold("mia")).then_refused("forbidden");
    for one in ["mia", "ben"] {
        held.given([unhold(one)]).when(claim("payer")).then_refused("held");
    }
    held.given([unhold("cho")]).when(claim("payer")).then(Executing);
}

#[test]
fn an_admin_lifts_no_hold_on_their_own_request() {
    for theirs in [submit("ben", payment("900")), submit("ana", payment("900").subject("ben"))] {
        given([theirs, hold("mia")])
            .answers(unhold("mia"), &[("ok", &["mia", "cho"]), ("forbidden", &["ben"])]);
    }
}

#[test]
fn a_holder_still_sees_it_when_an_amendment_takes_their_seat_away() {
    given([
        submit("ana", payment("900")),
        hold("mia"),
        amend("ana", payment("5").label("cost_centre", "it")),
    ])
    .when(unhold("mia"))
    .then(Approved);
}

#[test]
fn a_hold_loses_no_race_but_to_a_claim_and_nobody_lifts_one_unseen() {
    let approved = given(an_approved_payment());

    approved
        .when(hold("mia").arriving_at_version(1))
        .then(Approved)
        .when(unhold("ben").at_version(2))
        .then_refused("version_conflict");
    given(a_claimed_payment()).when(hold("mia")).then_refused("invalid_transition");
    approved.when(unhold("ben")).then_refused("forbidden");
}

#[test]
fn a_proposal_is_not_held_since_its_last_vote_enacts_it() {
    given([freeze("ben"), propose("ben", unfreezing())]).when(hold("cho")).then_refused("forbidden");
}

#[test]
fn whoever_sees_it_comments_and_a_vote_on_the_version_before_is_taken() {
    let story = given([submit("ana", payment("900"))]);

    story.answers(
        comment("ana"),
        &[("ok", &["ana", "mia", "payer"]), ("forbidden", &["eva"]), ("not_found", &["zed"])],
    );
    story.given([comment("ben")]).when(approve("mia").at_version(1)).then(Approved);
}
