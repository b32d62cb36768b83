//! The example of an authority matrix, and the dry run that asks it who must sign.

use std::collections::BTreeSet;

use countersign::{Act, Claim, Money, PayeeChange, Proposal, State, Submission};

use crate::{
    office::{Office, payment},
    story::{code, filter, name, span},
};

const MATRIX: &str = include_str!("../../../examples/authority-matrix.toml");

fn invoice(amount: &str, currency: &str, centre: &str) -> Submission {
    payment("1").amount(Money::parse(amount, currency).unwrap()).label("cost_centre", centre)
}

async fn register_acme(office: &Office) {
    let proposal = Proposal::payee(PayeeChange::new("ACME Ltd").accounts(["20-00-00 5577"]));
    let signed_once = office.ben.approve(&office.ana.propose(proposal).await.unwrap()).await.unwrap();
    assert_eq!(office.cho.approve(&signed_once).await.unwrap().state, State::Done);
}

#[tokio::test]
async fn twenty_cost_centres_three_currencies_and_three_tiers_take_at_most_ten_rules() {
    let office = Office::under(MATRIX).await;
    let centres =
        BTreeSet::from_iter(MATRIX.split("\"budget:").skip(1).filter_map(|rest| rest.split('"').next()));
    let centres = Vec::from_iter(centres.into_iter().filter(|centre| !centre.contains('{')));
    assert_eq!((centres.len(), MATRIX.matches("[[rules]]").count()), (20, 6));
    register_acme(&office).await;
    let size = office.log_size().await;

    for centre in centres {
        let holder = format!("budget:{centre}");
        for (amount, currency, others) in [
            ("4999.99", "GBP", &[][..]),
            ("5747.12", "EUR", &[]),
            ("5747.13", "EUR", &["controller"]),
            ("63291.13", "USD", &["controller"]),
            ("63291.14", "USD", &["controller", "ceo or cfo"]),
            ("1", "CHF", &["controller", "ceo or cfo"]),
        ] {
            let found = office.ana.dry_run(invoice(amount, currency, centre)).await.unwrap();
            assert_eq!(found.seats, [&[holder.as_str()], others].concat(), "{amount} {currency}");
            assert_eq!(
                (found.stuck, found.flags, found.account.as_deref()),
                (None, vec![], Some("20-00-00 5577"))
            );
        }
    }
    for (amount, top) in [("1", &[][..]), ("50000", &["ceo or cfo"])] {
        let found = office.ana.dry_run(invoice(amount, "GBP", "it").account("6666")).await.unwrap();
        assert_eq!(found.seats, [&["budget:it", "controller", "controller"], top].concat());
    }
    let unknown = office.ana.dry_run(invoice("1", "GBP", "gifts").payee("Bolt")).await.unwrap();
    assert_eq!(
        unknown.could_approve.len(),
        4,
        "the controllers, and the fallback for the budget that nobody holds"
    );
    assert_eq!(office.ana.dry_run(payment("1")).await.unwrap().state, State::Rejected);
    assert_eq!(code(office.eva.dry_run(payment("1")).await), "forbidden");
    assert_eq!(office.log_size().await, size, "a dry run writes nothing, not even its refusal");
}

#[tokio::test]
async fn a_deputy_s_inbox_has_the_absent_holder_s_requests_for_the_length_of_the_holiday() {
    let (office, clock) = Office::on_a_clock(MATRIX).await;
    register_acme(&office).await;
    let (kim, everything) = (office.person("kim"), filter(|_| {}));
    let holiday = Act::delegate(name("ida"), clock.now() + span("1d"), clock.now() + span("2d"));
    office.person("ida").act(holiday).await.unwrap();
    let asked = office.ana.submit(invoice("900", "GBP", "it")).await.unwrap();
    office.ana.submit(invoice("901", "GBP", "it")).await.unwrap();
    let waiting = async || kim.inbox(&everything).await.unwrap().items.len();

    assert_eq!(waiting().await, 0);
    clock.advance(span("1d"));
    assert_eq!((waiting().await, kim.delegations().await.unwrap().len()), (2, 1));
    let approved = kim.approve(&asked).await.unwrap();
    clock.advance(span("1d"));
    assert_eq!((waiting().await, kim.delegations().await.unwrap().len()), (0, 0));

    assert_eq!(approved.approvals[0].on_behalf_of, Some(name("ida")));
    assert_eq!(office.payer.claim(&approved, Claim::new()).await.unwrap().state, State::Executing);
    let for_whom = "SELECT on_behalf_of FROM countersign.votes WHERE voter = 'kim'";
    assert_eq!(office.sql().await.query_one(for_whom, &[]).await.unwrap().get::<_, &str>(0), "ida");
    office.assert_sound().await;
}

#[tokio::test]
async fn the_fallback_s_inbox_has_a_request_once_it_is_late() {
    let (office, clock) = Office::on_a_clock(MATRIX).await;
    register_acme(&office).await;
    let asked = office.ana.submit(invoice("900", "GBP", "it")).await.unwrap();
    let waiting = async || office.dev.inbox(&filter(|_| {})).await.unwrap().items.len();

    assert_eq!(waiting().await, 0);
    clock.set(asked.fallback.as_ref().unwrap().from.unwrap());
    assert_eq!(waiting().await, 1);

    assert!(office.dev.approve(&asked).await.unwrap().approvals[0].as_fallback);
    office.assert_sound().await;
}
