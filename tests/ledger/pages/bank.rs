//! What the pages say of releases, of returns and of proposals about the books.

use countersign::{Command, Proposal};

use super::{Site, path};
use crate::{
    office::Office,
    program::Served,
    reports::bank::{Bank, booking, cautious, controls, invoice},
    story::{attempt, name},
};

async fn site() -> Site {
    let office = Office::under(&cautious(&controls())).await;
    Site { server: Served::office(&office), office }
}

#[tokio::test]
async fn an_approver_sees_the_account_the_day_and_that_it_was_released_before() {
    let site = site().await;
    let (bank, ben) = (Bank(&site.office), site.visitor("ben").await);
    let day: chrono::NaiveDate = "2020-01-31".parse().unwrap();
    let request = bank.approved(invoice("250").pay_from(name("main")).pay_on(day)).await;
    let release = bank.release().await.id;
    let sent = site.office.request(request.id).await;
    site.office.ben.run(Command::returned(sent.id, attempt(&sent), "AC04")).await.unwrap();

    ben.get("/").await.says("from main · not before 2020-01-31").says("Released before");
    ben.get(&format!("/requests/{}", request.bank_reference))
        .await
        .says("It has been released before")
        .says("Pay frommain")
        .says("Pay on2020-01-31")
        .says(&format!("Sent to the bankby payer, in release {release}"))
        .says("(AC04), which no statement shows yet");
    ben.get(&format!("/requests?q={}", request.bank_reference)).await.says("ACME Ltd");
    ben.get("/controls").await.says("11-22-33 44556677 of Example Ltd").says("it must be approved again");
    ben.get("/audit/tie-out?account=main").await.says("The account main cannot be tied out");
}

#[tokio::test]
async fn the_second_admin_finds_a_proposal_about_the_books_and_reads_the_banks_words_as_text() {
    let site = site().await;
    let (bank, cho) = (Bank(&site.office), site.visitor("cho").await);
    let (request, debit) = (bank.released("100").await, booking("2027-01-05", "-81.00"));
    bank.statement(["2027-01-05"; 2], None, &[(&debit, "<b>USD 100</b>")]).await;

    for (proposal, title, effect) in [
        (
            Proposal::match_entry(debit.id(), vec![request.id]),
            "Match a bank's entry by hand",
            "100.00 GBP, request",
        ),
        (
            Proposal::clear(vec![debit.id()], Vec::new()),
            "Clear findings",
            "It clears the debit of 81.00 GBP on 2027-01-05",
        ),
        (
            Proposal::erase_entry(debit.id()),
            "Erase the text of a bank's entry",
            "It removes the bank's words",
        ),
    ] {
        let proposed = site.office.ben.run(Command::propose(proposal).reason("why")).await.unwrap().request;
        cho.get("/").await.says(title);
        let page = cho.get(&path(&proposed)).await;
        page.says(effect).says(r#"The bank says: text "<b>USD 100</b>""#);
        assert!(!page.html.contains("<b>USD"));
    }
}
