//! A request's page, and the decisions on it.

use countersign::{Amendment, Claim, Command, Outcome, PayeeChange, Proposal, Request, State};

use super::{Site, path};
use crate::{
    office::{controls, json, payment},
    story::{attempt, edited, failure, name, pounds, voters},
};

#[tokio::test]
async fn it_says_why_it_needs_me_and_who_else_must_sign() {
    let site = Site::open().await;
    let large = site.office.ana.submit(payment("90000").account("20-00-00 5577")).await.unwrap();
    let (ben, dev) = (site.visitor("ben").await, site.visitor("dev").await);

    let page = ben.get(&path(&large)).await;
    page.says("90,000.00 GBP").says("20-00-00 5577").says("Why it needs you").says("the rule large payment");
    page.says("You can sign next, and so can cho.");
    let answer = ben.send_form(&page, &format!("{}/approve", path(&large)), &[]).await;
    ben.follow(answer).await.says("You approved it").says("ben as manager").omits("Your decision");

    dev.get(&path(&large)).await.says("Can sign next: cho.").omits("Your decision");
    assert_eq!(voters(&site.office.request(large.id).await), ["ben"]);
}

#[tokio::test]
async fn a_click_on_a_request_that_was_amended_does_nothing_and_shows_what_changed_and_who_did_it() {
    let site = Site::open().await;
    let seen = site.office.ana.submit(payment("250").payload(json(r#"{"iban":"GB01"}"#))).await.unwrap();
    let ben = site.visitor("ben").await;
    let page = ben.get(&path(&seen)).await;
    let changes = Amendment::new().amount(pounds("2500")).payload(json(r#"{"iban":"GB02"}"#));
    site.office.ana.amend(&seen, changes).await.unwrap();

    let answer = ben.send_form(&page, &format!("{}/approve", path(&seen)), &[]).await;

    let page = ben.follow(answer).await;
    page.says("so your click did nothingana amended it.Amountwas 250.00 GBP now 2,500.00 GBP");
    page.says(r#"was "GB01" now "GB02""#).says("ben tried to approve it");
    assert_eq!(voters(&site.office.request(seen.id).await), [""; 0]);

    ben.send_form(&page, &format!("{}/approve", path(&seen)), &[]).await.location();
    assert_eq!(site.office.state_of(&seen).await, State::Approved);
}

#[tokio::test]
async fn a_double_click_is_one_vote_and_no_refusal() {
    let site = Site::open().await;
    let seen = site.office.ana.submit(payment("250")).await.unwrap();
    let ben = site.visitor("ben").await;
    let (page, address) = (ben.get(&path(&seen)).await, format!("{}/approve", path(&seen)));

    let (first, second) =
        tokio::join!(ben.send_form(&page, &address, &[]), ben.send_form(&page, &address, &[]));

    assert_eq!(first.location(), second.location());
    assert_eq!(site.office.events_of(&seen).await, ["submitted", "voted"]);
    assert_eq!(site.office.refusals_of(&seen).await, [""; 0]);
}

#[tokio::test]
async fn a_vote_needs_a_version_and_a_rejection_or_a_warning_needs_a_reason() {
    let site = Site::open().await;
    let invoice = || payment("400").reference("T-1");
    let repeated = &site.ask([invoice(), invoice()]).await[1];
    let ben = site.visitor("ben").await;
    let page = ben.get(&path(repeated)).await;
    page.says("Possible duplicatean earlier request has this reference and amount");
    let [approve, reject] = ["approve", "reject"].map(|verb| format!("{}/{verb}", path(repeated)));

    assert_eq!(ben.post(&approve, &[("reason", "checked")]).await.status, 400);
    assert_eq!(ben.send_form(&page, &approve, &[]).await.says("needs a reason").status, 400);
    assert_eq!(ben.send_form(&page, &reject, &[("objection", " ")]).await.says("say why").status, 400);
    assert_eq!(site.office.events_of(repeated).await, ["submitted"]);

    let answer = ben.send_form(&page, &reject, &[("objection", "Paid in May")]).await;
    ben.follow(answer).await.says("You rejected it.").says("Paid in May");
    assert_eq!(site.office.state_of(repeated).await, State::Rejected);
}

#[tokio::test]
async fn an_earlier_version_is_shown_as_it_stood_and_takes_no_vote() {
    let site = Site::open().await;
    let first = site.office.ana.submit(payment("250").account("OLD")).await.unwrap();
    site.office.ana.approve(&first).await.unwrap_err();
    site.office.ana.amend(&first, Amendment::new().account("NEW")).await.unwrap();
    let ben = site.visitor("ben").await;

    let past = ben.get(&format!("{}?version=1", path(&first))).await;

    past.says("This is version 1 of 2")
        .says("AccountOLD")
        .says("ana tried to approve it")
        .omits("Your decision");
    ben.get(&path(&first)).await.says("AccountNEW").says("Your decision");
    ben.get(&format!("{}?done=2&stale=2", path(&first))).await.omits("You amended").omits("did nothing");
    assert_eq!(site.visitor("dev").await.get(&path(&first)).await.status, 404);
    assert_eq!(ben.get("/requests/nonsense").await.status, 404);
}

#[tokio::test]
async fn a_requester_withdraws_and_an_approver_settles_an_unknown_outcome() {
    let site = Site::open().await;
    let (office, ana, ben) = (&site.office, site.visitor("ana").await, site.visitor("ben").await);
    let (own, sent) = (office.ana.submit(payment("250")).await.unwrap(), office.executing().await);
    office.payer.fail(&sent, attempt(&sent), Outcome::Unknown, failure()).await.unwrap();

    let page = ana.get(&path(&own)).await;
    ana.send_form(page.says("Withdraw it"), &format!("{}/withdraw", path(&own)), &[]).await.location();
    let page = ben.get(&path(&sent)).await;
    page.says("the bank did not take it").says("Was it paid?");
    ben.send_form(&page, &format!("{}/not-delivered", path(&sent)), &[("finding", "I rang")])
        .await
        .location();

    assert_eq!(office.state_of(&own).await, State::Withdrawn);
    assert_eq!(office.state_of(&sent).await, State::Retryable);
}

#[tokio::test]
async fn a_proposal_says_what_approving_it_does() {
    let site = Site::open().await;
    let (ben, cho) = (&site.office.ben, site.visitor("cho").await);
    let looser = ben.propose(Proposal::controls(edited(&controls(), "50000", "90000"))).await.unwrap();
    let token = ben.propose(Proposal::token(name("dev"))).await.unwrap();

    cho.get(&path(&looser)).await.says(r#"-below     = "50000"+below     = "90000""#);
    cho.get(&path(&token)).await.says("ben gets a one-time code. Whoever holds it can act as dev.");
}

#[tokio::test]
async fn someone_who_came_by_a_link_is_told_why_they_cannot_approve() {
    let office = crate::office::Office::under(&format!("sign_in = \"oidc\"\n{}", controls())).await;
    let site = Site { server: crate::program::Served::office(&office), office };
    let asked = site.office.ana.submit(payment("250")).await.unwrap();

    site.visitor("ben").await.get(&path(&asked)).await.says("You came in by a link").omits("Your decision");
    site.visitor("ana").await.get(&path(&asked)).await.omits("You came in by a link");
}

#[tokio::test]
async fn a_rejection_of_what_has_changed_keeps_its_reason() {
    let site = Site::open().await;
    let seen = site.office.ana.submit(payment("250")).await.unwrap();
    let ben = site.visitor("ben").await;
    let page = ben.get(&path(&seen)).await;
    site.office.ana.amend(&seen, Amendment::new().amount(pounds("260"))).await.unwrap();

    let back = ben.send_form(&page, &format!("{}/reject", path(&seen)), &[("objection", "No order")]).await;

    assert_eq!(back.says("your click did nothing").says("Why you reject itNo order").status, 409);
    assert_eq!(site.office.state_of(&seen).await, State::Pending);
}

#[tokio::test]
async fn an_owner_is_offered_to_withdraw_an_agents_request() {
    let site = Site::open().await;
    let asked = site.office.bot.submit(payment("250")).await.unwrap();

    site.visitor("ana").await.get(&path(&asked)).await.says("Withdraw it");
}

#[tokio::test]
async fn a_page_offers_exactly_the_steps_that_the_ledger_would_accept() {
    let site = Site::open().await;
    let office = &site.office;
    let offered = async |who: &str, request: &Request| {
        let html = site.visitor(who).await.get(&path(request)).await.ok();
        let has_form = |verb: &&str| html.contains(&format!("action=\"{}/{verb}\"", path(request)));
        Vec::from_iter(["approve", "reject", "withdraw", "delivered"].into_iter().filter(has_form)).join(" ")
    };
    let large = office.ana.submit(payment("90000")).await.unwrap();
    assert_eq!(offered("ben", &large).await, "approve reject");
    assert_eq!(offered("dev", &large).await, "reject", "a later seat may stop it before its turn");
    assert_eq!(offered("ana", &large).await, "withdraw");
    assert_eq!(offered("eva", &large).await, "");
    office.dev.reject(&large).await.unwrap();
    assert_eq!(offered("ben", &large).await, "");

    let approved = office.ben.approve(&office.ana.submit(payment("250")).await.unwrap()).await.unwrap();
    assert_eq!(offered("cho", &approved).await, "reject", "though it has no vote of theirs");
    let in_a_file = office.payer.claim(&approved, Claim::new().without_lease()).await.unwrap();
    assert_eq!(offered("ben", &in_a_file).await, "delivered");
    assert_eq!(offered("ana", &in_a_file).await, "");
    assert_eq!(offered("ben", &office.executing().await).await, "", "its lease has not run out");
}

#[tokio::test]
async fn an_erasure_is_in_the_second_admins_inbox_and_can_be_approved_on_its_page() {
    let site = Site::open().await;
    let (office, cho) = (&site.office, site.visitor("cho").await);
    let ended = office.ana.withdraw(&office.ana.submit(payment("250")).await.unwrap()).await.unwrap();
    let erasure = office.ben.propose(Proposal::erase(ended.id)).await.unwrap();

    cho.get("/").await.says("Erase a request's text");
    let page = cho.get(&path(&erasure)).await;
    cho.send_form(page.says("Your decision"), &format!("{}/approve", path(&erasure)), &[]).await.location();

    assert_eq!(office.state_of(&erasure).await, State::Done);
}

#[tokio::test]
async fn its_flags_come_first_with_the_reason_for_an_earlier_rejection() {
    let site = Site::open().await;
    let invoice = |account| payment("900").reference("INV-7").account(account);
    let first = site.office.ana.submit(invoice("1111")).await.unwrap();
    site.office.cho.run(Command::reject(&first).reason("<b>not ours")).await.unwrap();
    let again = site.office.ana.submit(invoice("2222")).await.unwrap();

    let page = site.visitor("ben").await.get(&path(&again)).await;

    page.says("Account changed")
        .says("for INV-7 to 1111")
        .says("was stopped by cho: <b>not ours")
        .says("New payee");
}

#[tokio::test]
async fn a_change_to_a_payee_shows_old_beside_new_and_is_approved_on_its_page() {
    let site = Site::open().await;
    let acme = |account| PayeeChange::new("ACME Ltd").accounts([account]);
    site.office.register(acme("1111")).await;
    let change = site.office.ana.propose(Proposal::payee(acme("6666"))).await.unwrap();
    let ben = site.visitor("ben").await;

    let page = ben.get(&path(&change)).await;
    page.says("Payee: ACME Ltd").says("Accounts11116666").says("Account changed");
    ben.send_form(&page, &format!("{}/approve", path(&change)), &[]).await.location();

    assert_eq!(site.office.ana.payee("ACME").await.unwrap().unwrap().accounts, ["6666"]);
}

#[tokio::test]
async fn a_payment_is_told_in_a_controllers_words() {
    let site = Site::open().await;
    let (office, ben) = (&site.office, site.visitor("ben").await);
    let (leased, approved) = (office.executing().await, office.approved("250").await);
    let in_a_file = office.payer.claim(&approved, Claim::new().without_lease()).await.unwrap();
    ben.get(&path(&leased)).await.says("Being paid").omits("Sent to the bank").omits("Executing");
    ben.get(&path(&in_a_file)).await.says("Sent to the bank Asked by").omits("Executing");

    office.payer.complete(&leased, attempt(&leased), None).await.unwrap();
    office.ben.reconcile(&in_a_file, false, "I rang").await.unwrap();

    let paid = ben.get(&path(&leased)).await;
    paid.says("Paid Asked by")
        .says("ana asked to pay")
        .says("payer began to pay it")
        .says("that it was paid.");
    paid.omits("new_payee").omits("Done").omits("carried out");
    ben.get(&path(&in_a_file)).await.says("ben found that it was not paid.");
    assert_eq!(ben.get("/requests?show=paid").await.words().matches("ACME").count(), 1);
}

#[tokio::test]
async fn an_approval_that_must_be_used_in_time_says_by_when() {
    let site = Site::open().await;
    let (office, ana) = (&site.office, site.visitor("ana").await);
    let mut large = office.ana.submit(payment("90000")).await.unwrap();
    for voter in [&office.ben, &office.cho, &office.dev] {
        large = voter.approve(&large).await.unwrap();
    }

    let due = chrono::DateTime::<chrono::Utc>::from(large.due_at.unwrap());
    ana.get(&path(&large)).await.says(&format!("Release by{}", due.format("%-d %b %Y")));
}
