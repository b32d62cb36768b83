//! A payment's way through the bank, as it is found and told, and what other controls would change of it.

use countersign::{Act, Command, Explanation, Outcome, Proposal, Request, State};
use serde_json::json;

use crate::{
    api::Api,
    office::{self, Office, payment},
    program::{Served, Shell},
    reports::bank::{ACCOUNT, Bank, booking, cautious, controls, invoice},
    story::{attempt, failure, filter, listed, name},
};

fn sentences(story: &Explanation) -> String {
    Vec::from_iter(story.episodes.iter().map(|episode| episode.text.as_str())).join("\n")
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts
        .iter()
        .fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in: {text}")).1);
}

/// A row of a list that was approved, released and booked.
async fn paid(office: &Office) -> Request {
    let (bank, debit) = (Bank(office), booking("2027-01-05", "-250.00"));
    let request = office.ana.submit(invoice("250").run("may").row("1").pay_from(name("main"))).await.unwrap();
    let details = office::json(r#"{"file":"may.xlsx"}"#);
    office.ana.act(Act::record_run("may", "ab".repeat(32).parse().unwrap(), details)).await.unwrap();
    office.ben.approve(&request).await.unwrap();
    office.payer.download(bank.release().await.id).await.unwrap();
    bank.statement(["2027-01-05"; 2], None, &[(&debit, "FASTER PAYMENT\u{202e}")]).await;
    bank.matches(&debit, &office.request(request.id).await).await;
    office.request(request.id).await
}

#[tokio::test]
async fn a_bank_reference_tells_the_whole_way_from_a_server_and_from_an_export() {
    let office = Office::under(&controls()).await;
    let (request, server) = (paid(&office).await, Served::office(&office));
    let (shell, reference) = (server.shell(office.token("eva")), request.bank_reference.as_str());
    shell.run(&["export", "evidence"]).exits(0);

    let story = office.eva.explain(request.id, None).await.unwrap();

    assert_in_order(
        &sentences(&story),
        &[
            "from our account main",
            r#"ana imported it from the list "may.xlsx""#,
            "ben approved it",
            &format!("payer sent it to the bank as {reference}, in release R"),
            "for the account main: a csv file of 1 payment, 250.00 GBP",
            "payer downloaded the file",
            r#"debit of 250.00 GBP on 2027-01-05, in the account 11223344556677. The bank says: text "FASTER PAYMENT\u{202e}""#,
            "The bank booked its payment on 2027-01-05",
        ],
    );
    let folder = shell.path("evidence");
    assert_eq!(shell.json(&["explain", reference]), json!(story));
    assert_eq!(
        Shell::new().json(&["explain", &reference.to_lowercase(), "--export", folder.to_str().unwrap()]),
        json!(story)
    );
    assert_in_order(
        &shell.run(&["show", reference]).exits(0).stdout,
        &[reference, "sent to the bank", "booked"],
    );
    assert_in_order(
        &shell.run(&["history", reference]).exits(0).stdout,
        &["pay from main", "release R", "booked on 2027-01-05"],
    );
}

#[tokio::test]
async fn a_debit_that_only_a_finding_ties_to_a_request_is_in_its_story() {
    let office = Office::under(&controls()).await;
    let request = office.ana.submit(invoice("250")).await.unwrap();
    office.ben.approve(&request).await.unwrap();
    Bank(&office).release().await;
    let server = Served::office(&office);
    let (shell, reference) = (server.shell(office.token("cho")), request.bank_reference.as_str());
    let today = chrono::Utc::now().date_naive();
    shell.write(
        "bank.csv",
        format!("Date,Payee,Description,Amount (GBP)\n{today},Mallory,{reference},-250.00\n"),
    );
    shell.run(&["statement", "bank.csv"]).exits(1);
    shell.run(&["export", "evidence"]).exits(0);

    let story = office.eva.explain(request.id, None).await.unwrap();

    assert_in_order(&sentences(&story), &[r#"name "Mallory""#, "became the finding paid_without_approval"]);
    assert_eq!(shell.json(&["explain", reference, "--export", "evidence"]), json!(story));
    office.assert_sound().await;
}

#[tokio::test]
async fn only_admins_and_auditors_get_the_banks_words_and_an_erasure_takes_them() {
    let office = Office::under(&controls()).await;
    let request = paid(&office).await;

    let told = sentences(&office.ana.explain(request.id, None).await.unwrap());
    assert!(
        told.contains("The bank booked") && !told.contains("FASTER") && !told.contains("csv file"),
        "{told}"
    );

    Bank(&office).agree(Proposal::erase(request.id), "retention").await;
    let told = sentences(&office.eva.explain(request.id, None).await.unwrap());
    assert!(told.contains("The bank's words have been erased.") && !told.contains("FASTER"), "{told}");
}

#[tokio::test]
async fn the_routes_take_a_bank_reference_for_what_the_caller_may_see() {
    let office = Office::open().await;
    let (request, server) = (office.ana.submit(payment("250")).await.unwrap(), Served::office(&office));
    let [ben, dev] = ["ben", "dev"].map(|name| Api::new(&server, office.token(name)));
    let (reference, id) = (&request.bank_reference, json!(request.id));
    let other = format!("{}{}", &reference[..17], if reference.ends_with('0') { 1 } else { 0 });

    assert_eq!(ben.get(&format!("/v1/requests/{reference}")).await.ok()["id"], id);
    assert_eq!(ben.get(&format!("/v1/requests?id={reference}")).await.ok()["items"][0]["id"], id);
    assert_eq!(ben.get(&format!("/v1/requests?id={other}")).await.ok()["items"], json!([]));
    assert_eq!(ben.get(&format!("/v1/requests/{other}")).await.status, 404);
    assert_eq!(dev.get(&format!("/v1/requests/{reference}/history")).await.status, 404);
    assert_eq!(ben.post(&format!("/v1/requests/{reference}/approve"), "{}").await.ok()["state"], "approved");
}

#[tokio::test]
async fn a_payee_is_found_by_its_first_words_until_it_is_erased() {
    let office = Office::open().await;
    let mut ids = Vec::new();
    for payee in
        ["Quillon Freight Ltd", "QUIL LON", "Quillonaire", "quillon,  Inc", "The Quillon", "Quillon Private"]
    {
        ids.push(office.ana.submit(payment("1").payee(payee)).await.unwrap().id);
    }
    let at = Some(office.ana.withdraw(ids[5]).await.unwrap().updated_at);
    Bank(&office).agree(Proposal::erase(ids[5]), "retention").await;
    let find = async |payee: &str, at| {
        listed(&office.eva, &filter(|it| (it.payee, it.at) = (Some(payee.into()), at))).await
    };

    for at in [None, at] {
        assert_eq!(find("Quillon", at).await, [ids[0], ids[1], ids[3]]);
        assert_eq!(find(" quillon  FREIGHT", at).await, [ids[0]]);
        for nothing in ["%", " ", "Quil\0", "Quillon Private"] {
            assert_eq!(find(nothing, at).await, []);
        }
    }
    let last = filter(|it| (it.payee, it.newest_first, it.limit) = (Some("Quillon".into()), true, Some(2)));
    let page = office.eva.list(&last).await.unwrap();
    assert_eq!((page.items[0].id, page.items[1].id, page.next.is_some()), (ids[3], ids[1], true));
}

#[tokio::test]
async fn a_return_and_a_payment_that_was_sent_back_are_told_and_back_tested() {
    let office = Office::under(&cautious(&controls())).await;
    let bank = Bank(&office);
    let (returned, refused) = (bank.released("250").await, bank.released("80").await);
    office.ben.run(Command::returned(returned.id, attempt(&returned), "AC04")).await.unwrap();
    office.payer.fail(&refused, attempt(&refused), Outcome::Retryable, failure()).await.unwrap();
    let bound = bank.approved(invoice("30").pay_from(name("main"))).await;

    let story = office.ana.explain(returned.id, None).await.unwrap();
    assert_in_order(
        &sentences(&story),
        &["ben reported that the bank returned the payment (AC04)", "sent back to be approved again"],
    );
    assert_eq!(story.missing, ["approval by manager"]);

    let same = office.eva.backtest(&cautious(&controls())).await.unwrap();
    assert_eq!((same.more + same.fewer + same.other, same.voided.count, same.gains.count), (0, 0, 0));
    let closed = office.eva.backtest(&controls().replace(ACCOUNT, "")).await.unwrap();
    assert_eq!(closed.more, 0);
    assert_eq!(
        Vec::from_iter(closed.voided.requests.iter().map(|it| (it.id, it.would_be))),
        [(bound.id, State::Rejected)]
    );
    assert!(
        closed.gains.items[0]
            .what
            .starts_with(r#"a second release with no new approval under "routine payment""#)
    );
    assert!(closed.losses.items[0].what.starts_with("paying from the account main: 11-22-33 44556677"));
    assert_eq!(closed.losses.items[0].principals, [name("payer")]);
}

#[test]
fn accounts_and_release_again_that_will_not_do_what_they_seem_to_get_a_warning() {
    let warnings = |controls: String| countersign::controls_warnings(&controls).unwrap().concat();

    assert_eq!(warnings(cautious(&controls())), "");
    let idle = "[[rules]]\nname = 'no'\naction = 'gamble'\ndecision = 'deny'\nrelease_again = 'approve'";
    assert!(warnings(office::controls() + idle).contains("none of its requests is ever released"));
    assert!(warnings(office::controls() + &ACCOUNT.replace("GBP", "EUR")).contains("no account is in GBP"));
}
