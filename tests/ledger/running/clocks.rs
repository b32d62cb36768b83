//! A clock that is set back. One that is far from the database's is in `store`.

use countersign::{Claim, State};

use crate::{
    office::{Office, controls, payment},
    story::{code, span},
};

#[tokio::test]
async fn event_times_never_go_back_and_a_deadline_that_has_passed_does_not_revive() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let noon = clock.now();
    let request = office.ana.submit(payment("250").expires_at(noon + span("30m"))).await.unwrap();
    office.ben.approve(&request).await.unwrap();
    clock.advance(span("1h"));
    let earlier = office.ana.submit(payment("1")).await.unwrap();

    clock.set(noon);

    assert!(office.ana.submit(payment("2")).await.unwrap().created_at >= earlier.created_at);
    assert_eq!(code(office.payer.claim(request.id, Claim::new()).await), "invalid_transition");
    assert_eq!(office.state_of(&request).await, State::Expired);
    office.assert_sound().await;
}
