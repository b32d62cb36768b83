//! Changes to the ledger itself: how they are proposed and shown, and how they reach every process.

use countersign::{Act, Claim, Command, Filter, Proposal, Setup, State, Version};

use crate::{
    office::{Office, controls, payment},
    story::{attempt, code, edited, name, routing, with_person},
};

const DEV: &str = "dev   = { kind = \"person\", roles = [\"cfo\"] }";

fn with_limit(limit: &str) -> String {
    edited(&controls(), "\"50000\"", &format!("\"{limit}\""))
}

#[tokio::test]
async fn new_controls_are_shown_as_a_diff_and_take_effect_with_a_second_admins_approval() {
    let office = Office::open().await;
    let elsewhere = office.second_handle().await.acting_as("ana").unwrap();
    let saved_on_windows = with_limit("70000").replace('\n', "\r\n");

    let proposal = office.ben.propose(Proposal::controls(&saved_on_windows)).await.unwrap();

    let payload: serde_json::Value = proposal.payload.as_ref().unwrap().decode().unwrap();
    let changed =
        payload["diff"].as_str().unwrap().lines().skip(2).filter(|line| line.starts_with(['-', '+']));
    assert_eq!(Vec::from_iter(changed), ["-below     = \"50000\"", "+below     = \"70000\""]);
    assert_eq!(
        (proposal.action.as_str(), &proposal.waiting_for),
        ("countersign.controls", &vec!["admin".into()])
    );
    let before = elsewhere.submit(payment("60000")).await.unwrap();
    assert_eq!((routing(&before).1, before.controls_version), ("large payment", Version(1)));

    let done = office.cho.approve(&proposal).await.unwrap();

    assert_eq!((done.state, done.version), (State::Done, Version(2)));
    let in_force = office.eva.controls().await.unwrap();
    assert_eq!((in_force.version, in_force.controls), (Version(2), saved_on_windows));
    let after = elsewhere.submit(payment("60000")).await.unwrap();
    assert_eq!((routing(&after).1, after.controls_version), ("routine payment", Version(2)));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_proposal_against_outdated_controls_cannot_land() {
    let office = Office::open().await;
    let propose = async |limit| office.ben.propose(Proposal::controls(with_limit(limit))).await.unwrap();
    let (first, same_batch, later, swept) =
        (propose("1000").await, propose("2000").await, propose("3000").await, propose("4000").await);

    let results =
        office.cho.run_all(vec![Command::approve(&first), Command::approve(&same_batch)]).await.unwrap();

    assert!(results[0].is_ok() && results[1].is_err());
    assert_eq!(code(office.cho.approve(&later).await), "invalid_transition");
    assert_eq!(office.ledger.sweep().await.unwrap(), 1);
    for outdated in [same_batch, later, swept] {
        assert_eq!(office.state_of(&outdated).await, State::Rejected);
    }
    assert_eq!(
        code(office.ben.propose(Proposal::controls(controls()).replaces(Version(1))).await),
        "invalid_input"
    );
    assert_eq!(office.eva.controls().await.unwrap().controls, with_limit("1000"));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_removed_name_is_shut_out_and_never_given_again() {
    let office = Office::open().await;
    let dev = office.database.session(office.token("dev")).await.unwrap();
    let with_fay = edited(&controls(), DEV, &DEV.replace("dev", "fay"));

    office.change_controls(&with_fay).await;
    office.change_controls(&(with_fay.clone() + "# a later version")).await;

    assert_eq!(code(dev.list(&Filter::default()).await), "unauthenticated");
    assert_eq!(code(dev.submit(payment("1")).await), "unauthenticated");
    for spelling in ["dev", "Dev"] {
        let error =
            office.ben.propose(Proposal::controls(with_person(&with_fay, spelling, "[]"))).await.unwrap_err();
        assert!(error.to_string().contains("never reused"), "{error}");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn one_admin_suspends_at_once_and_two_reinstate() {
    let office = Office::open().await;
    let elsewhere = office.second_handle().await.acting_as("ana").unwrap();
    let request = elsewhere.submit(payment("250")).await.unwrap();
    elsewhere.request(request.id).await.unwrap();
    assert_eq!(code(office.dev.act(Act::suspend(name("ana"))).await), "forbidden");
    assert_eq!(code(office.ben.act(Act::suspend(name("anna"))).await), "invalid_input");
    assert_eq!(code(office.ben.propose(Proposal::reinstate(name("ana"))).await), "invalid_input");

    office.ben.act(Act::suspend(name("ana")).reason("lost her laptop")).await.unwrap();
    office.change_controls(&with_limit("1000")).await;
    let reinstatement = office.ben.propose(Proposal::reinstate(name("ana"))).await.unwrap();

    assert_eq!(office.eva.controls().await.unwrap().suspended, [name("ana")]);
    assert_eq!(code(office.ben.approve(&reinstatement).await), "self_approval");
    assert_eq!(code(elsewhere.request(request.id).await), "unauthenticated");
    assert_eq!(code(elsewhere.withdraw(&request).await), "unauthenticated");
    office.cho.approve(&reinstatement).await.unwrap();
    assert_eq!(code(elsewhere.withdraw(&request).await), "ok");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_freeze_stops_claims_alone_until_two_admins_end_it() {
    let office = Office::open().await;
    let under_way = office.executing().await;
    assert_eq!(code(office.payer.act(Act::freeze()).await), "forbidden");
    assert_eq!(code(office.ben.propose(Proposal::unfreeze()).await), "invalid_input");

    office.second_handle().await.acting_as("ben").unwrap().act(Act::freeze()).await.unwrap();

    let approved = office.approved("250").await;
    assert_eq!(approved.waiting_for, ["countersign.unfreeze"]);
    assert_eq!(code(office.payer.complete(&under_way, attempt(&under_way), None).await), "ok");
    let thaw = office.ben.propose(Proposal::unfreeze()).await.unwrap();
    assert_eq!(code(office.payer.claim(&approved, Claim::new()).await), "frozen");
    office.cho.approve(&thaw).await.unwrap();
    assert_eq!(code(office.payer.claim(&approved, Claim::new()).await), "ok");
    assert_eq!(office.refusals_of(&approved).await, ["payer: frozen"]);
    office.assert_sound().await;
}

#[tokio::test]
async fn controls_that_are_not_valid_are_refused_with_their_line_at_the_start_and_in_a_proposal() {
    let office = Office::open().await;
    let broken = "\n[principals";

    let at_the_start = Setup::new("main", broken).check().unwrap_err();
    let proposed = office.ben.propose(Proposal::controls(broken)).await.unwrap_err();

    assert_eq!([at_the_start.code(), proposed.code()], ["invalid_input"; 2]);
    for message in [at_the_start.to_string(), proposed.to_string()] {
        assert!(message.contains("line 2:"), "{message}");
    }
}

#[test]
fn a_ledger_name_must_be_safe_as_a_file_name() {
    for name in ["", "../main", "a b", "main.key", &"n".repeat(64)] {
        assert_eq!(Setup::new(name, controls()).check().unwrap_err().code(), "invalid_input", "{name}");
    }
    assert_eq!(Setup::new("north_2-b", controls()).check(), Ok(()));
}
