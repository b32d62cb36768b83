//! The inbox, the list of all requests, and their searches.

use countersign::{Money, Submission};
use reqwest::Method;

use super::Site;
use crate::{api::Events, office::payment};

#[tokio::test]
async fn the_inbox_holds_only_what_waits_for_my_vote_now() {
    let site = Site::open().await;
    let (ben, dev) = (site.visitor("ben").await, site.visitor("dev").await);
    ben.get("/").await.says("Nothing waits for you");

    let asked = site.ask([payment("1250").payee("Routine Ltd"), payment("90000").payee("Large Ltd")]).await;
    site.office.ben.submit(payment("300").payee("His Own Ltd")).await.unwrap();

    ben.get("/").await.says("2 requests wait for you · 91,250.00 GBP").says("just now").omits("His Own");
    dev.get("/").await.says("Nothing waits for you");

    let voted = site.office.ben.approve(&asked[1]).await.unwrap();
    site.office.cho.approve(&voted).await.unwrap();
    ben.get("/").await.says("Routine Ltd").omits("Large Ltd");
    dev.get("/").await.says("Large Ltd");
}

#[tokio::test]
async fn a_run_is_one_row_until_a_search_or_a_filter_asks_for_its_payments() {
    let site = Site::open().await;
    let invoice = || payment("400").payee("Twice Ltd").reference("T-1");
    let dollars = Submission::new("spend_money").amount(Money::parse("80", "USD").unwrap());
    site.ask([invoice(), invoice().run("may"), payment("1000.50").run("may"), dollars.run("may")]).await;
    let ben = site.visitor("ben").await;

    ben.get("/")
        .await
        .says("3 payments")
        .says("1 with a warning")
        .says("1,400.50 GBP80.00 USD")
        .omits("ACME");
    ben.get("/?q=acme+1%2C000.50").await.says("ACME Ltd").omits("Twice Ltd");
    ben.get("/?show=warnings").await.says("Possible duplicate").omits("ACME");
    ben.get("/?show=other").await.says("Nothing matches");
}

#[tokio::test]
async fn all_requests_come_a_page_at_a_time_and_a_search_reaches_the_oldest() {
    let site = Site::open().await;
    let asked = site.ask((0..300).map(|number| payment("300").payee(format!("Supplier {number:03}")))).await;
    site.office.ben.reject(&asked[7]).await.unwrap();
    let ana = site.visitor("ana").await;

    let first = ana.get("/requests").await;
    first.says("Supplier 299").says("Supplier 250").omits("Supplier 249");
    let cursor = first.between("/requests?cursor=", "\"").unwrap();
    ana.get(&format!("/requests?cursor={cursor}")).await.says("Supplier 249").omits("Supplier 250");
    ana.get("/requests?q=supplier000").await.says("Supplier 000").omits("Supplier 001");
    ana.get("/requests?show=stopped").await.says("Supplier 007").omits("Supplier 008");
    site.visitor("dev").await.get("/requests").await.says("No requests yet");
}

#[tokio::test]
async fn a_live_page_hears_of_a_new_request_until_its_visitor_signs_out() {
    let site = Site::open().await;
    let ben = site.visitor("ben").await;
    let mut live = Events::of(ben.call(Method::GET, "/live")).await;
    assert!(live.next().await.is_some());

    site.ask([payment("300")]).await;
    assert!(live.next().await.is_some());

    ben.post("/sign-out", &[]).await.location();
    site.ask([payment("300")]).await;
    while live.next().await.is_some() {}
    assert_eq!(ben.get("/live").await.status, 303);
}

#[tokio::test]
async fn a_search_finds_by_date_approver_file_name_and_an_amount_with_its_sign() {
    let site = Site::open().await;
    let origin =
        r#"{"date":"2021-03-04","source":{"file":"spring-list.csv","lines":[2],"rows":[],"identity":"i"}}"#;
    let listed = payment("1250").payee("Listed Ltd").payload(crate::office::json(origin));
    let dollars =
        Submission::new("spend_money").amount(Money::parse("1250", "USD").unwrap()).payee("Other Inc");
    let asked = site.ask([listed, dollars]).await;
    site.office.cho.approve(&asked[0]).await.unwrap();
    let ana = site.visitor("ana").await;
    let today = chrono::DateTime::<chrono::Utc>::from(asked[1].created_at).format("%-d+%b+%Y").to_string();

    for (words, found) in [
        ("cho", [true, false]),
        ("spring-list.csv", [true, false]),
        ("%C2%A31,250", [true, false]),
        ("%241250.00", [false, true]),
        ("1,250+usd", [false, true]),
        ("%C2%A3125", [false, false]),
        ("2021-03-04", [true, false]),
        ("4/3/2021", [true, false]),
        ("listed+4+March+2021", [true, false]),
        ("Mar+4,+2021", [true, false]),
        ("march+2021", [true, false]),
        ("5+March+2021", [false, false]),
        (today.as_str(), [true, true]),
    ] {
        let page = ana.get(&format!("/requests?q={words}")).await.words();
        assert_eq!(["Listed Ltd", "Other Inc"].map(|payee| page.contains(payee)), found, "{words}");
    }
}

#[tokio::test]
async fn a_run_that_is_too_long_to_read_has_no_total_and_hides_nothing() {
    let site = Site::open().await;
    for _ in 0..6 {
        let rows = vec![countersign::Command::submit(payment("300").run("may")); 900];
        site.office.ana.run_all(rows).await.unwrap();
    }
    site.ask([payment("777").payee("Urgent Ltd")]).await;
    let ben = site.visitor("ben").await;

    ben.get("/")
        .await
        .says("5,000 payments or more")
        .says("Urgent Ltd")
        .says("Later requests")
        .omits("1,500,000");
    ben.get("/?cursor=5000&q=urgent").await.says("Urgent Ltd").omits("Later requests");
    ben.get("/?cursor=9000").await.says("Oldest requests").omits("Nothing waits");
}

#[tokio::test]
async fn the_next_page_starts_with_the_first_request_that_found_no_room() {
    let site = Site::open().await;
    let rows =
        (0..201).map(|nth| countersign::Command::submit(payment("300").payee(format!("No {nth} Ltd"))));
    site.office.ana.run_all(rows.collect()).await.unwrap();
    let ben = site.visitor("ben").await;
    let last = site.office.ben.list(&crate::story::filter(|it| it.payee = Some("No 199 Ltd".into()))).await;
    let link = format!("/?cursor={}", last.unwrap().items[0].position);

    ben.get("/").await.says("No 199 Ltd").omits("No 200 Ltd").says("Later requests");
    ben.get(&link).await.says("No 200 Ltd").omits("No 199 Ltd").omits("Later requests");
}
