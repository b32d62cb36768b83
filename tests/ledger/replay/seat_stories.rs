//! Stories of deputies, fallbacks, suspensions and seats that nobody can fill.

use countersign::{Act, Command, Submission};

use super::explanations::{sentences, story};
use crate::{
    office::{Office, controls, payment},
    story::{edited, name, span, with_person},
};

/// Fay is ben's deputy, and the CFO is the fallback for routine payments.
pub fn with_cover() -> String {
    let deputy = edited(&controls(), r#"["manager", "admin"]"#, r#"["manager", "admin"], deputy = "fay""#);
    let fallback = "\"50000\"\nfallback = { role = \"cfo\", after = \"3d\" }";
    with_person(&edited(&deputy, "\"50000\"", fallback), "fay", "[]")
}

#[tokio::test]
async fn a_delegation_is_told_while_it_bears_on_a_pending_request_and_so_is_the_deputys_vote() {
    let (office, clock) = Office::on_a_clock(&with_cover()).await;
    let delegate = || Act::delegate(name("ben"), clock.now(), clock.now() + span("2d"));
    let request = office.ana.submit(payment("250")).await.unwrap();
    let command = office.bot.submit(Submission::new("run_command")).await.unwrap();
    office.ben.act(delegate()).await.unwrap();
    office.ben.act(Act::end_delegation(name("ben"))).await.unwrap();
    office.ben.act(delegate()).await.unwrap();
    let later = office.ana.submit(payment("300")).await.unwrap();
    office.person("fay").approve(&request).await.unwrap();
    office.ben.act(Act::end_delegation(name("ben"))).await.unwrap();

    let (whole, partys) =
        (story(&office, &request).await, office.ana.explain(request.id, None).await.unwrap());

    let cover = "fay stands in for ben from 2027-01-04T12:00:00Z until 2027-01-06T12:00:00Z.";
    let vote = "fay approved it, for ben as manager, being their deputy.";
    assert_eq!(sentences(&whole)[1..], [cover, "fay no longer stands in for ben.", cover, vote]);
    assert!(whole.summary.contains(&"Approved by fay for ben as manager, being their deputy.".into()));
    assert_eq!(sentences(&partys)[1], "fay stands in for ben.");
    assert_eq!(story(&office, &later).await.episodes[0].notable.last().unwrap(), cover);
    assert_eq!(story(&office, &command).await.episodes.len(), 1);
}

#[tokio::test]
async fn a_party_does_not_learn_who_is_going_to_be_away() {
    let (office, clock) = Office::on_a_clock(&with_cover()).await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    let from = clock.now() + span("7d");
    office.ben.act(Act::delegate(name("ben"), from, from + span("7d"))).await.unwrap();

    assert_eq!(story(&office, &request).await.episodes.len(), 2);
    assert_eq!(office.ana.explain(request.id, None).await.unwrap().episodes.len(), 1);
}

#[tokio::test]
async fn a_fallbacks_vote_is_told_with_the_seat_that_it_filled() {
    let (office, clock) = Office::on_a_clock(&with_cover()).await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    clock.advance(span("3d"));
    office.dev.approve(&request).await.unwrap();

    let story = story(&office, &request).await;

    assert_eq!(sentences(&story)[1], "dev approved it, as cfo, the fallback for the seat of manager.");
    assert!(story.summary[2].contains("with cfo as the fallback after 3d"), "{:?}", story.summary);
}

#[tokio::test]
async fn a_suspension_that_sends_it_back_is_told_and_to_a_party_without_the_word() {
    let (office, _clock) = Office::on_a_clock(&controls()).await;
    let request = office.approved("250").await;
    office.cho.act(Act::suspend(name("ben"))).await.unwrap();
    office.ledger.sweep().await.unwrap();

    let (whole, partys) =
        (story(&office, &request).await, office.ana.explain(request.id, None).await.unwrap());

    let sent_back = "ben had been suspended, so it went back to pending.";
    assert_eq!(sentences(&whole)[2..], ["cho suspended ben, who had voted for it.", sent_back]);
    assert_eq!(whole.summary[1], format!("It is pending, since 2027-01-04T12:00:00Z. {sent_back}"));
    assert_eq!(sentences(&partys)[2..], ["A vote had stopped counting, so it went back to pending."]);
    assert_eq!(partys.episodes[2].notable, ["The vote of ben no longer counts."]);
    assert!(!format!("{partys:?}").contains("suspend"));
}

#[tokio::test]
async fn a_story_leads_with_a_seat_that_nobody_can_fill() {
    let by_label = edited(&controls(), r#"[{ role = "manager" }]"#, r#"[{ role = "budget:{team}" }]"#);
    let office = Office::under(&by_label).await;
    let stuck = office.dev.submit(payment("90000")).await.unwrap();
    let denied = office.ana.submit(payment("250").label("team", "it")).await.unwrap();

    let (stuck, denied) = (story(&office, &stuck).await.summary, story(&office, &denied).await.summary);

    assert!(
        stuck.iter().any(|line| line.starts_with("It is stuck, since nobody can approve it as cfo")),
        "{stuck:?}"
    );
    assert!(denied[1].ends_with(": nobody holds the role budget:it, which must approve it."), "{denied:?}");
}

#[tokio::test]
async fn a_hand_over_is_told() {
    let office = Office::open().await;
    let row = office.ben.submit(payment("250").run("march")).await.unwrap();
    office.ben.run(Command::hand_over(row.id, name("cho"))).await.unwrap();

    let story = story(&office, &row).await;

    assert_eq!(sentences(&story)[1], "ben handed it over to cho.");
    assert!(story.summary[0].ends_with("and it was handed over to cho."));
}
