//! The cards of agents' commands, and the grants.

use countersign::{Request, State, Submission};

use super::Site;
use crate::sign_in::{Browser, Page};

impl Site {
    pub(super) async fn bot_asks(&self, session: &str, command: &str) -> Request {
        let payload = countersign::Json::new(&serde_json::json!({ "command": command })).unwrap();
        let keys = vec![command.chars().take(20).collect::<String>()];
        let entry = Submission::new("run_command").session(session).pattern_keys(keys).payload(payload);
        self.office.bot.submit(entry).await.unwrap()
    }
}

impl Browser {
    /// Answers the newest card.
    async fn choose(&self, choice: &str) -> Page {
        self.send_form(&self.get("/agents").await, "/agents/answer", &[("choice", choice)]).await
    }
}

#[tokio::test]
async fn each_answer_reaches_as_far_as_it_says() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    use State::{Approved, Pending, Rejected};

    for (choice, states) in [
        ("deny", [Rejected, Pending, Pending, Pending]),
        ("once", [Approved, Pending, Pending, Pending]),
        ("session", [Approved, Approved, Pending, Pending]),
        ("always", [Approved, Approved, Approved, Pending]),
        ("skip_all", [Approved, Approved, Pending, Approved]),
    ] {
        let (session, command) = (format!("for {choice}"), format!("ls {choice}"));
        let first = site.bot_asks(&session, &command).await;
        assert_eq!(ana.choose(choice).await.location(), "/agents");

        let again = site.bot_asks(&session, &command).await;
        let elsewhere = site.bot_asks("another", &command).await;
        let other = site.bot_asks(&session, "rm x").await;
        assert_eq!([site.office.state_of(&first).await, again.state, elsewhere.state, other.state], states);
        for entry in [again, elsewhere, other] {
            site.office.bot.withdraw(&entry).await.unwrap();
        }
    }
}

#[tokio::test]
async fn an_edit_has_a_card_with_its_diff_and_what_similar_would_grant() {
    let rule = "[[rules]]\nname = 'edits'\naction = 'Edit'\napprovals = [{ role = 'owner' }]\n[[rules]]";
    let site = Site::open().await;
    site.office.change_controls(&crate::story::edited(&crate::office::controls(), "[[rules]]", rule)).await;
    let ana = site.visitor("ana").await;
    let payload =
        r#"{"input":{"old_string":"one","new_string":"<b>two"},"paths":["a.rs"],"project":"/srv/shop"}"#;
    let edit = || Submission::new("Edit").session("s1").payload(crate::office::json(payload));
    site.office.bot.submit(edit()).await.unwrap();

    for words in ["bot wants to edit", "-one", "+<b>two", "a.rs", "edits inside /srv/shop"] {
        ana.get("/agents").await.says(words);
    }
    assert_eq!(ana.choose("similar").await.location(), "/agents");

    assert_eq!(site.office.bot.submit(edit()).await.unwrap().state, State::Approved);
    ana.get("/agents/grants").await.says("edits inside /srv/shop");
}

#[tokio::test]
async fn a_grant_is_given_once_listed_and_revoked() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    ana.get("/agents").await.says("No agent is waiting");
    site.bot_asks("s1", "cargo test").await;
    site.visitor("ben").await.get("/agents").await.says("No agent is waiting");
    let (card, size) = (ana.get("/agents").await, site.office.log_size().await);

    for _click in 0..2 {
        assert_eq!(
            ana.send_form(&card, "/agents/answer", &[("choice", "always")]).await.location(),
            "/agents"
        );
    }
    assert_eq!(site.office.log_size().await, size + 2, "a vote and a grant");

    let grants = ana.get("/agents/grants").await;
    let position = grants.says("cargo test").between(r#"name="position" value=""#, "\"").unwrap();
    let answer = ana.post("/agents/revoke", &[("position", position)]).await;
    ana.follow(answer).await.says("You have given no grants");
    assert_eq!(site.bot_asks("s1", "cargo test").await.state, State::Pending);
}

#[tokio::test]
async fn an_answer_to_a_card_that_was_withdrawn_grants_nothing() {
    let site = Site::open().await;
    let (ana, entry) = (site.visitor("ana").await, site.bot_asks("s1", "ls").await);
    let card = ana.get("/agents").await;
    site.office.bot.withdraw(&entry).await.unwrap();

    let answer = ana.send_form(&card, "/agents/answer", &[("choice", "skip_all")]).await;

    ana.follow(answer).await.says("so your click did nothingbot withdrew it.");
    assert_eq!(site.office.ana.grants().await.unwrap(), []);
}

#[tokio::test]
async fn a_card_shows_the_terms_beside_the_command() {
    let site = Site::open().await;
    let entry =
        Submission::new("run_command").session("s1").payload(crate::office::json(r#"{"command":"ls"}"#));
    let entry =
        entry.payee("ACME Ltd").account("5577").reference("T-1").label("team", "roads").subject("dev");
    site.office.bot.submit(entry).await.unwrap();

    let card = site.visitor("ana").await.get("/agents").await;

    card.says("PayeeACME LtdAccount5577ReferenceT-1Labelsteam: roadsOn behalf ofdev");
}

#[tokio::test]
async fn of_very_many_calls_the_newest_come_first_and_the_rest_can_be_reached() {
    let site = Site::open().await;
    for number in 0..102 {
        site.bot_asks("s1", &format!("echo {number:03}")).await;
    }
    let ana = site.visitor("ana").await;

    let newest = ana.get("/agents").await;
    newest.says("102 calls waiting").says("echo 101").omits("echo 001");
    let older = format!("/agents?{}", newest.between("href=\"/agents?", "\"").unwrap());
    ana.get(&older).await.says("echo 001").says("echo 000").omits("echo 002");
}

#[tokio::test]
async fn skip_all_shows_while_it_is_on_and_a_stale_page_ends_it_too() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let skip_all = async || {
        site.bot_asks("s1", "ls").await;
        ana.follow(ana.choose("skip_all").await).await
    };
    let first = skip_all().await;
    let position = first.says("Skip all is on").between(r#"name="position" value=""#, "\"").unwrap();
    let revoke = async || ana.follow(ana.post("/agents/revoke", &[("position", position)]).await).await;
    revoke().await.says("no grants").omits("already ended");
    revoke().await.says("already ended");

    skip_all().await;
    revoke().await.says("no grants");

    assert!(!site.office.ana.skips_all("s1").await.unwrap());
    ana.get("/agents").await.omits("Skip all is on");
}
