//! What waits for a principal's vote, and who is woken when that changes.

use countersign::{Amendment, Command, Filter, InboxWatch, RequestId, Session};

use crate::{
    office::{Office, controls, payment},
    story::{edited, filter, pounds, span},
};

async fn inbox(session: &Session) -> Vec<RequestId> {
    session.inbox(&Filter::default()).await.unwrap().items.iter().map(|request| request.id).collect()
}

/// Fails by never ending, if the change that makes the inbox so is not announced.
async fn until_announced(watch: &mut InboxWatch, session: &Session, expected: &[RequestId]) {
    while {
        watch.changed().await.unwrap();
        inbox(session).await != expected
    } {}
}

#[tokio::test]
async fn an_inbox_holds_what_its_owner_can_vote_on_now() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let large = office.ana.submit(payment("60000")).await.unwrap().id;
    let brief = office.ana.submit(payment("1").expires_at(clock.now() + span("1h"))).await.unwrap().id;
    let bens_own = office.ben.submit(payment("2")).await.unwrap().id;
    assert_eq!(
        (inbox(&office.ben).await, inbox(&office.cho).await),
        (vec![large, brief], vec![large, brief, bens_own])
    );
    for idle in [&office.ana, &office.dev, &office.eva, &office.payer, &office.bot] {
        assert_eq!(inbox(idle).await, [], "{}", idle.name());
    }

    clock.advance(span("1h"));
    office.ben.approve(large).await.unwrap();
    assert_eq!((inbox(&office.ben).await, inbox(&office.dev).await), (vec![], vec![]));

    office.cho.approve(large).await.unwrap();
    assert_eq!((inbox(&office.cho).await, inbox(&office.dev).await), (vec![bens_own], vec![large]));
}

#[tokio::test]
async fn its_pages_are_full_however_much_lies_between_their_items() {
    let office = Office::open().await;
    let mut expected = Vec::new();
    for _ in 0..3 {
        office.ben.run_all(vec![Command::submit(payment("1")); 120]).await.unwrap();
        expected.push(office.ana.submit(payment("1")).await.unwrap());
    }

    let first = office.ben.inbox(&filter(|filter| filter.limit = Some(2))).await.unwrap();
    let second = office.ben.inbox(&filter(|filter| filter.cursor = first.next)).await.unwrap();

    assert_eq!((&first.items[..], &second.items[..], second.next), (&expected[..2], &expected[2..], None));
}

#[tokio::test]
async fn a_watcher_hears_of_arrivals_amendments_and_new_roles_from_any_process() {
    let by_amount = edited(&controls(), r#"{ role = "manager", count = 2 }, "#, "");
    let office = Office::under(&by_amount).await;
    let dev = office.second_handle().await.acting_as("dev").unwrap();
    let mut watch = dev.watch_inbox().await.unwrap();

    let large = office.ana.submit(payment("60000")).await.unwrap();
    until_announced(&mut watch, &dev, &[large.id]).await;
    let small = office.ana.amend(&large, Amendment::new().amount(pounds("5"))).await.unwrap();
    until_announced(&mut watch, &dev, &[]).await;
    office.change_controls(&edited(&by_amount, r#"["cfo"]"#, r#"["cfo", "manager"]"#)).await;
    until_announced(&mut watch, &dev, &[small.id]).await;
    office.ben.approve(&small).await.unwrap();
    until_announced(&mut watch, &dev, &[]).await;
}

#[tokio::test]
async fn nobody_is_woken_by_what_does_not_concern_them() {
    let office = Office::open().await;
    let (mut anas, mut bens) =
        (office.ana.watch_inbox().await.unwrap(), office.ben.watch_inbox().await.unwrap());
    // The first look at the log wakes everyone.
    anas.changed().await.unwrap();

    let mut expected = Vec::new();
    for _ in 0..3 {
        expected.push(office.dev.submit(payment("1")).await.unwrap().id);
        until_announced(&mut bens, &office.ben, &expected).await;
    }

    // Both are woken in one go, so by now she would have been. This gives her time to say so.
    tokio::select! {
        biased;
        _ = anas.changed() => panic!("she was woken"),
        () = async { for _ in 0..20 { inbox(&office.ben).await; } } => {}
    }
}
