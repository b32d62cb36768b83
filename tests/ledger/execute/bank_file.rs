//! `execute --to-file`: what the bank gets, and that no crash loses or repeats a payment.

use std::fs;

use countersign::{Act, Claim, Command, Failure, Money, Outcome, Proposal, Request, State};
use serde_json::json;

use super::stage::{Mock, Running, Stage};
use crate::office::payment;

fn to(file: &str) -> [&str; 5] {
    ["execute", "--run", "june", "--to-file", file]
}

/// Holds the first order that is no dry run.
fn relay(stage: &Stage) -> Mock {
    let once = std::sync::Mutex::new(Some(()));
    stage.relay(move |call| call.body.contains(r#""dry_run":false"#) && once.lock().unwrap().take().is_some())
}

fn start(stage: &Stage, relay: &Mock) -> Running {
    Running::start(&stage.payer, &[&to("bank.csv")[..], &["--url", &relay.url]].concat())
}

/// The first cell of each row.
fn rows(stage: &Stage, file: &str) -> Vec<String> {
    let text = fs::read_to_string(stage.payer.path(file)).unwrap();
    text.lines().skip(1).map(|line| line.split(',').next().unwrap().into()).collect()
}

fn references(requests: &[Request]) -> Vec<String> {
    requests.iter().map(|request| request.id.bank_reference()).collect()
}

fn files(stage: &Stage) -> Vec<String> {
    let entries = fs::read_dir(stage.payer.path("")).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// The same command finishes the file with just these payments, and after that no command repeats one.
fn assert_is_finished_with(stage: &Stage, requests: &[Request]) {
    assert_eq!(stage.payer.json(&to("bank.csv"))["payments"], requests.len());
    assert_eq!(files(stage), ["bank.csv"]);
    assert_eq!(rows(stage, "bank.csv"), references(requests));
    fs::remove_file(stage.payer.path("bank.csv")).unwrap();
    assert_eq!(stage.payer.refused(&to("bank.csv"))["code"], "nothing_to_pay");
    assert_eq!(files(stage), [""; 0]);
}

/// Leaves things as a crash just before the rename would, by taking the file's name at the last moment.
async fn stop_before_the_rename(stage: &Stage) {
    let relay = relay(stage);
    let command = start(stage, &relay);
    let claims = relay.next();
    stage.payer.write("bank.csv", "somebody else's");
    claims.pass_on(&stage.server.url);

    assert_eq!(command.ended().await.exits(1).problem()["code"], "already_exists");
    assert_eq!(fs::read_to_string(stage.payer.path("bank.csv")).unwrap(), "somebody else's");
    fs::remove_file(stage.payer.path("bank.csv")).unwrap();
    assert!(matches!(&files(stage)[..], [draft] if draft.starts_with(".bank.csv.")));
}

#[tokio::test]
async fn the_file_has_the_columns_asked_for_and_its_payments_wait_with_no_lease() {
    let stage = Stage::open().await;
    let first =
        payment("1250.5").payee("=1+1").account("00123456").reference("a,\"b\"\r\nc").label("site", " @x");
    let second = payment("3").payee("Zoë").account("+44 7700 900123").reference("-7");
    let requests = stage.approved([first.run("june"), second.run("june"), payment("9").run("july")]).await;
    stage.office.ana.submit(payment("4").run("june")).await.unwrap();

    let columns = ["--columns", "payee=Name,account,amount=Sum,reference,labels.site=Site"];
    let result = stage.payer.json(&[&to("bank.csv")[..], &columns].concat());

    let [first, second, _] = &references(&requests)[..] else { unreachable!() };
    let expected = format!(
        "Name,account,Sum,reference,Site,bank_reference\r\n\
         '=1+1,00123456,1250.50,\"a,\"\"b\"\"  c\",' @x,{first}\r\n\
         Zoë,+44 7700 900123,3.00,'-7,,{second}\r\n"
    );
    assert_eq!(fs::read_to_string(stage.payer.path("bank.csv")).unwrap(), expected);
    assert_eq!(
        (&result["totals"], &result["others"]),
        (&json!({ "GBP": "1253.50" }), &json!({ "pending": 1 }))
    );
    let claimed = stage.office.request(requests[0].id).await;
    assert_eq!((claimed.state, claimed.due_at), (State::Executing, None));
    assert_eq!(stage.state(requests[2].id).await, State::Approved);
}

#[tokio::test]
async fn an_account_goes_into_two_columns_only_where_it_shows_its_parts() {
    let stage = Stage::open().await;
    let accounts = ["08-92-99 01234567", "GB29 NWBK 6016 1331 9268 19", "20-00-00 5577 9911"];
    let requests = stage.approved(accounts.map(|account| payment("1").account(account).run("june"))).await;
    let command = [&to("bank.csv")[..], &["--columns", "bank_code,account_number,amount"]].concat();

    assert!(stage.payer.run(&command).exits(1).stderr.contains("is not a bank code, a space and a number"));
    stage.office.ana.withdraw(&requests[2]).await.unwrap();
    stage.payer.run(&command).exits(0);

    let file = fs::read_to_string(stage.payer.path("bank.csv")).unwrap();
    assert!(file.contains("\n089299,01234567,1.00,") && file.contains("\n601613,31926819,1.00,"), "{file}");
}

#[tokio::test]
async fn what_would_stop_the_file_is_found_before_anything_is_claimed() {
    let stage = Stage::open().await;
    let (office, payer) = (&stage.office, &stage.payer);
    let requests = stage.approved([payment("1").run("june"), payment("2").run("june").account("=A1")]).await;
    let dollars = payment("1").amount(Money::parse("1", "USD").unwrap()).run("june");
    let dollars = office.ana.submit(dollars).await.unwrap();
    for approver in [&office.ben, &office.cho, &office.dev] {
        approver.approve(dollars.id).await.unwrap();
    }
    payer.write("old.csv", "paid in May");
    let with = |options: &[&'static str]| [&to("bank.csv"), options].concat();

    for (arguments, cause) in [
        (to("old.csv").to_vec(), "never overwritten"),
        (to("no/such/folder.csv").to_vec(), "No such file"),
        (with(&[]), "is a formula"),
        (with(&["--columns", "payee,amount"]), "several currencies"),
        (with(&["--action", "other"]), "has no other request"),
    ] {
        let problem = payer.refused(&arguments);
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    for options in
        [&["--columns", "amount,iban"][..], &["--columns", "payee"], &["--once"], &["--header", "A: b"]]
    {
        payer.run(&with(options)).exits(2);
    }
    office.ana.withdraw(&requests[1]).await.unwrap();
    assert_eq!(
        payer.refused(&[&with(&[])[..], &["--token", office.token("ben")]].concat())["code"],
        "nothing_to_pay"
    );
    office.ben.act(Act::freeze()).await.unwrap();
    assert_eq!(payer.refused(&with(&[]))["code"], "frozen");

    assert_eq!(files(&stage), ["old.csv"]);
    assert_eq!(stage.state(requests[0].id).await, State::Approved);
}

#[tokio::test]
async fn a_crash_before_any_claim_loses_nothing() {
    let stage = Stage::open().await;
    let (requests, relay) = (stage.approved_run(3).await, relay(&stage));
    let command = start(&stage, &relay);
    let _never_delivered = relay.next();
    drop(command);

    assert_is_finished_with(&stage, &requests);
}

#[tokio::test]
async fn a_crash_after_the_claims_is_finished_by_the_same_command_and_by_no_other() {
    let stage = Stage::open().await;
    let requests = stage.approved_run(3).await;
    let relay = relay(&stage);
    let command = start(&stage, &relay);
    let claims = relay.next();
    claims.forward(&stage.server.url);
    drop(command);

    assert_eq!(stage.payer.refused(&to("other.csv"))["code"], "nothing_to_pay");
    let as_ben = [&to("bank.csv")[..], &["--token", stage.office.token("ben")]].concat();
    assert_eq!(stage.payer.refused(&as_ben)["code"], "unfinished");
    assert_eq!(
        stage.payer.refused(&["execute", "--run", "july", "--to-file", "bank.csv"])["code"],
        "unfinished"
    );
    assert_is_finished_with(&stage, &requests);
}

#[tokio::test]
async fn a_crash_while_the_draft_is_written_or_just_before_the_rename_loses_nothing() {
    let stage = Stage::open().await;
    for torn_bytes in [0, 10] {
        let requests = stage.approved_run(3).await;
        stop_before_the_rename(&stage).await;
        let draft = &files(&stage)[0];
        let text = fs::read(stage.payer.path(draft)).unwrap();
        stage.payer.write(draft, &text[..text.len() - torn_bytes]);

        assert_is_finished_with(&stage, &requests);
    }
}

#[tokio::test]
async fn a_file_is_not_finished_once_one_of_its_payments_has_been_given_up() {
    for is_released_again in [false, true] {
        let stage = Stage::open().await;
        let requests = stage.approved_run(3).await;
        stop_before_the_rename(&stage).await;
        let (id, given_up) = (requests[0].id, Failure::new("not_sent", "it is urgent"));
        let attempt = stage.office.request(id).await.attempt.unwrap().id;
        stage.office.payer.fail(id, attempt, Outcome::Retryable, given_up).await.unwrap();
        if is_released_again {
            stage.office.payer.claim(id, Claim::new()).await.unwrap();
        }

        assert_eq!(stage.payer.refused(&to("bank.csv"))["code"], "stale_release");

        assert_eq!(files(&stage), [""; 0]);
    }
}

/// As the first release left it, after these claims and with its draft renamed or not.
async fn leave_a_journal(stage: &Stage, requests: &[Request], claimed: usize, is_published: bool) {
    let nonce = "58351339-103b-4102-a583-c07473158fac";
    for request in &requests[..claimed] {
        let claim = Command::claim(request, Claim::new().without_lease().digest(request.digest));
        stage.office.payer.run(claim.idempotency_key(format!("claim:{nonce}:{}", request.id))).await.unwrap();
    }
    let key = stage.office.payer.identity().await.unwrap().verifier_key;
    let scope = json!({ "origin": key.split('+').next(), "claimant": "payer", "run": "june", "action": "spend_money" });
    let bid = |it: &Request| json!({ "id": it.id, "version": it.version, "digest": it.digest, "attempt": 1 });
    let plan = json!({ "scope": scope, "nonce": nonce, "bids": Vec::from_iter(requests.iter().map(bid)), "others": {} });
    let contents = if is_published { "{\"payments\":3,\"totals\":{},\"skipped\":[]}\n" } else { "{\"paym" };
    stage.payer.write(".bank.csv.journal", format!("{plan}\n{contents}"));
}

#[tokio::test]
async fn a_journal_of_the_first_release_is_finished_once() {
    let stage = Stage::open().await;
    let requests = stage.approved_run(3).await;
    leave_a_journal(&stage, &requests, 2, false).await;
    assert_eq!(
        stage.payer.refused(&["execute", "--run", "july", "--to-file", "bank.csv"])["code"],
        "unfinished"
    );
    assert_is_finished_with(&stage, &requests);

    leave_a_journal(&stage, &requests, 0, true).await;
    assert_eq!(stage.payer.json(&to("bank.csv"))["already_written"], true);
    assert_eq!(files(&stage), [""; 0]);
}

#[tokio::test]
async fn commands_that_run_at_once_share_no_payment() {
    let stage = Stage::open().await;
    let (requests, relay) = (stage.approved_run(3).await, relay(&stage));
    let slow = start(&stage, &relay);
    let claims = relay.next();

    assert_eq!(stage.payer.refused(&to("bank.csv"))["code"], "busy");
    stage.office.payer.claim(&requests[0], Claim::new()).await.unwrap();
    stage.payer.json(&to("other.csv"));
    claims.pass_on(&stage.server.url);

    assert_eq!(slow.ended().await.exits(1).problem()["code"], "nothing_to_pay");
    assert_eq!(files(&stage), ["other.csv"]);
    assert_eq!(rows(&stage, "other.csv"), references(&requests[1..]));
}

#[tokio::test]
async fn a_freeze_in_the_middle_holds_the_file_back_until_it_is_lifted() {
    let stage = Stage::open().await;
    let (office, requests, relay) = (&stage.office, stage.approved_run(3).await, relay(&stage));
    let command = start(&stage, &relay);
    let claims = relay.next();
    office.ben.act(Act::freeze()).await.unwrap();
    claims.pass_on(&stage.server.url);

    assert_eq!(command.ended().await.exits(1).problem()["code"], "frozen");
    assert!(!stage.payer.path("bank.csv").exists());
    office.cho.approve(&office.ben.propose(Proposal::unfreeze()).await.unwrap()).await.unwrap();
    assert_is_finished_with(&stage, &requests);
}

#[tokio::test]
async fn someone_who_may_not_claim_leaves_one_refusal_and_reads_one_line() {
    let stage = Stage::open().await;
    let requests = stage.approved_run(10).await;
    let size = stage.office.log_size().await;

    let as_ben = [&to("bank.csv")[..], &["--token", stage.office.token("ben")]].concat();
    let said = stage.payer.run(&as_ben).exits(1).stderr;

    assert_eq!(said.matches("does not let you claim it").count(), 1, "{said}");
    assert!(said.contains("left out 10 requests") && said.contains("and 7 more"), "{said}");
    assert_eq!(stage.office.log_size().await, size + 1);
    assert_is_finished_with(&stage, &requests);
}

#[tokio::test]
async fn an_account_column_with_empty_cells_draws_a_warning() {
    let stage = Stage::open().await;
    let known = || payment("1").run("june").account("00123456");
    let unknown = || payment("2").run("june").payee("Bell");

    stage.approved([known(), unknown()]).await;
    let said = stage.payer.run(&to("gaps.csv")).exits(0).stderr;
    assert!(said.contains("warning: gaps.csv has no account for 1 of 2 payments"), "{said}");

    stage.approved([known()]).await;
    assert!(!stage.payer.run(&to("whole.csv")).exits(0).stderr.contains("warning"));

    stage.approved([unknown()]).await;
    let by_name = [&to("names.csv")[..], &["--columns", "payee,amount"]].concat();
    assert!(!stage.payer.run(&by_name).exits(0).stderr.contains("warning"));
}
