//! Under `signed`, a vote counts only with its voter's signature of just that vote, and so does whatever could go round it.

use crate::harness::*;

/// Routine payments are signed. Each of these people has the key that is called by their name.
fn signing() -> String {
    let controls = edited(OFFICE, "\"50000\"", "\"50000\"\nsigned = true");
    ["ana", "ben", "cho", "mia"].into_iter().fold(controls, |controls, who| with_key(&controls, who, who))
}

fn pending() -> Story {
    under(&signing()).given([submit("ana", payment("900"))])
}

#[test]
fn a_vote_needs_a_signature_by_a_key_of_its_voter() {
    pending().when(approve("ben")).then_refused("signature_required");
    for key in ["cho", "a thief's"] {
        pending()
            .when(approve("ben").signed_with(key))
            .then_refused("bad_signature")
            .saying("do not give ben");
    }
    pending().when(approve("ben").signed_with("ben")).then(Approved).when(claim("payer")).then(Executing);
}

#[test]
fn other_rules_need_none_unless_the_top_of_the_file_says_so_and_a_wrong_one_is_always_refused() {
    let large = |controls: &str| under(controls).given([submit("ana", payment("90000"))]);

    large(&signing()).when(approve("ben")).then(Pending);
    large(&signing()).when(approve("ben").signed_with("cho")).then_refused("bad_signature");
    large(&format!("signed = true\n{}", signing())).when(approve("ben")).then_refused("signature_required");
}

#[test]
fn a_signature_fits_one_request_one_version_one_voter_and_one_hour() {
    let (story, vote) = (pending(), || approve("ben"));
    let signature = story.signature_for(vote().signed_with("ben"));
    story.after("60m").when(vote().bearing(&signature)).then(Approved);

    for (story, vote) in [
        (story.given([submit("ana", payment("900"))]), vote()),
        (story.given([amend("ana", payment("9000"))]), vote()),
        (story.given([amend("ana", payment("9000")), amend("ana", payment("900"))]), vote()),
        (story.clone(), approve("cho")),
        (story.clone(), approve_with_a_reason("ben")),
        (story.after("61m"), vote()),
    ] {
        story.when(vote.bearing(&signature)).then_refused("bad_signature");
    }
    story.when(vote().bearing(&signature).arriving_at_version(1)).then_refused("invalid_input");
}

#[test]
fn votes_that_were_cast_unsigned_stop_counting_once_their_rule_is_signed() {
    let story = given(an_approved_payment()).after_enacting(new_controls(&signing()));

    story.when(claim("payer")).then_refused_as(Pending).and_voters(&[]);
}

#[test]
fn whatever_changes_the_ledger_or_the_register_is_signed_once_any_rule_is() {
    let allowing = format!(
        "{}\n[[rules]]\nname = 'payees'\naction = 'countersign.payee'\ndecision = 'allow'",
        signing()
    );
    let story = under(&allowing).given([freeze("ben"), suspend("ben", "dev")]);

    for proposal in [
        propose("ben", new_controls(OFFICE)),
        propose("ben", unfreezing()),
        propose("ben", reinstating("dev")),
        propose("ben", enrolling("mia")),
        register("ana", payee("ACME Ltd", &["20-00-00 12345678"])),
    ] {
        let proposed = story.when(proposal).then(Pending);
        proposed.when(approve("cho")).then_refused("signature_required");
        proposed.when(approve("cho").signed_with("cho")).then(Done);
    }
}

#[test]
fn with_proposer_signs_no_admin_changes_the_ledger_alone_with_the_servers_help() {
    let story =
        under(&format!("proposer_signs = true\n{}", signing())).given([propose("ben", new_controls(OFFICE))]);

    let one = story.when(approve("cho").signed_with("cho")).then(Pending).and_waiting_for(&["requester"]);
    one.when(approve("ben")).then_refused("signature_required");
    one.when(approve("ben").signed_with("ben")).then(Done);
    story.when(approve("ben").signed_with("ben")).then(Pending).and_waiting_for(&["admin"]);
}

#[test]
fn a_delegation_is_signed_and_its_signature_starts_it_once() {
    let with_a_deputy = |controls: &str| edited(controls, "dev   = { ", "dev   = { deputy = 'ana', ");
    let controls = with_key(&with_a_deputy(&signing()), "dev", "dev");
    let (story, away) = (under(&controls), || delegate("dev", "now", "7d"));
    let signature = story.signature_for(away().signed_with("dev"));

    story.when(away()).then_refused("signature_required");
    story.when(delegate("dev", "now", "70d").bearing(&signature)).then_refused("bad_signature");
    let ended = story.given([away().bearing(&signature), end_delegation("dev")]);
    ended.when(away().bearing(&signature)).then_refused("bad_signature");
    ended.after("1s").when(away().signed_with("dev")).then_accepted();

    let unsigned = under(&with_a_deputy(OFFICE)).given([away()]).after_enacting(new_controls(&controls));
    unsigned.when(end_delegation("dev")).then_refused("invalid_input").saying("no delegation");
}

#[test]
fn signed_votes_stand_for_one_attempt_whatever_is_said_to_have_become_of_it() {
    let claimed = pending().given([approve("ben").signed_with("ben"), claim("payer")]);

    for history in [
        vec![fail("payer", Outcome::Retryable)],
        vec![fail("payer", Outcome::Unknown), reconcile_as_undelivered("cho")],
    ] {
        let back = claimed.given(history).and_state(Pending).and_voters(&[]);
        back.when(claim("payer")).then_refused_as(Pending);
        back.when(approve("ben").signed_with("ben")).then_accepted().when(claim("payer")).then(Executing);
    }
}

#[test]
fn a_grant_stands_in_for_no_signed_vote() {
    let run = || submit("bot", shell_command(&["ls"]));
    let granted = |controls: &str| under(controls).given([grant("ana", skip_all("s1"))]).when(run());

    granted(&signing()).then(Approved);
    granted(&format!("signed = true\n{}", signing())).then(Pending);
}

#[test]
fn a_signature_from_before_a_restore_may_have_been_used_in_what_was_lost() {
    let signature = pending().signature_for(approve("ben").signed_with("ben"));
    let restored = pending().after("1m").given([restore_a_backup()]);

    restored.when(approve("ben").bearing(&signature)).then_refused("bad_signature").saying("restore");
}

#[test]
fn a_recovered_key_signs_until_the_controls_next_change() {
    let story = under(&signing());
    story.when(recover("cho", "new").by("ben")).then_refused("forbidden");
    story.when(recover("cho", "new").with_the_key("cho", "ben")).then_refused("invalid_input");

    let recovered = story.given([recover("cho", "new").with_the_key("cho", "spare")]);
    let changed =
        recovered.given([propose("ben", new_controls(&signing())), approve("cho").signed_with("spare")]);
    changed
        .given([submit("ana", payment("900"))])
        .when(approve("cho").signed_with("spare"))
        .then_refused("bad_signature");
}

#[test]
fn controls_that_nobody_could_change_or_that_share_a_key_are_refused() {
    for (controls, problem) in [
        (format!("signed = true\n{OFFICE}"), "give `keys` to at least 1"),
        (format!("proposer_signs = true\n{}", with_key(OFFICE, "ben", "ben")), "needs `signed = true`"),
        (with_key(&signing(), "dev", "ben"), "has the key SHA256:"),
        (with_key(&signing(), "payer", "payer"), "only a person has `keys`"),
        (edited(&signing(), "decision ", "signed = true\ndecision "), "`signed` needs `approvals`"),
        (edited(OFFICE, "ben   = { ", "ben   = { keys = ['ssh-dss AAAA'], "), "not an OpenSSH public key"),
    ] {
        let error = check_controls(&controls).unwrap_err();
        assert!(error.contains(problem), "{error}");
    }
}
