//! The open requests that a proposal of controls would set back.

use countersign::{Act, Backtest, Claim, Command, Proposal, RequestId, State};

use crate::{
    office::{Office, controls, payment},
    story::{edited, name, pounds, span, with_person},
};

fn fates(backtest: &Backtest) -> Vec<(RequestId, State, State, usize)> {
    backtest.voided.requests.iter().map(|it| (it.id, it.state, it.would_be, it.lost_votes.len())).collect()
}

/// Fay takes ben's place as a manager.
fn without_bens_role() -> String {
    with_person(&edited(&controls(), r#"["manager", "admin"]"#, r#"["admin"]"#), "fay", r#"["manager"]"#)
}

#[tokio::test]
async fn a_proposal_that_takes_away_the_role_that_nine_approvals_rest_on_says_so() {
    let office = Office::open().await;
    let mut approved = Vec::new();
    for _ in 0..9 {
        approved.push((office.approved("250").await.id, State::Approved, State::Pending, 1));
    }
    office.cho.approve(&office.ana.submit(payment("300")).await.unwrap()).await.unwrap();
    office.payer.claim(&office.approved("400").await, Claim::new()).await.unwrap();

    let proposal = office.ben.propose(Proposal::controls(without_bens_role())).await.unwrap();

    let backtest = proposal.backtest().unwrap();
    assert_eq!(
        backtest.to_string(),
        "Of 11 requests so far, none would have needed other approvals. It would set back 9 open requests, \
         2,250.00 GBP. It would give 2 powers, and take 1 away."
    );
    assert_eq!(fates(&backtest), approved);
    office.cho.approve(&proposal).await.unwrap();
    assert_eq!(office.ledger.sweep().await.unwrap(), 9);
}

#[tokio::test]
async fn it_lists_what_loses_a_vote_what_needs_more_what_is_rejected_and_what_expires() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let [stale, raised] = [office.approved("250").await.id, office.approved("30000").await.id];
    let half_way = office.approved("90000").await.id;
    clock.advance(span("2d"));
    let tried = async |proposed: String| fates(&office.eva.backtest(&proposed).await.unwrap());
    let (approved, pending) = (State::Approved, State::Pending);

    assert_eq!(tried(without_bens_role()).await[2], (half_way, pending, pending, 1));
    assert_eq!(tried(edited(&controls(), "50000", "20000")).await, [(raised, approved, pending, 0)]);
    let denying = edited(&controls(), r#"approvals = [{ role = "manager" }]"#, r#"decision = "deny""#);
    assert_eq!(tried(denying).await, [stale, raised].map(|id| (id, approved, State::Rejected, 0)));
    let hasty = edited(&controls(), r#""50000""#, "\"50000\"\nuse_within = \"1d\"");
    assert_eq!(tried(hasty).await, [stale, raised].map(|id| (id, approved, State::Expired, 0)));
}

#[tokio::test]
async fn what_a_suspension_has_already_voided_is_not_laid_to_the_proposal() {
    let office = Office::open().await;
    office.approved("250").await;
    office.cho.act(Act::suspend(name("ben"))).await.unwrap();

    assert_eq!(fates(&office.eva.backtest(&without_bens_role()).await.unwrap()), []);
}

#[tokio::test]
async fn a_proposal_lists_ten_of_them_and_counts_and_adds_up_all() {
    let office = Office::open().await;
    let made = office.ana.run_all(vec![Command::submit(payment("100")); 25]).await.unwrap();
    let votes = made.into_iter().map(|made| Command::approve(&made.unwrap().request));
    office.ben.run_all(votes.collect()).await.unwrap();

    let proposal = office.ben.propose(Proposal::controls(without_bens_role())).await.unwrap();

    let (voided, total) = (proposal.backtest().unwrap().voided, pounds("2500"));
    assert_eq!((voided.count, voided.requests.len()), (25, 10));
    assert_eq!(voided.totals, [(total.currency(), total.amount())].into());
}
