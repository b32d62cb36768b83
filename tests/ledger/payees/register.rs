//! The register as PostgreSQL keeps it, within a batch, and under races.

use countersign::{Amendment, Claim, Command, Flag, PayeeChange, Proposal, State, Submission, WarningKind};
use futures_util::future::join_all;

use crate::{
    office::{Office, payment},
    story::{code, pounds},
    windows,
};

fn acme() -> PayeeChange {
    PayeeChange::new("ACME Ltd").accounts(["20-00-00 5577"])
}

#[tokio::test]
async fn a_change_keeps_what_it_leaves_out_and_is_found_by_any_name() {
    let office = Office::open().await;
    let first = office.register(acme().aliases(["Roadrunner"]).address("1 Canyon Road")).await;
    let second =
        office.register(PayeeChange::new("roadrunner").rename("Apex plc").accounts(["1111", "11-11"])).await;

    for name in ["Acme Limited", "Roadrunner", "APEX"] {
        let payee = office.bot.payee(name).await.unwrap().unwrap();
        assert_eq!((payee.name.as_str(), payee.address.as_deref()), ("Apex plc", Some("1 Canyon Road")));
        assert_eq!(
            (payee.aliases, payee.accounts),
            (vec!["ACME Ltd".into(), "Roadrunner".into()], vec!["1111".into()])
        );
        assert_eq!((payee.request_id, payee.replaces), (second.id, Some(first.id)));
    }
    assert_eq!(office.ana.payee("Bolt").await.unwrap(), None);
    assert_eq!(office.events_of(&first).await, ["submitted", "voted", "superseded"]);
    office.assert_sound().await;
}

#[tokio::test]
async fn the_register_is_listed_in_pages_with_each_payee_once() {
    let office = Office::open().await;
    for name in ["Apex", "Bolt", "Cedar", "Apex"] {
        office.register(PayeeChange::new(name)).await;
    }

    let first = office.ana.payees(None, Some(2)).await.unwrap();
    let second = office.ana.payees(first.next.as_deref(), Some(2)).await.unwrap();

    let names = Vec::from_iter(first.items.iter().chain(&second.items).map(|payee| payee.name.as_str()));
    assert_eq!((names, second.next), (vec!["Bolt", "Cedar", "Apex"], None));
}

#[tokio::test]
async fn a_payee_that_is_not_well_formed_is_refused_with_its_field() {
    let office = Office::open().await;

    for (change, field) in [
        (PayeeChange::new(" \u{200B}"), "payee.name"),
        (acme().aliases(["a\0"]), "payee.aliases"),
        (acme().accounts(["--"]), "payee.accounts"),
        (acme().accounts((1..=33).map(|number| number.to_string())), "payee.accounts"),
        (acme().run("june"), "payee.run"),
    ] {
        let refusal = office.ana.propose(Proposal::payee(change)).await.unwrap_err().to_string();
        assert!(refusal.starts_with(field), "{refusal}");
    }
    assert_eq!(code(office.ana.submit(Submission::new("countersign.payee")).await), "forbidden");
    assert_eq!(code(office.ben.submit(Submission::new("countersign.payee")).await), "invalid_input");
}

#[tokio::test]
async fn a_payment_that_leaves_the_account_out_gets_it_under_its_digest() {
    let office = Office::open().await;
    office.register(acme()).await;
    let submit = Command::submit(payment("900").payee("Acme Limited")).idempotency_key("one");

    let asked = office.ana.run(submit.clone()).await.unwrap().request;
    let approved = office.ben.approve(&asked).await.unwrap();
    office.register(acme().accounts(["30-00-00 6688"])).await;

    assert_eq!(
        (asked.account.as_deref(), asked.account_from_register, &asked.flags[..]),
        (Some("20-00-00 5577"), true, &[][..])
    );
    assert_eq!(office.ana.run(submit).await.unwrap().request, approved);
    let amended = office.ana.amend(&approved, Amendment::new().amount(pounds("901"))).await.unwrap();
    assert_eq!((amended.account.as_deref(), &amended.flags[..]), (Some("30-00-00 6688"), &[][..]));
    office.assert_sound().await;
}

#[tokio::test]
async fn no_account_is_guessed_among_several_or_for_another_company_of_the_group() {
    let office = Office::open().await;
    office.register(acme()).await;
    let pay = async |payee| office.ana.submit(payment("900").payee(payee)).await.unwrap();

    let sister = pay("ACME GmbH").await;
    office.register(PayeeChange::new("ACME GmbH").accounts(["DE89370400440532013000"])).await;
    let either = pay("ACME Ltd").await;

    for request in [sister, either] {
        assert_eq!((request.account, request.flags), (None, vec![Flag::Unregistered]));
    }
    let group = office.ana.payee("ACME").await.unwrap().unwrap();
    assert_eq!((group.aliases.len(), group.accounts.len()), (1, 2));
}

#[tokio::test]
async fn each_command_of_a_batch_meets_the_register_as_the_one_before_left_it() {
    let office = Office::open().await;
    office.register(acme()).await;
    let change = office.ana.propose(Proposal::payee(acme().accounts(["2222"]))).await.unwrap();
    let pay = || Command::submit(payment("900"));
    let ben = office.second_handle().await.acting_as("ben").unwrap();

    let answers = ben.run_all(vec![pay(), Command::approve(&change), pay()]).await.unwrap();

    let accounts = Vec::from_iter(answers.into_iter().map(|answer| answer.unwrap().request.account));
    assert_eq!(accounts, [Some("20-00-00 5577".into()), None, Some("2222".into())]);
    office.assert_sound().await;
}

#[tokio::test]
async fn two_changes_to_one_payee_can_share_a_batch() {
    let office = Office::open().await;
    office.register(acme()).await;
    let change = |account| Command::propose(Proposal::payee(acme().accounts([account])));

    let answers = office.ana.run_all(vec![change("2222"), change("3333")]).await.unwrap();

    assert_eq!((answers.len(), answers[0].is_ok()), (2, true));
}

#[tokio::test]
async fn a_block_rejects_what_was_approved_and_says_why() {
    let office = Office::open().await;
    let (swept, claimed) = (office.approved("900").await, office.approved("901").await);

    let block = office.block("Acme Limited").await;

    assert_eq!(code(office.payer.claim(&claimed, Claim::new()).await), "invalid_transition");
    assert_eq!(office.ledger.sweep().await.unwrap(), 1);
    for request in [office.request(swept.id).await, office.ana.submit(payment("902")).await.unwrap()] {
        assert_eq!(request.state, State::Rejected);
        assert!(
            request.resolution_reason.unwrap().ends_with(&format!("is blocked, by request {}", block.id))
        );
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_change_of_bank_details_does_not_lift_a_block_and_a_block_overtakes_a_change() {
    let office = Office::open().await;
    office.register(acme()).await;
    let earlier = office.ana.propose(Proposal::payee(acme().accounts(["6666"]))).await.unwrap();
    office.block("ACME").await;

    assert_eq!(code(office.cho.approve(&earlier).await), "invalid_transition");
    office.register(acme().accounts(["7777"])).await;

    assert!(office.ana.payee("ACME").await.unwrap().unwrap().blocked);
    assert_eq!(office.ana.submit(payment("900")).await.unwrap().state, State::Rejected);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_sweep_ends_a_change_that_another_has_overtaken() {
    let office = Office::open().await;
    let overtaken = office.ana.propose(Proposal::payee(acme().accounts(["6666"]))).await.unwrap();
    office.register(acme()).await;

    assert_eq!(office.ledger.sweep().await.unwrap(), 1);

    assert_eq!(office.state_of(&overtaken).await, State::Rejected);
    office.assert_sound().await;
}

#[tokio::test]
async fn fifty_payments_at_once_under_three_spellings_pass_exactly_as_many_as_the_window_allows() {
    let office = Office::under(&windows::controls("payee")).await;
    let ledgers = [office.ledger.clone(), office.second_handle().await];
    let spellings = ["Quince Tools Ltd", "QUINCE TOOLS LIMITED", "Quince Tools, Ltd."];
    let submit = async |nth: usize| {
        let ana = ledgers[nth % 2].acting_as("ana").unwrap();
        ana.submit(payment("700").payee(spellings[nth % 3])).await.unwrap().state
    };

    // While the ledger is held, both writers gather their callers and wait with them.
    let holder = office.sql().await;
    holder.batch_execute("BEGIN; SELECT FROM countersign.locks WHERE ledger = 1 FOR UPDATE").await.unwrap();
    let (states, ()) = tokio::join!(join_all((0..50).map(submit)), async {
        office.until_waiting_for_the_ledger(2).await;
        holder.batch_execute("COMMIT").await.unwrap();
    });

    assert_eq!(states.iter().filter(|state| **state == State::Approved).count(), 14);
    office.assert_sound().await;
}

#[tokio::test]
async fn the_reason_for_an_earlier_rejection_is_told_to_the_approvers_and_not_to_a_stranger() {
    let office = Office::open().await;
    let invoice = |account| payment("900").reference("INV-7").account(account);
    let first = office.ana.submit(invoice("1111")).await.unwrap();
    office.ben.run(Command::reject(&first).reason("not our order")).await.unwrap();

    let again = office.dev.submit(invoice("2222")).await.unwrap();

    assert_eq!(
        (again.warnings[0].kind, again.flags.contains(&Flag::RejectedBefore)),
        (WarningKind::AccountChanged, true)
    );
    for (reader, reason) in [(&office.cho, Some("not our order")), (&office.dev, None)] {
        let rejection = reader.request(again.id).await.unwrap().earlier_rejection.unwrap();
        assert_eq!((rejection.request_id, rejection.reason.as_deref()), (first.id, reason));
    }
}
