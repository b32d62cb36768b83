//! Releases, the paying account and the earliest date, and what comes back from a file.

use crate::harness::{bank::*, *};

fn office() -> String {
    format!("{OFFICE}{ACCOUNTS}")
}

fn wary_office() -> String {
    let again =
        |controls: &str, limit| edited(controls, limit, &format!("{limit}\nrelease_again = 'approve'"));
    again(&again(&office(), "\"200\""), "\"50000\"")
}

fn two_approved(controls: &str) -> Story {
    under(controls).given([
        submit("ana", payment("250")).called("a"),
        approve("ben"),
        submit("ana", payment("50")).called("b"),
        approve("ben"),
    ])
}

fn released(controls: &str) -> Story {
    let story = two_approved(controls);
    story.given([story.release("payer", "main", &["a", "b"])])
}

#[test]
fn a_release_claims_its_payments_and_records_its_file_in_one_command() {
    let story = two_approved(&office());

    let made = story.when(story.release("payer", "main", &["a", "b"])).then(Executing);

    made.and_events(&["claimed", "claimed", "released"]).about("a").and_state(Executing);
    made.after("400d").when(sweep()).then(Executing);
    story
        .answers(story.release("payer", "main", &["a"]), &[("ok", &["pat"]), ("forbidden", &["ben", "eva"])]);
    story.when(story.release("payer", "main", &["a", "a"])).then_refused("invalid_input");
}

#[test]
fn a_release_takes_all_of_its_payments_or_none() {
    let story = two_approved(&office());
    let both = story.release("payer", "main", &["a", "b"]);

    let raced = story.given([claim("pat").on("b")]).when(both.clone()).then_refused("version_conflict");
    raced.and_events(&["refused"]).about("a").and_state(Approved);
    story.given([freeze("ben")]).when(both.clone()).then_refused("frozen");
    let lapsed = story.given([suspend("cho", "ben")]).when(both).then_refused("invalid_transition");
    lapsed.and_events(&["rerouted", "rerouted", "refused"]);
}

#[test]
fn only_the_account_that_a_payment_names_and_only_one_in_its_currency_pays_it() {
    let story =
        under(&office()).given([submit("ana", payment("250").pay_from("spare")).called("a"), approve("ben")]);

    story.when(story.release("payer", "spare", &["a"])).then(Executing);
    for other in ["main", "no account"] {
        story.when(story.release("payer", other, &["a"])).then_refused("invalid_input");
    }
    for unfit in [payment("1").pay_from("third"), payment("1").amount("1", "EUR").pay_from("main")] {
        story.when(submit("ana", unfit)).then_refused("invalid_input").saying("pay_from");
    }
    story.after_enacting(new_controls(OFFICE)).when(claim("payer")).then_refused_as(Rejected);
}

#[test]
fn nothing_is_claimed_before_its_day_and_an_approval_keeps_until_then() {
    let large = submit("ana", payment("60000").pay_on("2027-02-01")).called("a");
    let story = under(&office()).given([large, approve("ben"), approve("cho"), approve("dev")]);

    story.after("27d").when(claim("payer")).then_refused("not_due");
    story.when(story.release("payer", "main", &["a"])).then_refused("not_due");
    story.after("660h").when(claim("payer")).then(Executing);
    story.after("35d").when(claim("payer")).then_refused_as(Expired);
    story.when(submit("ana", payment("1").pay_on("2027-02-01").deadline("7d"))).then_refused("invalid_input");
}

#[test]
fn a_file_is_had_again_until_one_of_its_payments_is_stopped_released_again_or_erased() {
    let story = released(&office());

    story.answers(download("payer", 1), &[("ok", &["payer", "pat", "ben"]), ("forbidden", &["ana", "eva"])]);
    story.when(download("payer", 2)).then_refused("invalid_input");
    story.given([freeze("ben")]).when(download("payer", 1)).then_refused("frozen");
    let given_up = story.given([fail("payer", Outcome::Retryable)]);
    given_up.when(download("payer", 1)).then_accepted();
    for stop in [hold("ben"), reject("ben"), withdraw("ana"), expire("ben")] {
        given_up.given([stop]).when(download("payer", 1)).then_refused("forbidden");
    }
    let amended = given_up.given([amend("ana", payment("60")), approve("ben")]);
    amended.when(download("payer", 1)).then_refused("forbidden");
    let sent_back = released(&wary_office()).given([fail("payer", Outcome::Retryable)]);
    sent_back.when(download("payer", 1)).then_refused("forbidden");
    given_up.given([hold("ben"), unhold("ben")]).when(download("payer", 1)).then_accepted();
    let again = given_up.given([given_up.release("payer", "main", &["b"])]);
    again.when(download("payer", 1)).then_refused("forbidden");
    again.when(download("payer", 2)).then_accepted();
    story
        .given([complete("payer")])
        .after_enacting(erasing("b"))
        .when(download("payer", 1))
        .then_refused("forbidden");
}

#[test]
fn under_release_again_whatever_brings_a_payment_back_from_a_file_voids_its_votes() {
    let ways = [
        fail("payer", Outcome::Retryable),
        fail("ben", Outcome::Retryable),
        reconcile_as_undelivered("ben"),
        report_a_return("payer"),
    ];
    for way in ways {
        let back = released(&wary_office()).when(way).then(Pending).and_voters(&[]);
        back.when(claim("payer")).then_refused_as(Pending);
        back.given([approve("ben")]).when(claim("payer")).then(Executing);
    }
    released(&office()).when(fail("payer", Outcome::Retryable)).then(Retryable);
}

#[test]
fn an_unknown_outcome_needs_its_votes_again_and_an_upstream_that_was_busy_does_not() {
    let claimed = two_approved(&wary_office()).given([claim("payer")]);

    claimed.when(fail("payer", Outcome::Retryable)).then(Retryable);
    claimed.given([fail("payer", Outcome::Unknown)]).when(reconcile_as_undelivered("ben")).then(Pending);
    claimed.after("1h").when(reconcile_as_undelivered("ben")).then(Pending);
}

#[test]
fn a_payment_that_passed_with_no_vote_needs_one_for_a_second_release_even_once_it_is_amended() {
    let small = |pounds| payment(pounds).label("cost_centre", "it");
    let story = under(&wary_office()).given([submit("ana", small("50")), claim("payer").without_a_lease()]);

    let back = story.when(fail("payer", Outcome::Retryable)).then(Pending).and_waiting_for(&["manager"]);

    back.when(amend("ana", small("49"))).then(Pending);
    back.after_enacting(new_controls(&office())).when(sweep()).then(Pending);
}

#[test]
fn release_again_holds_whether_it_was_set_before_the_release_or_since() {
    for (before, since) in [(office(), wary_office()), (wary_office(), office())] {
        released(&before)
            .after_enacting(new_controls(&since))
            .when(fail("payer", Outcome::Retryable))
            .then(Pending);
    }
}

#[test]
fn a_returned_payment_stays_done_leaves_the_totals_and_can_be_followed() {
    let windowed = edited(&office(), "\"50000\"", "\"50000\"\nwindow = '30d'");
    let invoice = || payment("40000").reference("INV-1").row("first");
    let paid = under(&windowed).given([
        submit("ana", invoice()).called("a"),
        approve("ben"),
        claim("payer"),
        complete("payer"),
    ]);
    paid.when(submit("ana", invoice().follows("a"))).then_refused_as_imported_by("a");

    paid.answers(
        report_a_return("payer"),
        &[("ok", &["payer", "ben"]), ("forbidden", &["pat", "mia", "ana"])],
    );
    let returned = paid.when(report_a_return("payer")).then(Done);

    returned.when(report_a_return("payer")).then_refused("invalid_transition");
    returned
        .when(submit("ana", invoice().follows("a")))
        .then(Pending)
        .and_warnings(&[])
        .and_rule("routine payment");
}

#[test]
fn a_return_ends_an_open_attempt_and_never_a_later_one() {
    released(&office()).when(report_a_return("payer")).then(Failed);

    let given_up = released(&office()).given([fail("payer", Outcome::Retryable)]);
    let again = given_up.given([given_up.release("payer", "main", &["b"])]);
    again.when(report_a_return("payer").for_attempt(1)).then(Executing);
    again.when(fail("payer", Outcome::Retryable).for_attempt(1)).then_refused("stale_attempt");
}

#[test]
fn an_account_that_no_bank_would_take_is_refused_with_its_cause() {
    let account =
        |keys: &str| check_controls(&format!("{OFFICE}{ACCOUNTS}third = {{ holder = 'Us', {keys} }}"));

    assert_eq!(
        account("currency = 'EUR', account = 'DE89 3704 0044 0532 0130 00', format = 'pain.001.001.09'"),
        Ok(())
    );
    assert_eq!(
        account("currency = 'USD', account = '021000021 12345', format = 'nacha', entry_class = 'PPD'"),
        Ok(())
    );
    for (keys, cause) in [
        ("currency = 'EUR', account = 'DE89370400440532013001'", "mistyped"),
        ("currency = 'EUR', account = '12345', format = 'pain.001.001.03'", "an IBAN"),
        ("currency = 'USD', account = '12345', format = 'nacha'", "routing number"),
        ("currency = 'EUR', account = '021000021 12345', format = 'nacha'", "only USD"),
        ("currency = 'EUR', account = '1', bic = 'coba'", "`bic`"),
        ("currency = 'EUR', account = '1', columns = 'payee'", "`amount`"),
        ("currency = 'EUR', account = '1', format = 'bacs'", "unknown variant"),
        ("currency = 'ABC', account = '1'", "ABC"),
        ("currency = 'GBP', account = '11-11-11 11'", "same account as main"),
    ] {
        assert!(
            account(keys).as_ref().is_err_and(|problem| problem.contains(cause)),
            "{keys}: {:?}",
            account(keys)
        );
    }
}

#[test]
fn a_late_word_that_the_bank_may_have_paid_stops_the_second_release() {
    let back = released(&wary_office()).given([fail("payer", Outcome::Retryable)]);

    let approved =
        back.when(fail("payer", Outcome::Unknown)).then_refused_as(Pending).given([approve("ben")]);

    approved.when(approved.release("payer", "main", &["b"])).then_refused_as(ReconciliationRequired);
}
