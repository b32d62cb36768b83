//! Who may give which command, and who may see a request.

use crate::harness::*;

const STRANGERS: (&str, &[&str]) = ("not_found", &["dev", "zed", "twin"]);

/// A routine payment that ana's agent asked for.
fn pending() -> Story {
    given([submit("bot", payment("250"))])
}

#[test]
fn any_known_principal_but_an_auditor_submits() {
    let command = submit("ana", payment("250"));

    given([]).answers(
        command.clone(),
        &[("unauthenticated", &["nobody"]), ("forbidden", &["eva"]), ("ok", &["dev", "payer", "bot"])],
    );
    given([]).when(command.anonymously()).then_refused("unauthenticated");
}

#[test]
fn only_an_admin_proposes() {
    given([]).answers(
        propose("ben", enrolling("ana")),
        &[("forbidden", &["ana", "mia", "eva", "bot"]), ("ok", &["ben"])],
    );
}

#[test]
fn only_someone_with_a_seat_approves_or_rejects() {
    let seatless = ("forbidden", &["eva", "payer", "pat", "bot"][..]);

    pending().answers(approve("mia"), &[STRANGERS, seatless, ("self_approval", &["ana"]), ("ok", &["mia"])]);
    pending().answers(reject("mia"), &[STRANGERS, seatless, ("forbidden", &["ana"]), ("ok", &["mia"])]);
}

#[test]
fn only_an_admin_expires() {
    pending().answers(
        expire("ben"),
        &[STRANGERS, ("forbidden", &["ana", "mia", "eva", "payer", "pat", "bot"]), ("ok", &["ben"])],
    );
}

#[test]
fn only_the_requester_or_its_owner_amends_or_withdraws() {
    for command in [amend("bot", payment("300")), withdraw("bot")] {
        pending().answers(
            command,
            &[STRANGERS, ("forbidden", &["ben", "mia", "eva", "payer"]), ("ok", &["bot", "ana"])],
        );
    }
}

#[test]
fn only_the_role_that_the_rule_names_claims() {
    let deploys =
        "[[rules]]\nname = 'deploys'\naction = 'deploy'\ndecision = 'allow'\nclaimed_by = 'releases'";
    let office = under(&(with_person(OFFICE, "deployer", "['releases']") + deploys));

    office.given([submit("bot", payment("250")), approve("ben")]).answers(
        claim("payer"),
        &[
            ("forbidden", &["bot", "ana", "ben", "mia", "eva"]),
            ("not_found", &["deployer"]),
            ("ok", &["payer", "pat"]),
        ],
    );
    office
        .given([submit("ana", action("deploy"))])
        .answers(claim("deployer"), &[("not_found", &["payer"]), ("ok", &["deployer"])]);
    office
        .given([submit("bot", action("run_command")), approve("ana")])
        .answers(claim("bot"), &[("forbidden", &["ana"]), ("not_found", &["payer"]), ("ok", &["bot"])]);
}

#[test]
fn only_the_claimant_reports() {
    for report in [complete("payer"), fail("payer", Outcome::Unknown)] {
        given(a_claimed_payment())
            .answers(report, &[("forbidden", &["ana", "ben", "mia", "eva", "pat"]), ("ok", &["payer"])]);
    }
}

#[test]
fn an_admin_or_a_voter_reconciles_but_never_the_claimant() {
    under(&with_person(OFFICE, "sam", "['admin', 'executor']"))
        .given([submit("ana", payment("250")), approve("mia"), claim("sam"), fail("sam", Outcome::Unknown)])
        .answers(
            reconcile_as_delivered("mia"),
            &[("forbidden", &["sam", "payer", "ana", "duo", "eva"]), ("ok", &["mia", "cho"])],
        );
}

#[test]
fn anyone_who_may_submit_records_a_run_and_only_an_admin_a_statement() {
    given([]).answers(record_a_run("ana"), &[("forbidden", &["eva"]), ("ok", &["ana", "payer"])]);
    given([])
        .answers(record_a_statement("ben"), &[("forbidden", &["eva", "ana", "payer"]), ("ok", &["ben"])]);
}

#[test]
fn no_agent_saves_a_profile_and_only_an_admin_one_for_statements() {
    given([])
        .answers(save_a_profile("ana", false), &[("forbidden", &["eva", "bot"]), ("ok", &["ana", "payer"])]);
    given([])
        .answers(save_a_profile("ben", true), &[("forbidden", &["eva", "ana", "bot"]), ("ok", &["ben"])]);
}

#[test]
fn an_auditor_changes_nothing_whatever_other_roles_they_hold() {
    let office = under(&with_person(OFFICE, "eva", "['auditor', 'manager', 'admin', 'executor']"));
    let pending = office.given([submit("ana", payment("250"))]);

    for command in
        [approve("eva"), reject("eva"), expire("eva"), freeze("eva"), propose("eva", enrolling("ana"))]
    {
        pending.when(command).then_refused("forbidden");
    }
    pending.given([approve("ben")]).when(claim("eva")).then_refused("forbidden");
}

#[test]
fn a_requester_who_becomes_an_auditor_no_longer_withdraws() {
    given([submit("zed", payment("250"))])
        .after_enacting(new_controls(&with_person(OFFICE, "zed", "['auditor']")))
        .when(withdraw("zed"))
        .then_refused("forbidden");
}

#[test]
fn a_request_is_seen_by_admins_auditors_and_those_with_a_part_in_it() {
    pending().and_visible_to(&["ana", "ben", "bot", "cho", "duo", "eva", "mia", "pat", "payer"]);
    given([submit("dev", action("unheard_of").subject("zed"))])
        .and_visible_to(&["ben", "cho", "dev", "eva", "zed"]);
}

#[test]
fn a_voter_still_sees_a_request_that_was_amended_away_from_their_seat() {
    pending()
        .given([approve("mia"), amend("bot", action("run_command"))])
        .and_visible_to(&["ana", "ben", "bot", "cho", "eva", "mia"]);
}

#[test]
fn a_missing_request_is_refused_in_the_same_way_as_a_hidden_one() {
    for command in [approve("zed"), approve("zed").on("missing")] {
        pending().when(command).then_refused("not_found").and_events(&["refused"]);
    }
}

#[test]
fn refusals_come_in_the_order_that_gives_least_away() {
    given(an_approved_payment()).answers(
        approve("ben").at_version(1),
        &[
            ("unauthenticated", &["nobody"]),
            ("not_found", &["zed"]),
            ("self_approval", &["ana"]),
            ("version_conflict", &["ben"]),
        ],
    );
}

#[test]
fn unknown_callers_and_malformed_commands_leave_nothing_in_the_log() {
    pending().when(approve("nobody")).then_refused("unauthenticated").and_events(&[]);
    pending().when(amend_into_nonsense("bot")).then_refused("invalid_input").and_events(&[]);
}

#[test]
fn a_request_follows_only_one_that_its_maker_can_see() {
    let story = given([submit("ana", payment("250")).called("ana's")]);

    story.when(submit("ana", payment("250").follows("ana's"))).then(Pending);
    for unseen in ["ana's", "missing"] {
        story
            .when(submit("dev", payment("250").follows(unseen)))
            .then_refused("invalid_input")
            .saying("follows");
    }
}
