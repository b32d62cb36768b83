//! Who gets mail, how much of it, and what it says.

use countersign::{
    Act, Amendment, Claim, Command, Outcome, Proposal, Request, Session, Submission, Timestamp,
};

use super::receivers::{Mail, PUBLIC_URL, Relay, count, serve, until_filled};
use crate::{
    api::Api,
    databases::earlier,
    office::{Office, RULES, json, payment, until},
    program::Served,
    reports::bank::{ACCOUNT, Bank, booking, cautious},
    story::{attempt, edited, failure, name, pounds, span},
};

const PEOPLE: &str = r#"
[principals]
ana   = { kind = "person", roles = ["clerk"], email = "ana@example.com" }
ben   = { kind = "person", roles = ["manager", "admin"], email = "ben@example.com" }
cho   = { kind = "person", roles = ["manager", "admin"], email = "cho@example.com" }
dev   = { kind = "person", roles = ["cfo"], email = "dev@example.com" }
eva   = { kind = "person", roles = ["auditor"], email = "eva@example.com" }
fay   = { kind = "person", roles = ["manager"] }
payer = { kind = "service", roles = ["executor"] }
bot   = { kind = "agent", owner = "ana" }
"#;
const NOBODY: [&str; 0] = [];

struct PostRoom {
    office: Office,
    relay: Relay,
    server: Served,
}

impl PostRoom {
    async fn open() -> Self {
        Self::under(&format!("{PEOPLE}{RULES}")).await
    }

    async fn under(controls: &str) -> Self {
        let (office, relay) = (Office::under(controls).await, Relay::start().await);
        let server = serve(&office, &relay.settings()).await;
        Self { office, relay, server }
    }

    /// The mail that goes out with no more time passing.
    async fn at_once(&self) -> Vec<Mail> {
        until_filled(&self.office).await;
        until("what is due is sent", async || count(&self.office, "outbox WHERE due_at <= now()").await == 0)
            .await;
        self.relay.take()
    }

    /// The mail that has gone out once this much time has passed in the outbox.
    async fn after(&self, time: &str) -> Vec<Mail> {
        until_filled(&self.office).await;
        let pass =
            format!("UPDATE countersign.outbox SET {}", earlier("due_at", &format!("interval '{time}'")));
        self.office.sql().await.batch_execute(&pass).await.unwrap();
        self.at_once().await
    }
}

fn to(mail: &[Mail]) -> Vec<&str> {
    mail.iter().map(|mail| mail.to.as_str()).collect()
}

fn subjects(mail: &[Mail]) -> Vec<String> {
    mail.iter().map(|mail| format!("{} {}", mail.to, mail.subject)).collect()
}

async fn approve_all(person: &Session, requests: &[Request]) -> Vec<Request> {
    let mut approved = Vec::new();
    for request in requests {
        approved.push(person.approve(request).await.unwrap());
    }
    approved
}

async fn submit_all(person: &Session, count: usize, submission: Submission) -> Vec<Request> {
    let mut requests = Vec::new();
    for _ in 0..count {
        requests.push(person.submit(submission.clone()).await.unwrap());
    }
    requests
}

fn from_now(text: &str) -> Timestamp {
    Timestamp::from(chrono::Utc::now()) + span(text)
}

#[tokio::test]
async fn each_stage_hears_in_its_turn_and_the_requester_hears_the_outcomes() {
    let room = PostRoom::open().await;
    let Office { ana, ben, cho, dev, payer, .. } = &room.office;

    let request = ana.submit(payment("60000").reason("The new roof")).await.unwrap();
    let mail = room.at_once().await;
    assert_eq!(to(&mail), ["ben", "cho"]);
    assert_eq!(mail[0].subject, r#"Waiting for your approval: 60,000.00 GBP to "ACME Ltd", asked by ana"#);
    assert!(mail[0].body.contains("\n> Reason:    The new roof\n"), "{}", mail[0].body);
    assert!(mail[0].body.contains(&format!("\n{PUBLIC_URL}/requests/{}\n", request.id)));

    let request = ben.approve(&request).await.unwrap();
    assert_eq!(to(&room.at_once().await), NOBODY);
    let request = cho.approve(&request).await.unwrap();
    assert_eq!(to(&room.at_once().await), ["dev"]);
    let request = dev.approve(&request).await.unwrap();
    assert_eq!(
        subjects(&room.at_once().await),
        [r#"ana Approved: 60,000.00 GBP to "ACME Ltd", asked by ana"#]
    );
    let request = payer.claim(&request, Claim::new()).await.unwrap();
    payer.complete(&request, attempt(&request), None).await.unwrap();
    assert_eq!(subjects(&room.at_once().await), [r#"ana Done: 60,000.00 GBP to "ACME Ltd", asked by ana"#]);
    assert_eq!(count(&room.office, "outbox").await, 0);
}

#[tokio::test]
async fn an_amendment_asks_again_and_the_maker_is_never_asked() {
    let room = PostRoom::open().await;
    let Office { ben, cho, .. } = &room.office;
    let request = ben.submit(payment("250")).await.unwrap();
    assert_eq!(to(&room.at_once().await), ["cho"]);

    let request = ben.amend(&request, Amendment::new().amount(pounds("300"))).await.unwrap();
    let mail = room.at_once().await;
    assert_eq!(subjects(&mail), [r#"cho Waiting for your approval: 300.00 GBP to "ACME Ltd", asked by ben"#]);

    cho.run(Command::reject(&request).reason("No order")).await.unwrap();
    let mail = room.at_once().await;
    assert_eq!(to(&mail), ["ben"]);
    assert!(mail[0].body.contains("Rejected by: cho") && mail[0].body.contains("> Decision:  No order"));
}

#[tokio::test]
async fn a_turn_that_comes_by_new_controls_or_by_reinstatement_is_announced() {
    let room = PostRoom::open().await;
    let (office, controls) = (&room.office, format!("{PEOPLE}{RULES}"));
    office.ana.submit(payment("250")).await.unwrap();
    room.at_once().await;
    let about_the_payment = async || {
        let mail = room.at_once().await.into_iter().filter(|mail| mail.subject.contains("250.00"));
        Vec::from_iter(mail.map(|mail| mail.to))
    };

    office.change_controls(&edited(&controls, r#"[{ role = "manager" }]"#, r#"[{ role = "cfo" }]"#)).await;
    office.ledger.sweep().await.unwrap();
    assert_eq!(about_the_payment().await, ["dev"]);

    office.ben.act(Act::suspend(name("dev"))).await.unwrap();
    assert_eq!(about_the_payment().await, NOBODY);
    office.cho.approve(&office.ben.propose(Proposal::reinstate(name("dev"))).await.unwrap()).await.unwrap();
    assert_eq!(about_the_payment().await, ["dev"]);
}

#[tokio::test]
async fn nobody_is_told_who_was_suspended_or_has_voted_by_the_time_of_sending() {
    let room = PostRoom::open().await;
    let Office { ana, ben, .. } = &room.office;
    let requests = submit_all(ana, 3, payment("60000").run("May")).await;
    assert_eq!(to(&room.at_once().await), NOBODY);

    approve_all(ben, &requests[1..]).await;
    ben.act(Act::suspend(name("cho"))).await.unwrap();

    let mail = room.after("1h").await;
    assert_eq!(to(&mail), ["ben"]);
    assert!(mail[0].body.contains(&requests[0].id.to_string()));
}

#[tokio::test]
async fn an_unknown_outcome_goes_to_those_who_may_reconcile() {
    let room = PostRoom::open().await;
    let claimed = room.office.executing().await;
    room.at_once().await;

    room.office.payer.fail(&claimed, attempt(&claimed), Outcome::Unknown, failure()).await.unwrap();

    let mail = room.at_once().await;
    assert_eq!(to(&mail), ["ben", "cho"]);
    assert!(mail[0].subject.starts_with("Outcome unknown"));
}

#[tokio::test]
async fn the_mail_after_settling_says_who_found_what_and_not_the_error_that_is_overtaken() {
    let room = PostRoom::open().await;
    let Office { ben, payer, .. } = &room.office;
    let settled = async |delivered: bool| {
        let claimed = room.office.executing().await;
        let unknown = payer.fail(&claimed, attempt(&claimed), Outcome::Unknown, failure()).await.unwrap();
        room.at_once().await;
        ben.run(Command::reconcile(&unknown, delivered, "I rang the bank")).await.unwrap().request
    };

    settled(true).await;
    let Mail { subject, body, .. } = room.at_once().await.remove(0);
    assert!(subject.starts_with("Done: ") && !body.contains("Error"), "{body}");
    assert!(
        body.contains("Settled by:  ben, who found that it was paid\n> Evidence:  I rang the bank\n"),
        "{body}"
    );

    // What was found of one attempt is not said of the next.
    let again = payer.claim(&settled(false).await, Claim::new()).await.unwrap();
    payer.fail(&again, attempt(&again), Outcome::Terminal, failure()).await.unwrap();
    let Mail { subject, body, .. } = room.at_once().await.remove(0);
    assert!(
        subject.starts_with("Failed: ") && body.contains("> Error:") && !body.contains("Settled"),
        "{body}"
    );
}

#[tokio::test]
async fn an_import_of_several_batches_is_one_message_each_as_soon_as_it_ends() {
    let room = PostRoom::open().await;
    let shell = room.server.shell(room.office.token("ana"));
    let rows = String::from_iter((0..1200).map(|number| format!("Payee {number},250.00\n")));
    shell.write("list.csv", format!("payee,amount\n{rows}"));

    let run = shell.json(&["import", "list.csv", "--currency", "GBP"])["run"].take();

    let mail = room.at_once().await;
    assert_eq!(to(&mail), ["ben", "cho"]);
    assert_eq!(mail[0].subject, "Waiting for your approval: 1,200 requests, 300,000.00 GBP");
    assert!(mail[0].body.contains(&format!("\n{PUBLIC_URL}/runs/{}\n", run.as_str().unwrap())));
    assert_eq!(to(&room.after("1 day").await), NOBODY);
    assert_eq!(count(&room.office, "outbox").await, 0);
}

#[tokio::test]
async fn a_run_makes_one_message_for_its_next_stage_and_one_for_its_outcomes() {
    let room = PostRoom::open().await;
    let Office { ana, ben, cho, dev, .. } = &room.office;
    let requests = submit_all(ana, 3, payment("60000").run("May/June")).await;
    let requests = approve_all(ben, &requests).await;
    assert_eq!(to(&room.after("1h").await), ["cho"]);

    // Each vote puts the message off again.
    let mut voted = Vec::new();
    for request in &requests {
        voted.push(cho.approve(request).await.unwrap());
        assert_eq!(to(&room.after("40 minutes").await), NOBODY);
    }
    let mail = room.after("20 minutes").await;
    assert_eq!(subjects(&mail), ["dev Waiting for your approval: 3 requests, 180,000.00 GBP"]);
    assert!(mail[0].body.contains("/runs/May%2FJune\n"));

    approve_all(dev, &voted[1..]).await;
    dev.reject(&voted[0]).await.unwrap();
    let mail = room.after("1h").await;
    assert_eq!(subjects(&mail), ["ana Outcomes: 3 requests, 180,000.00 GBP"]);
    assert!(
        mail[0]
            .body
            .contains("Approved:    2 requests, 120,000.00 GBP\nRejected:    1 request, 60,000.00 GBP")
    );
}

#[tokio::test]
async fn a_reminder_comes_once_and_only_to_those_who_can_still_vote() {
    let room = PostRoom::open().await;
    let Office { ana, ben, .. } = &room.office;
    let request = ana.submit(payment("60000").expires_at(from_now("5d"))).await.unwrap();
    let decided = ana.submit(payment("250").expires_at(from_now("5d"))).await.unwrap();
    room.at_once().await;
    let request = ana.amend(&request, Amendment::new().amount(pounds("70000"))).await.unwrap();
    approve_all(ben, &[request, decided]).await;
    room.at_once().await;

    assert_eq!(to(&room.after("95 hours").await), NOBODY);
    let reminder = r#"cho Expires soon without your approval: 70,000.00 GBP to "ACME Ltd", asked by ana"#;
    assert_eq!(subjects(&room.after("1 hour").await), [reminder]);
    assert_eq!(count(&room.office, "outbox").await, 0);
}

#[tokio::test]
async fn an_agents_tool_calls_are_one_message_and_those_that_are_answered_none() {
    let room = PostRoom::open().await;
    let Office { ana, bot, .. } = &room.office;
    let call = Submission::new("run_command").payload(json(r#"{"command":"ls"}"#)).expires_at(from_now("5d"));
    let calls = submit_all(bot, 14, call).await;
    approve_all(ana, &calls[..1]).await;
    room.office.ben.expire(&calls[1]).await.unwrap();

    let mail = room.after("1h").await;

    assert_eq!(subjects(&mail), ["ana Waiting for your approval: 12 requests"]);
    assert!(mail[0].body.contains("And 2 more."));
    assert_eq!(to(&room.after("5 days").await), NOBODY);
}

#[tokio::test]
async fn what_users_wrote_is_whole_and_visible_and_passes_for_no_line_or_link_of_ours() {
    let room = PostRoom::open().await;
    let command = format!("{} && rm -rf ~", "echo ok;".repeat(150));
    let forged = format!("fine\n\nAmount:      1.00 GBP{}{PUBLIC_URL}/x www.evil.example", " ".repeat(200));
    let submission = payment("250").payee("A\u{200b}B\u{202e}\r\nBcc: x\u{1b}[2K").reason(forged);
    let submission =
        submission.reference("<script>{{7*7}}").payload(json(&format!(r#"{{"c":"{command}"}}"#)));
    let request = room.office.ana.submit(submission).await.unwrap();

    let Mail { subject, body, .. } = room.at_once().await.remove(0);

    let payee = r"A\u{200b}B\u{202e}\r\nBcc: x\u{1b}[2K";
    assert!(subject.contains(payee) && body.contains(payee), "{subject}\n{body}");
    let (quoted, ours): (Vec<_>, Vec<_>) = body.lines().partition(|line| line.starts_with('>'));
    let quoted =
        String::from_iter(quoted.iter().inspect(|line| assert!(line.len() < 72)).map(|line| &line[13..]));
    assert!(quoted.contains(&command) && quoted.contains("<script>{{7*7}}"), "{quoted}");
    assert!(quoted.contains("https[:]//approvals[.]example/x www[.]evil[.]example"), "{quoted}");
    let link = format!("{PUBLIC_URL}/requests/{}", request.id);
    let ours = Vec::from_iter(ours.into_iter().filter(|line| line.contains("Amount") || line.contains("//")));
    assert_eq!(ours, ["Amount:      250.00 GBP", &link]);
}

#[tokio::test]
async fn a_mailbox_that_is_refused_holds_up_no_other_and_leaves_no_free_text_in_the_outbox() {
    let room = PostRoom::open().await;
    *room.relay.unknown.lock().unwrap() = Some("ben");
    room.office.ana.submit(payment("250")).await.unwrap();
    let eva = Api::new(&room.server, room.office.token("eva"));
    let failed = async || eva.get("/v1/notifications").await.ok()["items"][0].clone();

    until("one has failed", async || !failed().await.is_null()).await;

    let failed = failed().await;
    assert_eq!((&failed["recipient"], &failed["error"]), (&"ben".into(), &"the relay answered 550".into()));
    assert_eq!(count(&room.office, "outbox WHERE outbox::text ~ 'ACME|@'").await, 0);
    assert_eq!(to(&room.at_once().await), ["cho"]);
    *room.relay.unknown.lock().unwrap() = None;
    assert_eq!(to(&room.after("1h").await), ["ben"]);
}

#[tokio::test]
async fn a_link_names_a_ledger_other_than_main() {
    let controls = format!("{PEOPLE}{RULES}");
    let office = Office::set_up(countersign::Setup::new("north", controls.as_str())).await;
    let relay = Relay::start().await;
    let server = serve(&office, &relay.settings()).await;
    let room = PostRoom { office, relay, server };

    let request = room.office.ana.submit(payment("250")).await.unwrap();

    let link = format!("\n{PUBLIC_URL}/requests/{}?ledger=north\n", request.id);
    assert!(room.at_once().await[0].body.contains(&link));
}

#[tokio::test]
async fn a_deputy_hears_of_what_waits_when_the_delegation_starts() {
    let people = edited(PEOPLE, r#"roles = ["manager"]"#, r#"roles = ["manager"], deputy = "dev""#);
    let room = PostRoom::under(&format!("{people}{RULES}")).await;
    room.office.ana.submit(payment("250")).await.unwrap();
    assert_eq!(to(&room.at_once().await), ["ben", "cho"]);

    let cover = Act::delegate(name("fay"), from_now("1s") - span("1h"), from_now("7d"));
    room.office.person("fay").act(cover).await.unwrap();

    assert_eq!(to(&room.at_once().await), ["dev"]);
}

#[tokio::test]
async fn the_fallback_hears_when_a_seat_has_stayed_open_for_its_time() {
    let rules = edited(
        RULES,
        r#"[{ role = "manager" }]"#,
        "[{ role = 'manager' }]\nfallback = { role = 'cfo', after = '2s' }",
    );
    let room = PostRoom::under(&format!("{PEOPLE}{rules}")).await;
    let asked = room.office.ana.submit(payment("250")).await.unwrap();

    let mut told = Vec::new();
    until("the fallback is told", async || {
        told.extend(room.at_once().await.into_iter().map(|mail| mail.to));
        told.len() == 3
    })
    .await;

    assert!(asked.fallback.unwrap().from.unwrap() <= chrono::Utc::now().into());
    told.sort();
    assert_eq!(told, ["ben", "cho", "dev"]);
}

#[tokio::test]
async fn the_requester_hears_of_a_return_and_the_approvers_of_a_payment_that_was_sent_back() {
    let room = PostRoom::under(&cautious(&format!("{PEOPLE}{RULES}{ACCOUNT}"))).await;
    let (bank, debit) = (Bank(&room.office), booking("2027-01-05", "-250.00"));
    let (paid, refused) = (bank.released("250").await, bank.released("80").await);
    bank.statement(["2027-01-05"; 2], None, &[(&debit, "x")]).await;
    bank.matches(&debit, &paid).await;
    room.at_once().await;
    let comes_back = async |request: &Request| {
        room.office.payer.run(Command::returned(request.id, attempt(request), "AC04")).await.unwrap();
        room.at_once().await
    };

    let mail = comes_back(&paid).await;
    assert_eq!(subjects(&mail), [r#"ana Returned: 250.00 GBP to "ACME Ltd", asked by ana"#]);
    assert!(
        mail[0].body.contains(&paid.bank_reference) && mail[0].body.contains("(AC04)"),
        "{}",
        mail[0].body
    );

    let mail = comes_back(&refused).await;
    assert_eq!(to(&mail), ["ben", "cho"]);
    assert!(mail[0].body.contains("Sent back:   make sure that the earlier attempt was not paid"));
}

#[tokio::test]
async fn a_comment_goes_to_the_other_side_and_a_hold_to_the_clerk() {
    let room = PostRoom::open().await;
    let Office { ana, ben, cho, .. } = &room.office;
    let id = ana.submit(payment("250")).await.unwrap().id;
    room.at_once().await;
    let mail_after = async |person: &Session, command| {
        person.run(command).await.unwrap();
        room.at_once().await
    };

    let asked = mail_after(ben, Command::comment(id, "Which site?")).await;
    assert_eq!((to(&asked), asked[0].subject.starts_with("New comment")), (vec!["ana"], true));
    assert!(asked[0].body.contains("Which site?"), "{}", asked[0].body);
    assert_eq!(to(&mail_after(ana, Command::comment(id, "Leeds")).await), ["ben", "cho"]);
    let held = mail_after(ben, Command::hold(id, "No order number")).await;
    assert_eq!((to(&held), held[0].body.contains("No order number")), (vec!["ana"], true));
    assert_eq!(to(&mail_after(cho, Command::unhold(id)).await), ["ben"]);
}
