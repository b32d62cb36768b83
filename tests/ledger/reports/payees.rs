//! What the reports say of who is paid: accounts, flags, the register, and payments that resemble each other.

use countersign::{
    Amendment, Command, Money, PayeeChange, Proposal, ReportKind::*, Request, Session, Submission,
};
use serde_json::json;

use super::{all, ask, document, table};
use crate::{
    office::{Office, PEOPLE, controls, payment},
    story::{code, edited, span},
};

const OLD: &str = "20-00-00 11110000";
const NEW: &str = "30-00-00 22220000";

fn to(payee: &str, account: &str, amount: &str) -> Submission {
    payment(amount).payee(payee).account(account)
}

impl Office {
    /// With no rule for the register, ben approves as an admin.
    async fn registered_by(&self, maker: &Session, change: PayeeChange) -> Request {
        self.ben.approve(&maker.propose(Proposal::payee(change)).await.unwrap()).await.unwrap()
    }
}

#[tokio::test]
async fn every_report_about_requests_has_the_account_and_the_flags() {
    let office = Office::open().await;
    office.ben.approve(&office.ana.submit(to("ACME Ltd", OLD, "1")).await.unwrap()).await.unwrap();
    let changed = office.ana.submit(to("Acme Limited", NEW, "2").run("feb")).await.unwrap();
    let waiting = office.report(&all(Aging)).await.statement().position;
    office
        .pay_out(&office.ben.run(Command::approve(&changed).reason("rang them")).await.unwrap().request)
        .await;

    for kind in [Population, Decisions, Exceptions, Reconciliation, Sample, Aging] {
        let query =
            ask(kind, |it| (it.run, it.position) = (Some("feb".into()), (kind == Aging).then_some(waiting)));
        let expected = format!("{NEW} | account_changed; unregistered");
        assert_eq!(office.reported(&query, "account flags").await, [expected], "{kind}");
    }
}

#[tokio::test]
async fn a_decision_has_the_account_and_flags_that_its_voter_saw() {
    let office = Office::open().await;
    let approved =
        office.ben.approve(&office.ana.submit(to("ACME Ltd", OLD, "1")).await.unwrap()).await.unwrap();
    office
        .cho
        .reject(&office.ana.amend(&approved, Amendment::new().account(NEW)).await.unwrap())
        .await
        .unwrap();

    let rows = office.reported(&all(Decisions), "account flags").await;

    assert_eq!(rows[0], format!("{OLD} | new_payee; unregistered"));
    assert!(rows[1].starts_with(&format!("{NEW} | account_changed")), "{rows:?}");
}

#[tokio::test]
async fn a_near_duplicate_is_found_by_name_or_by_account_and_dated_by_the_repeat() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let submit = async |payee, account, reference, amount| {
        office.ana.submit(to(payee, account, amount).reference(reference)).await.unwrap()
    };
    let first = submit("Fern Ltd", OLD, "INV-00451", "700").await;
    office.ana.withdraw(&submit("Fern Ltd", OLD, "INV-7", "70").await).await.unwrap();
    clock.advance(span("30d"));
    submit("Fern Limited", NEW, "451", "700").await;
    submit("F. Valley Farms", OLD, "Inv 451", "700").await;
    submit("Fern Ltd", OLD, "INV-00451", "701").await;
    submit("Fern Ltd", OLD, "INV-00452", "700").await;
    submit("Oak Ltd", "9", "INV-00451", "700").await;
    submit("Fern Ltd", OLD, "INV-7", "70").await;
    office.ana.withdraw(&submit("Fern Ltd", OLD, "451", "700").await).await.unwrap();

    let february = ask(Exceptions, |it| it.from = "2027-02-01".parse().ok());
    let detail =
        format!(r#"request {}, which is pending, has this amount for "INV-00451" of "Fern Ltd""#, first.id);
    assert_eq!(
        office.exceptions(&february, "near_duplicate", "payee detail").await,
        ["Fern Limited", "F. Valley Farms"].map(|payee| format!("{payee} | {detail}"))
    );
    let january = ask(Exceptions, |it| it.to = "2027-01-31".parse().ok());
    assert_eq!(office.reported(&january, "kind").await, [""; 0]);
}

#[tokio::test]
async fn equal_lines_of_an_invoice_are_no_duplicates_until_their_run_has_released_one() {
    let office = Office::open().await;
    let line = async |account, reason| {
        office
            .ana
            .submit(to("Fern Ltd", account, "5").reference("INV-1").run("jan").reason(reason))
            .await
            .unwrap()
    };
    let first = line(OLD, "first line").await;
    line(OLD, "second line").await;
    line(NEW, "another account").await;
    office.pay_out(&office.ben.approve(&first).await.unwrap()).await;
    line(OLD, "slipped in").await;

    let found = office.exceptions(&all(Exceptions), "near_duplicate", "reason").await;

    assert_eq!(found, ["another account", "slipped in"]);
}

#[tokio::test]
async fn erasing_a_payment_hides_its_text_and_not_its_duplicate() {
    let office = Office::open().await;
    let first = office.ana.submit(payment("700").payee("MARKER Ltd").reference("INV-00451")).await.unwrap();
    office.pay_out(&office.ben.approve(&first).await.unwrap()).await;
    office.ana.submit(payment("700").payee("Marker Limited").reference("451")).await.unwrap();
    office.enact_proposal(Proposal::erase(first.id)).await;

    assert_eq!(
        office.reported(&all(Exceptions), "kind detail").await,
        [format!(
            "near_duplicate | request {}, which is done, has this amount for (erased) of (erased)",
            first.id
        )]
    );
}

#[tokio::test]
async fn a_shared_account_has_one_row_for_each_payee_in_each_period_and_an_alias_is_no_other_payee() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let submit = async |payee| office.ana.submit(to(payee, OLD, "5")).await.unwrap();
    let first = submit("Fern Ltd").await;
    for payee in ["FERN LIMITED", "Valley Farms", "J. Smith", "J Smith"] {
        submit(payee).await;
    }
    office.registered_by(&office.dev, PayeeChange::new("Fern Ltd").aliases(["Valley Farms"])).await;
    clock.advance(span("30d"));
    submit("J. Smith").await;
    office.registered_by(&office.dev, PayeeChange::new("Oak Ltd").accounts([OLD])).await;

    let february = ask(Exceptions, |it| it.from = "2027-02-01".parse().ok());
    let detail = format!(r#""Fern Ltd" has the same account, in request {}"#, first.id);
    for query in [all(Exceptions), february] {
        assert_eq!(
            office.exceptions(&query, "shared_account", "action payee detail").await,
            [format!("spend_money | J. Smith | {detail}"), format!("countersign.payee | Oak Ltd | {detail}")]
        );
    }
}

#[tokio::test]
async fn a_split_is_found_across_spellings_by_its_account() {
    let office = Office::open().await;
    for payee in ["Quillon Ltd", "Quillon Trading", "Q. Holdings"] {
        office.ana.submit(to(payee, OLD, "45000")).await.unwrap();
    }

    let detail = |count, sum| {
        format!("{count} to one account within 7d come to {sum} GBP, and the rule stops at 50,000.00")
    };
    assert_eq!(
        office.exceptions(&all(Exceptions), "split_under_tier", "detail").await,
        [detail(2, "90,000.00"), detail(2, "90,000.00"), detail(3, "135,000.00")]
    );
}

#[tokio::test]
async fn a_split_is_found_across_currencies_that_have_a_rate() {
    let rule = |currency, limit| {
        format!(
            "[[rules]]\nname = \"{currency}\"\naction = \"spend_money\"\ncurrency = \"{currency}\"\n\
             below = \"{limit}\"\napprovals = [{{ role = \"manager\" }}]\n"
        )
    };
    let (euros, pounds, rates) = (rule("EUR", 58_000), rule("GBP", 50_000), "[rates.GBP]\nEUR = \"0.87\"\n");
    let found = ["2 within 7d come to 92,850.00 GBP, and the rule stops at 50,000.00"; 2];

    for (rules, expected) in [
        (format!("{pounds}{rates}"), &found[..]),
        (format!("{euros}{pounds}{rates}"), &found[..]),
        (format!("{euros}{pounds}"), &[][..]),
    ] {
        let office = Office::under(&format!("{PEOPLE}{rules}")).await;
        office.ana.submit(payment("45000")).await.unwrap();
        office.ana.submit(payment("1").amount(Money::parse("55000", "EUR").unwrap())).await.unwrap();

        assert_eq!(office.reported(&all(Exceptions), "detail").await, expected, "{rules}");
    }
}

#[tokio::test]
async fn a_row_that_came_again_with_another_account_is_an_exception() {
    let office = Office::open().await;
    office.ana.submit(to("Fern Ltd", OLD, "5").row("one")).await.unwrap();
    assert_eq!(code(office.ana.submit(to("Fern Ltd", NEW, "5").row("one")).await), "already_imported");

    let flags = "account_changed; new_payee; unregistered";
    assert_eq!(
        office.reported(&all(Exceptions), "kind actor account flags detail").await,
        [format!("account_contested | ana | {OLD} | {flags} | its row came again with the account {NEW:?}")]
    );
    assert_eq!(office.reported(&all(Population), "flags").await, [flags]);
}

#[tokio::test]
async fn a_denial_names_the_block_or_the_role_that_nobody_holds() {
    let by_label = edited(&controls(), r#"[{ role = "manager" }]"#, r#"[{ role = "budget:{cost_centre}" }]"#);
    let office = Office::under(&by_label).await;
    let block =
        office.ben.propose(Proposal::payee(PayeeChange::new("Fern Ltd").blocked(true))).await.unwrap();
    office.ana.submit(payment("500").payee("Fern Limited")).await.unwrap();
    office.ana.submit(payment("500").label("cost_centre", "legal")).await.unwrap();

    assert_eq!(
        office.exceptions(&all(Exceptions), "denied", "detail").await,
        [
            format!("its payee or its account is blocked, by request {}", block.id),
            "nobody holds the role budget:legal, which must approve it".into(),
        ]
    );
}

#[tokio::test]
async fn whoever_registers_an_account_and_pays_it_has_one_row() {
    let office = Office::open().await;
    let proposed =
        office.ana.propose(Proposal::payee(PayeeChange::new("Fern Ltd").accounts([OLD]))).await.unwrap();
    office.ana.submit(to("Fern Ltd", OLD, "1")).await.unwrap();
    office.ben.approve(&proposed).await.unwrap();
    office.registered_by(&office.dev, PayeeChange::new("Fern Ltd").address("1 High St")).await;
    for (maker, amount) in [(&office.ana, "2"), (&office.ben, "3"), (&office.dev, "4")] {
        maker.submit(payment(amount).payee("Fern Ltd")).await.unwrap();
    }

    let rest = format!("this account, in request {}, and made a payment to it", proposed.id);
    assert_eq!(
        office.exceptions(&all(Exceptions), "incompatible_duties", "amount detail").await,
        [format!("1.00 | ana proposed {rest}"), format!("3.00 | ben approved {rest}")]
    );
}

#[tokio::test]
async fn changes_set_each_version_of_a_payee_beside_the_one_before() {
    let office = Office::open().await;
    let fern = || PayeeChange::new("Fern Ltd");
    let first = office.registered_by(&office.ana, fern().accounts([OLD])).await;
    office.registered_by(&office.ana, fern().accounts([NEW]).aliases(["Valley Farms"])).await;
    office.cho.run(Command::propose(Proposal::payee(fern().blocked(true))).reason("fraud")).await.unwrap();
    office.registered_by(&office.ana, fern().address("1 High St")).await;
    office.registered_by(&office.cho, fern().blocked(false)).await;
    let of_payees = ask(Changes, |it| it.action = Some("countersign.payee".into()));

    assert_eq!(
        office.reported(&of_payees, "change of before after proposed_by approved_by reason").await,
        [
            "payee_registered | name of payee Fern Ltd | - | Fern Ltd | ana | ben | -",
            &format!("payee_registered | accounts of payee Fern Ltd | - | {OLD:?} | ana | ben | -"),
            r#"payee_changed | aliases of payee Fern Ltd | none | "Valley Farms" | ana | ben | -"#,
            &format!("payee_changed | accounts of payee Fern Ltd | {OLD:?} | {NEW:?} | ana | ben | -"),
            "payee_blocked | payee Fern Ltd | not blocked | blocked | cho |  | fraud",
            "payee_changed | address of payee Fern Ltd | none | 1 High St | ana | ben | -",
            "payee_unblocked | payee Fern Ltd | blocked | not blocked | cho | ben | -",
        ]
    );

    office.enact_proposal(Proposal::erase(first.id)).await;
    let rows = office.reported(&of_payees, "of before after").await;
    assert_eq!(rows[0], "payee (erased) | - | (erased)");
    assert_eq!(rows[2], format!("accounts of payee Fern Ltd | (erased) | {NEW:?}"));
}

#[tokio::test]
async fn a_change_to_the_register_is_no_payment() {
    let office = Office::open().await;
    for address in ["1 High St", "2 High St"] {
        office
            .registered_by(&office.dev, PayeeChange::new("Fern Ltd").accounts([OLD, NEW]).address(address))
            .await;
    }

    let population = document(&office.report(&all(Population)).await);

    assert_eq!(
        table(&population["rows"], "action amount payee account executor"),
        vec![format!("countersign.payee | - | Fern Ltd | {OLD}; {NEW} | -"); 2]
    );
    assert_eq!(population["statement"]["totals"], json!({}));
    for kind in [Exceptions, Reconciliation, Aging] {
        assert_eq!(office.reported(&all(kind), "action").await, [""; 0], "{kind}");
    }
}
