//! A payment run, decided as a whole or with rows left out.

use countersign::{Amendment, Request, State, Submission, Timestamp};

use super::Site;
use crate::{
    office::{json, payment},
    story::{filter, listed, pounds},
};

fn row(number: usize) -> Submission {
    payment("300").payee(format!("Supplier {number}")).run("may")
}

fn tick(request: &Request) -> String {
    format!("{}.{}", request.id, request.version)
}

impl Site {
    async fn pending(&self) -> Vec<countersign::RequestId> {
        listed(&self.office.eva, &filter(|filter| filter.states = vec![State::Pending])).await
    }
}

#[tokio::test]
async fn a_run_of_thousands_is_approved_with_one_click() {
    let site = Site::open().await;
    site.ask((0..2500).map(row)).await;
    let ben = site.visitor("ben").await;
    let page = ben.get("/runs/may").await;
    page.says("750,000.00 GBP").says("2,500 payments");

    let answer = ben.send_form(&page, "/runs/may/approve", &[]).await;

    ben.follow(answer).await.says("You approved 2,500 payments").says("With your vote2,500750,000.00 GBP");
    assert_eq!(site.pending().await, []);
}

#[tokio::test]
async fn rows_that_were_left_out_arrived_or_changed_are_not_approved() {
    let site = Site::open().await;
    let rows = site.ask((0..3).map(row)).await;
    let ben = site.visitor("ben").await;
    assert_eq!(
        ben.get("/runs/may").await.inputs(),
        Vec::from_iter(rows.iter().map(|row| ("row".into(), tick(row))))
    );
    site.office.ana.amend(&rows[1], Amendment::new().amount(pounds("30000"))).await.unwrap();
    let late = site.office.ana.submit(row(3)).await.unwrap();

    let answer = ben.post("/runs/may/approve", &[("row", &tick(&rows[0])), ("row", &tick(&rows[1]))]).await;

    let page = ben.follow(answer).await;
    page.says("You approved 1 payment").says("1 payment changed while you were reading");
    page.says("Supplier 1ana amended it.Amountwas 300.00 GBP now 30,000.00 GBP");
    assert_eq!(page.inputs(), [], "a second click must not sweep up the rest");
    assert_eq!(site.pending().await, [rows[1].id, rows[2].id, late.id]);
}

#[tokio::test]
async fn a_row_with_a_warning_is_left_out_unless_it_is_ticked_and_given_a_reason() {
    let site = Site::open().await;
    let invoice = || payment("400").reference("T-1");
    let rows = site.ask([invoice(), invoice().run("may"), row(1), row(2)]).await;
    let ben = site.visitor("ben").await;
    let page = ben.get("/runs/may").await;
    page.says("1 with a warning").says("Possible duplicate");
    assert_eq!(page.inputs(), [("row".into(), tick(&rows[2])), ("row".into(), tick(&rows[3]))]);

    let warned = page.between(r#"name="warned" value=""#, "\"").unwrap();
    let back = ben.post("/runs/may/approve", &[("warned", warned), ("row", &tick(&rows[2]))]).await;
    assert_eq!(back.says("Nothing was done: a payment with a warning needs a reason").status, 400);
    assert_eq!(site.pending().await.len(), 4);

    ben.send_form(&back, "/runs/may/approve", &[("reason", "Two deliveries")]).await.location();
    assert_eq!(site.pending().await, [rows[0].id, rows[3].id]);
    assert_eq!(site.office.request(rows[1].id).await.approvals[0].reason.as_deref(), Some("Two deliveries"));
}

#[tokio::test]
async fn what_totals_say_nothing_about_is_shown_whole_and_left_out() {
    let site = Site::open().await;
    let no_amount = Submission::new("spend_money").run("may").payload(json(r#"{"sweep":"all accounts"}"#));
    let rows = site.ask([row(0), no_amount, row(1).payload(json(r#"{"repeat":"monthly"}"#))]).await;

    let page = site.visitor("ben").await.get("/runs/may").await;

    page.says("all accounts").says("monthly");
    assert_eq!(page.inputs(), [("row".into(), tick(&rows[0]))]);
}

#[tokio::test]
async fn a_run_of_any_name_is_rejected_once_and_only_with_a_reason() {
    let site = Site::open().await;
    let rows = site.ask([row(0).run("a/b ?é"), row(1).run("a/b ?é")]).await;
    let ben = site.visitor("ben").await;
    let path = format!("/runs/{}", ben.get("/").await.between("href=\"/runs/", "\"").unwrap());
    let (page, address) = (ben.get(&path).await, format!("{path}/reject"));

    assert_eq!(ben.send_form(&page, &address, &[("objection", "")]).await.status, 400);
    for _click in 0..2 {
        let answer = ben.send_form(&page, &address, &[("objection", "Last month's list")]).await;
        ben.follow(answer).await.says("You rejected 2 payments");
    }

    assert_eq!(site.office.events_of(&rows[0]).await, ["submitted", "rejected"]);
    assert_eq!(site.visitor("dev").await.get(&path).await.status, 404);
}

#[tokio::test]
async fn a_payload_that_only_resembles_an_imports_is_left_out_and_none_is_hidden() {
    let site = Site::open().await;
    let imported =
        r#"{"date":null,"source":{"file":"a","lines":[2],"rows":[{"Note":"urgent"}],"identity":"i"}}"#;
    let rows = site
        .ask([
            row(0).payload(json(imported)).label("team", "roads").subject("dev"),
            row(1).payload(json(&imported.replace(r#""file""#, r#""iban":"GB99","file""#))),
            row(2).payload(json(r#"{"date":{"repeat":"monthly"}}"#)),
        ])
        .await;

    let page = site.visitor("ben").await.get("/runs/may").await;

    page.says("urgent").says("GB99").says("monthly").says("team: roads · by ana on behalf of dev");
    assert_eq!(page.inputs(), [("row".into(), tick(&rows[0]))]);
}

#[tokio::test]
async fn a_row_that_was_amended_or_added_by_someone_else_is_left_out() {
    let site = Site::open().await;
    let rows =
        site.ask([row(0).expires_at("2999-01-31T17:00:00Z".parse::<Timestamp>().unwrap()), row(1)]).await;
    site.office.ana.amend(&rows[1], Amendment::new().account("9999")).await.unwrap();
    site.office.cho.submit(row(2)).await.unwrap();
    let ben = site.visitor("ben").await;

    let page = ben.get("/runs/may").await;

    page.says("Amended").says("Another requester").says("deadline is 31 Jan 2999, 17:00 UTC");
    assert_eq!(page.inputs(), [("row".into(), tick(&rows[0]))]);
    ben.get("/").await.says("by ana, cho").says("expires in");
}

#[tokio::test]
async fn a_row_that_was_left_out_is_ticked_again_only_on_request() {
    let site = Site::open().await;
    let rows = site.ask((0..2).map(row)).await;
    let ben = site.visitor("ben").await;

    ben.post("/runs/may/approve", &[("row", &tick(&rows[0]))]).await.location();

    assert_eq!(ben.get("/runs/may").await.inputs(), []);
    assert_eq!(site.visitor("ben").await.get("/runs/may").await.inputs(), [], "nor in another browser");
    let asked = ben.post("/runs/may/ticks", &[("tick", "usual")]).await;
    assert_eq!(ben.follow(asked).await.inputs(), [("row".into(), tick(&rows[1]))]);
}

#[tokio::test]
async fn a_link_cannot_say_that_somebody_voted() {
    let site = Site::open().await;
    let rows = site.ask((0..2).map(row)).await;
    let (ben, cho) = (site.visitor("ben").await, site.visitor("cho").await);
    let answer = ben.post("/runs/may/approve", &[("row", &tick(&rows[0]))]).await;

    ben.get(answer.location()).await.says("You approved 1 payment");
    cho.get(answer.location()).await.omits("You approved");
    ben.get(&answer.location().replace("approved%201", "approved%202")).await.omits("You approved");
    ben.get("/runs/may?done=You%20rejected%203").await.omits("You rejected");
}

#[tokio::test]
async fn a_row_that_is_too_long_to_show_is_left_out_and_swells_no_list() {
    let site = Site::open().await;
    let long = "x".repeat(100_000);
    let rows = site.ask([row(0), row(1).reason(&long), payment("300").reason(&long)]).await;
    let ben = site.visitor("ben").await;

    assert_eq!(ben.get("/runs/may").await.inputs(), [("row".into(), tick(&rows[0]))]);
    for address in ["/runs/may", "/", "/requests"] {
        assert!(ben.get(address).await.says("Too long to show here").html.len() < long.len(), "{address}");
    }
}

#[tokio::test]
async fn a_click_by_someone_who_may_not_vote_leaves_one_refusal() {
    let site = Site::open().await;
    let ticks = Vec::from_iter(site.ask((0..10).map(row)).await.iter().map(tick));
    let (ana, size) = (site.visitor("ana").await, site.office.log_size().await);

    let answer =
        ana.post("/runs/may/approve", &Vec::from_iter(ticks.iter().map(|tick| ("row", &**tick)))).await;

    ana.follow(answer).await.omits("You approved");
    assert_eq!(site.office.log_size().await, size + 1);
}
