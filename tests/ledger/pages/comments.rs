//! Asking about a payment, and holding it.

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
