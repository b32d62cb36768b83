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
fn a_request_that_ended_unpaid_is_no_duplicate() {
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

#[test]
fn a_paid_invoice_is_recognised_however_its_payee_and_number_are_respelt() {
    let paid = given([submit("ana", invoice("900").reference("INV-00451").account("1111")).called("paid")])
        .given([approve("ben"), claim("payer"), complete("payer")]);

    for payee in ["ACME Ltd.", "ACME Ltd,", "Acme Limited"] {
        for reference in ["INV00451", "INV 451", "451"] {
            let again = invoice("900").payee(payee).reference(reference);
            paid.when(submit("ana", again.clone())).then(Pending).and_warnings(&[(Duplicate, "paid")]);
            paid.when(submit("ana", again.account("2222")))
                .then(Pending)
                .and_warnings(&[(Duplicate, "paid"), (AccountChanged, "paid")]);
        }
    }
}

#[test]
fn an_invoice_is_recognised_by_its_account_whatever_the_name() {
    let first = given([submit("ana", invoice("900").account("11-11")).called("first")]);
    let renamed = |amount| submit("ana", invoice(amount).payee("Apex Trading").account("1111"));

    first.when(renamed("900")).then(Pending).and_warnings(&[(Duplicate, "first")]);
    first.when(renamed("901")).then(Pending).and_warnings(&[(AmountChanged, "first")]);
}

#[test]
fn a_run_never_waives_a_new_account_and_waives_an_invoice_only_until_it_is_released() {
    let row = |amount, account| submit("ana", invoice(amount).account(account).run("june"));
    let approved = given([row("900", "1111").called("first"), approve("ben")]);
    let released = approved.given([claim("payer")]);

    approved.when(row("900", "1111")).then(Pending).and_warnings(&[]);
    approved.when(row("900", "2222")).then(Pending).and_warnings(&[(AccountChanged, "first")]);
    for story in [released.clone(), released.given([fail("payer", Outcome::Retryable)])] {
        story.when(row("900", "1111")).then(Pending).and_warnings(&[(Duplicate, "first")]);
        story.when(row("901", "1111")).then(Pending).and_warnings(&[(AmountChanged, "first")]);
    }
}

#[test]
fn the_account_of_a_request_that_ended_unpaid_is_remembered() {
    for end in [withdraw("ana"), reject("ben"), expire("ben")] {
        let ended = given([submit("ana", invoice("900").account("1111")).called("first"), end]);

        ended.when(submit("ana", invoice("900").account("1111"))).then(Pending).and_warnings(&[]);
        ended
            .when(submit("ana", invoice("900").account("2222")))
            .then(Pending)
            .and_warnings(&[(AccountChanged, "first")]);
    }
}

#[test]
fn a_request_that_ended_unpaid_vouches_for_no_account() {
    let to = |account| submit("ana", payment("900").account(account));

    given([to("6666"), withdraw("ana"), to("1111").called("real"), approve_with_a_reason("ben")])
        .when(to("6666"))
        .then(Pending)
        .and_warnings(&[(AccountChanged, "real")]);
}

#[test]
fn an_amended_account_is_a_warning_that_no_further_amendment_sheds() {
    let to = |amount, account| payment(amount).account(account);
    let mut story = given([submit("ana", to("900", "1111")).called("itself"), approve("ben")]);

    story.when(amend("ana", to("901", "11.11"))).then(Pending).and_warnings(&[]);
    for terms in [to("900", "2222"), to("901", "2222"), to("900", "1111"), to("900", "2222").payee("Apex")] {
        story = story.when(amend("ana", terms)).then(Pending).and_warnings(&[(AccountChanged, "itself")]);
    }
}

#[test]
fn a_row_that_comes_again_with_another_account_warns_the_approvers_of_its_request() {
    let row = |account| submit("zed", invoice("900").row("1").account(account));
    let approved = given([row("1111").by("ana").called("first"), approve("ben")]);

    approved.when(row("11-11")).then_refused_as_imported_by("first").and_events(&[]);
    let contested =
        approved.when(row("2222")).then_refused_as_imported_by("first").and_events(&["contested", "refused"]);
    let contested = contested
        .about("first")
        .and_state(Pending)
        .and_voters(&[])
        .and_warnings(&[(AccountChanged, "first")]);
    contested.when(approve("ben")).then_refused("invalid_input").saying("needs a reason");

    let cleared = contested.given([approve_with_a_reason("ben")]);
    cleared.when(row("2222")).then_refused_as_imported_by("first").and_events(&[]);
    cleared.given([claim("payer")]).when(row("3333")).then_refused_as_imported_by("first").and_events(&[]);
}
