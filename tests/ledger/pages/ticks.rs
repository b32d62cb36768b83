//! Whose choice of rows a run's page shows, and that none is lost.

use countersign::{Amendment, Command, Request, State, Submission};

use super::Site;
use crate::{office::payment, sign_in::Page};

/// It takes two managers, and then the CFO.
fn large(number: usize) -> Submission {
    payment("60000").payee(format!("Supplier {number}")).run("may")
}

fn tick(request: &Request) -> String {
    format!("{}.{}", request.id, request.version)
}

/// The indexes of the rows that are ticked.
fn ticked(page: &Page, rows: &[Request]) -> Vec<usize> {
    let inputs = page.inputs();
    let is_ticked = |row: &Request| inputs.iter().any(|(_, value)| value.starts_with(&row.id.to_string()));
    (0..rows.len()).filter(|index| is_ticked(&rows[*index])).collect()
}

#[tokio::test]
async fn a_choice_outlasts_a_reload_and_a_colleagues_vote_but_takes_in_nothing_unread() {
    let site = Site::open().await;
    let mut rows = site.ask((0..4).map(large)).await;
    let ben = site.visitor("ben").await;
    let kept = [0, 1, 2].map(|index| tick(&rows[index]));

    let page =
        ben.follow(ben.post("/runs/may/ticks", &kept.each_ref().map(|tick| ("row", &**tick))).await).await;
    assert_eq!(ticked(&page, &rows), [0, 1, 2]);

    site.office.cho.approve(&rows[0]).await.unwrap();
    site.office.ana.amend(&rows[1], Amendment::new().reason("Another")).await.unwrap();
    rows.extend(site.ask([large(4)]).await);
    assert_eq!(ticked(&ben.get("/runs/may").await, &rows), [0, 2]);
}

#[tokio::test]
async fn a_tick_on_a_row_that_stands_out_lasts_only_as_long_as_its_terms() {
    let site = Site::open().await;
    let rows = site.ask([large(0)]).await;
    let amend = async |reason: &str| {
        site.office.ana.amend(rows[0].id, Amendment::new().reason(reason)).await.unwrap()
    };
    amend("First").await;
    let ben = site.visitor("ben").await;
    let page = ben.get("/runs/may").await;

    ben.post("/runs/may/ticks", &[("row", page.between(r#"name="row" value=""#, "\"").unwrap())])
        .await
        .location();

    assert_eq!(ticked(&ben.get("/runs/may").await, &rows), [0]);
    amend("Second").await;
    assert_eq!(ben.get("/runs/may").await.inputs(), []);
}

#[tokio::test]
async fn a_tick_does_not_pass_to_another_row_with_the_same_key() {
    let site = Site::open().await;
    let rows = site.ask((0..2).map(large)).await;
    let ben = site.visitor("ben").await;
    let keep = async |of: &Request| {
        let tick = format!("{}.{}", tick(of), &rows[1].id.to_string()[..8]);
        ticked(&ben.follow(ben.post("/runs/may/ticks", &[("row", &tick)]).await).await, &rows)
    };

    assert_eq!(keep(&rows[1]).await, [1]);
    assert!(keep(&rows[0]).await.is_empty());
}

#[tokio::test]
async fn a_choice_that_is_too_long_to_keep_ticks_nothing_and_says_so() {
    let site = Site::open().await;
    let ticks = Vec::from_iter(site.ask((0..800).map(large)).await.iter().step_by(2).map(tick));
    let ben = site.visitor("ben").await;

    let page = ben.post("/runs/may/ticks", &Vec::from_iter(ticks.iter().map(|tick| ("row", &**tick)))).await;

    assert_eq!(page.inputs().len(), 400);
    assert_eq!(ben.get("/runs/may").await.says("too many to remember").inputs(), []);
}

#[tokio::test]
async fn the_second_of_two_managers_keeps_their_ticks_and_sees_what_the_first_left_out() {
    let site = Site::open().await;
    let rows = site.ask((0..4).map(large)).await;
    let ticks = Vec::from_iter(rows.iter().map(tick));
    let (ben, cho) = (site.visitor("ben").await, site.visitor("cho").await);
    ben.post("/runs/may/approve", &[("row", &ticks[0]), ("row", &ticks[1]), ("row", &ticks[2])])
        .await
        .location();
    assert_eq!(ticked(cho.get("/runs/may").await.says("Left out by ben"), &rows), [0, 1, 2]);
    ben.get("/runs/may").await.omits("Left out by");

    let lost = cho.post("/runs/may/approve", &[("row", &ticks[0]), ("row", &ticks[2])]).await;

    lost.says("Your click did nothing on 2 payments").says("approved by ben").says("Left out by ben");
    assert_eq!((lost.status, ticked(&lost, &rows)), (409, vec![0, 2]));
    assert_eq!(ticked(&cho.get("/runs/may").await, &rows), [0, 2]);
    cho.follow(cho.send_form(&lost, "/runs/may/approve", &[]).await).await.says("You approved 2 payments");
}

#[tokio::test]
async fn a_reason_to_reject_is_typed_only_where_nothing_can_be_approved() {
    let site = Site::open().await;
    let rows = site.ask((0..2).map(large)).await;
    let (ben, size) = (site.visitor("ben").await, site.office.log_size().await);
    let page = ben.get("/runs/may").await;
    assert!(!page.html.contains("objection"));

    let asked = ben.send_form(&page, "/runs/may/reject", &[]).await;
    asked.says("Reject 2 payments?").says("120,000.00 GBP").says("That is the whole run");
    assert!(!asked.html.contains("/approve"));
    assert_eq!(ben.send_form(&asked, "/runs/may/reject", &[("objection", " ")]).await.status, 400);
    assert_eq!(site.office.log_size().await, size);

    site.office.cho.approve(&rows[1]).await.unwrap();
    let again = ben.send_form(&asked, "/runs/may/reject", &[("objection", "Last month's")]).await;
    again.says("You rejected 1 payment").says("Reject 1 payment?").says("Last month's");
    ben.send_form(&again, "/runs/may/reject", &[("objection", "Last month's")]).await.location();
    assert_eq!(site.office.state_of(&rows[1]).await, State::Rejected);
}

#[tokio::test]
async fn a_run_with_rows_that_are_hidden_is_not_called_whole() {
    let site = Site::open().await;
    site.ask([large(0), payment("300").run("may"), payment("400").run("may")]).await;
    let dev = site.visitor("dev").await;

    dev.get("/runs/may").await.omits("The whole run").says("The run has 2 more payments").omits("700.00");
    dev.get("/runs").await.says("60,000.00 GBP").says("and 2 more that you may not see");
    site.visitor("ana").await.get("/runs/may").await.says("The whole run").says("Pending360,700.00 GBP");
}

#[tokio::test]
async fn a_clerk_finds_a_rejected_row_and_its_reason_in_a_long_run() {
    let site = Site::open().await;
    let rows = site.ask((0..150).map(large)).await;
    site.office.ben.run(Command::reject(&rows[140]).reason("Paid in April")).await.unwrap();
    let ana = site.visitor("ana").await;

    let page = ana.get("/runs/may").await;

    page.says("Supplier 140").says("Rejected by ben: Paid in April").says("the first 25 of 149");
    assert!(page.html.contains(r#"href="/runs/may/rows?show=rejected">1<"#));
    ana.get("/runs/may/rows?show=rejected").await.says("Paid in April").omits("Supplier 139");
    let pending = ana.get("/runs/may/rows?show=pending").await;
    let next = format!("/runs/may/rows?show=pending&cursor={}", pending.between("cursor=", "\"").unwrap());
    ana.get(&next).await.says("Supplier 149").omits("Supplier 140").omits("More payments");
}
