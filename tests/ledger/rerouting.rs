//! How a change of controls or people reaches lists, sweeps and the rest of its batch.

use countersign::{Act, Claim, Command, Filter, Proposal, Request, State, Version};

use crate::{
    office::{Office, controls, payment},
    story::{code, edited, listed, name, routing, with_person},
};

fn with_mia(controls: &str) -> String {
    with_person(controls, "mia", r#"["manager"]"#)
}

/// The claim must be refused. Returns the request as the attempt left it.
async fn after_a_refused_claim(office: &Office, request: &Request) -> Request {
    let error = office.payer.claim(request, Claim::new()).await.unwrap_err();
    let after = office.request(request.id).await;
    assert_eq!((error.code(), error.transition().unwrap().from), ("invalid_transition", after.state));
    after
}

#[tokio::test]
async fn a_vote_counts_again_if_its_voter_is_reinstated_before_anything_rests_on_it() {
    let office = Office::under(&with_mia(&controls())).await;
    let approved =
        office.person("mia").approve(&office.ana.submit(payment("250")).await.unwrap()).await.unwrap();
    office.ben.act(Act::suspend(name("mia"))).await.unwrap();
    assert_eq!(office.request(approved.id).await.waiting_for, ["manager"]);

    office.cho.approve(&office.ben.propose(Proposal::reinstate(name("mia"))).await.unwrap()).await.unwrap();

    assert_eq!(code(office.payer.claim(&approved, Claim::new()).await), "ok");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_request_that_a_looser_rule_passed_is_pending_under_the_tighter_one() {
    let office = Office::open().await;
    let supplies =
        async |amount| office.ana.submit(payment(amount).label("cost_centre", "it")).await.unwrap();
    let (too_much, still_fine) = (supplies("150").await, supplies("50").await);
    office.change_controls(&edited(&controls(), "\"200\"", "\"100\"")).await;

    let sent_back = after_a_refused_claim(&office, &too_much).await;
    let claimed = office.payer.claim(&still_fine, Claim::new()).await.unwrap();

    assert_eq!(
        (routing(&sent_back), sent_back.controls_version),
        ((State::Pending, "routine payment"), Version(2))
    );
    assert_eq!(sent_back.digest, too_much.digest);
    assert_eq!((claimed.version, claimed.controls_version), (Version(2), Version(2)));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_pending_request_moves_to_its_new_approvers() {
    let office = Office::under(&with_mia(&controls())).await;
    let voted_on = office.ana.submit(payment("250")).await.unwrap();
    let swept = office.ana.submit(payment("250")).await.unwrap();
    office
        .change_controls(&edited(&with_mia(&controls()), "[{ role = \"manager\" }]", "[{ role = \"cfo\" }]"))
        .await;

    assert_eq!(code(office.person("mia").approve(&voted_on).await), "forbidden");
    assert_eq!(office.dev.approve(&voted_on).await.unwrap().state, State::Approved);
    assert_eq!(office.ledger.sweep().await.unwrap(), 1);

    assert_eq!(listed(&office.dev, &Filter::default()).await, [voted_on.id, swept.id]);
    assert_eq!(office.request(swept.id).await.waiting_for, ["cfo"]);
    office.assert_sound().await;
}

#[tokio::test]
async fn new_controls_hold_for_the_very_next_command_of_their_batch() {
    let office = Office::open().await;
    office.ana.submit(payment("30000")).await.unwrap();
    let windowed = edited(&controls(), "\"50000\"", "\"50000\"\nwindow = \"30d\"");
    let proposal = office.ben.propose(Proposal::controls(windowed)).await.unwrap();
    let submit = |amount| Command::submit(payment(amount));

    let results =
        office.cho.run_all(vec![submit("10000"), Command::approve(&proposal), submit("10000")]).await;

    let rules = Vec::from_iter(results.unwrap().into_iter().map(|result| result.unwrap().request.rule));
    assert_eq!(rules, [Some("routine payment".into()), None, Some("large payment".into())]);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_sweep_shows_an_approved_request_to_its_new_claimants() {
    let office = Office::open().await;
    let approved = office.approved("250").await;
    let rule = r#"approvals = [{ role = "manager" }]"#;
    office.change_controls(&edited(&controls(), rule, &format!("{rule}\nclaimed_by = \"cfo\""))).await;

    assert_eq!(office.ledger.sweep().await.unwrap(), 1);

    let found = office.dev.list(&Default::default()).await.unwrap().items.remove(0);
    assert_eq!((found.id, found.approvals.len()), (approved.id, 1));
    assert_eq!(office.dev.claim(&found, Claim::new()).await.unwrap().state, State::Executing);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_request_whose_seats_were_filled_by_a_change_of_roles_says_that_it_is_stuck() {
    let seats = |seats| edited(&with_mia(&controls()), r#"[{ role = "manager" }]"#, seats);
    let (office, with_a_cfo) = (
        Office::under(&seats(r#"[{ role = "manager", count = 3 }]"#)).await,
        seats(r#"[{ role = "manager" }, { role = "cfo" }]"#),
    );
    let asked = office.ana.submit(payment("250")).await.unwrap();
    office.cho.approve(&office.ben.approve(&asked).await.unwrap()).await.unwrap();
    office.change_controls(&with_a_cfo).await;
    office.ledger.sweep().await.unwrap();
    assert_eq!(office.request(asked.id).await.stuck, None);

    office
        .change_controls(&edited(&with_a_cfo, r#"["manager", "admin"]"#, r#"["manager", "admin", "cfo"]"#))
        .await;
    office.ledger.sweep().await.unwrap();

    let request = office.request(asked.id).await;
    assert_eq!(request.state, State::Pending);
    assert!(request.stuck.unwrap().contains("must be asked for again"));
}
