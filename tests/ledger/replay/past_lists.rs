//! The whole ledger as it stood.

use countersign::{Amendment, Command, Filter, Proposal, State, Timestamp};

use crate::{
    office::{Office, controls, payment},
    story::{filter, listed, span},
};

fn at(time: Timestamp, narrow: impl FnOnce(&mut Filter)) -> Filter {
    let mut filter = filter(narrow);
    filter.at = Some(time);
    filter
}

#[tokio::test]
async fn a_past_list_is_filtered_by_what_held_then() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let moved = office.ana.submit(payment("250").run("march")).await.unwrap();
    let still = office.approved("300").await;
    let (then, stood) = (clock.now(), office.eva.list(&Filter::default()).await.unwrap());
    clock.advance(span("1h"));
    let amended = office.ana.amend(&moved, Amendment::new().payee("Quince")).await.unwrap();
    office.ben.approve(&amended).await.unwrap();
    office.ana.submit(payment("400")).await.unwrap();
    let ids = async |filter| listed(&office.eva, &filter).await;

    assert_eq!(office.eva.list(&at(then, |_| {})).await.unwrap(), stood);
    assert_eq!(ids(at(then, |only| only.states = vec![State::Pending])).await, [moved.id]);
    assert_eq!(ids(at(then, |only| only.states = vec![State::Approved])).await, [still.id]);
    assert_eq!(ids(at(then, |only| only.payee = Some("acme ltd".into()))).await, [moved.id, still.id]);
    assert_eq!(ids(at(then, |only| only.payee = Some("Quince".into()))).await, []);
    assert_eq!(ids(at(then, |only| only.run = Some("march".into()))).await, [moved.id]);
    assert_eq!(ids(at(then - span("1s"), |_| {})).await, []);
    assert_eq!(listed(&office.dev, &at(then, |_| {})).await, []);
}

#[tokio::test]
async fn pages_of_a_past_list_are_full_however_many_requests_lie_between() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let submission =
        |number: usize| payment("250").run(if number.is_multiple_of(150) { "rare" } else { "usual" });
    let made = office.ana.run_all((0..451).map(submission).map(Command::submit).collect()).await.unwrap();
    let made = Vec::from_iter(made.into_iter().map(|accepted| accepted.unwrap().request.id));
    let then = clock.now();
    clock.advance(span("1h"));
    office.ana.run_all(made.iter().copied().map(Command::withdraw).collect()).await.unwrap();

    for (newest_first, order) in [(false, [0, 150, 300, 450]), (true, [450, 300, 150, 0])] {
        let mut rare = at(then, |only| (only.run, only.limit) = (Some("rare".into()), Some(3)));
        rare.newest_first = newest_first;
        let first = office.ana.list(&rare).await.unwrap();
        rare.cursor = first.next;
        let second = office.ana.list(&rare).await.unwrap();

        assert_eq!((first.items.len(), second.next), (3, None));
        let found = first.items.iter().chain(&second.items).map(|request| (request.id, request.state));
        assert_eq!(Vec::from_iter(found), order.map(|index| (made[index], State::Pending)));
    }
}

#[tokio::test]
async fn a_past_list_gives_no_way_to_an_erased_text() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let (request, then) = (office.ana.submit(payment("250")).await.unwrap(), clock.now());
    clock.advance(span("1h"));
    office.ana.withdraw(&request).await.unwrap();
    office.cho.approve(&office.ben.propose(Proposal::erase(request.id)).await.unwrap()).await.unwrap();

    let stood = office.eva.list(&at(then, |_| {})).await.unwrap().items.remove(0);

    assert_eq!((stood.state, stood.erased, stood.payee), (State::Pending, true, None));
    assert_eq!(listed(&office.eva, &at(then, |only| only.payee = Some("ACME Ltd".into()))).await, []);
}
