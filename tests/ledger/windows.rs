//! Running totals as PostgreSQL keeps them, within a batch, and under races.

use countersign::{Amendment, Claim, Command, Outcome, Request, State, Submission};
use futures_util::future::join_all;

use crate::{
    office::{Office, PEOPLE, payment},
    story::{attempt, failure, pounds, span},
};

/// Under 10,000 in 30 days passes by itself, and the rest needs a manager.
pub fn controls(per: &str) -> String {
    format!(
        r#"{PEOPLE}
        [[rules]]
        name     = "within the limit"
        action   = ["spend_money", "refund"]
        currency = "GBP"
        below    = "10000"
        window   = "30d"
        per      = "{per}"
        decision = "allow"

        [[rules]]
        name      = "over the limit"
        action    = "*"
        approvals = [{{ role = "manager" }}]
        "#
    )
}

/// Whether the submission would pass by itself. It is withdrawn again, and so counts for nothing later.
async fn fits(office: &Office, submission: Submission) -> bool {
    let request = office.ana.submit(submission).await.unwrap();
    office.ana.withdraw(&request).await.unwrap();
    request.state == State::Approved
}

/// The running total for the payee must be exactly this many whole pounds.
async fn assert_total(office: &Office, payee: &str, total: u32) {
    let room = 10_000 - total;
    assert!(
        fits(office, payment(&format!("{}.99", room - 1)).payee(payee)).await,
        "the total is over {total}"
    );
    assert!(!fits(office, payment(&room.to_string()).payee(payee)).await, "the total is under {total}");
}

#[tokio::test]
async fn spellings_of_one_payee_share_one_total() {
    let office = Office::under(&controls("payee")).await;
    for (requester, spelling) in
        [(&office.ana, "ACME Ltd"), (&office.dev, "acme  ltd"), (&office.bot, "ACME Ltd ")]
    {
        requester.submit(payment("3000").payee(spelling)).await.unwrap();
    }

    assert_total(&office, "AC\u{200B}ME\u{A0}LTD", 9000).await;
    assert_total(&office, "ACME Holdings", 0).await;
    office.assert_sound().await;
}

#[tokio::test]
async fn a_total_for_each_requester_spans_their_payees() {
    let office = Office::under(&controls("requester")).await;
    office.ana.submit(payment("4000").payee("Bolt Ltd")).await.unwrap();
    office.ana.submit(Submission::new("spend_money").amount(pounds("1000"))).await.unwrap();

    assert_eq!(office.dev.submit(payment("9000")).await.unwrap().state, State::Approved);
    assert_total(&office, "ACME Ltd", 5000).await;
    office.assert_sound().await;
}

#[tokio::test]
async fn a_busy_hour_counts_whole_and_in_part_before_and_after_its_total_is_rebuilt() {
    let (office, clock) = Office::on_a_clock(&controls("payee")).await;
    let (noon, mut made) = (clock.now(), Vec::new());
    for _ in 0..100 {
        made.push(office.ana.submit(payment("10")).await.unwrap());
        clock.advance(span("1s"));
    }
    for request in [&made[0], &made[70]] {
        office.ana.withdraw(request).await.unwrap();
    }

    for (age, total) in [("1s", 970), ("49s", 490)] {
        clock.set(noon + span("30d") + span(age));
        assert_total(&office, "ACME Ltd", total).await;
        office.tamper("UPDATE countersign.hourly_totals SET total = 0, amounts[1] = 7").await;
        let found = office.ledger.check_projection().await.unwrap().differences;
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.table)), ["hourly_totals"]);
        office.ledger.rebuild_projection().await.unwrap();
        assert_total(&office, "ACME Ltd", total).await;
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_payment_leaves_the_window_exactly_its_length_after_it_was_submitted() {
    let (office, clock) = Office::on_a_clock(&controls("payee")).await;
    let noon = clock.now();
    // On the hour, within it, at its last second and on the next, because totals are kept by the hour.
    let times = [noon, noon + span("30m"), noon + span("3599s"), noon + span("1h")];
    for time in times {
        clock.set(time);
        office.ana.submit(payment("1000")).await.unwrap();
    }

    for (time, left) in times.into_iter().zip([3000, 2000, 1000, 0]) {
        clock.set(time + span("30d") - span("1s"));
        assert_total(&office, "ACME Ltd", left + 1000).await;
        clock.set(time + span("30d"));
        assert_total(&office, "ACME Ltd", left).await;
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn only_requests_that_ended_unpaid_stop_counting() {
    let office = Office::under(&controls("payee")).await;
    let submit = async || office.ana.submit(payment("1000")).await.unwrap();
    let claim = async || office.payer.claim(&submit().await, Claim::new()).await.unwrap();
    let fail = async |outcome| {
        let claimed = claim().await;
        office.payer.fail(&claimed, attempt(&claimed), outcome, failure()).await.unwrap()
    };

    office.ana.withdraw(&submit().await).await.unwrap();
    office.ben.expire(&submit().await).await.unwrap();
    office.ben.reject(&office.ana.submit(payment("20000")).await.unwrap()).await.unwrap();
    fail(Outcome::Terminal).await;
    assert_total(&office, "ACME Ltd", 0).await;

    fail(Outcome::Retryable).await;
    fail(Outcome::Unknown).await;
    let (_executing, paid) = (claim().await, claim().await);
    office.payer.complete(&paid, attempt(&paid), None).await.unwrap();
    assert_total(&office, "ACME Ltd", 4000).await;

    office.ledger.rebuild_projection().await.unwrap();
    assert_total(&office, "ACME Ltd", 4000).await;
    office.assert_sound().await;
}

#[tokio::test]
async fn an_amended_request_counts_once_as_it_now_stands() {
    let office = Office::under(&controls("payee")).await;
    office.ana.submit(payment("1000")).await.unwrap();
    let id = office.ana.submit(payment("6000")).await.unwrap().id;
    let amend = async |changes| office.ana.amend(id, changes).await.unwrap().state;

    assert_eq!(amend(Amendment::new().amount(pounds("9000"))).await, State::Pending);
    assert_eq!(amend(Amendment::new().amount(pounds("8000"))).await, State::Approved);
    assert_total(&office, "ACME Ltd", 9000).await;

    assert_eq!(amend(Amendment::new().payee("Bolt Ltd")).await, State::Approved);
    assert_total(&office, "ACME Ltd", 1000).await;
    assert_total(&office, "Bolt Ltd", 8000).await;
    office.assert_sound().await;
}

#[tokio::test]
async fn each_command_of_a_batch_counts_those_before_it() {
    let office = Office::under(&controls("payee")).await;
    let stored = office.ana.submit(payment("6000")).await.unwrap();
    let submit = |amount| Command::submit(payment(amount));
    let lower = Command::amend(stored.id, Amendment::new().amount(pounds("1000")));

    let batch = vec![
        submit("3000"),
        lower,
        submit("5000"),
        Command::withdraw(stored.id),
        submit("1999"),
        submit("1"),
    ];
    let results = office.ana.run_all(batch).await.unwrap();

    let states = Vec::from_iter(results.into_iter().map(|result| result.unwrap().request.state.as_str()));
    assert_eq!(states, ["approved", "approved", "approved", "withdrawn", "approved", "pending"]);
    office.assert_sound().await;
}

#[tokio::test]
async fn of_fifty_simultaneous_payments_of_two_thousand_exactly_four_pass() {
    let office = Office::under(&controls("payee")).await;
    let sessions = [office.ana.clone(), office.second_handle().await.acting_as("ana").unwrap()];

    for (writers, payee) in [(1, "ACME Ltd"), (2, "Bolt Ltd")] {
        let answers =
            join_all((0..50).map(|nth| sessions[nth % writers].submit(payment("2000").payee(payee)))).await;

        let requests: Vec<Request> = answers.into_iter().map(Result::unwrap).collect();
        let count = |state| requests.iter().filter(|request| request.state == state).count();
        assert_eq!((count(State::Approved), count(State::Pending)), (4, 46), "with {writers} writers");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_payment_counts_one_whose_transaction_was_still_open_when_it_arrived() {
    let office = Office::under(&controls("payee")).await;
    office.ana.submit(payment("1")).await.unwrap();
    let mut sql = office.sql().await;
    let transaction = sql.transaction().await.unwrap();
    office.dev.run_in(&transaction, Command::submit(payment("6000"))).await.unwrap();

    let (second, ()) = tokio::join!(office.ana.submit(payment("6000")), async {
        office.until_waiting_for_the_ledger(1).await;
        transaction.commit().await.unwrap();
    });

    assert_eq!(second.unwrap().state, State::Pending);
    office.assert_sound().await;
}

#[tokio::test]
async fn the_largest_amounts_add_up_without_overflow() {
    let office = Office::under(&controls("payee")).await;
    for _ in 0..2 {
        let largest = Command::submit(payment("999999999999999999.99"));
        office.ana.run_all(vec![largest; 20]).await.unwrap();
    }

    assert!(!fits(&office, payment("0.01")).await);
    office.assert_sound().await;
}
