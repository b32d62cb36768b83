//! Changes to the ledger itself: tightening takes one admin, and loosening takes two.

use crate::harness::*;

fn with_limit(limit: &str) -> String {
    edited(OFFICE, "\"50000\"", &format!("\"{limit}\""))
}

fn with_cho_demoted(controls: &str) -> String {
    with_person(controls, "cho", "['manager']")
}

#[test]
fn new_controls_take_effect_with_a_second_admins_approval() {
    let proposed = given([propose("ben", new_controls(&with_limit("70000")))]).and_waiting_for(&["admin"]);
    let enacted = proposed.when(approve("cho")).then(Done).and_events(&["voted", "controls_changed"]);

    proposed.when(submit("ana", payment("60000"))).then(Pending).and_rule("large payment");
    enacted.when(submit("ana", payment("60000"))).then(Pending).and_rule("routine payment");
    proposed.when(reject("cho")).then(Rejected).and_controls_version(1);
}

#[test]
fn no_rule_and_no_plain_request_reaches_the_ledgers_own_actions() {
    let anything = "[[rules]]\nname = 'anything'\naction = '*'\ndecision = 'allow'\nclaimed_by = 'requester'";
    let plain =
        under(&format!("{OFFICE}{anything}")).when(submit("ben", action("water_the_plants"))).then(Approved);
    let proposal = plain.when(propose("ben", new_controls(OFFICE))).then(Pending).and_rule("no rule");

    plain
        .when(submit("ben", action("countersign.unfreeze")))
        .then_refused("invalid_input")
        .saying("proposals");
    plain
        .when(amend("ben", action("countersign.controls")))
        .then_refused("invalid_input")
        .saying("proposals");
    proposal.when(amend("ben", action("water_the_plants"))).then_refused("forbidden").saying("not amended");
    proposal.when(claim("ben")).then_refused("forbidden");
}

#[test]
fn a_proposal_cannot_pass_for_another_action() {
    for disguise in ["spend_money", "countersign.token"] {
        given([])
            .when(submit("ben", action(disguise).carrying(new_controls(OFFICE))))
            .then_refused("invalid_input")
            .saying("proposals");
    }
}

#[test]
fn a_proposal_against_outdated_controls_cannot_take_effect() {
    let outdated = given([propose("ben", new_controls(&with_limit("2000")))])
        .after_enacting(new_controls(&with_limit("1000")));

    outdated.when(approve("cho")).then_refused_as(Rejected).and_controls_version(2);
    outdated.when(sweep()).then(Rejected);
    outdated
        .when(propose("ben", new_controls(OFFICE)).at_version(1))
        .then_refused("invalid_input")
        .saying("version 2 is in force");
}

#[test]
fn no_change_leaves_too_few_admins_to_approve_the_next() {
    let three_admins = with_person(OFFICE, "sam", "['admin']");
    let leaving_ben_and_sam = propose("ben", new_controls(&with_cho_demoted(&three_admins)));
    let story = under(&three_admins).given([leaving_ben_and_sam.clone(), suspend("ben", "sam")]);

    story.when(approve("cho")).then_refused_as(Rejected).and_controls_version(1);
    story.when(leaving_ben_and_sam).then_refused("invalid_input").saying("too few admins");
}

#[test]
fn going_solo_takes_two_and_frees_only_the_ledgers_own_actions() {
    let solo = format!("solo = true\n{}", with_cho_demoted(OFFICE));
    let proposed = given([propose("ben", new_controls(&solo))]);
    let alone = proposed.given([approve("cho")]);

    proposed.when(approve("ben")).then_refused("self_approval");
    alone.when(propose("ben", new_controls(&solo))).then(Pending).when(approve("ben")).then(Done);
    alone.given([submit("ben", payment("250"))]).when(approve("ben")).then_refused("self_approval");
}

#[test]
fn an_admin_does_not_become_two_through_their_agent() {
    let office = under(&edited(OFFICE, r#"owner = "ana""#, r#"owner = "ben", roles = ["admin"]"#));

    office.given([propose("ben", new_controls(OFFICE))]).when(approve("bot")).then_refused("forbidden");
    office.given([propose("bot", new_controls(OFFICE))]).when(approve("ben")).then_refused("self_approval");
}

#[test]
fn a_removed_name_is_shut_out_and_never_given_again() {
    let smaller = without(OFFICE, "zed");
    let story = given([]).after_enacting(new_controls(&smaller)).after_enacting(new_controls(&smaller));

    story.when(submit("zed", payment("1"))).then_refused("unauthenticated");
    for spelling in ["zed", "Zed"] {
        story
            .when(propose("ben", new_controls(&with_person(&smaller, spelling, "[]"))))
            .then_refused("invalid_input")
            .saying("never reused");
    }
}

#[test]
fn only_an_admin_suspends_or_freezes() {
    for command in [suspend("ben", "ana"), freeze("ben")] {
        given([]).answers(command, &[("forbidden", &["dev", "mia", "payer"]), ("ok", &["ben"])]);
    }
    given([]).when(suspend("ben", "anna")).then_refused("invalid_input").saying("not in the controls");
}

#[test]
fn a_suspension_holds_at_once_outlasts_new_controls_and_takes_two_admins_to_end() {
    let suspended = given([submit("ana", payment("250")), suspend("ben", "ana")]);

    suspended.when(withdraw("ana")).then_refused("unauthenticated");
    suspended.after_enacting(new_controls(OFFICE)).when(withdraw("ana")).then_refused("unauthenticated");
    suspended.given([propose("ben", reinstating("ana"))]).when(approve("ben")).then_refused("self_approval");
    suspended.after_enacting(reinstating("ana")).when(withdraw("ana")).then(Withdrawn);
}

#[test]
fn a_freeze_stops_claims_alone_until_two_admins_end_it() {
    let frozen = given(a_claimed_payment()).given([freeze("ben")]);

    frozen
        .given([complete("payer")])
        .given(an_approved_payment())
        .when(claim("payer"))
        .then_refused("frozen")
        .and_events(&["refused"])
        .after_enacting(unfreezing())
        .when(claim("payer"))
        .then(Executing);
}

#[test]
fn a_proposal_with_nothing_to_act_on_is_refused() {
    for (proposal, words) in [
        (unfreezing(), "not frozen"),
        (reinstating("ana"), "not suspended"),
        (enrolling("anna"), "not in the controls"),
        (erasing("missing"), "no such request"),
    ] {
        given([]).when(propose("ben", proposal)).then_refused("invalid_input").saying(words);
    }
}

#[test]
fn an_old_proposal_does_not_undo_a_newer_freeze_or_suspension() {
    for (tightening, undoing) in [(freeze("ben"), unfreezing()), (suspend("ben", "ana"), reinstating("ana"))]
    {
        given([tightening.clone(), propose("ben", undoing.clone())])
            .after_enacting(undoing)
            .given([tightening])
            .when(approve("cho"))
            .then_refused_as(Rejected);
    }
}

#[test]
fn only_a_request_that_has_ended_is_erased() {
    let pending = given([submit("ana", payment("250")).called("mistake")]);

    pending.when(propose("ben", erasing("mistake"))).then_refused("invalid_input").saying("it is pending");
    pending
        .given([withdraw("ana"), propose("ben", erasing("mistake"))])
        .when(approve("cho"))
        .then(Done)
        .and_events(&["voted", "erased"])
        .about("mistake")
        .and_state(Withdrawn);
}

#[test]
fn the_text_of_the_controls_in_force_is_not_erased() {
    let in_force = given([propose("ben", new_controls(OFFICE)).called("change"), approve("cho")]);

    in_force
        .when(propose("ben", erasing("change")))
        .then_refused("invalid_input")
        .saying("controls in force");
    in_force.after_enacting(new_controls(OFFICE)).when(propose("ben", erasing("change"))).then(Pending);
}
