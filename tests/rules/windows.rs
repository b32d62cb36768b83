//! Rules that compare a running total.

use crate::harness::*;

/// Under 10,000 in 30 days passes by itself, and the rest needs a manager.
fn limit_per(per: &str) -> String {
    format!(
        "{PEOPLE}
        [[rules]]
        name     = 'within the limit'
        action   = ['spend_money', 'refund']
        currency = 'GBP'
        below    = '10000'
        window   = '30d'
        per      = '{per}'
        decision = 'allow'

        [[rules]]
        name      = 'over the limit'
        action    = '*'
        approvals = [{{ role = 'manager' }}]"
    )
}

fn given(history: impl IntoIterator<Item = Command>) -> Story {
    under(&limit_per("payee")).given(history)
}

/// Ana's next payment to the payee finds a running total of exactly this many pounds.
#[track_caller]
fn assert_total(story: &Story, payee: &str, total: u32) {
    let pay = |amount: String| submit("ana", payment(&amount).payee(payee));
    let room = 10_000 - total;
    story.when(pay(format!("{}.99", room - 1))).then_accepted().and_rule("within the limit");
    story.when(pay(room.to_string())).then_accepted().and_rule("over the limit");
}

#[test]
fn spellings_of_one_payee_share_one_total() {
    let spellings = [("ana", "ACME Ltd"), ("dev", "acme  ltd"), ("bot", "ACME Ltd ")];
    let story = given(spellings.map(|(who, payee)| submit(who, payment("3000").payee(payee))));

    assert_total(&story, "AC\u{200B}ME\u{A0}LTD", 9000);
    assert_total(&story, "ACME Holdings", 0);
}

#[test]
fn a_payment_counts_one_that_is_still_pending() {
    let controls = edited(&limit_per("payee"), "decision = 'allow'", "approvals = [{ role = 'cfo' }]");
    let pending = under(&controls).when(submit("ana", payment("6000"))).then(Pending);

    assert_total(&pending, "ACME Ltd", 6000);
}

#[test]
fn a_total_is_of_one_action_and_one_currency() {
    let in_dollars = payment("1").amount("5000", "USD");
    let refund = action("refund").amount("5000", "GBP").payee("ACME Ltd");

    assert_total(&given([submit("ana", in_dollars), submit("ana", refund)]), "ACME Ltd", 0);
}

#[test]
fn a_request_with_no_payee_or_no_amount_is_never_within_a_limit() {
    let spend = || action("spend_money");
    for submission in [spend().amount("1", "GBP"), payment("1").payee(" \u{200B}"), spend().payee("ACME Ltd")]
    {
        given([]).when(submit("ana", submission)).then(Pending);
    }
}

#[test]
fn a_total_for_each_requester_spans_their_payees() {
    let story = under(&limit_per("requester")).given([
        submit("ana", payment("4000").payee("Bolt Ltd")),
        submit("ana", action("spend_money").amount("1000", "GBP")),
        submit("dev", payment("9000")),
    ]);

    assert_total(&story, "ACME Ltd", 5000);
}

#[test]
fn a_payment_leaves_the_window_exactly_its_length_after_it_was_submitted() {
    // Totals are kept by the hour, and the story begins on one: within it, at its last second and on the next.
    for time in ["30m", "3599s", "1h"] {
        let last_second =
            given([]).after(time).given([submit("ana", payment("1000"))]).after("29d").after("86399s");

        assert_total(&last_second, "ACME Ltd", 1000);
        assert_total(&last_second.after("1s"), "ACME Ltd", 0);
    }
}

#[test]
fn only_requests_that_ended_unpaid_stop_counting() {
    let claimed_and = |report| vec![claim("payer"), report];
    for (history, total) in [
        (vec![withdraw("ana")], 0),
        (vec![expire("ben")], 0),
        (vec![amend("ana", payment("20000")), reject("ben")], 0),
        (claimed_and(fail("payer", Outcome::Terminal)), 0),
        (vec![claim("payer")], 1000),
        (claimed_and(fail("payer", Outcome::Retryable)), 1000),
        (claimed_and(fail("payer", Outcome::Unknown)), 1000),
        (claimed_and(complete("payer")), 1000),
    ] {
        assert_total(&given([submit("ana", payment("1000"))]).given(history), "ACME Ltd", total);
    }
}

#[test]
fn an_amended_request_counts_once_as_it_now_stands() {
    let story = given([submit("ana", payment("1000")), submit("ana", payment("6000"))]);
    let raised = story.when(amend("ana", payment("8000"))).then(Approved);
    let moved = raised.when(amend("ana", payment("8000").payee("Bolt Ltd"))).then(Approved);

    story.when(amend("ana", payment("9000"))).then(Pending);
    assert_total(&raised, "ACME Ltd", 9000);
    assert_total(&moved, "ACME Ltd", 1000);
    assert_total(&moved, "Bolt Ltd", 8000);
}

#[test]
fn requests_older_than_the_window_count_again_once_they_are_amended() {
    given([submit("ana", payment("0.01")).called("first"), submit("ana", payment("0.01")).called("second")])
        .after("31d")
        .when(amend("ana", payment("9999")).on("first"))
        .then(Approved)
        .when(amend("ana", payment("1")).on("second"))
        .then(Pending);
}

#[test]
fn later_payments_do_not_count_against_one_that_is_routed_again() {
    given([submit("ana", payment("6000")).called("first"), submit("ana", payment("6000"))])
        .after_enacting(new_controls(&limit_per("payee")))
        .when(claim("payer").on("first"))
        .then(Executing);
}

#[test]
fn a_payee_has_one_total_however_its_name_is_spelt_or_if_it_keeps_its_account() {
    let pay = |payee, account| submit("ana", payment("4000").payee(payee).account(account));

    assert_total(&given([pay("ACME Ltd.", "1"), pay("Acme Limited", "1")]), "The ACME Company", 8000);
    given([pay("Apex", "11-11"), pay("Bolt", "1111")])
        .when(pay("Cedar", "1111"))
        .then(Pending)
        .and_rule("over the limit");
}

#[test]
fn a_total_for_each_account_spans_its_payees_and_needs_an_account() {
    let pay = |payee, account| submit("ana", payment("4000").payee(payee).account(account));
    let story = under(&limit_per("account")).given([pay("Apex", "11-11"), pay("Bolt", "1111")]);

    story.when(pay("Cedar", "1111")).then(Pending);
    story.when(pay("Cedar", "2222")).then(Approved);
    story.when(submit("ana", payment("1"))).then(Pending);
}

#[test]
fn a_currency_with_a_rate_joins_the_windows_of_its_base() {
    let controls = format!("{}\n[rates.GBP]\nEUR = '0.87'\nJPY = '0.005'", limit_per("payee"));
    let pay = |amount, currency| submit("ana", payment("1").amount(amount, currency));
    let story = under(&controls).given([pay("5000", "EUR"), pay("130000", "JPY"), pay("9999", "USD")]);

    assert_total(&story, "ACME Ltd", 5000);
    story.when(pay("5747.12", "EUR")).then(Approved);
    story.when(pay("5747.13", "EUR")).then(Pending);
    story.when(pay("1", "USD")).then(Pending);
}

#[test]
fn a_rate_is_for_limits_so_a_rule_with_none_keeps_to_its_currency() {
    let rules = "[[rules]]\nname = 'pounds'\naction = '*'\ncurrency = 'GBP'\ndecision = 'allow'\n[rates.GBP]\nEUR = '0.87'";

    under(&format!("{PEOPLE}{rules}")).when(submit("ana", payment("1").amount("1", "EUR"))).then(Rejected);
}

#[test]
fn a_rate_that_rises_sends_an_approval_back_if_its_own_amount_is_then_over_the_limit() {
    let at = |rate| format!("{}\n[rates.GBP]\nEUR = '{rate}'", limit_per("payee"));

    under(&at("0.8"))
        .given([submit("ana", payment("1").amount("12000", "EUR"))])
        .after_enacting(new_controls(&at("0.9")))
        .when(sweep())
        .then(Pending);
}
