//! Rules on commands and the answer `similar`, through the doors, and in what explains and tests the controls.

use countersign::{Amendment, Json, Proposal, State, Submission, controls_warnings};
use serde_json::json;

use super::desk::{Desk, controls};
use crate::{office::Office, story::edited};

fn with_rule(commands: &str, decision: &str) -> String {
    let rule = format!(
        "[[rules]]\nname = 'some'\naction = 'run_command'\ncommands = {commands}\ndecision = '{decision}'"
    );
    edited(&controls(), "[[rules]]", &format!("{rule}\n[[rules]]"))
}

fn line(command: &str) -> Json {
    Json::new(&json!({ "command": command })).unwrap()
}

fn run(command: &str) -> Submission {
    Submission::new("run_command").payload(line(command))
}

#[tokio::test]
async fn similar_and_the_rules_go_by_the_command_and_not_by_the_key_that_it_is_sent_with() {
    let desk = Desk::under(&with_rule("['ls']", "allow")).await;
    let first = desk.ask("cargo test").await;
    assert_eq!(desk.request(&first).await.similar, ["cargo test …"]);
    desk.ana.choose("similar", &first).await.ok();

    assert_eq!(desk.state(&desk.ask("cargo test -q && ls").await).await, "approved");
    for key in ["cargo test", "cargo test …", "ls"] {
        let asked = desk.bot.submit(json!({ "command": "rm -rf src", "pattern_key": key })).await.ok();
        assert_eq!(desk.ana.choose("similar", &asked).await.problem().1, "invalid_input");
        assert_eq!(desk.state(&asked).await, "pending");
    }
    let grant = desk.office.ana.grants().await.unwrap().remove(0);
    desk.ana.post(&format!("/v1/grants/{}/revoke", grant.position), json!({})).await.ok();
    assert_eq!(desk.state(&desk.ask("cargo test").await).await, "pending");
    assert_eq!(desk.office.ana.grants().await.unwrap(), []);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn an_amended_command_is_read_again() {
    let office = Office::under(&with_rule("['ls']", "allow")).await;
    let request = office.bot.submit(run("ls")).await.unwrap();

    let amended = office.bot.amend(&request, Amendment::new().payload(line("ls; rm x"))).await.unwrap();

    assert_eq!((request.state, amended.state), (State::Approved, State::Pending));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_story_says_which_pattern_matched_and_why_none_did() {
    let office = Office::under(&with_rule("['ls', 'pwd']", "allow")).await;

    for (command, words) in [
        ("ls -l", r#"its commands match \"ls\""#),
        ("ls $(pwd)", r#"every command starts with \"ls\" or \"pwd\", and this one could run something"#),
    ] {
        let request = office.bot.submit(run(command)).await.unwrap();
        let story = serde_json::to_string(&office.eva.explain(request.id, None).await.unwrap()).unwrap();
        assert!(story.contains(words), "{story}");
    }
}

#[tokio::test]
async fn a_back_test_tries_new_patterns_on_the_text_that_survives_and_says_who_gains() {
    let office = Office::under(&with_rule("['ls']", "allow")).await;
    let mut requests = Vec::new();
    for command in ["ls", "pwd", "pwd -P", "make"] {
        requests.push(office.bot.submit(run(command)).await.unwrap());
    }
    office.bot.withdraw(&requests[2]).await.unwrap();
    office.cho.approve(&office.ben.propose(Proposal::erase(requests[2].id)).await.unwrap()).await.unwrap();

    let wider = office.ben.backtest(&with_rule("['ls', 'pwd']", "allow")).await.unwrap();

    assert_eq!(Vec::from_iter(wider.requests.iter().map(|it| it.id)), [requests[1].id]);
    let gain = &wider.gains.items[0].what;
    assert!(gain.contains("more room to pass") && gain.contains(r#"starts with "ls" or "pwd""#), "{gain}");
    office.assert_sound().await;
}

#[test]
fn a_pattern_that_allows_nothing_draws_a_warning() {
    let warnings =
        controls_warnings(&with_rule("['xargs', 'sed -n', 'sh', 'sh test.sh', 'cd', 'uv run']", "allow"))
            .unwrap();

    let idle = Vec::from_iter(warnings.iter().filter_map(|it| it.split_once("allows ")?.1.split(',').next()));
    assert_eq!(idle, [r#""sh""#, r#""uv run""#, r#""xargs""#]);
}
