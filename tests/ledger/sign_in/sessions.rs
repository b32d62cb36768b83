//! What a session is good for, and what ends it.

use countersign::{Act, Name, Proposal, Setup};
use nix::sys::signal::Signal;

use super::{Browser, browser::link};
use crate::{
    api::Online,
    databases::earlier,
    office::{Office, controls},
    program::Served,
};

const SESSION: &str = "countersign-session";

async fn is_signed_in(browser: &Browser) -> bool {
    let page = browser.get("/controls").await;
    page.status == 200 || !page.location().starts_with("/sign-in?")
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

#[tokio::test]
async fn a_stranger_is_sent_to_sign_in_with_the_way_back() {
    let Online { server, .. } = &Online::open().await;
    let stranger = Browser::new(server);

    assert_eq!(
        stranger.get("/audit?from=2027-01-01").await.location(),
        "/sign-in?next=%2Faudit%3Ffrom%3D2027-01-01"
    );
    let from_a_form = stranger.form("/sign-out", &[]).header("referer", format!("{}/controls", server.url));
    assert_eq!(stranger.send(from_a_form).await.location(), "/sign-in?next=%2Fcontrols");
}

#[tokio::test]
async fn a_session_works_on_another_server_and_ends_on_all_at_sign_out() {
    let Online { office, server, .. } = Online::open().await;
    let mut ben = Browser::signed_in(&server, office.token("ben")).await;
    let copy = ben.cookies.lock().unwrap().clone();
    server.stop(Signal::SIGKILL);
    let other = Served::office(&office);
    ben.url.clone_from(&other.url);

    assert!(is_signed_in(&ben).await);
    assert_eq!(ben.post("/sign-out", &[]).await.location(), "/sign-in");

    *ben.cookies.lock().unwrap() = copy;
    assert!(!is_signed_in(&ben).await);
}

#[tokio::test]
async fn a_session_expires_and_is_stored_only_as_a_hash() {
    let Online { office, server, .. } = &Online::open().await;
    let (ben, sql) = (Browser::signed_in(server, office.token("ben")).await, office.sql().await);
    let secret = ben.cookies.lock().unwrap()[SESSION].clone();

    let row: String = sql.query_one("SELECT s::text FROM countersign.sign_ins s", &[]).await.unwrap().get(0);
    assert!(!row.contains(secret.rsplit_once('_').unwrap().1));

    for is_alive in [true, false] {
        let age = format!("UPDATE countersign.sign_ins SET {}", earlier("expires_at", "interval '6 hours'"));
        sql.batch_execute(&age).await.unwrap();
        assert_eq!(is_signed_in(&ben).await, is_alive);
    }
}

#[tokio::test]
async fn a_link_and_a_session_cannot_stand_in_for_each_other() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;
    let session = ben.cookies.lock().unwrap()[SESSION].clone();
    let link = link(server, office.token("ben")).await;

    assert_eq!(ben.get(&format!("/sign-in/link/{session}")).await.status, 410);
    ben.cookies.lock().unwrap().insert(SESSION.into(), link.rsplit_once('/').unwrap().1.into());
    assert!(!is_signed_in(&ben).await);
}

/// Dev's session and unused link are both over after `blow`, and ana's session is not.
async fn assert_shuts_dev_out(blow: impl AsyncFnOnce(&Office)) {
    let Online { office, server, .. } = &Online::open().await;
    let ana = Browser::signed_in(server, office.token("ana")).await;
    let dev = Browser::signed_in(server, office.token("dev")).await;
    let unused = link(server, office.token("dev")).await;

    blow(office).await;

    assert_eq!((is_signed_in(&ana).await, is_signed_in(&dev).await), (true, false));
    assert_eq!(dev.get(&unused).await.status, 410);
}

#[tokio::test]
async fn suspension_ends_a_session_and_reinstatement_does_not_revive_it() {
    assert_shuts_dev_out(async |office| {
        office.ben.act(Act::suspend(name("dev"))).await.unwrap();
        office
            .cho
            .approve(&office.ben.propose(Proposal::reinstate(name("dev"))).await.unwrap())
            .await
            .unwrap();
    })
    .await;
}

#[tokio::test]
async fn removal_ends_a_session() {
    assert_shuts_dev_out(async |office| office.change_controls(&controls().replace("dev ", "fay ")).await)
        .await;
}

#[tokio::test]
async fn recovery_ends_a_session() {
    assert_shuts_dev_out(async |office| {
        office.ledger.recover(&office.keys, &[name("dev")], "a lost phone").await.unwrap();
    })
    .await;
}

#[tokio::test]
async fn revoking_a_token_ends_the_sessions_that_it_opened() {
    assert_shuts_dev_out(async |office| {
        office.dev.act(Act::revoke_token(office.dev.tokens().await.unwrap()[0].id)).await.unwrap();
    })
    .await;
}

#[tokio::test]
async fn a_changed_binding_ends_a_session_even_if_it_is_changed_back() {
    for binding in
        [r#"email = "dev@example.com""#, r#"oidc = { issuer = "https://id.example", subject = "7" }"#]
    {
        assert_shuts_dev_out(async |office| {
            office
                .change_controls(&controls().replace(r#"["cfo"]"#, &format!(r#"["cfo"], {binding}"#)))
                .await;
            office.change_controls(&controls()).await;
        })
        .await;
    }
}

#[tokio::test]
async fn a_restore_ends_every_session() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;

    office.ledger.accept_restore(&office.keys, "a drill").await.unwrap();

    assert!(!is_signed_in(&ben).await);
}

#[tokio::test]
async fn a_session_is_for_one_ledger() {
    let Online { office, server, .. } = &Online::open().await;
    let branch =
        office.database.create_ledger(Setup::new("branch_2", controls()), &office.keys).await.unwrap();
    let ben = Browser::signed_in(server, branch.tokens["ben"].as_str()).await;
    let request = office.approved("250.00").await;
    let page = format!("/requests/{}", request.id);

    assert_eq!(ben.get("/controls?ledger=branch_2").await.status, 200);
    assert_eq!(ben.get(&page).await.status, 404);
    assert!(ben.get(&format!("{page}?ledger=main")).await.location().ends_with("&ledger=main"));
}

#[test]
fn two_people_may_not_share_an_address_or_an_account() {
    let check = |ben: &str, bot: &str| {
        let source = controls()
            .replace(r#""ana@example.com""#, r#""ana@example.com", oidc = { issuer = "i", subject = "1" }"#)
            .replace("ben   = {", &format!("ben = {{ {ben}"))
            .replace("bot   = {", &format!("bot = {{ {bot}"));
        Setup::new("main", source).check().err().map(|refusal| refusal.to_string()).unwrap_or_default()
    };

    for (ben, bot, problem) in [
        (r#"email = "ANA@example.com","#, "", "line 4: ben: ana has the same `email`"),
        (r#"oidc = { issuer = "i", subject = "1" },"#, "", "line 4: ben: ana has the same `oidc`"),
        (r#"email = "Ben <ben@example.com>","#, "", "one bare address"),
        ("", r#"oidc = { issuer = "i", subject = "2" },"#, "only a person"),
    ] {
        assert!(check(ben, bot).contains(problem), "{}", check(ben, bot));
    }
    assert_eq!(check(r#"oidc = { issuer = "j", subject = "1" },"#, r#"email = "ana@example.com","#), "");
}
