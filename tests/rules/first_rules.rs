//! An old event is decided again as it was then, and an old payment still counts after an upgrade.

use crate::harness::{Flag::*, *};

fn invoice(amount: &str) -> Submission {
    payment(amount).reference("INV-00451").account("00-11-11")
}

fn paid() -> Story {
    in_the_first_release().given([submit("ana", invoice("30000").run("june")).called("paid")]).given([
        approve("ben"),
        claim("payer"),
        complete("payer"),
    ])
}

#[test]
fn the_first_rules_find_no_flag_and_let_a_run_waive_every_warning() {
    for submission in [
        invoice("30000").payee("Acme Limited"),
        invoice("30000").run("june"),
        invoice("30000").run("june").account("2222"),
    ] {
        paid().when(submit("ana", submission)).then(Pending).and_flags(&[]);
    }
    paid()
        .when(submit("ana", invoice("1").payee("Bolt").amount("30000", "GBP")))
        .then(Pending)
        .and_rule("routine payment");
}

#[test]
fn the_first_rules_let_use_within_outlast_the_deadline_and_the_only_cfo_take_any_seat() {
    let large = in_the_first_release().given([submit("ana", payment("90000").deadline("1d"))]);
    let approved = large.given([approve("ben"), approve("cho"), approve("dev")]).after("2d");

    approved.when(claim("payer")).then(Executing);
    approved.upgraded().when(claim("payer")).then_refused_as(Expired);
    large.given([suspend("ben", "dev")]).when(approve("duo")).then(Pending);
}

#[test]
fn after_an_upgrade_an_old_payment_counts_by_its_exact_spelling_and_by_its_account() {
    let upgraded = paid().upgraded();

    upgraded
        .when(submit("ana", invoice("30000").run("june")))
        .then(Pending)
        .and_flags(&[Flag::Duplicate, Unregistered]);
    upgraded.when(submit("ana", payment("20000"))).then(Pending).and_rule("large payment");
    upgraded
        .when(submit("ana", payment("1").account("2222")))
        .then(Pending)
        .and_flagged(Flag::AccountChanged, true);
    let renamed =
        upgraded.when(submit("ana", invoice("30000").payee("Apex"))).then(Pending).and_rule("large payment");
    renamed.and_flags(&[Flag::Duplicate, NewPayee, SharedAccount, Unregistered]);
}

#[test]
fn old_and_new_payments_add_up_and_an_amended_old_one_counts_once() {
    in_the_first_release()
        .given([submit("ana", payment("20000")).called("old")])
        .upgraded()
        .given([submit("ana", payment("20000").payee("Acme Limited"))])
        .when(submit("ana", payment("10000")))
        .then(Pending)
        .and_rule("large payment")
        .when(amend("ana", payment("19999")).on("old"))
        .then(Pending)
        .and_rule("routine payment");
}

#[test]
fn a_block_stops_a_payment_that_was_approved_before_the_upgrade() {
    in_the_first_release()
        .given([submit("ana", payment("900")).called("old"), approve("ben")])
        .upgraded()
        .given([register("ben", payee("ACME Ltd", &[]).blocked())])
        .when(claim("payer").on("old"))
        .then_refused_as(Rejected);
}
