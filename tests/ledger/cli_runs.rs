//! Approving and withdrawing a whole payment run from the command line.

use std::{
    collections::HashSet,
    io::{BufRead, BufReader},
    process::Stdio,
};

use countersign::{Amendment, Claim, Command, Request, State, Submission};
use serde_json::json;

use crate::{
    office::{self, Office, payment},
    program::Served,
    reports::bank::{Bank, cautious, controls, invoice},
    story::{attempt, pounds},
};

const APPROVE: [&str; 3] = ["approve", "--run", "week 1"];
const APPROVE_UNASKED: [&str; 4] = ["approve", "--run", "week 1", "--yes"];

async fn in_run(office: &Office, submission: Submission) -> Request {
    office.ana.submit(submission.run("week 1")).await.unwrap()
}

#[tokio::test]
async fn with_no_terminal_a_run_is_shown_and_needs_a_yes() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let ben = served.shell(office.token("ben"));
    let routine = in_run(&office, payment("1000.00")).await;
    in_run(&office, payment("60000.00")).await;
    let outside = office.ana.submit(payment("300.00")).await.unwrap();

    assert!(ben.run(&APPROVE).exits(2).stderr.contains("2 requests, 61,000.00 GBP"));
    assert_eq!(office.request(routine.id).await.state, State::Pending);

    let report = ben.json(&APPROVE_UNASKED);
    assert_eq!(report["totals"], json!({ "GBP": "61000.00" }));
    assert_eq!(report["states"], json!({ "approved": 1, "pending": 1 }));
    assert_eq!(office.request(outside.id).await.state, State::Pending);

    let size = office.log_size().await;
    assert!(ben.run(&APPROVE_UNASKED).exits(0).stderr.contains("1 approved, 1 with your vote"));
    assert_eq!(office.log_size().await, size);
    assert_eq!(ben.refused(&["approve", "--run", "week 2", "--yes"])["code"], "not_found");
}

#[tokio::test]
async fn the_preview_shows_each_account_and_which_payee_is_new() {
    let office = Office::open().await;
    let served = Served::office(&office);
    in_run(&office, payment("250.00").account("11-11-11 11111111")).await;

    let preview = served.shell(office.token("ben")).run(&APPROVE).exits(2).stderr;

    assert!(preview.contains("11-11-11 11111111") && preview.contains("new_payee"), "{preview}");
}

#[tokio::test]
async fn the_preview_says_that_a_payment_came_back() {
    let office = Office::under(&cautious(&controls())).await;
    let (bank, served) = (Bank(&office), Served::office(&office));
    let request = bank.approved(invoice("250").run("week 1")).await;
    bank.release().await;
    let sent = office.request(request.id).await;
    office.ben.run(Command::returned(sent.id, attempt(&sent), "AC04")).await.unwrap();

    let preview = served.shell(office.token("ben")).run(&APPROVE).exits(2).stderr;

    assert!(preview.contains("Released before, and returned: check the account"), "{preview}");
}

#[tokio::test]
async fn a_request_with_a_warning_is_left_out_unless_it_is_asked_for_with_a_reason() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let ben = served.shell(office.token("ben"));
    let earlier = office.ana.submit(payment("662.65").reference("INV-1")).await.unwrap();
    let suspect = in_run(&office, payment("626.65").reference("INV-1")).await;
    in_run(&office, payment("250.00")).await;

    let ran = ben.run(&[&APPROVE_UNASKED[..], &["--reason", "weekly run", "--json"]].concat()).exits(0);
    assert!(ran.stderr.contains("amount_changed") && ran.stderr.contains(&earlier.id.to_string()));
    assert_eq!((&ran.json()["accepted"], &ran.json()["left_out"][0]["id"]), (&json!(1), &json!(suspect.id)));
    assert_eq!(ran.json()["stand_out"], json!([{ "id": suspect.id, "why": ["amount_changed"] }]));
    assert_eq!(office.request(suspect.id).await.state, State::Pending);

    let ran =
        ben.run(&[&APPROVE_UNASKED[..], &["--include-warnings", "--reason", "corrected"]].concat()).exits(0);
    assert!(ran.stderr.contains("amount_changed"));
    assert_eq!(office.request(suspect.id).await.approvals[0].reason.as_deref(), Some("corrected"));
}

#[tokio::test]
async fn what_is_changed_or_added_after_the_preview_gets_no_vote() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let ben = served.shell(office.token("ben"));
    let (changed, kept) =
        (in_run(&office, payment("250.00")).await, in_run(&office, payment("300.00")).await);

    let asking = ben.until_asked(&[&APPROVE[..], &["--json"]].concat(), "2 requests, 550.00 GBP? [y/N] ");
    office.ana.amend(&changed, Amendment::new().payee("Someone Else")).await.unwrap();
    let added = in_run(&office, payment("400.00")).await;
    let report = asking.answer("y").exits(1).json();

    assert_eq!(report["totals"], json!({ "GBP": "300.00" }));
    assert_eq!(
        (&report["refused"][0]["id"], &report["refused"][0]["code"]),
        (&json!(changed.id), &json!("version_conflict"))
    );
    for (request, state) in [(changed, State::Pending), (kept, State::Approved), (added, State::Pending)] {
        assert_eq!(office.request(request.id).await.state, state);
    }
}

/// An ordinary row, one that was amended from 250 to 9,000, and one that someone else added.
async fn tampered_run(office: &Office) -> [Request; 3] {
    let (ordinary, amended) =
        (in_run(office, payment("300.00")).await, in_run(office, payment("250.00")).await);
    let amended = office.ana.amend(&amended, Amendment::new().amount(pounds("9000"))).await.unwrap();
    let added =
        office.cho.submit(payment("400.00").payee("Other").account("GB99 0001").run("week 1")).await.unwrap();
    [ordinary, amended, added]
}

#[tokio::test]
async fn rows_that_stand_out_are_shown_with_their_accounts_and_left_out_on_request() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let ben = served.shell(office.token("ben"));
    let [_, amended, added] = tampered_run(&office).await;
    let stand_out =
        json!([{ "id": amended.id, "why": ["amended"] }, { "id": added.id, "why": ["another_requester"] }]);

    let ran = ben.run(&[&APPROVE_UNASKED[..], &["--only-ordinary", "--json"]].concat()).exits(0);
    assert_eq!((&ran.json()["totals"], &ran.json()["stand_out"]), (&json!({ "GBP": "300.00" }), &stand_out));
    assert_eq!(ran.json()["left_out"][1]["id"], json!(added.id));
    for shown in ["Left out, because they stand out: 2 requests, 9,400.00 GBP", "Amended", "GB99 0001"] {
        assert!(ran.stderr.contains(shown), "{ran:?}");
    }

    let report = ben.json(&APPROVE_UNASKED);
    assert_eq!((&report["totals"], &report["stand_out"]), (&json!({ "GBP": "9400.00" }), &stand_out));
}

#[tokio::test]
async fn a_terminal_asks_about_the_rows_that_stand_out_apart() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let ben = served.shell(office.token("ben"));
    let [_, amended, _] = tampered_run(&office).await;
    let apart = "Approve what stands out, 2 requests, 9,400.00 GBP? [y/N] ";

    let ran = ben.until_asked(&APPROVE, "approve 1 request, 300.00 GBP? [y/N] ").answer("y\nn").exits(0);
    assert!(
        ran.stderr.contains(apart) && ran.stdout.starts_with("Voted for 1 request, 300.00 GBP"),
        "{ran:?}"
    );

    ben.until_asked(&APPROVE, apart).answer("n").exits(1);
    assert_eq!(office.request(amended.id).await.state, State::Pending);
    ben.until_asked(&APPROVE, apart).answer("y").exits(0);
    assert_eq!(office.request(amended.id).await.state, State::Approved);
}

#[tokio::test]
async fn a_long_payload_is_left_out_of_a_preview_and_is_whole_in_json() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let (ben, note) = (served.shell(office.token("ben")), "x".repeat(100_000));
    in_run(&office, payment("250.00").payload(office::json(&json!({ "note": note }).to_string()))).await;

    let mut follow = ben.command(&["list", "--follow", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let arrival = BufReader::new(follow.stdout.take().unwrap()).lines().next();
    follow.kill().and_then(|()| follow.wait()).unwrap();
    assert!(arrival.unwrap().unwrap().contains(&note));
    assert_eq!(ben.json(&["list", "--run", "week 1"])["items"][0]["payload"]["note"], note);

    let ran = ben.run(&[&APPROVE_UNASKED[..], &["--json"]].concat()).exits(0);
    assert!(ran.stderr.contains("Too long to show here") && ran.stderr.len() < note.len());
    assert_eq!(
        (&ran.json()["accepted"], &ran.json()["stand_out"][0]["why"]),
        (&json!(1), &json!(["too_long"]))
    );
}

#[tokio::test]
async fn one_mistake_leaves_one_refusal_and_one_line() {
    let office = Office::open().await;
    let served = Served::office(&office);
    office.ana.run_all(vec![Command::submit(payment("60000.00").run("week 1")); 10]).await.unwrap();

    for (name, verb, why) in [
        ("ana", "approve", "someone else must approve"),
        ("dev", "approve", "not your turn"),
        ("ben", "withdraw", "only the requester"),
    ] {
        let size = office.log_size().await;
        let said = served.shell(office.token(name)).run(&[verb, "--run", "week 1", "--yes"]).exits(1).stdout;

        assert!(said.contains("Refused 10 requests") && said.matches(why).count() == 1, "{said}");
        assert_eq!(office.log_size().await, size + 1);
    }
}

#[tokio::test]
async fn a_refusal_costs_no_vote_that_the_ledger_would_take() {
    let office = Office::open().await;
    let served = Served::office(&office);
    // Only the subject tells these apart, and ben may not approve what is made for him.
    for subject in ["ben", "ben", "cho", "ben", "cho"] {
        in_run(&office, payment("250.00").subject(subject)).await;
    }
    let size = office.log_size().await;

    let ben = served.shell(office.token("ben"));
    let report = ben.run(&[&APPROVE_UNASKED[..], &["--json"]].concat()).exits(1).json();

    assert_eq!(report["states"], json!({ "approved": 2 }));
    assert_eq!(report["refused"].as_array().unwrap().len(), 3);
    assert_eq!(office.log_size().await, size + 2 + 1);
}

#[tokio::test]
async fn a_refusal_for_one_requesters_rows_does_not_stop_anothers() {
    let office = Office::open().await;
    let served = Served::office(&office);
    for requester in [&office.ana, &office.ana, &office.ben, &office.ana, &office.ben] {
        requester.submit(payment("250.00").run("week 1")).await.unwrap();
    }

    let ran = served.shell(office.token("ben")).run(&["withdraw", "--run", "week 1", "--yes"]).exits(1);

    assert!(ran.stdout.starts_with("Withdrew 2 requests, 500.00 GBP\nRefused 3 requests"), "{ran:?}");
}

#[tokio::test]
async fn a_command_cannot_hide_among_the_payments_of_a_run() {
    let office = Office::open().await;
    let served = Served::office(&office);
    office.ana.run_all(vec![Command::submit(payment("250.00").run("week 1")); 30]).await.unwrap();
    let command = Submission::new("run_command").payload(office::json(r#"{"command":"rm -rf ~"}"#));
    office.bot.submit(command.run("week 1")).await.unwrap();

    let preview = served.shell(office.token("ana")).run(&APPROVE).exits(2).stderr;

    assert!(
        preview.contains("run_command by bot, spend_money by ana") && preview.contains("rm -rf ~"),
        "{preview}"
    );
}

#[tokio::test]
async fn withdrawing_a_run_leaves_what_is_in_an_executors_hands() {
    let office = Office::open().await;
    let served = Served::office(&office);
    in_run(&office, payment("250.00")).await;
    office.ben.approve(&in_run(&office, payment("300.00")).await).await.unwrap();
    let claimed = office.ben.approve(&in_run(&office, payment("400.00")).await).await.unwrap();
    office.payer.claim(&claimed, Claim::new()).await.unwrap();

    let ran = served.shell(office.token("ana")).run(&["withdraw", "--run", "week 1", "--yes"]).exits(0);

    assert_eq!(ran.stdout, "Withdrew 2 requests, 550.00 GBP\n");
    assert!(ran.stderr.contains("Left as they are: 1 executing"));
    assert_eq!(office.request(claimed.id).await.state, State::Executing);
}

#[tokio::test]
async fn a_run_may_be_longer_than_a_page_and_a_batch_and_heavier_than_a_body() {
    let office = Office::open().await;
    let served = Served::office(&office);
    let [ana, ben, eva] = ["ana", "ben", "eva"].map(|name| served.shell(office.token(name)));
    for _ in 0..2 {
        office.ana.run_all(vec![Command::submit(payment("250.00").run("week 1")); 650]).await.unwrap();
    }

    assert_eq!(ben.json(&APPROVE_UNASKED)["states"], json!({ "approved": 1300 }));
    let withdrawn = ana.json(&["withdraw", "--run", "week 1", "--yes", "--reason", &"why ".repeat(300)]);
    assert_eq!(withdrawn["totals"], json!({ "GBP": "325000.00" }));
    assert_eq!(eva.json(&["export", "evidence"])["events"], office.log_size().await);

    // Among 1,300 ids, two share their first four digits in all but one run in 400,000.
    let listed = eva.json(&["list", "--run", "week 1"]);
    let starts: Vec<&str> =
        listed["items"].as_array().unwrap().iter().map(|item| &item["id"].as_str().unwrap()[..4]).collect();
    assert_eq!(starts.len(), 1300);
    let mut seen = HashSet::new();
    for shared in starts.into_iter().filter(|start| !seen.insert(*start)) {
        assert!(eva.run(&["show", shared]).exits(1).stderr.contains("more than one id"));
    }
}
