//! Asking about a payment, and holding it.

use countersign::Command;

use super::{Site, path};
use crate::office::payment;

#[tokio::test]
async fn an_approver_asks_and_holds_and_the_clerk_finds_it_in_the_inbox() {
    let site = Site::open().await;
    let request = &site.ask([payment("250")]).await[0];
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    let send = async |verb: &str, typed: &[(&str, &str)]| {
        let page = ben.get(&path(request)).await;
        ben.send_form(&page, &format!("{}/{verb}", path(request)), typed).await
    };

    send("comment", &[("comment", "Which <b>site</b>?")]).await;
    ana.get("/").await.says("ben: Which <b>site</b>?");
    send("hold", &[("grounds", " ")]).await.says("say what must be cleared up");
    send("hold", &[("grounds", "No order number")]).await;
    ana.get(&path(request))
        .await
        .says("On hold")
        .says("No order number")
        .omits("Lift")
        .omits("Hold the payment");
    site.visitor("eva").await.get(&path(request)).await.says("Which <b>site</b>?").omits("Ask or answer");

    site.office.cho.approve(request.id).await.unwrap();
    ana.get(&format!("{}/print", path(request))).await.says("Approved, and held");

    send("unhold", &[]).await;
    assert_eq!(site.office.request(request.id).await.hold, None);
}

#[tokio::test]
async fn a_row_with_a_comment_is_not_ticked_unread_and_a_hold_follows_the_payment() {
    let site = Site::open().await;
    let invoice = || payment("250").reference("INV-7").run("may");
    let (request, cho) = (&site.ask([invoice()]).await[0], site.visitor("cho").await);
    let is_ticked = async || cho.get("/runs/may").await.inputs().iter().any(|(name, _)| name == "row");
    assert!(is_ticked().await);

    site.office.ben.run(Command::comment(request.id, "Was it delivered?")).await.unwrap();
    cho.get("/runs/may").await.says("Has comments");
    assert!(!is_ticked().await);

    site.office.ben.run(Command::hold(request.id, "No order number")).await.unwrap();
    site.office.ana.run(Command::withdraw(request.id).reason("Sent twice")).await.unwrap();
    let again = &site.ask([invoice()]).await[0];
    cho.get(&path(again)).await.says("was stopped by ben: No order number");
}

#[tokio::test]
async fn the_grounds_of_a_hold_that_comes_too_late_are_offered_as_a_comment() {
    let site = Site::open().await;
    let (request, ben) = (site.office.approved("250").await, site.visitor("ben").await);
    let page = ben.get(&path(&request)).await;
    site.office.payer.claim(&request, countersign::Claim::new()).await.unwrap();

    let late =
        ben.send_form(&page, &format!("{}/hold", path(&request)), &[("grounds", "No order number")]).await;

    assert_eq!(late.says("your click did nothing").status, 409);
    assert!(late.between("name=\"comment\"", "</textarea>").unwrap().contains("No order number"));
}

#[tokio::test]
async fn a_terminal_too_tells_of_comments_and_of_what_a_colleague_left_out() {
    let site = Site::open().await;
    let rows = site.ask(["60000", "70000"].map(|amount| payment(amount).run("may"))).await;
    site.office.ben.run(Command::comment(rows[1].id, "Was it delivered?")).await.unwrap();
    site.office.ben.approve(&rows[0]).await.unwrap();

    let cho = site.server.shell(site.office.token("cho"));
    let told = cho.run(&["approve", "--run", "may", "--only-ordinary", "--yes"]).exits(0).stderr;

    let left_out = format!("ben approved others of this run, and left out {}.", &rows[1].id.to_string()[..8]);
    assert!(told.contains("Has comments") && told.contains(&left_out), "{told}");
    assert_eq!(site.office.request(rows[1].id).await.approvals, []);
}
