//! The payee register: who changes it, and what it does to payments.

use crate::domain::WarningKind;
use crate::harness::{Flag::*, *};

fn acme() -> Payee {
    payee("ACME Ltd", &["1111"]).alias("Roadrunner Supplies")
}

fn registered() -> Story {
    given([register("ana", acme()).called("acme"), approve("ben")])
}

fn to(payee: &str, account: &str) -> Command {
    submit("ana", payment("900").payee(payee).account(account))
}

fn with_a_rule(lines: &str) -> String {
    format!("{OFFICE}[[rules]]\nname = 'payees'\naction = 'countersign.payee'\n{lines}")
}

#[test]
fn anyone_who_may_submit_proposes_a_payee_and_one_other_admin_approves() {
    given([]).answers(register("ana", acme()), &[("ok", &["ana", "ben", "bot"]), ("forbidden", &["eva"])]);

    let proposed = given([register("ben", acme())]).and_flags(&[NewPayee]).and_waiting_for(&["admin"]);
    proposed.answers(approve("cho"), &[("self_approval", &["ben"]), ("not_found", &["mia"])]);
    proposed.when(amend("ben", payment("1"))).then_refused("forbidden");
    proposed.when(approve("cho")).then(Done);
}

#[test]
fn a_rule_that_names_the_action_routes_it_and_a_rule_for_every_action_does_not() {
    under(&with_a_rule("approvals = [{ role = 'manager', count = 2 }]"))
        .given([register("mia", acme()), approve("ben")])
        .and_state(Pending)
        .when(approve("mia"))
        .then_refused("self_approval")
        .when(approve("duo"))
        .then(Done);

    let anything = format!("{PEOPLE}[[rules]]\nname = 'anything'\naction = '*'\ndecision = 'allow'");
    under(&anything).when(register("ana", acme())).then(Pending).and_waiting_for(&["admin"]);
}

#[test]
fn a_registered_payee_is_not_new_under_any_of_its_names() {
    for name in ["Acme Limited", "Roadrunner Supplies Inc."] {
        registered().when(to(name, "11-11")).then(Pending).and_flags(&[]);
    }
    given([register("ana", acme())])
        .when(to("ACME Ltd", "1111"))
        .then(Pending)
        .and_flags(&[NewPayee, Unregistered]);
}

#[test]
fn an_entry_with_no_accounts_vouches_for_none() {
    given([register("ben", payee("Never Paid", &[]).blocked()).called("block")])
        .given([register("ben", payee("Never Paid", &[]).replacing("block")).called("entry"), approve("cho")])
        .when(to("Never Paid", "6666"))
        .then(Pending)
        .and_warnings(&[(WarningKind::AccountChanged, "entry")]);
}

#[test]
fn the_register_outranks_history_on_which_account_is_a_payee_s() {
    let moved = registered()
        .given([to("ACME Ltd", "1111"), approve("ben"), claim("payer"), complete("payer")])
        .when(register("ana", payee("ACME Ltd", &["2222"]).replacing("acme")).called("moved"))
        .then(Pending)
        .and_flags(&[Flag::AccountChanged])
        .when(approve("ben"))
        .then(Done)
        .and_events(&["voted", "superseded", "accounts_dropped"]);

    moved.when(to("ACME Ltd", "2222")).then(Pending).and_flags(&[]);
    let stale = moved.when(to("ACME Ltd", "1111")).then(Pending).and_flagged(Unregistered, true);
    stale.and_warnings(&[(WarningKind::AccountChanged, "moved")]);
}

#[test]
fn the_names_of_one_payee_share_their_invoices_and_their_total() {
    let invoice = |payee| submit("ana", payment("30000").payee(payee).reference("7"));

    under(&edited(OFFICE, "\"50000\"", "\"50000\"\nwindow = '30d'"))
        .given([invoice("Roadrunner Supplies").called("first"), register("ana", acme()), approve("ben")])
        .when(invoice("ACME Ltd"))
        .then(Pending)
        .and_rule("large payment")
        .and_warnings(&[(WarningKind::Duplicate, "first")]);
}

#[test]
fn a_proposal_shows_that_its_account_is_another_payee_s() {
    for story in [registered(), given([register("ana", acme())]), given([to("ACME Ltd", "1111")])] {
        story
            .when(register("ana", payee("Bolt", &["1111"])))
            .then(Pending)
            .and_flags(&[NewPayee, SharedAccount]);
    }
}

#[test]
fn a_name_belongs_to_one_payee_and_a_change_to_one_version() {
    let story = registered();
    story
        .when(register("ana", payee("Bolt", &[]).alias("Roadrunner Supplies Ltd")))
        .then_refused("invalid_input");
    story.when(register("ana", payee("Bolt", &[]).replacing("acme"))).then_refused("invalid_input");

    let change = |account| register("ana", payee("ACME Ltd", &[account]).replacing("acme"));
    let overtaken = story.given([change("2222").called("slow"), change("3333"), approve("ben")]);
    overtaken.when(approve("ben").on("slow")).then_refused_as(Rejected);
    overtaken.when(change("4444")).then_refused("invalid_input");
}

fn block() -> Command {
    register("ben", acme().blocked().replacing("acme")).called("block")
}

#[test]
fn one_admin_blocks_a_payee_at_once_unless_anything_else_changes() {
    registered().when(block()).then(Done).and_events(&["submitted", "superseded", "payee_blocked"]);
    given([]).when(register("ben", payee("Never Paid", &[]).blocked())).then(Done);

    registered().when(block().by("ana")).then(Pending);
    registered()
        .when(register("ben", payee("ACME Ltd", &["6666"]).blocked().replacing("acme")))
        .then(Pending);
    given([]).when(register("ben", payee("Never Paid", &["6666"]).blocked())).then(Pending);
}

#[test]
fn nothing_goes_to_a_blocked_payee_by_any_name_or_account() {
    let blocked = registered().given([to("Bolt", "2222").called("bolt"), block()]);

    for (name, account) in [("Acme Limited", "9999"), ("Roadrunner Supplies", "9999"), ("Apex", "11-11")] {
        blocked.when(to(name, account)).then(Rejected);
    }
    blocked.when(amend("ana", payment("900")).on("bolt")).then(Rejected);
    blocked.when(approve("ben").on("bolt")).then(Approved);
}

#[test]
fn a_block_stops_what_was_approved_before_it() {
    let blocked = registered()
        .given([to("ACME Ltd", "1111").called("payment"), approve("ben"), block()])
        .about("payment");

    blocked.when(claim("payer")).then_refused_as(Rejected);
    blocked.when(sweep()).then(Rejected);
}

#[test]
fn lifting_a_block_takes_a_second_person_even_where_the_register_is_open() {
    let unblock = register("ben", acme().replacing("block"));
    let blocked = under(&with_a_rule("decision = 'allow'"))
        .when(register("ana", acme()).called("acme"))
        .then(Done)
        .given([block()]);

    blocked.when(propose("ben", erasing("block"))).then_refused("invalid_input").saying("lift the block");
    blocked
        .when(unblock)
        .then(Pending)
        .when(approve("cho"))
        .then(Done)
        .and_events(&["voted", "superseded", "payee_unblocked"])
        .when(to("ACME Ltd", "1111"))
        .then(Pending);
}

#[test]
fn an_account_stays_blocked_while_any_payee_that_has_it_is() {
    let bolt = || payee("Bolt", &["1111"]);

    registered()
        .given([register("ana", bolt()).called("bolt"), approve("ben"), block()])
        .given([register("ben", bolt().blocked().replacing("bolt")).called("second")])
        .given([register("ana", bolt().replacing("second")), approve("ben")])
        .when(to("Bolt", "1111"))
        .then(Rejected);
}

#[test]
fn erasing_the_version_in_force_takes_the_payee_out_of_the_register() {
    registered()
        .after_enacting(erasing("acme"))
        .when(to("ACME Ltd", "2222"))
        .then(Pending)
        .and_flags(&[NewPayee, Unregistered]);
}

#[test]
fn a_hyphen_makes_another_mail_address() {
    let kite = [register("ana", payee("Red Kite", &["pay@red-kite.example"])), approve("ben")];

    for story in [given(kite.clone()), in_the_first_release().upgraded().given(kite)] {
        story.when(to("Red Kite", "Pay@Red-Kite.example")).then(Pending).and_flags(&[]);
        for other in ["pay@redkite.example", "pay@red-ki-te.example"] {
            story.when(to("Red Kite", other)).then(Pending).and_flags(&[Flag::AccountChanged, Unregistered]);
        }
    }
}

#[test]
fn an_alias_that_was_paid_elsewhere_is_a_change_of_account() {
    let paid = registered().given([to("Victim Ltd", "9999"), approve("ben")]);
    let with_alias = |alias| register("ana", acme().alias(alias).replacing("acme"));

    paid.when(with_alias("Victim Limited")).then(Pending).and_flags(&[Flag::AccountChanged]);
    paid.when(with_alias("Never Paid")).then(Pending).and_flags(&[]);
}

#[test]
fn an_open_payment_to_an_account_that_the_register_drops_needs_its_votes_again() {
    let moved = registered()
        .given([to("ACME Ltd", "1111").called("approved"), approve("ben")])
        .given([to("ACME Ltd", "1111").called("pending")])
        .given([
            register("ana", payee("ACME Ltd", &["2222"]).replacing("acme")).called("moved"),
            approve("ben"),
        ]);

    moved.about("approved").when(claim("payer")).then_refused_as(Pending);
    for payment in ["approved", "pending"] {
        let swept = moved.about(payment).when(sweep()).then(Pending).and_voters(&[]);
        swept
            .and_warnings(&[(WarningKind::AccountChanged, "moved")])
            .when(sweep())
            .then(Pending)
            .and_events(&[]);
        swept.given([approve_with_a_reason("ben")]).when(claim("payer")).then(Executing);
    }
}

#[test]
fn a_block_that_changes_the_address_takes_a_second_person() {
    registered().when(register("ben", acme().address("Evil St").blocked().replacing("acme"))).then(Pending);
    given([]).when(register("ben", payee("Never Paid", &[]).address("Evil St").blocked())).then(Pending);
}

#[test]
fn a_contest_outlasts_an_amendment_until_somebody_approves() {
    let row = |account| payment("900").account(account).row("first");
    let contested = registered()
        .given([submit("ana", row("1111")).called("first")])
        .when(submit("ana", row("6666")))
        .then_refused_as_imported_by("first")
        .about("first");

    contested.when(amend("ana", row("1111"))).then(Pending).and_flags(&[Flag::AccountChanged]);
    contested
        .given([approve_with_a_reason("ben")])
        .when(amend("ana", row("1111")))
        .then(Pending)
        .and_flags(&[]);
}
