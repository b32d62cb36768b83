//! Proposals, stories and the controls, on the pages.

use countersign::{Act, Proposal, Timestamp};

use super::seat_stories::with_cover;
use crate::{
    office::{Office, payment},
    program::Served,
    sign_in::Browser,
    story::{edited, name, span, with_person},
};

/// The words of a page, as the auditor sees it, and its markup.
async fn read(office: &Office, path: &str) -> (String, String) {
    let server = Served::office(office);
    let html = Browser::signed_in(&server, office.token("eva")).await.get(path).await.ok();
    let words = String::from_iter(html.split('<').filter_map(|part| Some(part.split_once('>')?.1)));
    (words.replace("&quot;", "\""), html)
}

#[track_caller]
fn assert_says(words: &str, parts: &[&str]) {
    for part in parts {
        assert!(words.contains(part), "no {part:?} in: {words}");
    }
}

async fn ben_is_away(office: &Office) {
    let now = Timestamp::from(chrono::Utc::now());
    office.ben.act(Act::delegate(name("ben"), now - span("1h"), now + span("2d"))).await.unwrap();
}

#[tokio::test]
async fn a_proposals_page_has_its_warnings_its_powers_and_what_it_sets_back_as_text() {
    let office = Office::under(&with_cover()).await;
    office.approved("250").await;
    let demoted = edited(&with_cover(), r#"["manager", "admin"]"#, r#"["admin", "team:<script>"]"#);
    let proposal =
        office.ben.propose(Proposal::controls(with_person(&demoted, "gus", r#"["manager"]"#))).await.unwrap();

    let (words, html) = read(&office, &format!("/requests/{}", proposal.id)).await;

    assert_says(
        &words,
        &[
            "No rule uses the role \"team:&lt;script&gt;\"",
            "Who gains which powergus: the role manager",
            "Who loses which powerben: the role manager",
            "250.00 GBP, by anaapproved, would be pending, without the vote of ben",
        ],
    );
    assert!(!html.contains("team:<script>"));
}

#[tokio::test]
async fn the_timeline_tells_a_delegation_a_deputys_vote_and_a_row_that_came_again() {
    let office = Office::under(&with_cover()).await;
    let row = |account: &str| payment("250").run("march").row("1").account(account);
    let request = office.ana.submit(row("11-11")).await.unwrap();
    ben_is_away(&office).await;
    office.person("fay").approve(&request).await.unwrap();
    office.ana.submit(row("<b>99")).await.unwrap_err();

    let (words, html) = read(&office, &format!("/requests/{}", request.id)).await;

    assert_says(
        words.split_once("Timeline").unwrap().1,
        &[
            "this payee is not in the register",
            "fay stands in for ben from",
            "fay approved it, for ben as manager",
            "with the account \"&lt;b&gt;99\" in place of \"11-11\".",
            "The vote of fay no longer counts.",
        ],
    );
    assert!(!html.contains("<b>99"));
}

#[tokio::test]
async fn the_controls_pages_show_flags_fallbacks_seats_from_labels_rates_and_deputies() {
    let rule = "[rates.GBP]\nEUR = \"0.87\"\n[[rules]]\nname = \"new\"\naction = \"spend_money\"\n\
                flagged = \"new_payee\"\napprovals = [{ role = \"budget:{team}\" }, { role = [\"cfo\", \"manager\"] }]\n[[rules]]";
    let office =
        Office::under(&with_person(&edited(&with_cover(), "[[rules]]", rule), "gus", r#"["budget:it"]"#))
            .await;
    ben_is_away(&office).await;

    assert_says(
        &read(&office, "/controls").await.0,
        &[
            "flagged “new payee” needs approval by budget:{team} and either cfo or manager.",
            "The request's label team completes the role.",
            "A holder of the role cfo may fill one seat that is still open after 3d",
            "Who holds budget:{team}budget:itgus",
            "1 EUR counts as 0.87 GBP",
            "The rule \"new\" asks less of a flagged request",
        ],
    );
    assert_says(&read(&office, "/controls/people").await.0, &["Deputy: fay, who stands in from"]);
}
