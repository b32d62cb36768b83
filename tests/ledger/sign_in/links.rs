//! One-time links.

use futures_util::future::join_all;
use reqwest::Method;

use super::{Browser, Page, browser::link};
use crate::{
    api::{Api, Online},
    databases::earlier,
};

#[tokio::test]
async fn a_link_survives_being_looked_at_and_then_works_once() {
    let Online { office, server, .. } = &Online::open().await;
    let printed = server.shell(office.token("ben")).run(&["link"]).exits(0).stdout;
    let link = printed.trim().strip_prefix(&server.url).unwrap();
    let (scanner, ben, size) = (Browser::new(server), Browser::new(server), office.log_size().await);

    for method in [Method::GET, Method::HEAD] {
        assert_eq!(scanner.send(scanner.call(method, link)).await.status, 200);
    }
    assert!(!scanner.cookies.lock().unwrap().contains_key("countersign-session"));

    assert!(ben.get(link).await.ok().contains("Sign in as ben"));
    for _press in 0..2 {
        assert_eq!(ben.post(link, &[]).await.location(), "/");
    }
    assert_eq!([scanner.get(link).await.status, scanner.post(link, &[]).await.status], [410, 410]);
    assert_eq!(office.log_size().await, size);
}

#[tokio::test]
async fn of_two_browsers_that_race_for_a_link_one_gets_in() {
    let Online { office, server, .. } = &Online::open().await;
    let link = link(server, office.token("ben")).await;
    let browsers = [Browser::new(server), Browser::new(server)];
    join_all(browsers.iter().map(|browser| browser.get(&link))).await;
    let holder = office.sql().await;
    holder
        .batch_execute("BEGIN; SELECT FROM countersign.sign_ins WHERE ledger = 1 FOR UPDATE")
        .await
        .unwrap();

    let presses = join_all(browsers.iter().map(|browser| browser.post(&link, &[])));
    let release = async {
        office.until_waiting_for_the_ledger(2).await;
        holder.batch_execute("COMMIT").await.unwrap();
    };
    let (answers, ()) = tokio::join!(presses, release);

    let mut statuses = Vec::from_iter(answers.iter().map(|page: &Page| page.status));
    statuses.sort_unstable();
    assert_eq!(statuses, [303, 410]);
}

#[tokio::test]
async fn agents_and_services_get_no_link() {
    let Online { office, server, .. } = &Online::open().await;

    for name in ["bot", "payer"] {
        let answer = Api::new(server, office.token(name)).post("/v1/links", "").await;
        assert_eq!(answer.problem(), (403, "forbidden"));
    }
}

#[tokio::test]
async fn a_link_expires() {
    let Online { office, server, .. } = &Online::open().await;
    let (link, browser) = (link(server, office.token("ben")).await, Browser::new(server));
    browser.get(&link).await.ok();

    let age = format!("UPDATE countersign.sign_ins SET {}", earlier("expires_at", "interval '15 minutes'"));
    office.sql().await.batch_execute(&age).await.unwrap();

    assert_eq!(browser.post(&link, &[]).await.status, 410);
}

#[tokio::test]
async fn a_sign_in_leads_to_a_page_of_this_server_and_nowhere_else() {
    let Online { office, server, .. } = &Online::open().await;
    let elsewhere = ["https://example.com/", "//example.com", "/\\example.com", "/\t/example.com", "x"];

    for (next, expected) in elsewhere.map(|next| (next, "/")).into_iter().chain([("/a?b=c", "/a?b=c")]) {
        let (link, browser) = (link(server, office.token("ben")).await, Browser::new(server));
        browser.get(&link).await.ok();
        assert_eq!(browser.post(&link, &[("next", next)]).await.location(), expected);
    }
}
