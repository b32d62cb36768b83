//! Agents' sessions, grants and skip-all: what passes under them, what never does, and how they end.

use crate::harness::*;

/// The bot asks to run a command with these keys. Ana, its owner, approves it and grants them.
fn granted(scope: Scope, keys: &[&str]) -> [Command; 3] {
    [submit("bot", shell_command(keys)), approve("ana"), grant("ana", scope)]
}

fn ls() -> Command {
    submit("bot", shell_command(&["ls"]))
}

fn commands_need(lines: &str) -> String {
    edited(OFFICE, r#"approvals  = [{ role = "owner" }]"#, lines)
}

#[test]
fn a_session_belongs_to_the_agent_that_opened_it_for_good() {
    given([]).answers(ls(), &[("forbidden", &["ana", "payer"]), ("ok", &["bot", "rival"])]);
    given([ls(), withdraw("bot")]).answers(ls(), &[("forbidden", &["twin", "rival"]), ("ok", &["bot"])]);
}

#[test]
fn a_command_passes_only_if_it_has_keys_and_every_one_is_granted_whole() {
    for scope in [for_the_session(), always()] {
        let story = given(granted(scope.clone(), &["ls", "git status"])).given(granted(scope, &["pwd"]));

        for keys in [&["ls"][..], &["git status", "ls"], &["ls", "pwd", "ls"]] {
            story.when(submit("bot", shell_command(keys))).then(Approved).and_voters(&[]);
        }
        for keys in
            [&[][..], &["ls", "rm"], &["ls && touch x"], &["l"], &["git"], &["LS"], &["ls "], &["gitstatus"]]
        {
            story.when(submit("bot", shell_command(keys))).then(Pending);
        }
    }
}

#[test]
fn a_session_grant_and_skip_all_stay_in_their_session_and_last_a_day() {
    for scope in [for_the_session(), skip_all("s1")] {
        let story = given(granted(scope, &["ls"]));

        story.when(submit("bot", shell_command(&["ls"]).session("s2"))).then(Pending);
        story.after("86399s").when(ls()).then(Approved);
        story.after("1d").when(ls()).then(Pending);
    }
}

#[test]
fn always_holds_in_every_session_of_its_agent_and_for_no_other_agent() {
    let story = given(granted(always(), &["ls"])).after("365d");
    let elsewhere = || shell_command(&["ls"]).session("s2");

    story.when(submit("bot", elsewhere())).then(Approved);
    story.when(submit("twin", elsewhere())).then(Pending);
    story.when(submit("rival", elsewhere())).then(Pending);
}

#[test]
fn a_grant_does_not_reach_back_to_a_request_that_was_already_pending() {
    given([ls().called("earlier")])
        .given(granted(always(), &["ls"]))
        .after_enacting(new_controls(&commands_need(
            "approvals = [{ role = 'owner' }, { role = 'manager' }]",
        )))
        .when(approve("ben").on("earlier"))
        .then(Pending)
        .and_waiting_for(&["owner"]);
}

#[test]
fn only_the_owner_grants_and_only_keys_that_they_have_approved() {
    let approved = given([ls(), approve("ana")]);
    let by_a_manager =
        under(&commands_need("approvals = [{ role = 'manager' }]")).given([ls(), approve("mia")]);

    approved.answers(
        grant("ana", always()),
        &[("forbidden", &["bot", "ben", "eva"]), ("not_found", &["dev"]), ("ok", &["ana"])],
    );
    by_a_manager.answers(grant("ana", always()), &[("forbidden", &["ana", "mia"])]);
    given([ls()]).when(grant("ana", always())).then_refused("forbidden");
}

#[test]
fn only_a_command_with_keys_and_no_amount_is_granted() {
    for submission in [shell_command(&[]), shell_command(&["ls"]).amount("5", "GBP")] {
        given([submit("bot", submission), approve("ana")])
            .when(grant("ana", always()))
            .then_refused("invalid_input");
    }
}

#[test]
fn only_the_owner_of_a_sessions_agent_skips_its_approvals() {
    let skip = grant("ana", skip_all("s1"));

    given([ls()]).answers(skip.clone(), &[("forbidden", &["dev", "ben", "bot"]), ("ok", &["ana"])]);
    given([]).answers(skip, &[("forbidden", &["ben"]), ("ok", &["ana", "dev"])]);
}

#[test]
fn skip_all_set_before_a_session_opens_counts_only_for_its_owners_agents() {
    let story = given([grant("dev", skip_all("s1"))]);

    story.when(ls()).then(Pending);
    story.when(ls().by("rival")).then(Approved);
}

#[test]
fn no_grant_beats_a_deny_rule_releases_money_or_covers_another_action() {
    let rules = "[[rules]]
        name     = 'never'
        action   = 'run_command'
        when     = { host = 'prod' }
        decision = 'deny'
        [[rules]]
        name      = 'edits'
        action    = 'Edit'
        approvals = [{ role = 'owner' }]
        [[rules]]";
    let story = under(&edited(OFFICE, "[[rules]]", rules))
        .given(granted(always(), &["ls"]))
        .given([grant("ana", skip_all("s1"))]);

    story.when(submit("bot", shell_command(&["ls"]).label("host", "prod"))).then(Rejected);
    story.when(submit("bot", shell_command(&["ls"]).amount("5", "GBP"))).then(Pending);
    story.when(submit("bot", action("Edit").session("s1").pattern_keys(&["ls"]))).then(Pending);
}

#[test]
fn no_grant_passes_a_command_that_is_late_or_has_a_warning() {
    let story = given([grant("ana", skip_all("s1"))]);
    let repeated = submit("bot", shell_command(&["ls"]).payee("ACME Ltd").reference("INV-1"));

    story.after("1h").when(submit("bot", shell_command(&["ls"]).deadline("1h"))).then(Pending);
    story.when(repeated.clone()).then(Approved).when(repeated).then(Pending);
}

#[test]
fn a_grant_fills_the_owners_seat_and_no_other() {
    for (lines, open) in [
        ("approvals = [{ role = 'owner' }, { role = 'manager' }]", &["manager"][..]),
        ("approvals = [{ role = 'manager' }]", &["manager"]),
        ("approvals = [{ role = 'owner' }, { role = 'subject' }]", &["owner", "subject"]),
        ("approvals = [{ role = 'owner' }]\nsign_in = 'oidc'", &["owner"]),
    ] {
        under(&commands_need(lines))
            .given([grant("ana", skip_all("s1"))])
            .when(ls())
            .then(Pending)
            .and_waiting_for(open);
    }
}

#[test]
fn the_owner_may_still_reject_what_passed_under_a_grant() {
    given([grant("ana", skip_all("s1")), ls()]).when(reject("ana")).then(Rejected);
}

#[test]
fn a_revocation_stops_later_commands_and_those_that_are_not_yet_claimed() {
    for scope in [for_the_session(), always(), skip_all("s1")] {
        let revoked = given(granted(scope.clone(), &["ls"])).given([revoke_grant("ana", scope.clone())]);
        let unclaimed = given([ls().called("seen"), approve("ana"), grant("ana", scope.clone())])
            .given([ls().called("unclaimed"), revoke_grant("ana", scope.clone()).on("seen")]);

        revoked.when(ls()).then(Pending);
        revoked.given([grant("ana", scope)]).when(ls()).then(Approved);
        unclaimed.when(claim("bot").on("unclaimed")).then_refused_as(Pending);
    }
}

#[test]
fn grants_end_for_good_with_a_suspension_a_recovery_a_restore_or_a_new_owner() {
    let story = given(granted(always(), &["ls"])).given([grant("ana", skip_all("s1"))]);
    let suspended = story.given([suspend("ben", "ana")]);

    for ended in [
        suspended.after_enacting(reinstating("ana")),
        suspended,
        story.given([recover("ana", "new")]),
        story.given([restore_a_backup()]),
        story.after_enacting(new_controls(&edited(OFFICE, r#"owner = "ana""#, r#"owner = "dev""#))),
    ] {
        ended.when(ls()).then(Pending);
    }
}

#[test]
fn a_former_owner_may_revoke_a_grant_and_may_not_give_one() {
    let story = given(granted(always(), &["ls"])).after_enacting(new_controls(&edited(
        OFFICE,
        r#"owner = "ana""#,
        r#"owner = "dev""#,
    )));

    story.when(revoke_grant("ana", always())).then_accepted().and_events(&["grant_revoked"]);
    story.when(grant("ana", always())).then_refused("forbidden");
}

#[test]
fn an_owner_who_is_an_auditor_grants_nothing() {
    under(&with_person(OFFICE, "ana", "['auditor']"))
        .when(grant("ana", skip_all("s1")))
        .then_refused("forbidden");
}
