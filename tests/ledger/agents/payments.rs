//! An agent's payment is anybody's payment, and its owner is its maker.

use countersign::State;

use crate::{
    office::{Office, controls, payment},
    story::{code, edited, routing},
};

fn with_first_rule(rule: &str) -> String {
    edited(&controls(), "[[rules]]", &format!("[[rules]]\naction = 'spend_money'\n{rule}\n\n[[rules]]"))
}

#[tokio::test]
async fn it_goes_through_the_same_tiers_and_shares_a_payees_window_with_people() {
    let rule = "name = 'small'\ncurrency = 'GBP'\nbelow = '100'\nwindow = '30d'\ndecision = 'allow'";
    let office = Office::under(&with_first_rule(rule)).await;
    office.dev.submit(payment("60")).await.unwrap();

    for (amount, expected) in [
        ("39", (State::Approved, "small")),
        ("1", (State::Pending, "routine payment")),
        ("50000", (State::Pending, "large payment")),
    ] {
        assert_eq!(routing(&office.bot.submit(payment(amount)).await.unwrap()), expected);
    }
}

#[tokio::test]
async fn its_owner_counts_as_its_maker_unless_a_rule_seats_them() {
    let rule = "name = 'petty'\ncurrency = 'GBP'\nbelow = '10'\napprovals = [{ role = 'owner' }]";
    let office =
        Office::under(&edited(&with_first_rule(rule), r#"["clerk"]"#, r#"["clerk", "manager"]"#)).await;
    let (petty, routine) =
        (office.bot.submit(payment("5")).await.unwrap(), office.bot.submit(payment("50")).await.unwrap());

    assert_eq!(code(office.ana.approve(&routine).await), "self_approval");
    assert_eq!(code(office.ben.approve(&petty).await), "forbidden");

    assert_eq!(office.ana.approve(&petty).await.unwrap().state, State::Approved);
    assert_eq!(office.ben.approve(&routine).await.unwrap().state, State::Approved);
}

#[tokio::test]
async fn a_window_per_requester_is_a_budget_that_counts_what_is_pending() {
    let rule = "name = 'budget'\ncurrency = 'GBP'\nbelow = '100'\nwindow = '1d'\nper = 'requester'\ndecision = 'allow'";
    let office = Office::under(&with_first_rule(rule)).await;
    let pay = async |amount, payee: &str| office.bot.submit(payment(amount).payee(payee)).await.unwrap();

    assert_eq!(pay("60", "A").await.state, State::Approved);
    let over = pay("40", "B").await;
    let behind_it = pay("1", "C").await;
    assert_eq!((over.state, behind_it.state), (State::Pending, State::Pending));
    assert_eq!(office.ana.submit(payment("99")).await.unwrap().state, State::Approved);

    office.ben.reject(&over).await.unwrap();
    assert_eq!(pay("38", "D").await.state, State::Approved);
    office.assert_sound().await;
}
