//! Tokens, enrolment codes, recovery, and the ledger's signing key.

use crate::harness::*;

#[track_caller]
fn assert_in_force(story: &Story, who: &str, token: &str) {
    story.when(submit(who, payment("250")).with_token(token)).then_accepted();
}

#[track_caller]
fn assert_void(story: &Story, who: &str, token: &str) {
    story.when(submit(who, payment("250")).with_token(token)).then_refused("unauthenticated");
}

/// Ben asked for a code for ana, and cho approved.
fn an_approved_enrolment() -> Story {
    given([propose("ben", enrolling("ana"))])
        .when(approve("cho"))
        .then(Done)
        .and_events(&["voted", "enrolment_granted"])
}

#[test]
fn a_token_speaks_only_for_its_own_principal() {
    assert_in_force(&given([]), "ana", "ana");
    assert_void(&given([]), "ben", "ana");
    assert_void(&given([]), "ana", "never issued");
}

#[test]
fn a_token_is_revoked_once_by_its_holder_or_by_one_admin() {
    given([]).answers(revoke_token("ana", "ana"), &[("forbidden", &["dev"]), ("ok", &["ana", "ben"])]);
    let revoked = given([revoke_token("ben", "ana")]);

    assert_void(&revoked, "ana", "ana");
    for token in ["ana", "never issued"] {
        revoked.answers(revoke_token("ben", token), &[("invalid_input", &["ben"]), ("forbidden", &["dev"])]);
    }
}

#[test]
fn a_rotation_ends_the_token_that_it_came_with() {
    let rotated = given([rotate_token_to("ana", "new").with_token("ana")]);

    assert_in_force(&rotated, "ana", "new");
    assert_void(&rotated, "ana", "ana");
}

#[test]
fn a_rotation_needs_a_token_in_force_and_takes_over_no_other() {
    let rotation = rotate_token_to("ana", "new");

    given([]).when(rotation.clone()).then_refused("unauthenticated");
    for loss in [revoke_token("ben", "ana"), suspend("ben", "ana")] {
        given([loss]).when(rotation.clone().with_token("ana")).then_refused("unauthenticated");
    }
    given([])
        .when(rotate_token_to("ana", "ben").with_token("ana"))
        .then_refused("invalid_input")
        .saying("is taken");
}

#[test]
fn only_its_requester_collects_a_code_once_and_after_approval() {
    let collect = collect_code("ben", "code");

    given([propose("ben", enrolling("ana"))]).when(collect.clone()).then_refused("forbidden");
    an_approved_enrolment().answers(collect.clone(), &[("forbidden", &["ana", "cho"]), ("ok", &["ben"])]);
    an_approved_enrolment().given([collect]).when(collect_code("ben", "another")).then_refused("forbidden");
    an_approved_enrolment().when(collect_code("ben", "cho")).then_refused("invalid_input").saying("is taken");
}

#[test]
fn an_enrolment_code_buys_one_token_within_a_week_and_nothing_else() {
    let collected = an_approved_enrolment().given([collect_code("ben", "code")]);
    let exchange = |token| rotate_token_to("ana", token).with_token("code");
    let exchanged = collected.after("6d").after("86399s").given([exchange("new")]);

    assert_void(&collected, "ana", "code");
    assert_in_force(&exchanged, "ana", "new");
    exchanged.when(exchange("another")).then_refused("unauthenticated");
    collected.after("7d").when(exchange("new")).then_refused("unauthenticated");
}

#[test]
fn a_recovery_reinstates_a_principal_and_replaces_all_of_their_tokens() {
    let recovered = given([suspend("cho", "ben"), recover("ben", "new")]);

    assert_in_force(&recovered, "ben", "new");
    assert_void(&recovered, "ben", "ben");
    assert_in_force(&recovered, "cho", "cho");
}

#[test]
fn a_recovery_makes_no_new_principal_and_takes_over_no_token() {
    given([]).when(recover("mallory", "new")).then_refused("invalid_input").saying("not in the controls");
    given([]).when(recover("ben", "cho")).then_refused("invalid_input").saying("is taken");
}

#[test]
fn only_the_signing_key_in_force_hands_over_to_another() {
    let rotated = given([rotate_key("first key", "second key")]);

    rotated.when(rotate_key("first key", "third key")).then_refused("invalid_input");
    rotated.when(rotate_key("second key", "third key")).then_accepted().and_events(&["key_rotated"]);
}

fn invited_by_two() -> Story {
    given([invite("ben", "dev", "ben's"), invite("cho", "dev", "cho's")])
}

#[test]
fn the_halves_of_two_admins_give_one_token_in_place_of_all_others() {
    let joined =
        invited_by_two().when(join("dev", "ben's", Some("cho's"))).then_accepted().and_events(&["joined"]);

    assert_in_force(&joined, "dev", "joined");
    assert_void(&joined, "dev", "dev");
    joined.when(join("dev", "cho's", Some("ben's"))).then_refused("unauthenticated");
}

#[test]
fn one_admin_cannot_become_somebody_else_with_halves_of_their_own() {
    let story =
        given([invite("ben", "dev", "one"), invite("ben", "dev", "two"), invite("cho", "ben", "for ben")]);

    assert_void(&story, "dev", "one");
    story.when(rotate_token_to("dev", "new").with_token("one")).then_refused("unauthenticated");
    for other_half in [None, Some("one"), Some("two")] {
        story.when(join("dev", "one", other_half)).then_refused("forbidden");
    }
    for not_a_half in ["for ben", "ben", "dev"] {
        story.when(join("dev", "one", Some(not_a_half))).then_refused("invalid_input");
    }
    assert_in_force(&story, "dev", "dev");
}

#[test]
fn only_an_admin_invites_and_only_a_person_is_invited() {
    given([])
        .answers(invite("ben", "dev", "half"), &[("forbidden", &["dev", "eva", "bot"]), ("ok", &["cho"])]);
    for nobody in ["payer", "bot", "stranger"] {
        given([]).when(invite("ben", nobody, "half")).then_refused("invalid_input");
    }
}

#[test]
fn a_half_ends_with_its_week_its_revocation_or_the_suspension_of_either_person() {
    let joining = join("dev", "cho's", Some("ben's"));

    invited_by_two().after("7d").when(joining.clone()).then_refused("unauthenticated");
    for loss in [revoke_token("ben", "cho's"), suspend("ben", "cho"), suspend("ben", "dev")] {
        invited_by_two().given([loss]).when(joining.clone()).then_refused("unauthenticated");
    }
}
