//! Comments and holds, through each door.

use countersign::{Command, Proposal, ReleaseOrder, Session, State};
use serde_json::json;

use crate::{
    office::{Office, payment},
    program::Served,
    reports::bank::{Bank, controls, invoice},
    story::name,
};

async fn questions(person: &Session) -> Vec<String> {
    person.questions().await.unwrap().iter().map(|it| format!("{}: {}", it.by, it.text)).collect()
}

#[tokio::test]
async fn a_question_waits_for_whoever_did_not_speak_last_and_spoils_no_vote() {
    let office = Office::open().await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    let ask = || Command::comment(request.id, "Which site?").idempotency_key("once");

    assert_eq!(office.ben.run(ask()).await.unwrap().request, request);
    assert!(office.ben.run(ask()).await.unwrap().replayed);
    assert_eq!(
        [questions(&office.ana).await, questions(&office.ben).await],
        [vec!["ben: Which site?"], vec![]]
    );
    office.ana.run(Command::comment(request.id, "Leeds")).await.unwrap();
    assert_eq!([questions(&office.ana).await, questions(&office.ben).await], [vec![], vec!["ana: Leeds"]]);
    assert!(office.ana.run(Command::comment(request.id, " ")).await.is_err());

    assert_eq!(office.ben.approve(&request).await.unwrap().state, State::Approved);
    assert!(questions(&office.ben).await.is_empty());
    let story = json!(office.ana.explain(request.id, None).await.unwrap()).to_string();
    assert!(story.contains("ben commented.") && story.contains("Leeds"), "{story}");
    office.assert_sound().await;
}

#[tokio::test]
async fn an_erasure_takes_the_comments_and_leaves_no_room_for_more() {
    let office = Office::open().await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    office.ben.run(Command::comment(request.id, "Is this for Zebedee?")).await.unwrap();
    office.ben.run(Command::reject(request.id)).await.unwrap();

    office.cho.approve(&office.ben.propose(Proposal::erase(request.id)).await.unwrap()).await.unwrap();

    let history = office.ana.history(request.id).await.unwrap();
    assert_eq!((history.comments.len(), json!(history).to_string().contains("Zebedee")), (1, false));
    assert!(office.ana.run(Command::comment(request.id, "Yes")).await.is_err());
    office.assert_sound().await;
}

#[tokio::test]
async fn a_release_leaves_out_what_is_held_and_says_why() {
    let office = Office::under(&controls()).await;
    let bank = Bank(&office);
    let (held, _) = (bank.approved(invoice("250")).await, bank.approved(invoice("80")).await);
    office.cho.run(Command::hold(held.id, "Goods not received")).await.unwrap();

    let mut order = ReleaseOrder::default();
    order.account = Some(name("main"));
    let released = office.payer.release(order).await.unwrap();

    assert_eq!((released.payments, released.left_out[0].reason.as_str()), (1, "it is held by cho"));
    for person in [&office.ana, &office.cho] {
        assert_eq!(questions(person).await, ["cho: Goods not received"]);
    }
    office.ben.run(Command::unhold(held.id)).await.unwrap();
    assert!(questions(&office.ana).await.is_empty());
    assert_eq!(bank.release().await.payments, 1);
    office.assert_sound().await;
}

#[tokio::test]
async fn the_command_line_comments_holds_and_lifts() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let [ana, ben, payer] = ["ana", "ben", "payer"].map(|name| served.shell(office.token(name)));
    let id = &office.approved("250").await.id.to_string();

    assert_eq!(ben.json(&["hold", id, "--reason", "Wrong site?"])["hold"]["reason"], "Wrong site?");
    assert_eq!(payer.refused(&["claim", id])["code"], "held");
    assert_eq!(ana.json(&["questions"])["items"][0]["text"], "Wrong site?");
    ana.json(&["comment", id, "It is right"]);
    assert_eq!(ben.json(&["history", id])["comments"][0]["content"]["reason"], "It is right");
    assert_eq!(ben.json(&["unhold", id])["hold"], json!(null));
    assert_eq!(payer.json(&["claim", id])["state"], "executing");
}
