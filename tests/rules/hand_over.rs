//! A row of a run goes to another clerk.

use crate::harness::*;

fn row() -> Submission {
    payment("900").run("june")
}

#[test]
fn its_clerk_or_an_admin_hands_a_row_over_and_its_votes_stand() {
    let approved = given([submit("ana", row()), approve("mia")]);

    approved.answers(
        hand_over("ana", "zed"),
        &[("ok", &["ana", "ben"]), ("forbidden", &["mia", "eva"]), ("not_found", &["zed"])],
    );
    approved
        .when(hand_over("ana", "zed"))
        .then(Approved)
        .and_voters(&["mia"])
        .when(claim("payer"))
        .then(Executing);
}

#[test]
fn the_new_clerk_alone_then_amends_withdraws_and_hands_it_on() {
    let story = given([submit("ana", row()), hand_over("ana", "zed")]);

    for command in [amend("zed", row()), withdraw("zed"), hand_over("zed", "ana")] {
        story.answers(command, &[("ok", &["zed"]), ("forbidden", &["ana"])]);
    }
}

#[test]
fn neither_clerk_approves_what_they_wrote() {
    under(&with_person(&with_person(OFFICE, "ana", "['clerk', 'manager']"), "zed", "['clerk', 'manager']"))
        .given([submit("ana", row()), hand_over("ana", "zed"), amend("zed", row())])
        .answers(approve("ben"), &[("self_approval", &["ana", "zed"])]);
}

#[test]
fn it_goes_only_to_a_person_whose_own_request_could_pass_the_same_rules() {
    let story = given([submit("ana", row())]);

    story.when(hand_over("ben", "ben")).then_refused("invalid_input").saying("lacks the role `clerk`");
    for nobody in ["ana", "eva", "payer", "bot", "stranger"] {
        story.when(hand_over("ana", nobody)).then_refused("invalid_input");
    }
    given([submit("ana", payment("900"))]).when(hand_over("ana", "zed")).then_refused("invalid_input");
}
