//! Payments that resemble earlier ones.

use crate::harness::*;

fn invoice(amount: &str) -> Submission {
    payment(amount).reference("INV-1")
}

#[test]
fn a_payment_is_compared_with_those_of_other_runs_even_when_they_are_paid() {
    let paid = given([submit("dev", invoice("662.65").account("20-00-00 5577").run("june")).called("paid")])
        .given([approve("ben"), claim("payer"), complete("payer")]);

    for (submission, kinds) in [
        (invoice("662.65"), &[Duplicate][..]),
        (invoice("662.65").run("july").payee("acme  ltd").reference(" inv-1"), &[Duplicate]),
        (invoice("626.65").run("june, corrected"), &[AmountChanged]),
        (payment("5").account("99-00-00 1234"), &[AccountChanged]),
        (invoice("662.65").account("99-00-00 1234"), &[Duplicate, AccountChanged]),
        (invoice("662.65").run("june"), &[Duplicate]),
        (invoice("662.65").payee("Bolt Ltd").account("99-00-00 1234"), &[]),
        (invoice("662.65").reference("INV-2").account("2000005577"), &[]),
    ] {
        let warnings = Vec::from_iter(kinds.iter().map(|kind| (*kind, "paid")));
        paid.when(submit("ana", submission)).then(Pending).and_warnings(&warnings);
    }
}

#[test]
fn a_request_that_ended_unpaid_is_no_precedent() {
    given([submit("ana", invoice("250")), withdraw("ana")])
        .when(submit("ana", invoice("250")))
        .then(Pending)
        .and_warnings(&[]);
}

#[test]
fn a_blank_reference_matches_nothing() {
    for blank in ["", " "] {
        let command = submit("ana", payment("250").reference(blank));
        given([command.clone()]).when(command).then(Pending).and_warnings(&[]);
    }
}

#[test]
fn a_request_with_a_warning_never_passes_by_itself_and_needs_a_reason() {
    let only_allow = format!("{PEOPLE}[[rules]]\nname = 'anything'\naction = '*'\ndecision = 'allow'");
    let supplies = submit("ana", invoice("20").label("cost_centre", "it"));

    for (controls, rule, seat) in [(OFFICE, "routine payment", "manager"), (&only_allow, "anything", "admin")]
    {
        let first = under(controls).when(supplies.clone()).then(Approved);
        let again = first.when(supplies.clone()).then(Pending).and_rule(rule).and_waiting_for(&[seat]);

        let rerouted = again.after_enacting(new_controls(controls));
        rerouted.when(claim("payer")).then_refused_as(Pending);
        rerouted.when(approve("ben")).then_refused("invalid_input").saying("needs a reason");
        rerouted.given([approve_with_a_reason("ben")]).when(claim("payer")).then(Executing);
    }
}

#[test]
fn an_amendment_gains_and_loses_warnings_and_never_resembles_itself() {
    let second = given([submit("ana", invoice("250").account("1111")).called("first")])
        .when(amend("ana", invoice("260").account("1111")))
        .then(Pending)
        .and_warnings(&[])
        .given([submit("ana", payment("260").reference("INV-2"))]);

    for (terms, kind) in [
        (invoice("260"), Duplicate),
        (invoice("250"), AmountChanged),
        (payment("250").account("2222"), AccountChanged),
    ] {
        let warned = second.when(amend("ana", terms)).then(Pending).and_warnings(&[(kind, "first")]);
        warned.when(amend("ana", payment("250").account("1111"))).then(Pending).and_warnings(&[]);
    }
}

#[test]
fn a_new_account_keeps_its_warning_until_someone_has_approved_it() {
    let to_the_new_account = submit("ana", payment("250").account("2222"));
    let asked =
        given([submit("ana", payment("250").account("1111")), to_the_new_account.clone().called("new")]);

    asked.when(to_the_new_account.clone()).then(Pending).and_warnings(&[(AccountChanged, "new")]);
    asked.given([approve_with_a_reason("ben")]).when(to_the_new_account).then(Pending).and_warnings(&[]);
}

#[test]
fn naming_an_earlier_run_sheds_no_warning_and_slips_in_no_account() {
    let june = given([submit("ana", invoice("150").account("111").run("june")).called("june's")]);

    june.given([submit("ana", invoice("150"))])
        .when(amend("ana", invoice("150").run("june")))
        .then_refused("invalid_input")
        .saying("stays in its run");
    june.when(submit("bot", payment("150").account("999").run("june")))
        .then(Pending)
        .and_warnings(&[(AccountChanged, "june's")]);
}
