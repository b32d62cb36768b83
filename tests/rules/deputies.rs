//! A deputy votes for someone while that person's delegation is in force.

use crate::harness::*;

/// The office, in which the first of each pair has the second as deputy.
fn with_deputies(pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(with_person(OFFICE, "fay", "[]"), |controls, (principal, deputy)| {
        let line = controls.lines().find(|line| line.starts_with(&format!("{principal} "))).unwrap();
        edited(&controls, line, &line.replace(" }", &format!(", deputy = '{deputy}' }}")))
    })
}

/// Mia is away from the second day to the fourth, and a routine payment waits.
fn covered() -> Story {
    under(&with_deputies(&[("mia", "fay")]))
        .given([delegate("mia", "1d", "3d"), submit("ana", payment("900"))])
}

#[test]
fn a_deputy_sees_and_votes_exactly_while_the_delegation_is_in_force() {
    for (time, answer) in [("86399s", "not_found"), ("1d", "ok"), ("259199s", "ok"), ("3d", "not_found")] {
        covered().after(time).when(approve("fay")).then_answered(answer);
        covered().after(time).when(reject("fay")).then_answered(answer);
    }
    covered().after("1d").given([end_delegation("mia")]).when(approve("fay")).then_refused("not_found");
}

#[test]
fn a_vote_that_was_cast_in_time_says_for_whom_and_stands_afterwards() {
    let approved =
        covered().after("1d").when(approve("fay")).then(Approved).and_votes(&["fay for mia as manager"]);

    for story in [
        approved.after("30d"),
        approved.given([end_delegation("mia")]),
        approved.after_enacting(new_controls(&with_deputies(&[("mia", "zed")]))),
    ] {
        story.when(claim("payer")).then(Executing);
    }
}

#[test]
fn the_vote_lapses_when_either_of_the_two_is_suspended() {
    for name in ["mia", "fay"] {
        covered()
            .after("1d")
            .given([approve("fay"), suspend("ben", name)])
            .when(sweep())
            .then(Pending)
            .and_voters(&[]);
    }
}

#[test]
fn a_deputy_is_barred_wherever_either_of_the_two_is() {
    for name in ["mia", "fay"] {
        for request in [submit(name, payment("900")), submit("ana", payment("900").subject(name))] {
            let code = if name == "fay" { "self_approval" } else { "forbidden" };
            covered().after("1d").given([request]).when(approve("fay")).then_refused(code);
        }
    }
}

#[test]
fn a_person_and_their_deputy_fill_one_seat_between_them() {
    let large = covered().after("1d").given([submit("ana", payment("90000"))]);

    large.given([approve("fay")]).when(approve("mia")).then_refused("already_voted");
    large.given([approve("mia")]).when(approve("fay")).then_refused("forbidden");
}

#[test]
fn a_deputy_fills_one_seat_however_many_they_cover_or_hold() {
    under(&with_deputies(&[("mia", "cho"), ("ben", "cho")]))
        .given([
            delegate("mia", "now", "3d"),
            delegate("ben", "now", "3d"),
            submit("ana", payment("90000")),
            approve("cho"),
        ])
        .and_votes(&["cho as manager"])
        .when(approve("cho"))
        .then_refused("already_voted");
}

#[test]
fn a_deputy_takes_the_seat_of_the_absent_if_others_can_take_their_own() {
    under(&without(&with_deputies(&[("dev", "mia")]), "duo"))
        .given([delegate("dev", "now", "3d"), submit("ana", action("sign")), approve("mia")])
        .when(approve("ben"))
        .then(Approved)
        .and_votes(&["mia for dev as cfo", "ben as manager"]);
}

#[test]
fn a_deputy_has_no_deputy_s_deputy() {
    under(&with_deputies(&[("mia", "fay"), ("fay", "zed")]))
        .given([delegate("mia", "now", "3d"), delegate("fay", "now", "3d"), submit("ana", payment("900"))])
        .answers(approve("fay"), &[("ok", &["fay"]), ("not_found", &["zed"])]);
}

#[test]
fn a_deputy_stands_in_for_an_owner_and_sees_none_of_their_other_requests() {
    let away = under(&with_deputies(&[("ana", "fay")])).given([delegate("ana", "now", "3d")]);

    away.given([submit("bot", shell_command(&["ls"]))]).when(approve("fay")).then(Approved);
    for request in [
        submit("ana", payment("900")),
        submit("bot", payment("900")),
        submit("zed", payment("900").subject("ana")),
    ] {
        away.given([request]).when(approve("fay")).then_refused("not_found");
    }
}

#[test]
fn an_admin_s_deputy_approves_a_payee_and_no_other_change_to_the_ledger() {
    let away = under(&with_deputies(&[("cho", "fay")])).given([delegate("cho", "now", "3d")]);

    away.given([propose("ben", new_controls(OFFICE))]).when(approve("fay")).then_refused("forbidden");
    away.given([register("ana", payee("ACME Ltd", &[]))]).when(approve("fay")).then(Done);
}

#[test]
fn a_delegation_is_started_by_its_principal_or_an_admin_and_never_by_the_deputy() {
    let story = under(&with_deputies(&[("dev", "ben")]));

    story.answers(
        delegate("dev", "now", "3d"),
        &[("ok", &["dev", "cho"]), ("forbidden", &["ben", "mia", "eva"])],
    );
    story.when(delegate("mia", "now", "3d")).then_refused("invalid_input").saying("name no `deputy`");
    story
        .when(delegate("dev", "3d", "1d"))
        .then_refused("invalid_input")
        .saying("before the delegation starts");
    story.after("3d").when(delegate("dev", "now", "3d")).then_refused("invalid_input").saying("has passed");
}

#[test]
fn either_of_the_two_or_an_admin_ends_it() {
    covered()
        .answers(end_delegation("mia"), &[("ok", &["mia", "fay", "ben"]), ("forbidden", &["ana", "eva"])]);
    covered().after("3d").when(end_delegation("mia")).then_refused("invalid_input");
}

#[test]
fn a_delegation_does_not_outlive_a_suspension_or_a_change_of_deputy() {
    for story in [
        covered().given([suspend("ben", "mia")]).after_enacting(reinstating("mia")),
        covered().after_enacting(new_controls(&with_deputies(&[("mia", "zed")]))),
    ] {
        story.after("1d").answers(approve("fay"), &[("not_found", &["fay", "zed"])]);
    }
}
