//! History, run under other controls.

use countersign::{
    Amendment, Backtest, Command, Database, Effect, Filter, PayeeChange, Proposal, RequestId, State,
    Submission, Version,
};

use crate::{
    office::{Office, PEOPLE, connect, controls, new_database, payment},
    story::{code, edited, pounds, run_json, span, with_person},
};

fn effects(backtest: &Backtest) -> Vec<(RequestId, Effect)> {
    backtest.requests.iter().map(|request| (request.id, request.shift.effect)).collect()
}

/// Payments pass while their payee's total is below 1,000 in a week. The rest get this.
fn a_budget_and_then(otherwise: &str) -> String {
    let budget = "currency = \"GBP\"\nbelow = \"1000\"\nwindow = \"7d\"\ndecision = \"allow\"";
    let rule = |name, rest| format!("[[rules]]\nname = \"{name}\"\naction = \"spend_money\"\n{rest}\n");
    format!("{PEOPLE}{}{}", rule("budget", budget), rule("beyond", otherwise))
}

#[tokio::test]
async fn requests_that_would_have_needed_more_fewer_or_other_approvals_are_listed() {
    let office = Office::open().await;
    let submit = async |submission| office.ana.submit(submission).await.unwrap().id;
    submit(payment("250")).await;
    let more = submit(payment("30000")).await;
    let fewer = submit(payment("300").label("cost_centre", "it")).await;
    let other = submit(payment("90000")).await;
    let proposed = [("50000", "20000"), ("\"200\"", "\"500\""), ("ordered    = true", "")];
    let proposed = proposed.iter().fold(controls(), |controls, (from, to)| edited(&controls, from, to));
    let size = office.log_size().await;

    let backtest = office.eva.backtest(&proposed).await.unwrap();

    assert_eq!(effects(&backtest), [(more, Effect::More), (fewer, Effect::Fewer), (other, Effect::Other)]);
    let counts = "Of 4 requests so far, 1 would have needed more approvals, 1 fewer and 1 other ones.";
    assert!(backtest.to_string().starts_with(counts), "{backtest}");
    let shift = &backtest.requests[0].shift;
    assert_eq!(shift.was.to_string(), "routine payment: approval by manager");
    assert_eq!(shift.would_be.to_string(), "large payment: approval by manager (2) and cfo");
    assert_eq!(backtest.shifts[0].shift.effect, Effect::Fewer);
    assert_eq!((backtest.events as i64, office.log_size().await), (size, size));
}

#[tokio::test]
async fn a_proposal_is_compared_with_the_controls_in_force_and_not_with_those_of_each_requests_moment() {
    let with_limit = |limit| edited(&controls(), "50000", limit);
    let office = Office::under(&with_limit("10000")).await;
    office.ana.submit(payment("5000")).await.unwrap();
    let between = office.ana.submit(payment("600")).await.unwrap();
    office.change_controls(&with_limit("500")).await;

    let backtest =
        office.ben.propose(Proposal::controls(with_limit("800"))).await.unwrap().backtest().unwrap();

    assert_eq!((backtest.more, effects(&backtest)), (0, vec![(between.id, Effect::Fewer)]));
    assert_eq!(backtest.requests[0].shift.was.rule.as_deref(), Some("large payment"));
    assert_eq!(backtest.compared_with, Some(Version(2)));
    assert_eq!(effects(&office.eva.backtest(&with_limit("500")).await.unwrap()), []);
}

#[tokio::test]
async fn a_change_of_the_fallback_alone_is_noticed() {
    let with_fallback = |after: &str| {
        let fallback = format!("below = \"50000\"\nfallback = {{ role = \"cfo\", after = \"{after}\" }}");
        edited(&controls(), "below     = \"50000\"", &fallback)
    };
    let office = Office::under(&with_fallback("3d")).await;
    let request = office.ana.submit(payment("250")).await.unwrap();

    for (proposed, would_be) in [
        (with_fallback("1h"), "approval by manager, with cfo as the fallback after 1h"),
        (controls(), "approval by manager"),
    ] {
        let backtest = office.eva.backtest(&proposed).await.unwrap();

        assert_eq!(effects(&backtest), [(request.id, Effect::Other)]);
        assert_eq!(backtest.requests[0].shift.would_be.approvals, would_be);
    }
}

#[tokio::test]
async fn dropping_the_need_for_a_signature_counts_as_other_approvals() {
    let signed = crate::signing::Keyring::new().controls();
    let office = Office::under(&signed).await;
    let request = office.ana.submit(payment("250")).await.unwrap();

    let backtest = office.eva.backtest(&edited(&signed, "signed = true", "")).await.unwrap();

    assert_eq!(effects(&backtest), [(request.id, Effect::Other)]);
}

#[tokio::test]
async fn a_seat_whose_only_holder_leaves_would_have_had_nobody() {
    let by_label = edited(&controls(), r#"[{ role = "manager" }]"#, r#"[{ role = "budget:{team}" }]"#);
    let office = Office::under(&with_person(&by_label, "fay", r#"["budget:it"]"#)).await;
    office.ana.submit(payment("250").label("team", "it")).await.unwrap();

    let backtest = office.eva.backtest(&by_label).await.unwrap();

    assert_eq!(backtest.requests[0].shift.would_be.approvals, "denied, since nobody holds budget:it");
}

#[tokio::test]
async fn changes_to_the_register_are_tested_and_an_admins_block_is_not() {
    let office = Office::open().await;
    let change = |account: &str| Proposal::payee(PayeeChange::new("Birch").accounts([account]));
    let mut changes = Vec::new();
    for account in ["11-11", "22-22"] {
        let proposed = office.ana.propose(change(account)).await.unwrap();
        changes.push((office.ben.approve(&proposed).await.unwrap().id, Effect::Fewer));
    }
    office.ben.propose(Proposal::payee(PayeeChange::new("Birch").blocked(true))).await.unwrap();
    let unchecked = "[[rules]]\nname = \"payees\"\naction = \"countersign.payee\"\ndecision = \"allow\"";

    let backtest = office.eva.backtest(&format!("{}{unchecked}", controls())).await.unwrap();

    assert_eq!((backtest.tested, effects(&backtest)), (2, changes));
}

#[tokio::test]
async fn the_first_releases_proposals_are_still_read_and_its_payments_are_said_to_lack_flags() {
    let url = new_database().await;
    connect(&url).await.batch_execute(include_str!("../../formats/1/database.sql")).await.unwrap();
    let ledger = Database::connect(&url).await.unwrap().ledger("main").await.unwrap();
    let eva = ledger.acting_as("eva").unwrap();
    let requests = eva.list(&Filter::default()).await.unwrap().items;
    let in_force = eva.controls().await.unwrap().controls;
    let for_new_payees =
        "[[rules]]\nname = \"new\"\naction = \"*\"\nflagged = \"new_payee\"\ndecision = \"deny\"\n[[rules]]";

    let stored = requests.iter().find_map(|request| request.backtest()).unwrap();
    let same = eva.backtest(&in_force).await.unwrap();
    let flagged = eva.backtest(&edited(&in_force, "[[rules]]", for_new_payees)).await.unwrap();

    assert_eq!((stored.other, stored.compared_with, stored.voided.count), (1, None, 0));
    assert_eq!((same.unscreened, effects(&same)), (0, vec![]));
    assert!(
        flagged.unscreened > 0 && flagged.unscreened <= flagged.tested && flagged.more == 0,
        "{flagged:?}"
    );
}

#[tokio::test]
async fn a_new_window_adds_up_what_stood_at_each_submission() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let submit = async |amount| office.ana.submit(payment(amount)).await.unwrap();
    let first = submit("600").await;
    let withdrawn = submit("300").await;
    office.ana.withdraw(&withdrawn).await.unwrap();
    let fits = submit("399").await;
    submit("1").await;
    clock.advance(span("7d"));
    let next_week = submit("999").await;

    let backtest =
        office.ben.backtest(&a_budget_and_then("approvals = [{ role = \"manager\" }]")).await.unwrap();

    assert_eq!(
        effects(&backtest),
        [first, withdrawn, fits, next_week].map(|passes| (passes.id, Effect::Fewer))
    );
}

#[tokio::test]
async fn a_request_that_would_have_been_denied_is_in_no_total_and_one_that_would_not_is() {
    let (strict, lenient) = ("decision = \"deny\"", "approvals = [{ role = \"cfo\" }]");
    for (real, proposed, expected) in
        [(lenient, strict, [Effect::More, Effect::Fewer]), (strict, lenient, [Effect::Fewer, Effect::More])]
    {
        let office = Office::under(&a_budget_and_then(real)).await;
        let large = office.ana.submit(payment("5000")).await.unwrap();
        let small = office.ana.submit(payment("10")).await.unwrap();

        let backtest = office.ben.backtest(&a_budget_and_then(proposed)).await.unwrap();

        assert_eq!(effects(&backtest), [(large.id, expected[0]), (small.id, expected[1])]);
    }
}

#[tokio::test]
async fn an_amended_request_counts_once_and_a_leavers_requests_as_they_were() {
    let office = Office::open().await;
    let (lowered, raised) = (office.approved("30000").await, office.approved("30000").await);
    office.ana.amend(&lowered, Amendment::new().amount(pounds("300"))).await.unwrap();
    office.ana.amend(&raised, Amendment::new().amount(pounds("40000"))).await.unwrap();
    office.ana.submit(payment("20").label("cost_centre", "it")).await.unwrap();
    let without_ana = controls().replace("ana   =", "zoe   =").replace("owner = \"ana\"", "owner = \"zoe\"");

    let backtest = office.ben.backtest(&edited(&without_ana, "50000", "20000")).await.unwrap();

    assert_eq!((backtest.tested, backtest.more, effects(&backtest)), (3, 1, vec![(raised.id, Effect::More)]));
    assert_eq!(backtest.requests[0].amount, Some(pounds("40000")));
}

#[tokio::test]
async fn only_admins_and_auditors_run_one_and_only_of_sound_controls() {
    let office = Office::open().await;

    assert_eq!(code(office.ana.backtest(&controls()).await), "forbidden");
    let error = office.eva.backtest(&edited(&controls(), "below ", "belwo ")).await.unwrap_err();
    assert!(error.code() == "invalid_input" && error.to_string().contains("belwo"), "{error}");
}

#[tokio::test]
async fn a_proposal_carries_the_ledgers_own_short_summary_with_no_free_text() {
    let office = Office::open().await;
    let large = |_| Command::submit(payment("30000").payee("Zephyr").reason("roof"));
    office.ana.run_all((0..25).map(large).collect()).await.unwrap();
    let proposed = edited(&controls(), "50000", "20000");

    let proposal = office.ben.propose(Proposal::controls(&proposed)).await.unwrap();

    let summary = office.cho.request(proposal.id).await.unwrap().backtest().unwrap();
    assert_eq!((summary.more, summary.shifts[0].count, summary.requests.len()), (25, 25, 10));
    let payload = proposal.payload.clone().unwrap();
    assert!(!payload.as_str().contains("Zephyr") && !payload.as_str().contains("roof"));

    let own = serde_json::json!({ "command": "propose", "change": "controls", "controls": proposed, "backtest": summary });
    assert_eq!(code(run_json(&office.ben, &own.to_string()).await), "invalid_input");
    let lookalike = office.ana.submit(Submission::new("spend_money").payload(payload)).await.unwrap();
    assert_eq!(lookalike.backtest(), None);
}

#[tokio::test]
async fn a_proposal_in_the_callers_transaction_has_one_and_a_repeated_one_is_a_replay() {
    let office = Office::open().await;
    office.approved("30000").await;
    let propose =
        || Command::propose(Proposal::controls(edited(&controls(), "50000", "20000"))).idempotency_key("k");
    let mut client = office.sql().await;
    let transaction = client.transaction().await.unwrap();
    let first = office.ben.run_in(&transaction, propose()).await.unwrap();
    transaction.commit().await.unwrap();
    office.approved("30000").await;

    let again = office.ben.run(propose()).await.unwrap();

    assert_eq!(first.request.backtest().unwrap().more, 1);
    assert_eq!((again.replayed, again.request), (true, first.request));
}

#[tokio::test]
async fn a_damaged_log_has_no_backtest_and_its_controls_can_still_be_changed() {
    let office = Office::open().await;
    office.approved("250").await;
    let damage = r#"INSERT INTO countersign.contents SELECT 2, ledger, '{}' FROM countersign.ledgers"#;
    office.sql().await.batch_execute(damage).await.unwrap();

    assert!(office.ben.backtest(&controls()).await.unwrap_err().to_string().contains("event 2"));
    let proposal =
        office.ben.propose(Proposal::controls(edited(&controls(), "50000", "20000"))).await.unwrap();
    assert_eq!(proposal.backtest(), None);
    assert_eq!(office.cho.approve(&proposal).await.unwrap().state, State::Done);
}

#[tokio::test]
async fn a_back_test_of_recent_history_states_its_horizon_and_still_reviews_older_approvals() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let old = office.approved("30000").await;
    office.ana.withdraw(&office.ana.submit(payment("30000")).await.unwrap()).await.unwrap();
    clock.advance(span("1d"));
    let recent = office.ana.submit(payment("30000")).await.unwrap();
    let stricter = edited(&controls(), "50000", "20000");

    let backtest = office.eva.backtest_of_the_last(1, &stricter).await.unwrap();

    assert_eq!(effects(&backtest), [(recent.id, Effect::More)]);
    assert_eq!(Vec::from_iter(backtest.voided.requests.iter().map(|it| it.id)), [old.id]);
    let horizon = backtest.horizon.unwrap();
    assert_eq!(
        (horizon.position, horizon.at, horizon.has_all_open_requests),
        (recent.position, clock.now(), true)
    );
    assert!(backtest.to_string().starts_with("Of 1 request since 2027-01-05"), "{backtest}");
    let whole = office.eva.backtest_of_the_last(6, &stricter).await.unwrap();
    assert_eq!((whole.tested, whole.horizon), (3, None));
}
