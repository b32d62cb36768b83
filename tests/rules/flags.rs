//! The flags that are no warnings, and the rules that ask for flags.

use crate::harness::{Flag::*, *};

fn to(payee: &str, account: &str) -> Command {
    submit("ana", payment("900").payee(payee).account(account))
}

#[test]
fn a_payee_is_new_for_as_long_as_no_approved_request_has_it() {
    let asked = given([to("ACME Ltd", "1111")]).and_flags(&[NewPayee, Unregistered]);
    let approved = asked.given([approve("ben")]);

    for (story, is_new) in [
        (asked, true),
        (approved.given([claim("payer"), complete("payer")]), false),
        (approved.given([reject("cho")]), true),
        (approved.given([amend("ana", payment("900").payee("Bolt"))]), true),
        (approved, false),
    ] {
        story.when(to("Acme Limited", "1111")).then(Pending).and_flagged(NewPayee, is_new);
    }
}

#[test]
fn another_action_makes_neither_a_payee_nor_its_account_known() {
    let by_the_back_door =
        [submit("bot", action("run_command").payee("ACME Ltd").account("6666")), approve("ana")];

    given(by_the_back_door)
        .when(to("ACME Ltd", "6666"))
        .then(Pending)
        .and_flagged(NewPayee, true)
        .given([withdraw("ana"), to("ACME Ltd", "1111"), approve_with_a_reason("ben")])
        .when(to("ACME Ltd", "6666"))
        .then(Pending)
        .and_flagged(Flag::AccountChanged, true);
}

#[test]
fn leaving_the_payee_out_does_not_make_an_account_known() {
    let nameless = action("spend_money").amount("900", "GBP").account("1111");

    given([]).when(submit("ana", nameless)).then(Pending).and_flags(&[NewPayee, Unregistered]);
    given([]).when(submit("ana", action("sign"))).then(Pending).and_flags(&[]);
}

#[test]
fn an_account_is_shared_while_another_payee_has_it() {
    let first = given([to("ACME Ltd", "11-11")]);
    let shared = first.when(to("Bolt Ltd", "1111")).then(Pending).and_flagged(SharedAccount, true);

    first.when(to("Acme Limited", "1111")).then(Pending).and_flagged(SharedAccount, false);
    for payee in ["ACME Ltd", "Bolt Ltd"] {
        shared.when(to(payee, "1111")).then(Pending).and_flagged(SharedAccount, true);
    }
    shared
        .given([withdraw("ana")])
        .when(to("ACME Ltd", "1111"))
        .then(Pending)
        .and_flagged(SharedAccount, false);
    first
        .when(amend("ana", payment("900").payee("Bolt").account("1111")))
        .then(Pending)
        .and_flagged(SharedAccount, false);
}

#[test]
fn an_account_that_fails_its_check_is_flagged_and_needs_no_reason() {
    given([to("ACME Ltd", "DE89 3704 0044 0532 0130 01")])
        .and_flagged(InvalidAccount, true)
        .when(approve("ben"))
        .then(Approved);
    given([to("ACME Ltd", "DE89 3704 0044 0532 0130 00")]).and_flagged(InvalidAccount, false);
}

#[test]
fn a_payment_that_was_rejected_or_ended_on_hold_is_flagged_when_it_comes_again() {
    let invoice = payment("900").reference("INV-7").account("1111");
    let asked = given([submit("ana", invoice.clone())]);
    let rejected = asked.given([reject("ben")]);

    for (again, is_flagged) in [
        (invoice.clone().payee("Acme Limited").reference("7").account("2222"), true),
        (invoice.clone().payee("Apex Trading"), true),
        (invoice.clone().amount("899", "GBP"), true),
        (payment("900"), true),
        (payment("899"), false),
        (invoice.clone().reference("INV-8"), false),
    ] {
        rejected.when(submit("ana", again)).then(Pending).and_flagged(RejectedBefore, is_flagged);
    }
    asked
        .given([hold("mia"), withdraw("ana")])
        .when(submit("ana", invoice.clone()))
        .then(Pending)
        .and_flagged(RejectedBefore, true);
    asked
        .given([withdraw("ana")])
        .when(submit("ana", invoice))
        .then(Pending)
        .and_flagged(RejectedBefore, false);
}

fn two_for_new_details() -> String {
    let rule = "[[rules]]\nname = 'new bank details'\naction = 'spend_money'\n\
                flagged = ['new_payee', 'account_changed']\napprovals = [{ role = 'manager', count = 2 }]\n[[rules]]";
    edited(OFFICE, "[[rules]]", rule)
}

#[test]
fn a_rule_takes_a_request_that_has_any_of_its_flags() {
    let known = under(&two_for_new_details())
        .given([to("ACME Ltd", "1111")])
        .and_rule("new bank details")
        .given([approve("ben"), approve("cho")]);

    known.when(to("ACME Ltd", "1111")).then(Pending).and_rule("routine payment");
    known.when(to("ACME Ltd", "2222")).then(Pending).and_rule("new bank details");
}

#[test]
fn flags_stay_as_they_were_found_when_a_request_is_routed_again() {
    given([to("ACME Ltd", "1111").called("first"), approve("ben"), to("ACME Ltd", "1111"), approve("ben")])
        .after_enacting(new_controls(&two_for_new_details()))
        .when(claim("payer"))
        .then(Executing)
        .when(claim("payer").on("first"))
        .then_refused_as(Pending)
        .and_rule("new bank details");
}

#[test]
fn a_withdrawn_request_is_remembered_with_every_account_that_it_had() {
    let to = |account| payment("900").account(account);

    given([submit("ana", to("1111")).called("first"), amend("ana", to("6666")), withdraw("ana")])
        .when(submit("ana", to("6666")))
        .then(Pending)
        .and_warnings(&[(crate::domain::WarningKind::AccountChanged, "first")]);
}

#[test]
fn an_invoice_is_found_through_the_padding_of_an_inner_number() {
    let invoice = |reference| submit("ana", payment("900").reference(reference));

    for (one, other) in
        [("INV-2027-0451", "2027/451"), ("2027-0451", "20270451"), ("Tax Invoice 451", "451.0")]
    {
        for (first, second) in [(one, other), (other, one)] {
            given([invoice(first)]).when(invoice(second)).then(Pending).and_flagged(Flag::Duplicate, true);
        }
    }
}
