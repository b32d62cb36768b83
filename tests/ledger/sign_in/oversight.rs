//! The pages under Controls and Audit.

use countersign::{Filter, Proposal, State};
use uuid::Uuid;

use super::{Browser, Page};
use crate::{
    api::{Api, Online},
    office::{controls, payment},
};

async fn measure(browser: &Browser, measure: &str, target: &str) -> Page {
    let key = Uuid::new_v4().to_string();
    browser.post("/controls/measure", &[("measure", measure), ("target", target), ("key", &key)]).await
}

#[tokio::test]
async fn an_auditor_reads_the_rules_in_words_and_others_get_only_their_tokens() {
    let Online { office, server, .. } = &Online::open().await;
    let eva = Browser::signed_in(server, office.token("eva")).await;
    let dev = Browser::signed_in(server, office.token("dev")).await;
    let [own, anas] =
        [office.dev.tokens().await, office.ana.tokens().await].map(|all| all.unwrap()[0].id.to_string());

    assert!(eva.get("/controls").await.ok().contains("approval by manager (2), then cfo"));
    assert!(eva.get("/controls/people").await.ok().contains("ana@example.com"));

    let page = dev.get("/controls").await.ok();
    assert!(page.contains(&own) && !page.contains(&anas) && !page.contains("large payment"));
    for path in ["/controls/people", "/controls/propose", "/audit/population", "/audit/access?format=csv"] {
        assert_eq!(dev.get(path).await.status, 403, "{path}");
    }
    assert_eq!(measure(&dev, "revoke", &anas).await.status, 403);
    assert_eq!(measure(&dev, "revoke", &own).await.location(), "/controls/tokens");
    assert_eq!(Api::new(server, office.token("dev")).get("/v1/me").await.status, 401);
}

#[tokio::test]
async fn one_admin_shuts_off_at_once_and_it_takes_a_second_to_undo() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;

    assert!(ben.follow(measure(&ben, "freeze", "").await).await.ok().contains("Claims are frozen"));
    assert!(ben.follow(measure(&ben, "suspend", "dev").await).await.ok().contains("Suspended"));

    for (name, target) in [("unfreeze", ""), ("reinstate", "dev")] {
        let asked = measure(&ben, name, target).await;
        let id: countersign::RequestId = asked.location()["/requests/".len()..][..36].parse().unwrap();
        assert_eq!(office.cho.approve(id).await.unwrap().state, State::Done);
    }
    let in_force = office.eva.controls().await.unwrap();
    assert_eq!((in_force.frozen, in_force.suspended), (false, vec![]));
}

#[tokio::test]
async fn checking_a_change_records_nothing_and_proposing_it_twice_makes_one_request() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;
    office.ana.submit(payment("60000.00")).await.unwrap();
    let (looser, key) =
        (controls().replace("50000", "90000").replace('\n', "\r\n"), Uuid::new_v4().to_string());
    let fields = [("controls", looser.as_str()), ("replaces", "1"), ("key", &key), ("propose", "yes")];
    let size = office.log_size().await;

    let checked = ben.post("/controls/propose", &fields[..3]).await.ok();
    assert_eq!(office.log_size().await, size);

    let (first, second) =
        (ben.post("/controls/propose", &fields).await, ben.post("/controls/propose", &fields).await);
    assert_eq!(first.location(), second.location());
    for page in [checked, ben.follow(first).await.ok()] {
        assert_eq!((page.matches("<ins>").count(), page.matches("<del>").count()), (1, 1));
        assert!(page.contains("Fewer approvals") && page.contains("60,000.00"));
    }
}

#[tokio::test]
async fn a_change_that_was_written_against_older_controls_is_not_proposed() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;
    let tighter = office.cho.propose(Proposal::controls(controls().replace("50000", "40000"))).await.unwrap();
    office.ben.approve(&tighter).await.unwrap();
    let (mine, key) = (controls() + "# <b>mine</b>\n", Uuid::new_v4().to_string());

    let fields = [("controls", mine.as_str()), ("replaces", "1"), ("key", &key), ("propose", "yes")];
    let page = ben.post("/controls/propose", &fields).await;

    assert!(page.status == 400 && page.html.contains("# &lt;b&gt;mine"), "{page:#?}");
    assert_eq!(office.eva.list(&Filter::default()).await.unwrap().items.len(), 1);
}

#[tokio::test]
async fn a_download_holds_the_rows_that_the_page_added_up() {
    let Online { office, server, .. } = &Online::open().await;
    let eva = Browser::signed_in(server, office.token("eva")).await;
    office.ana.submit(payment("1250.00").payee("<script>")).await.unwrap();

    let page = eva.get("/audit/population?from=&to=&tz=Europe%2FLondon&state=").await;
    office.approved("70.00").await;
    let position = page.between(r#"name="position" value=""#, "\"").unwrap();
    let file = eva.get(&format!("/audit/population?position={position}&format=csv")).await;

    assert!(page.html.contains("1,250.00") && !page.html.contains("<script>"));
    assert!(file.headers["content-disposition"].to_str().unwrap().starts_with("attachment"));
    assert_eq!(file.ok().lines().count(), 2);
    assert_eq!(eva.get("/audit/population?from=2027-02-01&to=2027-01-01").await.status, 400);
}

#[tokio::test]
async fn anybody_can_keep_the_checkpoint() {
    let Online { office, server, .. } = &Online::open().await;
    let dev = Browser::signed_in(server, office.token("dev")).await;

    assert_eq!(
        dev.get("/audit/checkpoint").await.ok(),
        office.ledger.checkpoint(&office.keys).await.unwrap()
    );
}
