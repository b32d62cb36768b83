//! What each report says of a story.

use std::process::Command as Program;

use countersign::{
    Act, Amendment, Claim, Command, Cover, Money, Outcome, Proposal, ReportFormat, ReportKind::*, State,
    Submission,
};
use serde_json::json;

use super::{all, ask, bytes, document, table};
use crate::{
    office::{Office, controls, payment},
    program::{Served, Shell},
    story::{attempt, edited, failure, name, pounds, span, with_person},
};

#[tokio::test]
async fn the_population_has_each_request_as_it_stands_and_totals_by_currency() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let first =
        office.ana.submit(payment("250").reference("INV-1").reason("desks").run("jan")).await.unwrap();
    let yen = payment("1").amount(Money::parse("900", "JPY").unwrap()).subject("dev");
    let amended = office.ana.submit(yen).await.unwrap();
    office.bot.submit(Submission::new("run_command")).await.unwrap();
    office.ana.amend(&amended, Amendment::new().payee("Bolt KK")).await.unwrap();
    clock.advance(span("1h"));
    let done = office.pay_out(&office.ben.approve(&first).await.unwrap()).await;

    let report = document(&office.report(&all(Population)).await);

    assert_eq!(
        report["rows"][0],
        json!({
            "id": done.id, "state": "done", "action": "spend_money", "amount": "250.00", "currency": "GBP",
            "payee": "ACME Ltd", "reference": "INV-1", "reason": "desks", "requested_by": "ana",
            "requester_kind": "person", "on_behalf_of": null, "submitted_at": "2027-01-04T12:00:00.000000Z",
            "run": "jan", "rule": "routine payment", "controls_version": 1, "approvals_needed": 1,
            "approvals_given": 1, "approved_by": ["ben"], "decided_at": "2027-01-04T13:00:00.000000Z",
            "executor": "payer", "executed_at": "2027-01-04T13:00:00.000000Z", "receipt": r#"{"bank":"ok"}"#,
            "digest": done.digest, "erased": false, "account": null, "flags": ["new_payee", "unregistered"],
            "stand_ins": [], "signed_by": [], "bank_reference": done.bank_reference, "pay_from": null, "pay_on": null,
            "release": null, "booked_on": null, "returned_on": null, "return_code": null,
        })
    );
    assert_eq!(
        table(&report["rows"], "payee requester_kind on_behalf_of approvals_needed")[1..],
        ["Bolt KK | person | dev | 3", "- | agent | ana | 1"]
    );
    assert_eq!(report["statement"]["totals"], json!({ "GBP": "250.00", "JPY": "900" }));
    assert_eq!(
        table(&json!([report["statement"]]), "rows first_position last_position position time_zone"),
        ["3 | 0 | 7 | 7 | UTC"]
    );
    assert_eq!(report["statement"]["checkpoint"], office.ledger.checkpoint(&office.keys).await.unwrap());
}

#[tokio::test]
async fn filters_go_by_the_request_as_it_last_stood() {
    let office = Office::open().await;
    for (amount, run) in [("1", "jan"), ("2", "jan"), ("3", "feb")] {
        let made = office.ana.submit(payment(amount).run(run)).await.unwrap();
        office.ana.approve(&made).await.unwrap_err();
        let approved = office.ben.approve(&made).await.unwrap();
        if amount != "2" {
            office.pay_out(&approved).await;
        }
    }

    for kind in [Population, Decisions, Exceptions, Reconciliation, Sample] {
        let done_in_january = ask(kind, |it| (it.states, it.run) = (vec![State::Done], Some("jan".into())));
        assert_eq!(office.reported(&done_in_january, "amount").await, ["1.00"], "{kind}");
        let refunds = ask(kind, |it| it.action = Some("refund".into()));
        assert_eq!(office.reported(&refunds, "amount").await, [""; 0], "{kind}");
    }
    assert_eq!(office.reported(&ask(Aging, |it| it.run = Some("jan".into())), "amount").await, ["2.00"]);
}

#[tokio::test]
async fn a_decision_counts_unless_it_was_voided_or_its_voter_lost_their_seat() {
    let office = Office::open().await;
    let by_token = office.database.session(office.token("ben")).await.unwrap();
    let voided = by_token.approve(&office.ana.submit(payment("100")).await.unwrap()).await.unwrap();
    let amended = office.ana.amend(&voided, Amendment::new().amount(pounds("900"))).await.unwrap();
    let approved = office.cho.run(Command::approve(&amended).reason("checked")).await.unwrap().request;
    office.pay_out(&approved).await;
    office.cho.approve(&office.ana.submit(payment("60000")).await.unwrap()).await.unwrap();
    office.ben.reject(&office.ana.submit(payment("5")).await.unwrap()).await.unwrap();
    office.ben.act(Act::suspend(name("cho"))).await.unwrap();

    assert_eq!(
        office.reported(&all(Decisions), "voter vote counted amount seat roles sign_in reason").await,
        [
            "ben | approve | false | 100.00 | manager | admin; manager | init_token | -",
            "cho | approve | true | 900.00 | manager | admin; manager | library | checked",
            "cho | approve | false | 60000.00 | manager | admin; manager | library | -",
            "ben | reject | true | 5.00 | - | admin; manager | library | -",
        ]
    );
    let digests = [voided.digest, amended.digest].map(|digest| digest.to_string());
    assert_eq!(office.reported(&all(Decisions), "digest").await[..2], digests);
    for kind in [Population, Sample] {
        let mut rows = office.reported(&all(kind), "amount approvals_given approved_by").await;
        rows.sort();
        assert_eq!(rows, ["5.00 | 0 | ", "60000.00 | 0 | ", "900.00 | 1 | cho"], "{kind}");
    }
}

#[tokio::test]
async fn access_says_who_could_approve_what_at_any_moment() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    clock.advance(span("1d"));
    office.change_controls(&with_person(&controls(), "fay", r#"["cfo", "executor"]"#)).await;
    clock.advance(span("1d"));
    office.ben.act(Act::suspend(name("dev"))).await.unwrap();
    let cfos = async |query, columns: &str| {
        office.rows_where(&query, ("role", "cfo"), &format!("name {columns}")).await
    };
    let at = |time: &str| ask(Access, |it| it.at = Some(time.parse().unwrap()));

    assert_eq!(
        cfos(all(Access), "from to proposed_by approved_by conflicts").await,
        [
            "dev | 2027-01-04T12:00:00.000000Z | 2027-01-06T12:00:00.000000Z | - |  | ",
            "fay | 2027-01-05T12:00:00.000000Z | - | ben | cho | executor: approves and carries out",
        ]
    );
    assert_eq!(
        cfos(at("2027-01-05T11:59:59Z"), "may_approve").await,
        ["dev | large payment: A request for spend_money"]
    );
    assert_eq!(cfos(at("2027-01-05T12:00:00Z"), "kind").await, ["dev | person", "fay | person"]);
    assert_eq!(cfos(at("2027-01-06T12:00:00Z"), "kind").await, ["fay | person"]);
    assert_eq!(cfos(ask(Access, |it| it.from = "2027-01-07".parse().ok()), "kind").await, ["fay | person"]);
    assert_eq!(cfos(ask(Access, |it| it.to = "2027-01-04".parse().ok()), "kind").await, ["dev | person"]);
    let commands = ask(Access, |it| it.action = Some("run_command".into()));
    assert_eq!(office.reported(&commands, "name role").await, ["ana | owner"]);
}

#[tokio::test]
async fn changes_show_each_part_of_the_controls_before_and_after() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    clock.advance(span("1d"));
    let looser = edited(&edited(&controls(), "50000", "90000"), r#"["cfo"]"#, r#"["cfo", "clerk"]"#);
    let proposed = office.ben.run(Command::propose(Proposal::controls(&looser)).reason("growth")).await;
    office.cho.approve(&proposed.unwrap().request).await.unwrap();
    office.change_controls(&format!("# Reviewed.\n{looser}")).await;
    office.cho.act(Act::freeze().reason("fraud")).await.unwrap();
    office.enact_proposal(Proposal::unfreeze()).await;
    office.ben.act(Act::suspend(name("dev"))).await.unwrap();
    let new_key = office.ledger.rotate_key(&office.keys, None).await.unwrap();

    let since = ask(Changes, |it| it.from = "2027-01-05".parse().ok());
    let routine = |limit| {
        let outcome = "needs approval by manager. It can be claimed by a holder of the role executor";
        format!("A request for spend_money below {limit},000.00 GBP {outcome}.")
    };
    assert_eq!(
        office.reported(&since, "of before after proposed_by approved_by reason").await,
        [
            "principal dev | person: cfo | person: cfo, clerk | ben | cho | growth",
            &format!("rule routine payment | {} | {} | ben | cho | growth", routine(50), routine(90)),
            "comments or layout | - | - | ben | cho | -",
            "claims | open | frozen | cho |  | fraud",
            "claims | frozen | open | ben | cho | -",
            "principal dev | active | suspended | ben |  | -",
            &format!("signing key | {} | {new_key} | - |  | -", office.verifier_key),
        ]
    );
    assert_eq!(office.reported(&all(Changes), "change").await[..11], ["ledger_created"; 11]);
}

#[tokio::test]
async fn exceptions_hold_what_was_prevented_and_what_was_only_detected() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let invoice = office.ana.submit(payment("10").reference("INV-1")).await.unwrap();
    office.ana.approve(&invoice).await.unwrap_err();
    office.ana.submit(Submission::new("launch")).await.unwrap();
    let again = office.ana.submit(payment("10").reference("INV-1")).await.unwrap();
    let warned = office.ben.run(Command::approve(&again).reason("two desks")).await.unwrap().request;
    let claimed = office.payer.claim(&warned, Claim::new()).await.unwrap();
    office.payer.fail(&claimed, attempt(&claimed), Outcome::Unknown, failure()).await.unwrap();
    let listing = || Submission::new("run_command").session("s1").pattern_keys(["ls"]);
    let by_token = office.database.session(office.token("ana")).await.unwrap();
    let allowed = by_token.approve(&office.bot.submit(listing()).await.unwrap()).await.unwrap();
    office.ana.act(Act::grant(Cover::Always { request: allowed.id })).await.unwrap();
    office.bot.submit(listing()).await.unwrap();
    office.ledger.recover(&office.keys, &[name("ben")], "lost laptop").await.unwrap();
    let settled = office.executing().await;
    clock.advance(span("1h"));
    let now = ask(Exceptions, |it| it.at = Some(clock.now()));

    let mut expected = vec![
        "refused | prevented | self_approval | ana | 10.00 | -",
        "denied | prevented | - | ana | - | -",
        "near_duplicate | detected | - | ana | 10.00 | -",
        "warning_overridden | detected | - | ben | 10.00 | two desks",
        "outcome_unknown | detected | - | payer | 10.00 | -",
        "init_token_vote | detected | - | ana | - | -",
        "standing_grant | detected | - | bot | - | -",
        "recovery | detected | - | - | - | lost laptop",
        "outcome_unknown | detected | - | payer | 250.00 | -",
    ];
    assert_eq!(office.reported(&now, "kind control code actor amount reason").await, expected);

    office.payer.complete(&settled, attempt(&settled), None).await.unwrap();
    expected.pop();
    assert_eq!(office.reported(&now, "kind control code actor amount reason").await, expected);
}

#[tokio::test]
async fn a_refused_submission_and_a_denial_under_later_controls_say_what_was_asked_for() {
    let office = Office::open().await;
    office.eva.submit(payment("70")).await.unwrap_err();
    let pending = office.ana.submit(payment("250")).await.unwrap();
    let stricter = edited(&controls(), r#"approvals = [{ role = "manager" }]"#, r#"decision = "deny""#);
    office.change_controls(&stricter).await;
    office.ben.approve(&pending).await.unwrap_err();

    assert_eq!(
        office.reported(&all(Exceptions), "kind action amount payee detail").await[..2],
        [
            "refused | spend_money | 70.00 | ACME Ltd | tried to submit",
            "denied | spend_money | 250.00 | ACME Ltd | the rule \"routine payment\" denies it",
        ]
    );
}

#[tokio::test]
async fn a_change_approved_alone_and_an_attempt_never_reported_are_exceptions() {
    let (office, clock) = Office::on_a_clock(&format!("solo = true\n{}", controls())).await;
    office.ben.approve(&office.ben.propose(Proposal::token(name("ana"))).await.unwrap()).await.unwrap();
    let allowed = office.ana.approve(&office.bot.submit(Submission::new("run_command")).await.unwrap()).await;
    office.bot.claim(&allowed.unwrap(), Claim::new().may_go_unreported()).await.unwrap();
    clock.advance(span("1h"));
    office.ledger.sweep().await.unwrap();

    assert_eq!(
        office.reported(&all(Exceptions), "kind action").await,
        ["approved_alone | countersign.token", "outcome_unknown | run_command"]
    );
}

#[tokio::test]
async fn payments_are_split_if_together_they_reach_their_limit_within_a_week() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let submit = async |amount, payee| office.ana.submit(payment(amount).payee(payee)).await.unwrap();
    submit("49000", "Split Ltd").await;
    submit("49001", "Slow Ltd").await;
    submit("20000", "Small Ltd").await;
    office.ana.withdraw(&submit("49002", "Mistake Ltd").await).await.unwrap();
    let corrected = submit("49003", "Amended Ltd").await;
    clock.advance(span("6d"));
    submit("1000", "split  ltd").await;
    submit("29999.99", "Small Ltd").await;
    submit("49004", "Mistake Ltd").await;
    office.ana.amend(&corrected, Amendment::new().amount(pounds("49005"))).await.unwrap();
    clock.advance(span("1d"));
    submit("49006", "Slow Ltd").await;

    let detail = "2 within 7d come to 50,000.00 GBP, and the rule stops at 50,000.00";
    assert_eq!(
        office.reported(&all(Exceptions), "kind amount detail").await,
        ["49000.00", "1000.00"].map(|amount| format!("split_under_tier | {amount} | {detail}"))
    );
}

#[tokio::test]
async fn reconciliation_sets_what_was_released_beside_the_statements() {
    let office = Office::open().await;
    let paid = office.pay_out(&office.approved("250").await).await;
    office.pay_out(&office.approved("80").await).await;
    office.approved("7").await;
    let server = Served::office(&office);
    let (shell, today) = (server.shell(office.token("ben")), chrono::Utc::now().date_naive());
    let debits =
        format!("{today},{},-250.00\n{today},Casino,-999.00\n{today},Fee,-1.00\n", paid.id.bank_reference());
    shell.write("bank.csv", format!("Date,Description,Amount (GBP)\n{debits}"));
    shell.run(&["statement", "bank.csv"]).exits(1);
    shell.run(&["statement", "bank.csv", "--exclude", "fee"]).exits(1);
    office.executing().await;

    let report = document(&office.report(&all(Reconciliation)).await);

    let mut rows = table(&report["rows"], "state bank amount debit debit_text");
    rows.sort();
    assert_eq!(
        rows,
        [
            "- | excluded | - | 1.00 | Fee",
            "- | paid_without_approval | - | 999.00 | Casino",
            "done | matched | 250.00 | - | -",
            "done | not_on_statement | 80.00 | - | -",
            "executing | still_open | 250.00 | - | -",
        ]
    );
    assert_eq!(report["statement"]["totals"], json!({ "GBP": "580.00" }));
    assert_eq!(report["statement"]["notes"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn aging_says_what_waits_on_whom_and_its_movements_add_up() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    office.pay_out(&office.approved("1").await).await;
    let old = office.ana.submit(payment("20")).await.unwrap();
    let large = office.ana.submit(payment("60000")).await.unwrap();
    clock.set("2027-02-01T12:00:00Z".parse().unwrap());
    office.pay_out(&office.ben.approve(&old).await.unwrap()).await;
    office.ben.approve(&large).await.unwrap();
    clock.set("2027-02-27T12:00:00Z".parse().unwrap());
    let slow = office.ana.submit(payment("300")).await.unwrap();
    clock.advance(span("90m"));
    let unclaimed = office.cho.approve(&slow).await.unwrap();
    clock.set("2027-03-09T12:00:00Z".parse().unwrap());
    office.pay_out(&unclaimed).await;

    let february = ask(Aging, |it| (it.from, it.to) = ("2027-02-01".parse().ok(), "2027-02-28".parse().ok()));
    let report = document(&office.report(&february).await);

    assert_eq!(
        table(&report["rows"], "state age age_hours waiting_for waiting_on"),
        [
            "pending | 30 days or more | 1332.00 | manager; cfo | cho",
            "approved | 1 to 3 days | 36.00 | claim | payer",
        ]
    );
    let figures = &report["statement"]["figures"];
    assert_eq!(
        table(&figures["roll_forward"], "movement requests amount"),
        ["opening | 2 | 60020.00", "submitted | 1 | 300.00", "closed | 1 | 20.00", "closing | 2 | 60300.00"]
    );
    assert_eq!(
        table(&figures["approval_times"], "rule approvals median_hours longest_hours"),
        ["routine payment | 2 | 1.50 | 672.00"]
    );
}

#[tokio::test]
async fn anyone_can_draw_the_sample_again_with_sha256sum_and_sort() {
    let office = Office::open().await;
    office
        .ana
        .run_all((1..=40).map(|amount| Command::submit(payment(&amount.to_string()))).collect())
        .await
        .unwrap();
    let shell = Shell::new();
    shell.write("population.csv", bytes(&office.report(&all(Population)).await, ReportFormat::Csv));
    let sh = |script: &str| {
        let output = Program::new("sh").args(["-ec", script]).current_dir(shell.path("")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines().map(String::from))
    };

    let sample = document(&office.report(&ask(Sample, |it| it.size = Some(25))).await);

    let (drawn, stated) = (table(&sample["rows"], "id"), &sample["statement"]["sample"]);
    let digest =
        sh("tail -n +2 population.csv | cut -d, -f1 > ids; LC_ALL=C sort ids | sha256sum | cut -c1-64");
    assert_eq!((&stated["population_digest"], &stated["population_size"]), (&json!(digest[0]), &json!(40)));
    assert_eq!((sh(stated["command"].as_str().unwrap()), drawn.len()), (drawn.clone(), 25));
    let reseeded = ask(Sample, |it| (it.size, it.seed) = (Some(25), Some("another".into())));
    assert_ne!(office.reported(&reseeded, "id").await, drawn);
}

#[tokio::test]
async fn a_drawn_request_comes_with_its_whole_timeline() {
    let (office, _) = Office::on_a_clock(&controls()).await;
    let made = office.ana.submit(payment("5")).await.unwrap();
    office.ana.approve(&made).await.unwrap_err();
    office.ben.run(Command::reject(&made).reason("no order")).await.unwrap();

    assert_eq!(
        document(&office.report(&all(Sample)).await)["rows"][0]["timeline"],
        json!([
            "2027-01-04 12:00:00 +00:00, position 1, pending: ana asked for spend_money: 5.00 GBP to \"ACME Ltd\".",
            "2027-01-04 12:00:00 +00:00, position 2, pending: ana tried to approve it, and was refused with self_approval.",
            "2027-01-04 12:00:00 +00:00, position 3, rejected: ben rejected it. Reason: \"no order\"",
        ])
    );
}

#[tokio::test]
async fn an_erased_request_is_said_to_be_erased_at_every_position() {
    let office = Office::open().await;
    let made =
        office.ana.submit(payment("5").payee("MARKER").account("MARKER").reason("MARKER")).await.unwrap();
    office.ana.run(Command::approve(&made).reason("MARKER")).await.unwrap_err();
    let approved = office.ben.run(Command::approve(&made).reason("MARKER")).await.unwrap().request;
    office.pay_out(&approved).await;
    let before = office.report(&all(Population)).await.statement().position;
    office.enact_proposal(Proposal::erase(made.id)).await;

    for kind in [Population, Decisions, Exceptions, Reconciliation, Sample, Aging] {
        let position = if kind == Aging { countersign::Position(1) } else { before };
        let report = document(&office.report(&ask(kind, |it| it.position = Some(position))).await);
        assert_eq!(
            table(&report["rows"], "amount payee account reference erased"),
            ["5.00 | (erased) | (erased) | - | true"]
        );
        assert_eq!(report["statement"]["erased"], 1);
        assert!(!report.to_string().contains("MARKER"));
    }
    let changes = office.reported(&all(Changes), "change of approved_by").await;
    assert_eq!(changes.last().unwrap(), &format!("erased | text of request:{} | cho", made.id));
}
